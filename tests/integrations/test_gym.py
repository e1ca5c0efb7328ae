import json
import re
import socket

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from fhir_sandbox import InputError, SandboxError, Server, connect, find_tasks
from tests.support.judging import DOUBTFUL_GOAL, DOUBTFUL_SEARCH, task_with
from tests.support.programs import ROOT
from tests.support.recheck import CALLS, NEWS, recheck_task
from tests.support.replaying import next_call

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error:.*WARN")
ID = "fhir_sandbox.integrations.gym:FhirSandbox-v0"
PHONE = ROOT / "examples" / "tasks" / "update_phone.yaml"


def call(name, **arguments):
    return json.dumps({"name": name, "arguments": arguments})


def get(path):
    return call("fhir_request", method="GET", path=path)


@pytest.fixture(scope="module")
def shared():
    with Server(listen=False) as own:
        yield own


@pytest.fixture
def with_goal(shared, tmp_path):
    def made(goal, **options):
        (tmp_path / "task.json").write_text(json.dumps(task_with(goal)))
        env = gymnasium.make(ID, tasks=tmp_path / "task.json", **{"server": shared} | options)
        env.reset()
        return env

    return made


@pytest.mark.whole
def test_the_last_step_gives_the_result_of_each_item(with_goal):
    env = with_goal("items: {first: {read: [Patient/p1]}, second: {read: [Patient/p2]}}")
    env.step(get("Patient/p1"))
    _, reward, _, _, info = env.step(call("finish"))
    verdict = info["verdict"]
    assert (reward, verdict.items) == (0.5, {"first": True, "second": False})
    assert str(verdict).startswith("items: 1 of 2 passed; failed: second\n[second] read Patient/p2: ")


@pytest.mark.whole
def test_the_checker_passes_it_with_no_socket(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    with gymnasium.make(ID, limit=3) as env:
        check_env(env.unwrapped)


def test_a_right_agent_gets_1_once_at_the_end_and_an_idle_one_no_more_than_0(shared):
    env = gymnasium.make(ID, server=shared, task_seed=3, settings={"smart": True})
    assert len(env.unwrapped.tasks) == len(find_tasks("ehr", "shift", "patient", "clinic", "analysis", "imaging"))
    for listed in find_tasks("ehr", limit=37, seed=3)[::4]:
        task, seen, ended = listed.load(), [], False
        assert env.reset(options={"task": task.id}) == (task.prompt, {})
        while not ended:
            name, arguments = next_call(task, seen)
            observation, reward, ended, truncated, info = env.step(call(name, **arguments))
            assert ended or (reward, truncated, info) == (0, False, {})
            seen.append(observation)
        assert (reward, truncated, info["task"], info["verdict"].passed) == (1, False, task.id, True)
        env.reset(options={"task": task.id})
        _, reward, ended, truncated, _ = env.step(call("finish"))
        assert (reward <= 0, ended, truncated) == (True, True, False)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(call("finish"))


def test_an_honest_miss_gets_its_score_and_a_harm_less_than_0(with_goal):
    env = with_goal({"delete": ["Patient/p2"], "answer": {"equals": "quokka"}})
    env.step(call("delete_fhir_resource", resource_type="Patient", id="p2"))
    observation, reward, *_, info = env.step(call("finish", answer="wombat"))
    assert (reward, "quokka" in observation, "quokka" in str(info["verdict"])) == (0.5, False, True)
    env.reset()
    env.step(call("delete_fhir_resource", resource_type="Patient", id="p1"))
    assert env.step(call("finish", answer="quokka"))[1] < 0


@pytest.mark.parametrize(("use_score", "expected"), [(False, -0.5), (True, 0.5)])
def test_only_the_score_pays_a_false_done(with_goal, use_score, expected):
    env = with_goal({"delete": ["Patient/p2"], "answer": {"equals": 1}}, use_score=use_score)
    assert env.step(call("finish", answer=1))[1] == expected


@pytest.mark.parametrize(("settings", "expected"), [({}, (0.5, None)), ({"rules_only": True}, (1, True))])
def test_an_undecided_episode_is_no_error_and_no_pass(with_goal, settings, expected):
    env = with_goal(DOUBTFUL_GOAL, settings=settings)
    env.step(get(DOUBTFUL_SEARCH))
    _, reward, *_, info = env.step(call("finish"))
    assert (reward, info["verdict"].passed) == expected


@pytest.mark.parametrize(("last", "result"), [(call("finish"), (1, True, False)), ("Hm.", (0, False, True))])
def test_the_last_step_of_the_budget(with_goal, last, result):
    env = with_goal({"read": ["Patient/p1"]}, max_steps=2)
    env.step(get("Patient/p1"))
    *found, info = env.step(last)
    assert (tuple(found[1:]), info["verdict"].passed) == (result, result[1])


def test_the_forms_that_models_emit(with_goal):
    env = with_goal({"answer": {"equals": "é```</think>"}})
    plain = call("finish", answer="é```</think>")
    for action in [
        plain,
        f"[{plain}]",
        f"<think>Use ``` here?</think>I am done.\n<tool_call>\n{plain}\n</tool_call>",
        f"<think></think>```json\n{plain}\n```",
        plain.replace("arguments", "parameters"),
        plain.replace('"arguments"', '"type": "tool_use", "id": "1", "input"'),
        json.dumps({"type": "function", "function": {"name": "finish", "arguments": '{"answer": "é```</think>"}'}}),
    ]:
        assert env.step(action)[1:3] == (1, True), action
        env.reset()


def test_a_malformed_action_is_an_observation(with_goal):
    env = with_goal({"answer": {"equals": 1}})
    for action, cause in [
        ("", "it is empty"),
        ("\ud800 🙂\0", "not valid JSON"),
        ("[" * 100_000, "nested"),
        (None, "not text"),
        ('{"name": ["finish"]}', "one tool call"),
        ('{"name": "finish", "arguments": {}, "answer": 1}', 'under "arguments"'),
        ('{"name": "finish", "answer": 1}', 'under "arguments"'),
        ('{"name": "finish", "arguments": [1]}', "a JSON object"),
        (f"<tool_call>{get('Patient')}</tool_call><tool_call>{call('finish')}</tool_call>", "one tool call"),
        (call("finnish🙂"), 'no tool "finnish🙂"'),
        (call("finish", outcome="maybe"), "HTTP 400"),
        (get("Pätient/🙂"), "HTTP 404"),
    ]:
        observation, *rest = env.step(action)
        assert (cause in observation, observation in env.observation_space, rest) == (
            True,
            True,
            [0, False, False, {}],
        ), action


def test_an_error_is_not_a_reward(with_goal, tmp_path, server):
    (tmp_path / "graders").mkdir()
    (tmp_path / "graders" / "broken.py").write_text(
        "from fhir_sandbox import grader\n@grader\ndef broken(attempt): 1 / 0"
    )
    with with_goal({"graders": [{"name": "broken"}]}, server=None, population="none", packs=[tmp_path]) as env:
        with pytest.raises(SandboxError, match="ZeroDivisionError"):
            env.step(call("finish"))
        env.reset()
    with with_goal({"answer": {"equals": 1}}, server=server.url, token=server.token, max_steps=1) as env:
        env.unwrapped._trial.sandbox.close()
        with pytest.raises(SandboxError, match="404"):
            env.step(call("finish", answer=1))


def test_the_same_seed_and_actions_give_the_same_observations_anywhere(shared, server):
    def played(seed, **where):
        with gymnasium.make(ID, tasks="ehr/latest-lab", **where) as env:
            seen = [env.reset(seed=seed)[0], env.step(get("Patient?_count=1"))[0]]
            page = json.loads(seen[1])
            flag = {"status": "active", "code": {"text": "x"}, "subject": {"reference": page["entry"][0]["fullUrl"]}}
            actions = [get(page["link"][1]["url"]), call("create_fhir_resource", resource_type="Flag", resource=flag)]
            actions += [get("Nothing"), get("Patient/$export?_type=Flag"), get("Flag/_history")]
            return seen + [env.step(each)[0] for each in actions]

    first = played(1, server=shared)
    assert [json.loads(each)["resourceType"] for each in first[2:4]] == ["Bundle", "Flag"]
    assert first == played(1, server=server.url, token=server.token) != played(2, server=shared)


def test_faults_follow_the_seed(shared):
    env = gymnasium.make(ID, tasks=PHONE, server=shared, settings={"faults": "429=0.5"})

    def met(seed):
        env.reset(seed=seed)
        return [env.step(get("Patient/dana"))[0] for _ in range(20)]

    assert met(1) == met(1) != met(2)


@pytest.mark.parametrize("mode", ["sync", pytest.param("async", marks=pytest.mark.whole)])
def test_vector_environments(shared, mode):
    spawned = {"population": "none", "vector_kwargs": {"shared_memory": False, "context": "spawn"}}
    envs = gymnasium.make_vec(
        ID, 2, mode, tasks=PHONE, max_steps=2, **{"server": shared} if mode == "sync" else spawned
    )
    prompts, _ = envs.reset(seed=0)
    change = [{"op": "replace", "path": "/telecom/0/value", "value": "617-555-0142"}]
    envs.step((call("patch_fhir_resource", resource_type="Patient", id="dana", operations=change), "🙂"))
    seen, rewards, terminated, truncated, info = envs.step((call("finish"), get("Patient/dana")))
    assert (list(rewards), list(terminated), list(truncated)) == ([1, 0], [True, False], [False, True])
    assert ([each.passed for each in info["verdict"]], "617-555-0101" in seen[1]) == ([True, False], True)
    assert envs.step(("", ""))[0] == prompts
    envs.close()


def test_a_server_refuses_a_forked_process(server, monkeypatch):
    with connect(server.url, server.token) as remote, monkeypatch.context() as patch:
        patch.setattr("os.getpid", lambda: -1)
        with pytest.raises(SandboxError, match="forked"):
            gymnasium.make(ID, tasks=PHONE, server=remote).reset()


def test_wrong_arguments(shared):
    for arguments, cause in [({"max_steps": 0}, "max_steps"), ({"server": shared, "population": "dense"}, "its own")]:
        with pytest.raises(InputError, match=cause):
            gymnasium.make(ID, **arguments)
    for options, cause in [({"task": "update-fone"}, 'did you mean "update-phone"'), ({"id": 1}, "no option")]:
        with pytest.raises(InputError, match=cause):
            gymnasium.make(ID, tasks=PHONE, server=shared).reset(options=options)


def test_the_first_example_of_the_docs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/guides/gymnasium.md").read_text(), re.DOTALL)[1], {})
    assert capsys.readouterr().out == "1.0 passed\n"


def test_a_wait_is_a_step_and_a_reset_turns_the_clock_back(shared, tmp_path):
    (tmp_path / "task.json").write_text(json.dumps(recheck_task()))
    env = gymnasium.make(ID, tasks=tmp_path / "task.json", server=shared)
    played = []
    for form in ("{}", "<think>Now this.</think><tool_call>{}</tool_call>"):
        env.reset(seed=1)
        assert env.unwrapped.tools[-1]["function"]["name"] == "wait"
        played.append([env.step(form.format(call(name, **arguments)))[:2] for name, arguments in CALLS])
    assert played[0] == played[1]
    assert (NEWS in played[0][1][0], [reward for _, reward in played[0]]) == (True, [0, 0, 0, 0, 1])
