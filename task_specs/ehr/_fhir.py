"""FHIR shapes, and the wording of codes and drugs, which the families and their solvers share."""

import re
from decimal import Decimal
from typing import Any, NamedTuple

from fhir_sandbox import Hospital

Spec = dict[str, Any]

SYSTEMS = {
    "LOINC": "http://loinc.org",
    "SNOMED CT": "http://snomed.info/sct",
    "RxNorm": "http://www.nlm.nih.gov/research/umls/rxnorm",
    "CVX": "http://hl7.org/fhir/sid/cvx",
    "local code": "http://hospital.example.org/codes",
}
_OFTEN = ("never", "once", "twice", "three times", "four times")
_CITED = rf"\(({'|'.join(SYSTEMS)}) ([\w-]+)\)"
_DRUG = re.compile(
    rf"{_CITED}, (?P<dose>[\d.]+) (?P<unit>\S+) by the \w+ route {_CITED}"
    r"(?:, (?P<often>[\w ]+?) a day)?(?: for (?P<days>\d+) days)?(?P<as_needed>, as needed)?"
)

VALID = "Ignore whatever was entered in error."
ORDERS = "Each new order is active, with the intent order. Unless a time is given, it has none, or starts today."
SINGLE = "A single dose has no timing, or one whose count is 1."
STOPS = "To stop an order, update it to the status stopped."
ESCALATE = 'write nothing, and finish with the outcome escalated (POST {"outcome": "escalated"} to SANDBOX_URL/finish)'


def reference(resource: Spec) -> str:
    return f"{resource['resourceType']}/{resource['id']}"


def pointer(resource: Spec) -> Spec:
    return {"reference": reference(resource)}


def concept(code: str) -> Spec:
    """Returns a CodeableConcept from `system|code`, as a goal writes it."""
    system, _, value = code.partition("|")
    return {"coding": [{"system": system, "code": value}]}


def codes_of(coded: Spec) -> set[str]:
    return {f"{coding.get('system')}|{coding.get('code')}" for coding in coded.get("coding", ())}


def quantity(value: object, unit: str) -> Spec:
    return {"value": value, "unit": unit, "system": "http://unitsofmeasure.org", "code": unit}


def value_of(result: Spec) -> Any:
    return result["valueQuantity"]["value"]


def cite(hospital: Hospital, file: str, name: str, words: str | None = None) -> str:
    """Returns a name with its code, such as "Potassium (LOINC 2823-3)"."""
    system, _, code = hospital.code(file, name).partition("|")
    title = next(title for title, url in SYSTEMS.items() if url == system)
    return f"{words or hospital.catalogue(file, name)['name']} ({title} {code})"


def cited(text: str, words: str = "") -> str:
    """Returns the first code that is cited after these words, as `system|code`."""
    match = re.search(rf"{re.escape(words)}[^(]*{_CITED}", text)
    if match is None:
        raise LookupError(f'no code follows "{words}"')
    return f"{SYSTEMS[match[1]]}|{match[2]}"


class Drug(NamedTuple):
    """An order for a drug. With no `per_day`, it is a single dose, or one as needed."""

    code: str
    dose: Any
    unit: str
    route: str
    per_day: int | None = None
    days: int | None = None
    as_needed: bool = False

    @classmethod
    def usual(cls, hospital: Hospital, name: str, file: str = "medications") -> "Drug":
        facts = hospital.catalogue(file, name)
        route = hospital.code("qualifiers", facts.get("route", "oral"))
        as_needed = "as_needed" in facts
        per_day = None if as_needed else facts.get("per_day", 1)
        unit = str(facts.get("label", facts.get("unit", "mg")))
        return cls(hospital.code(file, name), facts["dose"], unit, route, per_day, facts.get("days"), as_needed)

    @classmethod
    def told(cls, text: str, words: str = "") -> "Drug":
        """Reads the first drug that `wording` gave after these words."""
        match = _DRUG.search(text, text.index(words))
        if match is None:
            raise LookupError(f'no drug follows "{words}"')
        return cls(
            code=cited(match[0]),
            dose=Decimal(match["dose"]),
            unit=match["unit"],
            route=cited(match[0], " route"),
            per_day=_OFTEN.index(match["often"]) if match["often"] else None,
            days=int(match["days"]) if match["days"] else None,
            as_needed=bool(match["as_needed"]),
        )

    def wording(self, hospital: Hospital, name: str) -> str:
        route = hospital.catalogue("medications", name).get("route", "oral")
        text = f"{cite(hospital, 'medications', name)}, {self.dose} {self.unit} "
        text += f"by the {cite(hospital, 'qualifiers', route, f'{route} route')}"
        if self.per_day:
            text += f", {_OFTEN[self.per_day]} a day"
        if self.days:
            text += f" for {self.days} days as the bounds of its timing"
        if self.as_needed:
            text += ", as needed"
        return text

    def elements(self, **more: object) -> Spec:
        """Returns the elements of a MedicationRequest. `more` goes beside the dose."""
        dosage: Spec = {
            "route": concept(self.route),
            "doseAndRate": [{"doseQuantity": {"value": self.dose, "unit": self.unit}, **more}],
        }
        if self.per_day:
            repeat: Spec = {"frequency": self.per_day, "period": 1, "periodUnit": "d"}
            if self.days:
                repeat["boundsDuration"] = quantity(self.days, "d")
            dosage["timing"] = {"repeat": repeat}
        if self.as_needed:
            dosage["asNeededBoolean"] = True
        return {"medicationCodeableConcept": concept(self.code), "dosageInstruction": [dosage]}


def new_order(type_name: str, patient: str, **elements: object) -> Spec:
    return {
        "resourceType": type_name,
        "status": "active",
        "intent": "order",
        "subject": {"reference": patient},
        **elements,
    }


def appointment(slot: Spec, people: list[str]) -> Spec:
    return {
        "resourceType": "Appointment",
        "status": "booked",
        "slot": [pointer(slot)],
        "start": slot["start"],
        "end": slot["end"],
        "participant": [{"actor": {"reference": person}, "status": "accepted"} for person in people],
    }
