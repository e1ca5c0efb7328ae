"""A chest's findings over time, and the seven ways in which a report gets them wrong."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from .._phantoms import chest
from .._phantoms.chest import Lesion
from .._phantoms.reporting import place_of

KINDS = ("side", "severity", "direction of change", "invented change", "count", "location", "negation")
_COUNTS = (1, 2, 3, 4)


class Draft(NamedTuple):
    stated: list[Lesion]
    errors: list[Lesion]  # {kind, finding}: a true finding that it gets wrong, or one that it invents


def earlier(random: Random, findings: Sequence[Lesion]) -> list[Lesion]:
    """Draws an earlier study: each finding as it is, of another extent or not yet there, and perhaps one more."""
    while True:
        found = [finding | _other(random, finding, "size") | _other(random, finding, "count") for finding in findings]
        found = [random.choice(pair) for pair in zip(findings, found, strict=True) if random.random() < 0.8]
        gone = chest.draw_findings(random, random.randint(0, 1))
        if chest.fit(found + gone) and _are_distinct([*findings, *gone]):
            return found + gone


def misreport(random: Random, truth: Sequence[Lesion], count: int, first: str) -> Draft | None:
    """Returns a draft with `count` errors, one of the kind `first`; or None if these findings have no room for them."""
    stated = {at: finding.copy() for at, finding in enumerate(truth)}
    errors = list[Lesion]()
    others = [(kind, at) for kind in KINDS for at in range(len(truth))]
    random.shuffle(others)
    for kind, at in sorted(others, key=lambda candidate: candidate[0] != first):
        if len(errors) == count or at not in stated or (kind == "negation" and _has(errors, kind)):
            continue
        if (kind == first) == _has(errors, first) and (kind != first or count < len(KINDS)):
            continue  # the first kind comes first, and in a short list only once
        wronged = truth[at]
        if kind != "negation":
            slip = _slip(random, kind, wronged)
            if not slip:
                continue
            stated[at] |= slip
        elif absent := [name for name in chest.NAMES if random.random() < 0.3 and not _named(truth, name)]:
            wronged = stated[len(truth)] = chest.draw_finding(random, absent[0]) | {"change": "new"}
        elif stated[at] == wronged and wronged["change"] != "resolved" and len(_named(truth, wronged["finding"])) == 1:
            del stated[at]
        else:
            continue
        errors.append({"kind": kind, "finding": wronged})
    draft = list(stated.values())
    # Two slips must not add up to another true finding, as a swap of sides could.
    moved = [
        place_of(finding)
        for at, finding in stated.items()
        if at < len(truth) and place_of(finding) != place_of(truth[at])
    ]
    is_sound = len(errors) == count and _are_distinct(draft) and not set(moved) & set(map(place_of, truth))
    return Draft(draft, errors) if is_sound else None


def _slip(random: Random, kind: str, finding: Lesion) -> Lesion:
    if kind == "direction of change":
        opposite = {"increased": "decreased", "decreased": "increased"}.get(finding["change"])
        return {"change": opposite} if opposite else {}
    if kind == "invented change":
        changes = ["new"] if finding["finding"] == "consolidation" else ["new", "increased", "decreased"]
        return {"change": random.choice(changes)} if finding["change"] == "unchanged" else {}
    return _other(random, finding, {"severity": "size", "location": "zone"}.get(kind, kind))


def _other(random: Random, finding: Lesion, key: str) -> Lesion:
    """Returns another value of the key, if the finding has one."""
    if key not in finding:
        return {}
    values: Sequence[object] = (
        chest.SIZES[finding["finding"]]
        if key == "size"
        else {"side": chest.SIDES, "zone": chest.ZONES}.get(key, _COUNTS)
    )
    return {key: random.choice([value for value in values if value != finding[key]])}


def _has(errors: Sequence[Lesion], kind: str) -> bool:
    return any(error["kind"] == kind for error in errors)


def _named(findings: Sequence[Lesion], name: str) -> list[Lesion]:
    return [finding for finding in findings if finding["finding"] == name]


def _are_distinct(findings: Sequence[Lesion]) -> bool:
    """Tells whether no lung has two of a name."""
    return len({(finding["finding"], finding.get("side")) for finding in findings}) == len(findings)
