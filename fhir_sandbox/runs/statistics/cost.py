"""What episodes cost, in tokens and in time."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from fhir_sandbox.language.models.messages import Tokens
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.summary import tokens_of


@dataclass(frozen=True)
class Cost:
    """A mean is for one episode, so that runs with different trials compare. None means that nothing was recorded."""

    tokens: Tokens | None  # in all
    mean_input: float | None
    mean_output: float | None
    seconds: float | None  # in all
    mean_seconds: float | None
    longest_seconds: float | None


def cost_of(results: Sequence[Result]) -> Cost:
    tokens = [result.tokens for result in results if result.tokens is not None]
    seconds = [result.seconds for result in results]
    if not any(seconds):
        seconds = []
    return Cost(
        tokens=tokens_of(results),
        mean_input=_mean([used.input for used in tokens]),
        mean_output=_mean([used.output for used in tokens]),
        seconds=round(sum(seconds), 3) if seconds else None,
        mean_seconds=_mean(seconds),
        longest_seconds=max(seconds, default=None),
    )


def _mean(values: Sequence[float]) -> float | None:
    return round(fmean(values), 3) if values else None
