"""batch, and the entries that it shares with transaction (R4 http.html#transaction)."""

from collections.abc import Callable
from email.utils import formatdate
from http import HTTPStatus

from fhir_sandbox.core.events import RequestEvent
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json, Raw, dumps, show
from fhir_sandbox.fhir.r4.dates import SECOND, instant, micros
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue, operation_outcome
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.fhir.rest.call import Call, Entry
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.interaction import perform
from fhir_sandbox.fhir.rest.messages import Request, Response, request_event, warning_header
from fhir_sandbox.fhir.rest.versions import etag, version_path
from fhir_sandbox.fhir.store.room import Room

_HEADERS = {"ifMatch": "if-match", "ifNoneMatch": "if-none-match", "ifNoneExist": "if-none-exist"}


def read_entries(bundle: Json, outer: Request, limits: Limits, prepare: Callable[[Request], Call]) -> list[Entry]:
    """Each entry is prepared as a request of its own, so that a bad one can fail alone."""
    if not isinstance(bundle, dict) or bundle.get("resourceType") != "Bundle":
        raise FhirError(400, "the base takes a batch or transaction Bundle; POST any other resource to its type")
    if bundle.get("type") not in ("batch", "transaction"):
        raise FhirError(
            400, [Issue("invalid", f"must be batch or transaction, not {show(bundle.get('type'))}", "Bundle.type")]
        )
    entries = bundle.get("entry", [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise FhirError(400, [Issue("structure", "must be an array of objects", "Bundle.entry")])
    if len(entries) > limits.bundle_entries:
        raise FhirError(413, f"a bundle can have {limits.bundle_entries:,} entries at most (--max-bundle-entries)")
    require_valid({key: value for key, value in bundle.items() if key != "entry"})
    prepared = [_prepare_entry(entry, outer, prepare) for entry in entries]
    if bundle["type"] == "transaction":
        require_all_prepared(prepared)
    return prepared


def require_all_prepared(entries: list[Entry]) -> None:
    """Raises FhirError if any entry of a transaction is refused."""
    refusals = []
    for position, entry in enumerate(entries):
        if isinstance(entry.call, FhirError):
            refusals.append(entry.call.within(f"Bundle.entry[{position}]"))
    if refusals:
        status = refusals[0].status if refusals[0].status != 405 else 400
        raise FhirError(status, [issue for refusal in refusals for issue in refusal.issues][:100])


def _prepare_entry(entry: dict[str, Json], outer: Request, prepare: Callable[[Request], Call]) -> Entry:
    request = Request("", "", in_bundle=True)
    try:
        if "request" not in entry:
            raise FhirError(400, "an entry needs a request, with a method and a url (bdl-3)", "required")
        envelope = {key: value for key, value in entry.items() if key != "resource"}
        try:
            require_valid({"resourceType": "Bundle", "type": "batch", "entry": [_with_plain_url(envelope)]})
        except FhirError as error:
            raise FhirError(400, str(error).replace("Bundle.entry[0].", "")) from None
        asked = entry["request"]
        if "method" not in asked or "url" not in asked:
            raise FhirError(400, "request needs a method and a url", "required")
        headers = {header: asked[key] for key, header in _HEADERS.items() if key in asked}
        if "ifModifiedSince" in asked:
            headers["if-modified-since"] = formatdate(
                max(0, min(micros(asked["ifModifiedSince"]) // SECOND, 2**37)), usegmt=True
            )
        if "prefer" in outer.headers:
            headers["prefer"] = outer.headers["prefer"]
        request = Request(asked["method"], asked["url"], headers, content=entry.get("resource"), in_bundle=True)
        request.bundle_body = outer.body
        return Entry(request, prepare(request), entry.get("fullUrl"))
    except FhirError as error:
        return Entry(request, error)


def _with_plain_url(envelope: dict[str, Json]) -> dict[str, Json]:
    """Clients leave spaces in the query of an entry's url, where nothing can misread them."""
    asked = envelope["request"]
    if isinstance(asked, dict) and isinstance(asked.get("url"), str):
        return envelope | {"request": asked | {"url": asked["url"].replace(" ", "%20")}}
    return envelope


def batch(context: Context, call: Call) -> Response:
    """Raises FhirError if the reply is too large. Its writes are then undone, so that none is hidden."""
    reply = BundleReply(context, call)
    with context.atomic():
        for position, entry in enumerate(call.entries):
            try:
                if isinstance(entry.call, FhirError):
                    raise entry.call
                response = perform(context, entry.call)
            except FhirError as error:
                response = Response.refusing(error)
            reply.add(position, response)
    return reply.response()


class BundleReply:
    """The reply to a batch or a transaction. It keeps only what will be sent or logged, and counts both."""

    def __init__(self, context: Context, call: Call) -> None:
        self._context = context
        self._call = call
        advice = "nothing was changed; split the bundle, or send Prefer: return=minimal"
        # A reply may echo all that was sent.
        self._room = Room(context.limits.reply_mb, advice, extra_bytes=len(call.request.body))
        self._entries: dict[int, Raw] = {}
        self._logged: dict[int, RequestEvent] = {}
        self._echoed: list[str] = []
        self._full_urls: set[str] = set()
        self._headers: dict[str, str] = {}

    def add(self, position: int, response: Response) -> None:
        """Raises FhirError once the reply is over its limit."""
        request = self._call.entries[position].request
        entry = _response_entry(self._context, request, response)
        if entry.get("fullUrl") in self._full_urls:
            del entry["fullUrl"]  # no two entries may share one (bdl-7)
        elif "fullUrl" in entry:
            self._full_urls.add(entry["fullUrl"])
        encoded = dumps(entry)
        logged = request_event(request, response)
        self._room.take(len(encoded) + len(dumps(logged)))
        self._entries[position] = Raw(encoded)
        self._logged[position] = logged
        self._echoed += response.echoed
        if response.warnings and not self._headers:
            self._headers = warning_header(response.warnings)

    def response(self) -> Response:
        positions = range(len(self._call.entries))
        bundle: dict[str, Json] = {"resourceType": "Bundle", "type": f"{self._call.content['type']}-response"}
        if positions:
            bundle["entry"] = [self._entries[position] for position in positions]
        entries = [self._logged[position] for position in positions]
        return Response(200, dumps(bundle), self._headers, echoed=self._echoed, entries=entries)


def status_line(status: int) -> str:
    return f"{status} {HTTPStatus(status).phrase}"


def _response_entry(context: Context, request: Request, response: Response) -> dict[str, Json]:
    entry: dict[str, Json] = {}
    result: dict[str, Json] = {"status": status_line(response.status)}
    version = response.version
    if version:
        if "Location" in response.headers:
            result["location"] = version_path(version)
        result |= {"etag": etag(version), "lastModified": instant(version.updated)}
    if response.warnings:
        result["outcome"] = operation_outcome(response.warnings, "warning")
    if response.is_outcome:
        result["outcome"] = Raw(response.body)
    elif response.body and request.method != "HEAD":
        if version:
            entry["fullUrl"] = f"{context.base}/{version.reference}"
        entry["resource"] = Raw(response.body)
    return entry | {"response": result}
