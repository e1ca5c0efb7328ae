"""What a run is asked to do. Each field is a flag of `fhir-sandbox run`."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.level import NORMAL, Level
from fhir_sandbox.runs.launchers.interface import Launcher
from fhir_sandbox.runs.leasing import FixedSandbox
from fhir_sandbox.runs.reporter import Reporter
from fhir_sandbox.runs.runner import Player
from fhir_sandbox.server.config import ServerConfig
from fhir_sandbox.tasks.task import Task


@dataclass(frozen=True)
class RunConfig:
    names: Sequence[str]  # of suites, families, tasks, task files or folders
    launcher: Launcher
    label: str | None = None
    trials: int = 1
    jobs: int = 4
    limit: int | None = None
    seed: int = 0
    level: Level = NORMAL

    server: ServerConfig = field(default_factory=ServerConfig)
    server_url: str | None = None  # a running server to use, with the token and the settings of `server`
    fixed_sandbox: FixedSandbox | None = None
    cluster: "Cluster | None" = None

    out: Path | None = None  # None for a new folder in runs/
    resume: bool = False
    same_agent: bool = False
    fail_under: Sequence[str] = ()
    max_harms: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.resume and not self.out:
            raise InputError("--resume needs the run's folder: repeat the run's command, with --out DIR")
        if self.same_agent and not self.resume:
            raise InputError("--same-agent is for --resume")


class Cluster(Protocol):
    """Machines that each launch the agent and play episodes on a server of their own."""

    def require_fit(self, config: RunConfig, tasks: Sequence[Task]) -> None:
        """Raises InputError if this run cannot be spread over the cluster."""

    def workers(
        self, count: int, launcher: Launcher, server: ServerConfig, reporter: Reporter
    ) -> AbstractContextManager[Player]:
        """Starts the workers, and ends them afterwards. Raises InputError."""
