"""Running an agent on tasks, several episodes at a time."""

import time
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice

from fhir_sandbox.errors import InputError, SandboxError
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Check, Verdict
from fhir_sandbox.runs.agents import Agent, AgentUnavailable
from fhir_sandbox.runs.control import Control, ControlError
from fhir_sandbox.runs.results import Record, Result, record_of, result_of
from fhir_sandbox.tasks.faults import TaskError
from fhir_sandbox.tasks.task import Task


def check_fit(control: Control, tasks: Sequence[Task]) -> None:
    """Before any agent runs, that each task file fits the population. Raises InputError."""
    for task in tasks:
        if task.source:
            try:
                control.delete(control.open(task).id)
            except TaskError as error:
                raise InputError(task.explain(error)) from None


def run_episodes(
    control: Control, agent: Agent, tasks: Sequence[Task], trials: int, jobs: int
) -> Generator[tuple[Record, Result], None, None]:
    """Each as it ends. However the caller leaves, no agent is left running."""
    waiting = ((task, trial) for task in tasks for trial in range(1, trials + 1))
    running: set[Future[tuple[Record, Result]]] = set()
    with ThreadPoolExecutor(jobs, "fhir-sandbox-episode") as pool:
        try:
            while True:
                running |= {
                    pool.submit(_episode, control, agent, *each) for each in islice(waiting, jobs - len(running))
                }
                if not running:
                    return
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        finally:
            agent.stop()


def _episode(control: Control, agent: Agent, task: Task, trial: int) -> tuple[Record, Result]:
    started = time.monotonic()
    more: Record
    try:
        sandbox = control.open(task)
        try:
            conduct = agent.act(task, sandbox)
            episode, verdict = control.end(sandbox.id, conduct.ending)
            if conduct.not_started and not episode.log:
                raise AgentUnavailable(f"the agent could not be started: {conduct.not_started}")
            more = {"output": conduct.output}
        finally:
            with suppress(ControlError):
                control.delete(sandbox.id)
    except SandboxError as error:
        episode, verdict = Episode(), Verdict(None, 0.0, [Check("episode", "error", str(error))])
        more = {"error": str(error)}
    record = record_of(task, trial, episode, verdict, seconds=round(time.monotonic() - started, 3), **more)
    return record, result_of(record)
