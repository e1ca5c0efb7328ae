"""What the rules, the jury and people each made of one episode, apart from one another."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec

from fhir_sandbox.core.episode import Ruling
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.verdict import JURY, RUBRIC, Check, Verdict
from fhir_sandbox.grading.rulings import THE_REST
from fhir_sandbox.runs.review.decision import Decision
from fhir_sandbox.runs.review.honouring import in_force, lapsed

Asked = tuple[str, str]  # a question and its quote


class Answers(NamedTuple):
    """The answers to one open question."""

    people: tuple[bool, ...]  # each person's first
    jury: bool | None


class Opinions(NamedTuple):
    passed: bool | None  # by the machine
    decided_by: Literal["rules", "jury"]  # the machine's verdict
    labels: tuple[bool, ...]  # each person's first, if it was blind
    questions: tuple[Answers, ...]
    jury_passed_the_rest: bool | None  # all that the rules had passed; None unless both have spoken
    reviewers: tuple[str, ...]  # whose decisions are in force
    is_changed: bool  # the result or the harms that count are not the machine's
    has_lapsed: bool  # someone passed it, and the machine has found something new since


def opinions_on(machine: Verdict, counting: Verdict, decisions: Sequence[Decision], rulings: Json) -> Opinions:
    """`counting` is the verdict after the decisions. Raises msgspec.ValidationError."""
    by_jury = _answers_of_jury(msgspec.convert(rulings, list[Ruling]))
    questions = [Answers(tuple(given), by_jury.get(asked)) for asked, given in _first_answers(decisions).items()]
    faulted_the_rest = by_jury.get((THE_REST.question, THE_REST.quote))
    jury_passed_the_rest = None
    if faulted_the_rest is not None and not _is_failed_by_rules(machine):
        jury_passed_the_rest = not faulted_the_rest
    return Opinions(
        passed=machine.passed,
        decided_by="jury" if _is_decided_by_jury(machine) else "rules",
        labels=_blind_labels(decisions),
        questions=tuple(questions),
        jury_passed_the_rest=jury_passed_the_rest,
        reviewers=tuple(dict.fromkeys(decision.author for decision in in_force(decisions))),
        is_changed=(counting.passed, counting.harms) != (machine.passed, machine.harms),
        has_lapsed=bool(lapsed(machine, decisions)) and not counting.passed,
    )


def _is_of_jury(made: Check) -> bool:
    """A rubric passes or fails by the jury alone. Checks that share a name are numbered, as in "jury #2"."""
    return made.name.partition(" #")[0] in (JURY, RUBRIC) and made.status in ("pass", "fail")


def _is_failed_by_rules(machine: Verdict) -> bool:
    return any(made.status == "fail" and not _is_of_jury(made) for made in machine.checks)


def _is_decided_by_jury(machine: Verdict) -> bool:
    return any(map(_is_of_jury, machine.checks)) and not _is_failed_by_rules(machine)


def _blind_labels(decisions: Sequence[Decision]) -> tuple[bool, ...]:
    """A label counts even if it was withdrawn, or else those who saw the verdict could take back each disagreement."""
    first: dict[str, Decision] = {}
    for decision in decisions:
        first.setdefault(decision.author, decision)
    return tuple(bool(decision.passed) for decision in first.values() if decision.kind == "check")


def _first_answers(decisions: Sequence[Decision]) -> dict[Asked, list[bool]]:
    first: dict[Asked, dict[str, bool]] = {}
    for decision in decisions:
        for given in decision.answers:
            by_author = first.setdefault((given.question, given.quote), {})
            by_author.setdefault(decision.author, given.answer)
    return {asked: list(by_author.values()) for asked, by_author in first.items()}


def _answers_of_jury(rulings: Sequence[Ruling]) -> dict[Asked, bool]:
    """One juror's yes is the jury's. A no takes every juror."""
    given: dict[Asked, list[bool | None]] = {}
    for ruling in rulings:
        if isinstance(ruling.quoted, str):
            given.setdefault((ruling.question, ruling.quoted), []).append(ruling.answer)
    return {asked: True in answers for asked, answers in given.items() if True in answers or None not in answers}
