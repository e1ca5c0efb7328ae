"""Options that several commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_type_hints

import typer

from fhir_sandbox.limits import DEFAULT_LIMITS as LIMIT
from fhir_sandbox.limits import Limits
from fhir_sandbox.packs.pack import Packs


def _option(name: str, text: str, metavar: str | None = None, **more: Any) -> Any:
    variable = "FHIR_SANDBOX_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", help=text, envvar=variable, show_envvar=False, metavar=metavar, **more)


TaskNames = Annotated[
    list[str], typer.Argument(metavar="TASKS...", help="Suites, families, tasks, task files or folders.")
]
PackFolders = Annotated[list[Path] | None, _option("pack", "A folder with task_specs/, graders/ or seed_data/.", "DIR")]
Limit = Annotated[int | None, typer.Option(min=1, metavar="N", help="Take this many tasks, evenly across families.")]
Seed = Annotated[int, typer.Option(metavar="S", help="Draw fresh tasks from each family.")]
Population = Annotated[str, _option("population", "default, dense, none, or a definition file.", "NAME|FILE")]
Load = Annotated[list[Path] | None, _option("load", "FHIR files or folders to add to the population.", "PATH")]
SkipInvalid = Annotated[bool, _option("skip-invalid", "Load what is valid, and count the rest.")]
Token = Annotated[str | None, _option("token", "The control token. A server generates one if not given.", "TOKEN")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
OutFolder = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")]
MaxTaskMb = Annotated[int, _option("max-task-mb", "The size of a task file.", "MB", min=1)]


@dataclass(frozen=True)
class ServerOptions:
    """Each is also the environment variable FHIR_SANDBOX_<OPTION>."""

    host: Annotated[str, _option("host", "The address to listen on.", "HOST")] = "127.0.0.1"
    port: Annotated[
        int | None, _option("port", "8080 for serve, a free one for run. 0 is any.", "PORT", min=0, max=65535)
    ] = None
    population: Population = "default"
    load: Load = None
    skip_invalid: SkipInvalid = False
    db: Annotated[str | None, _option("db", "Keep the state in this SQLite file.", "FILE")] = None
    token: Token = None
    public_url: Annotated[str | None, _option("public-url", "The server's URL in links, behind a proxy.", "URL")] = None
    pack: PackFolders = None
    max_body_mb: Annotated[int, _option("max-body-mb", "The size of a request body.", "MB", min=1)] = LIMIT.body_mb
    max_bundle_entries: Annotated[int, _option("max-bundle-entries", "Entries in a bundle.", "N", min=1)] = (
        LIMIT.bundle_entries
    )
    max_nesting: Annotated[int, _option("max-nesting", "Levels of JSON.", "N", min=10, max=250)] = LIMIT.nesting
    max_count: Annotated[int, _option("max-count", "The largest _count that is served.", "N", min=1, max=10**9)] = (
        LIMIT.count
    )
    max_search_seconds: Annotated[float, _option("max-search-seconds", "The time for one search.", "S", min=0)] = (
        LIMIT.search_seconds
    )
    max_task_mb: MaxTaskMb = LIMIT.task_mb
    max_sandboxes: Annotated[int, _option("max-sandboxes", "Live sandboxes.", "N", min=1)] = LIMIT.sandboxes
    max_idle_hours: Annotated[float, _option("max-idle-hours", "Until an idle sandbox expires.", "H", min=0)] = (
        LIMIT.idle_hours
    )
    max_requests: Annotated[int, _option("max-requests", "FHIR requests in a task's episode.", "N", min=1)] = (
        LIMIT.requests
    )

    @property
    def packs(self) -> Packs:
        return Packs.of(self.pack or ())

    @property
    def limits(self) -> Limits:
        return Limits(**{each.name: getattr(self, f"max_{each.name}") for each in fields(Limits)})


def with_server_options(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer each field of the command's `server` argument as an option."""
    hints = get_type_hints(ServerOptions, include_extras=True)
    own = [each for each in inspect.signature(command).parameters.values() if each.name != "server"]
    shared = [
        inspect.Parameter(each.name, inspect.Parameter.KEYWORD_ONLY, default=each.default, annotation=hints[each.name])
        for each in fields(ServerOptions)
    ]

    @wraps(command)
    def expanded(**given: Any) -> None:
        command(server=ServerOptions(**{each.name: given.pop(each.name) for each in shared}), **given)

    expanded.__signature__ = inspect.Signature(own + shared)  # type: ignore[attr-defined]
    expanded.__annotations__ = {each.name: each.annotation for each in own + shared}
    return expanded
