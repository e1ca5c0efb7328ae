"""ETags, and the conditions that a write can set on the current version (R4 http.html#concurrency)."""

from email.utils import formatdate
from functools import lru_cache

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.r4.dates import SECOND
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.search.parsing import Pairs, read_condition
from fhir_sandbox.fhir.store.view import Version


def etag(version: Version) -> str:
    return f'W/"{version.number}"'


def version_path(version: Version) -> str:
    return f"{version.reference}/_history/{version.number}"


def version_headers(version: Version) -> dict[str, str]:
    return {"ETag": etag(version), "Last-Modified": _http_date(version.updated // SECOND)}


@lru_cache(1024)
def _http_date(seconds: int) -> str:
    return formatdate(seconds, usegmt=True)


def tags_of(header: str) -> list[str]:
    return [tag.strip().removeprefix("W/").strip('"') for tag in header.split(",")]


def check_preconditions(call: Call, current: Version | None) -> None:
    headers = call.request.headers
    tags = {"*", str(current.number)} if current and current.body is not None else set()
    state = f"it is at {etag(current)}" if current and tags else "it does not exist"
    if "if-match" in headers and tags.isdisjoint(tags_of(headers["if-match"])):
        raise FhirError(412, f"If-Match is {shorten(headers['if-match'])}, but {state}; read it again, then retry")
    if "if-none-match" in headers and not tags.isdisjoint(tags_of(headers["if-none-match"])):
        raise FhirError(412, f"If-None-Match is {shorten(headers['if-none-match'])}, and {state}")


def only_match(context: Context, type_name: str, pairs: Pairs) -> Version | None:
    """Returns the resource that a condition finds, if any. Raises FhirError 412 if it finds several."""
    rules = context.search_rules
    if rules:  # a patch can make a conditional reference that its request does not show
        pairs = rules.condition(type_name, pairs)
    matches = context.records.search([read_condition(type_name, pairs, context.setting)], limit=2).versions
    if len(matches) > 1:
        condition = shorten("&".join(f"{key}={value}" for key, value in pairs))
        raise FhirError(412, f"{type_name}?{condition} matches more than one resource; narrow it", "multiple-matches")
    return matches[0] if matches else None
