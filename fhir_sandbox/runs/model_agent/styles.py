"""The two ways in which a model acts: by calling tools, and by MedAgentBench's lines of text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Protocol

from fhir_sandbox.limits import ANSWER_NESTING
from fhir_sandbox.models.replies import Call, Reply
from fhir_sandbox.r4.lossless import Json, parse
from fhir_sandbox.runs.agents import Conduct
from fhir_sandbox.runs.model_agent import prompts
from fhir_sandbox.runs.model_agent.calculator import calculate
from fhir_sandbox.tools.definitions import FINISH, FINISH_ALONE, TOOLS, Asked, Tool, no_such_tool
from fhir_sandbox.tools.endings import bare_answer
from fhir_sandbox.tools.toolbox import Told, Toolbox

_CALCULATE = Tool("calculate", prompts.CALCULATOR, {"expression": {"type": "string"}})
_TOOLS = {each.name: each for each in (*TOOLS, _CALCULATE)}
_ACTION = re.compile(r"^[ \t`]*(?:(GET|POST|PUT|PATCH|DELETE)[ \t]+(\S.*)|FINISH\s*\()", re.MULTILINE)


class Style(Protocol):
    """Of one episode."""

    tools: ClassVar[Sequence[Json]]

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Json]: ...

    def act(self, reply: Reply, messages: list[Json]) -> Conduct | None:
        """Does what a whole reply asks, and adds the results to `messages`. None while the episode goes on."""


def user(text: str) -> dict[str, Json]:
    return {"role": "user", "content": text}


@dataclass
class ToolCalling:
    toolbox: Toolbox
    _said: str | None = field(default=None, init=False)  # in the last reply, if that called no tool
    tools: ClassVar[Sequence[Json]] = [each.declaration for each in _TOOLS.values()]

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Json]:
        return [{"role": "system", "content": prompts.TOOLS.format(turns=turns) + rules}, user(prompt)]

    def act(self, reply: Reply, messages: list[Json]) -> Conduct | None:
        if not reply.calls and self._said is not None:
            return Conduct(bare_answer(spoken(reply.text)) or bare_answer(self._said))
        self._said = None if reply.calls else spoken(reply.text)
        if not reply.calls:
            messages.append(user(prompts.NO_CALL))
        for call in reply.calls:
            told = Told(FINISH_ALONE) if call.name == FINISH and len(reply.calls) > 1 else self._call(call)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": told.text})
            if told.finished:
                return Conduct()
        return None

    def _call(self, call: Call) -> Told:
        if call.name not in _TOOLS:
            return Told(no_such_tool(call.name, _TOOLS))
        if call.name != _CALCULATE.name:
            return self.toolbox.call(call.name, call.arguments)
        try:
            return Told(calculate(**_CALCULATE.read(call.arguments)))
        except ValueError as error:
            return Told(str(error))


@dataclass
class TextProtocol:
    toolbox: Toolbox
    tools: ClassVar[Sequence[Json]] = ()

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Json]:
        """With no system message, which some models lack."""
        return [user(f"{prompts.TEXT.format(base=fhir_url, turns=turns)}{rules}\n\nThe task:\n\n{prompt}")]

    def act(self, reply: Reply, messages: list[Json]) -> Conduct | None:
        try:
            told = self._perform(spoken(reply.text))
        except ValueError as error:
            told = Told(f"Nothing was done: {error}")
        if told.finished:
            return Conduct()
        status = f"HTTP {told.status}\n" if told.status and not told.text.startswith("HTTP ") else ""
        messages.append(user(status + told.text))
        return None

    def _perform(self, text: str) -> Told:
        if len(actions := list(_ACTION.finditer(text))) != 1:
            raise ValueError(prompts.ONE_ACTION)
        [action] = actions
        method, rest = action[1], text[action.end() :]
        if method is None:
            inner, closed, _ = rest.partition("```")[0].rpartition(")")
            if not closed:
                raise ValueError("FINISH( has no closing bracket")
            return self.toolbox.finish({"answer": parse(inner.encode(), ANSWER_NESTING)} if inner.strip() else {})
        url, body = action[2], None
        if method not in ("GET", "DELETE"):
            url, *same_line = re.split(r"\s+(?=[{\[])", url, maxsplit=1)
            body = re.sub(r"^\s*(```\w*\s*)*", "", "".join(same_line) + rest).partition("```")[0].strip()
        url = url.strip(" \t\r`")
        if method == "POST" and url.rpartition("/")[2] == FINISH:  # as tasks word an escalation
            return self.toolbox.call(FINISH, body)
        return self.toolbox.request(Asked(method, url, body or None))


def spoken(text: str) -> str:
    """Without the reasoning that some servers leave in a reply."""
    return text.rpartition("</think>")[2].partition("<think>")[0].strip()


STYLES: dict[str, type[ToolCalling | TextProtocol]] = {"tools": ToolCalling, "medagentbench": TextProtocol}
