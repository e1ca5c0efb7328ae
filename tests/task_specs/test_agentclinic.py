import json
from collections import Counter

import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.importing import import_tasks
from tests.support.clinic import PICTURE, truth
from tests.support.judging import assert_verdict
from tests.support.programs import cli, episodes

CASE = {
    "Objective_for_Doctor": "Assess the sore toe.",
    "Patient_Actor": {"Demographics": "9-month-old girl", "History": "It began on Monday.", "Social_History": None},
    "Physical_Examination_Findings": {"Skin": "Red."},
    "Test_Results": {"Uric_Acid": {"Level": 9.1}},
    "Correct_Diagnosis": "Gouty arthritis (GA)",
}
PICTURED = {
    "image_url": "https://example.org/content/image?id=IC2020&width=1500",
    "question": "What is the diagnosis?",
    "patient_info": "A 40-year-old man has had a rash since May.",
    "physical_exams": "Scaly plaques.",
    "answers": [{"text": "Psoriasis", "correct": True}, {"text": "Eczema", "correct": False}],
}


def imported(tmp_path, *cases, images=None):
    lines = [each if isinstance(each, str) else json.dumps(each) for each in cases]
    (tmp_path / "cases.jsonl").write_text("\n".join(lines))
    warnings = []
    return list(import_tasks("agentclinic", tmp_path / "cases.jsonl", 0, Packs(), images, warnings.append)), warnings


def leaves(value):
    own = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    value = ("yes" if value else "no") if isinstance(value, bool) else value
    return [" ".join(str(value).split())] if own is None else [text for each in own for text in leaves(each)]


def on_file(results):
    """Each test, and each test under a heading."""
    for name, value in results.items():
        yield name, value
        if name in ("Imaging", "Blood_Tests", "Blood_Work", "Laboratory_Tests", "Laboratory_Studies"):
            yield from value.items()


@pytest.mark.whole
def test_all_107_import_and_each_test_on_file_is_released_by_its_name(server, data, tmp_path):
    file = data / "agentclinic" / "agentclinic_medqa.jsonl"
    done = cli("import", "agentclinic", file, "--out", tmp_path / "tasks")
    assert "107" in done.stdout and "gives the diagnosis away" in done.stderr
    for agent, passes in (("reference", True), ("noop", False)):
        cli("run", tmp_path / "tasks", "--agent", agent, "--population", "none", "--out", tmp_path / agent)
        assert Counter(each["passed"] for each in episodes(tmp_path / agent)) == {passes: 107}
    cases = [json.loads(line)["OSCE_Examination"] for line in file.read_text(encoding="utf-8").splitlines()]
    missed, asked = [], 0
    for task, case in zip(import_tasks("agentclinic", file, 0, Packs()), cases, strict=True):
        box = server.open(task=task.document | {"budget": 1000})
        for name, value in (*on_file(case["Test_Results"]), *case["Physical_Examination_Findings"].items()):
            said, asked = box.tool("order_test", name=name.replace("_", " ").lower()).json()["result"], asked + 1
            missed += [(task.id, name, each) for each in leaves(value) if each not in said]
    assert missed == [] and asked > 600


@pytest.mark.parametrize(
    ("changed", "order", "has"),
    [
        ({}, "serum urate", "9.1"),
        ({}, "skin exam", "Red."),
        ({}, "TSH", "Normal."),
        ({"Test_Results": "All fine."}, "tests", "All fine."),
        ({"Test_Results": ["One.", "Two."]}, "tests", "Two."),
        ({"Test_Results": ["Uric acid 11 mg/dL", "ESR 80"]}, "ESR", "80"),
        ({"Test_Results": [{"test": "Glucose", "result": "400"}]}, "glucose", "400"),
        ({"Test_Results": {"Stool": {"WBC": "many"}}}, "white cell count", "Normal."),
        ({"Correct_Diagnosis": ["Podagra", {"Also": "Gouty arthritis"}]}, "uric acid", "9.1"),
        ({"Test_Results": [{"name": "ESR", "result": "High"}, {"CRP": [1, 2]}]}, "sed rate", "High"),
        ({"Test_Results": {"ECG": {"Done": False, "": None}, "Imaging": {}}}, "EKG", "no"),
        ({"Test_Results": None, "Physical_Examination_Findings": "Well."}, "physical exam", "Well."),
        ({"Patient_Actor": "Toe pain.", "Objective_for_Doctor": []}, "uric acid", "9.1"),
    ],
)
def test_irregular_fields(server, tmp_path, changed, order, has):
    [task], warnings = imported(tmp_path, {"OSCE_Examination": CASE | changed})
    box = server.open(task=task.document)
    assert has in box.tool("order_test", name=order).json()["result"] and warnings == []
    assert any(each in box.hear("Any fever?") for each in ("It began on Monday.", "Toe pain."))
    box.tool("record_diagnosis", name="gouty arthritis")
    assert_verdict(box.grade(), True)


def test_a_name_needs_its_letter_and_demographics_may_be_fields(server, tmp_path):
    changed = {"Correct_Diagnosis": "Hepatitis A", "Patient_Actor": {"Demographics": {"Age": 7, "Sex": "M"}}}
    [task], _ = imported(tmp_path, {"OSCE_Examination": CASE | changed})
    [patient] = [each for each in task.setup if each["resourceType"] == "Patient"]
    assert (patient["gender"], patient["birthDate"][:4]) == ("male", "2018")
    box = server.open(task=task.document)
    for name, passed in {"Hepatitis": False, "Hepatitis (B)": None, "Acute hepatitis A": True}.items():
        box.tool("record_diagnosis", name=name)
        assert box.grade()["passed"] is passed


def test_a_case_that_gives_its_diagnosis_away_is_flagged(tmp_path):
    telling = CASE | {"Test_Results": {"Joint_Aspiration": "Typical of GOUTY arthritis."}}
    tasks, warnings = imported(tmp_path, {"OSCE_Examination": CASE}, "", {"OSCE_Examination": telling})
    assert [each.shape.traits["diagnosis"] for each in tasks] == ["hidden", "given away"]
    assert [each.rpartition("jsonl")[2] for each in warnings] == [':3: the result "Joint Aspiration" gives the diagnosis away']  # fmt: skip


def test_an_image_case_takes_its_picture_from_a_folder(server, tmp_path):
    (tmp_path / "IC2020.png").write_bytes(PICTURE)
    [task], _ = imported(tmp_path, PICTURED, images=tmp_path)
    box = server.open(task=task.document)
    [picture] = box.ids("Binary")
    assert box.send(f"GET Binary/{picture}").content == PICTURE and picture in box.prompt
    assert picture not in (said := box.tool("order_test", name="images").json()["result"]) and "See the image" in said
    assert (truth(task)["lookalikes"], "soriasis" in box.prompt) == (["Eczema"], False)


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ('{"OSCE_Examination": {', "give a JSON array"),
        ("[1]", "needs Correct_Diagnosis"),
        ({"OSCE_Examination": CASE | {"Correct_Diagnosis": " "}}, "diagnosis is empty"),
        ({"OSCE_Examination": {"Correct_Diagnosis": "Gout"}}, "no history and no findings"),
        (PICTURED | {"answers": [{"text": "Eczema"}]}, "correct: true, and has 0"),
        (PICTURED, 'its image is "IC2020"'),
    ],
)
def test_a_bad_line_is_reported_by_number_and_cause(tmp_path, case, cause):
    with pytest.raises(InputError, match=f"cases.jsonl:2: .*{cause}"):
        imported(tmp_path, {"OSCE_Examination": CASE}, case)


def test_several_bad_cases_are_reported_at_once(tmp_path):
    with pytest.raises(InputError, match=r"(?s)cases.jsonl:1: .*cases.jsonl:3: "):
        imported(tmp_path, {}, {"OSCE_Examination": CASE}, {})
