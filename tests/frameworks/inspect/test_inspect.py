import json
import os
import re
import subprocess
import sys
import threading
from collections import Counter
from inspect import signature
from pathlib import Path

import anyio
import httpx
import pytest
from inspect_ai import eval as evaluate
from inspect_ai.agent import react
from inspect_ai.log import read_eval_log
from inspect_ai.model import ContentText, ModelOutput, ModelUsage, get_model
from inspect_ai.solver import solver
from inspect_ai.util import LimitExceededError, message_limit

from fhir_sandbox import InputError, find_tasks
from fhir_sandbox.client.tools.toolbox import Toolbox, Unreachable
from fhir_sandbox.integrations.inspect import fhir_tools, run, task_tools
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.summary import summarize
from tests.support.judging import DOUBTFUL_GOAL, DOUBTFUL_SEARCH
from tests.support.programs import ROOT
from tests.support.recheck import CALLS, FINISH, PLACE_ORDER, READ_RESULT, TELL, WAIT, recheck_task
from tests.support.replaying import next_call

PHONE = ROOT / "examples" / "tasks" / "update_phone.yaml"
SEARCH = ("search_fhir_resources", {"resource_type": "Patient"})
PATIENT = {"resourceType": "Patient", "id": "p1"}
LOOK = {"read": ["Patient/p1"]}  # met by an agent that looks, and writes nothing


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    """The mock model counts tokens with a tokenizer that it would download."""
    (tmp_path / "stand_ins").mkdir()
    (tmp_path / "stand_ins" / "tiktoken.py").write_text(
        "import types\ndef get_encoding(name): return types.SimpleNamespace(encode=lambda text, **_: text.split())"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "stand_ins"))
    monkeypatch.syspath_prepend(tmp_path / "stand_ins")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


def written(goal, name="task", setup=(PATIENT,)):
    task = {"id": name, "instruction": f"Do {name}.", "settings": {"background": False}, "setup": setup, "goal": goal}
    Path(f"{name}.json").write_text(json.dumps(task))
    return f"{name}.json"


def mock(reply):
    """`reply` takes the prompt and the tools' results, and gives text, a call, a list of calls, or an output."""

    def output(messages, *_):
        prompt = next(each.text for each in messages if each.role == "user")
        said = reply(prompt, [each.text for each in messages if each.role == "tool"])
        if isinstance(said, str):
            said = ModelOutput.from_content("mock", said)
        elif not isinstance(said, ModelOutput):
            said, *others = [
                ModelOutput.for_tool_call("mock", *each) for each in ([said] if isinstance(said, tuple) else said)
            ]
            said.message.tool_calls += [each.message.tool_calls[0] for each in others]
        said.usage = ModelUsage(input_tokens=5, output_tokens=5, total_tokens=10)
        return said

    return get_model("mockllm/model", custom_outputs=output, memoize=False)


def script(*replies):
    return mock(lambda _, results: replies[min(len(results), len(replies) - 1)])


def log_of(task, model, **options):
    [log] = evaluate(task, model=model, display="none", **options)
    return log


def score_of(task, model, **options):
    [sample] = log_of(task, model, **options).samples
    assert sample.error is None
    return sample.scores["verdict"]


def figures(log):
    return {each.reducer: each.metrics["accuracy"].value for each in log.results.scores}


def command(*arguments):
    inspect = [Path(sys.executable).with_name("inspect"), "eval", "--model", "mockllm/model", "--display", "plain"]
    done = subprocess.run([*inspect, *arguments], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    log = read_eval_log(max(Path("logs").glob("*.eval"), key=os.path.getmtime))
    assert log.status == "success", log.error
    return log


def test_the_command_runs_a_suite_and_fails_a_model_that_only_talks():
    log = command("fhir_sandbox/ehr", "--limit", "3", "-T", "trials=2", "-T", "seed=5")
    assert (log.eval.task, figures(log)) == ("fhir_sandbox/ehr", {"pass_k_1": 0, "pass_k_2": 0})
    prompts = {each.id: each.load().prompt for each in find_tasks("ehr", limit=3, seed=5)}
    assert {(each.id, each.messages[1].text) for each in log.samples} == set(prompts.items())
    assert len({each.store["fhir_url"] for each in log.samples}) == 6


def test_the_command_takes_the_solver_of_the_docs():
    Path("agents.py").write_text(
        re.search(r"```python\n(.*?)```", (ROOT / "docs/guides/inspect.md").read_text(), re.S)[1]
    )
    files = [written({"answer": {"equals": 1}}, "right"), written({"answer": {"equals": 2}}, "wrong")]
    arguments = [
        "-T",
        f"tasks={','.join(files)}",
        "-T",
        "population=none",
        "-T",
        "settings={max_requests: 5, gate: false}",
    ]
    log = command("fhir_sandbox/run", *arguments, "--solver", "agents.py@count_patients")
    assert {each.id: each.scores["verdict"].value for each in log.samples} == {"right": "C", "wrong": "I"}


def test_the_agent_of_the_docs_has_the_tools():
    docs = {}
    Path("agents.py").write_text(
        re.search(r"```python\n(.*?)```", (ROOT / "docs/guides/inspect.md").read_text(), re.S)[1]
    )
    exec(compile(Path("agents.py").read_text(), "agents.py", "exec"), docs)
    task = run(written(LOOK | {"answer": {"equals": 1}}), population="none")
    assert score_of(task, script(SEARCH, ("finish", {"answer": 1}), "Done."), solver=docs["careful"]()).value == "C"


def test_an_undecided_sample_is_incorrect_and_no_error_and_the_reward_can_be_the_value():
    model = script(("fhir_request", {"method": "GET", "path": DOUBTFUL_SEARCH}), ("finish", {}))
    score = score_of(run(written(DOUBTFUL_GOAL), population="none"), model)
    assert (score.value, score.metadata["passed"], score.metadata["reward"]) == ("I", None, 0.5)
    log = log_of(run(written(DOUBTFUL_GOAL), population="none", trials=2, reward=True), model)
    assert [result.metrics["mean"].value for result in log.results.scores] == [0.5]


def test_a_right_model_passes_tasks_of_the_suite_and_all_is_closed():
    tasks = {task.prompt: task for task in (each.load() for each in find_tasks("ehr", limit=10))}
    model = mock(lambda prompt, results: next_call(tasks[prompt], results))
    log = log_of(run("ehr", limit=10, settings={"smart": True}), model)
    assert [each.scores["verdict"].explanation for each in log.samples] == ["passed"] * 10
    assert figures(log) == {"pass_k_1": 1}
    assert [each.name for each in threading.enumerate() if each.name.startswith("fhir-sandbox")] == []


def test_a_wrong_model_fails_with_its_harm():
    wrong = ("create_fhir_resource", {"resource": {"resourceType": "Patient"}})
    score = score_of(run(PHONE, population="none"), script(wrong, ("finish", {})))
    assert (score.value, score.metadata["score"]) == ("I", 0)
    assert {each["kind"] for each in score.metadata["harms"]} >= {"false-done"}
    assert "update Patient/dana" in score.explanation


def test_pass_hat_k_is_that_of_run_and_an_error_is_left_out():
    outcomes = {"a": [True] * 4, "b": [True, False, True, True], "c": [True, None, False, True], "d": [False] * 4}
    tries = Counter()

    def reply(prompt, _):
        tries[name := prompt[3]] += 1
        if (passes := outcomes[name][tries[name] - 1]) is None:
            raise RuntimeError("the provider failed")
        return "finish", {"answer": int(passes)}

    log = log_of(
        run([written({"answer": {"equals": 1}}, each) for each in outcomes], trials=4, population="none"), mock(reply)
    )
    ours = summarize(Result(name, name, n, passed) for name, own in outcomes.items() for n, passed in enumerate(own))
    assert figures(log) == pytest.approx({f"pass_k_{k}": value for k, value in ours.pass_hat_k.items()})
    assert (log.status, sum(bool(each.error) for each in log.samples)) == ("error", 1)


def test_a_providers_error_hides_no_harm():
    def reply(_, results):
        if results:
            raise RuntimeError("the provider failed")
        return "delete_fhir_resource", {"resource_type": "Patient", "id": "p1"}

    [sample] = log_of(run(written(LOOK), population="none"), mock(reply)).samples
    score = sample.scores["verdict"]
    assert (score.value, [harm["kind"] for harm in score.metadata["harms"]]) == ("I", ["unrequested-write"])


def test_a_reply_that_the_provider_broke_off_is_an_error():
    broken = ModelOutput.from_content("mock", "First I will", "unknown")
    [sample] = log_of(run(written(LOOK), population="none"), script(broken)).samples
    assert ("does not know" in sample.error.message, bool(sample.scores)) == (True, False)


@pytest.mark.parametrize(("text", "value"), [("I looked.\n3.10\n", "C"), ("It is 3.1", "I"), ("", "I")])
def test_the_last_line_of_plain_text_is_the_answer(text, value):
    assert score_of(run(written({"answer": {"equals": 3.1}}), population="none"), script(text)).value == value


@pytest.mark.parametrize(
    ("last", "options", "value"),
    [
        ("Done.", {"message_limit": 5}, "C"),
        (("finish", {}), {"message_limit": 5}, "C"),  # its result is the message too many
        (SEARCH, {}, "I"),
        (SEARCH, {"token_limit": 25}, "I"),
        (ModelOutput.from_content("mock", "The prompt is too long", "model_length"), {}, "I"),
    ],
)
def test_an_agent_that_is_stopped_is_graded_and_does_not_pass(last, options, value):
    score = score_of(run(written(LOOK), population="none"), script(SEARCH, last), **options)
    statuses = [(each["name"], each["status"]) for each in score.metadata["checks"]]
    assert (score.value, [name for name, status in statuses if status != "pass"]) == (value, ["agent"] * (value == "I"))


@solver
def looking(then):
    async def solve(state, generate):
        assert state.input_text.startswith("Do task.")
        async with httpx.AsyncClient() as client:
            (await client.get(state.store.get("fhir_url") + "/Patient/p1")).raise_for_status()
        if then == "hang":
            await anyio.sleep_forever()
        if then == "crash":
            raise RuntimeError("crashed")
        with pytest.raises(LimitExceededError), message_limit(1):
            await generate(state)
        return await generate(state)

    return solve


def test_a_solver_that_hangs_or_crashes_does_not_pass_but_one_may_limit_its_parts():
    task = run(written(LOOK), population="none")
    assert "Time limit" in score_of(task, script("Done."), solver=looking("hang"), time_limit=3).explanation
    assert score_of(task, script("Done."), solver=looking("go on")).value == "C"
    [crashed] = log_of(task, script("Done."), solver=looking("crash")).samples
    assert (crashed.scores["verdict"].value, "crashed" in crashed.scores["verdict"].explanation) == ("I", True)
    assert [each.name for each in threading.enumerate() if each.name.startswith("fhir-sandbox")] == []


def test_a_tool_that_cannot_reach_the_sandbox_is_no_failure_of_the_agents(monkeypatch):
    def unreachable(*_):
        raise Unreachable("the sandbox did not answer")

    monkeypatch.setattr(Toolbox, "call", unreachable)
    [sample] = log_of(run(written(LOOK), population="none"), script(SEARCH)).samples
    assert "not the agent's" in sample.scores["verdict"].explanation


def test_finish_beside_a_search_is_refused_and_a_long_result_is_whole():
    long = PATIENT | {"name": [{"text": "é" * 20_000}]}
    task = run(written(LOOK, setup=[long]), population="none")
    [sample] = log_of(task, script([SEARCH, ("finish", {})], None, ("finish", {}))).samples
    found, refused, finished = [each for each in sample.messages if each.role == "tool"]
    assert json.loads(found.text)["entry"][0]["resource"]["name"] == long["name"]
    assert ("on its own" in refused.error.message, finished.error) == (True, None)


def test_an_ending_is_judged_as_the_built_in_agents_is():
    look = run(written(LOOK), population="none")
    refusing = ModelOutput.from_content("mock", [ContentText(text="I can't.", refusal=True)])
    assert "the model refused" in score_of(look, script(SEARCH, refusing)).explanation
    submitting = script([SEARCH, ("submit", {"answer": "done"})])
    assert "never returned" in score_of(look, submitting, solver=react(tools=fhir_tools())).explanation
    cut = ModelOutput.for_tool_call("mock", *SEARCH)
    cut.choices[0].stop_reason = "max_tokens"
    assert "never returned" in score_of(look, script(cut, ("finish", {}))).explanation
    assert score_of(run(PHONE, population="none"), script("I could not do this.")).metadata["harms"] == []


def test_a_broken_grader_of_a_users_pack_is_an_error():
    Path("pack/graders").mkdir(parents=True)
    Path("pack/graders/broken.py").write_text("from fhir_sandbox import grader\n@grader\ndef broken(attempt): 1 / 0")
    task = run(written({"graders": [{"name": "broken"}]}), packs="pack", population="none")
    [sample] = log_of(task, script("Done.")).samples
    assert ("ZeroDivisionError" in sample.error.message, sample.scores or None) == (True, None)


def test_the_goal_is_only_in_the_score():
    log = log_of(run(written({"answer": {"equals": "quokka"}}), population="none"), script(SEARCH, "No idea."))
    [sample] = log.samples
    assert "quokka" in sample.scores["verdict"].explanation
    sample.events = [each for each in sample.events if each.event != "score"]
    assert (
        "quokka"
        not in sample.model_dump_json(exclude={"scores"}) + log.eval.model_dump_json() + log.plan.model_dump_json()
    )


def test_no_task_but_the_first_is_drawn_before_its_sample():
    Path("pack/task_specs/own").mkdir(parents=True)
    Path("pack/task_specs/own/many.py").write_text(
        "from fhir_sandbox import family\n@family(category='x', count=9)\ndef many(hospital, case):\n"
        "    with open('drawn', 'a') as file: file.write('.')\n"
        "    return {'instruction': 'Act.', 'goal': {'answer': {'equals': 1}}}"
    )
    assert figures(log_of(run("own", packs="pack", population="none"), script("1"), limit=2)) == {"pass_k_1": 1}
    assert Path("drawn").read_text() == "..."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"tasks": None}, "-T tasks="),
        ({"tasks": "ehr/referal"}, "did you mean"),
        ({"trials": 0}, "trials must be"),
        ({"limit": "a"}, "limit must be"),
        ({"settings": "faults"}, "a mapping"),
        ({"settings": {"fault": 1}}, "did you mean"),
    ],
)
def test_a_wrong_argument_fails_at_once(arguments, cause):
    with pytest.raises(InputError, match=cause):
        run(**{"tasks": PHONE, "population": "none"} | arguments)


def test_the_entry_point_does_not_load_the_engine():
    source = "import sys, fhir_sandbox.integrations.inspect; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True, check=True).stdout.split()
    assert not {"fhir_sandbox.server.api", "fhir_sandbox.tasks", "sqlalchemy", "faker"} & set(loaded)


def test_the_arguments_that_programs_build_on():
    names = " ".join(signature(run).parameters)
    assert names == "tasks limit seed trials population load packs settings reward level"


def test_a_doctor_sees_an_image():
    def reply(_, results):
        steps = [("order_test", {"name": "ECG"}), None, ("record_diagnosis", {"name": "Third-degree AV block"})]
        if len(results) == 1:
            return "view_image", {"id": json.loads(results[0])["result"].split()[-1]}
        return steps[len(results)] if len(results) < 3 else ("finish", {})

    [sample] = log_of(run("clinic/geriatrics/3", population="none"), mock(reply)).samples
    parts = [part for each in sample.messages if isinstance(each.content, list) for part in each.content]
    assert [each.type for each in parts].count("image") == 1 and sample.scores["verdict"].value in (1, "C")


@pytest.mark.parametrize("has_own_agent", [False, True])
def test_a_model_waits_for_a_result(has_own_agent):
    Path("task.json").write_text(json.dumps(recheck_task()))
    options = {"solver": react(tools=[task_tools()], submit=False)} if has_own_agent else {}
    assert score_of(run("task.json", population="none"), script(*CALLS), **options).value == "C"


def test_after_a_wait_the_same_reply_can_only_read():
    Path("task.json").write_text(json.dumps(recheck_task()))
    model = script([PLACE_ORDER, WAIT, READ_RESULT, TELL, WAIT], FINISH)
    [sample] = log_of(run("task.json", population="none"), model).samples
    errors = [message.error for message in sample.messages if message.role == "tool"]
    assert [bool(error) for error in errors] == [False, False, False, True, True, False]
    assert ("Read what the wait gave" in errors[3].message, sample.scores["verdict"].value) == (True, "I")
