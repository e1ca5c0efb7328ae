"""`tasks draft`: the recording of a running server's sandbox."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass

import msgspec

from fhir_sandbox.client.control import Control, ControlError
from fhir_sandbox.core.episode import AGENT, Change, Held, Written
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.events import Event, decode_event, requests_in
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW, SECOND, instant, micros, read_zone
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.fhir.snapshot import Snapshot
from fhir_sandbox.tasks.drafting.document import draft_task
from fhir_sandbox.tasks.drafting.recording import Recording


def draft_from_sandbox(
    url: str, token: str, sandbox: str, id: str, instruction: str | None = None, forbid: bool = False
) -> dict[str, Json]:
    """Returns the document of a task that stands alone, for `draft_yaml` to write. Raises InputError.

    Its setup is the whole setup of the sandbox's task, if it has one, and whatever else the agent read or changed, with
    all that those refer to. `now` and the zone are the sandbox's. With no instruction it has the task's, or else a
    placeholder. With `forbid`, the goal forbids the writes, and they are a counterexample. No identity is replaced.
    """
    with live_recording(url, token, sandbox) as recording:
        return draft_task(recording, id, instruction, forbid).document


@contextmanager
def live_recording(url: str, token: str, sandbox: str) -> Iterator[Recording]:
    """The recording's record can be read while this is entered. Raises InputError."""
    try:
        with closing(Control(url, token)) as control:
            yield _read_recording(control, sandbox)
    except ControlError as error:
        raise InputError(f"{error}; check --server, --token and --sandbox") from None


@dataclass(frozen=True)
class _RecordAtStart:
    control: Control
    sandbox: str

    def read(self, reference: str) -> Resource | None:
        return next(iter(self._ask("read", reference)), None)

    def search(self, url: str) -> list[Resource]:
        return self._ask("search", url)

    def _ask(self, how: str, what: str) -> list[Resource]:
        return list(self.control.post(self.sandbox, "snapshot", {"at": "before", how: what})["resources"])


def _read_recording(control: Control, sandbox: str) -> Recording:
    description = control.get(sandbox)
    logged = control.get(sandbox, "log")
    log = [decode_event(dumps(event)) for event in logged["log"]]
    diff = control.get(sandbox, "diff")
    changes = msgspec.convert(diff["changes"], list[Change])
    undone = msgspec.convert(diff.get("undone", []), list[Change])
    start = Snapshot(_RecordAtStart(control, sandbox))
    undone += _undone_by_the_agent(control, sandbox, log, [*changes, *undone], start)

    task = description["task"] or {}
    now = task.get("now") or DEFAULT_NOW
    if not task:
        now = _time_of_the_work(log, logged["recorded"], description)
    return Recording(
        task=task,
        settings=description["settings"],
        now=now,
        timezone=description["timezone"],
        start=start,
        log=log,
        changes=changes,
        undone=undone,
        held=msgspec.convert(control.get(sandbox, "held")["held"], list[Held]),
        has_loaded_files=bool(control.about()["population"]["files"]),
    )


def _time_of_the_work(log: Sequence[Event], recorded: Sequence[str], description: dict[str, Json]) -> str:
    """With no task, the clock runs. A task's stands still, so it starts just after the last write."""
    writing = [time for event, time in zip(log, recorded, strict=True) if _versions_written([event])]
    last = micros([description["now"], *recorded, *writing][-1])
    return instant(last + -last % SECOND, read_zone(description["timezone"]))


def _versions_written(log: Sequence[Event]) -> list[str]:
    return [path for request in requests_in(log) for path in request.written]


def _undone_by_the_agent(
    control: Control, sandbox: str, log: Sequence[Event], known: Sequence[Change], start: Snapshot
) -> list[Change]:
    """A diff leaves out what the agent alone wrote and took back, so its versions are read from the history."""
    written = dict.fromkeys(map(without_version, _versions_written(log)))
    listed = {change.resource for change in known}
    undone = []
    for reference in written:
        if reference in listed:
            continue
        before = start.read(reference)
        history = control.get(sandbox, f"fhir/{reference}/_history?_count=1000")["entry"]
        versions = [Written(AGENT, entry["request"]["method"], 0, entry.get("resource")) for entry in history[::-1]]
        undone.append(Change("update", reference, before, before, versions))
    return undone
