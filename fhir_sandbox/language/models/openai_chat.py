"""OpenAI's chat completions, through its SDK, and the habits of the other servers that speak that format."""

import json
import logging
import os
import re
import time
from base64 import b64encode
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar
from urllib.parse import unquote

from fhir_sandbox.core.errors import InputError, require_extra, shorten
from fhir_sandbox.core.lossless_json import Json, JsonError, as_list, as_text, dumps, parse
from fhir_sandbox.core.masking import LONG_KEY, Keys
from fhir_sandbox.fhir.r4.dates import http_seconds
from fhir_sandbox.language.models.messages import Message, PromptCount, Reply, Stop, Tokens, ToolCall, ToolSpec
from fhir_sandbox.language.models.provider import Failure, FailureKind, Request

_CONNECT_SECONDS = 10
_NEED_TOOLS = ("tool_choice", "parallel_tool_calls")  # parameters that are refused in a request with no tools


class OpenAIChat:
    variable_prefix: ClassVar[str] = "OPENAI_"
    key_variable: ClassVar[str] = "OPENAI_API_KEY"
    url_variable: ClassVar[str] = "OPENAI_BASE_URL"
    reserved_parameters: ClassVar[tuple[str, ...]] = ("model", "messages", "tools", "stream", "n")

    def __init__(self, model: str, parameters: Mapping[str, Json]) -> None:
        require_extra("llm", "openai", f"openai:{model}")
        import openai

        endpoint = _read_endpoint()
        for logger in ("openai", "httpx"):  # with OPENAI_LOG, some releases print the URL
            logging.getLogger(logger).setLevel(logging.WARNING)
        client = openai.OpenAI(
            api_key=endpoint.key or "none",
            base_url=endpoint.url,
            default_query=endpoint.query,
            max_retries=0,  # the SDK's own cannot be stopped, and would count as the model's time
        )
        self._create = client.chat.completions.with_streaming_response.create
        self._model = model
        self._parameters = dict(parameters)
        self._secrets = endpoint.secrets
        self._refused_fields: frozenset[str] = frozenset()  # of reasoning, which the server gives but does not take

    def send(self, request: Request) -> Reply | Failure:
        import openai

        left_out = self._refused_fields
        messages = _encode_messages(request.messages, left_out)
        tools = [_encode_tool(tool) for tool in request.tools]
        if tools:
            extra_body = {"tools": tools} | self._parameters
        else:
            extra_body = {name: value for name, value in self._parameters.items() if name not in _NEED_TOOLS}
        timeout = openai.Timeout(request.seconds + 1, connect=min(_CONNECT_SECONDS, request.seconds / 2))
        deadline = time.monotonic() + request.seconds
        try:
            with self._create(
                model=self._model, messages=json.loads(dumps(messages)), extra_body=extra_body, timeout=timeout
            ) as streamed:
                response = streamed.http_response
                text = _read_before(deadline, streamed.iter_text())
        except openai.APIStatusError as error:
            response = error.response
            text = response.text
        except TimeoutError:
            raise
        except Exception as error:  # the SDK wraps no error that comes while a body is read
            return _failure(None, self._showable(str(error.__cause__ or "") or str(error)))

        body = self._parse_body(text)
        wait = retry_after(response.headers)
        try:
            if response.is_success and (reply := _read_reply(body, sent=[*tools, *messages])):
                return reply
        except _BrokenOff as error:
            cause = f'the model\'s provider broke off its reply, with the reason "{self._showable(str(error))}"'
            return Failure("temporary", f"{cause}; try again with --resume", retry_after=wait)

        details = _error_in(body)
        status = response.status_code
        if response.is_success:  # a gateway may give the real status in the body
            status = details["code"] if details.get("code") in range(400, 600) else 200
        reason = self._showable(as_text(details.get("message") or body))
        if status in (400, 422) and (refused := _refused_fields(reason, messages)):
            self._refused_fields |= refused
            return Failure("resend", reason)
        return _failure(status, reason, f"{details.get('code')} {details.get('type')}", wait)

    def _parse_body(self, text: str) -> Json:
        """Returns the JSON in a response, or else its text."""
        try:
            return parse(_without_half_surrogates(self._secrets.mask_reply(text)), unique_keys=False)
        except JsonError:
            return text

    def _showable(self, error: str) -> str:
        """Returns an error's text as one short line, with no key in it."""
        return shorten(" ".join(self._secrets.mask_error(error[:5000]).split()), 300)


# Where the server is


@dataclass(frozen=True, repr=False)
class _Endpoint:
    url: str  # with no query
    key: str
    query: dict[str, str]
    secrets: Keys


def _read_endpoint() -> _Endpoint:
    """Reads it from the environment. Raises InputError."""
    import httpx  # slow to import, and this file is imported wherever a model's name is checked

    address = os.environ.get("OPENAI_BASE_URL", "").strip()
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not address and not key:
        raise InputError("set OPENAI_API_KEY, or OPENAI_BASE_URL for a server such as http://localhost:8000/v1")
    if not (key.isascii() and key.isprintable()):
        raise InputError("OPENAI_API_KEY must be one line of ASCII; copy it again")
    try:
        url = httpx.URL(address or "https://api.openai.com/v1")
        if url.scheme not in ("http", "https") or not url.host:
            raise httpx.InvalidURL("")
    except (httpx.InvalidURL, ValueError):
        raise InputError("OPENAI_BASE_URL must look like http://localhost:8000/v1") from None

    secrets = [key, url.username, url.password, *url.params.values()]
    secrets += [unquote(segment) for segment in url.path.split("/") if len(segment) >= LONG_KEY]
    secrets += [header.partition(":")[2] for header in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")]
    if url.userinfo:
        secrets.append(b64encode(f"{url.username}:{url.password}".encode()).decode())
    base_url = str(url.copy_with(query=None, fragment=None)).rstrip("/").removesuffix("/chat/completions")
    return _Endpoint(base_url, key, dict(url.params), Keys(secrets))


# Writing a request

_STANDARD_FIELDS = ("role", "content", "tool_calls")
_ALWAYS_WANTED = "reasoning_content"  # DeepSeek refuses a conversation in which one reply of the model's lacks it


def _encode_tool(tool: ToolSpec) -> dict[str, Json]:
    return {"type": "function", "function": tool._asdict()}


def _encode_messages(messages: Sequence[Message], left_out: Collection[str]) -> list[Json]:
    """Returns the messages in a shape that every server takes, without the fields of reasoning in `left_out`."""
    encoded = [_encode_message(message) for message in messages]
    blank_reasoning = {_ALWAYS_WANTED: ""} if any(_ALWAYS_WANTED in message for message in encoded) else {}
    shaped: list[Json] = []
    for message in encoded:
        if message["role"] == "user" and shaped and shaped[-1]["role"] == "tool":
            # Mistral refuses a user's message straight after a tool's.
            shaped.append({"role": "assistant", "content": "I have the results."} | blank_reasoning)
        if message["role"] == "assistant":
            shaped.append(blank_reasoning | message)
        else:
            shaped.append(message)
    return [{name: value for name, value in message.items() if name not in left_out} for message in shaped]


def _encode_message(message: Message) -> dict[str, Json]:
    if message.role == "assistant":
        return _encode_assistant(message)
    if message.role == "tool":
        return {"role": "tool", "tool_call_id": message.call_id, "content": message.text}
    if not message.images:
        return {"role": message.role, "content": message.text}
    parts: list[Json] = [{"type": "text", "text": message.text}]
    for image in message.images:
        parts.append({"type": "image_url", "image_url": {"url": f"data:{image.media_type};base64,{image.data}"}})
    return {"role": message.role, "content": parts}


def _encode_assistant(message: Message) -> dict[str, Json]:
    """Its `provider_state` holds the fields of reasoning that it came with, and under "content" any such parts."""
    encoded: dict[str, Json] = {"role": "assistant", "content": message.text or None}
    if message.calls:
        encoded["tool_calls"] = [_encode_call(call) for call in message.calls]
    reasoning = message.provider_state or {}
    encoded |= reasoning
    if "content" in reasoning and message.text:
        encoded["content"] = [*reasoning["content"], {"type": "text", "text": message.text}]
    return encoded


def _encode_call(call: ToolCall) -> dict[str, Json]:
    encoded = {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
    if call.provider_state:
        encoded["extra_content"] = call.provider_state
    return encoded


# Reading a reply

# Servers have no common words for `finish_reason`. One that is not here is taken for a failure of the server's.
_FINISH_REASONS: dict[Stop, str] = {
    "garbled": r".*(malformed_(function|tool)|unexpected_tool_call|too_many_tool_calls).*",
    "filtered": r"content_filter.*|refusal|(image_)?(safety|recitation|prohibited_content)|blocklist|spii|sensitive"
    r"|guardrail_intervened|error_toxic",
    "overflow": r"(model_)?context_(window|length)_exceeded",
    "cut-off": r"(model_|max_)?length|max_(output_|new_|completion_)?tokens|token_limit|repetition",
    "whole": r"|null|none|stop(_sequence)?|end(_turn|_of_(turn|sequence|text))?|eos(_token)?|completed?|normal"
    r"|tool_(calls?|use)|function_call",
}
# The fields of a message in which servers give a model's reasoning, or its signature, and want it back.
_REASONING_FIELD = r"reasoning.*|thinking.*|thought.*|encrypted_content|extra_content"
_THINKING_PARTS = ("thinking", "redacted_thinking", "reasoning")  # of a content that is a list, as Mistral's is
_CACHED_WITHIN = ("cached_tokens", "prompt_cache_hit_tokens")  # two names for a part of `prompt_tokens`
_CACHED_APART = ("cache_read_input_tokens", "cache_creation_input_tokens")
_BYTES_PER_TOKEN = 4
_JSON_ESCAPE = r"(?i)\\ud[89ab]..\\ud[c-f]..|(?P<half>\\ud[89a-f]..)|\\."


class _BrokenOff(Exception):
    """The server ended a reply for a reason of its own, which is the message."""


def _read_before(deadline: float, pieces: Iterable[str]) -> str:
    """Joins the pieces. A server may hold a request open for ever with keep-alive bytes. Raises TimeoutError."""
    received = []
    for piece in pieces:
        if time.monotonic() > deadline:
            raise TimeoutError
        received.append(piece)
    return "".join(received)


def _without_half_surrogates(text: str) -> bytes:
    """A model may emit half of a surrogate pair, which is no fault of its server's."""
    mended = re.sub(_JSON_ESCAPE, lambda escape: "\ufffd" if escape["half"] else escape[0], text)
    return mended.encode(errors="replace")


def _read_reply(body: Json, sent: list[Json]) -> Reply | None:
    """Returns None if the body is not a completion. `sent` is the request's tools and messages. Raises _BrokenOff."""
    try:
        choice = body["choices"][0]
        stop = _read_stop(choice)
        message = choice["message"] if stop == "whole" else choice.get("message") or {}
        text = message.get("content") or ""
        thinking_parts = []
        if isinstance(text, list):
            thinking_parts = [part for part in text if part.get("type") in _THINKING_PARTS]
            text = "".join(part["text"] for part in text if part.get("type") == "text")
        calls = _read_calls(message, turn=len(sent))
    except (LookupError, TypeError, AttributeError):
        return None
    if not isinstance(text, str):
        return None
    if message.get("refusal"):
        stop = "refused"
        text = as_text(message["refusal"])
    if stop == "whole" and not (choice.get("finish_reason") or text or calls):
        raise _BrokenOff("none given, and the reply is empty")

    state = {
        name: value for name, value in message.items() if re.fullmatch(_REASONING_FIELD, name) and value is not None
    }
    reasoning = next((value for value in state.values() if value and isinstance(value, str)), None)
    if thinking_parts:
        state["content"] = thinking_parts
    usage = body["usage"] if isinstance(body.get("usage"), dict) else {}
    sent_bytes = len(dumps(sent))
    prompt_count = _read_prompt_count(usage, sent_bytes, is_ollama=body.get("system_fingerprint") == "fp_ollama")
    return Reply(text, stop, calls, _read_tokens(usage, sent_bytes, message), reasoning, state, prompt_count)


def _read_stop(choice: Json) -> Stop:
    """Raises _BrokenOff."""
    # A gateway calls a garbled call an error, and gives the provider's own reason beside that.
    if re.fullmatch(_FINISH_REASONS["garbled"], as_text(choice.get("native_finish_reason") or ""), re.IGNORECASE):
        return "garbled"
    reason = as_text(choice.get("finish_reason") or "")
    for stop, pattern in _FINISH_REASONS.items():
        if re.fullmatch(pattern, reason, re.IGNORECASE):
            if stop == "whole" and choice.get("error"):
                raise _BrokenOff(as_text(choice["error"]))
            return stop
    raise _BrokenOff(reason)


def _read_calls(message: Json, turn: int) -> tuple[ToolCall, ...]:
    """A call with no id, or with the id of another, gets one that is made from `turn`."""
    calls: list[ToolCall] = []
    for call in message.get("tool_calls") or ():
        function = call["function"]
        id = as_text(call.get("id") or "")
        if not id or any(earlier.id == id for earlier in calls):
            id = f"c{turn:04}{len(calls):04}"
        name = as_text(function.get("name") or "")
        arguments = as_text(function.get("arguments") or "")
        calls.append(ToolCall(id, name, arguments, call.get("extra_content")))
    return tuple(calls)


def _read_tokens(usage: Json, sent_bytes: int, message: Json) -> Tokens:
    counts = [usage.get("prompt_tokens"), usage.get("completion_tokens")]
    if all(type(count) is int and count >= 0 for count in counts) and any(counts):
        return Tokens(*counts)
    return Tokens(sent_bytes // _BYTES_PER_TOKEN, len(dumps(message)) // _BYTES_PER_TOKEN, estimated=True)


def _read_prompt_count(usage: Json, sent_bytes: int, is_ollama: bool) -> PromptCount | None:
    tokens = usage.get("prompt_tokens")
    if type(tokens) is not int or tokens <= 0:
        return None
    if is_ollama:
        return PromptCount(tokens, 0, sent_bytes, drops_messages=True)
    places = [place for place in (usage, usage.get("prompt_tokens_details")) if isinstance(place, dict)]
    counts = {name: count for place in places for name, count in place.items() if type(count) is int}
    within = max(counts.get(name, 0) for name in _CACHED_WITHIN)
    if 0 < within <= tokens:
        return PromptCount(tokens, 0, sent_bytes)
    apart = sum(counts.get(name, 0) for name in _CACHED_APART)
    return PromptCount(tokens, max(within, apart), sent_bytes)


# Reading an error. Servers have no common codes for these causes, so only their wording tells them apart.

_MODELS_FAULTS: dict[Stop, str] = {
    "overflow": r"context[ _](length|size|window|limit)|(prompt|input) is too long|maximum (prompt|model) length"
    r"|input token count.*exceeds|reduce the length of the messages",
    "filtered": r"content[ _](filter|policy|management policy)|invalid_prompt",
    "garbled": r"tool_use_failed|(failed to parse|error parsing) (tool call|input at pos)|output.* does not match the",
}
_FIELD_NOT_TAKEN = r"(?i)unsupported|not (supported|permitted|allowed)|unknown|unrecognized|extra"
_FIXES = {
    None: "check OPENAI_BASE_URL",
    200: "check OPENAI_BASE_URL, which usually ends in /v1",
    400: "check the model's name and --model-param; for a model with no tools, use --style medagentbench",
    401: "check OPENAI_API_KEY",
    403: "check OPENAI_API_KEY",
    404: "check the model's name, and OPENAI_BASE_URL, which usually ends in /v1",
    429: "check the account's limits, or lower --jobs",
}


def _error_in(body: Json) -> dict[str, Json]:
    """Returns the object with the error's message and code, wherever the server put it."""
    error = next(iter(as_list(body)), "")
    if isinstance(error, dict):
        error = error.get("error") or error
    return error if isinstance(error, dict) else {"message": error}


def _refused_fields(reason: str, messages: list[Json]) -> frozenset[str]:
    """Returns the fields of reasoning in the messages that the server says it does not take."""
    if not re.search(_FIELD_NOT_TAKEN, reason):
        return frozenset()
    fields = {name for message in messages if message["role"] == "assistant" for name in message}
    named = re.findall(r"\w+", reason)
    return frozenset(fields.intersection(named).difference(_STANDARD_FIELDS))


def _failure(status: int | None, reason: str, code: str = "", wait: float | None = None) -> Failure:
    """`status` is None if the server was not reached, and 200 for a reply that is not a completion."""
    is_accounts = status in (401, 402, 404) or "insufficient_quota" in code
    lasting = is_accounts or status is None
    if _is_shared_cache_full(reason, code):
        message = "the cache that the provider's requests share is full; lower --jobs, or give it a larger context"
        return Failure("busy", message, lasting, wait)

    kind: FailureKind = "rejected"
    what = f"answered HTTP {status}"
    if status is None:
        kind = "no-reply"
        what = "cannot be reached"
    elif status == 200:
        kind = "no-reply"
        what = "gave a reply that is not a completion"
    elif status == 429 and not is_accounts:
        kind = "busy"
    elif status in (408, 409) or status >= 500:
        kind = "temporary"
    if wait:
        what += f", and asks for a wait of {wait:,.0f} s"
    cause = f"the model's provider {what}: {reason}".rstrip(".: ")
    fix = _FIXES.get(status, "try again with --resume")
    models_fault = models_fault_in(reason, code) if status in (400, 413, 422, 500) else None
    return Failure(kind, f"{cause}; {fix}", lasting, wait, models_fault, reason)


def models_fault_in(reason: str, code: str = "") -> Stop | None:
    """Returns what the model did, if that is what an error tells of."""
    if "rate_limit" in code or _is_shared_cache_full(reason, code):
        return None
    for stop, pattern in _MODELS_FAULTS.items():
        if re.search(pattern, f"{code} {reason}", re.IGNORECASE):
            return stop
    return None


def _is_shared_cache_full(reason: str, code: str) -> bool:
    """llama.cpp's slots share one cache. When that is full, every running request is told so, however short it is."""
    return "context size has been exceeded" in reason.lower() and "exceed_context_size_error" not in code


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Returns the seconds to wait, by RFC 9110, 10.2.3, or by the milliseconds that OpenAI and Azure add."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        text = headers.get(name, "").strip()
        if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", text):
            return float(text) * unit
    with suppress(ValueError, OverflowError):
        return max(0, http_seconds(headers.get("retry-after", "").strip()) - time.time())
    return None
