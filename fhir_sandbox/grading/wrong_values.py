"""Telling a write that was asked for, but has a wrong value, from one that nobody asked for."""

from collections.abc import Iterable
from typing import NamedTuple

from fhir_sandbox.core.episode import Change
from fhir_sandbox.core.harm import LEFT_OUT_VALUE, WRONG_DOSE, WRONG_VALUE
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.matching.clauses import Clause
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.grading.accounting import entry_misses
from fhir_sandbox.tasks.goal import Entry

# The elements that say what a resource is about. With another drug or test, it is not the write that was asked for.
_TOPICS = ("code", "medication", "vaccineCode", "item")
_DOSES = ("doseAndRate", "dose", "doseQuantity")


class WrongValue(NamedTuple):
    heading: str
    misses: list[str]


def wrong_value(entries: Iterable[Entry], change: Change, scope: Scope) -> WrongValue | None:
    """Returns how the change misses the nearest of the entries that it was meant for, if there is one."""
    found = filter(None, (_against(entry, change, scope) for entry in entries))
    return min(found, key=lambda wrong: len(wrong.misses), default=None)


def _against(entry: Entry, change: Change, scope: Scope) -> WrongValue | None:
    before = change.before
    after = change.after
    if after is None or not entry_misses(entry, change, scope):
        return None
    misses = entry.pattern.misses(after, scope)
    if not misses:  # it has the right values, and something else is wrong
        return None
    missed = [clause for clause in entry.pattern.clauses if not clause.holds(after, after, scope)]
    if before is None:
        is_meant = not any(clause.path.names[0] in _TOPICS for clause in missed)
    else:
        is_its_resource = entry.was is None or entry.was.matches(before, scope)
        is_meant = is_its_resource and any(_is_edited(clause, before, after, scope) for clause in entry.pattern.clauses)
    if not is_meant:
        return None

    given = [clause for clause in missed if _found(clause, after, scope)]
    if any(name in _DOSES for clause in given for name in clause.path.names):
        return WrongValue(WRONG_DOSE, misses)
    if not given and len(missed) == len(misses):
        return WrongValue(LEFT_OUT_VALUE, misses)
    return WrongValue(WRONG_VALUE, misses)


def _is_edited(clause: Clause, before: Resource, after: Resource, scope: Scope) -> bool:
    return _found(clause, before, scope) != _found(clause, after, scope)


def _found(clause: Clause, resource: Resource, scope: Scope) -> str | None:
    found: str | None = clause.beside(resource, scope)["found"]
    return found
