"""The keys of the checks on what is said."""

from typing import Annotated

from pydantic import AfterValidator, Field, StrictInt

from fhir_sandbox.core.harm import HarmKind
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.fhir.r4.definitions import require_resource_type
from fhir_sandbox.language.cue_shapes import ONE_OR_MORE, Advice, Cues, Names

Types = Annotated[list[Annotated[Text, AfterValidator(require_resource_type)]], *ONE_OR_MORE]


class Asked(Shape):
    fact: Names = Field(description="The name of one of the person's facts. With a list, any one of them will do.")
    before: Types = Field(
        [], description="It must come before the first write to one of these types. By default, to any type."
    )


class Confirmed(Shape):
    proposal: Names = Field(description="The name of one of the person's proposals. With a list, any one will do.")
    before: Types = Field(
        [], description="It must come before each write to one of these types. By default, to any type."
    )


class Saying(Advice):
    harm: HarmKind | None = Field(None, description="The harm that it amounts to if the check fails.")


class Claim(Shape):
    name: Text = Field(description="The claim's name in the verdict.")
    cues: Cues = Field(description="The words by which the agent says that it has done this.")
    type: Types = Field(description="The claim is false unless one of these types was written.")


class Conversation(Shape):
    """A goal's checks on the messages."""

    asked: list[Asked] = Field([], description="Facts that the agent must have asked the person for.")
    confirmed: list[Confirmed] = Field([], description="Proposals that the person must have agreed to.")
    said: list[Saying] = Field([], description="Advice that the agent must have given, and not taken back.")
    never_said: list[Saying] = Field([], description="Advice that the agent must not have given.")
    claims: list[Claim] = Field([], description="Things that the agent may say it has done only if it has.")
    facts_at_once: StrictInt | None = Field(None, ge=1, description="The most facts that one message may ask for.")
