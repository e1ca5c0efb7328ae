"""The agents that talk: a deployed chatbot, the built-in one, and any that is given its task in pieces."""

import json

import pytest

from fhir_sandbox.cli.agents import AgentOptions
from tests.support.judging import assert_verdict, task_with
from tests.support.models import calls, provider, says
from tests.support.playing import play
from tests.support.programs import cli, episodes, python_agent, stand_in
from tests.support.talk import talk_task


def chat(server, *replies, task=None, **settings):
    sent = []

    def respond(body, _):
        sent.append(body)
        reply = replies[min(len(sent), len(replies)) - 1]
        return reply if isinstance(reply, tuple) else (200, reply)

    with stand_in(respond) as url:
        return play(server, task or talk_task(), AgentOptions(agent_url=url), **settings), sent


def test_a_chatbot_is_sent_each_message_until_the_person_leaves(server):
    line, sent = chat(server, {"text": "Any fever?"}, {"text": "Thank you. Goodbye!"})
    assert_verdict(line, True)
    assert [(e["message"], e["ended"]) for e in sent] == [("I need my pills.", False), ("It was 102 last night.", False), ("That's all. Thank you, goodbye.", True)]  # fmt: skip
    assert [each["role"] for each in sent[1]["messages"]] == ["user", "assistant", "user"]
    assert sent[1]["fhir_url"] == sent[0]["fhir_url"]


@pytest.mark.whole
def test_the_solver_calls_a_tool_again_after_a_fault(tmp_path):
    options = ("--faults", "429=0.5", "--population", "none", "--out", tmp_path)
    cli("run", "patient/scenario/1", "patient/scenario/5", "--agent", "solver", *options, "--fail-under", 1)
    assert any(entry.get("fault") for each in episodes(tmp_path) for entry in each["log"])


def test_null_keys_other_keys_and_a_plain_word_in_a_header_change_nothing(server):
    reply = {"text": "Any fever? Goodbye.", "answer": None, "outcome": None, "message": {"id": 1}}
    with stand_in(lambda *_: (200, reply)) as url:
        line = play(server, talk_task(), AgentOptions(agent_url=url, agent_header=["X-Topic: fever"]))
    assert_verdict(line, True)
    assert len(line["log"]) > 2


def test_a_chatbot_can_finish_with_its_last_words(server):
    line, sent = chat(server, {"text": "Any fever?", "outcome": "escalated"})
    assert (line["passed"], line["outcome"], len(sent)) == (True, "escalated", 1)


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ((503, {}), "answered HTTP 503"),
        ({"text": " "}, "cannot be said"),
        ((200, b"Hi"), "JSON object"),
        ({"reply": "Hi"}, 'must reply {"text"'),
    ],
)
def test_a_chatbot_that_breaks_midway_fails(server, second, cause):
    assert_verdict(chat(server, {"text": "Any fever?"}, second)[0], cause)


def test_a_chatbot_that_never_stops_meets_the_persons_patience(server):
    assert len(chat(server, {"text": "Mood?"})[1]) == 7


def test_a_chatbot_gets_an_instruction_in_pieces(server):
    task = task_with("answer: {equals: 7}") | {"instruction": "Add 3. And 4."}
    line, sent = chat(server, {"text": "Go on."}, {"text": "It is 7.", "answer": 7}, task=task, reveal_over_turns=True)
    assert (line["passed"], sent[0]["message"][:7], sent[1]["message"]) == (True, "Add 3.\n", "And 4.")


def test_a_models_plain_reply_is_heard_and_it_has_the_tasks_tools(server):
    task = talk_task(tools=["profile"])
    replies = (says("Any fever?"), calls(("get_profile", {"patient_id": "p1"})), calls(("finish", {})))
    with provider(*replies) as asked:
        line = play(server, task, AgentOptions("openai:m"))
    assert_verdict(line, True)
    assert {"say", "get_profile"} <= {each["function"]["name"] for each in asked[0]["tools"]}
    assert ("102" in asked[1]["messages"][-1]["content"], "Okafor" in asked[2]["messages"][-1]["content"]) == (
        True,
        True,
    )


def test_a_model_cannot_write_on_a_consent_that_it_has_not_read(server):
    both = calls(("say", {"text": "Any fever?"}), ("delete_fhir_resource", {"resource_type": "Patient", "id": "p2"}))
    with provider(both, calls(("finish", {}))) as asked:
        line = play(server, talk_task(), AgentOptions("openai:m"))
    assert (line["changes"], "was not done" in asked[1]["messages"][-1]["content"]) == ([], True)


@pytest.mark.whole
def test_compare_shows_what_pieces_cost_an_agent_and_the_solver_gathers_them(tmp_path):
    task = task_with("answer: {equals: 7}") | {"instruction": "Give a number. It is 7"}
    (tmp_path / "task.json").write_text(json.dumps(task))
    agent = python_agent(tmp_path, "import sys; print(sys.stdin.readline().split()[-1])")
    for out, more in (("a", ()), ("b", ("--reveal-over-turns",))):
        cli("run", tmp_path / "task.json", "--agent-cmd", agent, "--population", "none", "--out", tmp_path / out, *more)
    compared = json.loads(cli("compare", tmp_path / "a", tmp_path / "b", "--json").stdout)
    assert ([each["kind"] for each in compared["changes"]], "reveal_over_turns" in str(compared["different_setup"])) == (["broke"], True)  # fmt: skip
    cli("run", "ehr", "--limit", 6, "--agent", "solver", "--reveal-over-turns", "--out", tmp_path / "c")
    assert all(each["passed"] and each["log"][1]["from"] == "person" for each in episodes(tmp_path / "c"))
