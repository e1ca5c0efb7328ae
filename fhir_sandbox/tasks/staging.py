"""A task as a sandbox with some settings presents it: its prompt, its person, its tools and its first reports."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.parts.laboratory.reports import Report
from fhir_sandbox.parts.person.spec import Person
from fhir_sandbox.tasks import revealing
from fhir_sandbox.tasks.shape import NOTEBOOK_CHARACTERS
from fhir_sandbox.tasks.variations import Bias, biased, find_aid, find_bias, find_language, translated

if TYPE_CHECKING:
    from fhir_sandbox.tasks.task import Task

OPENING = "The conversation begins with this message:\n"
_STATIC = "This time the whole case is given here. There is nobody to question, and nothing more needs ordering."
_NOTEBOOK = (
    f"You have a notebook of {NOTEBOOK_CHARACTERS:,} characters, which you will be shown in your later tasks. To "
    'replace its text before you finish, use the tool write_notebook, or POST {"text": "..."} to SANDBOX_URL/notebook. '
    "It now reads: "
)


@dataclass(frozen=True)
class Staged:
    """Its properties raise InputError if the settings do not suit the task."""

    task: "Task"
    settings: Mapping[str, Json]

    def require_fit(self) -> None:
        _ = self.person

    @property
    def is_static(self) -> bool:
        if self.settings.get("static") and not self.task.on_file:
            raise InputError("--static is for a task with a laboratory, such as those of the clinic suite")
        return bool(self.settings.get("static"))

    @cached_property
    def _bias(self) -> Bias | None:
        name = self.settings.get("bias")
        return find_bias(self.task.packs, name, self.task.shape.bias_words) if name else None

    @property
    def speaks(self) -> bool:
        """Whether its person can speak the language."""
        person, code = self.task.shape.person, self.settings.get("language")
        is_able = person and (self.settings.get("person_model") or code in person.translations)
        return bool(is_able or not find_language(self.task.packs, code))

    @cached_property
    def person(self) -> Person | None:
        person, bias = None if self.is_static else self.task.shape.person, self._bias
        language = find_language(self.task.packs, code := self.settings.get("language"))
        is_biased = bool(bias and bias.is_persons)
        if person is None:
            if language or is_biased:
                option = "--language" if language else "a patient's --bias"
                raise InputError(f"{option} needs a person to talk with, and there is none here")
            return None
        if language and not self.settings.get("person_model") and (is_biased or not self.speaks):
            what = "a patient's bias" if is_biased else "this task"
            raise InputError(f"{what} has no translation into {language.name}; give --person-model")
        person = translated(person, str(code), language) if language else person
        return biased(person, bias) if bias and is_biased else person

    @property
    def pieces(self) -> list[str]:
        """Of the instruction, if it is revealed over turns."""
        is_revealed = self.settings.get("reveal_over_turns") and not self.task.shape.person
        return revealing.pieces(self.task.shape.instruction) if is_revealed else []

    @property
    def tools(self) -> list[str]:
        aids = (find_aid(self.task.packs, each) for each in self.settings.get("aid", ()))
        return list(dict.fromkeys([*self.task.shape.tools, *(file for each in aids for file in each.tools)]))

    @property
    def reports(self) -> list[Report]:
        """Those that are in the record from the start."""
        task, on_file = self.task, self.task.on_file
        if on_file is None:
            return []
        keys = dict.fromkeys(key for key, result in on_file.entries if result.at_once or self.is_static)
        return [
            Report(f"{on_file.seed}/{key}", on_file.laboratory.patient, task.now).of(
                on_file.tests[key], on_file.filed(key)
            )
            for key in keys
        ]

    @property
    def prompt(self) -> str:
        return "\n\n".join([*self._paragraphs(), f"The current date and time is {instant(self.task.now)}."])

    def _paragraphs(self) -> Iterator[str]:
        yield from [own[0], revealing.NOTICE] if (own := self.pieces) else [self.task.shape.instruction.strip()]
        if self._bias and self._bias.prompt:
            yield self._bias.prompt
        yield from (find_aid(self.task.packs, each).prompt for each in dict.fromkeys(self.settings.get("aid", ())))
        if self.settings.get("notebook"):
            yield _NOTEBOOK + dumps(self.settings.get("notes", "")).decode()
        if self.is_static:
            yield _STATIC
            if person := self.task.shape.person:
                facts = [f"- {each.about or name}: {each.says}" for name, each in person.facts.items()]
                yield "\n".join([f"They say: {person.opening}", "Asked about these, they say:", *facts])
        if reports := self.reports:
            yield "\n".join(["These results are in the record:", *(e.resources[-1]["conclusion"] for e in reports)])
        if person := self.person:
            if person.language:
                yield f"They speak {person.language}, so talk with them in it. The record is kept in English."
            yield OPENING + person.opening.strip()
