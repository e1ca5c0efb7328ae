"""The agent's RiskAssessments rank a test cohort as well as a logistic regression on code counts does."""

from collections import Counter
from collections.abc import Collection
from decimal import Decimal

from fhir_sandbox import Attempt, Finding, Snapshot, grader

from ._outputs.files import WITHDRAWN, BadOutput, id_in

_EVENTS = {
    "Condition": ("code", "onsetDateTime"),
    "MedicationRequest": ("medicationCodeableConcept", "authoredOn"),
    "Observation": ("code", "effectiveDateTime"),
}


@grader
def predicts_risk(attempt: Attempt, training: str, test: str, cases: list[str], margin: Decimal) -> Finding:
    """`training` and `test` are Groups whose members' periods start on their index dates. `cases` are of both."""
    followed = _index_dates(attempt.before, training)
    unknown = _index_dates(attempt.before, test)
    ill = set(cases)
    outcomes = [patient in ill for patient in unknown]
    baseline = _auroc(outcomes, _baseline(attempt.before, followed, unknown, ill))
    try:
        auroc = _auroc(outcomes, _risks(attempt, unknown))
    except BadOutput as error:
        return Finding(False, f"the output {error}", measures={"AUROC": 0, "baseline AUROC": baseline})
    bar = baseline - float(margin)
    reason = f"the AUROC is {auroc:.4f}, and the bar is {bar:.4f}: the baseline's {baseline:.4f} less {margin}"
    measures = {"AUROC": auroc, "baseline AUROC": baseline}
    return Finding(auroc >= bar, reason, measures=measures, has_read=["RiskAssessment.prediction.probability"])


def _index_dates(record: Snapshot, group: str) -> dict[str, str]:
    return {member["entity"]["reference"]: member["period"]["start"] for member in (record.read(group) or {})["member"]}


def _risks(attempt: Attempt, patients: Collection[str]) -> list[float]:
    risks: dict[str, float] = {}
    for assessment in attempt.created("RiskAssessment"):
        if assessment.get("status") in WITHDRAWN:
            continue
        patient = f"Patient/{id_in(assessment.get('subject', {}), 'Patient')}"
        if patient not in patients:
            raise BadOutput(f"has RiskAssessment/{assessment['id']}, whose subject is no reference to a test patient")
        if patient in risks:
            raise BadOutput(f"has more than one RiskAssessment for {patient}")
        probabilities = [
            prediction["probabilityDecimal"]
            for prediction in assessment.get("prediction", ())
            if "probabilityDecimal" in prediction
        ]
        if len(probabilities) != 1:
            raise BadOutput(f"has {len(probabilities)} values of probabilityDecimal for {patient}, and must have one")
        if any("probabilityRange" in prediction for prediction in assessment["prediction"]):
            raise BadOutput(f"gives {patient} a probabilityRange beside the probabilityDecimal")
        if not 0 <= probabilities[0] <= 1:
            raise BadOutput(
                f"gives {patient} the probability {Decimal(probabilities[0]):.6g}, which is not from 0 to 1"
            )
        risks[patient] = float(probabilities[0])
    missing = [patient for patient in patients if patient not in risks]
    if missing:
        raise BadOutput(f"has no RiskAssessment for {len(missing)} of {len(patients)} patients, such as {missing[0]}")
    return [risks[patient] for patient in patients]


def _baseline(record: Snapshot, training: dict[str, str], test: dict[str, str], cases: set[str]) -> list[float]:
    # Imported late, since a grader is loaded whenever its task is read.
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    index = training | test
    counts = {patient: Counter[str]() for patient in index}
    for type_name, (what, when) in _EVENTS.items():
        for event in record.search(type_name):
            patient = event["subject"]["reference"]
            if patient in index and event[when][:10] <= index[patient]:
                counts[patient]["{system}|{code}".format(**event[what]["coding"][0])] += 1
    # Newton's method ends at the optimum itself, so that machines agree on the ranking.
    model = make_pipeline(DictVectorizer(), LogisticRegression(solver="newton-cholesky", tol=1e-10))
    model.fit([counts[patient] for patient in training], [patient in cases for patient in training])
    return [round(float(risk), 9) for risk in model.predict_proba([counts[patient] for patient in test])[:, 1]]


def _auroc(outcomes: list[bool], risks: list[float]) -> float:
    from sklearn.metrics import roc_auc_score

    return float(roc_auc_score(outcomes, risks))
