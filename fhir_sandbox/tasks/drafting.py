"""A first draft of a task, from what someone did by hand in a sandbox."""

import re
from collections.abc import Iterator, Sequence

from fhir_sandbox.core.lossless_json import Json, Resource, as_list, as_text, dumps, loads
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES, Element, elements, type_of
from fhir_sandbox.fhir.r4.quantities import amount_of
from fhir_sandbox.tasks.matching.timing import per_day
from fhir_sandbox.tasks.matching.values import CODED_TYPES, Found, written_forms

# What a right agent may write in its own way.
_INCIDENTAL = ("id", "meta", "contained", "display", "authoredOn", "issued", "recordedDate", "created", "lastModified")
_PICKS_BY = ("system", "use", "code", "type", "url", "actor", "sequence", "linkId")
_ABSENT = {"absent": True}


def draft_task(sandbox: dict[str, Json], changes: Sequence[Json], log: Sequence[Json]) -> dict[str, Json]:
    """From the replies of the control routes. The keys are all but id and instruction."""
    created = [each["resource"] for each in changes if each["action"] == "create"]
    text = dumps([each["after"] for each in changes]).decode()
    names = {each: f"{each.partition('/')[0].lower()}{n}" for n, each in enumerate(created, 1) if f'"{each}"' in text}
    goal: dict[str, Json] = {}
    for change in changes:
        goal.setdefault(change["action"], []).append(_entry(change, names))
    requests = [each for entry in log for each in entry.get("entries", [entry]) if each["kind"] == "request"]
    reads = [each for each in requests if each["method"] == "GET" and each["status"] == 200]
    reads = [each for each in reads if not any(own.partition("/")[2] in each["url"] for own in created)]
    ending: Json = next((each for each in log if each["kind"] == "finish"), {})
    said = {
        key: ending[key] for key in ("answer", "outcome") if key in ending and (key, ending[key]) != ("outcome", "done")
    }
    goal |= {key: {"equals": value} if key == "answer" else value for key, value in said.items()}
    if not changes:
        goal |= _evidence(reads)
    writes = [_request(each, names) for each in _in_order(changes)]
    solution = {"requests": [{"request": f"GET {each['url']}"} for each in reads] + writes} | said
    kept = {key: value for key, value in (sandbox["task"] or {}).items() if key in ("now", "category", "setup")}
    settings = {key: value for key, value in sandbox["settings"].items() if value is not None}
    return kept | {"settings": settings, "goal": goal, "solution": solution}


def _evidence(reads: Sequence[Json]) -> dict[str, Json]:
    """With nothing written, only looking tells a right agent from an idle one."""
    asked = [each for read in reads for each in read.get("searched", ()) if each["type"] not in ("Patient", "Resource")]
    searched = dict.fromkeys((each["type"], patient) for each in asked for patient in each["patients"])
    if searched:
        return {"searched": [{"type": type_name, "patient": patient} for type_name, patient in searched]}
    returned = [each["returned"][0] for each in reads if len(each.get("returned", ())) == 1]
    return {"read": returned[-1:]} if returned else {}


def _in_order(changes: Sequence[Json]) -> list[Json]:
    """A first version may not have had the references that the last one has."""
    waiting, ordered = list(changes), []
    while waiting:
        unborn = [f'"{each["resource"]}"'.encode() for each in waiting if each["action"] == "create"]
        ready = [each for each in waiting if not any(name in dumps(each["after"]) for name in unborn)]
        ordered.append(waiting.pop(waiting.index((ready or waiting)[0])))
    return ordered


def _request(change: Json, names: dict[str, str]) -> dict[str, Json]:
    if change["after"] is None:
        return {"request": f"DELETE {change['resource']}"}
    type_name, text = change["resource"].partition("/")[0], dumps(change["after"]).decode()
    for reference, name in names.items():
        text = text.replace(f'"{reference}"', f'"{reference.partition("/")[0]}/${{{name}}}"')
    body = {key: value for key, value in loads(text).items() if key != "meta"}
    if change["before"]:
        return {"request": f"PUT {change['resource']}", "body": body}
    del body["id"]
    save = {"save": {names[change["resource"]]: "id"}} if change["resource"] in names else {}
    return {"request": f"POST {type_name}", "body": body} | save


def _entry(change: Json, names: dict[str, str]) -> Json:
    if change["after"] is None:
        return change["resource"]
    type_name = change["resource"].partition("/")[0]
    before, after = (
        {key: value for key, value in (each or {}).items() if key != "text"}
        for each in (change["before"], change["after"])
    )
    found: dict[str, list[Json]] = {}
    for path, value in _differing(before, after, type_name, ""):
        named = "$" + value if isinstance(value, str) and value.startswith("$") else value
        found.setdefault(path, []).append(f"${names[value]}" if isinstance(value, str) and value in names else named)
    match = {path: own[0] if len(own) == 1 else {"exactly": own} for path, own in found.items()}
    name = {"as": names[change["resource"]]} if change["resource"] in names else {}
    if not before:
        return {"type": type_name} | name | {"match": match}
    loose = [key for key in _INCIDENTAL[2:] if before.get(key) != after.get(key)]
    loose += [
        key for key in after if before.get(key) != after[key] and not any(re.match(rf"{key}\b", each) for each in match)
    ]
    may_change = [key for key in dict.fromkeys(loose) if key != "meta" and key in elements(type_name)]
    return {"resource": change["resource"], "match": match} | (
        {"may_change": may_change} if may_change or not match else {}
    )


def _differing(before: Resource, after: Resource, type_name: str, path: str) -> Iterator[tuple[str, Json]]:
    for key, element in elements(type_name).items():
        were, are = as_list(before.get(key)), as_list(after.get(key))
        if (
            were == are
            or key in _INCIDENTAL
            or (key == "text" and type_name == "Dosage" and not before and len(after) > 1)
        ):
            continue
        gone, new = (
            [each for each in were if each not in are],
            [each for each in are if each not in were and each is not None],
        )
        forms = [_form(each, element) for each in are if each is not None]
        if not are:
            yield path + key, _ABSENT
        elif None not in forms:
            yield from ((path + key, each) for each in (forms if gone else [_form(each, element) for each in new]))
        else:
            yield from _items(were, are, gone, new, element, path + key)


def _items(
    were: list[Json], are: list[Json], gone: list[Json], new: list[Json], element: Element, path: str
) -> Iterator[tuple[str, Json]]:
    changed = []
    for item in new:
        selector = _selector(item, are, element) if max(len(were), len(are)) > 1 else ""
        earlier = [each for each in gone if not selector or _selector(each, were, element) == selector]
        changed += earlier[:1]
        yield from _differing(earlier[0] if earlier else {}, item, type_of(element, item), f"{path}{selector}.")
    for item in gone:
        if item not in changed and (selector := _selector(item, were, element)):
            yield path + selector, _ABSENT


def _selector(item: Json, items: list[Json], element: Element) -> str:
    """Empty if nothing tells the item from the others."""
    own = elements(element.type)
    keys = [key for key in _PICKS_BY if key in item and isinstance(_form(item[key], own[key]), str | int)]
    if not keys or sum(all(each.get(key) == item[key] for key in keys) for each in items) > 1:
        return ""
    return "[" + ",".join(f"{key}={as_text(_form(item[key], own[key]))}" for key in keys) + "]"


def _form(value: Json, element: Element) -> Json:
    """As a goal writes it; None if it must be matched part by part."""
    if isinstance(value, list):
        return None
    if element.type == "Timing":
        repeat, rate = value.get("repeat", {}), per_day(value)
        lasts = repeat.get("boundsDuration") and _form(
            repeat["boundsDuration"], elements("Timing.repeat")["boundsDuration"]
        )
        limits = {"for": lasts} if lasts else {"doses": repeat["count"]} if "count" in repeat else {}
        return ({"per_day": int(rate) if rate.denominator == 1 else str(rate)} if rate else {}) | limits or None
    if element.type in QUANTITY_TYPES and (
        (amount := amount_of(value)) is None or not amount.unit or amount.comparator
    ):
        return None
    if element.type == "Reference" and value.get("reference", "#").startswith("#"):
        return None
    forms = written_forms(Found(value, element, {}))
    return forms if element.type in CODED_TYPES and len(forms) > 1 else forms[0] if forms else None
