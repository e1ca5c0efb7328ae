"""read and vread (R4 http.html#read)."""

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.fhir.r4.dates import SECOND, http_seconds
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.references import is_version_number
from fhir_sandbox.fhir.rest import binary
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.subsets import shows_content, subset
from fhir_sandbox.fhir.rest.versions import tags_of, version_headers
from fhir_sandbox.fhir.search.parsing import read_query
from fhir_sandbox.fhir.store.view import Version


def read(context: Context, call: Call) -> Response:
    arguments = options(call, "_summary", lists=["_elements"])
    version = find(context, call.type, call.names["id"], call.names.get("version"))
    if "version" in call.names and not context.offers(call.type, "past-versions"):
        current = context.records.peek(version.type, version.id)
        if current and current.number != version.number:
            raise FhirError(404, f"this server keeps no past versions; read {version.reference}", "not-supported")
    body = version.body or b""
    headers = version_headers(version)
    if _not_modified(call, version):
        return Response(304, headers=headers, version=version)
    returned = [version.reference]
    if call.type == "Binary":
        body = context.whole(version) or body
    if arguments:
        query = read_query([call.type], list(arguments.items()), context.setting, call.lenient)
        if query.summary == "count":
            raise FhirError(400, "_summary=count is for a search, not a read")
        body = subset(body, query)
        if not shows_content(query):
            returned = []
    elif call.type == "Binary":
        content = loads(body)
        if binary.wants_raw(call, content):
            body, raw_headers = binary.raw(content)
            headers |= raw_headers
    return Response(200, body, headers, version, returned=returned)


def find(context: Context, type_name: str, id: str, number: str | None = None) -> Version:
    """Returns the current version, or the one with this number. Raises FhirError: 404, or 410 if it is deleted."""
    name = f"{type_name}/{id}" + (f"/_history/{shorten(number)}" if number else "")
    version = None
    if number is None or is_version_number(number):
        version = context.records.read(type_name, id, int(number) if number else None)
    if version is None:
        hint = "; an MRN is not an id: search Patient?identifier=" if type_name == "Patient" and id.isdigit() else ""
        raise FhirError(404, f"{name} does not exist{hint}")
    if version.body is None:
        raise FhirError(410, f"{name} was deleted")
    return version


def _not_modified(call: Call, version: Version) -> bool:
    """A conditional read (R4 http.html#cread). A date that cannot be read is ignored, as RFC 9110 requires."""
    headers = call.request.headers
    if "if-none-match" in headers:
        return not {"*", str(version.number)}.isdisjoint(tags_of(headers["if-none-match"]))
    try:
        return version.updated // SECOND <= http_seconds(headers["if-modified-since"])
    except (KeyError, ValueError, OverflowError):
        return False
