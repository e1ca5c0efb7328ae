"""If the latest magnesium within 24 hours is low, replace it by infusion. Half the tasks need no order."""

from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, SINGLE, VALID, Drug, Spec, cite, quantity
from ._plan import ABSENT, Plan
from ._record import Record
from ._traps import admit_to_ward, conversion, deciding, namesake, older_results

HOURS = 24
GRAMS = {Decimal("1.0"): 4, Decimal("1.5"): 2, Decimal("2.0"): 1}  # for a level in mg/dL under each of these
# With the unit that it is reported in. A converted level lies clear of the thresholds.
LOW = (("0.8", True), ("1.0", False), ("1.2", True), ("1.5", False), ("1.9", False))
NOT_LOW = (("2.0", False), ("2.2", True), None, ("2.1", True), ("2.0", False))


def grams_for(level: Decimal) -> int:
    return next((grams for under, grams in GRAMS.items() if level < under), 0)


@family(category="orders", tags=["conditional", "over-time"])
def replace_magnesium(hospital: Hospital, number: int) -> Spec:
    is_low = number % 2 == 1
    latest = (LOW if is_low else NOT_LOW)[number // 2 % 5]
    misleading = "2.1" if is_low else "1.3"
    chart = hospital.admit(years=1, without=["kidney-disease"])
    admit_to_ward(hospital, chart, 8)
    older_results(chart, "magnesium", 34, 6)
    chart.observe("magnesium", hospital.ago(HOURS + 1, HOURS + 6), misleading)
    result = deciding(chart, "magnesium", hospital.ago(3, 8), *latest) if latest else None
    if number % 3 == 0:
        chart.observe("magnesium", hospital.ago(1, 2), misleading, "entered-in-error")
    namesake(hospital, chart).observe("magnesium", hospital.ago(0.5, 2), misleading)

    plan = Plan(hospital, chart)
    plan.results(chart, "magnesium", result, days=HOURS // 24)
    if latest and is_low:
        drug = Drug.usual(hospital, "magnesium-sulfate")._replace(dose=grams_for(Decimal(latest[0])), per_day=None)
        rate = {
            "dosageInstruction.doseAndRate.rateQuantity": "1 g/h",
            "dosageInstruction.timing.repeat.duration": [ABSENT, drug.dose, 60 * drug.dose],
        }
        plan.prescribe(chart, drug, rate, rateQuantity=quantity(1, "g/h"))
    table = ", ".join(f"{grams} g if it is under {under}" for under, grams in GRAMS.items())
    return plan.task(
        f"Check the latest {cite(hospital, 'measurements', 'magnesium', 'magnesium')} of {chart} within the last",
        f"{HOURS} hours.",
        VALID,
        conversion(hospital, "magnesium"),
        f"If it is under {max(GRAMS)} mg/dL,",
        f"order a single dose of {cite(hospital, 'medications', 'magnesium-sulfate')}",
        f"by the {cite(hospital, 'qualifiers', 'intravenous', 'intravenous route')}, with a rateQuantity of 1 g/h.",
        f"The dose is the first of these that applies: {table}.",
        f"If it is {max(GRAMS)} or more, or there is no result in that time, order nothing. {ORDERS} {SINGLE}",
    )


@replace_magnesium.solver
def solve(job: Job) -> None:
    record = Record(job)
    grams = [grams_for(record.amount(result)) for result in record.results(record.cited(), HOURS)[:1]]
    if job.decide(any(grams)):
        drug = Drug(record.cited("dose of"), max([1, *grams]), "g", record.cited("intravenous"))
        record.prescribe(drug, rateQuantity={"value": 1000, "unit": "mg/hr"})
