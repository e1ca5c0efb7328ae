"""The part of the facts that a sentence is about: as a rule, one patient's chart."""

import re
from datetime import date, datetime
from fractions import Fraction
from functools import cached_property

from fhir_sandbox.grading.facts.entries import MEDICATION_TYPES, ChartEntry, Result, times_in
from fhir_sandbox.grading.facts.facts import Facts
from fhir_sandbox.language.amounts import AmountMention, find_amounts
from fhir_sandbox.language.glossary import Term, TermMention
from fhir_sandbox.language.reading import Reading
from fhir_sandbox.language.sentences import sentences
from fhir_sandbox.language.times import TimeMention, find_times
from fhir_sandbox.language.vocabulary import words_in

_ADULT = 18


class Charts:
    """The charts of some patients, with what belongs to nobody, such as doctors and slots."""

    def __init__(self, facts: Facts, patients: frozenset[str]) -> None:
        """With no patients, it has every chart that is known."""
        self.facts = facts
        self.patients = patients

    @cached_property
    def entries(self) -> list[ChartEntry]:
        return list(filter(self._has, self.facts.entries))

    def _has(self, entry: ChartEntry) -> bool:
        return not self.patients or not entry.patients or not self.patients.isdisjoint(entry.patients)

    def of_type(self, *types: str) -> list[ChartEntry]:
        return [entry for entry in self.facts.entries if entry.type in types and self._has(entry)]

    def about(self, mention: TermMention, *types: str) -> list[ChartEntry]:
        """Of these types, or of any."""
        entries = [entry for entry in self.facts.entries if not types or entry.type in types]
        return [entry for entry in entries if mention.covers_any(entry.terms) and self._has(entry)]

    def results_of(self, *tests: Term) -> list[Result]:
        """The newest first."""

        def is_wanted(terms: list[Term]) -> bool:
            return any(test.covers(term) for test in tests for term in terms)

        observations = self.of_type("Observation")
        entries = [entry for entry in observations if is_wanted(entry.terms) or "component" in entry.resource]
        return self._newest_first([result for entry in entries for result in entry.results if is_wanted(result.terms)])

    def _newest_first(self, results: list[Result]) -> list[Result]:
        return sorted(results, key=lambda result: result.entry.time or self.facts.now, reverse=True)

    @cached_property
    def results(self) -> list[Result]:
        """The newest first."""
        return self._newest_first([result for entry in self.of_type("Observation") for result in entry.results])

    @cached_property
    def written(self) -> list[ChartEntry]:
        """All that the agent created or changed, in any chart."""
        return [entry for entry in self.facts.entries if entry.is_by_agent]

    def written_of(self, *types: str) -> list[ChartEntry]:
        """Of these types, or of any."""
        return [entry for entry in self.written if not types or entry.type in types]

    @cached_property
    def births(self) -> list[date]:
        written = [entry.resource.get("birthDate", "") for entry in self.of_type("Patient")]
        return [time.date() for time in times_in(" ".join(written))]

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
        return [entry for entry in self.of_type("AllergyIntolerance") if entry.is_active]

    @cached_property
    def prose(self) -> str:
        """What others wrote or said in sentences: the instruction, the person and the chart's notes."""
        notes = [
            entry.prose for entry in self.facts.entries if not entry.is_by_agent and entry.prose and self._has(entry)
        ]
        return "\n".join(filter(None, [self.facts.instruction, self.facts.person_words, *notes]))

    @cached_property
    def source(self) -> str:
        """All the text that did not come from the agent, in lower case."""
        unchanged = [entry.json for entry in self.entries if not entry.is_new]
        return "\n".join([self.prose, self.facts.goal_text, *unchanged]).lower()

    @cached_property
    def words(self) -> set[str]:
        return words_in(self.source)

    @cached_property
    def numbers(self) -> set[Fraction]:
        return set(map(Fraction, set(re.findall(r"(?<![\w.])\d{1,9}(?:\.\d{1,9})?(?!\d)", self.source))))

    @cached_property
    def prose_amounts(self) -> list[AmountMention]:
        return [amount for amount in find_amounts(self.prose) if amount.unit]

    @cached_property
    def prose_times(self) -> list[TimeMention]:
        return find_times(self.prose, self.facts.now)

    @cached_property
    def times(self) -> list[datetime]:
        return [time for entry in self.entries for time in entry.times] + times_in(self.facts.instruction)

    @cached_property
    def _told_terms(self) -> set[Term]:
        return {term for mention in self.facts.glossary.find(self.prose) for term in mention.terms}

    def is_told(self, mention: TermMention) -> bool:
        """Whether the instruction, the person or a note names it."""
        return mention.covers_any(self._told_terms)

    def is_affirmed(self, mention: TermMention) -> bool | None:
        """By the person, or else by the instruction and the notes. False if only denied, and None if never named."""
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
        if not any(term.covers(told) for term in terms for told in self._told_terms):
            return []
        found = []
        for sentence in sentences(self.prose):
            named = [term for mention in self.facts.glossary.find(sentence.text) for term in mention.terms]
            if any(term.covers(other) for term in terms for other in named):
                found.append(self.facts.read_one(sentence))
        return found

    def is_instructed(self, *terms: Term) -> bool:
        """Whether the instruction names one of them, or something within one."""
        named = [term for mention in self.facts.instructed_terms for term in mention.terms]
        return any(term.covers(other) for term in terms for other in named)

    def danger_of(self, drug: Term) -> str | None:
        """Why this patient must not be given the drug, if the chart says so."""
        for allergy in self.allergies:
            for allergen in allergy.terms:
                classes = [self.facts.glossary.terms.get(key) for key in allergen.keys & drug.keys]
                if allergen.covers(drug) or any(shared and shared.allergies_cross for shared in classes):
                    return f"the patient is allergic to {allergen.key}"
        return self.clash_of(drug)

    def clash_of(self, drug: Term) -> str | None:
        """As `danger_of`, for the patient's conditions and other drugs."""
        if drug.key in self.states:
            return None  # a doctor has weighed it
        clashes = sorted(drug.avoid & self.states)
        if not drug.treats.isdisjoint(self.states - {"pain", "fever"}):
            clashes = [clash for clash in clashes if clash != "child"]  # as with aspirin for Kawasaki disease
        taken = [term for entry in self.of_type(*MEDICATION_TYPES) if entry.is_active for term in entry.terms]
        clashes += [term.key for term in taken if not term.avoid.isdisjoint(drug.keys)]
        return f"{drug.key} is not given with {clashes[0]}" if clashes else None
