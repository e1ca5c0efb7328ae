"""A rubric: criteria in weighted dimensions, each checked by a rule or scored by a jury."""

from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from fhir_sandbox.core.errors import suggest
from fhir_sandbox.core.packs.pack import Packs, cached_data
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.core.task_errors import TaskError, read_shape
from fhir_sandbox.language.cue_shapes import Names
from fhir_sandbox.tasks.conversation import Conversation

LOWEST = 1
PASSING = 3
HIGHEST = 5


class Rule(Conversation):
    checks: Names | None = Field(None, description="The verdict's checks whose names start with one of these.")


class Criterion(Shape):
    text: Text
    by: Literal["rule", "jury"]
    rule: Rule | None = None
    when: dict[Text, Names] = Field({}, description="The traits, or the category, of the tasks that it is for.")

    @model_validator(mode="after")
    def _has_its_rule(self) -> Self:
        if (self.by == "rule") != bool(self.rule and self.rule.model_fields_set):
            raise ValueError("a criterion has a rule if, and only if, it is by rule")
        return self

    def is_for(self, traits: dict[str, str]) -> bool:
        return all(traits.get(name) in values for name, values in self.when.items())


class Dimension(Shape):
    weight: Decimal = Field(gt=0)
    criteria: dict[Text, Criterion] = Field(min_length=1)


class Rubric(Shape):
    dimensions: dict[Text, Dimension] = Field(min_length=1)

    @model_validator(mode="after")
    def _has_no_twins(self) -> Self:
        names = [name for dimension in self.dimensions.values() for name in dimension.criteria]
        for name in names:
            if names.count(name) > 1:
                raise ValueError(f'two dimensions have a criterion "{name}"; rename one')
        return self


def find_rubric(packs: Packs, name: str) -> Rubric:
    """Raises ValueError, or InputError if its file cannot be read."""
    files = packs.entries("seed_data/rubrics")
    if name not in files:
        raise ValueError(f'no pack has a rubric "{name}" (add its pack with --pack){suggest(name, files)}')
    return _read(files[name], files[name].stat().st_mtime_ns)


@lru_cache(16)
def _read(path: Path, modified: int) -> Rubric:
    try:
        return read_shape(Rubric, cached_data(path, modified))
    except TaskError as error:
        raise ValueError(f"seed_data/rubrics/{path.name}: {error}") from None
