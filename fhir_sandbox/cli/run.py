"""`run`."""

from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from fhir_sandbox.cli.options import Limit, Seed, ServerOptions, TaskNames, with_server_options
from fhir_sandbox.cli.serve import hosted
from fhir_sandbox.errors import InputError, suggest
from fhir_sandbox.packs.pack import Packs
from fhir_sandbox.r4.lossless import loads
from fhir_sandbox.report.terminal import meter, print_results, say
from fhir_sandbox.runs.results import Result
from fhir_sandbox.tasks.job import Habit

if TYPE_CHECKING:
    from fhir_sandbox.runs.agents import Agent

INTERRUPTED = 130


@with_server_options
def run(
    server: ServerOptions,
    names: TaskNames,
    agent: Annotated[
        str | None, typer.Option(metavar="NAME", help="reference, solver, noop, always-act, never-act or first-page.")
    ] = None,
    agent_cmd: Annotated[str | None, typer.Option(metavar="CMD", help="A shell command, run once per episode.")] = None,
    trials: Annotated[int, typer.Option(min=1, metavar="K", help="Episodes per task.")] = 1,
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="Episodes at a time.")] = 4,
    limit: Limit = None,
    seed: Seed = 0,
    timeout: Annotated[float, typer.Option(min=0.001, metavar="SECONDS", help="The time for one episode.")] = 300,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run's folder. By default a new one in runs/.")
    ] = None,
) -> None:
    """Run an agent on tasks, and grade each episode."""
    from fhir_sandbox.runs.control import Control
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.runner import check_fit, run_episodes
    from fhir_sandbox.sandboxes.review import population
    from fhir_sandbox.tasks.selection import Selection

    chosen = _choose_agent(agent, agent_cmd, timeout, server.packs)
    if out:
        RunFolder(out).require_free()
    with meter() as progress:
        listed = Selection(server.packs, seed, server.limits).listed(names, limit)
        tasks = [each.load() for each in progress.over("Reading tasks", listed)]
    if agent == "reference" and (unsolved := [task for task in tasks if task.shape.solution is None]):
        raise InputError(f"{unsolved[0].id} has no solution for the reference agent to send; add one")
    if agent in get_args(Habit) and (unsolved := [task for task in tasks if task.shape.solver is None]):
        raise InputError(f"{unsolved[0].id} has no solver, which --agent {agent} needs; give its family one")
    results: list[Result] = []
    with hosted(server, 0) as running, closing(Control(running.url, running.token)) as control:
        running.sandboxes.known = {task.digest: task for task in tasks}
        check_fit(control, tasks)
        folder = RunFolder(out or _new_folder())
        description = {
            "version": version("fhir-sandbox"),
            "agent": agent or "command",
            "trials": trials,
            "seed": seed,
            "population": loads(running.sandboxes.database.facts["population"]),
        }
        searchable = any(goal.graders for task in tasks if task.shape.settings.background for goal in task.goals)
        folder.start(description, tasks, population(running.sandboxes) if searchable else None)
        total, passed = len(tasks) * trials, 0
        try:
            with meter() as progress, closing(run_episodes(control, chosen, tasks, trials, jobs)) as episodes:
                progress("Running episodes", 0, total)
                for record, result in episodes:
                    folder.append(record)
                    results.append(result)
                    passed += bool(result.passed)
                    progress("Running episodes", len(results), total, f"({passed:,} passed)")
        except KeyboardInterrupt:
            say(f"Stopped after {len(results):,} of {total:,} episodes", "yellow", stderr=True)
        folder.summarize(results)
    print_results(results)
    say(f"\nSaved in {folder.path}")
    raise typer.Exit(INTERRUPTED if len(results) < total else exit_code(results))


def exit_code(results: Sequence[Result]) -> int:
    return 3 if any(result.passed is None for result in results) else 0


def _choose_agent(name: str | None, command: str | None, timeout: float, packs: Packs) -> "Agent":
    from fhir_sandbox.runs.agents import Noop, Reference
    from fhir_sandbox.runs.command import Command
    from fhir_sandbox.runs.solver import Solver

    if (name is None) == (command is None) or (command is not None and not command.strip()):
        raise InputError('give one agent: --agent reference, --agent noop, or --agent-cmd "python my_agent.py"')
    if command:
        return Command(command, timeout)
    built_in: dict[str | None, Callable[[], Agent]] = {"reference": Reference, "noop": Noop}
    built_in |= {habit: partial(Solver, packs, habit) for habit in get_args(Habit)}
    if name not in built_in:
        raise InputError(f'no agent is named "{name}"{suggest(str(name), map(str, built_in))}')
    return built_in[name]()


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
