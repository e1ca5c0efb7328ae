"""Finding known values in free text, whatever their case, accents and punctuation."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache

from faker.providers.lorem.en_US import Provider as EnglishWords

from fhir_sandbox.language.vocabulary import is_plain

_IDEOGRAPHS = "\u3040-\u9fff\uac00-\ud7af"  # written with no spaces, so each is a token
_LETTERS = rf"(?:[^\W\d_{_IDEOGRAPHS}][\u0300-\u036f]*)+"
_TOKEN = re.compile(rf"[{_IDEOGRAPHS}]|{_LETTERS}|\d+")
_LONGEST_GAP = 3  # characters between two tokens of one value
_LONG_NUMBER = 7  # from so many digits on, a number is the same however it is grouped
_MOST_GROUPS = 6


def fold(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(character for character in decomposed if not unicodedata.combining(character))


def tokens_of(text: str) -> tuple[str, ...]:
    return tuple(map(fold, _TOKEN.findall(text)))


def digits_of(text: str) -> str:
    return re.sub(r"\D", "", text)


def with_digits(text: str, digits: str) -> str:
    """Returns the text with its last digits changed for these, and its punctuation as it was."""
    old = digits_of(text)
    new = iter((old + digits)[-len(old) :] if len(digits) >= len(old) else old[: -len(digits)] + digits)
    return re.sub(r"\d", lambda _: next(new), text)


def in_case_of(old: str, new: str) -> str:
    if old.isupper() and len(old) > 1:
        return new.upper()
    return new.lower() if old.islower() else new


@cache
def _common_words() -> frozenset[str]:
    return frozenset(EnglishWords.word_list).union(*EnglishWords.parts_of_speech.values())


def is_common_word(word: str) -> bool:
    return word in _common_words() or is_plain(word)


class Phrases:
    """Known values, each with what stands in for it."""

    def __init__(self) -> None:
        self._stand_ins: dict[tuple[str, ...], str] = {}
        self._starts: set[tuple[str, ...]] = set()
        self._numbers: dict[str, str] = {}

    def add(self, value: str, stand_in: str) -> None:
        tokens = tokens_of(value)
        self._stand_ins.setdefault(tokens, stand_in)
        self._starts.update(tokens[:length] for length in range(1, len(tokens) + 1))

    def add_number(self, digits: str, stand_in: str) -> None:
        if len(digits) >= _LONG_NUMBER:
            self._numbers.setdefault(digits, stand_in)

    def find(self, text: str, is_a_name: bool = False) -> Iterator[tuple[int, int, str]]:
        """Yields the start, the end and the stand-in of each known value. They may overlap.

        A name that is also a word, such as Brown, is left where it is in lower case and has no other name beside it.
        """
        tokens = list(_TOKEN.finditer(text))
        folded = [fold(token[0]) for token in tokens]
        for first, token in enumerate(tokens):
            for last in _ends_from(tokens, first):
                key = tuple(folded[first : last + 1])
                if key not in self._starts:
                    break
                old = text[token.start() : tokens[last].end()]
                if key in self._stand_ins and (is_a_name or not self._is_only_a_word(old, folded, first)):
                    yield token.start(), tokens[last].end(), in_case_of(old, self._stand_ins[key])
            yield from self._numbers_from(text, tokens, first)

    def _is_only_a_word(self, old: str, folded: Sequence[str], position: int) -> bool:
        if len(old) == 1 and old.isascii():
            return True
        if not (old.islower() and is_common_word(old)):
            return False
        neighbours = [*folded[max(0, position - 1) : position], *folded[position + 1 : position + 2]]
        return not any(len(word) > 1 and (word,) in self._stand_ins for word in neighbours)

    def _numbers_from(self, text: str, tokens: Sequence[re.Match[str]], first: int) -> Iterator[tuple[int, int, str]]:
        digits = ""
        for last in _ends_from(tokens, first):
            if not tokens[last][0].isdigit() or last - first >= _MOST_GROUPS:
                return
            digits += tokens[last][0]
            stand_in = self._numbers.get(digits) or self._numbers.get(digits[-10:])  # after a country's code
            if stand_in:
                start = tokens[first].start()
                end = tokens[last].end()
                yield start, end, with_digits(text[start:end], stand_in)


def _ends_from(tokens: Sequence[re.Match[str]], first: int) -> Iterator[int]:
    """Yields the position of each token at which a value that starts at `first` could end."""
    yield first
    for last in range(first + 1, len(tokens)):
        if tokens[last].start() - tokens[last - 1].end() > _LONGEST_GAP:
            return
        yield last
