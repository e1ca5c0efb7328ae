"""The FHIR request that a line such as "PUT Patient/p1" and a body stand for."""

import re
from collections.abc import Mapping

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH
from fhir_sandbox.fhir.rest.messages import FHIR_JSON, Request

INNER_BASE = "http://sandbox.invalid/fhir"  # of a request that is made within the server
_LINE = re.compile(r"(GET|HEAD|POST|PUT|PATCH|DELETE)(?: (.*))?", re.DOTALL)


def inner_request(line: str, body: Json = None, headers: Mapping[str, str] | None = None) -> Request:
    """A body that is a list is a JSON Patch, and one that is text is sent as it is. Raises FhirError."""
    match = _LINE.fullmatch(line)
    if match is None:
        raise FhirError(400, f'"{shorten(line)}" must look like "POST Observation"')
    all_headers = {"content-type": JSON_PATCH if isinstance(body, list) else FHIR_JSON}
    all_headers.update({name.lower(): value for name, value in (headers or {}).items()})
    request = Request(match[1], localize((match[2] or "").strip()).lstrip("/"), all_headers)
    if body is not None:
        request.body = body.encode() if isinstance(body, str) else dumps(body)
    return request


def localize(url: str) -> str:
    return url.removeprefix(INNER_BASE).lstrip("/") if url.startswith(INNER_BASE) else url
