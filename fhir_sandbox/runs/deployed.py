"""`--agent-url`: an agent that is running already, and is sent each task over HTTP."""

import re
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, wait

import httpx

from fhir_sandbox.errors import InputError, shorten
from fhir_sandbox.limits import DEFAULT_LIMITS, MEGABYTE
from fhir_sandbox.r4.lossless import JsonError, dumps, loads, parse
from fhir_sandbox.runs.agents import AgentUnavailable, Conduct
from fhir_sandbox.runs.command import KEPT_BYTES, MAX_OUTPUT_MB
from fhir_sandbox.runs.control import Opened, http_client
from fhir_sandbox.runs.visitor import timed_out
from fhir_sandbox.tasks.task import Task

_POLL_SECONDS = 0.05
_FINISH_KEYS = ("answer", "outcome", "message")
# What a wrong URL, a wrong credential or a proxy with nothing behind it answers.
_NOT_REACHED = {301, 302, 303, 307, 308, 401, 403, 404, 405, 407, 429, 501, 502, 503, 504}


class Deployed:
    name = "url"

    def __init__(self, url: str, headers: Sequence[str], timeout: float) -> None:
        """Raises InputError. Neither the URL nor a header is ever shown, since either may hold a key."""
        try:
            self._url = httpx.URL(url)
            if self._url.scheme not in ("http", "https") or not self._url.host:
                raise httpx.InvalidURL(url)
        except httpx.InvalidURL:
            raise InputError("--agent-url must look like http://localhost:9000/run") from None
        own = httpx.Headers({"Content-Type": "application/json"})
        for position, header in enumerate(headers, 1):
            if (found := re.fullmatch(r"\s*([\w!#$%&'*+.^`|~-]+)\s*:\s*([ -~]*?)\s*", header, re.ASCII)) is None:
                raise InputError(f'--agent-header number {position} must look like "Name: value", in ASCII')
            own[found[1]] = found[2]
        self._client, self._timeout, self._stopping = http_client(headers=own), timeout, threading.Event()
        self._plain = http_client()  # for the sandbox, which must not get the agent's credentials

    def stop(self) -> None:
        self._stopping.set()

    def act(self, task: Task, sandbox: Opened) -> Conduct:
        reply: Future[tuple[int, bytes]] = Future()
        threading.Thread(target=self._post, args=(sandbox, reply), daemon=True).start()
        deadline = time.monotonic() + self._timeout
        while not wait([reply], _POLL_SECONDS).done:
            if self._stopping.is_set():
                raise AgentUnavailable("the run was stopped")
            if time.monotonic() > deadline:
                return Conduct({"failure": timed_out(self._timeout)}, is_working=lambda: not reply.done())
        try:
            status, body = reply.result()
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise AgentUnavailable(f"the agent cannot be reached: {error}; check --agent-url") from None
        except (httpx.HTTPError, ValueError) as error:
            return Conduct({"failure": f"the agent's reply broke off: {error or type(error).__name__}"})
        text = body[:KEPT_BYTES].decode("utf-8-sig", "replace").strip()
        output = {"reply": text} if text else {}
        if status >= 300:
            told = (
                f"it answered HTTP {status}; check --agent-url and --agent-header" if status in _NOT_REACHED else None
            )
            return Conduct(
                {"failure": f"the agent answered HTTP {status}: {shorten(text, 300)}".strip(": ")}, output, told
            )
        if status == 202:
            return Conduct(output=output, will_finish=True)
        fault = self._finish(sandbox, body) if text else None
        return Conduct(output=output, unless_finished=fault and f"the agent's reply is not a body of finish: {fault}")

    def _post(self, sandbox: Opened, reply: Future[tuple[int, bytes]]) -> None:
        """It outlasts the episode's time, since the reply tells when a late agent has stopped."""
        given = {key: value for key, value in sandbox._asdict().items() if key != "id" and value}
        try:
            timeout = httpx.Timeout(2 * self._timeout, connect=min(10, self._timeout / 2))
            with self._client.stream("POST", self._url, content=dumps(given), timeout=timeout) as response:
                body = bytearray()
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_OUTPUT_MB * MEGABYTE:
                        raise ValueError(f"it is over {MAX_OUTPUT_MB} MB")
                reply.set_result((response.status_code, bytes(body)))
        except Exception as error:
            reply.set_exception(error)

    def _finish(self, sandbox: Opened, body: bytes) -> str | None:
        """Other keys, such as a count of tokens, are left out. If it has called finish itself, that stands."""
        try:
            said = parse(body, DEFAULT_LIMITS.nesting // 2)
        except JsonError:
            said = None
        if not isinstance(said, dict):
            return 'it must be a JSON object such as {"answer": 3.1}'
        ending = {key: said[key] for key in _FINISH_KEYS if key in said}
        try:
            response = self._plain.post(f"{sandbox.sandbox_url}/finish", content=dumps(ending))
        except httpx.HTTPError as error:
            raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
        return loads(response.content)["issue"][0]["diagnostics"] if response.status_code in (400, 413) else None
