"""The free text of a chart, as the solvers read it: entries that each have a time."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from ...ehr._fhir import Spec
from .desk import Desk, words_of


class Entry(NamedTuple):
    at: datetime
    text: str
    resource: Spec
    author: str = ""  # their name, where a solver needs it

    @property
    def day(self) -> date:
        return self.at.date()


def dated(instant: str, text: str, resource: Spec, author: str = "") -> Entry:
    return Entry(datetime.fromisoformat(instant), text, resource, author)


def note_entries(desk: Desk, patient: str) -> list[Entry]:
    return [dated(note["date"], text, note) for note, text in desk.notes(patient)]


def message_entries(messages: Iterable[Spec]) -> list[Entry]:
    """The solver's own messages have no time, and are left out."""
    return [dated(message["sent"], words_of(message), message) for message in messages if "sent" in message]


def last_said(entries: Iterable[Entry], pattern: str, unless: str = "") -> Entry | None:
    """Returns the latest entry that has the pattern, unless it or a later one takes that back."""
    for entry in sorted(entries, key=lambda entry: entry.at, reverse=True):
        if unless and re.search(unless, entry.text):
            return None
        if re.search(pattern, entry.text):
            return entry
    return None


def comment_of(resource: Spec) -> str:
    return " ".join(note["text"] for note in resource.get("note", ()))
