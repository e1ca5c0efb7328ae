"""`--agent NAME`: the bundled agents that use no model, such as the reference."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self, cast, get_args

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.language.models.registry import NAME_FORMS
from fhir_sandbox.runs.agents.reference import Noop, Reference
from fhir_sandbox.runs.agents.solver import Solver, has_guesser
from fhir_sandbox.runs.launchers.interface import Launched, Launcher, RunContext
from fhir_sandbox.runs.reporter import SILENT, Reporter
from fhir_sandbox.tasks.job import Guess, Habit
from fhir_sandbox.tasks.task import Task

_NAMES = ("reference", "noop", *get_args(Habit), *get_args(Guess))


@dataclass(frozen=True)
class ScriptedLauncher(Launcher):
    name: str

    is_in_process = True
    can_be_woken = False  # a script waits by itself

    def __post_init__(self) -> None:
        if self.name not in _NAMES:
            raise InputError(f'no agent is named "{self.name}"{suggest(self.name, [*_NAMES, NAME_FORMS])}')

    def describe(self) -> dict[str, Json]:
        return {"agent": self.name}

    def prepare(self, context: RunContext) -> Self:
        for task in context.tasks:
            if self.name in get_args(Guess) and not has_guesser(task):
                raise InputError(f"{task.id} has no guesser, which --agent {self.name} needs; give its family one")
            if self.name == "reference" and task.shape.solution is None:
                raise InputError(f"{task.id} has no solution for the reference agent to send; add one")
            if self.name in get_args(Habit) and task.shape.solver is None:
                raise InputError(f"{task.id} has no solver, which --agent {self.name} needs; give its family one")
        return self

    @contextmanager
    def launch(self, reporter: Reporter = SILENT) -> Iterator[Launched]:
        if self.name == "reference":
            yield Launched(Reference(self.timeout))
        elif self.name == "noop":
            yield Launched(Noop())
        else:
            yield Launched(Solver(cast(Habit | Guess, self.name), self.timeout))

    def is_likely_to_write_prose(self, task: Task) -> bool:
        return False
