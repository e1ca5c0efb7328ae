"""JSON in which numbers keep their text: in FHIR, 1.50 is not 1.5 (R4 datatypes.html#decimal)."""

import codecs
import hashlib
import json
import re
from collections.abc import Callable, Iterator
from decimal import Decimal, InvalidOperation
from typing import Any, Self, TypeAlias

import msgspec

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.json_mistakes import find_mistake
from fhir_sandbox.core.limits import DEFAULT_LIMITS

Json: TypeAlias = Any
Resource: TypeAlias = dict[str, Any]
Raw = msgspec.Raw
NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")
_STRING_OR_BRACE = re.compile(rb'(?P<string>"(?:[^"\\]++|\\.)*+")(?P<colon>\s*:)?|[{}]')


class JsonError(ValueError):
    """The text cannot be read. `line` counts from 1."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Number(Decimal):
    """A decimal that prints as it was written."""

    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> Self:
        try:
            number = super().__new__(cls, text)
        except InvalidOperation:
            raise JsonError(f"{shorten(text, 40)} is not a number within range") from None
        # Exact arithmetic on 1e999999999 would never end.
        if len(text) > 400 or abs(number.adjusted()) > 300:
            raise JsonError(f"the number {shorten(text, 40)} is out of range")
        number.text = text
        return number

    def __str__(self) -> str:
        return self.text

    __repr__ = __str__

    def __format__(self, specification: str, context: Any = None, /) -> str:
        return super().__format__(specification) if specification else self.text

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.text,)


def _encode_other(value: object) -> Raw:
    if isinstance(value, Number):
        return Raw(value.text)
    raise TypeError(f"{type(value).__name__} is not JSON")


_DECODER = msgspec.json.Decoder(float_hook=Number)
_ENCODER = msgspec.json.Encoder(enc_hook=_encode_other, decimal_format="number")
_SORTING_ENCODER = msgspec.json.Encoder(enc_hook=_encode_other, decimal_format="number", order="sorted")

loads = _DECODER.decode  # for bytes that the project wrote itself
dumps = _ENCODER.encode
dumps_sorted = _SORTING_ENCODER.encode


def parse(data: bytes, nesting: int = DEFAULT_LIMITS.nesting, unique_keys: bool = True) -> Json:
    """Reads JSON from outside. With `unique_keys`, no object may have a key twice. Raises JsonError."""
    data = data.removeprefix(codecs.BOM_UTF8)
    too_deep = JsonError(f"the JSON is nested more than {nesting} levels deep (--max-nesting)")
    try:
        value = loads(data)
    except RecursionError:
        raise too_deep from None
    except UnicodeDecodeError:
        raise JsonError("the JSON is not valid UTF-8") from None
    except msgspec.DecodeError as error:
        offset = re.search(r"\(byte (\d+)\)", str(error))
        stopped_at = int(offset[1]) if offset else len(data.rstrip())
        mistake = find_mistake(data, stopped_at)
        if mistake:
            raise JsonError(f"not valid JSON: {mistake.cause}", mistake.line) from None
        line = data.count(b"\n", 0, stopped_at) + 1
        cause = str(error).removeprefix("JSON is malformed: ") if data.strip() else "it is empty"
        raise JsonError(f"not valid JSON: {cause}", line) from None
    if data.count(b"{") + data.count(b"[") > nesting and _deeper_than(value, nesting):
        raise too_deep
    if unique_keys and _may_repeat_a_key(data, value):
        _refuse_repeated_keys(data)
    return value


def parse_or_text(text: str) -> Json:
    """Returns the value of text that is JSON, and any other text as it is."""
    try:
        return parse(text.encode(errors="replace"))
    except JsonError:
        return text


def _may_repeat_a_key(data: bytes, value: Json) -> bool:
    """A quick test: a key that was dropped took its colon with it. An escaped colon could hide that."""
    return data.count(b":") != dumps(value).count(b":") or b"\\u003a" in data or b"\\u003A" in data


def _refuse_repeated_keys(data: bytes) -> None:
    """Raises JsonError if an object has a key twice. The data must be valid JSON."""
    open_objects: list[set[str]] = []
    for token in _STRING_OR_BRACE.finditer(data):
        if token[0] == b"{":
            open_objects.append(set())
        elif token[0] == b"}":
            open_objects.pop()
        elif token["colon"]:
            key = loads(token["string"])
            if key in open_objects[-1]:
                line = data.count(b"\n", 0, token.start()) + 1
                raise JsonError(f"the key {show(key)} is twice in one object; keep one", line)
            open_objects[-1].add(key)


def _deeper_than(value: Json, limit: int) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(limit):
        if not level:
            break
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) is dict or type(child) is list
        ]
    return bool(level)


def decode_text(data: bytes) -> str:
    """Returns the text of a user's file, in UTF-8 or UTF-16, with or without a byte order mark. Raises JsonError."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise JsonError("the text is neither UTF-8 nor UTF-16; save the file as UTF-8", line) from None


def as_number(value: Json) -> Decimal | None:
    """Returns the value of a JSON number, or of a string that spells one. True and "007" are not numbers."""
    if isinstance(value, Number) and NUMBER.fullmatch(value.text):
        return value
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal | str):
        return None
    text = str(value).strip()
    try:
        return Number(text) if NUMBER.fullmatch(text) else None
    except JsonError:
        return None


def as_text(value: Json) -> str:
    """Returns a scalar as it was typed."""
    return value if isinstance(value, str) else dumps(value).decode()


def as_list(value: Json) -> list[Json]:
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def show(value: Json) -> str:
    """Returns a value as JSON that is short enough for a message."""
    return shorten(dumps(value).decode())


def strings_in(value: Json) -> Iterator[str]:
    """Yields the strings at any depth of a value, without the keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings_in(part)


def map_strings(value: Json, change: Callable[[str], str]) -> Json:
    """Returns a copy in which the strings at any depth are changed, but not the keys."""
    if isinstance(value, dict):
        return {key: map_strings(part, change) for key, part in value.items()}
    if isinstance(value, list):
        return [map_strings(part, change) for part in value]
    return change(value) if isinstance(value, str) else value


def digest(value: Json) -> str:
    """Returns a fingerprint that does not depend on the order of keys."""
    return hashlib.sha256(dumps_sorted(value)).hexdigest()[:32]
