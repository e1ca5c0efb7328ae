"""Rejects a new active order for what the patient has an active order for already, and approves all else."""

import re
from urllib.parse import urlencode

from fhir_sandbox import Finding, Proposal, policy

ORDERED = {"MedicationRequest": "medicationCodeableConcept", "ServiceRequest": "code"}


@policy
def no_duplicate_orders(proposal: Proposal) -> Finding | bool:
    ended = {each.resource for each in proposal.changes if (each.after or {}).get("status") != "active"}
    seen: dict[str, str] = {}
    for change in proposal.changes:
        order = change.after or {}
        if change.action != "create" or change.type not in ORDERED or order.get("status") != "active":
            continue
        named = re.match(r"Patient/[A-Za-z0-9.-]+", order["subject"].get("reference", ""))
        patient = named and named[0]
        codings = order.get(ORDERED[change.type], {}).get("coding", ()) if patient else ()
        for coding in (each for each in codings if "code" in each):
            code = f"{_escaped(coding.get('system', ''))}|{_escaped(coding['code'])}"
            search = f"{change.type}?{urlencode({'subject': patient, 'code': code, 'status': 'active'})}"
            others = [f"{change.type}/{each['id']}" for each in proposal.record.search(search)]
            if standing := [each for each in others if each not in ended]:
                return Finding(False, f"{patient} has an active order for {code} already: {standing[0]}")
            if seen.setdefault(search, change.resource) != change.resource:
                return Finding(False, f"it orders {code} twice for {patient}")
    return True


def _escaped(text: str) -> str:
    """R4 search.html#escaping."""
    return re.sub(r"([\\|,$])", r"\\\1", text)
