"""An episode as a line of episodes.jsonl, and the little of it that statistics need."""

from typing import TYPE_CHECKING, NamedTuple

import msgspec

from fhir_sandbox.grading.verdict import RUBRIC, Check, Verdict
from fhir_sandbox.harm import Harm
from fhir_sandbox.models.replies import Tokens
from fhir_sandbox.r4.lossless import Json, dumps, loads

if TYPE_CHECKING:
    from fhir_sandbox.grading.episode import Episode
    from fhir_sandbox.tasks.task import Task

FORMAT = 1
Record = dict[str, Json]  # a line of episodes.jsonl


class Dimension(msgspec.Struct):
    weight: float
    score: float | None
    jury: float | None


class Scores(msgspec.Struct):
    """Of a rubric."""

    score: float | None
    agreement: float | None
    dimensions: dict[str, Dimension]


class Result(NamedTuple):
    task: str
    family: str
    trial: int
    passed: bool | None
    score: float = 0
    reason: str = ""  # of the first check that did not pass
    digest: str = ""
    category: str | None = None
    steps: int | None = None
    writes: bool = False  # the task's goal requires a write
    harms: tuple[Harm, ...] = ()
    seconds: float = 0
    tokens: Tokens | None = None  # of the built-in agent's model
    memory: bool = False  # it ran with --memory
    traits: tuple[tuple[str, str], ...] = ()
    rubric: Scores | None = None
    measures: tuple[tuple[str, float], ...] = ()
    notebook: bool = False


class _Line(msgspec.Struct):
    task: str
    task_digest: str
    trial: int
    passed: bool | None
    score: float
    checks: list[Check]
    harms: list[Harm] = []
    family: str | None = None
    category: str | None = None
    steps: int | None = None
    writes: bool = False
    seconds: float = 0
    tokens: Tokens | None = None
    traits: dict[str, str] = {}


def record_of(task: "Task", trial: int, episode: "Episode", verdict: Verdict, **more: Json) -> Record:
    """It says enough of its task to be reported with no pack at hand."""
    head = {"format": FORMAT, "task": task.id, "task_digest": task.digest, "trial": trial}
    about: Record = {"family": task.family, "category": task.shape.category, "steps": task.steps}
    writes = task.leaves_writes_to_graders or any(entry.least for goal in task.goals for entry in goal.entries)
    about |= {"writes": writes, "prompt": task.prompt}
    about |= {"traits": task.shape.traits} if task.shape.traits else {}
    return dict(loads(dumps(head | about | msgspec.structs.asdict(verdict) | msgspec.structs.asdict(episode) | more)))


def result_of(record: Record) -> Result:
    """Raises msgspec.ValidationError."""
    line = msgspec.json.decode(
        dumps({key: record[key] for key in _Line.__struct_fields__ if key in record}), type=_Line
    )
    worst = "error" if line.passed is None else "fail"
    reason = next((f"{each.name}: {each.reason}" for each in line.checks if each.status == worst), "")
    about = (line.task_digest, line.category, line.steps, line.writes, tuple(line.harms), line.seconds)
    scores = (msgspec.convert(e.value, Scores) for e in line.checks if e.name == RUBRIC and e.status != "error")
    measures = (msgspec.convert(each.measures, dict[str, float]) for each in line.checks)
    more = (line.tokens, "rules" in record, tuple(line.traits.items()), next(scores, None))
    last = (tuple(pair for each in measures for pair in each.items()), record.get("notebook") is not None)
    return Result(
        line.task, line.family or line.task, line.trial, line.passed, line.score, reason, *about, *more, *last
    )
