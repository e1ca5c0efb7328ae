"""Options that several commands share."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

import typer

from fhir_sandbox.cli.settings_flags import SettingsFlags, option
from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.limits import DEFAULT_LIMITS as LIMIT
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json, as_list, parse_or_text
from fhir_sandbox.core.packs.document import read_data
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError, key_of, read_shape
from fhir_sandbox.parts.part import Scene
from fhir_sandbox.parts.registry import find_parts
from fhir_sandbox.parts.stage import Stage
from fhir_sandbox.tasks.settings import Settings, server_options, settings_type

if TYPE_CHECKING:
    from fhir_sandbox.server.config import ServerConfig


JURY_HELP = "Have this model settle what rules cannot read, and score rubrics. It may be repeated."
RULES_ONLY_HELP = "Count undecided episodes as passed, although nothing has read some of their words."

TaskNames = Annotated[
    list[str], typer.Argument(metavar="TASKS...", help="Name suites, families, tasks, task files or folders.")
]
PackFolders = Annotated[
    list[Path] | None,
    option(
        "pack",
        "Add a pack, which is a folder with task_specs/, graders/, policies/, tools/, parts/ or seed_data/. "
        "It may be repeated.",
        "DIR",
    ),
]
Limit = Annotated[int | None, typer.Option(min=1, metavar="N", help="Take this many tasks, evenly across families.")]
Seed = Annotated[
    int, typer.Option(metavar="S", help="Draw the tasks of each family from this seed. Another seed gives fresh tasks.")
]
LevelName = Annotated[
    str,
    typer.Option(
        "--level", metavar="easy|normal|hard", help="Draw the tasks at this level, from the families that have it."
    ),
]
Population = Annotated[
    str,
    option(
        "population",
        "Choose the background patients: default, us-core, dense, none, or a definition file.",
        "NAME|FILE",
    ),
]
Load = Annotated[
    list[Path] | None, option("load", "Add this FHIR file or folder to the population. It may be repeated.", "PATH")
]
SkipInvalid = Annotated[
    bool, option("skip-invalid", "With --load, skip and count invalid resources, where they would stop the loading.")
]
Token = Annotated[
    str | None, option("token", "Use this control token. A server that is given none generates one.", "TOKEN")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
OutFolder = Annotated[Path, typer.Option(metavar="DIR", help="Write the files to this folder.")]
RunDir = Annotated[Path, typer.Argument(help="This is the folder in which a run was saved.")]
MaxTaskMb = Annotated[int, option("max-task-mb", "Refuse a task file that is larger than this.", "MB", min=1)]


@dataclass(frozen=True)
class ServerOptions(SettingsFlags):  # type: ignore[misc]
    """The flags that start a server. Each is also the environment variable FHIR_SANDBOX_<OPTION>."""

    host: Annotated[str, option("host", "Listen on this address.", "HOST")] = "127.0.0.1"
    port: Annotated[
        int | None,
        option(
            "port",
            "Listen on this port, or on any free one if it is 0. The default is 8080 for serve and for "
            "run --sandbox, and otherwise a free one.",
            "PORT",
            min=0,
            max=65535,
        ),
    ] = None
    population: Population = "default"
    load: Load = None
    skip_invalid: SkipInvalid = False
    db: Annotated[
        str | None,
        option(
            "db",
            "Keep the state in this SQLite file or PostgreSQL database, so that it outlasts the server.",
            "FILE|URL",
        ),
    ] = None
    workers: Annotated[int, option("workers", "Answer requests with this many processes.", "N", min=1, max=256)] = 1
    token: Token = None
    public_url: Annotated[
        str | None, option("public-url", "Put this URL in the server's links, as is needed behind a proxy.", "URL")
    ] = None
    allow_origin: Annotated[
        list[str] | None,
        option("allow-origin", "Let the web pages of this origin use the server. It may be repeated.", "ORIGIN"),
    ] = None
    hook_url: Annotated[
        list[str] | None,
        option(
            "hook-url",
            "Let Subscriptions call this URL, and those beneath its path. It may be repeated. With none, a "
            "Subscription is refused.",
            "PREFIX",
        ),
    ] = None
    pack: PackFolders = None
    smart_clients: Annotated[
        Path | None, option("smart-clients", "Give tokens only to the SMART clients in this YAML or JSON list.", "FILE")
    ] = None
    set: Annotated[
        list[str] | None,
        option("set", "Give any setting, such as an option of a pack's part. It may be repeated.", "NAME=VALUE"),
    ] = None
    max_body_mb: Annotated[
        int, option("max-body-mb", "Refuse a request body that is larger than this.", "MB", min=1)
    ] = LIMIT.body_mb
    max_reply_mb: Annotated[
        int, option("max-reply-mb", "Refuse a request whose reply would be larger than this.", "MB", min=1)
    ] = LIMIT.reply_mb
    max_bundle_entries: Annotated[
        int, option("max-bundle-entries", "Refuse a bundle with more entries than this.", "N", min=1)
    ] = LIMIT.bundle_entries
    max_nesting: Annotated[
        int, option("max-nesting", "Refuse JSON that is nested deeper than this.", "N", min=10, max=250)
    ] = LIMIT.nesting
    max_count: Annotated[
        int,
        option(
            "max-count", "Serve at most this many results on a page, whatever _count asks for.", "N", min=1, max=10**9
        ),
    ] = LIMIT.count
    max_search_seconds: Annotated[
        float, option("max-search-seconds", "Stop a search that takes more seconds than this.", "S", min=0)
    ] = LIMIT.search_seconds
    max_task_mb: MaxTaskMb = LIMIT.task_mb
    max_sandboxes: Annotated[int, option("max-sandboxes", "Keep at most this many sandboxes open.", "N", min=1)] = (
        LIMIT.sandboxes
    )
    max_idle_hours: Annotated[
        float,
        option("max-idle-hours", "Delete any sandbox but default that has been idle for this many hours.", "H", min=0),
    ] = LIMIT.idle_hours
    max_requests: Annotated[
        int, option("max-requests", "Allow an agent this many FHIR requests in a task's episode.", "N", min=1)
    ] = LIMIT.requests

    @property
    def packs(self) -> Packs:
        return Packs.of(self.pack or ())

    @cached_property
    def settings(self) -> dict[str, Json]:
        """The options that are settings of a sandbox, where given. Raises InputError."""
        from fhir_sandbox.sandbox.guards.policies import find_policy

        parts = find_parts(self.packs)
        flags = {flag.name: getattr(self, flag.name) for flag in fields(SettingsFlags)}
        given = {name: value for name, value in flags.items() if value is not False and value not in (None, [], ())}
        named = dict(_read_setting(text, server_options(parts)) for text in self.set or ())
        if self.smart_clients:
            given["smart_clients"] = _read_clients(self.smart_clients)
        try:
            settings = read_shape(settings_type(parts), given | named)
        except TaskError as error:
            (name, *within), cause = error.faults[0]
            place = f"--set {name}" if name in named else f"--{name}".replace("_", "-")
            if name == "smart_clients" and name not in named:
                place = f"{self.smart_clients}: {key_of(tuple(within))}" if within else str(self.smart_clients)
            raise InputError(f"{place}: {cause}") from None
        if settings.gate_policy:
            find_policy(self.packs, settings.gate_policy)
        Stage(parts, Scene(self.packs), settings).require_fit()
        checked = settings.model_dump(exclude_unset=True)
        if settings.like:
            checked["like"] = read_like(settings.like, self.packs)
        return checked

    @property
    def limits(self) -> Limits:
        return Limits(**{limit.name: getattr(self, f"max_{limit.name}") for limit in fields(Limits)})

    def config(self) -> "ServerConfig":
        """Raises InputError."""
        from fhir_sandbox.fhir.subscriptions.addresses import HookUrls
        from fhir_sandbox.server.config import ServerConfig
        from fhir_sandbox.tasks.population.recipe import Recipe

        has_secrets = any(client.get("client_secret") for client in self.settings.get("smart_clients", ()))
        return ServerConfig(
            recipe=Recipe(self.population, tuple(self.load or ()), self.skip_invalid, self.packs, self.limits),
            settings=self.settings,
            host=self.host,
            port=self.port,
            public_url=self.public_url,
            allow_origins=tuple(self.allow_origin or ()),
            token=self.token,
            db=self.db,
            workers=self.workers,
            hook_urls=HookUrls.read(self.hook_url or ()),
            secret_files=(self.smart_clients,) if self.smart_clients and has_secrets else (),
        )


def read_like(like: Json, packs: Packs) -> Json:
    """Returns the value of --like in the form that needs no file. Raises InputError."""
    from fhir_sandbox.fhir.personalities.packing import pack
    from fhir_sandbox.fhir.personalities.reading import read_personality

    try:
        return pack(read_personality(like, packs))
    except TaskError as error:
        raise InputError(f"--like: {error}") from None


def _read_clients(path: Path) -> list[Json]:
    try:
        clients = as_list(read_data(path))
    except InputError as error:  # YAML takes a bare secret that starts with ! or * for a name, which its error quotes
        raise InputError(re.sub(r"(?<= [!*&])\S+", "...", str(error))) from None
    if not clients:
        raise InputError(f"{path} lists no client")
    return clients


def _read_setting(text: str, known: list[str]) -> tuple[str, Json]:
    """Reads NAME=VALUE, where the value is JSON or else plain text."""
    name, equals, value = text.encode(errors="replace").decode().partition("=")
    if not equals:
        raise InputError(f'--set takes NAME=VALUE, not "{text}"')
    if name not in known:
        raise InputError(f'--set: a server has no setting "{name}"{suggest(name, known) or Settings.unknown_key_hint}')
    return name, parse_or_text(value)


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer each field of the command's dataclass arguments as an option."""
    groups: dict[str, Any] = {}  # the dataclass of each such argument, by the argument's name
    shown = []
    for parameter in inspect.signature(command).parameters.values():
        if is_dataclass(parameter.annotation):
            groups[parameter.name] = parameter.annotation
        else:
            shown.append(parameter)
    for group in groups.values():
        hints = get_type_hints(group, include_extras=True)
        for field in fields(group):
            kind = inspect.Parameter.KEYWORD_ONLY
            shown.append(inspect.Parameter(field.name, kind, default=field.default, annotation=hints[field.name]))

    @wraps(command)
    def expanded(**arguments: Any) -> None:
        for name, group in groups.items():
            values = {field.name: arguments.pop(field.name) for field in fields(group)}
            arguments[name] = group(**values)
        command(**arguments)

    expanded.__signature__ = inspect.Signature(shown)  # type: ignore[attr-defined]
    expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
    return expanded
