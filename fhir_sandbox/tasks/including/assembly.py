"""From a task that names files or attaches documents to one that stands alone, with only resources in its setup."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import tzinfo
from typing import NamedTuple

from fhir_sandbox.core.errors import InputError, shorten
from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError, key_of, location_of
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.tasks import shape
from fhir_sandbox.tasks.including.documents import DocumentWriter, content_of_file, content_of_text
from fhir_sandbox.tasks.including.folder import TaskFolder, too_large
from fhir_sandbox.tasks.including.resources import items_in
from fhir_sandbox.tasks.population.loading.loader import Loader

_FAULTS_SHOWN = 10
_DOCUMENT_KEYS = {"subject": "patient", "securityContext": "patient", "description": "title"}  # by element


class Origin(NamedTuple):
    """Where a resource of the setup was written."""

    location: Location  # in the task
    place: str = ""  # the file and its line or entry, if the task names a file of resources

    def fault(self, inner: Location, cause: str) -> tuple[Location, str]:
        """Returns a fault at `inner` in the resource, as a fault of what was written."""
        if self.place:
            return self.location, ": ".join(filter(None, [self.place, key_of(inner), cause]))
        if self.location[0] == "documents":
            return (*self.location, *(_DOCUMENT_KEYS.get(str(element), element) for element in inner[:1])), cause
        return (*self.location, *inner), cause


def as_written(error: TaskError, origins: Sequence[Origin]) -> TaskError:
    """Moves each fault of an assembled setup to the place where its author can fix it."""
    faults = []
    for location, cause in error.faults:
        if origins and len(location) > 1 and location[0] == "setup":
            faults.append(origins[int(location[1])].fault(location[2:], cause))
        else:
            faults.append((location, cause))
    return TaskError(faults)


def stands_alone(task: shape.Task) -> bool:
    return not task.documents and not any(isinstance(item, str) for item in task.setup)


def assemble(
    document: dict[str, Json], task: shape.Task, folder: TaskFolder | None, packs: Packs, now: int, zone: tzinfo
) -> tuple[dict[str, Json], list[Origin]]:
    """Returns the task as it stands alone, and the origin of each resource of its setup. Raises TaskError.

    The resources that are written in the task must be valid. With no folder, no file is read.
    """
    placed = [(item, Origin(("setup", n))) for n, item in enumerate(task.setup) if not isinstance(item, str)]
    placed += _load_files(task, folder, placed)
    placed.sort(key=lambda pair: pair[1].location[1])
    placed += _attach_documents(task, folder, DocumentWriter(packs, now, zone, _by_reference(placed)))

    whole = {key: value for key, value in document.items() if key != "documents"}
    whole["setup"] = [resource for resource, _ in placed]
    if folder and len(dumps(whole)) > folder.limits.task_mb * MEGABYTE:
        raise TaskError([((), str(too_large(folder.limits)))])
    return whole, [origin for _, origin in placed]


def _load_files(
    task: shape.Task, folder: TaskFolder | None, inline: list[tuple[Resource, Origin]]
) -> list[tuple[Resource, Origin]]:
    """All the files are loaded together, so that one can refer to another, or to a resource written in the task."""
    loader = Loader(is_strict=True)
    locations: dict[str, Location] = {}  # of the name that led to each place
    for position, name in enumerate(task.setup):
        if not isinstance(name, str):
            continue
        with _reading(name, folder, "setup", position) as readable:
            items = [item for path in readable.resource_files(name) for item in items_in(path, readable)]
            if all(item.is_empty_file or item.left_out for item in items):
                raise InputError(f"{name} has no resources; add some, or remove it")
        new_items = [item for item in items if item.place not in locations]  # two names may lead to one file
        for item in new_items:
            locations[item.place] = ("setup", position)
            loader.add(item)
        _refuse_faults(loader, ("setup", position))

    for resource, origin in inline:
        place = loader.place_of(reference_to(resource))
        if place:
            raise TaskError([origin.fault(["id"], f"{place} is {reference_to(resource)} too; change one id")])
    try:
        loaded = list(loader.resources(resource for resource, _ in inline))[len(inline) :]
    except InputError:
        _refuse_faults(loader, ("setup",))
        raise
    places = [loader.place_of(reference_to(resource)) for resource in loaded]
    return [(resource, Origin(locations[place], place)) for resource, place in zip(loaded, places, strict=True)]


def _refuse_faults(loader: Loader, location: Location) -> None:
    if loader.skipped:
        raise TaskError([(location, fault) for fault in loader.skipped[:_FAULTS_SHOWN]])


def _attach_documents(
    task: shape.Task, folder: TaskFolder | None, writer: DocumentWriter
) -> list[tuple[Resource, Origin]]:
    placed = []
    taken = set(writer.setup)
    for position, document in enumerate(task.documents):
        origin = Origin(("documents", position))
        if document.file:
            with _reading(document.file, folder, *origin.location, "file") as readable:
                media_type, content = content_of_file(document.file, readable)
        else:
            media_type, content = content_of_text(document.text or "")
        try:
            resources = writer.resources(document, media_type, content)
        except TaskError as error:
            raise TaskError([((*origin.location, *key), cause) for key, cause in error.faults]) from None
        for resource in resources:
            faults = [origin.fault(location_of(issue.path)[1:], issue.message) for issue in validate(resource).issues]
            if reference_to(resource) in taken:
                faults.append(origin.fault(["id"], f"the task has {reference_to(resource)} already; give another id"))
            if faults:
                raise TaskError(faults)
            taken.add(reference_to(resource))
            placed.append((resource, origin))
    return placed


def _by_reference(placed: list[tuple[Resource, Origin]]) -> dict[str, Resource]:
    return {reference_to(resource): resource for resource, _ in placed}


@contextmanager
def _reading(name: str, folder: TaskFolder | None, *location: str | int) -> Iterator[TaskFolder]:
    """Yields the folder to read a name from, and gives a fault in reading its place in the task."""
    if folder is None:
        cause = f'"{shorten(name)}" names a file, and a task that is sent whole may name none'
        raise TaskError([(location, f"{cause}; send what `fhir-sandbox tasks show FILE --json` prints")])
    try:
        yield folder
    except InputError as error:
        raise TaskError([(location, str(error))]) from None
    except OSError as error:
        raise TaskError([(location, f"{shorten(name)}: {error.strerror}")]) from None
