"""What a task is drafted from."""

from collections.abc import Sequence
from dataclasses import dataclass

from fhir_sandbox.core.episode import Change, Held
from fhir_sandbox.core.events import Event
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.dates import micros, read_zone
from fhir_sandbox.fhir.snapshot import Snapshot


@dataclass(frozen=True)
class Recording:
    """One episode, of a live sandbox or of a saved run."""

    task: dict[str, Json]  # its document, which is empty if the sandbox had none
    settings: dict[str, Json]  # those that were in force
    now: str
    timezone: str
    start: Snapshot  # the record before anything was written
    log: Sequence[Event]
    changes: Sequence[Change]
    undone: Sequence[Change]
    held: Sequence[Held]
    has_loaded_files: bool  # so it may be about real people

    @property
    def start_time(self) -> int:
        return micros(self.now, read_zone(self.timezone))
