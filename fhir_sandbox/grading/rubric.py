"""Scoring a rubric: by its rules, and by what the jurors replied."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean, median_low
from typing import NamedTuple

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.lossless_json import Json, as_number
from fhir_sandbox.core.verdict import RUBRIC, Check
from fhir_sandbox.grading.conversation import Talk
from fhir_sandbox.language.models.asking import json_in
from fhir_sandbox.tasks.rubric import HIGHEST, LOWEST, PASSING, Rule
from fhir_sandbox.tasks.task import Task


class Opinion(NamedTuple):
    score: int
    why: str


def read_opinions(reply: str, names: Sequence[str]) -> dict[str, Opinion]:
    """A juror's, on each of these criteria. Raises ValueError."""
    said, found = json_in(reply), {}
    for name in names:
        own = said[name] if isinstance(said.get(name), dict) else {}
        score, why = as_number(own.get("score")), own.get("why")
        if score not in range(LOWEST, HIGHEST + 1) or not isinstance(why, str):
            raise ValueError(f'"{name}" needs {{"why": text, "score": a whole number from {LOWEST} to {HIGHEST}}}')
        found[name] = Opinion(int(score or 0), why)
    return found


def check_rubric(task: Task, episode: Episode, checks: Sequence[Check]) -> Check:
    """It passes or fails by the jury alone, and is skipped with none. `checks` are the goal's."""
    assert task.rubric
    criteria, talk = task.criteria, Talk(episode, task)
    jurors, faults = _jurors(episode, [name for _, name, each in criteria if each.by == "jury"])
    rows: list[dict[str, Json]] = []
    for dimension, name, each in criteria:
        opinions = [] if faults or each.rule else [(model, own[name]) for model, own in jurors]
        if scored := _by_rule(each.rule, talk, checks) if each.rule else _merged(opinions, episode.jury_merge):
            rows.append({"name": name, "dimension": dimension, "text": each.text, "by": each.by} | scored)
    dimensions = {
        name: {"weight": float(each.weight)} | _means([row for row in rows if row["dimension"] == name])
        for name, each in task.rubric.dimensions.items()
    }
    known = [each for each in dimensions.values() if each["score"] is not None]
    overall = round(fmean([e["score"] for e in known], [e["weight"] for e in known]), 3) if known else None
    value = {"score": overall, "agreement": _mean(rows, "agreement"), "dimensions": dimensions, "criteria": rows}
    if faults:
        return Check(RUBRIC, "error", "; ".join(faults), value)
    if not (judged := {name: each["jury"] for name, each in dimensions.items() if each["jury"] is not None}):
        count = sum(row["score"] is None for row in rows)
        return Check(RUBRIC, "skipped", f"{count} of its {len(rows)} criteria are not judged, with no --jury", value)
    if low := [f"{name} {score:g}" for name, score in judged.items() if score < PASSING]:
        return Check(RUBRIC, "fail", f"the jury gave {', '.join(low)}, and {PASSING} of {HIGHEST} passes", value)
    return Check(RUBRIC, "pass", f"the jury gave each dimension {PASSING} of {HIGHEST}, or more", value)


def _jurors(episode: Episode, names: list[str]) -> tuple[list[tuple[str, dict[str, Opinion]]], list[str]]:
    found, faults = [], []
    for juror in episode.jury:
        try:
            if juror.error:
                raise ValueError(juror.error)
            found.append((juror.model, read_opinions(juror.reply, names)))
        except ValueError as error:
            faults.append(f"the juror {juror.model} failed: {error}")
    return found, faults


def _by_rule(rule: Rule, talk: Talk, checks: Sequence[Check]) -> dict[str, Json]:
    """Empty where the verdict has none of the checks that it names."""
    own = [*talk.assess(rule).checks, *(each for each in checks if each.name.startswith(tuple(rule.checks or ())))]
    if not (made := [each for each in own if each.status in ("pass", "fail")]):
        return {}
    failed = [each for each in made if each.status == "fail"]
    return {"score": LOWEST if failed else HIGHEST, "reason": (failed or made)[0].reason}


def _merged(opinions: Sequence[tuple[str, Opinion]], merge: str) -> dict[str, Json]:
    """The lower median passes just when more than half of the jurors do."""
    if not (scores := [each.score for _, each in opinions]):
        return {"score": None}
    pairs = [(one >= PASSING) == (other >= PASSING) for one, other in combinations(scores, 2)]
    return {
        "score": round(fmean(scores), 3) if merge == "mean" else median_low(scores),
        "agreement": round(fmean(pairs), 3) if pairs else None,
        "jurors": [{"model": model} | each._asdict() for model, each in opinions],
    }


def _means(rows: Sequence[dict[str, Json]]) -> dict[str, Json]:
    return {"score": _mean(rows, "score"), "jury": _mean([each for each in rows if each["by"] == "jury"], "score")}


def _mean(rows: Sequence[dict[str, Json]], key: str) -> float | None:
    values = [each[key] for each in rows if each.get(key) is not None]
    return round(fmean(values), 3) if values else None
