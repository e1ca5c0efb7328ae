"""history of an instance, a type or the whole system (R4 http.html#history)."""

from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.lossless_json import Json, Raw
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest import paging
from fhir_sandbox.fhir.rest.batch import status_line
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.options import date_option, options
from fhir_sandbox.fhir.rest.versions import etag
from fhir_sandbox.fhir.search.parsing import read_count
from fhir_sandbox.fhir.store.room import Room
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.fhir.store.writing import SANDBOX

AUTHOR = "http://hospital.example.org/author"


def history(context: Context, call: Call) -> Response:
    arguments = options(call, "_since", "_count")
    since = date_option(arguments, "_since", context.zone)
    count = read_count("_count", arguments["_count"]) if "_count" in arguments else None
    size = paging.page_size(context, call, count)
    page = paging.first_page(context, call, list(arguments.items()))
    records = paging.records_of(context, page)
    if call.id and records.read(call.type, call.id) is None:
        raise FhirError(404, f"{call.type}/{call.id} does not exist")
    start = since.low if since else None
    room = Room(context.limits.reply_mb)
    found, page.total = records.history(call.names.get("type"), call.id, start, size, page.after, room)
    versions = found.versions
    if "type" not in call.names and not all(map(context.shows, RESOURCE_TYPES)):
        versions = [version for version in versions if context.shows(version.type)]
        page.total = None
    paging.keep_total_as_offered(context, page, len(versions))
    entries = [_entry(context, version) for version in versions]
    returned = list(dict.fromkeys(version.reference for version in versions if version.body is not None))
    body = paging.bundle(context, "history", page, entries, found.cursor)
    return Response(200, body, touched=versions, returned=returned)


def _entry(context: Context, version: Version) -> dict[str, Json]:
    entry: dict[str, Json] = {}
    if version.author not in (AGENT, SANDBOX):  # R4 has no element for it
        entry["extension"] = [{"url": AUTHOR, "valueString": version.author}]
    entry["fullUrl"] = f"{context.base}/{version.reference}"
    if version.body is not None:
        entry["resource"] = Raw(version.body)
    entry["request"] = {
        "method": version.method,
        "url": version.type if version.method == "POST" else version.reference,
    }
    is_new = version.number == 1 or not context.records.exists(version.type, version.id, version.number - 1)
    status = status_line(201 if is_new else 200)
    return entry | {"response": {"status": status, "etag": etag(version), "lastModified": instant(version.updated)}}
