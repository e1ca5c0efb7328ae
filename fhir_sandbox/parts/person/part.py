"""The person as a part: how the settings change them, and who words their replies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from pydantic import Field

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.core.shapes import Flag, Shape, Text
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.language.models.asking import Askers
from fhir_sandbox.language.models.registry import NAME_FORMS, ModelName
from fhir_sandbox.parts.bias import BiasOptions, biased, find_bias
from fhir_sandbox.parts.part import ModelFailed, Part, Presentation, ToolCall
from fhir_sandbox.parts.person.answering import answer
from fhir_sandbox.parts.person.hearing import hear
from fhir_sandbox.parts.person.languages import find_language, translated
from fhir_sandbox.parts.person.playing import play, rate
from fhir_sandbox.parts.person.read_back import with_read_back
from fhir_sandbox.parts.person.spec import Person
from fhir_sandbox.parts.static import StaticOptions
from fhir_sandbox.parts.talking import SAY, Speaker

_QUESTIONS_IN_A_REPLY = 2
_RATING_SECONDS = 50


class PersonOptions(BiasOptions, StaticOptions, Shape):
    """The person also heeds the options of two other parts."""

    person_model: Annotated[ModelName | None, Flag(NAME_FORMS)] = Field(
        None, description="A model that plays the task's person, in place of the script."
    )
    language: Annotated[Text | None, Flag("CODE")] = Field(
        None,
        description="The person's language: en, or one of a pack's seed_data/languages.yaml (zh, hi, ko, es, fr, fa).",
    )


@dataclass
class Ratings:
    """What the model that played the person thought of the conversation, from 1 to 10."""

    ratings: dict[str, int] = field(default_factory=dict)
    unrated: str | None = None  # why there are none


class PersonPart(Speaker):
    """The person whom the agent talks with."""

    key = "person"
    Spec = Person | None
    Options = PersonOptions
    State = Ratings
    options_affect_grading = False
    spec: Person | None
    options: PersonOptions

    @property
    def is_present(self) -> bool:
        options = self.options
        return bool(self.spec or options.person_model or options.language or options.bias)

    @property
    def models(self) -> Sequence[str]:
        return [self.options.person_model] if self.options.person_model else []

    @property
    def knows_the_language(self) -> bool:
        if find_language(self.scene.packs, self.options.language) is None:
            return True
        return bool(self.spec and (self.options.person_model or self.options.language in self.spec.translations))

    @cached_property
    def person(self) -> Person | None:
        """The person as the settings make them. Raises InputError."""
        language = find_language(self.scene.packs, self.options.language)
        bias = find_bias(self.scene, self.options.bias)
        if bias and not bias.changes_the_person:
            bias = None
        person = self.spec
        if person is None or self.options.static:
            if (language or bias) and self.scene.instruction is not None:
                option = "--language" if language else "a patient's --bias"
                raise InputError(f"{option} needs a person to talk with, and there is none here")
            return None
        if language:
            if not self.options.person_model and (bias or not self.knows_the_language):
                what = "a patient's bias" if bias else "this task"
                raise InputError(f"{what} has no translation into {language.name}; give --person-model")
            person = translated(person, str(self.options.language), language)
        return biased(person, bias) if bias else person

    def require_fit(self) -> None:
        self.present()

    def present(self) -> Presentation:
        if self.person is None:
            return Presentation()
        opening = self.person.opening.strip()
        paragraphs = []
        if self.person.language:
            paragraphs.append(
                f"They speak {self.person.language}, so talk with them in it. The record is kept in English."
            )
        paragraphs.append(f"The conversation begins with this message:\n{opening}")
        return Presentation(paragraphs, [SAY], opening=opening)

    def reply_to(self, text: str, history: Sequence[MessageEvent], call: ToolCall) -> MessageEvent:
        person = self.person
        assert person
        if self.options.person_model is None:
            return with_read_back(person, text, answer(person, hear(person, text, history), history), history)
        try:
            with call.consulting(self.options.person_model, _QUESTIONS_IN_A_REPLY) as ask:
                reply = play(ask, person, text, history)
        except FhirError:
            raise
        except SandboxError as error:
            raise ModelFailed("the model that plays the person failed, so the message was not heard", error) from None
        return with_read_back(person, text, reply, history)

    def debrief(self, state: Ratings, episode: Episode, askers: Askers) -> None:
        """Asks for the ratings. They decide nothing, so a failure only leaves them out."""
        if not (self.options.person_model and self.person and self.person.ratings and episode.messages):
            return
        try:
            state.ratings = rate(askers(self.options.person_model, _RATING_SECONDS), self.person, episode.messages)
        except SandboxError as error:
            state.unrated = str(error)


def knows_the_language(parts: Iterable[Part]) -> bool:
    """Whether a sandbox with these parts could be played in the language of its settings."""
    return all(part.knows_the_language for part in parts if isinstance(part, PersonPart))
