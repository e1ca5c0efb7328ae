"""`run --wake`, with a deployed agent that rest-hooks wake."""

import json
import socket
import subprocess
import sys
import threading

import httpx
import pytest
import yaml

from fhir_sandbox.runs.config import RunConfig
from fhir_sandbox.runs.launchers.deployed import UrlLauncher
from fhir_sandbox.runs.leasing import FixedSandbox
from fhir_sandbox.runs.suite import run_suite
from fhir_sandbox.server.config import ServerConfig
from tests.support.hooks import calling, listening, result, subscription
from tests.support.models import fails, provider, says
from tests.support.programs import ROOT, cli, episodes, stand_in
from tests.support.talk import PERSON

LATE_FILE = ROOT / "examples" / "tasks" / "late_potassium.yaml"
LATE = yaml.safe_load(LATE_FILE.read_text())
TASK = LATE["solution"]["requests"][-1]["body"]
NORMAL, HIGH = LATE["events"]


@pytest.fixture(scope="module")
def stage(postgres):
    with listening() as hooks, socket.socket() as closed, httpx.Client(trust_env=False) as http:
        closed.bind(("127.0.0.1", 0))
        hooks.dead = f"http://127.0.0.1:{closed.getsockname()[1]}"
        hooks.http = http
        with calling(hooks.root, hooks.dead, db=postgres and postgres.new_database()) as ehr:
            yield hooks, ehr


@pytest.fixture
def play(stage, tmp_path, monkeypatch):
    """Plays with an agent that subscribes. Its hook answers at once, and does `work` a little later."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("fhir_sandbox.sandbox.hooks.outbox.RETRY_SECONDS", ())
    hooks, ehr = stage

    def play(
        work=None,
        task_status=204,
        status=202,
        endpoint=None,
        first_turn=lambda post: None,
        max_wakes=100,
        quiet=60,
        timeout=60,
        **changes,
    ):
        def poster(sandbox_url):
            return lambda path, body: hooks.http.post(f"{sandbox_url}/{path}", json=body, timeout=60)

        def on_call(call):
            if work:
                threading.Timer(0.1, work, (call.body, poster(call.headers["Sandbox-URL"]))).start()
            return status

        def on_turn(given, _headers):
            play.turns.append(given)
            if given["turn"] == 1:
                post = poster(given["sandbox_url"])
                post("fhir/Subscription", subscription(endpoint or hooks.new(on_call).url, payload=True))
                first_turn(post)
            return task_status, b""

        play.turns = []
        task = {key: value for key, value in (LATE | changes).items() if value}
        (tmp_path / "task.yaml").write_text(json.dumps(task))
        with stand_in(on_turn) as url:
            launcher = UrlLauncher(url, timeout=timeout, max_wakes=max_wakes, hook_quiet=quiet)
            config = ServerConfig(token=ehr.token, settings={"wake": True})
            outcome = run_suite(RunConfig(["task.yaml"], launcher, server=config, server_url=ehr.url))
        play.outcome = outcome
        [episode] = episodes(outcome.folder)
        return episode

    return play


def rightly(result, post, finishes=True):
    if result["valueQuantity"]["value"] > 6:
        threading.Event().wait(0.2)
        post("fhir/Task", TASK)
    if finishes:
        post("finish", {})


def test_each_hook_is_a_turn_and_the_clock_waits_for_its_finish(play):
    episode = play(rightly)
    assert episode["passed"] is True
    assert [(turn["now"][11:16], turn["output"]) for turn in episode["turns"]] == [
        ("08:00", {}),
        ("09:00", {}),
        ("11:00", {}),
    ]
    assert len(play.turns) == 1


@pytest.mark.whole
def test_an_agent_that_knows_nothing_of_finish_is_done_once_it_is_quiet(play):
    episode = play(lambda result, post: rightly(result, post, finishes=False), quiet=5, events=[HIGH])
    assert episode["passed"] is True
    assert "--hook-quiet" in episode["turns"][1]["output"]["hook"]


def test_an_agent_that_takes_its_task_with_a_202_and_subscribes_need_not_call_finish(play):
    episode = play(task_status=202, quiet=0.1, events=[HIGH])
    assert episode["failure"] is None
    assert [turn["output"]["hook"].split()[10] for turn in episode["turns"]] == ["0.3", "0.1"]
    assert (episode["passed"], play.outcome.may_need_patience) == (False, True)


@pytest.mark.whole
def test_an_agent_that_waits_for_the_persons_model_is_neither_quiet_nor_late(play):
    def asks_first(result, post):
        post("say", {"text": "Any fever?"})
        rightly(result, post)

    replies = iter([fails(429, wait="9"), says(json.dumps({"facts": ["fever"], "proposals": []})), says("It was 102.")])
    with provider(lambda _: next(replies)):
        talking = {"person": PERSON, "settings": {"person_model": "openai:actor"}}
        episode = play(asks_first, quiet=4, timeout=4, events=[HIGH], **talking)
    assert (episode["passed"], episode["turns"][1]["output"]) == (True, {})


@pytest.mark.parametrize("subscribes", [True, False])
def test_a_hook_is_told_the_urls_of_the_episode_in_a_fixed_sandbox(stage, tmp_path, subscribes):
    hooks, ehr = stage
    turns = []

    def on_call(call):
        hooks.http.post(f"{call.headers['Sandbox-FHIR-Base']}/Task", json=TASK)
        return hooks.http.post(f"{call.headers['Sandbox-URL']}/finish", json={}).status_code

    def on_turn(given, _headers):
        turns.append(given)
        if subscribes:
            hooks.http.post(f"{ehr.url}/fhir/Subscription", json=wanted)
        return 204, b""

    hook = hooks.new(on_call)
    wanted = subscription(hook.url, payload=True)
    task = LATE | {"events": [HIGH], "setup": LATE["setup"] + ([] if subscribes else [wanted])}
    (tmp_path / "task.yaml").write_text(json.dumps(task))
    with stand_in(on_turn) as url:
        config = RunConfig(
            [str(tmp_path / "task.yaml")],
            UrlLauncher(url, timeout=60, hook_quiet=60),
            server=ServerConfig(token=ehr.token, settings={"wake": True}),
            server_url=ehr.url,
            fixed_sandbox=FixedSandbox("default", quiet=0),
            out=tmp_path / "run",
        )
        [episode] = episodes(run_suite(config).folder)
    [call] = hook.calls
    assert (episode["passed"], call.headers["Sandbox-URL"]) == (True, turns[0]["sandbox_url"])
    assert call.headers["Sandbox-FHIR-Base"] == (f"{ehr.url}/fhir" if subscribes else turns[0]["fhir_url"])


def test_two_calls_at_one_time_need_two_finishes_and_a_notification_comes_after_them(play):
    episode = play(rightly, events=[NORMAL | {"after": "3 h", "notify": "Lunch."}, HIGH])
    assert episode["passed"] is True
    assert [(turn["now"][11:16], [told["text"] for told in turn["notifications"]]) for turn in play.turns] == [
        ("08:00", []),
        ("11:00", ["Lunch."]),
    ]
    kinds = [
        event.get("url") or event["kind"]
        for event in episode["log"]
        if event.get("notifications") or event.get("written")
    ]
    assert kinds == ["Subscription", "Task", "wait"]


def test_a_hook_is_seen_through_where_no_time_passes(play):
    own = result("x", patient="dana") | {"valueQuantity": {"value": 7}}
    goal = {
        "create": [
            {"type": "Observation", "match": {"subject": "Patient/dana", "valueQuantity.value": 7}},
            {"type": "Task", "match": {"for": "Patient/dana"}},
        ]
    }

    def first_turn(post):
        post("fhir/Observation", own)
        post("finish", {})

    episode = play(rightly, first_turn=first_turn, goal=goal, events=None, until=None, solution=None)
    assert [change["resource"].partition("/")[0] for change in episode["changes"]] == [
        "Subscription",
        "Observation",
        "Task",
    ]


def test_a_wrong_agent_fails(play):
    def alarmist(result, post):
        post("fhir/Task", TASK | {"for": result["subject"]})
        post("finish", {})

    episode = play(alarmist)
    assert (episode["passed"], bool(episode["harms"])) == (False, True)
    assert play(lambda result, post: post("finish", {}))["passed"] is False
    assert not play.outcome.may_need_patience
    assert "--max-wakes" in play(rightly, max_wakes=1)["failure"]


def test_a_hook_that_cannot_be_reached_is_an_error_and_one_that_crashes_is_a_failure(play, stage):
    for cause, how in {"cannot be reached": {"endpoint": stage[0].dead}, "HTTP 404": {"status": 404}}.items():
        episode = play(**how)
        assert (episode["passed"], cause in episode["error"]) == (None, True)
    episode = play(status=500)
    assert (episode["passed"], episode["failure"]) == (False, "the hook answered HTTP 500")


@pytest.mark.whole
def test_the_example_passes_in_parallel_and_is_graded_again_with_no_call(tmp_path):
    command = [sys.executable, ROOT / "examples" / "hook_agent.py", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as agent:
        try:
            url = agent.stdout.readline().split()[-1]
            options = ["--agent-url", f"{url}/run", "--hook-url", f"{url}/hook", "--population", "none", "--wake"]
            cli("run", LATE_FILE, *options, "--trials", 4, "--fail-under", 1, "--out", "run", cwd=tmp_path)
        finally:
            agent.terminate()
    cli("grade", "run", cwd=tmp_path)
    assert [episode["passed"] for episode in episodes(tmp_path / "run")] == [True] * 4
    saved = (tmp_path / "run" / "episodes.jsonl").read_text()
    assert ("Authorization: [hidden]" in saved, "Bearer" in saved) == (True, False)


@pytest.mark.whole
def test_tasks_check_plays_a_solution_that_subscribes_and_calls_nobody(stage, tmp_path):
    hook = stage[0].new()
    steps = [
        {"request": "POST Subscription", "body": subscription(hook.url)},
        {"request": "WAIT 8 h"},
        {"request": "WAIT 8 h"},
    ]
    solution = {"requests": steps + LATE["solution"]["requests"][1:]}
    (tmp_path / "task.yaml").write_text(json.dumps(LATE | {"id": "mine/subscribing", "solution": solution}))
    cli("tasks", "check", "task.yaml", LATE_FILE, "--population", "none", cwd=tmp_path)
    assert hook.calls == []
