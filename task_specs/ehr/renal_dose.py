"""Lower the dose of gabapentin for a low creatinine clearance. Half the tasks need no change."""

from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, STOPS, VALID, Drug, Spec, cite
from ._plan import Plan
from ._record import Record
from ._traps import admit_to_ward, conversion, days_ago, deciding, in_own_unit, namesake, older_results

TIMES_A_DAY = {30: 1, 60: 2}  # of 300 mg, for a clearance in mL/min under each of these
REDUCED, ENOUGH = (22, 38, 52), (68, 76, 88)  # the clearances that are planted, clear of the thresholds


def clearance_times_creatinine(age: int, kilograms: Decimal, gender: str) -> Decimal:
    """Follows the equation of Cockcroft and Gault."""
    return (140 - age) * kilograms / 72 * (Decimal("0.85") if gender == "female" else 1)


@family(category="medications", tags=["conditional", "over-time"])
def renal_dose(hospital: Hospital, number: int) -> Spec:
    true_values, misleading = (REDUCED, ENOUGH) if number % 2 else (ENOUGH, REDUCED)
    clearance = true_values[number // 2 % 3]
    left_out = ["gabapentinoid", "kidney-disease", "obesity", "diabetes"]
    chart = hospital.admit(["back-pain"], years=1, born=hospital.birth_date(55, 75), without=left_out)
    order = chart.prescribe(
        "gabapentin", days_ago(hospital, 40, 200), reason=chart.conditions["back-pain"], dose=600, per_day=3
    )
    admit_to_ward(hospital, chart, 8, "pyelonephritis")
    weight = chart.observe("weight", hospital.ago(20, 40), other_unit=number % 3 == 1)
    product = clearance_times_creatinine(chart.age(), in_own_unit(chart, "weight", weight), chart.gender)
    older_results(chart, "creatinine", 30, 6)
    result = deciding(chart, "creatinine", hospital.ago(3, 6), product / clearance, other_unit=number % 4 > 1)
    if number % 3 == 0:
        chart.observe("creatinine", hospital.ago(1, 2), product / misleading[0], "entered-in-error")
    namesake(hospital, chart).observe("creatinine", hospital.ago(1, 2), product / misleading[0])

    plan = Plan(hospital, chart)
    drug = Drug.usual(hospital, "gabapentin")._replace(per_day=None)
    plan.results(chart, "creatinine", result)
    plan.results(chart, "weight", weight)
    plan.answer(round(product / in_own_unit(chart, "creatinine", result), 1), tolerance=1)
    if number % 2:
        plan.get(f"MedicationRequest?patient={chart.reference}&status=active")
        plan.stop(order)
        plan.prescribe(
            chart, drug._replace(per_day=next(times for under, times in TIMES_A_DAY.items() if clearance < under))
        )
    return plan.task(
        f"Work out the creatinine clearance of {chart} from the latest",
        f"{cite(hospital, 'measurements', 'creatinine', 'creatinine')}",
        f"and the latest {cite(hospital, 'measurements', 'weight', 'weight')},",
        "as (140 - age in whole years) * kg / (72 * mg/dL),",
        f"times 0.85 for a woman. {VALID} {conversion(hospital, 'creatinine')} {conversion(hospital, 'weight')}",
        "If it is under 60 mL/min, stop the active gabapentin order,",
        f"and order {drug.wording(hospital, 'gabapentin')}:",
        f"twice a day, or once a day if the clearance is under 30. {STOPS} {ORDERS} Otherwise change nothing.",
        "Either way, answer with the clearance as a number in mL/min, to the nearest whole number.",
    )


@renal_dose.solver
def solve(job: Job) -> int:
    record = Record(job)
    creatinine, kilograms = (
        record.amount(record.results(record.cited(f"latest {name}"))[0]) for name in ("creatinine", "weight")
    )
    clearance = clearance_times_creatinine(record.age, kilograms, record.patient["gender"]) / creatinine
    if job.decide(clearance < 60):
        for order in record.drugs("gabapentin"):
            record.stop(order, "Low creatinine clearance")
        record.prescribe(Drug.told(job.prompt)._replace(per_day=1 if clearance < 30 else 2))
    return round(clearance)
