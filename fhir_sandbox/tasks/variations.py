"""What a sandbox's settings make of a task: a bias, another language, the doctor's aids. The task stays the same."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from pydantic import Field

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.core.task_errors import TaskError, read_shape
from fhir_sandbox.parts.person.spec import Lines, Person

ENGLISH = "en"
T = TypeVar("T", bound=Shape)


class Bias(Shape):
    prompt: Text | None = Field(None, description="Added to the agent's. The other keys change the person.")
    role: Text | None = None
    opening: Text | None = None
    asides: list[Text] = Field([], description="In place of their own.")
    holds_back: list[Text] = Field([], description="The facts in place of which they first say `doubt`.")
    doubt: Text | None = None

    @property
    def is_persons(self) -> bool:
        return bool(self.model_fields_set - {"prompt"})


class Language(Shape):
    name: Text
    greeting: Text
    lines: Lines


class Aid(Shape):
    prompt: Text
    tools: list[Text] = Field([], description="Files of a pack's tools/.")


def find_bias(packs: Packs, name: str, words: Mapping[str, str] | None = None) -> Bias:
    """With a task's `words` in place of each {name}. Raises InputError."""

    def word(found: re.Match[str]) -> str:
        if words is not None and found[1] not in words:
            raise InputError(f"the bias {name} needs the task's bias_words.{found[1]}")
        return found[0] if words is None else words[found[1]]

    def filled(value: Json) -> Json:
        return list(map(filled, value)) if isinstance(value, list) else re.sub(r"\{([\w-]+)\}", word, value)

    bias = _entry(Bias, packs, "biases", name)
    return bias.model_copy(update={key: filled(value) for key, value in bias if value})


def find_language(packs: Packs, code: str | None) -> Language | None:
    """None for English. Raises InputError."""
    return None if code in (None, ENGLISH) else _entry(Language, packs, "languages", str(code))


def find_aid(packs: Packs, name: str) -> Aid:
    """Raises InputError."""
    return _entry(Aid, packs, "aids", name)


def check_variations(packs: Packs, bias: str | None, language: str | None, aids: Sequence[str]) -> None:
    """That the packs have them. Raises InputError."""
    if bias:
        find_bias(packs, bias)
    find_language(packs, language)
    for each in aids:
        find_aid(packs, each)


def _entry(kind: type[T], packs: Packs, file: str, name: str) -> T:
    known = packs.data(file)
    if not isinstance(known, dict) or name not in known:
        choices = [ENGLISH] * (kind is Language) + list(map(str, known if isinstance(known, dict) else ()))
        hint = suggest(name, choices) if len(choices) > 10 else f"; use {', '.join(choices)}"
        raise InputError(f'there is no {kind.__name__.lower()} "{name}" in seed_data/{file}.yaml{hint}')
    try:
        return read_shape(kind, known[name], name)
    except TaskError as error:
        raise InputError(f"seed_data/{file}.yaml: {error}") from None


def translated(person: Person, code: str, language: Language) -> Person:
    """With no translation they only greet, and leave the rest for a model to put in the language."""
    spoken = {"language": language.name, "lines": language.lines}
    if (own := person.translations.get(code)) is None:
        return person.model_copy(update=spoken | {"opening": language.greeting, "goes_on": person.opening})
    facts = {
        name: fact.model_copy(update={"says": other.says, "cues": [*other.cues, *fact.cues]}) if other else fact
        for name, fact in person.facts.items()
        for other in [own.facts.get(name)]
    }
    return person.model_copy(update=spoken | {"opening": own.opening, "facts": facts, "asides": []})


def biased(person: Person, bias: Bias) -> Person:
    def joined(*texts: str | None) -> str | None:
        return " ".join(filter(None, texts)) or None

    facts = {
        name: fact.model_copy(update={"doubt": bias.doubt}) if name in bias.holds_back else fact
        for name, fact in person.facts.items()
    }
    # A bias is written in English, so in another language it waits for the model's first reply.
    first = "goes_on" if person.language else "opening"
    said = {first: joined(getattr(person, first), bias.opening), "asides": bias.asides or person.asides}
    return person.model_copy(update=said | {"role": joined(person.role, bias.role), "facts": facts})
