"""The pharmacy. It answers an order with a MedicationDispense, and never edits the order."""

from collections.abc import Collection

from pydantic import Field

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.matching.clauses import Clause
from fhir_sandbox.fhir.matching.pattern import Pattern
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.parts.matching import matches
from fhir_sandbox.parts.part import ResourceWrite, Scene
from fhir_sandbox.parts.staff.desk import Decision, Desk, DeskPart, Work
from fhir_sandbox.parts.staff.links import codes_of, follow, link_to, patient_of
from fhir_sandbox.parts.staff.rules import read_rule
from fhir_sandbox.parts.staff.spec import Pharmacy
from fhir_sandbox.parts.world import World

_ORDER = "MedicationRequest"
_NOT_ORDERS = ("proposal", "plan", "option")


class PharmacyDesk(Desk):
    keys: Pharmacy

    def __init__(self, keys: Pharmacy, scene: Scene) -> None:
        key = PharmacyPart.key
        rules = [read_rule(rule, (key, "rules", position), [_ORDER], scene) for position, rule in enumerate(keys.rules)]
        super().__init__(key, keys.by, keys, rules, {_ORDER: keys.do}, (key,), scene)
        self.formulary = _orders_for(keys.formulary, (key, "formulary")) if keys.formulary else None
        self.stocked = {code: _orders_for([code], (key, "stock", code)) for code in keys.stock}


def _orders_for(codes: list[str], location: Location) -> Pattern:
    with at(*location):
        return Pattern(_ORDER, (Clause(_ORDER, "medication", codes, {}),))


class PharmacyWork(Work):
    filled: dict[str, int] = Field({})  # how many orders, by a code of the stock


class PharmacyPart(DeskPart):
    """A pharmacy that dispenses each order for a drug after a while, or sends it back."""

    key = "pharmacy"
    Spec = Pharmacy | None
    State = PharmacyWork
    spec: PharmacyDesk

    @classmethod
    def read(cls, spec: Pharmacy, written: Json, scene: Scene) -> PharmacyDesk:
        return PharmacyDesk(spec, scene)

    @property
    def event_names(self) -> Collection[str]:
        return {*super().event_names, self.spec.event_of(Decision("send-back", None, self.spec.keys.after))}

    def react(self, state: PharmacyWork, write: ResourceWrite, world: World) -> None:
        if write.type == _ORDER:
            self.take(state, self.spec, write.resource, world)

    def is_open(self, state: PharmacyWork, desk: Desk, request: Resource, world: World) -> bool:
        if request.get("status") != "active" or request.get("intent") in _NOT_ORDERS or request.get("doNotPerform"):
            return False
        if request.get("reportedBoolean") or "reportedReference" in request:  # it was prescribed elsewhere
            return False
        reference = reference_to(request)
        is_edited = request["meta"]["versionId"] != "1"  # only then can it have been here before
        if is_edited and any(past.act == "dispense" and past.request == reference for past in state.responses):
            return False
        return not world.record.search(f"MedicationDispense?prescription={reference}&status=completed")

    def decide(self, state: PharmacyWork, desk: Desk, request: Resource, world: World) -> Decision:
        decision = super().decide(state, desk, request, world)
        obstacles = self._obstacles(state, request, world) if decision.act == "dispense" else []
        if obstacles:
            return Decision("send-back", " ".join(obstacles), decision.after)
        return decision

    def _obstacles(self, state: PharmacyWork, order: Resource, world: World) -> list[str]:
        """Returns every reason at once, so that one correction is enough."""
        keys = self.spec.keys
        reasons = []
        if patient_of(order) is None:
            reasons.append("The order names no patient of this record.")
        if not _drug_of(order, world):
            reasons.append("The order names no drug.")
        elif self.spec.formulary and not matches(self.spec.formulary, order, world):
            reasons.append("The drug is not on the formulary.")
        elif any(state.filled.get(code, 0) >= keys.stock[code] for code in self._stock_codes(order, world)):
            reasons.append("The drug is out of stock.")
        if "dose" in keys.requires and not _has_dose(order):
            reasons.append("The order has no dose.")
        if "quantity" in keys.requires and _quantity_of(order) is None:
            reasons.append("The order has no quantity to dispense.")
        return reasons

    def _stock_codes(self, order: Resource, world: World) -> list[str]:
        return [code for code, pattern in self.spec.stocked.items() if matches(pattern, order, world)]

    def respond(self, state: PharmacyWork, desk: Desk, request: Resource, decision: Decision, world: World) -> str:
        order = reference_to(request)
        dispense: Resource = {
            "resourceType": "MedicationDispense",
            "status": "completed" if decision.act == "dispense" else "declined",
            "medicationCodeableConcept": codes_of(_drug_of(request, world)),
            "subject": link_to(patient_of(request)),
            "performer": [{"actor": {"display": desk.author}}],
            "authorizingPrescription": [link_to(order)],
        }
        if decision.says:
            dispense["note"] = [{"authorString": desk.author, "time": world.instant, "text": decision.says}]
        if decision.act == "send-back":
            dispense["statusReasonCodeableConcept"] = {"text": decision.says or "The order cannot be filled."}
            return f"The pharmacy has sent back {order}. See {reference_to(world.write(dispense))}."

        dispense["whenHandedOver"] = world.instant
        quantity = _quantity_of(request)
        if quantity:
            dispense["quantity"] = quantity
        for code in self._stock_codes(request, world):
            state.filled[code] = state.filled.get(code, 0) + 1
        return f"The pharmacy has dispensed {order}. See {reference_to(world.write(dispense))}."


def _drug_of(order: Resource, world: World) -> Json:
    """Returns the drug's CodeableConcept, whether the order has it inline, contains it or refers to it."""
    pointer = order.get("medicationReference")
    if pointer is None:
        return order.get("medicationCodeableConcept", {})
    contained = [inner for inner in order.get("contained", ()) if f"#{inner.get('id')}" == pointer.get("reference")]
    medication = contained[0] if contained else follow(pointer, world)
    if medication and medication["resourceType"] == "Medication" and "code" in medication:
        return medication["code"]
    return {"text": pointer["display"]} if "display" in pointer else {}


def _has_dose(order: Resource) -> bool:
    """A dosage in words counts, as it does on a paper prescription."""
    for dosage in order.get("dosageInstruction", ()):
        if any(key.startswith(("dose", "rate")) for amounts in dosage.get("doseAndRate", ()) for key in amounts):
            return True
        if "text" in dosage:
            return True
    return False


def _quantity_of(order: Resource) -> Json:
    quantity = order.get("dispenseRequest", {}).get("quantity", {})
    if quantity.get("value", 0) <= 0:
        return None
    keys = ("value", "unit", "system", "code") if "system" in quantity else ("value", "unit")
    return {key: quantity[key] for key in keys if key in quantity}
