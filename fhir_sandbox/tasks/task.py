"""A task: an instruction, a setup, a goal and a solution."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from fhir_sandbox.core.lossless_json import Json, Resource, as_text, dumps, dumps_sorted, loads, show
from fhir_sandbox.core.packs.document import Document, Location
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.tools import find_tools
from fhir_sandbox.core.task_errors import TaskError, at, key_of, location_of, read_shape
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW, micros, span
from fhir_sandbox.fhir.r4.definitions import NUMBER_TYPES, elements, type_of
from fhir_sandbox.fhir.r4.references import patients_named, reference_to
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.parts.laboratory.catalogue import find_catalogue
from fhir_sandbox.parts.laboratory.results import OnFile, with_images_drawn, without_unsafe
from fhir_sandbox.tasks import shape
from fhir_sandbox.tasks.goal import Goal, read_goals
from fhir_sandbox.tasks.job import SAY
from fhir_sandbox.tasks.rendering import check_renderings
from fhir_sandbox.tasks.rubric import Criterion, Rubric, find_rubric
from fhir_sandbox.tasks.staging import Staged

_REQUEST = re.compile(rf"(GET|HEAD|POST|PUT|PATCH|DELETE)( .*)?|{SAY} +\S.*", re.DOTALL)


@dataclass(frozen=True)
class Task:
    """`document` is all of it, as JSON. The rest is read from that."""

    document: dict[str, Json]
    shape: shape.Task
    goals: list[Goal]  # meeting one of them passes
    now: int
    source: Document | None = None  # its file, where a person wrote it
    source_location: Location = ()
    rubric: Rubric | None = None
    on_file: OnFile | None = None
    packs: Packs = field(default_factory=Packs)

    @property
    def id(self) -> str:
        return self.shape.id

    @cached_property
    def digest(self) -> str:
        return digest_of(self.document)

    @property
    def family(self) -> str:
        return self.shape.family or family_of(self.id)

    @property
    def prompt(self) -> str:
        return self.staged(self.shape.settings.model_dump(exclude_unset=True)).prompt

    def staged(self, settings: Mapping[str, Json]) -> Staged:
        """In a sandbox that has these settings."""
        return Staged(self, settings)

    @property
    def criteria(self) -> list[tuple[str, str, Criterion]]:
        """Those of its rubric that are for it, each after its dimension and its name."""
        traits = {"category": self.shape.category or ""} | self.shape.traits
        dimensions = self.rubric.dimensions.items() if self.rubric else ()
        return [(title, *each) for title, own in dimensions for each in own.criteria.items() if each[1].is_for(traits)]

    @property
    def setup(self) -> list[Resource]:
        return list(self.document.get("setup", []))

    @property
    def patients_named(self) -> set[str]:
        """Each `Patient/id` that its goal, its solution or its laboratory mentions."""
        return patients_named(dumps([self.document.get(key) for key in ("goal", "solution", "laboratory")]).decode())

    @property
    def requires_write(self) -> bool:
        return self.leaves_writes_to_graders or any(entry.least for goal in self.goals for entry in goal.entries)

    @property
    def leaves_writes_to_graders(self) -> bool:
        """Its goal requires no write by itself: it permits some, and a grader judges them."""
        entries = [entry for goal in self.goals for entry in goal.entries]
        is_judged = any(not use.guard for goal in self.goals for use in goal.graders)
        return bool(entries) and is_judged and not any(entry.least for entry in entries)

    @property
    def steps(self) -> int | None:
        if self.shape.steps is not None or self.shape.solution is None:
            return self.shape.steps
        bundles = [step.body if step.request.strip(" /") == "POST" else None for step in self.shape.solution.requests]
        return sum(len(each.get("entry", ())) if isinstance(each, dict) else 1 for each in bundles)

    def explain(self, error: TaskError) -> str:
        return explain(error, self.source, self.source_location) if self.source else f"{self.id}: {error}"


def explain(error: TaskError, source: Document, start: Location) -> str:
    """A line for each fault: file, line, key, cause and fix."""
    lines = [(source.place((*start, *at)), key_of(at), cause) for at, cause in error.faults]
    return "\n".join(": ".join(filter(None, line)) for line in lines)


def digest_of(document: Json) -> str:
    """The same for a task and for its exported file, which states the format."""
    if isinstance(document, dict) and document.get("format") == 1:
        document = {key: value for key, value in document.items() if key != "format"}
    return hashlib.sha256(dumps_sorted(document)).hexdigest()[:32]


def family_of(id: str) -> str:
    return re.sub(r"/\d+$", "", id)


def read_task(written: Json, packs: Packs, source: Document | None = None, source_location: Location = ()) -> Task:
    """Raises TaskError."""
    if not isinstance(written, dict):
        raise TaskError([((), f"a task is a mapping with id, instruction and goal, not {show(written)}")])
    if type(written.get("format")) is int and written["format"] > shape.FORMAT:
        raise TaskError([(("format",), f"this release reads up to format {shape.FORMAT}; upgrade fhir-sandbox")])
    document = loads(dumps(written))  # shares nothing with a YAML alias, and has a family's floats as decimals
    read_shape(shape.Task, document)
    for resource in document.get("setup", ()):
        _keep_as_typed(resource, str(resource.get("resourceType")))
    _read_steps(document.get("solution") or {}, ("solution",))
    for position, wrong in enumerate(document.get("counterexamples", ())):
        _read_steps(wrong, ("counterexamples", position))
    read = read_shape(shape.Task, document)
    with at("id"):
        if not read.id.isprintable():
            raise ValueError("must be one line of printable text")
    with at("instruction"):
        if not read.instruction.strip() or "\0" in read.instruction:
            raise ValueError("must be text for the agent to read")
    with at("now"):
        if (now := span(read.now or DEFAULT_NOW)) is None or not micros("1900") <= now.low < micros("9000"):
            raise ValueError(f'"{read.now}" is not a time such as {DEFAULT_NOW}')
    _check_setup(document.get("setup", ()))
    check_renderings(read, packs)
    with at("tools"):
        find_tools(packs, read.tools)
    with at("rubric"):
        rubric = find_rubric(packs, read.rubric) if read.rubric else None
    goals = read_goals(read.goal, packs, read.person)
    on_file = _on_file(read, document, packs)
    return Task(document, read, goals, now.low - now.low % 1000, source, source_location, rubric, on_file, packs)


def _on_file(read: shape.Task, document: dict[str, Json], packs: Packs) -> OnFile | None:
    if (laboratory := read.laboratory) is None:
        return None
    with at("laboratory", "patient"):
        if laboratory.patient not in [reference_to(each) for each in read.setup if each["resourceType"] == "Patient"]:
            raise ValueError(f'"{laboratory.patient}" must be a Patient/id of the setup')
    with at("laboratory", "catalogue"):
        catalogue = find_catalogue(packs, laboratory.catalogue)
    with at("laboratory", "results"):
        laboratory = laboratory.model_copy(update={"results": with_images_drawn(laboratory.results, packs)})
    with at("laboratory", "tests"):
        return OnFile(laboratory, catalogue, laboratory.seed or digest_of(without_unsafe(document["laboratory"])))


def _read_steps(solution: dict[str, Json], location: Location) -> None:
    for position, step in enumerate(solution.get("requests", ())):
        if not _REQUEST.fullmatch(str(step["request"])):
            raise TaskError([((*location, "requests", position, "request"), 'must look like "POST Observation"')])
        if isinstance(step.get("body"), dict):
            _keep_as_typed(step["body"], str(step["body"].get("resourceType")))


def _keep_as_typed(node: dict[str, Json], type_name: str) -> None:
    """In YAML, `code: 8591` is a number. Where R4 wants text, it means the text that was typed."""
    own = elements(type_name)
    for key, held in node.items():
        if (element := own.get(key)) is None:
            continue
        holder: Json = held if isinstance(held, list) else node
        for position in range(len(held)) if holder is held else [key]:
            value = holder[position]
            if isinstance(value, dict):
                _keep_as_typed(value, type_of(element, value))
            elif (
                isinstance(value, int | Decimal)
                and element.primitive
                and element.type not in (*NUMBER_TYPES, "boolean")
            ):
                holder[position] = as_text(value)


def _check_setup(setup: list[Resource]) -> None:
    faults: list[tuple[Location, str]] = []
    seen: dict[str, int] = {}
    for position, resource in enumerate(setup):
        issues = validate(resource).issues
        faults += [(("setup", position, *location_of(issue.path)[1:]), issue.message) for issue in issues]
        if issues:
            continue
        if "id" not in resource:
            faults.append((("setup", position), f"the {resource['resourceType']} needs an id"))
        elif (first := seen.setdefault(reference_to(resource), position)) != position:
            faults.append((("setup", position, "id"), f"setup[{first}] is {reference_to(resource)} too; change one id"))
    if faults:
        raise TaskError(faults[:10])
