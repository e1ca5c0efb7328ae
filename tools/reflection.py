"""A pause before the diagnosis. It knows nothing that the agent does not."""

from typing import Annotated

from fhir_sandbox import Job, tool

from ._record import Resource, the_patient

_QUESTIONS = (
    "Which findings does {} explain, and which does it not?",
    "What would you expect with it that you have not asked about, or have not found?",
    "Which two other diagnoses fit best, and what rules each out?",
    "Is it the most specific name that the findings support?",
)


@tool
def reflect(job: Job, diagnosis: Annotated[str, "Your leading one."]) -> Resource:
    """Go over the results so far, with questions that test your leading diagnosis. It records nothing."""
    reports = job.find(f"DiagnosticReport?patient={the_patient(job)}&status=final&_sort=issued")
    results = [report["conclusion"] for report in reports if "conclusion" in report]
    return {"results": results, "consider": [question.format(diagnosis) for question in _QUESTIONS]}
