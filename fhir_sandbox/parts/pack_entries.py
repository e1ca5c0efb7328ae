"""Reading one named entry of a pack's data file, such as a bias of seed_data/biases.yaml."""

from collections.abc import Sequence
from typing import TypeVar

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.shapes import Shape
from fhir_sandbox.core.task_errors import TaskError, read_shape

T = TypeVar("T", bound=Shape)


def find_entry(kind: type[T], packs: Packs, file: str, name: str, other_names: Sequence[str] = ()) -> T:
    """`other_names` are right too, and need no entry. Raises InputError."""
    entries = packs.data(file)
    if not isinstance(entries, dict):
        entries = {}
    if name not in entries:
        choices = [*other_names, *map(str, entries)]
        hint = suggest(name, choices) if len(choices) > 10 else f"; use {', '.join(choices)}"
        raise InputError(f'there is no {kind.__name__.lower()} "{name}" in seed_data/{file}.yaml{hint}')
    try:
        return read_shape(kind, entries[name], name)
    except TaskError as error:
        raise InputError(f"seed_data/{file}.yaml: {error}") from None
