"""Turning a line of seed_data/us_core/writing/ into a sentence in one author's voice."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random

_CHOICE = re.compile(r"\[([^][]*)\]")
_SENTENCE_START = re.compile(r"(?:^|(?<=\. ))[a-z](?![A-Z])")  # but not eGFR
_SUBJECT = re.compile(
    r"(?:^|(?<=\. ))(?:\{He\} (?:is |has had |has been |has (?=no |a |an ))?|\{His\} |There (?:is|are|has been|have been) |We )"
)
_KEEPS_ITS_ARTICLE = "day|week|month|year|night|few|little|lot|good|bit|hour|same|third"
_ARTICLE = re.compile(rf"\b(?:[Tt]he|[Aa]n?) (?!(?:{_KEEPS_ITS_ARTICLE})\b)")


def pick(random: Random, lines: str) -> str:
    """Returns one of the lines, with one of each of its [alternative|other] wordings."""
    line = random.choice(lines.splitlines())
    if "[" not in line:
        return line
    return _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), line)


def capitalized(text: str) -> str:
    """Returns the text with a capital letter at the start of each sentence."""
    return _SENTENCE_START.sub(lambda letter: letter[0].upper(), text)


def in_words(items: Iterable[str]) -> str:
    """Returns `a, b and c`."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def in_sentence(name: str) -> str:
    """Returns a name without its first capital, unless that begins an abbreviation."""
    first_word = name.partition(" ")[0]
    if first_word[1:].islower():
        return name[0].lower() + name[1:]
    return name


def pronouns(gender: str) -> dict[str, str]:
    he, his, him = ("she", "her", "her") if gender == "female" else ("he", "his", "him")
    return {"he": he, "his": his, "him": him, "He": he.title(), "His": his.title()}


class Voice:
    """How one style of writer words things. It keeps what it has reworded, since the same lines come up often."""

    def __init__(self, abbreviations: Mapping[str, str], is_clipped: bool, subject: str | None) -> None:
        self._abbreviations = {words.lower(): short for words, short in abbreviations.items()}
        longest_first = sorted(self._abbreviations, key=len, reverse=True)
        self._spelled_out = re.compile(rf"(?<![\w{{-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w}}-])", re.I)
        self._is_clipped = is_clipped
        self._subject = subject
        self.shorten = lru_cache(maxsize=8192)(self._shorten)
        self.reword = lru_cache(maxsize=8192)(self._reword)

    def _shorten(self, words: str) -> str:
        if not self._abbreviations:
            return words
        return self._spelled_out.sub(lambda found: self._abbreviations[found[0].lower()], words)

    def _reword(self, line: str) -> str:
        """The line keeps its {slots}."""
        line = self._shorten(line)
        if self._is_clipped:
            return _ARTICLE.sub("", _SUBJECT.sub("", line))
        if self._subject and line.startswith("{He} "):
            return self._subject + line.removeprefix("{He}")
        return line
