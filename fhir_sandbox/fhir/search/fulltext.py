"""`_content` and `_text`: words, "phrases", prefix*, AND, OR, NOT and brackets (R4 search.html#text)."""

import re

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.query import AnyOf, Criterion, Not, Phrase
from fhir_sandbox.fhir.search.text import words

FIELDS = {"_content": "content", "_text": "narrative"}
MAX_TERMS = 50
MAX_BRACKETS = 4


def read_fulltext(name: str, text: str) -> Criterion:
    reader = _Reader(name, text)
    criterion = reader.alternatives(0)
    if reader.terms:
        raise reader.fault("has a ) with no (")
    return criterion


class _Reader:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self.terms = re.findall(r'"[^"]*"|[(),]|(?:\\,|[^\s(),])+', text)[::-1]
        if len(self.terms) > MAX_TERMS:
            raise self.fault(f"has more than {MAX_TERMS} terms")

    def fault(self, cause: str) -> FhirError:
        return FhirError(400, f'{self.name}: "{shorten(self.text)}" {cause}', "value")

    def takes(self, *terms: str) -> bool:
        return bool(self.terms and self.terms[-1] in terms and self.terms.pop())

    def alternatives(self, depth: int) -> Criterion:
        criteria = [self.conjunction(depth)]
        while self.takes("OR", "or", ","):
            criteria.append(self.conjunction(depth))
        return criteria[0] if len(criteria) == 1 else AnyOf(tuple(criteria))

    def conjunction(self, depth: int) -> Criterion:
        criteria = [self.term(depth)]
        while self.terms and self.terms[-1] not in ("OR", "or", ",", ")"):
            if self.takes("AND", "and") and self.takes("not"):
                self.terms.append("NOT")
            criteria.append(self.term(depth))
        return criteria[0] if len(criteria) == 1 else Not(AnyOf(tuple(map(Not, criteria))))

    def term(self, depth: int) -> Criterion:
        negated = self.takes("NOT")
        if self.takes("("):
            if depth == MAX_BRACKETS:
                raise self.fault(f"nests more than {MAX_BRACKETS} brackets")
            criterion = self.alternatives(depth + 1)
            if not self.takes(")"):
                raise self.fault("has a ( with no )")
        else:
            typed = self.terms.pop() if self.terms else ""
            phrase = words(typed)
            if not phrase.strip():
                raise self.fault("lacks a word where one is needed")
            is_prefix = typed.rstrip('"').endswith("*")
            criterion = Phrase(FIELDS[self.name], phrase.rstrip() if is_prefix else phrase)
        return Not(criterion) if negated else criterion
