"""The reads and searches of a recording that a solution can repeat, and the evidence that they make for a goal."""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from fhir_sandbox.core.events import Event, PartEvent, RequestEvent, requests_in
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.core.steps import Step
from fhir_sandbox.fhir.r4.references import patients_named, without_version
from fhir_sandbox.fhir.search.parameters import ANY_TYPE
from fhir_sandbox.tasks.drafting.writes import Write
from fhir_sandbox.tasks.solution_looks import looks_again

# A later page, an export's file and a held write's reply have URLs that hold only in their own sandbox.
_OWN_TO_A_SANDBOX = re.compile(r"[?&]_page=|\$export|\$approval")
_TOKEN = re.compile(r"(?<=[?&])access_token=[^&]*&?")
_PARTIAL = re.compile(r"[?&]_(elements|summary)=")
_MOST_EVIDENCE = 20  # of each kind, so that a goal stays short enough to correct


def urls_to_repeat(request: RequestEvent, new_ids: Collection[str]) -> list[str]:
    """Returns the GETs that see what the request saw. `new_ids` are the ids that the server gave the agent's writes."""
    has_looked = request.returned or request.searched
    if request.status != 200 or request.written or not has_looked or _OWN_TO_A_SANDBOX.search(request.url):
        return []
    if request.method == "GET":
        urls = [_TOKEN.sub("", request.url).rstrip("?&")]
    elif is_search(request):
        path = request.url.partition("?")[0].removesuffix("_search").rstrip("/")
        urls = [f"{path}?{request.searched[0].query or ''}".rstrip("?")]
    else:  # such as $match, whose body is not logged
        urls = list(request.returned)
    return [url for url in urls if set(re.split(r"%2[FC]|[/?&=,|]", url)).isdisjoint(new_ids)]


def is_search(request: RequestEvent) -> bool:
    return bool(request.searched) and "search" in (request.interaction or "")


def evidence_of(looks: Sequence[RequestEvent], patients: Collection[str], at_start: Collection[str]) -> dict[str, Json]:
    """Returns a goal's `read` and `searched`: each search of a chart, and each resource that was read by its id.

    `patients` are those whose charts were written to. If there are any, searches of other charts are left out.
    """
    whole = [look for look in looks if not _PARTIAL.search(look.url)]
    by_id = [look for look in whole if not look.searched and len(look.returned) == 1]
    read = [look.returned[0] for look in by_id if look.returned[0] in at_start]
    searched = _searches_of_charts(looks, patients, at_start)
    if not read and not searched:
        read = _most_telling([look for look in whole if look.returned], patients, at_start)
    evidence: dict[str, Json] = {"read": list(dict.fromkeys(read)), "searched": searched}
    return {key: wanted[:_MOST_EVIDENCE] for key, wanted in evidence.items() if wanted}


def events_seen(log: Sequence[Event], looks: Sequence[RequestEvent]) -> list[str]:
    """Returns a goal's `saw`: the names of the events all of whose writes were then returned by a look."""
    whole = {id(look) for look in looks if not _PARTIAL.search(look.url)}
    unseen: dict[str, set[str]] = {}
    for event in log:
        if isinstance(event, PartEvent) and event.event and event.wrote:
            unseen.setdefault(event.event, set()).update(map(without_version, event.wrote))
        for request in requests_in([event]):
            for written in unseen.values() if id(request) in whole else ():
                written.difference_update(request.returned)
    return [name for name, written in unseen.items() if not written][:_MOST_EVIDENCE]


class Awaited(NamedTuple):
    event: PartEvent
    since: Sequence[Event]  # the log from then until the write


def event_before(write: Write, log: Sequence[Event]) -> Awaited | None:
    """Returns the last event that the write may rest on: about its patient, and told to the agent or read by it."""
    last_written = last_writes(log)
    patients = patients_named(dumps([write.reference, write.after]).decode())
    earlier = list(takewhile(lambda event: write.reference not in last_writes([event]), log))
    returned: set[str] = set()  # after the event in hand
    for position, event in reversed(list(enumerate(earlier))):
        returned.update(reference for request in requests_in([event]) for reference in request.returned)
        if not isinstance(event, PartEvent) or event.dropped:
            continue
        if patients and event.patients and patients.isdisjoint(event.patients):
            continue
        if last_written.get(event.trigger or "", 0) > position:  # a solution would set it off only later
            continue
        news = set(map(without_version, event.wrote)) - {write.reference}
        if event.notified or news & returned or (event.event and not event.wrote):
            return Awaited(event, earlier[position:])
    return None


def is_outdated(searched: dict[str, str], awaited: Sequence[Awaited], steps: Sequence[Json]) -> bool:
    """Whether a goal's `searched` would fail the recording itself.

    If a solution looks at a type after a wait, grading wants the search again between each `after` and its write.
    """
    chart = [searched["patient"]]
    is_missed = any(searched not in _searches_of_charts(list(requests_in(since)), chart, chart) for _, since in awaited)
    return is_missed and looks_again([Step.model_validate(step) for step in steps], searched["type"])


def last_writes(log: Sequence[Event]) -> dict[str, int]:
    """Returns the position in the log at which the agent last wrote each Type/id."""
    positions = {}
    for position, event in enumerate(log):
        for request in requests_in([event]):
            positions.update(dict.fromkeys(map(without_version, request.written), position))
    return positions


def _searches_of_charts(
    looks: Sequence[RequestEvent], patients: Collection[str], at_start: Collection[str]
) -> list[dict[str, str]]:
    searches = [search for look in looks if look.method == "GET" or is_search(look) for search in look.searched]
    pairs = [(search.type, patient) for search in searches for patient in search.patients]
    return [
        {"type": type_name, "patient": patient}
        for type_name, patient in dict.fromkeys(pairs)
        if type_name not in ("Patient", ANY_TYPE) and patient in at_start and (patient in patients or not patients)
    ]


def _most_telling(looks: Sequence[RequestEvent], patients: Collection[str], at_start: Collection[str]) -> list[str]:
    """Returns the patients who were written about, or else what the narrowest look found first."""
    found = [reference for look in looks for reference in look.returned if reference in at_start]
    concerned = [reference for reference in found if reference in patients]
    if concerned:
        return concerned
    latest_first = looks[::-1]
    narrowest_first = sorted(latest_first, key=lambda look: len(look.returned))
    return [reference for look in narrowest_first for reference in look.returned if reference in at_start][:1]
