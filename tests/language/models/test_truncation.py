"""A prompt that a provider silently cuts, and the honest counts that look like one."""

import json

import pytest

from fhir_sandbox.language.models.messages import Image, Message
from fhir_sandbox.language.models.provider import ProviderError
from fhir_sandbox.language.models.registry import open_model
from fhir_sandbox.language.models.truncation import PreviousRequest
from tests.support.models import fails, provider, says

RESULT = json.dumps([{"resourceType": "Observation", "id": f"a{n}", "status": "final"} for n in range(40)])
IMAGE = Message("user", "Look", images=(Image("image/png", "aB3/" * 20_000),))


def tokens_of(messages):
    """Four characters make a token, and an image is ten."""
    return sum(5 + (len(m["content"]) // 4 if isinstance(m["content"], str) else 10) for m in messages)


def counted(tokens, **more):
    return 200, says("Go on")[1] | {"usage": {"prompt_tokens": tokens, "completion_tokens": 2} | more}


def windowed(size, **more):
    """It drops the oldest messages, and then cuts the last, as Ollama does."""

    def respond(body):
        messages = body["messages"]
        while len(messages) > 1 and tokens_of(messages) > size:
            messages = messages[1:]
        return 200, counted(min(size, tokens_of(messages)))[1] | more

    return respond


def converse(respond, *said):
    """Returns how many of these messages were answered before a cut was noticed, and how many requests that took."""
    messages, earlier = [], None
    with provider(respond) as asked:
        model = open_model("openai:m")
        for answered, content in enumerate(said):
            messages.append(Message("user", content) if isinstance(content, str) else content)
            try:
                reply = model.complete(messages, 60, previous=earlier)
            except ProviderError as error:
                assert "silently cut" in str(error)
                return answered, len(asked)
            earlier = reply.prompt_count and PreviousRequest(len(messages), reply.prompt_count)
            messages.append(reply.as_message())
    return len(said), len(asked)


@pytest.mark.parametrize(
    ("window", "prompt"), [(1000, RESULT * 5), (2048, RESULT * 3 + "x" * 800)], ids=["far", "just"]
)
def test_a_first_prompt_that_is_cut(window, prompt):
    assert converse(windowed(window), prompt)[0] == 0


def test_a_task_that_is_dropped_later():
    assert converse(windowed(2048), "Do this. " * 150, *[RESULT] * 5)[0] == 3


def test_in_ollama_even_the_loss_of_a_short_task_alone_is_noticed():
    said = ["Do this. " * 10, RESULT, RESULT, RESULT]
    whole = tokens_of([{"content": text} for text in [*said, *["Go on"] * 3]])
    said[-1] += "x" * 4 * (2048 - whole + 10)
    assert converse(windowed(2048, system_fingerprint="fp_ollama"), *said)[0] == 3
    assert converse(windowed(4096, system_fingerprint="fp_ollama"), *said)[0] == 4


def cached_apart(body):
    cached = tokens_of(body["messages"][:-2])
    return counted(tokens_of(body["messages"]) - cached, cache_read_input_tokens=cached)


@pytest.mark.parametrize(
    ("respond", "said"),
    [
        (windowed(10**6), [RESULT] * 4),
        (windowed(10**6), [RESULT, IMAGE, IMAGE]),
        (windowed(10**6), ["患者的血钾偏低请开具医嘱。" * 300, "Пациенту нужен калий. " * 300]),
        (cached_apart, [RESULT] * 4),
        ((200, {"choices": says("Go on")[1]["choices"]}), [RESULT] * 3),
        (counted(0), [RESULT] * 3),
    ],
    ids=["whole", "images", "other scripts", "cached apart", "no usage", "a count of 0"],
)
def test_an_honest_count_raises_no_suspicion(respond, said):
    assert converse(respond, *said) == (len(said), len(said))


def test_a_count_that_only_looks_cut_is_cleared_by_asking_again():
    seen = set()

    def only_uncached(body):
        messages = body["messages"]
        is_cached = messages[0]["content"] in seen
        seen.add(messages[0]["content"])
        seen.difference_update([text for text in seen if text != RESULT])
        return counted(tokens_of(messages[-2:] if is_cached else messages))

    assert converse(only_uncached, RESULT, RESULT, RESULT)[0] == 3
    assert converse(windowed(10**6), "x" * 4 * (2048 - 5)) == (1, 2)


def with_prefix_cache(respond):
    """`respond` is given the messages, and how many of their tokens an earlier request began with."""
    prefixes = set()

    def caching(body):
        messages = body["messages"]
        starts = [json.dumps(messages[:length]) for length in range(1, len(messages) + 1)]
        cached = tokens_of(messages[: sum(start in prefixes for start in starts)])
        prefixes.update(starts)
        return respond(messages, cached)

    return caching


def test_a_provider_that_leaves_cached_tokens_out_unsaid_is_honest_on_every_turn():
    uncached = with_prefix_cache(lambda messages, cached: counted(tokens_of(messages) - cached))
    assert converse(uncached, *[RESULT] * 5)[0] == 5


def test_a_count_that_falls_as_old_reasoning_is_dropped_is_no_cut():
    def respond(messages, cached):
        reasoning = 5000 if len(messages) == 3 else 0
        return counted(tokens_of(messages) + reasoning, prompt_tokens_details={"cached_tokens": cached})

    assert converse(with_prefix_cache(respond), *[RESULT] * 4)[0] == 4


def test_cached_tokens_that_are_part_of_the_count_hide_no_cut():
    def respond(body):
        tokens = windowed(2000)(body)[1]["usage"]["prompt_tokens"]
        return counted(tokens, prompt_cache_hit_tokens=tokens - 5, prompt_tokens_details={"cached_tokens": tokens - 5})

    assert converse(respond, "Do this. " * 150, *[RESULT] * 5)[0] == 3


def test_a_provider_that_refuses_the_padding_as_too_long_cuts_nothing():
    def respond(body):
        if tokens_of(body["messages"]) > 1000:
            return fails(400, "This model's maximum context length is 1000 tokens")
        return counted(tokens_of(body["messages"]) // 2)

    assert converse(respond, RESULT)[0] == 1
