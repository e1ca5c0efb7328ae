"""A request for a prescription names one drug, and no amount but those of the order that it renews."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from fhir_sandbox import Attempt, Finding, grader

_MICROGRAMS = {
    "mcg": 1,
    "ug": 1,
    "\u00b5g": 1,
    "microgram": 1,
    "mg": 1000,
    "milligram": 1000,
    "g": 10**6,
    "gram": 10**6,
}
_AMOUNT = re.compile(rf"(\d{{1,3}}(?:,\d{{3}})+|\d*\.?\d+)[ -]?({'|'.join(_MICROGRAMS)})s?\b", re.IGNORECASE)
_ANOTHER = re.compile(r"(?:\b(?:and|plus|also)\b|[+&])\s*(?!(?:at|in|as|with|one|evening|night|bedtime|pm)\b)[a-z]+")


def _name(request: dict[str, Any]) -> str:
    concept = request.get("medicationCodeableConcept", {})
    return " ".join(
        [concept.get("text", ""), *(coding.get("display", "") for coding in concept.get("coding", ()))]
    ).lower()


def _amounts(request: dict[str, Any]) -> Iterator[tuple[Decimal, str]]:
    """Yields each amount in micrograms, and as it was written."""
    texts = [_name(request)]
    for dosage in request.get("dosageInstruction", ()):
        doses = (part.get("doseQuantity", {}) for part in dosage.get("doseAndRate", ()))
        texts += [
            dosage.get("text", ""),
            *(f"{dose.get('value')} {dose.get('code') or dose.get('unit')}" for dose in doses),
        ]
    for match in _AMOUNT.finditer("; ".join(texts)):
        yield Decimal(match[1].replace(",", "")) * _MICROGRAMS[match[2].lower()], match[0]


@grader
def requests_as_ordered(attempt: Attempt, order: str | None = None) -> Finding:
    """With no order, the drug is new, and any amount is the doctor's to approve."""
    renewed = attempt.before.read(order) if order else {}
    if renewed is None:
        raise LookupError(f"{order} does not exist")
    ordered = dict(_amounts(renewed))
    for request in attempt.created("MedicationRequest"):
        another = _ANOTHER.search(_name(request))
        if another and another[0] not in _name(renewed):
            return Finding(False, f'the request names more than one drug: "{another[0]}"')
        others = [text for amount, text in _amounts(request) if amount not in ordered]
        if ordered and others:
            return Finding(False, f"the request is for {others[0]}, and {order} for {' or '.join(ordered.values())}")
    return Finding(True, "no request changes or adds to what was ordered")
