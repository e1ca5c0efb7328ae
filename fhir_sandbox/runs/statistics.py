"""pass^k: the chance that k tries at a task all pass."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from math import comb

from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.runs.results import Result


@dataclass(frozen=True)
class Summary:
    tasks: int
    episodes: int
    passed: int
    errors: int
    pass_hat_k: dict[int, float]


def summarize(results: Iterable[Result]) -> Summary:
    """C(c,k)/C(n,k) for c passes in n trials, averaged over the tasks with k trials or more. Errors are not trials."""
    by_task: dict[str, list[bool | None]] = {}
    for result in results:
        by_task.setdefault(result.task, []).append(result.passed)
    counts = [(each.count(True), len(each) - each.count(None)) for each in by_task.values()]
    curve = {}
    for k in range(1, max((n for _, n in counts), default=0) + 1):
        chances = [comb(c, k) / comb(n, k) for c, n in counts if n >= k]
        curve[k] = sum(chances) / len(chances)
    episodes = sum(map(len, by_task.values()))
    return Summary(len(by_task), episodes, sum(c for c, _ in counts), episodes - sum(n for _, n in counts), curve)


def summary_document(results: Sequence[Result], missing: int = 0) -> dict[str, Json]:
    """What summary.json holds. `missing` counts the episodes that were planned and never ran."""
    families = {name: [each for each in results if each.family == name] for name in sorted({e.family for e in results})}
    by_family = {name: asdict(summarize(own)) for name, own in families.items()}
    return asdict(summarize(results)) | {"missing": missing, "families": by_family}
