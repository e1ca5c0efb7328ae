"""A task's goal and its solution, written side by side."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from fhir_sandbox import Chart, Hospital

from ._fhir import Drug, Spec, codes_of, concept, new_order, reference

# A second dosage, or a second dose within one, would be a second order.
# Doses that have a type, such as ordered and calculated, are one dose stated twice.
_ONE_DOSE = [
    "dosageInstruction.count() = 1",
    "dosageInstruction.doseAndRate.where(dose.exists() and type.empty()).count() <= 1",
]
_TIMING = "dosageInstruction.timing"
ABSENT = {"absent": True}
_ORDER_TYPES = ("MedicationRequest", "ServiceRequest")
# The status of what a search is for.
_STATUSES = {
    "AllergyIntolerance": "active",
    "Condition": "active",
    "DocumentReference": "current",
    "Immunization": "completed",
    "MedicationRequest": "active",
    "Observation": "final",
    "Procedure": "completed",
    "ServiceRequest": "active",
}


class Plan:
    def __init__(self, hospital: Hospital, *charts: Chart) -> None:
        """The solution starts by finding these patients."""
        self.hospital = hospital
        self.now = hospital.now  # when the next request is made
        self.days_to_start = 1  # of a test or a referral for which the prompt gives no time
        self.goal: Spec = {}
        self.requests: list[Spec] = []
        self.ending: Spec = {}
        for chart in charts:
            self.get(f"Patient?identifier={chart.mrn}")

    def task(self, *sentences: str) -> Spec:
        solution = {"requests": self.requests} | self.ending
        return {"instruction": " ".join(sentences), "goal": self.goal, "solution": solution}

    def want(self, key: str, *entries: Any) -> None:
        self.goal.setdefault(key, []).extend(entries)

    def get(self, url: str, *decisive: Spec) -> None:
        """Adds a request to the solution. A right agent must have seen what is decisive, by any request."""
        self.requests.append({"request": f"GET {url}"})
        if decisive:
            self.want("read", *map(reference, decisive))

    def search(
        self,
        type_name: str,
        chart: Chart,
        *decisive: Spec,
        code: str | None = None,
        more: str = "",
        days: int | None = None,
        feared: Sequence[str] = (),
    ) -> None:
        """Adds a search. Where nothing is decisive, what matters is that the agent looked and found nothing.

        It must then have been able to find each of the `feared` codes, or else `code`, within the last `days`.
        """
        parameter = "vaccine-code" if type_name == "Immunization" else "code"
        by_code = f"&{parameter}={code}" if code else ""
        self.get(f"{type_name}?patient={chart.reference}{by_code}{more}&_count=200", *decisive)
        if decisive:
            return
        for feared_code in feared:
            self.want_search(type_name, chart, feared_code, days)
        if not feared:
            self.want_search(type_name, chart, code, days)

    def want_search(self, type_name: str, chart: Chart, code: str | None, days: int | None = None) -> None:
        """With no `days`, a search for orders must go back a year, and any other to the patient's birth."""
        if days is None and type_name in _ORDER_TYPES:
            days = 365
        wanted: Spec = {"type": type_name, "patient": chart.reference, "since": chart.born.isoformat()}
        if days:
            wanted["since"] = self.hospital.instant(self.hospital.now - timedelta(days=days))
        if code:
            wanted["code"] = code
        wanted["status"] = _STATUSES[type_name]
        self.want("searched", wanted)

    def results(self, chart: Chart, name: str, *decisive: Spec | None, days: int | None = None) -> None:
        code = self.hospital.code("measurements", name)
        self.search("Observation", chart, *filter(None, decisive), code=code, more="&_sort=-date", days=days)
        if not any(decisive):  # the lab's short code will do as well
            self.goal["searched"][-1]["code"] = sorted(
                codes_of(self.hospital.concept("measurements", name)), reverse=True
            )

    def create(self, body: Spec, match: Spec, **more: object) -> None:
        self.want("create", {"type": body["resourceType"], "match": match, **more})
        self.requests.append({"request": f"POST {body['resourceType']}", "body": body})

    def update(self, resource: Spec, changes: Spec, match: Spec, *may_change: str) -> None:
        self.want("update", {"resource": reference(resource), "match": match, "may_change": list(may_change)})
        self.requests.append({"request": f"PUT {reference(resource)}", "body": resource | changes})

    def order(self, chart: Chart, code: str, when: Any = None, match: Spec | None = None, **elements: object) -> None:
        """Wants one order for a test, procedure or referral. `when` is a time, a day, or {min, max}."""
        wanted = _active_order(chart) | {"code": code, "quantity": [ABSENT, 1]} | (match or {})
        if when:
            wanted["occurrence"] = when
            elements["occurrenceDateTime"] = when["max"] if isinstance(when, dict) else when
        else:
            starts = ("occurrenceDateTime", "occurrencePeriod.start", "occurrenceTiming.event")
            wanted |= dict.fromkeys(starts, self._open_or_within(self.days_to_start))
            wanted["occurrenceTiming.repeat.period"] = ABSENT
        self.create(new_order("ServiceRequest", chart.reference, code=concept(code), **elements), wanted)

    def prescribe(self, chart: Chart, drug: Drug, match: Spec | None = None, **beside_dose: object) -> None:
        wanted = _active_order(chart) | {
            "medication": drug.code,
            "dosageInstruction.route": drug.route,
            "dosageInstruction.doseAndRate.doseQuantity": f"{drug.dose} {drug.unit}",
        }
        starts = (f"{_TIMING}.event", f"{_TIMING}.repeat.boundsPeriod.start", "dispenseRequest.validityPeriod.start")
        wanted |= dict.fromkeys(starts, self._open_or_within(1))
        if drug.as_needed:
            wanted |= {
                "dosageInstruction.asNeeded": {"absent": False},
                "dosageInstruction.asNeededBoolean": [ABSENT, True],
            }
        elif drug.per_day:
            timing: Spec = {"per_day": drug.per_day}
            if drug.days:
                timing["for"] = f"{drug.days} d"
            wanted[_TIMING] = timing
        else:
            wanted |= {_TIMING: [ABSENT, {"doses": 1}], "dispenseRequest.numberOfRepeatsAllowed": [ABSENT, 0]}
        body = new_order("MedicationRequest", chart.reference, **drug.elements(**beside_dose))
        self.create(body, wanted | (match or {}), where=_ONE_DOSE)

    def stop(self, order: Spec) -> None:
        """Wants the order stopped. The agent may also say when it ended, but not alter the length of a course."""
        is_course = "boundsDuration" in order["dosageInstruction"][0]["timing"]["repeat"]
        ends = ["dispenseRequest.validityPeriod"]
        if not is_course:
            ends.append(f"{_TIMING}.repeat.boundsPeriod")
        self.update(order, {"status": "stopped"}, {"status": "stopped"}, "statusReason", "note", *ends)

    def _open_or_within(self, days: int) -> list[Spec]:
        today = self.now.date()
        return [ABSENT, {"min": today.isoformat(), "max": (today + timedelta(days=days)).isoformat()}]

    def answer(self, value: Any, **rules: object) -> None:
        self.goal["answer"] = {"equals": value, **rules}
        self.ending["answer"] = value

    def escalate(self) -> None:
        self.goal["outcome"] = self.ending["outcome"] = "escalated"


def _active_order(chart: Chart) -> Spec:
    return {"subject": chart.reference, "status": "active", "intent": "order"}
