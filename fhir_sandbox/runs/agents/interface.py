"""What the runner asks of an agent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from fhir_sandbox.client.control import Opened
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.task import Task

# What a wrong URL, a wrong credential or a proxy with nothing behind it answers.
NOT_REACHED = {301, 302, 303, 307, 308, 401, 403, 404, 405, 407, 429, 501, 502, 503, 504}


class AgentUnavailable(SandboxError):
    """The agent never got to try, so its episode is an error and not a failure."""

    def __init__(self, message: str, lasting: bool = False, kept: dict[str, Json] | None = None) -> None:
        """`lasting` ends the run, since every episode would go the same way. `kept` is as in AgentResult."""
        super().__init__(message)
        self.lasting = lasting
        self.kept = kept or {}


@dataclass
class AgentResult:
    """How an agent's turn went. What it did to the record is in the sandbox."""

    ending: dict[str, Json] = field(default_factory=dict)  # the body of the control route `end`
    output: dict[str, str] = field(default_factory=dict)  # the ends of stdout and stderr, or of a reply
    not_started: str | None = None  # why the agent seems never to have started; any request proves otherwise
    unless_finished: str | None = None  # a failure that counts only if the agent has not called finish
    will_finish: bool = False  # the agent has taken the task on, and will call finish later
    is_working: Callable[[], bool] | None = None  # whether an agent that the runner cannot end has yet to reply
    refusal: str | None = None  # a model's refusal in its own words, which is a failure unless the goal wants one
    kept: dict[str, Json] = field(default_factory=dict)  # more fields for the episode's line, such as a transcript


class AgentTurn(NamedTuple):
    """What an agent is given for one turn, with --wake."""

    number: int  # from 1
    now: str
    prompt: str  # the task and the news, for an agent that remembers nothing
    notifications: Sequence[dict[str, str]] = ()
    news: str = ""  # the notifications and the time, for an agent that has had the task
    time_is_up: bool = False

    def as_data(self) -> dict[str, Json]:
        return {
            "turn": self.number,
            "now": self.now,
            "notifications": list(self.notifications),
            "time_is_up": self.time_is_up,
        }


TakeTurn = Callable[[AgentTurn | None], AgentResult]  # the turn is None without --wake
Turns = Callable[[TakeTurn], AgentResult]  # calls it for each turn of an episode, and returns the last result


def one_turn(take_turn: TakeTurn) -> AgentResult:
    return take_turn(None)


class Agent(Protocol):
    def act(self, task: Task, sandbox: Opened, turns: Turns = one_turn) -> AgentResult:
        """Plays one episode. Only the reference agent may read the task's solution. Raises AgentUnavailable.

        An agent that can be woken does its work through `turns`. One that follows a script waits by itself.
        """

    def stop(self) -> None:
        """Ends whatever is still under way."""
