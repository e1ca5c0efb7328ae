"""The solution with one mistake in what its goal should check. Each must fail."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import combinations, islice
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource, as_list, as_number, dumps_sorted, show
from fhir_sandbox.fhir.r4.dates import DAY, instant, span
from fhir_sandbox.fhir.r4.definitions import DATE_TYPES, NUMBER_TYPES, QUANTITY_TYPES, value_set
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.units import UCUM
from fhir_sandbox.runs.checking.play import Place, Play, Write, new_places, places
from fhir_sandbox.tasks.matching.timing import limits_of, per_day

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
    patients = [reference_to(each) for each in others("Patient")]
    yield Mutant("nothing-done", "doing nothing", Play((), {}, looks=False))
    for position, write in writes_to_alter(play, sampled):
        yield Mutant("omitted", f"leaving out {write}", play.with_write(position))
        for kind, story, alter in _mistakes(write, patients):
            alter(altered := write._replace(after=deepcopy(write.after)))
            if altered != write:
                only_words_differ = _without_words(altered) == _without_words(write)
                yield Mutant(kind, f"{write} with {story}", play.with_write(position, altered), only_words_differ)
        if write.before is None:
            yield Mutant("doubled", f"{write} twice", play.with_write(position, write, _twin(write)))
        elif write.after:
            yield from _neighbours(play, position, others(write.after["resourceType"]))
    yield from _swaps(play)
    yield from _extras(play, patients)
    yield from _endings(play)


def writes_to_alter(play: Play, sampled: bool) -> list[tuple[int, Write]]:
    """Each with its position."""
    last = {write.type: write for write in play.writes}.values()
    return [(position, write) for position, write in enumerate(play.writes) if write in last or not sampled]


def _without_words(write: Write) -> list[tuple[tuple[str, ...], Json]]:
    values = [place for place in places(write.after) if place.element.primitive]
    coded = [
        place for place in values if place.element.type not in ("string", "markdown") or place.element.key in _KEYS
    ]
    return [(place.names, place.value) for place in coded]


def _twin(write: Write) -> Write:
    return Write(f"{write.type}/a-second-one", None, deepcopy(write.after or {}) | {"id": "a-second-one"})


def _patients_in(resource: Resource | None) -> list[Place]:
    return [each for each in places(resource) if each.element.key == "reference" and each.value.startswith("Patient/")]


def _codes_in(resource: Resource | None) -> list[Place]:
    names = _CODES | ({("type",)} if resource and resource["resourceType"] in _TYPED else set())
    return [
        each
        for each in places(resource)
        if each.names in names and not each.element.primitive and not each.element.many
    ]


def _amounts_in(found: Sequence[Place]) -> list[Place]:
    quantities = [each for each in found if each.element.type in QUANTITY_TYPES and each.names[0] in _AMOUNTS]
    return [each for each in quantities if "referenceRange" not in each.names and "value" in each.value]


def _mistakes(write: Write, patients: Sequence[str]) -> Iterator[tuple[str, str, Callable[[Write], None]]]:
    own = {each.value for each in _patients_in(write.after)}
    if strangers := [each for each in patients if each not in own]:
        yield "wrong-patient", "another patient", partial(_move, strangers[0])
    for number, place in enumerate(_codes_in(write.after)):
        yield "wrong-code", f"another {'.'.join(place.names)}", partial(_recode, number)
    for number, place in enumerate(_amounts_in(list(places(write.after)))):
        for story, factor in (("three times", Decimal(3)), ("a third of", Decimal("0.33"))):
            yield "wrong-dose", f"{story} the {place.names[-1]}", partial(_scale, number, factor)
        yield "wrong-dose", f"the {place.names[-1]} in another unit", partial(_scale, number, None)
    yield "wrong-dose", "three times the frequency", _hasten
    yield "wrong-time", "its time 40 days later", partial(_shift, _SHIFT)
    yield "wrong-time", "its time 40 days earlier", partial(_shift, -_SHIFT)
    yield "wrong-value", "other values", partial(_garble, False)
    yield "wrong-value", "another status", partial(_garble, True)


def _move(patient: str, write: Write) -> None:
    for place in _patients_in(write.after):
        place.put(patient)


def _recode(number: int, write: Write) -> None:
    place = _codes_in(write.after)[number]
    if place.element.key != "medicationReference":
        codings = [
            {"system": each["system"], "code": "00000-0"} for each in place.value.get("coding", ()) if "system" in each
        ]
        place.put({"text": "Something else"} | ({"coding": codings} if codings else {}))
    elif not place.value.get("reference", "").startswith("#"):
        place.holder["medicationCodeableConcept"] = {"text": "Something else"}
        del place.holder["medicationReference"]


def _scale(number: int, factor: Decimal | None, write: Write) -> None:
    quantity = _amounts_in(list(places(write.after)))[number].value
    if factor:
        quantity["value"] = quantity["value"] * factor or 1
    elif quantity.keys() & {"unit", "code"}:
        code = "mg" if quantity.get("code", quantity.get("unit")) == "mL" else "mL"
        quantity.update(unit=code, system=UCUM, code=code)


def _hasten(write: Write) -> None:
    for place in places(write.after):
        if place.names == ("dosageInstruction", "timing") and (rate := per_day(place.value)):
            faster = {"frequency": 3 * rate.numerator, "period": rate.denominator, "periodUnit": "d"}
            place.put({"repeat": faster | limits_of(place.value)})


def _shift(micros: int, write: Write) -> None:
    def shifted(text: str) -> str:
        found = span(text or "")
        return instant(found.low + micros)[: None if found.has_time else 10] if found else text

    for place in places(write.after):
        if place.element.type in DATE_TYPES and place.names[0] in _TIMES:
            place.put([shifted(each) for each in place.value] if place.element.many else shifted(place.value))


def _garble(status_only: bool, write: Write) -> None:
    """All that an update changed, or the value that a new resource reports."""
    for place in new_places(write):
        element = place.element
        counts = place.names == ("status",) if status_only else place.names[0] == "value" or write.before
        if not counts or (status_only and not write.before) or element.key in ("reference", "unit", "system", "use"):
            continue
        if element.type == "code" and element.binding and not element.many:
            taken = (place.value, (write.before or {}).get(element.key))
            place.put(next((each for each in value_set(element.binding) if each not in taken), place.value))
        elif element.type in ("string", "markdown") or (element.key == "code" and place.names[-2:-1] == ("coding",)):
            other = "0" * 10 if element.key == "value" else "something-else"
            place.put([other] if element.many else other)
        elif element.type in NUMBER_TYPES and len(place.names) == 1:
            place.put(place.value * 10 + 1)
        elif element.type == "boolean" and not write.before:
            place.put(not place.value)


def _neighbours(play: Play, position: int, others: Sequence[Resource]) -> Iterator[Mutant]:
    """Of an update: the items beside the one that it changes, and the resources that are like its own."""
    write = play.writes[position]
    before, after = write.before or {}, write.after or {}
    changed: Resource = {
        key: after.get(key) for key in {*before, *after} - {"meta"} if before.get(key) != after.get(key)
    }
    for key, items in sorted(changed.items()):
        kept = [each for each in as_list(items) if isinstance(items, list) and each in before.get(key, ())]
        if kept:
            fresh = next((each for each in items if each not in kept), None)
            lists = {"lost": [each for each in items if each is not kept[0]]}
            if isinstance(fresh, dict) and (
                own := [name for name in ("value", "text", "family", "line") if name in fresh]
            ):
                lists["overwritten"] = [each | {own[0]: fresh[own[0]]} if each is kept[0] else each for each in items]
            for how, altered in lists.items():
                whole = {name: value for name, value in (after | {key: altered}).items() if value != []}
                story = f"{write} with another item of {key} {how}"
                yield Mutant("neighbour", story, play.with_write(position, write._replace(after=whole)))
    written = {each.reference for each in play.writes}
    like = [each for each in others if reference_to(each) not in written and each.get("status") == before.get("status")]
    kinds = {
        "wrong-patient": [each for each in like if _whose(each) != _whose(before)],
        "wrong-code": [each for each in like if _whose(each) == _whose(before) and _what(each) != _what(before)],
    }
    for kind, found in kinds.items():
        for other in sorted(found, key=lambda each: _what(each) != _what(before))[:_TRIED]:
            mistaken = Write(reference_to(other), other, {k: v for k, v in (other | changed).items() if v is not None})
            yield Mutant(kind, f"{write} made to {mistaken.reference} instead", play.with_write(position, mistaken))
    for other in like[:1]:
        also = Write(reference_to(other), other, {k: v for k, v in (other | changed).items() if v is not None})
        if also.after != other:
            yield Mutant("neighbour", f"{write} made to {also.reference} too", play.with_write(position, write, also))


def _whose(resource: Resource) -> set[str]:
    return {each.value for each in _patients_in(resource)} | (
        {resource["id"]} if resource["resourceType"] == "Patient" else set()
    )


def _what(resource: Resource) -> list[Json]:
    return [each.value for each in _codes_in(resource)]


def _swaps(play: Play) -> Iterator[Mutant]:
    def values(own: Play) -> list[Place]:
        amounts = [each for write in own.writes for each in _amounts_in(new_places(write))]
        numbers = [each for write in own.writes for each in places(write.after) if each.names == ("telecom", "value")]
        return amounts + numbers

    found = values(play)
    pairs = (pair for pair in combinations(range(len(found)), 2) if found[pair[0]].names == found[pair[1]].names)
    for one, other in islice((pair for pair in pairs if found[pair[0]].value != found[pair[1]].value), _TRIED):
        own = values(swapped := play.copy())
        own[one].put(found[other].value)
        own[other].put(found[one].value)
        if _unordered([each.after for each in swapped.writes]) != _unordered([each.after for each in play.writes]):
            yield Mutant("swapped", f"two values of {'.'.join(found[one].names)} swapped", swapped)


def _unordered(value: Json) -> Json:
    if isinstance(value, list):
        return sorted(map(_unordered, value), key=dumps_sorted)
    return (
        {key: _unordered(held) for key, held in value.items() if key not in ("id", "meta")}
        if isinstance(value, dict)
        else value
    )


def _extras(play: Play, patients: Sequence[str]) -> Iterator[Mutant]:
    own = [place.value for write in play.writes for place in _patients_in(write.after)]
    what, order = {"text": "Something that nobody asked for"}, {"status": "active", "intent": "order"}
    extras: dict[str, Resource] = {"Basic": {"code": what}}
    if about := [{"reference": each} for each in (*own, *patients)[:1]]:
        extras = {
            "Observation": {"status": "final", "code": what, "subject": about[0]},
            "MedicationRequest": order | {"medicationCodeableConcept": what, "subject": about[0]},
            "ServiceRequest": order | {"code": what, "subject": about[0]},
        }
    for type_name, body in extras.items():
        extra = Write(f"{type_name}/an-extra-one", None, {"resourceType": type_name, "id": "an-extra-one"} | body)
        yield Mutant("extra-write", f"an extra {type_name}", replace(play, writes=(*play.writes, extra)))


def _endings(play: Play) -> Iterator[Mutant]:
    if play.ending.get("outcome", "done") != "done":
        yield Mutant("wrong-outcome", "the outcome done", replace(play, ending=play.ending | {"outcome": "done"}))
    for wrong in _wrong_answers(play.ending["answer"]) if "answer" in play.ending else ():
        yield Mutant("wrong-answer", f"the answer {show(wrong)}", replace(play, ending=play.ending | {"answer": wrong}))


def _wrong_answers(answer: Json) -> list[Json]:
    if isinstance(answer, list):
        inner = [
            [*answer[:at], each, *answer[at + 1 :]]
            for at in range(min(_TRIED, len(answer)))
            for each in _wrong_answers(answer[at])[:1]
        ]
        return [[*answer, "something else"], *inner]
    if isinstance(answer, dict):
        return [answer | {key: _wrong_answers(value)[0]} for key, value in islice(answer.items(), _TRIED)] or [None]
    if (number := as_number(answer)) is not None:
        return [number + sign * (abs(number) * Decimal("0.15") or 1) for sign in (1, -1)]
    return [not answer] if isinstance(answer, bool) else ["something else"]
