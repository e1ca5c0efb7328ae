"""The protocol of a part: something in a sandbox that acts, such as the laboratory, a person or a pack's pharmacy."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.events import Event, MessageEvent
from fhir_sandbox.core.harm import Harm, Question
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.shapes import Shape
from fhir_sandbox.core.verdict import Check
from fhir_sandbox.language.models.asking import Asker, Askers
from fhir_sandbox.parts.world import World

T = TypeVar("T")
ANY_ID = "*"  # in `later_resources`


@dataclass(frozen=True)
class Scene:
    """What a part may know of its task. It never has the goal or the solution."""

    packs: Packs
    instruction: str | None = None  # None in a sandbox with no task
    now: int = 0  # in microseconds
    setup: Sequence[Resource] = ()
    tool_files: Sequence[str] = ()
    specs: Mapping[str, Any] = field(default_factory=dict)  # what the task says of each part, by the part's key
    zone: tzinfo = UTC
    until: int | None = None  # how far the clock can go

    def find(self, kind: type[T]) -> T | None:
        """Returns the spec of this type, if the task has one."""
        return next((spec for spec in self.specs.values() if isinstance(spec, kind)), None)


@dataclass(frozen=True)
class Action:
    """Something that the agent can ask of a part. It is offered as a tool, whose arguments are all text."""

    name: str
    description: str
    arguments: Mapping[str, str] = field(default_factory=dict)  # the description of each, by name

    @property
    def declaration(self) -> dict[str, Json]:
        """The tool, as the route `task` gives it."""
        properties = {name: {"type": "string", "description": text} for name, text in self.arguments.items()}
        parameters = {"type": "object", "properties": properties, "required": list(properties)}
        return {"name": self.name, "description": self.description, "parameters": parameters}


@dataclass(frozen=True, kw_only=True)
class RoutedAction(Action):
    """An action with a route of its own. Its part checks its arguments, logs it, and refuses it once it is too late."""

    route: str  # under the sandbox's URL
    methods: tuple[str, ...] = ("POST",)
    feature: str  # the key by which the route `task` says that it is offered
    if_absent: str  # the refusal where it is not

    @property
    def keys(self) -> Collection[str]:
        """The keys that its route's body may have."""
        return self.arguments

    def declaration_for(self, briefing: Mapping[str, Json]) -> dict[str, Json]:
        """Returns the tool as it is in the sandbox whose route `task` gave this."""
        return self.declaration


@dataclass(frozen=True)
class Presentation:
    """What a part shows and offers to the agent."""

    paragraphs: Sequence[str] = ()  # of the prompt
    actions: Sequence[Action] = ()
    tools: Sequence[str] = ()  # files of a pack's tools/
    features: Sequence[str] = ()  # keys that the route `task` gives as true
    opening: str | None = None  # the words with which someone starts a conversation
    instruction: str | None = None  # shown in place of the task's
    images: Sequence[str] = ()  # each Binary/id that goes with its paragraphs
    people: Sequence[str] = ()  # the names that `say` takes
    messages: Sequence[MessageEvent] = ()  # those that its paragraphs quote, with which a page starts the conversation


@dataclass(frozen=True)
class ResourceWrite:
    """One new version in the record."""

    reference: str  # Type/id
    version: int
    author: str  # "agent", or the name of someone else
    resource: Resource | None  # None for a deletion
    before: Resource | None  # None if it did not exist
    creator: str  # the author of its first version

    @property
    def type(self) -> str:
        return self.reference.partition("/")[0]


@dataclass(frozen=True)
class ToolCall:
    """The agent's call of one of a part's actions."""

    name: str
    arguments: dict[str, Json]
    history: Sequence[Event]  # the log's earlier messages and calls, and what parts have done
    has_finished: bool
    turns_left: int | None  # of the task's budget, if it has one
    budget: int | None
    # Gives the model with this name, for up to so many questions. The agent's time limit stands still meanwhile.
    consulting: Callable[[str, int], AbstractContextManager[Asker]] = field(compare=False)
    meaning: Any = None  # what `Part.interpret` made of it


class PartFailed(InputError):
    """A part could not do what its task meant it to. If its code raised an exception, this has the file and line."""


class ModelFailed(SandboxError):
    """A part's model failed. The cause may quote the model, so the agent is told only `told`."""

    def __init__(self, told: str, cause: Exception) -> None:
        super().__init__(f"{told}: {cause}")
        self.told = told


class Part:
    """The base of every part. A subclass sets `key`, and overrides what it needs.

    An instance belongs to one task under one sandbox's settings, and is made anew for each request. So whatever must
    last belongs in its `State`, which the engine saves, forks and resets with the record.
    """

    key: ClassVar[str]  # its key in a task file, and the author of its writes
    Spec: ClassVar[Any] = Shape  # the type of what a task says under that key; None if it has no such key
    Options: ClassVar[type[BaseModel]] = Shape  # its settings
    State: ClassVar[Any] = None  # a dataclass or a pydantic model

    # If so, a fork cannot change its options, and an episode is saved with them.
    options_affect_grading: ClassVar[bool] = True
    lasting_options: ClassVar[tuple[str, ...]] = ()  # those that it may change, and that pass from task to task
    gives_way: ClassVar[bool] = False  # it is bundled, and a pack's part with the same key takes its place
    names_the_patient: ClassVar[bool] = False  # a Patient/id in its spec is one whom the task is about

    def __init__(self, scene: Scene, settings: BaseModel) -> None:
        self.scene = scene
        self.spec: Any = scene.specs.get(self.key)
        self.options: Any = settings  # all the sandbox's settings, which are an instance of every part's Options

    @classmethod
    def read(cls, spec: Any, written: Json, scene: Scene) -> Any:
        """Returns what becomes `self.spec`, once, as the task loads. Raises ValueError if the spec is wrong."""
        return spec

    @property
    def is_present(self) -> bool:
        """Whether it is in this sandbox. If not, none of its other methods is called."""
        return self.spec is not None

    @property
    def author(self) -> str:
        return self.key

    @property
    def models(self) -> Sequence[str]:
        """The names of the language models that it would ask."""
        return ()

    @property
    def takes_time(self) -> bool:
        """Whether it may act later, or notify the agent. If so, the agent is told how to wait."""
        return type(self).wake is not Part.wake

    @property
    def must_begin(self) -> bool:
        return type(self).begin is not Part.begin

    @property
    def watches_reads(self) -> bool:
        return type(self).notice_read is not Part.notice_read

    @property
    def event_names(self) -> Collection[str]:
        """The names that it may give to `world.act_as` as events, and that a goal's `after` may thus have."""
        return ()

    @property
    def awaited_events(self) -> Mapping[str, Location]:
        """The names of other parts' events for which `notice_event` is called, each with its place in the task."""
        return {}

    @property
    def later_resources(self) -> Collection[str]:
        """Each Type/id that it may write, or Type/*. A task may name these, although they are not there at first."""
        return ()

    def needed_resources(self) -> Iterable[tuple[Location, str]]:
        """Returns each Type/id that the record must come to have, after the place in the task that names it."""
        return ()

    def require_fit(self) -> None:
        """Raises ValueError or InputError, as a sandbox opens, if its options do not suit the task."""

    def resources(self) -> Iterable[Resource]:
        """Returns the resources, with ids, that it adds to the record before the episode starts."""
        return ()

    def present(self) -> Presentation:
        return Presentation()

    def start(self) -> Any:
        """Returns its state at the start of an episode."""
        return self.State() if self.State else None

    def begin(self, state: Any, world: World) -> None:
        """Acts as the episode starts, before the agent's first request. It must be deterministic."""

    def react(self, state: Any, write: ResourceWrite, world: World) -> None:
        """Acts on a write of the agent's or of another part's that has been kept. It must be deterministic."""

    def notice_read(self, state: Any, returned: Sequence[str], world: World) -> None:
        """Acts on each Type/id that a request has returned to the agent. It must be deterministic."""

    def notice_event(self, state: Any, name: str, wrote: Sequence[str], world: World) -> None:
        """Acts on one of its `awaited_events`, which wrote each of these Type/ids. It must be deterministic."""

    def wake(self, state: Any, what: Json, world: World) -> None:
        """Acts when a timer that it set with `world.schedule` is due. It must be deterministic."""
        raise NotImplementedError(f"{type(self).__name__} set a timer, and has no method wake")

    def interpret(self, state: Any, call: ToolCall) -> Any:
        """Returns the call's `meaning`. It runs outside any transaction, so it may be slow and ask a model."""

    def answer(self, state: Any, call: ToolCall, world: World) -> Json:
        """Returns the reply to a call, or raises ValueError to tell the agent why not. It must be deterministic."""
        raise NotImplementedError(f"{type(self).__name__} offers the action {call.name}, and has no method answer")

    def debrief(self, state: Any, episode: Episode, askers: Askers) -> None:
        """Adds to the state that the episode is saved with whatever its `models` have to say of it."""

    def checks(self, state: Any, episode: Episode) -> Iterable[Check | Harm | Question]:
        """Returns what it adds to the verdict, from the state that it ended in. Nothing here earns a score."""
        return ()
