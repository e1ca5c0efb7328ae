"""`--agent-cmd`: a program that is run once for each episode."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.store.location import is_postgres_url
from fhir_sandbox.runs.keys import keys_in_environment, keys_of_command
from fhir_sandbox.runs.launchers.answers import Answers
from fhir_sandbox.runs.launchers.command_agent import CommandAgent
from fhir_sandbox.runs.launchers.command_text import digest_of_code
from fhir_sandbox.runs.launchers.confinement.plan import METHODS, Method
from fhir_sandbox.runs.launchers.confinement.workspace import Boundary, Confinement, confined
from fhir_sandbox.runs.launchers.interface import Launched, Launcher, RunContext, short_digest
from fhir_sandbox.runs.reporter import SILENT, Reporter
from fhir_sandbox.server.config import ServerConfig

_MOST_NAMED_PATHS = 8
_POSTGRES_VARIABLES = ("PGPASSWORD", "PGPASSFILE", "PGSERVICEFILE")


@dataclass(frozen=True)
class CommandLauncher(Launcher):
    command: str
    method: Method | None = None  # None for the strongest that works
    shared: Sequence[Path] = ()
    # `prepare` sets these two.
    boundary: Boundary = field(default_factory=lambda: Boundary(Path.cwd(), _not_prepared))
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        if self.method not in (None, *METHODS):
            raise InputError(f'--confine has no method "{self.method}"{suggest(str(self.method), METHODS)}')

    def prepare(self, context: RunContext) -> Self:
        """Finds what the command must not see: the answers on this machine, and the keys to the server."""
        for path in self.shared:
            _check_shared_folder(path, context.out)
        server = context.server
        answers = Answers.find(context.task_files, server.recipe.packs, server.db, context.out, server.secret_files)
        boundary = Boundary(answers.working_folder, answers.now, tuple(path.resolve() for path in self.shared))
        return replace(self, boundary=boundary, environment=_environment_without_keys_to(server))

    def describe(self) -> dict[str, Json]:
        return {
            "agent": "command",
            "agent_digest": short_digest(self.command),
            "code_digest": digest_of_code(self.command, self.boundary),
        }

    @contextmanager
    def launch(self, reporter: Reporter = SILENT) -> Iterator[Launched]:
        with confined(self.boundary, self.method) as confinement:
            _report_limits(confinement, reporter)
            agent = CommandAgent(self.command, self.timeout, confinement, self.environment, self.keys())
            yield Launched(agent, confinement.method)

    def keys(self) -> list[str]:
        return [*keys_in_environment(self.environment), *keys_of_command(self.command, self.boundary.folder)]

    def shared_folders(self) -> list[str]:
        return [path.as_posix() for path in self.shared]


def _not_prepared() -> Iterable[Path]:
    raise AssertionError("a command cannot run until `prepare` has found the answers to hide from it")


def _check_shared_folder(path: Path, out: Path | None) -> None:
    if path.is_file():
        # SQLite keeps files beside its own, and many programs save by renaming a new file.
        raise InputError(f"--share takes a folder, and {path} is a file; put it in a folder of its own")
    if not path.exists():
        raise InputError(f"--share {path}: no such folder; make it first")
    folder = path.resolve()
    opens_the_run = folder.is_relative_to(out.resolve()) if out else folder == Path("runs").resolve()
    if opens_the_run:
        raise InputError(f"--share {path} would open the run's own folder to the agent; choose another --out")


def _environment_without_keys_to(server: ServerConfig) -> dict[str, str]:
    """With the control token or the database's URL, an agent could fetch its goal."""
    is_postgres = is_postgres_url(server.db)
    environment = {}
    for name, value in os.environ.items():
        opens_database = is_postgres and (value == server.db or name in _POSTGRES_VARIABLES)
        if not (name.startswith("FHIR_SANDBOX_") or value == server.token or opens_database):
            environment[name] = value
    return environment


def _report_limits(confinement: Confinement, reporter: Reporter) -> None:
    """Says what of the user's own folder the agent cannot use as it is, which may explain a failure."""
    folder = confinement.boundary.folder
    with confinement.workspace() as workspace:
        hidden = [path for path in workspace.hidden if folder in path.parents and path.exists()]
        linked = workspace.view.linked
    if hidden:
        reporter.note(f"Hidden from the agent here: {_list_paths(hidden, folder)}")
    if linked:
        effect = "a write there changes your own files" if confinement.method == "none" else "it can only read them"
        reporter.warn(f"Too large to copy into the agent's folder, so {effect}: {_list_paths(linked, folder)}")


def _list_paths(paths: list[Path], folder: Path) -> str:
    shallowest_first = sorted(paths, key=lambda path: (len(path.parts), path))
    names = [path.relative_to(folder).as_posix() for path in shallowest_first[:_MOST_NAMED_PATHS]]
    if len(paths) > _MOST_NAMED_PATHS:
        names.append(f"and {len(paths) - _MOST_NAMED_PATHS:,} more")
    return ", ".join(names)
