"""A solution's steps, put in a form that the sandbox's personality offers."""

from contextlib import suppress

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.tasks.job import Job
from fhir_sandbox.tasks.possibility.lookups import requests_of_solution
from fhir_sandbox.tasks.task import Task

_FORMS = {"POST": ("create", "update"), "PUT": ("update", "patch"), "PATCH": ("patch",)}
_STRICT = {"Prefer": "handling=strict"}  # so that no parameter is ignored in silence


def are_writes_offered(job: Job, task: Task) -> bool:
    """Whether each create and update of the task's solution is offered in some form."""
    for method, url, _ in requests_of_solution(task):
        type_name = url.partition("?")[0].partition("/")[0]
        forms = _FORMS.get(method, ())
        if forms and type_name in RESOURCE_TYPES and not any(job.offers(type_name, form) for form in forms):
            return False
    return True


def adapt(job: Job, request: str, body: Json, headers: dict[str, str], saves: bool) -> Json:
    """Does what the request would do, and returns a reply like its own. Raises SandboxError.

    `saves` says that a later step takes something from the reply.
    """
    method, _, url = request.partition(" ")
    url = url.strip().strip("/")
    path = url.partition("?")[0]
    is_resource = isinstance(body, dict) and body.get("resourceType") == path.partition("/")[0]
    if headers and method != "GET" and "If-Match" not in headers:  # such as a condition, which must not be dropped
        return job.send(request, body, headers)
    if method == "GET" and path in RESOURCE_TYPES:
        return _search(job, url, saves)
    if method == "POST" and not url and isinstance(body, dict):
        return job.send_bundle(body)
    if method == "POST" and url in RESOURCE_TYPES and is_resource:
        return job.create(body)
    if method == "PUT" and url == path and is_resource:
        return job.update(body)
    if method in ("PATCH", "DELETE") and url == path:
        return job.send(request, body, job.if_match(path))
    return job.send(request, body, _STRICT | headers)


def _search(job: Job, url: str, saves: bool) -> Json:
    if saves or "include" in url:  # the reply itself matters, so it is tried as it is first
        with suppress(SandboxError):
            return job.send(f"GET {url}", None, _STRICT)
    found = job.find(url)
    return {"resourceType": "Bundle", "total": len(found), "entry": [{"resource": resource} for resource in found]}
