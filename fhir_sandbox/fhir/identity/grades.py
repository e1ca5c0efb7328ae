"""From comparisons to R4's grades of a match (R4 valueset-match-grade.html).

Points put the candidates in order, but no number of them makes a match certain. That takes agreement in everything
that tells people apart, and no other record that fits as well.
"""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from fhir_sandbox.fhir.identity.comparison import CLOSE, DIFFERENT, SAME, UNKNOWN, Comparison

_POINTS = {
    "identifier": {SAME: 20, CLOSE: 10},
    "other_identifier": {DIFFERENT: -12},
    "family": {SAME: 6, CLOSE: 4, DIFFERENT: -4},
    "given": {SAME: 6, CLOSE: 3, DIFFERENT: -6},
    "birth_date": {SAME: 8, CLOSE: 4, DIFFERENT: -8},
    "gender": {SAME: 1, DIFFERENT: -4},
    "distinction": {DIFFERENT: -4},
    "contact": {SAME: 6, DIFFERENT: -1},
    "address": {SAME: 4, CLOSE: 1, DIFFERENT: -1},
}
_MOST_POINTS = sum(max(0, *points.values()) for points in _POINTS.values())
_LEAST_POSSIBLE = 2
_LEAST_PROBABLE = 13
_SCORES = {"certain": (90, 100), "probable": (60, 89), "possible": (10, 59)}  # in hundredths


class Candidate(NamedTuple):
    comparison: Comparison
    is_in_use: bool  # it is not inactive, nor replaced by another record


class Match(NamedTuple):
    id: str
    grade: str
    score: Decimal


def grade_all(candidates: Mapping[str, Candidate], sees_everyone: bool) -> list[Match]:
    """Returns the best first, and leaves out those who cannot be meant.

    Without `sees_everyone` a namesake may be out of sight, so only an identifier can make a match certain.
    """
    certain = _certain(candidates, sees_everyone)
    matches = []
    for id, (comparison, _) in candidates.items():
        points = sum(_POINTS[name].get(agreement, 0) for name, agreement in comparison._asdict().items())
        if id == certain:
            grade = "certain"
        elif points >= _LEAST_PROBABLE and not _suggests_another_person(comparison):
            grade = "probable"
        elif points >= _LEAST_POSSIBLE or comparison.identifier is SAME or _has_name_and_birth_date(comparison):
            grade = "possible"
        else:
            continue
        low, high = _SCORES[grade]
        hundredths = low + (high - low) * max(0, points) // _MOST_POINTS
        matches.append((-hundredths, -points, Match(id, grade, Decimal(hundredths).scaleb(-2))))
    return [match for _, _, match in sorted(matches)]


def _certain(candidates: Mapping[str, Candidate], sees_everyone: bool) -> str | None:
    """Returns the id of the one record that must be meant, if there is one."""
    holders = {id: found for id, found in candidates.items() if found.comparison.identifier is not UNKNOWN}
    fitting = {id: found for id, found in (holders or candidates).items() if _has_no_discrepancy(found.comparison)}
    if not any(found.comparison.identifier is SAME for found in fitting.values()):
        if not sees_everyone:
            return None
        fitting = {id: found for id, found in fitting.items() if _has_name_and_birth_date(found.comparison)}
        if any(_has_same_home(found.comparison) for found in fitting.values()):
            fitting = {id: found for id, found in fitting.items() if not _has_other_home(found.comparison)}
    if len(fitting) != 1:
        return None
    [(id, (comparison, is_in_use))] = fitting.items()
    is_confirmed = comparison.identifier is not UNKNOWN or _has_same_home(comparison)
    if comparison.gender is SAME and not _has_other_home(comparison):
        is_confirmed = True
    return id if is_confirmed and is_in_use else None


def _has_no_discrepancy(found: Comparison) -> bool:
    personal = (found.other_identifier, found.family, found.given, found.birth_date, found.gender, found.distinction)
    return set(personal) <= {SAME, UNKNOWN}


def _has_name_and_birth_date(found: Comparison) -> bool:
    return found.family is found.given is found.birth_date is SAME


def _has_same_home(found: Comparison) -> bool:
    return SAME in (found.contact, found.address)


def _has_other_home(found: Comparison) -> bool:
    return DIFFERENT in (found.contact, found.address) and not _has_same_home(found)


def _suggests_another_person(found: Comparison) -> bool:
    """A twin shares much, and so does a namesake. A family name, though, can change."""
    return DIFFERENT in (found.other_identifier, found.given, found.birth_date, found.distinction)
