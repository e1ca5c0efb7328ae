"""Small tasks with a pharmacy, clinicians or a payer, and the requests that those take."""

from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.resources import y

RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
LISINOPRIL = "314076"
ENALAPRIL = "858817"
SETUP = y("""
- {resourceType: Patient, id: dana}
- {resourceType: Patient, id: other}
- {resourceType: Practitioner, id: rao, name: [{prefix: [Dr.], family: Rao}]}
- {resourceType: Practitioner, id: lee, name: [{family: Lee}]}
- {resourceType: PractitionerRole, id: on-call, practitioner: {reference: Practitioner/rao}}
- {resourceType: Organization, id: plan, name: Acme Health}
- {resourceType: Coverage, id: c, status: active, beneficiary: {reference: Patient/dana}, payor: [{reference: Organization/plan}]}
- {resourceType: Questionnaire, id: q, status: active}
""")


def to(reference):
    return {"reference": reference}


def staffed(keys, **more):
    task = {"id": "trial", "instruction": "Act.", "settings": {"background": False}, "setup": SETUP}
    return task | {"goal": {"read": ["Patient/dana"]}} | y(keys) | more


def without_nulls(resource):
    return {key: value for key, value in resource.items() if value is not None}


def prescription(code=LISINOPRIL, **more):
    order = y("""
    {resourceType: MedicationRequest, status: active, intent: order, subject: {reference: Patient/dana},
     dosageInstruction: [{doseAndRate: [{doseQuantity: {value: 10, unit: mg}}], timing: {repeat: {frequency: 1, period: 1, periodUnit: d}}}]}
    """)
    return without_nulls(order | {"medicationCodeableConcept": {"coding": [{"system": RXNORM, "code": code}]}} | more)


def message(recipient="Practitioner/rao", text="Please review.", **more):
    sent = {"resourceType": "Communication", "status": "completed", "subject": to("Patient/dana")}
    return without_nulls(sent | {"recipient": [to(recipient)], "payload": [{"contentString": text}]} | more)


def work(owner="Practitioner/rao", **more):
    task = {"resourceType": "Task", "status": "requested", "intent": "order", "for": to("Patient/dana")}
    return without_nulls(task | {"owner": to(owner)} | more)


def claim(**more):
    submitted = y("""
    {resourceType: Claim, status: active, use: preauthorization, type: {text: Professional}, created: "2026-01-15",
     patient: {reference: Patient/dana}, provider: {reference: Practitioner/rao}, priority: {text: Normal},
     insurance: [{sequence: 1, focal: true, coverage: {reference: Coverage/c}}]}
    """)
    return without_nulls(submitted | more)


def post(box, resource):
    type_name = resource["resourceType"]
    created = box.ok(f"POST {type_name}", resource)
    return f"{type_name}/{created['id']}"


def edit(box, reference, **elements):
    box.ok(f"PATCH {reference}", [{"op": "add", "path": f"/{key}", "value": value} for key, value in elements.items()])


def responses(box):
    """Waits for all that is to come, and returns what has been done so far. All that was written must be valid."""
    while box.wait("7 d")["notifications"]:
        pass
    log = box.log()
    assert not [event for event in log if event["kind"] == "outage"]
    done = [event for event in log if event["kind"] == "part"]
    for event in done:
        event["resources"] = [box.ok(f"GET {path}") for path in event.get("wrote", ())]
        assert not any(validate(loads(dumps(resource))).issues for resource in event["resources"]), event
    return done


def events(box):
    return [event["event"] for event in responses(box)]


def times(box):
    return [event["at"][5:16] for event in responses(box)]
