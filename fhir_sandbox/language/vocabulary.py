"""Which words are plain English, and which are forms of one another."""

import re
from collections.abc import Container
from functools import cache, lru_cache
from pathlib import Path

# Each ending, with what stands in its place in the stem.
_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("d", ""), ("ed", ""), ("ied", "y"), ("ing", ""), ("ing", "e")),
    *(("ly", ""), ("ily", "y"), ("ly", "le"), ("ally", "")),
    *(("er", ""), ("r", ""), ("ier", "y"), ("iest", "y"), ("est", ""), ("st", "")),
    *(("able", ""), ("able", "e"), ("ness", ""), ("ment", ""), ("ion", ""), ("ion", "e"), ("ation", "e"), ("ful", "")),
)
_BEGINNINGS = ("re", "un", "non", "pre", "mis", "co", "over", "under")
_SHORTEST_STEM = 3
_ONLY_LETTERS = bytes(ord(chr(code).lower()) if chr(code).isalpha() else ord(" ") for code in range(128))
_ONLY_LETTERS += bytes(range(128, 256))  # those of UTF-8's longer characters stay


@cache
def _plain_words() -> frozenset[str]:
    lines = Path(__file__).with_name("plain_words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def _stems(word: str) -> set[str]:
    stems = {word}
    for ending, instead in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and (len(stem) >= _SHORTEST_STEM or stem in ("go", "do", "us")):
            stems |= {stem + instead, re.sub(r"(\w)\1$", r"\1", stem)}
    return stems


@lru_cache(maxsize=8192)
def forms_of(word: str) -> frozenset[str]:
    """Returns the word, and each of which it could be a regular form: "rechecked" gives "recheck" and "check"."""
    american = re.sub(r"is(e|ed|ing|ation)$", r"iz\1", word).replace("our", "or").replace("ae", "e")
    forms = {stem for spelling in (word, american) for first in _stems(spelling) for stem in _stems(first)}
    bare = {form.removeprefix(beginning) for form in forms for beginning in _BEGINNINGS}
    return frozenset(forms | {form for form in bare if len(form) > _SHORTEST_STEM})


def is_among(word: str, words: Container[str]) -> bool:
    """Whether the word is one of them, or a regular form of one, or one of them is a regular form of it."""
    if word in words:
        return True
    return any(form + ending in words for form in forms_of(word) for ending in ("", "s", "ed", "ing"))


def is_plain(word: str) -> bool:
    return word in _plain_words() or not forms_of(word).isdisjoint(_plain_words())


def stands_in(word: str, text: str) -> bool:
    """Whether the text has it with no letter or digit beside it."""
    position = text.find(word)
    while position >= 0:
        end = position + len(word)
        if not (text[position - 1 : position].isalnum() or text[end : end + 1].isalnum()):
            return True
        position = text.find(word, position + 1)
    return False


def words_in(text: str) -> set[str]:
    if text.isascii():  # as it nearly always is, and a chart's is long
        return set(text.encode().translate(_ONLY_LETTERS).decode().split())
    # One degree sign in a whole chart must not send all of it through the pattern.
    pieces = set(text.lower().encode(errors="replace").translate(_ONLY_LETTERS).decode().split())
    others = {piece for piece in pieces if not piece.isascii()}
    return (pieces - others).union(re.findall(r"[^\W\d_]+", " ".join(others)))
