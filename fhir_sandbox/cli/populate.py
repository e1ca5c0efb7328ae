"""The `populate` command."""

from typing import Annotated

import typer

from fhir_sandbox.cli.options import OutFolder, PackFolders, Population
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.report.terminal import meter, print_table, say


def populate(
    out: OutFolder,
    population: Population = "default",
    patients: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Generate this many patients, in place of the population's own number."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Generate from this seed, in place of the population's own.")
    ] = None,
    pack: PackFolders = None,
) -> None:
    """Write a population as NDJSON, with a file for each resource type."""
    from fhir_sandbox.tasks.population.generator import LIVED_IN, TRUTH_FILE, generate, write_ndjson
    from fhir_sandbox.tasks.population.lived_in.truth import Truth
    from fhir_sandbox.tasks.population.recipe import Recipe

    packs = Packs.of(pack or ())
    definition = Recipe(population, packs=packs).definition()
    if definition is None:
        raise InputError("the population none has nothing to write")
    if patients is not None:
        definition["patients"] = patients
    if seed is not None:
        definition["seed"] = seed
    has_truth = definition.get("style") == LIVED_IN
    truths: list[Truth] = []
    with meter() as progress:
        resources = progress.over("Writing resources", generate(definition, packs, truths.append))
        counts = write_ndjson(resources, out, truths if has_truth else None)
    rows = [[str(out / f"{name}.ndjson"), f"{count:,}"] for name, count in sorted(counts.items())]
    print_table(["File", "Resources"], [*rows, ["all", f"{counts.total():,}"]], total=True)
    if has_truth:
        say(f"The truth beneath each chart is in {out / TRUTH_FILE}.")
