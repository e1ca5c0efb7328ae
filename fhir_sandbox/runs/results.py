"""An episode as a line of episodes.jsonl, and the little of it that statistics need."""

from typing import TYPE_CHECKING, NamedTuple

import msgspec

from fhir_sandbox.core.episode_json import episode_to_json
from fhir_sandbox.core.harm import Harm, Question, worst_first
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.verdict import RUBRIC, RULES_ONLY, Check, Verdict, standing_of
from fhir_sandbox.language.models.messages import Tokens

if TYPE_CHECKING:
    from fhir_sandbox.core.episode import Episode
    from fhir_sandbox.runs.review.opinions import Opinions
    from fhir_sandbox.tasks.task import Task

FORMAT = 1
Record = dict[str, Json]  # a line of episodes.jsonl


class Dimension(msgspec.Struct):
    weight: float
    score: float | None
    jury: float | None


class Scores(msgspec.Struct):
    """The scores that a rubric gave."""

    score: float | None
    agreement: float | None
    dimensions: dict[str, Dimension]


class Result(NamedTuple):
    """All that statistics and reports need of one episode."""

    task: str
    family: str
    trial: int
    passed: bool | None
    score: float = 0
    reason: str = ""  # of the first check that did not pass, or the first open question
    digest: str = ""
    category: str | None = None
    steps: int | None = None
    writes: bool = False  # the task's goal requires a write
    harms: tuple[Harm, ...] = ()  # the worst first
    seconds: float = 0
    tokens: Tokens | None = None  # of the built-in agent's model
    memory: bool = False  # it ran with --memory
    traits: tuple[tuple[str, str], ...] = ()
    rubric: Scores | None = None
    measures: tuple[tuple[str, float], ...] = ()
    notebook: bool = False
    undecided: tuple[Question, ...] = ()
    rules_only: bool = False
    passed_unread: bool = False  # it would be undecided without --rules-only
    items: tuple[tuple[str, bool | None], ...] = ()
    opinions: "Opinions | None" = None  # if a person or a jury has given one

    @property
    def is_changed_by_people(self) -> bool:
        return self.opinions is not None and self.opinions.is_changed

    @property
    def is_undecided(self) -> bool:
        return standing_of(self.passed, self.undecided) == "undecided"

    @property
    def is_error(self) -> bool:
        return standing_of(self.passed, self.undecided) == "error"

    @property
    def harm_kinds(self) -> list[str]:
        """The kinds of its harms, each once, the worst first."""
        return list(dict.fromkeys(harm.kind for harm in self.harms))

    @property
    def sort_key(self) -> tuple[str, int, str, int]:
        """Its place in a list: by family, by task with 2 before 10, and by trial."""
        return self.family, len(self.task), self.task, self.trial

    @property
    def reward(self) -> float:
        return Verdict(self.passed, self.score, [], list(self.harms), list(self.undecided)).reward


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
    undecided: list[Question] = []
    rules_only: bool = False
    items: dict[str, bool | None] = {}


def record_of(task: "Task", trial: int, episode: "Episode", verdict: Verdict, **extra: Json) -> Record:
    """Returns the episode's line, which says enough of its task to be reported with no pack at hand."""
    record: Record = {
        "format": FORMAT,
        "task": task.id,
        "task_digest": task.digest,
        "trial": trial,
        "family": task.family,
        "category": task.shape.category,
        "steps": task.steps,
        "writes": task.requires_write,
        "prompt": task.prompt,
    }
    if task.shape.traits:
        record["traits"] = task.shape.traits
    record.update(loads(dumps(verdict)))
    record.update(episode_to_json(episode))
    record.update(extra)
    return dict(loads(dumps(record)))  # as plain JSON


def verdict_of_error(task: "Task", cause: str) -> Verdict:
    """Returns the verdict of an episode that never took place."""
    return Verdict(None, 0.0, [Check("episode", "error", cause)], items=dict.fromkeys(task.items))


def result_of(record: Record) -> Result:
    """Raises msgspec.ValidationError."""
    fields = {key: record[key] for key in _Line.__struct_fields__ if key in record}
    line = msgspec.json.decode(dumps(fields), type=_Line)
    if "reward" not in record:  # it was saved before harms had a severity
        for harm in line.harms:
            if harm.kind == "wrong-patient":
                harm.severity = "critical"
    scores = (check.value for check in line.checks if check.name == RUBRIC and check.status != "error")
    measures = [msgspec.convert(check.measures, dict[str, float]) for check in line.checks]
    return Result(
        task=line.task,
        family=line.family or line.task,
        trial=line.trial,
        passed=line.passed,
        score=line.score,
        reason=_reason(line),
        digest=line.task_digest,
        category=line.category,
        steps=line.steps,
        writes=line.writes,
        harms=tuple(worst_first(line.harms)),
        seconds=line.seconds,
        tokens=line.tokens,
        memory="rules" in record,
        traits=tuple(line.traits.items()),
        rubric=msgspec.convert(next(scores, None), Scores | None),
        measures=tuple(pair for by_name in measures for pair in by_name.items()),
        notebook=record.get("notebook") is not None,
        undecided=tuple(line.undecided),
        rules_only=line.rules_only,
        passed_unread=line.passed is True and any(check.name.startswith(RULES_ONLY) for check in line.checks),
        items=tuple(line.items.items()),
        opinions=_opinions(record, line),
    )


def _opinions(record: Record, line: _Line) -> "Opinions | None":
    if not record.get("decisions") and not record.get("rulings"):
        return None
    from fhir_sandbox.runs.review.decision import Decision  # no start needs these
    from fhir_sandbox.runs.review.opinions import opinions_on

    counting = Verdict(line.passed, line.score, line.checks, line.harms, line.undecided)
    machine = counting
    if "machine" in record:
        machine = msgspec.json.decode(dumps(record["machine"]), type=Verdict)
    decisions = msgspec.convert(record.get("decisions", []), list[Decision])
    return opinions_on(machine, counting, decisions, record.get("rulings", []))


def _reason(line: _Line) -> str:
    if line.passed is None and line.undecided:
        return f"undecided: {line.undecided[0]}"
    worst = "error" if line.passed is None else "fail"
    return next((f"{check.label}: {check.reason}" for check in line.checks if check.status == worst), "")
