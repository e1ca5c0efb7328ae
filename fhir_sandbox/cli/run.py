"""The `run` command."""

from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fhir_sandbox.cli.agents import AgentOptions
from fhir_sandbox.cli.options import LevelName, Limit, Seed, ServerOptions, TaskNames, with_option_groups
from fhir_sandbox.cli.outcome import INTERRUPTED, FailUnder, MaxHarms, conclude
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.level import NORMAL, read_level
from fhir_sandbox.runs.report.terminal import TERMINAL, say

if TYPE_CHECKING:
    from fhir_sandbox.runs.config import Cluster
    from fhir_sandbox.runs.suite import RunOutcome

_STARTING_FLAGS = ("population", "load", "db", "workers", "allow_origin", "hook_url", "max_")  # how their names begin
_MAY_NEED_WAKING = (
    "The agent failed a task in which time passes, and it never waited. If it expects to be called again when "
    "something happens, add --wake."
)
_MAY_NEED_PATIENCE = (
    "The agent failed an episode in which a turn was ended because it had gone quiet. If it may still have been "
    "thinking, raise --hook-quiet."
)


@with_option_groups
def run(
    agent: AgentOptions,
    options: ServerOptions,
    names: TaskNames,
    trials: Annotated[int, typer.Option(min=1, metavar="K", help="Run each task this many times.")] = 1,
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="Run this many episodes at a time.")] = 4,
    limit: Limit = None,
    seed: Seed = 0,
    level: LevelName = NORMAL,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save the run in this folder. The default is a new one in runs/.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the run in --out, and play only the episodes that it lacks.")
    ] = False,
    same_agent: Annotated[
        bool,
        typer.Option("--same-agent", help="With --resume, take a changed command, script or URL for the same agent."),
    ] = False,
    fail_under: FailUnder = None,
    max_harms: MaxHarms = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Use this running server, and start none. It needs --token.")
    ] = None,
    sandbox: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Run one episode at a time in this sandbox, such as default. This is for an agent with a fixed URL.",
        ),
    ] = None,
    quiet: Annotated[
        float,
        typer.Option(min=0, metavar="SECONDS", help="Reset the --sandbox only after this long with no request."),
    ] = 1,
    grace: Annotated[
        float,
        typer.Option(
            min=0, metavar="SECONDS", help="Wait this long in place of --quiet if an --agent-url may still be at work."
        ),
    ] = 30,
    erase: Annotated[
        bool, typer.Option("--erase", help="Use the --sandbox even if it holds something, which is then lost.")
    ] = False,
    ray: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Spread the episodes over this Ray cluster. The address local starts one."
        ),
    ] = None,
) -> None:
    """Run an agent on tasks, and grade each episode."""
    from fhir_sandbox.runs.config import RunConfig
    from fhir_sandbox.runs.leasing import FixedSandbox
    from fhir_sandbox.runs.suite import run_suite

    launcher = agent.launcher()
    server_config = options.config()
    if agent.wake:
        server_config = replace(server_config, settings=server_config.settings | {"wake": True})
    config = RunConfig(
        names=names,
        launcher=launcher,
        label=agent.label,
        trials=trials,
        jobs=jobs,
        limit=limit,
        seed=seed,
        level=read_level(level),
        server=server_config,
        server_url=server,
        fixed_sandbox=None if sandbox is None else FixedSandbox(sandbox, quiet, grace, erase),
        cluster=None if ray is None else _ray_cluster(ray),
        out=out,
        resume=resume,
        same_agent=same_agent,
        fail_under=fail_under or (),
        max_harms=max_harms or (),
    )
    if erase and sandbox is None:
        raise InputError("--erase is for --sandbox")
    if server is not None and ray is None:  # Ray refuses --server itself
        _check_flags_for_running_server(options)
    raise typer.Exit(_print_outcome(run_suite(config, TERMINAL), config.level))


def _ray_cluster(address: str) -> "Cluster":
    from fhir_sandbox.integrations.ray.cluster import RayCluster

    return RayCluster(address)


def _check_flags_for_running_server(options: ServerOptions) -> None:
    if not (options.token and options.token.isascii() and options.token.isprintable()):
        raise InputError("--server needs its control token: give --token, or FHIR_SANDBOX_TOKEN")
    for field in fields(options):
        is_for_starting = field.name.startswith(_STARTING_FLAGS) and field.name != "max_task_mb"
        if is_for_starting and (getattr(options, field.name) or None) != field.default:
            raise InputError(f"--{field.name.replace('_', '-')} cannot change a running server; give it to its serve")


def _print_outcome(outcome: "RunOutcome", level: str) -> int:
    """Returns the exit code."""
    code = conclude(
        outcome.results,
        outcome.missing,
        outcome.thresholds,
        outcome.harm_limits,
        outcome.folder,
        outcome.left_out,
        level,
    )
    say(f"\nSaved in {outcome.folder}")
    if outcome.may_need_waking:
        TERMINAL.warn(_MAY_NEED_WAKING)
    if outcome.may_need_patience:
        TERMINAL.warn(_MAY_NEED_PATIENCE)
    go_on = f'repeat the command with --resume --out "{outcome.folder}"'
    if outcome.was_interrupted:
        TERMINAL.warn(f"Stopped. To go on, {go_on}")
        return INTERRUPTED
    if outcome.halted_by:
        TERMINAL.warn(f"Stopped, since every episode would meet {outcome.halted_by}. Mend it, and {go_on}")
    return code
