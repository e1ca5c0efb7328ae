"""Make the active orders agree with the discharge summary: one drug is dropped, one raised and one new."""

import re
from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, STOPS, Drug, Spec, cite
from ._plan import Plan
from ._record import Record
from ._traps import namesake

# The condition, and the drug that the stay added for it.
STARTED = (
    ("reflux", "omeprazole"),
    ("anemia", "ferrous-sulfate"),
    ("insomnia", "trazodone"),
    ("rhinitis", "cetirizine"),
)
# The condition, its drug, and the stronger one that replaces it.
RAISED = (
    ("hyperlipidemia", "atorvastatin", "atorvastatin-40"),
    ("diabetes", "metformin", "metformin-1000"),
    ("gout", "allopurinol", "allopurinol-300"),
)
OFTEN = {1: "once daily", 2: "twice daily"}


@family(category="medications")
def reconcile_discharge(hospital: Hospital, number: int) -> Spec:
    illness, started = STARTED[number % 4]
    diagnosis, weaker, stronger = RAISED[number % 3]
    left_out = [illness, "kidney-disease", "heart-failure", "coronary-disease", "simvastatin", "rheumatoid-arthritis"]
    chart = hospital.admit([diagnosis, "hypertension", "hypothyroidism"], years=0, without=left_out)
    namesake(hospital, chart, diagnosis)
    dropped = next(
        name for name in chart.orders if name in hospital.catalogue("conditions", "hypertension")["medications"][0]
    )
    start, end = hospital.ago(100, 120), hospital.ago(2, 5)
    chart.stay(start, end, [chart.diagnose("cellulitis", start, end)])
    chart.diagnose(illness, hospital.ago(40, 60))

    def summary(*new: str, less: tuple[str, ...]) -> str:
        kept = [order for name, order in chart.orders.items() if name not in less]
        lines = [
            f"- {order['medicationCodeableConcept']['text']}: {order['dosageInstruction'][0]['text']}" for order in kept
        ]
        for name in new:
            facts = hospital.catalogue("medications", name)
            lines.append(f"- {facts['name']}: {facts['dose']} mg by mouth {OFTEN[facts.get('per_day', 1)]}")
        return "\n".join([f"{chart.name} is discharged home after cellulitis.", "", "Medications:", *sorted(lines), ""])

    chart.note("discharge", hospital.ago(8, 12), summary(less=(weaker,)), "superseded")
    final = chart.note("discharge", end, summary(started, stronger, less=(dropped, weaker)))

    plan = Plan(hospital, chart)
    plan.search("DocumentReference", chart, final)
    plan.get(f"MedicationRequest?patient={chart.reference}&status=active&_count=50")
    for name in (dropped, weaker):
        plan.stop(chart.orders[name])
    for name in (started, stronger):
        plan.get(f"ValueSet/$expand?filter={hospital.catalogue('medications', name)['name']}")
        plan.prescribe(chart, Drug.usual(hospital, name))
    return plan.task(
        f"Reconcile the active medication orders of {chart} with the list in the current",
        f"{cite(hospital, 'documents', 'discharge', 'discharge summary')}.",
        "Stop each order whose product is not on the list.",
        f"{STOPS} Order each product on the list that has no active order, with the list's dose and frequency,",
        f"and by the {cite(hospital, 'qualifiers', 'oral', 'oral route')}. {ORDERS}",
        "ValueSet/$expand?filter= finds a product's RxNorm code by its name. Leave the other orders as they are.",
    )


@reconcile_discharge.solver
def solve(job: Job) -> None:
    record = Record(job)
    listed = dict(
        re.findall(
            r"^- (.+): (.+)$", record.notes(f"type={record.cited()}")[0].partition("Medications:")[2], re.MULTILINE
        )
    )
    for order in record.drugs():
        if listed.pop(order["medicationCodeableConcept"]["text"], None) is None:
            record.stop(order, "Not on the discharge list")
    for name, dosage in listed.items():
        [product] = [
            entry
            for entry in job.send(f"GET ValueSet/$expand?filter={name}")["expansion"]["contains"]
            if entry["display"] == name
        ]
        dose, unit = dosage.split()[:2]
        per_day = next(times for times, words in OFTEN.items() if words in dosage)
        record.prescribe(
            Drug(f"{product['system']}|{product['code']}", Decimal(dose), unit, record.cited("oral route"), per_day)
        )
