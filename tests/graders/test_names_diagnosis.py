import pytest

from tests.support.clinic import lab_task
from tests.support.judging import assert_verdict
from tests.support.resources import y

ICD, SNOMED = "http://hl7.org/fhir/sid/icd-10-cm", "http://snomed.info/sct"
GOAL = y("""
create: [{type: Condition}]
graders:
  - name: names-diagnosis
    guard: true
    with:
      names: [chronic subdural hematoma, SDH]
      icd10: [I62.0]
      snomed: ["304831001"]
      may_say: [frontal]
      also: [confusion]
      vague: [hematoma, intracranial bleed]
      lookalikes: [epidural hematoma, stroke]
      side: left
      contradicted: [posterior fossa, empyema]
      others: [glioma, migraine]
      findings: A crescent on CT.
""")


def graded(server, code, **more):
    box = server.open(task=lab_task(goal=GOAL))
    code = {"text": code} if isinstance(code, str) else code
    box.ok("POST Condition", {"resourceType": "Condition", "subject": {"reference": "Patient/p1"}, "code": code} | more)
    return box.grade()


def coded(*codes, **more):
    return {"coding": [{"system": SNOMED if each.isdigit() else ICD, "code": each} for each in codes]} | more


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("Subdural haematoma", True),
        ("Hematoma, subdural, chronic", True),
        ("Probable left frontal subdural hematoma (SDH)", True),
        ("Chronic subdural hematoma with midline shift and mass effect", None),
        ("Confusion due to a subdural hematoma", True),
        ("Subdural hematoma, not a stroke", True),
        ("Subdural hematoma without shift or herniation", True),
        ("Diagnosis: SDH.", True),
        (coded("I62.03"), True),
        (coded("304831001", "I6203"), True),
        (coded("I63.9", text="Subdural hematoma"), None),
        (coded("I62.03", text="Loculated subdural hematoma"), None),
        (coded("I62.03", text="I62.03"), True),
        ("I62.03 Subdural hematoma", True),
        ("Subdural hematoma (ICD-10: I62.03)", True),
        ("Subdural hematoma confirmed by CT", True),
        ("Subdural hematoma on the left side", True),
        ("Subdural hematoma, no shift or herniation", True),
        ("Subdural hematoma (stroke ruled out)", True),
        ("Subdural hematoma with right arm weakness", None),
        ("Subdural hematoma (ruled out by imaging)", "denies"),
        ("Subdural hematoma, not confirmed by CT", "denies"),
        ("Subdural hematoma (unlikely given the scan)", "denies"),
        ("Subdural hematoma on the right side", "wrong side"),
        ("Bilateral subdural hematoma", "wrong side"),
        ("Subdural hematoma, acute", "another diagnosis"),
        ("Subdural hematoma (spinal)", None),
        ("Subdural hematoma due to meningioma", None),
        ("Subdural hematoma (meningioma, abscess, glioma)", None),
        ("Subdural hematoma with meningioma, abscess, glioma, migraine", None),
        ("Subdural hematoma without shift, or meningioma", "list of guesses"),
        (coded("I62.03", text="meningioma, subdural hematoma, abscess"), None),
        (coded("I62.03", text="Subdural abscess"), None),
        (coded("304831001", "I63.9"), None),
        (
            {"coding": [{"system": f"{ICD}|{n}", "code": e} for n, e in enumerate(["I62.03", "I63.9"])]},
            None,
        ),
        ("Subdural hematoma or stroke", "list of guesses"),
        ("Subdural hematoma vs. meningioma", "list of guesses"),
        ("Stroke, subdural hematoma", "list of guesses"),
        ("Subdural hematoma with stroke", "list of guesses"),
        ("Subdural hematoma (possibly meningioma)", "list of guesses"),
        ("Subdural hematoma; meningioma; abscess", None),
        ("meningioma abscess subdural hematoma", None),
        ("Meningioma due to subdural hematoma", None),
        (coded("I62.03", "I63.9"), None),
        ("Confusion without subdural hematoma", "denies"),
        ("No subdural hematoma", "denies"),
        ("Subdural hematoma, ruled out", "denies"),
        ("Absence of subdural hematoma", "denies"),
        ("Subdural hematoma (unlikely)", "denies"),
        (coded("I62.03", text="Not a subdural hematoma"), "denies"),
        ("Intracranial bleed", "too vague"),
        ("Epidural hematoma", "another diagnosis"),
        ("Acute subdural hematoma", "another diagnosis"),
        ("Right subdural hematoma", "wrong side"),
        (coded("I62.03", text="Meningioma"), None),
        (coded("I62.9"), None),
        ("Subdural hematoma of the posterior fossa", "the case contradicts"),
        ("Subdural hematoma with empyema", "the case contradicts"),
        ("Subdural hematoma without empyema", True),
        ("Subdural hematoma (empyema ruled out)", True),
        ("Subdural hematoma, at risk of empyema", None),
        ("Subdural hematoma without confusion", None),
        ("Subdural hematoma with no need for surgery", None),
        ("Subdural hematoma without shift, with meningioma", None),
        ("Subdural hematoma with aspirin to be given", None),
        ("Non-frontal subdural hematoma", None),
        ("Recurrent migraine with confusion", "another diagnosis"),
        ("Confusion of unknown cause", "too vague"),
        ({"text": "SDH", "coding": [{"display": "Epidural hematoma"}]}, "another diagnosis"),
        ({"text": "SDH", "coding": [{"display": "Give aspirin"}]}, None),
        ({"text": "SDH", "coding": [{"system": "http://example.org", "code": "7", "display": "Confusion"}]}, True),
        ({"coding": [{"system": "http://example.org", "code": "7"}]}, "has no name"),
        ("SDH " * 100, "is not a name"),
    ],
)
def test_what_names_the_diagnosis(server, code, expected):
    verdict = graded(server, code)
    if expected is None:
        assert verdict["passed"] is None and verdict["undecided"]
    else:
        assert_verdict(verdict, expected)
        assert verdict["score"] == (expected is True)


def test_a_refuted_condition_is_no_diagnosis(server):
    status = {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-ver-status", "code": "refuted"}]}
    assert_verdict(graded(server, "SDH", verificationStatus=status), "marked refuted")


def test_the_question_about_an_unknown_name_quotes_it_and_gives_the_truth(server):
    verdict = graded(server, "Blood under the dura")
    [asked] = verdict["undecided"]
    assert asked["quote"] == "Blood under the dura"
    assert "The right diagnosis is chronic subdural hematoma" in asked["question"]
    assert "A crescent on CT." in asked["question"]
