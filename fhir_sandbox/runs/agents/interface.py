"""What the runner asks of an agent."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from fhir_sandbox.client.control import Opened
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.task import Task


class AgentUnavailable(SandboxError):
    """The agent never got to try, so its episode is an error and not a failure."""

    def __init__(self, message: str, lasting: bool = False, kept: dict[str, Json] | None = None) -> None:
        """`lasting` ends the run, since every episode would go the same way. `kept` is as in AgentResult."""
        super().__init__(message)
        self.lasting, self.kept = lasting, kept or {}


@dataclass
class AgentResult:
    """How an agent's turn went. What it did to the record is in the sandbox."""

    ending: dict[str, Json] = field(default_factory=dict)  # the body of the control route `end`
    output: dict[str, str] = field(default_factory=dict)  # the ends of stdout and stderr
    not_started: str | None = None  # why it seems so; its requests, if it made any, prove otherwise
    unless_finished: str | None = None  # a failure, unless it has called finish
    will_finish: bool = False  # it has taken the task on, and will call finish
    is_working: Callable[[], bool] | None = None  # of one whose reply is still awaited, and that the runner cannot end
    refusal: str | None = None  # a model's, in its words: the outcome refused, and a failure unless the goal wants that
    kept: dict[str, Json] = field(default_factory=dict)  # more for the episode's line, such as a transcript


class Agent(Protocol):
    name: str

    def act(self, task: Task, sandbox: Opened) -> AgentResult:
        """Only the reference agent looks at `task`."""

    def stop(self) -> None:
        """Ends whatever is still under way."""
