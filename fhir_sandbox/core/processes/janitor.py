"""A process that outlives a killed runner or server, to end its agents and remove its temporary folder."""

import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path

MARK = "SANDBOX_RUN"  # in an agent's environment: the name of the temporary folder that it belongs to
DISMISSED = b"dismissed"
CAN_FORK = hasattr(os, "fork")


def main(folder: str, psutil_home: str) -> None:
    """Waits for standard input to close, which it does however the parent ends."""
    if CAN_FORK and os.fork():
        return  # whoever kills a process, as Ray does, often kills its children with it
    if sys.stdin.buffer.read() == DISMISSED:
        return
    sys.path.append(psutil_home)
    from fhir_sandbox.core.processes.ending import end_carrying

    end_carrying(MARK, Path(folder).name)
    remove_folder(Path(folder))


def remove_folder(folder: Path) -> None:
    """Removes it with all that it holds, also what an agent has made read-only."""
    shutil.rmtree(folder, ignore_errors=True)
    if not folder.exists():
        return
    for parent, names, _ in os.walk(folder):
        for name in names:
            path = Path(parent, name)
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(stat.S_IRWXU)
    shutil.rmtree(folder, ignore_errors=True)
