"""The commands `tasks list`, `tasks show` and `tasks schema`."""

import os
from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fhir_sandbox.cli.options import AsJson, LevelName, Limit, MaxTaskMb, PackFolders, Seed, TaskNames, read_like
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.level import NORMAL, read_level
from fhir_sandbox.core.limits import DEFAULT_LIMITS, Limits
from fhir_sandbox.core.packs.document import write_yaml
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.processes.janitor import MARK
from fhir_sandbox.runs.report.terminal import meter, print_json, print_table, say

if TYPE_CHECKING:
    from fhir_sandbox.tasks.selection import Listed
    from fhir_sandbox.tasks.task import Task

_READ_WITHOUT_METER = 50
_TOO_LONG_TO_SHOW = ("person", "laboratory")  # each holds a whole case, which --json gives

app = typer.Typer(no_args_is_help=True, help="List, check and write tasks.", rich_markup_mode=None)
AnyNames = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[TASKS]...", help="Name suites, families, tasks, task files or folders. The default is every suite."
    ),
]


@app.callback()
def _refuse_an_agent() -> None:
    if MARK in os.environ:
        raise InputError("the tasks are hidden from an agent that is being run on them")


def _listed(
    names: list[str] | None, pack: list[Path] | None, limit: int | None, seed: int, level: str, megabytes: int
) -> list["Listed"]:
    from fhir_sandbox.tasks.selection import Selection

    selection = Selection(Packs.of(pack or ()), seed, Limits(task_mb=megabytes), read_level(level))
    if not names:
        names = []
        for suite, what_it_lacks in selection.suites().items():
            if what_it_lacks:
                typer.echo(f"{suite} is left out: {what_it_lacks}", err=True)
            else:
                names.append(suite)
    return selection.listed(names, limit)


def _read(listed: list["Listed"]) -> list["Task"]:
    if len(listed) <= _READ_WITHOUT_METER:
        return [entry.load() for entry in listed]
    with meter() as progress:
        return [entry.load() for entry in progress.over("Reading tasks", listed)]


@app.command("list")
def list_tasks(
    names: AnyNames = None,
    as_json: AsJson = False,
    pack: PackFolders = None,
    limit: Limit = None,
    seed: Seed = 0,
    level: LevelName = NORMAL,
    max_task_mb: MaxTaskMb = DEFAULT_LIMITS.task_mb,
    like: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="Say which tasks this server makes impossible, as run does.")
    ] = None,
) -> None:
    """List tasks, each with its category and the number of steps that it takes."""
    from fhir_sandbox.tasks.possibility.sifting import Sieve

    sieve = Sieve({} if like is None else {"like": read_like(like, Packs.of(pack or ()))})
    if like is None:
        tasks = list(filter(sieve.keeps, _read(_listed(names, pack, limit, seed, level, max_task_mb))))
    else:
        with meter() as progress:
            listed = _listed(names, pack, None, seed, level, max_task_mb)
            tasks = sieve.load(listed, limit, partial(progress, "Reading tasks"))
    if as_json:
        possible = [
            {"id": task.id, "family": task.family, "category": task.shape.category, "steps": task.steps}
            for task in tasks
        ]
        impossible = [
            {
                "id": task.task,
                "family": task.family,
                "category": task.category,
                "steps": None,
                "impossible": task.reason,
            }
            for task in sieve.left_out
        ]
        print_json(possible + impossible)
        return
    rows = [[task.id, task.shape.category or "-", "-" if task.steps is None else str(task.steps)] for task in tasks]
    print_table(["Task", "Category", "Steps"], rows, left=2)
    for line in sieve.notices():
        say(line, "yellow")


@app.command()
def show(
    names: TaskNames,
    as_json: AsJson = False,
    pack: PackFolders = None,
    limit: Limit = None,
    seed: Seed = 0,
    level: LevelName = NORMAL,
    max_task_mb: MaxTaskMb = DEFAULT_LIMITS.task_mb,
) -> None:
    """Show each task's prompt, goal and solution. --json prints the whole task, or an array if there are several."""
    tasks = _read(_listed(names, pack, limit, seed, level, max_task_mb))
    if as_json:
        print_json(tasks[0].document if len(tasks) == 1 else [task.document for task in tasks])
        return
    for task in tasks:
        counts = Counter(resource["resourceType"] for resource in task.setup)
        say(task.id, "bold")
        say(f"\n{task.prompt}\n")
        say("setup: " + (", ".join(f"{count} {name}" for name, count in counts.most_common()) or "none"))
        of_parts = [part.key for part in task.parts if part.key not in _TOO_LONG_TO_SHOW]
        shown = ("traits", "timezone", "until", *of_parts, "goal", "solution")
        say(write_yaml({key: task.document[key] for key in shown if key in task.document}))


@app.command()
def schema(pack: PackFolders = None) -> None:
    """Print the JSON Schema of a task file."""
    from fhir_sandbox.parts.registry import bundled_packs_parts, find_parts
    from fhir_sandbox.tasks.shape import task_type

    print_json(
        {"$schema": "https://json-schema.org/draft/2020-12/schema"}
        | task_type(find_parts(Packs.of(pack or ()), bundled_packs_parts())).model_json_schema()
    )
