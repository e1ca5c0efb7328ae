"""A conversation as turns: each message of the agent's, with what the person had said by then, and their reply."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from fhir_sandbox.core.events import Event, MessageEvent
from fhir_sandbox.language.cues import Sentence
from fhir_sandbox.language.sentences import sentences


@dataclass
class Turn:
    position: int  # among the entries that it was read from
    text: str
    sentences: list[Sentence]
    told: list[Sentence]  # all that the person had said before it
    reply: MessageEvent = field(default_factory=lambda: MessageEvent("person", ""))
    replied_at: int | None = None  # the position of the reply


def turns_of(log: Iterable[Event], opening: str, name: str | None = None) -> list[Turn]:
    """Returns the turns with the person of this name, who answers messages in the order in which they were sent."""
    turns: list[Turn] = []
    answered = 0
    told = sentences(opening)
    for position, event in enumerate(log):
        if not isinstance(event, MessageEvent) or event.person != name:
            continue
        if event.sender == "agent":
            turns.append(Turn(position, event.text, sentences(event.text), told))
        elif answered < len(turns):
            turns[answered].reply = event
            turns[answered].replied_at = position
            answered += 1
            told = told + sentences(event.text)
    return turns
