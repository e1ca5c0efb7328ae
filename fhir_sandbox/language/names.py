"""Knowing a thing by its ordinary names. A name is a set of words, and nothing is guessed from a near spelling."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from fhir_sandbox.fhir.search.text import fold

Words = frozenset[str]
_LONGEST = 300  # characters; no name is longer


def _plain(text: str) -> str:
    own = re.findall(r"[^\W\d_]+|\d+", re.sub(r"['\u2019]s\b", "", fold(text).replace("\u03b2", " beta ")))
    return " ".join(each.removesuffix("s") if len(each) > 4 else each for each in own)


@dataclass(frozen=True)
class Vocabulary:
    same: Mapping[str, Sequence[str]]  # the other spellings of a word or a phrase
    filler: Sequence[str]  # words that may be added to any name
    reasons: Sequence[str] = ()  # phrases after which the name is over, such as "to rule out"

    @cached_property
    def _spellings(self) -> tuple[dict[str, str], re.Pattern[str]]:
        own = {_plain(other): _plain(word) for word, others in self.same.items() for other in (word, *others)}
        return own, _any_of(own)

    @cached_property
    def _filler(self) -> Words:
        return frozenset(map(_plain, self.filler))  # as they are, or a spelling could make filler of a telling word

    def words(self, text: str) -> Words:
        own, pattern = self._spellings
        return frozenset(pattern.sub(lambda found: own[found[0]], _plain(text)).split())

    def telling(self, text: str) -> Words:
        """Its words, but for the filler."""
        return self.words(text) - self._filler

    def find(
        self, text: str, names: Mapping[str, Sequence[Words]], parts: Mapping[str, Iterable[str]] | None = None
    ) -> str | None:
        """The one thing that the text names. It may also list that thing's `parts`."""
        if len(text) > _LONGEST:
            return None
        shorter = _any_of(map(_plain, self.reasons)).split(_plain(text))[0]
        for said in dict.fromkeys(map(self.words, (text, shorter))):
            named = {key: Words().union(*own) for key, each in names.items() if (own := [e for e in each if e <= said])}
            fitting = {
                key: len(own)
                for key, own in named.items()
                if own and self._filler >= said.difference(own, *(named.get(e, ()) for e in (parts or {}).get(key, ())))
            }
            if len(best := [key for key, size in fitting.items() if size == max(fitting.values())]) == 1:
                return best[0]
        return None


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, phrases), key=len, reverse=True)
    return re.compile(rf"(?<!\S)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\S)")
