"""Notes and messages that a family plants. A fact lies among routine sentences, as it does in a real note."""

from datetime import datetime

from fhir_sandbox import Chart

from ...ehr._fhir import Spec
from .bodies import ASSISTANT
from .days import long_date
from .staff import Colleague

_ROUTINE_SENTENCES = {"easy": 3, "normal": 8, "hard": 14}
_SECTIONS = {"history": "Interval history", "background": "Background", "plan": "Discussion and plan"}


def write_note(
    chart: Chart,
    at: datetime,
    level: str,
    *sentences: str,
    section: str = "history",
    kind: str = "progress",
    author: Colleague | None = None,
) -> Spec:
    """Adds a note with the sentences, together, somewhere in a section. With none, the note is a decoy."""
    random = chart.hospital.random
    stock: Spec = chart.hospital.entries("shift/general/routine")
    drawn = {name: random.sample(stock[name], _ROUTINE_SENTENCES[level] // len(_SECTIONS) + 1) for name in _SECTIONS}
    if sentences:
        drawn[section].insert(random.randint(1, len(drawn[section])), " ".join(sentences))
    paragraphs = [f"{heading}: {' '.join(drawn[name])}" for name, heading in _SECTIONS.items()]
    note = chart.note(kind, at, "\n\n".join([f"{chart.name}, {long_date(at)}", *paragraphs]) + "\n")
    if author:
        note["author"] = [author.pointer]
    return note


def portal_message(chart: Chart, at: datetime, text: str, **elements: object) -> Spec:
    """Adds a message from the patient to the clinic."""
    usual = {
        "status": "completed",
        "category": [{"text": "Portal message"}],
        "sent": chart.hospital.instant(at),
        "sender": {"reference": chart.reference, "display": chart.name},
        "recipient": [{"reference": ASSISTANT}],
        "payload": [{"contentString": text}],
    }
    return chart.add("Communication", at, **usual | elements)
