from decimal import Decimal

import pytest

from tests.support.judging import assert_verdict, attempt, finding

GOAL = """
create: [{type: RiskAssessment, match: {status: [final, entered-in-error]}, count: {min: 0}}]
graders: [{name: predicts-risk, with: {training: Group/training, test: Group/test, margin: 0.1,
                                       cases: [Patient/s, Patient/t, Patient/a, Patient/b]}}]
"""


def group(id, members):
    listed = [{"entity": {"reference": f"Patient/{each}"}, "period": {"start": "2024-01-01"}} for each in members]
    return {"resourceType": "Group", "id": id, "type": "person", "actual": True, "member": listed}


def condition(patient, code, onset):
    coded = {"coding": [{"system": "http://example.org", "code": code}]}
    return {"resourceType": "Condition", "id": code + patient, "subject": {"reference": f"Patient/{patient}"}, "code": coded, "onsetDateTime": onset}  # fmt: skip


# Code x foretells the outcome. Of the test cases a and b, only a has it, so the baseline wins 3 pairs and ties 3: 0.75.
# Code y would give b away, if what follows the index date were counted.
SETUP = [
    *({"resourceType": "Patient", "id": id} for id in "stuvabcde"),
    group("training", "stuv"),
    group("test", "abcde"),
    *(condition(each, "x", "2023-06-01") for each in "sta"),
    *(condition(each, "y", "2024-06-01") for each in "stb"),
]


def risk(patient, probability, **more):
    prediction = [{"probabilityDecimal": Decimal(probability)}]
    return {"resourceType": "RiskAssessment", "status": "final", "subject": {"reference": f"Patient/{patient}"}, "prediction": prediction} | more  # fmt: skip


def risks(text):
    return [risk(*each) for each in zip("abcde", text.split(), strict=True)]


OTHERS = risks("1 1 0 0 0")[1:]


@pytest.mark.parametrize(
    ("written", "expected", "auroc"),
    [
        (risks("0.9 0.4 0.5 0.2 0.1"), True, 5 / 6),
        (risks("0.9 0.2 0.5 0.3 0.1"), True, 4 / 6),
        (risks("0.9 0.1 0.5 0.3 0.1"), "the AUROC is 0.5833, and the bar is 0.6500", 3.5 / 6),
        (risks("1 1 1 1 1"), "the AUROC is 0.5000", 0.5),
        ([risk("a/_history/1", "1e-9"), *OTHERS], True, 1),
        ([risk("a", "0", id="mine"), risk("a", "1", id="mine"), *OTHERS], True, 1),
        ([risk("a", "0", id="mine"), risk("a", "1"), risk("a", "0", id="mine", status="entered-in-error"), *OTHERS], True, 1),
        (OTHERS, "no RiskAssessment for 1 of 5 patients, such as Patient/a", 0),
        ([risk("b", "1"), risk("a", "1"), *OTHERS], "more than one RiskAssessment for Patient/b", 0),
        ([risk("s", "1")], "no reference to a test patient", 0),
        ([risk("a", "1", subject={"display": "a"})], "no reference to a test patient", 0),
        ([risk("a", "85")], "the probability 85, which is not from 0 to 1", 0),
        ([risk("a", "-1e99")], "not from 0 to 1", 0),
        ([risk("a", "1", prediction=[{"qualitativeRisk": {"text": "high"}}])], "0 values of probabilityDecimal", 0),
        ([risk("a", "1", prediction=[{"probabilityDecimal": 1}, {"probabilityDecimal": 0}])], "2 values of probabilityDecimal", 0),
    ],
)  # fmt: skip
def test_one_probability_for_each_patient_ranks_them_as_well_as_the_baseline(server, written, expected, auroc):
    verdict = attempt(server, GOAL, *written, setup=SETUP)
    assert_verdict(verdict, expected)
    assert finding(verdict)["measures"] == pytest.approx({"AUROC": auroc, "baseline AUROC": 0.75}, abs=1e-4)
