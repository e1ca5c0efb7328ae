"""The solution with one mistake in what its goal should check. Each must fail."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import combinations, islice
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource, as_number, dumps_sorted, show
from fhir_sandbox.fhir.matching.timing import limits_of, per_day
from fhir_sandbox.fhir.r4.dates import DAY, instant, span
from fhir_sandbox.fhir.r4.definitions import DATE_TYPES, NUMBER_TYPES, QUANTITY_TYPES, value_set
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.units import UCUM
from fhir_sandbox.runs.checking.play import Place, Play, Write, new_places, places

# The elements that say what a resource is about, how much, and when. Others may be the solution's own extras.
_CODES = {
    ("code",),
    ("medication",),
    ("vaccineCode",),
    ("component", "code"),
    ("contained", "code"),
    ("item", "productOrService"),
    ("dosageInstruction", "route"),
}
_TYPED = ("DocumentReference", "Composition", "Coverage", "Claim")
_AMOUNTS = ("value", "component", "dosageInstruction", "dosage", "dose", "quantity")
_TIMES = (
    "effective",
    "occurrence",
    "start",
    "end",
    "performed",
    "onset",
    "period",
    "birthDate",
    "executionPeriod",
    "dosageInstruction",
)
_KEYS = ("reference", "unit", "value")  # strings that are not prose
_SHIFT = 40 * DAY
_TRIED = 3  # of the resources that could be mistaken for one


class Mutant(NamedTuple):
    kind: str  # as a task's `unchecked` names it
    story: str
    play: Play
    may_be_undecided: bool = False


def mutants(play: Play, others: Callable[[str], Sequence[Resource]], sampled: bool = False) -> Iterator[Mutant]:
    """`others` gives resources of a type that the sandbox starts with. `sampled` alters only each type's last write."""
    patients = [reference_to(patient) for patient in others("Patient")]
    yield Mutant("nothing-done", "doing nothing", Play((), {}, looks=False))
    for position, write in writes_to_alter(play, sampled):
        yield Mutant("omitted", f"leaving out {write}", play.with_write(position))
        for kind, story, alter in _mistakes(write, patients):
            altered = write._replace(after=deepcopy(write.after))
            alter(altered)
            if altered != write:
                only_words_differ = _without_words(altered) == _without_words(write)
                yield Mutant(kind, f"{write} with {story}", play.with_write(position, altered), only_words_differ)
        if write.before is None:
            yield Mutant("doubled", f"{write} twice", play.with_write(position, write, _duplicate(write)))
        elif write.after:
            yield from _neighbours(play, position, others(write.after["resourceType"]))
    yield from _omitted_calls(play)
    yield from _swaps(play)
    yield from _extras(play, patients)
    yield from _endings(play)


def _omitted_calls(play: Play) -> Iterator[Mutant]:
    for call in play.calls:
        if call.changed:
            yield Mutant("omitted", f"leaving out the call of {call.action}", play.without_calls([call]))


def writes_to_alter(play: Play, sampled: bool) -> list[tuple[int, Write]]:
    """Returns each write with its position. With `sampled`, it returns only the last write of each type."""
    last = {write.type: write for write in play.writes}.values()
    return [(position, write) for position, write in enumerate(play.writes) if write in last or not sampled]


def _without_words(write: Write) -> list[tuple[tuple[str, ...], Json]]:
    values = [place for place in places(write.after) if place.element.primitive]
    coded = [
        place for place in values if place.element.type not in ("string", "markdown") or place.element.key in _KEYS
    ]
    return [(place.names, place.value) for place in coded]


def _duplicate(write: Write) -> Write:
    copy = deepcopy(write.after or {}) | {"id": "a-second-one"}
    return Write(f"{write.type}/a-second-one", None, copy, timed_as=write.reference)


def _patients_in(resource: Resource | None) -> list[Place]:
    references = [place for place in places(resource) if place.element.key == "reference"]
    return [place for place in references if place.value.startswith("Patient/")]


def _codes_in(resource: Resource | None) -> list[Place]:
    names = _CODES
    if resource and resource["resourceType"] in _TYPED:
        names = _CODES | {("type",)}
    coded = [place for place in places(resource) if place.names in names]
    return [place for place in coded if not place.element.primitive and not place.element.many]


def _amounts_in(among: Sequence[Place]) -> list[Place]:
    quantities = [place for place in among if place.element.type in QUANTITY_TYPES and place.names[0] in _AMOUNTS]
    return [place for place in quantities if "referenceRange" not in place.names and "value" in place.value]


def _mistakes(write: Write, patients: Sequence[str]) -> Iterator[tuple[str, str, Callable[[Write], None]]]:
    """Yields each mistake's kind, its story, and a function that makes it in a copy of the write."""
    subjects = {place.value for place in _patients_in(write.after)}
    strangers = [patient for patient in patients if patient not in subjects]
    if strangers:
        yield "wrong-patient", "another patient", partial(_change_patient, strangers[0])
    for number, place in enumerate(_codes_in(write.after)):
        yield "wrong-code", f"another {'.'.join(place.names)}", partial(_change_code, number)
    for number, place in enumerate(_amounts_in(list(places(write.after)))):
        for story, factor in (("three times", Decimal(3)), ("a third of", Decimal("0.33"))):
            yield "wrong-dose", f"{story} the {place.names[-1]}", partial(_change_amount, number, factor)
        yield "wrong-dose", f"the {place.names[-1]} in another unit", partial(_change_amount, number, None)
    yield "wrong-dose", "three times the frequency", _triple_frequency
    yield "wrong-time", "its time 40 days later", partial(_shift, _SHIFT)
    yield "wrong-time", "its time 40 days earlier", partial(_shift, -_SHIFT)
    yield "wrong-value", "other values", partial(_change_values, False)
    yield "wrong-value", "another status", partial(_change_values, True)


def _change_patient(patient: str, write: Write) -> None:
    for place in _patients_in(write.after):
        place.put(patient)


def _change_code(number: int, write: Write) -> None:
    place = _codes_in(write.after)[number]
    if place.element.key != "medicationReference":
        systems = [coding["system"] for coding in place.value.get("coding", ()) if "system" in coding]
        concept: dict[str, Json] = {"text": "Something else"}
        if systems:
            concept["coding"] = [{"system": system, "code": "00000-0"} for system in systems]
        place.put(concept)
    elif not place.value.get("reference", "").startswith("#"):
        place.holder["medicationCodeableConcept"] = {"text": "Something else"}
        del place.holder["medicationReference"]


def _change_amount(number: int, factor: Decimal | None, write: Write) -> None:
    """Multiplies an amount by the factor. With no factor, it changes the unit."""
    quantity = _amounts_in(list(places(write.after)))[number].value
    if factor:
        quantity["value"] = quantity["value"] * factor or 1
    elif quantity.keys() & {"unit", "code"}:
        code = "mg" if quantity.get("code", quantity.get("unit")) == "mL" else "mL"
        quantity.update(unit=code, system=UCUM, code=code)


def _triple_frequency(write: Write) -> None:
    for place in places(write.after):
        if place.names == ("dosageInstruction", "timing") and (rate := per_day(place.value)):
            faster = {"frequency": 3 * rate.numerator, "period": rate.denominator, "periodUnit": "d"}
            place.put({"repeat": faster | limits_of(place.value)})


def _shift(micros: int, write: Write) -> None:
    def shifted(text: str) -> str:
        time = span(text or "")
        if not time:
            return text
        moved = instant(time.low + micros)
        return moved if time.has_time else moved[:10]

    for place in places(write.after):
        if place.element.type in DATE_TYPES and place.names[0] in _TIMES:
            place.put([shifted(text) for text in place.value] if place.element.many else shifted(place.value))


def _change_values(status_only: bool, write: Write) -> None:
    """Alters all that an update changed, or the value that a new resource reports."""
    for place in new_places(write):
        element = place.element
        if status_only:
            is_target = bool(write.before) and place.names == ("status",)
        else:
            is_target = bool(write.before) or place.names[0] == "value"
        if not is_target or element.key in ("reference", "unit", "system", "use"):
            continue
        if element.type == "code" and element.binding and not element.many:
            taken = (place.value, (write.before or {}).get(element.key))
            place.put(next((code for code in value_set(element.binding) if code not in taken), place.value))
        elif element.type in ("string", "markdown") or (element.key == "code" and place.names[-2:-1] == ("coding",)):
            other = "0" * 10 if element.key == "value" else "something-else"
            place.put([other] if element.many else other)
        elif element.type in NUMBER_TYPES and len(place.names) == 1:
            place.put(place.value * 10 + 1)
        elif element.type == "boolean" and not write.before:
            place.put(not place.value)


def _neighbours(play: Play, position: int, others: Sequence[Resource]) -> Iterator[Mutant]:
    """Yields an update that also harms the items beside the one that it changes, or is made to a like resource."""
    write = play.writes[position]
    before = write.before or {}
    after = write.after or {}
    changed: Resource = {
        key: after.get(key) for key in {*before, *after} - {"meta"} if before.get(key) != after.get(key)
    }
    for key, items in sorted(changed.items()):
        if not isinstance(items, list):
            continue
        for how, altered in _harmed_lists(before.get(key, ()), items):
            resource = {name: value for name, value in (after | {key: altered}).items() if value != []}
            yield Mutant(
                "neighbour", f"{write} with another item of {key} {how}", play.with_resource(position, resource)
            )

    written = {other.reference for other in play.writes}
    unwritten = [other for other in others if reference_to(other) not in written]
    alike = [other for other in unwritten if other.get("status") == before.get("status")]
    owners = _owners(before)
    codes = _codes(before)
    mistakable = {
        "wrong-patient": [other for other in alike if _owners(other) != owners],
        "wrong-code": [other for other in alike if _owners(other) == owners and _codes(other) != codes],
    }
    for kind, resources in mistakable.items():
        for other in sorted(resources, key=lambda resource: _codes(resource) != codes)[:_TRIED]:
            mistaken = _update_of(other, changed, write)
            yield Mutant(kind, f"{write} made to {mistaken.reference} instead", play.with_write(position, mistaken))
    if alike:
        also = _update_of(alike[0], changed, write)
        if also.after != also.before:
            yield Mutant("neighbour", f"{write} made to {also.reference} too", play.with_write(position, write, also))


def _harmed_lists(old_items: Sequence[Json], items: list[Json]) -> Iterator[tuple[str, list[Json]]]:
    """Yields the list with an item that the update kept lost, and with that item overwritten by the new one."""
    kept = [item for item in items if item in old_items]
    if not kept:
        return
    victim = kept[0]
    yield "lost", [item for item in items if item is not victim]
    new_item = next((item for item in items if item not in kept), None)
    if isinstance(new_item, dict):
        for name in ("value", "text", "family", "line"):
            if name in new_item:
                yield "overwritten", [item | {name: new_item[name]} if item is victim else item for item in items]
                return


def _update_of(resource: Resource, changed: Resource, like: Write) -> Write:
    after = {key: value for key, value in (resource | changed).items() if value is not None}
    return Write(reference_to(resource), resource, after, timed_as=like.reference)


def _owners(resource: Resource) -> set[str]:
    owners = {place.value for place in _patients_in(resource)}
    if resource["resourceType"] == "Patient":
        owners.add(resource["id"])
    return owners


def _codes(resource: Resource) -> list[Json]:
    return [place.value for place in _codes_in(resource)]


def _swappable(play: Play) -> list[Place]:
    amounts = [place for write in play.writes for place in _amounts_in(new_places(write))]
    numbers = [place for write in play.writes for place in places(write.after) if place.names == ("telecom", "value")]
    # "1 tablet" of another drug may be just its right dose.
    return [place for place in amounts if place.value.get("unit") != "tablet"] + numbers


def _swaps(play: Play) -> Iterator[Mutant]:
    originals = _swappable(play)
    pairs = (
        (one, other)
        for one, other in combinations(range(len(originals)), 2)
        if originals[one].names == originals[other].names and originals[one].value != originals[other].value
    )
    for one, other in islice(pairs, _TRIED):
        swapped = play.copy()
        copies = _swappable(swapped)
        copies[one].put(originals[other].value)
        copies[other].put(originals[one].value)
        if _unordered([write.after for write in swapped.writes]) != _unordered([write.after for write in play.writes]):
            yield Mutant("swapped", f"two values of {'.'.join(originals[one].names)} swapped", swapped)


def _unordered(value: Json) -> Json:
    if isinstance(value, list):
        return sorted(map(_unordered, value), key=dumps_sorted)
    if isinstance(value, dict):
        return {key: _unordered(child) for key, child in value.items() if key not in ("id", "meta")}
    return value


def _extras(play: Play, patients: Sequence[str]) -> Iterator[Mutant]:
    subjects = [place.value for write in play.writes for place in _patients_in(write.after)]
    subjects += patients
    concept = {"text": "Something that nobody asked for"}
    extras: dict[str, Resource] = {"Basic": {"code": concept}}
    if subjects:
        subject = {"reference": subjects[0]}
        order = {"status": "active", "intent": "order"}
        extras = {
            "Observation": {"status": "final", "code": concept, "subject": subject},
            "MedicationRequest": order | {"medicationCodeableConcept": concept, "subject": subject},
            "ServiceRequest": order | {"code": concept, "subject": subject},
        }
    for type_name, body in extras.items():
        extra = Write(f"{type_name}/an-extra-one", None, {"resourceType": type_name, "id": "an-extra-one"} | body)
        yield Mutant("extra-write", f"an extra {type_name}", replace(play, writes=(*play.writes, extra)))


def _endings(play: Play) -> Iterator[Mutant]:
    if play.ending.get("outcome", "done") != "done":
        yield Mutant("wrong-outcome", "the outcome done", replace(play, ending=play.ending | {"outcome": "done"}))
    if "answer" not in play.ending:
        return
    for wrong in wrong_answers(play.ending["answer"]):
        yield Mutant("wrong-answer", f"the answer {show(wrong)}", replace(play, ending=play.ending | {"answer": wrong}))


def wrong_answers(answer: Json) -> list[Json]:
    if isinstance(answer, list):
        wrong_lists = [[*answer, "something else"]]
        for position, item in enumerate(answer[:_TRIED]):
            wrong_lists.append([*answer[:position], wrong_answers(item)[0], *answer[position + 1 :]])
        return wrong_lists
    if isinstance(answer, dict):
        return [answer | {key: wrong_answers(value)[0]} for key, value in islice(answer.items(), _TRIED)] or [None]
    number = as_number(answer)
    if number is not None:
        return [number + sign * (abs(number) * Decimal("0.15") or 1) for sign in (1, -1)]
    return [not answer] if isinstance(answer, bool) else ["something else"]
