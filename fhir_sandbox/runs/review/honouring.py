"""The verdict that counts, given the machine's and people's decisions. Where they disagree, a failure holds."""

from collections.abc import Sequence

import msgspec

from fhir_sandbox.core.harm import Harm, Question
from fhir_sandbox.core.verdict import RULES_ONLY, UNDECIDED, Check, Verdict
from fhir_sandbox.runs.review.decision import Decision

REVIEW = "review"  # the name of each check that a decision adds


def in_force(decisions: Sequence[Decision]) -> list[Decision]:
    """Returns each author's latest decision of each kind, less those that their own later word replaced."""
    by_author: dict[str, dict[str, Decision]] = {}
    for decision in decisions:
        own = by_author.setdefault(decision.author, {})
        if decision.kind in ("overrule", "withdraw"):
            own.clear()
        if decision.kind != "withdraw":
            own[decision.kind] = decision
    return [decision for own in by_author.values() for decision in own.values()]


def decided(machine: Verdict, decisions: Sequence[Decision]) -> Verdict:
    """`decisions` are all those on this episode, in the order in which they were made.

    An error stays an error. A check that says "pass" changes nothing, since its author has not seen what the machine
    found. Nor does a settling undo a failure.
    """
    standing = in_force(decisions)
    if machine.is_error or not standing:
        return machine
    verdict = machine
    for decision in standing:
        if decision.kind == "overrule" and decision.passed and _has_seen(decision, machine):
            verdict = _passed(verdict, decision)
    verdict = _settled(verdict, machine, [decision for decision in standing if decision.kind == "settle"])
    for decision in standing:
        if decision.passed is False:
            verdict = _failed(verdict, decision)
    return verdict


def findings_of(machine: Verdict) -> list[str]:
    """Names what stands against an episode: each failed check, harm and open question."""
    failed = [f"{made.label}: {made.reason}" for made in machine.checks if made.status == "fail"]
    harms = [f"{harm.kind}: {harm.reason}" for harm in machine.harms]
    return [*failed, *harms, *map(str, machine.undecided)]


def open_questions(machine: Verdict) -> list[Question]:
    """Returns the undecided questions, and those that --rules-only let pass."""
    unread = [made for made in machine.checks if made.name.startswith(RULES_ONLY)]
    return list(dict.fromkeys([*machine.undecided, *(asked for made in unread for asked in _questions_in(made))]))


def _has_seen(decision: Decision, machine: Verdict) -> bool:
    """Grading again may find something new, which an earlier overruling does not excuse."""
    return set(decision.excuses).issuperset(findings_of(machine))


def _passed(verdict: Verdict, decision: Decision) -> Verdict:
    checks = [made for made in verdict.checks if made.status != "fail" and not made.name.startswith(RULES_ONLY)]
    checks.append(Check(REVIEW, "pass", f"{decision.author} passed it: {decision.reason}"))
    return Verdict(True, 1.0, checks, items=dict.fromkeys(verdict.items, True))


def _failed(verdict: Verdict, decision: Decision) -> Verdict:
    reason = f"{decision.author} failed it: {decision.reason}"
    harms = list(verdict.harms)
    if decision.harm and not any((harm.kind, harm.severity) == (decision.harm, decision.severity) for harm in harms):
        harms.append(Harm(decision.harm, reason, severity=decision.severity))
    keeps_credit = verdict.passed is False and not harms  # the machine's partial credit for a miss
    score = verdict.score if keeps_credit else 0.0
    return Verdict(False, score, [*verdict.checks, Check(REVIEW, "fail", reason)], harms, items=verdict.items)


def _settled(verdict: Verdict, machine: Verdict, settlings: Sequence[Decision]) -> Verdict:
    """One person's yes fails the episode. A question that nobody answered stays open."""
    checks = list(verdict.checks)
    harms = list(verdict.harms)
    upheld: set[Question] = set()
    answered: set[Question] = set()
    for decision in settlings:
        answers = {(given.question, given.quote): given.answer for given in decision.answers}
        own = [asked for asked in open_questions(machine) if (asked.question, asked.quote) in answers]
        faulted = [asked for asked in own if answers[asked.question, asked.quote]]
        answered.update(own)
        for asked in faulted:
            reason = f'"{asked.quote}" is faulted by {decision.author}: {decision.reason}'
            checks.append(Check(REVIEW, "fail", reason))
            if asked.harm:
                harms.append(Harm(asked.harm, reason, severity=decision.severity))
        upheld.update(faulted)
        if own and not faulted:
            checks.append(Check(REVIEW, "pass", f"{decision.author} found no fault in the words: {decision.reason}"))
    if not answered:
        return verdict

    items = verdict.items | _settled_items(verdict, answered, upheld)
    checks = [made for made in checks if not _is_answered(made, answered)]
    still_open = [asked for asked in verdict.undecided if asked not in answered]
    if upheld:
        return Verdict(False, 0.0 if harms else _score_less(verdict, items), checks, harms, items=items)
    passed = verdict.passed
    if passed is None and not still_open:
        passed = True
    return Verdict(passed, verdict.score, checks, harms, still_open, items=items)


def _settled_items(verdict: Verdict, answered: set[Question], upheld: set[Question]) -> dict[str, bool | None]:
    items: dict[str, bool | None] = {}
    for made in verdict.checks:
        if made.item and _lists_questions(made):
            if not upheld.isdisjoint(_questions_in(made)):
                items[made.item] = False
            elif _is_answered(made, answered):
                items[made.item] = True
    return items


def _score_less(verdict: Verdict, items: dict[str, bool | None]) -> float:
    """An item that a person fails loses its share. A fault in no item costs the whole score, as a jury's does."""
    lost = sum(passed is False and verdict.items[name] is not False for name, passed in items.items())
    if not lost:
        return 0.0
    return round(max(0.0, verdict.score - lost / len(items)), 4)


def _lists_questions(made: Check) -> bool:
    return made.status == "skipped" and made.name.startswith((UNDECIDED, RULES_ONLY))


def _is_answered(made: Check, answered: set[Question]) -> bool:
    return _lists_questions(made) and answered.issuperset(_questions_in(made))


def _questions_in(made: Check) -> list[Question]:
    return msgspec.convert(made.value, list[Question])
