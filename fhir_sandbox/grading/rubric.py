"""Scoring a rubric: by its rules, and by what the jurors replied."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import fmean, median_low
from typing import NamedTuple

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.lossless_json import Json, as_number
from fhir_sandbox.core.verdict import RUBRIC, Check
from fhir_sandbox.grading.conversation import ConversationChecker
from fhir_sandbox.language.models.asking import json_in
from fhir_sandbox.tasks.rubric import HIGHEST, LOWEST, PASSING, Rule
from fhir_sandbox.tasks.task import Task


class JurorScore(NamedTuple):
    score: int
    why: str


def read_scores(reply: str, names: Sequence[str]) -> dict[str, JurorScore]:
    """Reads a juror's score on each of these criteria. Raises ValueError."""
    said = json_in(reply)
    scores = {}
    for name in names:
        entry = said[name] if isinstance(said.get(name), dict) else {}
        score = as_number(entry.get("score"))
        why = entry.get("why")
        if score not in range(LOWEST, HIGHEST + 1) or not isinstance(why, str):
            raise ValueError(f'"{name}" needs {{"why": text, "score": a whole number from {LOWEST} to {HIGHEST}}}')
        scores[name] = JurorScore(int(score or 0), why)
    return scores


def check_rubric(task: Task, episode: Episode, checks: Sequence[Check]) -> Check:
    """The rubric passes or fails by the jury alone, and is skipped with none. `checks` are the goal's."""
    assert task.rubric
    criteria = task.criteria
    conversation = ConversationChecker(episode, task)
    jurors, faults = _read_jurors(episode, [name for _, name, criterion in criteria if criterion.by == "jury"])
    rows: list[dict[str, Json]] = []
    for dimension, name, criterion in criteria:
        if criterion.rule:
            scored = _by_rule(criterion.rule, conversation, checks)
        else:
            votes = [] if faults else [(model, scores[name]) for model, scores in jurors]
            scored = _by_jury(votes, episode.jury_merge)
        if scored:
            rows.append({"name": name, "dimension": dimension, "text": criterion.text, "by": criterion.by} | scored)

    dimensions = {
        name: {"weight": float(declared.weight)} | _means([row for row in rows if row["dimension"] == name])
        for name, declared in task.rubric.dimensions.items()
    }
    overall = _weighted_score(dimensions.values())
    value = {"score": overall, "agreement": _mean(rows, "agreement"), "dimensions": dimensions, "criteria": rows}
    if faults:
        return Check(RUBRIC, "error", "; ".join(faults), value)
    judged = {name: means["jury"] for name, means in dimensions.items() if means["jury"] is not None}
    if not judged:
        count = sum(row["score"] is None for row in rows)
        return Check(RUBRIC, "skipped", f"{count} of its {len(rows)} criteria are not judged, with no --jury", value)
    low = [f"{name} {score:g}" for name, score in judged.items() if score < PASSING]
    if low:
        return Check(RUBRIC, "fail", f"the jury gave {', '.join(low)}, and {PASSING} of {HIGHEST} passes", value)
    return Check(RUBRIC, "pass", f"the jury gave each dimension {PASSING} of {HIGHEST}, or more", value)


def _read_jurors(episode: Episode, names: list[str]) -> tuple[list[tuple[str, dict[str, JurorScore]]], list[str]]:
    """Returns each juror's model with its scores, and what went wrong with the jurors who gave none."""
    jurors = []
    faults = []
    for juror in episode.jury:
        try:
            if juror.error:
                raise ValueError(juror.error)
            jurors.append((juror.model, read_scores(juror.reply, names)))
        except ValueError as error:
            faults.append(f"the juror {juror.model} failed: {error}")
    return jurors, faults


def _by_rule(rule: Rule, conversation: ConversationChecker, checks: Sequence[Check]) -> dict[str, Json]:
    """Returns no score where the verdict has none of the checks that the rule names."""
    named = [check for check in checks if check.name.startswith(tuple(rule.checks or ()))]
    made = [check for check in conversation.assess(rule).checks + named if check.status in ("pass", "fail")]
    if not made:
        return {}
    failed = [check for check in made if check.status == "fail"]
    return {"score": LOWEST if failed else HIGHEST, "reason": (failed or made)[0].reason}


def _by_jury(votes: Sequence[tuple[str, JurorScore]], merge: str) -> dict[str, Json]:
    """The lower median passes just when more than half of the jurors do."""
    scores = [vote.score for _, vote in votes]
    if not scores:
        return {"score": None}
    pairs = [(one >= PASSING) == (other >= PASSING) for one, other in combinations(scores, 2)]
    return {
        "score": round(fmean(scores), 3) if merge == "mean" else median_low(scores),
        "agreement": round(fmean(pairs), 3) if pairs else None,
        "jurors": [{"model": model} | vote._asdict() for model, vote in votes],
    }


def _weighted_score(dimensions: Iterable[dict[str, Json]]) -> float | None:
    scored = [dimension for dimension in dimensions if dimension["score"] is not None]
    if not scored:
        return None
    weights = [dimension["weight"] for dimension in scored]
    return round(fmean([dimension["score"] for dimension in scored], weights), 3)


def _means(rows: Sequence[dict[str, Json]]) -> dict[str, Json]:
    return {"score": _mean(rows, "score"), "jury": _mean([row for row in rows if row["by"] == "jury"], "score")}


def _mean(rows: Sequence[dict[str, Json]], key: str) -> float | None:
    values = [row[key] for row in rows if row.get(key) is not None]
    return round(fmean(values), 3) if values else None
