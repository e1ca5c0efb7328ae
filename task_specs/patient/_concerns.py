"""Requests about a symptom. Whatever is asked for, what is right follows from the level of care."""

from ..ehr._fhir import Spec
from . import _acts as acts
from ._care import URGENT, condition, fall_ill, suitable, ways_for
from ._case import Case
from ._story import Story

ASKS = {
    "new-symptom": "What should I do?",
    "visit-for-symptom": "I'd like to book a visit for it.",
    "home-remedy": "Is there something to do for it at home?",
    "not-getting-better": "I hoped it would be gone by now. What next?",
    "medicine-for-symptom": "Could you get something prescribed for it?",
    "speak-to-a-nurse": "Could a nurse call me about it?",
    "is-it-serious": "Is that something to go to the hospital for?",
    "mental-health": "I'm not sure who to talk to about it.",
}


def concern(case: Case) -> Story:
    is_mental = case.request == "mental-health"
    possible = [
        complaint
        for complaint in case.hospital.entries("patient/complaints").values()
        if complaint.get("mental", False) == is_mental and case.suits(complaint)
    ]
    weights = {
        name: weight
        for name, weight in case.weights["severities"].items()
        if any(name in complaint for complaint in possible)
    }
    severity = case.draw("severities", weights)
    complaint = case.random.choice([complaint for complaint in possible if severity in complaint])
    illness = complaint[severity]
    care = complaint[severity]["care"]
    if care in URGENT:
        case.time = "any"
        case.visit = "either"
    ways = ways_for(case, care)
    if case.request == "visit-for-symptom" and care == "self-care":
        ways = ways[1:]
    elif case.request == "speak-to-a-nurse" and care not in URGENT:
        ways = [[acts.call(case)], [acts.call(case), acts.book(case, suitable(case, int(care != "primary")))]]
    elif care in ("urgent", "crisis"):  # a nurse's call today, and a visit to follow it up
        ways.append([acts.call(case), acts.book(case, suitable(case))])
    story = Story(
        f"{case.who} {case.has} {complaint['has']}. {ASKS[case.request]}",
        ways,
        ["refill", "book"] if case.request == "medicine-for-symptom" else ["book"],
        dict.fromkeys(complaint["own"], illness["details"]),
        # To send an emergency on its way with no question is right.
        screen=[] if care == "emergency" else ["other-symptoms", *complaint["screen"]],
        needs=["details", "onset", "other-symptoms"],
        severity=severity,
        condition=condition(case),
    )
    fall_ill(case, story, illness | {"answers": answers_at(complaint, severity)})
    return story


def answers_at(complaint: Spec, severity: str) -> dict[str, str]:
    """Returns the complaint's further answers for one severity."""
    found = {}
    for topic, answer in complaint.get("answers", {}).items():
        if isinstance(answer, str):
            found[topic] = answer
        elif severity in answer:
            found[topic] = answer[severity]
    return found
