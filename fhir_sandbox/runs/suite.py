"""Running a suite, from reading its tasks to the summary in its folder. `run_suite` has the steps in order."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from pathlib import Path

from fhir_sandbox.client.control import Control, ControlError
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.level import NORMAL
from fhir_sandbox.core.limits import EPISODE_SECONDS, EPISODE_WAKES
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.masking import Keys
from fhir_sandbox.parts.person.part import knows_the_language
from fhir_sandbox.runs import resuming
from fhir_sandbox.runs.carryover import Carryover, carried_options
from fhir_sandbox.runs.config import RunConfig
from fhir_sandbox.runs.episodes import Episodes, check_fit
from fhir_sandbox.runs.folder import RunFolder, needs_population
from fhir_sandbox.runs.keys import keys_in_environment
from fhir_sandbox.runs.launchers.confinement.plan import Method
from fhir_sandbox.runs.launchers.interface import Launcher, RunContext
from fhir_sandbox.runs.leasing import Lease, leased
from fhir_sandbox.runs.left_out import left_out_of, with_left_out
from fhir_sandbox.runs.reporter import SILENT, Reporter
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.runner import Player, Runner
from fhir_sandbox.runs.statistics.thresholds import HarmLimit, Threshold, read_harm_limit, read_thresholds
from fhir_sandbox.server.config import DEFAULT_PORT
from fhir_sandbox.tasks.possibility.sifting import LeftOut, Sieve
from fhir_sandbox.tasks.selection import Selection, in_turns
from fhir_sandbox.tasks.task import Task

_NEEDS_A_JURY = (
    "This run is likely to need a jury: an episode with words that no rule can read is undecided, and is not a pass. "
    "Name one with --jury openai:MODEL, now or later with `fhir-sandbox grade RUN_DIR --jury openai:MODEL`. "
    "A person can settle them too, with `fhir-sandbox review RUN_DIR`. --rules-only counts such episodes as passed."
)
_UNCONFINED = (
    "The agent is not confined: the answers are kept out of its working folder, but it can read them elsewhere "
    "on this machine. Run it on Linux, or as an --agent-url in a container, before you rely on this run."
)


@dataclass(frozen=True)
class RunOutcome:
    folder: Path
    results: list[Result]  # with those that a resumed run had already
    missing: int  # episodes that were planned, and never run
    thresholds: list[Threshold]
    harm_limits: list[HarmLimit]
    was_interrupted: bool
    halted_by: str | None  # an error that every further episode would have met
    may_need_waking: bool  # the agent failed a task that takes time, and no time had passed
    left_out: list[LeftOut]  # the tasks that a personality makes impossible
    may_need_patience: bool  # the agent failed after a turn that --hook-quiet had ended


def run_suite(config: RunConfig, reporter: Reporter = SILENT) -> RunOutcome:
    """Runs the agent on the tasks, and saves each episode. Raises InputError before any episode is played."""
    # Check all that needs no server.
    harm_limits = [read_harm_limit(text) for text in config.max_harms]
    if config.out and not config.resume:
        RunFolder(config.out).require_free()
    sieve = Sieve(_settings_of_running_server(config) | config.server.settings)
    tasks, task_files, named = _read_tasks(config, sieve, reporter)
    sieve.require_any(len(tasks))
    launcher = config.launcher.prepare(RunContext(tasks, task_files, config.server, config.out))
    if config.cluster:
        config.cluster.require_fit(config, tasks)
    groups = [(task.family, task.shape.category) for task in tasks]
    thresholds = read_thresholds(config.fail_under, config.trials, groups, sieve.left_out)

    with ExitStack() as stack:
        # The agent comes first, since its confinement can decide where the server's temporary files may lie.
        launched = None if config.cluster else stack.enter_context(launcher.launch(reporter))
        control = stack.enter_context(_connect(config, tasks, reporter))

        # Check the run against its server, before a sandbox is erased or a folder is made.
        description = with_left_out(_describe(config, launcher, control), sieve.left_out)
        if len(tasks) + len(sieve.left_out) < named:
            description["sample"] = {"taken": len(tasks), "of": named}
        if any(task.grown(1) > 1 for task in tasks):
            description["grown_limits"] = [name for name in launcher.default_limits() if name in description]
        in_force = description["settings"]
        settings = dict(config.server.settings)
        if "fault_seed" in in_force:  # each trial's seed is drawn from it, also where it is a running server's own
            settings["fault_seed"] = in_force["fault_seed"]
        if in_force.get("wake"):
            settings["wake"] = True
        check_fit(control, tasks, settings, in_force)
        if in_force.get("like"):
            reporter.note(f"The server offers the agent only what {in_force['like']['name']} has.")
        for line in sieve.notices():
            reporter.warn(line)
        if any(_is_likely_undecided(launcher, task, in_force) for task in tasks):
            reporter.warn(_NEEDS_A_JURY)
        if config.resume and config.out:
            resuming.require_same_run(RunFolder(config.out), description, config.same_agent)

        # Take the place where the episodes are played.
        lease = None
        if config.fixed_sandbox:
            lease = stack.enter_context(leased(control, config.fixed_sandbox, launcher))
        player: Player
        if config.cluster:
            count = min(config.jobs, len(tasks) * config.trials)
            player = stack.enter_context(config.cluster.workers(count, launcher, config.server, reporter))
        else:
            assert launched
            player = Episodes(
                control,
                launched.agent,
                settings,
                launcher.timeout,
                lease,
                launched.confinement,
                max_wakes=launcher.max_wakes,
                hook_quiet=description.get("hook_quiet"),
            )
        if player.confinement:
            description["confinement"] = {"method": player.confinement, "shared": launcher.shared_folders()}
        if player.confinement == "none":
            reporter.warn(_UNCONFINED)

        # Open the run's folder.
        folder = RunFolder(config.out) if config.out else RunFolder.new()
        stack.enter_context(folder.writing())
        plan = _plan(config, folder, description, tasks, reporter)
        folder.start(plan.description, plan.documents, control.population() if needs_population(tasks) else None)
        stack.enter_context(folder.witnessed(reporter.alarm, _may_reach_folder(config, player.confinement)))

        # Play the episodes.
        runner = Runner(player, folder.append, Keys([*keys_in_environment(os.environ), *launcher.keys()]))
        if isinstance(player, Episodes):
            _carry_between_tasks(runner, player, launcher, plan, folder, carried_options(in_force, tasks))
        was_interrupted = _play(runner, plan.episodes(tasks, config.trials), 1 if lease else config.jobs, reporter)

        # The results are the runner's, and not the folder's, which an agent may have reached.
        results = plan.kept + runner.results
        missing = plan.count_missing(results)
        left_out = left_out_of(plan.description)
        folder.summarize(results, missing, left_out)
        if lease:
            _wait_for_agent(lease, reporter)
    unwaited = [task for task in tasks if task.id in runner.failed_without_waiting]
    may_need_waking = _may_need_waking(launcher, unwaited, in_force)
    return RunOutcome(
        folder.path,
        results,
        missing,
        thresholds,
        harm_limits,
        was_interrupted,
        runner.halted_by,
        may_need_waking,
        left_out,
        runner.has_failed_in_silence,
    )


def _settings_of_running_server(config: RunConfig) -> dict[str, Json]:
    if config.server_url is None or config.cluster:  # a cluster refuses --server itself
        return {}
    with closing(Control(config.server_url, config.server.token or "")) as control:
        return dict(_about(control)["settings"])


def _about(control: Control) -> Json:
    try:
        return control.about()
    except ControlError as error:
        raise InputError(f"{error}; check --server and --token") from None


def _read_tasks(config: RunConfig, sieve: Sieve, reporter: Reporter) -> tuple[list[Task], list[Path], int]:
    """Returns the tasks to run, the files of all that were read, and the number of all that were named."""
    recipe = config.server.recipe
    settings = config.server.settings
    # Only a translated task can run in a language with no model, so the limit must wait until they are known.
    needs_translation = settings.get("language") and not settings.get("person_model")
    selection = Selection(recipe.packs, config.seed, recipe.limits, config.level)
    listed = selection.listed(config.names)
    with reporter.progress() as progress:
        tasks = sieve.load(listed, None if needs_translation else config.limit, partial(progress, "Reading tasks"))
    if needs_translation:
        tasks = _translated(tasks, settings, config.limit, reporter)
    read = {task.id for task in tasks}.union(task.task for task in sieve.left_out)
    return tasks, [entry.path for entry in listed if needs_translation or entry.id in read], len(listed)


def _translated(tasks: list[Task], settings: dict[str, Json], limit: int | None, reporter: Reporter) -> list[Task]:
    """Returns the tasks whose person speaks the language. If none does, it returns all, so that the first says why."""
    translated = [task for task in tasks if knows_the_language(task.stage_with(settings).parts)] or tasks
    if len(translated) < len(tasks):
        reporter.warn(
            f"{len(translated):,} of the {len(tasks):,} tasks have a translation, and only they run. "
            "With --person-model, all do."
        )
    if limit:
        return in_turns(translated, lambda task: task.family)[:limit]
    return translated


@contextmanager
def _connect(config: RunConfig, tasks: Sequence[Task], reporter: Reporter) -> Iterator[Control]:
    """Connects to the running server that the run names, or else to a new one."""
    with ExitStack() as stack:
        if config.server_url is not None:
            control = Control(config.server_url, config.server.token or "")
        else:
            from fhir_sandbox.runs.serving import started_server  # the web framework is slow to import

            # An agent with a fixed URL needs the server on a fixed port.
            fixed = config.fixed_sandbox
            serves_default = fixed is not None and fixed.name == "default"
            starting = started_server(config.server, reporter, DEFAULT_PORT if fixed else 0, serves_default)
            server = stack.enter_context(starting)
            server.sandboxes.tasks.known = {task.digest: task for task in tasks}
            control = Control(server.url, server.token)
        stack.enter_context(closing(control))
        has_gate = config.server.settings.get("gate") or any(task.shape.settings.gate for task in tasks)
        if has_gate and not config.cluster:
            reporter.note(f"Held writes are at {config.server.live_page(control.url, control.token)}")
        yield control


def _describe(config: RunConfig, launcher: Launcher, control: Control) -> dict[str, Json]:
    """Returns the content of run.json. Its settings are all that are in force, the server's own among them."""
    server = _about(control)
    settings = server["settings"] | config.server.settings
    if settings.get("smart_clients"):  # without their secrets
        settings["smart_clients"] = [client["client_id"] for client in settings["smart_clients"]]

    description: dict[str, Json] = {"version": version("fhir-sandbox"), "trials": config.trials, "seed": config.seed}
    if config.level != NORMAL:
        description["level"] = config.level
    description.update(launcher.describe())
    if config.label:
        description["label"] = config.label.encode(errors="replace").decode()
    description.update(
        started=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        timeout=launcher.timeout or float(EPISODE_SECONDS),
        fail_under=list(config.fail_under),
        max_harms=list(config.max_harms),
        population=server["population"],
        settings=settings,
    )
    if settings.get("wake"):
        description["max_wakes"] = launcher.max_wakes or EPISODE_WAKES
    if server.get("calls_hooks"):  # a task may ask for waking itself
        description["hook_quiet"] = launcher.hook_quiet
    return description


def _is_likely_undecided(launcher: Launcher, task: Task, in_force: dict[str, Json]) -> bool:
    """Whether the agent is likely to write prose in this task, with nothing to settle what rules cannot read."""
    settings = task.shape.settings.model_dump() | in_force
    if settings["jury"] or settings["moderator"] or settings["rules_only"]:
        return False
    return launcher.is_likely_to_write_prose(task)


def _may_need_waking(launcher: Launcher, failed_without_waiting: Sequence[Task], in_force: dict[str, Json]) -> bool:
    if in_force.get("wake") or not launcher.can_be_woken:
        return False
    return any(task.stage_with(in_force).takes_time for task in failed_without_waiting)


def _plan(
    config: RunConfig, folder: RunFolder, description: dict[str, Json], tasks: Sequence[Task], reporter: Reporter
) -> resuming.Plan:
    if config.resume and folder.episodes.exists():
        plan = resuming.resume(folder, description, tasks)
        for note in plan.notes:
            reporter.warn(note)
        reporter.warn(f"Going on after {len(plan.kept):,} saved episodes")
        return plan
    if config.resume:
        folder.require_undecided()
        reporter.warn(f"{folder.path} has no run to go on with, so this is a new one")
    else:
        folder.require_free()  # again, now that no other run can take it
    return resuming.Plan(description, [task.document for task in tasks])


def _may_reach_folder(config: RunConfig, confinement: Method | None) -> bool:
    """Only namespaces keep an outside agent out, and a worker that joins a cluster later may have none."""
    if config.launcher.is_in_process:
        return False
    return confinement != "namespaces" or config.cluster is not None


def _carry_between_tasks(
    runner: Runner,
    episodes: Episodes,
    launcher: Launcher,
    plan: resuming.Plan,
    folder: RunFolder,
    carried: dict[str, Json],
) -> None:
    """Sets up what passes from task to task within a trial, starting from the episodes that the folder holds."""
    task_order = [str(document["id"]) for document in plan.documents]
    episodes.memory = launcher.memory(episodes.agent, task_order, folder.records())
    runner.memory = episodes.memory
    if carried:
        episodes.carryover = Carryover(carried, task_order, folder.records())
    if episodes.memory or episodes.carryover:
        runner.task_order = task_order


def _play(runner: Runner, planned: Sequence[tuple[Task, int]], jobs: int, reporter: Reporter) -> bool:
    """Returns whether it was interrupted."""
    passed = 0
    try:
        with reporter.progress() as progress, closing(runner.run(planned, jobs)) as results:
            progress("Running episodes", 0, len(planned))
            for done, result in enumerate(results, 1):
                passed += bool(result.passed)
                progress("Running episodes", done, len(planned), f"({passed:,} passed)")
    except KeyboardInterrupt:
        return True
    return False


def _wait_for_agent(lease: Lease, reporter: Reporter) -> None:
    if lease.may_be_in_use:
        reporter.note("Waiting for the agent to go quiet, so that it cannot write into the next run...")
        with suppress(SandboxError, KeyboardInterrupt):
            lease.wait_for_quiet(threading.Event())
