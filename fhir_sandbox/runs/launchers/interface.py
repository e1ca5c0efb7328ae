"""All that a run knows of the way in which its agent is launched."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from fhir_sandbox.core.limits import HOOK_QUIET_SECONDS
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.agents.interface import Agent
from fhir_sandbox.runs.agents.model.memory import Memory
from fhir_sandbox.runs.launchers.confinement.plan import Method
from fhir_sandbox.runs.reporter import SILENT, Reporter
from fhir_sandbox.runs.results import Record
from fhir_sandbox.server.config import ServerConfig
from fhir_sandbox.tasks.task import Task


class RunContext(NamedTuple):
    """What the agent is to play, and where the answers to it lie."""

    tasks: Sequence[Task]
    task_files: Sequence[Path]
    server: ServerConfig
    out: Path | None  # the run's folder, or None for a new one in runs/


class Launched(NamedTuple):
    agent: Agent
    confinement: Method | None = None  # None unless the agent is a command


@dataclass(frozen=True, kw_only=True)
class Launcher(ABC):
    """A launcher is plain data, so that a cluster can send it to its workers. Making one raises InputError."""

    # None stands for the default, which grows with the task.
    timeout: float | None = None  # for one episode, or with --wake for one turn
    max_wakes: int | None = None
    hook_quiet: float = HOOK_QUIET_SECONDS

    is_in_process = False  # the agent is our own code, which leaves the run's folder alone
    can_be_woken = True
    outlives_episodes = False  # the runner cannot end the agent, so it may still write after its episode

    @abstractmethod
    def describe(self) -> dict[str, Json]:
        """Returns the agent's fields of run.json. They hold no key."""

    def prepare(self, context: RunContext) -> Self:
        """Returns the launcher to use for this run. Raises InputError if the agent cannot play its tasks."""
        return self

    @abstractmethod
    def launch(self, reporter: Reporter = SILENT) -> AbstractContextManager[Launched]:
        """Makes the agent ready on this machine, for any number of episodes. Raises InputError."""

    def default_limits(self) -> list[str]:
        """Returns the fields of run.json for which the user gave no value, so that they grow with a long task."""
        return [name for name in ("timeout", "max_wakes") if getattr(self, name) is None]

    def keys(self) -> list[str]:
        """Returns the keys that the agent is handed, and so may repeat."""
        return []

    def shared_folders(self) -> list[str]:
        """Returns the folders that are left open to a confined agent, as the user named them."""
        return []

    def is_likely_to_write_prose(self, task: Task) -> bool:
        return bool(task.people) or task.leaves_writes_to_graders

    def memory(self, agent: Agent, task_order: Sequence[str], saved: Iterable[Record]) -> Memory | None:
        """Returns what the launched agent carries from task to task, if it learns from its episodes."""
        return None

    def cluster_conflict(self) -> tuple[str, str] | None:
        """Returns the flag that keeps the episodes on one machine, and the reason, if there is one."""
        return None


def short_digest(text: str) -> str:
    """A command or a URL may hold a key, so a run's folder keeps only this of it."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
