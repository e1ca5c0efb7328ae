"""`--agent-url`: an agent that is running already, and is sent each task over HTTP."""

import re
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait

import httpx

from fhir_sandbox.client.agent import timed_out
from fhir_sandbox.client.control import Opened, http_client
from fhir_sandbox.client.deadline import Deadline
from fhir_sandbox.core.errors import InputError, shorten
from fhir_sandbox.core.limits import ANSWER_NESTING, MEGABYTE
from fhir_sandbox.core.lossless_json import Json, JsonError, dumps, parse
from fhir_sandbox.core.masking import Keys
from fhir_sandbox.core.threads import in_own_thread
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.runs.agents.interface import AgentResult, AgentUnavailable
from fhir_sandbox.runs.keys import keys_in
from fhir_sandbox.runs.launchers.command import KEPT_BYTES, MAX_OUTPUT_MB
from fhir_sandbox.sandbox.ending import read_ending
from fhir_sandbox.tasks.revealing import NOTICE
from fhir_sandbox.tasks.staging import OPENING
from fhir_sandbox.tasks.task import Task

_POLL_SECONDS = 0.05
_PERSON_SECONDS = 3600  # for which the model that plays the person may stop an agent's clock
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
            if found[1].lower() in ("content-length", "transfer-encoding"):
                raise InputError(f"--agent-header cannot set {found[1]}")
            own[found[1]] = found[2]
        self._client, self._timeout, self._stopping = http_client(headers=own), timeout, threading.Event()
        self._own_client = http_client()
        self._keys = Keys(part for _, value in _values_of(self._url, headers) for part in (value, *value.split()[1:]))

    def stop(self) -> None:
        self._stopping.set()

    def act(self, task: Task, sandbox: Opened) -> AgentResult:
        """A reply with `text` is a chatbot's: the person hears it, and their answer is sent in turn."""
        deadline = Deadline(sandbox, self._timeout)
        given = {key: value for key, value in sandbox._asdict().items() if key != "id" and value}
        if not (OPENING in sandbox.prompt or NOTICE in sandbox.prompt):
            return self._turn(given, deadline, may_talk=False)[0]
        opening = sandbox.prompt.partition(OPENING)[2].rpartition("\n\n")[0] or sandbox.prompt.replace(
            f"\n\n{NOTICE}", ""
        )
        messages, has_ended = [{"role": "user", "content": opening}], False
        while True:
            talk = {"message": messages[-1]["content"], "messages": messages, "ended": has_ended}
            conduct, text = self._turn(given | talk, deadline, may_talk=True)
            if len(messages) > 1:  # it was reached before, so this is its own failure
                conduct.not_started = None
            if text is None or has_ended:
                return conduct
            answer = self._tell(sandbox, text)
            if answer.status_code in (400, 413):
                return AgentResult({"failure": f"the agent's text cannot be said: {_cause(answer)}"}, conduct.output)
            if conduct.ending or answer.status_code == 409:
                return conduct
            reply = answer.json()
            messages += [{"role": "assistant", "content": text}, {"role": "user", "content": reply["text"]}]
            has_ended = reply["ended"]

    def _tell(self, sandbox: Opened, text: str) -> httpx.Response:
        """Without the agent's headers. Raises AgentUnavailable."""
        try:
            answer = self._own_client.post(f"{sandbox.sandbox_url}/say", content=dumps({"text": text}))
        except httpx.HTTPError as error:
            raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
        if answer.status_code not in (200, 400, 409, 413):
            raise AgentUnavailable(_cause(answer))
        return answer

    def _turn(self, given: dict[str, Json], deadline: Deadline, may_talk: bool) -> tuple[AgentResult, str | None]:
        """With a chatbot's text."""
        reply = in_own_thread(lambda: self._post(given))
        conduct = self._conduct(reply, deadline)
        if not may_talk or conduct.ending.get("failure") or conduct.will_finish or not conduct.output:
            return conduct, None
        try:
            said = parse(reply.result()[1], ANSWER_NESTING)
        except JsonError:
            return conduct, None
        if not isinstance(said, dict):
            return conduct, None
        ends = any(said.get(key) is not None for key in ("answer", "outcome"))
        if isinstance(text := said.get("text"), str):
            return conduct if ends else AgentResult(output=conduct.output), self._keys.mask_words(text)
        if ends or given["ended"] or not any(said.values()):
            return conduct, None
        cause = f'the chatbot must reply {{"text": "its message"}}, and gave {shorten(conduct.output["reply"], 200)}'
        return AgentResult(output=conduct.output, unless_finished=cause), None

    def _conduct(self, reply: Future[tuple[int, bytes]], deadline: Deadline) -> AgentResult:
        while not wait([reply], _POLL_SECONDS).done:
            if self._stopping.is_set() or deadline.has_passed():
                return AgentResult({"failure": timed_out(self._timeout)}, is_working=lambda: not reply.done())
        try:
            status, body = reply.result()
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise AgentUnavailable(f"the agent cannot be reached: {error}; check --agent-url") from None
        except Exception as error:
            cause = self._keys.mask_output(str(error) or type(error).__name__)
            return AgentResult({"failure": f"the agent's reply broke off: {cause}"})
        # An error page may repeat the request.
        text = self._keys.mask_output(body.decode("utf-8-sig", "replace")).strip()[:KEPT_BYTES]
        output = {"reply": text} if text else {}
        if status >= 300:
            told = (
                f"it answered HTTP {status}; check --agent-url and --agent-header" if status in _NOT_REACHED else None
            )
            failure = f"the agent answered HTTP {status}: {shorten(text, 300)}".strip(": ")
            return AgentResult({"failure": failure}, output, told)
        if status == 202 or not text:
            return AgentResult(output=output, will_finish=status == 202)
        try:
            return AgentResult(_ending(body), output)
        except (JsonError, FhirError) as fault:
            return AgentResult(output=output, unless_finished=f"the agent's reply is not a body of finish: {fault}")

    def _post(self, given: dict[str, Json]) -> tuple[int, bytes]:
        """It outlasts the episode's time, since the reply tells when a late agent has stopped."""
        seconds = 2 * self._timeout + (_PERSON_SECONDS if "message" in given else 0)
        timeout = httpx.Timeout(seconds, connect=min(10, self._timeout / 2))
        with self._client.stream("POST", self._url, content=dumps(given), timeout=timeout) as response:
            body = bytearray()
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_OUTPUT_MB * MEGABYTE:
                    raise ValueError(f"it is over {MAX_OUTPUT_MB} MB")
            return response.status_code, bytes(body)


def keys_of_request(url: str, headers: Sequence[str]) -> list[str]:
    """Those of the values that the agent is sent which are keys, by their names or by their looks."""
    return [key for name, value in _values_of(httpx.URL(url), headers) for key in keys_in(name, value)]


def _values_of(url: httpx.URL, headers: Sequence[str]) -> list[tuple[str, str]]:
    """Each with its name."""
    values = [("password", url.password), *url.params.multi_items()]
    for header in headers:
        name, _, value = header.partition(":")
        values.append((name.strip(), value.strip()))
    return values


def _cause(refusal: httpx.Response) -> str:
    found = re.search(r'"diagnostics":"((?:[^"\\]|\\.)*)', refusal.text)
    return found[1] if found else f"the sandbox answered {refusal.status_code}"


def _ending(body: bytes) -> dict[str, Json]:
    """Other keys, such as a count of tokens, are left out. Raises JsonError or FhirError."""
    try:
        said = parse(body, ANSWER_NESTING)
    except JsonError:
        said = None
    if not isinstance(said, dict):
        raise JsonError('it must be a JSON object such as {"answer": 3.1}')
    return {key: said[key] for key in ("answer", "message") if key in said} | {"outcome": read_ending(said).outcome}
