"""`--agent reference` sends the task's solution, and `--agent noop` does nothing."""

import threading

import httpx

from fhir_sandbox.client.agent import AgentClient, OutOfTime
from fhir_sandbox.client.control import Opened, http_client
from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.limits import EPISODE_SECONDS
from fhir_sandbox.core.lossless_json import Json, JsonError, as_list, as_text, parse
from fhir_sandbox.core.steps import Step, fill_in, value_at
from fhir_sandbox.runs.agents.adapting import adapt, are_writes_offered
from fhir_sandbox.runs.agents.interface import AgentResult, AgentUnavailable, Turns, one_turn
from fhir_sandbox.runs.agents.solver import run_solver
from fhir_sandbox.tasks.job import Job
from fhir_sandbox.tasks.rendering import with_content
from fhir_sandbox.tasks.shape import Solution
from fhir_sandbox.tasks.task import Task

_REFUSED = "the reference agent cannot fit the solution to this server's personality"


class Noop:
    def act(self, task: Task, sandbox: Opened, turns: Turns = one_turn) -> AgentResult:
        return AgentResult()

    def stop(self) -> None:
        pass


class Reference:
    """Sends the task's solution over HTTP. Under a personality, it puts each step in a form that is offered."""

    def __init__(self, timeout: float | None = None, transcript: dict[str, Json] | None = None) -> None:
        self._transcript = transcript
        self._client = http_client()
        self._timeout = timeout
        self._stopping = threading.Event()

    def act(self, task: Task, sandbox: Opened, turns: Turns = one_turn) -> AgentResult:
        if task.shape.solution is None:
            raise AgentUnavailable("the task has no solution for the reference agent to send")
        solution = with_content(task.shape.solution, task.packs)
        others_may_write = task.stage(task.shape.settings).others_may_write
        seconds = self._timeout or task.grown(EPISODE_SECONDS)
        if sandbox.like and task.shape.solver:
            client = self._connect(sandbox, others_may_write, seconds)
            if not are_writes_offered(client.job(), task):  # the goal has another alternative, which it may find
                return run_solver(task, client)
        return self.follow(solution, sandbox, others_may_write, seconds)

    def _connect(self, sandbox: Opened, others_may_write: bool, seconds: float) -> AgentClient:
        return AgentClient(self._client, sandbox, seconds, self._stopping, others_may_write, self._transcript)

    def follow(
        self, solution: Solution, sandbox: Opened, others_may_write: bool = False, seconds: float = EPISODE_SECONDS
    ) -> AgentResult:
        client = self._connect(sandbox, others_may_write, seconds)
        saved = {"base": sandbox.fhir_url}
        try:
            job = client.job() if sandbox.like else None
            for position, step in enumerate(solution.requests):
                if job and not step.status:
                    self._send_adapted(job, step, saved, f"solution.requests[{position}]")
                    continue
                fault = self._send(client, step, saved)
                if fault and job:
                    raise AgentUnavailable(f"{_REFUSED}: solution.requests[{position}] {fault}")
                if fault:
                    return AgentResult({"failure": f"solution.requests[{position}], {shorten(step.request)}, {fault}"})
            client.finish(fill_in(solution.ending, saved))
        except OutOfTime as error:
            return AgentResult({"failure": str(error)})
        except httpx.HTTPError as error:
            raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
        return AgentResult()

    def _send_adapted(self, job: Job, step: Step, saved: dict[str, str], place: str) -> None:
        """Raises AgentUnavailable, since the task may well be possible in a way that the solution does not take."""
        request, body, headers = fill_in([step.request, step.body, step.headers], saved)
        try:
            reply = adapt(job, request, body, headers, saves=bool(step.save))
        except OutOfTime:
            raise
        except SandboxError as error:
            raise AgentUnavailable(f"{_REFUSED}: {place}: {shorten(str(error), 400)}") from None
        fault = _save(step, reply, saved)
        if fault:
            raise AgentUnavailable(f"{_REFUSED}: {place} {fault}")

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
        return _save(step, reply, saved)

    def stop(self) -> None:
        self._stopping.set()
        self._client.close()


def _save(step: Step, reply: Json, saved: dict[str, str]) -> str | None:
    for name, path in step.save.items():
        value = value_at(reply, path)
        if value is None:
            return f"has no {path} in its reply to save"
        saved[name] = as_text(value)
    return None
