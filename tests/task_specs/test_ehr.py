import sys

import pytest

from tests.support.judging import reasons
from tests.support.programs import ROOT, cli, episodes

FAMILIES = ["find-patient", "latest-lab", "record-vital", "referral", "replace-potassium", "stop-medication"]


def run(folder, *arguments):
    cli("run", *arguments, "--out", folder)
    return episodes(folder)


@pytest.mark.parametrize(("agent", "passes"), [("reference", True), ("noop", False)])
def test_reference_passes_every_task_and_noop_none(tmp_path, agent, passes):
    found = run(tmp_path, "ehr", "--agent", agent)
    assert len(found) >= 120
    assert {each["task"]: reasons(each) for each in found if each["passed"] is not passes} == {}


def test_the_example_agent_passes_fresh_tasks_from_the_chart_alone(tmp_path):
    command = f'"{sys.executable}" -I -S "{ROOT / "examples" / "rule_agent.py"}"'
    found = run(tmp_path, *(f"ehr/{name}" for name in FAMILIES), "--seed", 5, "--agent-cmd", command)
    assert len(found) == 120
    assert {each["task"]: reasons(each) for each in found if not each["passed"]} == {}
