"""One person's decision on one episode, as a line of decisions.jsonl."""

from typing import Annotated, Literal

import msgspec

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.harm import HarmKind, Severity
from fhir_sandbox.core.lossless_json import Json, digest

FORMAT = 1
# settle: answers the questions that the rules left open.
# check: labels the episode without having seen its verdict.
# overrule: passes or fails the episode after having seen its verdict.
# withdraw: takes back the author's earlier decisions on the episode.
Kind = Literal["settle", "check", "overrule", "withdraw"]
Words = Annotated[str, msgspec.Meta(pattern=r"\S")]
# What the agent did. Grading again changes none of these, and another attempt at the task has others.
_CONDUCT = ("task_digest", "trial", "recorded", "log", "changes", "undone", "answer", "outcome", "message", "failure")


class Answer(msgspec.Struct, frozen=True, omit_defaults=True):
    """The answer to an open question. As with a jury, yes fails the episode."""

    question: str
    quote: str
    answer: bool
    harm: HarmKind | None = None  # the question's, so that a yes keeps its meaning once the question is closed


class Decision(msgspec.Struct, kw_only=True, omit_defaults=True):
    format: int
    task: str
    trial: int
    episode: str  # its fingerprint
    kind: Kind
    author: Words
    at: str  # an instant
    reason: Words
    passed: bool | None = None  # of a check or an overruling
    answers: list[Answer] = []  # of a settling
    excuses: list[str] = []  # of an overruling that passes: what the machine had found, as its author saw it
    harm: HarmKind | None = None  # that a check or an overruling finds. A question names its own.
    severity: Severity = "serious"  # of any harm that follows

    def __post_init__(self) -> None:
        if (self.passed is None) == (self.kind in ("check", "overrule")):
            raise ValueError("a check or an overruling must say whether the episode passed, and no other kind may")
        if bool(self.answers) != (self.kind == "settle"):
            raise ValueError("a settling must have answers, and no other kind may")
        if self.harm and self.passed is not False:
            raise ValueError("only a decision that fails the episode can name a harm")

    @property
    def fails(self) -> bool:
        """Whether its author found fault with the episode."""
        return self.passed is False or any(given.answer for given in self.answers)


def read_decision(written: Json, place: str) -> Decision:
    """Raises InputError."""
    version = written.get("format") if isinstance(written, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(f"{place}: format {version} is newer than this release reads; upgrade fhir-sandbox")
    try:
        return msgspec.convert(written, Decision)
    except msgspec.ValidationError as error:
        raise InputError(f"{place}: this is not a decision ({error}); restore the line, or remove it") from None


def fingerprint(record: dict[str, Json]) -> str:
    """Identifies an episode, so that a decision never passes to another attempt that takes its place."""
    return digest([record.get(key) for key in _CONDUCT])
