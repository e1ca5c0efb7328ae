"""A whole population, from its definition."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.population.hospital import Hospital
from fhir_sandbox.tasks.population.illness import Stays
from fhir_sandbox.tasks.population.notes import finish_notes

if TYPE_CHECKING:
    from fhir_sandbox.tasks.population.lived_in.truth import Truth

LIVED_IN = "lived-in"  # a definition's `style`
TRUTH_FILE = "truth.yaml"  # --load takes no YAML from a folder
_BOOKED = 0.6  # of the patients have an appointment to come


def generate(
    definition: dict[str, Json], packs: Packs, keep_truth: Callable[["Truth"], object] = lambda _: None
) -> Iterator[Resource]:
    """Yields one chart at a time, so that any size fits in memory. A lived-in chart's truth goes to `keep_truth`."""
    if definition.get("style") != LIVED_IN:
        return _generate_plain(definition, packs)
    from fhir_sandbox.tasks.population.lived_in.population import LivedInHospital

    return LivedInHospital(definition, packs).generate(keep_truth)


def _generate_plain(definition: dict[str, int], packs: Packs) -> Iterator[Resource]:
    """A doctor's slots come last, once booked."""
    stays = Stays(definition["stays"], definition["vitals_minutes"])
    hospital = Hospital(f"population@{definition['seed']}", packs, stays)
    for first in range(0, definition["patients"], definition["panel"]):
        practitioner = hospital.hire()
        slots = hospital.schedule(practitioner)
        del hospital.resources[-len(slots) :]
        for _ in range(min(definition["panel"], definition["patients"] - first)):
            chart = hospital.admit(years=definition["years"])
            free = [slot for slot in slots if slot["status"] == "free"]
            if free and hospital.random.random() < _BOOKED:
                hospital.book(chart, hospital.random.choice(free), practitioner)
            finish_notes(hospital)
            yield from hospital.resources
            hospital.resources.clear()
        yield from slots


def write_ndjson(resources: Iterable[Resource], folder: Path, truths: "list[Truth] | None" = None) -> Counter[str]:
    """Writes a file for each type, and returns the counts. No file appears until all are whole. Raises InputError.

    `truths` is a list that fills as the resources are made. They are taken from it, and written beside the resources.
    """
    counts: Counter[str] = Counter()
    existing = sorted(folder.glob("*.ndjson"))
    if truths is not None:
        existing += folder.glob(TRUTH_FILE)
    if existing:
        raise InputError(f"{existing[0]} exists; choose another folder with --out")
    with file_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".writing-") as partial:
            with ExitStack() as stack:
                files: dict[str, BinaryIO] = {}
                if truths is not None:
                    truth_file = stack.enter_context(Path(partial, TRUTH_FILE).open("wb"))
                    resources = _writing_truths(resources, truths, truth_file)
                for resource in resources:
                    name = resource["resourceType"]
                    if name not in files:
                        files[name] = stack.enter_context(Path(partial, f"{name}.ndjson").open("wb"))
                    files[name].write(dumps(resource) + b"\n")
                    counts[name] += 1
            for path in Path(partial).iterdir():
                path.rename(folder / path.name)
    return counts


def _writing_truths(resources: Iterable[Resource], truths: "list[Truth]", file: BinaryIO) -> Iterator[Resource]:
    """Each truth is one line: an item of a YAML list, whose value is written as JSON."""
    for resource in chain(resources, [None]):
        file.writelines(b"- " + dumps(asdict(truth)) + b"\n" for truth in truths)
        truths.clear()
        if resource is not None:
            yield resource
