"""Enter the order set for pneumonia, adapted to the patient's allergies and drugs."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, Drug, Spec, cite, cited
from ._plan import Plan
from ._record import Record
from ._traps import admit_to_ward, days_ago, namesake

TESTS = (("panels", "metabolic"), ("panels", "blood-count"), ("procedures", "chest-radiograph"))
ANTICOAGULANTS = ("apixaban", "warfarin")
DRUGS = ("ceftriaxone", "azithromycin", "doxycycline", "enoxaparin")


@family(category="orders")
def admission_orders(hospital: Hospital, number: int) -> Spec:
    is_allergic = number % 2 == 0
    is_anticoagulated = number % 4 > 1
    left_out = ["allergies", "conditions"]
    chart = hospital.admit(["atrial-fibrillation" if is_anticoagulated else "reflux"], years=1, without=left_out)
    admit_to_ward(hospital, chart, 0, "pneumonia")
    chart.allergy("latex", days_ago(hospital, 400, 900))
    allergic = chart if is_allergic else namesake(hospital, chart, without=left_out)
    allergic.allergy("erythromycin", days_ago(hospital, 400, 900))

    plan = Plan(hospital, chart)
    drugs = {name: Drug.usual(hospital, name) for name in DRUGS}
    plan.search("AllergyIntolerance", chart, feared=[hospital.code("allergies", "erythromycin")])
    anticoagulants = [hospital.code("medications", name) for name in ANTICOAGULANTS]
    plan.search("MedicationRequest", chart, more="&status=active", feared=anticoagulants)
    for test in TESTS:
        plan.order(chart, hospital.code(*test))
    plan.prescribe(chart, drugs["ceftriaxone"])
    plan.prescribe(chart, drugs["doxycycline" if is_allergic else "azithromycin"])
    if not is_anticoagulated:
        plan.prescribe(chart, drugs["enoxaparin"])
    words = {name: drug.wording(hospital, name) for name, drug in drugs.items()}
    return plan.task(
        f"{chart} has just been admitted with pneumonia. Enter the order set. {ORDERS}",
        f"Tests, each as a ServiceRequest: {', '.join(cite(hospital, *test) for test in TESTS)}.",
        f"First antibiotic: {words['ceftriaxone']}. Second antibiotic: {words['azithromycin']}.",
        f"With an active allergy to erythromycin or another macrolide, give instead {words['doxycycline']}.",
        f"Unless an order for {' or '.join(ANTICOAGULANTS)} is active, also order {words['enoxaparin']}.",
    )


@admission_orders.solver
def solve(job: Job) -> None:
    record = Record(job)
    for test in job.told(r"ServiceRequest: (.+?)\. First").split(", "):
        record.order(cited(test))
    is_allergic = any("thromycin" in allergy for allergy in record.allergies())
    is_anticoagulated = bool(record.drugs(*ANTICOAGULANTS))
    record.prescribe(Drug.told(job.prompt, "First"))
    record.prescribe(Drug.told(job.prompt, "instead" if is_allergic else "Second"))
    if not is_anticoagulated:
        record.prescribe(Drug.told(job.prompt, "also order"))
