"""The example agent in the real Pydantic AI, with a stand-in for the model."""

import json
import os
import sys

import pytest

from tests.support.programs import ROOT, cli, episodes, stand_in

AGENT = f'"{sys.executable}" "{ROOT / "examples" / "pydantic_ai_agent.py"}" scripted'
PHONE = ROOT / "examples" / "tasks" / "update_phone.yaml"


def run(folder, task, script, *options):
    """`script` takes the prompt and the tool's results so far, and gives the next call."""

    def respond(sent, headers):
        assert (sent["model"], headers["Authorization"]) == ("scripted", "Bearer not-a-key")
        [prompt], results = (
            [each["content"] for each in sent["messages"] if each["role"] == role] for role in ("user", "tool")
        )
        name, arguments = script(prompt, results)
        assert name in [each["function"]["name"] for each in sent["tools"]]
        call = {
            "id": f"c{len(results)}",
            "type": "function",
            "function": {"name": name, "arguments": json.dumps(arguments)},
        }
        choice = {"index": 0, "finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [call]}}
        return 200, {"id": "r", "object": "chat.completion", "created": 1, "model": "scripted", "choices": [choice]}

    with stand_in(respond) as url:
        env = os.environ | {"OPENAI_BASE_URL": f"{url}/v1", "OPENAI_API_KEY": "not-a-key"}
        cli("run", task, "--agent-cmd", AGENT, "--population", "none", "--out", folder / "run", *options, env=env)
    [episode] = episodes(folder / "run")
    assert not episode["failure"], episode["output"]
    return episode


@pytest.mark.parametrize(("use", "passed"), [("mobile", True), ("home", False)])
def test_a_right_script_passes_and_a_wrong_one_fails(tmp_path, use, passed):
    def script(prompt, results):
        assert "617-555-0142" in prompt
        if not results:
            return "fhir_request", {"method": "GET", "path": "Patient?mrn=4471"}
        if results[-1].startswith("HTTP 400"):
            return "fhir_request", {"method": "GET", "path": "Patient?identifier=4471"}
        if "entry" not in (reply := json.loads(results[-1].partition("\n")[2])):
            return "final_result", {}
        patient = reply["entry"][0]["resource"]
        next(each for each in patient["telecom"] if each["use"] == use)["value"] = "617-555-0142"
        return "fhir_request", {"method": "PUT", "path": reply["entry"][0]["fullUrl"], "body": patient}

    episode = run(tmp_path, PHONE, script, "--smart")
    assert (episode["passed"], episode["answered"]) == (passed, False)
    assert [each.get("status") for each in episode["log"]] == [400, 200, 200, None]


def test_its_answer_and_outcome_are_graded(tmp_path):
    goal = {"answer": {"equals": None}, "outcome": "escalated"}
    (tmp_path / "t.json").write_text(json.dumps({"id": "t", "instruction": "Ask.", "goal": goal}))
    ending = {"answer": None, "outcome": "escalated"}
    assert run(tmp_path, tmp_path / "t.json", lambda *_: ("final_result", ending))["passed"]
