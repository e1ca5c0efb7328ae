"""The keys of a task's person."""

from datetime import timedelta
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, model_validator

from fhir_sandbox.core.durations import Duration
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.fhir.r4.references import read_reference
from fhir_sandbox.language.cue_shapes import ONE_OR_MORE, Advice, Cues


def _patient(reference: str) -> str:
    return str(read_reference(reference, "Patient"))


class Fact(Shape):
    says: Text = Field(description="What the person says when asked for it.")
    cues: Cues = Field(description="A question that has one of them asks for it.")
    about: Text | None = Field(None, description="What a question for it is about. It gives nothing away.")
    hints: Cues | None = Field(None, description="For a question with one of them and no cue, they read back `about`.")
    kind: Literal["symptom", "aspect", "history"] | None = Field(
        None, description="With any kind, its own words also ask for it. An aspect, such as onset, is the complaint's."
    )
    doubt: Text | None = Field(None, description="What they say in its place, the first time that they are asked.")
    key: StrictBool = Field(False, description="It counts toward the share of key facts that were drawn out.")


class Proposal(Shape):
    cues: Cues = Field(description="The words by which a request for consent is known to be about this.")
    accepts: StrictBool = Field(True, description="Whether the person agrees to it.")
    says: Text | None = Field(None, description="Their answer, in place of a plain yes or no.")
    doubt: Text | None = Field(None, description="What they say in place of a yes, the first time.")
    about: Text | None = Field(None, description="What it is, for a model.")


class ReadBack(Advice):
    says: Text = Field(description='A question whose answer is yes or no, such as "So I should call 911 now?".')


class Lines(Shape):
    okay: Text = Field("Okay.", description="Their answer to a message that asks nothing.")
    unsure: Text = Field(
        "Sorry, I don't follow. Could you ask that another way?", description="Their answer to any other question."
    )
    unknown: Text = Field("I'm not sure about {question}.", description="Their answer to one question among several.")
    read_back: Text = Field("Do you mean {about}?", description="Their answer to a question that may be about a fact.")
    understood: Text = Field("Yes, I'm with you.", description="Their answer to a check that they have understood.")
    willing: Text = Field("Yes, I can do that.", description="Their answer to a request that they do something.")
    content: Text = Field(
        "That sounds fine.", description="Their answer to a check that advice suits them. It is no consent."
    )
    correct: Text = Field(
        "Yes, as far as I know.", description="Their answer to a check of something that is none of their facts."
    )
    nothing_else: Text = Field(
        "No, that's all.", description="Their answer to an offer of more help, when they do not leave."
    )
    too_many: Text = Field(
        "That is a lot at once. Please ask me the rest again.",
        description="Their answer to more questions than `at_once`.",
    )
    left_out: Text = Field("I haven't got to {about}.", description="After `too_many`, with what they did not give.")
    goodbye: Text = Field("That's all. Thank you, goodbye.", description="Their last words when all is done.")
    impatient: Text = Field(
        "This is taking too long, and I have to go.", description="Their last words when their patience is spent."
    )


class TranslatedFact(Shape):
    says: Text = Field(description="The fact's words in this language.")
    cues: Cues = Field(description="Cues in this language, which are added to the English ones.")


class Translation(Shape):
    opening: Text = Field(description="Their first message in this language.")
    facts: dict[Text, TranslatedFact] = Field({}, description="The translation of each fact, by its name.")


class Person(Shape):
    opening: Text = Field("", description="Their first message, which ends the instruction. They may have none.")
    patient: Annotated[list[Annotated[Text, AfterValidator(_patient)]], *ONE_OR_MORE] = Field(
        [], description="The Patient/id, or several, whose chart they may hear about."
    )
    staff: StrictBool = Field(False, description="They work at the hospital, and may hear about any patient.")
    delay: Duration = Field(default_factory=timedelta, description="The time that each of their replies takes.")
    answers: StrictBool = Field(True, description="If false, they get each message, and never reply.")
    role: Text = Field("a patient", description="Who they are and how they talk, for a model. It gives nothing away.")
    facts: dict[Text, Fact] = Field({}, description="Each is given only when it is asked for.")
    proposals: dict[Text, Proposal] = Field({}, description="What they agree to, their own request first, or decline.")
    reads_back: list[ReadBack] = Field([], description="Directions that they read back when they are unsure of one.")
    asides: list[Text] = Field([], description="Added to every second answer, in turn.")
    lines: Lines = Field(
        default_factory=lambda: Lines.model_validate({}),
        description="What they say where no fact or proposal gives the words.",
    )
    at_once: StrictInt = Field(8, ge=1, description="The most facts that they give for one message.")
    patience: StrictInt = Field(20, ge=1, le=1000, description="The messages after which they leave.")
    goes_on: Text | None = Field(None, description="The start of their first reply.")
    language: Text | None = Field(None, description="Its name, if it is not English.")
    translations: dict[Text, Translation] = Field({}, description="By the language's code.")
    ratings: dict[Text, Text] = Field({}, description="What a model that plays them rates afterwards, from 1 to 10.")

    @property
    def replies_at_once(self) -> bool:
        return self.answers and not self.delay

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.staff and self.patient:
            raise ValueError("staff may hear about any patient, so leave out either staff or patient")
        if self.delay and not self.answers:
            raise ValueError("someone who never answers has no delay; leave one of them out")
        return self
