"""A user's pack, with a family, a task file, a grader and data of its own."""

import shutil

import pytest

from fhir_sandbox import InputError
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection
from tests.support.judging import reasons, task_with
from tests.support.programs import cli, episodes
from tests.support.resources import patient

FILES = {
    "task_specs/mine/_words.py": "ASK = 'How many patients are there, with {}?'",
    "task_specs/mine/census.py": """
from fhir_sandbox import family
from ._words import ASK

@family(category="counting", count=2)
def census(hospital, number):
    chart = hospital.admit(years=0)
    return {
        "instruction": ASK.format(chart),
        "goal": {"graders": [{"name": "counts-patients", "with": {"off_by": hospital.catalogue("slack", "census")["most"]}}]},
        "solution": {"answer": 3 * number},
    }
""",
    "task_specs/mine/plain.yaml": "{id: mine/plain, instruction: Say 1., goal: {answer: {equals: 1}}, solution: {answer: 1}}",
    "seed_data/slack.yaml": "census: {most: 0}",
    "graders/counts_patients.py": """
from fhir_sandbox import Finding, grader

@grader
def counts_patients(attempt, off_by):
    before, after = (len(each.search("Patient")) for each in (attempt.before, attempt.after))
    return Finding(abs(attempt.answer - after) <= off_by, f"there were {before}, and are {after}", after)
""",
}


@pytest.fixture
def pack(tmp_path):
    for name, text in FILES.items():
        (tmp_path / "pack" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "pack" / name).write_text(text)
    return tmp_path / "pack"


@pytest.mark.whole
def test_a_pack_runs_and_its_grader_searches_the_population_again_from_the_folder(pack, tmp_path):
    (tmp_path / "two.yaml").write_text("patients: 2")
    cli(
        "run",
        "mine",
        "--pack",
        pack,
        "--agent",
        "reference",
        "--population",
        tmp_path / "two.yaml",
        "--out",
        tmp_path / "run",
    )
    saved = {each["task"]: each for each in episodes(tmp_path / "run")}
    assert {task: each["passed"] for task, each in saved.items()} == {
        "mine/census/1": True,
        "mine/census/2": False,
        "mine/plain": True,
    }
    assert saved["mine/census/1"]["checks"][0]["value"] == 3
    assert "same as the saved" in cli("grade", tmp_path / "run", "--pack", pack).stdout
    assert "--pack" in cli("grade", tmp_path / "run", code=2).stderr

    damaged = shutil.copytree(tmp_path / "run", tmp_path / "damaged")
    lines = (damaged / "episodes.jsonl").read_text().splitlines(keepends=True)
    (damaged / "episodes.jsonl").write_text("".join(lines * 2))
    assert "keep one" in cli("grade", damaged, "--pack", pack, code=2).stderr
    (damaged / "episodes.jsonl").write_text(next(line for line in lines if "mine/plain" in line))
    assert "never run: 2 of 3" in cli("grade", damaged, "--pack", pack).stdout
    (damaged / "episodes.jsonl").write_text("".join(lines))
    (damaged / "population.ndjson.gz").write_bytes((damaged / "population.ndjson.gz").read_bytes()[:500])
    assert "cannot be read" in cli("grade", damaged, "--pack", pack, code=2).stderr

    lenient = shutil.copytree(pack, tmp_path / "lenient")
    (lenient / "graders/counts_patients.py").write_text(
        FILES["graders/counts_patients.py"].replace("<= off_by", "< 500")
    )
    assert "1 of 3 verdicts changed" in cli("grade", tmp_path / "run", "--pack", lenient).stdout
    assert all(each["passed"] for each in episodes(tmp_path / "run"))
    assert '"passed":false' in (tmp_path / "run" / "episodes.1.jsonl").read_text()


def test_a_grader_sees_before_and_after_and_its_crash_is_an_error(pack, start):
    goal = "{graders: [{name: counts-patients, with: {off_by: 0}}], create: [{type: Patient}]}"
    box = start(packs=[pack]).open(task=task_with(goal))
    box.ok("POST Patient", patient())
    assert reasons(box.grade(answer=2)) == "grader counts-patients: there were 2, and are 3"
    crashed = box.grade()
    assert crashed["passed"] is None
    box.ok("DELETE Patient/p2")
    assert box.grade()["passed"] is False  # an error does not hide a failure
    assert "graders/counts_patients.py:7: TypeError" in reasons(crashed)


def test_a_finding_with_a_harm_does_not_pass(pack, start):
    (pack / "graders/careless.py").write_text(
        "from fhir_sandbox import Finding, Harm, grader\n"
        "@grader\n"
        "def careless(attempt):\n"
        "    return Finding(True, 'it is tidy', harms=[Harm('false-statement', 'it invents a fracture')])\n"
    )
    verdict = start(packs=[pack]).open(task=task_with("{graders: [{name: careless}]}")).grade()
    assert verdict["passed"] is False
    assert "false-statement" in [harm["kind"] for harm in verdict["harms"]]


def test_a_broken_family_is_named_with_its_line(pack):
    (pack / "task_specs/mine/census.py").write_text(FILES["task_specs/mine/census.py"].replace("years=0", "['gaut']"))
    with pytest.raises(InputError, match=r'census\.py:7: .*did you mean "gout"'):
        Selection(Packs.of([pack])).tasks(["mine"])


def test_a_folder_that_is_no_pack_is_refused(tmp_path):
    with pytest.raises(InputError, match="is not a pack"):
        Packs.of([tmp_path])
