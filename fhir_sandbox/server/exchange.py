"""From Starlette's requests to ours, and back."""

import re
import zlib
from collections.abc import Collection

from starlette.requests import Request
from starlette.responses import Response

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.limits import MEGABYTE, Limits
from fhir_sandbox.core.lossless_json import Json, dumps, show
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest import messages
from fhir_sandbox.fhir.rest.bodies import parse_body
from fhir_sandbox.sandbox.lifecycle import DEFAULT

EPISODE_PREFIX = "fhir_sandbox.episode_prefix"  # in the scope: what the URLs of one episode have after the root


async def read_body(request: Request, limits: Limits) -> bytes:
    most = limits.body_mb * MEGABYTE
    too_large = FhirError(413, f"a request body can be {limits.body_mb} MB at most (--max-body-mb)")
    if int(request.headers.get("content-length") or 0) > most:
        raise too_large
    chunks = []
    size = 0
    async for chunk in request.stream():
        chunks.append(chunk)
        size += len(chunk)
        if size > most:
            raise too_large
    body = b"".join(chunks)
    encoding = request.headers.get("content-encoding", "identity").lower()
    if encoding == "identity" or not body:
        return body
    if encoding != "gzip":
        raise FhirError(415, f'Content-Encoding "{shorten(encoding)}" is not supported; use gzip or none')
    unpacker = zlib.decompressobj(wbits=31)
    try:
        body = unpacker.decompress(body, most + 1)
    except zlib.error:
        raise FhirError(400, "the body is not gzip, though Content-Encoding says so") from None
    if len(body) > most:
        raise too_large
    if not unpacker.eof or unpacker.unused_data:
        raise FhirError(400, "the body is not one whole gzip stream")
    return body


async def read_fhir_request(
    request: Request, limits: Limits, bases: re.Pattern[str]
) -> tuple[str, str, messages.Request]:
    """Returns the sandbox, its base, and the request from there. One with a refused body goes on, to be logged."""
    # The raw path, so that an escaped slash stays part of an id.
    path = request.scope["raw_path"].decode(errors="replace")
    query = request.scope["query_string"].decode(errors="replace")
    base = bases.match(path)
    if base is None:
        raise FhirError(404, "the FHIR base must be written without escapes")
    fhir_request = messages.Request(request.method, path[base.end() :].lstrip("/") + (f"?{query}" if query else ""))
    headers = fhir_request.headers
    for name, value in request.headers.items():
        if name in headers and name != "content-type":
            headers[name] += f", {value}"
        else:
            headers[name] = value
    try:
        if "content-length" in headers or "transfer-encoding" in headers:
            fhir_request.body = await read_body(request, limits)
    except FhirError as error:
        fhir_request.refusal = error
    return request.path_params.get("id", DEFAULT), root_url(request) + base[0], fhir_request


async def read_object(request: Request, limits: Limits, keys: Collection[str]) -> dict[str, Json]:
    """Reads the JSON body of an agent or control route, which may be empty."""
    body = await read_body(request, limits)
    parsed = parse_body(body, limits) if body.strip() else {}
    if not isinstance(parsed, dict):
        raise FhirError(400, f"the body must be a JSON object with any of {', '.join(keys)}, not {show(parsed)}")
    for key in parsed:
        if key not in keys:
            raise FhirError(400, f'the body has no key "{shorten(key)}"{suggest(key, keys)}')
    return parsed


def root_url(request: Request) -> str:
    prefix: str = request.scope.get(EPISODE_PREFIX, "")
    public: str | None = request.app.state.public_url
    if public:
        return public + prefix
    host, port = request.scope["server"]
    return f"{request.scope['scheme']}://{request.headers.get('host') or f'{host}:{port}'}{prefix}"


def urls(request: Request, id: str) -> dict[str, str]:
    sandbox_url = f"{root_url(request)}/s/{id}"
    return {"fhir_url": f"{sandbox_url}/fhir", "sandbox_url": sandbox_url}


def json_response(value: Json, status: int = 200) -> Response:
    return Response(dumps(value), status, media_type="application/json")


def fhir_response(response: messages.Response) -> Response:
    needs_type = response.body and "Content-Type" not in response.headers
    media_type = f"{messages.FHIR_JSON}; charset=utf-8" if needs_type else None
    return Response(response.body, response.status, response.headers, media_type)
