"""Quantities in base units, so that 3200 g is found by `gt3|http://unitsofmeasure.org|kg` (R4 search.html#quantity).

A quantity whose unit is known has a second index row, in which `system` is BASE_UNITS and `code` says what is measured.
"""

import math
import re
from decimal import Decimal
from functools import lru_cache

from fhir_sandbox.fhir.r4.units import Unit, unit

BASE_UNITS = "base units"  # a URI has no spaces, so this is the system of no stored quantity


@lru_cache(maxsize=1024)
def convertible(code: str) -> Unit | None:
    """Returns None for an unknown unit, and for a bare annotation: a `{score}` of 5 is not 500%."""
    if re.fullmatch(r"\{[^{}]*\}", code):
        return None
    return unit(code)


def dimension_code(measure: Unit) -> str:
    """Returns the same text for all units that convert into each other, such as `g1.m-3`."""
    return ".".join(f"{base}{power}" for base, power in sorted(measure.dimension)) or "1"


def in_base_units(number: Decimal | float, measure: Unit) -> float:
    """The arithmetic is exact and is rounded once, so equal amounts give equal floats."""
    top, bottom = Decimal(str(number)).as_integer_ratio()  # whole numbers are several times faster than fractions
    top *= measure.factor.numerator
    bottom *= measure.factor.denominator
    top = top * measure.offset.denominator + measure.offset.numerator * bottom
    bottom *= measure.offset.denominator
    try:
        return top / bottom
    except OverflowError:
        return math.inf if top > 0 else -math.inf
