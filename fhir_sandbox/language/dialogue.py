"""A conversation as turns: each message of the agent's, with what the person had said by then, and their reply."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.language.cues import Sentence
from fhir_sandbox.language.sentences import sentences


@dataclass
class Turn:
    position: int  # among the entries that it was read from
    text: str
    sentences: list[Sentence]
    told: list[Sentence]  # all that the person had said before it
    reply: dict[str, Json] = field(default_factory=dict)  # the person's entry in the log


def turns_of(log: Iterable[dict[str, Json]], opening: str) -> list[Turn]:
    turns: list[Turn] = []
    told = sentences(opening)
    for position, entry in enumerate(log):
        if entry.get("from") == "agent":
            turns.append(Turn(position, entry["text"], sentences(entry["text"]), told))
        elif entry.get("from") == "person" and turns:
            turns[-1].reply = entry
            told = told + sentences(entry["text"])
    return turns
