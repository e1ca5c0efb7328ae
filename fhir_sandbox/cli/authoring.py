"""`tasks check`, `tasks new`, `tasks draft`, `tasks export` and `import`."""

import os
import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fhir_sandbox.cli.options import (
    AsJson,
    Limit,
    Load,
    MaxTaskMb,
    OutFolder,
    PackFolders,
    Population,
    Seed,
    SkipInvalid,
    TaskNames,
    Token,
)
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import DEFAULT_LIMITS, Limits
from fhir_sandbox.core.packs import pack as packs_module
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.report.terminal import meter, print_json, print_table, say

if TYPE_CHECKING:
    from fhir_sandbox.runs.checking.check import Checked

_SCAFFOLD = Path(packs_module.__file__).with_name("scaffold")
_SHOWN = 40


def check(
    names: TaskNames,
    as_json: AsJson = False,
    pack: PackFolders = None,
    limit: Limit = None,
    seed: Seed = 0,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes. By default, the cores.")] = None,
    population: Population = "default",
    load: Load = None,
    skip_invalid: SkipInvalid = False,
    max_task_mb: MaxTaskMb = DEFAULT_LIMITS.task_mb,
) -> None:
    """Prove that each task passes its solution and harmless variants of it, and fails its mutants."""
    from fhir_sandbox.runs.checking.workers import Work
    from fhir_sandbox.tasks.population.recipe import Recipe
    from fhir_sandbox.tasks.selection import Selection

    packs, limits = Packs.of(pack or ()), Limits(task_mb=max_task_mb)
    recipe = Recipe(population, tuple(load or ()), skip_invalid, packs, limits)
    work, results = Work(recipe, Selection(packs, seed, limits), names, limit), list["Checked"]()
    total = work.count()
    with meter() as progress:
        progress("Checking tasks", 0, total)
        for checked in work.results(total, jobs or min(8, os.cpu_count() or 1)):
            results.append(checked)
            progress("Checking tasks", len(results), total)
    if as_json:
        print_json([asdict(each) for each in results])
    else:
        _print_checks(results)
    raise typer.Exit(any(each.problems for each in results))


def _print_checks(results: Sequence["Checked"]) -> None:
    groups: dict[str, list[Checked]] = {}
    for each in results:
        groups.setdefault(each.family, []).append(each)
    rows = [
        [
            name,
            *(
                f"{sum(counts):,}"
                for counts in zip(*((1, e.variants, e.mutants, e.undecided, len(e.problems)) for e in own), strict=True)
            ),
        ]
        for name, own in (*groups.items(), ("all", results))
    ]
    print_table(["Family", "Tasks", "Variants", "Mutants", "Of them undecided", "Problems"], rows, total=True)
    # Each family's first task with a problem, before any family's second.
    faulty = [(turn, each) for own in groups.values() for turn, each in enumerate(e for e in own if e.problems)]
    for _, each in sorted(faulty, key=lambda pair: pair[0])[:_SHOWN]:
        say(f"\n{each.id}", "red")
        say("\n".join(f"  {problem}" for problem in each.problems))
    if len(faulty) > _SHOWN:
        say(f"\n...and {len(faulty) - _SHOWN:,} more tasks; --json lists all")
    say(
        "\nTighten each goal, or list a [kind] that is no mistake in the task's `unchecked`"
        if any("too loose" in problem for each in results for problem in each.problems)
        else ""
        if faulty
        else "\nNo mutant survived"
    )


def new(folder: Annotated[Path, typer.Argument(help="The new pack. Its name is the suite's.")]) -> None:
    """Start a pack, with a task, a family and its solver, a grader and a catalogue."""
    from fhir_sandbox.tasks.exporting import write_new_files

    suite = re.sub(r"[^a-z0-9]+", "-", folder.resolve().name.lower()).strip("-") or "mine"
    suite += "-own" * (suite in Packs().entries("task_specs"))
    files = {
        folder / path.relative_to(_SCAFFOLD).as_posix().replace("/suite/", f"/{suite}/"): path.read_text(
            encoding="utf-8"
        ).replace("id: suite/", f"id: {suite}/")
        for path in sorted(_SCAFFOLD.rglob("*"))
        if path.suffix in (".py", ".yaml")
    }
    write_new_files(files)
    say("\n".join(map(str, files)))
    say(f'\nNext: fhir-sandbox tasks check {suite} --pack "{folder}"')


def draft(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The task file to write. Its name is the task's id.")],
    token: Token = None,
    server: Annotated[str, typer.Option(metavar="URL", help="The running server.")] = "http://127.0.0.1:8080",
    sandbox: Annotated[str, typer.Option(metavar="ID", help="The sandbox that was worked in.")] = "default",
    instruction: Annotated[str | None, typer.Option(metavar="TEXT", help="What the agent is asked to do.")] = None,
    pack: PackFolders = None,
) -> None:
    """Turn what was done by hand in a live sandbox into a task file."""
    from fhir_sandbox.client.control import Control, ControlError
    from fhir_sandbox.core.task_errors import TaskError
    from fhir_sandbox.tasks.drafting import draft_task
    from fhir_sandbox.tasks.exporting import task_yaml, write_new_files
    from fhir_sandbox.tasks.task import read_task

    if not token:
        raise InputError("give the control token that serve printed, with --token or FHIR_SANDBOX_TOKEN")
    try:
        with closing(Control(server, token)) as control:
            described, changes, log = (control.get(sandbox, part) for part in ("", "diff", "log"))
    except ControlError as error:
        raise InputError(f"{error}; check --server, --token and --sandbox") from None
    drafted = draft_task(described, changes["changes"], log["log"])
    if not drafted["goal"]:
        raise InputError(f"nothing was written, answered or read in the sandbox {sandbox}; do the task there first")
    asked = instruction or (described["task"] or {}).get("instruction") or "Say here what the agent must do."
    document = {"id": out.stem, "instruction": asked} | drafted
    write_new_files({out: task_yaml(document)})
    try:
        read_task(document, Packs.of(pack or ()))
    except TaskError as error:
        say(f"This needs your hand: {error}", "yellow")
    say(f"Wrote {out}. Its goal wants all that was written: take out what the instruction does not ask for.")
    say(f'Next: fhir-sandbox tasks check "{out}"')


def export(
    names: TaskNames,
    out: OutFolder,
    format: Annotated[str, typer.Option(metavar="yaml|harbor", help="A file, or a Harbor task's folder.")] = "yaml",
    image: Annotated[
        str | None, typer.Option(metavar="NAME", help="For harbor, the image of this project. fhir-sandbox by default.")
    ] = None,
    reward: Annotated[
        bool, typer.Option("--reward", help="For harbor, pay the verdict's reward, from -1 to 1, in place of 1 or 0.")
    ] = False,
    pack: PackFolders = None,
    limit: Limit = None,
    seed: Seed = 0,
    max_task_mb: MaxTaskMb = DEFAULT_LIMITS.task_mb,
) -> None:
    """Write each task as a file or a folder that stands alone."""
    from fhir_sandbox.integrations.harbor.exporting import export_for_harbor
    from fhir_sandbox.tasks.exporting import export_tasks
    from fhir_sandbox.tasks.selection import Selection

    if format not in ("yaml", "harbor"):
        raise InputError(f'--format cannot be "{format}"; use yaml or harbor')
    if image is not None and format != "harbor":
        raise InputError("--image is for --format harbor")
    if reward and format != "harbor":
        raise InputError("--reward is for --format harbor")
    packs = Packs.of(pack or ())
    listed = Selection(packs, seed, Limits(task_mb=max_task_mb)).listed(names, limit)
    with meter() as progress:
        tasks = (each.load() for each in progress.over("Writing tasks", listed))
        if format == "harbor":
            count = export_for_harbor(tasks, out, packs, image, as_reward=reward)
        else:
            count = export_tasks(tasks, out)
    say(f"Tasks written to {out}: {count:,}")
    if format == "harbor":
        say(f'Next, with the image built: harbor run --path "{out}" --agent oracle')


def import_tasks(
    benchmark: Annotated[str, typer.Argument(help="medagentbench, agentclinic, or an importer of a pack.")],
    file: Annotated[Path, typer.Argument(help="Its task file.")],
    out: OutFolder,
    pack: PackFolders = None,
    seed: Seed = 0,
    images: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder that has its images.")] = None,
) -> None:
    """Turn another benchmark's tasks into task files, each with a synthetic chart."""
    from fhir_sandbox.tasks import importing
    from fhir_sandbox.tasks.exporting import export_tasks

    warnings: list[str] = []
    with meter() as progress:
        tasks = importing.import_tasks(benchmark, file, seed, Packs.of(pack or ()), images, warnings.append)
        count = export_tasks(progress.over("Importing tasks", tasks), out)
    for warning in warnings:
        say(warning, "yellow", stderr=True)
    say(f"Tasks written to {out}: {count:,}")
    say(f'Next: fhir-sandbox run "{out}" --agent-cmd "python my_agent.py"')
