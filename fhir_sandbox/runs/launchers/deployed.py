"""`--agent-url`: an agent that is running already, and is sent each task over HTTP."""

import re
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx

from fhir_sandbox.client.agent import read_briefing, timed_out
from fhir_sandbox.client.control import Opened, http_client
from fhir_sandbox.client.deadline import Deadline
from fhir_sandbox.core.errors import InputError, shorten
from fhir_sandbox.core.limits import ANSWER_NESTING, EPISODE_SECONDS, MEGABYTE
from fhir_sandbox.core.lossless_json import Json, JsonError, dumps, parse
from fhir_sandbox.core.masking import Keys
from fhir_sandbox.core.threads import in_own_thread
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.runs.agents.interface import NOT_REACHED, AgentResult, AgentTurn, AgentUnavailable, Turns, one_turn
from fhir_sandbox.runs.keys import is_key_name, keys_in
from fhir_sandbox.runs.launchers.command_agent import KEPT_BYTES, MAX_OUTPUT_MB
from fhir_sandbox.runs.launchers.interface import Launched, Launcher, short_digest
from fhir_sandbox.runs.reporter import SILENT, Reporter
from fhir_sandbox.sandbox.ending import read_ending
from fhir_sandbox.tasks.task import Task

_HEADER = re.compile(r"\s*([\w!#$%&'*+.^`|~-]+)\s*:\s*([ -~]*?)\s*", re.ASCII)
_POLL_SECONDS = 0.05
_PERSON_SECONDS = 3600  # for which the model that plays the person may stop an agent's clock


@dataclass(frozen=True, repr=False)
class UrlLauncher(Launcher):
    """Neither the URL nor a header is ever shown, since either may hold a key."""

    url: str
    headers: Sequence[str] = ()  # each as "Name: value"

    outlives_episodes = True

    def __post_init__(self) -> None:
        _read_url(self.url)
        _read_headers(self.headers)

    def describe(self) -> dict[str, Json]:
        # A header may choose among agents. A key may be replaced while the agent stays the same.
        headers = [header for header in self.headers if not is_key_name(header.partition(":")[0])]
        return {"agent": "url", "agent_digest": short_digest(self.url), "headers_digest": short_digest(str(headers))}

    @contextmanager
    def launch(self, reporter: Reporter = SILENT) -> Iterator[Launched]:
        # In what the agent sends back, every value is masked, and also the token of "Bearer TOKEN".
        secrets = Keys(part for _, value in self._values_sent() for part in (value, *value.split()[1:]))
        yield Launched(UrlAgent(_read_url(self.url), _read_headers(self.headers), secrets, self.timeout))

    def keys(self) -> list[str]:
        return [key for name, value in self._values_sent() for key in keys_in(name, value)]

    def cluster_conflict(self) -> tuple[str, str]:
        return "--agent-url", "a deployed agent cannot reach the workers' servers"

    def _values_sent(self) -> list[tuple[str, str]]:
        """Returns the URL's password and parameters, and the headers, each as a name and a value."""
        url = _read_url(self.url)
        values = [("password", url.password), *url.params.multi_items()]
        for header in self.headers:
            name, _, value = header.partition(":")
            values.append((name.strip(), value.strip()))
        return values


def _read_url(text: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        url = httpx.URL(text)
        if url.scheme in ("http", "https") and url.host:
            return url
    raise InputError("--agent-url must look like http://localhost:9000/run")


def _read_headers(lines: Sequence[str]) -> httpx.Headers:
    headers = httpx.Headers({"Content-Type": "application/json"})
    for position, line in enumerate(lines, 1):
        match = _HEADER.fullmatch(line)
        if match is None:
            raise InputError(f'--agent-header number {position} must look like "Name: value", in ASCII')
        name, value = match.groups()
        if name.lower() in ("content-length", "transfer-encoding"):
            raise InputError(f"--agent-header cannot set {name}")
        headers[name] = value
    return headers


@dataclass
class _Chat:
    """A chatbot's conversation, which lasts through all its turns."""

    messages: list[dict[str, str]]
    has_ended: bool = False  # the person has left


class UrlAgent:
    def __init__(self, url: httpx.URL, headers: httpx.Headers, keys: Keys, timeout: float | None) -> None:
        self._url = url
        self._keys = keys
        self._timeout = timeout
        self._agent_client = http_client(headers=headers)
        self._sandbox_client = http_client()  # without the agent's headers
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()

    def act(self, task: Task, sandbox: Opened, turns: Turns = one_turn) -> AgentResult:
        opening = read_briefing(self._sandbox_client, sandbox).get("opening")
        chat = _Chat([{"role": "user", "content": opening}]) if opening else None
        seconds = self._timeout or task.grown(EPISODE_SECONDS)
        return turns(lambda turn: self._call(sandbox, chat, turn, seconds))

    def _call(self, sandbox: Opened, chat: _Chat | None, turn: AgentTurn | None, seconds: float) -> AgentResult:
        deadline = Deadline(sandbox, seconds)
        request = {key: value for key, value in sandbox._asdict().items() if key != "id" and value}
        if turn:
            request.update(turn.as_data(), prompt=turn.prompt)
        if chat is None:
            return self._wait_for(in_own_thread(lambda: self._post(request, deadline)), deadline)
        if turn and turn.news:
            chat.messages.append({"role": "user", "content": turn.news})
        return self._converse(sandbox, request, chat, deadline)

    def _converse(self, sandbox: Opened, request: dict[str, Json], chat: _Chat, deadline: Deadline) -> AgentResult:
        """A reply with `text` is a chatbot's: the person hears it, and their answer is sent in turn."""
        messages = chat.messages
        while True:
            conversation = {"message": messages[-1]["content"], "messages": messages, "ended": chat.has_ended}
            result, text = self._take_turn(request | conversation, deadline)
            if len(messages) > 1:  # the agent was reached before, so this is its own failure
                result.not_started = None
            if text is None:
                return result
            messages.append({"role": "assistant", "content": text})
            if chat.has_ended:
                return _with_unheard(result, text, request)
            response = self._say(sandbox, text)
            if response.status_code in (400, 413):
                failure = f"the agent's text cannot be said: {_cause_of(response)}"
                return AgentResult({"failure": failure}, result.output)
            if response.status_code == 409:
                return _with_unheard(result, text, request)
            answer = response.json()
            messages.append({"role": "user", "content": answer["text"]})
            chat.has_ended = answer["ended"]
            if result.ending:
                return result
            if request.get("notifications"):  # each is given once
                request = request | {"notifications": []}

    def _say(self, sandbox: Opened, text: str) -> httpx.Response:
        """Passes the chatbot's text to the person. Raises AgentUnavailable."""
        try:
            response = self._sandbox_client.post(f"{sandbox.sandbox_url}/say", content=dumps({"text": text}))
        except httpx.HTTPError as error:
            raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
        if response.status_code not in (200, 400, 409, 413):
            raise AgentUnavailable(_cause_of(response))
        return response

    def _take_turn(self, request: dict[str, Json], deadline: Deadline) -> tuple[AgentResult, str | None]:
        """Returns how the turn went, and the text for the person if the agent replied as a chatbot."""
        reply = in_own_thread(lambda: self._post(request, deadline))
        result = self._wait_for(reply, deadline)
        if result.ending.get("failure") or result.will_finish or not result.output:
            return result, None
        _, body = reply.result()
        said = _json_object(body)
        if said is None:
            return result, None
        is_final = said.get("answer") is not None or said.get("outcome") is not None
        text = said.get("text")
        if isinstance(text, str):
            if not is_final:
                result = AgentResult(output=result.output)
            return result, self._keys.mask_words(text)
        if is_final or request["ended"] or not any(said.values()):
            return result, None
        cause = f'the chatbot must reply {{"text": "its message"}}, and gave {shorten(result.output["reply"], 200)}'
        return AgentResult(output=result.output, unless_finished=cause), None

    def _wait_for(self, reply: Future[tuple[int, bytes]], deadline: Deadline) -> AgentResult:
        while not wait([reply], _POLL_SECONDS).done:
            if self._stopping.is_set() or deadline.has_passed():
                return AgentResult({"failure": timed_out(deadline.seconds)}, is_working=lambda: not reply.done())
        try:
            status, body = reply.result()
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise AgentUnavailable(f"the agent cannot be reached: {error}; check --agent-url") from None
        except Exception as error:
            cause = self._keys.mask_output(str(error) or type(error).__name__)
            return AgentResult({"failure": f"the agent's reply broke off: {cause}"})
        return self._read_reply(status, body)

    def _read_reply(self, status: int, body: bytes) -> AgentResult:
        # An error page may repeat the request.
        text = self._keys.mask_output(body.decode("utf-8-sig", "replace")).strip()[:KEPT_BYTES]
        result = AgentResult(output={"reply": text} if text else {})
        if status >= 300:
            result.ending = {"failure": f"the agent answered HTTP {status}: {shorten(text, 300)}".strip(": ")}
            if status in NOT_REACHED:
                result.not_started = f"it answered HTTP {status}; check --agent-url and --agent-header"
        elif status == 202:
            result.will_finish = True
        elif text:
            try:
                result.ending = _ending_in(body)
            except (JsonError, FhirError) as fault:
                result.unless_finished = f"the agent's reply is not a body of finish: {fault}"
        return result

    def _post(self, request: dict[str, Json], deadline: Deadline) -> tuple[int, bytes]:
        """Returns the status and the body. It outlasts the episode, since the reply tells when a late agent stops."""
        seconds = 2 * deadline.seconds
        if "message" in request:
            seconds += _PERSON_SECONDS
        timeout = httpx.Timeout(seconds, connect=min(10, deadline.seconds / 2))
        with self._agent_client.stream("POST", self._url, content=dumps(request), timeout=timeout) as response:
            body = bytearray()
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_OUTPUT_MB * MEGABYTE:
                    raise ValueError(f"it is over {MAX_OUTPUT_MB} MB")
            return response.status_code, bytes(body)


def _with_unheard(result: AgentResult, text: str, request: dict[str, Json]) -> AgentResult:
    """What a woken chatbot says with nobody left to hear it is its turn's message, so that it is graded."""
    if request.get("turn", 1) > 1 and text.strip():
        result.ending["message"] = "\n\n".join(filter(None, [result.ending.get("message"), text]))
    return result


def _cause_of(refusal: httpx.Response) -> str:
    try:
        return str(refusal.json()["issue"][0]["diagnostics"])
    except (ValueError, LookupError, TypeError):
        return f"the sandbox answered {refusal.status_code}"


def _json_object(body: bytes) -> dict[str, Json] | None:
    try:
        value = parse(body, ANSWER_NESTING)
    except JsonError:
        return None
    return value if isinstance(value, dict) else None


def _ending_in(body: bytes) -> dict[str, Json]:
    """Other keys of the reply, such as a count of tokens, are left out. Raises JsonError or FhirError."""
    said = _json_object(body)
    if said is None:
        raise JsonError('it must be a JSON object such as {"answer": 3.1}')
    ending: dict[str, Json] = {key: said[key] for key in ("answer", "message") if key in said}
    ending["outcome"] = read_ending(said).outcome
    return ending
