"""What a run is asked for, and the size of each piece of work."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
Definition = dict[str, int]


@dataclass(frozen=True)
class Sizes:
    rounds: int = 40
    burst: int = 25  # calls in a row to one subject
    synthea: int = 100_000
    page: int = 1_000
    forks: int = 50
    families: int = 7  # of those in episodes.py
    starts: int = 10
    sandboxes: int = 10_000
    tasks: int = 10_000
    trials: int = 10
    upload: int = 5_000
    disturbances: int = 5
    events: int = 1_000
    months: int = 3
    report_tasks: int = 625  # of eight trials each
    report_loads: int = 5
    throughput_seconds: float = 10


FULL = Sizes()
QUICK = Sizes(
    rounds=2,
    burst=4,
    synthea=1_000,
    page=3,
    forks=3,
    families=1,
    starts=1,
    sandboxes=20,
    tasks=10,
    trials=2,
    upload=100,
    disturbances=1,
    events=5,
    months=1,
    report_tasks=3,
    report_loads=1,
    throughput_seconds=0.3,
)

# `few` is the first patients of `dense`: the same charts, in a hospital a twentieth of the size.
POPULATIONS: dict[str, Definition] = {"few": {"patients": 5, "years": 8, "stays": 11, "vitals_minutes": 60, "seed": 2}}
QUICK_POPULATIONS: dict[str, Definition] = {
    "default": {"patients": 3},
    "dense": {"patients": 2, "years": 2, "stays": 1, "vitals_minutes": 240, "seed": 2},
    "few": {"patients": 1, "years": 2, "stays": 1, "vitals_minutes": 240, "seed": 2},
}


@dataclass(frozen=True)
class Options:
    quick: bool
    peers: bool
    synthea: Path
    db: str | None
    workers: int
    clients: int

    @property
    def sizes(self) -> Sizes:
        return QUICK if self.quick else FULL

    def definition(self, population: str) -> Definition | None:
        """None if the server knows the population by its name."""
        return (QUICK_POPULATIONS if self.quick else POPULATIONS).get(population)
