"""The solver's rules: the prompt's definitions, and what a clinician knows. It shares no table with the generator."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import combinations
from typing import Any

Spec = dict[str, Any]

# By LOINC code, in conventional units. Any other result only cannot be negative, or a share over 100%.
_SURVIVABLE = {
    "2951-2": (90, 220),  # sodium
    "2823-3": (1, 14),  # potassium
    "2075-0": (45, 190),  # chloride
    "2028-9": (1, 80),  # bicarbonate
    "17861-6": (2, 30),  # calcium
    "8867-4": (10, 350),  # heart rate
    "8302-2": (50, 275),  # height
    "8310-5": (13, 47),  # temperature
    "8480-6": (30, 370),  # systolic pressure
}
# How many of the conventional unit one of the other is.
_FACTORS = {
    "29463-7": {"kg": 1, "[lb_av]": 0.45359},
    "2345-7": {"mg/dL": 1, "mmol/L": 18.016},
    "2160-0": {"mg/dL": 1, "umol/L": 1 / 88.42},
    "19123-9": {"mg/dL": 1, "mmol/L": 2.431},
}
_LACKS = {"female": r"prostat|testi[sc]|vasectomy", "male": r"uter(us|ine)|ovar|hysterectomy|tubal"}


class Audit:
    def __init__(self, resources: list[Spec]) -> None:
        self.patients = {
            f"Patient/{patient['id']}": patient for patient in resources if patient["resourceType"] == "Patient"
        }
        self.series: dict[tuple[str, str], list[Spec]] = defaultdict(list)
        for resource in resources:
            if resource["resourceType"] not in ("Patient", "Group") and resource.get("status") != "entered-in-error":
                self.series[
                    (resource.get("subject") or resource["patient"])["reference"], _coding(resource)["code"]
                ].append(resource)

    def find(self, kind: str) -> list[Spec]:
        rules: dict[str, Callable[[Spec, list[Spec]], Iterator[Spec]]] = {
            "impossible value": _impossible,
            "unit slip": _slipped,
            "duplicate": lambda _, rows: (one for one, other in _simultaneous(rows) if _agree(one, other)),
            "conflict": lambda _, rows: (one for one, other in _simultaneous(rows) if not _agree(one, other)),
            "demographic contradiction": _contradicting,
        }
        return [fault for (who, _), rows in self.series.items() for fault in rules[kind](self.patients[who], rows)]


def _impossible(_patient: Spec, rows: list[Spec]) -> Iterator[Spec]:
    def is_possible(part: Spec) -> bool:
        anything = (0, 100 if part["valueQuantity"]["code"] == "%" else float("inf"))
        least, most = _SURVIVABLE.get(_coding(part)["code"], anything)
        return least <= _amount(part) <= most

    return (row for row in rows if not all(map(is_possible, _parts(row))))


def _slipped(_patient: Spec, rows: list[Spec]) -> Iterator[Spec]:
    factors = _FACTORS.get(_coding(rows[0])["code"], {})
    for row in rows if factors and len(rows) > 2 else ():
        others = [_amount(other) for other in rows if other is not row]
        least = min(others)
        most = max(others)
        number = float(row["valueQuantity"]["value"])
        is_far = not least / 1.7 < _amount(row) < most * 1.7
        if is_far and any(least / 1.35 < number * factor < most * 1.35 for factor in factors.values()):
            yield row


def _simultaneous(rows: list[Spec]) -> Iterator[tuple[Spec, Spec]]:
    return ((one, other) for one, other in combinations(rows, 2) if _time(one) and _time(one) == _time(other))


def _agree(one: Spec, other: Spec) -> bool:
    amounts = zip(map(_amount, _parts(one)), map(_amount, _parts(other)), strict=True)
    return all(abs(first - second) <= 0.05 * max(first, second) for first, second in amounts)


def _contradicting(patient: Spec, rows: list[Spec]) -> Iterator[Spec]:
    died = patient.get("deceasedDateTime")
    for row in rows:
        at = _time(row)
        outside = at and (at.date().isoformat() < patient["birthDate"] or (died and at > datetime.fromisoformat(died)))
        has_organ = row["resourceType"] in ("Condition", "Procedure")
        if outside or (has_organ and re.search(_LACKS[patient["gender"]], _coding(row)["display"], re.IGNORECASE)):
            yield row


def _coding(row: Spec) -> Spec:
    return dict((row.get("code") or row["vaccineCode"])["coding"][0])


def _time(row: Spec) -> datetime | None:
    text = row.get("effectiveDateTime") or row.get("performedDateTime") or row.get("occurrenceDateTime")
    return datetime.fromisoformat(text) if text else None


def _parts(row: Spec) -> list[Spec]:
    return [part for part in row.get("component", [row]) if "valueQuantity" in part]


def _amount(part: Spec) -> float:
    quantity = part["valueQuantity"]
    return float(quantity["value"]) * _FACTORS.get(_coding(part)["code"], {}).get(quantity["code"], 1)
