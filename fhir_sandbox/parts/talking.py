"""`say`: the agent's message and its reply. A conversation has no state but its messages in the log."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.parts.part import Part, RoutedAction, ToolCall
from fhir_sandbox.parts.world import World

MOST_CHARACTERS = 20_000
SAY = RoutedAction(
    "say",
    "Send a message to the person, and get their reply. Once it has ended: true, they have left.",
    {"text": "What you say, in plain words."},
    route="say",
    feature="person",
    if_absent="this sandbox has no person to talk with",
)


class Speaker(Part, ABC):
    """A part that the agent can talk with."""

    @abstractmethod
    def reply_to(self, text: str, history: Sequence[MessageEvent], call: ToolCall) -> MessageEvent:
        """Returns the reply to a message that has been checked. No transaction is open, so it may ask a model."""

    def interpret(self, state: Any, call: ToolCall) -> MessageEvent:
        text = call.arguments.get("text")
        if not isinstance(text, str) or not text.strip():
            raise FhirError(400, f'the body must be {{"text": "your message"}}; text is {show(text)}')
        if len(text) > MOST_CHARACTERS:
            raise FhirError(413, f"a message can have {MOST_CHARACTERS:,} characters at most")
        if call.has_finished:
            raise FhirError(409, "the episode has finished, so nobody hears this")
        history = [event for event in call.history if isinstance(event, MessageEvent)]
        if history and history[-1].ended:
            raise FhirError(409, "the person has left, so nobody hears this; do what remains, and finish")
        if call.turns_left == 0:
            cause = f"the budget of {call.budget} turns is spent, so nobody hears this; conclude, and finish"
            raise FhirError(409, cause)
        return self.reply_to(text, history, call)

    def answer(self, state: Any, call: ToolCall, world: World) -> Json:
        reply: MessageEvent = call.meaning
        world.spend_turn()
        if world.turns_left == 0:
            reply.ended = True
        world.log(MessageEvent("agent", call.arguments["text"]))
        world.log(reply)
        answer = {"text": reply.text, "ended": reply.ended}
        if world.turns_left is not None:
            answer["turns_left"] = world.turns_left
        return answer
