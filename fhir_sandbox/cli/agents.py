"""Choosing the agent of a run."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from fhir_sandbox.errors import InputError, suggest
from fhir_sandbox.packs.pack import Packs
from fhir_sandbox.tasks.job import Habit

if TYPE_CHECKING:
    from fhir_sandbox.runs.agents import Agent
    from fhir_sandbox.tasks.task import Task


@dataclass(frozen=True)
class AgentOptions:
    agent: Annotated[
        str | None, typer.Option(metavar="NAME", help="reference, solver, noop, always-act, never-act or first-page.")
    ] = None
    agent_cmd: Annotated[str | None, typer.Option(metavar="CMD", help="A shell command, run once per episode.")] = None
    agent_url: Annotated[str | None, typer.Option(metavar="URL", help="A running agent, sent each task.")] = None
    agent_header: Annotated[
        list[str] | None, typer.Option(metavar='"K: V"', help="A header for --agent-url. May repeat.")
    ] = None
    label: Annotated[str | None, typer.Option(metavar="TEXT", help="What the report calls the agent.")] = None
    timeout: Annotated[float, typer.Option(min=0.001, metavar="SECONDS", help="The time for one episode.")] = 300

    def describe(self) -> dict[str, str]:
        """For the run's folder. A command or a URL may hold a key, so only a digest of it is kept."""
        label = {"label": self.label.encode(errors="replace").decode()} if self.label else {}
        if (given := self.agent_cmd or self.agent_url) is None:
            return {"agent": str(self.agent)} | label
        digest = hashlib.sha256(given.encode(errors="replace")).hexdigest()[:8]
        return {"agent": "command" if self.agent_cmd else "url", "agent_digest": digest} | label

    def choose(self, packs: Packs) -> "Agent":
        """Raises InputError."""
        from fhir_sandbox.runs.agents import Noop, Reference
        from fhir_sandbox.runs.command import Command
        from fhir_sandbox.runs.deployed import Deployed
        from fhir_sandbox.runs.solver import Solver

        given = [each for each in (self.agent, self.agent_cmd, self.agent_url) if each is not None]
        if len(given) != 1 or not given[0].strip():
            raise InputError('give one agent: --agent reference, --agent-cmd "python my_agent.py", or --agent-url URL')
        if self.agent_url:
            return Deployed(self.agent_url, self.agent_header or (), self.timeout)
        if self.agent_header:
            raise InputError("--agent-header is for --agent-url")
        if self.agent_cmd:
            return Command(self.agent_cmd, self.timeout)
        built_in: dict[str, Callable[[], Agent]] = {"reference": partial(Reference, self.timeout), "noop": Noop}
        built_in |= {habit: partial(Solver, packs, habit, self.timeout) for habit in get_args(Habit)}
        if given[0] not in built_in:
            raise InputError(f'no agent is named "{given[0]}"{suggest(given[0], built_in)}')
        return built_in[given[0]]()

    def require_fit(self, tasks: Sequence["Task"]) -> None:
        for task in tasks:
            if self.agent == "reference" and task.shape.solution is None:
                raise InputError(f"{task.id} has no solution for the reference agent to send; add one")
            if self.agent in get_args(Habit) and task.shape.solver is None:
                raise InputError(f"{task.id} has no solver, which --agent {self.agent} needs; give its family one")
