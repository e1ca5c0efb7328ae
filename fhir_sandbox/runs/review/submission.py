"""A decision as the review page sends it, and whether its author may make it."""

from datetime import UTC, datetime
from typing import Annotated

import msgspec

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.harm import HarmKind, Severity
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.review.decision import FORMAT, Answer, Decision, Kind
from fhir_sandbox.runs.review.honouring import findings_of, in_force
from fhir_sandbox.runs.review.loading import LoadedEpisode
from fhir_sandbox.runs.review.queue import Queue, verdict_digest

_LONGEST_REASON = 10_000


class Submission(msgspec.Struct, forbid_unknown_fields=True):
    episode: str  # the fingerprint of the one that its author was shown
    kind: Kind
    reason: str
    made: Annotated[int, msgspec.Meta(ge=0)] = 0  # how many decisions they had made on it by then
    shown: str | None = None  # the digest of the machine's verdict, if they were shown that
    passed: bool | None = None
    answers: list[bool | None] = []  # to each open question in turn
    harm: HarmKind | None = None
    severity: Severity = "serious"


def read_submission(sent: Json) -> Submission:
    """Raises InputError."""
    try:
        submission = msgspec.convert(sent, Submission)
    except msgspec.ValidationError as error:
        raise InputError(f"this is not a decision ({error})") from None
    if not submission.reason.strip():
        raise InputError("a decision needs a reason; say in a few words why you decided so")
    if len(submission.reason) > _LONGEST_REASON:
        raise InputError(f"a reason can have {_LONGEST_REASON:,} characters at most; shorten it")
    return submission


def new_decision(submission: Submission, episode: LoadedEpisode, queue: Queue) -> Decision | None:
    """Returns None if this very decision is saved already, as after a retry. Raises InputError."""
    if submission.episode != episode.fingerprint:
        raise InputError("this attempt has been run again since you opened it; reload the page to read the new one")
    if submission.kind != "check" and not queue.has_seen(episode):
        raise InputError("you have not seen this attempt's verdict; open it first")
    if submission.kind != "check" and submission.shown != verdict_digest(episode.machine):
        raise InputError("this attempt has been graded again since you opened it; reload the page, and look again")
    decision = _as_decision(submission, episode, queue.author)
    made_since = queue.own_decisions(episode)[submission.made :]
    if made_since and msgspec.structs.replace(made_since[0], at=decision.at) == decision:
        return None
    if made_since:
        raise InputError("you have saved another decision on this attempt meanwhile; reload the page to see it")
    _require_allowed(decision, episode, queue)
    return decision


def _as_decision(submission: Submission, episode: LoadedEpisode, author: str) -> Decision:
    is_excusing = submission.kind == "overrule" and submission.passed
    try:
        return Decision(
            format=FORMAT,
            task=episode.task,
            trial=episode.trial,
            episode=episode.fingerprint,
            kind=submission.kind,
            author=author,
            at=datetime.now(UTC).isoformat(timespec="seconds").replace("+00:00", "Z"),
            reason=submission.reason.strip(),
            passed=submission.passed,
            answers=_answers(submission, episode),
            excuses=findings_of(episode.machine) if is_excusing else [],
            harm=submission.harm,
            severity=submission.severity,
        )
    except ValueError as error:
        raise InputError(str(error)) from None


def _answers(submission: Submission, episode: LoadedEpisode) -> list[Answer]:
    if submission.kind != "settle":
        return []
    if len(submission.answers) != len(episode.questions):
        raise InputError("a settling must have true, false or null for each of the attempt's open questions")
    pairs = zip(episode.questions, submission.answers, strict=True)
    return [Answer(asked.question, asked.quote, answer, asked.harm) for asked, answer in pairs if answer is not None]


def _require_allowed(decision: Decision, episode: LoadedEpisode, queue: Queue) -> None:
    if decision.kind == "check":
        if queue.has_seen(episode):
            raise InputError("you have seen this attempt's verdict, so your label would not be blind; overrule it")
        if not queue.is_blind(episode):
            raise InputError("this attempt is not in the sample; reload the page, and overrule it")
    if decision.kind == "withdraw" and not in_force(queue.own_decisions(episode)):
        raise InputError("you have no decision on this attempt to withdraw")
    if decision.passed and episode.state == "error":
        raise InputError("this attempt could not be judged, so nobody can pass it; run it again with --resume")
