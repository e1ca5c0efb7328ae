"""The options of an `--agent-cmd`, and confining it by them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from fhir_sandbox.cli.options import ServerOptions
from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.runs.launchers.confinement.plan import METHODS, Method
from fhir_sandbox.runs.report.terminal import say

if TYPE_CHECKING:
    from fhir_sandbox.runs.launchers.command import CommandSetup
    from fhir_sandbox.runs.launchers.confinement.workspace import Confinement

_NAMED = 8
UNCONFINED = (
    "The agent is not confined: the answers are kept out of its working folder, but it can read them elsewhere "
    "on this machine. Run it on Linux, or as an --agent-url in a container, before you rely on this run."
)


@dataclass(frozen=True)
class ConfinementOptions:
    confine: Annotated[
        str | None,
        typer.Option(metavar="HOW", help="namespaces, landlock or none. By default the first that works here."),
    ] = None
    share: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="A folder that every episode's command uses as it is. May repeat."),
    ] = None

    def check(self, command: str | None, out: Path | None) -> None:
        """Raises InputError."""
        if (self.confine or self.share) and not command:
            raise InputError("--confine and --share are for --agent-cmd")
        if self.confine not in (None, *METHODS):
            raise InputError(f'--confine has no method "{self.confine}"{suggest(str(self.confine), METHODS)}')
        for path in self.share or ():
            if path.is_file():
                # SQLite keeps files beside its own, and many programs save by renaming a new file.
                raise InputError(f"--share takes a folder, and {path} is a file; put it in a folder of its own")
            if not path.exists():
                raise InputError(f"--share {path}: no such folder; make it first")
            is_runs = path.resolve().is_relative_to(out.resolve()) if out else path.resolve() == Path("runs").resolve()
            if is_runs:
                raise InputError(f"--share {path} would open the run's own folder to the agent; choose another --out")

    def setup(
        self, command: str, task_files: Iterable[Path], options: ServerOptions, out: Path | None
    ) -> "CommandSetup":
        from fhir_sandbox.runs.launchers.answers import Answers
        from fhir_sandbox.runs.launchers.command import CommandSetup
        from fhir_sandbox.runs.launchers.confinement.workspace import Boundary

        answers = Answers.find(task_files, options.packs, options.db, out)
        shared = tuple(path.resolve() for path in self.share or ())
        boundary = Boundary(answers.working_folder, answers.now, shared)
        return CommandSetup(command, boundary, cast(Method | None, self.confine), _environment_without_keys_to(options))


def tell_of(confinement: "Confinement") -> None:
    """Says what of the user's own folder the agent cannot use as it is, which may explain a failure."""
    folder = confinement.boundary.folder
    with confinement.workspace() as workspace:
        hidden = [path for path in workspace.hidden if folder in path.parents and path.exists()]
        linked = workspace.linked
    if hidden:
        say(f"Hidden from the agent here: {_some_of(hidden, folder)}", stderr=True)
    if linked:
        effect = "a write there changes your own files" if confinement.method == "none" else "it can only read them"
        names = _some_of(linked, folder)
        say(f"Too large to copy into the agent's folder, so {effect}: {names}", "yellow", stderr=True)


def _some_of(paths: list[Path], folder: Path) -> str:
    names = [path.relative_to(folder).as_posix() for path in sorted(paths, key=lambda path: (len(path.parts), path))]
    if len(names) > _NAMED:
        names[_NAMED:] = [f"and {len(names) - _NAMED:,} more"]
    return ", ".join(names)


def _environment_without_keys_to(server: ServerOptions) -> dict[str, str]:
    """With the control token or the database's URL, an agent could fetch its goal."""
    is_postgres = (server.db or "").startswith("postgres")
    environment = {}
    for name, value in os.environ.items():
        opens_database = is_postgres and (value == server.db or name in ("PGPASSWORD", "PGPASSFILE", "PGSERVICEFILE"))
        if not (name.startswith("FHIR_SANDBOX_") or value == server.token or opens_database):
            environment[name] = value
    return environment
