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
    rf"{_CITED}, ([\d.]+) (\S+) by the \w+ route {_CITED}(?:, ([\w ]+?) a day)?(?: for (\d+) days)?(, as needed)?"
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
    """From `system|code`, as a goal writes it."""
    system, _, value = code.partition("|")
    return {"coding": [{"system": system, "code": value}]}


def codes_of(coded: Spec) -> set[str]:
    return {f"{each.get('system')}|{each.get('code')}" for each in coded.get("coding", ())}


def quantity(value: object, unit: str) -> Spec:
    return {"value": value, "unit": unit, "system": "http://unitsofmeasure.org", "code": unit}


def value_of(result: Spec) -> Any:
    return result["valueQuantity"]["value"]


def cite(hospital: Hospital, file: str, name: str, words: str | None = None) -> str:
    """Such as "Potassium (LOINC 2823-3)"."""
    system, _, code = hospital.code(file, name).partition("|")
    title = next(title for title, url in SYSTEMS.items() if url == system)
    return f"{words or hospital.catalogue(file, name)['name']} ({title} {code})"


def cited(text: str, words: str = "") -> str:
    """The first code that is cited after these words, as `system|code`."""
    found = re.search(rf"{re.escape(words)}[^(]*{_CITED}", text)
    if found is None:
        raise LookupError(f'no code follows "{words}"')
    return f"{SYSTEMS[found[1]]}|{found[2]}"


class Drug(NamedTuple):
    """With no `per_day`, a single dose, or one as needed."""

    code: str
    dose: Any
    unit: str
    route: str
    per_day: int | None = None
    days: int | None = None
    as_needed: bool = False

    @classmethod
    def usual(cls, hospital: Hospital, name: str) -> "Drug":
        facts = hospital.catalogue("medications", name)
        route = hospital.code("qualifiers", facts.get("route", "oral"))
        as_needed = "as_needed" in facts
        per_day = None if as_needed else facts.get("per_day", 1)
        unit = str(facts.get("label", facts.get("unit", "mg")))
        return cls(
            hospital.code("medications", name), facts["dose"], unit, route, per_day, facts.get("days"), as_needed
        )

    @classmethod
    def told(cls, text: str, words: str = "") -> "Drug":
        """The first that `wording` gave after these words."""
        found = _DRUG.search(text, text.index(words))
        if found is None:
            raise LookupError(f'no drug follows "{words}"')
        code, route = (f"{SYSTEMS[found[at]]}|{found[at + 1]}" for at in (1, 5))
        per_day = _OFTEN.index(found[7]) if found[7] else None
        days = int(found[8]) if found[8] else None
        return cls(code, Decimal(found[3]), found[4], route, per_day, days, bool(found[9]))

    def wording(self, hospital: Hospital, name: str) -> str:
        route = hospital.catalogue("medications", name).get("route", "oral")
        return (
            f"{cite(hospital, 'medications', name)}, {self.dose} {self.unit} "
            f"by the {cite(hospital, 'qualifiers', route, f'{route} route')}"
            + (f", {_OFTEN[self.per_day]} a day" if self.per_day else "")
            + (f" for {self.days} days as the bounds of its timing" if self.days else "")
            + ", as needed" * self.as_needed
        )

    def elements(self, **more: object) -> Spec:
        """Of a MedicationRequest. `more` goes beside the dose."""
        dosage: Spec = {
            "route": concept(self.route),
            "doseAndRate": [{"doseQuantity": {"value": self.dose, "unit": self.unit}, **more}],
        }
        if self.per_day:
            lasts = {"boundsDuration": quantity(self.days, "d")} if self.days else {}
            dosage["timing"] = {"repeat": {"frequency": self.per_day, "period": 1, "periodUnit": "d"} | lasts}
        dosage |= {"asNeededBoolean": True} if self.as_needed else {}
        return {"medicationCodeableConcept": concept(self.code), "dosageInstruction": [dosage]}


def new_order(type_name: str, patient: str, **elements: object) -> Spec:
    return {
        "resourceType": type_name,
        "status": "active",
        "intent": "order",
        "subject": {"reference": patient},
        **elements,
    }
