"""Two ways in which a model acts: by calling tools, and by MedAgentBench's lines of text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Protocol

from fhir_sandbox.client.tools.definitions import (
    BESIDE_SAY,
    FINISH,
    FINISH_ALONE,
    SAY,
    VIEW_IMAGE,
    Asked,
    Tool,
    no_such_tool,
)
from fhir_sandbox.client.tools.endings import plain_ending
from fhir_sandbox.client.tools.toolbox import Toolbox, ToolResult
from fhir_sandbox.core.limits import ANSWER_NESTING
from fhir_sandbox.core.lossless_json import Json, loads, parse
from fhir_sandbox.language.models.asking import spoken
from fhir_sandbox.language.models.replies import Call, Reply
from fhir_sandbox.parts.laboratory.reports import IMAGE_NAMED
from fhir_sandbox.runs.agents.interface import AgentResult
from fhir_sandbox.runs.agents.model import prompts
from fhir_sandbox.runs.agents.model.calculator import calculate

_CALCULATE = Tool("calculate", prompts.CALCULATOR, {"expression": {"type": "string"}})
_ACTION = re.compile(r"^[ \t`]*(?:(GET|POST|PUT|PATCH|DELETE)[ \t]+(\S.*)|FINISH\s*\()", re.MULTILINE)


class Style(Protocol):
    """Of one episode."""

    @property
    def tools(self) -> Sequence[Json]: ...

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Json]: ...

    def act(self, reply: Reply, messages: list[Json]) -> AgentResult | None:
        """Does what a whole reply asks, and adds the results to `messages`. None while the episode goes on."""


def user(text: str) -> dict[str, Json]:
    return {"role": "user", "content": text}


def showing(text: str, seen: Sequence[ToolResult]) -> dict[str, Json]:
    """A message with the images among `seen`. Providers take none in a tool's result."""
    images = [{"type": "image_url", "image_url": {"url": each.image_url}} for each in seen if each.image]
    return user(text) | ({"content": [{"type": "text", "text": text}, *images]} if images else {})


def with_its_images(text: str, toolbox: Toolbox) -> dict[str, Json]:
    """Those that the reports in it name."""
    return showing(text, [toolbox.call(VIEW_IMAGE.name, {"id": each}) for each in IMAGE_NAMED.findall(text)])


@dataclass
class ToolCalling:
    toolbox: Toolbox
    _said: str | None = field(default=None, init=False)  # in the last reply, if that called no tool
    _has_left: bool = field(default=False, init=False)  # the person, to whom such a reply goes until then

    @cached_property
    def _offered(self) -> dict[str, Tool]:
        return {each.name: each for each in (*self.toolbox.tools(), _CALCULATE)}

    @property
    def tools(self) -> Sequence[Json]:
        return [each.declaration for each in self._offered.values()]

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Json]:
        talk = prompts.WITH_PERSON if SAY.name in self._offered else prompts.ALONE
        system = {"role": "system", "content": prompts.TOOLS.format(turns=turns, talk=talk) + rules}
        return [system, with_its_images(prompt, self.toolbox)]

    def act(self, reply: Reply, messages: list[Json]) -> AgentResult | None:
        if not reply.calls and SAY.name in self._offered and not self._has_left and (text := spoken(reply.text)):
            messages.append(user(self._say({"text": text}).text))
            return None
        if not reply.calls and self._said is not None:
            return AgentResult(plain_ending(self._said, spoken(reply.text)))
        self._said = None if reply.calls else spoken(reply.text)
        if not reply.calls:
            messages.append(user(prompts.NO_CALL))
        seen = []
        for position, call in enumerate(reply.calls):
            if call.name == FINISH and len(reply.calls) > 1:
                told = ToolResult(FINISH_ALONE)
            elif call.name != SAY.name and any(each.name == SAY.name for each in reply.calls[:position]):
                told = ToolResult(BESIDE_SAY)
            else:
                told = self._call(call)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": told.text})
            if told.finished:
                return AgentResult()
            seen += [told] if told.image else []
        if seen:
            messages.append(showing("; ".join(each.text for each in seen), seen))
        return None

    def _say(self, arguments: Json) -> ToolResult:
        told = self.toolbox.call(SAY.name, arguments)
        self._has_left = told.status == 409 or (told.status == 200 and loads(told.text)["ended"])
        return told

    def _call(self, call: Call) -> ToolResult:
        if call.name not in self._offered:
            return ToolResult(no_such_tool(call.name, self._offered))
        if call.name == SAY.name:
            return self._say(call.arguments)
        if call.name != _CALCULATE.name:
            return self.toolbox.call(call.name, call.arguments)
        try:
            return ToolResult(calculate(**_CALCULATE.read(call.arguments)))
        except ValueError as error:
            return ToolResult(str(error))


@dataclass
class TextProtocol:
    toolbox: Toolbox
    tools: ClassVar[Sequence[Json]] = ()

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Json]:
        """With no system message, which some models lack."""
        return [user(f"{prompts.TEXT.format(base=fhir_url, turns=turns)}{rules}\n\nThe task:\n\n{prompt}")]

    def act(self, reply: Reply, messages: list[Json]) -> AgentResult | None:
        try:
            told = self._perform(spoken(reply.text))
        except ValueError as error:
            told = ToolResult(f"Nothing was done: {error}")
        if told.finished:
            return AgentResult()
        status = f"HTTP {told.status}\n" if told.status and not told.text.startswith("HTTP ") else ""
        messages.append(user(status + told.text))
        return None

    def _perform(self, text: str) -> ToolResult:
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
        if method == "POST" and (name := url.rpartition("/")[2]) in (FINISH, SAY.name):  # as tasks word these
            return self.toolbox.call(name, body)
        return self.toolbox.request(Asked(method, url, body or None))
