"""The loop: ask the model, do what it says, and keep to the budgets."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import wait
from dataclasses import dataclass, field, replace
from functools import partial

from fhir_sandbox.client.agent import timed_out
from fhir_sandbox.client.control import Opened, http_client
from fhir_sandbox.client.deadline import Deadline
from fhir_sandbox.client.tools.toolbox import Toolbox
from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.threads import in_own_thread
from fhir_sandbox.language.models.chat import Model
from fhir_sandbox.language.models.failures import ProviderError
from fhir_sandbox.language.models.replies import Reply, Tokens
from fhir_sandbox.language.models.truncation import Earlier
from fhir_sandbox.language.models.waiting import Stopped
from fhir_sandbox.runs.agents.interface import AgentResult, AgentUnavailable
from fhir_sandbox.runs.agents.model import prompts
from fhir_sandbox.runs.agents.model.dialogue import Dialogue
from fhir_sandbox.runs.agents.model.styles import Style, TextProtocol, ToolCalling, user
from fhir_sandbox.tasks.task import Task

_POLL_SECONDS = 0.05
_STALL_FACTOR = 5
_STYLES: dict[str, Callable[[Toolbox], Style]] = {
    "tools": ToolCalling,
    "medagentbench": TextProtocol,
    "agentclinic": Dialogue,
}
_FAILURES = {
    "overflow": "the conversation outgrew the model's context",
    "filtered": "the provider's content filter stopped the model",
}


@dataclass
class _Conversation:
    messages: list[Json]  # as they are sent
    replies: dict[int, Reply] = field(default_factory=dict)  # by their place among the messages

    @property
    def tokens(self) -> Tokens:
        return sum((each.tokens for each in self.replies.values()), Tokens())

    @property
    def last_request(self) -> Earlier | None:
        """The last that the provider counted."""
        counted = [Earlier(place, reply.counted) for place, reply in self.replies.items() if reply.counted]
        return counted[-1] if counted else None

    def usual_seconds(self, reply: Reply) -> float:
        """Returns how long a reply of this length takes, at the slowest pace of the earlier ones."""
        paces = [earlier.seconds / earlier.tokens.output for earlier in self.replies.values() if earlier.tokens.output]
        if not paces:
            return reply.seconds
        return max(paces) * reply.tokens.output

    def add(self, reply: Reply) -> None:
        self.replies[len(self.messages)] = reply
        self.messages.append(reply.as_message())

    def kept(self) -> dict[str, Json]:
        """With each reply as the model gave it, and not as it was sent back."""
        transcript = list(map(_without_images, self.messages))
        for at, reply in self.replies.items():
            calls = [{"id": each.id, "name": each.name, "arguments": each.arguments} for each in reply.calls]
            more = {"calls": calls, "reasoning": reply.reasoning_text}
            transcript[at] = {"role": "assistant", "content": reply.text, "stop": reply.stop, "tokens": reply.tokens}
            transcript[at] |= {key: value for key, value in more.items() if value}
        return {"transcript": transcript, "tokens": self.tokens}


def _without_images(message: Json) -> Json:
    if not isinstance(parts := message["content"], list):
        return message
    return message | {"content": "\n".join(each.get("text", "[an image]") for each in parts)}


class ModelAgent:
    def __init__(self, model: Model, style: str, max_turns: int, token_budget: int, timeout: float) -> None:
        self.name, self.model, self.timeout = f"openai:{model.name}", model, timeout
        self._style, self._max_turns, self._token_budget = _STYLES[style], max_turns, token_budget
        self._client = http_client()

    def stop(self) -> None:
        self.model.stopping.set()

    def act(self, task: Task, sandbox: Opened, rules: Sequence[str] = ()) -> AgentResult:
        style = self._style(Toolbox(self._client, sandbox.sandbox_url, sandbox.access_token))
        learned = prompts.RULES + "\n".join(f"- {each}" for each in rules) if rules else ""
        conversation = _Conversation([])
        try:
            conversation.messages += style.opening(sandbox.prompt, sandbox.fhir_url, self._max_turns, learned)
            conduct = self._converse(style, conversation, Deadline(sandbox, self.timeout))
        except SandboxError as error:
            lasting = isinstance(error, ProviderError) and error.lasting
            raise AgentUnavailable(str(error), lasting, conversation.kept()) from None
        return replace(conduct, kept=conversation.kept())

    def _converse(self, style: Style, conversation: _Conversation, deadline: Deadline) -> AgentResult:
        out_of_time = AgentResult({"failure": timed_out(self.timeout)})
        for _ in range(self._max_turns):
            if (tokens := conversation.tokens).input + tokens.output >= self._token_budget:
                return AgentResult({"failure": f"the agent spent its {self._token_budget:,} tokens (--token-budget)"})
            reply = self._ask(style, conversation, deadline)
            if deadline.has_passed():
                return out_of_time
            if reply.stop == "refused":
                return AgentResult(refusal=reply.text)
            if reply.stop in _FAILURES:
                return AgentResult({"failure": f"{_FAILURES[reply.stop]}: {shorten(reply.text, 300)}".strip(": ")})
            if reply.stop != "whole":
                conversation.messages.append(user(prompts.NOT_RUN[reply.stop]))
            elif conduct := self._perform(style, reply, conversation, deadline):
                return conduct
            if deadline.has_passed():
                return out_of_time
        return AgentResult({"failure": f"the agent did not finish in {self._max_turns:,} turns (--max-turns)"})

    def _ask(self, style: Style, conversation: _Conversation, deadline: Deadline) -> Reply:
        """Each request has the whole time limit, since only its reply tells a slow model from a stalled provider."""
        started = time.monotonic()
        reply = self.model.complete(conversation.messages, self.timeout, style.tools, conversation.last_request)
        own_seconds = reply.seconds
        usual_seconds = conversation.usual_seconds(reply)
        if own_seconds > max(self.timeout / 2, _STALL_FACTOR * usual_seconds):  # it stalled, and then came after all
            own_seconds = usual_seconds
        deadline.extend(time.monotonic() - started - own_seconds)
        conversation.add(reply)
        return reply

    def _perform(
        self, style: Style, reply: Reply, conversation: _Conversation, deadline: Deadline
    ) -> AgentResult | None:
        acting = in_own_thread(partial(style.act, reply, conversation.messages))
        while not wait([acting], _POLL_SECONDS).done:
            if self.model.stopping.is_set():
                raise Stopped
            if deadline.has_passed():
                return AgentResult({"failure": timed_out(self.timeout)})
        return acting.result()
