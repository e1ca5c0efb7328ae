"""The FHIR interactions among a recording's exchanges. Each entry of a batch or a transaction is one."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from fhir_sandbox.core.lossless_json import Json, Resource, as_list
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.runs.har.archive import Exchange, Message
from fhir_sandbox.runs.har.credentials import Scrubber
from fhir_sandbox.runs.har.notes import Notes

_READING_OPERATIONS = ("$everything", "$lastn", "$docref", "$match", "$document", "$summary")
_ABOUT_THE_SERVER = ("metadata", ".well-known")
_AFTER_A_TYPE = re.compile(r"(/[^/]+(/_history(/[^/]+)?|/\$[\w-]+|/[A-Z][A-Za-z]+(/_search)?|/\*)?)?")
_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")


@dataclass
class Call:
    number: int  # of its entry in the file
    base: str
    method: str  # GET for any search
    path: list[str]  # the segments after the base
    query: list[tuple[str, str]]
    status: int
    body: Json = None
    answer: Resource | None = None
    location: str = ""
    if_none_exist: str = ""
    full_url: str = ""  # by which the other entries of its bundle refer to it
    in_transaction: bool = False
    is_later_page: bool = False
    returned: list[str] = field(default_factory=list)  # each Type/id of the setup that it gave the agent
    is_create: bool = False

    @property
    def type(self) -> str:
        return self.path[0] if self.path else ""

    @property
    def id(self) -> str:
        return self.path[1] if len(self.path) > 1 and not self.path[1].startswith(("_", "$")) else ""

    @property
    def reference(self) -> str:
        return f"{self.type}/{self.id}"

    @property
    def operation(self) -> str:
        return self.path[-1] if self.path and self.path[-1].startswith("$") else ""

    @property
    def is_read(self) -> bool:
        return self.method == "GET" or self.operation in _READING_OPERATIONS

    @property
    def is_attempt(self) -> bool:
        """Whether it is a write that the server refused, or never answered."""
        return not self.is_read and not 100 <= self.status < 400


def is_resource(value: Json) -> bool:
    return isinstance(value, dict) and str(value.get("resourceType")) in RESOURCE_TYPES


def objects_in(holder: Json, key: str) -> list[dict[str, Json]]:
    """Returns the objects under a key, whatever else a server put there."""
    items = as_list(holder.get(key)) if isinstance(holder, dict) else []
    return [item for item in items if isinstance(item, dict)]


def find_calls(exchanges: Sequence[Exchange], scrubber: Scrubber, notes: Notes, with_attempts: bool) -> list[Call]:
    """Returns those that succeeded, and any attempts, with no credential and no host name but in their `base`."""
    bases = list(dict.fromkeys(filter(None, map(_base_shown_by, exchanges))))
    page_bases: dict[str, str] = {}  # by each link to another page, which may lead anywhere
    calls = []
    for exchange in exchanges:
        address = _address(exchange)
        page_base = page_bases.get(_page_key(exchange.url.geturl()))
        base = page_base or max((base for base in bases if f"{address}/".startswith(f"{base}/")), key=len, default="")
        path = _segments(address.removeprefix(base)) if not page_base else []
        if exchange.method in ("OPTIONS", "HEAD", "CONNECT"):
            notes.add("Left out: preflights and other requests that carry no data", exchange.number)
        elif path and path[0] in _ABOUT_THE_SERVER:
            notes.add("Left out: requests about the server itself", exchange.number)
        elif not base or not _is_fhir(exchange, path):
            notes.add("Left out: requests that are not FHIR, such as for pages and tokens", exchange.number)
        elif _is_xml(exchange) and path[:1] != ["Binary"]:
            what = "reads" if exchange.method == "GET" else "WRITES"
            notes.add(f"Left out: {what} in XML; record the client with JSON", exchange.number)
        else:
            call = _call_of(exchange, base, path, scrubber)
            call.is_later_page = bool(page_base)
            calls += [part for part in _parts_of(call, notes) if _is_usable(part, notes, with_attempts)]
            for link in objects_in(exchange.response.json, "link"):
                if link.get("relation") in ("next", "previous", "prev"):
                    page_bases[_page_key(str(link.get("url")))] = base
    return _without_retried(calls, notes)


def _without_retried(calls: Sequence[Call], notes: Notes) -> list[Call]:
    """An attempt adds nothing if the same resource was written after all, and its replay could spoil that write."""
    done = [call for call in calls if not call.is_read and not call.is_attempt]
    kept = []
    for call in calls:
        if call.is_attempt and any(_write_the_same(call, other) for other in done):
            notes.add("Left out: writes that failed, of a resource that another request wrote", call.number)
            continue
        if call.is_attempt:
            notes.add("Forbidden too: writes that the server refused or never answered", call.number)
        kept.append(call)
    return kept


def _write_the_same(call: Call, other: Call) -> bool:
    is_the_same_url = (call.base, call.path, call.query) == (other.base, other.path, other.query)
    return is_the_same_url and (call.method != "POST" or call.body == other.body)


def _address(exchange: Exchange) -> str:
    host = exchange.url.netloc.rpartition("@")[2].lower().removesuffix(":443").removesuffix(":80")
    return f"{exchange.url.scheme}://{host}{exchange.url.path}".rstrip("/")


def _page_key(url: str) -> str:
    """A proxy may stand between the host that a link names and the one that was asked."""
    return unquote(re.sub(r"^\w+://[^/?]*", "", url))


def _segments(path: str) -> list[str]:
    return [unquote(segment) for segment in path.split("/") if segment]


def _base_shown_by(exchange: Exchange) -> str:
    """Returns the FHIR base that an exchange proves, or an empty text."""
    messages = (exchange.request, exchange.response)
    if not any(is_resource(message.json) or "fhir" in message.media_type for message in messages):
        return ""
    address = _address(exchange)
    for segment in re.finditer(r"(?<!/)/([A-Z][A-Za-z]+)(?=/|$)", address):
        if segment[1] in RESOURCE_TYPES and _AFTER_A_TYPE.fullmatch(unquote(address[segment.end() :])):
            return address[: segment.start()]
    if exchange.method == "POST" and _is_batch(exchange.request.json):
        return address
    return ""


def _is_batch(body: Json) -> bool:
    return is_resource(body) and body["resourceType"] == "Bundle" and body.get("type") in ("batch", "transaction")


def _is_fhir(exchange: Exchange, path: list[str]) -> bool:
    if path and path[0] in RESOURCE_TYPES:
        return exchange.response.media_type != "text/html" or path[0] == "Binary" or exchange.method != "GET"
    return is_resource(exchange.request.json) or is_resource(exchange.response.json) or _is_xml(exchange)


def _is_xml(exchange: Exchange) -> bool:
    message = exchange.response if exchange.method == "GET" else exchange.request
    return message.json is None and b"http://hl7.org/fhir" in message.body[:500]


def _call_of(exchange: Exchange, base: str, path: list[str], scrubber: Scrubber) -> Call:
    request = exchange.request
    response = exchange.response
    query = exchange.url.query
    if path[-1:] == ["_search"]:
        query += "&" + request.body.decode(errors="replace")
    body = request.json
    answer = response.json
    if path[:1] == ["Binary"] and exchange.method == "GET":
        answer = _as_binary(response, path)
    elif path[:1] == ["Binary"] and exchange.method != "PATCH":
        body = _as_binary(request, path)
    return Call(
        number=exchange.number,
        base=scrubber.text(base),
        method=exchange.method,
        path=scrubber.scrub(path),
        query=[(scrubber.text(name), scrubber.text(value)) for name, value in parse_qsl(query)],
        status=exchange.status,
        body=scrubber.scrub(body),
        answer=scrubber.scrub(answer) if is_resource(answer) else None,
        location=scrubber.text(response.header("location") or response.header("content-location")),
        if_none_exist=scrubber.text(request.header("if-none-exist")),
    )


def _as_binary(message: Message, path: list[str]) -> Json:
    """A Binary may travel as itself (R4 binary.html#rest)."""
    if not message.body or (is_resource(message.json) and message.json["resourceType"] == "Binary"):
        return message.json
    content_type = message.media_type or "application/octet-stream"
    binary = {"resourceType": "Binary", "contentType": content_type, "data": b64encode(message.body).decode()}
    return binary | {"id": path[1]} if len(path) > 1 else binary


def _parts_of(call: Call, notes: Notes) -> Iterator[Call]:
    if call.path or not _is_batch(call.body):
        yield _search_as_get(call)
        return
    entries = objects_in(call.body, "entry")
    results = objects_in(call.answer, "entry")
    if len(results) != len(entries):
        results = [{}] * len(entries)
        if 200 <= call.status < 300:
            notes.add("Taken as done: the entries of a bundle whose response was not saved", call.number)
    for entry, result in zip(entries, results, strict=True):
        request = next(iter(objects_in(entry, "request")), {})
        response = next(iter(objects_in(result, "response")), {})
        status = re.match(r"\d{3}", str(response.get("status")))
        url = urlsplit("/" + str(request.get("url", "")).removeprefix(call.base).lstrip("/"))
        part = Call(call.number, call.base, str(request.get("method")).upper(), _segments(url.path), [], call.status)
        part.query = parse_qsl(url.query)
        if status:
            part.status = int(status[0])
        elif call.status == 200 and part.method == "POST":
            part.status = 201
        part.body = entry.get("resource")
        part.answer = result["resource"] if is_resource(result.get("resource")) else None
        part.location = str(response.get("location", ""))
        part.if_none_exist = str(request.get("ifNoneExist", ""))
        part.full_url = str(entry.get("fullUrl", ""))
        part.in_transaction = call.body["type"] == "transaction"
        yield _search_as_get(part)


def _search_as_get(call: Call) -> Call:
    if call.path[-1:] == ["_search"]:
        call.method = "GET"
        call.path.pop()
    return call


def _is_usable(call: Call, notes: Notes, with_attempts: bool) -> bool:
    what = "reads" if call.is_read else "WRITES"
    has_succeeded = 100 <= call.status < 300 or (call.status == 304 and call.is_read)
    if call.operation and call.operation not in _READING_OPERATIONS:
        notes.add("Left out: operations, whose effects the recording does not show", call.number)
    elif not has_succeeded and not (with_attempts and call.is_attempt):
        how = "got no response" if call.status < 100 else f"the server answered with {call.status}"
        hint = ", which only --forbid takes" if call.is_attempt else ""
        notes.add(f"Left out: {what} that {how}{hint}", call.number)
    elif not call.is_read and (call.method not in _METHODS or call.type not in RESOURCE_TYPES):
        notes.add("Left out: WRITES that are no create, update, patch or delete of an R4 resource", call.number)
    elif not call.is_read and not _has_its_body(call):
        notes.add("Left out: WRITES whose body was not saved, or is not the resource that the URL names", call.number)
    else:
        return True
    return False


def _has_its_body(call: Call) -> bool:
    if call.method == "DELETE":
        return True
    if call.method == "PATCH":
        return isinstance(call.body, list) or is_resource(call.body)
    return is_resource(call.body) and call.body["resourceType"] == call.type


def resources_in(answer: Resource | None, call: Call) -> Iterator[Resource]:
    """Yields the resources with ids in the answer to a read. Of a history, it yields each one's newest version."""
    if answer is None:
        return
    found = [answer]
    if answer["resourceType"] == "Bundle" and (call.type != "Bundle" or not call.id or "_history" in call.path[-1:]):
        found = [entry["resource"] for entry in objects_in(answer, "entry") if is_resource(entry.get("resource"))]
    seen = set()
    for resource in found:
        key = (resource["resourceType"], str(resource.get("id")))
        if resource.get("id") and resource["resourceType"] != "OperationOutcome" and key not in seen:
            seen.add(key)
            yield resource
