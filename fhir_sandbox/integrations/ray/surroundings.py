"""The folder and the environment of an --agent-cmd, carried from the driver to a worker's node."""

import os
import re
import socket
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.runs.launchers.command import CommandLauncher
from fhir_sandbox.runs.launchers.command_text import file_digest, script_digests

_OF_MACHINE = re.compile(
    r"PATH|HOME|USER|LOGNAME|SHELL|HOSTNAME|TMPDIR|VIRTUAL_ENV|PYTHONHOME|CUDA_VISIBLE_DEVICES|(LD|CONDA|XDG|SSH|RAY)_.*"
)


@dataclass(frozen=True)
class Surroundings:
    machine: str
    setup: CommandLauncher
    scripts: dict[str, str]  # the digest of each that the command names

    @classmethod
    def here(cls, setup: CommandLauncher) -> Self:
        return cls(socket.gethostname(), setup, script_digests(setup.command))

    def on_this_node(self) -> CommandLauncher:
        """Raises InputError."""
        self._require_files()
        return replace(self.setup, environment=self.environment(socket.gethostname(), os.environ))

    def _require_files(self) -> None:
        """Another script would be graded as if it were the agent's."""
        folder = self.setup.boundary.folder
        if not folder.is_dir():
            raise InputError(f"--agent-cmd runs in {folder}, which is not there; run from a folder that nodes have")
        for name, digest in self.scripts.items():
            path = folder / name
            found = file_digest(path)
            if found != digest:
                cause = "is not there" if found is None else "differs from the one that the run began with"
                raise InputError(f"--agent-cmd needs {path}, which {cause}; put the same file on every node")

    def environment(self, machine: str, own: Mapping[str, str]) -> dict[str, str]:
        """The driver's, but for what describes a machine, where this is another."""
        drivers = self.setup.environment
        if machine == self.machine:
            return dict(drivers)
        kept = {name: value for name, value in own.items() if _OF_MACHINE.fullmatch(name) and name[:4] != "RAY_"}
        return kept | {name: value for name, value in drivers.items() if not _OF_MACHINE.fullmatch(name)}
