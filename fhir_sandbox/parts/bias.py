"""`--bias`: a prejudice that is put into the agent's prompt, or into the person whom it talks with."""

import re
from typing import Annotated

from pydantic import Field

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.shapes import Flag, Shape, Text
from fhir_sandbox.parts.pack_entries import find_entry
from fhir_sandbox.parts.part import Part, Presentation, Scene
from fhir_sandbox.parts.person.spec import Person


class Bias(Shape):
    prompt: Text | None = Field(None, description="Added to the agent's. The other keys change the person.")
    role: Text | None = None
    opening: Text | None = None
    asides: list[Text] = Field([], description="In place of their own.")
    holds_back: list[Text] = Field([], description="The facts in place of which they first say `doubt`.")
    doubt: Text | None = None

    @property
    def changes_the_person(self) -> bool:
        return bool(self.model_fields_set - {"prompt"})


class BiasOptions(Shape):
    bias: Annotated[Text | None, Flag("NAME")] = Field(
        None,
        description="A bias from a pack's seed_data/biases.yaml, such as doctor-recency or patient-self-diagnosis.",
    )


class BiasPart(Part):
    """The words that stand for each {name} in the text of a bias."""

    key = "bias_words"
    Spec = dict[Text, Text]
    Options = BiasOptions
    options_affect_grading = False
    options: BiasOptions

    @property
    def is_present(self) -> bool:
        return self.options.bias is not None

    def require_fit(self) -> None:
        self.present()

    def present(self) -> Presentation:
        bias = find_bias(self.scene, self.options.bias)
        return Presentation([bias.prompt] if bias and bias.prompt else [])


def find_bias(scene: Scene, name: str | None) -> Bias | None:
    """Returns the bias with the task's words in place of each {name}. Raises InputError."""
    if name is None:
        return None
    bias = find_entry(Bias, scene.packs, "biases", name)
    if scene.instruction is None:
        return bias
    words: dict[str, str] = scene.specs.get(BiasPart.key, {})

    def word_for(placeholder: re.Match[str]) -> str:
        if placeholder[1] not in words:
            raise InputError(f"the bias {name} needs the task's bias_words.{placeholder[1]}")
        return words[placeholder[1]]

    def filled(value: str | list[str]) -> object:
        if isinstance(value, list):
            return list(map(filled, value))
        return re.sub(r"\{([\w-]+)\}", word_for, value)

    return bias.model_copy(update={key: filled(value) for key, value in bias if value})


def biased(person: Person, bias: Bias) -> Person:
    facts = dict(person.facts)
    for name in facts.keys() & bias.holds_back:
        facts[name] = facts[name].model_copy(update={"doubt": bias.doubt})
    changes = {"role": _joined(person.role, bias.role), "facts": facts, "asides": bias.asides or person.asides}
    if person.language or not person.opening:  # a bias is in English, so it waits for the model's first reply
        changes["goes_on"] = _joined(person.goes_on, bias.opening)
    else:
        changes["opening"] = _joined(person.opening, bias.opening)
    return person.model_copy(update=changes)


def _joined(*texts: str | None) -> str | None:
    return " ".join(filter(None, texts)) or None
