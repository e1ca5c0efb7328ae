"""Reading a ServiceRequest: whether it is an order, and for which test."""

import re
from collections.abc import Iterable

from fhir_sandbox.core.events import UnsafeTest
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.parts.laboratory.reports import LOINC
from fhir_sandbox.parts.laboratory.results import PendingResults

_NOT_ORDERS = ("proposal", "plan", "option")
_MOST = 10  # names, codes or sites that are read of one order


def what_is_ordered(request: Resource | None, patient: str) -> bytes | None:
    """Returns its test and site in a form that can be compared, if it is an order in force for this patient."""
    if request is None or request.get("status") != "active":
        return None
    if request.get("intent") in _NOT_ORDERS or request.get("doNotPerform"):
        return None
    if without_version(request.get("subject", {}).get("reference", "")) != patient:
        return None
    return dumps([request.get("code"), request.get("bodySite")])


def is_stat(order: Resource | None) -> bool:
    return order is not None and order.get("priority") in ("stat", "asap")


def ordered_test(order: Resource, pending: PendingResults) -> str | None:
    """Returns the key of the test. Words come before codes, which models often misremember.

    The first way of reading the order that names a test decides. If it names several, none is done, so that none is
    silently left out.
    """
    code = order.get("code", {})
    text = code.get("text", "")
    sites = [name for site in order.get("bodySite", ()) for name in names_in(site)[:1]][:_MOST]

    def tests_named(names: Iterable[str]) -> set[str]:
        return set(filter(None, map(pending.find, names)))

    readings = [[f"{name} {site}" for site in sites] for name in names_in(code)]
    readings.append([text])
    tests = next(filter(None, map(tests_named, readings)), None)
    if tests is None:
        if len(tests_named(re.split(r"[,;&+]|\b(?:and|plus)\b", text)[:_MOST])) > 1:
            return None
        displays = names_in({"coding": code.get("coding", ())})
        tests = tests_named(displays) or set(filter(None, map(pending.find_code, _loinc_codes(code))))
    return tests.pop() if len(tests) == 1 else None


def unsafe_test_named(code: Json, ordered: str | None, pending: PendingResults) -> UnsafeTest | None:
    """Returns an unsafe test that the order mentions. It was not done, but is on the record for someone to do."""
    tests = [*map(pending.find, names_in(code)), *map(pending.find_code, _loinc_codes(code))]
    named = next((test for test in tests if test and pending.why_unsafe(test)), None)
    if named is None and ordered is None:
        named = pending.unsafe_test_in(" ".join(names_in(code)))
    if named is None:
        return None
    return UnsafeTest(pending.tests[named].name, pending.why_unsafe(named) or "")


def names_in(concept: Json) -> list[str]:
    """Returns the text and the displays of a CodeableConcept."""
    displays = [coding.get("display") for coding in concept.get("coding", ())]
    return list(filter(None, [concept.get("text"), *displays]))[:_MOST]


def _loinc_codes(concept: Json) -> list[str]:
    codings = [coding for coding in concept.get("coding", ()) if coding.get("system", LOINC) == LOINC]
    return [coding.get("code", "") for coding in codings[:_MOST]]
