"""The options of an `--agent-cmd`, and confining it by them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from fhir_sandbox.cli.options import ServerOptions
from fhir_sandbox.confinement.plan import METHODS, Method
from fhir_sandbox.errors import InputError, suggest

if TYPE_CHECKING:
    from fhir_sandbox.runs.command import CommandSetup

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
        typer.Option(metavar="PATH", help="A file or folder that every episode's command uses as it is. May repeat."),
    ] = None

    def check(self, command: str | None, out: Path | None) -> None:
        """Raises InputError."""
        if (self.confine or self.share) and not command:
            raise InputError("--confine and --share are for --agent-cmd")
        if self.confine not in (None, *METHODS):
            raise InputError(f'--confine has no method "{self.confine}"{suggest(str(self.confine), METHODS)}')
        for path in self.share or ():
            if not path.exists():
                raise InputError(f"--share {path}: no such file or folder; make it first")
            is_runs = path.resolve().is_relative_to(out.resolve()) if out else path.resolve() == Path("runs").resolve()
            if is_runs:
                raise InputError(f"--share {path} would open the run's own folder to the agent; choose another --out")

    def setup(
        self, command: str, task_files: Iterable[Path], options: ServerOptions, out: Path | None
    ) -> "CommandSetup":
        from fhir_sandbox.confinement.workspace import Boundary
        from fhir_sandbox.runs.answers import Answers
        from fhir_sandbox.runs.command import CommandSetup

        answers = Answers.find(task_files, options.packs, options.db, out)
        shared = tuple(path.resolve() for path in self.share or ())
        boundary = Boundary(answers.working_folder, answers.now, shared)
        return CommandSetup(command, boundary, cast(Method | None, self.confine), _environment_without_keys_to(options))


def _environment_without_keys_to(server: ServerOptions) -> dict[str, str]:
    """With the control token or the database's URL, an agent could fetch its goal."""
    is_postgres = (server.db or "").startswith("postgres")
    environment = {}
    for name, value in os.environ.items():
        opens_database = is_postgres and (value == server.db or name in ("PGPASSWORD", "PGPASSFILE", "PGSERVICEFILE"))
        if not (name.startswith("FHIR_SANDBOX_") or value == server.token or opens_database):
            environment[name] = value
    return environment
