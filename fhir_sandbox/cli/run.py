"""`run`."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import fields
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fhir_sandbox.cli import cluster
from fhir_sandbox.cli.agents import AgentOptions
from fhir_sandbox.cli.command_agent import UNCONFINED, ConfinementOptions, tell_of
from fhir_sandbox.cli.options import Limit, Seed, ServerOptions, TaskNames, with_option_groups
from fhir_sandbox.cli.outcome import INTERRUPTED, FailUnder, MaxHarms, conclude, read_thresholds
from fhir_sandbox.cli.serve import DEFAULT_PORT, hosted, live_page
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.report.terminal import meter, say
from fhir_sandbox.runs.statistics.thresholds import read_harm_limit

if TYPE_CHECKING:
    from fhir_sandbox.client.control import Control
    from fhir_sandbox.runs.runner import Runner
    from fhir_sandbox.tasks.task import Task

_NEEDS_A_JURY = (
    "This run is likely to need a jury: an episode with words that no rule can read is undecided, and is not a pass. "
    "Name one with --jury openai:MODEL, now or later with `fhir-sandbox grade RUN_DIR --jury openai:MODEL`. "
    "--rules-only counts such episodes as passed."
)


@with_option_groups
def run(
    chosen: AgentOptions,
    confining: ConfinementOptions,
    options: ServerOptions,
    names: TaskNames,
    trials: Annotated[int, typer.Option(min=1, metavar="K", help="Episodes per task.")] = 1,
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="Episodes at a time.")] = 4,
    limit: Limit = None,
    seed: Seed = 0,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run's folder. By default a new one in runs/.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in --out.")] = False,
    same_agent: Annotated[
        bool,
        typer.Option("--same-agent", help="With --resume, accept a changed command, script or URL."),
    ] = False,
    fail_under: FailUnder = None,
    max_harms: MaxHarms = None,
    server: Annotated[str | None, typer.Option(metavar="URL", help="Use this running server, with --token.")] = None,
    sandbox: Annotated[
        str | None, typer.Option(metavar="NAME", help="Run one episode at a time in this sandbox, such as default.")
    ] = None,
    quiet: Annotated[
        float, typer.Option(min=0, metavar="SECONDS", help="With --sandbox, the time with no request before a reset.")
    ] = 1,
    grace: Annotated[
        float, typer.Option(min=0, metavar="SECONDS", help="The same, after an --agent-url that may still be at work.")
    ] = 30,
    erase: Annotated[bool, typer.Option("--erase", help="With --sandbox, lose what that sandbox holds.")] = False,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Spread the episodes over this Ray cluster, or local.")
    ] = None,
) -> None:
    """Run an agent on tasks, and grade each episode."""
    from fhir_sandbox.runs import resuming
    from fhir_sandbox.runs.episodes import Episodes, check_fit
    from fhir_sandbox.runs.folder import RunFolder, needs_population
    from fhir_sandbox.runs.leasing import Lease, leased
    from fhir_sandbox.runs.notebooks import Notebooks
    from fhir_sandbox.runs.runner import Player, Runner
    from fhir_sandbox.tasks.selection import Selection

    chosen.check()
    confining.check(chosen.agent_cmd, out)
    agent = None if chosen.agent_cmd else chosen.choose(options.packs)
    settings = options.settings
    harm_limits = [read_harm_limit(text) for text in max_harms or ()]
    if resume and not out:
        raise InputError("--resume needs the run's folder: repeat the run's command, with --out DIR")
    if same_agent and not resume:
        raise InputError("--same-agent is for --resume")
    if erase and sandbox is None:
        raise InputError("--erase is for --sandbox")
    if out and not resume:
        RunFolder(out).require_free()
    with meter() as progress:
        is_picked = settings.get("language") and not settings.get("person_model")
        listed = Selection(options.packs, seed, options.limits).listed(names, None if is_picked else limit)
        tasks = [each.load() for each in progress.over("Reading tasks", listed)]
    tasks = _speaking(tasks, settings, limit) if is_picked else tasks
    chosen.require_fit(tasks)
    if ray is not None:
        cluster.require_spreadable(ray, chosen, options, tasks, server, sandbox)
    thresholds = read_thresholds(fail_under, trials, ((task.family, task.shape.category) for task in tasks))
    setup = None
    if chosen.agent_cmd:
        setup = confining.setup(chosen.agent_cmd, (task.path for task in listed), options, out)
    with ExitStack() as stack:
        method = None
        if setup and not ray:
            agent = command = stack.enter_context(setup.agent(chosen.timeout))
            method = command.confinement.method
            tell_of(command.confinement)
        control = stack.enter_context(_control(server, options, tasks, sandbox))
        if not ray and (settings.get("gate") or any(task.shape.settings.gate for task in tasks)):
            say(
                f"Held writes are at {live_page(options.public_url or control.url, options, control.token)}",
                stderr=True,
            )
        description: dict[str, Json] = {"version": version("fhir-sandbox"), "trials": trials, "seed": seed}
        description |= chosen.describe()
        if setup:
            description["code_digest"] = setup.code_digest()
        description |= {"started": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"), "timeout": chosen.timeout}
        description |= {"fail_under": fail_under or [], "max_harms": max_harms or []}
        about = _about(control, settings)
        description |= about
        settings = settings | {key: value for key, value in about["settings"].items() if key == "fault_seed"}
        check_fit(control, tasks, settings, about["settings"])
        if any(_is_likely_undecided(chosen, task, about["settings"]) for task in tasks):
            say(_NEEDS_A_JURY, "yellow", stderr=True)
        if resume and out and RunFolder(out).episodes.exists():
            resuming.require_same_run(RunFolder(out), description, same_agent)  # before a sandbox is erased
        lease = None
        if sandbox is not None:
            wanted = Lease(control, sandbox, quiet, grace if chosen.agent_url else 0, chosen.timeout)
            lease = stack.enter_context(leased(wanted, erase))
        # Before the folder is made, so that a cluster that cannot be used leaves none.
        pool = None
        if ray:
            pool = stack.enter_context(cluster.workers(ray, min(jobs, len(tasks) * trials), chosen, options, setup))
            method = pool.confinement
        if method:
            shared = [path.as_posix() for path in confining.share or ()]
            description["confinement"] = {"method": method, "shared": shared}
        if method == "none":
            say(UNCONFINED, "yellow", stderr=True)
        folder = RunFolder(out or _new_folder())
        stack.enter_context(folder.writing())
        plan = resuming.Plan(description, [task.document for task in tasks])
        if resume and folder.episodes.exists():
            plan = resuming.resume(folder, description, tasks)
            for note in (*plan.notes, f"Going on after {len(plan.kept):,} saved episodes"):
                say(note, "yellow", stderr=True)
        elif resume:
            say(f"{folder.path} has no run to go on with, so this is a new one", "yellow", stderr=True)
        else:
            folder.require_free()
        folder.start(plan.description, plan.documents, control.population() if needs_population(tasks) else None)
        is_held_by_namespaces = method == "namespaces" and not ray  # a worker that joins later may have none
        if (chosen.agent_cmd or chosen.agent_url) and not is_held_by_namespaces:
            stack.enter_context(folder.witnessed(partial(say, style="red", stderr=True)))
        memory = chosen.remember(agent, plan.documents, folder) if agent else None
        order, notebooks = [str(each["id"]) for each in plan.documents], None
        if about["settings"].get("notebook") or any(task.shape.settings.notebook for task in tasks):
            notebooks = Notebooks(order, (each for _, each in folder.read_episodes()))
        player: Player | None = pool
        if player is None:
            assert agent is not None
            player = Episodes(control, agent, settings, chosen.timeout, lease, memory, notebooks)
        runner = Runner(player, folder.append, chosen.keys(), memory, order if memory or notebooks else ())
        ended = _run_all(runner, plan.episodes(tasks, trials), 1 if lease else jobs)
        # Not from the folder, which an agent may have reached.
        results = plan.kept + runner.results
        missing = plan.count_missing(results)
        folder.summarize(results, missing)
        if lease and lease.may_be_in_use:
            say("Waiting for the agent to go quiet, so that it cannot write into the next run...", stderr=True)
            with suppress(SandboxError, KeyboardInterrupt):
                lease.wait_for_quiet(threading.Event())
    code = conclude(results, missing, thresholds, harm_limits, folder.path)
    say(f"\nSaved in {folder.path}")
    if not ended:
        say(f'Stopped. To go on, repeat the command with --resume --out "{folder.path}"', "yellow", stderr=True)
    elif runner.halted:
        fix = f'Mend it, and repeat the command with --resume --out "{folder.path}"'
        say(f"Stopped, since every episode would meet {runner.halted}. {fix}", "yellow", stderr=True)
    raise typer.Exit(code if ended else INTERRUPTED)


def _is_likely_undecided(chosen: AgentOptions, task: "Task", settings: dict[str, Json]) -> bool:
    """Whether the agent is likely to write free text in this task, with nothing to settle what rules cannot read."""
    in_force = task.shape.settings.model_dump() | settings
    if in_force["jury"] or in_force["moderator"] or in_force["rules_only"] or chosen.is_scripted:
        return False
    return chosen.is_model or task.shape.person is not None or task.leaves_writes_to_graders


def _speaking(tasks: list["Task"], settings: dict[str, Json], limit: int | None) -> list["Task"]:
    """Those whose scripted person has the language. With none, all, so that the first says why it cannot run."""
    from fhir_sandbox.tasks.selection import in_turns

    own = [each for each in tasks if each.staged(settings).speaks] or tasks
    if len(own) < len(tasks):
        said = f"{len(own):,} of the {len(tasks):,} tasks have a translation, and only they run"
        say(f"{said}. With --person-model, all do.", "yellow", stderr=True)
    return in_turns(own, lambda each: each.family)[:limit] if limit else own


def _run_all(runner: "Runner", planned: Sequence[tuple["Task", int]], jobs: int) -> bool:
    """False if it was interrupted."""
    passed = 0
    try:
        with meter() as progress, closing(runner.run(planned, jobs)) as results:
            progress("Running episodes", 0, len(planned))
            for done, result in enumerate(results, 1):
                passed += bool(result.passed)
                progress("Running episodes", done, len(planned), f"({passed:,} passed)")
    except KeyboardInterrupt:
        return False
    return True


@contextmanager
def _control(
    url: str | None, options: ServerOptions, tasks: Sequence["Task"], sandbox: str | None
) -> Iterator["Control"]:
    """Of the server at `url`, or of a new one. An agent with a fixed URL needs that one on a fixed port."""
    from fhir_sandbox.client.control import Control

    with ExitStack() as stack:
        if url is None:
            port = 0 if sandbox is None else DEFAULT_PORT
            running = stack.enter_context(hosted(options, port, serves_default=sandbox == "default"))
            running.sandboxes.known = {task.digest: task for task in tasks}
            url, token = running.url, running.token
        else:
            _require_remote(options)
            token = str(options.token)
        yield stack.enter_context(closing(Control(url, token)))


def _require_remote(options: ServerOptions) -> None:
    if not (options.token and options.token.isascii() and options.token.isprintable()):
        raise InputError("--server needs its control token: give --token, or FHIR_SANDBOX_TOKEN")
    for each in fields(options):
        is_servers = each.name.startswith(("population", "load", "db", "workers", "allow_origin", "max_"))
        if is_servers and each.name != "max_task_mb" and (getattr(options, each.name) or None) != each.default:
            raise InputError(f"--{each.name.replace('_', '-')} cannot change a running server; give it to its serve")


def _about(control: "Control", settings: dict[str, Json]) -> dict[str, Json]:
    from fhir_sandbox.client.control import ControlError

    try:
        about = control.about()
    except ControlError as error:
        raise InputError(f"{error}; check --server and --token") from None
    settings = about["settings"] | settings
    if clients := settings.get("smart_clients"):
        settings["smart_clients"] = [each["client_id"] for each in clients]
    return {"population": about["population"], "settings": settings}


def _new_folder() -> Path:
    stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S")
    for number in count():
        path = Path("runs", f"{stamp}-{number}" if number else stamp)
        try:
            path.mkdir(parents=True)
        except FileExistsError:
            continue
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}; choose a folder with --out") from None
        break
    return path
