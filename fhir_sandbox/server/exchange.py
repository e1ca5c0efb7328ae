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
    chunks, size = [], 0
    async for chunk in request.stream():
        chunks.append(chunk)
        if (size := size + len(chunk)) > most:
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
    """The sandbox, its base, and the request from there. One whose body is refused goes on too, to be logged."""
    # The raw path, so that an escaped slash stays part of an id.
    path, query = (request.scope[key].decode(errors="replace") for key in ("raw_path", "query_string"))
    if (base := bases.match(path)) is None:
        raise FhirError(404, "the FHIR base must be written without escapes")
    own = messages.Request(request.method, path[base.end() :].lstrip("/") + (f"?{query}" if query else ""))
    for name, value in request.headers.items():
        own.headers[name] = f"{own.headers[name]}, {value}" if name in own.headers and name != "content-type" else value
    try:
        if "content-length" in own.headers or "transfer-encoding" in own.headers:
            own.body = await read_body(request, limits)
    except FhirError as error:
        own.refusal = error
    return request.path_params.get("id", DEFAULT), root_url(request) + base[0], own


async def read_object(request: Request, limits: Limits, keys: Collection[str]) -> dict[str, Json]:
    """The JSON body of an agent or control route, which may be empty."""
    body = await read_body(request, limits)
    given = parse_body(body, limits) if body.strip() else {}
    if not isinstance(given, dict):
        raise FhirError(400, f"the body must be a JSON object with any of {', '.join(keys)}, not {show(given)}")
    for key in given:
        if key not in keys:
            raise FhirError(400, f'the body has no key "{shorten(key)}"{suggest(key, keys)}')
    return given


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
    typed = response.body and "Content-Type" not in response.headers
    return Response(
        response.body, response.status, response.headers, f"{messages.FHIR_JSON}; charset=utf-8" if typed else None
    )
