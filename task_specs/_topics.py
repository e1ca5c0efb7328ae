"""What a person can be asked about, in the patient suite and in the clinic."""

from fhir_sandbox import Hospital

from .ehr._fhir import Spec


def topics_of(hospital: Hospital, suite: str) -> dict[str, Spec]:
    """Returns the topics of both suites' files. One that this suite has no answers for lends its cues to another."""
    found = dict(hospital.entries("patient/topics"))
    for name, topic in hospital.entries("clinic/topics").items():
        if name in found:
            found[name] = _with_cues(found[name], topic["cues"])
        elif "about" in topic:
            found[name] = topic
    for name, topic in list(found.items()):
        other = topic.get(f"in_{suite}")
        if other in found:
            found[other] = _with_cues(found[other], found.pop(name)["cues"])
    return found


def fact(topic: Spec, says: str | None) -> Spec:
    """Returns the topic as one of a person's facts, with its own answer if there is no other."""
    found = {"says": says or topic["says"]} | {
        key: topic[key] for key in ("about", "cues", "hints", "kind") if key in topic
    }
    if topic.get("symptom"):
        found["kind"] = "symptom"
    return found


def _with_cues(topic: Spec, cues: list[str]) -> Spec:
    return topic | {"cues": [*topic["cues"], *cues]}
