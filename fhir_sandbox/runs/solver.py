"""`--agent solver`, and the lazy agents that are the solver with one bad habit."""

from contextlib import suppress

import httpx

from fhir_sandbox.errors import InputError, SandboxError
from fhir_sandbox.packs.pack import Packs, failure_in
from fhir_sandbox.r4.lossless import Json, dumps, loads
from fhir_sandbox.runs.agents import AgentUnavailable, Conduct, send_step
from fhir_sandbox.runs.control import Opened, http_client
from fhir_sandbox.tasks.family import find_family, load_family
from fhir_sandbox.tasks.job import Habit, Job
from fhir_sandbox.tasks.task import Task


class Solver:
    def __init__(self, packs: Packs, habit: Habit = "solver") -> None:
        self.name: str = habit
        self._packs, self._client = packs, http_client()
        self._habit: Habit = habit

    def act(self, task: Task, sandbox: Opened) -> Conduct:
        """Of the task, it reads only the name of the solver."""
        solve = None
        with suppress(InputError):
            path = find_family(self._packs, task.shape.solver or "")
            solve = load_family(path).solve
        if solve is None:
            raise AgentUnavailable(f'no pack has the solver "{task.shape.solver}"; add its pack with --pack')

        def send(request: str, body: Json) -> Json:
            response = send_step(self._client, sandbox.fhir_url, request, body)
            reply: Json = (
                loads(response.content) if "json" in response.headers.get("content-type", "") else response.text
            )
            if response.is_error:
                raise SandboxError(f"{request} got {response.status_code}: {reply['issue'][0]['diagnostics']}")
            return reply

        try:
            job = Job(sandbox.prompt, send, self._habit)
            ending = {"answer": solve(job), "outcome": job.outcome}
            self._client.post(f"{sandbox.sandbox_url}/finish", content=dumps(ending)).raise_for_status()
        except httpx.TransportError as error:
            raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
        except Exception as error:
            return Conduct({"failure": failure_in(path, error).replace(str(path), path.name, 1)})
        return Conduct()

    def stop(self) -> None:
        self._client.close()
