"""AgentClinic's text protocol: a reply is said to the patient, unless it has one of a few fixed lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from fhir_sandbox.client.tools.definitions import SAY, WRITE_NOTEBOOK, Tool
from fhir_sandbox.client.tools.toolbox import Toolbox, ToolResult
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, loads
from fhir_sandbox.language.models.asking import spoken
from fhir_sandbox.language.models.replies import Reply
from fhir_sandbox.runs.agents.interface import AgentResult
from fhir_sandbox.runs.agents.model import prompts
from fhir_sandbox.runs.agents.model.styles import user, with_its_images

_READY, _IMAGES, _NOTE = "DIAGNOSIS READY", "REQUEST IMAGES", "NOTEBOOK"
# The tool that each line calls, with the rest of the line.
_TOOLS = {
    "REQUEST TEST": "order_test",
    _IMAGES: "order_test",
    _READY: "record_diagnosis",
    "SEARCH": "search_references",
    "REFLECT": "reflect",
    _NOTE: WRITE_NOTEBOOK.name,
}
_LINE = re.compile(rf"\b({'|'.join(_TOOLS)})\b[*_ ]*(?::[\s*_]*(.*)|(?<=IMAGES))")


@dataclass
class Dialogue:
    toolbox: Toolbox
    tools: ClassVar[Sequence[Json]] = ()

    @cached_property
    def _offered(self) -> dict[str, Tool]:
        return {each.name: each for each in self.toolbox.tools()}

    def opening(self, prompt: str, fhir_url: str, turns: int, rules: str) -> list[Json]:
        if _TOOLS[_READY] not in self._offered:
            raise InputError("--style agentclinic is for tasks with the tool record_diagnosis, as the clinic suite's")
        lines = [text for line, text in prompts.DIALOGUE_LINES.items() if _TOOLS[line] in self._offered]
        head = prompts.DIALOGUE.format(lines="\n".join(lines))
        return [with_its_images(f"{head}{rules}\n\nThe task:\n\n{prompt}", self.toolbox)]

    def act(self, reply: Reply, messages: list[Json]) -> AgentResult | None:
        text = spoken(reply.text)
        lines = [(found[1], (found[2] or "images").strip(' *_`"[]\r')) for found in _LINE.finditer(text)]
        if not lines:
            told = self.toolbox.call(SAY.name, {"text": text})
            said = loads(told.text) if not told.is_error else None
            messages.append(user(prompts.HEARD.format(**{"turns_left": "more"} | said) if said else told.text))
            return None
        diagnoses = [rest for line, rest in lines if line == _READY]
        told_of = [self._call(line, rest) for line, rest in lines if line != _READY]
        # As with finish, a diagnosis waits for any result that the model has not seen.
        if diagnoses and all(line in (_READY, _NOTE) for line, _ in lines):
            if not (told := self._call(_READY, "; ".join(diagnoses))).is_error:
                self.toolbox.finish({})
                return AgentResult()
            told_of.append(told)
        elif diagnoses:
            told_of.append(ToolResult(prompts.NOT_YET))
        messages.append(with_its_images("\n".join(each.text for each in told_of), self.toolbox))
        return None

    def _call(self, line: str, rest: str) -> ToolResult:
        if (tool := self._offered.get(_TOOLS[line])) is None:
            return ToolResult(f"{line} is not offered here.")
        return self.toolbox.call(tool.name, dict.fromkeys(tool.required, rest))
