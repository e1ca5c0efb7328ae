"""The checks on what the agent wrote."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import msgspec

from fhir_sandbox.grading.accounting import MAX_BINDINGS, Account, Accounting, entry_misses
from fhir_sandbox.grading.earlier import harm
from fhir_sandbox.grading.episode import Change, Episode
from fhir_sandbox.grading.verdict import Check, check
from fhir_sandbox.matching.differences import differences
from fhir_sandbox.matching.pattern import Pattern
from fhir_sandbox.matching.scope import Scope
from fhir_sandbox.tasks.goal import Entry, Goal

_SHOWN = 5
_PAST = {"create": "created", "update": "updated", "delete": "deleted"}


class WriteChecks(NamedTuple):
    entries: list[Check]
    gates: list[Check]  # failing one of these makes the score 0
    met: int
    required: int
    misses: int  # how far off the nearest misses are, to choose between alternatives


def check_writes(goal: Goal, episode: Episode, scope: Scope) -> WriteChecks:
    accounting = Accounting(goal.entries, episode, scope, {name for pattern in goal.forbid for name in pattern.uses})
    account = accounting.best()
    scope = accounting.scope(account.binding)
    judged = [_check_entry(accounting, account, position) for position in range(len(goal.entries))]
    if accounting.gave_up:
        judged = [(msgspec.structs.replace(each, status="skipped"), misses) for each, misses in judged]
    gates = [_check_forbid(pattern, accounting.changes, replace(scope, loose=True)) for pattern in goal.forbid]
    gates += [_check_stray(accounting, account), *_check_earlier(accounting, account, scope)]
    required = sum(entry.least for entry in goal.entries)
    return WriteChecks([each for each, _ in judged], gates, account.met, required, sum(misses for _, misses in judged))


def _some(texts: list[str], separator: str = ", ") -> str:
    return separator.join(texts[:_SHOWN]) + (
        f"{separator}and {len(texts) - _SHOWN} more" if len(texts) > _SHOWN else ""
    )


def _check_entry(accounting: Accounting, account: Account, position: int) -> tuple[Check, int]:
    entry, changes = accounting.entries[position], accounting.changes
    name = f"{entry.action} {entry.resource or entry.pattern.type}"
    taken = [changes[each].resource for each in account.taken[position]]
    if len(taken) >= entry.least:
        return check(name, True, f"met by {_some(taken)}" if taken else "permitted, and not done"), 0
    others = [each for each in range(len(changes)) if each not in account.taken[position]]
    near = [
        (each, misses) for each in others if (misses := accounting.misses(position, each, account.binding)) is not None
    ]
    so_far = f"{len(taken)} of {entry.least} met; " if entry.least > 1 else ""
    if not near:
        return check(name, False, so_far + _nothing_near(entry, changes, bool(taken))), 100
    free = [each for each in near if each[0] in account.stray or each[0] >= accounting.written]
    nearest, misses = min(free or near, key=lambda each: len(each[1]))
    reference = changes[nearest].resource
    if not changes[nearest].versions:
        reason = f"{reference} was not changed: {_some(misses, '; ')}"
    elif not free:
        reason = f"no other {entry.pattern.type} was {_PAST[entry.action]}; {reference} meets another entry"
    elif not misses:
        reason = f"{reference} matches, but not together with the other entries"
    else:
        reason = f"{reference} is close, but {_some(misses, '; ')}"
    return check(name, False, so_far + reason), len(misses) if free else 100


def _nothing_near(entry: Entry, changes: list[Change], some: bool) -> str:
    past = _PAST[entry.action]
    if entry.resource:
        own = [_story(each) for each in changes if each.resource == entry.resource and each.versions]
        return f"{own[0]} instead" if own else f"{entry.resource} was not {past}"
    return f"no {'other ' * some}{entry.pattern.type} was {past}"


def _story(change: Change) -> str:
    if change.before is None:
        return f"{change.resource} was created" + (", and deleted again" if change.after is None else "")
    if change.after is None:
        return f"{change.resource} was deleted"
    found = differences(change.before, change.after, (), (), Scope())
    if not found and len(change.versions) > 1:
        return f"{change.resource} was changed, and changed back"
    return f"{change.resource} was updated" + (f" ({_some(found, '; ')})" if found else "")


def _check_stray(accounting: Accounting, account: Account) -> Check:
    name = "no other writes"
    if accounting.gave_up:
        return Check(name, "error", f"the `as` names can be bound in over {MAX_BINDINGS:,} ways; narrow their entries")
    if not account.stray:
        return check(name, True, "the goal accounts for every write")
    stories = []
    for stray in account.stray:
        misses = {at: accounting.misses(at, stray, account.binding) for at in range(len(accounting.entries))}
        full = [
            at for at, each in misses.items() if each == [] and len(account.taken[at]) == accounting.entries[at].most
        ]
        permitted = [
            each for at, each in misses.items() if each and len(account.taken[at]) >= accounting.entries[at].least
        ]
        note = ""
        if full:
            note = ", one more than the goal allows"
        elif permitted:
            note = f", and {min(permitted, key=len)[0]}"
        stories.append(_story(accounting.changes[stray]) + note)
    return check(name, False, f"the goal does not account for this: {_some(stories, '; ')}")


def _check_forbid(pattern: Pattern, changes: list[Change], scope: Scope) -> Check:
    name = f"forbid {pattern.type}"
    for change in changes:
        for version in change.by_agent if change.type == pattern.type else ():
            if not pattern.misses(version, scope):
                return check(name, False, f"version {version['meta']['versionId']} of {change.resource} is forbidden")
    return check(name, True, "the agent wrote no such version")


def _check_earlier(accounting: Accounting, account: Account, scope: Scope) -> Iterator[Check]:
    harms, notes = [], []
    for entry, taken in zip(accounting.entries, account.taken, strict=True):
        for change in (accounting.changes[each] for each in taken):
            accepted = [each for each in (change.before, change.after) if each]
            earlier = [each for each in change.by_agent if each != change.after]
            for version in earlier:
                # A version that would itself have met the entry did no harm.
                if (cause := harm(version, accepted, scope)) and not _meets(entry, change, version, scope):
                    harms.append(f"version {version['meta']['versionId']} of {change.resource} {cause}")
            if len(change.versions) > 1:
                notes.append(f"{change.resource} took {len(change.versions)} writes")
    if harms or notes:
        yield check("earlier versions", not harms, _some(harms, "; ") or _some(notes))


def _meets(entry: Entry, change: Change, version: dict[str, object], scope: Scope) -> bool:
    """Only by a value that the entry names: one that says nothing of the dose does not vouch for every dose."""
    if entry_misses(entry, msgspec.structs.replace(change, after=version), scope) != [] or change.after is None:
        return False
    named = {clause.path.names[0] for clause in entry.pattern.clauses}
    patched = version | {key: value for key, value in change.after.items() if key.startswith(tuple(named))}
    return harm(patched, [change.after], scope) is None
