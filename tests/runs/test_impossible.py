"""Runs under a personality: what is left out, and the bundled agents on the rest."""

import json
import os
import subprocess
import sys
from xml.etree.ElementTree import fromstring

import pytest

from fhir_sandbox import Server
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.personalities.setting import with_like_read
from fhir_sandbox.runs.config import RunConfig
from fhir_sandbox.runs.launchers.scripted import ScriptedLauncher
from fhir_sandbox.runs.suite import run_suite
from fhir_sandbox.server.config import ServerConfig
from fhir_sandbox.tasks.population.recipe import Recipe
from tests.support.limited import task
from tests.support.programs import cli

BOTH_HALVES = ["ehr/allergy-conflict/1", "ehr/allergy-conflict/2"]
REASON = "it needs to create a MedicationRequest, which us-core does not offer"


def run(names, out, agent="solver", settings=None, **more):
    packed = with_like_read({"like": "us-core"} | (settings or {}), Packs())
    server = ServerConfig(Recipe("none"), settings=packed)
    return run_suite(RunConfig(names, ScriptedLauncher(agent), server=server, out=out, **more))


def test_a_limit_counts_possible_tasks_and_a_resumed_run_keeps_the_others(tmp_path):
    first = run(["ehr/allergy-conflict"], tmp_path, limit=1)
    assert [(result.task, result.passed) for result in first.results] == [(BOTH_HALVES[1], True)]
    assert [(left.task, left.reason) for left in first.left_out] == [(BOTH_HALVES[0], REASON)]
    run(["ehr/record-vital/1", "ehr/patient-age/1"], tmp_path, resume=True)
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert (summary["tasks"], summary["impossible"], summary["one_sided"]) == (2, 2, ["ehr/allergy-conflict"])


@pytest.mark.whole
def test_a_running_servers_personality_counts_and_so_does_a_tasks_own(tmp_path):
    flag = task({"create": [{"type": "Flag", "match": {"subject": "Patient/p1"}}]}, settings={"like": "epic"})
    (tmp_path / "flag.json").write_text(json.dumps(flag))
    with Server("none", settings={"like": "us-core"}) as server:
        remote = {"server": ServerConfig(token=server.token), "server_url": server.url}
        outcome = run_suite(RunConfig(BOTH_HALVES, ScriptedLauncher("noop"), out=tmp_path / "run", **remote))
    assert [left.reason for left in outcome.left_out] == [REASON]
    with pytest.raises(InputError, match="create a Flag, which epic"):
        run_suite(RunConfig([str(tmp_path / "flag.json")], ScriptedLauncher("noop"), out=tmp_path / "own"))


@pytest.mark.parametrize(
    ("names", "fail_under", "words"),
    [
        (["ehr/record-vital/1"], [], "no task is possible"),
        (["ehr/record-vital/1", "ehr/patient-age/1"], ["ehr/record-vital:1"], "every task of ehr/record-vital"),
    ],
)
def test_nothing_to_judge_is_an_error(tmp_path, names, fail_under, words):
    with pytest.raises(InputError, match=words):
        run(names, tmp_path / "run", fail_under=fail_under)
    assert not (tmp_path / "run").exists()


@pytest.mark.whole
def test_each_command_counts_what_was_left_out(tmp_path):
    common = ("run", *BOTH_HALVES, "--agent", "solver", "--population", "none", "--fail-under", "1", "--out")
    ran = cli(*common, tmp_path / "like", "--like", "us-core")
    listed = cli("tasks", "list", *BOTH_HALVES, "--like", "us-core")
    for text in (ran.stderr, ran.stdout, listed.stdout, cli("grade", tmp_path / "like").stdout):
        assert REASON in text
        assert "could look perfect" in text
    cli("report", tmp_path / "like")
    junit = fromstring((tmp_path / "like/junit.xml").read_bytes())
    assert (junit.get("tests"), junit.get("skipped"), junit.get("failures")) == ("2", "1", "0")
    cli(*common, tmp_path / "plain")
    compared = json.loads(cli("compare", tmp_path / "plain", tmp_path / "like", "--json").stdout)
    assert (compared["b"]["impossible"], compared["a"]["unpaired"]) == (BOTH_HALVES[:1], [])


@pytest.mark.whole
@pytest.mark.parametrize(
    ("like", "agent", "faults"),
    [
        ("us-core", "solver", None),
        ("epic", "solver", "lost-reply=0.4"),
        ("oracle-health", "solver", "conflict=0.4,lost-reply=0.4"),
        ("oracle-health", "reference", None),
    ],
)
def test_the_bundled_agents_pass_what_is_possible(tmp_path, like, agent, faults):
    outcome = run(["ehr"], tmp_path, agent, {"like": like, "faults": faults}, limit=30)
    assert [(result.task, result.reason) for result in outcome.results if not result.passed] == []
    assert len(outcome.results) == 30
    assert outcome.left_out


@pytest.mark.whole
def test_harbor_gets_the_possible_tasks_with_a_solution_that_is_offered(tmp_path):
    names = ("ehr/stop-medication/1", "ehr/referral/1")
    exported = cli("tasks", "export", *names, "--format", "harbor", "--like", "oracle-health", "--out", tmp_path)
    assert "it needs to create a ServiceRequest" in exported.stdout
    [folder] = tmp_path.iterdir()
    with Server("none") as server, server.sandbox(names[0], like="oracle-health", faults="conflict=0.5") as box:
        addresses = {"FHIR_BASE_URL": box.fhir_url, "SANDBOX_URL": box.sandbox_url}
        subprocess.run([sys.executable, folder / "solution/solve.py"], env=os.environ | addresses, check=True)
        assert box.grade()


@pytest.mark.whole
def test_pytest_skips_an_impossible_task_and_gymnasium_leaves_it_out(tmp_path):
    from fhir_sandbox.integrations.gym.environment import Environment

    assert Environment(BOTH_HALVES, population="none", settings={"like": "us-core"}).tasks == (BOTH_HALVES[1],)
    test = f"def test_it(fhir_server):\n    assert fhir_server.sandbox('{BOTH_HALVES[0]}').grade()\n"
    (tmp_path / "test_it.py").write_text(test)
    options = ("-rs", "--fhir-sandbox-like", "us-core", "--fhir-sandbox-population", "none")
    done = subprocess.run([sys.executable, "-m", "pytest", *options], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "1 skipped" in done.stdout, REASON in done.stdout) == (0, True, True)
