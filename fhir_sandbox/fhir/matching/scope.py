"""What matching can draw on, beyond the resource in hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, tzinfo
from typing import NamedTuple

from fhir_sandbox.core.episode import AGENT, Change
from fhir_sandbox.core.log_index import LogIndex
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.quantities import Amount
from fhir_sandbox.fhir.r4.references import local_target


class Occurrence(NamedTuple):
    """One time that an event happened."""

    time: int
    patients: frozenset[str]  # about whom it wrote, or else whose resource set it off
    position: int  # in the log


@dataclass(frozen=True)
class Scope:
    now: int = 0
    find: Callable[[str], Resource | None] = lambda reference: None  # by Type/id
    # The resources that each `as` name stands for. A name that is not here yet matches anything.
    bound: Mapping[str, Sequence[Resource]] = field(default_factory=dict)
    # For `forbid`: one value at a path is enough, whatever stands beside it.
    loose: bool = False
    # Whether a second coding names the same thing as the one that the goal lists.
    is_same_thing: Callable[[Json, Json], bool] = lambda beside, right: False
    # What one tablet or capsule of this medication's code holds.
    strength_of: Callable[[Json], Amount | None] = lambda concept: None
    zone: tzinfo = UTC  # of a date or a time that has no offset
    occurrences: Mapping[str, Sequence[Occurrence]] = field(default_factory=dict)  # by the event's name
    most_times: Mapping[str, int] = field(default_factory=dict)  # how often each of the task's events can happen
    # By the event's name, the agent's writes that set it off each for itself, with their patients.
    triggers: Mapping[str, Mapping[str, set[str]]] = field(default_factory=dict)
    shared: Mapping[str, Change] = field(default_factory=dict)  # the resources that others wrote, by Type/id
    log: LogIndex = field(default_factory=LogIndex)

    def as_of(self, time: int) -> "Scope":
        """Returns the scope in which references lead to resources as they were before others' later writes."""
        if not self.shared:
            return self

        def find(reference: str) -> Resource | None:
            change = self.shared.get(str(local_target(reference)))
            if change is None:
                return self.find(reference)
            so_far = [version for version in change.versions if version.author == AGENT or version.time <= time]
            return so_far[-1].body if so_far else change.before

        return replace(self, find=find)

    def resolve(self, reference: str, within: Resource) -> Resource | None:
        if reference.startswith("#"):
            return next((inner for inner in within.get("contained", ()) if inner.get("id") == reference[1:]), None)
        return self.find(reference)
