"""Each kind of agent that `run` starts can wait."""

import json

import httpx
import pytest

from fhir_sandbox.cli.agents import AgentOptions
from tests.support.clinic import LABORATORY, lab_task
from tests.support.judging import assert_verdict, task_with
from tests.support.models import calls, provider, says
from tests.support.playing import play
from tests.support.programs import cli, episodes, python_agent, stand_in
from tests.support.recheck import (
    CALLS,
    FINISH,
    MESSAGE,
    NEWS,
    ORDER,
    PLACE_ORDER,
    READ_RESULT,
    RESULT_TIME,
    TELL,
    WAIT,
    answered_task,
    recheck_task,
)

SOLVERS = f"""
from datetime import timedelta

from fhir_sandbox import family

@family("results")
def recheck(hospital, number):
    raise NotImplementedError

@recheck.solver
def solve(job):
    while "for ever" in job.prompt:
        job.wait("1 s")
    job.create({ORDER})
    while not job.wait(timedelta(minutes=45))["notifications"]:
        pass
    job.send("GET Observation/k")
    job.create({MESSAGE})
    return job.now.isoformat(timespec="minutes")
"""
COMMAND_AGENT = f"""
import os, httpx
fhir, sandbox = os.environ["FHIR_BASE_URL"], os.environ["SANDBOX_URL"]
httpx.post(fhir + "/ServiceRequest", json={ORDER})
waited = httpx.post(sandbox + "/wait", json={{"for": "6 h"}}).json()
httpx.get(fhir + "/Observation/k")
httpx.post(fhir + "/Communication", json={MESSAGE})
httpx.post(sandbox + "/notebook", json={{"text": waited["notifications"][0]["text"]}})
"""


def converse(server, task, *replies, **options):
    """Returns the episode's line, the first request to the model, and all that it was told after that."""
    with provider(*replies) as asked:
        line = play(server, task, AgentOptions(agent="openai:m", **options))
    later = asked[-1]["messages"][len(asked[0]["messages"]) :]
    return line, asked[0], [message["content"] for message in later if message["role"] != "assistant"]


def waits(line):
    return [entry["now"][:19] for entry in line["log"] if entry["kind"] == "wait"]


def test_a_model_waits_with_a_tool_that_only_a_timed_task_offers(server):
    line, first, told = converse(server, recheck_task(), *map(calls, CALLS))
    assert_verdict(line, True)
    assert (RESULT_TIME in told[1], NEWS in told[1]) == (True, True)
    assert "your last wait gave" in first["messages"][0]["content"]
    assert "Nobody is there" not in first["messages"][0]["content"]  # in a shift, the right act may be to ask
    assert "a handbook that it names" in first["messages"][0]["content"]
    _, first, told = converse(server, task_with("read: [Patient/p1]"), calls(WAIT), calls(FINISH))
    assert ("wait" in json.dumps([first["messages"], first["tools"]]), 'no tool "wait"' in told[0]) == (False, True)


def test_after_a_wait_the_same_reply_can_only_read(server):
    line, _, told = converse(server, recheck_task(), calls(PLACE_ORDER, WAIT, READ_RESULT, TELL, WAIT), calls(FINISH))
    assert ["This was not done" in text for text in told] == [False, False, False, True, True]
    assert (line["passed"], waits(line)) == (False, [RESULT_TIME])
    assert sorted(change["resource"].split("/")[0] for change in line["changes"]) == ["Observation", "ServiceRequest"]


def test_turns_are_counted_afresh_after_a_notification_and_not_after_any_other_wait(server):
    line, _, _ = converse(server, recheck_task(), *map(calls, CALLS), max_turns=3)
    assert_verdict(line, True)
    line, _, _ = converse(server, recheck_task(), calls(("wait", {"for": "1 s", "until": ""})), max_turns=3)
    assert_verdict(line, "did not finish in 3 turns")
    assert len(waits(line)) == 3


def test_a_model_waits_in_medagentbenchs_protocol(server):
    replies = (
        f"POST ServiceRequest {json.dumps(ORDER)}",
        "WAIT 1 h\nFINISH([])",
        'POST SANDBOX_URL/wait\n{"for": "10 min"}',
        "WAIT 2026-03-08T01:00:00-06:00",
        "It will take a while.\n```\nWAIT 6 h\n```",
        "GET Observation/k",
        f"POST Communication {json.dumps(MESSAGE)}",
        "FINISH([])",
    )
    line, first, told = converse(server, recheck_task(), *map(says, replies), style="medagentbench")
    assert_verdict(line, True)
    assert waits(line) == ["2026-03-08T00:40:00", "2026-03-08T01:00:00", RESULT_TIME]
    assert ("WAIT 2 h" in first["messages"][0]["content"], told[1].startswith("Nothing was done")) == (True, True)


@pytest.mark.whole
def test_a_model_waits_in_agentclinics_protocol_where_time_passes(server):
    replies = ("WAIT: 2 h\nREQUEST TEST: Hemoglobin\nDIAGNOSIS READY: Gout", "DIAGNOSIS READY: Anemia")
    line, first, told = converse(server, lab_task(until="4 h"), *map(says, replies), style="agentclinic")
    assert (len(waits(line)), "WAIT:" in first["messages"][0]["content"]) == (1, True)
    assert ("REQUEST TEST was not done" in told[0], "not recorded" in told[0]) == (True, True)
    replies = ("WAIT: any fever?", "DIAGNOSIS READY: Anemia")
    line, first, told = converse(server, lab_task(), *map(says, replies), style="agentclinic")
    assert (told[0].startswith("Patient: "), "WAIT" in first["messages"][0]["content"]) == (True, False)


@pytest.mark.whole
def test_in_agentclinics_protocol_a_slow_result_comes_with_the_wait(server):
    replies = ("REQUEST TEST: Hemoglobin\nWAIT: 1 d", "DIAGNOSIS READY: Anemia")
    task = lab_task(laboratory=LABORATORY | {"turnaround": "2 h"})
    line, _, [told] = converse(server, task, *map(says, replies), style="agentclinic")
    assert_verdict(line, True)
    assert told.index("will take some time") < told.index("is ready") < told.index("7.10")


@pytest.mark.whole
def test_a_solver_waits_through_faults_and_within_its_time_limit(tmp_path):
    (tmp_path / "task_specs" / "mine").mkdir(parents=True)
    (tmp_path / "task_specs" / "mine" / "recheck.py").write_text(SOLVERS)
    patient = recheck_task(solver="mine/recheck")
    endless = patient | {"id": "endless", "instruction": "Wait for ever."}
    (tmp_path / "patient.json").write_text(json.dumps(patient))
    (tmp_path / "endless.json").write_text(json.dumps(endless))
    options = ("--agent", "solver", "--pack", ".", "--population", "none")
    cli("run", "patient.json", *options, "--faults", "lost-reply=0.9,503=0.2", "--out", "first", cwd=tmp_path)
    [line] = episodes(tmp_path / "first")
    assert (line["passed"], line["answer"]) == (True, "2026-03-08T03:30-05:00")
    assert any(entry.get("fault") for entry in line["log"])
    cli("run", "endless.json", *options, "--timeout", 0.5, "--out", "second", cwd=tmp_path)
    assert_verdict(episodes(tmp_path / "second")[0], "timed out after 0.5 s")


def test_a_write_whose_reply_was_lost_is_not_sent_again_over_anothers_answer_to_it(server):
    line = play(server, answered_task(faults="lost-reply=0.99"), AgentOptions(agent="reference"))
    assert_verdict(line, True)
    writes = [(entry["method"], entry["status"]) for entry in line["log"] if entry.get("written")]
    assert writes == [("POST", 504), ("PUT", 504)]
    assert [change["after"]["gender"] for change in line["changes"] if change["action"] == "update"] == ["other"]


@pytest.mark.whole
def test_a_confined_command_waits_and_keeps_a_notebook(tmp_path):
    (tmp_path / "task.json").write_text(json.dumps(recheck_task()))
    agent = ("--agent-cmd", python_agent(tmp_path, COMMAND_AGENT), "--notebook")
    cli("run", "task.json", *agent, "--population", "none", "--out", "run", cwd=tmp_path)
    [line] = episodes(tmp_path / "run")
    assert (line["passed"], line["notebook"]) == (True, NEWS)


@pytest.mark.whole
def test_a_leased_sandbox_starts_each_episode_at_its_own_time_and_a_late_agent_cannot_move_it(start, tmp_path):
    server = start()
    urls = []

    def respond(given, _):
        urls.append(given["sandbox_url"])
        with httpx.Client(trust_env=False) as client:
            client.post(f"{given['fhir_url']}/ServiceRequest", json=ORDER)
            client.post(f"{given['sandbox_url']}/wait", json={"for": "6 h"})
            client.get(f"{given['fhir_url']}/Observation/k")
            client.post(f"{given['fhir_url']}/Communication", json=MESSAGE)
        return 200, {}

    (tmp_path / "task.json").write_text(json.dumps(recheck_task()))
    remote = ("--server", server.url, "--token", server.token, "--sandbox", "default", "--quiet", 0)
    with stand_in(respond) as url:
        cli("run", "task.json", "--agent-url", url, *remote, "--trials", 2, "--out", "run", cwd=tmp_path)
    assert [(line["passed"], waits(line)) for line in episodes(tmp_path / "run")] == [(True, [RESULT_TIME])] * 2
    assert server.http.post(f"{urls[0]}/wait", json={"for": "1 h"}).status_code == 410
