"""The latest valid result of a lab within the last 24 hours. One task in four has none."""

from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import VALID, Spec, cite, value_of
from ._plan import Plan
from ._record import Record
from ._traps import admit_to_ward, deciding, fresh_value, namesake, older_results

LABS = ("magnesium", "glucose", "sodium", "magnesium", "hemoglobin")
HOURS = 24


@family(category="results", tags=["over-time"])
def latest_lab(hospital: Hospital, number: int) -> Spec:
    lab = LABS[number % len(LABS)]
    facts = hospital.catalogue("measurements", lab)
    chart = hospital.admit(years=1)
    admit_to_ward(hospital, chart, 8)
    older_results(chart, lab, HOURS + 1, 6)
    namesake(hospital, chart).observe(lab, hospital.ago(0.5, 3))
    result = None
    if number % 4:
        earlier = chart.observe(lab, hospital.ago(15, HOURS - 1))
        result = deciding(chart, lab, hospital.ago(4, 12), fresh_value(chart, lab, earlier))
    if number % 3 == 0:
        chart.observe(lab, hospital.ago(1, 3), facts["possible"][1], "entered-in-error")

    plan = Plan(hospital, chart)
    plan.results(chart, lab, result, days=HOURS // 24)
    plan.answer(value_of(result) if result else None)
    return plan.task(
        f"What is the most recent {cite(hospital, 'measurements', lab, facts['name'].lower() + ' result')} of {chart}",
        f"within the last {HOURS} hours? {VALID} Answer with the number in {facts['unit']},",
        "or with null if there is none.",
    )


@latest_lab.solver
def solve(job: Job) -> Decimal | None:
    record = Record(job)
    recent = record.results(record.cited(), HOURS)
    return record.amount(recent[0]) if recent else None
