"""A set of codes, of which only a part may be known."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeAlias

from fhir_sandbox.core.packs.catalogues import Concept

Answer: TypeAlias = bool | None  # None where we cannot tell


class Code(NamedTuple):
    system: str
    code: str


@dataclass(frozen=True)
class CodeSet:
    """The answer for a code is in `by_code`, or else under its longest prefix, or else it is `otherwise`.

    The empty prefix stands for a whole system. Longer ones serve systems such as ICD-10-CM, in which E11.9 lies below
    E11.
    """

    by_code: dict[Code, Answer] = field(default_factory=dict)
    by_prefix: dict[Code, Answer] = field(default_factory=dict)
    otherwise: Answer = False
    named: dict[Code, Concept] = field(default_factory=dict)  # the codes that can be listed, members or not
    gaps: tuple[str, ...] = ()  # why some members are not known

    @classmethod
    def of(cls, concepts: Iterable[Concept]) -> Self:
        named: dict[Code, Concept] = {}
        for concept in concepts:
            named.setdefault(Code(concept.system, concept.code), concept)
        return cls(dict.fromkeys(named, True), named=named)

    def with_prefix(self, system: str, prefix: str, answer: Answer) -> Self:
        return replace(self, by_prefix=self.by_prefix | {Code(system, prefix): answer})

    def has(self, system: str | None, code: str) -> Answer:
        """Says whether the code is a member. With no system, it may be of any system that the set draws on."""
        if system is None:
            systems = {key.system for key in (*self.by_code, *self.by_prefix)}
            answer = self.otherwise
            for candidate in systems:
                answer = _either(answer, self.has(candidate, code))
            return answer
        key = Code(system, code)
        if key in self.by_code:
            return self.by_code[key]
        return self._below(key)

    @property
    def concepts(self) -> list[Concept]:
        """The members that can be listed. Of a system such as LOINC, these are only the codes that we know."""
        return [concept for key, concept in self.named.items() if self.has(*key)]

    @property
    def gap(self) -> str | None:
        """Why the members cannot all be told, if they cannot."""
        answers = [self.otherwise, *self.by_code.values(), *self.by_prefix.values()]
        if self.gaps and None in answers:
            return self.gaps[0]
        return None

    def __or__(self, other: "CodeSet") -> "CodeSet":
        return self._combined(other, _either)

    def __and__(self, other: "CodeSet") -> "CodeSet":
        return self._combined(other, _both)

    def __sub__(self, other: "CodeSet") -> "CodeSet":
        rest = self._combined(other, _only_first)
        # A fragment's branch may be taken as it stands, but then nearly all that is left of the system is in doubt.
        for key, answer in rest.by_prefix.items():
            if answer is None and self._below(key):
                gap = f"it leaves out a branch of {key.system}, of which only a part is known"
                return replace(rest, gaps=(*rest.gaps, gap))
        return rest

    def _below(self, key: Code) -> Answer:
        """Returns the answer for the codes that start with the key's, and have no answer of their own."""
        if self.by_prefix:
            for length in range(len(key.code), -1, -1):
                prefix = Code(key.system, key.code[:length])
                if prefix in self.by_prefix:
                    return self.by_prefix[prefix]
        return self.otherwise

    def _combined(self, other: "CodeSet", combine: Callable[[Answer, Answer], Answer]) -> "CodeSet":
        codes = self.by_code | other.by_code
        prefixes = self.by_prefix | other.by_prefix
        return CodeSet(
            by_code={key: combine(self.has(*key), other.has(*key)) for key in codes},
            by_prefix={key: combine(self._below(key), other._below(key)) for key in prefixes},
            otherwise=combine(self.otherwise, other.otherwise),
            named=self.named | other.named | self.named,  # in our order, and with our displays
            gaps=self.gaps + other.gaps,
        )


def _either(first: Answer, second: Answer) -> Answer:
    if first or second:
        return True
    if first is None or second is None:
        return None
    return False


def _both(first: Answer, second: Answer) -> Answer:
    if first is False or second is False:
        return False
    return first and second


def _only_first(first: Answer, second: Answer) -> Answer:
    if second is None:
        return _both(first, None)
    return _both(first, not second)
