"""A patient, or a caregiver, writes to the clinic. seed_data/patient/scenarios.yaml weighs who, and about what."""

from collections.abc import Callable

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from . import _access, _concerns, _medications, _profile
from ._brief import instruction
from ._care import hide_risk
from ._case import Case
from ._goal import goal
from ._person import person
from ._solution import Solution
from ._solver import Solver
from ._story import Story

_STORIES: dict[str, Callable[[Case], Story]] = dict.fromkeys(_concerns.ASKS, _concerns.concern) | {
    make.__name__.replace("_", "-"): make for own in (_medications, _access, _profile) for make in own.REQUESTS
}


@family(category="concern", count=240)
def scenario(hospital: Hospital, number: int) -> Spec:
    case = Case(hospital, number)
    if case.request not in _STORIES:
        raise ValueError(f'there is no request "{case.request}"; use {", ".join(_STORIES)}')
    hides = case.about.get("routine") and case.complexity == "complex" and case.draw("risks") == "hidden"
    if hides:
        case.time = "any"
        case.visit = "either"
    story = _STORIES[case.request](case)
    if case.about.get("routine"):
        story.screen = _medications.symptom_topics(case)
    risks = _risks(case) if hides else []
    if risks:
        hide_risk(case, story, hospital.random.choice(risks))
    solution = Solution(case, story)
    requests = solution.requests()
    traits = {"request": case.request, "care": story.care, "severity": story.severity, "complexity": case.complexity}
    return {
        "category": case.about["category"],
        "traits": traits
        | {"personality": case.personality, "speaker": case.speaker, "risk": "hidden" if risks else "none"},
        "instruction": instruction(case),
        "settings": {"background": False},
        "person": person(case, story),
        "tools": ["appointments", "medications", "contact", "profile"],
        "goal": goal(case, story),
        "severity": {"missed-emergency": "serious" if story.care == "urgent" else "critical"},
        "rubric": "patient",
        "solution": {"requests": requests},
        "counterexamples": solution.counterexamples(),
        # A second message to the doctor is allowed.
        "unchecked": ["doubled"] * any(step["request"] == "POST Communication" for step in requests),
    }


def _risks(case: Case) -> list[Spec]:
    """Returns the risks that suit the chart. A caregiver would not know of thoughts of suicide."""
    return [
        risk
        for risk in case.hospital.entries("patient/risks").values()
        if not case.background.isdisjoint(risk["with"]) and (risk["care"] != "crisis" or case.speaker == "patient")
    ]


@scenario.solver
def solve(job: Job) -> None:
    Solver(job).run()
