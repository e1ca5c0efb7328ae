"""`--reveal-over-turns`: the instruction is given in pieces, one for each message of the agent's."""

from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field, StrictBool

from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.core.shapes import Flag, Shape
from fhir_sandbox.language.sentences import sentence_ends
from fhir_sandbox.parts.part import Presentation, ToolCall
from fhir_sandbox.parts.person.people import people_of
from fhir_sandbox.parts.talking import SAY, Said, Speaker

_MOST_PIECES = 6
_NOTICE = (
    "That is only the start of the task. For each further piece, say something to the person who is giving it: POST "
    '{"text": "Go on."} to SANDBOX_URL/say, or use the tool say. The reply that has "ended": true holds the last piece.'
)
_NOTHING_MORE = "That was all of it."


class RevealingOptions(Shape):
    reveal_over_turns: Annotated[StrictBool, Flag()] = Field(
        False, description="A task that has no person gives its instruction in pieces, one for each message."
    )


class RevealingPart(Speaker):
    key = "reveal_over_turns"
    Spec = None
    Options = RevealingOptions
    options_affect_grading = False
    options: RevealingOptions

    @property
    def is_present(self) -> bool:
        return bool(self.options.reveal_over_turns and self.scene.instruction and not people_of(self.scene))

    @cached_property
    def pieces(self) -> list[str]:
        """The instruction in whole sentences. There are at least two pieces."""
        text = (self.scene.instruction or "").strip()
        ends = sentence_ends(text)
        count = min(len(ends), _MOST_PIECES)
        bounds = [0, *(ends[len(ends) * number // count - 1] for number in range(1, count + 1))]
        pieces = [text[start:end].strip() for start, end in pairwise(bounds)]
        return pieces if count > 1 else [*pieces, _NOTHING_MORE]

    def present(self) -> Presentation:
        return Presentation([_NOTICE], [SAY], instruction=self.pieces[0])

    def reply_to(self, state: Any, said: Said, call: ToolCall) -> MessageEvent:
        given = 1 + sum(message.sender == "person" for message in said.history)  # the prompt had the first
        return MessageEvent("person", self.pieces[given], ended=given + 1 == len(self.pieces))
