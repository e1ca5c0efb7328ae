"""Making the recorded requests again, in a sandbox. Every URL is built here, from the sandbox's own base."""

from base64 import b64encode
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote, urlencode

import httpx

from fhir_sandbox.core.limits import DEFAULT_LIMITS
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.rest.messages import FHIR_JSON
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, parameters
from fhir_sandbox.runs.har.calls import Call, objects_in, resources_in
from fhir_sandbox.runs.har.credentials import SECRET_NAME
from fhir_sandbox.runs.har.notes import Notes

_RESULT_PARAMETERS = ("_count", "_sort", "_include", "_revinclude", "_has", "_summary", "_elements", "_type")
_OPERATION_PARAMETERS = ("start", "end", "max", "_since")
_FORM_PARAMETERS = ("_format", "_pretty", "_total", "_")


def replay(calls: Sequence[Call], client: httpx.Client, notes: Notes) -> None:
    """`client` has the sandbox's FHIR base as its own."""
    replayer = _Replayer(client, notes)
    for _, same_entry in groupby(calls, key=lambda call: call.number):
        group = list(same_entry)
        writes = [call for call in group if not call.is_read]
        if writes and writes[0].in_transaction:
            replayer.write(writes)
            group = [call for call in group if call.is_read]
        for call in group:
            if call.is_read:
                replayer.read(call)
            else:
                replayer.write([call])


class _Replayer:
    def __init__(self, client: httpx.Client, notes: Notes) -> None:
        self._client = client
        self._notes = notes
        self._returned: set[str] = set()

    def read(self, call: Call) -> None:
        """Whatever the agent got and this request does not find is read by its id, so that it counts as read."""
        is_replayable = call.type in RESOURCE_TYPES and call.method == "GET" and not call.is_later_page
        if is_replayable:
            self._get(self._read_url(call), call)
        missed = [reference for reference in call.returned if reference not in self._returned]
        if missed:
            self._notes.add("Read by id: resources that the same request does not find in a sandbox", call.number)
        for reference in missed:
            self._get(reference, call)

    def _get(self, url: str, call: Call) -> None:
        response = self._client.get(url, headers={"Accept": FHIR_JSON})
        if response.is_success:
            self._returned.update(map(reference_to, resources_in(loads(response.content), call)))
        else:
            self._notes.add(f"Left out: reads that a sandbox answers with {response.status_code}", call.number)

    def _read_url(self, call: Call) -> str:
        path = call.path
        if call.id and "_history" in path:  # the setup has one version
            path = path[:2]
        query = self._known_parameters(call)
        if any(link.get("relation") == "next" for link in objects_in(call.answer, "link")):
            query = [(name, value) for name, value in query if name != "_count"]
            query.append(("_count", str(DEFAULT_LIMITS.count)))  # all that its pages showed
        return _url(path, query)

    def _known_parameters(self, call: Call) -> list[tuple[str, str]]:
        """Any other parameter is the server's own, and could be a secret."""
        types = [segment for segment in call.path if segment in RESOURCE_TYPES]
        known = {*parameters(types[-1] if types else ANY_TYPE), *_RESULT_PARAMETERS}
        if call.operation:
            known.update(_OPERATION_PARAMETERS, parameters("DocumentReference"))
        query = [(name, value) for name, value in call.query if name not in _FORM_PARAMETERS]
        kept = [(name, value) for name, value in query if name.partition(".")[0].partition(":")[0] in known]
        if len(kept) < len(query):
            self._notes.add("Removed: query parameters that R4 does not define", call.number)
        return kept

    def write(self, calls: Sequence[Call]) -> None:
        """A transaction takes conditional references and cycles, so even one write is sent as one."""
        entries = [self._entry(call) for call in calls]
        bundle = {"resourceType": "Bundle", "type": "transaction", "entry": entries}
        response = self._client.post("", content=dumps(bundle), headers={"Content-Type": FHIR_JSON})
        what = ", ".join(dict.fromkeys(f"{call.method} {call.type}" for call in calls))
        if not response.is_success:
            note = f"Left out: WRITES ({what}) that a sandbox refuses with {response.status_code}"
            self._notes.add(note + _first_place(loads(response.content)), calls[0].number)
            return
        for call, result in zip(calls, loads(response.content)["entry"], strict=True):
            if call.method == "DELETE" and "etag" not in result["response"]:
                self._notes.add("Left out: WRITES that delete nothing that the recording shows", call.number)

    def _entry(self, call: Call) -> dict[str, Json]:
        """A create is a PUT, which gives it the id by which later requests name it."""
        method = "PUT" if call.is_create else call.method
        condition = [(name, value) for name, value in call.query if not SECRET_NAME.fullmatch(name)]
        entry: dict[str, Json] = {"request": {"method": method, "url": _url(call.path, condition)}}
        if method == "PUT":
            entry["resource"] = call.body | {"id": call.id} if call.id else call.body
        elif method == "PATCH" and isinstance(call.body, list):
            data = b64encode(dumps(call.body)).decode()
            entry["resource"] = {"resourceType": "Binary", "contentType": "application/json-patch+json", "data": data}
        elif method == "PATCH":
            entry["resource"] = call.body
        return entry


def _url(path: Sequence[str], query: Sequence[tuple[str, str]]) -> str:
    """Its first segment is a resource type, and no segment can lead out of the base."""
    segments = [quote(segment, safe="$*") for segment in path if segment.strip(".")]
    return "/".join(segments) + ("?" + urlencode(query, safe=":/|,", quote_via=quote) if query else "")


def _first_place(outcome: Json) -> str:
    """The diagnostics would quote the recording, so only the element is named."""
    places = [place for issue in objects_in(outcome, "issue") for place in issue.get("expression", ())]
    return f", at {places[0].rpartition('.resource.')[2]}" if places else ""
