"""What the tools share."""

import re
from typing import Annotated, Any

from fhir_sandbox import Job

Resource = dict[str, Any]
PatientId = Annotated[str, "The id of the Patient, as the task gives it."]
PHARMACY = "http://hospital.example.org/preferred-pharmacy"
ACCEPTING = "http://hospital.example.org/accepting-patients"


def read(job: Job, type_name: str, id: str) -> Resource:
    """Reads a resource by its id, which may come as a whole reference."""
    bare_id = id.strip().removeprefix(f"{type_name}/")
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]*", bare_id):
        raise ValueError(f'"{id[:80]}" is not the id of a {type_name}')
    return dict(job.send(f"GET {type_name}/{bare_id}"))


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
    return next((entry for entry in resource.get("extension", ()) if entry["url"] == url), {})


def write_together(job: Job, *resources: Resource) -> list[Resource]:
    """Writes all or none, if the server can. A resource with an id is updated, unless someone else has changed it."""
    entries = []
    for resource in resources:
        request = {"method": "POST", "url": resource["resourceType"]}
        if "id" in resource:
            request = {"method": "PUT", "url": reference(resource), "ifMatch": f'W/"{resource["meta"]["versionId"]}"'}
        entries.append({"resource": resource, "request": request})
    reply = job.send_bundle({"resourceType": "Bundle", "type": "transaction", "entry": entries})
    return [entry["resource"] for entry in reply["entry"]]


def the_patient(job: Job) -> str:
    """Returns the first patient that the prompt names."""
    return job.told(r"(Patient/[A-Za-z0-9._-]*[A-Za-z0-9])")
