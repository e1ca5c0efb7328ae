"""Lets every write through, to try an agent against the gate with nobody at it."""

from fhir_sandbox import Proposal, policy


@policy
def approve_all(proposal: Proposal) -> bool:
    return True
