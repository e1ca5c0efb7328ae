"""A provider of language models, on loopback, and the replies that it can give."""

import json
from contextlib import contextmanager

import pytest

from tests.support.programs import stand_in

KEY = "sk-test-Zq81LmW4xT0bN7cVe2Rk"


def says(text, stop="stop", **more):
    choice = {"message": {"role": "assistant", "content": text} | more, "finish_reason": stop}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}


def calls(*named, stop="tool_calls", text=None):
    """Each is a name and its arguments, which are sent as they are if they are text."""
    functions = [{"name": name, "arguments": own if isinstance(own, str) else json.dumps(own)} for name, own in named]
    made = [{"id": f"id{at}", "type": "function", "function": each} for at, each in enumerate(functions)]
    return says(text, stop, tool_calls=made)


def fails(status, message="no", code=None, wait="0"):
    return status, {"error": {"message": message, "code": code}}, {"Retry-After": wait}


@contextmanager
def provider(*replies, url="http://{}/v1", key=KEY):
    """Gives the replies in turn, and then the last again. One may be a function of the request. Yields the requests."""
    asked = []

    def respond(body, headers):
        asked.append(body | {"headers": headers})
        reply = replies[min(len(asked), len(replies)) - 1]
        return reply(body) if callable(reply) else reply

    with stand_in(respond) as root, pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPENAI_BASE_URL", url.format(root.removeprefix("http://")))
        patch.setenv("OPENAI_API_KEY", key)
        yield asked
