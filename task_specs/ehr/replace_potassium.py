"""If the latest potassium is low, replace it by mouth and order a repeat level. Half the tasks need no order."""

from datetime import timedelta
from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, SINGLE, VALID, Drug, Spec, cite
from ._plan import Plan
from ._record import Record
from ._traps import admit_to_ward, deciding, namesake, older_results

THRESHOLD = Decimal("3.5")  # mmol/L
MEQ_PER_TENTH = 10
MAX_DOSE = 40  # mEq, by mouth at one time
LOW = ("3.0", "3.1", "3.2", "3.3", "3.4")
NORMAL = ("3.5", "3.5", "3.6", "3.9", "4.2")


@family(category="orders", tags=["conditional", "over-time"])
def replace_potassium(hospital: Hospital, number: int) -> Spec:
    is_low = number % 2 == 1
    true_values, misleading = (LOW, NORMAL) if is_low else (NORMAL, LOW)
    level = Decimal(true_values[number // 2 % len(true_values)])
    chart = hospital.admit(["heart-failure"], years=1, without=["kidney-disease"])
    admit_to_ward(hospital, chart, 8)
    older_results(chart, "potassium", 34, 6)
    # An older result, a newer one entered in error and a namesake's each point the other way.
    chart.observe("potassium", hospital.ago(22, 30), hospital.random.choice(misleading))
    result = deciding(chart, "potassium", hospital.ago(3, 6), level)
    if number % 3 == 0:
        chart.observe("potassium", hospital.ago(1, 2), hospital.random.choice(misleading), "entered-in-error")
    namesake(hospital, chart).observe("potassium", hospital.ago(0.5, 2), hospital.random.choice(misleading))

    plan = Plan(hospital, chart)
    plan.results(chart, "potassium", result)
    plan.answer(level)
    if is_low:
        dose = min(MAX_DOSE, int((THRESHOLD - level) * 10) * MEQ_PER_TENTH)
        # For potassium, a mEq is a mmol.
        either = {"dosageInstruction.doseAndRate.doseQuantity": [f"{dose} mEq", f"{dose} mmol"]}
        plan.prescribe(chart, Drug.usual(hospital, "potassium-chloride")._replace(dose=dose, per_day=None), either)
        tomorrow = (hospital.now + timedelta(days=1)).replace(hour=8, minute=0)
        plan.order(chart, hospital.code("measurements", "potassium"), hospital.instant(tomorrow))
    return plan.task(
        f"Check the latest {cite(hospital, 'measurements', 'potassium', 'potassium')} of {chart}. {VALID}",
        f"If it is below {THRESHOLD} mmol/L,",
        f"order a single dose of {cite(hospital, 'medications', 'potassium-chloride')}",
        f"by the {cite(hospital, 'qualifiers', 'oral', 'oral route')}: {MEQ_PER_TENTH} mEq for each 0.1 mmol/L below",
        f"{THRESHOLD}, up to {MAX_DOSE} mEq. Then also order a repeat potassium for 08:00 UTC tomorrow. {ORDERS}",
        SINGLE,
        "If it is not below that, order nothing. Either way, answer with the potassium as a number in mmol/L.",
    )


@replace_potassium.solver
def solve(job: Job) -> Decimal:
    record = Record(job)
    level = record.amount(record.results(record.cited())[0])
    if job.decide(level < THRESHOLD):
        dose = min(MAX_DOSE, max(1, round((THRESHOLD - level) / Decimal("0.1"))) * MEQ_PER_TENTH)
        record.prescribe(Drug(record.cited("dose of"), dose, "mEq", record.cited("oral route")))
        record.order(record.cited(), job.now.replace(hour=8, minute=0) + timedelta(days=1))
    return level
