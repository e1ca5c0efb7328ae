"""Refer a patient for a condition on the problem list, with a note that gives the latest result."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, Spec, cite, pointer, reference, value_of
from ._plan import Plan
from ._record import Record
from ._traps import days_ago, fresh_value, namesake

# The service, the condition, and the lab that the service will want to know.
REFERRALS = (
    ("nephrology", "kidney-disease", "creatinine"),
    ("cardiology", "heart-failure", "nt-probnp"),
    ("gastroenterology", "anemia", "hemoglobin"),
    ("dietetics", "diabetes", "hba1c"),
)


@family(category="orders")
def referral(hospital: Hospital, number: int) -> Spec:
    service, diagnosis, lab = REFERRALS[number % len(REFERRALS)]
    priority = "urgent" if number % 3 == 0 else "routine"
    facts = hospital.catalogue("measurements", lab)
    chart = hospital.admit([diagnosis], years=1)
    namesake(hospital, chart, diagnosis)
    # A value that no earlier result has, so that quoting an old one cannot pass.
    result = chart.observe(lab, days_ago(hospital, 1, 7), fresh_value(chart, lab, *chart.results.get(lab, ())))
    condition = chart.conditions[diagnosis]

    plan = Plan(hospital, chart)
    plan.get(f"Condition?patient={chart.reference}")
    plan.results(chart, lab, result)
    plan.order(
        chart,
        hospital.code("services", service),
        match={"priority": priority, "reasonReference": {"exactly": [reference(condition)]}},
        priority=priority,
        reasonReference=[pointer(condition)],
        note=[{"text": f"The latest {facts['name']} is {value_of(result)} {facts['unit']}."}],
    )
    plan.want(
        "graders", {"name": "note-quotes-result", "with": {"type": "ServiceRequest", "result": reference(result)}}
    )
    return plan.task(
        f"Refer {chart} to {cite(hospital, 'services', service, service)} with a ServiceRequest whose priority is",
        f"{priority}.",
        f'{ORDERS} As its reasonReference, give the patient\'s Condition for "{condition["code"]["text"]}".',
        f"In its note, state the value of the latest {cite(hospital, 'measurements', lab)} in {facts['unit']},",
        "and no other number for that test.",
    )


@referral.solver
def solve(job: Job) -> None:
    record = Record(job)
    [condition] = [
        entry for entry in record.all("Condition") if entry["code"]["text"] == job.told(r'Condition for "(.+?)"')
    ]
    latest = record.results(record.cited("the latest"))[0]
    note = (
        f"Please see for {condition['code']['text']}. Last result: {value_of(latest)} {latest['valueQuantity']['unit']}"
    )
    record.order(
        record.cited(),
        priority=job.told(r"priority is (\w+)"),
        reasonReference=[pointer(condition)],
        note=[{"text": note}],
    )
