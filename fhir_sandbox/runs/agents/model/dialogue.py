"""AgentClinic's text protocol: a reply is said to the patient, unless it has one of a few fixed lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from fhir_sandbox.client.tools.definitions import WAIT, FhirRequest, Tool
from fhir_sandbox.client.tools.toolbox import Toolbox, ToolResult
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.language.models.messages import Message, Reply, ToolSpec
from fhir_sandbox.parts.notebook import WRITE_NOTEBOOK
from fhir_sandbox.parts.talking import SAY
from fhir_sandbox.runs.agents.interface import AgentResult
from fhir_sandbox.runs.agents.model import prompts
from fhir_sandbox.runs.agents.model.styles import ShownImages, Waiting
from fhir_sandbox.tasks.job import wait_body

_READY = "DIAGNOSIS READY"
_NOTE = "NOTEBOOK"
_WAIT = "WAIT"
_REPORT = re.compile(r"DiagnosticReport/[\w.-]*\w")
# The tool that each keyword calls, with the rest of the line.
_TOOLS = {
    "REQUEST TEST": "order_test",
    "REQUEST IMAGES": "order_test",
    _READY: "record_diagnosis",
    "SEARCH": "search_references",
    "REFLECT": "reflect",
    _NOTE: WRITE_NOTEBOOK.name,
    _WAIT: WAIT.name,
}


@dataclass
class Dialogue:
    toolbox: Toolbox
    waiting: Waiting
    tools: ClassVar[Sequence[ToolSpec]] = ()

    def __post_init__(self) -> None:
        self._images = ShownImages(self.toolbox)

    @cached_property
    def _offered(self) -> dict[str, Tool]:
        return {tool.name: tool for tool in self.toolbox.tools()}

    @cached_property
    def _keywords(self) -> list[str]:
        """Where there is nothing to wait for, WAIT is a word like any other."""
        return [keyword for keyword in _TOOLS if keyword != _WAIT or self.waiting.is_offered]

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Message]:
        if _TOOLS[_READY] not in self._offered:
            raise InputError("--style agentclinic is for tasks with the tool record_diagnosis, as the clinic suite's")
        offered = [keyword for keyword in self._keywords if _TOOLS[keyword] in self._offered]
        lines = [text for keyword, text in prompts.DIALOGUE_LINES.items() if keyword in offered]
        head = prompts.DIALOGUE.format(lines="\n".join(lines))
        return [self._images.attach_to(f"{head}{rules}\n\nThe task:\n\n{prompt}")]

    def act(self, reply: Reply, messages: list[Message]) -> AgentResult | None:
        matches = re.finditer(rf"\b({'|'.join(self._keywords)})\b[*_ ]*(?::[\s*_]*(.*)|(?<=IMAGES))", reply.spoken)
        lines = [(match[1], (match[2] or "images").strip(' *_`"[]\r')) for match in matches]
        if not lines:
            messages.append(Message("user", self._say(reply.spoken)))
            return None
        diagnoses = [argument for keyword, argument in lines if keyword == _READY]
        results = self._call_in_order([line for line in lines if line[0] != _READY])
        # As with finish, a diagnosis waits for any result that the model has not seen.
        if diagnoses and all(keyword in (_READY, _NOTE) for keyword, _ in lines):
            recorded = self._call(_READY, "; ".join(diagnoses))
            if not recorded.is_error:
                self.toolbox.finish({})
                return AgentResult()
            results.append(recorded)
        elif diagnoses:
            results.append(ToolResult(prompts.NOT_YET))
        messages.append(self._images.attach_to("\n".join(result.text for result in results)))
        return None

    def _say(self, text: str) -> str:
        """Returns what the patient answers, or the error."""
        result = self.toolbox.call(SAY.name, {"text": text})
        if result.is_error:
            return result.text
        answer = loads(result.text)
        if answer["text"] is None:
            return str(answer["note"])
        return prompts.HEARD.format(text=answer["text"], turns_left=answer.get("turns_left", "more"))

    def _call_in_order(self, lines: list[tuple[str, str]]) -> list[ToolResult]:
        """Nothing is done after a wait, since the model has not seen what that brought."""
        results = []
        follows_wait = False
        for keyword, argument in lines:
            if follows_wait:
                results.append(ToolResult(prompts.NOT_AFTER_WAIT.format(keyword=keyword)))
            elif keyword == _WAIT:
                results += self._wait(argument.removesuffix("."))
                follows_wait = True
            else:
                results.append(self._call(keyword, argument))
        return results

    def _wait(self, how_long: str) -> list[ToolResult]:
        """Returns the wait's reply, and then each report that came meanwhile, since this protocol cannot read one."""
        waited = self.waiting.wait(wait_body(how_long))
        if waited.is_error or not loads(waited.text)["notifications"]:
            return [waited]
        results = [waited]
        for reference in dict.fromkeys(_REPORT.findall(waited.text)):  # the laboratory's notifications name them
            read = self.toolbox.request(FhirRequest("GET", reference))
            results.append(
                read if read.is_error else ToolResult(f"{reference}: {loads(read.text).get('conclusion', '')}")
            )
        return results

    def _call(self, keyword: str, argument: str) -> ToolResult:
        tool = self._offered.get(_TOOLS[keyword])
        if tool is None:
            return ToolResult(f"{keyword} is not offered here.")
        return self.toolbox.call(tool.name, dict.fromkeys(tool.required, argument))
