"""Synthea's older bundles, which claim US Core with no version and were made for one before 6.1.

POSTing them is a common way to fill a server. So the two later rules that they break are only warnings in them.
"""

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.profiles.findings import Finding

_MARK = b"synthetichealth"  # in the URLs of its identifiers and extensions
_FIRST_ENTRIES = 16_384  # bytes
_US_CORE = "http://hl7.org/fhir/us/core/StructureDefinition/"
_LATER_RULES = {
    f"{_US_CORE}us-core-practitioner": "us-core-17",  # the check digit of an NPI
    f"{_US_CORE}us-core-smokingstatus": "SocialHistory",  # the category
}


def tolerated(findings: list[Finding], resource: Resource, bundle_body: bytes) -> list[Finding]:
    if _MARK not in bundle_body[:_FIRST_ENTRIES]:
        return findings
    claims = resource.get("meta", {}).get("profile", ())
    judged = []
    for finding in findings:
        is_later = finding.profile in claims and finding.rule == _LATER_RULES.get(finding.profile)
        if finding.kind == "error" and is_later:
            finding = finding._replace(kind="warning", message=f"as in Synthea's older bundles, {finding.message}")
        judged.append(finding)
    return judged
