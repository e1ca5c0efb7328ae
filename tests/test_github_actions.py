"""The example workflow."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.programs import ROOT

WORKFLOW = ROOT / "examples" / "github-actions.yml"


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint_finds_nothing():
    done = subprocess.run(["actionlint", WORKFLOW], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize(("agent", "code"), [({}, 0), ({"AGENT": "echo 4"}, 1)], ids=["right", "wrong"])
@pytest.mark.whole
def test_its_commands_gate_the_merge_and_write_what_it_uploads(tmp_path, agent, code):
    [job] = yaml.safe_load(WORKFLOW.read_text())["jobs"].values()
    (tmp_path / "fhir-sandbox").symlink_to(ROOT)
    own = {
        "TASKS": job["env"]["TASKS"] + "/7",
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    }
    commands = [step["run"] for step in job["steps"] if step.get("run", "").startswith("fhir-sandbox ")]
    given = os.environ | job["env"] | own | agent
    assert [subprocess.run(["bash", "-ec", each], cwd=tmp_path, env=given).returncode for each in commands] == [code, 0]
    uploaded = {Path(name).name: (tmp_path / name).read_text() for name in job["steps"][-1]["with"]["path"].split()}
    assert uploaded.keys() == {"report.html", "junit.xml"}
    assert ("<failure" in uploaded["junit.xml"]) == bool(code)
