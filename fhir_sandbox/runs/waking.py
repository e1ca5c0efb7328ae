"""`--wake`: moving the clock once the agent has ended its turn, and calling it again with each notification."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

from fhir_sandbox.client.agent import read_briefing
from fhir_sandbox.client.control import Control, Opened, http_client
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.parts.stage import time_paragraph
from fhir_sandbox.runs.agents.interface import AgentResult, AgentTurn, TakeTurn

_EARLIER_TURNS = "You have had earlier turns at this task, and what you wrote in them is in the record."
_TIME_IS_UP = "Your time has ended, so do now whatever is left to do."


@dataclass
class Waker:
    """Gives one episode's agent its turns."""

    control: Control
    sandbox: Opened
    max_wakes: int
    stopping: threading.Event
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
            return take_turn(turn)

        task_text = self.sandbox.prompt.removesuffix(time_paragraph(turn.now))
        while True:
            result = self._take_and_keep(take_turn, turn)
            if "failure" in result.ending or self.stopping.is_set() or self._never_started(result):
                return result
            self.control.post(self.sandbox.id, "end-turn", result.ending)
            waited = self.control.post(self.sandbox.id, "clock", {"wake": True})
            if not waited["notifications"]:
                return result
            if turn.number > self.max_wakes:
                failure = f"the agent was woken {self.max_wakes:,} times, and notifications still came (--max-wakes)"
                return AgentResult({"failure": failure}, result.output)
            # With no `until`, a write can always set off more.
            time_is_up = waited["ended"] and "until" in briefing
            news = _news(waited["notifications"], time_is_up, waited["now"])
            prompt = f"{task_text}{_EARLIER_TURNS}\n\n{news}"
            turn = AgentTurn(turn.number + 1, waited["now"], prompt, waited["notifications"], news, time_is_up)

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
