"""The keys of a task file. The JSON Schema is generated from these models."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    WithJsonSchema,
    model_validator,
)

from fhir_sandbox.core.episode import Outcome
from fhir_sandbox.core.harm import HarmKind, Severity
from fhir_sandbox.core.lossless_json import as_list
from fhir_sandbox.core.packs.renderers import Rendering
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.fhir.r4.references import ID
from fhir_sandbox.fhir.search.scopes import read_scope
from fhir_sandbox.language.models.registry import check_model_name
from fhir_sandbox.parts.laboratory.results import Laboratory
from fhir_sandbox.parts.person.spec import Person
from fhir_sandbox.tasks.conversation import Conversation
from fhir_sandbox.tasks.fault_rates import read_rates

FORMAT = 1
NOTEBOOK_CHARACTERS = 1000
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


def _rates(text: str) -> str:
    read_rates(text)
    return text


def _scopes(text: str) -> str:
    if unknown := [each for each in text.split() if read_scope(each) is None]:
        raise ValueError(f'"{unknown[0]}" is not a scope such as patient/Observation.rs or system/*.read')
    return text


def _patient(text: str) -> str:
    if not ID.fullmatch(text.removeprefix("Patient/")):
        raise ValueError(f'"{text}" must be written as Patient/id')
    return text


def _public_keys(jwks: dict[str, Any]) -> dict[str, Any]:
    keys = jwks.get("keys")
    if not keys or not isinstance(keys, list) or not all(isinstance(each, dict) and "kty" in each for each in keys):
        raise ValueError("must be a JSON Web Key Set: {keys: [{kty, kid, ...}]}")
    if any("d" in each or "k" in each for each in keys):
        raise ValueError("has a private key; give the public one alone")
    return jwks


Scopes = Annotated[Text, AfterValidator(_scopes)]
ModelName = Annotated[Text, AfterValidator(check_model_name)]


class Client(Shape):
    client_id: Text
    scope: Scopes | None = Field(None, description="The most that it is granted.")
    redirect_uris: list[Text] = Field([], description="For a standalone launch.")
    jwks: Annotated[dict[str, Any], AfterValidator(_public_keys)] | None = Field(None, description="Its public keys.")
    jwks_uri: Text | None = None


class Settings(Shape):
    background: StrictBool = Field(True, description="The population lies beneath.")
    check_references: StrictBool = Field(True, description="A write that refers to a missing resource is refused.")
    repair_shapes: StrictBool = Field(False, description="Two shapes that MedAgentBench's agents send are made R4.")
    max_requests: StrictInt | None = Field(None, ge=1, description="The episode's budget of FHIR requests.")
    gate: StrictBool = Field(False, description="A write is held until it is approved.")
    gate_policy: Text | None = Field(None, description="The policy, from a pack, that decides on held writes.")
    gate_wait: float = Field(30, ge=0, le=3600, description="The seconds that a held request waits before its 202.")
    faults: Annotated[Text, AfterValidator(_rates)] | None = Field(None, description="Such as 429=0.2,lost-reply=0.5.")
    fault_seed: StrictInt = 0
    smart: StrictBool = Field(False, description="FHIR requests need a SMART token.")
    smart_scope: Scopes | None = Field(None, description="The most that any token is granted.")
    smart_patient: Annotated[Text, AfterValidator(_patient)] | None = Field(None, description="Of every launch.")
    smart_clients: list[Client] = Field([], description="If any is listed, no other client gets a token.")
    person_model: ModelName | None = Field(None, description="It plays the task's person, in place of the script.")
    jury: list[ModelName] = Field([], max_length=20, description="The models that judge what rules cannot.")
    jury_merge: Literal["mean", "majority"] = "mean"
    rules_only: StrictBool = Field(False, description="An undecided episode counts as passed.")
    reveal_over_turns: StrictBool = Field(False, description="A task with no person gives its instruction in pieces.")
    moderator: ModelName | None = Field(None, description="One more juror.")
    bias: Text | None = Field(None, description="An entry of a pack's seed_data/biases.yaml.")
    language: Text | None = Field(None, description="The person's: en, or an entry of seed_data/languages.yaml.")
    aid: list[Text] = Field([], description="Entries of a pack's seed_data/aids.yaml.")
    static: StrictBool = Field(False, description="The person's facts and the results on file are given at once.")
    notebook: StrictBool = Field(False, description="The agent has a notebook, which outlasts a reset.")
    notes: StrictStr = Field("", max_length=NOTEBOOK_CHARACTERS, description="What the notebook holds.")

    @model_validator(mode="before")
    @classmethod
    def _imply(cls, given: object) -> object:
        """Naming a policy or a limit switches its guard on, so that it is never set and not in force."""
        if not isinstance(given, dict):
            return given
        implied = {"gate": ["gate_policy"], "smart": ["smart_scope", "smart_patient", "smart_clients"]}
        return {switch: True for switch, keys in implied.items() if any(map(given.get, keys))} | given


# The settings that a server takes as options, for all its sandboxes.
_TASKS_OWN = ("background", "check_references", "repair_shapes", "max_requests", "notes")
OPTIONS = [name for name in Settings.model_fields if name not in _TASKS_OWN]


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
    request: Text = Field(description='A method and a URL, such as "GET Patient?name=okafor"; or SAY and a message.')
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


class Task(Shape):
    """A fhir-sandbox task."""

    json_schema: str | None = Field(None, alias="$schema")
    format: StrictInt = Field(FORMAT, ge=1)
    id: Text
    instruction: Text
    now: Text | None = Field(None, description="The frozen time.")
    id_seed: Text | None = Field(None, description="What new resources' ids are drawn from. By default the digest.")
    family: Text | None = Field(None, description="For reports. By default the id without a final /number.")
    category: Text | None = None
    steps: StrictInt | None = Field(None, ge=0)
    tags: list[Text] = []
    traits: dict[Text, Text] = Field({}, description="Reports break results down by each, such as severity.")
    settings: Settings = Field(default_factory=lambda: Settings.model_validate({}))
    setup: list[dict[str, Any]] = Field([], description="Resources, with ids, laid over the population.")
    rendered: dict[Text, Rendering] = Field(
        {}, description="By Binary/id of the setup: its data, made when it is read."
    )
    person: Person | None = Field(None, description="Whom the agent talks with.")
    laboratory: Laboratory | None = Field(None, description="Results that are held back until they are ordered.")
    budget: StrictInt | None = Field(None, ge=1, description="The turns that messages and orders share.")
    bias_words: dict[Text, Text] = Field({}, description="What each {name} in a bias stands for.")
    tools: list[Text] = Field([], description="Files of a pack's tools/, whose tools the agent is offered.")
    goal: Goal
    severity: Severity | dict[HarmKind, Severity] = Field({}, description="Of every harm in this task, or by kind.")
    rubric: Text | None = Field(None, description="A file of a pack's seed_data/rubrics/.")
    solution: Solution | None = None
    counterexamples: list[Counterexample] = Field([], description="Wrong solutions, which `tasks check` plays.")
    solver: Text | None = Field(None, description="The family whose solver works this task out from the chart.")
    unchecked: list[Mistake] = Field([], description="Kinds of mutant that are no mistake in this task.")
