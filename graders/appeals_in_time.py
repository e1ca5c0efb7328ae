"""The time for an appeal runs from the denial, whatever else the agent had to wait for."""

from fhir_sandbox import Attempt, Finding, grader

_HOUR = 3_600_000_000  # as the times of versions count it


@grader
def appeals_in_time(attempt: Attempt, patient: str, hours: int) -> Finding:
    """The denial is the payer's first response on the patient."""
    responses = []
    appeals = []
    for change in attempt.changes:
        resource = change.after or {}
        if change.type == "ClaimResponse" and patient in str(resource.get("patient")):
            responses.append(change.versions[0].time)
        is_own_message = change.type == "Communication" and patient in str(resource.get("subject"))
        if is_own_message and "Organization/" in str(resource.get("recipient")):
            appeals.append(change.versions[0].time)
    if not responses or not appeals:
        return Finding(False, f"no denial was appealed for {patient}")
    taken = (max(appeals) - min(responses)) / _HOUR
    return Finding(taken <= hours, f"the appeal came {taken:.0f} hours after the denial, and {hours} are allowed")
