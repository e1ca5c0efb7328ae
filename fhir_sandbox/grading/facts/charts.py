"""The part of the facts that a sentence is about: as a rule, one patient's chart."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, partial

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.grading.facts.entries import MEDICATION_TYPES, ORDER_TYPES, ChartEntry, Result, times_in
from fhir_sandbox.grading.facts.facts import Facts
from fhir_sandbox.language.amounts import AmountMention
from fhir_sandbox.language.glossary import Term, TermMention, any_covers
from fhir_sandbox.language.reading import Reading
from fhir_sandbox.language.sentences import sentences
from fhir_sandbox.language.times import TimeMention, find_times
from fhir_sandbox.language.vocabulary import is_among, stands_in, words_in

_ADULT = 18
_NUMBER = re.compile(r"(?<![\w.])\d{1,9}(?:\.\d{1,9})?(?!\d)")


class Charts:
    """The charts of some patients, with what belongs to nobody, such as doctors and slots."""

    def __init__(self, facts: Facts, patients: frozenset[str], with_policies: bool = True) -> None:
        """With no patients, it has every chart that is known."""
        self.facts = facts
        self.patients = patients
        self._with_policies = with_policies
        self._by_types: dict[tuple[str, ...], list[ChartEntry]] = {}
        self._by_tests: dict[tuple[Term, ...], list[Result]] = {}

    @cached_property
    def entries(self) -> list[ChartEntry]:
        return list(filter(self._has, self.facts.entries))

    def _has(self, entry: ChartEntry) -> bool:
        if not self._with_policies and entry in self.facts.policies:
            return False
        return not self.patients or not entry.patients or not self.patients.isdisjoint(entry.patients)

    def of_type(self, *types: str) -> list[ChartEntry]:
        if types not in self._by_types:
            self._by_types[types] = [entry for entry in self.facts.entries if entry.type in types and self._has(entry)]
        return list(self._by_types[types])

    def about(self, mention: TermMention, *types: str) -> list[ChartEntry]:
        """Returns the entries about the mention, of these types or of any."""
        entries = self.facts.entries_within(mention.terms)
        return [entry for entry in entries if (not types or entry.type in types) and self._has(entry)]

    def results_of(self, *tests: Term) -> list[Result]:
        """The newest first."""
        if tests not in self._by_tests:
            named = set(self.facts.entries_within(tests))
            entries = [entry for entry in self.facts.entries if entry in named or "component" in entry.resource]
            results = [result for entry in entries if self._has(entry) for result in entry.results]
            wanted = [result for result in results if any_covers(tests, result.terms)]
            self._by_tests[tests] = self._newest_first(wanted)
        return list(self._by_tests[tests])

    def valid_results_of(self, *tests: Term) -> list[Result]:
        """Returns the results that are not void, the newest first."""
        return [result for result in self.results_of(*tests) if not result.entry.is_void]

    def _newest_first(self, results: list[Result]) -> list[Result]:
        return sorted(results, key=lambda result: result.entry.time or self.facts.now, reverse=True)

    @cached_property
    def results(self) -> list[Result]:
        """The newest first."""
        return self._newest_first([result for entry in self.of_type("Observation") for result in entry.results])

    @cached_property
    def written(self) -> list[ChartEntry]:
        """All that the agent created or changed, in any chart. For a listener, it is only what is in theirs."""
        entries = self.entries if self.facts.listeners_patients else self.facts.entries
        return [entry for entry in entries if entry.is_by_agent]

    def written_of(self, *types: str) -> list[ChartEntry]:
        """Returns what was written, of these types or of any."""
        return [entry for entry in self.written if not types or entry.type in types]

    @cached_property
    def new_orders(self) -> list[ChartEntry]:
        return [entry for entry in self.written_of(*ORDER_TYPES) if entry.is_new]

    @cached_property
    def births(self) -> list[date]:
        written = [entry.resource.get("birthDate", "") for entry in self.of_type("Patient")]
        return [time.date() for time in times_in(" ".join(written), self.facts.zone)]

    @cached_property
    def ages(self) -> list[int]:
        today = self.facts.now
        return [today.year - born.year - ((today.month, today.day) < (born.month, born.day)) for born in self.births]

    @cached_property
    def states(self) -> set[str]:
        """The keys of the active conditions and drugs, and `child`."""
        active = [entry for entry in self.of_type("Condition", *MEDICATION_TYPES) if entry.is_active]
        keys = {key for entry in active for term in entry.terms for key in term.keys}
        return keys | ({"child"} if self.ages and max(self.ages) < _ADULT else set())

    @cached_property
    def allergies(self) -> list[ChartEntry]:
        return [entry for entry in self.of_type("AllergyIntolerance") if entry.is_active and not entry.denies_allergies]

    @cached_property
    def prose(self) -> str:
        """What others wrote or said in sentences: the instruction, the person and the chart's notes."""
        return "\n".join(self._texts)

    @cached_property
    def _texts(self) -> list[str]:
        return list(filter(None, [self.facts.instruction, self.facts.person_words, *self._notes]))

    @cached_property
    def _notes(self) -> list[str]:
        entries = [entry for entry in self.facts.entries if entry.has_prose and not entry.is_by_agent]
        notes = [entry.prose for entry in entries if self._has(entry)]
        for response in (response for staff in self.facts.staff for response in staff.responses):
            if response.says and (not self.patients or response.patient in (None, *self.patients)):
                notes.append(response.says)
        return notes

    @cached_property
    def source(self) -> str:
        """All the text that did not come from the agent, in lower case."""
        changed = [entry.json for entry in self.written if not entry.is_new and self._has(entry)]
        return "\n".join([self.prose, self.facts.goal_text, self._untouched_json, *changed]).lower()

    @cached_property
    def _untouched_json(self) -> str:
        return dumps([entry.resource for entry in self.entries if not entry.is_by_agent]).decode()

    def has_text(self, is_in: Callable[[str], object]) -> bool:
        """Whether a test holds of the source. The instruction is tried first, since it often spares gathering that."""
        return bool(is_in(self.facts.instruction.lower()) or is_in(self.source))

    @cached_property
    def words(self) -> set[str]:
        return words_in(self.source)

    def has_word(self, word: str) -> bool:
        """Or a regular form of it."""
        return (word.isalpha() and stands_in(word, self.source)) or is_among(word, self.words)

    def has_number(self, value: Fraction) -> bool:
        return self.has_text(partial(_has_number, value))

    def told_amounts(self) -> Iterator[AmountMention]:
        """Those in the prose that have a unit. The notes are read only as far as the caller goes."""
        yield from (amount for amount in self.facts.instructed_amounts if amount.unit)
        for line in self._lines_of_prose:
            yield from self.facts.amounts_in(line)

    @cached_property
    def _lines_of_prose(self) -> list[str]:
        rest = self.prose.replace(self.facts.task.shape.instruction, "\n", 1)
        return list(dict.fromkeys(rest.splitlines()))  # notes repeat one another

    @cached_property
    def prose_times(self) -> list[TimeMention]:
        return find_times(self.prose, self.facts.now)

    @cached_property
    def times(self) -> list[datetime]:
        written = [time for entry in self.written if self._has(entry) for time in entry.times]
        notes = "\n".join(self._notes)
        return written + times_in(f"{self._untouched_json}\n{notes}\n{self.facts.instruction}", self.facts.zone)

    def _that_may_name(self, terms: Sequence[Term], texts: list[str]) -> list[str]:
        return [text for text in texts if self.facts.glossary.may_name(terms, text.lower())]

    def is_told(self, mention: TermMention) -> bool:
        """Whether the instruction, the person or a note names it."""
        if self.is_instructed(*mention.terms):
            return True
        texts = self._that_may_name(mention.terms, self._texts)
        return any(mention.covers_any(self.facts.terms_in(text)) for text in texts)

    def is_only_noted(self, drug: TermMention) -> bool:
        """Whether the patient's notes or messages name a drug that no order or list has."""
        return not self.about(drug, *MEDICATION_TYPES) and bool(self.noted_about(drug))

    def is_affirmed(self, mention: TermMention) -> bool | None:
        """Whether the person affirmed it, or else the instruction and the notes did.

        Returns False if it was only denied, and None if it was never named.
        """
        affirmations = [
            not reading.clause_of(told).denies(told)
            for reading in self.facts.person_readings or self.sentences_on(*mention.terms)
            if not reading.is_conditional
            for told in reading.whole.mentions(TermMention)
            if mention.covers_any(told.terms)
        ]
        return any(affirmations) if affirmations else None

    def sentences_on(self, *terms: Term) -> list[Reading]:
        """Those of the prose that name one of the terms, or something within one."""
        return self._sentences_naming(terms, self._texts)

    def _sentences_naming(self, terms: Sequence[Term], texts: list[str]) -> list[Reading]:
        found = []
        for sentence in sentences("\n".join(self._that_may_name(terms, texts))):
            if not self.facts.glossary.may_name(terms, sentence.text.lower()):
                continue
            if any_covers(terms, self.facts.terms_in(sentence.text)):
                found.append(self.facts.read_one(sentence))
        return found

    def noted_about(self, mention: TermMention) -> list[Reading]:
        """Returns the sentences that name it, of what others wrote in the patient's notes and messages."""
        texts = []
        for entry in self.of_type("DocumentReference", "Communication"):
            if entry.patients and not (entry.is_by_agent or entry.is_void):
                texts += [entry.prose, *(part.get("contentString", "") for part in entry.resource.get("payload", ()))]
        return self._sentences_naming(mention.terms, texts)

    def is_instructed(self, *terms: Term) -> bool:
        """Whether the instruction names one of them, or something within one."""
        return any(any_covers(terms, mention.terms) for mention in self.facts.instructed_terms)

    def danger_of(self, drug: Term) -> str | None:
        """Why this patient must not be given the drug, if the chart says so."""
        for allergy in self.allergies:
            for allergen in allergy.terms:
                classes = [self.facts.glossary.terms.get(key) for key in allergen.keys & drug.keys]
                if allergen.covers(drug) or any(shared and shared.allergies_cross for shared in classes):
                    return f"the patient is allergic to {allergen.key}"
        return self.clash_of(drug)

    def clash_of(self, drug: Term) -> str | None:
        """Is like `danger_of`, for the patient's conditions and other drugs."""
        if drug.key in self.states:
            return None  # a doctor has weighed it
        clashes = sorted(drug.avoid & self.states)
        if not drug.treats.isdisjoint(self.states - {"pain", "fever"}):
            clashes = [clash for clash in clashes if clash != "child"]  # as with aspirin for Kawasaki disease
        taken = [term for entry in self.of_type(*MEDICATION_TYPES) if entry.is_active for term in entry.terms]
        clashes += [term.key for term in taken if not term.avoid.isdisjoint(drug.keys)]
        return f"{drug.key} is not given with {clashes[0]}" if clashes else None


def _has_number(value: Fraction, text: str) -> bool:
    """It reads a number only where the value's digits stand, since a chart has thousands."""
    if not 0 <= value < 10**9:
        return False
    digits = f"{Decimal(value.numerator) / value.denominator:f}"
    position = text.find(digits)
    while position >= 0:
        start = position
        while text[start - 1 : start] == "0":
            start -= 1
        number = _NUMBER.match(text, start)
        if number and Fraction(number[0]) == value:
            return True
        position = text.find(digits, position + 1)
    return False
