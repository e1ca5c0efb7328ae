"""The thresholds that were stated for a saved run. run.json keeps its first, and any that came later."""

from typing import Literal

import msgspec

from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.folder import RunFolder, Saved
from fhir_sandbox.runs.locking import locked
from fhir_sandbox.runs.statistics.judgement import Judgement, judge
from fhir_sandbox.runs.statistics.thresholds import read_harm_limit, read_thresholds
from fhir_sandbox.tasks.task import family_of

_KEY = "later_thresholds"
_WAIT_FOR_THE_FOLDER = 10  # seconds


class Stated(msgspec.Struct):
    """The thresholds of one command, as they were typed."""

    command: Literal["run", "resume", "grade", "report"]
    fail_under: list[str] = []
    max_harms: list[str] = []

    def __bool__(self) -> bool:
        return bool(self.fail_under or self.max_harms)

    def is_same_as(self, other: "Stated") -> bool:
        return set(self.fail_under) == set(other.fail_under) and set(self.max_harms) == set(other.max_harms)


def stated_in(description: dict[str, Json]) -> list[Stated]:
    """Returns each set of thresholds that run.json holds, the latest last. Raises InputError."""
    try:
        first = msgspec.convert(description | {"command": "run"}, Stated)
        later = msgspec.convert(description.get(_KEY, []), list[Stated])
    except msgspec.ValidationError as error:
        raise InputError(f"run.json: its thresholds are not as they were saved ({error}); restore it") from None
    return [stated for stated in (first, *later) if stated]


def is_new(stated: Stated, earlier: list[Stated]) -> bool:
    """Whether these thresholds take the place of those in force. A command that was given none changes nothing."""
    if earlier and stated.is_same_as(earlier[-1]):
        return False
    return bool(stated)


def keep(folder: RunFolder, stated: Stated) -> None:
    """Adds the thresholds to run.json. Raises InputError."""
    if not stated:
        return
    with file_errors(folder.description), locked(folder.path, _WAIT_FOR_THE_FOLDER):
        description = folder.read_description()
        extended = _with_later(description, stated)
        if extended != description:
            folder.describe(extended)


def with_earlier_thresholds(previous: dict[str, Json], description: dict[str, Json]) -> dict[str, Json]:
    """Returns the description of a run that goes on, in which the thresholds of this command come last."""
    given = Stated("resume", description.get("fail_under", []), description.get("max_harms", []))
    earlier = {key: previous.get(key, []) for key in ("fail_under", "max_harms")}
    if _KEY in previous:
        earlier[_KEY] = previous[_KEY]
    return _with_later(description | earlier, given)


def _with_later(description: dict[str, Json], stated: Stated) -> dict[str, Json]:
    """The earlier thresholds stay, so that a bar cannot be lowered unseen."""
    if not is_new(stated, stated_in(description)):
        return description
    return description | {_KEY: [*description.get(_KEY, []), msgspec.to_builtins(stated)]}


def judge_saved(folder: RunFolder, saved: Saved, stated: Stated) -> Judgement:
    """Raises InputError if a threshold is malformed, or does not fit the run."""
    trials = [result.trial for result in saved.results] + [trial for _, trial in saved.missing]
    thresholds = read_thresholds(stated.fail_under, max(trials, default=1), _groups(folder, saved), saved.left_out)
    harm_limits = [read_harm_limit(text) for text in stated.max_harms]
    return judge(saved.results, len(saved.missing), thresholds, harm_limits)


def _groups(folder: RunFolder, saved: Saved) -> set[tuple[str, str | None]]:
    """Returns the family and the category of each planned task, whether or not it has been run."""
    groups = {(result.family, result.category) for result in saved.results}
    if saved.missing:
        for _, document in folder.read_documents():
            groups.add((document.get("family") or family_of(str(document["id"])), document.get("category")))
    return groups
