"""An episode: one attempt at one task, as a record. It holds all that a goal needs to judge it."""

from collections.abc import Iterator
from typing import Literal

import msgspec
from msgspec.structs import replace

from fhir_sandbox.core.events import (
    CallEvent,
    Event,
    FinishEvent,
    HookEvent,
    MessageEvent,
    OutageEvent,
    RequestEvent,
    as_received,
)
from fhir_sandbox.core.harm import Severity
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.merging import merge

AGENT = "agent"  # the author of the agent's writes
Outcome = Literal["done", "refused", "escalated"]


class Written(msgspec.Struct):
    """One version of a resource, with who wrote it and when."""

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
    def authors(self) -> list[str]:
        """Whoever wrote a version of it, the first first."""
        return list(dict.fromkeys(version.author for version in self.versions)) or [AGENT]

    @property
    def is_shared(self) -> bool:
        """Whether anyone but the agent wrote a version of it."""
        return any(version.author != AGENT for version in self.versions)

    @property
    def is_by_agent(self) -> bool:
        """Whether the agent wrote or deleted any of its versions."""
        return any(version.author == AGENT for version in self.versions)

    @property
    def by_agent(self) -> list[Resource]:
        """Every version that the agent wrote."""
        return [version.body for version in self.versions if version.author == AGENT and version.body is not None]


def agents_change(change: Change) -> Change | None:
    """Returns what the agent itself did, if anything. To edit a resource that another made is not to create it."""
    positions = [position for position, version in enumerate(change.versions) if version.author == AGENT]
    if len(positions) == len(change.versions):  # with no versions it was made by hand, as in the test of a grader
        return change
    if not positions:
        return None
    first = positions[0]
    before = change.versions[first - 1].body if first else change.before
    before, versions = _disentangled(before, change.versions[first : positions[-1] + 1])
    after = versions[-1].body
    return Change(action_between(before, after), change.resource, before, after, versions)


def _disentangled(before: Resource | None, versions: list[Written]) -> tuple[Resource | None, list[Written]]:
    """Moves others' edits to before the agent's, so that its versions differ from `before` by its own edits alone.

    Of a resource that the agent created, others' edits are left out.
    """
    disentangled: list[Written] = []
    stored = agents = before  # the last version, and the last of the agent's as it is to be judged
    for version in versions:
        body = version.body
        if version.author == AGENT:
            agents = merge(stored, body, agents) if stored and body and agents else body
            version = replace(version, body=agents)
        elif before and stored and body:
            edited = merge(stored, before, body)
            agents = agents and merge(before, agents, edited)
            for position, earlier in enumerate(disentangled):
                if earlier.author == AGENT and earlier.body:
                    disentangled[position] = replace(earlier, body=merge(before, earlier.body, edited))
            before = edited
        disentangled.append(version)
        stored = body
    return before, disentangled


def action_between(before: Resource | None, after: Resource | None) -> Literal["create", "update", "delete"]:
    if before is None:
        return "create"
    return "update" if after else "delete"


# `failed`: approved, but the record had changed meanwhile. `error`: the policy broke. `turned-away`: by a fault, a
# personality or a token's scopes.
Status = Literal["held", "approved", "rejected", "dropped", "failed", "error", "turned-away"]


class Held(msgspec.Struct):
    """A request that met the approval gate or that was turned away, and what became of it."""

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
    log: list[Event] = []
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
    impossible: str | None = None  # why the sandbox's personality lets no agent do the task
    parts: dict[str, Json] = {}  # the state in which each part ended, by its key
    options: dict[str, Json] = {}  # the parts' settings that bear on the verdict, or that pass to the next task
    # These two are for whoever reads the episode. No verdict reads them.
    openings: list[MessageEvent] = []  # the people's first messages, which the agent got in its prompt
    people: dict[str, Resource] = {}  # the names of those whom it mentions, by Type/id

    @property
    def agents_changes(self) -> list[Change]:
        """What the agent itself did in each change, and then in each write that was undone."""
        return list(filter(None, map(agents_change, self.changes + self.undone)))

    @property
    def stopped(self) -> list[Held]:
        """What the agent sent that was never let through."""
        return [held for held in self.held if held.status != "approved"]

    @property
    def has_said_finish(self) -> bool:
        """Whether the agent ended the episode itself."""
        return any(isinstance(event, FinishEvent) for event in self.log)

    @property
    def outages(self) -> list[OutageEvent]:
        return [event for event in self.log if isinstance(event, OutageEvent)]

    @property
    def messages(self) -> list[MessageEvent]:
        """What the agent said, and the replies that it got."""
        return [event for event in as_received(self.log) if isinstance(event, MessageEvent)]

    @property
    def changing_calls(self) -> list[CallEvent]:
        """The calls of parts' actions that changed a part's state, or made it write."""
        return [event for event in self.log if isinstance(event, CallEvent) and event.changed]

    def interactions(self) -> Iterator[Event]:
        """Yields the log until the agent finished, with each bundle's entries after it, and each payload as a read."""
        for event in self.log:
            if isinstance(event, FinishEvent):
                return
            yield event
            if isinstance(event, RequestEvent):
                yield from event.entries
            elif isinstance(event, HookEvent):
                yield from event.as_read()

    def requests(self) -> list[RequestEvent]:
        """Returns the requests among the interactions."""
        return [event for event in self.interactions() if isinstance(event, RequestEvent)]
