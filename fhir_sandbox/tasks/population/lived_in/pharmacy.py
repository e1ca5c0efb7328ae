"""What pharmacies handed over. Their network reports the last two years, with its times in UTC."""

from datetime import UTC, datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer, quantity
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.dispensing import supply_days
from fhir_sandbox.tasks.population.lived_in.records import DAY, HOUR, MINUTE, last_updated
from fhir_sandbox.tasks.population.records import HospitalRecords

_REPORTED_FOR = 2 * 365 * DAY
_AS_NEEDED_LASTS = 6  # times as long as it would at the most frequent dose


def add_dispenses(chart: LivedInChart) -> None:
    """A drug is collected when its last supply runs out, while its order lasts and the patient takes it."""
    records = chart.hospital
    runs_out: dict[str, datetime] = {}
    stays = [span for span, encounter in chart.encounters if encounter["class"]["code"] == "IMP"]
    for name, order in chart.prescriptions:
        facts = records.catalogue("medications", name)
        course = order["dosageInstruction"][0]["timing"]["repeat"].get("boundsDuration")
        days = course["value"] if course else supply_days(facts)
        habit = chart.habits.get(facts["class"])
        end = records.now if order["status"] == "active" else last_updated(order)
        if habit and habit.kind == "not-taking" and not course:
            end = min(end, habit.since)
        at = datetime.fromisoformat(order["authoredOn"]) + records.random.randint(40, 180) * MINUTE
        if not course:
            at = max(at, runs_out.get(name, at))
        for fill in range(order["dispenseRequest"]["numberOfRepeatsAllowed"] + 1):
            at = next((span.end + 2 * HOUR for span in stays if span.holds(at)), at)
            if at >= end:
                break
            if at > (chart.died or records.now) - _REPORTED_FOR:
                _dispense(chart, name, order, at, days, is_first=fill == 0)
            lasts = days * (_AS_NEEDED_LASTS if facts.get("as_needed") else 1)
            if habit and at + lasts * DAY > habit.since:
                lasts *= 2 if habit.kind == "other-dose" else 1
            day = at + (lasts + records.random.randint(-4, 5)) * DAY
            at = runs_out[name] = records.on_the_day(day, records.random.randint(9, 19), records.random.randrange(60))


def _dispense(chart: LivedInChart, name: str, order: Resource, at: datetime, days: int, is_first: bool) -> None:
    kind = ("FFC", "First Fill - Complete") if is_first else ("RFC", "Refill - Complete")
    instruction = order["dosageInstruction"][0]
    drug: dict[str, Json] = {"medicationCodeableConcept": chart.hospital.concept("medications", name)}
    if is_first and chart.directory.has_medication(name):  # US Core allows both forms, so a client must read both
        drug = {"medicationReference": chart.directory.medication(name)}
    chart.add(
        "MedicationDispense",
        at,
        status="completed",
        **drug,
        context=order.get("encounter") if is_first else None,
        performer=[{"actor": dict(order["dispenseRequest"]["performer"])}],
        authorizingPrescription=[pointer(order)],
        type=hl7_concept("v3-ActCode", *kind),
        quantity=dict(order["dispenseRequest"]["quantity"]),
        daysSupply=quantity(days, {"unit": "d", "label": "days"}),
        whenHandedOver=HospitalRecords.instant(at.astimezone(UTC)),
        dosageInstruction=[{key: instruction[key] for key in ("text", "timing", "doseAndRate")}],
    )
