"""A run's audit trail, as FHIR AuditEvents."""

import msgspec

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.events import Event
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.sandbox.audit import audit_events


def audit_lines(folder: RunFolder) -> list[bytes]:
    """Returns a line of NDJSON for each event of each episode. Raises InputError."""
    lines = []
    for place, record in folder.read_episodes():
        try:
            log = msgspec.convert(record["log"], list[Event])
            site = f"{record['task']}, trial {record['trial']}"
            lines += [dumps(event) + b"\n" for event in audit_events(log, record["recorded"], site)]
        except (KeyError, TypeError, ValueError, msgspec.ValidationError) as error:
            raise InputError(f"{place}: this episode's log is damaged ({error!r})") from None
    return lines
