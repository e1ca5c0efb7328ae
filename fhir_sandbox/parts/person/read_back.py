"""The person reads back a direction of which they are unsure, and believes the yes or the no that follows."""

from collections.abc import Sequence

from fhir_sandbox.language.advice import Stance
from fhir_sandbox.language.dialogue import turns_of
from fhir_sandbox.language.standing import follow
from fhir_sandbox.parts.person.hearing import Message, replies, yes_or_no
from fhir_sandbox.parts.person.spec import Person

_MOST_READ_BACKS = 2  # in one conversation


def with_read_back(person: Person, text: str, reply: Message, history: Sequence[Message]) -> Message:
    """Adds `believes` to the reply if `text` answers a read-back, and `read_back` if it leaves the person unsure."""
    if not person.reads_back or person.language:
        return reply
    earlier = replies(history)
    answer = yes_or_no(text)
    if earlier and "read_back" in earlier[-1] and answer is not None:
        reply = reply | {"believes": {earlier[-1]["read_back"]: answer}}

    is_out_of_patience = len(earlier) + 1 >= person.patience
    has_asked_enough = sum("read_back" in entry for entry in earlier) >= _MOST_READ_BACKS
    if is_out_of_patience or has_asked_enough or "unsure_of" in reply:  # a yes must answer one question only
        return reply
    turns = turns_of([*history, {"from": "agent", "text": text}, {"from": "person"} | reply], person.opening)
    for direction in person.reads_back:
        standing = follow(direction, turns)
        if standing.stance is Stance.UNCLEAR and standing.unclear[-1] is turns[-1]:
            return _asking(person, reply, direction.says) | {"read_back": direction.name}
    return reply


def _asking(person: Person, reply: Message, question: str) -> Message:
    """The question takes the place of an okay, and of a goodbye: they stay for the answer."""
    words = reply["text"]
    if reply.get("ended") or reply.get("gist", words) == person.lines.okay:
        words = ""
    kept = {key: value for key, value in reply.items() if key not in ("ended", "gist")}
    if words and "gist" in reply:
        kept["gist"] = f"{reply['gist']} {question}"
    return kept | {"text": f"{words} {question}".lstrip()}
