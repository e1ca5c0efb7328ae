"""Ordering a test, and recording a diagnosis, for the patient whom the task names."""

from datetime import UTC
from typing import Annotated

from fhir_sandbox import Job, tool

from ._record import Resource, reference, the_patient


@tool
def order_test(job: Job, name: Annotated[str, "One examination or test, such as chest X-ray."]) -> Resource:
    """Order one physical examination or test, and get its result. It costs a turn."""
    about = {"subject": {"reference": the_patient(job)}, "code": {"text": name}}
    order = job.create({"resourceType": "ServiceRequest", "status": "active", "intent": "order"} | about)
    reports = job.find(f"DiagnosticReport?patient={the_patient(job)}&based-on={reference(order)}")
    if not reports:  # the laboratory has a turnaround
        return {"result": "It is ordered, and will take some time. Wait for the laboratory's notification."}
    [report] = reports
    reply = {"result": report["conclusion"]}
    if "extension" in report:
        reply["turns_left"] = report["extension"][0]["valueInteger"]
    return reply


@tool
def record_diagnosis(job: Job, name: Annotated[str, "Its name alone, in English."]) -> Resource:
    """Record your one diagnosis. Calling it again replaces it."""
    condition = {"resourceType": "Condition", "subject": {"reference": the_patient(job)}, "code": {"text": name}}
    start = job.start.astimezone(UTC)
    recorded = job.find(f"Condition?patient={the_patient(job)}&_lastUpdated=gt{start:%Y-%m-%dT%H:%M:%S.000Z}")
    if recorded:
        job.update(condition | {"id": recorded[0]["id"]})
    else:
        job.create(condition)
    return {"recorded": name}
