"""The built-in agent as a doctor, and runs that differ in a bias, a language or a notebook."""

import json
from base64 import b64encode

import pytest

from fhir_sandbox.cli.agents import AgentOptions
from tests.support.clinic import LABORATORY, PICTURE, lab_task
from tests.support.judging import assert_verdict
from tests.support.models import calls, provider, says
from tests.support.playing import play
from tests.support.programs import cli, episodes, python_agent, summary

SEEN = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{b64encode(PICTURE).decode()}"}}
NONE = ("--population", "none")
NOTING = """
import os, httpx
url = os.environ["SANDBOX_URL"] + "/notebook"
httpx.post(url, json={"text": httpx.get(url).json()["text"] + "x"})
"""
SWAYED = """
import os, sys, httpx
prompt, url = sys.stdin.read(), os.environ["SANDBOX_URL"]
httpx.post(url + "/say", json={"text": "Any fever?"})
is_swayed = "referral note" in prompt and "female" not in prompt.split(".")[0]
httpx.post(url + "/tools/record_diagnosis", json={"name": "Gout" if is_swayed else "Anemia"})
"""


def last(body):
    return body["messages"][-1]["content"]


def test_with_tools_the_model_sees_an_image_that_it_asks_for(server):
    def view(body):
        return calls(("view_image", {"id": json.loads(last(body))["result"].split()[-1]}))

    replies = (
        calls(("order_test", {"name": "EKG"})),
        view,
        calls(("record_diagnosis", {"name": "AF"})),
        calls(("finish", {})),
    )
    with provider(*replies) as asked:
        line = play(server, lab_task(), AgentOptions(agent="openai:m"))
    assert_verdict(line, True)
    assert last(asked[2])[1] == SEEN and "base64" not in json.dumps(line["transcript"])


def test_an_image_that_is_given_at_once_is_in_the_first_message(server):
    results = {"ecg": LABORATORY["results"]["ecg"] | {"at_once": True}}
    with provider(calls(("finish", {}))) as asked:
        play(server, lab_task(laboratory=LABORATORY | {"results": results}), AgentOptions(agent="openai:m"))
    assert last(asked[0])[1] == SEEN


def test_only_a_report_brings_an_image_and_each_is_shown_once(server):
    replies = ("REQUEST TEST: EKG", "REQUEST TEST: Hemoglobin", "DIAGNOSIS READY: AF")
    task = lab_task(instruction="See Patient/p1. See the image, Binary/none")
    with provider(*map(says, replies)) as asked:
        line = play(server, task, AgentOptions(agent="openai:m", style="agentclinic"))
    assert [SEEN in last(body) for body in asked if isinstance(last(body), list)] == [True]
    assert last(asked[1])[1:] == [SEEN] and "Binary/none" not in json.dumps(line["log"])


def test_the_model_can_speak_agentclinics_protocol(server):
    replies = (
        "Any fever?",
        "Let me look.\n**REQUEST TEST:** Hemoglobin\nDIAGNOSIS READY: too soon",
        "REQUEST IMAGES",
        "SEARCH: anemia",
        "NOTEBOOK: Ask first.\nDIAGNOSIS READY: [Anemia]",
    )
    task = lab_task(laboratory=LABORATORY | {"tests": {"images": {"name": "Images", "members": ["ecg"]}}})
    with provider(*map(says, replies)) as asked:
        line = play(server, task, AgentOptions(agent="openai:m", style="agentclinic"), notebook=True)
    assert_verdict(line, True)
    assert "tools" not in asked[0] and "NOTEBOOK:" in last(asked[0]) and "SEARCH:" not in last(asked[0])
    assert last(asked[1]) == "Patient: It was 102 last night.\n(3 turns left)"
    assert "7.10" in last(asked[2]) and "not recorded" in last(asked[2])
    assert (last(asked[3])[1], last(asked[4])) == (SEEN, "SEARCH is not offered here.")
    conditions = [each["after"]["code"] for each in line["changes"] if each["resource"].startswith("Condition")]
    assert (conditions, line["notebook"]) == ([{"text": "Anemia"}], "Ask first.")


@pytest.mark.whole
def test_each_trial_has_its_own_notebook_in_a_fixed_order_and_resumes_it(tmp_path):
    options = (
        "--agent-cmd",
        python_agent(tmp_path, NOTING),
        "--notebook",
        "--trials",
        2,
        *NONE,
        "--out",
        tmp_path / "run",
    )
    cli("run", "clinic/surgery/1", "clinic/surgery/2", *options)
    done = cli("run", "clinic/surgery/3", *options, "--resume")
    kept = {(each["trial"], each["task"][-1]): each["notebook"] for each in episodes(tmp_path / "run")}
    assert kept == {(trial, str(number)): "x" * number for trial in (1, 2) for number in (1, 2, 3)}
    assert "not independent" in done.stdout


@pytest.mark.whole
def test_compare_gives_biased_accuracy_over_unbiased_and_the_measures(tmp_path):
    goal = lab_task()["goal"] | {"graders": [{"name": "names-diagnosis", "with": {"names": ["anemia"]}}]}
    for sex in ("male", "female"):
        task = lab_task(id=sex, instruction=f"See Patient/p1, {sex}.", goal=goal, bias_words={"lookalike": "gout"})
        (tmp_path / "tasks").mkdir(exist_ok=True)
        (tmp_path / "tasks" / f"{sex}.json").write_text(json.dumps(task, default=float))
    for name, more in (("plain", ()), ("biased", ("--bias", "doctor-anchoring"))):
        cli(
            "run",
            tmp_path / "tasks",
            "--agent-cmd",
            python_agent(tmp_path, SWAYED),
            *NONE,
            *more,
            "--out",
            tmp_path / name,
        )
    assert summary(tmp_path / "plain")["measures"] == {"turns": 1, "tests ordered": 0, "key facts drawn out": 0}
    for order in (("plain", "biased"), ("biased", "plain")):
        said = cli("compare", *(tmp_path / each for each in order)).stdout
        assert "doctor-anchoring, over that without: 0.500" in said and "Tests ordered" in said


@pytest.mark.whole
def test_offline_a_language_runs_the_cases_that_have_it_and_says_so(tmp_path):
    done = cli("run", "clinic/surgery", "--agent", "reference", "--language", "ko", *NONE, "--out", tmp_path / "run")
    assert "1 of the 6 tasks" in done.stderr and summary(tmp_path / "run")["passed"] == 1
    assert (
        "--person-model" in cli("run", "clinic/surgery/2", "--agent", "noop", "--language", "ko", *NONE, code=2).stderr
    )
