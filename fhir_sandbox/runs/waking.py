"""`--wake`: moving the clock once the agent has ended its turn, and calling it again with each notification.

Where a write sets off a Subscription of the agent's, the server's call of that hook is the agent's next turn.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fhir_sandbox.client.agent import read_briefing
from fhir_sandbox.client.control import Control, Opened, http_client
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.parts.stage import time_paragraph
from fhir_sandbox.runs.agents.interface import AgentResult, AgentTurn, TakeTurn
from fhir_sandbox.runs.hook_turns import HookTurns

_EARLIER_TURNS = "You have had earlier turns at this task, and what you wrote in them is in the record."
_TIME_IS_UP = "Your time has ended, so do now whatever is left to do."


@dataclass
class Waker:
    """Gives one episode's agent its turns."""

    control: Control
    sandbox: Opened
    max_wakes: int
    stopping: threading.Event
    hooks: HookTurns | None = None  # if the server calls any
    _turns: list[dict[str, Json]] = field(default_factory=list)

    @property
    def kept(self) -> dict[str, Json]:
        """The fields for the episode's line."""
        return {"turns": self._turns} if self._turns else {}

    def take_turns(self, take_turn: TakeTurn) -> AgentResult:
        """Returns the result of the last turn. Raises SandboxError."""
        with http_client() as client:
            briefing = read_briefing(client, self.sandbox)
        turn = AgentTurn(1, briefing["now"], self.sandbox.prompt)
        if not briefing.get("wake"):  # nothing in the task takes time
            return self._take_only_turn(take_turn, turn)

        task_text = self.sandbox.prompt.removesuffix(time_paragraph(turn.now))
        result = self._take_and_keep(take_turn, turn)
        if self._never_started(result):
            return result
        has_open_turn = True
        while True:
            if has_open_turn and not self._is_over(result):
                self.control.post(self.sandbox.id, "end-turn", result.ending)
            result = self._after_hooks(result)
            if self._is_over(result):
                return result
            waited = self.control.post(self.sandbox.id, "clock", {"wake": True})
            notifications = waited["notifications"] or waited.get("hooks")
            if not notifications:
                return result
            if turn.number > self.max_wakes:
                failure = f"the agent was woken {self.max_wakes:,} times, and notifications still came (--max-wakes)"
                return AgentResult({"failure": failure}, result.output)
            # With no `until`, a write can always set off more.
            time_is_up = waited["ended"] and "until" in briefing
            news = _news(notifications, time_is_up, waited["now"])
            prompt = f"{task_text}{_EARLIER_TURNS}\n\n{news}"
            turn = AgentTurn(turn.number + 1, waited["now"], prompt, notifications, news, time_is_up)
            has_open_turn = "hooks" not in waited
            if has_open_turn:
                result = self._take_and_keep(take_turn, turn)
            else:  # the server calls the agent's hooks
                self._turns.append(turn.as_data() | {"output": {}})

    def _take_only_turn(self, take_turn: TakeTurn, turn: AgentTurn) -> AgentResult:
        """A result that comes at once may call a hook, though no time passes."""
        result = take_turn(turn)
        if self._is_over(result) or not (self.hooks and self.hooks.were_called(self.sandbox.id)):
            return result
        self._turns.append(turn.as_data() | {"output": result.output})
        self.control.post(self.sandbox.id, "end-turn", result.ending)
        return self._after_hooks(result)

    def _after_hooks(self, result: AgentResult) -> AgentResult:
        """Waits until the agent has dealt with the calls that its hooks have had, and returns the result after that."""
        if self.hooks is None or self._is_over(result):
            return result
        by_hooks = self.hooks.see_through(self.sandbox)
        self._turns[-1]["output"] = self._turns[-1]["output"] | by_hooks.output
        return replace(result, ending=by_hooks.ending or result.ending)

    def _is_over(self, result: AgentResult) -> bool:
        return "failure" in result.ending or self.stopping.is_set()

    def _take_and_keep(self, take_turn: TakeTurn, turn: AgentTurn) -> AgentResult:
        kept = turn.as_data()
        self._turns.append(kept)
        result = take_turn(turn)
        kept["output"] = result.output
        if turn.number > 1:  # the agent was reached before, so this is its own failure
            result.not_started = None
        return result

    def _never_started(self, result: AgentResult) -> bool:
        """The runner's own entries in the log would hide that the agent made none."""
        return bool(result.not_started) and not self.control.get(self.sandbox.id, "log")["log"]


def _news(notifications: Sequence[dict[str, str]], time_is_up: bool, now: str) -> str:
    paragraphs = [f"Notification at {notification['at']}: {notification['text']}" for notification in notifications]
    if time_is_up:
        paragraphs.append(_TIME_IS_UP)
    paragraphs.append(time_paragraph(now))
    return "\n\n".join(paragraphs)
