"""The file decisions.jsonl, to which lines are only ever added. People may also merge or edit it by hand."""

import os
from codecs import BOM_UTF8
from json import detect_encoding
from pathlib import Path

import msgspec

from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.lossless_json import JsonError, decode_text, dumps, loads
from fhir_sandbox.runs.review.decision import Decision, read_decision


def read_journal(path: Path) -> list[Decision]:
    """Returns the decisions in the order of their lines. Raises InputError."""
    if not os.path.lexists(path):
        return []
    with file_errors(path):
        content = path.read_bytes()
    decisions = []
    for number, line in enumerate(_whole_lines(path, content).splitlines(), 1):
        if not line.strip():
            continue
        place = f"{path}:{number}"
        try:
            written = loads(line.removeprefix(BOM_UTF8))
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise InputError(f"{place}: {error}; restore the line, or remove it") from None
        decisions.append(read_decision(written, place))
    return decisions


def append_to_journal(path: Path, decision: Decision) -> None:
    """Returns once the line is on the disk. The caller holds the folder's lock. Raises InputError and OSError."""
    line = dumps(decision) + b"\n"
    read_decision(loads(line), str(path))  # one bad line would make the whole run unreadable
    content = path.read_bytes() if path.exists() else b""
    whole = _whole_lines(path, content)
    if whole == content:
        _write(path, "ab", line)
    else:
        mended = path.with_name(f"{path.name}.partial")
        _write(mended, "wb", whole + line)
        mended.replace(path)


def _write(path: Path, mode: str, content: bytes) -> None:
    with path.open(mode) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _whole_lines(path: Path, content: bytes) -> bytes:
    """Returns the lines in UTF-8, each with its end, less a last one that a kill or a full disk cut short."""
    if not detect_encoding(content).startswith("utf-8"):
        try:
            content = decode_text(content).encode()
        except JsonError as error:
            raise InputError(f"{path}:{error.line}: {error}") from None
    last = content.rpartition(b"\n")[2]
    if _is_cut(last):
        return content.removesuffix(last)
    return content + b"\n"


def _is_cut(line: bytes) -> bool:
    """A line that someone mistyped is not cut. To pass over it could lose a failure."""
    try:
        loads(line.removeprefix(BOM_UTF8))
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        return "truncated" in str(error)  # msgspec has no type of error for it
    return False
