"""What the runner asks of an agent, and the two built-in ones."""

import re
from dataclasses import dataclass, field
from typing import Protocol
from urllib.parse import quote

import httpx

from fhir_sandbox.errors import SandboxError, shorten
from fhir_sandbox.r4.lossless import Json, JsonError, as_list, as_text, dumps, parse
from fhir_sandbox.rest.bodies import JSON_PATCH
from fhir_sandbox.rest.messages import FHIR_JSON
from fhir_sandbox.runs.control import Opened, http_client
from fhir_sandbox.tasks.shape import Step
from fhir_sandbox.tasks.task import Task


class AgentUnavailable(SandboxError):
    """The agent never got to try, so its episode is an error and not a failure."""


@dataclass
class Conduct:
    """How an agent's turn went. What it did to the record is in the sandbox."""

    ending: dict[str, Json] = field(default_factory=dict)  # any of answer and failure
    output: dict[str, str] = field(default_factory=dict)  # the ends of stdout and stderr
    not_started: str | None = None  # why it seems so; its requests, if it made any, prove otherwise


class Agent(Protocol):
    name: str

    def act(self, task: Task, sandbox: Opened) -> Conduct:
        """Only the reference agent looks at `task`."""

    def stop(self) -> None:
        """Ends whatever is still under way."""


class Noop:
    name = "noop"

    def act(self, task: Task, sandbox: Opened) -> Conduct:
        return Conduct()

    def stop(self) -> None:
        pass


class Reference:
    """Sends the task's solution over HTTP."""

    name = "reference"

    def __init__(self) -> None:
        self._client = http_client()

    def act(self, task: Task, sandbox: Opened) -> Conduct:
        solution = task.shape.solution
        if solution is None:
            raise AgentUnavailable("the task has no solution for the reference agent to send")
        saved = {"base": sandbox.fhir_url}
        try:
            for position, step in enumerate(solution.requests):
                if fault := self._send(step, sandbox.fhir_url, saved):
                    return Conduct({"failure": f"solution.requests[{position}], {shorten(step.request)}, {fault}"})
            ending = {"outcome": solution.outcome}
            ending |= {"answer": _filled(solution.answer, saved)} if "answer" in solution.model_fields_set else {}
            self._client.post(f"{sandbox.sandbox_url}/finish", content=dumps(ending)).raise_for_status()
        except httpx.HTTPError as error:
            raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
        return Conduct()

    def _send(self, step: Step, base: str, saved: dict[str, str]) -> str | None:
        response = send_step(self._client, base, *_filled([step.request, step.body, step.headers], saved))
        try:
            reply = parse(response.content)
        except JsonError:
            reply = None
        if not (response.status_code in as_list(step.status) if step.status else response.is_success):
            return f"got {response.status_code}: {shorten(as_text(_at(reply, 'issue.0.diagnostics') or ''), 300)}"
        for name, path in step.save.items():
            if (value := _at(reply, path)) is None:
                return f"has no {path} in its reply to save"
            saved[name] = as_text(value)
        return None

    def stop(self) -> None:
        self._client.close()


def send_step(
    client: httpx.Client, base: str, request: str, body: Json, more: dict[str, str] | None = None
) -> httpx.Response:
    """`request` is a method, and a URL from the FHIR base."""
    method, _, target = request.partition(" ")
    url = target if target.startswith(base) else f"{base}/{target.strip().lstrip('/')}"
    headers = httpx.Headers({"Content-Type": JSON_PATCH if isinstance(body, list) else FHIR_JSON, "Accept": FHIR_JSON})
    headers.update({name.encode(): value.encode() for name, value in (more or {}).items()})
    content = None if body is None else body.encode() if isinstance(body, str) else dumps(body)
    return client.request(method, quote(url, safe="%/:?&=,+$*[]"), content=content, headers=headers)


def _filled(value: Json, saved: dict[str, str]) -> Json:
    if isinstance(value, dict):
        return {key: _filled(each, saved) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, saved) for each in value]
    return (
        re.sub(r"\$\{([\w-]+)\}", lambda found: saved.get(found[1], found[0]), value)
        if isinstance(value, str)
        else value
    )


def _at(value: Json, path: str) -> Json:
    if path == "next" and isinstance(value, dict):
        return next((link["url"] for link in value.get("link", ()) if link.get("relation") == "next"), None)
    for key in re.findall(r"[^.\[\]]+", path):
        try:
            value = value[int(key)] if isinstance(value, list) else value[key]
        except (KeyError, IndexError, TypeError, ValueError):
            return None
    return value
