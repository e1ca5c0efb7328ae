"""Noticing that a provider silently cut a prompt, as Ollama does, from its count of the prompt's tokens.

We lack the model's tokenizer, so a count can only raise a suspicion. To settle that, the request is sent again with
words added to the task, which is the first thing to be dropped. A provider that counts them has read the task.
"""

import re
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from fhir_sandbox.language.models.messages import Message, PromptCount
from fhir_sandbox.language.models.provider import Request

_WINDOWS = [2**power for power in range(9, 21)]
_LEAST_COUNT = 256  # no window is so small, so a lower count is a placeholder
_RESERVED = 4  # tokens of a window that a server may leave free, or add
# Tokenizers split text at least this finely, but for a few. What is not ASCII is left out, since they differ on it.
_PIECE = re.compile(r"[A-Za-z]+|[0-9]+|[!-/:-@\[-`{-~]{2,}")
_TOKENS_PER_PIECE = 0.8
_LEAST_BYTES_PER_TOKEN = 1.5
_PADDING_WORDS = 400


class RefusedAsTooLong(Exception):
    """The provider refused a prompt for its length, so it is not one that cuts prompts silently."""


class PreviousRequest(NamedTuple):
    """The last request of the same conversation that the provider counted."""

    message_count: int
    prompt_count: PromptCount


def is_truncated(
    request: Request,
    count: PromptCount,
    previous: PreviousRequest | None,
    count_again: Callable[[Request], PromptCount | None],
) -> bool:
    """`count_again` sends another request, and returns its count or raises RefusedAsTooLong."""
    if previous:
        known_tokens = previous.prompt_count.tokens
        added_texts = [_counted_text(message) for message in request.messages[previous.message_count :]]
        added_bytes = count.sent_bytes - previous.prompt_count.sent_bytes
    else:
        known_tokens = 0
        added_texts = [_counted_text(message) for message in request.messages]
        added_texts += [tool.description for tool in request.tools]  # providers word the rest in their own ways
        added_bytes = count.sent_bytes
    if max(count.most, known_tokens) < _LEAST_COUNT:
        return False
    is_short = count.most < known_tokens + _least_tokens(added_texts)
    if not is_short and not _may_fill_a_window(count, known_tokens + added_bytes / _LEAST_BYTES_PER_TOKEN):
        return False

    try:
        padded_count = count_again(_padded(request))
    except RefusedAsTooLong:
        return False
    if padded_count is None:
        return is_short
    if is_short:
        growth = max(padded_count.tokens - count.tokens, padded_count.most - count.most)
        return growth < _PADDING_WORDS * _TOKENS_PER_PIECE
    # The padding itself may overflow a window that was nearly full, and that changes the count too.
    return padded_count.most == count.most


def _may_fill_a_window(count: PromptCount, most_tokens: float) -> bool:
    """A small cut hides within the estimate's error. It leaves a count at a window's size, or in Ollama below it."""
    if count.drops_messages and any(count.tokens <= window < most_tokens for window in _WINDOWS[2:]):
        return True
    return any(abs(count.tokens - window) <= _RESERVED for window in _WINDOWS)


def _counted_text(message: Message) -> str:
    """Leaves out images and reasoning, since a provider may count them as nothing."""
    if message.role == "assistant":
        return message.text.rpartition("</think>")[2]
    return message.text


def _least_tokens(texts: Iterable[str]) -> float:
    return _TOKENS_PER_PIECE * len(_PIECE.findall(" ".join(texts)))


def _padded(request: Request) -> Request:
    """Adds words to the task. They start differently each time, since a provider may not count what it has cached."""
    padding = f"Ignore this line: {secrets.token_hex(4)}" + " one two" * (_PADDING_WORDS // 2) + "\n\n"
    messages = list(request.messages)
    place = next(place for place, message in enumerate(messages) if message.role == "user")
    messages[place] = replace(messages[place], text=padding + messages[place].text)
    return replace(request, messages=messages)
