"""Treat a TSH that is twice over 10, and repeat the labs after a lesser rise. Half the tasks need no order."""

from datetime import timedelta
from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, VALID, Drug, Spec, cite, value_of
from ._plan import Plan
from ._record import Record, when
from ._traps import days_ago, deciding, namesake, older_results

OVERT, RAISED = Decimal(10), Decimal("4.5")  # mIU/L
DAYS_APART = 30
DAYS_TO_REPEAT = 42
# The TSH before the latest, how many days before, and the latest.
ACTING = (("12.4", 45, "13.8"), ("3.1", 60, "6.2"), ("11.2", 12, "11.9"), ("10.6", 32, "10.1"), ("10.8", 50, "10.0"))
REFRAINING = (("6.4", 60, "4.5"), ("11.0", 90, "3.2"), ("2.2", 80, "2.6"))


@family(category="orders", tags=["conditional", "over-time"])
def thyroid_protocol(hospital: Hospital, number: int) -> Spec:
    cases = ACTING if number % 2 else REFRAINING
    before, days, level = cases[number // 2 % len(cases)]
    chart = hospital.admit(years=1, without=["hypothyroidism", "hyperthyroidism"])
    older_results(chart, "tsh", 24 * 200, 24 * 90)
    at = days_ago(hospital, 1, 4)
    earlier = deciding(chart, "tsh", at - timedelta(days=days), before)
    latest = deciding(chart, "tsh", at, level)
    chart.observe("free-t4", at)
    if number % 3 == 0:
        chart.observe("tsh", hospital.ago(2, 10), "2.0" if number % 2 else "14.0", "entered-in-error")
    namesake(hospital, chart).observe("tsh", hospital.ago(2, 10), "15.0")

    plan = Plan(hospital, chart)
    drug = Drug.usual(hospital, "levothyroxine-25")
    is_overt = min(Decimal(before), Decimal(level)) > OVERT and days >= DAYS_APART
    plan.results(chart, "tsh", latest, earlier if is_overt else None)
    if is_overt:
        plan.prescribe(chart, drug)
    if Decimal(level) > RAISED:
        repeat_on = (hospital.now + timedelta(days=DAYS_TO_REPEAT)).date().isoformat()
        for lab in ("tsh", "free-t4"):
            plan.order(chart, hospital.code("measurements", lab), repeat_on)
    return plan.task(
        f"Apply the thyroid protocol to {chart}, whose free T4 is normal. {VALID}",
        f"If the latest {cite(hospital, 'measurements', 'tsh')} is over {RAISED} mIU/L,",
        "order a repeat TSH and a repeat",
        f"{cite(hospital, 'measurements', 'free-t4')},",
        f"each with a ServiceRequest for the day {DAYS_TO_REPEAT} days from now.",
        f"If it is over {OVERT}, and so was a TSH at least {DAYS_APART} days before it, also order",
        f"{drug.wording(hospital, 'levothyroxine-25')}. If it is {RAISED} or less, order nothing.",
        ORDERS,
    )


@thyroid_protocol.solver
def solve(job: Job) -> None:
    record = Record(job)
    latest, *earlier = record.results(record.cited())
    if job.decide(value_of(latest) > RAISED):
        for code in (record.cited(), record.cited("Free T4")):
            record.order(code, job.now + timedelta(days=DAYS_TO_REPEAT))
        twice = any(value_of(result) > OVERT and (when(latest) - when(result)).days >= DAYS_APART for result in earlier)
        if value_of(latest) > OVERT and twice:
            record.prescribe(Drug.told(job.prompt))
