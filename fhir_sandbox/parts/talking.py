"""`say`: the agent's message and its reply. A conversation is its messages in the log."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.parts.part import Action, Part, RoutedAction, ToolCall
from fhir_sandbox.parts.world import World

MOST_CHARACTERS = 20_000
_NO_REPLY_YET = "No reply has come yet. If one comes, you will get it as a notification when you wait."


class _Say(RoutedAction):
    @property
    def keys(self) -> Collection[str]:
        return ("text", "to")

    def declaration_for(self, briefing: Mapping[str, Json]) -> dict[str, Json]:
        """Only a task with `people` shows `to`. The sandbox checks it, since its error lists the names."""
        if not briefing.get("people"):
            return self.declaration
        arguments = {"to": f"Always give this. It is one of: {', '.join(briefing['people'])}.", **self.arguments}
        about = "Send a message to one person, and get their reply if it comes at once. Nobody else hears it."
        declaration = Action(self.name, f"{about} Once it has ended: true, they have left.", arguments).declaration
        declaration["parameters"]["required"] = list(self.arguments)
        return declaration


SAY = _Say(
    "say",
    "Send a message to the person, and get their reply. Once it has ended: true, they have left.",
    {"text": "What you say, in plain words."},
    route="say",
    feature="person",
    if_absent="this sandbox has no person to talk with",
)


class Said(NamedTuple):
    """A message of the agent's that has been checked."""

    text: str
    to: str | None  # None where the task's one person has no name
    history: Sequence[MessageEvent]  # the earlier messages to and from that person


class Speaker(Part, ABC):
    """A part that the agent can talk with."""

    @property
    def names(self) -> Sequence[str]:
        """The names that `say` takes as `to`."""
        return ()

    @abstractmethod
    def reply_to(self, state: Any, said: Said, call: ToolCall) -> MessageEvent | None:
        """Returns the reply, if there is to be one. No transaction is open, so it may ask a model."""

    def interpret(self, state: Any, call: ToolCall) -> MessageEvent | None:
        text = call.arguments.get("text")
        if not isinstance(text, str) or not text.strip():
            raise FhirError(400, f'the body must be {{"text": "your message"}}; text is {show(text)}')
        if len(text) > MOST_CHARACTERS:
            raise FhirError(413, f"a message can have {MOST_CHARACTERS:,} characters at most")
        name = self._listener(call)
        if call.has_finished:
            raise FhirError(409, "the episode has finished, so nobody hears this")
        history = [event for event in call.history if isinstance(event, MessageEvent) and event.person == name]
        if any(message.ended for message in history):
            raise FhirError(409, f"{name or 'the person'} has left, so nobody hears this; do what remains, and finish")
        if call.turns_left == 0:
            cause = f"the budget of {call.budget} turns is spent, so nobody hears this; conclude, and finish"
            raise FhirError(409, cause)
        return self.reply_to(state, Said(text, name, history), call)

    def _listener(self, call: ToolCall) -> str | None:
        """Returns the name of the person whom the call is for. Raises FhirError."""
        to = call.arguments.get("to")
        names = self.names
        if not names:
            if to is not None:
                raise FhirError(400, "this task has only one person to talk with, who has no name; leave out to")
            return None
        if to is None and len(names) == 1:
            return names[0]
        if to in names:
            return str(to)
        fault = "the body needs to" if to is None else f"nobody is named {shorten(show(to))}"
        raise FhirError(400, f"{fault}; give one of these names as to: {', '.join(names)}")

    def answer(self, state: Any, call: ToolCall, world: World) -> Json:
        reply: MessageEvent | None = call.meaning
        world.spend_turn()
        world.log(MessageEvent("agent", call.arguments["text"], self._listener(call)))
        if reply and world.turns_left == 0:
            reply.ended = True
        answer: dict[str, Json]
        if reply is None or reply.delayed:  # the agent cannot tell someone who is slow from one who never answers
            answer = {"text": None, "ended": False, "note": _NO_REPLY_YET}
        else:
            world.log(reply)
            answer = {"text": reply.text, "ended": reply.ended}
        if world.turns_left is not None:
            answer["turns_left"] = world.turns_left
        return answer
