"""Options that several commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

import typer

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import DEFAULT_LIMITS as LIMIT
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json, as_list
from fhir_sandbox.core.packs.document import read_data
from fhir_sandbox.core.packs.pack import Packs

if TYPE_CHECKING:
    from fhir_sandbox.server.config import ServerConfig


def _option(name: str, text: str, metavar: str | None = None, **more: Any) -> Any:
    variable = "FHIR_SANDBOX_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", help=text, envvar=variable, show_envvar=False, metavar=metavar, **more)


JURY_HELP = "Have this model settle what rules cannot read, and score rubrics. It may be repeated."
RULES_ONLY_HELP = "Count undecided episodes as passed, although nothing has read some of their words."

TaskNames = Annotated[
    list[str], typer.Argument(metavar="TASKS...", help="Name suites, families, tasks, task files or folders.")
]
PackFolders = Annotated[
    list[Path] | None,
    _option(
        "pack",
        "Add a pack, which is a folder with task_specs/, graders/, policies/, tools/ or seed_data/. "
        "It may be repeated.",
        "DIR",
    ),
]
Limit = Annotated[int | None, typer.Option(min=1, metavar="N", help="Take this many tasks, evenly across families.")]
Seed = Annotated[
    int, typer.Option(metavar="S", help="Draw the tasks of each family from this seed. Another seed gives fresh tasks.")
]
Population = Annotated[
    str,
    _option("population", "Choose the background patients: default, dense, none, or a definition file.", "NAME|FILE"),
]
Load = Annotated[
    list[Path] | None, _option("load", "Add this FHIR file or folder to the population. It may be repeated.", "PATH")
]
SkipInvalid = Annotated[
    bool, _option("skip-invalid", "With --load, skip and count invalid resources, where they would stop the loading.")
]
Token = Annotated[
    str | None, _option("token", "Use this control token. A server that is given none generates one.", "TOKEN")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
OutFolder = Annotated[Path, typer.Option(metavar="DIR", help="Write the files to this folder.")]
RunDir = Annotated[Path, typer.Argument(help="This is the folder in which a run was saved.")]
MaxTaskMb = Annotated[int, _option("max-task-mb", "Refuse a task file that is larger than this.", "MB", min=1)]


@dataclass(frozen=True)
class ServerOptions:
    """The flags that start a server. Each is also the environment variable FHIR_SANDBOX_<OPTION>."""

    host: Annotated[str, _option("host", "Listen on this address.", "HOST")] = "127.0.0.1"
    port: Annotated[
        int | None,
        _option(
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
        _option(
            "db",
            "Keep the state in this SQLite file or PostgreSQL database, so that it outlasts the server.",
            "FILE|URL",
        ),
    ] = None
    workers: Annotated[int, _option("workers", "Answer requests with this many processes.", "N", min=1, max=256)] = 1
    token: Token = None
    public_url: Annotated[
        str | None, _option("public-url", "Put this URL in the server's links, as is needed behind a proxy.", "URL")
    ] = None
    allow_origin: Annotated[
        list[str] | None,
        _option("allow-origin", "Let the web pages of this origin use the server. It may be repeated.", "ORIGIN"),
    ] = None
    pack: PackFolders = None
    gate: Annotated[bool, _option("gate", "Hold each write until it is approved.")] = False
    gate_policy: Annotated[str | None, _option("gate-policy", "A policy that decides on held writes.", "NAME")] = None
    gate_wait: Annotated[float | None, _option("gate-wait", "Until a held write gets 202. 30 by default.", "S")] = None
    faults: Annotated[
        str | None, _option("faults", "Rates of 429, 503, delay, conflict and lost-reply: 429=0.2,delay=0.1.", "RATES")
    ] = None
    fault_seed: Annotated[int | None, _option("fault-seed", "Draw other faults.", "S")] = None
    smart: Annotated[bool, _option("smart", "FHIR requests need a SMART token.")] = False
    smart_scope: Annotated[str | None, _option("smart-scope", "The most that a token is granted.", "SCOPES")] = None
    smart_patient: Annotated[str | None, _option("smart-patient", "The patient of every launch.", "ID")] = None
    smart_clients: Annotated[Path | None, _option("smart-clients", "A YAML or JSON list of clients.", "FILE")] = None
    person_model: Annotated[str | None, _option("person-model", "It plays a task's person.", "openai:MODEL")] = None
    jury: Annotated[list[str] | None, _option("jury", JURY_HELP, "openai:MODEL")] = None
    rules_only: Annotated[bool, _option("rules-only", RULES_ONLY_HELP)] = False
    jury_merge: Annotated[str | None, _option("jury-merge", "mean, which is the default, or majority.", "HOW")] = None
    reveal_over_turns: Annotated[bool, _option("reveal-over-turns", "Give each instruction in pieces.")] = False
    moderator: Annotated[str | None, _option("moderator", "Another way to name a juror.", "openai:MODEL")] = None
    bias: Annotated[str | None, _option("bias", "Such as doctor-recency or patient-self-diagnosis.", "NAME")] = None
    language: Annotated[str | None, _option("language", "The person's: en, zh, hi, ko, es, fr or fa.", "CODE")] = None
    aid: Annotated[list[str] | None, _option("aid", "references, reflection or step-by-step. May repeat.", "NAME")] = (
        None
    )
    static: Annotated[bool, _option("static", "Give the whole case at once.")] = False
    notebook: Annotated[bool, _option("notebook", "The agent has a notebook that outlasts each task.")] = False
    max_body_mb: Annotated[
        int, _option("max-body-mb", "Refuse a request body that is larger than this.", "MB", min=1)
    ] = LIMIT.body_mb
    max_reply_mb: Annotated[
        int, _option("max-reply-mb", "Refuse a request whose reply would be larger than this.", "MB", min=1)
    ] = LIMIT.reply_mb
    max_bundle_entries: Annotated[
        int, _option("max-bundle-entries", "Refuse a bundle with more entries than this.", "N", min=1)
    ] = LIMIT.bundle_entries
    max_nesting: Annotated[
        int, _option("max-nesting", "Refuse JSON that is nested deeper than this.", "N", min=10, max=250)
    ] = LIMIT.nesting
    max_count: Annotated[
        int,
        _option(
            "max-count", "Serve at most this many results on a page, whatever _count asks for.", "N", min=1, max=10**9
        ),
    ] = LIMIT.count
    max_search_seconds: Annotated[
        float, _option("max-search-seconds", "Stop a search that takes more seconds than this.", "S", min=0)
    ] = LIMIT.search_seconds
    max_task_mb: MaxTaskMb = LIMIT.task_mb
    max_sandboxes: Annotated[int, _option("max-sandboxes", "Keep at most this many sandboxes open.", "N", min=1)] = (
        LIMIT.sandboxes
    )
    max_idle_hours: Annotated[
        float,
        _option("max-idle-hours", "Delete any sandbox but default that has been idle for this many hours.", "H", min=0),
    ] = LIMIT.idle_hours
    max_requests: Annotated[
        int, _option("max-requests", "Allow an agent this many FHIR requests in a task's episode.", "N", min=1)
    ] = LIMIT.requests

    @property
    def packs(self) -> Packs:
        return Packs.of(self.pack or ())

    @cached_property
    def settings(self) -> dict[str, Json]:
        """The options that are settings of a sandbox, where given. Raises InputError."""
        from fhir_sandbox.core.task_errors import TaskError, key_of, read_shape
        from fhir_sandbox.sandbox.guards.policies import find_policy
        from fhir_sandbox.tasks.shape import OPTIONS, Settings
        from fhir_sandbox.tasks.variations import check_variations

        own = {name: getattr(self, name) for name in OPTIONS}
        given = {name: value for name, value in own.items() if value is not False and value not in (None, [], ())}
        if self.gate_policy:
            find_policy(self.packs, self.gate_policy)
        check_variations(self.packs, self.bias, self.language, self.aid or ())
        if self.smart_clients:
            given["smart_clients"] = as_list(read_data(self.smart_clients))
            if not given["smart_clients"]:
                raise InputError(f"{self.smart_clients} lists no client")
        try:
            return read_shape(Settings, given).model_dump(exclude_unset=True)
        except TaskError as error:
            (name, *within), cause = error.faults[0]
            in_file = within and name == "smart_clients"
            place = f"{self.smart_clients}: {key_of(tuple(within))}" if in_file else f"--{name}".replace("_", "-")
            raise InputError(f"{place}: {cause}") from None

    @property
    def limits(self) -> Limits:
        return Limits(**{limit.name: getattr(self, f"max_{limit.name}") for limit in fields(Limits)})

    def config(self) -> "ServerConfig":
        """Raises InputError."""
        from fhir_sandbox.server.config import ServerConfig
        from fhir_sandbox.tasks.population.recipe import Recipe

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
        )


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
