"""Faults of a task, each with the place in it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar, get_args

from pydantic import BaseModel, ValidationError

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.core.packs.document import Location

M = TypeVar("M", bound=BaseModel)
_KINDS = {
    "list_type": "a list",
    "dict_type": "a mapping of keys to values",
    "model_type": "a mapping of keys to values",
    "string_type": "text",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "float_type": "a number",
    "float_parsing": "a number",
    "decimal_type": "a number",
    "decimal_parsing": "a number",
}


class TaskError(InputError):
    def __init__(self, faults: Sequence[tuple[Location, str]]) -> None:
        self.faults = faults
        lines = []
        for location, cause in faults:
            key = key_of(location)
            lines.append(f"{key}: {cause}" if key else cause)
        super().__init__("\n".join(lines))


def key_of(location: Location) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in location).removeprefix(".")


def location_of(key: str) -> Location:
    return [int(position) if position else name for name, position in re.findall(r"([^.\[\]]+)|\[(\d+)\]", key)]


@contextmanager
def at(*location: str | int) -> Iterator[None]:
    """Gives a ValueError its place."""
    try:
        yield
    except ValueError as error:
        raise TaskError([(location, str(error))]) from None


def read_shape(model: type[M], value: Json, *place: str) -> M:
    """Raises TaskError."""
    try:
        return model.model_validate(value)
    except ValidationError as invalid:
        errors = invalid.errors()
    # A misspelt key also makes the right one go missing; one message is enough.
    unknown = {error["loc"][:-1] for error in errors if error["type"] == "extra_forbidden"}
    errors = [error for error in errors if error["type"] != "missing" or error["loc"][:-1] not in unknown]
    raise TaskError([((*place, *error["loc"]), _cause(model, error)) for error in errors[:10]])


def _cause(model: type[BaseModel], error: Json) -> str:
    kind = error["type"]
    given = error["input"]
    if kind == "missing":
        return "is required; add it"
    if kind == "extra_forbidden":
        return f"is not a key here{_hint_for_unknown_key(model, error['loc'])}"
    if kind in _KINDS:
        if given is None:
            return f"is empty; give it {_KINDS[kind]}, or remove it"
        fix = '; start each item with "- "' if kind == "list_type" else ""
        return f"must be {_KINDS[kind]}, not {show(given)}{fix}"
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "string_too_short":
        return "is empty; give it text"
    return f"{error['msg'].replace('Input should', 'must')}, not {show(given)}"


def _hint_for_unknown_key(model: type[BaseModel], location: Location) -> str:
    key = str(location[-1])
    allowed = dict(_allowed_keys(model, ()))
    homes = [".".join(path) or "the top level" for path, keys in allowed.items() if key in keys]
    if len(homes) >= 5:
        homes = [home for home in homes if home.partition(".")[0] == location[0]]
    if 0 < len(homes) < 5:
        return f"; it belongs under {' or '.join(homes)}, so check its indentation"
    here = tuple(step for step in location[:-1] if isinstance(step, str) and step != "any_of")
    hint = suggest(key, allowed.get(here, ()))
    if not hint and here in ((), ("settings",)):
        return getattr(model, "unknown_key_hint", "")
    return hint


def _allowed_keys(model: type[BaseModel], path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Yields each place in the model, with the keys that it allows."""
    yield path, [field.alias or name for name, field in model.model_fields.items()]
    for name, field in model.model_fields.items():
        for inner in (field.annotation, *get_args(field.annotation)):
            if isinstance(inner, type) and issubclass(inner, BaseModel) and inner is not model:
                yield from _allowed_keys(inner, (*path, name))
