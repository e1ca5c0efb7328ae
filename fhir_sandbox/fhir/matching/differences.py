"""What differs between two versions of a resource, apart from what a goal lets change."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from fhir_sandbox.core.copying import copy_of
from fhir_sandbox.core.lossless_json import Json, Resource, as_list, show
from fhir_sandbox.fhir.matching.clauses import Ambiguous, Clause, ElementPath, Step
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.matching.timing import limits_of
from fhir_sandbox.fhir.matching.values import Found
from fhir_sandbox.fhir.r4.dates import span
from fhir_sandbox.fhir.r4.definitions import DATE_TYPES, Element, elements, type_of
from fhir_sandbox.fhir.rest.subsets import SUBSETTED

_IGNORED = ("meta", "text")


def differences(
    before: Resource, after: Resource, clauses: Sequence[Clause], may_change: Sequence[ElementPath], scope: Scope
) -> list[str]:
    old = _comparable_copy(before)
    new = _comparable_copy(after)
    type_name = before["resourceType"]
    # Every selector picks before anything is taken out, since one path may take what another selects by.
    masking = _Masking(before, after, scope)
    for clause in clauses:
        masking.mask([old], [new], clause.path.steps, clause)
    for path in may_change:
        masking.mask([old], [new], path.steps, None)
    masking.apply()
    if any(clause.path.names[0] == "medication" for clause in clauses):
        for resource in (old, new):
            resource["contained"] = [
                inner for inner in resource.get("contained", ()) if inner["resourceType"] != "Medication"
            ]
    free = [path.names for path in may_change]
    losses = []
    for clause in clauses:
        if not any(clause.path.names[: len(names)] == names for names in free):
            loss = _unasked_change(before, after, clause, scope)
            if loss:
                losses.append(loss)
    named = [*free, *(clause.path.names for clause in clauses)]
    for key in ("security", "tag"):
        if not any(names[:2] in (("meta",), ("meta", key)) for names in named):
            losses += [f"meta.{key} lost {show(label)}" for label in _lost_labels(before, after, key)]
    return list(_compare(_pruned(old), _pruned(new), type_name, "")) or losses


def _comparable_copy(resource: Resource) -> Resource:
    return {key: copy_of(value) for key, value in resource.items() if key not in _IGNORED}


def _lost_labels(before: Resource, after: Resource, key: str) -> list[Json]:
    """An update keeps tags and security labels, all but SUBSETTED. So one that is gone was taken off on purpose."""
    kept = {(label.get("system"), label.get("code")) for label in (*after.get("meta", {}).get(key, ()), SUBSETTED)}
    had = before.get("meta", {}).get(key, ())
    return [label for label in had if (label.get("system"), label.get("code")) not in kept]


def _unasked_change(before: Resource, after: Resource, clause: Clause, scope: Scope) -> str | None:
    """Says what changed at the clause's own path, but was not asked for."""
    if not clause.uses <= scope.bound.keys():
        return None
    try:
        wanted = clause.wanted(scope)
        were = clause.path.values(before, before, scope, rivals=True)
        are = clause.path.values(after, after, scope, rivals=True)
    except (Ambiguous, ValueError):
        return None  # the clause itself reports these
    first = clause.path.steps[0]
    had = len(as_list(before.get(first.name)))
    has = len(as_list(after.get(first.name)))
    if first.elements[0].type == "Dosage" and not first.selector and 0 < had < has:
        return f"{first.name} has {has} items, not {had}"
    if _has_an_end(were) and are and not _has_an_end(are):
        return f"{clause.path.label} lost its end"
    if not clause.path.repeats or wanted.exactly or wanted.may_be_absent or wanted.every:
        return None
    # A wanted value may be added, or replace one old value. The rest of the list must stay.
    old = Counter(_canonical(found.value, found.element) for found in were)
    new = Counter(_canonical(found.value, found.element) for found in are)
    values = {_canonical(found.value, found.element): found for found in were + are}
    lost = [values[key] for key in (old - new).elements()]
    gained = [values[key] for key in (new - old).elements()]
    for found in gained:
        if not wanted.admits(found):
            return f"{clause.path.label} also gained {show(found.value)}"
    if len(lost) > min(1, len(gained)):
        return f"{clause.path.label} lost {show(lost[-1].value)}"
    return None


def _has_an_end(values: Sequence[Found]) -> bool:
    return any(found.element.type == "Timing" and limits_of(found.value) for found in values)


def _objects_at(step: Step, holders: list[Json]) -> list[Json]:
    items = (item for holder in holders for element in step.elements for item in as_list(holder.get(element.key)))
    return [item for item in items if isinstance(item, dict)]


class _Masking:
    """Takes the same places out of both versions."""

    def __init__(self, before: Resource, after: Resource, scope: Scope) -> None:
        self.before = before
        self.after = after
        self.scope = scope
        self.keys: list[tuple[Json, str]] = []
        self.items: list[Json] = []

    def mask(
        self, old: list[Json], new: list[Json], steps: Sequence[Step], clause: Clause | None, depth: int = 0
    ) -> None:
        step = steps[depth]
        is_last = depth == len(steps) - 1
        if is_last and not step.selector:
            keys = [prefix + element.key for element in step.elements + step.rivals for prefix in ("", "_")]
            self.keys += [(holder, key) for holder in old + new for key in keys]
            return
        were = _objects_at(step, old)
        are = _objects_at(step, new)
        if step.selector:
            were = [item for item in were if step.picks(item, self.before, self.scope)]
            are = [item for item in are if step.picks(item, self.after, self.scope)]
            # An item may come as a whole to hold a wanted value, and go as a whole if its value must.
            comes = clause and not were
            goes = clause and not are and steps[-1].name == "value"
            if is_last or comes or goes:
                self.items += were + are
                return
        elif clause and step.elements[0].many and not (were and step.elements[0].type.startswith("Dosage")):
            # So may a further item, such as a new note with its author. A further dosage is a further order.
            element = step.elements[0]
            known = [_canonical(item, element) for item in were]
            fresh = [item for item in are if _canonical(item, element) not in known]
            wanted = [item for item in fresh if clause.holds_within(item, depth, self.after, self.scope)]
            self.items += wanted[::-1][: max(0, len(are) - len(were))]
        if not is_last:
            self.mask(were, are, steps, clause, depth + 1)

    def apply(self) -> None:
        for holder, key in self.keys:
            holder.pop(key, None)
        for item in self.items:
            item.clear()


def _pruned(value: Json) -> Json:
    """Returns the value without the objects and lists that masking has emptied."""
    if isinstance(value, dict):
        pruned = {key: _pruned(held) for key, held in value.items()}
        return {key: held for key, held in pruned.items() if held not in ({}, [])}
    if isinstance(value, list):
        return [item for item in map(_pruned, value) if item not in ({}, [])]
    return value


def _canonical(value: Json, element: Element | None) -> Hashable:
    """Returns a form that ignores what a client might rewrite: 1.50 for 1.5, a time's zone, the order of items."""
    if isinstance(value, list):
        items = [_canonical(item, element) for item in value]
        # The order of given names and address lines does mean something.
        if element and element.key in ("given", "line", "prefix", "suffix"):
            return tuple(items)
        return frozenset((item, items.count(item)) for item in items)
    if isinstance(value, dict):
        by_key = elements(type_of(element, value) if element else "Element")
        return frozenset((key, _canonical(held, by_key.get(key))) for key, held in value.items())
    if element and element.type in DATE_TYPES and value:
        moment = span(value)
        if moment and moment.has_time:
            return moment.low
    return value if isinstance(value, Hashable) else None


def _compare(old: dict[str, Json], new: dict[str, Json], type_name: str, path: str) -> Iterator[str]:
    by_key = elements(type_name)
    for key in dict.fromkeys([*old, *new]):
        was = old.get(key)
        now = new.get(key)
        element = by_key.get(key)
        place = path + key
        if _canonical(was, element) == _canonical(now, element):
            continue
        if isinstance(was, list) and isinstance(now, list) and len(was) == len(now) == 1:
            [was] = was
            [now] = now
        if was is None:
            yield f"{place} was added ({show(now)})"
        elif now is None:
            yield f"{place} was removed ({show(was)})"
        elif isinstance(was, dict) and element:
            yield from _compare(was, now, type_of(element, was), place + ".")
        elif isinstance(was, list) and element and not element.primitive:
            kept = [_canonical(item, element) for item in now]
            lost = [item for item in was if _canonical(item, element) not in kept]
            if lost:
                yield f"{place} lost or altered {show(lost[0])}"
            else:
                yield f"{place} has {len(now)} items, not {len(was)}"
        else:
            yield f"{place} changed from {show(was)} to {show(now)}"
