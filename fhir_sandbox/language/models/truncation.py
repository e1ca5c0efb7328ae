"""Noticing that a provider silently cut a prompt, as Ollama does, from its count of the prompt's tokens.

We lack the model's tokenizer, so a count can only raise a suspicion. To settle that, the request is sent again with
words added to the task, which is the first thing to be dropped. A provider that counts them has read the task.
"""

import re
import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, dumps

_WINDOWS = [2**power for power in range(9, 21)]
_LEAST_COUNT = 256  # no window is so small, so a lower count is a placeholder
_RESERVED = 4  # tokens of a window that a server may leave free, or add
# Tokenizers split text at least this finely, but for a few. What is not ASCII is left out, since they differ on it.
_PIECE = re.compile(r"[A-Za-z]+|[0-9]+|[!-/:-@\[-`{-~]{2,}")
_TOKENS_PER_PIECE = 0.8
_LEAST_BYTES_PER_TOKEN = 1.5
_PADDING_WORDS = 400
_CACHED_WITHIN = ("cached_tokens", "prompt_cache_hit_tokens")  # two names for a part of `prompt_tokens`
_CACHED_APART = ("cache_read_input_tokens", "cache_creation_input_tokens")


class RefusedAsTooLong(Exception):
    """The provider refused a prompt for its length, so it is not one that cuts prompts silently."""


class PromptCount(NamedTuple):
    """What a provider counted of one request."""

    tokens: int
    cached: int  # that may come on top, since some providers count them apart
    is_ollama: bool

    @property
    def most(self) -> int:
        return self.tokens + self.cached


class Earlier(NamedTuple):
    """The last request of the same conversation."""

    messages: int  # how many it had
    counted: PromptCount


def read_count(body: Json) -> PromptCount | None:
    """Returns None if the completion gives no count."""
    usage = body.get("usage")
    if not isinstance(usage, dict) or type(usage.get("prompt_tokens")) is not int or usage["prompt_tokens"] <= 0:
        return None
    if body.get("system_fingerprint") == "fp_ollama":
        return PromptCount(usage["prompt_tokens"], 0, is_ollama=True)
    places = [place for place in (usage, usage.get("prompt_tokens_details")) if isinstance(place, dict)]
    counts = {name: count for place in places for name, count in place.items() if type(count) is int}
    within = max(counts.get(name, 0) for name in _CACHED_WITHIN)
    if 0 < within <= usage["prompt_tokens"]:
        return PromptCount(usage["prompt_tokens"], 0, is_ollama=False)
    apart = sum(counts.get(name, 0) for name in _CACHED_APART)
    return PromptCount(usage["prompt_tokens"], max(within, apart), is_ollama=False)


def is_truncated(
    messages: list[Json],
    tools: Sequence[Json],
    counted: PromptCount,
    earlier: Earlier | None,
    count_again: Callable[[list[Json]], PromptCount | None],
) -> bool:
    """`count_again` sends other messages in the place of these, and returns their count or raises RefusedAsTooLong."""
    known = earlier.counted.tokens if earlier else 0
    if max(counted.most, known) < _LEAST_COUNT:
        return False
    added = messages[earlier.messages :] if earlier else [*messages, {"content": _descriptions(tools)}]
    is_short = counted.most < known + _least_tokens(added)
    added_bytes = len(dumps(added if earlier else [*messages, *tools]))
    if not is_short and not _may_fill_a_window(counted, known + added_bytes / _LEAST_BYTES_PER_TOKEN):
        return False
    try:
        again = count_again(_padded(messages))
    except RefusedAsTooLong:
        return False
    if again is None:
        return is_short
    if is_short:
        growth = max(again.tokens - counted.tokens, again.most - counted.most)
        return growth < _PADDING_WORDS * _TOKENS_PER_PIECE
    # The padding itself may overflow a window that was nearly full, and that changes the count too.
    return again.most == counted.most


def _may_fill_a_window(counted: PromptCount, most_tokens: float) -> bool:
    """A small cut hides within the estimate's error. It leaves a count at a window's size, or in Ollama below it."""
    if counted.is_ollama and any(counted.tokens <= window < most_tokens for window in _WINDOWS[2:]):
        return True
    return any(abs(counted.tokens - window) <= _RESERVED for window in _WINDOWS)


def _descriptions(tools: Sequence[Json]) -> str:
    """Providers word the rest of a tool's declaration in their own ways."""
    return " ".join(tool.get("function", {}).get("description", "") for tool in tools)


def _least_tokens(messages: list[Json]) -> float:
    """Images and reasoning are left out, since a provider may count them as nothing."""
    texts = []
    for message in messages:
        content = message.get("content") or ""
        if isinstance(content, list):
            content = " ".join(part["text"] for part in content if part.get("type") == "text")
        if message.get("role") == "assistant":
            content = content.rpartition("</think>")[2]
        texts.append(content)
    return _TOKENS_PER_PIECE * len(_PIECE.findall(" ".join(texts)))


def _padded(messages: list[Json]) -> list[Json]:
    """The words start differently each time, since a provider may leave what it has cached out of its count."""
    padding = f"Ignore this line: {secrets.token_hex(4)}" + " one two" * (_PADDING_WORDS // 2) + "\n\n"
    place = next(place for place, message in enumerate(messages) if message["role"] == "user")
    content = messages[place]["content"]
    padded: Json = padding + str(content)
    if isinstance(content, list):
        padded = [{"type": "text", "text": padding}, *content]
    return [*messages[:place], messages[place] | {"content": padded}, *messages[place + 1 :]]
