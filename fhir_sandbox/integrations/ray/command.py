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
class PortableCommand:
    machine: str
    launcher: CommandLauncher
    scripts: dict[str, str]  # the digest of each script that the command names

    @classmethod
    def here(cls, launcher: CommandLauncher) -> Self:
        return cls(socket.gethostname(), launcher, script_digests(launcher.command))

    def on_this_node(self) -> CommandLauncher:
        """Raises InputError."""
        self._require_files()
        return replace(self.launcher, environment=self.environment(socket.gethostname(), os.environ))

    def _require_files(self) -> None:
        """Another script would be graded as if it were the agent's."""
        folder = self.launcher.boundary.folder
        if not folder.is_dir():
            raise InputError(f"--agent-cmd runs in {folder}, which is not there; run from a folder that nodes have")
        for name, digest in self.scripts.items():
            path = folder / name
            nodes_digest = file_digest(path)
            if nodes_digest != digest:
                cause = "is not there" if nodes_digest is None else "differs from the one that the run began with"
                raise InputError(f"--agent-cmd needs {path}, which {cause}; put the same file on every node")

    def environment(self, machine: str, nodes: Mapping[str, str]) -> dict[str, str]:
        """Returns the driver's environment. On another machine, the variables that describe it are the node's."""
        drivers = self.launcher.environment
        if machine == self.machine:
            return dict(drivers)
        of_node = {name: value for name, value in nodes.items() if _OF_MACHINE.fullmatch(name) and name[:4] != "RAY_"}
        return of_node | {name: value for name, value in drivers.items() if not _OF_MACHINE.fullmatch(name)}
