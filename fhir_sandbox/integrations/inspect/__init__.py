"""Inspect's entry point. Inspect loads it for everyone, so the engine is imported only once a task is made."""

from collections.abc import Callable
from typing import Any

from fhir_sandbox.core.errors import require_extra
from fhir_sandbox.core.level import NORMAL, Level
from fhir_sandbox.core.packs.pack import Packs

require_extra("inspect", "inspect_ai", "fhir_sandbox.integrations.inspect")

from inspect_ai import Task, task  # noqa: E402
from inspect_ai.tool import Tool, ToolSource  # noqa: E402

__all__ = ["fhir_tools", "run", "task_tools"]


def fhir_tools() -> list[Tool]:
    """For an agent that takes its own list of tools. They act on the sandbox of the sample that calls them."""
    from fhir_sandbox.integrations.inspect.samples import tools

    return tools()


def task_tools() -> ToolSource:
    """Is like `fhir_tools`, but also gives each sample the tools of its own task, such as `wait` and `say`."""
    from fhir_sandbox.integrations.inspect.samples import TaskTools

    return TaskTools()


def _register(name: str, suite: str | None) -> Callable[..., Task]:
    def make(
        tasks: str | list[str] | None = suite,
        limit: int | None = None,
        seed: int = 0,
        trials: int = 1,
        population: str = "default",
        load: str | list[str] | None = None,
        packs: str | list[str] | None = None,
        settings: dict[str, Any] | None = None,
        reward: bool = False,
        level: Level = NORMAL,
    ) -> Task:
        """Act on a FHIR server of synthetic patients. The record that is left behind is graded."""
        from fhir_sandbox.integrations.inspect.evaluation import evaluation

        return evaluation(tasks, limit, seed, trials, population, load, packs, settings, reward, level)

    registered: Callable[..., Task] = task(name=name)(make)
    return registered


run = _register("run", None)
for _suite in Packs().entries("task_specs"):
    _register(_suite, _suite)
