"""The clinical terms that the packs know: drugs, tests, procedures, conditions and symptoms, by their names."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Literal

import msgspec

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, as_list, as_text
from fhir_sandbox.core.packs.catalogues import Concept, catalogues
from fhir_sandbox.core.packs.pack import Packs, cached_data
from fhir_sandbox.fhir.r4.quantities import Amount, read_amount
from fhir_sandbox.language.mentions import Mention

Kind = Literal["drug", "test", "procedure", "condition", "symptom", "allergen"]
_KINDS_OF_SYSTEM: dict[str, Kind] = {
    "http://www.nlm.nih.gov/research/umls/rxnorm": "drug",
    "http://loinc.org": "test",
    "http://hl7.org/fhir/sid/cvx": "procedure",
    "http://hl7.org/fhir/sid/icd-10-cm": "condition",
}
_WORD = re.compile(r"[^\W_]+")
_LONGEST_CACHED = 200  # characters, of a name whose terms are remembered
_SHORT = 3  # letters. So short a name with a capital, such as Mg, is matched in its own case.


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    """An entry of a file in seed_data/terms/. docs/reference/clinical-data.md describes the keys."""

    names: list[str] = []
    codes: list[Json] = []
    within: list[str] = []
    treats: list[str] = []
    avoid: list[str] = []
    routes: list[str] = []
    over_the_counter: bool = False
    most_at_once: str | None = None
    most_per_day: str | None = None
    normal: tuple[str, str] | None = None
    worked_out: bool = False
    when_low: str | None = None
    when_high: str | None = None
    allergies_cross: bool = False


@dataclass(frozen=True)
class Term:
    kind: Kind
    key: str
    within: frozenset[str] = field(default=frozenset(), compare=False)  # the keys of broader terms
    treats: frozenset[str] = field(default=frozenset(), compare=False)
    avoid: frozenset[str] = field(default=frozenset(), compare=False)  # conditions, and drugs taken beside it
    routes: frozenset[str] = field(default=frozenset(), compare=False)  # the only ones, where any are given
    over_the_counter: bool = field(default=False, compare=False)
    most_at_once: Amount | None = field(default=None, compare=False)
    most_per_day: Amount | None = field(default=None, compare=False)
    worked_out: bool = field(default=False, compare=False)  # calculated from other results
    when_low: str | None = field(default=None, compare=False)  # the test whose low result shows this condition
    when_high: str | None = field(default=None, compare=False)
    allergies_cross: bool = field(default=False, compare=False)  # between the drugs within this class

    @property
    def keys(self) -> frozenset[str]:
        """Its own key, and those of the broader terms."""
        return self.within | {self.key}

    def covers(self, other: "Term") -> bool:
        """Whether the other is this term, or one within it."""
        return self.key == other.key or self.key in other.within

    def is_akin(self, other: "Term") -> bool:
        return self.covers(other) or other.covers(self)


def any_covers(broader: Iterable[Term], narrower: Collection[Term]) -> bool:
    return any(term.covers(other) for term in broader for other in narrower)


def any_akin(terms: Iterable[Term], others: Collection[Term]) -> bool:
    return any(term.is_akin(other) for term in terms for other in others)


def code_key(coding: Json) -> str:
    """Returns `system|code`, by which a glossary knows a Coding."""
    return f"{coding.get('system')}|{coding.get('code')}"


def written_names(concept: Json) -> list[str]:
    """Returns the text and the displays of a CodeableConcept."""
    displays = [coding.get("display") for coding in concept.get("coding", ())]
    return [name for name in (concept.get("text"), *displays) if name]


@dataclass(frozen=True)
class TermMention(Mention):
    terms: tuple[Term, ...]  # "potassium" is both a test and a drug

    def of_kind(self, *kinds: Kind) -> Term | None:
        for term in self.terms:
            if term.kind in kinds:
                return term
        return None

    def covers_any(self, terms: Iterable[Term]) -> bool:
        for term in terms:
            for mentioned in self.terms:
                if mentioned.covers(term):
                    return True
        return False


class Glossary:
    def __init__(self) -> None:
        self.terms: dict[str, Term] = {}
        self.by_code: dict[str, Term] = {}  # by `system|code`
        self.displays: dict[str, str] = {}  # by `system|code`
        self.other_units: dict[str, tuple[Amount, Amount]] = {}  # by key: two amounts that are the same result
        self.normal: dict[str, tuple[Amount, Amount]] = {}  # by key: the reference range
        self._by_name: dict[tuple[str, ...], tuple[Term, ...]] = {}
        self._classes: set[str] = set()
        self._terms_in = lru_cache(maxsize=1024)(self._read_terms_in)  # charts repeat the same few names
        self._starts: set[str] = set()  # the names' first words, in lower case and with no final s
        self._words_within: dict[str, set[str]] = {}  # by key, a word of each name of each term that it covers
        self._longest: dict[str, int] = {}  # by a name's first word, the most words that such a name has

    def add(self, term: Term, names: Iterable[str]) -> None:
        self.terms[term.key] = term
        self._classes |= term.within
        self._terms_in.cache_clear()
        for name in names:
            words = _spelling(name)
            if words and term not in self._by_name.get(words, ()):
                self._by_name[words] = (*self._by_name.get(words, ()), term)
                self._starts.add(words[0].lower().rstrip("s"))
                for key in term.keys:
                    self._words_within.setdefault(key, set()).add(max(words, key=len).lower())
                self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def find(self, text: str) -> Iterator[TermMention]:
        """Yields the longest name at each place, with or without a plural s."""
        words = list(_WORD.finditer(text))
        starts = [position for position, word in enumerate(words) if word[0].lower().rstrip("s") in self._starts]
        free = 0  # the first word that no name has taken
        for position in starts:
            if position < free:
                continue
            length, terms = self._name_at(words, position)
            if terms:
                start = words[position].start()
                end = words[position + length - 1].end()
                yield TermMention(start, end, text[start:end], terms)
            free = position + length

    def is_class(self, term: Term) -> bool:
        """Whether other terms lie within it."""
        return term.key in self._classes

    def terms_of(self, concept: Json) -> list[Term]:
        """Returns what a CodeableConcept is about: by its known codes, or else by its words."""
        if not concept:
            return []
        coded = [self.by_code[key] for key in map(code_key, concept.get("coding", ())) if key in self.by_code]
        if coded:
            return coded
        return [term for text in written_names(concept) for term in self.terms_named(text)]

    def may_name(self, terms: Iterable[Term], lower_case_text: str) -> bool:
        """Returns False only if the text names none of the terms, nor any within one. It is quicker than `find`."""
        return any(word in lower_case_text for term in terms for word in self._words_within.get(term.key, ()))

    def terms_named(self, text: str) -> tuple[Term, ...]:
        return self._terms_in(text) if len(text) <= _LONGEST_CACHED else self._read_terms_in(text)

    def _read_terms_in(self, name: str) -> tuple[Term, ...]:
        return tuple(term for mention in self.find(name) for term in mention.terms)

    def _name_at(self, words: list[re.Match[str]], position: int) -> tuple[int, tuple[Term, ...]]:
        written = words[position][0]
        for first in dict.fromkeys((written, written.lower(), written.lower().removesuffix("s"), written.rstrip("s"))):
            for length in range(min(self._longest.get(first, 0), len(words) - position), 0, -1):
                name = (first, *(word[0].lower() for word in words[position + 1 : position + length]))
                terms = self._by_name.get(name) or self._by_name.get((*name[:-1], name[-1].removesuffix("s")))
                if terms and _is_unbroken(words[position : position + length]):
                    return length, terms
        return 1, ()


def _spelling(name: str) -> tuple[str, ...]:
    if len(name) <= _SHORT and name.isalpha():
        return (name,)
    return tuple(_WORD.findall(name.lower()))


def _is_unbroken(words: list[re.Match[str]]) -> bool:
    return len(words) == 1 or not re.search(r"[,;:()]", words[0].string[words[0].start() : words[-1].end()])


def glossary_of(packs: Packs) -> Glossary:
    """Returns the packs' glossary, which is shared: do not change it. Raises InputError."""
    return _read(packs, packs.stamped("seed_data/terms"))


@lru_cache(maxsize=8)
def _read(packs: Packs, files: tuple[tuple[Path, int], ...]) -> Glossary:
    glossary = Glossary()
    for path, modified in files:
        place = f"seed_data/terms/{path.name}"
        try:
            by_kind = msgspec.convert(cached_data(path, modified), dict[Kind, dict[str, Json]])
            for kind, entries in by_kind.items():
                for key, entry in entries.items():
                    place = f"seed_data/terms/{path.name}: {key}"
                    _add_entry(glossary, kind, key, msgspec.convert(entry, _Entry))
        except (msgspec.ValidationError, ValueError) as error:
            raise InputError(f"{place}: {error}") from None
    for concepts in catalogues(packs).by_name.values():
        for concept in concepts:
            _add_concept(glossary, concept)
    for facts in packs.data("measurements").values():
        _add_measurement(glossary, facts)
    return glossary


def _add_entry(glossary: Glossary, kind: Kind, key: str, entry: _Entry) -> None:
    term = Term(
        kind,
        key,
        within=frozenset(entry.within),
        treats=frozenset(entry.treats),
        avoid=frozenset(entry.avoid),
        routes=frozenset(entry.routes),
        over_the_counter=entry.over_the_counter,
        most_at_once=read_amount(entry.most_at_once) if entry.most_at_once else None,
        most_per_day=read_amount(entry.most_per_day) if entry.most_per_day else None,
        worked_out=entry.worked_out,
        when_low=entry.when_low,
        when_high=entry.when_high,
        allergies_cross=entry.allergies_cross,
    )
    glossary.add(term, [key, *entry.names])
    if entry.normal:
        glossary.normal[key] = (read_amount(entry.normal[0]), read_amount(entry.normal[1]))
    system = next((url for url, own_kind in _KINDS_OF_SYSTEM.items() if own_kind == kind), "")
    for code in map(as_text, entry.codes):
        glossary.by_code[code if "|" in code else f"{system}|{code}"] = term


def _add_concept(glossary: Glossary, concept: Concept) -> None:
    """A catalogue's code belongs to the term that its name has, or else is a term of its own."""
    code = f"{concept.system}|{concept.code}"
    name = concept.display or ""
    kind = _KINDS_OF_SYSTEM.get(concept.system)
    named = [term for mention in glossary.find(name) for term in mention.terms if kind in (None, term.kind)]
    if not named and kind:
        named = [Term(kind, name.lower())]
        glossary.add(named[0], [name, *concept.synonyms])
    glossary.displays[code] = name
    if named:
        glossary.by_code.setdefault(code, named[0])


def _add_measurement(glossary: Glossary, facts: Json) -> None:
    term = glossary.by_code.get(f"http://loinc.org|{facts.get('loinc')}")
    if term is None or "unit" not in facts:
        return
    try:
        one = read_amount(f"1 {facts['unit']}")
        bounds = [one._replace(value=Fraction(bound)) for bound in as_list(facts.get("normal"))]
        other = facts.get("other")
        if other:
            same = one._replace(value=Fraction(other["times"]))
            glossary.other_units[term.key] = (read_amount(f"1 {other['unit']}"), same)
    except ValueError:
        return  # a unit that the table lacks
    if bounds:
        glossary.normal[term.key] = (bounds[0], bounds[-1])
