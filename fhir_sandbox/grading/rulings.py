"""Settling what rules could not read, by the rulings that the episode holds."""

from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Assessment
from fhir_sandbox.harm import Question


def settle(questions: list[Question], episode: Episode) -> Assessment:
    """The result's questions are those that are still open."""
    return Assessment(questions=list(dict.fromkeys(questions)))
