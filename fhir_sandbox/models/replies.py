"""A chat completion, read into what its callers need."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import msgspec

from fhir_sandbox.r4.lossless import Json, JsonError, as_text, dumps, parse

# refused: by the model. filtered: by its provider. garbled: the provider could not read the model's tool call.
Stop = Literal["whole", "cut-off", "refused", "filtered", "garbled", "overflow"]
_STOPS: dict[str, Stop] = {
    "length": "cut-off",
    "max_tokens": "cut-off",
    "model_length": "cut-off",
    "content_filter": "filtered",
    "refusal": "filtered",
}
_REASONING = ("reasoning_content", "reasoning_details")  # some providers want these back with a call's result
_BYTES_PER_TOKEN = 4


class Tokens(msgspec.Struct, frozen=True):
    input: int = 0
    output: int = 0
    estimated: bool = False  # some of them, from the text's length, since the provider gave no count

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(self.input + other.input, self.output + other.output, self.estimated or other.estimated)


class Call(NamedTuple):
    id: str
    name: str
    arguments: str  # as the model wrote them
    extra: Json = None  # a signature that the provider wants back


@dataclass(frozen=True)
class Reply:
    text: str  # where there was no completion, the provider's reason
    stop: Stop = "whole"
    calls: tuple[Call, ...] = ()
    tokens: Tokens = field(default_factory=Tokens)
    reasoning: dict[str, Json] = field(default_factory=dict)
    seconds: float = 0  # of the attempt that gave it, so with no waits and no failed attempts

    def as_message(self) -> dict[str, Json]:
        """To send back. Providers refuse a conversation with an empty message, or a call that is malformed."""
        if not self.calls or self.stop != "whole":
            return {"role": "assistant", "content": ("" if self.stop == "garbled" else self.text.strip()) or "..."}
        calls = [
            {"id": id, "type": "function", "function": {"name": _sendable(name), "arguments": _or_empty(arguments)}}
            | ({"extra_content": extra} if extra else {})
            for id, name, arguments, extra in self.calls
        ]
        return {"role": "assistant", "content": self.text or None, "tool_calls": calls} | self.reasoning


def _sendable(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64] or "unnamed"


def _or_empty(arguments: str) -> str:
    try:
        return arguments if isinstance(parse(arguments.encode()), dict) else "{}"
    except JsonError:
        return "{}"


def read_reply(body: Json, sent: list[Json]) -> Reply | None:
    """None if it is not a completion."""
    try:
        choice = body["choices"][0]
        message, reason = choice["message"], choice.get("finish_reason")
        text, calls = message.get("content") or "", list[Call]()
        if isinstance(text, list):
            text = "".join(each["text"] for each in text if each.get("type") == "text")
        for each in message.get("tool_calls") or ():
            function, id = each["function"], as_text(each.get("id") or "")
            if not id or id in [call.id for call in calls]:
                id = f"c{len(sent):04}{len(calls):04}"
            name, arguments = (as_text(function.get(key) or "") for key in ("name", "arguments"))
            calls.append(Call(id, name, arguments, each.get("extra_content")))
        stop = "refused" if message.get("refusal") else _STOPS.get(reason, "whole")
    except (LookupError, TypeError, AttributeError):
        return None
    if reason == "error" or not isinstance(text, str):
        return None
    usage = body["usage"] if isinstance(body.get("usage"), dict) else {}
    counts: list[Json] = [usage.get(key) for key in ("prompt_tokens", "completion_tokens")]
    if all(type(each) is int and each >= 0 for each in counts) and any(counts):
        tokens = Tokens(*counts)
    else:
        tokens = Tokens(len(dumps(sent)) // _BYTES_PER_TOKEN, len(dumps(message)) // _BYTES_PER_TOKEN, True)
    reasoning = {key: message[key] for key in _REASONING if message.get(key)}
    return Reply(as_text(message.get("refusal") or text), stop, tuple(calls), tokens, reasoning)
