"""`--notebook`: each trial has its own, which passes from task to task. It is kept in the episodes' own lines."""

from collections.abc import Iterable, Sequence

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.results import Record
from fhir_sandbox.tasks.task import Task


def uses_notebook(settings: dict[str, Json], tasks: Iterable[Task]) -> bool:
    return bool(settings.get("notebook")) or any(task.shape.settings.notebook for task in tasks)


class Notebooks:
    def __init__(self, order: Sequence[str], saved: Iterable[Record]) -> None:
        """`order` is the ids of the run's tasks, as every trial goes through them."""
        self._order, self._texts = list(order), dict[tuple[int, str], str]()
        for record in saved:
            self.keep(record)

    def before(self, task: str, trial: int) -> str:
        """As this trial's earlier tasks left it, also where a task is run again after later ones."""
        earlier = (self._texts.get((trial, id)) for id in reversed(self._order[: self._order.index(task)]))
        return next((each for each in earlier if each is not None), "")

    def keep(self, record: Record) -> None:
        if record.get("notebook") is not None:
            self._texts[record["trial"], record["task"]] = record["notebook"]
