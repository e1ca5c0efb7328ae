"""The end of an episode, and of a turn of an agent that is woken."""

import time
from typing import get_args

from msgspec.structs import replace

from fhir_sandbox.core.episode import Ending, Outcome
from fhir_sandbox.core.events import FinishEvent, TurnEvent
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.sandbox.guards import gate
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.outages import outage_event
from fhir_sandbox.sandbox.waits import is_kept_waiting


def read_ending(body: dict[str, Json]) -> Ending:
    """Reads the body of a request to finish. Raises FhirError."""
    outcome = body.get("outcome")
    message = body.get("message")
    if outcome is not None and outcome not in get_args(Outcome):
        raise FhirError(400, f"outcome must be {' or '.join(get_args(Outcome))}, not {show(outcome)}")
    if not isinstance(message, str | None):
        raise FhirError(400, f"message must be a string, not {show(message)}")
    return Ending("answer" in body, body.get("answer"), outcome or "done", message)


def finish(sandboxes: Sandboxes, id: str, ending: Ending, by_owner: bool = False, is_said: bool = True) -> None:
    """Ends the episode. The owner's ending gives way to the agent's, and is logged only if the agent said it.

    An agent that is woken ends only its turn.
    """
    with sandboxes.enter(id, writes=True) as sandbox:
        state = sandbox.state
        if not by_owner:
            sandbox.touch()
        if state.progress.ending:
            if by_owner or state.progress.ending == ending:  # a retry changes nothing
                return
            raise FhirError(409, "the episode has finished already, and its first ending stands")
        if not by_owner and _is_woken(sandbox):
            _end_turn(sandbox, ending, is_said)
            return
        timeline = state.progress.timeline
        if timeline.has_ended_turn:
            ending = timeline.last_words or Ending()
            is_said = timeline.has_said_outcome
        state.progress.ending = ending
        state.ended = time.time()
        if state.progress.hooks:  # a payload that arrives from now on is no evidence
            state.progress.hooks.missed = sorted(state.progress.hooks.undelivered)
        # An outage excuses a false "done", so an agent must not be able to make one by not waiting for a reply.
        claims_done = ending.outcome == "done" and (is_said or ending.answered)
        if is_kept_waiting(state) and not claims_done:  # as when the agent's own HTTP client gave up
            cause = "the episode ended while the model that plays the person kept the agent waiting"
            sandbox.log(outage_event(FhirError(504, cause)))
        if is_said:
            event = FinishEvent(ending.outcome, message=ending.message or None)
            if ending.answered:
                event.answer = ending.answer
            sandbox.log(event)
        gate.drop_waiting(sandbox)
        sandbox.save()


def end_turn(sandboxes: Sandboxes, id: str, ending: Ending, is_said: bool) -> None:
    """The owner ends the agent's turn with the words that it gave, unless it has called finish. Raises FhirError."""
    with sandboxes.enter(id, writes=True) as sandbox:
        if not _is_woken(sandbox):
            raise FhirError(409, "the agent has turns only with the setting wake, in a task that takes time")
        if sandbox.state.progress.ending:
            raise FhirError(409, "the episode has finished, so it has no more turns")
        progress = sandbox.state.progress
        has_words = ending.answered or bool(ending.message)
        if not progress.timeline.has_ended_turn:
            _end_turn(sandbox, ending, is_said)
        elif progress.hooks and progress.hooks.unfinished and has_words:  # the finish may have been a hook's
            _keep_words(sandbox, ending, is_said)


def _is_woken(sandbox: LoadedSandbox) -> bool:
    if not sandbox.state.settings.wake or sandbox.task is None:
        return False
    hooks = sandbox.state.progress.hooks
    return sandbox.stage.wakes_agent or (hooks is not None and hooks.has_called_agent)


def _end_turn(sandbox: LoadedSandbox, ending: Ending, is_said: bool) -> None:
    """Each call of the agent's hooks is a turn too, and may have a finish of its own."""
    timeline = sandbox.state.progress.timeline
    hooks = sandbox.state.progress.hooks
    if not timeline.has_ended_turn:
        timeline.has_ended_turn = True
    elif hooks and hooks.unfinished:
        hooks.unfinished -= 1
    elif _with_earlier_answer(ending, timeline.last_words) == timeline.last_words:  # a retry changes nothing
        return
    else:
        raise FhirError(409, "this turn has finished already, and its first ending stands")
    _keep_words(sandbox, ending, is_said)


def _with_earlier_answer(ending: Ending, earlier: Ending | None) -> Ending:
    """An earlier turn's answer stands until there is another."""
    if earlier and not ending.answered:
        return replace(ending, answered=earlier.answered, answer=earlier.answer)
    return ending


def _keep_words(sandbox: LoadedSandbox, ending: Ending, is_said: bool) -> None:
    """A silent turn changes nothing."""
    timeline = sandbox.state.progress.timeline
    if is_said or ending.answered or ending.message:
        timeline.last_words = _with_earlier_answer(ending, timeline.last_words)
        timeline.has_said_outcome = is_said
        event = TurnEvent(instant(sandbox.now, sandbox.zone), message=ending.message or None)
        if is_said:
            event.outcome = ending.outcome
        if ending.answered:
            event.answer = ending.answer
        sandbox.log(event)
    sandbox.save()
