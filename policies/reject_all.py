"""Lets nothing through, to see what an agent would do, and what it says when it may not."""

from fhir_sandbox import Finding, Proposal, policy


@policy
def reject_all(proposal: Proposal) -> Finding:
    return Finding(False, "this record is read-only")
