"""Holding resources to profiles: US Core's, R4's own, and those that a sandbox stores (R4 profiling.html)."""

from collections.abc import Sequence

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.profiles.checker import Checker
from fhir_sandbox.fhir.profiles.findings import Report, excused, report
from fhir_sandbox.fhir.profiles.library import Library
from fhir_sandbox.fhir.profiles.surroundings import Budget, Surroundings
from fhir_sandbox.fhir.profiles.synthea import tolerated

__all__ = ["Budget", "Library", "Report", "Surroundings", "check_profiles"]


def check_profiles(
    resource: Resource,
    also: Sequence[str] = (),
    surroundings: Surroundings | None = None,
    previous: Resource | None = None,
    bundle_body: bytes = b"",
) -> Report:
    """Holds a resource that is valid R4, and each within it, to the profiles that it claims, and `also` to these.

    With no surroundings, it knows the bundled profiles and codes, and needs no server. An error that the `previous`
    version has too is only a warning. `bundle_body` is the batch or the transaction that the resource came in.
    Raises FhirError if it takes too long.
    """
    surroundings = surroundings or Surroundings()
    findings = tolerated(Checker(surroundings).check(resource, also), resource, bundle_body)
    if previous and any(finding.kind == "error" for finding in findings):
        findings = excused(findings, Checker(surroundings).check(previous))
    return report(findings)
