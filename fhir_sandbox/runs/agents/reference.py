"""`--agent reference` sends the task's solution, and `--agent noop` does nothing."""

import threading

import httpx

from fhir_sandbox.client.agent import AgentClient, OutOfTime
from fhir_sandbox.client.control import Opened, http_client
from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.limits import EPISODE_SECONDS
from fhir_sandbox.core.lossless_json import JsonError, as_list, as_text, parse
from fhir_sandbox.core.steps import Step, fill_in, value_at
from fhir_sandbox.runs.agents.interface import AgentResult, AgentUnavailable, Turns, one_turn
from fhir_sandbox.tasks.rendering import with_content
from fhir_sandbox.tasks.shape import Solution
from fhir_sandbox.tasks.task import Task


class Noop:
    def act(self, task: Task, sandbox: Opened, turns: Turns = one_turn) -> AgentResult:
        return AgentResult()

    def stop(self) -> None:
        pass


class Reference:
    """Sends the task's solution over HTTP."""

    def __init__(self, timeout: float = EPISODE_SECONDS) -> None:
        self._client = http_client()
        self._timeout = timeout
        self._stopping = threading.Event()

    def act(self, task: Task, sandbox: Opened, turns: Turns = one_turn) -> AgentResult:
        if task.shape.solution is None:
            raise AgentUnavailable("the task has no solution for the reference agent to send")
        solution = with_content(task.shape.solution, task.packs)
        return self.follow(solution, sandbox, task.stage(task.shape.settings).others_may_write)

    def follow(self, solution: Solution, sandbox: Opened, others_may_write: bool = False) -> AgentResult:
        client = AgentClient(self._client, sandbox, self._timeout, self._stopping, others_may_write)
        saved = {"base": sandbox.fhir_url}
        try:
            for position, step in enumerate(solution.requests):
                fault = self._send(client, step, saved)
                if fault:
                    return AgentResult({"failure": f"solution.requests[{position}], {shorten(step.request)}, {fault}"})
            client.finish(fill_in(solution.ending, saved))
        except OutOfTime as error:
            return AgentResult({"failure": str(error)})
        except httpx.HTTPError as error:
            raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
        return AgentResult()

    def _send(self, client: AgentClient, step: Step, saved: dict[str, str]) -> str | None:
        """Sends one step, and adds to `saved` what it names. Returns what went wrong, if anything did."""
        response = client.send(*fill_in([step.request, step.body, step.headers], saved))
        try:
            reply = parse(response.content)
        except JsonError:
            reply = None
        is_expected = response.status_code in as_list(step.status) if step.status else response.is_success
        if not is_expected:
            return f"got {response.status_code}: {shorten(as_text(value_at(reply, 'issue.0.diagnostics') or ''), 300)}"
        for name, path in step.save.items():
            value = value_at(reply, path)
            if value is None:
                return f"has no {path} in its reply to save"
            saved[name] = as_text(value)
        return None

    def stop(self) -> None:
        self._stopping.set()
        self._client.close()
