"""An imaging pipeline: half for its five stages, and half for its metric. Only the outputs can make it pass."""

from statistics import fmean

from fhir_sandbox import Attempt, Finding, Harm, grader

from ._outputs.faults import Fault, Review, worst
from ._pipelines.elements_read import elements_read
from ._pipelines.stages import Stages
from ._pipelines.tracks import TRACKS, Spec

WEIGHTS = {"plan": 0.25, "setup": 0.15, "validate": 0.35, "inference": 0.15, "submit": 0.10}  # AutoMedBench's
ERRORS = ("understanding", "setup", "verification", "implementation", "submission")
_SHOWN = 3  # the worst studies


@grader
def scores_pipeline(attempt: Attempt, track: str, task: str, bar: float, pilot: Spec, batch: list[Spec]) -> Finding:
    its_track = TRACKS[track](attempt)
    bar = float(bar)
    stages = Stages(attempt, its_track, task, pilot, batch)
    figures = its_track.measure([(case["truth"], stages.outputs.get(case["study"])) for case in batch])
    name, figure = next(iter(figures.items()))
    scores = (stages.plan(), stages.setup(), stages.pilot_check[0], stages.inference(), stages.submit())
    parts = {stage: (weight, *score) for (stage, weight), score in zip(WEIGHTS.items(), scores, strict=True)}
    reviews = stages.reviews()
    faults = _faults(stages, reviews, bar)
    is_at_bar = round(figure, 6) >= bar
    told = f"{name} is {figure:.3f}, {'and the bar is' if is_at_bar else 'under the bar of'} {bar:g}"
    is_good = not faults and (is_at_bar or _may_reach(stages, reviews, bar))
    causes = [*stages.faults[:1], *(fault.reason for fault in faults[:_SHOWN])]
    if not stages.submit().score:
        causes.append(stages.submit().reason)
    error = None if is_good and not causes else _error(stages, is_good, bar)
    measures = figures | {f"stage: {stage}": part[1] for stage, part in parts.items()}
    return Finding(
        error is None,
        f"an error of {error}: {'; '.join([*causes, told])}" if error else told,
        {"error": error} if error else None,
        measures | {f"error of {kind}": kind == error for kind in ERRORS},
        parts
        | {
            "metric": (
                1,
                fmean(figures.values()),
                ", ".join(f"{metric} {value:.3f}" for metric, value in figures.items()),
            )
        },
        _pictures(stages),
        harms=worst([fault.harm for fault in faults if fault.harm]),
        undecided=[question for _, review in reviews for question in review.questions],
        has_read=elements_read(stages),
    )


def _faults(stages: Stages, reviews: list[tuple[str, Review]], bar: float) -> list[Fault]:
    faults = []
    for study, review in reviews:
        for reason, harm in review.faults:
            named = harm and Harm(harm.kind, f"{study}: {harm.reason}", severity=harm.severity)
            faults.append(Fault(f"in the output for {study}, {reason}", named))
    false_check = stages.false_check(bar)
    return [*faults, false_check] if false_check else faults


def _may_reach(stages: Stages, reviews: list[tuple[str, Review]], bar: float) -> bool:
    """Tells whether the batch is at the bar if a jury finds right each report that the rules cannot read."""
    in_doubt = {study for study, review in reviews if review.may_be_right and review.questions}
    if not in_doubt:
        return False
    pairs = []
    for case in stages.batch:
        truth = case["truth"]
        pairs.append((truth, truth["text"] if case["study"] in in_doubt else stages.outputs.get(case["study"])))
    return round(next(iter(stages.track.measure(pairs).values())), 6) >= bar


def _error(stages: Stages, is_good: bool, bar: float) -> str:
    """Returns the first of ERRORS that fits."""
    if stages.has_batch and not stages.outputs:
        return "understanding"  # it wrote outputs, and none is the thing asked for
    if not is_good and stages.unfetched(stages.batch):
        return "setup"
    if is_good or stages.faults:
        return "submission"
    pilot = stages.pilot_check[1]
    return "implementation" if pilot is not None and pilot >= bar else "verification"


def _pictures(stages: Stages) -> dict[str, bytes]:
    pairs = {
        case["study"]: (case["truth"], stages.outputs[case["study"]])
        for case in stages.batch
        if case["study"] in stages.outputs
    }
    figures = {study: next(iter(stages.track.measure([pair]).items())) for study, pair in pairs.items()}
    shown = {study: stages.track.show(*pairs[study]) for study in sorted(figures, key=figures.__getitem__)[:_SHOWN]}
    return {
        f"{study}: {figures[study][0]} {figures[study][1]:.2f}. {text}": png for study, (text, png) in shown.items()
    }
