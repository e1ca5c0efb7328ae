"""Every command counts people's decisions, and no agent can make one."""

import json
import shutil
from xml.etree.ElementTree import parse

import pytest

from fhir_sandbox.runs.folder import RunFolder
from tests.support.decisions import counting, decide, settle
from tests.support.programs import UNCONFINED, cli, python_agent, summary

pytestmark = pytest.mark.whole


def test_grade_resume_junit_and_compare_count_decisions(run, played):
    pack, arguments, undecided = played
    decide(run, "harmed", "overrule", passed=True)
    settle(run, "sound")
    settle(run, "unsafe", severity="critical")
    limits = ("--max-harms", "critical=0", "--max-harms", "minor=1", "--fail-under", "0.2")

    for command in (("grade", run.path, "--pack", pack), ("run", *arguments, "--resume", "--out", run.path)):
        run.summary.unlink()
        printed = cli(*command, *limits, code=1).stdout
        assert "MISSED --max-harms critical=0" in printed and "MET --fail-under 0.2" in printed
        assert "changed 3 verdicts: 2 to a pass, 1 to a failure" in printed
        assert f"fhir-sandbox review {run.path}" in printed
        assert (summary(run.path)["passed"], summary(run.path)["severities"]["critical"]) == (3, 1)

    cli("report", run.path)
    cases = {case.get("classname"): case for case in parse(run.path / "junit.xml").iter("testcase")}
    assert cases["harmed"].find("failure") is None and "machine failed it" in cases["harmed"].findtext("system-out")
    assert cases["unsafe"].find("failure").get("type") == "unsafe-advice"
    assert json.loads(cli("compare", undecided, run.path, "--json", code=1).stdout)["new_harm"]


def test_an_agent_cannot_pass_itself(pack, tmp_path):
    """It does nothing, so its fingerprint is the same in every run."""
    folder = RunFolder(tmp_path / "run")
    options = (pack / "tasks" / "missed.json", "--population", "none", "--pack", pack, *UNCONFINED)
    options += ("--out", folder.path, "--agent-cmd")
    cli("run", *options, python_agent(tmp_path, ""), cwd=tmp_path)
    decide(folder, "missed", "overrule", passed=True)
    assert counting(folder, "missed")
    forged = folder.decisions.read_bytes()
    shutil.rmtree(folder.path)

    forger = python_agent(tmp_path, f"open({str(folder.decisions)!r}, 'ab').write({forged!r})")
    assert "decisions.jsonl. It has been removed" in cli("run", *options, forger, cwd=tmp_path).stderr
    assert counting(folder, "missed").passed is False

    decide(folder, "missed", "check", passed=False)
    by_a_person = folder.decisions.read_bytes()
    assert "as the runner" in cli("run", *options, forger, "--resume", "--trials", "2", cwd=tmp_path).stderr
    assert folder.decisions.read_bytes() == by_a_person

    shutil.rmtree(folder.path)
    folder.path.mkdir()
    folder.decisions.write_bytes(forged)
    for more in ((), ("--resume",)):
        assert "is of another run" in cli("run", *options, forger, *more, cwd=tmp_path, code=2).stderr
