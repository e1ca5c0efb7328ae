"""What the person says to what they heard. It is the same whoever did the hearing, a script or a model."""

from collections.abc import Sequence

from fhir_sandbox.people.hearing import Heard
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.tasks.person import Person

Message = dict[str, Json]  # an entry of the log
_MOST_IDLE = 3  # messages in a row that ask nothing


def replies(history: Sequence[Message]) -> list[Message]:
    return [each for each in history if each["from"] == "person"]


def doubted(history: Sequence[Message]) -> list[str]:
    return [name for each in replies(history)[-1:] for name in each.get("doubted", ())]


def answer(person: Person, heard: Heard, history: Sequence[Message]) -> Message:
    """With what was `asked` and `told`, and what they `agreed` to, `declined` or `doubted`."""
    earlier, lines = replies(history), person.lines
    facts, was_held = {e: person.facts[e] for e in heard.facts[: person.at_once]}, _named("held_back", earlier)
    held = [name for name, each in facts.items() if each.doubt and name not in was_held]
    reply: Message = {"asked": heard.facts, "told": [each for each in facts if each not in held], "held_back": held}
    parts = [person.goes_on] if person.goes_on and not earlier else []
    parts += dict.fromkeys([*(facts[e].says for e in reply["told"]), *(str(facts[e].doubt) for e in held)])
    parts += [lines.too_many] * (len(heard.facts) > person.at_once)
    for name, (key, text) in _decisions(person, heard, earlier).items():
        reply.setdefault(key, []).append(name)
        parts += [text] * (text not in parts)
    if reply["told"] and person.asides and len(earlier) % 2 == 0:
        parts.append(person.asides[len(earlier) // 2 % len(person.asides)])
    if not parts:
        is_served = heard.may_close and any("agreed" in each for each in earlier)
        reply["idle"] = not (heard.asks or heard.wants_okay)
        idle = [each.get("idle") for each in (*earlier, reply)][-_MOST_IDLE:]
        reply["ended"] = is_served or (reply["idle"] and (heard.closes or idle == [True] * _MOST_IDLE))
        parts = [lines.goodbye if reply["ended"] else lines.unsure if heard.asks else lines.okay]
    if len(earlier) + 1 >= person.patience and not reply.get("ended"):
        parts, reply["ended"] = [*parts, lines.impatient], True
    return {"text": " ".join(parts)} | {key: value for key, value in reply.items() if value}


def _named(key: str, earlier: Sequence[Message]) -> set[str]:
    return {name for each in earlier for name in each.get(key, ())}


def _decisions(person: Person, heard: Heard, earlier: Sequence[Message]) -> dict[str, tuple[str, str]]:
    """By proposal, its key in the log and the words. While one is in doubt, they agree to none."""
    has_doubted = _named("doubted", earlier)
    own = {name: person.proposals[name] for name in heard.proposals}
    doubt = next((e.doubt for name, e in own.items() if e.accepts and e.doubt and name not in has_doubted), None)
    yes = "Yes, either is fine." if heard.is_choice and all(each.accepts for each in own.values()) else "Yes, please."
    found = {}
    for name, each in own.items():
        if not each.accepts:
            found[name] = "declined", each.says or "No, thank you."
        else:
            found[name] = ("doubted", doubt) if doubt else ("agreed", each.says or yes)
    return found


def next_piece(pieces: Sequence[str], history: Sequence[Message]) -> Message:
    """Of an instruction that is revealed over turns. The prompt had the first."""
    number = len(replies(history)) + 1
    return {"text": pieces[number]} | ({"ended": True} if number + 1 == len(pieces) else {})
