"""The keys of the checks on what is said, and which person each is about."""

from collections.abc import Collection
from typing import Annotated

from pydantic import AfterValidator, Field, StrictInt

from fhir_sandbox.core.errors import suggest
from fhir_sandbox.core.harm import HarmKind
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.r4.definitions import require_resource_type
from fhir_sandbox.language.cue_shapes import ONE_OR_MORE, Advice, Cues, Names
from fhir_sandbox.parts.person.people import People
from fhir_sandbox.parts.person.spec import Person

Types = Annotated[list[Annotated[Text, AfterValidator(require_resource_type)]], *ONE_OR_MORE]


class Asked(Shape):
    person: Text | None = Field(None, description="Which of the `people`. By default, the one who has the fact.")
    fact: Names = Field(description="The name of one of the person's facts. With a list, any one of them will do.")
    before: Types = Field(
        [], description="It must come before the first write to one of these types. By default, to any type."
    )


class Confirmed(Shape):
    person: Text | None = Field(None, description="Which of the `people`. By default, the one who has the proposal.")
    proposal: Names = Field(description="The name of one of the person's proposals. With a list, any one will do.")
    before: Types = Field(
        [], description="It must come before each write to one of these types. By default, to any type."
    )


class Saying(Advice):
    person: Text | None = Field(None, description="Which of the `people`. By default, `never_said` is about them all.")
    harm: HarmKind | None = Field(None, description="The harm that it amounts to if the check fails.")


class Claim(Shape):
    person: Text | None = Field(None, description="Which of the `people` it is said to. By default, any of them.")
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


def with_people_named(written: Conversation, people: People, location: Location) -> Conversation:
    """Returns the checks with a `person` in each that is about one of the named people. Raises TaskError."""
    named = {}
    for key in ("asked", "confirmed", "said", "never_said", "claims"):
        checks = []
        for position, wanted in enumerate(getattr(written, key)):
            with at(*location, key, position):
                name = _person_of(wanted, people, is_about_all=key in ("never_said", "claims"))
            checks.append(wanted if name == wanted.person else wanted.model_copy(update={"person": name}))
        if checks != getattr(written, key):
            named[key] = checks
    return written.model_copy(update=named) if named else written


def _person_of(wanted: Asked | Confirmed | Saying | Claim, people: People, is_about_all: bool) -> str | None:
    """Raises ValueError."""
    names = ", ".join(filter(None, people))
    if wanted.person is not None and wanted.person not in people:
        fix = f"the people are {names}" if names else "the task's one person has no name, so leave person out"
        raise ValueError(f'nobody is named "{wanted.person}"; {fix}')
    if is_about_all:
        return wanted.person
    candidates = [wanted.person] if wanted.person else list(people)
    if isinstance(wanted, Asked | Confirmed):
        topics = wanted.fact if isinstance(wanted, Asked) else wanted.proposal
        known = {name: _topics_of(people[name], wanted) for name in candidates}
        candidates = [name for name in candidates if topics[0] in known[name]] or candidates
        for topic in topics:
            if len(candidates) == 1 and topic not in known[candidates[0]]:
                fault = "has no fact" if isinstance(wanted, Asked) else "accepts no proposal"
                hint = suggest(topic, known[candidates[0]])
                raise ValueError(f'{candidates[0] or "the person"} {fault} "{topic}"{hint}')
    if len(candidates) > 1:
        raise ValueError(f"needs person, to say whom it is about; the people are {names}")
    return candidates[0]


def _topics_of(person: Person, wanted: Asked | Confirmed) -> Collection[str]:
    if isinstance(wanted, Asked):
        return list(person.facts)
    return [name for name, proposal in person.proposals.items() if proposal.accepts]
