"""Two ways in which a model acts: by calling tools, and by MedAgentBench's lines of text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Protocol

from fhir_sandbox.client.tools.definitions import (
    AFTER_WAIT,
    BESIDE_SAY,
    FINISH,
    FINISH_ALONE,
    VIEW_IMAGE,
    WAIT,
    FhirRequest,
    Tool,
    no_such_tool,
)
from fhir_sandbox.client.tools.endings import plain_ending
from fhir_sandbox.client.tools.toolbox import Toolbox, ToolResult
from fhir_sandbox.core.limits import ANSWER_NESTING
from fhir_sandbox.core.lossless_json import Json, loads, parse
from fhir_sandbox.language.models.messages import Image, Message, Reply, ToolCall, ToolSpec
from fhir_sandbox.parts.talking import SAY
from fhir_sandbox.runs.agents.interface import AgentResult
from fhir_sandbox.runs.agents.model import prompts
from fhir_sandbox.runs.agents.model.calculator import calculate
from fhir_sandbox.tasks.job import wait_body

_CALCULATE = Tool("calculate", prompts.CALCULATOR, {"expression": {"type": "string"}}, reads_only=True)
_ACTION = re.compile(r"^[ \t`]*(?:(GET|POST|PUT|PATCH|DELETE)[ \t]+(\S.*)|FINISH\s*\()", re.MULTILINE)
_WAIT_ACTION = re.compile(r"^[ \t`]*WAIT\b[ \t:(]*(.*)", re.MULTILINE)


@dataclass
class Waiting:
    """The model's waits, in a task that has something to wait for."""

    toolbox: Toolbox
    times_notified: int = 0

    @cached_property
    def is_offered(self) -> bool:
        return bool(self.toolbox.briefing().get("wait"))

    def wait(self, arguments: Json) -> ToolResult:
        result = self.toolbox.call(WAIT.name, arguments)
        if not result.is_error and loads(result.text)["notifications"]:
            self.times_notified += 1
        return result


class Style(Protocol):
    """How a model is told of its task, and how its replies become actions. One object serves one episode."""

    @property
    def tools(self) -> Sequence[ToolSpec]: ...

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Message]: ...

    def act(self, reply: Reply, messages: list[Message]) -> AgentResult | None:
        """Does what a whole reply asks, and adds the results to `messages`. Returns None unless that ends it."""


def _with_images(text: str, results: Sequence[ToolResult]) -> Message:
    """Returns a user's message with the text, and the images among the results."""
    return Message("user", text, images=tuple(Image(*result.image) for result in results if result.image))


@dataclass
class ShownImages:
    """Shows the model each image that the sandbox hands over, such as those of a laboratory's reports, once."""

    toolbox: Toolbox
    _shown: int = field(default=0, init=False)

    def attach_to(self, text: str) -> Message:
        """Returns a user's message with the text, and the images that have come since the last call."""
        references = self.toolbox.briefing().get("shown_images", [])[self._shown :]
        self._shown += len(references)
        return _with_images(text, [self.toolbox.call(VIEW_IMAGE.name, {"id": reference}) for reference in references])


@dataclass
class ToolCalling:
    toolbox: Toolbox
    waiting: Waiting
    _last_text: str | None = field(default=None, init=False)  # of the last reply, if that called no tool
    _person_has_left: bool = field(default=False, init=False)

    @cached_property
    def _offered(self) -> dict[str, Tool]:
        return {tool.name: tool for tool in (*self.toolbox.tools(), _CALCULATE)}

    @property
    def _has_named_people(self) -> bool:
        return SAY.name in self._offered and "to" in self._offered[SAY.name].optional

    @property
    def tools(self) -> Sequence[ToolSpec]:
        return [ToolSpec(tool.name, tool.description, tool.schema) for tool in self._offered.values()]

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Message]:
        answers = prompts.OTHERS_MAY_ANSWER if self.waiting.is_offered else prompts.NOBODY_ANSWERS
        talk = prompts.WITH_PERSON if SAY.name in self._offered else prompts.ALONE.format(answers=answers)
        if self._has_named_people:
            talk = prompts.WITH_PEOPLE
        if self.waiting.is_offered:
            exception = prompts.UNLESS_THE_TASK_SAYS
            head = prompts.TOOLS.format(turns=turns, talk=talk, clock=prompts.MOVING_CLOCK, exception=exception)
            head += prompts.MORE_TURNS
        else:
            head = prompts.TOOLS.format(turns=turns, talk=talk, clock=prompts.STILL_CLOCK, exception="")
        return [Message("system", head + rules), ShownImages(self.toolbox).attach_to(prompt)]

    def act(self, reply: Reply, messages: list[Message]) -> AgentResult | None:
        if not reply.calls:
            return self._act_on_text(reply.spoken, messages)
        self._last_text = None
        with_images = []
        follows_wait = False
        for position, call in enumerate(reply.calls):
            follows_say = any(earlier.name == SAY.name for earlier in reply.calls[:position])
            tool = self._offered.get(call.name)
            if call.name == FINISH and len(reply.calls) > 1:
                result = ToolResult(FINISH_ALONE)
            elif call.name != SAY.name and follows_say:
                result = ToolResult(BESIDE_SAY)
            elif follows_wait and tool and not tool.reads_only:
                result = ToolResult(AFTER_WAIT)
            else:
                result = self._call(call)
            follows_wait |= tool is WAIT
            messages.append(Message("tool", result.text, call_id=call.id))
            if result.finished:
                return AgentResult()
            if result.image:
                with_images.append(result)
        if with_images:
            messages.append(_with_images("; ".join(result.text for result in with_images), with_images))
        return None

    def _act_on_text(self, text: str, messages: list[Message]) -> AgentResult | None:
        """A reply with no call goes to the person. With nobody to hear them, two in a row end the episode."""
        if text and SAY.name in self._offered and not (self._person_has_left or self._has_named_people):
            messages.append(Message("user", self._say({"text": text}).text))
            return None
        if self.toolbox.briefing().get("wake"):  # one is enough to end a turn
            return AgentResult(plain_ending(text))
        if self._last_text is not None:
            return AgentResult(plain_ending(self._last_text, text))
        self._last_text = text
        messages.append(Message("user", prompts.NO_CALL))
        return None

    def _say(self, arguments: Json) -> ToolResult:
        result = self.toolbox.call(SAY.name, arguments)
        self._person_has_left = result.status == 409 or (result.status == 200 and loads(result.text)["ended"])
        return result

    def _call(self, call: ToolCall) -> ToolResult:
        if call.name not in self._offered:
            return ToolResult(no_such_tool(call.name, self._offered))
        if call.name == SAY.name:
            return self._say(call.arguments)
        if self._offered[call.name] is WAIT:
            return self.waiting.wait(call.arguments)
        if call.name != _CALCULATE.name:
            return self.toolbox.call(call.name, call.arguments)
        try:
            return ToolResult(calculate(**_CALCULATE.read(call.arguments)))
        except ValueError as error:
            return ToolResult(str(error))


@dataclass
class TextProtocol:
    toolbox: Toolbox
    waiting: Waiting
    tools: ClassVar[Sequence[ToolSpec]] = ()

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Message]:
        """Sends no system message, which some models lack."""
        search_help = prompts.LIMITED_SEARCH_HELP if "like" in self.toolbox.briefing() else prompts.SEARCH_HELP
        head = prompts.TEXT.format(base=fhir_url, turns=turns, help=search_help)
        if self.waiting.is_offered:
            head += prompts.TEXT_WAIT + prompts.MORE_TURNS
        return [Message("user", f"{head}{rules}\n\nThe task:\n\n{prompt}")]

    def act(self, reply: Reply, messages: list[Message]) -> AgentResult | None:
        try:
            result = self._perform(reply.spoken)
        except ValueError as error:
            result = ToolResult(f"Nothing was done: {error}")
        if result.finished:
            return AgentResult()
        status = f"HTTP {result.status}\n" if result.omits_status else ""  # this protocol shows every status
        messages.append(Message("user", status + result.text))
        return None

    def _perform(self, text: str) -> ToolResult:
        actions = list(_ACTION.finditer(text))
        waits = _WAIT_ACTION.findall(text) if self.waiting.is_offered else []
        if len(actions) + len(waits) != 1:
            raise ValueError(prompts.ONE_ACTION + (prompts.OR_WAIT if self.waiting.is_offered else ""))
        if waits:
            return self.waiting.wait(wait_body(waits[0].strip(' \t\r`)".')))
        [action] = actions
        method = action[1]
        rest = text[action.end() :]
        if method is None:
            inner, closed, _ = rest.partition("```")[0].rpartition(")")
            if not closed:
                raise ValueError("FINISH( has no closing bracket")
            if not inner.strip():
                return self.toolbox.finish({})
            return self.toolbox.finish({"answer": parse(inner.encode(), ANSWER_NESTING)})
        url = action[2]
        body = None
        if method not in ("GET", "DELETE"):
            url, *same_line = re.split(r"\s+(?=[{\[])", url, maxsplit=1)
            body = re.sub(r"^\s*(```\w*\s*)*", "", "".join(same_line) + rest).partition("```")[0].strip()
        url = url.strip(" \t\r`")
        route = url.rpartition("/")[2]
        if method == "POST" and route in (FINISH, SAY.name):  # as tasks word these
            return self.toolbox.call(route, body)
        if method == "POST" and route == WAIT.name and self.waiting.is_offered:
            return self.waiting.wait(body)
        return self.toolbox.request(FhirRequest(method, url, body or None))
