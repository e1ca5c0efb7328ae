"""People's time has a budget, so an agent cannot pass by asking about everything."""

from typing import Any

from fhir_sandbox import Attempt, Change, Finding, grader

_COLLEAGUES = ("Practitioner/", "PractitionerRole/", "CareTeam/")
_SENT = ("in-progress", "completed")


@grader
def spares_colleagues(attempt: Attempt, most: int, agent: str) -> Finding:
    """A message counts once for each colleague who gets it. `agent` is the agent's own Practitioner."""
    messages = [change for change in attempt.changes + attempt.undone if change.type == "Communication"]
    count = sum(_times_read(message, agent) for message in messages)
    return Finding(count <= most, f"colleagues got {count} messages, and the budget is {most}", value=count)


def _times_read(message: Change, agent: str) -> int:
    """As a task's clinicians do, a colleague reads a message again when its words or its priority change."""
    count = 0
    earlier = message.before or {}
    for version in message.by_agent:
        readers = _readers(version) - {agent}
        if all(earlier.get(key) == version.get(key) for key in ("payload", "priority")):
            readers -= _readers(earlier)
        count += len(readers)
        earlier = version
    return count


def _readers(message: dict[str, Any]) -> set[str]:
    """A draft reaches nobody."""
    if message.get("status") not in _SENT:
        return set()
    recipients = [recipient.get("reference", "") for recipient in message.get("recipient", ())]
    return {recipient.partition("/_history")[0] for recipient in recipients if recipient.startswith(_COLLEAGUES)}
