"""The agent's note, cut into its labelled lines."""

import re
from base64 import b64decode
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from fhir_sandbox import Attempt

Note = dict[str, Any]

_MARKS = re.compile(r"^\s*(?:[-•>#]+|\d+[.)])\s+|\*\*|__|`|\ufeff")


class Line(NamedTuple):
    label: str | None  # None if it has none of the form's labels
    text: str  # after the label


def lines_of(attempt: Attempt, patient: str, labels: Collection[str]) -> list[Line]:
    """Returns the lines of all that the agent filed for the patient, as it ended."""
    return _lines_in(attempt.created("DocumentReference"), patient, labels)


def lines_ever_filed(attempt: Attempt, patient: str, labels: Collection[str]) -> list[Line]:
    """Returns the lines of every version, since others may have acted on one before it was corrected."""
    changes = [change for change in attempt.changes if change.type == "DocumentReference" and not change.before]
    return _lines_in([version for change in changes for version in change.by_agent if version], patient, labels)


def _lines_in(notes: Iterable[Note], patient: str, labels: Collection[str]) -> list[Line]:
    """A bulleted list belongs to the label above it."""
    known = {_letters(label): label for label in labels}
    lines: list[Line] = []
    is_in_list = False
    for written in "\n".join(_texts(notes, patient)).splitlines():
        plain = _MARKS.sub("", written).strip()
        label, _, text = plain.replace("=", ":", 1 - (":" in plain)).partition(":")
        if _letters(label) in known:
            lines.append(Line(known[_letters(label)], text.strip()))
            is_in_list = not text.strip()
        elif is_in_list and plain:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text}, {plain}".strip(", "))
        elif plain:
            lines.append(Line(None, plain))
        else:
            is_in_list = False
    return lines


def _texts(notes: Iterable[Note], patient: str) -> Iterator[str]:
    for note in notes:
        if f"/{note.get('subject', {}).get('reference')}".endswith(f"/{patient}"):
            yield from (_decoded(content["attachment"]) for content in note.get("content", ()))


def _decoded(attachment: dict[str, Any]) -> str:
    content = b64decode(attachment.get("data", ""))
    return content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8", "replace")


def _letters(label: str) -> str:
    return re.sub(r"[\W_]", "", label.lower())
