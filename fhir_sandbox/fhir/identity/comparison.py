"""How far the traits that were asked about agree with those of one record."""

from collections.abc import Callable, Mapping, Set
from enum import Enum
from functools import cache
from typing import NamedTuple

from fhir_sandbox.fhir.identity.traits import Traits
from fhir_sandbox.fhir.search.text import soundex

_FULL_DATE = len("1980-03-02")
_SHORTEST_WITH_TYPO = 3


class Agreement(Enum):
    SAME = "same"
    CLOSE = "close"  # as after a slip of the hand, though it may as well be a twin's or a father's
    DIFFERENT = "different"
    UNKNOWN = "unknown"  # one side does not say


SAME, CLOSE, DIFFERENT, UNKNOWN = Agreement


class Comparison(NamedTuple):
    identifier: Agreement  # close where the values are equal, but a system is missing; never different
    other_identifier: Agreement  # different where they have two numbers from one system
    family: Agreement
    given: Agreement
    birth_date: Agreement
    gender: Agreement
    distinction: Agreement  # what tells relatives apart: a middle name, Jr or Sr, and the order of birth
    contact: Agreement
    address: Agreement


def compare(asked: Traits, held: Traits) -> Comparison:
    family = _best(asked.family_names, held.family_names, _compare_family)
    given = _best(asked.first_names, held.first_names, _compare_given)
    if given is DIFFERENT and (asked.first_names & held.middle_names or asked.middle_names & held.first_names):
        given = CLOSE
    if SAME not in (family, given) and _are_swapped(asked, held):
        family = given = CLOSE
    return Comparison(
        identifier=_shared_identifier(asked, held),
        other_identifier=DIFFERENT if _has_conflict(asked, held) else UNKNOWN,
        family=family,
        given=given,
        birth_date=_compare_dates(asked.birth_date, held.birth_date),
        gender=_best({asked.gender} - {""}, {held.gender} - {""}, _compare_exactly),
        distinction=DIFFERENT if _are_told_apart(asked, held) else UNKNOWN,
        contact=_compare_contacts(asked.contacts, held.contacts),
        address=_compare_addresses(asked, held),
    )


def _best(ours: Set[str], theirs: Set[str], compare_two: Callable[[str, str], Agreement]) -> Agreement:
    found = {compare_two(first, second) for first in ours for second in theirs}
    return next((agreement for agreement in Agreement if agreement in found), UNKNOWN)


def _compare_exactly(first: str, second: str) -> Agreement:
    return SAME if first == second else DIFFERENT


def _compare_family(first: str, second: str) -> Agreement:
    """Either half of a double name is close to the whole."""
    joined = (first.replace(" ", ""), second.replace(" ", ""))
    if joined[0] == joined[1]:
        return SAME
    is_part = set(first.split()) <= set(second.split()) or set(second.split()) <= set(first.split())
    return CLOSE if is_part or _is_misspelt(*joined) else DIFFERENT


def _compare_given(first: str, second: str) -> Agreement:
    """An initial, a short form such as Chris, or a nickname is close to the name. Two equal initials prove no more."""
    if first == second and (len(first) > 1 or not first.isascii()):
        return SAME
    is_short_form = first.startswith(second) or second.startswith(first)
    is_nickname = first in _nicknames().get(second, ()) or second in _nicknames().get(first, ())
    return CLOSE if is_short_form or is_nickname or _is_misspelt(first, second) else DIFFERENT


@cache
def _nicknames() -> Mapping[str, Set[str]]:
    from nicknames import NickNamer  # here, so that a start does not wait for it

    return NickNamer().nickname_lookup


def _is_misspelt(first: str, second: str) -> bool:
    if min(len(first), len(second)) < _SHORTEST_WITH_TYPO:
        return False
    return _is_one_slip(first, second) or soundex(first) == soundex(second)


def _is_one_slip(first: str, second: str) -> bool:
    """Whether one character is wrong, missing or extra, or two neighbours have changed places."""
    pairs = enumerate(zip(first, second, strict=False))
    start = next((at for at, (ours, theirs) in pairs if ours != theirs), min(len(first), len(second)))
    first = first[start:]
    second = second[start:]
    is_swap = first[:2] == second[:2][::-1] and first[2:] == second[2:]
    return is_swap or first[1:] == second[1:] or first[1:] == second or first == second[1:]


def _are_swapped(asked: Traits, held: Traits) -> bool:
    crossed = (
        _best(asked.family_names, held.first_names, _compare_family),
        _best(asked.first_names, held.family_names, _compare_family),
    )
    return SAME in crossed and set(crossed) <= {SAME, CLOSE}


def _compare_dates(first: str, second: str) -> Agreement:
    if not (first and second):
        return UNKNOWN
    if min(len(first), len(second)) < _FULL_DATE:
        return CLOSE if first.startswith(second) or second.startswith(first) else DIFFERENT
    if first == second:
        return SAME
    year, month, day = first.split("-")
    return CLOSE if second == f"{year}-{day}-{month}" or _is_one_slip(first, second) else DIFFERENT


def _shared_identifier(asked: Traits, held: Traits) -> Agreement:
    """One value in two systems is a coincidence."""
    systems = [
        (ours, theirs)
        for ours, value in asked.identifiers | asked.former_identifiers
        for theirs, held_value in held.identifiers | held.former_identifiers
        if value == held_value
    ]
    if any(ours and ours == theirs for ours, theirs in systems):
        return SAME
    return CLOSE if any("" in pair for pair in systems) else UNKNOWN


def _has_conflict(asked: Traits, held: Traits) -> bool:
    """A number with no system conflicts with a record that has numbers, and not that one."""
    known = held.identifiers | held.former_identifiers
    for system in {system for system, _ in asked.identifiers}:
        ours = {value for own, value in asked.identifiers | asked.former_identifiers if own == system}
        theirs = {value for own, value in known if own == system or not system}
        is_held_now = any(own == system or not system for own, _ in held.identifiers)
        if is_held_now and ours.isdisjoint(theirs):
            return True
    return False


def _are_told_apart(asked: Traits, held: Traits) -> bool:
    if asked.birth_order and held.birth_order and asked.birth_order != held.birth_order:
        return True
    if _best(asked.generations, held.generations, _compare_exactly) is DIFFERENT:
        return True
    return _has_one_more(asked.middle_names, held.middle_names) and _has_one_more(held.middle_names, asked.middle_names)


def _has_one_more(names: Set[str], others: Set[str]) -> bool:
    """Whether one of the names is not among the others, even as an initial."""
    return any(not any(name.startswith(other) or other.startswith(name) for other in others) for name in names)


def _compare_contacts(ours: Set[str], theirs: Set[str]) -> Agreement:
    def compare_two(first: str, second: str) -> Agreement:
        if ("@" in first) != ("@" in second):
            return UNKNOWN
        lacks_area_code = "@" not in first and (first.endswith(second) or second.endswith(first))
        return SAME if first == second or lacks_area_code else DIFFERENT

    return _best(ours, theirs, compare_two)


def _compare_addresses(asked: Traits, held: Traits) -> Agreement:
    """It takes a street to be the same. A city or a postal code alone can only be close."""
    found = set()
    for ours in asked.addresses:
        for theirs in held.addresses:
            parts = [first == second for first, second in zip(ours, theirs, strict=True) if first and second]
            if not all(parts):
                found.add(DIFFERENT)
            elif parts:
                found.add(SAME if ours[0] and theirs[0] else CLOSE)
    return next((agreement for agreement in Agreement if agreement in found), UNKNOWN)
