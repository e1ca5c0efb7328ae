"""Running a pack's graders, and checking what they return."""

from base64 import b64encode
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from math import isfinite
from typing import Any

import msgspec

from fhir_sandbox.core.copying import copy_of
from fhir_sandbox.core.episode import Change, Episode
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.harm import Harm, Question
from fhir_sandbox.core.lossless_json import Json, Number, dumps, loads
from fhir_sandbox.core.packs.graders import Finding, find_grader
from fhir_sandbox.core.packs.pack import Packs, failure_in
from fhir_sandbox.core.packs.renderers import render
from fhir_sandbox.core.verdict import Assessment, Check
from fhir_sandbox.fhir.snapshot import Snapshot
from fhir_sandbox.grading.attempt import Attempt
from fhir_sandbox.grading.rulings import Unanswered, answer_grader
from fhir_sandbox.tasks.shape import GraderUse

_CHANGES = msgspec.json.Decoder(list[Change], float_hook=lru_cache(maxsize=4096)(Number))
_PNG = b"\x89PNG\r\n\x1a\n"


@dataclass
class GraderResult(Assessment):
    has_read: list[str] = field(default_factory=list)  # such as DiagnosticReport.conclusion


class GraderRunner:
    """Runs graders on one episode. Each gets copies, so that it cannot alter what others judge."""

    def __init__(self, episode: Episode, packs: Packs, before: Snapshot, after: Snapshot) -> None:
        self._episode = episode
        self._packs = packs
        self._before = before
        self._after = after
        self._copiers: dict[str, Any] = {  # JSON copies faster than deepcopy
            "changes": partial(_CHANGES.decode, dumps(episode.changes)),
            "undone": partial(_CHANGES.decode, dumps(episode.undone)),
            "log": partial(loads, dumps(episode.log)),
        }

    def run(self, use: GraderUse) -> GraderResult:
        """Whatever goes wrong in the grader becomes a check with the status error."""
        name = f"grader {use.name}"
        try:
            grader, path = find_grader(self._packs, use.name, use.arguments)
        except (ValueError, SandboxError) as error:
            return GraderResult([Check(name, "error", str(error))])
        attempt = self._attempt()
        try:
            return _result_of(name, grader(attempt, **copy_of(use.arguments)))
        except Unanswered as unanswered:
            return GraderResult([unanswered.check(name)])
        except (Exception, SystemExit) as error:
            return GraderResult([Check(name, "error", failure_in(path, error, f"graders/{path.name}"))])

    def _attempt(self) -> Attempt:
        episode = self._episode
        return _CopyingAttempt(
            **self._copiers,
            answer=copy_of(episode.answer),
            outcome=episode.outcome,
            message=episode.message,
            before=self._before,
            after=self._after,
            _ruling=partial(answer_grader, episode),
            _render=partial(render, self._packs),
        )


class _CopyingAttempt(Attempt):
    """Its long lists are given as functions, and are made when they are first read. Few graders read them all."""

    def __getattribute__(self, name: str) -> Any:
        value = super().__getattribute__(name)
        if name in ("changes", "undone", "log") and callable(value):
            value = value()
            object.__setattr__(self, name, value)
        return value


def _result_of(name: str, finding: object) -> GraderResult:
    """Raises TypeError or ValueError, which are the grader's fault."""
    if isinstance(finding, bool):
        finding = Finding(finding, f"the grader returned {finding}")
    if not isinstance(finding, Finding) or not isinstance(finding.passed, bool):
        raise TypeError(f"a grader returns True, False or a Finding whose passed is one of them, not {finding!r:.80}")
    # A Struct's constructor checks nothing, so each is read again as its type.
    harms = msgspec.convert(msgspec.to_builtins(finding.harms), list[Harm])
    questions = msgspec.convert(msgspec.to_builtins(finding.undecided), list[Question])
    has_read = msgspec.convert(finding.has_read, list[str])
    if harms:
        finding = replace(finding, passed=False)
    return GraderResult([_check_of(name, finding)], harms, questions, has_read)


def _check_of(name: str, finding: Finding) -> Check:
    if not all(isinstance(picture, bytes) and picture.startswith(_PNG) for picture in finding.pictures.values()):
        raise TypeError("each of a Finding's pictures must be the bytes of a PNG")
    measures = {str(title): _figure(title, measure) for title, measure in finding.measures.items()}
    parts = [_part(str(title), *part) for title, part in finding.parts.items()]
    pictures = {str(caption): b64encode(picture).decode() for caption, picture in finding.pictures.items()}
    value, measures, parts = loads(dumps([finding.value, measures, parts]))  # as they will be once they are saved
    return Check(name, "pass" if finding.passed else "fail", str(finding.reason), value, measures, parts, pictures)


def _part(name: str, weight: float, score: float, reason: str) -> dict[str, Json]:
    weight = _figure(name, weight)
    score = _figure(name, score)
    if weight <= 0 or not 0 <= score <= 1:
        raise ValueError(f'the part "{name}" needs a weight above 0 and a score from 0 to 1, not {weight} and {score}')
    return {"name": name, "weight": weight, "score": score, "reason": str(reason)}


def _figure(name: str, number: float) -> float:
    if not isfinite(number):
        raise ValueError(f'"{name}" must be a number, not {number}')
    return round(float(number), 4)
