"""How the built-in agents talk to a sandbox: with its token, and with patience for its gate and its faults."""

import re
import threading
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import quote

import httpx

from fhir_sandbox.client.control import Opened
from fhir_sandbox.client.deadline import Deadline
from fhir_sandbox.client.tools.toolbox import Unreachable
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.steps import value_at
from fhir_sandbox.fhir.r4.outcome import UPDATE_CONFLICT
from fhir_sandbox.fhir.r4.references import patients_named
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH
from fhir_sandbox.fhir.rest.history import AUTHOR
from fhir_sandbox.fhir.rest.messages import FHIR_JSON
from fhir_sandbox.tasks.job import CALL, SAY, WAIT, Job, wait_body

_SAFE_TO_REPEAT = ("PUT", "DELETE")


class OutOfTime(SandboxError):
    pass


def timed_out(seconds: float) -> str:
    return f"the agent timed out after {seconds:g} s (--timeout)"


def read_briefing(client: httpx.Client, sandbox: Opened) -> dict[str, Json]:
    """Returns the reply of the route `task`. Raises SandboxError."""
    try:
        response = client.get(f"{sandbox.sandbox_url}/task").raise_for_status()
    except httpx.HTTPError as error:
        raise Unreachable(f"the sandbox did not answer: {error}") from None
    return dict(loads(response.content))


@dataclass
class AgentClient:
    client: httpx.Client
    sandbox: Opened
    timeout: float
    stopping: threading.Event
    others_may_write: bool = False  # so that to repeat a PUT could undo their answer to it
    transcript: dict[str, Json] | None = None  # if given, it gets all that is sent, in the form of a solution

    def __post_init__(self) -> None:
        self._deadline = Deadline(self.sandbox, self.timeout)

    def send(self, request: str, body: Json = None, headers: dict[str, str] | None = None) -> httpx.Response:
        """Sends the request until it has a final answer. Raises OutOfTime.

        `request` is a method and a URL from the FHIR base, SAY and a text, CALL and a tool, or WAIT and a time.
        """
        response = self._send_patiently(request, body, headers or {})
        if self.transcript is not None:
            step = {
                "request": request.replace(self.sandbox.fhir_url, "${base}"),
                "body": body,
                "headers": headers or {},
            }
            self.transcript["requests"].append(step | {"status": response.status_code})
        return response

    def _send_patiently(self, request: str, body: Json, headers: dict[str, str]) -> httpx.Response:
        method, _, target = request.partition(" ")
        if method == WAIT and (self.stopping.is_set() or self._deadline.has_passed()):  # it may be waiting in a loop
            raise OutOfTime(timed_out(self.timeout))
        while True:
            response = self._send_once(method, target, body, headers)
            pause = response.headers.get("retry-after")
            is_lost = response.status_code == 504
            if response.status_code == 202 and pause:  # held by the gate, or an export: poll for the result
                method = "GET"
                target = response.headers["content-location"]
                body = None
                headers = {}
            elif _is_update_conflict(response):
                headers = _with_current_version(headers, response)
            elif is_lost and method == "POST" and target.isalpha():
                created = self._find_written(target, body)
                if created:
                    return httpx.Response(201, headers={"Content-Type": FHIR_JSON}, content=dumps(created))
            elif is_lost and method == "PUT" and (self.others_may_write or "If-Match" in headers) and "?" not in target:
                updated = self._find_written(target, body)
                if updated:
                    return httpx.Response(200, headers={"Content-Type": FHIR_JSON}, content=dumps(updated))
            elif is_lost and method == "PATCH" and "If-Match" in headers:
                current = self.send(f"GET {target}")
                if current.headers.get("etag") != headers["If-Match"]:
                    return current
            elif not pause and not (is_lost and method in _SAFE_TO_REPEAT):
                return response
            if self.stopping.wait(float(pause or 0)) or self._deadline.has_passed():
                raise OutOfTime(timed_out(self.timeout))

    def exchange(self, request: str, body: Json = None, headers: dict[str, str] | None = None) -> Json:
        """Returns the reply as JSON, as a list for NDJSON, or else as text. Raises SandboxError for a refusal."""
        response = self.send(request, body, headers)
        export_status = response.headers.get("content-location")
        if response.status_code == 202 and export_status:
            response = self.send(f"GET {export_status}")
        media_type = response.headers.get("content-type", "")
        if "ndjson" in media_type:
            return [loads(line) for line in response.content.splitlines()]
        reply: Json = loads(response.content) if "json" in media_type and response.content else response.text
        if response.is_error:
            cause = reply if isinstance(reply, str) else reply["issue"][0]["diagnostics"]
            raise SandboxError(f"{request} got {response.status_code}: {cause}")
        return reply

    def job(self) -> Job:
        """Returns a job with no prompt, which makes its requests fit the sandbox's personality."""
        now = datetime.fromisoformat(read_briefing(self.client, self.sandbox)["now"])
        return Job("", now, self.exchange, has_personality=bool(self.sandbox.like))

    def finish(self, ending: dict[str, Json]) -> None:
        if self.transcript is not None:
            self.transcript.update(ending)
        self.client.post(f"{self.sandbox.sandbox_url}/finish", content=dumps(ending)).raise_for_status()

    def _find_written(self, path: str, sent: Json) -> Json:
        """Returns what a write to a type or a resource stored although its reply was lost, so that it is done once."""
        candidates = self._candidates(path, sent) if self.sandbox.like else [self._newest_own_version(path)]
        if not isinstance(sent, dict):
            return None
        content = {key: value for key, value in loads(dumps(sent)).items() if key not in ("id", "meta")}
        for candidate in candidates:
            if content and all(candidate.get(key) == value for key, value in content.items()):
                return candidate
        return None

    def _candidates(self, path: str, sent: Json) -> list[Json]:
        """Under a personality there may be no history, so it reads the resource, or searches the patient's chart."""
        job = self.job()
        type_name, _, id = path.partition("/")
        if job.offers(type_name, "history-instance" if id else "history-type"):
            return [self._newest_own_version(path)]
        patients = ",".join(sorted(patients_named(dumps(sent).decode())))
        try:
            return [job.send(f"GET {path}")] if id else job.find(f"{type_name}?patient={patients}")
        except OutOfTime:
            raise
        except SandboxError:  # there is no telling, and to write twice is the worse mistake
            return [loads(dumps(sent))]

    def _newest_own_version(self, path: str) -> dict[str, Json]:
        """Others may have written since. The history names each of them, and never the agent."""
        url = f"{path}/_history?_count=1"
        while url:
            history = loads(self.send(f"GET {url}").content)
            if value_at(history, "entry.0.extension.0.url") != AUTHOR:
                return value_at(history, "entry.0.resource") or {}
            url = value_at(history, "next")
        return {}

    def _send_once(self, method: str, target: str, body: Json, extra_headers: dict[str, str]) -> httpx.Response:
        if method == SAY:
            method = "POST"
            url = f"{self.sandbox.sandbox_url}/say"
            body = {"text": target, **(body if isinstance(body, dict) else {})}
        elif method == WAIT:
            method = "POST"
            url = f"{self.sandbox.sandbox_url}/wait"
            body = wait_body(target)
        elif method == CALL:
            method = "POST"
            url = f"{self.sandbox.sandbox_url}/tools/{target}"
        elif target.startswith(self.sandbox.fhir_url):
            url = target
        else:
            url = f"{self.sandbox.fhir_url}/{target.strip().lstrip('/')}"

        content_type = JSON_PATCH if isinstance(body, list) else FHIR_JSON
        headers = httpx.Headers({"Content-Type": content_type, "Accept": FHIR_JSON})
        if self.sandbox.access_token:
            headers["Authorization"] = f"Bearer {self.sandbox.access_token}"
        headers.update({name.encode(): value.encode() for name, value in extra_headers.items()})
        return self.client.request(method, quote(url, safe="%/:?&=,+$*[]"), content=_encode(body), headers=headers)


def _encode(body: Json) -> bytes | None:
    if body is None:
        return None
    return body.encode() if isinstance(body, str) else dumps(body)


def _with_current_version(headers: dict[str, str], conflict: httpx.Response) -> dict[str, str]:
    """The conflict's message has the version that the resource is now at."""
    version = re.findall(r'W/"\d+"', conflict.json()["issue"][0]["diagnostics"])[-1]
    others = {name: value for name, value in headers.items() if name.lower() != "if-match"}
    return others if others == headers else others | {"If-Match": version}


def _is_update_conflict(response: httpx.Response) -> bool:
    """Whether another writer got in first. Any other 409 or 412 would come again if the request were repeated."""
    if response.status_code not in (409, 412):
        return False
    try:
        return bool(response.json()["issue"][0]["details"]["coding"][0]["code"] == UPDATE_CONFLICT)
    except (ValueError, LookupError, TypeError):
        return False
