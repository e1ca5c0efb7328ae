"""A conversation with a model, in terms that belong to no provider."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import msgspec

from fhir_sandbox.core.lossless_json import Json, parse_or_text

# refused: by the model. filtered: by its provider. garbled: the provider could not read the model's tool call.
# overflow: the conversation is longer than the model's context.
Stop = Literal["whole", "cut-off", "refused", "filtered", "garbled", "overflow"]


class Image(NamedTuple):
    media_type: str
    data: str  # in base64


class ToolSpec(NamedTuple):
    name: str
    description: str
    parameters: Json  # a JSON Schema


class ToolCall(NamedTuple):
    id: str
    name: str
    arguments: str  # as the model wrote them
    provider_state: Json = None  # such as a signature, which the provider wants back


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    text: str
    images: tuple[Image, ...] = ()  # only in a user's message, since providers take none in a tool's
    calls: tuple[ToolCall, ...] = ()  # in an assistant's message
    call_id: str = ""  # in a tool's message: the call that it answers
    provider_state: Json = None  # in an assistant's message: see Reply


class Tokens(msgspec.Struct, frozen=True):
    input: int = 0
    output: int = 0
    estimated: bool = False  # some of them, from the text's length, since the provider gave no count

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(self.input + other.input, self.output + other.output, self.estimated or other.estimated)


class PromptCount(NamedTuple):
    """What a provider counted of one request."""

    tokens: int
    cached: int  # tokens that may come on top, since some providers count them apart
    sent_bytes: int
    drops_messages: bool = False  # the server is known to drop whole messages that do not fit, as Ollama does

    @property
    def most(self) -> int:
        return self.tokens + self.cached


@dataclass(frozen=True)
class Reply:
    text: str  # where the provider gave an error in the place of a reply, its reason
    stop: Stop = "whole"
    calls: tuple[ToolCall, ...] = ()
    tokens: Tokens = field(default_factory=Tokens)
    reasoning: str | None = None
    provider_state: Json = None  # the reasoning in the form that the provider wants back; nothing else reads it
    prompt_count: PromptCount | None = None
    seconds: float = 0  # of the attempt that gave it, so with no waits and no failed attempts

    @property
    def spoken(self) -> str:
        """The text, without the reasoning that some servers leave in it."""
        return self.text.rpartition("</think>")[2].partition("<think>")[0].strip()

    def as_message(self) -> Message:
        """Returns the message to send back. Providers refuse one that is empty, or has a malformed call."""
        if self.calls and self.stop == "whole":
            calls = tuple(_well_formed(call) for call in self.calls)
            return Message("assistant", self.text, calls=calls, provider_state=self.provider_state)
        text = "" if self.stop == "garbled" else self.text.strip()
        return Message("assistant", text or "...", provider_state=self.provider_state)


def _well_formed(call: ToolCall) -> ToolCall:
    name = re.sub(r"[^A-Za-z0-9_-]", "_", call.name)[:64] or "unnamed"
    is_object = isinstance(parse_or_text(call.arguments), dict)
    return call._replace(name=name, arguments=call.arguments if is_object else "{}")
