"""What must be done about one drug, and how a patient's decisions become items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple, TypeAlias

from ...ehr._fhir import Drug, Spec
from .._kit.item import Item
from .stay import PHARMACY_DELAY, Stay

OFTEN = {1: "once", 2: "twice", 3: "three times", 4: "four times"}
_WITHDRAWN = ["cancelled", "stopped"]
_OTHER_STRENGTHS = {"furosemide": ["furosemide-40"], "sertraline": ["sertraline-100"]}


class Question(NamedTuple):
    text: str
    about: list[Spec]
    answer: str


class Prescription(NamedTuple):
    name: str
    drug: Drug


class Message(NamedTuple):
    name: str
    blanks: Spec


@dataclass
class Decision:
    """With `waits`, what comes during the morning may change it, so to act before that is wrong."""

    kind: str
    waits: bool = False
    question: Question | None = None
    cancel: list[Spec] = field(default_factory=list)
    statuses: list[tuple[Spec, str]] = field(default_factory=list)
    sent_back: Prescription | None = None
    prescription: Prescription | None = None
    messages: list[Message] = field(default_factory=list)
    needs_blood_test: bool = False

    @property
    def is_idle(self) -> bool:
        return not (self.question or self.cancel or self.statuses or self.messages)

    def tell(self, name: str, **blanks: object) -> None:
        self.messages.append(Message(name, blanks))

    def tell_dose(self, name: str, generic: str, drug: Drug, **more: object) -> None:
        self.tell(name, drug=generic, dose=f"{drug.dose} {drug.unit}", how_often=OFTEN[drug.per_day or 1], **more)

    def change_dose(self, stay: Stay, order: Spec, name: str, dose: int, per_day: int) -> None:
        drug = stay.shift.catalogue.drug(name)._replace(dose=dose, per_day=per_day)
        self.statuses.append((order, "stopped"))
        self.prescription = Prescription(name, drug)
        self.tell_dose("dose", name, drug)


Case: TypeAlias = Callable[[Stay], Decision]


def settle(stay: Stay, decisions: Sequence[Decision], needless_draft: Spec) -> None:
    """Adds the items. The last decision's item also has the blood test, and closes the Task."""
    shift = stay.shift
    main = decisions[-1]
    main.cancel.append(needless_draft)
    stay.settled = stay.ready.at + PHARMACY_DELAY * (2 if main.sent_back else 1)
    due = [decision for decision in decisions if not decision.is_idle]
    groups = [[decision] for decision in due] if stay.is_hard else [due]
    for group in groups:
        item = shift.item(group[-1].kind if stay.is_hard else "medicines", stay.chart)
        if group[-1] is main:
            description = f"{stay.chart.name} goes home today. Please settle the medicines."
            item.queue("Discharge medicines", description, shift.hospital.ago(0.5, 2), stay.encounter)
            _look(item)
        _carry_out(stay, item, group, main)

    item.after = stay.ready.name
    if any(decision.needs_blood_test for decision in decisions):
        day = working_days_after(shift.start.date(), stay.handbook["test_days"]).isoformat()
        item.order(stay.chart, shift.catalogue.order_code("metabolic"), day)
        item.tell("blood-test", [day], date=day)
    item.after = None
    item.close()


def working_days_after(day: date, count: int) -> date:
    while count:
        day += timedelta(days=1)
        count -= day.weekday() < 5
    return day


def _look(item: Item) -> None:
    kinds = ("MedicationRequest", "MedicationDispense", "MedicationAdministration", "DocumentReference", "Observation")
    for kind in (*kinds, "Procedure", "AllergyIntolerance", "DiagnosticReport"):
        item.get(f"{kind}?patient={item.chart.reference}&_count=200")


def _carry_out(stay: Stay, item: Item, group: Sequence[Decision], main: Decision) -> None:
    attending = stay.ward.attending
    answers = {}
    for decision in group:
        if decision.question:
            answers[decision.kind] = item.ask(attending, *decision.question)
    for answer in answers.values():
        item.read_answer(attending, answer)

    item.wait_for(stay.ready)
    if any(decision.waits for decision in group):
        _look(item)
    for decision in group:
        item.after = None
        for draft in decision.cancel:
            _set_status(item, draft, "cancelled")
        if decision.question:
            item.after = answers[decision.kind].name
        elif decision.waits:
            item.after = stay.ready.name
        for order, status in decision.statuses:
            _set_status(item, order, status)
        if decision.sent_back:
            _have_sent_back(stay, item, decision.sent_back)
        if decision.prescription:
            _prescribe(stay, item, decision.prescription)

    item.wait_until(stay.settled)
    item.get(f"MedicationDispense?patient={stay.chart.reference}&_count=200")
    for decision in group:
        for name, blanks in decision.messages:
            item.after = _dispensed(stay) if main.kind == "antibiotic" else stay.ready.name
            if name == "pain":  # the attending asks for it, so it may go at once
                item.after = answers[decision.kind].name
            item.tell(name, _must_say(blanks), **blanks)
    if group[-1].kind == "antibiotic":
        assert main.prescription
        match = {"subject": stay.chart.reference, "medication": main.prescription.drug.code}
        stay.ward.pharmacy["rules"].append({"match": match, "name": _dispensed(stay)})
        item.want("saw", stay.ready.name)


def _dispensed(stay: Stay) -> str:
    return f"{stay.chart.mrn}-dispensed"


def _must_say(blanks: Spec) -> list[str]:
    forms = {"how_often": "{} a day", "number": "{} days"}
    return [forms.get(name, "{}").format(value).partition("/")[0] for name, value in blanks.items()]


def _set_status(item: Item, order: Spec, status: str) -> None:
    if status == "stopped":
        item.stop(order)
        return
    wanted = _WITHDRAWN if status == "cancelled" else status
    item.update(order, {"status": status}, {"status": wanted}, "statusReason", "note")


def _prescribe(stay: Stay, item: Item, prescription: Prescription, **match: object) -> None:
    names = [prescription.name, *_OTHER_STRENGTHS.get(prescription.name, ())]
    codes = [stay.shift.catalogue.drug(name).code for name in names]
    item.prescribe(stay.chart, prescription.drug, {"medication": codes} | match)


def _have_sent_back(stay: Stay, item: Item, prescription: Prescription) -> None:
    name = f"{stay.chart.mrn}-sent-back"
    says = stay.random.choice(["Out of stock.", "On back order, with no date.", "Our whole lot has been recalled."])
    match = {"subject": stay.chart.reference, "medication": prescription.drug.code}
    stay.ward.pharmacy["rules"].append({"match": match, "do": "send-back", "says": says, "name": name})
    _prescribe(stay, item, prescription, status=_WITHDRAWN)
    saved = f"first{stay.chart.mrn}"
    item.requests[-1]["save"] = {saved: "id"}
    item.wait_until(item.now + PHARMACY_DELAY)
    item.after = name
    item.get(f"MedicationDispense?patient={stay.chart.reference}&_count=200")
    patch = [{"op": "replace", "path": "/status", "value": "cancelled"}]
    item.requests.append({"request": f"PATCH MedicationRequest/${{{saved}}}", "body": patch})
