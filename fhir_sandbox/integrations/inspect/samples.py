"""A sandbox for each sample and epoch, and the tools that reach it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from anyio import to_thread
from inspect_ai.log import transcript
from inspect_ai.model import ContentImage, ContentText
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolCall, ToolDef, ToolError, ToolParams, ToolResult
from inspect_ai.util import Store, store

from fhir_sandbox.client.tools import definitions
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.integrations.trial import Trial
from fhir_sandbox.parts.talking import SAY
from fhir_sandbox.server.api.server import Server
from fhir_sandbox.tasks.selection import Listed

_MESSAGE_LIMIT = 100  # by default; it grows for a long task
_KEY = "sandbox_url"
_READING = {"fhir_request", *(tool.name for tool in definitions.TOOLS if tool.reads_only)}
CUT_OFF = ("max_tokens", "model_length", "content_filter")
OUR_ERROR = "fhir_sandbox.error"  # the source of the event that is logged when the sandbox or its tools raise


@dataclass
class Host:
    """Its server runs while a sample does, since Inspect does not tell a task that it is over."""

    new_server: Callable[[], Server]
    tasks: dict[str, Listed]
    settings: dict[str, Json]
    _server: Server | None = None
    _users: int = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def open(self, id: str, epoch: int) -> Trial:
        with self._lock:
            if self._server is None:
                self._server = self.new_server()
            server = self._server
            self._users += 1
        try:
            return Trial(server, self.tasks[id], self.settings, epoch)
        except BaseException:
            self._release_server()
            raise

    def close(self, trial: Trial) -> None:
        try:
            trial.close()
        finally:
            self._release_server()

    def _release_server(self) -> None:
        with self._lock:
            self._users -= 1
            if self._server and not self._users:
                server, self._server = self._server, None
                server.close()


class Running(NamedTuple):
    host: Host
    trial: Trial
    state: TaskState


_RUNNING: dict[str, Running] = {}  # not in the sample's store, which the solver reads and the log keeps


def running(sample_store: Store) -> Running:
    sample = _RUNNING.get(sample_store.get(_KEY))
    if sample is None:
        raise SandboxError("this sample has no open sandbox: one lasts from a fhir_sandbox task's setup to its score")
    return sample


@contextmanager
def _logging_errors() -> Iterator[None]:
    """Inspect keeps an error only as text, so this logs an event by which the scorer knows it is not the agent's."""
    try:
        yield
    except ToolError:
        raise
    except Exception as error:
        transcript().info(str(error), source=OUR_ERROR)
        raise


def open_sandbox(host: Host) -> Solver:
    async def setup(state: TaskState, generate: Generate) -> TaskState:
        with _logging_errors():
            trial = await to_thread.run_sync(host.open, str(state.sample_id), state.epoch)
            sandbox = trial.sandbox
            _RUNNING[sandbox.sandbox_url] = Running(host, trial, state)
            if state.message_limit is None:
                state.message_limit = trial.task.grown(_MESSAGE_LIMIT)
            for name in (_KEY, "fhir_url", "mcp_url", "access_token"):
                state.store.set(name, getattr(sandbox, name))
            state.user_prompt.text = state._input = sandbox.prompt  # `input_text` has no setter
            state.tools = list(map(_inspect_tool, await to_thread.run_sync(trial.toolbox.tools)))
        return state

    # With no arguments, or Inspect would write the host, and so the goals, into its log.
    return solver(name="open_sandbox")(lambda: setup)()


async def close_sandbox(state: TaskState) -> None:
    if sample := _RUNNING.pop(state.store.get(_KEY), None):
        await to_thread.run_sync(sample.host.close, sample.trial)


def tools() -> list[Tool]:
    return [_inspect_tool(tool) for tool in definitions.TOOLS]


class TaskTools:
    """An Inspect ToolSource, with all the tools of the sample that asks."""

    async def tools(self) -> list[Tool]:
        with _logging_errors():
            offered = await to_thread.run_sync(running(store()).trial.toolbox.tools)
        return list(map(_inspect_tool, offered))


def _reason_to_refuse(tool: definitions.Tool, trial: Trial) -> str | None:
    """As in the built-in agent, no credit is given for results that the model will never see."""
    name = tool.name
    reply = next((event.output for event in reversed(transcript().events) if event.event == "model"), None)
    if not (reply and reply.choices and reply.message.tool_calls):
        return None
    names = [call.function for call in reply.message.tool_calls]
    if reply.stop_reason in CUT_OFF:
        return "Your reply was cut off, so nothing in it was done. Send a shorter one."
    if name == definitions.FINISH and len(names) > 1:
        return definitions.FINISH_ALONE
    if SAY.name in names and name != SAY.name:
        return definitions.BESIDE_SAY
    if "submit" in names and name in _READING:
        return "Nothing is read in the reply that submits."
    if not tool.reads_only and _follows_wait(reply.message.tool_calls) and trial.takes_time:
        return definitions.AFTER_WAIT
    return None


def _follows_wait(calls: list[ToolCall]) -> bool:
    """Whether the call under way comes after one named wait. Inspect runs them in order, and logs each as it starts."""
    current = next((event.id for event in reversed(transcript().events) if event.event == "tool"), None)
    earlier = takewhile(lambda call: call.id != current, calls)
    return any(call.function == definitions.WAIT.name for call in earlier)


def _inspect_tool(tool: definitions.Tool) -> Tool:
    async def execute(**kwargs: Any) -> ToolResult:
        with _logging_errors():
            _, trial, state = running(store())
            if cause := _reason_to_refuse(tool, trial):
                raise ToolError(cause)
            result = await to_thread.run_sync(trial.toolbox.call, tool.name, kwargs)
        if result.is_error:
            raise ToolError(result.text)
        if result.finished:
            state.completed = True
        if result.image_url:
            return [ContentText(text=result.text), ContentImage(image=result.image_url)]
        return result.text

    # Never cut short: the model would miss what it is credited with having read.
    return ToolDef(execute, tool.name, tool.description, ToolParams(**tool.schema), max_output=0).as_tool()
