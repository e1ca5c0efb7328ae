"""Units of measure: a small part of UCUM, and the ways that people spell it."""

import re
from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

UCUM = "http://unitsofmeasure.org"


class Unit(NamedTuple):
    """A value in this unit is `value * factor + offset` in the base units of its dimension."""

    dimension: frozenset[tuple[str, int]]
    factor: Fraction
    offset: Fraction = Fraction(0)
    customary: bool = False  # pounds, inches and the like, whose conversions people round

    def convert(self, value: Fraction, other: "Unit") -> Fraction | None:
        """Returns the value in the other unit, or None where the two measure different things."""
        if self is other:
            return value
        if self.dimension != other.dimension:
            return None
        return (value * self.factor + self.offset - other.offset) / other.factor


def _unit(factor: str | Fraction, customary: bool = False, /, **powers: int) -> Unit:
    return Unit(frozenset(powers.items()), Fraction(factor), customary=customary)


_PREFIXES = {
    "": "1",
    "k": "1e3",
    "d": "1e-1",
    "c": "1e-2",
    "m": "1e-3",
    "u": "1e-6",
    "n": "1e-9",
    "p": "1e-12",
    "f": "1e-15",
}
_METRIC = {
    "g": _unit("1", g=1),
    "m": _unit("1", m=1),
    "L": _unit("1e-3", m=3),
    "l": _unit("1e-3", m=3),
    "s": _unit("1", s=1),
    "mol": _unit("1", mol=1),
    # UCUM makes an equivalent one mole, which doubles a dose of magnesium or calcium. Here they stay apart.
    "eq": _unit("1", eq=1),
    "osm": _unit("1", osm=1),
    "U": _unit("1", IU=1),  # ten units of insulin are written either way
    "[IU]": _unit("1", IU=1),
    "[iU]": _unit("1", IU=1),
    "Pa": _unit("1e3", g=1, m=-1, s=-2),
    "m[Hg]": _unit("133322e3", g=1, m=-1, s=-2),
    "m[H2O]": _unit("980665e1", g=1, m=-1, s=-2),
    "cal": _unit("4184", g=1, m=2, s=-2),
    "J": _unit("1e3", g=1, m=2, s=-2),
    "V": _unit("1", V=1),
    "Gy": _unit("1", m=2, s=-2),
}
ATOMS: dict[str, Unit] = {
    prefix + name: unit._replace(factor=unit.factor * Fraction(scale))
    for name, unit in _METRIC.items()
    for prefix, scale in _PREFIXES.items()
} | {
    "%": _unit("1e-2"),
    "min": _unit("60", s=1),
    "h": _unit("3600", s=1),
    "d": _unit("86400", s=1),
    "wk": _unit("604800", s=1),
    "mo": _unit("2629800", s=1),
    "a": _unit("31557600", s=1),
    "[lb_av]": _unit("453.59237", True, g=1),
    "[oz_av]": _unit("28.349523125", True, g=1),
    "[in_i]": _unit("0.0254", True, m=1),
    "[ft_i]": _unit("0.3048", True, m=1),
    "[yd_i]": _unit("0.9144", True, m=1),
    "[mi_i]": _unit("1609.344", True, m=1),
    "[stone_av]": _unit("6350.29318", True, g=1),
    "[gr]": _unit("0.06479891", True, g=1),
    "[foz_us]": _unit("2.95735295625e-5", True, m=3),
    "[tbs_us]": _unit("1.478676478125e-5", True, m=3),
    "[tsp_us]": _unit("4.92892159375e-6", True, m=3),
    "[pH]": _unit("1", pH=1),
    "[drp]": _unit("5e-8", m=3),
}
TEMPERATURES = {
    "K": _unit("1", K=1),
    "Cel": _unit("1", K=1)._replace(offset=Fraction("273.15")),
    "[degF]": _unit(Fraction(5, 9), True, K=1)._replace(offset=Fraction("459.67") * 5 / 9),
}


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {spelling: code for code, spellings in table.items() for spelling in spellings.split()}


# Looked up in lower case, without spaces or a plural s.
_SPELLINGS = _spellings(
    {
        "kg": "kg kilogram kilo",
        "g": "g gm gram",
        "mg": "mg milligram",
        "ug": "ug mcg microgram",
        "ng": "ng nanogram",
        "L": "l liter litre",
        "dL": "dl deciliter decilitre",
        "mL": "ml cc milliliter millilitre",
        "uL": "ul mcl microliter microlitre",
        "fL": "fl",
        "m": "meter metre",
        "cm": "cm centimeter centimetre",
        "mm": "mm millimeter millimetre",
        "meq": "meq milliequivalent",
        "mmol": "mmol millimole",
        "umol": "umol micromole",
        "mosm": "mosm",
        "U": "u unit",
        "[IU]": "iu [iu] internationalunit",
        "m[IU]": "miu",
        "u[IU]": "uiu",
        "mm[Hg]": "mmhg mm[hg]",
        "cm[H2O]": "cmh2o",
        "kcal": "kcal",
        "%": "percent",
        "ms": "msec millisecond",
        "s": "sec second",
        "min": "min minute",
        "h": "h hr hour",
        "d": "day",
        "wk": "wk week",
        "mo": "month",
        "a": "y yr year",
        "[lb_av]": "lb pound",
        "[oz_av]": "oz ounce",
        "[in_i]": "in inch inches",
        "[ft_i]": "ft foot feet",
        "Cel": "c °c degc cel celsius degreec degreesc degreecelsius degreescelsius",
        "[degF]": "f °f degf fahrenheit degreef degreesf degreefahrenheit degreesfahrenheit",
        "/min": "bpm",
        "1": "beat breath cell",
        "[drp]": "drop gtt",
    }
)
# Things that are counted. Each is a dimension of its own, so that two tablets are not two puffs.
COUNTED = _spellings(
    {
        "tablet": "tablet tab tbl",
        "capsule": "capsule cap",
        "puff": "puff actuation actuat",
        "patch": "patch patches",
        "dose": "dose",
        "spray": "spray",
        "suppository": "suppository suppositories",
    }
)
_PHRASES = {r"\(s\)": "", r"/ ?1\.73 ?m\^?2$": "/{1.73_m2}", r"^(K|k|thou)/": "10*3/", r"^mM$": "mmol/L"}
_BRACKETED_DIVISOR = re.compile(r"/\((\w+(?:\.[A-Za-z]\w*)+)\)")  # as in mg/(24.h), which is mg/24/h
_TERM = re.compile(r"(?P<atom>.*?[^\d^*-])\^?(?P<power>-?\d)?")


def _look_up(table: dict[str, str], text: str) -> str | None:
    word = text.lower().replace(" ", "")
    return table.get(word) or table.get(word.removesuffix("s"))


def _term(text: str) -> Unit | None:
    """Reads one factor of a unit: `mg`, `m2`, `10*3`, `{beats}`."""
    bare = re.sub(r"\{[^{}]*\}", "", text).strip()
    counted = _look_up(COUNTED, bare or text.strip("{}"))
    if counted:
        return _unit("1", **{counted: 1})
    if not bare or re.fullmatch(r"[1-9]\d{0,5}", bare):
        return _unit(bare or "1")
    power = re.fullmatch(r"x?10[*^](-?\d\d?)", bare)
    if power:
        return _unit(f"1e{power[1]}")
    # UCUM is case-sensitive: Mg is a tonne. People who type MG mean mg, and no dose comes in tonnes.
    if bare in ATOMS:
        return ATOMS[bare]
    spelled = _look_up(_SPELLINGS, bare)
    if spelled:
        return None if spelled in TEMPERATURES else unit(spelled)
    match = _TERM.fullmatch(bare)
    if not (match and match["power"]):
        return None
    base = _term(match["atom"])
    return product([(base, int(match["power"]))]) if base else None


def product(terms: list[tuple[Unit, int]]) -> Unit:
    powers: Counter[str] = Counter()
    factor = Fraction(1)
    for term, power in terms:
        factor *= term.factor**power
        powers.update({base: exponent * power for base, exponent in term.dimension})
    dimension = frozenset(item for item in powers.items() if item[1])
    return Unit(dimension, factor, customary=any(term.customary for term, _ in terms))


@lru_cache(maxsize=1024)
def unit(text: str) -> Unit | None:
    """Reads a UCUM code or a common spelling of one. Returns None if it is not in the table."""
    text = text.strip().replace("\u00b5", "u").replace("\u03bc", "u").replace("²", "2").replace("\u00ba", "°")
    for pattern, code in _PHRASES.items():
        text = re.sub(pattern, code, text)
    if not text or len(text) > 60 or text in ("MIU", "MU"):  # a million, or a thousandth
        return None
    temperature = TEMPERATURES.get(text) or TEMPERATURES.get(_look_up(_SPELLINGS, text) or "")
    if temperature:
        return temperature
    text = _BRACKETED_DIVISOR.sub(lambda match: "/" + match[1].replace(".", "/"), text)
    pieces = re.split(r"([./])(?![^{]*\})", re.sub(r"(^| )per ", "/", text))
    terms = []
    for operator, piece in zip([".", *pieces[1::2]], pieces[::2], strict=True):
        term = _term(piece)
        if term is None:
            return None
        terms.append((term, -1 if operator == "/" else 1))
    return product(terms)
