"""Turning a line of seed_data/us_core/writing/ into a sentence in one author's voice."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from random import Random

_CHOICE = re.compile(r"\[([^][]*)\]")
_SENTENCE_START = re.compile(r"(?:^|(?<=\. ))[a-z](?![A-Z])")  # but not eGFR
_OPENINGS = r"\{He\} (?:is |has had |has been |has (?=no |a |an ))?|\{His\} |There (?:is|are|has been|have been) |We "
_SUBJECT = re.compile(rf"(?:^|(?<=\. ))(?:{_OPENINGS})")
_KEEPS_ITS_ARTICLE = "day|week|month|year|night|few|little|lot|good|bit|hour|same|third|level|way"
_ARTICLE = re.compile(rf"\b(?:[Tt]he|[Aa]n?) (?!(?:{_KEEPS_ITS_ARTICLE})\b)")


def pick(random: Random, lines: str) -> str:
    """Returns one of the lines, with one of each of its [alternative|other] wordings."""
    return random.choice(random.choice(_wordings(lines)))


@lru_cache(maxsize=4096)
def _wordings(lines: str) -> list[list[str]]:
    """Returns every wording of each line."""
    found = []
    for line in lines.splitlines():
        pieces = _CHOICE.split(line)
        choices = [piece.split("|") if place % 2 else [piece] for place, piece in enumerate(pieces)]
        found.append(["".join(chosen) for chosen in product(*choices)])
    return found


class Picker:
    """Picks as `pick` does, but never the same line twice running, which is what gives a template away."""

    def __init__(self, random: Random) -> None:
        self._draw = random.random
        self._last: dict[str, int] = {}

    def pick(self, lines: str) -> str:
        choices = _wordings(lines)
        place = 0
        if len(choices) > 1:
            last = self._last.get(lines)
            if last is None:
                place = int(self._draw() * len(choices))
            else:
                place = (last + 1 + int(self._draw() * (len(choices) - 1))) % len(choices)
            self._last[lines] = place
        wordings = choices[place]
        return wordings[int(self._draw() * len(wordings))]


@lru_cache(maxsize=8192)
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
    if first_word[1:].islower() and first_word not in ("Tdap", "Hib"):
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

    def _reword(self, line: str, is_first: bool) -> str:
        """The line keeps its {slots}. The patient is called by the style's `subject` only at first mention."""
        line = self._shorten(line)
        if self._is_clipped:
            return _ARTICLE.sub("", _SUBJECT.sub("", line))
        if is_first and self._subject and line.startswith("{He} "):
            return self._subject + line.removeprefix("{He}")
        return line
