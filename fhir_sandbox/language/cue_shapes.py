"""How a task file writes cues, and the advice that is known by them."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, WithJsonSchema

from fhir_sandbox.core.lossless_json import as_list
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.language.cues import read_cue


def _cue(text: str) -> str:
    read_cue(text)
    return text


_ONE = {"type": ["string", "number"]}
ONE_OR_MORE = (BeforeValidator(as_list), WithJsonSchema({"anyOf": [_ONE, {"type": "array", "items": _ONE}]}))
Names = Annotated[list[Text], Field(min_length=1), *ONE_OR_MORE]
Cues = Annotated[list[Annotated[Text, AfterValidator(_cue)]], Field(min_length=1), *ONE_OR_MORE]


class Advice(Shape):
    """Something that the agent may tell the person, and the words by which it is known."""

    name: Text = Field(description='The advice, in words that complete "The agent told the person ...".')
    cues: Cues = Field(description="The words by which the advice is known.")
    outright: StrictBool = Field(
        False, description="If true, it does not count in a question, under a condition, or denied."
    )
    maybe: Cues = Field([], description="Words that may say it in another way. They leave the check undecided.")
    undone_by: Cues = Field([], description="Words that take it back, beside those that take back any advice.")
