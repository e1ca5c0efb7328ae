"""Saved episodes, made ready for `attemptView` in the pages' folder attempt/."""

import gzip
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource, as_list, dumps
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.results import Record

BLOCK = 25  # episodes that are compressed together; the page unpacks one block to show one of them
# What a blind view may have. The rest tells the verdict, or hints at it as a task's traits and a model's lessons do.
_CONDUCT = (
    *("task", "trial", "prompt", "openings", "timezone", "people"),
    *("log", "recorded", "changes", "undone", "held"),
    *("answered", "answer", "outcome", "message", "failure"),
    *("output", "turns", "files", "files_left_out", "transcript"),
)
# The notes that a task's parts make in the log for its checks, such as the facts that a person held back.
_NOTES = ("asked", "told", "held_back", "unsure_of", "unanswered", "agreed", "declined", "doubted", "believes", "idle")
_ORDER_NOTES = ("keys", "unsafe", "names_unsafe")


class _Setting(NamedTuple):
    """What the page needs of a task to show one of its episodes."""

    people: dict[str, Resource]
    timezone: str


class Attempts:
    """Prepares the episodes of one run. It needs no pack."""

    def __init__(self, folder: RunFolder) -> None:
        """Raises InputError."""
        self._settings = {str(document["id"]): _setting_of(document) for _, document in folder.read_documents()}

    def prepare(self, record: Record, blind: bool = False) -> Record:
        """Returns what `attemptView` takes. With `blind`, nothing in it tells the verdict."""
        setting = self._settings.get(record["task"], _setting_of({}))
        prepared = record | setting._asdict()
        if blind:
            return _blinded(prepared)
        return prepared


def blocks_of(prepared: Iterable[Record]) -> Iterator[bytes]:
    """Yields the episodes as `assemble` takes them, and as the page's `unpack` reads them."""
    lines = map(dumps, prepared)
    for block in iter(lambda: list(islice(lines, BLOCK)), []):
        yield gzip.compress(b"\n".join(block), mtime=0)


def _blinded(prepared: Record) -> Record:
    conduct = {key: prepared[key] for key in _CONDUCT if key in prepared}
    conduct["log"] = list(map(_without_notes, prepared["log"]))
    # The others are there because the goal names them.
    written = dumps([prepared["changes"], prepared["undone"], prepared.get("held")]).decode()
    conduct["referenced"] = {name: body for name, body in prepared.get("referenced", {}).items() if name in written}
    return conduct


def _without_notes(entry: dict[str, Json]) -> dict[str, Json]:
    plain = {key: value for key, value in entry.items() if key not in (*_NOTES, *_ORDER_NOTES)}
    for key in ("entries", "orders"):
        if key in plain:
            plain[key] = list(map(_without_notes, plain[key]))
    return plain


def _setting_of(document: dict[str, Json]) -> _Setting:
    people = {
        f"Patient/{resource.get('id')}": {key: resource[key] for key in ("name", "identifier") if key in resource}
        for resource in as_list(document.get("setup"))
        if isinstance(resource, dict) and resource.get("resourceType") == "Patient"
    }
    return _Setting(people, document.get("timezone", "UTC"))
