"""A sandbox for each sample and epoch, and the tools that reach it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from anyio import to_thread
from inspect_ai.log import transcript
from inspect_ai.model import ContentImage, ContentText
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams, ToolResult
from inspect_ai.util import Store, store

from fhir_sandbox.client.tools import definitions
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.integrations.trial import Trial
from fhir_sandbox.server.api.server import Server
from fhir_sandbox.tasks.selection import Listed

_KEY = "sandbox_url"
_READING = {"fhir_request", *(each.name for each in definitions.TOOLS if each.reads_only)}
CUT_OFF = ("max_tokens", "model_length", "content_filter")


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
            server = self._server = self._server or self.new_server()
            self._users += 1
        try:
            return Trial(server, self.tasks[id], self.settings, epoch)
        except BaseException:
            self._leave()
            raise

    def close(self, trial: Trial) -> None:
        try:
            trial.close()
        finally:
            self._leave()

    def _leave(self) -> None:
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


def running(own: Store) -> Running:
    if (found := _RUNNING.get(own.get(_KEY))) is None:
        raise SandboxError("this sample has no open sandbox: one lasts from a fhir_sandbox task's setup to its score")
    return found


def open_sandbox(host: Host) -> Solver:
    async def setup(state: TaskState, generate: Generate) -> TaskState:
        trial = await to_thread.run_sync(host.open, str(state.sample_id), state.epoch)
        box = trial.box
        _RUNNING[box.sandbox_url] = Running(host, trial, state)
        for name in (_KEY, "fhir_url", "mcp_url", "access_token"):
            state.store.set(name, getattr(box, name))
        state.user_prompt.text = state._input = box.prompt  # `input_text` has no setter
        state.tools = list(map(_tool, await to_thread.run_sync(trial.tools.tools)))
        return state

    # With no arguments, or Inspect would write the host, and so the goals, into its log.
    return solver(name="open_sandbox")(lambda: setup)()


async def close_sandbox(state: TaskState) -> None:
    if found := _RUNNING.pop(state.store.get(_KEY), None):
        await to_thread.run_sync(found.host.close, found.trial)


def tools() -> list[Tool]:
    return [_tool(each) for each in definitions.TOOLS]


def _why_not(name: str) -> str | None:
    """As in the built-in agent, no credit is given for results that the model will never see."""
    reply = next((each.output for each in reversed(transcript().events) if each.event == "model"), None)
    if not (reply and reply.choices and (names := [each.function for each in reply.message.tool_calls or ()])):
        return None
    if reply.stop_reason in CUT_OFF:
        return "Your reply was cut off, so nothing in it was done. Send a shorter one."
    if name == definitions.FINISH and len(names) > 1:
        return definitions.FINISH_ALONE
    if definitions.SAY.name in names and name != definitions.SAY.name:
        return definitions.BESIDE_SAY
    return "Nothing is read in the reply that submits." if "submit" in names and name in _READING else None


def _tool(tool: definitions.Tool) -> Tool:
    async def execute(**kwargs: Any) -> ToolResult:
        _, trial, state = running(store())
        if cause := _why_not(tool.name):
            raise ToolError(cause)
        told = await to_thread.run_sync(trial.tools.call, tool.name, kwargs)
        if told.is_error:
            raise ToolError(told.text)
        if told.finished:
            state.completed = True
        return [ContentText(text=told.text), ContentImage(image=told.image_url)] if told.image_url else told.text

    # Never cut short: the model would miss what it is credited with having read.
    return ToolDef(execute, tool.name, tool.description, ToolParams(**tool.schema), max_output=0).as_tool()
