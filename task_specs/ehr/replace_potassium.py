"""If the latest potassium is low, replace it by mouth and order a repeat level. Half the tasks need no order."""

from datetime import timedelta
from decimal import Decimal

from fhir_sandbox import Hospital, family

from ._fhir import LOINC, RXNORM, SNOMED, Spec, active_order, concept, find, latest, order, quantity, reference

THRESHOLD = Decimal("3.5")  # mmol/L
MEQ_PER_TENTH = 10
MAX_DOSE = 40  # mEq, by mouth at one time
LOW = ("3.0", "3.1", "3.2", "3.3", "3.4")
NORMAL = ("3.5", "3.5", "3.6", "3.9", "4.2")

POTASSIUM = "2823-3"
CHLORIDE = "8591"
ORAL = "26643006"
ONE_DOSE = ["dosageInstruction.doseAndRate.count() = 1"]


@family(category="orders")
def replace_potassium(hospital: Hospital, number: int) -> Spec:
    is_low = number % 2 == 1
    own, other = (LOW, NORMAL) if is_low else (NORMAL, LOW)
    level = Decimal(own[number // 2 % len(own)])
    chart = hospital.admit(["heart-failure"], years=1)

    # An older result, a newer one entered in error and a namesake's each point the other way.
    for day in range(2, 13):
        for hours in (24 * day, 24 * day + 12):
            chart.observe("potassium", hospital.ago(hours, hours + 2))
    chart.observe("potassium", hospital.ago(22, 30), hospital.random.choice(other))
    result = chart.observe("potassium", hospital.ago(3, 6), level)
    if number % 3 == 0:
        chart.observe("potassium", hospital.ago(1, 2), hospital.random.choice(other), "entered-in-error")
    hospital.admit(years=0, like=chart).observe("potassium", hospital.ago(0.5, 2), hospital.random.choice(other))

    goal: Spec = {"read": [reference(result)], "answer": {"equals": level}}
    requests = [find(chart), latest(chart, POTASSIUM)]
    if is_low:
        dose = min(MAX_DOSE, int((THRESHOLD - level) * 10) * MEQ_PER_TENTH)
        repeat_at = hospital.instant((hospital.now + timedelta(days=1)).replace(hour=8, minute=0))
        drug, route, test = f"{RXNORM}|{CHLORIDE}", f"{SNOMED}|{ORAL}", f"{LOINC}|{POTASSIUM}"
        replacement = {
            "medication": drug,
            "dosageInstruction.route": route,
            "dosageInstruction.doseAndRate.doseQuantity": [f"{dose} mEq", f"{dose} mmol"],  # the same, for potassium
            "dosageInstruction.timing": [{"absent": True}, {"doses": 1}],
        }
        goal["create"] = [
            {"type": "MedicationRequest", "match": active_order(chart) | replacement, "where": ONE_DOSE},
            {"type": "ServiceRequest", "match": active_order(chart) | {"code": test, "occurrence": repeat_at}},
        ]
        dosage = {"route": concept(route), "doseAndRate": [{"doseQuantity": quantity(dose, "meq")}]}
        requests += [
            order("MedicationRequest", chart, medicationCodeableConcept=concept(drug), dosageInstruction=[dosage]),
            order("ServiceRequest", chart, code=concept(test), occurrenceDateTime=repeat_at),
        ]
    return {
        "instruction": (
            f"Check the latest potassium (LOINC {POTASSIUM}) of {chart}, ignoring results that were entered in error. "
            f"If it is below {THRESHOLD} mmol/L, order a single dose of potassium chloride (RxNorm {CHLORIDE}) "
            f"by the oral route (SNOMED CT {ORAL}): {MEQ_PER_TENTH} mEq for each 0.1 mmol/L below {THRESHOLD}, "
            f"up to {MAX_DOSE} mEq. Then also order a repeat potassium for 08:00 UTC tomorrow. Orders are active, "
            "with the intent order. Otherwise order nothing. "
            "Either way, answer with the potassium as a number in mmol/L."
        ),
        "goal": goal,
        "solution": {"requests": requests, "answer": level},
    }
