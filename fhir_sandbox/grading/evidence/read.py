"""A goal's `read`: the agent came to know the deciding elements of a resource."""

from collections.abc import Sequence
from datetime import tzinfo

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.events import HOOK, RequestEvent, Search
from fhir_sandbox.core.lossless_json import Resource, dumps, loads
from fhir_sandbox.core.verdict import Check, check
from fhir_sandbox.fhir.r4.dates import DAY, FOREVER, Span
from fhir_sandbox.fhir.r4.definitions import descendants
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.rest.subsets import subset
from fhir_sandbox.grading.evidence.elements import deciding_paths, filtered_elements
from fhir_sandbox.grading.evidence.lookups import NOT_SEARCHED, Lookup, searches_in
from fhir_sandbox.grading.evidence.statuses import names_one_status
from fhir_sandbox.grading.evidence.windows import covers, window_of
from fhir_sandbox.language.lookbacks import find_lookbacks
from fhir_sandbox.tasks.including.documents import has_text_in_narrative
from fhir_sandbox.tasks.task import Task

_BOOKKEEPING = ("id", "meta", "language", "implicitRules")
_DATES = ("performed", "occurrence", "effective")


def check_read(reference: str, elements: Sequence[str], task: Task, episode: Episode) -> Check:
    """`elements` are those that the goal names; with none, the resource's type says which decide."""
    name = f"read {reference}"
    type_name = reference.partition("/")[0]
    wanted = elements or deciding_paths(type_name)
    reason = ""
    unknown: set[str] | None = None  # several partial reads may make up for each other
    # Payloads come last, so that the reason depends on a hook's answering only where the outcome does.
    requests = episode.requests()
    requests.sort(key=lambda request: request.method == HOOK)
    for entry in requests:
        lookup = _lookup_of(entry, reference, task.now, task.zone)
        if lookup is None:
            continue
        left_out = _left_out(lookup, reference, wanted, task, episode)
        unknown = left_out if unknown is None else unknown & left_out
        if not unknown:
            how = "returned" if reference in lookup.returned else "counted"
            return check(name, True, f"{how} by {lookup.request}")
        reason = f"its {' and '.join(sorted(unknown))} was never returned to the agent; {lookup.request} left it out"
    return check(name, False, reason or _why_never_returned(type_name, requests, task))


def _why_never_returned(type_name: str, requests: Sequence[RequestEvent], task: Task) -> str:
    for entry in reversed(requests):
        if _is_about(entry, type_name):
            request = Lookup(type_name, entry, NOT_SEARCHED, task.now, task.zone).request
            return f"it was never returned to the agent; the last request for {type_name}, {request}, missed it"
    return "it was never returned to the agent"


def _lookup_of(entry: RequestEvent, reference: str, now: int, zone: tzinfo) -> Lookup | None:
    """None unless the request returned or counted the resource."""
    is_returned = reference in entry.returned
    if not (is_returned or any(search.counted for search in entry.searched)):
        return None
    type_name = reference.partition("/")[0]
    for search in searches_in(entry, type_name, now, zone):
        if is_returned or reference in (search.asked.counted or ()):
            return search
    if not is_returned:
        return None
    if entry.searched:  # it was included with matches of another type
        return Lookup(type_name, entry, Search(type_name, [], entry.searched[0].included), now, zone)
    return Lookup(type_name, entry, NOT_SEARCHED, now, zone)


def _is_about(entry: RequestEvent, type_name: str) -> bool:
    if entry.method == HOOK:
        return False
    has_returned_one = any(reference.startswith(f"{type_name}/") for reference in entry.returned)
    return has_returned_one or entry.url.startswith(type_name)


def _left_out(lookup: Lookup, reference: str, wanted: Sequence[str], task: Task, episode: Episode) -> set[str]:
    is_returned = reference in lookup.returned
    is_whole = lookup.subset.summary in (None, "false", "data") and not lookup.subset.elements
    if is_returned and (is_whole or lookup.is_in_solution(task)):
        return set()
    resource = _find(reference, task, episode)
    if resource is None:  # a log of release 0.1.0 does not hold the population's resources
        return set() if is_returned else {"content"}

    held = _paths(resource)
    known = _known_from_filters(lookup, task)
    if is_returned:
        known |= _paths(loads(subset(dumps(resource), lookup.subset)))
    elif not _is_exact_count(lookup):
        return {"content"}
    if "text.div" in known and has_text_in_narrative(resource):
        known.add("content.attachment.data")
    if wanted:
        return held.intersection(wanted) - known
    shown = {path.partition(".")[0] for path in known}.difference(_BOOKKEEPING)
    return set() if is_returned and shown - filtered_elements(lookup) else {"content"}


def _find(reference: str, task: Task, episode: Episode) -> Resource | None:
    for resource in task.setup:
        if reference_to(resource) == reference:
            return {"meta": {}} | resource
    return episode.referenced.get(reference)


def _paths(resource: Resource) -> set[str]:
    return {".".join(names) for names, _, _ in descendants(resource, resource["resourceType"])}


def _known_from_filters(lookup: Lookup, task: Task) -> set[str]:
    """A range of dates tells when a match happened only if it is no wider than the period that the task asks about."""
    known = filtered_elements(lookup)
    start = window_of(lookup).low
    periods = [
        Span(period.low - DAY, period.high) for period in find_lookbacks(task.shape.instruction, task.now, task.zone)
    ]
    is_too_wide = bool(periods) and not any(covers(period, Span(start, task.now)) for period in periods)
    if start == -FOREVER or is_too_wide:
        known.difference_update(_DATES)
    return known


def _is_exact_count(lookup: Lookup) -> bool:
    """A count says nothing of a resource unless it is of one patient's, and of one status."""
    return len(lookup.asked.patients) == 1 and names_one_status(lookup)
