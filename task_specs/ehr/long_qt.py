"""With a QTc over 500 ms, stop the drugs that prolong it and order an ECG. Half the tasks need no change."""

from datetime import timedelta

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, STOPS, VALID, Spec, cite, value_of
from ._plan import Plan
from ._record import Record
from ._traps import admit_to_ward, deciding, namesake, older_results

THRESHOLD = 500  # ms
PROLONGING = ("azithromycin", "citalopram", "haloperidol", "levofloxacin", "ondansetron")
LONG = (501, 512, 528, 547)
NOT_LONG = (500, 492, 470, 455)


@family(category="medications", tags=["conditional", "over-time"])
def long_qt(hospital: Hospital, number: int) -> Spec:
    true_values, misleading = (LONG, NOT_LONG) if number % 2 else (NOT_LONG, LONG)
    chart = hospital.admit(
        years=1, without=["allergies", "depression", "parkinsons", "alzheimers", "rheumatoid-arthritis"]
    )
    admit_to_ward(hospital, chart, 7, "pneumonia")
    over, *taken = hospital.random.sample(PROLONGING, 2 + number % 3)
    chart.prescribe(over, hospital.ago(150, 160), "stopped")
    orders = [chart.prescribe(name, hospital.ago(30, 60)) for name in taken]
    older_results(chart, "qtc", 20, 6)
    chart.observe("qtc", hospital.ago(10, 16), hospital.random.choice(misleading))
    result = deciding(chart, "qtc", hospital.ago(2, 5), true_values[number // 2 % 4])
    if number % 3 == 0:
        chart.observe("qtc", hospital.ago(0.5, 1.5), hospital.random.choice(misleading), "entered-in-error")
    namesake(hospital, chart, without=["depression", "allergies"]).prescribe(taken[0], hospital.ago(30, 60))

    plan = Plan(hospital, chart)
    plan.results(chart, "qtc", result)
    if number % 2:
        plan.get(f"MedicationRequest?patient={chart.reference}&status=active")
        for order in orders:
            plan.stop(order)
        within = {"min": hospital.instant(hospital.now), "max": hospital.instant(hospital.now + timedelta(hours=24))}
        plan.order(chart, hospital.code("procedures", "ecg"), within)
    return plan.task(
        f"Check the latest {cite(hospital, 'measurements', 'qtc')} of {chart}. {VALID}",
        f"If it is over {THRESHOLD} ms, stop every active order for any of {', '.join(PROLONGING)}. {STOPS}",
        f"Then also order an {cite(hospital, 'procedures', 'ecg', 'ECG')} with a ServiceRequest,",
        f"for a stated time within the next 24 hours. {ORDERS} Otherwise change nothing.",
    )


@long_qt.solver
def solve(job: Job) -> None:
    record = Record(job)
    if job.decide(value_of(record.results(record.cited())[0]) > THRESHOLD):
        for order in record.drugs(*PROLONGING):
            record.stop(order, "Long QTc")
        record.order(record.cited("ECG"), job.now + timedelta(hours=6))
