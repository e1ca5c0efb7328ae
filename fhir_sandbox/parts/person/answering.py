"""What the person says to what they heard. It is the same whoever did the hearing, a script or a model."""

import re
from collections.abc import Sequence

from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.language.sentences import sentence_ends
from fhir_sandbox.parts.person.hearing import Heard, replies
from fhir_sandbox.parts.person.spec import Person

_MOST_IDLE = 3  # messages in a row that ask nothing
_MOST_NAMED = 3  # of the questions that they cannot answer
_MOST_QUOTED = 12  # words of such a question


def answer(person: Person, heard: Heard, history: Sequence[MessageEvent]) -> MessageEvent:
    """Returns the reply, which also says what was asked and told, and what they agreed to, declined or doubted."""
    earlier = replies(history)
    lines = person.lines
    reply, words = _facts(person, heard, earlier)
    if person.goes_on and not earlier:
        words.insert(0, person.goes_on)
    if words and heard.wants_okay:
        words.insert(0, lines.okay)
    words += _decide(reply, person, heard, earlier)
    if reply.told and person.asides and len(earlier) % 2 == 0:
        words.append(person.asides[len(earlier) // 2 % len(person.asides)])

    if not words:
        reply.idle = not (heard.asks or heard.wants_okay or set(heard.checks) - {"nothing_else"})
        reply.ended = _is_over(heard, reply, earlier)
    checks = _checks(person, heard)
    if reply.ended:
        words = [*(line for line in checks if line != lines.nothing_else), lines.goodbye]
    else:
        words += checks
        reply.unanswered = tuple(map(_quoted, dict.fromkeys(heard.missed)))[:_MOST_NAMED]
        reply.unsure_of = (heard.guess,) if heard.guess else ()
        words += _doubts(person, heard, reply.unanswered, is_all=not words)
        words = words or [lines.okay]

    counted = [message for message in (*earlier, reply) if not message.unsure_of]
    if len(counted) >= person.patience and not reply.ended:
        words.append(lines.impatient)
        reply.ended = True
    reply.text = " ".join(dict.fromkeys(words))
    return reply


def _facts(person: Person, heard: Heard, earlier: Sequence[MessageEvent]) -> tuple[MessageEvent, list[str]]:
    """Returns a reply that names the facts, and its sentences. Facts that have the same words count as one."""
    given: list[str] = []
    answers: set[str] = set()
    for name in (*heard.facts, *heard.related):
        if person.facts[name].says in answers or len(answers) < person.at_once:
            given.append(name)
            answers.add(person.facts[name].says)
    was_held = {name for message in earlier for name in message.held_back}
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
    return MessageEvent("person", "", asked=tuple(heard.facts), told=tuple(told), held_back=tuple(held)), parts


def _sentences(text: str) -> list[str]:
    """Cuts English, so that a sentence that two facts share is said once. A short one, such as "No.", must stay."""
    ends = sentence_ends(text)
    found = [text[start:end].strip() for start, end in zip([0, *ends], ends, strict=False)]
    if " ".join(found) != text or any(" " not in sentence for sentence in found):
        return [text]
    return found


def _is_over(heard: Heard, reply: MessageEvent, earlier: Sequence[MessageEvent]) -> bool:
    if heard.may_close and any(message.agreed for message in earlier):
        return True
    idle = [message.idle for message in (*earlier, reply)][-_MOST_IDLE:]
    return reply.idle and (heard.closes or idle == [True] * _MOST_IDLE)


def _checks(person: Person, heard: Heard) -> list[str]:
    """Returns the answers to "Does that make sense?" and the like. In another language they say only okay."""
    if person.language:
        return [person.lines.okay] if heard.checks else []
    return [getattr(person.lines, key) for key in heard.checks]


def _doubts(person: Person, heard: Heard, unanswered: Sequence[str], is_all: bool) -> list[str]:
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


def _decide(reply: MessageEvent, person: Person, heard: Heard, earlier: Sequence[MessageEvent]) -> list[str]:
    """Adds their decisions to the reply, and returns the words. While a proposal is in doubt, they agree to none."""
    has_doubted = {name for message in earlier for name in message.doubted}
    proposals = {name: person.proposals[name] for name in heard.proposals}
    doubts = [proposal.doubt for name, proposal in proposals.items() if proposal.accepts and name not in has_doubted]
    doubt = next(filter(None, doubts), None)
    accepts_all = all(proposal.accepts for proposal in proposals.values())
    yes = "Yes, either is fine." if heard.is_choice and accepts_all else "Yes, please."
    if doubt and heard.is_choice and not accepts_all:
        # "Rebook it or only cancel?" recommends nothing, so they only rule out what they do not want.
        proposals = {name: proposal for name, proposal in proposals.items() if not proposal.accepts}
    words = []
    for name, proposal in proposals.items():
        if not proposal.accepts:
            reply.declined = (*reply.declined, name)
            words.append(proposal.says or "No, thank you.")
        elif doubt:
            reply.doubted = (*reply.doubted, name)
            words.append(doubt)
        else:
            reply.agreed = (*reply.agreed, name)
            words.append(proposal.says or yes)
    return words
