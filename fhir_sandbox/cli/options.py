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


JURY_HELP = "A model that settles what rules cannot read, and scores rubrics. May repeat."
RULES_ONLY_HELP = "Count undecided episodes as passed, although nothing has read some of their words."

TaskNames = Annotated[
    list[str], typer.Argument(metavar="TASKS...", help="Suites, families, tasks, task files or folders.")
]
PackFolders = Annotated[
    list[Path] | None, _option("pack", "A folder with task_specs/, graders/, policies/, tools/ or seed_data/.", "DIR")
]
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
    db: Annotated[str | None, _option("db", "Keep the state in a SQLite file, or in PostgreSQL.", "FILE|URL")] = None
    workers: Annotated[int, _option("workers", "Processes that answer requests.", "N", min=1, max=256)] = 1
    token: Token = None
    public_url: Annotated[str | None, _option("public-url", "The server's URL in links, behind a proxy.", "URL")] = None
    allow_origin: Annotated[
        list[str] | None, _option("allow-origin", "A web origin that may use the server. May repeat.", "ORIGIN")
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
    max_body_mb: Annotated[int, _option("max-body-mb", "The size of a request body.", "MB", min=1)] = LIMIT.body_mb
    max_reply_mb: Annotated[int, _option("max-reply-mb", "The size of a reply.", "MB", min=1)] = LIMIT.reply_mb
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
        return Limits(**{each.name: getattr(self, f"max_{each.name}") for each in fields(Limits)})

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
    parameters = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {each.name: each.annotation for each in parameters if is_dataclass(each.annotation)}
    shown = [each for each in parameters if each.name not in groups]
    for group in groups.values():
        hints = get_type_hints(group, include_extras=True)
        shown += [
            inspect.Parameter(
                each.name, inspect.Parameter.KEYWORD_ONLY, default=each.default, annotation=hints[each.name]
            )
            for each in fields(group)
        ]

    @wraps(command)
    def expanded(**given: Any) -> None:
        made = {
            name: group(**{each.name: given.pop(each.name) for each in fields(group)}) for name, group in groups.items()
        }
        command(**made, **given)

    expanded.__signature__ = inspect.Signature(shown)  # type: ignore[attr-defined]
    expanded.__annotations__ = {each.name: each.annotation for each in shown}
    return expanded
