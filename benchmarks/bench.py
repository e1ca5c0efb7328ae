"""What the parts of one run share."""

import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from functools import cached_property
from pathlib import Path

from benchmarks.episodes import Task, draw, of_three_requests
from benchmarks.options import Options
from benchmarks.servers.floor import FLOOR, Floor, serve_floor
from benchmarks.servers.ours import COMMAND, Ours, serve_ours
from benchmarks.timing import Samples, Subject, interleave


class Bench:
    def __init__(self, options: Options, stack: ExitStack) -> None:
        self.options, self.sizes, self._stack = options, options.sizes, stack
        self._shared: dict[str, Ours] = {}
        # The cache keeps few populations, and a quick run's must not push out `dense`.
        self._cache = Path(stack.enter_context(tempfile.TemporaryDirectory())) if options.quick else None

    @cached_property
    def floor(self) -> Floor:
        return self._stack.enter_context(serve_floor())

    @cached_property
    def tasks(self) -> list[Task]:
        return of_three_requests(draw(self.sizes))

    def shared(self, population: str) -> Ours:
        """A server that lasts for the run, since `dense` is slow to start."""
        if population not in self._shared:
            say(f"starting a server on {population}")
            self._shared[population] = self._stack.enter_context(self.fresh(population))
        return self._shared[population]

    def fresh(self, population: str, program: Sequence[str] = COMMAND) -> AbstractContextManager[Ours]:
        return serve_ours(self.options, population, self._cache, program=program)

    def beside_floor(self, subjects: Mapping[str, Subject]) -> dict[str, Samples]:
        return interleave({FLOOR: self.floor, **subjects}, self.sizes)


def say(progress: str) -> None:
    """Standard output is for the tables alone."""
    print(f"  {progress}", file=sys.stderr, flush=True)
