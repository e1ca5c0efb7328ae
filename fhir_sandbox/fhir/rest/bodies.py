"""Reading a request's body, and checking that JSON will do for the response (R4 http.html#mime-type)."""

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json, JsonError, parse
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.messages import FHIR_JSON, JSON_TYPES, Request

JSON_PATCH = "application/json-patch+json"


def read_json(request: Request, limits: Limits, also: str | None = None) -> Json:
    if request.in_bundle:
        if request.content is None:
            raise FhirError(400, f"a {request.method} entry needs a resource", "required")
        return request.content
    if request.media_type not in (*JSON_TYPES, "", also):
        raise FhirError(415, f'Content-Type "{shorten(request.media_type)}" is not supported; send {FHIR_JSON}')
    return parse_body(request.body, limits)


def parse_body(body: bytes, limits: Limits) -> Json:
    try:
        return parse(body, limits.nesting)
    except JsonError as error:
        raise FhirError(400, f"the body cannot be read at line {error.line}: {error}", "structure") from None


def accepted(request: Request) -> list[str]:
    return [part.partition(";")[0].strip().lower() for part in request.headers.get("accept", "").split(",") if part]


def require_json(request: Request, formats: list[str]) -> None:
    """`_format` overrides Accept."""
    for name in formats:
        if name.partition(";")[0].strip().replace(" ", "+").lower() not in (*JSON_TYPES, "json", ""):
            raise FhirError(406, f'_format "{shorten(name)}" is not supported; only json is')
    types = accepted(request)
    if types and not formats and not any("json" in kind or kind in ("*/*", "application/*") for kind in types):
        raise FhirError(406, f'Accept "{shorten(request.headers["accept"])}" is not supported; accept {FHIR_JSON}')
