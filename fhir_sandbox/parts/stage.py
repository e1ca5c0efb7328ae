"""A task as one sandbox presents it: the parts that its settings call for, and what they add to its prompt."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache, cached_property
from typing import Any

from pydantic import BaseModel, TypeAdapter

from fhir_sandbox.core.copying import copy_of
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.core.lossless_json import Json, Resource, dumps, loads
from fhir_sandbox.core.packs.tools import PackTool, find_tools, is_taken
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.parts.part import Action, Part, Presentation, RoutedAction, Scene
from fhir_sandbox.parts.registry import BUNDLED, ROUTED_ACTIONS, PartTypes, running

# These are absent from a task that lacks their key, so they need not be built to be asked.
_NEED_THEIR_KEY = frozenset(part for part in BUNDLED if part.is_present is Part.is_present)
_HOW_TO_WAIT = (
    'Time passes only when you wait. Use the tool wait, or POST {"for": "N h"} or {"until": INSTANT} to '
    "SANDBOX_URL/wait; the units are s, min, h and d. A wait ends early when a notification comes for you."
)
_HOW_TO_BE_WOKEN = (
    "You need not wait. Do what can be done now, and then end your turn, as you would end the task. Time then "
    "passes, and you are called again when a notification comes for you."
)
_HOW_TO_WAIT_IN_A_TURN = (
    'To act at a time of your own choosing, use the tool wait, or POST {"for": "N h"} to SANDBOX_URL/wait.'
)


def time_paragraph(now: str) -> str:
    """Returns the last paragraph of a prompt."""
    return f"The current date and time is {now}."


class Stage:
    """Its methods raise InputError if the settings do not suit the task, or if a pack's part is broken."""

    def __init__(self, part_types: PartTypes, scene: Scene, settings: BaseModel) -> None:
        self.scene = scene
        self._settings = settings
        self.parts: list[Part] = []
        for part_type in part_types:
            if part_type in _NEED_THEIR_KEY and part_type.key not in scene.specs:
                continue
            if part_type in BUNDLED:  # this runs for most requests, so it goes without the guard
                part = part_type(scene, settings)
                if part.is_present:
                    self.parts.append(part)
            else:
                self._add_packs_part(part_type)

    def _add_packs_part(self, part_type: type[Part]) -> None:
        with running(part_type):
            part = _with_copies(part_type, self.scene, self._settings)
            if not part.is_present:
                return
        if not isinstance(self._settings, part.Options):
            raise InputError("a part's Options have changed since this sandbox was opened; open another")
        self.parts.append(part)

    def require_fit(self) -> None:
        for part in self.parts:
            with at(part.key), running(type(part), ValueError, InputError):
                part.require_fit()
        if self.takes_time or any(type(part) not in BUNDLED for part in self.parts):
            with at("tools"):
                self.tools()

    @cached_property
    def presentations(self) -> dict[Part, Presentation]:
        presentations = {}
        for part in self.parts:
            with running(type(part)):
                presentations[part] = part.present()
                if type(part) not in BUNDLED:
                    _check_presentation(presentations[part])
        return presentations

    @property
    def prompt(self) -> str:
        return self._prompt(self.presentations.values())

    def prompt_at(self, now: str) -> str:
        """Returns the prompt for an agent that asks for it once time has passed."""
        return self._prompt(self.presentations.values(), now)

    @property
    def shown_instruction(self) -> str | None:
        """What a part shows in place of the task's instruction, if any does."""
        return next((shown.instruction for shown in self.presentations.values() if shown.instruction), None)

    @property
    def opening(self) -> str | None:
        """The message with which a conversation starts, for a chatbot that is not shown the prompt."""
        if self.shown_instruction:  # without that part's word on how to get the rest, since a chatbot just replies
            return self._prompt(shown for shown in self.presentations.values() if not shown.instruction)
        return next((shown.opening for shown in self.presentations.values() if shown.opening), None)

    @property
    def openings(self) -> list[MessageEvent]:
        """Each person's first message. They are part of the prompt, and so are not in the log."""
        return [message for shown in self.presentations.values() for message in shown.messages]

    def _prompt(self, presentations: Iterable[Presentation], now: str | None = None) -> str:
        paragraphs = [self.shown_instruction or (self.scene.instruction or "").strip()]
        for presentation in presentations:
            paragraphs += presentation.paragraphs
        if self.takes_time:
            paragraphs.append(self._on_waiting)
        paragraphs.append(time_paragraph(now or instant(self.scene.now, self.scene.zone)))
        return "\n\n".join(paragraphs)

    @property
    def takes_time(self) -> bool:
        """Whether there can be anything to wait for."""
        return self.scene.until is not None or any(part.takes_time for part in self.parts)

    @property
    def wakes_agent(self) -> bool:
        """Whether the agent works in turns, between which the sandbox's owner moves the clock."""
        return getattr(self._settings, "wake", False) and self.takes_time

    @property
    def others_may_write(self) -> bool:
        """Whether a part may answer a write of the agent's with one of its own."""
        return bool(self.having("react"))

    @property
    def _on_waiting(self) -> str:
        how = f"{_HOW_TO_BE_WOKEN} {_HOW_TO_WAIT_IN_A_TURN}" if self.wakes_agent else _HOW_TO_WAIT
        if self.scene.until is None:
            return how
        return f"{how} Your time ends at {instant(self.scene.until, self.scene.zone)}."

    @cached_property
    def event_names(self) -> set[str]:
        return {name for part in self.parts for name in part.event_names}

    @property
    def later_resources(self) -> set[str]:
        return {reference for part in self.parts for reference in part.later_resources}

    @property
    def stateless_replacements(self) -> list[str]:
        """The keys of packs' parts that stand in a bundled one's place, and have no state to show it in an episode."""
        keys = {part.key for part in BUNDLED if part.gives_way}
        return [part.key for part in self.parts if part.key in keys and part.State is None]

    @property
    def must_begin(self) -> bool:
        return any(part.must_begin or part.watches_reads for part in self.parts)

    def part(self, key: str) -> Part | None:
        return next((part for part in self.parts if part.key == key), None)

    def having(self, *methods: str) -> list[Part]:
        """Returns the parts that have a method of their own by one of these names."""
        return [
            part for part in self.parts if any(getattr(type(part), name) is not getattr(Part, name) for name in methods)
        ]

    @property
    def actions(self) -> dict[str, tuple[Part, Action]]:
        """Each action that is offered, with its part, by name."""
        return {action.name: (part, action) for part, shown in self.presentations.items() for action in shown.actions}

    def tools(self) -> dict[str, PackTool | Action]:
        """Returns the tools that have no route of their own, by name: those of packs' files, and parts' actions."""
        files = [*self.scene.tool_files, *(file for shown in self.presentations.values() for file in shown.tools)]
        tools: dict[str, PackTool | Action] = {**find_tools(self.scene.packs, list(dict.fromkeys(files)))}
        for part, shown in self.presentations.items():
            for action in shown.actions:
                if isinstance(action, RoutedAction):
                    continue
                is_routed = any(action.name == routed.name for routed in ROUTED_ACTIONS)
                if (
                    action.name in tools
                    or is_routed
                    or is_taken(action.name)
                    or not re.fullmatch(r"\w+", action.name, re.ASCII)
                ):
                    cause = "needs a name of letters, digits and _ that no other tool has"
                    raise InputError(f'the action "{action.name}" of the part "{part.key}" {cause}')
                tools[action.name] = action
        if "wait" in tools and self.takes_time:
            raise InputError("a task in which time passes has the built-in tool wait; give the pack's own another name")
        return tools

    @property
    def models(self) -> list[str]:
        return [model for part in self.parts for model in part.models]

    def resources(self, of_packs_only: bool = False) -> list[Resource]:
        """Returns what the parts add to the record before the episode starts."""
        resources = []
        for part in self.parts:
            if of_packs_only and type(part) in BUNDLED:
                continue
            with running(type(part)):
                for given in part.resources():
                    resource = loads(dumps(given))
                    if type(part) not in BUNDLED:
                        require_valid(resource)
                    if "id" not in resource:
                        raise ValueError(f"a {resource['resourceType']} that is there from the start needs an id")
                    resources.append(resource)
        return resources

    @property
    def graded_options(self) -> dict[str, Json]:
        """The options on which the starting record or the verdict may depend."""
        names = {name for part in self.parts if part.options_affect_grading for name in part.Options.model_fields}
        return self._values_of(names)

    @property
    def lasting_options(self) -> dict[str, Json]:
        return self._values_of({name for part in self.parts for name in part.lasting_options})

    def _values_of(self, names: set[str]) -> dict[str, Json]:
        return self._settings.model_dump(include=names) if names else {}


def _with_copies(part_type: type[Part], scene: Scene, settings: BaseModel) -> Part:
    """Every sandbox of a task shares its spec and its settings, so a pack's part gets copies that it cannot spoil."""
    spec = copy_of(scene.specs.get(part_type.key))
    return part_type(replace(scene, specs={**scene.specs, part_type.key: spec}), copy_of(settings))


def _check_presentation(shown: object) -> None:
    if not isinstance(shown, Presentation):
        raise TypeError('present must return a Presentation, as in Presentation(paragraphs=["..."])')
    for name, kind in (("paragraphs", str), ("actions", Action), ("tools", str)):
        items = getattr(shown, name)
        if not isinstance(items, list | tuple) or not all(isinstance(item, kind) for item in items):
            raise TypeError(f"the {name} of a Presentation must be a list of {kind.__name__}")
    for action in shown.actions:
        if not isinstance(action.arguments, Mapping):
            raise TypeError(f"the arguments of the action {action.name} must be a dict of descriptions, by name")


def load_state(part: Part, saved: dict[str, Json]) -> Any:
    """Returns the part's state, from the JSON that is saved by key. With none saved, it is the starting state."""
    if part.key not in saved:
        return part.start()
    return _adapter(part.State).validate_python(saved[part.key])


def save_state(part: Part, state: Any, saved: dict[str, Json]) -> None:
    if is_dataclass(state):
        unsaved = getattr(state, "__dict__", {}).keys() - {field.name for field in fields(state)}
        if unsaved:
            raise TypeError(f"{min(unsaved)} would not be saved; make it a field of State, with a type annotation")
    if type(part) in BUNDLED and state == part.start():  # so that a task pays for no state that it does not use
        saved.pop(part.key, None)
    elif part.State is not None:
        saved[part.key] = loads(dumps(_adapter(part.State).dump_python(state, by_alias=True, warnings="error")))
    elif state is not None:
        raise TypeError(f"{type(part).__name__} has a state, so it needs a class State that says how to save it")


@cache
def _adapter(state_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(state_type)
