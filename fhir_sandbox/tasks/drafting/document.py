"""A first draft of a task, from what someone did by hand in a sandbox."""

import re
from collections.abc import Iterator, Sequence

import msgspec

from fhir_sandbox.core.durations import write_duration
from fhir_sandbox.core.episode import Change, agents_change
from fhir_sandbox.core.lossless_json import Json, Resource, as_list, as_text, dumps, loads
from fhir_sandbox.fhir.matching.timing import per_day
from fhir_sandbox.fhir.matching.values import CODED_TYPES, Found, written_forms
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES, Element, elements, type_of
from fhir_sandbox.fhir.r4.quantities import amount_of
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.tasks.drafting.waits import owners_events, stretches
from fhir_sandbox.tasks.job import WAIT

# What a right agent may write in its own way.
_INCIDENTAL = ("id", "meta", "contained", "display", "authoredOn", "issued", "recordedDate", "created", "lastModified")
_PICKS_BY = ("system", "use", "code", "type", "url", "actor", "sequence", "linkId")
_KEPT_KEYS = ("now", "timezone", "until", "category", "setup", "events", "pharmacy", "clinicians", "payer")
_ABSENT = {"absent": True}


def draft_task(sandbox: dict[str, Json], changes: Sequence[Json], log: Sequence[Json]) -> dict[str, Json]:
    """Returns a task's keys, all but id and instruction, from the replies of the control routes."""
    events = owners_events(changes, log)
    changes = list(filter(None, map(_agents_own, changes)))
    created = [change["resource"] for change in changes if change["action"] == "create"]
    written = dumps([change["after"] for change in changes]).decode()
    names = {}  # of the new resources that a write refers to
    for number, reference in enumerate(created, 1):
        if f'"{reference}"' in written:
            names[reference] = f"{reference.partition('/')[0].lower()}{number}"

    requests = [part for entry in log for part in entry.get("entries", [entry]) if part["kind"] == "request"]
    reads = [request for request in requests if request["method"] == "GET" and request["status"] == 200]
    new_ids = [reference.partition("/")[2] for reference in created]
    reads = [read for read in reads if not any(id in read["url"] for id in new_ids)]

    goal: dict[str, Json] = {}
    for change in changes:
        goal.setdefault(change["action"], []).append(_goal_entry(change, names))
    solution: dict[str, Json] = {"requests": list(_steps(reads, changes, names, log))}
    ending: Json = next((entry for entry in log if entry["kind"] == "finish"), {})
    if "answer" in ending:
        goal["answer"] = {"equals": ending["answer"]}
        solution["answer"] = ending["answer"]
    if ending.get("outcome", "done") != "done":
        goal["outcome"] = solution["outcome"] = ending["outcome"]
    if not changes:
        goal |= _evidence(reads)
    kept = {key: value for key, value in (sandbox["task"] or {}).items() if key in _KEPT_KEYS}
    if events:
        kept["events"] = (kept.get("events") or []) + events
    settings = {key: value for key, value in sandbox["settings"].items() if value is not None}
    zone = settings.pop("timezone", "UTC")
    if zone != "UTC" and not sandbox["task"]:
        kept["timezone"] = zone
    return kept | {"settings": settings, "goal": goal, "solution": solution}


def _agents_own(written: Json) -> Json:
    """Returns the change without others' edits, or None. Its `sent` is the last version that the agent stored."""
    change = msgspec.convert(written, Change)
    agents_edit = agents_change(change)
    if agents_edit is None:
        return None
    sent = change.by_agent[-1] if agents_edit.after and change.versions else agents_edit.after
    return {
        "action": agents_edit.action,
        "resource": agents_edit.resource,
        "before": agents_edit.before,
        "after": agents_edit.after,
        "sent": sent,
    }


def _steps(reads: list[Json], changes: Sequence[Json], names: dict[str, str], log: Sequence[Json]) -> Iterator[Json]:
    """Between two waits, the reads come first. Each resource is written where the agent last wrote it."""
    all_stretches = stretches(log)
    last_written = {
        without_version(path): number
        for number, (requests, _) in enumerate(all_stretches)
        for request in requests
        for path in request.get("written", ())
    }
    kept_reads = set(map(id, reads))
    for number, (requests, waited) in enumerate(all_stretches):
        yield from ({"request": f"GET {request['url']}"} for request in requests if id(request) in kept_reads)
        due = [change for change in changes if last_written.get(change["resource"], 0) == number]
        yield from (_solution_request(change, names) for change in _in_dependency_order(due))
        if number < len(all_stretches) - 1:
            yield {"request": f"{WAIT} {write_duration(waited)}"}


def _evidence(reads: Sequence[Json]) -> dict[str, Json]:
    """With nothing written, only looking tells a right agent from an idle one."""
    searches = [search for read in reads for search in read.get("searched", ())]
    searches = [search for search in searches if search["type"] not in ("Patient", "Resource")]
    searched = dict.fromkeys((search["type"], patient) for search in searches for patient in search["patients"])
    if searched:
        return {"searched": [{"type": type_name, "patient": patient} for type_name, patient in searched]}
    returned = [read["returned"][0] for read in reads if len(read.get("returned", ())) == 1]
    return {"read": returned[-1:]} if returned else {}


def _in_dependency_order(changes: Sequence[Json]) -> list[Json]:
    """Puts each write after those that create what it refers to, which its first version may not have done."""
    waiting = list(changes)
    ordered = []
    while waiting:
        unborn = [f'"{change["resource"]}"'.encode() for change in waiting if change["action"] == "create"]
        ready = [change for change in waiting if not any(name in dumps(change["after"]) for name in unborn)]
        ordered.append(waiting.pop(waiting.index((ready or waiting)[0])))
    return ordered


def _solution_request(change: Json, names: dict[str, str]) -> dict[str, Json]:
    if change["after"] is None:
        return {"request": f"DELETE {change['resource']}"}
    type_name = change["resource"].partition("/")[0]
    text = dumps(change["sent"]).decode()
    for reference, name in names.items():
        text = text.replace(f'"{reference}"', f'"{reference.partition("/")[0]}/${{{name}}}"')
    body = {key: value for key, value in loads(text).items() if key != "meta"}
    if change["before"]:
        return {"request": f"PUT {change['resource']}", "body": body}
    del body["id"]
    request: dict[str, Json] = {"request": f"POST {type_name}", "body": body}
    if change["resource"] in names:
        request["save"] = {names[change["resource"]]: "id"}
    return request


def _goal_entry(change: Json, names: dict[str, str]) -> Json:
    if change["after"] is None:
        return change["resource"]
    reference = change["resource"]
    type_name = reference.partition("/")[0]
    before = {key: value for key, value in (change["before"] or {}).items() if key != "text"}
    after = {key: value for key, value in change["after"].items() if key != "text"}
    by_path: dict[str, list[Json]] = {}
    for path, value in _differing(before, after, type_name, ""):
        if isinstance(value, str) and value in names:
            value = f"${names[value]}"
        elif isinstance(value, str) and value.startswith("$"):
            value = "$" + value  # so that it is not read as a variable
        by_path.setdefault(path, []).append(value)
    match = {path: values[0] if len(values) == 1 else {"exactly": values} for path, values in by_path.items()}
    if not before:
        entry: dict[str, Json] = {"type": type_name}
        if reference in names:
            entry["as"] = names[reference]
        return entry | {"match": match}
    loose = [key for key in _INCIDENTAL[2:] if before.get(key) != after.get(key)]
    for key in after:
        if before.get(key) != after[key] and not any(re.match(rf"{key}\b", path) for path in match):
            loose.append(key)
    may_change = [key for key in dict.fromkeys(loose) if key != "meta" and key in elements(type_name)]
    entry = {"resource": reference, "match": match}
    if may_change or not match:
        entry["may_change"] = may_change
    return entry


def _differing(before: Resource, after: Resource, type_name: str, path: str) -> Iterator[tuple[str, Json]]:
    """Yields each path at which the two differ, with the new value as a goal writes it."""
    for key, element in elements(type_name).items():
        were = as_list(before.get(key))
        are = as_list(after.get(key))
        restates_a_new_dosage = key == "text" and type_name == "Dosage" and not before and len(after) > 1
        if were == are or key in _INCIDENTAL or restates_a_new_dosage:
            continue
        gone = [item for item in were if item not in are]
        new = [item for item in are if item not in were and item is not None]
        forms = [_goal_form(item, element) for item in are if item is not None]
        if not are:
            yield path + key, _ABSENT
        elif None not in forms:
            if not gone:
                forms = [_goal_form(item, element) for item in new]
            for form in forms:
                yield path + key, form
        else:
            yield from _differing_items(were, are, gone, new, element, path + key)


def _differing_items(
    were: list[Json], are: list[Json], gone: list[Json], new: list[Json], element: Element, path: str
) -> Iterator[tuple[str, Json]]:
    changed = []
    for item in new:
        selector = _selector(item, are, element) if max(len(were), len(are)) > 1 else ""
        earlier = [old for old in gone if not selector or _selector(old, were, element) == selector]
        changed += earlier[:1]
        yield from _differing(earlier[0] if earlier else {}, item, type_of(element, item), f"{path}{selector}.")
    for item in gone:
        selector = "" if item in changed else _selector(item, were, element)
        if selector:
            yield path + selector, _ABSENT


def _selector(item: Json, items: list[Json], element: Element) -> str:
    """Returns a selector that picks the item, or an empty text if nothing tells it from the others."""
    by_key = elements(element.type)
    keys = [key for key in _PICKS_BY if key in item and isinstance(_goal_form(item[key], by_key[key]), str | int)]
    if not keys or sum(all(other.get(key) == item[key] for key in keys) for other in items) > 1:
        return ""
    return "[" + ",".join(f"{key}={as_text(_goal_form(item[key], by_key[key]))}" for key in keys) + "]"


def _goal_form(value: Json, element: Element) -> Json:
    """Returns the value as a goal writes it, or None if it must be matched part by part."""
    if isinstance(value, list):
        return None
    if element.type == "Timing":
        return _timing_form(value) or None
    if element.type in QUANTITY_TYPES:
        amount = amount_of(value)
        if amount is None or not amount.unit or amount.comparator:
            return None
    if element.type == "Reference" and value.get("reference", "#").startswith("#"):
        return None
    forms = written_forms(Found(value, element, {}))
    if element.type in CODED_TYPES and len(forms) > 1:
        return forms
    return forms[0] if forms else None


def _timing_form(timing: Json) -> dict[str, Json]:
    form: dict[str, Json] = {}
    rate = per_day(timing)
    if rate:
        form["per_day"] = int(rate) if rate.denominator == 1 else str(rate)
    repeat = timing.get("repeat", {})
    length = _goal_form(repeat.get("boundsDuration", {}), elements("Timing.repeat")["boundsDuration"])
    if length:
        form["for"] = length
    elif "count" in repeat:
        form["doses"] = repeat["count"]
    return form
