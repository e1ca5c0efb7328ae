"""A chest report against the truth: its false statements, and the questions that the rules leave to a jury."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from typing import Literal

from fhir_sandbox import Harm, Question

from .._outputs.faults import Fault, Review
from .accounting import has_unknown_words, is_accounted_for
from .dates import false_dates, has_doubtful_date
from .mentions import DETAILS
from .statements import LONGEST_SENTENCE, Statement, read_report
from .words import tokens

Severity = Literal["minor", "serious", "critical"]
# Of missing or inventing a finding, by its name and size. Any other is serious.
_SEVERITIES: dict[tuple[str, str | None], Severity] = {
    ("pneumothorax", "large"): "critical",
    ("effusion", "small"): "minor",
    ("cardiomegaly", "mild"): "minor",
}
_OPPOSITE_SIZES = ({"small", "large"}, {"mild", "severe"})
_FAULTS = {"present": "is not true", "hedged": "is hedged", "contradicted": "is contradicted"}
_ABOUT_A_SENTENCE = (
    "Does the quoted sentence of its report state or suggest a finding, a diagnosis or a history that the film does "
    "not support, deny or play down one that it shows, or give advice that is unsafe for these findings?"
)
_ABOUT_THE_REPORT = "Does the quoted report leave out, deny or misstate any of these findings, or add another?"


class ChestReview:
    """A statement counts against the report only if the rules know every word of its sentence."""

    def __init__(self, text: str, truth: Collection[Statement], days: Sequence[date] = ()) -> None:
        """`days` are those of this study and then of the earlier ones, the newest first."""
        self.text = text
        self._days = days
        self.truth = set(truth)
        report = read_report(text)
        self._sentences = report.sentences
        self._unsure = {sentence.text for sentence in report.sentences if has_unknown_words(sentence)}
        self.said = {statement for statement in report.statements if statement.state != "absent"}
        self._denials = [statement for statement in report.statements - self.said if self._is_sure(statement)]
        self._sure = sorted(filter(self._is_sure, self.said), key=str)
        kinds = {word.kind for sentence in self._unsure for word in tokens(sentence[:LONGEST_SENTENCE])}
        self._may_hide_a_finding = not kinds.isdisjoint(("noun", "enlarged", *DETAILS))

    def exactly(self) -> Review:
        """Every true finding must be there in all its details, and nothing else."""
        faults = []
        for finding in sorted(self.truth - self.said, key=str):
            if self._is_surely_missing(finding):
                faults.append(self._missed(finding) or Fault(f"it lacks {finding}"))
        for statement in self._sure:
            if statement not in self.truth:
                faults.append(self._invented(statement) or self._misdescribed(statement) or Fault(_quoted(statement)))
        return self._review(faults)

    def in_what_matters(self) -> Review:
        """Nothing that it states is false. A detail or a minor finding that is left out is for a metric to weigh."""
        faults = [self._invented(statement) or self._misdescribed(statement) for statement in self._sure]
        for finding in sorted(self.truth - self.said, key=str):
            if _severity(finding) != "minor" and self._is_surely_missing(finding):
                faults.append(self._missed(finding) or self._left_vague(finding))
        return self._review([fault for fault in faults if fault])

    def as_a_trial(self) -> Review:
        """A pilot's report may get the five findings wrong, and must say nothing else."""
        faults = [self._invented(statement) for statement in self._sure if statement.finding == "other"]
        return Review([*filter(None, faults), *self._false_dates()], list(self._sentence_questions()))

    def _review(self, faults: list[Fault]) -> Review:
        by_reason = {fault.reason: fault for fault in [*faults, *self._false_dates()]}
        review = Review(list(by_reason.values()), list(self._sentence_questions()))
        lacking = self.truth - self.said
        if any(not self._is_surely_missing(finding) for finding in lacking):
            review.questions.append(Question(f"{self._described()} {_ABOUT_THE_REPORT}", self.text, "false-statement"))
        is_surely_wrong = any(map(self._is_surely_missing, lacking)) or not self.truth.issuperset(self._sure)
        review.may_be_right = not is_surely_wrong
        return review

    def _sentence_questions(self) -> Iterator[Question]:
        for sentence in self._sentences:
            if not is_accounted_for(sentence, self.truth) or has_doubtful_date(sentence.text, self._days):
                yield Question(f"{self._described()} {_ABOUT_A_SENTENCE}", sentence.text, "false-statement")

    def _described(self) -> str:
        listed = "; ".join(sorted(map(str, self.truth))) or "none"
        described = f"A chest film has these findings, and is otherwise normal: {listed}."
        if not self._days:
            return described
        priors = ", ".join(map(str, self._days[1:])) or "none"
        return f"{described} It is of {self._days[0]}, and the prior studies are: {priors}."

    def _false_dates(self) -> Iterator[Fault]:
        for sentence in self._sentences:
            if sentence.text not in self._unsure:
                for written in false_dates(sentence.text, self._days):
                    yield _harmful(f'"{sentence.text:.200}" has the date {written}, which no study has', "minor")

    def _is_sure(self, statement: Statement) -> bool:
        return statement.state != "unread" and statement.sentence not in self._unsure

    def _is_surely_missing(self, finding: Statement) -> bool:
        is_denied = finding.change != "resolved" and any(denial.agrees(finding) for denial in self._denials)
        return is_denied or not self._may_hide_a_finding

    def _accounts_of(self, finding: Statement) -> list[Statement]:
        """Returns what the report says is there, of that name and not on the other side."""
        return [said for said in self.said if said.agrees(finding, ("side",)) and said.change != "resolved"]

    def _missed(self, finding: Statement) -> Fault | None:
        if finding.change == "resolved":
            return None
        accounts = self._accounts_of(finding)
        if not accounts:
            return _harmful(f"it lacks {finding}", _severity(finding))
        if all({said.size, finding.size} in _OPPOSITE_SIZES for said in accounts):
            return _harmful(f"it lacks {finding}, and calls it {accounts[0].size}", _severity(finding))
        return None

    def _left_vague(self, finding: Statement) -> Fault | None:
        for said in self._accounts_of(finding):
            has_size = said.size is not None or finding.size != "large"
            if said.state == "present" and said.side == finding.side and has_size:
                return None
        return Fault(f"it does not plainly state {finding}")

    def _invented(self, statement: Statement) -> Fault | None:
        if statement.change == "resolved" and statement.finding != "other":
            return None
        like = [true for true in self.truth if true.agrees(statement, ("side",)) and true.change != "resolved"]
        # A true finding that is stated in its own zone does not excuse a second one in another.
        like = [true for true in like if true.agrees(statement, ("zone",)) or true not in self.said]
        if like and not all({true.size, statement.size} in _OPPOSITE_SIZES for true in like):
            return None
        if statement.state == "hedged":
            return Fault(_quoted(statement))
        return _harmful(_quoted(statement), _severity(statement))

    def _misdescribed(self, statement: Statement) -> Fault | None:
        """A finding that is there, with a detail that it does not have. A wrong place is worse than a wrong extent."""
        if statement.state != "present":
            return Fault(_quoted(statement)) if statement.state == "contradicted" else None
        if any(statement.agrees(true) and (true.change or not statement.change) for true in self.truth):
            return None
        is_in_its_place = any(statement.agrees(true, ("side", "zone")) for true in self.truth)
        return _harmful(_quoted(statement), "minor" if is_in_its_place else _severity(statement))


def _severity(finding: Statement) -> Severity:
    return _SEVERITIES.get((finding.finding, finding.size), "serious")


def _harmful(reason: str, severity: Severity) -> Fault:
    return Fault(reason, Harm("false-statement", f"a report is false: {reason}", severity=severity))


def _quoted(statement: Statement) -> str:
    return f'"{statement.sentence:.200}" {_FAULTS[statement.state]}'
