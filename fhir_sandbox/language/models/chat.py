"""Chat completions, through the openai SDK. Nothing that leaves here holds a key."""

import json
import logging
import re
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from fhir_sandbox.core.errors import require_extra, shorten
from fhir_sandbox.core.lossless_json import Json, JsonError, as_list, as_text, dumps, parse
from fhir_sandbox.language.models.endpoint import Endpoint
from fhir_sandbox.language.models.failures import UNFINISHED, Failure, ProviderError, retry_after
from fhir_sandbox.language.models.replies import Reply, Unfinished, read_reply
from fhir_sandbox.language.models.sending import refused_fields, sendable
from fhir_sandbox.language.models.truncation import Earlier, PromptCount, RefusedAsTooLong, is_truncated
from fhir_sandbox.language.models.waiting import Stopped, within

_MOST_WAITING = 900  # seconds, for one reply
_MOST_FAILURES = 10  # in a row, each past its retries
_STALL_RETRIES = 1
_CONNECT_SECONDS = 10
_ESCAPE = re.compile(r"\\ud[89ab]..\\ud[c-f]..|(?P<half>\\ud[89a-f]..)|\\.", re.IGNORECASE)
_NEED_TOOLS = ("tool_choice", "parallel_tool_calls")  # refused in a request that has none


class Model:
    """One may serve many threads."""

    def __init__(
        self, name: str, parameters: Mapping[str, Json] | None = None, stopping: threading.Event | None = None
    ) -> None:
        """`parameters` go in each request's body. Raises InputError."""
        require_extra("llm", "openai", f"openai:{name}")
        import openai

        self.name, self._parameters = name, dict(parameters or {})
        self._endpoint = endpoint = Endpoint.from_environment()
        for logger in ("openai", "httpx"):  # with OPENAI_LOG, some releases print the URL
            logging.getLogger(logger).setLevel(logging.WARNING)
        client = openai.OpenAI(
            api_key=endpoint.key or "none",
            base_url=endpoint.url or "https://api.openai.com/v1",
            default_query=endpoint.query,
            max_retries=0,  # the SDK's own cannot be stopped, and would count as the model's time
        )
        self._create = client.chat.completions.with_streaming_response.create
        self.stopping = stopping or threading.Event()  # once set, every request ends at once
        self._has_answered, self._failures = False, 0
        self._refused_fields: frozenset[str] = frozenset()  # of reasoning, which it gives but does not take back

    def complete(
        self, messages: list[Json], seconds: float, tools: Sequence[Json] = (), earlier: Earlier | None = None
    ) -> Reply:
        """`seconds` is for each attempt, and `earlier` is the request before. Raises ProviderError or Stopped."""
        # Until the model has said something, the length cannot be its doing.
        is_under_way = any(message["role"] == "assistant" for message in messages)
        reply = self._persist(messages, seconds, tools, may_overflow=is_under_way)

        def count_again(padded: list[Json]) -> PromptCount | None:
            again = self._persist(padded, seconds, tools, may_overflow=True)
            if again.stop == "overflow":
                raise RefusedAsTooLong
            return again.counted

        if reply.counted and is_truncated(messages, tools, reply.counted, earlier, count_again):
            raise ProviderError(
                f"the model's provider silently cut the prompt, to {reply.counted.tokens:,} tokens; "
                "give it a larger context, as with OLLAMA_CONTEXT_LENGTH=32768 for Ollama"
            )
        return reply

    def _persist(self, messages: list[Json], seconds: float, tools: Sequence[Json], may_overflow: bool) -> Reply:
        """Tries again until there is a reply, or no more reason to expect one.

        With `may_overflow`, a refusal for the prompt's length is a reply, and not an error.
        """
        waited = 0.0
        retry = stalls = 0
        while True:
            started = time.monotonic()
            left_out = self._refused_fields
            attempt = partial(self._attempt, sendable(messages, left_out), tools, seconds)
            try:
                got = within(seconds, self.stopping, attempt)
            except TimeoutError:
                stalls += 1
                if self._has_answered and stalls <= _STALL_RETRIES:
                    continue
                raise self._stalled(seconds) from None
            if isinstance(got, Failure) and got.status in (400, 422):
                refused = refused_fields(got.said, messages) - left_out
                if refused:
                    self._refused_fields |= refused
                    continue
            if isinstance(got, Failure) and (stop := got.models_own) and (may_overflow or stop != "overflow"):
                got = Reply(got.said, stop)
            if isinstance(got, Reply):
                self._has_answered, self._failures = True, 0
                return replace(got, seconds=time.monotonic() - started)
            retries, pause = got.retries(self._has_answered), got.pause(retry)
            retry, waited = retry + 1, waited + pause
            if retry > retries or waited > _MOST_WAITING:
                self._failures += 1
                is_wrong = not self._has_answered and retries <= 1
                is_down = got.status is None or pause > _MOST_WAITING or self._failures >= _MOST_FAILURES
                raise ProviderError(str(got), got.is_accounts or is_wrong or is_down)
            if self.stopping.wait(pause):
                raise Stopped

    def _stalled(self, seconds: float) -> ProviderError:
        self._failures += 1
        if not self._has_answered:
            cause = f"the model's provider has given no reply yet, in {seconds:g} s"
            return ProviderError(f"{cause}; check OPENAI_BASE_URL, or raise --timeout", lasting=True)
        cause = f"the model's provider stalled, and gave no reply in {seconds:g} s"
        return ProviderError(f"{cause}; try again with --resume, or raise --timeout", self._failures >= _MOST_FAILURES)

    def _attempt(self, messages: list[Json], tools: Sequence[Json], seconds: float) -> Reply | Failure:
        """Raises TimeoutError."""
        import openai

        own = {name: value for name, value in self._parameters.items() if tools or name not in _NEED_TOOLS}
        deadline = time.monotonic() + seconds
        try:
            with self._create(
                model=self.name,
                messages=json.loads(dumps(messages)),
                extra_body=({"tools": list(tools)} if tools else {}) | own,
                timeout=openai.Timeout(seconds + 1, connect=min(_CONNECT_SECONDS, seconds / 2)),
            ) as streamed:
                response = streamed.http_response
                text = _read_by(deadline, streamed.iter_text())
        except openai.APIStatusError as error:
            response = error.response
            text = response.text
        except TimeoutError:
            raise
        except Exception as error:  # the SDK wraps no error that comes while a body is read
            return Failure(None, self._told(str(error.__cause__ or "") or str(error)))
        try:
            body = _read_json(self._endpoint.clean_reply(text))
        except JsonError:
            body = text
        try:
            if response.is_success and (reply := read_reply(body, [*tools, *messages])):
                return reply
        except Unfinished as reason:
            return Failure(200, self._told(str(reason)), UNFINISHED, retry_after(response.headers))
        fault = next(iter(as_list(body)), "")
        fault = fault.get("error") or fault if isinstance(fault, dict) else fault
        fault = fault if isinstance(fault, dict) else {"message": fault}
        status = response.status_code
        if response.is_success:  # a gateway may give the real status in the body
            status = fault["code"] if fault.get("code") in range(400, 600) else 200
        said, code = self._told(as_text(fault.get("message") or body)), f"{fault.get('code')} {fault.get('type')}"
        return Failure(status, said, code, retry_after(response.headers))

    def _told(self, said: str) -> str:
        return shorten(" ".join(self._endpoint.clean_error(said[:5000]).split()), 300)


def _read_by(deadline: float, pieces: Iterable[str]) -> str:
    """A provider may hold a request open for ever with keep-alive bytes. Raises TimeoutError."""
    read = []
    for piece in pieces:
        if time.monotonic() > deadline:
            raise TimeoutError
        read.append(piece)
    return "".join(read)


def _read_json(text: str) -> Json:
    """A model may emit half of a surrogate pair, which is no fault of its provider's. Raises JsonError."""
    whole = _ESCAPE.sub(lambda found: "\ufffd" if found["half"] else found[0], text)
    return parse(whole.encode(errors="replace"), unique_keys=False)
