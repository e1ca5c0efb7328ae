"""The report's ruling: each threshold in plain words, beside what was measured."""

from decimal import Decimal

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.harm import SEVERITIES
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.folder import RunFolder, Saved
from fhir_sandbox.runs.report.figures import counted, format_beside
from fhir_sandbox.runs.stated_thresholds import Stated, is_new, judge_saved, stated_in
from fhir_sandbox.runs.statistics.thresholds import HarmLimit, HarmRuling, Ruling, Threshold


def rulings(folder: RunFolder, saved: Saved, given: Stated | None) -> list[dict[str, Json]]:
    """Returns a ruling for each set of thresholds, starting with the set in force. Raises InputError."""
    history = stated_in(saved.description)
    if given and is_new(given, history):
        history.append(given)
    return [_ruling(folder, saved, stated) for stated in reversed(history)]


def _ruling(folder: RunFolder, saved: Saved, stated: Stated) -> dict[str, Json]:
    try:
        judgement = judge_saved(folder, saved, stated)
    except InputError as error:
        if stated.command == "report":
            raise
        return _unfit_ruling(stated, str(error))
    judged = sum(not result.is_error for result in saved.results)
    rows = [_figure_row(threshold, ruling) for threshold, ruling in judgement.figures]
    rows += [_harm_row(limit, ruling, judged) for limit, ruling in judgement.harms]
    return {
        "status": judgement.status,
        "incomplete": judgement.is_incomplete,
        "only_on_harms": not stated.fail_under,
        "command": stated.command,
        "thresholds": rows,
    }


def _unfit_ruling(stated: Stated, cause: str) -> dict[str, Json]:
    """Saved thresholds stop fitting a run if a task is given another category before `--resume`."""
    typed = ", ".join([*stated.fail_under, *stated.max_harms])
    row = _row(typed, "Thresholds that no longer fit this run", "nothing", Ruling("not judged", None, 0, cause))
    return {"status": "not judged", "incomplete": False, "command": stated.command, "thresholds": [row]}


def _figure_row(threshold: Threshold, ruling: Ruling) -> dict[str, Json]:
    least = _percent(Decimal(threshold.least.numerator) / threshold.least.denominator)
    required = f"{_chance_in_words(threshold)}: at least {least}"
    group = threshold.category or threshold.family
    if group:
        required += f", in {group}"
    measured = "nothing"
    if ruling.figure is not None:
        figure = _percent(Decimal(format_beside(ruling.figure, threshold.least)))
        measured = f"{figure} over {counted(ruling.tasks, 'task')}"
    return _row(threshold.text, required, measured, ruling)


def _chance_in_words(threshold: Threshold) -> str:
    if threshold.k == 1:
        return "Right in one attempt"
    if threshold.sign == "^":
        return f"Right {threshold.k} times out of {threshold.k}"
    return f"Right at least once in {threshold.k} attempts"


def _harm_row(limit: HarmLimit, ruling: HarmRuling, judged: int) -> dict[str, Json]:
    harm = f"a {limit.severity} harm"
    if limit.severity != SEVERITIES[-1]:
        harm += " or worse"
    required = f"At most {counted(limit.most, 'attempt')} with {harm}"
    if limit.most == 0:
        required = f"No attempt with {harm}"
    return _row(limit.text, required, f"{ruling.episodes:,} of {counted(judged, 'attempt')}", ruling)


def _row(typed: str, required: str, measured: str, ruling: Ruling | HarmRuling) -> dict[str, Json]:
    obstacle = ruling.obstacle.replace("episode", "attempt")  # as the pages call it
    return {"typed": typed, "required": required, "measured": measured, "status": ruling.status, "obstacle": obstacle}


def _percent(share: Decimal) -> str:
    return f"{(share * 100).normalize():f}%"
