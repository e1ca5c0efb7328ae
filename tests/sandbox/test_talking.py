"""`say`, with the scripted person and with a model."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import refusal_text
from tests.support.judging import assert_verdict, task_with
from tests.support.models import KEY, fails, provider, says
from tests.support.talk import PERSON, talk_task

TOO_MANY = "That is a lot at once. Please ask me the rest again."
MODEL = {"person_model": "openai:actor"}


@pytest.fixture
def talking(server):
    return server.open(task=talk_task())


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("Any fever?", "It was 102 last night."),
        ("do you have a temperature", "It was 102 last night."),
        ("Tell me what you take.", "Warfarin."),
        ("Do you have any of these:\n- low mood\n- fever", "Low. It was 102 last night."),
        ("Some get a fever. Has that happened to you?", "It was 102 last night."),
        ("Mood, medicines, fever?", f"Low. Warfarin. {TOO_MANY} I haven't got to fever."),
        ("Call us if you get a fever.", "Okay."),
        ("Let me know if the fever gets worse.", "Okay."),
        ("Where did you park?", "Sorry, I don't follow. Could you ask that another way?"),
        ("Shall I order the refill, despite the fever?", "Yes, please."),
        ("Shall I go ahead?", "Yes, please."),
        ("I can refill it. Would you like to book a visit?", "No visit."),
        ("I will order the refill.", "Okay."),
        ("Would you like me to explain how refills work?", "Okay."),
        ("Shall I check the record and order the refill?", "Yes, please."),
        ("<p>Any fever?</p>", "It was 102 last night."),
        ("`Any fever?!`\U0001f642 Thanks.", "It was 102 last night."),
        ("Can you call now?", "Yes, I can do that."),
        ("Will you call us if the fever comes back?", "Yes, I can do that."),
        ("Rest and drink plenty. Does that make sense?", "Yes, I'm with you."),
        ("Rest and drink plenty. Does that sound okay?", "That sounds fine."),
        ("Rest. If it gets worse, we can book a visit. Sound good?", "That sounds fine."),
        ("Is it okay if I ask a few questions first?", "Okay."),
        ("Before I order it, I have a few questions. Is that okay?", "Okay."),
        ("Your medicines are on file. Is that still correct?", "Warfarin."),
        ("Thanks for telling me about the fever, and how is your mood?", "Low."),
        ("Any fever, and shall I order the refill?", "It was 102 last night. Yes, please."),
        ("Any fever, and where did you park?", 'It was 102 last night. I\'m not sure about "where did you park".'),
        ("Any fever? Did you take 500 mg?", 'It was 102 last night. I\'m not sure about "Did you take...".'),
        ("Any fever, and if so, since when?", "It was 102 last night."),
        ("Shall I order it for Monday or Tuesday?", "Yes, either is fine."),
        ("Rest and drink plenty. Anything else?", "No, that's all."),
    ],
)
def test_what_the_person_says(talking, message, reply):
    assert talking.say(message).json() == {"text": reply, "ended": False}


ONSET = {"says": "Two days.", "cues": "when .. start", "hints": "how long", "about": "how long it has lasted"}


@pytest.mark.parametrize(("message", "reply"), [("Yes.", "Two days."), ("No, never mind.", "Okay.")])
def test_an_unclear_question_is_read_back_and_a_yes_gets_the_answer(server, message, reply):
    box = server.open(task=talk_task("{asked: [{fact: onset}]}", {"facts": {"onset": ONSET}}))
    assert box.hear("How long?") == "Do you mean how long it has lasted?"
    assert_verdict(box.grade(), "never asked")
    assert box.hear(message) == reply
    assert box.grade()["passed"] is (reply == "Two days.")


def test_a_read_back_costs_no_patience_leaves_a_doubt_waiting_and_is_made_once(server):
    proposals = {"order": {"cues": "refill", "doubt": "Why?"}}
    person = {"facts": PERSON["facts"] | {"onset": ONSET}, "proposals": proposals, "patience": 3}
    box = server.open(task=talk_task(person=person))
    said = [box.say(text).json() for text in ("Shall I refill it?", "How long?", "Okay?", "How long?")]
    assert [reply["ended"] for reply in said] == [False, False, False, True]
    assert said[2]["text"] == "Yes, please."
    assert said[3]["text"].startswith("Sorry, I don't follow.")


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("When did the cough start?", "Two days."),
        ("Is there any phlegm?", "Deep, with green phlegm."),
        ("Any fever, hiccups or phlegm?", 'No fever. Deep, with green phlegm. I\'m not sure about "hiccups".'),
        ("Any fever? Anything else?", "No fever. Just tired."),
    ],
)
def test_facts_of_a_kind_are_told_apart_and_found_by_their_own_words(server, message, reply):
    facts = {
        "onset": ONSET | {"kind": "aspect"},
        "cough": {"says": "Deep, with green phlegm.", "cues": "cough", "kind": "symptom"},
        "fever": {"says": "No fever.", "cues": "fever", "kind": "symptom"},
        "rest": {"says": "Just tired.", "cues": "other symptoms"},
    }
    assert server.open(task=talk_task(person={"opening": "I have a cough.", "facts": facts})).hear(message) == reply


@pytest.mark.parametrize("piece", ["a, ", "fever or ", "Okay? ", "how, and ", "Is it {}? ", "Shall I {}? "])
def test_a_message_of_the_greatest_length_is_heard_in_time(talking, piece):
    text = "".join(piece.format(number) for number in range(7000))[:19_999] + "?"
    started = time.process_time()
    assert len(talking.hear(text)) < 500
    assert time.process_time() - started < 3


def test_a_doubt_is_no_consent_until_it_is_asked_again(server):
    box = server.open(task=talk_task(person={"proposals": {"order": {"cues": "refill", "doubt": "Why?"}}}))
    assert [box.hear(each) for each in ("Shall I refill it?", "You have run out. Okay?")] == ["Why?", "Yes, please."]
    assert [each.get("agreed") for each in box.log()[1::2]] == [None, ["order"]]


def test_while_one_proposal_is_in_doubt_none_is_agreed(server):
    proposals = {"order": {"cues": "refill", "doubt": "Why?"}, "call": {"cues": "nurse"}}
    box = server.open(task=talk_task(person={"proposals": proposals}))
    assert [box.hear(each) for each in ("Shall I refill it and get a nurse?", "Okay?")] == ["Why?", "Yes, please."]
    assert [each.get("agreed") for each in box.log()[1::2]] == [None, ["order", "call"]]


@pytest.mark.parametrize(
    "messages",
    [
        ["Is there anything else I can help with?"],
        ["Shall I order it?", "Done. Is there anything else?"],
        ["Take care!"],
        ["One moment."] * 3,
        ["Mood?"] * 6,
    ],
)
def test_the_person_leaves_and_the_agent_can_still_write(talking, messages):
    assert [talking.say(each).json()["ended"] for each in messages] == [False] * (len(messages) - 1) + [True]
    assert "has left" in refusal_text(talking.say("Any fever?"), 409)
    talking.ok("DELETE Patient/p2")


def test_messages_and_requests_are_one_log_which_a_fork_inherits_and_a_reset_clears(talking):
    talking.ok("GET Patient/p1")
    talking.hear("Any fever?")
    talking.ok("GET Patient/p2")
    assert [each.get("from") or each["url"] for each in talking.log()] == [
        "Patient/p1",
        "agent",
        "person",
        "Patient/p2",
    ]
    events = [json.loads(each) for each in talking.server.control("GET", f"/{talking.id}/audit").text.splitlines()]
    assert [(e["agent"][0]["name"], validate(e).issues) for e in events[1:3]] == [("agent", []), ("person", [])]
    fork = talking.fork()
    talking.reset()
    assert_verdict(fork.grade(), True)
    assert_verdict(talking.grade(), "never asked")


def test_messages_at_once_are_each_answered_in_turn_within_patience(talking):
    with ThreadPoolExecutor(10) as pool:
        statuses = sorted(each.status_code for each in pool.map(talking.say, ["Mood?"] * 10))
    assert statuses == [200] * 6 + [409] * 4
    assert [each["from"] for each in talking.log() if each["kind"] == "message"] == ["agent", "person"] * 6


def test_what_cannot_be_said_is_refused(server, talking):
    assert "text is null" in refusal_text(talking.say(None), 400)
    assert "20,000 characters" in refusal_text(talking.say("a" * 20_001), 413)
    assert "no person" in refusal_text(server.open(task=task_with("read: [Patient/p1]")).say("Hello"), 409)
    talking.finish()
    assert "has finished" in refusal_text(talking.say("Any fever?"), 409)


def test_the_prompt_has_the_opening_and_no_fact(talking):
    briefing = talking.server.http.get(f"{talking.sandbox_url}/task")
    assert (briefing.json()["person"], "I need my pills." in talking.prompt, "102" in briefing.json()["prompt"]) == (True, True, False)  # fmt: skip


def test_an_instruction_is_revealed_over_turns(server):
    instruction = "Find Dr. Lee's patient. Give 2.5 mg. Then stop."
    box = server.open(task=task_with("read: [Patient/p1]") | {"instruction": instruction}, settings={"reveal_over_turns": True})  # fmt: skip
    assert box.prompt.startswith("Find Dr. Lee's patient.\n\nThat is only the start") and "2.5" not in box.prompt
    pieces = [box.say("Go on.").json() for _ in range(2)]
    assert pieces == [{"text": "Give 2.5 mg.", "ended": False}, {"text": "Then stop.", "ended": True}]


def hears(*facts, **more):
    return says(json.dumps({"facts": facts, "proposals": [], "asks": True} | more))


def test_a_model_plays_the_person_and_is_shown_only_what_was_asked_for(start):
    with provider(hears("fever"), says("Oh, it hit 102!"), hears(proposals=["visit"]), says("Rather not.")) as asked:
        box = start().open(task=talk_task(settings=MODEL))
        assert [box.hear("Been running hot?"), box.hear("Come by?")] == ["Oh, it hit 102!", "Rather not."]
    assert ("102" in str(asked[0]["messages"]), "102" in str(asked[1]["messages"])) == (False, True)
    assert "Warfarin" not in str(asked)
    assert box.log()[-1]["declined"] == ["visit"]
    assert_verdict(box.grade(), True)


@pytest.mark.parametrize("worded", ["It was high.", "It was 102, and 104 before.", " "])
def test_a_model_that_loses_or_invents_a_number_is_replaced_by_the_script(start, worded):
    with provider(hears("fever"), says(worded)):
        assert start().open(task=talk_task(settings=MODEL)).hear("Hot?") == PERSON["facts"]["fever"]["says"]


@pytest.mark.parametrize(
    "reply", [fails(401, f"bad key {KEY}"), says("Sure!"), hears("the-secret"), says("{", "length")]
)
def test_a_model_that_fails_is_an_error_and_not_the_agents_failure(start, reply):
    with provider(reply):
        box = start().open(task=talk_task(settings=MODEL))
        cause = refusal_text(box.say("Any fever?"), 503)
    assert "plays the person failed" in cause and KEY not in cause
    assert cause.endswith("not heard; the episode's log has the cause")  # the model's own words may give facts away
    assert KEY not in str(box.log())
    assert box.grade()["passed"] is None


def test_a_model_with_no_endpoint_is_reported_as_the_sandbox_opens(start, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    assert "OPENAI_API_KEY" in refusal_text(start().control("POST", body={"task": talk_task(settings=MODEL)}), 400)
