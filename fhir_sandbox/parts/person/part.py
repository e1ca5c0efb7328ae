"""The person as a part: how the settings change them, and who words their replies."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace
from pydantic import Field

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.shapes import Flag, Shape, Text
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.language.models.asking import Askers
from fhir_sandbox.language.models.registry import NAME_FORMS, ModelName
from fhir_sandbox.parts.bias import BiasOptions, biased, find_bias
from fhir_sandbox.parts.part import ModelFailed, Part, Presentation, ToolCall
from fhir_sandbox.parts.person.answering import answer
from fhir_sandbox.parts.person.hearing import hear, replies
from fhir_sandbox.parts.person.languages import find_language, translated
from fhir_sandbox.parts.person.people import People, PeoplePart, people_of
from fhir_sandbox.parts.person.playing import play, rate
from fhir_sandbox.parts.person.read_back import with_read_back
from fhir_sandbox.parts.person.spec import Person
from fhir_sandbox.parts.static import StaticOptions
from fhir_sandbox.parts.talking import SAY, Said, Speaker
from fhir_sandbox.parts.world import World

_QUESTIONS_IN_A_REPLY = 2
_RATING_SECONDS = 50
_HOW_TO_TALK = (
    'You can talk with these people: NAMES. POST {"to": NAME, "text": "..."} to SANDBOX_URL/say, or use the tool say. '
    "Each hears only what you say to them."
)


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
class PersonState:
    ratings: dict[str, int] = field(default_factory=dict)  # from 1 to 10, by the model that played the people
    unrated: str | None = None  # why there are none
    on_the_way: list[dict[str, Any]] = field(default_factory=list)  # the replies that are not yet in the log


class PersonPart(Speaker):
    """The person whom the agent talks with.

    This part also plays each of a task's `people`.
    """

    key = "person"
    Spec = Person | None
    Options = PersonOptions
    State = PersonState
    options_affect_grading = False
    options: PersonOptions

    @property
    def is_present(self) -> bool:
        options = self.options
        has_people = self.spec or PeoplePart.key in self.scene.specs
        return bool(has_people or options.person_model or options.language or options.bias)

    @property
    def models(self) -> Sequence[str]:
        return [self.options.person_model] if self.options.person_model else []

    @property
    def names(self) -> Sequence[str]:
        return list(filter(None, self.people))

    @property
    def takes_time(self) -> bool:
        return not all(person.replies_at_once for person in self.people.values())

    @property
    def event_names(self) -> Collection[str]:
        return [_reply_event(name) for name, person in people_of(self.scene).items() if person.delay]

    def needed_resources(self) -> Iterator[tuple[Location, str]]:
        for name, person in people_of(self.scene).items():
            location = (PeoplePart.key, name) if name else (self.key,)
            yield from (((*location, "patient"), patient) for patient in person.patient)

    @property
    def knows_the_language(self) -> bool:
        if find_language(self.scene.packs, self.options.language) is None:
            return True
        people = [person for person in people_of(self.scene).values() if not person.staff]
        is_translated = all(self.options.language in person.translations for person in people)
        return bool(people and (self.options.person_model or is_translated))

    @cached_property
    def people(self) -> People:
        """The people as the settings make them. A language and a bias leave staff alone. Raises InputError."""
        language = find_language(self.scene.packs, self.options.language)
        bias = find_bias(self.scene, self.options.bias)
        if bias and not bias.changes_the_person:
            bias = None
        people = {} if self.options.static else dict(people_of(self.scene))
        patients = [name for name, person in people.items() if not person.staff]
        if not patients:
            if (language or bias) and self.scene.instruction is not None:
                option = "--language" if language else "a patient's --bias"
                raise InputError(f"{option} needs a person to talk with, and there is none here")
            return people
        if language and not self.options.person_model and (bias or not self.knows_the_language):
            what = "a patient's bias" if bias else "this task"
            raise InputError(f"{what} has no translation into {language.name}; give --person-model")
        for name in patients:
            if language:
                people[name] = translated(people[name], str(self.options.language), language)
            if bias:
                people[name] = biased(people[name], bias)
        return people

    def require_fit(self) -> None:
        self.present()

    def present(self) -> Presentation:
        if not self.people:
            return Presentation()
        paragraphs = [_HOW_TO_TALK.replace("NAMES", ", ".join(self.names))] if self.names else []
        messages = []
        for name, person in self.people.items():
            if person.language:
                speaks = f"{name} speaks" if name else "They speak"
                paragraphs.append(
                    f"{speaks} {person.language}, so talk with them in it. The record is kept in English."
                )
            if person.opening:
                paragraphs.append(opening_paragraph(name, person))
                messages.append(MessageEvent("person", person.opening.strip(), name))
        only = self.people.get(None)
        opening = only.opening.strip() if only and only.replies_at_once else None  # a chatbot cannot wait, or choose
        return Presentation(paragraphs, [SAY], opening=opening, people=self.names, messages=messages)

    def reply_to(self, state: PersonState, said: Said, call: ToolCall) -> MessageEvent | None:
        person = self.people[said.to]
        on_the_way = [reply for reply in map(_as_message, state.on_the_way) if reply.person == said.to]
        if not person.answers or any(reply.ended for reply in on_the_way):
            return None
        history = _as_the_person_knows_it([*said.history, *on_the_way])
        reply = with_read_back(person, said.text, self._compose(person, said.text, history, call), history)
        return replace(reply, person=said.to, delayed=bool(person.delay))

    def _compose(self, person: Person, text: str, history: Sequence[MessageEvent], call: ToolCall) -> MessageEvent:
        if self.options.person_model is None:
            return answer(person, hear(person, text, history), history)
        try:
            with call.consulting(self.options.person_model, _QUESTIONS_IN_A_REPLY) as ask:
                return play(ask, person, text, history)
        except FhirError:
            raise
        except SandboxError as error:
            raise ModelFailed("the model that plays the person failed, so the message was not heard", error) from None

    def answer(self, state: PersonState, call: ToolCall, world: World) -> Json:
        answered = super().answer(state, call, world)
        reply: MessageEvent | None = call.meaning
        if reply and reply.delayed:
            state.on_the_way.append(msgspec.to_builtins(reply))
            world.schedule(self.people[reply.person].delay, reply.person)
        return answered

    def wake(self, state: PersonState, what: Json, world: World) -> None:
        """Delivers the first reply that is on its way from the person whom `what` names."""
        senders = [_as_message(saved).person for saved in state.on_the_way]
        reply = _as_message(state.on_the_way.pop(senders.index(what)))
        world.log(reply)
        world.act_as(reply.person or self.key, _reply_event(reply.person))
        verb = "replies, and then leaves" if reply.ended else "replies"
        world.notify(f"{reply.person or 'The person'} {verb}: {reply.text}")

    def debrief(self, state: PersonState, episode: Episode, askers: Askers) -> None:
        """Asks for the ratings. They decide nothing, so a failure only leaves them out."""
        if not self.options.person_model:
            return
        for name, person in self.people.items():
            messages = [message for message in episode.messages if message.person == name]
            if not (person.ratings and messages):
                continue
            try:
                ratings = rate(askers(self.options.person_model, _RATING_SECONDS), person, messages)
            except SandboxError as error:
                state.unrated = str(error)
            else:
                state.ratings |= {f"{topic} ({name})" if name else topic: score for topic, score in ratings.items()}


def opening_paragraph(name: str | None, person: Person) -> str:
    with_whom = f" with {name}" if name else ""
    return f"The conversation{with_whom} begins with this message:\n{person.opening.strip()}"


def _reply_event(name: str | None) -> str:
    return f"{name or PersonPart.key} replied"


def _as_message(saved: Json) -> MessageEvent:
    return msgspec.convert(saved, MessageEvent)


def _as_the_person_knows_it(messages: Sequence[MessageEvent]) -> list[MessageEvent]:
    """Puts each reply straight after the message that it answers, however late it came. Nobody needs a name here."""
    messages = [replace(message, person=None) for message in messages]
    heard = [message for message in messages if message.sender == "agent"]
    return [message for turn in zip(heard, replies(messages), strict=True) for message in turn]


def knows_the_language(parts: Iterable[Part]) -> bool:
    """Whether a sandbox with these parts could be played in the language of its settings."""
    return all(part.knows_the_language for part in parts if isinstance(part, PersonPart))
