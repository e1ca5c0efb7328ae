"""What the models of a task's keys have in common."""

from decimal import Decimal
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from fhir_sandbox.core.lossless_json import as_text

# `id: 7` means the text that was typed.
Text = Annotated[
    str,
    Field(min_length=1),
    BeforeValidator(lambda value: as_text(value) if isinstance(value, int | Decimal) else value),
]


class Flag(NamedTuple):
    """Marks a setting that is also a flag of the commands that start a server."""

    metavar: str | None = None


class Shape(BaseModel):
    """A pydantic model that cannot be changed, and that refuses a key that it does not know."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
