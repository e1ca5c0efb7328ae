"""Choosing the tasks that can be done under the personality in force, and keeping count of the others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

import msgspec

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Listed, sampling_order
from fhir_sandbox.tasks.task import Task

if TYPE_CHECKING:
    from fhir_sandbox.fhir.personalities.personality import Personality

ONE_SIDED = (
    "In these families, only the tasks in which it is right to write nothing are left, so an agent that never acts "
    "could look perfect"
)


class LeftOut(msgspec.Struct, frozen=True):
    """A task that its personality makes impossible."""

    task: str
    family: str
    reason: str
    writes: bool = False  # its goal requires a write
    category: str | None = None


def why_impossible(task: Task | None, personality: "Personality | None") -> str | None:
    """Returns the reason, as a phrase, or None if the task can be done."""
    if task is None or personality is None:
        return None
    from fhir_sandbox.tasks.possibility.needs import unmet_need  # only a personality pays for it

    return unmet_need(task, personality)


def personality_of(task: Task, settings: Mapping[str, Json]) -> "Personality | None":
    """The `like` of a run or a server, even a null one, comes before the task's own. Raises InputError."""
    like = settings.get("like", task.shape.settings.like)
    if like is None:
        return None
    from fhir_sandbox.fhir.personalities.packing import PACKED, is_packed, unpack

    if is_packed(like):
        return unpack(like["name"], like[PACKED])
    return _read_once(dumps(like), task.packs)


@lru_cache(16)
def _read_once(like: bytes, packs: Packs) -> "Personality":
    from fhir_sandbox.fhir.personalities.reading import read_personality

    return read_personality(loads(like), packs, files=None)


@dataclass
class Sieve:
    settings: Mapping[str, Json]
    left_out: list[LeftOut] = field(default_factory=list)
    _kept: set[tuple[str, bool]] = field(default_factory=set)

    def keeps(self, task: Task) -> bool:
        reason = why_impossible(task, personality_of(task, self.settings))
        if reason:
            self.left_out.append(LeftOut(task.id, task.family, reason, task.requires_write, task.shape.category))
        else:
            self._kept.add((task.family, task.requires_write))
        return reason is None

    def notices(self) -> list[str]:
        return describe(self.left_out, one_sided(self.left_out, self._kept))

    def load(self, listed: Sequence[Listed], limit: int | None, progress: Callable[[int, int], None]) -> list[Task]:
        """Returns the possible tasks, in the order given. A limit counts those alone, and spreads over the families."""
        kept: dict[str, Task] = {}
        for count, listing in enumerate(sampling_order(listed) if limit else listed):
            if len(kept) == limit:
                break
            progress(len(kept) if limit else count, min(limit or len(listed), len(listed)))
            task = listing.load()
            if self.keeps(task):
                kept[listing.id] = task
        return [kept[listing.id] for listing in listed if listing.id in kept]

    def choose(self, listed: Sequence[Listed], limit: int | None) -> list[Listed]:
        """As `load`, for a caller that draws each task later. With no `like`, it draws none now. Raises InputError."""
        kept: set[str] = set()
        for listing in sampling_order(listed):
            if len(kept) == limit:
                break
            is_drawn_later = listing.path.suffix == ".py" and not self.settings.get("like")
            if is_drawn_later or self.keeps(listing.load()):
                kept.add(listing.id)
        self.require_any(len(kept))
        return [listing for listing in listed if listing.id in kept]

    def require_any(self, kept: int) -> None:
        if self.left_out and not kept:
            lines = "\n".join(describe(self.left_out))
            raise InputError(f"no task is possible on this server; name other tasks, or another --like\n{lines}")


def by_reason(left_out: Sequence[LeftOut]) -> dict[str, dict[str, int]]:
    """Counts the tasks of each family for each reason, with the commonest reason first."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for task in sorted(left_out, key=lambda task: (task.reason, task.family)):
        counts[task.reason][task.family] += 1
    return {reason: dict(counts[reason]) for reason in sorted(counts, key=lambda reason: -counts[reason].total())}


def describe(left_out: Sequence[LeftOut], one_sided_families: Sequence[str] = ()) -> list[str]:
    """Returns a heading, and then each reason with its families."""
    if not left_out:
        return []
    lines = [f"Left out as impossible, and in no figure: {len(left_out):,} task{'s' * (len(left_out) > 1)}"]
    for reason, families in by_reason(left_out).items():
        counts = ", ".join(f"{family} ({count:,})" for family, count in families.items())
        lines += [f"  {sum(families.values()):,}: {reason}", f"      {counts}"]
    if one_sided_families:
        lines.append(f"{ONE_SIDED}: {', '.join(one_sided_families)}")
    return lines


def one_sided(left_out: Sequence[LeftOut], kept: Iterable[tuple[str, bool]]) -> list[str]:
    """Returns the families that have lost every task that wants a write, and kept some that want none.

    `kept` has the family of each other task, and whether it wants a write.
    """
    pairs = set(kept)
    lost = {task.family for task in left_out if task.writes}
    return sorted(family for family in lost if (family, False) in pairs and (family, True) not in pairs)
