"""A request that gave no completion: whose fault it is, and whether to try again."""

import random
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.fhir.r4.dates import http_seconds
from fhir_sandbox.language.models.replies import Stop

# Providers have no common code for these.
_MODELS_OWN: dict[Stop, str] = {
    "overflow": r"context[ _](length|size|window|limit)|(prompt|input) is too long|maximum (prompt|model) length"
    r"|input token count.*exceeds|reduce the length of the messages",
    "filtered": r"content[ _](filter|policy|management policy)|invalid_prompt",
    "garbled": r"tool_use_failed|(failed to parse|error parsing) (tool call|input at pos)|output.* does not match the",
}
# llama.cpp's slots share one cache. When that is full, every running request is told this, however short it is.
_SHARED_CACHE_FULL = re.compile(r"context size has been exceeded", re.IGNORECASE)
UNFINISHED = "unfinished"  # the code of a reply that the provider ended for a reason of its own
_FIXES = {
    None: "check OPENAI_BASE_URL",
    200: "check OPENAI_BASE_URL, which usually ends in /v1",
    400: "check the model's name and --model-param; for a model with no tools, use --style medagentbench",
    401: "check OPENAI_API_KEY",
    403: "check OPENAI_API_KEY",
    404: "check the model's name, and OPENAI_BASE_URL, which usually ends in /v1",
    429: "check the account's limits, or lower --jobs",
}


class ProviderError(SandboxError):
    """No fault of the model's. `lasting` if other requests would fail too."""

    def __init__(self, message: str, lasting: bool = False) -> None:
        super().__init__(message)
        self.lasting = lasting


@dataclass(frozen=True)
class Failure:
    status: int | None  # None if the provider was not reached; 200 for a reply that is not a completion
    said: str
    code: str = ""
    retry_after: float | None = None

    @property
    def is_cache_full(self) -> bool:
        return bool(_SHARED_CACHE_FULL.search(self.said)) and "exceed_context_size_error" not in self.code

    @property
    def models_own(self) -> Stop | None:
        if self.is_cache_full:
            return None
        found = (stop for stop, words in _MODELS_OWN.items() if re.search(words, f"{self.code} {self.said}", re.I))
        return next(found, None) if self.status in (400, 413, 422, 500) and "rate_limit" not in self.code else None

    @property
    def is_accounts(self) -> bool:
        return self.status in (401, 402, 404) or "insufficient_quota" in self.code

    def retries(self, has_answered: bool) -> int:
        """An endpoint that has never answered is more likely wrong than down."""
        if self.is_cache_full:
            return 10
        if self.code == UNFINISHED:
            return 5
        if self.status is None or self.status == 200:
            return 5 if has_answered else 1
        if self.status == 429:
            return 0 if self.is_accounts else 10
        return 5 if self.status in (408, 409) or self.status >= 500 else 0

    def pause(self, retry: int) -> float:
        """With jitter, so that parallel episodes do not come back together."""
        least = min(0.5 * 2.0**retry, 30) if self.retry_after is None else self.retry_after
        return least * random.uniform(1, 1.2)

    def __str__(self) -> str:
        if self.code == UNFINISHED:
            return f'the model\'s provider broke off its reply, with the reason "{self.said}"; try again with --resume'
        if self.is_cache_full:
            return "the cache that the provider's requests share is full; lower --jobs, or give it a larger context"
        what = {None: "cannot be reached", 200: "gave a reply that is not a completion"}
        wait = f", and asks for a wait of {self.retry_after:,.0f} s" if self.retry_after else ""
        cause = f"the model's provider {what.get(self.status, f'answered HTTP {self.status}')}{wait}: {self.said}"
        return f"{cause.rstrip('.: ')}; {_FIXES.get(self.status, 'try again with --resume')}"


def retry_after(headers: Mapping[str, str]) -> float | None:
    """RFC 9110, 10.2.3, and the milliseconds that OpenAI and Azure add."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", text := headers.get(name, "").strip()):
            return float(text) * unit
    with suppress(ValueError, OverflowError):
        return max(0, http_seconds(text) - time.time())
    return None
