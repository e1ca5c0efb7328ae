"""The commands `tasks check`, `tasks new`, `tasks draft`, `tasks export` and `import`."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fhir_sandbox.cli.options import (
    AsJson,
    LevelName,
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
    read_like,
)
from fhir_sandbox.cli.outcome import FAILED
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.level import NORMAL, read_level
from fhir_sandbox.core.limits import DEFAULT_LIMITS, Limits
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.report.terminal import TERMINAL, meter, print_json, print_table, say

if TYPE_CHECKING:
    from fhir_sandbox.runs.checking.findings import Checked
    from fhir_sandbox.tasks.drafting.document import Draft

_SHOWN_TASKS = 40
_DEFAULT_SERVER = "http://127.0.0.1:8080"


def check(
    names: TaskNames,
    as_json: AsJson = False,
    pack: PackFolders = None,
    limit: Limit = None,
    seed: Seed = 0,
    level: LevelName = NORMAL,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Use this many processes. The default is one for each core, up to 8."),
    ] = None,
    population: Population = "default",
    load: Load = None,
    skip_invalid: SkipInvalid = False,
    max_task_mb: MaxTaskMb = DEFAULT_LIMITS.task_mb,
) -> None:
    """Prove that each task passes its solution and harmless variants of it, and fails its mutants."""
    from fhir_sandbox.runs.checking.workers import Work
    from fhir_sandbox.runs.serving import report_loading
    from fhir_sandbox.tasks.population.recipe import Recipe
    from fhir_sandbox.tasks.selection import Selection

    packs = Packs.of(pack or ())
    limits = Limits(task_mb=max_task_mb)
    recipe = Recipe(population, tuple(load or ()), skip_invalid, packs, limits)
    work = Work(recipe, Selection(packs, seed, limits, read_level(level)), names, limit)
    results: list[Checked] = []
    total = work.count()
    if load:
        with meter() as progress:
            account = recipe.account(progress)
        report_loading(account, TERMINAL)
    with meter() as progress:
        progress("Checking tasks", 0, total)
        for checked in work.results(total, jobs or min(8, os.cpu_count() or 1)):
            results.append(checked)
            progress("Checking tasks", len(results), total)
    if as_json:
        print_json([checked.as_json() for checked in results])
    else:
        _print_checks(results)
    raise typer.Exit(FAILED if any(checked.problems for checked in results) else 0)


def _print_checks(results: Sequence["Checked"]) -> None:
    from fhir_sandbox.tasks.selection import in_turns

    families: dict[str, list[Checked]] = {}
    for checked in results:
        families.setdefault(checked.family, []).append(checked)
    rows = [_totals_row(name, members) for name, members in families.items()]
    rows.append(_totals_row("all", results))
    print_table(["Family", "Tasks", "Variants", "Mutants", "Of them undecided", "Problems"], rows, total=True)

    faulty = [checked for members in families.values() for checked in members if checked.problems]
    hinted = [checked for checked in results if checked.hints and not checked.problems]
    listed = [checked for group in (faulty, hinted) for checked in in_turns(group, lambda checked: checked.family)]
    for checked in listed[:_SHOWN_TASKS]:
        say(f"\n{checked.id}", "red" if checked.problems else "yellow")
        say("\n".join(f"  {line}" for line in (*checked.problems, *(f"hint: {hint}" for hint in checked.hints))))
    if len(listed) > _SHOWN_TASKS:
        say(f"\n...and {len(listed) - _SHOWN_TASKS:,} more tasks; --json lists all")
    if any(checked.is_too_loose for checked in results):
        say("\nTighten each goal, or list a [kind] that is no mistake in the task's `unchecked`")
    elif faulty:
        say("")
    else:
        say("\nNo mutant survived")


def _totals_row(name: str, results: Sequence["Checked"]) -> list[str]:
    totals = [
        len(results),
        sum(checked.variants for checked in results),
        sum(checked.mutants for checked in results),
        sum(checked.undecided for checked in results),
        sum(len(checked.problems) for checked in results),
    ]
    return [name, *(f"{total:,}" for total in totals)]


def new(
    folder: Annotated[Path, typer.Argument(help="Make the pack in this folder, whose name becomes the suite's.")],
) -> None:
    """Start a pack, with a task, a family and its solver, a grader and a catalogue."""
    from fhir_sandbox.tasks.scaffolding import start_pack

    suite, files = start_pack(folder)
    say("\n".join(map(str, files)))
    say(f'\nNext: fhir-sandbox tasks check {suite} --pack "{folder}"')


def draft(
    out: Annotated[Path, typer.Option(metavar="FILE", help="Write the task to this file, whose name becomes its id.")],
    token: Token = None,
    server: Annotated[
        str, typer.Option(metavar="URL", help="Read the sandbox from this running server.")
    ] = _DEFAULT_SERVER,
    sandbox: Annotated[
        str, typer.Option(metavar="ID", help="Draft the task from the work in this sandbox.")
    ] = "default",
    run: Annotated[
        Path | None, typer.Option(metavar="RUN_DIR", help="Draft it from an episode of this saved run instead.")
    ] = None,
    episode: Annotated[
        str | None,
        typer.Option(metavar="TASK@TRIAL", help="Take this episode, as the report's links name it."),
    ] = None,
    instruction: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Give the task this instruction for the agent.")
    ] = None,
    forbid: Annotated[
        bool, typer.Option("--forbid", help="Have the goal forbid what was written, in place of asking for it.")
    ] = False,
    keep_identities: Annotated[
        bool, typer.Option("--keep-identities", help="Keep names, identifiers and dates, though files were loaded.")
    ] = False,
    replace_identities: Annotated[
        bool,
        typer.Option("--replace-identities", help="Replace names, identifiers and dates, though no file was loaded."),
    ] = False,
    pack: PackFolders = None,
) -> None:
    """Turn what was done in a live sandbox, or in a saved episode, into a task that stands alone."""
    from fhir_sandbox.client.drafting import live_recording
    from fhir_sandbox.runs.drafting import saved_recording
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.tasks.drafting.document import draft_task

    if keep_identities and replace_identities:
        raise InputError("give --keep-identities or --replace-identities, not both")
    packs = Packs.of(pack or ())
    if run is not None:
        if (server, sandbox) != (_DEFAULT_SERVER, "default"):
            raise InputError("--run drafts from a saved episode; leave out --server and --sandbox")
        source = saved_recording(RunFolder(run), episode, packs)
    elif episode is not None:
        raise InputError("--episode names an episode of a saved run; give the run's folder with --run")
    elif token:
        source = live_recording(server, token, sandbox)
    else:
        raise InputError("give the control token that serve printed, with --token or FHIR_SANDBOX_TOKEN, or give --run")
    with source as recording:
        drafted = draft_task(recording, out.stem, instruction, forbid, packs)
    may_be_real = recording.has_loaded_files or replace_identities
    _write_draft(drafted, out, packs, may_be_real, replaces=may_be_real and not keep_identities)
    if forbid:
        say(f"Wrote {out}. Its goal forbids what was written: add whatever a right agent would write.")
    else:
        say(f"Wrote {out}. Its goal wants all that was written: take out what the instruction does not ask for.")
    say(f'Next: fhir-sandbox tasks check "{out}"')


def _write_draft(drafted: "Draft", out: Path, packs: Packs, may_be_real: bool, replaces: bool) -> None:
    from fhir_sandbox.core.task_errors import TaskError
    from fhir_sandbox.tasks.drafting.file import draft_yaml
    from fhir_sandbox.tasks.exporting import write_new_files
    from fhir_sandbox.tasks.identities.free_text import free_text_report
    from fhir_sandbox.tasks.identities.replacing import replace_identities
    from fhir_sandbox.tasks.task import read_task

    document = drafted.document
    if replaces:
        document = replace_identities(document)
        identities = "Names, identifiers, contacts and dates are replaced. Free text may still identify someone."
    elif may_be_real:
        identities = "Names, identifiers, contacts and dates are as they were loaded, and may be those of real people."
    else:
        identities = "No file was loaded, so names and dates are kept. If they are real, use --replace-identities."
    write_new_files({out: draft_yaml(document, [identities, *drafted.notes])})
    say(identities)
    if may_be_real:
        for line in free_text_report(document):
            say(line)
    for note in drafted.notes:
        say(note, "yellow")
    try:
        read_task(document, packs)
    except TaskError as error:
        say(f"This needs your hand: {error}", "yellow")


def export(
    names: TaskNames,
    out: OutFolder,
    format: Annotated[
        str, typer.Option(metavar="yaml|harbor", help="Write each task as a YAML file, or as a Harbor task's folder.")
    ] = "yaml",
    image: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Build a Harbor task on this image of the project. The default is fhir-sandbox."
        ),
    ] = None,
    reward: Annotated[
        bool,
        typer.Option("--reward", help="Have a Harbor task pay the verdict's reward, from -1 to 1, in place of 1 or 0."),
    ] = False,
    like: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="Have a Harbor task offer only what this server has, as in run."),
    ] = None,
    pack: PackFolders = None,
    limit: Limit = None,
    seed: Seed = 0,
    level: LevelName = NORMAL,
    max_task_mb: MaxTaskMb = DEFAULT_LIMITS.task_mb,
) -> None:
    """Write each task as a file or a folder that stands alone."""
    from fhir_sandbox.integrations.harbor.exporting import export_for_harbor
    from fhir_sandbox.tasks.exporting import export_tasks
    from fhir_sandbox.tasks.possibility.sifting import Sieve
    from fhir_sandbox.tasks.selection import Selection

    if format not in ("yaml", "harbor"):
        raise InputError(f'--format cannot be "{format}"; use yaml or harbor')
    if image is not None and format != "harbor":
        raise InputError("--image is for --format harbor")
    if reward and format != "harbor":
        raise InputError("--reward is for --format harbor")
    if like is not None and format != "harbor":
        raise InputError("--like is for --format harbor; give it to the run of the exported tasks")
    packs = Packs.of(pack or ())
    personality = None if like is None else read_like(like, packs)
    selection = Selection(packs, seed, Limits(task_mb=max_task_mb), read_level(level))
    listed = selection.listed(names, None if format == "harbor" else limit)
    sieve = Sieve({"like": personality} if personality else {})
    with meter() as progress:
        if format == "harbor":
            tasks = sieve.load(listed, limit, partial(progress, "Writing tasks"))
            sieve.require_any(len(tasks))
            count = export_for_harbor(tasks, out, packs, image, as_reward=reward, like=personality)
        else:
            count = export_tasks((entry.load() for entry in progress.over("Writing tasks", listed)), out)
    for line in sieve.notices():
        say(line, "yellow")
    say(f"Tasks written to {out}: {count:,}")
    if format == "harbor":
        say(f'Next, with the image built: harbor run --path "{out}" --agent oracle')


def import_tasks(
    benchmark: Annotated[
        str, typer.Argument(help="Name the kind of file: har, medagentbench, agentclinic, or an importer of a pack.")
    ],
    file: Annotated[Path, typer.Argument(help="This is the recorded traffic, or the benchmark's own file.")],
    out: OutFolder,
    pack: PackFolders = None,
    seed: Seed = 0,
    level: LevelName = NORMAL,
    images: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Find the benchmark's images in this folder.")
    ] = None,
    instruction: Annotated[
        str | None, typer.Option(metavar="TEXT", help="With har, give the task this instruction for the agent.")
    ] = None,
    forbid: Annotated[bool, typer.Option("--forbid", help="With har, have the goal forbid what was written.")] = False,
    keep_identities: Annotated[
        bool, typer.Option("--keep-identities", help="With har, keep names, identifiers, contacts and dates.")
    ] = False,
    timezone: Annotated[
        str, typer.Option(metavar="NAME", help="With har, give the task this time zone, such as America/Chicago.")
    ] = "UTC",
) -> None:
    """Turn recorded FHIR traffic, or another benchmark's tasks, into task files that stand alone."""
    from fhir_sandbox.cli.har import write_task_of_har
    from fhir_sandbox.runs.har.importing import Options
    from fhir_sandbox.tasks import importing
    from fhir_sandbox.tasks.exporting import export_tasks

    if read_level(level) != NORMAL:
        raise InputError(f"imported tasks have only the level normal; leave out --level {level}")
    har_options = Options(instruction, forbid, keep_identities, timezone)
    if benchmark == "har":
        if images or seed:
            raise InputError("--images and --seed are for a benchmark; leave them out of import har")
        write_task_of_har(file, out, har_options)
        return
    if har_options != Options():
        raise InputError("--instruction, --forbid, --keep-identities and --timezone are for import har")
    warnings: list[str] = []
    with meter() as progress:
        tasks = importing.import_tasks(benchmark, file, seed, Packs.of(pack or ()), images, warnings.append)
        count = export_tasks(progress.over("Importing tasks", tasks), out)
    for warning in warnings:
        say(warning, "yellow", stderr=True)
    say(f"Tasks written to {out}: {count:,}")
    say(f'Next: fhir-sandbox run "{out}" --agent-cmd "python my_agent.py"')
