"""What the person says to what they heard. It is the same whoever did the hearing, a script or a model."""

import re
from collections.abc import Sequence

from fhir_sandbox.language.sentences import cuts
from fhir_sandbox.parts.person.hearing import Heard, Message, replies
from fhir_sandbox.parts.person.spec import Person

_MOST_IDLE = 3  # messages in a row that ask nothing
_MOST_NAMED = 3  # of the questions that they cannot answer
_MOST_QUOTED = 12  # words of such a question


def answer(person: Person, heard: Heard, history: Sequence[Message]) -> Message:
    """Returns the reply, with what was `asked` and `told`, and what they `agreed` to, `declined` or `doubted`.

    `unsure_of` has the fact that they read back, and `unanswered` the questions that they could not answer.
    """
    earlier, lines = replies(history), person.lines
    reply, parts = _facts(person, heard, earlier)
    if person.goes_on and not earlier:
        parts.insert(0, person.goes_on)
    if parts and heard.wants_okay:
        parts.insert(0, lines.okay)
    for name, (key, text) in _decisions(person, heard, earlier).items():
        reply.setdefault(key, []).append(name)
        parts.append(text)
    if reply["told"] and person.asides and len(earlier) % 2 == 0:
        parts.append(person.asides[len(earlier) // 2 % len(person.asides)])

    if not parts:
        reply["idle"] = not (heard.asks or heard.wants_okay or set(heard.checks) - {"nothing_else"})
        reply["ended"] = _is_over(heard, reply, earlier)
    checks = _checks(person, heard)
    if reply.get("ended"):
        parts = [*(line for line in checks if line != lines.nothing_else), lines.goodbye]
    else:
        parts += checks
        reply["unanswered"] = [_quoted(question) for question in dict.fromkeys(heard.missed)][:_MOST_NAMED]
        reply["unsure_of"] = [heard.guess] if heard.guess else []
        parts += _doubts(person, heard, reply["unanswered"], is_all=not parts)
        parts = parts or [lines.okay]

    counted = [message for message in (*earlier, reply) if not message.get("unsure_of")]
    if len(counted) >= person.patience and not reply.get("ended"):
        parts.append(lines.impatient)
        reply["ended"] = True
    return {"text": " ".join(dict.fromkeys(parts))} | {key: value for key, value in reply.items() if value}


def _facts(person: Person, heard: Heard, earlier: Sequence[Message]) -> tuple[Message, list[str]]:
    """Returns the log's keys for the facts, and the sentences. Facts that have the same words count as one."""
    given: list[str] = []
    answers: set[str] = set()
    for name in (*heard.facts, *heard.related):
        if person.facts[name].says in answers or len(answers) < person.at_once:
            given.append(name)
            answers.add(person.facts[name].says)
    was_held = _named("held_back", earlier)
    held = [name for name in given if person.facts[name].doubt and name not in was_held]
    told = [name for name in given if name not in held]

    parts = [sentence for name in told for sentence in _sentences(person.facts[name].says)]
    parts += [str(person.facts[name].doubt) for name in held]
    left_out = [name for name in heard.facts if name not in given]
    if left_out:
        parts.append(person.lines.too_many)
    asked = [person.facts[name] for name in left_out if name not in heard.uncued]
    topics = [fact.about for fact in asked if fact.about][:_MOST_NAMED]
    if topics and not person.language:
        parts.append(person.lines.left_out.replace("{about}", "; or ".join(topics)))
    return {"asked": heard.facts, "told": told, "held_back": held}, parts


def _sentences(text: str) -> list[str]:
    """Cuts English, so that a sentence that two facts share is said once. A short one, such as "No.", must stay."""
    ends = cuts(text)
    found = [text[start:end].strip() for start, end in zip([0, *ends], ends, strict=False)]
    if " ".join(found) != text or any(" " not in sentence for sentence in found):
        return [text]
    return found


def _is_over(heard: Heard, reply: Message, earlier: Sequence[Message]) -> bool:
    if heard.may_close and any("agreed" in message for message in earlier):
        return True
    idle = [message.get("idle") for message in (*earlier, reply)][-_MOST_IDLE:]
    return bool(reply["idle"]) and (heard.closes or idle == [True] * _MOST_IDLE)


def _checks(person: Person, heard: Heard) -> list[str]:
    """Returns the answers to "Does that make sense?" and the like. In another language they say only okay."""
    if person.language:
        return [person.lines.okay] if heard.checks else []
    return [getattr(person.lines, key) for key in heard.checks]


def _doubts(person: Person, heard: Heard, unanswered: list[str], is_all: bool) -> list[str]:
    """Returns what they say of the questions that they could not answer. `is_all` says that they have said no more."""
    lines = person.lines
    found = []
    if unanswered and not person.language and (len(unanswered) > 1 or heard.guess or not is_all):
        named = " or ".join(f'"{question}"' for question in unanswered)
        found.append(lines.unknown.replace("{question}", named))
    elif unanswered or (is_all and heard.asks and not heard.guess):
        found.append(lines.unsure)
    if heard.guess:
        found.append(lines.read_back.replace("{about}", str(person.facts[heard.guess].about)))
    return found


def _quoted(question: str) -> str:
    """Stops short of any number, which would otherwise seem to be one that the person gave."""
    words = question.strip(" ?.*_`").replace('"', "").split()
    kept = re.split(r"\S*\d", " ".join(words[:_MOST_QUOTED])[:100], maxsplit=1)[0].split()
    return " ".join(kept) + ("" if kept == words else "...")


def _named(key: str, earlier: Sequence[Message]) -> set[str]:
    return {name for each in earlier for name in each.get(key, ())}


def _decisions(person: Person, heard: Heard, earlier: Sequence[Message]) -> dict[str, tuple[str, str]]:
    """By proposal, its key in the log and the words. While one is in doubt, they agree to none."""
    has_doubted = _named("doubted", earlier)
    own = {name: person.proposals[name] for name in heard.proposals}
    doubt = next((e.doubt for name, e in own.items() if e.accepts and e.doubt and name not in has_doubted), None)
    yes = "Yes, either is fine." if heard.is_choice and all(each.accepts for each in own.values()) else "Yes, please."
    if doubt and heard.is_choice and not all(proposal.accepts for proposal in own.values()):
        # "Rebook it or only cancel?" recommends nothing, so they only rule out what they do not want.
        own = {name: proposal for name, proposal in own.items() if not proposal.accepts}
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
