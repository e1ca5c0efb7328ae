"""The ways in which a chapter's wordings.yaml can say a thing."""

from typing import Any

from fhir_sandbox import Hospital


def draw_wording(hospital: Hospital, chapter: str, /, *keys: str, **blanks: object) -> str:
    """Returns one of the wordings that the keys lead to, with each `{blank}` filled."""
    wordings: Any = hospital.entries(f"shift/{chapter}/wordings")
    for key in keys:
        wordings = wordings[key]
    return str(hospital.random.choice(wordings)).format(**blanks)
