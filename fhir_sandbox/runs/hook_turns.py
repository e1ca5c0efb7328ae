"""Waiting until an agent has dealt with the calls of its hooks. A hook answers at once, and works afterwards."""

import threading
from dataclasses import dataclass

from fhir_sandbox.client.agent import timed_out
from fhir_sandbox.client.control import Control, Opened
from fhir_sandbox.client.deadline import Deadline
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.agents.interface import NOT_REACHED, AgentResult, AgentUnavailable
from fhir_sandbox.runs.results import Record

_POLL_SECONDS = 0.05
_SILENCE = "hook"  # the name of the output that tells of it
_PATIENCE_AFTER_202 = 3  # times the quiet time, since that reply promised a finish


@dataclass(frozen=True)
class HookTurns:
    control: Control
    quiet: float  # the seconds with no request after which an agent that has not called finish counts as done
    timeout: float
    stopping: threading.Event

    def were_called(self, sandbox_id: str) -> bool:
        """Whether a hook of the agent's has been called in an episode that has not ended."""
        report = self.control.get(sandbox_id, "hooks")
        return bool(report["agent"]["called"]) and not report["ended"]

    def ended_by_silence(self, sandbox_id: str, status: dict[str, Json]) -> AgentResult | None:
        """Ends the turn of an agent that took its task with a 202, subscribed, and now only waits for its hooks."""
        seconds = _PATIENCE_AFTER_202 * self.quiet
        if status["idle_seconds"] < seconds or status["held"]:
            return None
        return _silent_for(seconds) if self.control.get(sandbox_id, "hooks")["agent"]["subscribed"] else None

    def see_through(self, sandbox: Opened) -> AgentResult:
        """Returns once each call is made and has its finish, or the agent has gone quiet. Raises AgentUnavailable."""
        deadline = Deadline(sandbox, self.timeout + self.quiet)
        while True:
            hooks = self.control.get(sandbox.id, "hooks")["agent"]
            if hooks["failure"]:
                return _failed(hooks["failure"], hooks["reached"])
            if not (hooks["waiting"] or hooks["unfinished"]):
                return AgentResult()
            status = self.control.get(sandbox.id, "status")
            is_late = deadline.has_passed()
            is_quiet = not hooks["waiting"] and status["idle_seconds"] >= self.quiet
            if is_quiet and (is_late or not status["held"]):  # it may be waiting at the gate
                return _silent_for(self.quiet)
            if is_late or self.stopping.wait(_POLL_SECONDS):
                return AgentResult({"failure": timed_out(self.timeout)})


def ended_in_silence(record: Record) -> bool:
    """Whether a turn of this episode was ended for the agent, which may only have been thinking."""
    return any(_SILENCE in turn.get("output", {}) for turn in record.get("turns", ()))


def _silent_for(seconds: float) -> AgentResult:
    words = f"It did not call finish, so its turn ended after {seconds:g} s with no request (--hook-quiet)."
    return AgentResult(output={_SILENCE: words})


def _failed(failure: dict[str, Json], was_reached: bool) -> AgentResult:
    """As with --agent-url, only what the agent's own code did is its failure. Raises AgentUnavailable."""
    is_wrong_address = failure["status"] in NOT_REACHED and not was_reached
    if failure["kind"] in ("unreachable", "unsent") or is_wrong_address:
        raise AgentUnavailable(f"the agent was not woken: {failure['cause']}; check its Subscription and --hook-url")
    return AgentResult({"failure": failure["cause"]})
