"""The files of resources that a setup names. The population's loader reads them."""

from collections.abc import Iterator
from pathlib import Path

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Resource, dumps, loads
from fhir_sandbox.core.packs.document import read_documents
from fhir_sandbox.tasks.as_typed import keep_as_typed
from fhir_sandbox.tasks.including.folder import YAML_SUFFIXES, TaskFolder
from fhir_sandbox.tasks.population.loading.files import Item, read_items, unwrap


def items_in(path: Path, folder: TaskFolder) -> Iterator[Item]:
    """Yields what a file holds. Raises InputError."""
    if path.suffix.lower() in YAML_SUFFIXES:
        yield from _yaml_items(path, folder)
    elif path.suffix.lower() in (".md", ".pdf"):
        raise InputError(f"{path} has no resources; attach it with documents: [{{title: TITLE, file: {path.name}}}]")
    else:
        yield from read_items(str(path), folder.read(path), folder.limits, read=folder.read_unpacked)


def _yaml_items(path: Path, folder: TaskFolder) -> Iterator[Item]:
    for document in read_documents(path, folder.limits):
        is_list = isinstance(document.value, list)
        for position, written in enumerate(document.value if is_list else [document.value]):
            text = dumps(written)
            folder.count(len(text))  # with its aliases expanded
            resource: Resource = loads(text)
            if isinstance(resource, dict):
                keep_as_typed(resource, str(resource.get("resourceType")))
            yield from unwrap(document.place([position] if is_list else []), resource)


def holds_resources(path: Path, limits: Limits) -> bool:
    """Tells a file of resources from a task file. No resource has the key `instruction`, and every task has."""
    try:
        items = [item for item in items_in(path, TaskFolder.of(path, limits)) if not item.left_out]
    except InputError:
        return False
    contents = [item.content for item in items if isinstance(item.content, dict)]
    if any(item.unparsed for item in items):
        return False
    if any("instruction" in content for content in contents):
        return False
    return not items or any("resourceType" in content for content in contents)
