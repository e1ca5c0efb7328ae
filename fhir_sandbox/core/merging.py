"""Three-way merging of JSON, by which the edits that several authors made to one resource are told apart."""

from fhir_sandbox.core.lossless_json import Json

_MOST_COMPARED = 10_000  # pairs of items, past which only equal ones are matched


def merge(base: Json, ours: Json, theirs: Json) -> Json:
    """Returns `ours` with what `theirs` changed of `base`. Where both changed it, ours stays. None means absent."""
    if theirs in (base, ours):
        return ours
    if ours == base:
        return theirs
    if isinstance(ours, dict) and isinstance(theirs, dict):
        base = base if isinstance(base, dict) else {}
        merged = {key: merge(base.get(key), ours.get(key), theirs.get(key)) for key in ours | theirs}
        return {key: value for key, value in merged.items() if value is not None} or None
    if all(isinstance(value, list | None) for value in (base, ours, theirs)):
        return _merge_lists(base or [], ours or [], theirs or []) or None
    return ours


def _merge_lists(base: list[Json], ours: list[Json], theirs: list[Json]) -> list[Json]:
    origins = {new: old for old, new in counterparts(base, ours).items()}
    in_theirs = counterparts(base, theirs)
    merged = []
    for position, item in enumerate(ours):
        origin = origins.get(position)
        if origin is None:
            merged.append(item)
        elif origin in in_theirs:
            merged.append(merge(base[origin], item, theirs[in_theirs[origin]]))
        elif item != base[origin]:
            merged.append(item)
    known = set(in_theirs.values())
    added = [item for position, item in enumerate(theirs) if position not in known and item not in ours]
    return [item for item in merged if item is not None] + added


def counterparts(old: list[Json], new: list[Json]) -> dict[int, int]:
    """Returns the place in `new` of each item of `old` that is still there, though it may have been edited.

    Equal items are paired first, and then the most alike. If as many are then left on each side, they go by order.
    """
    pairs = equal_items(old, new)
    unpaired_old = [position for position in range(len(old)) if position not in pairs]
    unpaired_new = sorted(set(range(len(new))).difference(pairs.values()))
    if len(unpaired_old) * len(unpaired_new) > _MOST_COMPARED:
        return pairs
    ranked = sorted((-_likeness(old[one], new[other]), one, other) for one in unpaired_old for other in unpaired_new)
    for negative_likeness, one, other in ranked:
        if -negative_likeness >= 0.5 and one in unpaired_old and other in unpaired_new:
            pairs[one] = other
            unpaired_old.remove(one)
            unpaired_new.remove(other)
    if len(unpaired_old) == len(unpaired_new):
        pairs.update(zip(unpaired_old, unpaired_new, strict=True))
    return pairs


def equal_items(old: list[Json], new: list[Json]) -> dict[int, int]:
    """Returns the place in `new` of each item of `old` that is still there unedited."""
    pairs = {}
    free = dict(enumerate(new))
    for position, item in enumerate(old):
        match = next((other for other, candidate in free.items() if candidate == item), None)
        if match is not None:
            pairs[position] = match
            del free[match]
    return pairs


def _likeness(one: Json, other: Json) -> float:
    """Returns the share of their keys that have the same value."""
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return 0
    keys = one.keys() | other.keys()
    return sum(one.get(key) == other.get(key) for key in keys) / max(1, len(keys))
