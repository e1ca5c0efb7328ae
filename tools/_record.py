"""What the tools share."""

import re
from typing import Annotated, Any

from fhir_sandbox import Job

Resource = dict[str, Any]
PatientId = Annotated[str, "The id of the Patient, as the task gives it."]
PHARMACY = "http://hospital.example.org/preferred-pharmacy"
ACCEPTING = "http://hospital.example.org/accepting-patients"


def read(job: Job, type_name: str, id: str) -> Resource:
    """An id may come as a whole reference."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]*", own := id.strip().removeprefix(f"{type_name}/")):
        raise ValueError(f'"{id[:80]}" is not the id of a {type_name}')
    return dict(job.send(f"GET {type_name}/{own}"))


def reference(resource: Resource) -> str:
    return f"{resource['resourceType']}/{resource['id']}"


def pointer(resource: Resource) -> Resource:
    return {"reference": reference(resource), "display": name_of(resource)}


def name_of(resource: Resource) -> str:
    name = resource.get("name", "unnamed")
    if isinstance(name, str):
        return name
    return str(name[0].get("text") or " ".join([*name[0].get("given", ()), name[0].get("family", "")]))


def extension(resource: Resource, url: str) -> Resource:
    return next((each for each in resource.get("extension", ()) if each["url"] == url), {})


def together(job: Job, *resources: Resource) -> list[Resource]:
    """Writes all or none: one with an id is updated, unless someone else has changed it."""
    entries = []
    for each in resources:
        request = {"method": "POST", "url": each["resourceType"]}
        if "id" in each:
            request = {"method": "PUT", "url": reference(each), "ifMatch": f'W/"{each["meta"]["versionId"]}"'}
        entries.append({"resource": each, "request": request})
    reply = job.send("POST", {"resourceType": "Bundle", "type": "transaction", "entry": entries})
    return [each["resource"] for each in reply["entry"]]


def the_patient(job: Job) -> str:
    """The first that the prompt names."""
    return job.told(r"(Patient/[A-Za-z0-9.-]*[A-Za-z0-9])")
