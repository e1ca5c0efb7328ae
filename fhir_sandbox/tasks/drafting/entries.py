"""The entries of a drafted goal: each write as a pattern, to ask for or to forbid."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource, as_list, as_text
from fhir_sandbox.fhir.matching.timing import per_day
from fhir_sandbox.fhir.matching.values import CODED_TYPES, Found, written_forms
from fhir_sandbox.fhir.r4.dates import SECOND, instant, span
from fhir_sandbox.fhir.r4.definitions import DATE_TYPES, QUANTITY_TYPES, URI_TYPES, Element, elements, type_of
from fhir_sandbox.fhir.r4.quantities import amount_of
from fhir_sandbox.tasks.drafting.writes import Write

# What a right agent may write in its own way.
_INCIDENTAL = ("id", "meta", "contained", "display", "authoredOn", "issued", "recordedDate", "created", "lastModified")
_PICKS_BY = ("system", "use", "code", "type", "url", "actor", "sequence", "linkId")
_SELECTOR = re.compile(r"\[[^\]]*\]")
_ABSENT = {"absent": True}
_NAMING_TYPES = ("CodeableConcept", "ContactPoint", "Identifier", "HumanName", "Address")  # their text is no prose
_WORDS_AND_TIMES = {"string", "markdown", "base64Binary", "Annotation", "Period", *DATE_TYPES}
_JUST_NOW = 15 * 60 * SECOND
_TELLS_APART = ("subject", "patient", "for", "code", "medicationCodeableConcept", "status")


class _Difference(NamedTuple):
    path: str
    value: Json  # as a goal writes it
    element: Element
    owner: str = ""  # the type that has the element


def wanted_entry(write: Write, names: Mapping[str, str], has_a_fixed_id: bool, now: int) -> Json:
    """Returns the entry of `create`, `update` or `delete`. `names` are those of new resources, by their Type/id."""
    if write.after is None:
        return write.reference
    differences = [_allowing_now(difference, now) for difference in _differences(write)]
    # A `match` takes a new resource's name only for a Reference, and an attachment points at its Binary by a URL.
    urls = [found for found in differences if found.element.type in URI_TYPES and found.value in names]
    match = _as_match((difference for difference in differences if difference not in urls), names)
    tests = [f"{_SELECTOR.sub('', url.path)} contains ${names[url.value]}" for url in urls]
    where = {"where": tests} if tests else {}
    if write.before is None:
        entry: dict[str, Json] = {"type": write.type}
        if write.reference in names:
            entry["as"] = names[write.reference]
        return entry | {"match": match} | where
    if has_a_fixed_id:
        entry = {"resource": write.reference, "match": match}
    else:
        known_by: Resource = {key: value for key, value in write.before.items() if key in _TELLS_APART}
        was = _as_match(_differing({}, known_by, write.type, ""), names)
        entry = {"type": write.type, "was": was, "match": match}
    may_change = _unmatched_changes(write.before, write.after, match)
    if may_change or not match:
        entry["may_change"] = may_change or ["text"]
    return entry | where


def forbidding_entry(write: Write, names: Mapping[str, str], has_a_fixed_id: bool) -> Json:
    """Returns the entry of `forbid` for a create or an update."""
    essential = [difference for difference in _differences(write) if _is_of_the_mistake(difference, names)]
    match = _as_match(essential, {})
    if write.before and has_a_fixed_id:
        match = {"id": write.before["id"]} | match
    return {"type": write.type, "match": match}


def _is_of_the_mistake(difference: _Difference, names: Mapping[str, str]) -> bool:
    """The same mistake may be made in other words, at another time, and about another new resource."""
    if difference.element.type == "string" and difference.owner in _NAMING_TYPES:
        return True
    return difference.element.type not in _WORDS_AND_TIMES and as_text(difference.value) not in names


def _differences(write: Write) -> Iterator[_Difference]:
    """Leaves out the narrative."""
    before = {key: value for key, value in (write.before or {}).items() if key != "text"}
    after = {key: value for key, value in (write.after or {}).items() if key != "text"}
    return _differing(before, after, write.type, "")


def _allowing_now(difference: _Difference, now: int) -> _Difference:
    """A time that was read off a running clock meant "now", which in the task is another instant."""
    is_a_time = difference.element.type in DATE_TYPES and not difference.element.many
    time = span(difference.value) if is_a_time and isinstance(difference.value, str) else None
    if time is None or not time.has_time or not 0 < now - time.low <= _JUST_NOW:
        return difference
    return difference._replace(value={"min": difference.value, "max": instant(now)})


def _as_match(differences: Iterable[_Difference], names: Mapping[str, str]) -> dict[str, Json]:
    by_path: dict[str, list[Json]] = {}
    for path, value, _, _ in differences:
        if isinstance(value, str) and value in names:
            value = f"${names[value]}"
        elif isinstance(value, str) and value.startswith("$"):
            value = "$" + value  # so that it is not read as a variable
        by_path.setdefault(path, []).append(value)
    return {path: values[0] if len(values) == 1 else {"exactly": values} for path, values in by_path.items()}


def _unmatched_changes(before: Resource, after: Resource, match: Mapping[str, Json]) -> list[str]:
    """Returns the elements that an update changed, and of which its `match` says nothing."""
    keys = [key for key in elements(after["resourceType"]) if key not in ("meta", "text")]
    changed = [key for key in keys if before.get(key) != after.get(key)]
    return [key for key in changed if not any(re.match(rf"{key}\b", path) for path in match)]


def _differing(before: Resource, after: Resource, type_name: str, path: str) -> Iterator[_Difference]:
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
            yield _Difference(path + key, _ABSENT, element)
        elif None not in forms:
            if not gone:
                forms = [_goal_form(item, element) for item in new]
            for form in forms:
                yield _Difference(path + key, form, element, type_name)
        else:
            yield from _differing_items(were, are, gone, new, element, path + key)


def _differing_items(
    were: list[Json], are: list[Json], gone: list[Json], new: list[Json], element: Element, path: str
) -> Iterator[_Difference]:
    changed = []
    for item in new:
        selector = _selector(item, are, element) if max(len(were), len(are)) > 1 else ""
        earlier = [old for old in gone if not selector or _selector(old, were, element) == selector]
        changed += earlier[:1]
        yield from _differing(earlier[0] if earlier else {}, item, type_of(element, item), f"{path}{selector}.")
    for item in gone:
        selector = "" if item in changed else _selector(item, were, element)
        if selector:
            yield _Difference(path + selector, _ABSENT, element)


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
