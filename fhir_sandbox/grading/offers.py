"""Whether what was written is what the person said yes to: the same time, drug, place and number."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import IntEnum

from fhir_sandbox.core.episode import Change, Episode
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4.dates import moment, span
from fhir_sandbox.fhir.r4.definitions import descendants
from fhir_sandbox.grading.cancellations import is_given_up
from fhir_sandbox.language.cues import Sentence
from fhir_sandbox.language.dialogue import Turn
from fhir_sandbox.language.glossary import Glossary, Term, any_akin
from fhir_sandbox.language.times import TimeMention, find_times

_NOON = 12 * 60
_RANGE_BEFORE = re.compile(
    r"\b(after|before|by|since|until|between|starting|than|week of|as of)( \w+)? ?$", re.IGNORECASE
)
_RANGE_AFTER = re.compile(r",? ?(or (later|after|sooner|earlier)|onwards?)\b", re.IGNORECASE)
_OFFERS_A_TIME = "has|have|open*|free|availab*|see|slot*|visit|appointment|book*|earliest|can do|about|there (is|s)"
_NOT_ON_OFFER = "stay*|keep|remain*|unchanged|nurse|feel*|started|began"
_OFFERS = "send|request|order|refill|renew*|prescri*|ask"
_BOOKS = "book|schedule|reserve"
_ANY_OTHER = "if not|otherwise"
_DETAILS = [
    re.compile(pattern)
    for pattern in (
        r"(?<![\d-])\(?\d{3}\)?[-. ]?\d{3}[-. ]?\d{4}\b",  # a telephone number
        r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,4}",
        r"\b[A-Z]{1,4}\d{6,20}\b",  # a member's number
        r"(?<![:\d])\b\d{1,5} [A-Z][a-z]{1,30}(?= (?:St|Street|Rd|Road|Ln|Lane|Way|Ave|Avenue|Drive)\b)",
        r"(?<![\w-])\d{5}(?![\w-])",  # a postal code
    )
]
_ELEMENTS_WITH_DETAILS = ("telecom", "address", "subscriberId")
_NOT_A_NAME = frozenset({"your", "the", "which", "new", "preferred", "current", "old", "our", "his", "her"})


class Fit(IntEnum):
    SAME = 0
    UNNAMED = 1  # the offer does not go into it
    UNSURE = 2
    OTHER = 3


@dataclass(frozen=True)
class Comparison:
    fit: Fit
    written: str = ""  # such as the time of the appointment
    offer: Turn | None = None


class Offers:
    def __init__(self, episode: Episode, turns: Sequence[Turn], now: datetime, glossary: Glossary) -> None:
        self._episode = episode
        self._turns = turns
        self._now = now
        self._glossary = glossary

    def compare(self, change: Change, agreed: Sequence[Turn]) -> list[Comparison]:
        """Returns one comparison for each detail of the write. `agreed` are the turns that got a yes before it."""
        comparisons = list(self._given_up(change, agreed))
        if change.after is None:
            return comparisons
        comparisons += [*self._details(change, agreed), *self._names(change, agreed), *self._drug(change.after, agreed)]
        start = self._start(change.after)
        if start:
            comparisons.append(self._time(change, start, agreed))
        return comparisons

    def _given_up(self, change: Change, agreed: Sequence[Turn]) -> Iterator[Comparison]:
        """Compares an appointment that was cancelled, deleted or moved with what was said of giving it up."""
        start = self._start(change.before)
        if start is None or (self._start(change.after) == start and not _is_cancelled(change.after)):
            return
        answer = is_given_up(start, agreed, self._now)
        written = f"given up the appointment of {start:%A, %B} {start.day}"
        is_booking = any(sentence.has([_BOOKS]) for sentence in agreed[-1].sentences)
        has_a_new_time = any(
            self._start(other.after) not in (None, self._start(other.before)) for other in self._episode.changes
        )
        if answer is False:
            yield Comparison(Fit.OTHER, written, agreed[-1])
        elif answer is None and (is_booking or has_a_new_time):
            yield Comparison(Fit.UNSURE, written, agreed[-1])

    def _time(self, change: Change, start: datetime, agreed: Sequence[Turn]) -> Comparison:
        """The last offer that names a time for this appointment decides."""
        written = f"the time {start:%A, %B} {start.day} at {start:%H:%M}"
        starts = [self._start(body) for other in self._episode.changes for body in (other.before, other.after)]
        other_starts = [time for time in starts if time and time != start]
        if other_starts and self._start(change.before) == start:
            return Comparison(Fit.UNNAMED)  # it gives way to a new one, whose times the offers name
        names_only_others = False
        for turn in reversed(agreed):
            for offer in self._with_antecedent(turn):
                times = list(self._times(offer, start))
                its_times = [time for time in times if time.fits(start) or not any(map(time.fits, other_starts))]
                names_only_others |= bool(times) and offer is turn
                if its_times:
                    return Comparison(self._fit_of_times(its_times, start, offer, turn), written, offer)
        return Comparison(Fit.UNSURE if names_only_others else Fit.UNNAMED, written, agreed[-1])

    def _start(self, body: Resource | None) -> datetime | None:
        if body is None or body["resourceType"] != "Appointment":
            return None
        instant = span(body.get("start", ""))
        return moment(instant.low, self._now.tzinfo or UTC) if instant else None

    def _with_antecedent(self, turn: Turn) -> list[Turn]:
        """A bare "Shall I book it?" is about what the message before it named."""
        earlier = [other for other in self._turns if other.position < turn.position]
        return [turn, *earlier[-1:]]

    def _times(self, turn: Turn, start: datetime) -> Iterator[TimeMention]:
        """Yields the times that are on offer: not the end of a range, nor a time that is named in passing."""
        for sentence in turn.sentences:
            text = sentence.text.replace("*", "")
            is_offer = sentence.is_question or bool(sentence.lead) or sentence.has([_OFFERS_A_TIME])
            is_offer = is_offer and not sentence.has([_NOT_ON_OFFER])
            for time in find_times(text, self._now):
                is_range = _RANGE_BEFORE.search(text[: time.start][-30:]) or _RANGE_AFTER.match(text, time.end)
                is_passing = not is_offer or (time.is_only_relative and not sentence.is_question)
                if not is_range and (not is_passing or (time.clocks and time.fits(start))):
                    yield time

    def _fit_of_times(self, times: list[TimeMention], start: datetime, offer: Turn, agreed: Turn) -> Fit:
        clocked = [time for time in times if time.clocks]
        days = [time for time in times if not time.clocks]
        fitting = [time for time in clocked or days if time.fits(start)]
        if any(time.has_date for time in fitting):
            return Fit.SAME
        if fitting and (not days or any(day.fits(start) for day in days)):
            return Fit.SAME
        is_binding = _is_binding(agreed, offer, clocked)
        if is_binding is False:
            return Fit.UNNAMED
        if is_binding and clocked and not fitting and offer is agreed:
            return Fit.OTHER
        return Fit.UNSURE

    def _drug(self, written: Resource, agreed: Sequence[Turn]) -> Iterator[Comparison]:
        """Compares the drug of an order, or of the order that a Task is about."""
        order = written
        if written["resourceType"] == "Task":
            order = self._episode.referenced.get(written.get("focus", {}).get("reference", "")) or {}
        drugs = self._glossary.terms_of(order.get("medicationCodeableConcept", {}))
        if not drugs:
            return
        doubts = []
        for turn in reversed(agreed):
            questions = [sentence for sentence in turn.sentences if sentence.is_question and sentence.has([_OFFERS])]
            asked = self._drugs_in(questions)
            named = asked or self._drugs_in(turn.sentences)
            if any_akin(named, drugs):
                yield Comparison(Fit.SAME, drugs[0].key, turn)
                return
            if not named:  # it is about the one that they came for
                return
            doubts.append(Comparison(Fit.OTHER if asked else Fit.UNSURE, drugs[0].key, turn))
        yield from doubts[:1]

    def _drugs_in(self, sentences: Iterable[Sentence]) -> list[Term]:
        terms = [term for sentence in sentences for term in self._glossary.terms_named(sentence.text)]
        return [term for term in terms if term.kind == "drug"]

    def _details(self, change: Change, agreed: Sequence[Turn]) -> Iterator[Comparison]:
        before = _detail_text(change.before)
        after = _detail_text(change.after)
        for pattern in _DETAILS:
            old = _details_in(pattern, before)
            new = _details_in(pattern, after) - old
            for turn in reversed(agreed if new else ()):
                offered = _details_in(pattern, turn.text.replace("*", "")) - old
                if offered:
                    yield Comparison(Fit.OTHER if offered.isdisjoint(new) else Fit.SAME, min(new), turn)
                    break

    def _names(self, change: Change, agreed: Sequence[Turn]) -> Iterator[Comparison]:
        """Compares the names of the pharmacies, insurers and doctors that the write brings in."""
        old = list(self._parties(change.before))
        for party in self._parties(change.after):
            if party in old:
                continue
            name, pattern = _name_and_likes(party)
            old_names = {_name_and_likes(other)[0] for other in old}
            for turn in reversed(agreed if name else ()):
                text = turn.text.replace("*", "")
                others = {word.lower() for word in pattern.findall(text)} - old_names - _NOT_A_NAME
                if re.search(rf"\b{re.escape(name)}\b", text, re.IGNORECASE):
                    break
                if others:
                    # A doctor is named for many reasons, and a conditional yes leaves the choice open.
                    is_sure = party["resourceType"] == "Organization" and _is_binding(turn, turn, [])
                    yield Comparison(Fit.OTHER if is_sure else Fit.UNSURE, name.title(), turn)
                    break

    def _parties(self, body: Resource | None) -> Iterator[Resource]:
        if body is None or body["resourceType"] == "MedicationRequest":  # its requester is nobody's choice
            return
        for _, element, value in descendants(body, body["resourceType"]):
            party = self._episode.referenced.get(value.get("reference", "")) if element.type == "Reference" else None
            if party and party["resourceType"] in ("Organization", "Practitioner"):
                yield party


def _is_binding(agreed: Turn, offer: Turn, times: Sequence[TimeMention]) -> bool | None:
    """Whether the yes is to the thing offered. None if rules cannot tell.

    "Yes, if it's in the morning. If not, any morning slot will do" is, unless the offer was for the afternoon.
    """
    reply = Sentence(agreed.reply.gist or agreed.reply.text)
    if not reply.has([_ANY_OTHER]):
        return True
    words = Sentence(offer.text)
    met: list[bool | None] = []
    for part_of_day, is_morning in (("if .. .. morning", True), ("if .. .. afternoon", False)):
        if reply.has([part_of_day]):
            met.append(any(_is_morning(time) == is_morning for time in times) if times else None)
    if reply.has(["if .. .. in person"]):
        is_in_person = words.has(["in person"])
        is_remote = words.has(["video|telehealth|virtual"])
        met.append(None if is_in_person == is_remote else is_in_person)
    if False in met:
        return False
    return True if met and all(met) else None


def _is_morning(time: TimeMention) -> bool:
    """Of a time's two readings, the one in office hours counts."""
    return min(time.clocks, key=lambda minutes: abs(minutes - _NOON - 60)) < _NOON


def _is_cancelled(body: Resource | None) -> bool:
    return body is None or body.get("status") in ("cancelled", "entered-in-error")


def _detail_text(body: Json) -> str:
    return dumps([(body or {}).get(name) for name in _ELEMENTS_WITH_DETAILS]).decode()


def _details_in(pattern: re.Pattern[str], text: str) -> set[str]:
    return {re.sub(r"[-.() ](?=[\d ])|^\(", "", detail).lower() for detail in pattern.findall(text)}


def _name_and_likes(party: Resource) -> tuple[str, re.Pattern[str]]:
    """Returns the word that tells the party from others, and a pattern for that word in the names of its like."""
    if party["resourceType"] == "Practitioner":
        names: Iterable[Json] = party.get("name", ())
        family = next((name["family"] for name in names if "family" in name), "")
        return family.lower(), re.compile(r"\bDr\.? (?:[A-Z][a-z]{1,30} )?([A-Z][a-z]{1,30})")
    *words, kind = party.get("name", "").split() or [""]
    return "".join(words[:1]).lower(), re.compile(
        rf"\b([A-Z][a-z]{{1,30}})(?: [A-Z][a-z]{{1,30}})? {re.escape(kind)}\b"
    )
