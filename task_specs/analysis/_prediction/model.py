"""The solver's model: logistic regression on the age, and on each code's presence, recency and value."""

from collections import defaultdict
from datetime import date
from statistics import fmean
from typing import Any, NamedTuple

from fhir_sandbox import Job

_TIMES = {"Condition": "onsetDateTime", "MedicationRequest": "authoredOn", "Observation": "effectiveDateTime"}


class Event(NamedTuple):
    code: str
    days: int  # after the index date
    value: float | None


class History(NamedTuple):
    age: float
    events: list[Event]


def histories(job: Job, group: str) -> dict[str, History]:
    """Returns each member's history, by the patient's reference."""
    members = job.send(f"GET {group}")["member"]
    index = {member["entity"]["reference"]: date.fromisoformat(member["period"]["start"]) for member in members}
    ages = {}
    events = defaultdict(list)
    for resource in job.export(f"{group}/$export?_type=Patient,{','.join(_TIMES)}"):
        if resource["resourceType"] == "Patient":
            patient = f"Patient/{resource['id']}"
            ages[patient] = (index[patient] - date.fromisoformat(resource["birthDate"])).days / 365.25
        else:
            patient = resource["subject"]["reference"]
            code = (resource.get("code") or resource["medicationCodeableConcept"])["coding"][0]["code"]
            days = (date.fromisoformat(resource[_TIMES[resource["resourceType"]]]) - index[patient]).days
            value = float(resource["valueQuantity"]["value"]) if "valueQuantity" in resource else None
            events[patient].append(Event(code, days, value))
    return {patient: History(ages[patient], events[patient]) for patient in index}


def predict(training: list[History], test: list[History], diagnosis: str, days: int) -> list[float]:
    # Imported late, so that listing and drawing tasks stay quick.
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    values = defaultdict(list)
    for event in (event for history in training for event in history.events):
        if event.value is not None:
            values[event.code].append(event.value)
    means = {code: fmean(own) for code, own in values.items()}
    outcomes = [
        any(event.code == diagnosis and 0 < event.days <= days for event in history.events) for history in training
    ]
    model = make_pipeline(DictVectorizer(sparse=False), StandardScaler(), LogisticRegression(C=0.05))
    model.fit([_features(history, means) for history in training], outcomes)
    return [float(risk) for risk in model.predict_proba([_features(history, means) for history in test])[:, 1]]


def _features(history: History, means: dict[str, float]) -> dict[str, Any]:
    features = {"age": history.age}
    for code, days, value in history.events:
        if days <= 0 and value is None:
            features |= {code: 1, f"{code} lately": 2 ** (days / 365)}
        elif days <= 0 and value is not None:
            features[code] = value - means.get(code, value)
    return features
