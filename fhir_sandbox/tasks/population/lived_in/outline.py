"""Who a lived-in patient is to be, before anything is written."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from typing import get_args

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.lived_in.records import LivedInRecords
from fhir_sandbox.tasks.population.lived_in.writing import FactKind

# The youngest and the oldest that each kind of patient is, in years. A day of birth that is given may lie anywhere
# within the second pair.
_AGES = {
    "adult": ((24, 90), (19, 110)),
    "inpatient": ((45, 90), (19, 110)),
    "deceased": ((68, 94), (22, 110)),
    "pregnant": ((24, 39), (20, 50)),
    "delivered": ((25, 40), (21, 50)),
    "child": ((3, 17.9), (2, 17.99)),
    "infant": ((0.3, 2.5), (0.1, 3)),
}
CHILDREN = ("child", "infant")
MOTHERS = ("pregnant", "delivered")
_ONLY_OF_THE_LIVING = ("pending", "stale", "medications")  # of the ways to be untidy
_DAYS_IN_A_YEAR = 365.25


@dataclass(frozen=True)
class Outline:
    kind: str
    conditions: tuple[str, ...]
    years: int
    untidy: frozenset[str]
    traits: frozenset[str]
    born: date
    gender: str
    facts: tuple[FactKind, ...] = ()  # that the notes must hold
    without: frozenset[str] = frozenset()  # what does not come by chance


def by_chance(records: LivedInRecords, what: str, kind: str) -> list[str]:
    """Draws the ways in which a chart is `untidy`, or a patient's `traits`."""
    drawn = [name for name, share in records.catalogue("patients", what).items() if records.chance(share)]
    return [name for name in drawn if kind != "deceased" or name not in _ONLY_OF_THE_LIVING]


def outline_of(
    records: LivedInRecords,
    kind: str,
    conditions: Collection[str],
    years: int,
    untidy: Collection[str] | None,
    traits: Collection[str] | None,
    born: date | None = None,
    gender: str | None = None,
    facts: Collection[FactKind] = (),
    without: Collection[str] = (),
) -> Outline:
    """Draws whatever is None. Raises InputError if no patient can be all of this."""
    _check_names("kind of patient", [kind], _AGES)
    if type(years) is not int or not 1 <= years <= 20:
        raise InputError(f"a lived-in chart cannot have {years!r} years of history; give a whole number from 1 to 20")
    if untidy is None:
        untidy = by_chance(records, "untidy", kind)
    elif kind == "deceased" and set(_ONLY_OF_THE_LIVING) & set(untidy):
        raise InputError(f"a deceased patient's chart is closed; leave {', '.join(_ONLY_OF_THE_LIVING)} out of untidy")
    if traits is None:
        traits = by_chance(records, "traits", kind)
    _check_names("way to be untidy", untidy, records.catalogue("patients", "untidy"))
    _check_names("trait", traits, records.catalogue("patients", "traits"))
    _check_names("kind of fact", facts, get_args(FactKind))
    _check_names("condition", conditions, records.entries("conditions"))
    required = _with_what_they_need(records, conditions)
    for name, condition in required.items():
        _check_condition(kind, name, condition, required)
    gender = _gender(records, kind, required, gender)
    born = _birthday(records, kind, years, required, born)
    return Outline(
        kind,
        tuple(required),
        years,
        frozenset(untidy),
        frozenset(traits),
        born,
        gender,
        tuple(facts),
        frozenset(without),
    )


def suits_kind(kind: str, condition: dict[str, Json]) -> bool:
    if kind in MOTHERS:
        return "in_pregnancy" in condition
    return bool(condition.get("pediatric")) == (kind in CHILDREN)


def _check_names(what: str, names: Iterable[str], known: Collection[str]) -> None:
    if isinstance(names, str):
        raise InputError(f'give each {what} in a list, as in ["{names}"]')
    for name in names:
        if name not in known:
            raise InputError(
                f'there is no {what} "{name}"{suggest(name, known) or "; give one of " + ", ".join(known)}'
            )


def _with_what_they_need(records: LivedInRecords, conditions: Collection[str]) -> dict[str, dict[str, Json]]:
    needed = [records.catalogue("conditions", name).get("needs") for name in conditions]
    return {name: records.catalogue("conditions", name) for name in (*needed, *conditions) if name}


def _check_condition(kind: str, name: str, facts: dict[str, Json], others: Collection[str]) -> None:
    if not suits_kind(kind, facts):
        key = "in_pregnancy" if kind in MOTHERS else "pediatric"
        raise InputError(f'a patient of the kind {kind} cannot have "{name}"; see `{key}` in us_core/conditions.yaml')
    for other in facts.get("excludes", ()):
        if other in others:
            raise InputError(f'no patient has both "{name}" and "{other}"; leave one out')


def _gender(records: LivedInRecords, kind: str, required: dict[str, Json], given: str | None) -> str:
    possible = ["female"] if kind in MOTHERS else ["female", "male"]
    for facts in required.values():
        possible = [gender for gender in possible if facts.get("sex", gender) == gender]
    if not possible:
        raise InputError(f"no patient has all of {', '.join(required)}; leave one out")
    if given is None:
        return records.random.choice(possible)
    if given not in possible:
        raise InputError(f'this patient\'s gender cannot be "{given}"; give {" or ".join(possible)}')
    return given


def _birthday(records: LivedInRecords, kind: str, years: int, required: dict[str, Json], given: date | None) -> date:
    (youngest, oldest), (least, most) = _AGES[kind]
    from_age = max((facts["from_age"] for facts in required.values()), default=0)
    if kind in CHILDREN and required:
        least = youngest = max(youngest, from_age + 1.3)
    elif kind not in MOTHERS and required:
        youngest = max(youngest, from_age + min(years, 6) + 3)
    if kind in CHILDREN and youngest >= oldest:
        raise InputError(f"an infant is too young for {', '.join(required)}; give the kind child")
    if given is None:
        if kind == "adult" and records.chance(0.5):
            youngest = max(youngest, 55)  # the old are more of a hospital's patients than of its town
        return records.birthday(round(youngest * _DAYS_IN_A_YEAR), round(max(oldest, youngest + 0.1) * _DAYS_IN_A_YEAR))
    if not least <= (records.now.date() - given).days / _DAYS_IN_A_YEAR <= most:
        raise InputError(
            f"this patient, of the kind {kind}, cannot be born on {given}; give an age from {least} to {most}"
        )
    return given
