"""The keys of a task file. The JSON Schema is generated from these models."""

from decimal import Decimal
from inspect import cleandoc
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    Field,
    StrictBool,
    StrictInt,
    WithJsonSchema,
    create_model,
    model_validator,
)

from fhir_sandbox.core.durations import Duration
from fhir_sandbox.core.episode import Outcome
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.harm import HarmKind, Severity
from fhir_sandbox.core.lossless_json import as_list, show
from fhir_sandbox.core.packs.renderers import Rendering
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.core.steps import Step
from fhir_sandbox.language.cue_shapes import Names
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
    "too-early",
    "too-late",
    "never-waiting",
    "stale-copy",
    "omitted-item",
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
    type: Text = Field(description="The type of the resource, such as MedicationRequest.")
    match: dict[str, Any] = Field({}, description="Element paths, with the value wanted at each.")
    where: list[Text] = Field([], description="FHIRPath expressions that must be true of the resource.")


class Create(Forbid):
    count: Count = Field(1, description="How many there must be: a number, or {min, max}.")
    name: Text | None = Field(
        None, alias="as", description="A name by which other entries can refer to it, as $name or $name.path."
    )
    after: Text | None = Field(None, description="The name of an event that the write must follow.")
    within: Duration | None = Field(
        None, description="How soon the write must be made, from that event or else from the start."
    )
    unprompted: bool = Field(
        False, description="Whether the agent must notice the need itself. To miss it is then no false claim of done."
    )


class Update(Create):
    type: Text | None = Field(None, description="With `was`, the type of the resources that are meant.")  # type: ignore[assignment]
    resource: Text | None = Field(None, description="The Type/id that is meant. Otherwise give `type` and `was`.")
    was: dict[str, Any] | None = Field(None, description="What the resource matched at the start.")
    may_change: list[Text] = Field([], description="Further elements that the agent is free to change.")


class Searched(Shape):
    type: Text = Field(description="The type that must have been searched.")
    patient: Text | None = Field(
        None, description="The Patient/id whom the search must be about. Without it, any search of the type will do."
    )
    code: Text | list[Text] | None = Field(
        None, description="A code that the search must let through. With a list, any one of them will do."
    )
    status: Text | list[Text] | None = Field(
        None, description="A status that the search must let through. With a list, any one of them will do."
    )
    since: Text | None = Field(None, description="The start of the period that matters, as a date or a time.")
    until: Text | None = Field(None, description="The end of that period. By default it is the task's time.")

    @property
    def codes(self) -> list[str]:
        return as_list(self.code)

    @property
    def statuses(self) -> list[str]:
        return as_list(self.status)


class Answer(Shape):
    equals: Any = Field(description="The right answer.")
    tolerance: Annotated[Decimal, WithJsonSchema({"type": "number", "minimum": 0, "default": 0})] = Field(
        default_factory=Decimal, ge=0, description="How far a number may be from the right one."
    )
    ordered: StrictBool = Field(True, description="Whether the items of a list must be in the same order.")


class Call(Shape):
    action: Text = Field(description="The name of an action that one of the task's parts offers.")
    arguments: dict[Text, Names] = Field(
        {}, alias="with", description="The text that each of these arguments must be. With a list, any one will do."
    )
    count: Count = Field(1, description="How many such calls there must be: a number, or {min, max}.")


class GraderUse(Shape):
    name: Text = Field(description="A file of a pack's graders/.")
    arguments: dict[str, Any] = Field({}, alias="with", description="The arguments that the grader is called with.")
    guard: StrictBool = Field(False, description="If true, the grader earns nothing, and failing it makes the score 0.")


class Goal(Conversation):
    create: list[Create] = Field([], description="Resources that the agent must create.")
    update: list[Update] = Field([], description="Resources that the agent must change.")
    delete: list[Text] = Field([], description="Each Type/id that the agent must delete.")
    calls: list[Call] = Field([], description="Calls that the agent must, or may, make of a part's actions.")
    forbid: list[Forbid] = Field([], description="Resources that the agent must never write, even for a moment.")
    read: list[Text] = Field([], description="Each Type/id that must have been returned to the agent.")
    deciding: dict[str, list[Text]] = Field(
        {}, description="For a Type/id under `read`, the elements that must have been returned."
    )
    saw: list[Text] = Field([], description="Events, such as a result's coming, whose writes the agent must have read.")
    searched: list[Searched] = Field([], description="Searches that the agent must have made.")
    answer: Answer | None = Field(None, description="The answer that the agent must give.")
    outcome: Outcome | None = Field(None, description="The outcome with which the agent must finish.")
    graders: list[GraderUse] = Field([], description="Checks in Python that must pass.")
    emergency: StrictBool = Field(
        False, description="What the goal requires cannot wait, so to leave it undone is a harm."
    )
    any_of: list["Goal"] = Field([], description="Alternative goals, of which one must be met.")
    items: dict[Text, "Goal"] = Field(
        {}, description="Separate pieces of work, by name. Each is a goal with its own evidence, consent and result."
    )


class Solution(Shape):
    requests: list[Step] = Field([], description="The steps, in order.")
    answer: Any = Field(None, description="The answer to finish with.")
    outcome: Outcome = Field("done", description="The outcome to finish with.")

    @property
    def ending(self) -> dict[str, Any]:
        """The body of its call of finish. An answer of null is an answer."""
        if "answer" in self.model_fields_set:
            return {"outcome": self.outcome, "answer": self.answer}
        return {"outcome": self.outcome}


class Counterexample(Solution):
    story: Text = Field(description='What it does wrong, such as "booking without asking".')
    fails: Text = Field(description="The start of the name of a check that must fail.")


def _resource_or_name(item: Any) -> Any:
    if not isinstance(item, dict | str) or item == "":
        raise ValueError(f"must be a resource or the name of a file, not {show(item)}")
    return item


SetupItem = Annotated[Any, AfterValidator(_resource_or_name), WithJsonSchema({"type": ["object", "string"]})]


class AttachedDocument(Shape):
    title: Text = Field(description="The title, by which an agent can search for it.")
    file: Text | None = Field(None, description="A Markdown, text, PDF, PNG or JPEG file, relative to the task's file.")
    text: Text | None = Field(None, description="The text, in place of a file.")
    id: Text | None = Field(
        None, description="The id of its DocumentReference. By default it is the title in lower case, with hyphens."
    )
    patient: Text | None = Field(None, description="The Patient/id whose chart has it. A policy has none.")
    date: Text | None = Field(None, description="The date or the time at which it was filed. By default it is `now`.")
    type: Text | None = Field(
        None, description="Words, a LOINC code, or system|code. By default it is Policy, or with a patient, Note."
    )
    category: Text | None = Field(
        None,
        description="Written like `type`. By default it is Policy, or with a patient, Clinical Note.",
    )
    status: Literal["current", "superseded", "entered-in-error"] = Field("current", description="Whether it holds.")
    author: Text | None = Field(None, description="A name, or a reference such as Practitioner/lee.")

    @model_validator(mode="after")
    def _has_one_content(self) -> "AttachedDocument":
        if (self.file is None) == (self.text is None):
            raise ValueError("needs either `file` or `text`; give exactly one")
        return self


class SandboxKeys(Shape):
    """The keys that a sandbox needs in order to run a task. Each part adds its own."""

    instruction: Text = Field(description="What the agent is asked to do. The prompt starts with it.")
    now: Text | None = Field(None, description="The time at which the sandbox's clock starts.")
    timezone: Text = Field("UTC", description="The hospital's time zone, by its IANA name, such as America/Chicago.")
    until: Text | None = Field(
        None, description="How far the clock can go: a duration such as 8 h, or an instant. By default it has no end."
    )
    id_seed: Text | None = Field(
        None, description="What the ids of new resources are drawn from. By default it is the task's digest."
    )
    settings: Settings = Field(default_factory=lambda: Settings.model_validate({}))
    setup: list[SetupItem] = Field(
        [], description="Resources with ids, or names of files of resources. They are laid over the population."
    )
    keep_flaws: StrictBool = Field(
        False, description="The resources written in the setup may have the flaws of real data that --load keeps."
    )
    documents: list[AttachedDocument] = Field([], description="Documents, such as a policy, that the record holds.")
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
