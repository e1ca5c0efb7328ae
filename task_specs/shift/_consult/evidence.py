"""The entries in which a concern shows. All are in the record that the Task names, so each may be cited."""

from decimal import Decimal
from typing import Any

from ...ehr._fhir import Spec, pointer, quantity
from .._kit.charting import add_fill, add_prescription, add_result
from .._kit.notes import portal_message
from .case import CATEGORIES, Case
from .wording import data


def note(case: Case, name: str, ago: int, **blanks: Any) -> Spec:
    return case.note(case.at(ago), _words(case, name, blanks))


def message(case: Case, name: str, ago: int, **blanks: Any) -> Spec:
    return portal_message(case.chart, case.at(ago), _words(case, name, blanks))


def sample(case: Case, ago: int, values: dict[str, float]) -> list[Spec]:
    """Adds results of one time, with no flags."""
    hospital = case.shift.hospital
    at = case.at(ago)
    results = []
    for test, value in values.items():
        title, unit, digits = data("concerns")["tests"][test]
        code, category = {"text": title}, "laboratory"
        if test in hospital.entries("measurements"):
            code = hospital.concept("measurements", test)
            category = hospital.catalogue("measurements", test).get("category", category)
        result = add_result(
            case.chart,
            at,
            code,
            category=[{"coding": [{"system": CATEGORIES, "code": category}]}],
            issued=at.isoformat(),
            valueQuantity=quantity(Decimal(f"{value:.{digits}f}"), unit),
        )
        results.append(result)
    return results


def prescription(case: Case, product: str, directions: str, fills: dict[int, int], days: int) -> Spec:
    """Adds an order, and a fill of so many tablets for each number of days ago. The formulary need not list it."""
    at = case.at(max(fills) + 1)
    order = add_prescription(case.chart, at, product, directions, requester=pointer(case.chart.practitioner))
    for ago, tablets in fills.items():
        amount = {"value": tablets, "unit": "tablets"}
        add_fill(case.chart, case.at(ago), order, quantity=amount, daysSupply=quantity(days, "d"))
    return order


def _words(case: Case, name: str, blanks: Spec) -> str:
    return str(case.random.choice(data("concerns")["words"][name]).format(**blanks))
