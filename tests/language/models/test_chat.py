"""The client, against a stand-in."""

import json
import threading
import time
from email.utils import formatdate

import pytest

from fhir_sandbox import InputError
from fhir_sandbox.cli.agents import AgentOptions
from fhir_sandbox.language.models.asking import Asker
from fhir_sandbox.language.models.messages import Message, Reply, ToolCall, ToolSpec
from fhir_sandbox.language.models.openai_chat import retry_after
from fhir_sandbox.language.models.provider import ProviderError
from fhir_sandbox.language.models.registry import PROVIDERS, open_model
from fhir_sandbox.language.models.waiting import Stopped
from fhir_sandbox.tasks.settings import Settings
from tests.support.clinic import lab_task
from tests.support.models import KEY, fails, provider, says
from tests.support.playing import play

HELLO = [Message("user", "Hello")]
NOW = {"Retry-After": "0"}


def error_of(model, seconds=60, kind=ProviderError):
    with pytest.raises(kind) as raised:
        model.complete(HELLO, seconds)
    return raised.value


def test_retry_after_is_honoured_and_is_not_the_models_time():
    times = []

    def limited(_):
        times.append(time.monotonic())
        return fails(429, wait="1") if len(times) == 1 else says("Hi")

    with provider(fails(503), limited):
        reply = open_model("openai:m").complete(HELLO, 60)
        assert (reply.text, times[1] - times[0] >= 1) == ("Hi", True)
        assert reply.seconds <= time.monotonic() - times[0] - 1


def test_a_parameter_about_tools_is_sent_only_with_them():
    with provider(says("Hi")) as asked:
        model = open_model("openai:m", {"tool_choice": "required", "seed": 1})
        model.complete(HELLO, 60, [ToolSpec("look", "Look.", {})])
        model.complete(HELLO, 60)
    assert [(each.get("tool_choice"), each["seed"]) for each in asked] == [("required", 1), (None, 1)]


def test_the_forms_of_retry_after():
    assert retry_after({"retry-after-ms": "250", "retry-after": "1"}) == 0.25
    assert 50 < retry_after({"retry-after": formatdate(time.time() + 60, usegmt=True)}) <= 60
    assert [retry_after({"retry-after": each}) for each in ("", "soon", "-1", "nan")] == [None] * 4


@pytest.mark.parametrize(
    ("reply", "told", "requests", "lasting"),
    [
        (fails(401), "HTTP 401: no; check OPENAI_API_KEY", 1, True),
        (fails(404), "check the model's name", 1, True),
        (fails(400, "temperature must be 1"), "temperature must be 1; check", 1, True),
        (fails(429, code="insufficient_quota"), "HTTP 429", 1, True),
        (fails(429, wait="86400"), "a wait of 86,400 s", 1, True),
        (fails(429, "over the context limit per minute"), "HTTP 429", 11, False),
        (fails(502), "HTTP 502", 6, False),
        ((200, {"error": {"code": 502, "message": "upstream"}}, NOW), "HTTP 502: upstream", 6, False),
        ((200, b"<h1>A long context window!</h1>", NOW), "not a completion", 2, True),
        ((200, {"choices": []}, NOW), "not a completion", 2, True),
        ((200, {"choices": [{"message": {"tool_calls": [7]}}]}, NOW), "not a completion", 2, True),
    ],
)
def test_a_providers_failure(reply, told, requests, lasting):
    with provider(reply) as asked, pytest.raises(ProviderError, match=told) as raised:
        open_model("openai:m").complete(HELLO, 60)
    assert (len(asked), raised.value.lasting) == (requests, lasting)


def test_a_provider_that_has_answered_is_given_up_only_after_many_failures():
    with provider(says("Hi"), fails(400)):
        (model := open_model("openai:m")).complete(HELLO, 60)
        lasting = [error_of(model).lasting for _ in range(10)]
    assert lasting == [False] * 9 + [True]


def test_a_provider_that_is_gone():
    with provider():
        model = open_model("openai:m")
    with pytest.raises(ProviderError, match=r"cannot be reached.*check OPENAI_BASE_URL") as raised:
        model.complete(HELLO, 60)
    assert raised.value.lasting


def test_silence_is_the_providers_and_stops_the_run_if_it_has_never_answered():
    over = threading.Event()

    def hangs(body):
        return over.wait() and says("late") if body["messages"] else says("Hi")

    with provider(hangs):
        model = open_model("openai:m")
        assert "no reply yet" in str(error_of(model, 0.2))
        model.complete([], 60)
        assert not error_of(model, 0.2).lasting
        with pytest.raises(ProviderError, match="stalled"):
            model.complete([*HELLO, Message("assistant", "Hi")], 0.2)
        over.set()


@pytest.mark.parametrize("hangs", [True, False])
def test_a_stop_ends_a_request_or_a_wait(hangs):
    over = threading.Event()

    def respond(_):
        threading.Timer(0.1, model.stopping.set).start()
        return over.wait() and says("late") if hangs else fails(429, wait="600")

    with provider(respond):
        error_of(model := open_model("openai:m"), 600, Stopped)
        over.set()


def test_no_form_of_a_key_is_told():
    secrets = [KEY, KEY[:14], f"{KEY[:5]}****{KEY[-4:]}", "hunter2", "inTheQuery99", "inThePath0123456789"]
    url = "http://me:hunter2@{}/inThePath0123456789/v1?key=inTheQuery99"
    with provider(fails(401, f"Bad: {' or '.join(secrets)}"), says(f"It is {KEY}"), url=url):
        model = open_model("openai:m")
        told = str(error_of(model))
        assert f"Bad: {' or '.join(['[hidden]'] * 6)};" in told
        assert model.complete(HELLO, 60).text == "It is [hidden]"


@pytest.mark.parametrize("key", ["", "1234"])
def test_a_local_server_needs_no_key_and_a_dummy_one_spoils_no_reply(key):
    with provider((200, {"choices": [{"message": {"content": "The MRN is 1234"}}]}), key=key):
        reply = open_model("openai:m").complete(HELLO, 60)
    assert (reply.text, reply.tokens.estimated, reply.tokens.input > 0) == ("The MRN is 1234", True, True)


@pytest.mark.parametrize(
    ("url", "key", "told"),
    [("", "", "set OPENAI_API_KEY"), ("{}/v1", KEY, "must look like"), ("http://{}", "a\nb", "one line")],
)
def test_a_bad_environment(url, key, told):
    with provider(url=url, key=key), pytest.raises(InputError, match=told):
        open_model("openai:m")


@pytest.mark.parametrize("reason", ["insufficient_system_resource", "aborted", "error", "OTHER"])
def test_a_reply_that_the_provider_broke_off_is_asked_for_again(reason):
    broken = (*says("Half a", reason), NOW)
    with provider(broken, says("Hi")):
        assert open_model("openai:m").complete(HELLO, 60).text == "Hi"
    with provider(broken):
        error = error_of(open_model("openai:m"))
    assert (f'"{reason}"' in str(error), error.lasting) == (True, False)


@pytest.mark.parametrize(
    ("choice", "stop"),
    [
        ({"finish_reason": "function_call_filter: MALFORMED_FUNCTION_CALL"}, "garbled"),
        ({"finish_reason": "error", "native_finish_reason": "MALFORMED_FUNCTION_CALL", "message": {}}, "garbled"),
        ({"finish_reason": "content_filter: PROHIBITED_CONTENT"}, "filtered"),
        ({"finish_reason": "MAX_TOKENS", "message": {"content": "H"}}, "cut-off"),
        ({"finish_reason": "max_length", "message": {"content": "H"}}, "cut-off"),
        ({"finish_reason": "context_length_exceeded"}, "overflow"),
        ({"finish_reason": "end_of_sequence", "message": {"content": "Hi"}}, "whole"),
        ({"finish_reason": None, "message": {"content": "Hi"}}, "whole"),
        ({"finish_reason": "stop", "message": {"content": ""}}, "whole"),
        ({"finish_reason": "eos", "message": {"content": "Hi"}}, "whole"),
    ],
)
def test_what_the_model_itself_ended_is_not_asked_for_again(choice, stop):
    with provider((200, {"choices": [choice]})):
        assert open_model("openai:m").complete(HELLO, 60).stop == stop


@pytest.mark.parametrize(
    "choice",
    [
        {"finish_reason": None, "message": {"role": "", "content": ""}},
        {"message": {"content": None, "reasoning": "First I"}},
        {"finish_reason": "stop", "message": {"content": "Half a"}, "error": {"code": 502, "message": "upstream"}},
    ],
)
def test_a_reply_with_an_error_or_with_neither_words_nor_a_reason_is_asked_for_again(choice):
    with provider((200, {"choices": [choice]}, NOW), says("Hi")):
        assert open_model("openai:m").complete(HELLO, 60).text == "Hi"


def test_a_full_shared_cache_is_not_the_requests_own_overflow():
    under_way = [*HELLO, Message("assistant", "Hi"), *HELLO]
    full = 500, {"error": {"message": "Context size has been exceeded.", "type": "server_error"}}, NOW
    own = 400, {"error": {"message": "the request exceeds it", "type": "exceed_context_size_error"}}
    with provider(full, says("Hi"), own, full):
        model = open_model("openai:m")
        assert [model.complete(under_way, 60).stop for _ in range(2)] == ["whole", "overflow"]
        with pytest.raises(ProviderError, match="lower --jobs"):
            model.complete(under_way, 60)


def test_a_request_that_only_trickles_keep_alive_bytes_is_given_up_and_closed():
    closed = threading.Semaphore(0)

    def trickle():
        try:
            while True:
                yield b"\n"
                time.sleep(0.02)
        finally:
            closed.release()

    with provider(says("Hi"), lambda _: (200, trickle())):
        model = open_model("openai:m")
        model.complete(HELLO, 60)
        with pytest.raises(ProviderError, match="stalled"):
            model.complete([*HELLO, Message("assistant", "Hi"), *HELLO], 0.2)
        assert closed.acquire(timeout=60)


def test_reasoning_goes_back_in_each_providers_form():
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm"}]}
    given = [
        {"content": "Hi", "reasoning_content": ""},
        {"content": "Hi", "reasoning_details": [{"data": "x"}], "extra_content": {"google": "signature"}},
        {"content": [thinking, {"type": "text", "text": "Hi"}]},
    ]
    for message in given:
        with provider((200, {"choices": [{"message": message | {"reasoning": None}}]})) as asked:
            model = open_model("openai:m")
            model.complete([*HELLO, model.complete(HELLO, 60).as_message(), *HELLO], 60)
        assert asked[1]["messages"][1] == {"role": "assistant"} | message


def test_no_users_message_follows_a_tools_and_no_reply_lacks_its_reasoning():
    called = Message("assistant", "", calls=(ToolCall("a", "look", "{}"),), provider_state={"reasoning_content": "Hm"})
    with provider(says("Hi")) as asked:
        open_model("openai:m").complete([*HELLO, called, Message("tool", "1", call_id="a"), *HELLO], 60)
    sent = [(message["role"], message.get("reasoning_content")) for message in asked[0]["messages"]]
    assert sent == [("user", None), ("assistant", "Hm"), ("tool", None), ("assistant", ""), ("user", None)]


def test_reasoning_that_a_provider_will_not_take_back_is_left_out():
    def strict(body):
        if "reasoning" in body["messages"][1]:
            return fails(400, "property 'messages.1.assistant.reasoning' is unsupported")
        return says("Hi")

    with provider(strict) as asked:
        model = open_model("openai:m")
        for _ in range(2):
            model.complete([*HELLO, Message("assistant", "Hi", provider_state={"reasoning": "Hm"}), *HELLO], 60)
    assert len(asked) == 3


def test_a_new_provider_needs_only_its_class_and_its_line(server, monkeypatch):
    class Finisher:
        variable_prefix, key_variable, url_variable, reserved_parameters = "NEW_", "NEW_KEY", "NEW_URL", ()

        def __init__(self, model, parameters):
            self.model = model

        def send(self, request):
            if not request.tools:
                return Reply(json.dumps({"model": self.model, "asked": request.messages[-1].text}))
            return Reply("", calls=(ToolCall("a", "finish", "{}"),))

    with pytest.raises(ValueError, match="must name a model"):
        Settings(jury=["new:m"])
    monkeypatch.setitem(PROVIDERS, "new", Finisher)
    assert Settings(jury=["new:m"]).jury == ["new:m"]
    ask = Asker(open_model("new:m"), 60, threading.Event())
    assert ask("Repeat it.", [1], json.loads) == {"model": "m", "asked": "[1]"}
    line = play(server, lab_task(), AgentOptions(agent="new:m"))
    assert [message["role"] for message in line["transcript"]] == ["system", "user", "assistant", "tool"]
