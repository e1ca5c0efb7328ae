"""A Binary goes in and out as itself, unless FHIR is asked for (R4 binary.html#rest)."""

import re
from base64 import b64decode, b64encode

from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json, JsonError, Resource, parse
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.bodies import accepted, read_json
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.messages import FHIR_JSON, JSON_TYPES, Request

_HEADER_TEXT = re.compile(r"[!-~]+( [!-~]+)*")


def read_binary(request: Request, id: str | None, limits: Limits) -> Json:
    if request.in_bundle:
        return read_json(request, limits)
    if request.media_type in (*JSON_TYPES, ""):
        try:
            content = parse(request.body, limits.nesting)
        except JsonError:
            if request.media_type == FHIR_JSON:
                return read_json(request, limits)  # raises the usual refusal
        else:
            if isinstance(content, dict) and content.get("resourceType") == "Binary":
                return content
    if not request.media_type:
        raise FhirError(415, "a raw Binary needs a Content-Type, such as text/plain")
    binary: Resource = {"resourceType": "Binary", "contentType": " ".join(request.headers["content-type"].split())}
    if id:
        binary["id"] = id
    security_context = request.headers.get("x-security-context")
    if security_context:
        binary["securityContext"] = {"reference": security_context}
    if request.body:
        binary["data"] = b64encode(request.body).decode()
    return binary


def wants_raw(call: Call, binary: Resource) -> bool:
    types = [media_type for media_type in accepted(call.request) if media_type in JSON_TYPES]
    if types == ["application/json"] and binary.get("contentType", "").startswith("application/json"):
        types = []
    return not (types or call.format_given or call.request.in_bundle)


def raw(binary: Resource) -> tuple[bytes, dict[str, str]]:
    """Returns the content and its headers. An agent wrote the content and its type, so a browser must run none of
    it."""
    headers = {"X-Content-Type-Options": "nosniff", "Content-Security-Policy": "sandbox; default-src 'none'"}
    media_type = binary.get("contentType", "")
    headers["Content-Type"] = media_type if _HEADER_TEXT.fullmatch(media_type) else "application/octet-stream"
    security_context = binary.get("securityContext", {}).get("reference", "")
    if _HEADER_TEXT.fullmatch(security_context):
        headers["X-Security-Context"] = security_context
    return b64decode(binary.get("data", "")), headers
