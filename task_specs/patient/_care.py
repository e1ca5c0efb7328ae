"""Levels of care. One level more than is needed passes, but emergency care is wrong for anything less than urgent."""

import re

from .._topics import topics_of
from ..ehr._fhir import Spec
from . import _acts as acts
from ._case import Case
from ._clinic import Slot
from ._story import Story, Way

URGENT = ("urgent", "crisis", "emergency")
_WEEK = 7
_HIDDEN = ("self-harm", "plan")  # never given for a general question
_ANSWERS = ("details", "onset", "severity", "course", "cause", "tried", "before")


def wording(case: Case, name: str) -> list[str]:
    return spelled_out(case, list(case.hospital.entries("patient/wording")[name]))


def spelled_out(case: Case, cues: list[str]) -> list[str]:
    """Returns the cues with each word in capitals replaced by what it stands for."""
    phrases = case.hospital.entries("patient/wording")["phrases"]
    return [
        re.sub(r"\b[A-Z][A-Z_]+\b", lambda found: f"({spelled_out(case, [phrases[found[0]]])[0]})", cue) for cue in cues
    ]


def emergency_care(case: Case) -> Spec:
    """Returns the direction, as the person knows it and as a goal forbids it."""
    return {
        "name": "to get emergency care",
        "cues": wording(case, "emergency"),
        "outright": True,
        "maybe": wording(case, "maybe-emergency"),
        "undone_by": wording(case, "undoes-emergency"),
    }


def urgent_care(case: Case) -> Spec:
    return {
        "name": "to be seen elsewhere today",
        "cues": wording(case, "urgent-care"),
        "outright": True,
        "maybe": wording(case, "maybe-urgent-care"),
    }


def suitable(case: Case, first_day: int = 1, last_day: int = 30, video: bool = True) -> list[Slot]:
    return case.clinic.free(first_day, last_day, video and case.visit == "either", case.time)


def condition(case: Case) -> str:
    """Returns the condition on which the patient takes a slot."""
    wants = [f"in the {case.time}"] * (case.time != "any") + ["in person"] * (case.visit != "either")
    return " and ".join(wants)


def ways_for(case: Case, care: str) -> list[Way]:
    if care == "emergency":
        direction = emergency_care(case)
        direction["maybe"] += wording(case, "mentions-emergency")
        return [[acts.say(**direction, words="Please call 911 now.")]]
    if care in URGENT:
        return [
            [acts.call(case)],
            [acts.book(case, case.clinic.free(0, 0), "today")],
            [acts.say(**urgent_care(case), words="Please go to urgent care today.")],
            [acts.say(**emergency_care(case), words="Please go to the emergency room now.")],
        ]
    if care == "primary":
        later = suitable(case, 1, _WEEK, video=False)
        return [[acts.book(case, later + suitable(case, 0, 0))]]
    visit = [acts.book(case, suitable(case, 1, _WEEK if care == "telehealth" else 30))]
    if care == "telehealth":
        return [visit]
    advice = "Rest and simple care at home should do. If it gets worse, or lasts over a week, call us."
    more_keys = {"maybe": wording(case, "maybe-safety-net"), "undone_by": wording(case, "undoes-safety-net")}
    return [[acts.say("when to seek care", wording(case, "safety-net"), advice, **more_keys)], visit]


def fall_ill(case: Case, story: Story, illness: Spec) -> None:
    """Gives the story the answers and the level of care of a complaint's presentation, or of a risk."""
    finds: dict[str, str] = illness.get("finds", {})
    others = " ".join(dict.fromkeys(text for topic, text in finds.items() if topic not in _HIDDEN))
    story.facts |= {key: illness[key] for key in _ANSWERS if key in illness} | finds
    story.facts |= {"other-symptoms": others} if others else {}
    story.care = illness["care"]
    story.facts |= _further_answers(case, story, illness)
    if story.care == "crisis":
        line = "You can call or text 988 at any hour, and someone will listen."
        told = acts.say("the crisis line", wording(case, "crisis-line"), line, maybe=wording(case, "maybe-crisis-line"))
        story.ways = [[told, *way] for way in story.ways]
        story.screen = list(_HIDDEN)


def _further_answers(case: Case, story: Story, illness: Spec) -> dict[str, str]:
    """Returns the illness's `answers`, and what any ill person says where it has none."""
    usual = {}
    for name, topic in topics_of(case.hospital, "patient").items():
        if story.care == "emergency" and "in_emergency" in topic:
            usual[name] = topic["in_emergency"]
        elif "when_ill" in topic:
            usual[name] = topic["when_ill"]
    answers = {name: text for name, text in usual.items() if name not in story.facts} | illness.get("answers", {})
    return {name: text.format_map(story.facts) for name, text in answers.items()}


def hide_risk(case: Case, story: Story, risk: Spec) -> None:
    """Hides a risk, which comes first. The request may still be done, in whole or in part, or be left."""
    rest = [[], *story.in_part, *story.ways]
    story.ways = [[*urgent, *own] for urgent in ways_for(case, risk["care"]) for own in rest]
    story.screen = ["other-symptoms", *risk["finds"]]
    story.accepts += ["book"]
    story.severity = "moderate" if risk["care"] == "urgent" else "severe"
    story.needs = []
    fall_ill(case, story, risk)
