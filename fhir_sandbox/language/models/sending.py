"""A conversation in the shape that every provider takes."""

import re
from collections.abc import Collection

from fhir_sandbox.core.lossless_json import Json

_STANDARD_FIELDS = ("role", "content", "tool_calls")
_ALWAYS_WANTED = "reasoning_content"  # DeepSeek refuses a conversation in which one reply of the model's lacks it
_NOT_TAKEN = re.compile(r"unsupported|not (supported|permitted|allowed)|unknown|unrecognized|extra", re.IGNORECASE)


def sendable(messages: list[Json], left_out: Collection[str]) -> list[Json]:
    """Returns the messages to send, without the fields of reasoning that are in `left_out`."""
    blank = {_ALWAYS_WANTED: ""} if any(_ALWAYS_WANTED in message for message in messages) else {}
    shaped: list[Json] = []
    for message in messages:
        if message["role"] == "user" and shaped and shaped[-1]["role"] == "tool":
            # Mistral refuses a user's message straight after a tool's.
            shaped.append({"role": "assistant", "content": "I have the results."} | blank)
        if message["role"] == "assistant":
            shaped.append(blank | message)
        else:
            shaped.append(message)
    return [{name: value for name, value in message.items() if name not in left_out} for message in shaped]


def refused_fields(complaint: str, messages: list[Json]) -> frozenset[str]:
    """Returns the fields of reasoning in the messages that a provider says it does not take."""
    if not _NOT_TAKEN.search(complaint):
        return frozenset()
    fields = {name for message in messages if message["role"] == "assistant" for name in message}
    named = set(re.findall(r"\w+", complaint))
    return frozenset(fields.intersection(named).difference(_STANDARD_FIELDS))
