"""What the runner asks of an agent, and the two built-in ones."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

import httpx

from fhir_sandbox.client.agent import OutOfTime, Visitor
from fhir_sandbox.client.control import Opened, http_client
from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.limits import EPISODE_SECONDS
from fhir_sandbox.core.lossless_json import Json, JsonError, as_list, as_text, parse
from fhir_sandbox.tasks.rendering import with_content
from fhir_sandbox.tasks.shape import Solution, Step
from fhir_sandbox.tasks.task import Task


class AgentUnavailable(SandboxError):
    """The agent never got to try, so its episode is an error and not a failure."""

    def __init__(self, message: str, lasting: bool = False, kept: dict[str, Json] | None = None) -> None:
        """`lasting` ends the run, since every episode would go the same way. `kept` is as in Conduct."""
        super().__init__(message)
        self.lasting, self.kept = lasting, kept or {}


@dataclass
class Conduct:
    """How an agent's turn went. What it did to the record is in the sandbox."""

    ending: dict[str, Json] = field(default_factory=dict)  # the body of the control route `end`
    output: dict[str, str] = field(default_factory=dict)  # the ends of stdout and stderr
    not_started: str | None = None  # why it seems so; its requests, if it made any, prove otherwise
    unless_finished: str | None = None  # a failure, unless it has called finish
    will_finish: bool = False  # it has taken the task on, and will call finish
    is_working: Callable[[], bool] | None = None  # of one whose reply is still awaited, and that the runner cannot end
    refusal: str | None = None  # a model's, in its words: the outcome refused, and a failure unless the goal wants that
    kept: dict[str, Json] = field(default_factory=dict)  # more for the episode's line, such as a transcript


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

    def __init__(self, timeout: float = EPISODE_SECONDS) -> None:
        self._client, self._timeout, self._stopping = http_client(), timeout, threading.Event()

    def act(self, task: Task, sandbox: Opened) -> Conduct:
        if task.shape.solution is None:
            raise AgentUnavailable("the task has no solution for the reference agent to send")
        return self.follow(with_content(task.shape.solution, task.packs), sandbox)

    def follow(self, solution: Solution, sandbox: Opened) -> Conduct:
        saved, visitor = {"base": sandbox.fhir_url}, Visitor(self._client, sandbox, self._timeout, self._stopping)
        try:
            for position, step in enumerate(solution.requests):
                if fault := self._send(visitor, step, saved):
                    return Conduct({"failure": f"solution.requests[{position}], {shorten(step.request)}, {fault}"})
            ending = {"outcome": solution.outcome}
            ending |= {"answer": _filled(solution.answer, saved)} if "answer" in solution.model_fields_set else {}
            visitor.finish(ending)
        except OutOfTime as error:
            return Conduct({"failure": str(error)})
        except httpx.HTTPError as error:
            raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
        return Conduct()

    def _send(self, visitor: Visitor, step: Step, saved: dict[str, str]) -> str | None:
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
