"""A process that outlives a worker, however that ends, to end its agent and remove its folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from fhir_sandbox.runs.processes import end_carrying

MARK = "SANDBOX_WORKER"  # in an agent's environment: the name of its worker's folder
_CAN_FORK = hasattr(os, "fork")


def hire(folder: Path) -> subprocess.Popen[bytes]:
    """It sweeps once its standard input closes, so keep what is returned."""
    process = subprocess.Popen(
        [sys.executable, "-m", __name__, str(folder)],
        stdin=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    )
    if _CAN_FORK:
        process.wait()
    return process


def sweep(folder: Path) -> None:
    end_carrying(MARK, folder.name)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__" and not (_CAN_FORK and os.fork()):  # Ray ends a worker's own children with it
    sys.stdin.buffer.read()
    sweep(Path(sys.argv[1]))
