"""One patient's documents as they are written, and what their authors have learned and written so far."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from random import Random

from fhir_sandbox.tasks.population.lived_in.writing.authors import Authors
from fhir_sandbox.tasks.population.lived_in.writing.background import Disclosure
from fhir_sandbox.tasks.population.lived_in.writing.facts import Fact, FactKind
from fhir_sandbox.tasks.population.lived_in.writing.filing import Filing
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import Record
from fhir_sandbox.tasks.population.lived_in.writing.wording import pick

_ASKED_AGAIN = 0.5
_CARRIED_SECTIONS = ("family", "social", "directives")


@dataclass
class Case:
    record: Record
    authors: Authors
    filing: Filing
    disclosures: list[Disclosure]
    carried: dict[Disclosure, str] = field(default_factory=dict)  # the words that the next copier will paste
    overviews: dict[str, tuple[Fact, str]] = field(default_factory=dict)  # likewise, by the name of a problem
    asides: set[str] = field(default_factory=set)  # that have come up
    told: set[Disclosure] = field(default_factory=set)

    def known(self, kind: FactKind, at: datetime) -> list[Fact]:
        """Returns the true facts of a kind that the patient had told someone by then."""
        facts = [disclosure.fact for disclosure in self.disclosures if disclosure.at <= at]
        return [fact for fact in facts if fact.kind == kind and fact.standing == "true"]

    def given_up(self, at: datetime) -> set[str]:
        """Returns the drugs that the patient had stopped by then, whether or not anyone knew."""
        record = self.record
        stops = {fact.key: fact.since for fact in self.known("stopped-drug", record.now)}
        for order in record.orders:
            if order.reference in record.lapses:
                stops[order.drug] = record.lapses[order.reference]
        return {drug for drug, since in stops.items() if since and since <= at}

    def has(self, kind: FactKind) -> bool:
        return bool(self.known(kind, self.record.now))

    def fixed(self, lines: str, name: str) -> str:
        """Returns the same line and wording whenever it is asked under one name, such as an episode's reference."""
        return _fixed(lines, name)

    def untold(self, note: Note) -> list[Disclosure]:
        """Returns what comes out at the note's visit, and has not been written yet."""
        at_visit = [disclosure for disclosure in self.disclosures if note.visit and disclosure.visit is note.visit]
        return [disclosure for disclosure in at_visit if disclosure not in self.told]

    def tell(self, note: Note, disclosure: Disclosure, section: str | None = None) -> None:
        quote = note.say(disclosure.lines, **disclosure.slots)
        note.state(section or disclosure.section, disclosure.fact, quote)
        if disclosure.advice and disclosure not in self.told:
            note.add(section or disclosure.section, note.say(disclosure.advice))
        self.told.add(disclosure)
        if note.style.get("copies") and disclosure.section in _CARRIED_SECTIONS:
            self.carried[disclosure] = quote

    def recall(self, note: Note, is_thorough: bool) -> None:
        """Adds facts that are already known. One who copies pastes them, true or not; a thorough one may ask again."""
        for disclosure in self.disclosures:
            fact = disclosure.fact
            if disclosure not in self.told or disclosure.at > note.at or fact.standing != "true":
                continue
            is_over = fact.until is not None and fact.until <= note.at
            if note.style.get("copies") and disclosure in self.carried:
                if not is_over or self._end_is_told(fact, note.at):
                    note.state(disclosure.section, fact, self.carried[disclosure])
            elif is_thorough and not is_over and self._comes_up_again(disclosure, note):
                self.tell(note, disclosure)

    def _end_is_told(self, fact: Fact, at: datetime) -> bool:
        """Stale text is fair only once the chart also has the truth."""
        return any(later.key == fact.key and later.since == fact.until for later in self.known(fact.kind, at))

    def _comes_up_again(self, disclosure: Disclosure, note: Note) -> bool:
        kind = disclosure.fact.kind
        if kind == "code-status" and note.kind == "admission":
            return True
        is_lasting = disclosure.section in _CARRIED_SECTIONS or kind == "drug-reaction"
        return is_lasting and self.record.chance(_ASKED_AGAIN)


@lru_cache(maxsize=256)
def _fixed(lines: str, name: str) -> str:
    return pick(Random(name + lines), lines)
