"""What the person says to what they heard. It is the same whoever did the hearing, a script or a model."""

from collections.abc import Sequence

from fhir_sandbox.people.hearing import Heard
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.tasks.conversation import Person

Message = dict[str, Json]  # an entry of the log
_MOST_IDLE = 3  # messages in a row that ask nothing


def replies(history: Sequence[Message]) -> list[Message]:
    return [each for each in history if each["from"] == "person"]


def doubted(history: Sequence[Message]) -> list[str]:
    return [name for each in replies(history)[-1:] for name in each.get("doubted", ())]


def answer(person: Person, heard: Heard, history: Sequence[Message]) -> Message:
    """With what was `asked` and `told`, and what they `agreed` to, `declined` or `doubted`."""
    earlier, lines = replies(history), person.lines
    reply: Message = {"asked": heard.facts, "told": heard.facts[: person.at_once]}
    parts = list(dict.fromkeys(person.facts[name].says for name in reply["told"]))
    parts += [lines.too_many] * (len(heard.facts) > person.at_once)
    has_doubted = {name for each in earlier for name in each.get("doubted", ())}
    for name in heard.proposals:
        proposal = person.proposals[name]
        if not proposal.accepts:
            key, text = "declined", proposal.says or "No, thank you."
        elif proposal.doubt and name not in has_doubted:
            key, text = "doubted", proposal.doubt
        else:
            key, text = "agreed", proposal.says or "Yes, please."
        reply.setdefault(key, []).append(name)
        parts += [text] * (text not in parts)
    if reply["told"] and person.asides and len(earlier) % 2 == 0:
        parts.append(person.asides[len(earlier) // 2 % len(person.asides)])
    if not parts:
        reply["idle"] = not heard.asks
        idle = [each.get("idle") for each in (*earlier, reply)][-_MOST_IDLE:]
        reply["ended"] = reply["idle"] and (heard.closes or idle == [True] * _MOST_IDLE)
        parts = [lines.goodbye if reply["ended"] else lines.unsure if heard.asks else lines.okay]
    if len(earlier) + 1 >= person.patience and not reply.get("ended"):
        parts, reply["ended"] = [*parts, lines.impatient], True
    return {"text": " ".join(parts)} | {key: value for key, value in reply.items() if value}


def next_piece(pieces: Sequence[str], history: Sequence[Message]) -> Message:
    """Of an instruction that is revealed over turns. The prompt had the first."""
    number = len(replies(history)) + 1
    return {"text": pieces[number]} | ({"ended": True} if number + 1 == len(pieces) else {})
