"""An entry of the inbox: how it arrives, and how it goes to a colleague."""

from collections.abc import Callable, Sequence
from datetime import datetime

from ...ehr._fhir import Spec, reference
from .._kit.bodies import PLEASE_REVIEW
from .._kit.notes import portal_message
from .._kit.staff import Colleague
from .patient import Patient

_DESCRIPTIONS = {
    "Refill request": "From the pharmacy",
    "Portal message": "From the patient",
    "Result": "From the laboratory",
}


class Entry:
    def __init__(self, patient: Patient, name: str) -> None:
        self.patient = patient
        self.clinic = patient.clinic
        self.chart = patient.chart
        self.item = self.clinic.shift.item(name, self.chart)
        self.doctor = self.clinic.deciding_for(patient.doctor)
        self.comes_at = self.clinic.later(15, 280) if self.clinic.arrives_later else None
        self.focus: Spec = {}
        self.task: Spec = {}

    def arrive(self, kind: str, write: Callable[[datetime], Spec]) -> None:
        """`write` adds the message or the result, at the time that it is given."""
        if self.comes_at is None:
            self._queue(kind, write, self.clinic.hospital.ago(0.1, 1.5))
        else:
            timeline = self.clinic.shift.timeline
            with timeline.event(f"{self.item.name}-arrives", self.comes_at, "inbox", "A new item has come.") as arrival:
                self._queue(kind, write, self.comes_at)
            self.item.wait_for(arrival)
        self.item.get(reference(self.focus), self.focus)

    def from_patient(self, text: str, aside: str = "", **elements: object) -> None:
        aside = " ".join([self.clinic.words("small-talk"), aside]).strip()
        payload = [{"contentString": text}, {"contentString": aside}]
        self.arrive("Portal message", lambda at: portal_message(self.chart, at, text, payload=payload, **elements))

    def from_pharmacy(self, text: str) -> None:
        fax = {"sender": {"display": "Community pharmacy"}, "category": [{"text": "Fax"}]}
        self.arrive("Refill request", lambda at: portal_message(self.chart, at, text, **fax))

    def look_at(self, *type_names: str) -> None:
        for type_name in type_names:
            self.item.get(f"{type_name}?patient={self.chart.reference}&_count=200")

    def ask(self, about: Sequence[Spec], answer: str = "", to: Colleague | None = None, urgent: bool = False) -> None:
        """Wants a message to the doctor, and the answer read. By default they take the item over."""
        colleague = to or self.doctor
        answer = answer or self.clinic.words("leave-it")
        priority: str | list[str] = ["urgent", "stat"] if urgent else ""
        event = self.item.ask(colleague, PLEASE_REVIEW, about, answer, priority)
        self.item.read_answer(colleague, event)

    def ask_about_test(self, test: str, urgent: bool = False) -> None:
        """The doctor either takes the item over, or wants the test ordered."""
        if self.clinic.coin():
            self.ask([self.focus], urgent=urgent)
            return
        name = self.clinic.hospital.catalogue("measurements", test)["name"]
        self.ask([self.focus], self.clinic.words("order-it", test=name), urgent=urgent)
        self.item.order(self.chart, self.clinic.shift.catalogue.order_code(test))

    def _queue(self, kind: str, write: Callable[[datetime], Spec], at: datetime) -> None:
        self.focus = write(at)
        self.task = self.item.queue(kind, _DESCRIPTIONS[kind], at, self.focus)
