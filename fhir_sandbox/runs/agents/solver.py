"""`--agent solver`, and its relatives: the solver with one bad habit, and the agents that guess."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import get_args

import httpx

from fhir_sandbox.client.agent import AgentClient, read_briefing
from fhir_sandbox.client.control import Opened, http_client
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import EPISODE_SECONDS
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import failure_in
from fhir_sandbox.runs.agents.interface import AgentResult, AgentUnavailable, Turns, one_turn
from fhir_sandbox.tasks.family import Solve, find_family, load_family
from fhir_sandbox.tasks.job import SAY, Guess, Habit, Job
from fhir_sandbox.tasks.task import Task


def has_guesser(task: Task) -> bool:
    with suppress(InputError):
        return load_family(find_family(task.packs, task.shape.solver or "")).guess is not None
    return False


class Solver:
    def __init__(self, habit: Habit | Guess = "solver", timeout: float | None = None) -> None:
        self.name: str = habit
        self._client = http_client()
        self._habit: Habit | Guess = habit
        self._timeout = timeout
        self._stopping = threading.Event()

    def act(self, task: Task, sandbox: Opened, turns: Turns = one_turn) -> AgentResult:
        """Runs the task's solver, which works from the prompt and is given nothing else of the task."""
        others_may_write = task.stage(task.shape.settings).others_may_write
        seconds = self._timeout or task.grown(EPISODE_SECONDS)
        client = AgentClient(self._client, sandbox, seconds, self._stopping, others_may_write)
        return run_solver(task, client, self._habit)

    def stop(self) -> None:
        self._stopping.set()
        self._client.close()


def run_solver(task: Task, client: AgentClient, habit: Habit | Guess = "solver") -> AgentResult:
    path, solve = _find(task, habit)
    send = client.exchange
    briefing = read_briefing(client.client, client.sandbox)
    try:
        now = datetime.fromisoformat(briefing["now"]).astimezone(task.zone)
        job = Job(_whole_prompt(briefing, send), now, send, habit, task.packs, has_personality="like" in briefing)
        client.finish({"answer": solve(job), "outcome": job.outcome})
    except httpx.TransportError as error:
        raise AgentUnavailable(f"the sandbox did not answer: {error}") from None
    except Exception as error:
        return AgentResult({"failure": failure_in(path, error, path.name)})
    return AgentResult()


def _find(task: Task, habit: Habit | Guess) -> tuple[Path, Solve]:
    with suppress(InputError):
        path = find_family(task.packs, task.shape.solver or "")
        family = load_family(path)
        solve = family.guess if habit in get_args(Guess) else family.solve
        if solve:
            return path, solve
    raise AgentUnavailable(f'no pack has the solver "{task.shape.solver}"; add its pack with --pack')


def _whole_prompt(briefing: Json, send: Callable[[str, Json], Json]) -> str:
    """Returns the prompt with the rest of an instruction that is revealed over turns."""
    if "first_piece" not in briefing:
        return str(briefing["prompt"])
    pieces = [briefing["first_piece"]]
    has_ended = False
    while not has_ended:
        reply = send(f"{SAY} Go on.", None)
        pieces.append(reply["text"])
        has_ended = reply["ended"]
    return " ".join(pieces) + str(briefing["opening"]).removeprefix(pieces[0])
