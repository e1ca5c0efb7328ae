"""The files that an agent wrote in its view of the working folder."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.processes.folders import walk
from fhir_sandbox.runs.launchers.confinement.views import View, stamp_of

KEPT_FILES = 1000
KEPT_MB = 32


@dataclass
class WrittenFiles:
    files: dict[str, bytes] = field(default_factory=dict)  # by the path within the working folder
    left_out: int = 0  # the files that were past the limits, or could not be read


def collect(view: View) -> WrittenFiles:
    """Collects only plain files: a link may lead to the answers, and reading a pipe would never end."""
    written = WrittenFiles()
    if view.written is None or view.written.resolve() != view.written:
        return written
    bytes_left = KEPT_MB * MEGABYTE
    for entry in walk(view.written):
        path = Path(entry)
        name = path.relative_to(view.written)
        try:
            if not entry.is_file(follow_symlinks=False):
                continue
            stamp = stamp_of(path)
            if view.copied.get(path) == stamp:
                continue
            if stamp[0] > bytes_left or len(written.files) == KEPT_FILES:
                written.left_out += 1
                continue
            written.files[_readable(name)] = path.read_bytes()
            bytes_left -= stamp[0]
        except OSError:
            written.left_out += 1
    return written


def _readable(name: Path) -> str:
    return os.fsencode(name.as_posix()).decode(errors="backslashreplace")
