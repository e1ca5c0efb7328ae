"""The folder and the environment of an --agent-cmd, carried from the driver to a worker's node."""

import hashlib
import os
import re
import shlex
import socket
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from fhir_sandbox.errors import InputError

_OF_MACHINE = re.compile(
    r"PATH|HOME|USER|LOGNAME|SHELL|HOSTNAME|TMPDIR|VIRTUAL_ENV|PYTHONHOME|CUDA_VISIBLE_DEVICES|(LD|CONDA|XDG|SSH|RAY)_.*"
)
_SCRIPTS = (".py", ".sh", ".js", ".mjs", ".ts", ".rb", ".jar")


@dataclass(frozen=True)
class Surroundings:
    machine: str
    folder: str
    scripts: dict[str, str]  # the digest of each that the command names
    variables: dict[str, str] = field(repr=False)

    @classmethod
    def here(cls, command: str) -> Self:
        words = command.split()
        with suppress(ValueError):
            words = shlex.split(command)
        scripts = {word: digest for word in words if word.endswith(_SCRIPTS) and (digest := _digest(Path(word)))}
        return cls(socket.gethostname(), str(Path.cwd()), scripts, dict(os.environ))

    def require(self) -> None:
        """An interpreter that finds no script exits like an agent that crashed, and would be graded as one."""
        if not Path(self.folder).is_dir():
            raise InputError(
                f"--agent-cmd runs in {self.folder}, which is not there; run from a folder that nodes have"
            )
        for name, digest in self.scripts.items():
            if (found := _digest(path := Path(self.folder, name))) != digest:
                cause = "is not there" if found is None else "differs from the one that the run began with"
                raise InputError(f"--agent-cmd needs {path}, which {cause}; put the same file on every node")

    def environment(self, machine: str, own: Mapping[str, str]) -> dict[str, str]:
        """The driver's, but for what describes a machine, where this is another."""
        if machine == self.machine:
            return dict(self.variables)
        kept = {name: value for name, value in own.items() if _OF_MACHINE.fullmatch(name) and name[:4] != "RAY_"}
        return kept | {name: value for name, value in self.variables.items() if not _OF_MACHINE.fullmatch(name)}


def _digest(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return None
