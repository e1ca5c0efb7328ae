"""All that is kept of a sandbox between requests. It is saved in the same transaction as each write."""

import time
from typing import NamedTuple

import msgspec

from fhir_sandbox.core.episode import Ending
from fhir_sandbox.core.lossless_json import Json, Number, dumps
from fhir_sandbox.fhir.rest.context import Clock, Ids
from fhir_sandbox.fhir.store.view import Slice, View


class Progress(msgspec.Struct):
    """What a fork inherits, and a reset goes back to."""

    clock: Clock
    ids: Ids
    ending: Ending | None = None
    held: int = 0  # the requests that have met the approval gate
    spent: int = 0  # of the task's budget, on messages and orders
    waiting: list[int] = []  # the numbers of those that it holds still
    turned_away: int = 0  # the writes that faults have turned away


class Wait(NamedTuple):
    """The real times between which an agent waited for the model that plays the person."""

    start: float
    end: float


class State(msgspec.Struct):
    task: str | None  # its digest
    settings: dict[str, Json]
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

    @property
    def view(self) -> View:
        return (*self.start, *self.inherited, self.top)

    @property
    def own(self) -> View:
        """The layers that the episode wrote."""
        return (*self.inherited, self.top)

    def begin(self) -> None:
        """After a fork or a reset."""
        self.began = time.time()
        self.waits = []
        self.ended = self.began if self.progress.ending else None

    def encode(self) -> bytes:
        return dumps(self)


decode_state = msgspec.json.Decoder(State, float_hook=Number).decode
