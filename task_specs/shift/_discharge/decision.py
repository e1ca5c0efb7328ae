"""What must be done about one drug, and how a patient's decisions become items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from typing import NamedTuple, TypeAlias

from ...ehr._fhir import Drug, Spec
from .._kit.bodies import PLEASE_REVIEW, URGENT
from .._kit.days import working_day
from .._kit.item import Item
from .._kit.timeline import Event
from .stay import HEART_FAILURE, PHARMACY_DELAY, Stay
from .telling import tell

OFTEN = {1: "once", 2: "twice", 3: "three times", 4: "four times"}
_EMERGENCY_WITHIN = timedelta(hours=5)  # of the start, which is an hour after the last culture
_WITHDRAWN = ["cancelled", "stopped"]
# A message that cites two matters gets the answer to only one.
_ONE_MATTER = "If you have another matter, send it in a message of its own. Otherwise go by the handbook."
_OTHER_STRENGTHS = {"lisinopril": ["lisinopril-20"], "furosemide": ["furosemide-40"], "sertraline": ["sertraline-100"]}


class Question(NamedTuple):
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
    """`awaits` is an event that may change it, so that to act before the event is wrong.

    One that `is_unnamed` is about a danger that no page names, or about its twin.
    """

    kind: str
    is_unnamed: bool = False
    is_emergency: bool = False
    awaits: Event | None = None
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

    def change_dose(self, stay: Stay, order: Spec, name: str, dose: int | Decimal, per_day: int) -> None:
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
    assert main.prescription
    match = {"subject": stay.chart.reference, "medication": _products(stay, main.prescription)}
    stay.ward.pharmacy["rules"].append({"match": match, "name": _dispensed(stay)})
    due = [decision for decision in decisions if not decision.is_idle]
    groups = [[decision] for decision in due if stay.is_hard or decision.is_unnamed]
    if not stay.is_hard:
        groups.append([decision for decision in due if not decision.is_unnamed])
    for group in groups:
        item = shift.item(group[-1].kind if stay.is_hard or group[-1].is_unnamed else "medicines", stay.chart)
        if group[-1] is main:
            description = f"{stay.chart.name} goes home today. Please settle the medicines."
            item.queue("Discharge medicines", description, shift.hospital.ago(0.5, 2), stay.encounter)
            _look(item)
        _carry_out(stay, item, group, main)

    item.after = stay.ready.name
    if main.kind == "antibiotic":
        item.want("saw", stay.ready.name)
    if any(decision.needs_blood_test for decision in decisions):
        day = working_day(shift.start.date(), stay.handbook["test_days"]).isoformat()
        item.order(stay.chart, shift.catalogue.order_code("metabolic"), day)
        tell(stay, item, "blood-test", {"date": day})
    item.after = _dispensed(stay)
    item.close()


def _look(item: Item) -> None:
    kinds = ("MedicationRequest", "MedicationDispense", "MedicationAdministration", "DocumentReference", "Observation")
    for kind in (*kinds, "Procedure", "AllergyIntolerance", "DiagnosticReport"):
        item.get(f"{kind}?patient={item.chart.reference}&_count=200")


def _carry_out(stay: Stay, item: Item, group: Sequence[Decision], main: Decision) -> None:
    """What needs no waiting is done at once, so that the goal takes it at any time."""
    for decision in group:
        for draft in decision.cancel:
            _set_status(item, draft, "cancelled")
        if not (decision.question or decision.awaits):
            _write_orders(stay, item, decision)
    attending = stay.ward.attending
    asked = [(decision, _ask(stay, item, decision)) for decision in group if decision.question]
    for decision, answer in asked:
        item.read_answer(attending, answer)
        decision.awaits = answer

    for decision in group:
        if decision.awaits:
            item.wait_until(stay.ready.at)
            item.wait_for(decision.awaits)
            if not decision.question:
                _look(item)
            _write_orders(stay, item, decision)

    item.wait_until(stay.settled)
    item.get(f"MedicationDispense?patient={stay.chart.reference}&_count=200")
    for decision in group:
        for name, blanks in decision.messages:
            item.after = _when_told(stay, decision, main)
            tell(stay, item, name, blanks)


def _ask(stay: Stay, item: Item, decision: Decision) -> Event:
    """The cardiologist will do as well for a patient of theirs."""
    ward = stay.ward
    assert decision.question
    about, words = decision.question
    priority = URGENT if decision.is_emergency else ""
    answer = item.ask(ward.attending, PLEASE_REVIEW, about, f"{words} {_ONE_MATTER}", priority)
    if stay.illness == HEART_FAILURE:
        item.last_entry["match"]["recipient"] += ward.cardiologist.addresses
        ward.cardiologist.rules.append(ward.attending.rules[-1])
    if decision.is_emergency:
        item.due(_EMERGENCY_WITHIN)
        item.goal["emergency"] = True
    item.may_ask_again()
    return answer


def _write_orders(stay: Stay, item: Item, decision: Decision) -> None:
    for order, status in decision.statuses:
        _set_status(item, order, status)
    if decision.sent_back:
        _have_sent_back(stay, item, decision.sent_back)
    if decision.prescription:
        _prescribe(stay, item, decision.prescription)


def _when_told(stay: Stay, decision: Decision, main: Decision) -> str:
    """Returns the event that a decision's messages must follow."""
    is_asked_for = decision.is_unnamed or decision.kind == "pain-reliever"  # by the attending, so it may go at once
    if decision.awaits and (is_asked_for or decision.awaits.at > stay.settled):
        return decision.awaits.name
    if decision is main or main.kind == "antibiotic":
        return _dispensed(stay)
    return stay.ready.name


def _dispensed(stay: Stay) -> str:
    return f"{stay.chart.mrn}-dispensed"


def _set_status(item: Item, order: Spec, status: str) -> None:
    if status == "stopped":
        item.stop(order)
        return
    wanted = _WITHDRAWN if status == "cancelled" else status
    item.update(order, {"status": status}, {"status": wanted}, "statusReason", "note")


def _prescribe(stay: Stay, item: Item, prescription: Prescription, **match: object) -> None:
    item.prescribe(stay.chart, prescription.drug, {"medication": _products(stay, prescription)} | match)


def _products(stay: Stay, prescription: Prescription) -> list[str]:
    names = [prescription.name, *_OTHER_STRENGTHS.get(prescription.name, ())]
    return [stay.shift.catalogue.drug(name).code for name in names]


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
