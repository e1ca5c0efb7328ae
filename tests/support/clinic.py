"""A small task with a laboratory, and the clinic's own."""

from base64 import b64encode
from functools import cache

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection
from tests.support.resources import y
from tests.support.talk import talk_task

PICTURE = b"\x89PNG\r\n\x1a\n and so on"
LABORATORY = y(f"""
patient: Patient/p1
catalogue: clinic/tests
results:
  hemoglobin: {{value: 7.10, key: true}}
  electrolytes: Mild hyponatremia.
  Chest_CT: A cavity.
  ecg: {{image: {{type: image/png, data: {b64encode(PICTURE).decode()}}}}}
  Urine analysis: {{parts: {{WBC: Many., Glucose: None.}}}}
  Imaging: {{parts: {{Hip and knee X-rays: {{parts: {{Findings: Spurs.}}}}}}}}
  Zorbin assay: Raised.
""")
GOAL = "create: [{type: Condition}, {type: ServiceRequest, match: {subject: Patient/p1}, count: {min: 0}}]"


def lab_task(**more):
    return talk_task(GOAL, laboratory=LABORATORY, tools=["consulting"], budget=4, instruction="See Patient/p1.") | more


def ordering(code, patient="Patient/p1", **more):
    code = {"text": code} if isinstance(code, str) else code
    order = {"resourceType": "ServiceRequest", "status": "active", "intent": "order", "code": code}
    return order | {"subject": {"reference": patient}} | more


def reports(box, order):
    page = box.ok(f"GET DiagnosticReport?based-on=ServiceRequest/{order['id']}")
    return [each["resource"] for each in page.get("entry", ())]


def result(box, code, patient="Patient/p1", **more):
    [report] = reports(box, box.ok("POST ServiceRequest", ordering(code, patient, **more)))
    return report["conclusion"]


@cache
def clinic():
    """By id."""
    return {each.id: each for each in Selection(Packs()).tasks(["clinic"])}


def truth(task):
    return task.shape.goal.graders[0].arguments
