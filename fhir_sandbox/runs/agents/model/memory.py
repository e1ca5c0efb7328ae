"""`--memory`: rules that the model draws from its failures. They are kept in the episodes' own lines."""

from collections.abc import Iterable, Sequence

import msgspec

from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.language.models.asking import spoken
from fhir_sandbox.language.models.replies import Tokens
from fhir_sandbox.runs.agents.model import prompts
from fhir_sandbox.runs.agents.model.agent import ModelAgent
from fhir_sandbox.runs.agents.model.styles import user
from fhir_sandbox.runs.results import Record

_MOST_RULES = 40
_RULE_LENGTH = 400
_RECALLED = 16_000  # characters of the transcript, which may be one that overflowed


class Memory:
    def __init__(self, agent: ModelAgent, order: Sequence[str], saved: Iterable[Record] = ()) -> None:
        """`order` is the ids of the run's tasks, as every trial goes through them."""
        self.agent, self._order = agent, list(order)
        self._places = {id: place for place, id in enumerate(order)}
        self._rules = {(each["trial"], each["task"]): each["learned"] for each in saved if each.get("learned")}

    def rules_for(self, task: str, trial: int) -> list[str]:
        """The newest, from this trial's earlier tasks alone, also where a task is run again after later ones."""
        earlier = (self._rules.get((trial, id)) for id in self._order[: self._places[task]])
        return list(dict.fromkeys(filter(None, earlier)))[-_MOST_RULES:]

    def learn(self, record: Record) -> Record:
        """What to add to an episode's line. Its verdict stands, whatever happens here."""
        added: Record = {"rules": self.rules_for(record["task"], record["trial"])}
        if record["passed"] is not False:
            return added
        try:
            reply = self.agent.model.complete([user(_reflection(record))], self.agent.timeout)
        except SandboxError as error:
            return added | {"not_learned": str(error)}
        added["tokens"] = loads(dumps(msgspec.convert(record["tokens"], Tokens) + reply.tokens))
        if reply.stop != "whole" or not (rule := shorten(" ".join(spoken(reply.text).split()), _RULE_LENGTH)):
            return added | {"not_learned": f"the model's reply was {'empty' if reply.stop == 'whole' else reply.stop}"}
        self._rules[record["trial"], record["task"]] = rule
        return added | {"learned": rule}


def _reflection(record: Record) -> str:
    first = next((at for at, each in enumerate(record["transcript"]) if each["role"] == "assistant"), 0)
    turns = record["transcript"][first:] if first else []
    lines = [f"task: {record['prompt']}"]
    for each in turns:
        calls = [f"{call['name']}({call['arguments']})" for call in each.get("calls", ())]
        said = " ".join(filter(None, [each["content"], *calls]))
        lines.append(f"{each['role']}: {shorten(said, max(100, _RECALLED // len(turns)))}")
    checks = [
        f"- {each['name']}: {shorten(each['reason'], 600)}" for each in record["checks"] if each["status"] == "fail"
    ]
    return prompts.REFLECTION.format(transcript="\n\n".join(lines), checks="\n".join(checks[:10]))
