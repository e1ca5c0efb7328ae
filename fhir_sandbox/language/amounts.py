"""Numbers, with their units: 40 mEq, 2-3 minutes, two tablets, 7.8%."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache

from fhir_sandbox.fhir.r4.quantities import Amount
from fhir_sandbox.fhir.r4.units import ATOMS, COUNTED, Unit, unit
from fhir_sandbox.language.mentions import Mention

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
SPELLED = {word: Fraction(value) for value, word in enumerate(_NUMBER_WORDS.split())}
SPELLED |= {"twenty": Fraction(20), "thirty": Fraction(30), "forty": Fraction(40), "fifty": Fraction(50)}
SPELLED |= {"sixty": Fraction(60), "ninety": Fraction(90), "half a": Fraction(1, 2), "half": Fraction(1, 2)}
SPELLED |= {f"{word} and a half": SPELLED[word] + Fraction(1, 2) for word in _NUMBER_WORDS.split()[1:]}
SPELLED |= {"half an": Fraction(1, 2)}
_LONGEST_FIRST = "|".join(sorted(SPELLED, key=len, reverse=True))
_FIRST_LETTERS = "".join(sorted({word[0] for word in SPELLED}))  # they save the patterns most of their tries

NUMBER = rf"(?:\d{{1,3}}(?:,\d{{3}}){{1,3}}\b|\d{{0,12}}\.\d{{1,12}}|\d{{1,12}}|(?:{_LONGEST_FIRST})\b)"
_AMOUNT = re.compile(
    rf"(?=[\d.{_FIRST_LETTERS}])(?:(?<![\w.])|(?<=\bx))(?P<value>{NUMBER})(?!\d)"
    rf"(?: ?(?:-|\u2013|to|or) ?(?P<upper>{NUMBER})(?!\d))?",
    re.I,
)
_UNIT = re.compile(
    r"[ -]?(?:(?:working|business|more|full|whole|extra|additional|completed|of (?:these|those|the|your)(?= (?:tab|cap"
    r"|pill))) )?"
    r"(?P<unit>%|(?:[x\u00d7] ?)?10(?:[*^]\d|[\u00b3\u2079])/\w{1,3}|\u00b0 ?[CF]\b|degrees(?: [CF]\w*)?|mm ?Hg"
    r"|(?:[^\W\d]{1,16})?(?:(?:/| per )[^\W\d]{1,8}){1,2}(?:/1\.73 ?m[2\u00b2])?|[^\W\d]{1,16})(?!\w)",
    re.IGNORECASE,
)
# After a number these are English, although UCUM has them as units.
_NOT_UNITS = frozenset({"a", "in", "pm", "us", "s", "ds", "dm", "ns", "fm", "k", "v", "cell", "cells", "cap", "peq"})
_RESPELLED = str.maketrans({"\u00d7": "x", "\u00b3": "*3", "\u2079": "*9"})
_DOSED = frozenset({("g", 1), ("mol", 1), ("eq", 1), ("IU", 1), ("m", 3), *((name, 1) for name in COUNTED.values())})
_POWER_OF_TEN = re.compile(r"10[*^]\d/")  # part of a unit that stands with no number
_COLDEST_FAHRENHEIT = 93
_HEAVIEST_DOSE = 20  # grams; ounces, pounds and kilograms weigh people


@dataclass(frozen=True)
class AmountMention(Mention):
    # Its place and its text make a good enough hash, and fractions are slow to hash.
    value: Fraction = field(hash=False)
    upper: Fraction | None = field(hash=False)  # of a range
    unit: Unit | None = field(hash=False)
    step: Fraction = field(hash=False)  # what its last digit is worth

    @property
    def values(self) -> list[Fraction]:
        return [self.value] if self.upper is None else [self.value, self.upper]

    @cached_property
    def is_dose(self) -> bool:
        if self.unit is None or len(self.unit.dimension) != 1:
            return False
        return self.unit.dimension <= _DOSED and self.unit.factor < _HEAVIEST_DOSE

    @property
    def is_dose_rate(self) -> bool:
        """Such as 1 g/h. A clearance in mL/min looks like one, so volumes count only by the hour."""
        if self.unit is None or ("s", -1) not in self.unit.dimension or self.unit == unit("mL/min"):
            return False
        return not self.unit.dimension.isdisjoint(_DOSED)

    @cached_property
    def days(self) -> Fraction | None:
        """How long it lasts, if it is a length of time. Milliseconds are what an ECG measures."""
        if self.unit is None or self.unit.factor < 1:
            return None
        return self.unit.convert(self.values[-1], ATOMS["d"])

    def in_own_unit(self, amount: Amount) -> Fraction | None:
        """Returns the other amount's value in this unit. A number with no unit takes any."""
        if self.unit is None or amount.unit is None:
            return amount.value
        return amount.unit.convert(amount.value, self.unit)

    def is_rounded_from(self, value: Fraction | None) -> bool:
        if value is None:
            return False
        if _is_within_half_a_step(self.value, value, self.step):
            return True
        return self.upper is not None and _is_within_half_a_step(self.upper, value, self.step)


def _is_within_half_a_step(one: Fraction, other: Fraction, step: Fraction) -> bool:
    """Works in whole numbers, since a chart's every result is tried and arithmetic on fractions is slow."""
    distance = abs(one.numerator * other.denominator - other.numerator * one.denominator)
    return 2 * distance * step.denominator <= step.numerator * one.denominator * other.denominator


def is_count(amount: Amount | AmountMention) -> bool:
    """Whether it counts things such as tablets."""
    return amount.unit is not None and any(name in COUNTED.values() for name, _ in amount.unit.dimension)


@lru_cache(maxsize=1024)
def read_number(text: str) -> Fraction:
    return SPELLED[text.lower()] if text[0].isalpha() else Fraction(text.replace(",", ""))


def find_amounts(text: str) -> Iterator[AmountMention]:
    """A number in words counts only with a unit, since "one" is seldom an amount."""
    for match in _AMOUNT.finditer(text):
        if _POWER_OF_TEN.match(text, max(0, match.start() - 3)) or _POWER_OF_TEN.match(text, match.start()):
            continue
        measure, end = _unit_at(text, match.end())
        if measure is None and match["value"][0].isalpha():
            continue
        if text[match.end() : end].strip() == "F" and read_number(match["value"]) < _COLDEST_FAHRENHEIT:
            measure = None  # as in "65 F", a woman
            end = match.end()
        upper = read_number(match["upper"]) if match["upper"] else None
        step = Fraction(1, 10 ** len(match["value"].partition(".")[2]))
        value = read_number(match["value"])
        yield AmountMention(match.start(), end, text[match.start() : end], value, upper, measure, step)


@lru_cache(maxsize=1024)
def _unit_written(written: str) -> Unit | None:
    if written.lower() in _NOT_UNITS:
        return None
    return unit(re.sub(r"^pill", "tablet", written.translate(_RESPELLED)))


def _unit_at(text: str, position: int) -> tuple[Unit | None, int]:
    """Returns the unit that starts here, and where it ends."""
    match = _UNIT.match(text, position)
    if match is None:
        return None, position
    whole = match["unit"]
    for written in (whole, whole.partition("/")[0].partition(" per ")[0]):
        measure = _unit_written(written)
        if measure:
            return measure, match.start("unit") + len(written)
    return None, position
