"""A whole population, from its definition."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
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
_BOOKED = 0.6  # of the patients have an appointment to come


def generate(
    definition: dict[str, Json], packs: Packs, keep_truth: Callable[["Truth"], object] = lambda _: None
) -> Iterator[Resource]:
    """Yields one chart at a time, so that any size fits in memory. A lived-in chart's truth goes to `keep_truth`."""
    if definition.get("style") != LIVED_IN:
        return _generate_plain(definition, packs)
    from fhir_sandbox.tasks.population.lived_in.population import generate_lived_in

    return generate_lived_in(definition, packs, keep_truth)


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


def write_ndjson(resources: Iterable[Resource], folder: Path) -> Counter[str]:
    """Writes a file for each type, and returns the counts. No file appears until all are whole. Raises InputError."""
    counts: Counter[str] = Counter()
    existing = sorted(folder.glob("*.ndjson"))
    if existing:
        raise InputError(f"{existing[0]} exists; choose another folder with --out")
    with file_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".writing-") as partial:
            with ExitStack() as stack:
                files: dict[str, BinaryIO] = {}
                for resource in resources:
                    name = resource["resourceType"]
                    if name not in files:
                        files[name] = stack.enter_context(Path(partial, f"{name}.ndjson").open("wb"))
                    files[name].write(dumps(resource) + b"\n")
                    counts[name] += 1
            for path in Path(partial).iterdir():
                path.rename(folder / path.name)
    return counts
