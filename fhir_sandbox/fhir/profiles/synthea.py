"""Synthea's older bundles, which claim US Core with no version and were made for one before 6.1.

POSTing them is a common way to fill a server. So the two later rules that they break are only warnings in them.
"""

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.profiles.findings import Finding
from fhir_sandbox.fhir.profiles.values import has_pattern

_MARK = b"synthetichealth"  # in the URLs of its identifiers and extensions
_FIRST_ENTRIES = 16_384  # bytes
_US_CORE = "http://hl7.org/fhir/us/core/StructureDefinition/"
_PRACTITIONER = f"{_US_CORE}us-core-practitioner"
_SMOKING_STATUS = f"{_US_CORE}us-core-smokingstatus"
_MADE_UP_NPI = "9999"  # how each of its NPIs starts
_OLD_CATEGORY = {"category": [{"coding": [{"code": "survey"}]}]}


def tolerated(findings: list[Finding], resource: Resource, bundle_body: bytes) -> list[Finding]:
    if _MARK not in bundle_body[:_FIRST_ENTRIES]:
        return findings
    judged = []
    for finding in findings:
        if finding.kind == "error" and _is_syntheas_fault(finding, resource):
            finding = finding._replace(kind="warning", message=f"as in Synthea's older bundles, {finding.message}")
        judged.append(finding)
    return judged


def _is_syntheas_fault(finding: Finding, resource: Resource) -> bool:
    """An agent's bundle may hold one of Synthea's patients too, so the rule must be broken as Synthea breaks it."""
    if finding.profile not in resource.get("meta", {}).get("profile", ()):
        return False
    if (finding.profile, finding.rule) == (_PRACTITIONER, "us-core-17"):  # the check digit of an NPI
        return all(own.get("value", "").startswith(_MADE_UP_NPI) for own in resource.get("identifier", ()))
    if (finding.profile, finding.rule) == (_SMOKING_STATUS, "SocialHistory"):
        return has_pattern(resource, _OLD_CATEGORY)
    return False
