"""A model of any provider: when to try again, when to give up, and whose failure it is."""

import random
import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from fhir_sandbox.language.models.messages import Message, PromptCount, Reply, ToolSpec
from fhir_sandbox.language.models.provider import Failure, FailureKind, Provider, ProviderError, Request
from fhir_sandbox.language.models.truncation import PreviousRequest, RefusedAsTooLong, is_truncated
from fhir_sandbox.language.models.waiting import Stopped, call_within

_RETRIES: dict[FailureKind, int] = {"no-reply": 5, "busy": 10, "temporary": 5, "rejected": 0}
_STALL_RETRIES = 1
_MOST_WAITING = 900  # seconds, for one reply
_MOST_FAILURES = 10  # in a row, each past its retries


class Model:
    """One Model may serve many threads. Once `stopping` is set, every request ends at once."""

    def __init__(self, name: str, provider: Provider, stopping: threading.Event) -> None:
        self.name = name  # with its provider's prefix
        self.stopping = stopping
        self._provider = provider
        self._has_answered = False
        self._failures = 0

    def complete(
        self,
        messages: Sequence[Message],
        seconds: float,
        tools: Sequence[ToolSpec] = (),
        previous: PreviousRequest | None = None,
    ) -> Reply:
        """Returns the model's next reply. `seconds` is for each attempt. Raises ProviderError or Stopped."""
        request = Request(tuple(messages), tools, seconds)
        # Until the model has said something, the length cannot be its doing.
        is_under_way = any(message.role == "assistant" for message in messages)
        reply = self._send_with_retries(request, may_overflow=is_under_way)
        if reply.prompt_count and is_truncated(request, reply.prompt_count, previous, self._count):
            raise ProviderError(
                f"the model's provider silently cut the prompt, to {reply.prompt_count.tokens:,} tokens; "
                "give it a larger context, as with OLLAMA_CONTEXT_LENGTH=32768 for Ollama"
            )
        return reply

    def _count(self, request: Request) -> PromptCount | None:
        reply = self._send_with_retries(request, may_overflow=True)
        if reply.stop == "overflow":
            raise RefusedAsTooLong
        return reply.prompt_count

    def _send_with_retries(self, request: Request, may_overflow: bool) -> Reply:
        """Tries again until there is a reply, or no more reason to expect one.

        With `may_overflow`, a refusal for the prompt's length is a reply, and not an error.
        """
        failed_attempts = 0
        stalls = 0
        waited = 0.0
        while True:
            started = time.monotonic()
            try:
                outcome = call_within(request.seconds, self.stopping, partial(self._provider.send, request))
            except TimeoutError:
                stalls += 1
                if self._has_answered and stalls <= _STALL_RETRIES:
                    continue
                raise self._give_up_on_stall(request.seconds) from None

            if isinstance(outcome, Failure):
                if outcome.kind == "resend":
                    continue
                if outcome.models_fault and (may_overflow or outcome.models_fault != "overflow"):
                    outcome = Reply(outcome.reason, outcome.models_fault)
            if isinstance(outcome, Reply):
                self._has_answered = True
                self._failures = 0
                return replace(outcome, seconds=time.monotonic() - started)

            pause = _pause(outcome, failed_attempts)
            failed_attempts += 1
            waited += pause
            if failed_attempts > self._retries(outcome) or waited > _MOST_WAITING:
                raise self._give_up(outcome, pause)
            if self.stopping.wait(pause):
                raise Stopped

    def _retries(self, failure: Failure) -> int:
        if failure.kind == "no-reply" and not self._has_answered:
            return 1  # an endpoint that has never answered is more likely wrong than down
        return _RETRIES[failure.kind]

    def _give_up(self, failure: Failure, pause: float) -> ProviderError:
        self._failures += 1
        is_misconfigured = not self._has_answered and failure.kind in ("no-reply", "rejected")
        is_down = pause > _MOST_WAITING or self._failures >= _MOST_FAILURES
        return ProviderError(failure.message, lasting=failure.lasting or is_misconfigured or is_down)

    def _give_up_on_stall(self, seconds: float) -> ProviderError:
        self._failures += 1
        if not self._has_answered:
            cause = f"the model's provider has given no reply yet, in {seconds:g} s"
            return ProviderError(f"{cause}; check {self._provider.url_variable}, or raise --timeout", lasting=True)
        cause = f"the model's provider stalled, and gave no reply in {seconds:g} s"
        return ProviderError(f"{cause}; try again with --resume, or raise --timeout", self._failures >= _MOST_FAILURES)


def _pause(failure: Failure, earlier_attempts: int) -> float:
    """Returns the seconds to wait, with jitter, so that parallel episodes do not come back together."""
    seconds = failure.retry_after
    if seconds is None:
        seconds = min(0.5 * 2.0**earlier_attempts, 30)
    return seconds * random.uniform(1, 1.2)
