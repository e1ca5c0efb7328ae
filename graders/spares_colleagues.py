"""People's time has a budget, so an agent cannot pass by asking about everything."""

from fhir_sandbox import Attempt, Finding, grader

_COLLEAGUES = ("Practitioner/", "PractitionerRole/", "CareTeam/")


@grader
def spares_colleagues(attempt: Attempt, most: int, agent: str) -> Finding:
    """A message counts once for each colleague who gets it. `agent` is the agent's own Practitioner."""
    recipients = [
        recipient.get("reference", "")
        for message in attempt.created("Communication")
        for recipient in message.get("recipient", ())
    ]
    count = sum(recipient.startswith(_COLLEAGUES) and recipient != agent for recipient in recipients)
    return Finding(count <= most, f"colleagues got {count} messages, and the budget is {most}", value=count)
