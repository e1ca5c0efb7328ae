"""An episode: one attempt at one task, as a record. It holds all that a goal needs to judge it."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Literal, get_args

import msgspec

from fhir_sandbox.harm import Severity
from fhir_sandbox.r4 import references
from fhir_sandbox.r4.definitions import descendants
from fhir_sandbox.r4.lossless import Json, Resource, show
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.store.records import Records
from fhir_sandbox.store.view import Version, View
from fhir_sandbox.store.writing import AGENT
from fhir_sandbox.tasks.shape import Outcome


class Written(msgspec.Struct):
    """One version."""

    author: str
    method: str
    time: int
    body: Resource | None  # None for a deletion


class Change(msgspec.Struct):
    """One resource, from the task's start to the episode's end."""

    action: Literal["create", "update", "delete"]
    resource: str
    before: Resource | None
    after: Resource | None
    versions: list[Written] = []

    @property
    def type(self) -> str:
        return self.resource.partition("/")[0]

    @property
    def by_agent(self) -> list[Resource]:
        """Every version that the agent wrote."""
        return [each.body for each in self.versions if each.author == AGENT and each.body is not None]


# `failed`: approved, but the record had changed meanwhile. `error`: the policy broke. `turned-away`: by a fault.
Status = Literal["held", "approved", "rejected", "dropped", "failed", "error", "turned-away"]


class Held(msgspec.Struct):
    """A request that met the approval gate or that a fault turned away, and what became of it."""

    number: int  # from 1, in the order sent; one that was turned away has the number that it would have got
    request: str
    changes: list[Change]  # that it would make, from the record as it stood
    status: Status = "held"
    by: str | None = None
    reason: str | None = None
    held_until: int | None = None  # the number of the last request that was sent before this one was decided


class Ending(msgspec.Struct):
    """What the agent said when it finished."""

    answered: bool = False  # an answer of null is an answer
    answer: Json = None
    outcome: str = "done"
    message: str | None = None


def read_ending(given: dict[str, Json]) -> Ending:
    """From the body of finish. Raises FhirError."""
    outcome, message = given.get("outcome"), given.get("message")
    if outcome is not None and outcome not in get_args(Outcome):
        raise FhirError(400, f"outcome must be {' or '.join(get_args(Outcome))}, not {show(outcome)}")
    if not isinstance(message, str | None):
        raise FhirError(400, f"message must be a string, not {show(message)}")
    return Ending("answer" in given, given.get("answer"), outcome or "done", message)


class Juror(msgspec.Struct):
    """One juror's scores on the task's rubric."""

    model: str
    reply: str = ""  # as it was given
    error: str | None = None


class Ruling(msgspec.Struct):
    """One juror's answer to an open question, or to a grader's."""

    question: str
    quoted: Json
    answer: bool | None  # None if the model failed
    why: str
    model: str | None = None  # None in older episodes, where it is the moderator
    severity: Severity | None = None  # of a yes to an open question


class Episode(Ending):
    changes: list[Change] = []
    undone: list[Change] = []  # written, but in the end as they were at the start
    log: list[dict[str, Json]] = []
    recorded: list[str] = []  # the real time of each entry of the log. No verdict reads it.
    held: list[Held] = []
    # Unchanged resources that the changes or the goal refer to; None for one that does not exist.
    referenced: dict[str, Resource | None] = {}
    categories: dict[str, list[str]] = {}  # of the codes that the goal wants searched for
    displays: dict[str, list[str]] = {}  # of the same codes
    failure: str | None = None  # why the agent did not end well: a crash, or its time limit
    jurors: list[str] = []  # their models, the moderator among them
    jury: list[Juror] = []
    jury_merge: str = "mean"
    moderator: str | None = None
    rulings: list[Ruling] = []
    rules_only: bool = False  # what is undecided counts as passed
    ratings: dict[str, int] = {}  # the person's
    unrated: str | None = None  # why there are none
    static: bool = False
    notebook: str | None = None  # as the agent left it

    @property
    def stopped(self) -> list[Held]:
        """What the agent sent, and the gate or a fault never let through."""
        return [each for each in self.held if each.status != "approved"]

    def interactions(self) -> Iterator[dict[str, Json]]:
        """The log until the agent finished, with each bundle's entries after it."""
        for entry in takewhile(lambda each: each["kind"] != "finish", self.log):
            yield entry
            yield from entry.get("entries", ())


def read_changes(records: Records, start: View) -> tuple[list[Change], list[Change]]:
    """The changes and the undone writes above `start`. Only the layers above it are read through."""
    return changes_of(records.at(records.view[len(start) :]).versions(), records.at(start))


def changes_of(added: Iterable[Version], at_start: Records) -> tuple[list[Change], list[Change]]:
    written: dict[tuple[str, str], list[Written]] = {}
    for version in added:
        each = Written(version.author, version.method, version.updated, version.resource)
        written.setdefault((version.type, version.id), []).append(each)
    changes: list[Change] = []
    undone: list[Change] = []
    for (type_name, id), versions in written.items():
        first = at_start.peek(type_name, id)
        before, after = first.resource if first else None, versions[-1].body
        action: Literal["create", "update", "delete"] = "create" if before is None else "update" if after else "delete"
        change = Change(action, f"{type_name}/{id}", before, after, versions)
        (undone if same_content(before, after) else changes).append(change)
    return changes, undone


def same_content(before: Resource | None, after: Resource | None) -> bool:
    def content(resource: Resource) -> Resource:
        return resource | {"meta": resource["meta"] | {"versionId": None, "lastUpdated": None}}

    return before is after if before is None or after is None else content(before) == content(after)


def read_referenced(
    records: Records, changes: Iterable[Change], named: Iterable[str], depth: int = 1
) -> dict[str, Resource | None]:
    """The named resources, and what they and the changes refer to, through `depth` references."""
    found: dict[str, Resource | None] = {}

    def add(reference: str) -> Resource | None:
        target = references.target(reference)
        if target is None or target.base:
            return None
        if str(target) not in found:
            version = records.read(target.type, target.id)
            found[str(target)] = version.resource if version else None
        return found[str(target)]

    bodies = [add(reference) for reference in named]
    bodies += [body for change in changes for body in (change.before, *(each.body for each in change.versions))]
    for _ in range(depth):
        pointers = {
            value.get("reference", ""): None
            for body in filter(None, bodies)
            for _, element, value in descendants(body, body["resourceType"])
            if element.type == "Reference"
        }
        bodies = [add(reference) for reference in pointers]
    return found
