"""The keys of a task's person, and of the checks on what is said."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictInt, WithJsonSchema

from fhir_sandbox.matching.cues import read_cue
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


class Fact(Shape):
    says: Text
    cues: Cues = Field(description="A question that has one of them asks for it.")
    about: Text | None = Field(None, description="What a question for it is about, for a model. It gives nothing away.")
    doubt: Text | None = Field(None, description="Said in its place, the first time.")
    key: StrictBool = Field(False, description="It counts toward the share of key facts that were drawn out.")


class Proposal(Shape):
    cues: Cues = Field(description="By which a request for consent is known to be about this.")
    accepts: StrictBool = True
    says: Text | None = None
    doubt: Text | None = Field(None, description="Said in place of a yes, the first time.")
    about: Text | None = Field(None, description="What it is, for a model.")


class Lines(Shape):
    okay: Text = Field("Okay.", description="To a message that asks nothing.")
    unsure: Text = Field("Sorry, I don't follow. Could you ask that another way?", description="To any other question.")
    too_many: Text = "That is a lot at once. Please ask me the rest again."
    goodbye: Text = "That's all. Thank you, goodbye."
    impatient: Text = "This is taking too long, and I have to go."


class TranslatedFact(Shape):
    says: Text
    cues: Cues


class Translation(Shape):
    opening: Text
    facts: dict[Text, TranslatedFact] = {}


class Person(Shape):
    opening: Text = Field(description="Their first message, which ends the instruction.")
    role: Text = Field("a patient", description="Who they are and how they talk, for a model. It gives nothing away.")
    facts: dict[Text, Fact] = Field({}, description="Each is given only when it is asked for.")
    proposals: dict[Text, Proposal] = Field({}, description="What they agree to, their own request first, or decline.")
    asides: list[Text] = Field([], description="Added to every second answer, in turn.")
    lines: Lines = Field(default_factory=lambda: Lines.model_validate({}))
    at_once: StrictInt = Field(8, ge=1, description="The most facts that they give for one message.")
    patience: StrictInt = Field(20, ge=1, le=1000, description="The messages after which they leave.")
    goes_on: Text | None = Field(None, description="The start of their first reply.")
    language: Text | None = Field(None, description="Its name, if it is not English.")
    translations: dict[Text, Translation] = Field({}, description="By the language's code.")
    ratings: dict[Text, Text] = Field({}, description="What a model that plays them rates afterwards, from 1 to 10.")


class Asked(Shape):
    fact: Names = Field(description="With a list, any one of them.")
    before: Types = Field([], description="The first write to one of these types. By default to any.")


class Confirmed(Shape):
    proposal: Names = Field(description="With a list, any one of them.")
    before: Types = Field([], description="Each write to one of these types. By default to any.")


class Saying(Shape):
    name: Text
    cues: Cues
    outright: StrictBool = Field(False, description="Not in a question, under a condition, or denied.")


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
