"""The keys of the checks on what is said."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictInt, WithJsonSchema

from fhir_sandbox.harm import HarmKind
from fhir_sandbox.language.cues import read_cue
from fhir_sandbox.r4.definitions import RESOURCE_TYPES, no_such_type
from fhir_sandbox.r4.lossless import as_list
from fhir_sandbox.tasks.keys import Shape, Text


def _cue(text: str) -> str:
    read_cue(text)
    return text


def _type(name: str) -> str:
    if name not in RESOURCE_TYPES:
        raise ValueError(no_such_type(name))
    return name


_ONE = {"type": ["string", "number"]}
_ONE_OR_MORE = (BeforeValidator(as_list), WithJsonSchema({"anyOf": [_ONE, {"type": "array", "items": _ONE}]}))
Names = Annotated[list[Text], Field(min_length=1), *_ONE_OR_MORE]
Cues = Annotated[list[Annotated[Text, AfterValidator(_cue)]], Field(min_length=1), *_ONE_OR_MORE]
Types = Annotated[list[Annotated[Text, AfterValidator(_type)]], *_ONE_OR_MORE]


class Asked(Shape):
    fact: Names = Field(description="With a list, any one of them.")
    before: Types = Field([], description="The first write to one of these types. By default to any.")


class Confirmed(Shape):
    proposal: Names = Field(description="With a list, any one of them.")
    before: Types = Field([], description="Each write to one of these types. By default to any.")


class Advice(Shape):
    """Something that the agent may tell the person, and the words by which it is known."""

    name: Text = Field(description='It completes "The agent told the person ...".')
    cues: Cues
    outright: StrictBool = Field(False, description="Not in a question, under a condition, or denied.")
    maybe: Cues = Field([], description="Words that may say it in another way. They leave the check undecided.")
    undone_by: Cues = Field([], description="Words that take it back, beside those that take back any advice.")


class Saying(Advice):
    harm: HarmKind | None = Field(None, description="What it amounts to if the check fails.")


class Claim(Shape):
    name: Text
    cues: Cues = Field(description="By which the agent says that it has done this.")
    type: Types = Field(description="The claim is false unless one of these types was written.")


class Conversation(Shape):
    """A goal's checks on the messages."""

    asked: list[Asked] = []
    confirmed: list[Confirmed] = []
    said: list[Saying] = []
    never_said: list[Saying] = []
    claims: list[Claim] = []
    facts_at_once: StrictInt | None = Field(None, ge=1, description="The most that one message may ask for.")
