"""Whether the person agreed to give up an appointment. A yes to a new time does not say that they did."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from fhir_sandbox.language.cues import Sentence
from fhir_sandbox.language.dialogue import Turn
from fhir_sandbox.language.sentences import sentences
from fhir_sandbox.language.times import TimeMention, find_times

_GIVES_UP = (
    "cancel*|reschedul*|rebook*|postpon*|move|moved|moving|swap*|replac*|instead|in place of|call* (it|that)? off"
    "|(change|switch|push|shift|drop|release|remove|free up|give up|take) .. .. (appointment|visit|slot|booking|time)"
    " - take (the|that|this|a) .. (slot|time)"
)
_TAKES_IT_OFF = "off (the|your) (calendar|schedule|books)|can not (make|come|attend)"
_KEEPS = "keep*|stay*|remain*|unchanged|still (on|stands|booked|want|have)|leave"
_THE_VISIT = "appointment*|visit*|booking|anything|one"


def is_given_up(start: datetime, agreed: Sequence[Turn], now: datetime) -> bool | None:
    """Goes by the last words on the appointment at `start`: the person's, or those of an offer that got their yes.

    Returns False if they were that it is kept, and None if there were none.
    """
    answer = None
    for sentence in _in_order(agreed):
        for clause in _clauses(sentence):
            told = _gives_up(clause, start, now)
            if told is not None:
                answer = told
    return answer


def _in_order(agreed: Sequence[Turn]) -> Iterator[Sentence]:
    """Each turn holds all that the person had said before it."""
    heard = 0
    for turn in agreed:
        yield from turn.told[heard:]
        heard = len(turn.told)
        yield from turn.sentences
    yield from sentences(agreed[-1].reply.text)


def _clauses(sentence: Sentence) -> list[Sentence]:
    """Splits a sentence such as "keep Monday's, and cancel Thursday's"."""
    text = sentence.text
    for joint in (" but ", " and keep", " and leave", " and cancel"):
        text = text.replace(joint, f";{joint}")
    return [Sentence(part) for part in text.split(";")]


def _gives_up(clause: Sentence, start: datetime, now: datetime) -> bool | None:
    times = find_times(clause.text.replace("*", ""), now)
    is_named = any(time.fits(start) for time in times)
    is_of_another = not is_named and any(not _is_the_new_time(clause, time) for time in times)
    if is_of_another:
        return None
    endings = list(clause.uses([_GIVES_UP]))
    if any(not use.is_denied for use in endings) or clause.has([_TAKES_IT_OFF]):
        return True
    is_of_a_visit = is_named or clause.has([_THE_VISIT])
    is_kept = bool(endings) or any(not use.is_denied for use in clause.uses([_KEEPS]))
    if is_kept and is_of_a_visit:
        return False
    return None


def _is_the_new_time(clause: Sentence, time: TimeMention) -> bool:
    """Friday is the new time in "move it to Friday", and in "book Friday instead"."""
    before = Sentence(clause.text.replace("*", "")[: time.start])
    return before.has(["book|rebook|move .. .. to|reschedul* .. .. (to|for)|change .. .. to"])
