"""A chat completion, read into what its callers need."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import msgspec

from fhir_sandbox.core.lossless_json import Json, JsonError, as_text, dumps, parse
from fhir_sandbox.language.models.truncation import PromptCount, read_count

# refused: by the model. filtered: by its provider. garbled: the provider could not read the model's tool call.
Stop = Literal["whole", "cut-off", "refused", "filtered", "garbled", "overflow"]
# Providers have no common words for `finish_reason`. One that is not here is taken for a failure of the provider's.
_FINISH_REASONS: dict[Stop, str] = {
    "garbled": r".*(malformed_(function|tool)|unexpected_tool_call|too_many_tool_calls).*",
    "filtered": r"content_filter.*|refusal|(image_)?(safety|recitation|prohibited_content)|blocklist|spii|sensitive"
    r"|guardrail_intervened|error_toxic",
    "overflow": r"(model_)?context_(window|length)_exceeded",
    "cut-off": r"(model_|max_)?length|max_(output_|new_|completion_)?tokens|token_limit|repetition",
    "whole": r"|null|none|stop(_sequence)?|end(_turn|_of_(turn|sequence|text))?|eos(_token)?|completed?|normal"
    r"|tool_(calls?|use)|function_call",
}
# The fields of a message in which providers give a model's reasoning, or its signature, and want it back.
_REASONING = re.compile(r"reasoning.*|thinking.*|thought.*|encrypted_content|extra_content")
_THINKING_PARTS = ("thinking", "redacted_thinking", "reasoning")  # of a content that is a list, as Mistral's is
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
    thinking_parts: tuple[Json, ...] = ()
    counted: PromptCount | None = None
    seconds: float = 0  # of the attempt that gave it, so with no waits and no failed attempts

    @property
    def reasoning_text(self) -> str | None:
        return next((value for value in self.reasoning.values() if value and isinstance(value, str)), None)

    def as_message(self) -> dict[str, Json]:
        """To send back, with its reasoning."""
        message = self._without_reasoning() | self.reasoning
        if self.thinking_parts:
            text_parts = [{"type": "text", "text": message["content"]}] if message["content"] else []
            message["content"] = [*self.thinking_parts, *text_parts]
        return message

    def _without_reasoning(self) -> dict[str, Json]:
        """Providers refuse a conversation with an empty message, or a call that is malformed."""
        if not self.calls or self.stop != "whole":
            return {"role": "assistant", "content": ("" if self.stop == "garbled" else self.text.strip()) or "..."}
        calls = [
            {"id": id, "type": "function", "function": {"name": _sendable(name), "arguments": _or_empty(arguments)}}
            | ({"extra_content": extra} if extra else {})
            for id, name, arguments, extra in self.calls
        ]
        return {"role": "assistant", "content": self.text or None, "tool_calls": calls}


def _sendable(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64] or "unnamed"


def _or_empty(arguments: str) -> str:
    try:
        return arguments if isinstance(parse(arguments.encode()), dict) else "{}"
    except JsonError:
        return "{}"


class Unfinished(Exception):
    """The provider ended a reply for a reason of its own, which is the message."""


def _stop_of(choice: Json) -> Stop:
    """Raises Unfinished."""
    reason = as_text(choice.get("finish_reason") or "")
    # A gateway calls a garbled call an error, and gives the provider's own reason beside that.
    if re.fullmatch(_FINISH_REASONS["garbled"], as_text(choice.get("native_finish_reason") or ""), re.IGNORECASE):
        return "garbled"
    for stop, words in _FINISH_REASONS.items():
        if re.fullmatch(words, reason, re.IGNORECASE):
            return stop
    raise Unfinished(reason)


def read_reply(body: Json, sent: list[Json]) -> Reply | None:
    """None if it is not a completion. Raises Unfinished."""
    try:
        choice = body["choices"][0]
        stop = _stop_of(choice)
        if stop == "whole" and choice.get("error"):
            raise Unfinished(as_text(choice["error"]))
        message = choice["message"] if stop == "whole" else choice.get("message") or {}
        text, calls = message.get("content") or "", list[Call]()
        thinking_parts: tuple[Json, ...] = ()
        if isinstance(text, list):
            thinking_parts = tuple(part for part in text if part.get("type") in _THINKING_PARTS)
            text = "".join(each["text"] for each in text if each.get("type") == "text")
        for each in message.get("tool_calls") or ():
            function, id = each["function"], as_text(each.get("id") or "")
            if not id or id in [call.id for call in calls]:
                id = f"c{len(sent):04}{len(calls):04}"
            name, arguments = (as_text(function.get(key) or "") for key in ("name", "arguments"))
            calls.append(Call(id, name, arguments, each.get("extra_content")))
        if message.get("refusal"):
            stop = "refused"
    except (LookupError, TypeError, AttributeError):
        return None
    if not isinstance(text, str):
        return None
    if stop == "whole" and not (choice.get("finish_reason") or text or calls):
        raise Unfinished("none given, and the reply is empty")
    usage = body["usage"] if isinstance(body.get("usage"), dict) else {}
    counts: list[Json] = [usage.get(key) for key in ("prompt_tokens", "completion_tokens")]
    if all(type(each) is int and each >= 0 for each in counts) and any(counts):
        tokens = Tokens(*counts)
    else:
        tokens = Tokens(len(dumps(sent)) // _BYTES_PER_TOKEN, len(dumps(message)) // _BYTES_PER_TOKEN, True)
    reasoning = {key: value for key, value in message.items() if _REASONING.fullmatch(key) and value is not None}
    said = as_text(message.get("refusal") or text)
    return Reply(said, stop, tuple(calls), tokens, reasoning, thinking_parts, read_count(body))
