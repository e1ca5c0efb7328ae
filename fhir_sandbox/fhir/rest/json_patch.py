"""JSON Patch (RFC 6902). The jsonpatch package takes true for 1, indexes into strings, and copies without bound."""

import re

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.lossless_json import Json, dumps, loads, show
from fhir_sandbox.fhir.r4.outcome import FhirError

_NEEDS = {"add": "value", "remove": "path", "replace": "value", "move": "from", "copy": "from", "test": "value"}


def apply_json_patch(document: Json, operations: Json) -> Json:
    """Changes the document. Raises FhirError: 400 for a malformed patch, 422 for one that does not fit."""
    if not isinstance(operations, list):
        raise FhirError(400, 'a JSON Patch is an array, such as [{"op": "add", "path": "/active", "value": true}]')
    holder = {"": document}
    copied = 0
    for position, operation in enumerate(operations):
        try:
            copied += _apply(holder, operation)
        except FhirError as error:
            raise FhirError(error.status, f"operation {position}: {error}", "processing") from None
        if copied > MEGABYTE:
            raise FhirError(413, "a patch can copy 1 MB at most; send the values with add")
    return holder.get("")


def _apply(holder: Json, operation: Json) -> int:
    """Applies one operation, and returns how many bytes it copied."""
    name = operation.get("op") if isinstance(operation, dict) else None
    if not isinstance(name, str) or name not in _NEEDS:
        raise FhirError(400, f"op cannot be {show(name)}{suggest(str(name), _NEEDS)}")
    if _NEEDS[name] not in operation:
        raise FhirError(400, f'{name} needs "{_NEEDS[name]}"')
    path = _pointer(operation.get("path"))
    value = operation.get("value")
    copy = b""
    if name in ("move", "copy"):
        source = _pointer(operation["from"])
        parent, key = _locate(holder, source)
        if name == "move" and path[: len(source)] == source != path:
            raise FhirError(422, "a value cannot be moved into itself")
        if name == "move":
            value = parent.pop(key)
        else:
            copy = dumps(parent[key])
            value = loads(copy)
    parent, key = _locate(holder, path, adding=name in ("add", "move", "copy"))
    if name == "test":
        if not _equal(parent[key], value):
            raise FhirError(422, f"the test fails: {shorten('/'.join(path))} is {show(parent[key])}, not {show(value)}")
    elif name == "remove":
        del parent[key]
    elif isinstance(parent, list) and name != "replace":
        parent.insert(int(key), value)
    else:
        parent[key] = value
    return len(copy)


def _pointer(text: Json) -> list[str]:
    """Splits a JSON Pointer (RFC 6901). The first part, which is empty, names the whole document."""
    if not isinstance(text, str) or text[:1] not in ("", "/") or re.search("~(?![01])", text):
        raise FhirError(400, f'{show(text)} is not a JSON Pointer; write one such as "/name/0/family"')
    return [part.replace("~1", "/").replace("~0", "~") for part in text.split("/")]


def _locate(holder: Json, path: list[str], adding: bool = False) -> tuple[Json, str | int]:
    node = holder
    for depth, part in enumerate(path, 1):
        last = depth == len(path)
        key: str | int = part
        if isinstance(node, list):
            key = -1
            if part == "-":
                key = len(node)
            elif re.fullmatch(r"0|[1-9][0-9]{0,8}", part):
                key = int(part)
            exists = 0 <= key < len(node) + (adding and last)
        else:
            exists = isinstance(node, dict) and (part in node or (adding and last))
        if not exists:
            fix = ""
            if adding and not last:
                fix = "; add it first"
            elif isinstance(node, dict):
                fix = "; use add to give it a value"
            raise FhirError(422, f"{shorten('/'.join(path[:depth]))} does not exist{fix}")
        if not last:
            node = node[key]
    return node, key


def _equal(one: Json, other: Json) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_equal(value, other[key]) for key, value in one.items())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_equal, one, other))
    return isinstance(one, bool) == isinstance(other, bool) and bool(one == other)
