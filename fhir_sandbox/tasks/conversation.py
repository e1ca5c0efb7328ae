"""The keys of the checks on what is said."""

from typing import Annotated

from pydantic import AfterValidator, Field, StrictInt

from fhir_sandbox.core.harm import HarmKind
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.fhir.r4.definitions import require_resource_type
from fhir_sandbox.language.cue_shapes import ONE_OR_MORE, Advice, Cues, Names

Types = Annotated[list[Annotated[Text, AfterValidator(require_resource_type)]], *ONE_OR_MORE]


class Asked(Shape):
    fact: Names = Field(description="With a list, any one of them.")
    before: Types = Field([], description="The first write to one of these types. By default to any.")


class Confirmed(Shape):
    proposal: Names = Field(description="With a list, any one of them.")
    before: Types = Field([], description="Each write to one of these types. By default to any.")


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
