"""`say`: a message to the task's person, and their reply, in the same log as the requests."""

import msgspec

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.store.traces import Logged
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.parts.person.answering import answer, next_piece
from fhir_sandbox.parts.person.hearing import hear
from fhir_sandbox.parts.person.playing import play
from fhir_sandbox.parts.person.read_back import with_read_back
from fhir_sandbox.parts.person.spec import Person
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import load_state
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.sandbox.waits import keeping_agent_waiting

MOST_CHARACTERS = 20_000
_MODEL_SECONDS = 120
_QUESTIONS_IN_A_REPLY = 2


def say(sandboxes: Sandboxes, id: str, text: Json) -> dict[str, Json]:
    """Raises FhirError. A model may take long, so the reply is made between two transactions."""
    if not isinstance(text, str) or not text.strip():
        raise FhirError(400, f'the body must be {{"text": "your message"}}; text is {show(text)}')
    if len(text) > MOST_CHARACTERS:
        raise FhirError(413, f"a message can have {MOST_CHARACTERS:,} characters at most")
    while True:
        with sandboxes.database.reading() as transaction:
            state = load_state(transaction, id)
            task, history = sandboxes.tasks.of_sandbox(transaction, state), _history(transaction, state)
        staged, budget = task and task.staged(state.settings), task.shape.budget if task else None
        if budget and state.progress.spent >= budget:
            raise FhirError(409, f"the budget of {budget} turns is spent, so nobody hears this; conclude, and finish")
        if staged and staged.pieces:
            reply = next_piece(staged.pieces, history)
        elif staged and staged.person:
            reply = _reply(sandboxes, id, state, staged.person, text, history)
            reply = with_read_back(staged.person, text, reply, history)
        else:
            raise FhirError(409, "this sandbox has no person to talk with")
        with sandboxes.database.writing(id) as transaction:
            if (now := load_state(transaction, id)).top.layer != state.top.layer:
                raise FhirError(409, "the message was dropped: the sandbox was reset")
            if (_history(transaction, now), now.progress.spent) != (history, state.progress.spent):
                continue  # another message or an order came first, so this one is heard again
            left = {}
            if budget:
                now.progress.spent += 1
                left = {"turns_left": budget - now.progress.spent}
                reply.ended = reply.ended or not left["turns_left"]
                transaction.save_sandbox(id, now.encode())
            transaction.append_log(state.top.layer, [Logged.of(MessageEvent("agent", text)), Logged.of(reply)])
            transaction.traces.touch(id)
            return {"text": reply.text, "ended": reply.ended} | left


def _history(transaction: Transaction, state: State) -> list[MessageEvent]:
    """Raises FhirError once nothing more can be said."""
    if state.progress.ending:
        raise FhirError(409, "the episode has finished, so nobody hears this")
    history = [
        msgspec.json.decode(row.entry, type=MessageEvent) for row in transaction.log(state.own) if row.kind == "message"
    ]
    if history and history[-1].ended:
        raise FhirError(409, "the person has left, so nobody hears this; do what remains, and finish")
    return history


def _reply(
    sandboxes: Sandboxes, id: str, state: State, person: Person, text: str, history: list[MessageEvent]
) -> MessageEvent:
    if not (model := state.settings["person_model"]):
        return answer(person, hear(person, text, history), history)
    try:
        with keeping_agent_waiting(sandboxes, id, _QUESTIONS_IN_A_REPLY * _MODEL_SECONDS):
            return play(sandboxes.asker(model, _MODEL_SECONDS), person, text, history)
    except FhirError:
        raise
    except SandboxError as error:
        told = "the model that plays the person failed, so the message was not heard"
        sandboxes.outages.fail(id, 503, f"{told}: {error}")
        # The cause may quote the model, which knows what the person has not said.
        raise FhirError(503, f"{told}; the episode's log has the cause") from None
