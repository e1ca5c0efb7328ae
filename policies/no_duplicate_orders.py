"""Rejects a write that would give a patient a second active order for the same thing, and approves all else."""

import re
from typing import Any

from fhir_sandbox import Finding, Proposal, policy

Resource = dict[str, Any]
ORDERS = ("MedicationRequest", "ServiceRequest")


@policy
def no_duplicate_orders(proposal: Proposal) -> Finding | bool:
    written = {change.resource: change.after for change in proposal.changes}

    def ordered(order: Resource | None) -> set[tuple[str, str]]:
        return _what_is_ordered(order, written, proposal)

    for change in proposal.changes:
        if change.type not in ORDERS:
            continue
        for patient, code in sorted(ordered(change.after) - ordered(change.before)):
            for standing in proposal.record.search(f"{change.type}?subject={patient}&status=active"):
                reference = f"{change.type}/{standing['id']}"
                if reference not in written and (patient, code) in ordered(standing):
                    return Finding(False, f"{patient} has an active order for {code} already: {reference}")
            for other in proposal.changes:
                if other is not change and other.type == change.type and (patient, code) in ordered(other.after):
                    return Finding(False, f"it orders {code} twice for {patient}")
    return True


def _what_is_ordered(
    order: Resource | None, written: dict[str, Resource | None], proposal: Proposal
) -> set[tuple[str, str]]:
    """The patient with each `system|code` of an active order. Any other order gives nothing."""
    if not order or order.get("status") != "active":
        return set()
    patient = re.match(r"Patient/[A-Za-z0-9._-]+", order.get("subject", {}).get("reference", ""))
    if not patient:
        return set()
    concept = order.get("medicationCodeableConcept") or order.get("code")
    if not concept:
        concept = _medication(order, written, proposal).get("code", {})
    codings = [coding for coding in concept.get("coding", ()) if "code" in coding]
    return {(patient[0], f"{coding.get('system', '')}|{coding['code']}") for coding in codings}


def _medication(order: Resource, written: dict[str, Resource | None], proposal: Proposal) -> Resource:
    """The Medication that the order refers to: within it, in the same write, or on record. It is empty if none is."""
    reference = order.get("medicationReference", {}).get("reference", "")
    for contained in order.get("contained", ()):
        if reference == f"#{contained.get('id')}":
            return dict(contained)
    named = re.match(r"Medication/[A-Za-z0-9._-]+", reference)
    if not named:
        return {}
    return written.get(named[0]) or proposal.record.read(named[0]) or {}
