"""Checking many tasks, in several processes. Each draws its own tasks and has its own server."""

import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass

from fhir_sandbox.fhir.subscriptions.addresses import HookUrls
from fhir_sandbox.runs.checking.check import Checker
from fhir_sandbox.runs.checking.findings import Checked
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.population.recipe import Recipe
from fhir_sandbox.tasks.selection import Selection

_FEW = 12  # tasks, which are not worth starting processes for
_LARGEST_BATCH = 30


@dataclass(frozen=True)
class Work:
    recipe: Recipe
    selection: Selection
    names: Sequence[str]
    limit: int | None

    def count(self) -> int:
        """Returns the number of tasks. Raises InputError."""
        return len(self.selection.listed(self.names, self.limit))

    def results(self, total: int, jobs: int) -> Iterator[Checked]:
        """Yields each task's result, in order. Raises InputError."""
        if jobs == 1 or total <= _FEW:
            yield from self._check(range(total))
            return
        size = min(_LARGEST_BATCH, max(1, total // (3 * jobs)))  # so that slow tasks are shared out too
        batches = [range(start, min(total, start + size)) for start in range(0, total, size)]
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
        try:
            for batch in pool.map(self._check_batch, batches):
                yield from batch
        finally:
            pool.shutdown(cancel_futures=True)

    def _check_batch(self, positions: range) -> list[Checked]:
        return list(self._check(positions))

    def _check(self, positions: range) -> Iterator[Checked]:
        listed = self.selection.listed(self.names, self.limit)
        with (
            host(self.recipe, Address(hook_urls=HookUrls(is_rehearsal=True))) as hosted,
            closing(Checker(hosted)) as checker,
        ):
            for position in positions:
                task = listed[position].load()
                is_alone = len(listed) == 1 or task.family == task.id  # no other task would try the rest
                yield checker.check(task, in_full=is_alone)
