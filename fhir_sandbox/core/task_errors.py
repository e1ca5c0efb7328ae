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
# Keys that people guess, each with the key that they mean.
_OTHER_NAMES = {
    "after": "delay",
    "at": "after",
    "author": "by",
    "before": "within",
    "deadline": "within",
    "delay": "after",
    "tz": "timezone",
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
        if kind == "model_type":
            keys = dict(_allowed_keys(model, ()))[_path_in(model, error["loc"])]
            fix = f"; its keys are {', '.join(keys)}" if len(keys) <= 15 else ""
        return f"must be {_KINDS[kind]}, not {show(given)}{fix}"
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "string_too_short":
        return "is empty; give it text"
    return f"{error['msg'].replace('Input should', 'must')}, not {show(given)}"


def _hint_for_unknown_key(model: type[BaseModel], location: Location) -> str:
    key = str(location[-1])
    here = _path_in(model, location[:-1])
    allowed = dict(_allowed_keys(model, ()))
    keys_here = allowed.get(here, [])
    if _OTHER_NAMES.get(key) in keys_here:
        return f'; did you mean "{_OTHER_NAMES[key]}"?'
    # A wrong indentation moves a key up or down, and never to another branch.
    homes = [path for path, keys in allowed.items() if key in keys and path[: len(here)] == here[: len(path)]]
    if 0 < len(homes) < 5:
        names = [".".join(path) or "the top level" for path in homes]
        return f"; it belongs under {' or '.join(names)}, so check its indentation"
    hint = suggest(key, keys_here)
    if not hint and here in ((), ("settings",)):
        return getattr(model, "unknown_key_hint", "")
    return hint


def _path_in(model: type[BaseModel], location: Location) -> tuple[str, ...]:
    """Returns the location as `_allowed_keys` has it: without positions, and without the names that a task chose."""
    places = dict(_allowed_keys(model, ()))
    path: tuple[str, ...] = ()
    for step in location:
        if (*path, step) in places:
            path = (*path, str(step))
    return path


def _allowed_keys(
    model: type[BaseModel], path: tuple[str, ...], outer: tuple[type[BaseModel], ...] = ()
) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Yields each place in the model, with the keys that it allows. A model within itself is no further place."""
    yield path, [field.alias or name for name, field in model.model_fields.items()]
    outer = (*outer, model)
    for name, field in model.model_fields.items():
        for inner in _models_in(field.annotation):
            if not any(issubclass(around, inner) or issubclass(inner, around) for around in outer):
                yield from _allowed_keys(inner, (*path, field.alias or name), outer)


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
