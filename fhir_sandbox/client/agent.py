"""How the built-in agents talk to a sandbox: with its token, and with patience for its gate and its faults."""

import threading
from dataclasses import dataclass
from urllib.parse import quote

import httpx

from fhir_sandbox.client.control import Opened
from fhir_sandbox.client.deadline import Deadline
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH
from fhir_sandbox.fhir.rest.messages import FHIR_JSON
from fhir_sandbox.tasks.job import CALL, SAY


class OutOfTime(SandboxError):
    pass


def timed_out(seconds: float) -> str:
    return f"the agent timed out after {seconds:g} s (--timeout)"


@dataclass
class AgentClient:
    client: httpx.Client
    sandbox: Opened
    timeout: float
    stopping: threading.Event

    def __post_init__(self) -> None:
        self._deadline = Deadline(self.sandbox, self.timeout)

    def send(self, request: str, body: Json = None, headers: dict[str, str] | None = None) -> httpx.Response:
        """`request` is a method and a URL from the FHIR base, SAY and a text, or CALL and a tool. Raises OutOfTime."""
        method, _, target = request.partition(" ")
        while True:
            response = self._once(method, target, body, headers or {})
            status, pause = response.status_code, response.headers.get("retry-after")
            if status == 202 and pause:
                method, target, body, headers = "GET", response.headers["content-location"], None, None
            elif status in (409, 412) and "someone else has just saved" in response.text:
                headers = {name: value for name, value in (headers or {}).items() if name.lower() != "if-match"}
            elif status == 504 and method == "POST" and target.isalpha():
                if created := self._created(target, body):
                    return httpx.Response(201, headers={"Content-Type": FHIR_JSON}, content=dumps(created))
            elif not pause and not (status == 504 and method in ("PUT", "DELETE")):  # these are safe to send again
                return response
            if self.stopping.wait(float(pause or 0)) or self._deadline.has_passed():
                raise OutOfTime(timed_out(self.timeout))

    def finish(self, ending: dict[str, Json]) -> None:
        self.client.post(f"{self.sandbox.sandbox_url}/finish", content=dumps(ending)).raise_for_status()

    def _created(self, type_name: str, sent: Json) -> Json:
        """After a lost reply: look before ordering again."""
        page = loads(self.send(f"GET {type_name}/_history?_count=1").content)
        newest: Json = next((each.get("resource", {}) for each in page.get("entry", ())), {})
        own = [key for key in sent if key not in ("id", "meta")] if isinstance(sent, dict) else None
        return newest if own and all(newest.get(key) == loads(dumps(sent[key])) for key in own) else None

    def _once(self, method: str, target: str, body: Json, more: dict[str, str]) -> httpx.Response:
        base, token = self.sandbox.fhir_url, self.sandbox.access_token
        url = target if target.startswith(base) else f"{base}/{target.strip().lstrip('/')}"
        if method == SAY:
            method, url, body = "POST", f"{self.sandbox.sandbox_url}/say", {"text": target}
        elif method == CALL:
            method, url = "POST", f"{self.sandbox.sandbox_url}/tools/{target}"
        headers = httpx.Headers(
            {"Content-Type": JSON_PATCH if isinstance(body, list) else FHIR_JSON, "Accept": FHIR_JSON}
        )
        headers.update({"Authorization": f"Bearer {token}"} if token else {})
        headers.update({name.encode(): value.encode() for name, value in more.items()})
        content = None if body is None else body.encode() if isinstance(body, str) else dumps(body)
        return self.client.request(method, quote(url, safe="%/:?&=,+$*[]"), content=content, headers=headers)
