"""`audit`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.events import Event
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.runs.report.terminal import say


def audit(run_dir: Annotated[Path, typer.Argument(help="The folder that run saved.")]) -> None:
    """Write a run's audit trail, as AuditEvents in audit.ndjson."""
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.sandbox.audit import audit_events

    folder, lines = RunFolder(run_dir), list[bytes]()
    for place, record in folder.read_episodes():
        try:
            site = f"{record['task']}, trial {record['trial']}"
            lines += [
                dumps(each) + b"\n"
                for each in audit_events(msgspec.convert(record["log"], list[Event]), record["recorded"], site)
            ]
        except (KeyError, TypeError, ValueError, msgspec.ValidationError) as error:
            raise InputError(f"{place}: this episode's log is damaged ({error!r})") from None
    try:
        (path := run_dir / "audit.ndjson").write_bytes(b"".join(lines))
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    say(f"Wrote {len(lines):,} events to {path}")
