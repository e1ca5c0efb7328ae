"""Saved episodes, made ready for `attemptView` in the pages' folder attempt/."""

import gzip
from collections import ChainMap
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import msgspec

from fhir_sandbox.core.lossless_json import Json, Resource, as_list, dumps
from fhir_sandbox.core.people import PERSON_TYPES, name_card, people_in, with_names
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.results import Record
from fhir_sandbox.runs.review.decision import Decision
from fhir_sandbox.runs.review.honouring import in_force

BLOCK = 25  # episodes that are compressed together; the page unpacks one block to show one of them
# What a blind view may have. The rest tells the verdict, or hints at it as a task's traits and a model's lessons do.
_CONDUCT = (
    *("task", "trial", "prompt", "openings", "timezone"),
    *("log", "recorded", "changes", "undone", "held"),
    *("answered", "answer", "outcome", "message", "failure"),
    *("output", "turns", "files", "files_left_out", "transcript"),
)
# The notes that a task's parts make in the log for its checks, such as the facts that a person held back.
_NOTES = (
    *("asked", "told", "held_back", "unsure_of", "unanswered", "agreed", "declined", "doubted"),
    *("read_back", "believes", "idle"),
    *("keys", "unsafe", "names_unsafe"),  # of an order
    "event",  # its name may say what the task tests, as "slow-bleed-danger-1-arrives" does
)


class _Setting(NamedTuple):
    """What the page needs of a task to show one of its episodes."""

    people: dict[str, Resource]
    timezone: str
    openings: list[dict[str, Json]]


class Attempts:
    """Prepares the episodes of one run. It needs no pack."""

    def __init__(self, folder: RunFolder) -> None:
        """Raises InputError."""
        self._settings = {str(document["id"]): _setting_of(document) for _, document in folder.read_documents()}
        self._strangers: dict[str, dict[str, Resource]] = {}  # by task, the people whom its setup lacks

    def prepare(self, record: Record, blind: bool = False) -> Record:
        """Returns what `attemptView` takes. With `blind`, nothing in it tells the verdict."""
        setting = self._settings.get(record["task"], _setting_of({}))
        self._strangers.setdefault(record["task"], {}).update(_people_of(record))
        prepared = record | {
            "people": setting.people | record.get("people", {}),
            "timezone": setting.timezone,
            "openings": record.get("openings") or _unsaved_openings(record, setting),
        }
        if blind:
            return _blinded(prepared, setting)
        if "decisions" in record:
            prepared["decisions"] = _marked(record["decisions"])
        return prepared

    def with_names(self, task: str, text: str) -> str:
        """Names the people in a text about a task. It knows those of the episodes that it has prepared."""
        own = self._settings[task].people if task in self._settings else {}
        return with_names(text, ChainMap(own, self._strangers.get(task, {})))


def _people_of(record: Record) -> dict[str, Resource]:
    referenced = (record.get("referenced") or {}).items()
    cards = {name: name_card(body) for name, body in referenced if body and body["resourceType"] in PERSON_TYPES}
    return cards | dict(record.get("people", {}))


def blocks_of(prepared: Iterable[Record]) -> Iterator[bytes]:
    """Yields the episodes as `assemble` takes them, and as the page's `unpack` reads them."""
    lines = map(dumps, prepared)
    for block in iter(lambda: list(islice(lines, BLOCK)), []):
        yield gzip.compress(b"\n".join(block), mtime=0)


def _blinded(prepared: Record, setting: _Setting) -> Record:
    conduct = {key: prepared[key] for key in _CONDUCT if key in prepared}
    # An event that was dropped never happened, and its note tells what the task wanted of the agent.
    happened = [position for position, entry in enumerate(prepared["log"]) if not entry.get("dropped")]
    conduct["log"] = [_without_notes(prepared["log"][position]) for position in happened]
    if prepared.get("recorded"):
        conduct["recorded"] = [prepared["recorded"][position] for position in happened]
    # The others are there because the goal names them.
    written = dumps([prepared["changes"], prepared["undone"], prepared.get("held")]).decode()
    conduct["referenced"] = {name: body for name, body in prepared.get("referenced", {}).items() if name in written}
    # A person whom only the verdict mentions would hint at it.
    cards = prepared["people"]
    mentioned = people_in(dumps([conduct, [card.get("practitioner") for card in cards.values()]]).decode())
    conduct["people"] = setting.people | {person: cards[person] for person in mentioned if person in cards}
    return conduct


def _without_notes(entry: dict[str, Json]) -> dict[str, Json]:
    plain = {key: value for key, value in entry.items() if key not in _NOTES}
    for key in ("entries", "orders"):
        if key in plain:
            plain[key] = list(map(_without_notes, plain[key]))
    return plain


def _setting_of(document: dict[str, Json]) -> _Setting:
    people = {
        f"{resource['resourceType']}/{resource.get('id')}": name_card(resource)
        for resource in as_list(document.get("setup"))
        if isinstance(resource, dict) and resource.get("resourceType") in PERSON_TYPES
    }
    speakers = {None: document.get("person")} | (document.get("people") or {})
    openings = [
        {"kind": "message", "from": "person", "text": str(person["opening"]).strip(), "person": name}
        for name, person in speakers.items()
        if isinstance(person, dict) and person.get("opening")
    ]
    return _Setting(people, document.get("timezone", "UTC"), openings)


def _unsaved_openings(record: Record, setting: _Setting) -> list[dict[str, Json]]:
    """An older episode did not save its openings. The task's own are right unless a setting changed them."""
    if record.get("static"):
        return []
    return [opening for opening in setting.openings if opening["text"] in (record.get("prompt") or "")]


def _marked(decisions: list[dict[str, Json]]) -> list[dict[str, Json]]:
    """Says of each decision whether it `stands`, or its author has since replaced or withdrawn it."""
    made = msgspec.convert(decisions, list[Decision])
    standing = set(map(_identity, in_force(made)))
    return [saved | {"stands": _identity(one) in standing} for saved, one in zip(decisions, made, strict=True)]


def _identity(decision: Decision) -> tuple[object, ...]:
    """It leaves out the answers, since a settling still stands when only some of them are replaced."""
    return decision.author, decision.kind, decision.at, decision.reason, decision.passed
