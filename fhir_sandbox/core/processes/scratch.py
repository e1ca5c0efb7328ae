"""Temporary folders that are hidden from agents, and are removed even if this process is killed."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from fhir_sandbox.core.processes import janitor
from fhir_sandbox.core.processes.children import python_command
from fhir_sandbox.core.processes.folders import entries_of

_PREFIX = "fhir-sandbox-private-"
_USUAL_PLACE = Path("/tmp")
_OTHER_PLACE = Path("/var/tmp")


@contextmanager
def temporary_folder() -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
    try:
        with _watched(folder):
            try:
                yield folder
            finally:
                janitor.remove_folder(folder)
    finally:
        with suppress(OSError):  # it is still there if no janitor could be started
            folder.rmdir()


def temporary_folders() -> list[Path]:
    """Those of every server and run on this machine, as far as they are in the usual places."""
    places = {Path(tempfile.gettempdir()), _USUAL_PLACE, _OTHER_PLACE}
    return [Path(entry) for place in places for entry in entries_of(place) if entry.name.startswith(_PREFIX)]


@contextmanager
def outside_tmp() -> Iterator[None]:
    """Keeps this process's temporary files out of /tmp, unless the user has chosen where they go."""
    before = tempfile.tempdir
    if "TMPDIR" not in os.environ and os.access(_OTHER_PLACE, os.W_OK):
        tempfile.tempdir = str(_OTHER_PLACE)
    try:
        yield
    finally:
        tempfile.tempdir = before


@contextmanager
def _watched(folder: Path) -> Iterator[None]:
    command = python_command(janitor.__name__, folder, Path(psutil.__file__).parents[1])
    process = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    if janitor.CAN_FORK:
        process.wait()
    try:
        yield
    finally:
        process.communicate(janitor.DISMISSED)
