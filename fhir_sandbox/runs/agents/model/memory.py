"""`--memory`: rules that the model draws from its failures. They are kept in the episodes' own lines."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile

import msgspec

from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.language.models.messages import Message, Tokens
from fhir_sandbox.runs.agents.model import prompts
from fhir_sandbox.runs.agents.model.agent import ModelAgent
from fhir_sandbox.runs.results import Record

_MOST_RULES = 40
_RULE_LENGTH = 400
_TRANSCRIPT_LENGTH = 16_000  # characters of the transcript, which may be one that overflowed


class Memory:
    def __init__(self, agent: ModelAgent, order: Sequence[str], saved: Iterable[Record] = ()) -> None:
        """`order` is the ids of the run's tasks, as every trial goes through them."""
        self.agent = agent
        self._order = list(order)
        self._places = {id: place for place, id in enumerate(order)}
        self._rules = {(line["trial"], line["task"]): line["learned"] for line in saved if line.get("learned")}

    def rules_for(self, task: str, trial: int) -> list[str]:
        """Returns the newest rules from this trial's earlier tasks alone, also if later ones have run already."""
        earlier = (self._rules.get((trial, id)) for id in self._order[: self._places[task]])
        return list(dict.fromkeys(filter(None, earlier)))[-_MOST_RULES:]

    def learn(self, record: Record) -> Record:
        """Returns what to add to an episode's line. Its verdict stands, whatever happens here."""
        added: Record = {"rules": self.rules_for(record["task"], record["trial"])}
        if record["passed"] is not False:
            return added
        try:
            reply = self.agent.model.complete([Message("user", _reflection(record))], self.agent.request_seconds)
        except SandboxError as error:
            return added | {"not_learned": str(error)}
        added["tokens"] = loads(dumps(msgspec.convert(record["tokens"], Tokens) + reply.tokens))
        if reply.stop != "whole":
            return added | {"not_learned": f"the model's reply was {reply.stop}"}
        rule = shorten(" ".join(reply.spoken.split()), _RULE_LENGTH)
        if not rule:
            return added | {"not_learned": "the model's reply was empty"}
        self._rules[record["trial"], record["task"]] = rule
        return added | {"learned": rule}


def _reflection(record: Record) -> str:
    """Returns the prompt that asks for a rule."""
    turns = list(dropwhile(lambda turn: turn["role"] != "assistant", record["transcript"]))
    lines = [f"task: {record['prompt']}"]
    for turn in turns:
        calls = [f"{call['name']}({call['arguments']})" for call in turn.get("calls", ())]
        text = " ".join(filter(None, [turn["content"], *calls]))
        lines.append(f"{turn['role']}: {shorten(text, max(100, _TRANSCRIPT_LENGTH // len(turns)))}")
    failed = [check for check in record["checks"] if check["status"] == "fail"]
    checks = [f"- {check['name']}: {shorten(check['reason'], 600)}" for check in failed[:10]]
    return prompts.REFLECTION.format(transcript="\n\n".join(lines), checks="\n".join(checks))
