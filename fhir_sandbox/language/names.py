"""Knowing a thing by its ordinary names. A name is a set of words, and nothing is guessed from a near spelling."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from fhir_sandbox.fhir.search.text import fold

Words = frozenset[str]
_LONGEST = 300  # characters; no name is longer


def _plain(text: str) -> str:
    """Returns the words in lower case, with no accents, possessives or plurals."""
    text = re.sub(r"['\u2019]s\b", "", fold(text).replace("\u03b2", " beta "))
    words = re.findall(r"[^\W\d_]+|\d+", text)
    return " ".join(word.removesuffix("s") if len(word) > 4 else word for word in words)


@dataclass(frozen=True)
class Vocabulary:
    same: Mapping[str, Sequence[str]]  # the other spellings of a word or a phrase
    filler: Sequence[str]  # words that may be added to any name
    reasons: Sequence[str] = ()  # phrases after which the name is over, such as "to rule out"

    @cached_property
    def _spellings(self) -> tuple[dict[str, str], re.Pattern[str]]:
        """The usual spelling for each spelling, and a pattern that finds any of them."""
        usual = {_plain(other): _plain(word) for word, others in self.same.items() for other in (word, *others)}
        return usual, _any_of(usual)

    @cached_property
    def _filler(self) -> Words:
        return frozenset(map(_plain, self.filler))  # as they are, or a spelling could make filler of a telling word

    def words(self, text: str) -> Words:
        usual, pattern = self._spellings
        return frozenset(pattern.sub(lambda match: usual[match[0]], _plain(text)).split())

    def telling(self, text: str) -> Words:
        """Returns the text's words, but for the filler."""
        return self.words(text) - self._filler

    def find(
        self, text: str, names: Mapping[str, Sequence[Words]], parts: Mapping[str, Iterable[str]] | None = None
    ) -> str | None:
        """Returns the key of the one thing that the text names. The text may also list that thing's `parts`."""
        if len(text) > _LONGEST:
            return None
        without_reason = _any_of(map(_plain, self.reasons)).split(_plain(text))[0]
        for said in dict.fromkeys(map(self.words, (text, without_reason))):
            best = self._best_fits(said, names, parts or {})
            if len(best) == 1:
                return best[0]
        return None

    def _best_fits(
        self, said: Words, names: Mapping[str, Sequence[Words]], parts: Mapping[str, Iterable[str]]
    ) -> list[str]:
        """Of the things that leave only filler unexplained, returns those whose own names explain the most words."""
        explained: dict[str, Words] = {}
        for key, spellings in names.items():
            matching = [name for name in spellings if name <= said]
            if matching:
                explained[key] = Words().union(*matching)
        sizes = {}
        for key, words in explained.items():
            of_parts = (explained.get(part, ()) for part in parts.get(key, ()))
            if words and said.difference(words, *of_parts) <= self._filler:
                sizes[key] = len(words)
        most = max(sizes.values(), default=0)
        return [key for key, size in sizes.items() if size == most]


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, phrases), key=len, reverse=True)
    return re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\S)")
