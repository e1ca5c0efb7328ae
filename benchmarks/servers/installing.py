"""Installing a peer once, into a folder that git ignores."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.errors import Unavailable
from benchmarks.options import ROOT

PEERS = ROOT / "benchmarks" / ".peers"
_INSTALL_SECONDS = 900


def install(folder: Path, *commands: Sequence[str | Path]) -> None:
    """The folder's name holds the versions, so that a new pin is installed anew. Raises Unavailable."""
    if (done := folder / ".installed").exists():
        return
    print(f"Installing {folder.name}...", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for command in commands:
        program = Path(command[0]).name
        try:
            ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=_INSTALL_SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Unavailable(f"{program} could not install it: {error}") from None
        if ran.returncode:
            raise Unavailable(f"{program} could not install it: {' '.join(ran.stderr.split())[-300:]}")
    done.touch()
