"""From a HAR file to a task. It talks only to a server that it starts itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from fhir_sandbox.client.drafting import draft_from_sandbox
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import DEFAULT_LIMITS
from fhir_sandbox.core.lossless_json import Json, strings_in
from fhir_sandbox.fhir.r4.dates import SECOND, instant, micros_at, read_zone, span
from fhir_sandbox.runs.har.archive import Exchange, read_archive
from fhir_sandbox.runs.har.calls import Call, find_calls
from fhir_sandbox.runs.har.credentials import Scrubber
from fhir_sandbox.runs.har.linking import link
from fhir_sandbox.runs.har.notes import Notes
from fhir_sandbox.runs.har.replaying import replay
from fhir_sandbox.runs.har.setup import build_setup
from fhir_sandbox.server.api.server import Server
from fhir_sandbox.tasks.drafting.document import PLACEHOLDER_INSTRUCTION
from fhir_sandbox.tasks.identities.replacing import replace_identities


@dataclass(frozen=True)
class Options:
    instruction: str | None = None
    forbid: bool = False
    keep_identities: bool = False
    timezone: str = "UTC"


def free_task_file(folder: Path) -> Path:
    """The name owes nothing to the HAR's, since a browser names that after the host."""
    names = (f"incident-{number}" if number > 1 else "incident" for number in count(1))
    return next(path for path in (folder / f"{name}.yaml" for name in names) if not path.exists())


def import_har(file: Path, id: str, options: Options, notes: Notes) -> dict[str, Json]:
    """Returns the task's document, and adds to `notes` what it left out or changed. Raises InputError."""
    try:
        zone = read_zone(options.timezone)
    except ValueError as error:
        raise InputError(f"--timezone: {error}") from None
    exchanges = read_archive(file, notes)
    scrubber = Scrubber(exchanges)
    calls = find_calls(exchanges, scrubber, notes, with_attempts=options.forbid)
    link(calls, notes)
    setup = build_setup(calls, zone, notes)
    if not any(call.answer or not call.is_read for call in calls):
        raise InputError(f"{file} has no FHIR R4 traffic in JSON that succeeded; save the HAR with its content")

    stage = {
        "id": id,
        "instruction": scrubber.text(options.instruction or PLACEHOLDER_INSTRUCTION),
        "now": instant(_now(exchanges, calls), zone),
        "timezone": options.timezone,
        "settings": {"background": False},
        "setup": setup,
        "goal": {"answer": {"equals": True}},  # a sandbox takes a setup only from a task, which needs some goal
    }
    document = _draft(stage, calls, options, notes, file)
    return document if options.keep_identities else replace_identities(document)


def _now(exchanges: Sequence[Exchange], calls: Sequence[Call]) -> int:
    """A task's clock stands still, so it starts after any time that the agent read off its own clock and wrote."""
    started = {exchange.number: micros_at(exchange.started) for exchange in exchanges}
    now = started[calls[0].number]
    for call in calls:
        for time in filter(None, map(span, strings_in(call.body))):
            if time.has_time and time.low <= started[call.number]:
                now = max(now, time.low + SECOND)
    return now - now % SECOND


def _draft(
    stage: dict[str, Json], calls: Sequence[Call], options: Options, notes: Notes, file: Path
) -> dict[str, Json]:
    with Server("none") as server:
        try:
            sandbox = server.sandbox(stage)
        except InputError:  # its words could quote the recording
            fix = f"check that it is FHIR R4, and that it is less than {DEFAULT_LIMITS.task_mb} MB"
            raise InputError(f"{file}: a sandbox cannot hold what was read; {fix}") from None
        with sandbox.client() as client:
            replay(calls, client, notes)
        if options.forbid and not sandbox.diff():
            raise InputError(f"{file} has no write that can be forbidden; leave out --forbid")
        return draft_from_sandbox(server.url, server.token, sandbox.id, stage["id"], forbid=options.forbid)
