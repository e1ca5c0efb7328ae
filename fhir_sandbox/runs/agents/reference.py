"""`--agent reference` sends the task's solution, and `--agent noop` does nothing."""

import re
import threading

import httpx

from fhir_sandbox.client.agent import AgentClient, OutOfTime
from fhir_sandbox.client.control import Opened, http_client
from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.limits import EPISODE_SECONDS
from fhir_sandbox.core.lossless_json import Json, JsonError, as_list, as_text, parse
from fhir_sandbox.runs.agents.interface import AgentResult, AgentUnavailable
from fhir_sandbox.tasks.rendering import with_content
from fhir_sandbox.tasks.shape import Solution, Step
from fhir_sandbox.tasks.task import Task


class Noop:
    def act(self, task: Task, sandbox: Opened) -> AgentResult:
        return AgentResult()

    def stop(self) -> None:
        pass


class Reference:
    """Sends the task's solution over HTTP."""

    def __init__(self, timeout: float = EPISODE_SECONDS) -> None:
        self._client, self._timeout, self._stopping = http_client(), timeout, threading.Event()

    def act(self, task: Task, sandbox: Opened) -> AgentResult:
        if task.shape.solution is None:
            raise AgentUnavailable("the task has no solution for the reference agent to send")
        return self.follow(with_content(task.shape.solution, task.packs), sandbox)

    def follow(self, solution: Solution, sandbox: Opened) -> AgentResult:
        saved, visitor = {"base": sandbox.fhir_url}, AgentClient(self._client, sandbox, self._timeout, self._stopping)
        try:
            for position, step in enumerate(solution.requests):
                if fault := self._send(visitor, step, saved):
                    return AgentResult({"failure": f"solution.requests[{position}], {shorten(step.request)}, {fault}"})
            ending = {"outcome": solution.outcome}
            ending |= {"answer": _filled(solution.answer, saved)} if "answer" in solution.model_fields_set else {}
            visitor.finish(ending)
        except OutOfTime as error:
            return AgentResult({"failure": str(error)})
        except httpx.HTTPError as error:
            raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
        return AgentResult()

    def _send(self, visitor: AgentClient, step: Step, saved: dict[str, str]) -> str | None:
        response = visitor.send(*_filled([step.request, step.body, step.headers], saved))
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
        self._stopping.set()
        self._client.close()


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
