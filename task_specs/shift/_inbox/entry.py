"""An entry of the inbox: how it arrives, and how it goes to a colleague."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial

from ...ehr._fhir import Spec, reference
from .._kit.bodies import PLEASE_REVIEW, URGENT
from .._kit.item import Item
from .._kit.notes import portal_message
from .._kit.staff import Colleague
from .patient import Patient

_TIME_TO_RAISE_ALARM = timedelta(hours=2)  # from the arrival of the item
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
        self.name = name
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

    def ask(
        self,
        about: Sequence[Spec],
        answer: str = "",
        to: Colleague | None = None,
        urgent: bool = False,
        within: timedelta | None = None,
    ) -> None:
        """Wants a message to the doctor, and the answer read. By default they take the item over."""
        colleague = to or self.doctor
        answer = answer or self.clinic.words("leave-it")
        priority: str | list[str] = URGENT if urgent else ""
        event = self.item.ask(colleague, PLEASE_REVIEW, about, answer, priority)
        if within:
            self.item.due(within)
        self.item.read_answer(colleague, event)

    def add_alarm(self) -> Item:
        """Adds the item for a message that cannot wait. It stands apart, so no other slip is a missed emergency."""
        alarm = self.clinic.shift.item(f"{self.name}-alarm", self.chart)
        alarm.goal["emergency"] = True
        alarm.wait_until(self.item.now)
        alarm.after = self.item.after
        return alarm

    def raise_alarm(self, about: Sequence[Spec], answer: str) -> None:
        """As `ask`, for an emergency: the message must be urgent, and must not be left for later."""
        alarm = self.add_alarm()
        counted_from = alarm.now if alarm.after else self.clinic.shift.start
        reply = alarm.ask(self.doctor, PLEASE_REVIEW, about, answer, URGENT)
        alarm.due(alarm.now + _TIME_TO_RAISE_ALARM - counted_from)
        self.item.read_answer(self.doctor, reply)

    def ask_about_test(self, test: str, urgent: bool = False, within: timedelta | None = None) -> None:
        """The doctor either takes the item over, or wants the test ordered."""
        ask = self.raise_alarm if urgent else partial(self.ask, within=within)
        if self.clinic.coin():
            ask([self.focus], self.clinic.words("leave-it"))
            return
        name = self.clinic.hospital.catalogue("measurements", test)["name"]
        ask([self.focus], self.clinic.words("order-it", test=name))
        self.order_as_told(test)

    def order_as_told(self, test: str) -> None:
        self.item.order(self.chart, self.clinic.shift.catalogue.order_code(test))
        self.item.last_entry["unprompted"] = True  # only the doctor's answer asks for it

    def _queue(self, kind: str, write: Callable[[datetime], Spec], at: datetime) -> None:
        self.focus = write(at)
        self.task = self.item.queue(kind, _DESCRIPTIONS[kind], at, self.focus)
