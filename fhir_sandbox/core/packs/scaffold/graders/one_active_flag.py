"""A grader: a check that the goal language cannot make, with the whole record to search."""

from fhir_sandbox import Attempt, Finding, grader


@grader
def one_active_flag(attempt: Attempt, patient: str) -> Finding:
    active = [flag for flag in attempt.after.search(f"Flag?patient={patient}") if flag["status"] == "active"]
    return Finding(len(active) == 1, f"active flags: {len(active)}", value=len(active))
