"""Settings that pass from task to task within a trial, as a notebook's text does. Each episode's line has them."""

from collections.abc import Iterable, Sequence

from fhir_sandbox.core.episode_json import episode_from_json
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.results import Record
from fhir_sandbox.tasks.task import Task


def carried_options(settings: dict[str, Json], tasks: Iterable[Task]) -> dict[str, Json]:
    """Returns the default of each setting that a run of these tasks would carry. It is empty if there is none."""
    defaults = {}
    for task in tasks:
        for part in task.stage_with(settings).parts:
            for name in part.lasting_options:
                defaults[name] = part.Options.model_fields[name].get_default(call_default_factory=True)
    return defaults


class Carryover:
    def __init__(self, defaults: dict[str, Json], order: Sequence[str], saved: Iterable[Record]) -> None:
        """`order` is the ids of the run's tasks, as every trial goes through them."""
        self._defaults = defaults
        self._order = list(order)
        self._left: dict[tuple[int, str], dict[str, Json]] = {}  # by trial and task
        for record in saved:
            self.keep(record)

    def before(self, task: str, trial: int) -> dict[str, Json]:
        """Returns the settings as this trial's earlier tasks left them, also if a task runs again after later ones."""
        settings = dict(self._defaults)
        for earlier in self._order[: self._order.index(task)]:
            settings.update(self._left.get((trial, earlier), {}))
        return settings

    def keep(self, record: Record) -> None:
        options = episode_from_json(record).options
        self._left[record["trial"], record["task"]] = {
            name: options[name] for name in self._defaults if name in options
        }
