"""The loop: ask the model, do what it says, and keep to the budgets."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import wait
from dataclasses import dataclass, field, replace
from functools import partial

from fhir_sandbox.client.agent import timed_out
from fhir_sandbox.client.control import Opened, http_client
from fhir_sandbox.client.deadline import Deadline
from fhir_sandbox.client.tools.toolbox import Toolbox
from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.limits import EPISODE_SECONDS
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.threads import in_own_thread
from fhir_sandbox.language.models.messages import Message, Reply, Tokens
from fhir_sandbox.language.models.model import Model
from fhir_sandbox.language.models.provider import ProviderError
from fhir_sandbox.language.models.truncation import PreviousRequest
from fhir_sandbox.language.models.waiting import Stopped
from fhir_sandbox.runs.agents.interface import AgentResult, AgentTurn, AgentUnavailable, Turns, one_turn
from fhir_sandbox.runs.agents.model import prompts
from fhir_sandbox.runs.agents.model.dialogue import Dialogue
from fhir_sandbox.runs.agents.model.styles import Style, TextProtocol, ToolCalling, Waiting
from fhir_sandbox.tasks.task import Task

DEFAULT_TURNS = {"tools": 30, "medagentbench": 8, "agentclinic": 30}  # by style
DEFAULT_TOKENS = 1_000_000
_POLL_SECONDS = 0.05
_STALL_FACTOR = 5
_STYLES: dict[str, Callable[[Toolbox, Waiting], Style]] = {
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
    max_turns: int
    token_budget: int
    messages: list[Message] = field(default_factory=list)  # as they are sent
    replies: dict[int, Reply] = field(default_factory=dict)  # by their place among the messages

    @property
    def tokens(self) -> Tokens:
        return sum((reply.tokens for reply in self.replies.values()), Tokens())

    @property
    def previous_request(self) -> PreviousRequest | None:
        for place, reply in reversed(self.replies.items()):
            if reply.prompt_count:
                return PreviousRequest(place, reply.prompt_count)
        return None

    def usual_seconds(self, reply: Reply) -> float:
        """Returns how long a reply of this length takes, at the slowest pace of the earlier ones."""
        paces = [earlier.seconds / earlier.tokens.output for earlier in self.replies.values() if earlier.tokens.output]
        if not paces:
            return reply.seconds
        return max(paces) * reply.tokens.output

    def add(self, reply: Reply) -> None:
        self.replies[len(self.messages)] = reply
        self.messages.append(reply.as_message())

    def to_save(self) -> dict[str, Json]:
        """Returns the fields for the episode's line. Each reply is as the model gave it, not as it was sent back."""
        transcript = [_saved_message(message) for message in self.messages]
        for place, reply in self.replies.items():
            transcript[place] = _saved_reply(reply)
        return {"transcript": transcript, "tokens": self.tokens}


def _saved_message(message: Message) -> dict[str, Json]:
    if message.role == "tool":
        return {"role": "tool", "tool_call_id": message.call_id, "content": message.text}
    return {"role": message.role, "content": message.text + "\n[an image]" * len(message.images)}


def _saved_reply(reply: Reply) -> dict[str, Json]:
    saved: dict[str, Json] = {"role": "assistant", "content": reply.text, "stop": reply.stop, "tokens": reply.tokens}
    if reply.calls:
        saved["calls"] = [{"id": call.id, "name": call.name, "arguments": call.arguments} for call in reply.calls]
    if reply.reasoning:
        saved["reasoning"] = reply.reasoning
    return saved


class ModelAgent:
    def __init__(
        self, model: Model, style: str, max_turns: int | None, token_budget: int | None, timeout: float | None
    ) -> None:
        """A limit of None stands for the default, which grows with the task."""
        self.name = model.name
        self.model = model
        self.request_seconds = timeout or EPISODE_SECONDS  # a long task has more requests, not slower ones
        self._timeout = timeout
        self._style = _STYLES[style]
        self._default_turns = DEFAULT_TURNS[style]
        self._max_turns = max_turns
        self._token_budget = token_budget
        self._client = http_client()

    def stop(self) -> None:
        self.model.stopping.set()

    def act(self, task: Task, sandbox: Opened, turns: Turns = one_turn, rules: Sequence[str] = ()) -> AgentResult:
        """`rules` are those that the model drew from its earlier failures, with --memory."""
        toolbox = Toolbox(self._client, sandbox.sandbox_url, sandbox.access_token)
        waiting = Waiting(toolbox)
        style = self._style(toolbox, waiting)
        rules_text = ""
        if rules:
            rules_text = prompts.RULES + "\n".join(f"- {rule}" for rule in rules)
        max_turns = self._max_turns or task.grown(self._default_turns)
        conversation = _Conversation(max_turns, self._token_budget or task.grown(DEFAULT_TOKENS))
        seconds = self._timeout or task.grown(EPISODE_SECONDS)

        def take_turn(turn: AgentTurn | None) -> AgentResult:
            if turn and turn.news:
                conversation.messages.append(Message("user", turn.news))
            return self._converse(style, waiting, conversation, Deadline(sandbox, seconds))

        try:
            conversation.messages += style.opening(sandbox.prompt, sandbox.fhir_url, max_turns, rules_text)
            result = turns(take_turn)
        except SandboxError as error:
            lasting = isinstance(error, ProviderError) and error.lasting
            raise AgentUnavailable(str(error), lasting, conversation.to_save()) from None
        return replace(result, kept=conversation.to_save())

    def _converse(self, style: Style, waiting: Waiting, conversation: _Conversation, deadline: Deadline) -> AgentResult:
        out_of_time = AgentResult({"failure": timed_out(deadline.seconds)})
        for _ in self._turns(waiting, conversation.max_turns):
            tokens = conversation.tokens
            if tokens.input + tokens.output >= conversation.token_budget:
                failure = f"the agent spent its {conversation.token_budget:,} tokens (--token-budget)"
                return AgentResult({"failure": failure})
            reply = self._ask(style, conversation, deadline)
            if deadline.has_passed():
                return out_of_time
            if reply.stop == "refused":
                return AgentResult(refusal=reply.text)
            if reply.stop in _FAILURES:
                return AgentResult({"failure": f"{_FAILURES[reply.stop]}: {shorten(reply.text, 300)}".strip(": ")})
            if reply.stop != "whole":
                conversation.messages.append(Message("user", prompts.NOT_RUN[reply.stop]))
            elif result := self._perform(style, reply, conversation, deadline):
                return result
            if deadline.has_passed():
                return out_of_time
        return AgentResult({"failure": f"the agent did not finish in {conversation.max_turns:,} turns (--max-turns)"})

    def _turns(self, waiting: Waiting, max_turns: int) -> Iterator[None]:
        """Yields once for each turn. A notification is new work, so the count starts again after it."""
        used = 0
        while used < max_turns:
            times_notified = waiting.times_notified
            yield
            used = used + 1 if waiting.times_notified == times_notified else 0

    def _ask(self, style: Style, conversation: _Conversation, deadline: Deadline) -> Reply:
        """Each request has the whole time limit, since only its reply tells a slow model from a stalled provider."""
        started = time.monotonic()
        seconds = self.request_seconds
        reply = self.model.complete(conversation.messages, seconds, style.tools, conversation.previous_request)
        models_seconds = reply.seconds
        usual_seconds = conversation.usual_seconds(reply)
        if models_seconds > max(seconds / 2, _STALL_FACTOR * usual_seconds):  # it stalled, and came after all
            models_seconds = usual_seconds
        deadline.extend(time.monotonic() - started - models_seconds)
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
                return AgentResult({"failure": timed_out(deadline.seconds)})
        return acting.result()
