"""All that is kept of a sandbox between requests. It is saved in the same transaction as each write."""

import time
from datetime import tzinfo
from functools import lru_cache
from typing import Any, NamedTuple, cast

import msgspec
from pydantic import ConfigDict, ValidationError

from fhir_sandbox.core.episode import Ending
from fhir_sandbox.core.lossless_json import Json, Number, dumps, loads
from fhir_sandbox.fhir.r4.dates import read_zone
from fhir_sandbox.fhir.rest.context import Clock, Ids
from fhir_sandbox.fhir.store.view import Slice, View
from fhir_sandbox.parts.registry import BUNDLED
from fhir_sandbox.sandbox.hooks.state import Hooks
from fhir_sandbox.sandbox.timeline import Timeline
from fhir_sandbox.tasks.settings import Settings, settings_type


class Progress(msgspec.Struct):
    """What a fork inherits, and a reset goes back to."""

    clock: Clock
    ids: Ids
    ending: Ending | None = None
    held: int = 0  # the requests that have met the approval gate
    spent: int = 0  # the turns of the task's budget
    waiting: list[int] = []  # the numbers of the writes that the gate still holds
    turned_away: int = 0  # the writes that faults have turned away
    window_end: int | None = None  # of the rate limit's window that is open
    window_used: int = 0  # the requests in that window
    parts: dict[str, Json] = {}  # the state of each part that has acted, by its key
    draws: int = 0  # the ids and random generators that parts have been given
    timeline: Timeline = msgspec.field(default_factory=Timeline)
    hooks: Hooks | None = None  # until a Subscription is written


class Wait(NamedTuple):
    """The real times between which an agent waited for a part's model."""

    start: float
    end: float


class State(msgspec.Struct):
    task: str | None  # its digest
    settings: Settings
    overrides: dict[str, Json]  # the settings that were given for the sandbox, which outlast a change of task
    start: View  # the population and the setup
    inherited: View  # what a fork's ancestors wrote
    top: Slice
    progress: Progress
    origin: Progress
    task_id: str | None
    began: float  # the real times of the episode, which say whose an outage is
    ended: float | None = None
    waits: list[Wait] = []
    task_zone: str = "UTC"  # so that a request need not load the task to know it

    @property
    def view(self) -> View:
        return (*self.start, *self.inherited, self.top)

    @property
    def own(self) -> View:
        """The layers that the episode wrote."""
        return (*self.inherited, self.top)

    @property
    def zone(self) -> tzinfo:
        return read_zone(self.task_zone if self.task else self.settings.timezone)

    def begin(self) -> None:
        """Starts the real clock again, after a fork or a reset."""
        self.began = time.time()
        self.waits = []
        self.ended = self.began if self.progress.ending else None

    def encode(self) -> bytes:
        return dumps(msgspec.structs.asdict(self) | {"settings": self.settings.as_saved})


_WithRawSettings = msgspec.defstruct("State", [("settings", msgspec.Raw)], bases=(State,))
_DECODER = msgspec.json.Decoder(_WithRawSettings, float_hook=Number)


class StateDecoder:
    """Reads saved states. Most sandboxes have the same few settings, so each is validated only once."""

    def __init__(self, settings_model: type[Settings]) -> None:
        whole = _keeping_unknown(settings_model)
        bundled = _keeping_unknown(settings_type(BUNDLED))

        @lru_cache(1024)
        def read_settings(saved: bytes) -> object:
            try:
                return whole.model_validate(loads(saved))
            except ValidationError:  # a pack's part has changed its Options, and the sandbox's stage will say so
                return bundled.model_validate(loads(saved))

        self._read_settings = read_settings

    def decode(self, saved: bytes) -> State:
        state: Any = _DECODER.decode(saved)
        state.settings = self._read_settings(bytes(state.settings))
        return cast(State, state)


def _keeping_unknown(model: type[Settings]) -> type[Settings]:
    class SavedSettings(model):  # type: ignore[misc, valid-type]
        model_config = ConfigDict(extra="allow")  # the options of a pack that this server lacks are not lost

    return SavedSettings
