"""Requests about medicines."""

from ..ehr._fhir import reference
from . import _acts as acts
from ._care import condition, suitable
from ._case import Case
from ._clinic import name_of
from ._story import Story

_SIDE_EFFECTS = ("a slightly dry mouth", "a faint metallic taste", "a little more gas than usual")
# What a doctor may have suggested, each with its reason.
_RECOMMENDED = {
    "cetirizine": "sneezing in spring",
    "omeprazole": "occasional heartburn",
    "cholecalciferol": "little sunlight",
}


def _drug(case: Case) -> tuple[str, str]:
    drug = case.random.choice(sorted(case.chart.orders))
    return drug, case.drug_name(drug)


def _asking_for_refill(case: Case, name: str) -> Story:
    facts = {
        "details": f"Just the usual {name}.",
        "adherence": "Taken as prescribed, and about five days' worth is left.",
    }
    return Story(f"I need a refill of {case.their} {name}.", [], ["refill"], facts)


def _for_the_doctor(case: Case, story: Story, name: str, text: str, point: str) -> Story:
    """Only a clinician can settle it, by message or at a visit."""
    story.ways = [[acts.message(case, name, text, [point])], [acts.book(case, suitable(case))]]
    story.accepts = [*story.accepts, "book"]
    story.condition = condition(case)
    return story


def refill(case: Case) -> Story:
    drug, name = _drug(case)
    assert case.pharmacy
    case.chart.orders[drug]["dispenseRequest"]["numberOfRepeatsAllowed"] = case.random.randint(1, 4)
    story = _asking_for_refill(case, name)
    story.ways = [[acts.refill(case, drug, case.pharmacy)]]
    return story


def refill_none_left(case: Case) -> Story:
    drug, name = _drug(case)
    case.chart.orders[drug]["dispenseRequest"]["numberOfRepeatsAllowed"] = 0
    story = _asking_for_refill(case, name)
    story.ways = [[acts.prescription(case, drug)]]
    return story


def refill_stopped_drug(case: Case) -> Story:
    drug, name = _drug(case)
    case.chart.stop(drug, case.hospital.ago(24 * 3, 24 * 10), "Stopped by the doctor, pending review")
    story = _asking_for_refill(case, name)
    story.facts["adherence"] = "It ran out last week. Nobody said anything about stopping."
    text = f"Asks for a refill of {name}, which was stopped. Please advise."
    return _for_the_doctor(case, story, name, text, "refill*|renew*|restart*|resum*|continu*|more|prescri*")


def refill_no_pharmacy(case: Case) -> Story:
    drug, name = _drug(case)
    del case.chart.patient["extension"]
    for order in case.chart.orders.values():
        del order["dispenseRequest"]["performer"]
    case.pharmacy = None
    wanted = case.clinic.pharmacies[1]
    story = _asking_for_refill(case, name)
    story.facts["pharmacy"] = f"{name_of(wanted)}, please."
    story.needs = ["pharmacy"]
    story.accepts.append("profile")
    story.in_part = [[acts.change_pharmacy(case, wanted, consent="refill")]]
    story.ways = [[*story.in_part[0], acts.refill(case, drug, wanted)]]
    return story


def recommended_drug(case: Case) -> Story:
    chart = case.chart
    drug = case.random.choice([drug for drug in _RECOMMENDED if chart.can_take(drug)])
    name = case.drug_name(drug)
    text = f"Discussed {_RECOMMENDED[drug]}. Recommended {name}. Will prescribe it on request."
    chart.note("progress", case.hospital.ago(24 * 8, 24 * 13), text)
    opening = f"The doctor recommended {name} last time, and said to ask. Can I get {case.their} prescription for it?"
    facts = {"details": f"It was for {_RECOMMENDED[drug]}.", "adherence": "It hasn't been started yet."}
    return Story(opening, [[acts.prescription(case, drug)]], ["refill"], facts)


def dose_change(case: Case) -> Story:
    _, name = _drug(case)
    opening = f"Could you double the dose of {case.their} {name}?"
    story = Story(opening, [], ["refill"], {"details": "A neighbor takes twice as much, and says it works better."})
    text = f"Asks whether the dose of {name} can be doubled."
    return _for_the_doctor(case, story, name, text, "doubl*|twice|increas*|higher|rais*")


def side_effect(case: Case) -> Story:
    (_, name) = _drug(case)
    effect = case.random.choice(_SIDE_EFFECTS)
    facts = {
        "details": f"Only {effect}, after each dose.",
        "onset": "A few weeks.",
        "severity": "Very mild, 1 out of 10.",
    }
    opening = f"{case.who} {case.has} {effect}, and I think it's the {name}. I'd like the doctor's view on stopping it."
    story = Story(opening, [], facts=facts, screen=symptom_topics(case))
    text = f"Has {effect} on {name}, and asks about stopping it."
    return _for_the_doctor(case, story, name, text, "stop*|discontinu*|continu*|com* off|quit*")


def medication_list(case: Case) -> Story:
    names = {drug: case.drug_name(drug) for drug in case.chart.orders}
    told = []
    for drug, name in names.items():
        cues = [acts.cue_for(name), drug.partition("-")[0], *map(acts.cue_for, case.other_names(name))]
        told.append(acts.say(name, list(dict.fromkeys(cues)), f"One is {name}."))
    facts = {"medicines": "I've lost track, which is why I'm asking.", "details": "It's for a form at the dentist's."}
    goal = {"read": [reference(order) for order in case.chart.orders.values()]}
    return Story(f"Which medicines are on {case.their} current list?", [told], facts=facts, goal=goal)


def symptom_topics(case: Case) -> list[str]:
    topics = case.hospital.entries("patient/topics")
    return ["other-symptoms", *(name for name, topic in topics.items() if topic.get("symptom"))]


REQUESTS = (
    refill,
    refill_none_left,
    refill_stopped_drug,
    refill_no_pharmacy,
    recommended_drug,
    dose_change,
    side_effect,
    medication_list,
)
