"""--agent-url, --server and --sandbox."""

import re
import socket
import threading
import time

import httpx
import pytest

from fhir_sandbox import Server
from tests.support.client import refusal_text
from tests.support.programs import cli, episodes, stand_in
from tests.support.resources import patient

TASK = "- {{id: {0}, instruction: {0}, goal: {{answer: {{equals: 1}}}}}}\n"

REGISTER = "- {{id: {0}, instruction: {0}, goal: {{create: [{{type: Patient, match: {{gender: other}}}}]}}}}\n"
NEW_PATIENT = {"resourceType": "Patient", "gender": "other"}


@pytest.fixture
def run(tmp_path, start):
    def go(respond, *more, tasks=("t",), code=0, task=TASK):
        """Each task's instruction is its id. Gives the episodes by id."""
        (tmp_path / "tasks.yaml").write_text("".join(map(task.format, tasks)))
        with stand_in(respond) as url:
            remote = ("--server", go.server.url, "--token", go.server.token)
            cli("run", "tasks.yaml", "--agent-url", url, *remote, "--out", "run", *more, cwd=tmp_path, code=code)
        return {each["task"]: each for each in episodes(tmp_path / "run")}

    go.server = start()
    return go


def post(url, body):
    return httpx.post(url, json=body, trust_env=False)


def test_each_way_that_an_agent_can_reply(run, tmp_path):
    def respond(given, headers):
        assert (given.keys(), headers["X-Key"]) == ({"prompt", "fhir_url", "sandbox_url"}, "hush")
        name, finish = given["prompt"].split()[0], lambda: post(f"{given['sandbox_url']}/finish", {"answer": 1})
        if name == "later":
            threading.Timer(0.2, finish).start()
        if name in ("itself", "chatty"):
            finish()
        if name == "slow":
            time.sleep(3)
        return replies[name][:2]

    replies = {
        "plain": (200, {"answer": 1, "tokens": 5}, True),
        "later": (202, b"", True),
        "itself": (200, {"answer": 2}, True),
        "chatty": (200, b"OK", True),
        "wrong": (200, {"answer": 2}, "the answer is 2"),
        "empty": (204, b"", "no answer"),
        "text": (200, b"1", "must be a JSON object"),
        "odd": (200, {"outcome": "fine"}, "outcome must be done"),
        "crash": (500, b"boom: hush", "HTTP 500: boom: [hidden]"),
        "never": (202, b"", "timed out after 2 s"),
        "slow": (200, {"answer": 1}, "timed out after 2 s"),
        "locked": (401, b"", None),
    }
    found = run(respond, "--agent-header", "X-Key: hush", "--timeout", 2, "--jobs", 12, tasks=replies, code=3)
    for name, (_, _, expected) in replies.items():
        assert found[name]["passed"] is (False if isinstance(expected, str) else expected), name
        assert not isinstance(expected, str) or expected in found[name]["checks"][0]["reason"], name
    assert not any(b"hush" in path.read_bytes() for path in (tmp_path / "run").iterdir())


def test_an_agent_that_cannot_be_reached_is_an_error(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        agent = ("--agent-url", f"http://127.0.0.1:{closed.getsockname()[1]}")
        done = cli("run", "ehr/referral/1", *agent, "--population", "none", "--fail-under", 1, cwd=tmp_path, code=3)
    assert "cannot be reached" in done.stdout


def test_a_fixed_sandbox_is_leased_and_reset_only_once_the_agent_is_quiet(run, tmp_path):
    box, late, seen = run.server.default, [], {}

    def linger():
        for _ in range(10):
            late.append(box.send("POST Patient", patient()).status_code)
            time.sleep(0.1)

    def respond(given, _):
        assert re.fullmatch(rf"{run.server.url}/e/\d+/s/default/fhir", given["fhir_url"])
        if given["prompt"].startswith("first"):
            remote = ("--server", run.server.url, "--token", run.server.token, "--sandbox", "default")
            seen["rival"] = cli("run", "tasks.yaml", "--agent", "noop", *remote, cwd=tmp_path, code=2).stderr
            seen["reset"] = run.server.control("POST", "/default/reset")
            post(f"{given['sandbox_url']}/finish", {"answer": 1})
            threading.Thread(target=linger).start()
        return 200, {"answer": 1}

    found = run(respond, "--sandbox", "default", "--quiet", 0.6, tasks=("first", "second"))
    assert ([each["passed"] for each in found.values()], late) == ([True, True], [409] * 10)
    assert "answered 409: a run has leased" in seen["rival"]
    refusal_text(seen["reset"], 409)
    assert (box.send("POST Patient", patient()).status_code, box.reset()["prompt"]) == (201, None)


@pytest.mark.whole
def test_an_agent_that_ran_out_of_time_cannot_spoil_the_next_episode(run):
    def respond(given, _):
        time.sleep(1.7 if given["prompt"].startswith("slow") else 0.9)
        if given["prompt"].startswith("slow"):
            post(f"{given['fhir_url']}/Patient", patient())
        return 200, {"answer": 1}

    found = run(respond, "--sandbox", "ward", "--quiet", 0, "--grace", 0.1, "--timeout", 1.5, tasks=("slow", "next"))
    assert (found["slow"]["passed"], found["next"]["changes"]) == (False, [])


@pytest.mark.whole
def test_nor_can_one_whose_gateway_gave_up_spoil_the_next_run(run):
    def respond(given, _):
        post(f"{given['fhir_url']}/Patient/$validate", patient())
        late.append(threading.Timer(0.7, post, (f"{given['fhir_url']}/Patient", patient())))
        late[0].start()
        return 504, b""

    late = []
    run(respond, "--sandbox", "default", "--quiet", 0, "--grace", 1.5)
    late[0].join()
    assert run.server.default.diff() == []


@pytest.mark.parametrize("status", [500, *(pytest.param(status, marks=pytest.mark.whole) for status in (202, 200))])
def test_a_late_write_to_the_fixed_url_does_not_pass_the_next_episode(run, status):
    def respond(given, _):
        if given["prompt"].startswith("next"):
            late.join()
            return 200, {}
        if status == 202:
            post(f"{given['sandbox_url']}/finish", {})
        late.start()
        return status, {}

    late = threading.Timer(0.4, post, (f"{run.server.url}/fhir/Patient", NEW_PATIENT))
    found = run(respond, "--sandbox", "default", "--quiet", 0, "--grace", 1.2, tasks=("late", "next"), task=REGISTER)
    assert (found["late"]["passed"], found["next"]["passed"], found["next"]["changes"]) == (False, False, [])


@pytest.mark.parametrize("fhir_url", ["handed", pytest.param("fixed", marks=pytest.mark.whole)])
def test_however_late_an_agent_is_it_cannot_pass_with_the_urls_of_an_earlier_episode(run, fhir_url):
    def respond(given, _):
        handed.append(given)
        if len(handed) == 1:
            return 500, b""
        if len(handed) == 3:
            page = httpx.get(f"{given['fhir_url']}/Patient?_count=1", trust_env=False).json()
            assert all(link["url"].startswith(given["fhir_url"]) for link in page["link"])
            post(f"{given['fhir_url']}/Patient", NEW_PATIENT)
        elif fhir_url == "handed":
            assert post(f"{handed[0]['fhir_url']}/Patient", NEW_PATIENT).status_code == 410
        else:
            post(f"{run.server.url}/fhir/Patient", NEW_PATIENT)
            assert post(f"{handed[0]['sandbox_url']}/finish", {}).status_code == 410
        return 200, {}

    handed = []
    options = ("--sandbox", "default", "--quiet", 0, "--grace", 0)
    found = run(respond, *options, tasks=("late", "next", "own"), task=REGISTER, code=0 if fhir_url == "handed" else 3)
    assert [episode["passed"] for episode in found.values()] == [False, False if fhir_url == "handed" else None, True]
    assert "HTTP" not in str(found["next"]["failure"])


def test_a_sandbox_that_holds_something_is_erased_only_on_request(run, tmp_path):
    box = run.server.default
    box.send("POST Patient", patient())
    (tmp_path / "tasks.yaml").write_text(TASK.format("t"))
    remote = ("--server", run.server.url, "--token", run.server.token, "--sandbox", "default", "--quiet", 0)
    assert "give --erase" in cli("run", "tasks.yaml", "--agent", "noop", *remote, cwd=tmp_path, code=2).stderr
    assert len(box.diff()) == 1
    cli("run", "tasks.yaml", "--agent", "noop", *remote, "--erase", cwd=tmp_path)
    assert box.diff() == []


@pytest.mark.whole
def test_faults_follow_the_seed_of_the_server(tmp_path):
    def respond(given, _):
        return 200, {"answer": [post(f"{given['fhir_url']}/_search", None).status_code for _ in range(12)]}

    (tmp_path / "t.yaml").write_text(TASK.format("t"))
    with Server("none", settings={"faults": "503=0.5", "fault_seed": 7}) as own, stand_in(respond) as url:
        run = ("run", "t.yaml", "--agent-url", url)
        cli(*run, "--server", own.url, "--token", own.token, "--out", "a", cwd=tmp_path)
        cli(*run, "--population", "none", "--faults", "503=0.5", "--fault-seed", 7, "--out", "b", cwd=tmp_path)
    [first], [second] = episodes(tmp_path / "a"), episodes(tmp_path / "b")
    assert (first["answer"], 503 in first["answer"]) == (second["answer"], True)


def test_a_lease_lapses(start, monkeypatch):
    server = start()

    def take(holder):
        headers = {"Authorization": f"Bearer {server.token}", "Sandbox-Lease": holder}
        return server.http.post(f"{server.url}/control/sandboxes/default/lease", headers=headers).status_code

    assert [take("a"), take("b")] == [200, 409]
    monkeypatch.setattr("fhir_sandbox.sandbox.leases.SECONDS", 0)
    assert [take("a"), take("b")] == [200, 200]


@pytest.mark.whole
def test_a_run_on_another_server_keeps_its_population_for_graders(server, tmp_path):
    remote = ("--server", f"{server.url}/", "--token", server.token)
    cli("run", "ehr/referral/1", "--agent", "solver", *remote, "--out", tmp_path, "--fail-under", 1)
    assert (tmp_path / "population.ndjson.gz").exists()
    assert "same as the saved" in cli("grade", tmp_path).stdout
    assert (
        "check --server and --token" in cli("run", "ehr/referral/1", "--agent", "noop", *remote[:3], "x", code=2).stderr
    )
