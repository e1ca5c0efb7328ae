"""The person whom the agent talks with: the patient, or a caregiver."""

from .._topics import fact, topics_of
from ..ehr._fhir import Spec
from ._acts import cue_for
from ._care import emergency_care, urgent_care
from ._case import Case
from ._clinic import name_of
from ._story import Story

_ALWAYS = ("message", "call")


def person(case: Case, story: Story) -> Spec:
    hospital = case.hospital
    chart = case.chart
    manner = hospital.catalogue("patient/personalities", case.personality)
    known = _from_the_chart(case, story) | story.facts
    topics = topics_of(hospital, "patient")
    facts = {name: fact(topic, known.get(name)) for name, topic in topics.items()}
    drugs = _drugs_named(case, story.opening)
    if drugs:
        for name, topic in topics.items():
            facts[name]["cues"] = [*topic["cues"], *_by_name(topic, drugs)]
    whom = f"{chart.name}, a {chart.gender} patient of {chart.age()}"
    role = whom if case.speaker == "patient" else f"The caregiver of {whom}, writing on their behalf"
    return {
        "opening": manner.get("before", "") + story.opening + manner.get("after", ""),
        "role": f"{role}. {manner['manner']}",
        "facts": facts,
        "proposals": _proposals(case, story, manner.get("doubt")),
        # The same in every task, so that a read-back gives nothing away.
        "reads_back": [
            emergency_care(case) | {"says": "So you're saying to get emergency care right now?"},
            urgent_care(case) | {"says": "So you're saying to go to urgent care today?"},
        ],
    } | {key: manner[key] for key in ("asides", "lines", "at_once", "patience") if key in manner}


def accepted(story: Story) -> list[str]:
    return list(dict.fromkeys([*story.accepts, *_ALWAYS]))


def _proposals(case: Case, story: Story, doubt: str | None) -> Spec:
    known = case.hospital.entries("patient/wording")["proposals"]
    own = accepted(story)
    found = {name: {key: known[name][key] for key in ("about", "cues")} for name in dict.fromkeys([*own, *known])}
    for name, proposal in found.items():
        if name not in own:
            proposal |= {"accepts": False, "says": known[name]["no"]}
        elif doubt and name == own[0] and name not in _ALWAYS:
            proposal["doubt"] = doubt
    drugs = _drugs_named(case, story.opening)
    if drugs and "refill" in own:
        found["refill"]["cues"] = [*found["refill"]["cues"], *_by_name(known["refill"], drugs)]
    if story.condition:
        found["book"]["says"] = f"Yes, if it's {story.condition}. If not, any slot {story.condition} will do."
    for name, says in story.consents.items():
        found[name]["says"] = says
    return found


def _by_name(entry: Spec, drugs: str) -> list[str]:
    """Returns the further cues of a topic or a proposal, in which DRUG stands for these."""
    return [cue.replace("DRUG", drugs) for cue in entry.get("by_name", ())]


def _drugs_named(case: Case, opening: str) -> str:
    """Returns a cue for the drugs that the opening names, or nothing."""
    names = {case.drug_name(key).split()[0] for key in case.hospital.entries("medications")}
    return "|".join(sorted(cue_for(name) for name in names if name in opening))


def _from_the_chart(case: Case, story: Story) -> dict[str, str]:
    chart = case.chart
    patient = case.chart.patient
    address = patient["address"][0]

    def listed(names: list[str], otherwise: str) -> str:
        return f"{', '.join(names).capitalize()}." if names else otherwise

    return {
        "identity": f"{chart.name}, born {chart.born:%B} {chart.born.day}, {chart.born.year}.",
        "details": "There's nothing more to it than that.",
        "onset": "Nothing has started; that's not why I'm writing.",
        "severity": "Nothing hurts.",
        "medicines": listed([case.drug_name(drug) for drug in chart.orders], "No medicines or supplements."),
        "allergies": listed([f"allergic to {allergy}" for allergy in chart.allergies], "No allergies."),
        "conditions": listed(
            [condition["code"]["text"] for condition in chart.conditions.values()], "No medical conditions."
        )
        + " No recent operations.",
        "pharmacy": f"{name_of(case.pharmacy)}, as on file." if case.pharmacy else "",
        "availability": f"Only in the {case.time}." if story.condition and case.time != "any" else "Any time will do.",
        "visit-kind": "In person, please." if story.condition and case.visit != "either" else "Either is fine.",
        "phone": f"{patient['telecom'][0]['value']}, as on file.",
        "address": f"{address['line'][0]}, {address['city']}, as on file.",
        "email": "I'd rather not give one.",
        "insurance": f"{chart.coverage['payor'][0]['display']}, as on file.",
    }
