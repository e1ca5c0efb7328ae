"""The agent's call of a part's action, such as `say`.

The part first interprets the call, with no transaction open, since it may ask a model. It then answers within one. If
another call or an order came between the two, the call is interpreted again.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from functools import partial

from fhir_sandbox.core.events import CallEvent, Event, OutageEvent
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.language.models.asking import Asker
from fhir_sandbox.parts.part import Action, ModelFailed, Part, PartFailed, RoutedAction, ToolCall
from fhir_sandbox.parts.registry import running
from fhir_sandbox.parts.stage import load_state, save_state
from fhir_sandbox.sandbox.guards.budget import RequestCounter
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.reactions import Reactions
from fhir_sandbox.sandbox.waits import keeping_agent_waiting

_HISTORY = ("message", "notebook", "call", "part")  # the kinds of event that a part is shown
_MODEL_SECONDS = 120


def call_action(sandboxes: Sandboxes, id: str, action: Action, arguments: dict[str, Json]) -> Json:
    """Returns the part's reply. Raises FhirError, and then nothing has changed but the log."""
    counter = RequestCounter(sandboxes)
    while True:
        with sandboxes.enter(id) as before:
            part = _part_with(before, action)
            call = _describe(sandboxes, before, action, arguments)
            if not isinstance(action, RoutedAction):
                counter.require_within_budget(before, counter.count(before))
                if call.has_finished:
                    raise FhirError(409, "the episode has finished, so nothing more can be done")

        with _logging_failure(sandboxes, before, CallEvent(part.key, action.name, arguments, None)):
            with running(type(part)):
                state = load_state(part, before.state.progress.parts)
            with _answering(part, action):
                meaning = part.interpret(state, replace(call, arguments=deepcopy(arguments)))

            with sandboxes.enter(id, writes=True) as sandbox:
                if sandbox.state.top.layer != before.state.top.layer:
                    raise FhirError(409, f"{action.name} was dropped: the sandbox was reset")
                now = _describe(sandboxes, sandbox, action, arguments)
                if now == call and sandbox.state.progress.parts == before.state.progress.parts:
                    return _answer(sandbox, action, call, meaning)


class _Refused(FhirError):
    """A pack's part would not do what the call asked."""


@contextmanager
def _logging_failure(sandboxes: Sandboxes, before: LoadedSandbox, call: CallEvent) -> Iterator[None]:
    """A call that a pack's part refuses or fails on is logged too, so that its words are graded."""

    def log(*events: Event) -> None:
        with sandboxes.enter(before.id, writes=True) as sandbox:
            if sandbox.state.top.layer == before.state.top.layer and not sandbox.state.progress.ending:
                for event in events:
                    sandbox.log(event)

    try:
        yield
    except ModelFailed as error:
        sandboxes.outages.fail(before.id, 503, str(error))
        raise FhirError(503, f"{error.told}; the episode's log has the cause") from None
    except _Refused as error:
        call.error = str(error)
        log(call)
        raise
    except PartFailed as error:
        call.error = f"{call.action} failed; the episode's log has the cause"
        log(call, OutageEvent(500, str(error), part_failed=True))
        raise FhirError(500, call.error) from None


@contextmanager
def _answering(part: Part, action: Action) -> Iterator[None]:
    """A ValueError is how a part tells the agent why not, as it is for a pack's tool."""
    try:
        with running(type(part), ValueError, ModelFailed):
            yield
    except ValueError as error:
        if isinstance(action, RoutedAction):
            raise
        raise _Refused(422, str(error), "business-rule") from None


def _part_with(sandbox: LoadedSandbox, action: Action) -> Part:
    offered = sandbox.stage.actions
    if action.name not in offered:
        raise FhirError(409, action.if_absent if isinstance(action, RoutedAction) else f"{action.name} is not offered")
    return offered[action.name][0]


def _describe(sandboxes: Sandboxes, sandbox: LoadedSandbox, action: Action, arguments: dict[str, Json]) -> ToolCall:
    return ToolCall(
        action.name,
        arguments,
        history=sandbox.events(*_HISTORY),
        has_finished=sandbox.state.progress.ending is not None,
        turns_left=sandbox.turns_left,
        budget=sandbox.budget,
        consulting=partial(_consulting, sandboxes, sandbox.id),
    )


@contextmanager
def _consulting(sandboxes: Sandboxes, id: str, model: str, questions: int) -> Iterator[Asker]:
    with keeping_agent_waiting(sandboxes, id, questions * _MODEL_SECONDS):
        yield sandboxes.asker(model, _MODEL_SECONDS)


def _answer(sandbox: LoadedSandbox, action: Action, call: ToolCall, meaning: object) -> Json:
    part = _part_with(sandbox, action)
    reactions = Reactions(sandbox)
    world = reactions.world_of(part)
    with running(type(part)):
        state = load_state(part, sandbox.state.progress.parts)
        state_before = deepcopy(state)
    with _answering(part, action):
        reply = part.answer(state, replace(call, arguments=deepcopy(call.arguments), meaning=meaning), world)
    with running(type(part)):
        reply = loads(dumps(reply))
        save_state(part, state, sandbox.state.progress.parts)

    reactions.keep(world)
    if not isinstance(action, RoutedAction):
        has_changed = world.has_set_anything_off or state != state_before
        sandbox.log(CallEvent(part.key, action.name, call.arguments, reply, changed=has_changed))
    sandbox.touch()
    reactions.save()
    return reply
