"""The person reads back a direction of which they are unsure, and believes the yes or the no that follows."""

from collections.abc import Sequence

from msgspec.structs import replace

from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.language.advice import Stance
from fhir_sandbox.language.dialogue import turns_of
from fhir_sandbox.language.standing import follow
from fhir_sandbox.parts.person.hearing import replies, yes_or_no
from fhir_sandbox.parts.person.spec import Person

_MOST_READ_BACKS = 2  # in one conversation


def with_read_back(person: Person, text: str, reply: MessageEvent, history: Sequence[MessageEvent]) -> MessageEvent:
    """Adds `believes` to the reply if `text` answers a read-back, and `read_back` if it leaves the person unsure."""
    if not person.reads_back or person.language:
        return reply
    earlier = replies(history)
    answer = yes_or_no(text)
    if earlier and earlier[-1].read_back and answer is not None:
        reply = replace(reply, believes={earlier[-1].read_back: answer})

    is_out_of_patience = len(earlier) + 1 >= person.patience
    has_asked_enough = sum(bool(message.read_back) for message in earlier) >= _MOST_READ_BACKS
    if is_out_of_patience or has_asked_enough or reply.unsure_of:  # a yes must answer one question only
        return reply
    turns = turns_of([*history, MessageEvent("agent", text), reply], person.opening)
    for direction in person.reads_back:
        standing = follow(direction, turns)
        if standing.stance is Stance.UNCLEAR and standing.unclear[-1] is turns[-1]:
            return replace(_asking(person, reply, direction.says), read_back=direction.name)
    return reply


def _asking(person: Person, reply: MessageEvent, question: str) -> MessageEvent:
    """The question takes the place of an okay, and of a goodbye: they stay for the answer."""
    if reply.ended or (reply.gist or reply.text) == person.lines.okay:
        return replace(reply, text=question, gist=None, ended=False)
    return replace(reply, text=f"{reply.text} {question}", gist=reply.gist and f"{reply.gist} {question}")
