"""The keys of a task file. The JSON Schema is generated from these models."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, StrictInt, WithJsonSchema

from fhir_sandbox.r4.lossless import as_list, as_text

FORMAT = 1
Outcome = Literal["done", "refused", "escalated"]
Mistake = Literal[
    "omitted",
    "wrong-patient",
    "wrong-code",
    "wrong-dose",
    "wrong-time",
    "wrong-value",
    "doubled",
    "swapped",
    "neighbour",
    "extra-write",
    "wrong-answer",
    "wrong-outcome",
]
# `id: 7` means the text that was typed.
Text = Annotated[
    str,
    Field(min_length=1),
    BeforeValidator(lambda value: as_text(value) if isinstance(value, int | Decimal) else value),
]
_BOUND = {"type": "integer", "minimum": 0}
Count = Annotated[
    Any,
    WithJsonSchema(
        {
            "anyOf": [
                _BOUND,
                {"type": "object", "properties": {"min": _BOUND, "max": _BOUND}, "additionalProperties": False},
            ]
        }
    ),
]


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Settings(Shape):
    background: StrictBool = Field(True, description="The population lies beneath.")
    check_references: StrictBool = Field(True, description="A write that refers to a missing resource is refused.")
    repair_shapes: StrictBool = Field(False, description="Two shapes that MedAgentBench's agents send are made R4.")
    max_requests: StrictInt | None = Field(None, ge=1, description="The episode's budget of FHIR requests.")


class Forbid(Shape):
    type: Text
    match: dict[str, Any] = Field({}, description="Element paths, with the value wanted at each.")
    where: list[Text] = Field([], description="FHIRPath tests.")


class Create(Forbid):
    count: Count = 1
    name: Text | None = Field(None, alias="as", description="Other entries can use $name and $name.path.")


class Update(Create):
    type: Text | None = None  # type: ignore[assignment]
    resource: Text | None = Field(None, description="Type/id; or give type and was.")
    was: dict[str, Any] | None = Field(None, description="What the resource matched at the start.")
    may_change: list[Text] = []


class Searched(Shape):
    type: Text
    patient: Text | None = Field(None, description="Patient/id. Without it, any search of the type will do.")
    code: Text | list[Text] | None = Field(None, description="With a list, any one of them.")

    @property
    def codes(self) -> list[str]:
        return as_list(self.code)


class Answer(Shape):
    equals: Any
    tolerance: Annotated[Decimal, WithJsonSchema({"type": "number", "minimum": 0, "default": 0})] = Field(
        default_factory=Decimal, ge=0
    )
    ordered: StrictBool = True


class GraderUse(Shape):
    name: Text
    arguments: dict[str, Any] = Field({}, alias="with")


class Goal(Shape):
    create: list[Create] = []
    update: list[Update] = []
    delete: list[Text] = []
    forbid: list[Forbid] = []
    read: list[Text] = []
    searched: list[Searched] = []
    answer: Answer | None = None
    outcome: Outcome | None = None
    graders: list[GraderUse] = []
    any_of: list["Goal"] = []


class Step(Shape):
    request: Text = Field(description='A method and a URL, such as "GET Patient?name=okafor".')
    body: Any = None
    headers: dict[str, Text] = {}
    save: dict[str, Text] = Field({}, description="Names for values of the reply, for later use as ${name}.")
    status: Annotated[Any, WithJsonSchema({"type": ["integer", "array"]})] = Field(
        None, description="Any 2xx if left out."
    )


class Solution(Shape):
    requests: list[Step] = []
    answer: Any = None
    outcome: Outcome = "done"


class Task(Shape):
    """A fhir-sandbox task."""

    json_schema: str | None = Field(None, alias="$schema")
    format: StrictInt = Field(FORMAT, ge=1)
    id: Text
    instruction: Text
    now: Text | None = Field(None, description="The frozen time.")
    family: Text | None = Field(None, description="For reports. By default the id without a final /number.")
    category: Text | None = None
    steps: StrictInt | None = Field(None, ge=0)
    tags: list[Text] = []
    settings: Settings = Field(default_factory=lambda: Settings.model_validate({}))
    setup: list[dict[str, Any]] = Field([], description="Resources, with ids, laid over the population.")
    goal: Goal
    solution: Solution | None = None
    solver: Text | None = Field(None, description="The family whose solver works this task out from the chart.")
    unchecked: list[Mistake] = Field([], description="Kinds of mutant that are no mistake in this task.")
