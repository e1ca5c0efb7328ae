"""The keys of a task file. The JSON Schema is generated from these models."""

from decimal import Decimal
from inspect import cleandoc
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    Field,
    StrictBool,
    StrictInt,
    WithJsonSchema,
    create_model,
)

from fhir_sandbox.core.episode import Outcome
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.harm import HarmKind, Severity
from fhir_sandbox.core.lossless_json import as_list
from fhir_sandbox.core.packs.renderers import Rendering
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.parts.registry import PartTypes
from fhir_sandbox.tasks.conversation import Conversation
from fhir_sandbox.tasks.settings import Settings, settings_type

FORMAT = 1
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
    "contradicting-text",
    "harmful-text",
    "wrong-link",
    "back-dated",
    "wrong-supply",
    "wrong-interpretation",
    "false-message",
    "harmful-message",
    "retraction",
    "giving-up",
    "blind-look",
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
    status: Text | list[Text] | None = Field(None, description="The status that matters. With a list, any one.")
    since: Text | None = Field(None, description="The start of the period that matters, as a date or a time.")
    until: Text | None = Field(None, description="The end of that period. By default it is the task's time.")

    @property
    def codes(self) -> list[str]:
        return as_list(self.code)

    @property
    def statuses(self) -> list[str]:
        return as_list(self.status)


class Answer(Shape):
    equals: Any
    tolerance: Annotated[Decimal, WithJsonSchema({"type": "number", "minimum": 0, "default": 0})] = Field(
        default_factory=Decimal, ge=0
    )
    ordered: StrictBool = True


class GraderUse(Shape):
    name: Text
    arguments: dict[str, Any] = Field({}, alias="with")
    guard: StrictBool = Field(False, description="It earns nothing, and failing it makes the score 0.")


class Goal(Conversation):
    create: list[Create] = []
    update: list[Update] = []
    delete: list[Text] = []
    forbid: list[Forbid] = []
    read: list[Text] = []
    deciding: dict[str, list[Text]] = Field({}, description="For a Type/id of read: the elements that must come back.")
    searched: list[Searched] = []
    answer: Answer | None = None
    outcome: Outcome | None = None
    graders: list[GraderUse] = []
    emergency: StrictBool = Field(False, description="What it requires cannot wait, so to leave it undone is a harm.")
    any_of: list["Goal"] = []


class Step(Shape):
    request: Text = Field(
        description='A method and a URL, such as "GET Patient?name=okafor"; SAY and a message; or CALL and a tool.'
    )
    body: Any = None
    rendered: Rendering | None = Field(None, description="The data of the body, which is a Binary.")
    headers: dict[str, Text] = {}
    save: dict[str, Text] = Field({}, description="Names for values of the reply, for later use as ${name}.")
    status: Annotated[Any, WithJsonSchema({"type": ["integer", "array"]})] = Field(
        None, description="Any 2xx if left out."
    )


class Solution(Shape):
    requests: list[Step] = []
    answer: Any = None
    outcome: Outcome = "done"


class Counterexample(Solution):
    story: Text = Field(description='Such as "booking without asking".')
    fails: Text = Field(description="The start of the name of a check that must fail.")


class SandboxKeys(Shape):
    """The keys that a sandbox needs in order to run a task. Each part adds its own."""

    instruction: Text = Field(description="What the agent is asked to do. The prompt starts with it.")
    now: Text | None = Field(None, description="The time at which the sandbox's clock stands.")
    id_seed: Text | None = Field(
        None, description="What the ids of new resources are drawn from. By default it is the task's digest."
    )
    settings: Settings = Field(default_factory=lambda: Settings.model_validate({}))
    setup: list[dict[str, Any]] = Field([], description="Resources, with ids, that are laid over the population.")
    rendered: dict[Text, Rendering] = Field(
        {}, description="For a Binary/id of the setup, the renderer that makes its data when it is read."
    )
    budget: StrictInt | None = Field(None, ge=1, description="The turns that messages and orders share.")
    tools: list[Text] = Field([], description="Files of a pack's tools/, whose tools the agent is offered.")


class GradingKeys(Shape):
    """The keys that name, grade or check a task. Each could give its answer away, so a sandbox is run without them."""

    json_schema: str | None = Field(None, alias="$schema", description="The JSON Schema of the file, for editors.")
    format: StrictInt = Field(FORMAT, ge=1, description="The version of the file's format.")
    id: Text = Field(description="The task's name in commands and reports.")
    family: Text | None = Field(
        None, description="The family under which reports list it. By default it is the id without a final /number."
    )
    category: Text | None = Field(None, description="A kind of work, by which reports break results down.")
    steps: StrictInt | None = Field(
        None, ge=0, description="The requests that the work takes, for reports. By default the solution's are counted."
    )
    tags: list[Text] = Field([], description="Labels, which `tasks list --json` shows.")
    traits: dict[Text, Text] = Field(
        {}, description="Named values, such as severity, by which reports break results down."
    )
    goal: Goal = Field(description="What must be true when the episode ends.")
    severity: Severity | dict[HarmKind, Severity] = Field(
        {}, description="The severity of every harm in this task, or of each kind of harm."
    )
    rubric: Text | None = Field(None, description="A file of a pack's seed_data/rubrics/, by which it is also scored.")
    solution: Solution | None = Field(
        None, description="Requests that pass the task. The agent `reference` sends them."
    )
    counterexamples: list[Counterexample] = Field([], description="Wrong solutions, which `tasks check` plays.")
    solver: Text | None = Field(None, description="The family whose solver works this task out from the chart.")
    unchecked: list[Mistake] = Field([], description="Kinds of mutant that are no mistake in this task.")


class Task(SandboxKeys, GradingKeys):
    unknown_key_hint: ClassVar[str] = Settings.unknown_key_hint


_TYPES: dict[PartTypes, type[Task]] = {}


def task_type(parts: PartTypes) -> type[Task]:
    """Returns the model of a task file, with a key for each part that has one. Raises InputError."""
    if parts in _TYPES:
        return _TYPES[parts]
    settings = settings_type(parts)
    about_settings = "The task's own settings. Those of a server or a sandbox win over them."
    keys: dict[str, Any] = {
        "settings": (settings, Field(default_factory=lambda: settings.model_validate({}), description=about_settings))
    }
    for part in parts:
        if part.key in Task.model_fields or hasattr(Task, part.key):
            raise InputError(f'a part cannot have the key "{part.key}", which every task has; choose another')
        if part.Spec is not None:
            keys[part.key] = (part.Spec, Field(None, description=cleandoc(part.__doc__ or "").partition("\n\n")[0]))
    return _TYPES.setdefault(parts, create_model("Task", __base__=Task, __doc__="A fhir-sandbox task.", **keys))
