"""What one line says, beside what is true.

The truth is `{number, tolerance, units}`, `{date}` or `{words}`. With no date or no words, the line should say "none".
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, Literal, NamedTuple

Truth = Mapping[str, Any]
Names = Mapping[str, Sequence[str]]  # each word of a list, with its other names
Standing = Literal["right", "wrong", "missing"]

_ASIDE = re.compile(r"\(.*?\)")
_NONE = re.compile(r"\b(none|nil|n/a|not applicable|not tak(en|ing))\b|^no\W*$")
_NUMBER = re.compile(r"(?<![\w.])(?:\d{1,3}(?:,\d{3})+|\d*\.?\d+)")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|day|sday|nesday|rsday|urday)?\b")
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(rf"\d+[-/.]\d\d?[-/.]\d+|[a-z]{{3,9}}\.? {_DAY},? \d{{4}}|{_DAY}[ -][a-z]{{3,9}},?[ -]\d{{4}}")
_DATE_FORMS = ("%Y %m %d", "%m %d %Y", "%m %d %y", "%d %m %Y", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y")
_MEANINGFUL = re.compile(r"""[^\s.,;:()/&"'*]""")  # a sign may hedge an answer, or strike it out
_FILLER = re.compile(r"\b(and|on|vaccines?|root|prednisone|equivalents?|systolic)\b")


class Reading(NamedTuple):
    standing: Standing
    has_more: bool  # words that are no part of the answer


def read(text: str, truth: Truth, names: Names) -> Reading:
    """The answer stands outside any brackets. Those may repeat it, as a brand name does."""
    text = " ".join(text.lower().replace("µ", "u").replace("μ", "u").split())
    standing, rest = _compare(_ASIDE.sub(" ", text).strip(), truth, names)
    for aside in _ASIDE.findall(text):
        _, left = _compare(aside, truth, {name: names.get(name, ()) for name in truth.get("words", ())})
        is_another_value = "words" not in truth and _compare(aside, truth, names)[0] == "wrong"
        rest += aside if is_another_value or _NONE.search(aside) else left
    return Reading(standing, bool(_MEANINGFUL.search(_FILLER.sub("", rest))))


def in_words(truth: Truth) -> str:
    if "number" in truth:
        return f"{float(truth['number']):g} {next(iter(truth['units']))}"
    return str(truth.get("date") or ", ".join(truth.get("words", ())) or "none")


def _compare(text: str, truth: Truth, names: Names) -> tuple[Standing, str]:
    """Returns how the text stands, and what is left of it."""
    if "number" in truth:
        standing, rest = _compare_number(text, truth)
    elif "words" in truth:
        standing, rest = _compare_words(text, set(truth["words"]), names)
    else:
        standing, rest = _compare_date(text, truth["date"])
    if rest == text and _NONE.search(text):
        is_none = in_words(truth) == "none" or truth.get("number") == 0
        return "right" if is_none else "wrong", _NONE.sub("", text)
    return standing, rest


def _compare_number(text: str, truth: Truth) -> tuple[Standing, str]:
    match = _NUMBER.search(text)
    if match is None:
        return "missing", text
    unit = _plain_unit(text[match.end() :])
    units = {_plain_unit(name): float(factor) for name, factor in truth["units"].items()}
    named = next((name for name in units if unit.startswith(name)), "")
    number = float(match[0].replace(",", "")) / units.get(named, 1)
    is_right = abs(number - float(truth["number"])) <= float(truth["tolerance"]) + 1e-6
    more = re.sub("prednisone|equivalents?|systolic|^of", "", unit.removeprefix(named))
    return "right" if is_right else "wrong", f"{text[: match.start()]} {more}"


def _plain_unit(unit: str) -> str:
    return re.sub(r"[\s*^]|[x\u00d7](?= ?10)", "", unit.lower().replace("³", "3").replace("⁹", "9"))


def _compare_date(text: str, truth: str | None) -> tuple[Standing, str]:
    match = _DATE.search(text)
    if match:
        plain = " ".join(re.findall(r"\d+|[a-z]{3,}", match[0])).replace("sept ", "sep ")
        for form in _DATE_FORMS:
            with suppress(ValueError):
                day = datetime.strptime(plain, form).date()  # noqa: DTZ007
                return "right" if day.isoformat() == truth else "wrong", _less_weekday(
                    text.replace(match[0], " ", 1), truth
                )
    return "missing", _less_weekday(text, truth)


def _less_weekday(text: str, day: str | None) -> str:
    weekday = day and f"{datetime.fromisoformat(day):%a}".lower()
    return _WEEKDAY.sub(lambda match: "" if match[1] == weekday else match[0], text)


def _compare_words(text: str, truth: set[str], names: Names) -> tuple[Standing, str]:
    meanings = {other.lower(): name for name in (*names, *truth) for other in (name, *names.get(name, ()))}
    found = set()
    for words in sorted(meanings, key=len, reverse=True):
        text, count = re.subn(rf"\b{re.escape(words)}\b", " ", text)
        if count:
            found.add(meanings[words])
    if found - truth:
        return "wrong", text
    return "right" if found and found == truth else "missing", text
