"""`--static`: the whole case is in the prompt, so the person is gone, and the laboratory gives all its results."""

from typing import Annotated

from pydantic import Field, StrictBool

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.shapes import Flag, Shape
from fhir_sandbox.parts.laboratory.results import PendingResults
from fhir_sandbox.parts.part import Part, Presentation
from fhir_sandbox.parts.person.people import people_of
from fhir_sandbox.parts.person.spec import Person

_NOTICE = "This time the whole case is given here. There is nobody to question, and nothing more needs ordering."


class StaticOptions(Shape):
    static: Annotated[StrictBool, Flag()] = Field(
        False, description="The person's facts and the laboratory's results are all given at once, in the prompt."
    )


class StaticPart(Part):
    key = "static"
    Spec = None
    Options = StaticOptions
    options: StaticOptions

    @property
    def is_present(self) -> bool:
        return self.options.static and self.scene.instruction is not None

    def require_fit(self) -> None:
        if self.scene.find(PendingResults) is None:
            raise InputError("--static is for a task with a laboratory, such as those of the clinic suite")

    def present(self) -> Presentation:
        return Presentation([_NOTICE, *(_story(name, person) for name, person in people_of(self.scene).items())])


def _story(name: str | None, person: Person) -> str:
    lines = [f"From {name}:"] if name else []
    if person.opening:
        lines.append(f"They say: {person.opening}")
    facts = [f"- {fact.about or topic}: {fact.says}" for topic, fact in person.facts.items()]
    return "\n".join([*lines, "Asked about these, they say:", *facts])


def was_static(episode: Episode) -> bool:
    return bool(episode.options.get("static"))
