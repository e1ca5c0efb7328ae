"""Facts, and the words of seed_data/shift/consult/wordings.yaml in which a chart tells them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ...ehr._fhir import Spec

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAY_IN_WORDS = r"[A-Z][a-z]+ \d+, \d{4}"
NAMED_GROUPS = ("drug", "vaccine", "study", "series")
_DATA = Path(__file__).parents[3] / "seed_data" / "shift" / "consult"
_BLANK = re.compile(r"\{(\w+)\}")
_PATTERNS = {
    "when": rf"on {DAY_IN_WORDS}|\d+ days after the [a-z ]+",
    "day": DAY_IN_WORDS,
    "number": r"\d+(?:\.\d+)?",
    "numbers": r"\d+(?:, \d+)+",
    "days": r"\d+",
    "weekday": "|".join(WEEKDAYS),
    "unit": r"\S+",
}
_ANY_NAME = r"[\w +-]+?"


@dataclass
class Fact:
    name: str
    at: datetime  # when it was said
    source: str  # the resource that says it
    blanks: Spec

    def __getitem__(self, blank: str) -> Any:
        return self.blanks[blank]


@cache
def data(file: str) -> Spec:
    """Returns a file of the chapter. A solver may know its words, as a reader knows the language."""
    return dict(yaml.safe_load((_DATA / f"{file}.yaml").read_bytes()))


def is_the_patients(wording: str) -> bool:
    return bool(re.search(r"\b(I|[Mm]y|me)\b", wording))


def day_from(words: str) -> date:
    return datetime.strptime(words, "%B %d, %Y").date()  # noqa: DTZ007


def facts_in(text: str, at: datetime, source: str) -> Iterator[Fact]:
    for name, pattern in _patterns():
        for match in pattern.finditer(text):
            yield Fact(name, at, source, {blank: _meaning(blank, words) for blank, words in match.groupdict().items()})


def work_out_days(facts: list[Fact]) -> None:
    """Turns each "5 days after the christening" into a date."""
    occasions = {fact["occasion"]: fact["when"] for fact in facts if fact.name == "occasion"}
    for fact in facts:
        if isinstance(fact.blanks.get("when"), str):
            days, _, occasion = fact["when"].partition(" days after ")
            fact.blanks["when"] = occasions[occasion] + timedelta(days=int(days))


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [(name, _pattern(wording)) for name, wordings in data("wordings").items() for wording in wordings]


def _pattern(wording: str) -> re.Pattern[str]:
    parts = _BLANK.split(wording)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = [f"(?P<{blank}>{_PATTERNS.get(blank, _ANY_NAME)})" for blank in parts[1::2]]
    return re.compile("".join(parts))


def _meaning(blank: str, words: str) -> object:
    if blank in NAMED_GROUPS:
        return next((name for name, others in data("names")[blank].items() if words in others), words)
    if blank == "test":
        return next(name for name, test in data("tests").items() if test["said"] == words)
    if blank == "day" or words.startswith("on "):
        return day_from(words.removeprefix("on "))
    if blank in ("number", "days"):
        return float(words)
    if blank == "numbers":
        return [int(number) for number in words.split(", ")]
    return words
