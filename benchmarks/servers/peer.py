"""What the benchmark needs of another FHIR server."""

from collections.abc import Callable
from dataclasses import dataclass

from benchmarks.client import Base


@dataclass(frozen=True)
class Peer:
    base: Base
    description: str
    after_loading: Callable[[], None] = lambda: None
