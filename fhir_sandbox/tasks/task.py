"""A task: an instruction, a setup, a goal and a solution."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from functools import cached_property
from math import ceil
from typing import TypeVar

from fhir_sandbox.core.durations import in_micros, read_duration
from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import suggest
from fhir_sandbox.core.limits import LONG_TASK_REQUESTS, REQUESTS_PER_DEFAULT
from fhir_sandbox.core.lossless_json import Json, Resource, digest, dumps, loads, show
from fhir_sandbox.core.packs.document import Document, Location
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.tools import find_tools
from fhir_sandbox.core.steps import PLACEHOLDER, Step
from fhir_sandbox.core.task_errors import TaskError, at, key_of, location_of, read_shape
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW, LATEST_TIME, instant, micros, read_zone, span
from fhir_sandbox.fhir.r4.references import patients_named, reference_to
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.parts.part import Scene
from fhir_sandbox.parts.person.part import PersonPart
from fhir_sandbox.parts.person.people import People, people_of
from fhir_sandbox.parts.registry import BUNDLED, PartTypes, find_parts, running
from fhir_sandbox.parts.stage import Stage
from fhir_sandbox.tasks import shape
from fhir_sandbox.tasks.as_typed import keep_as_typed
from fhir_sandbox.tasks.goal import Goal, by_item, read_goals
from fhir_sandbox.tasks.including.assembly import Origin, as_written, assemble, stands_alone
from fhir_sandbox.tasks.including.folder import TaskFolder
from fhir_sandbox.tasks.job import CALL, SAY, WAIT
from fhir_sandbox.tasks.rendering import check_renderings
from fhir_sandbox.tasks.rubric import Criterion, Rubric, find_rubric
from fhir_sandbox.tasks.settings import Settings, updated, without_secrets

T = TypeVar("T")
_TIMES = f"2026-06-05T19:30, which is local, or {DEFAULT_NOW}"
_REQUEST = re.compile(rf"(GET|HEAD|POST|PUT|PATCH|DELETE)( .*)?|{SAY} +\S.*|{CALL} \w+|{WAIT} +\S.*", re.DOTALL)


@dataclass(frozen=True)
class Task:
    """`document` is all of it, as JSON. The rest is read from that."""

    document: dict[str, Json]
    shape: shape.Task
    goals: list[Goal]  # every alternative, those of the items too. To pass, meet one of each `Goal.item`.
    scene: Scene
    source: Document | None = None  # its file, where a person wrote it
    source_location: Location = ()
    rubric: Rubric | None = None
    parts: PartTypes = BUNDLED  # all that its packs have, whether or not it uses them
    setup_origins: Sequence[Origin] = ()  # empty unless it named files or attached documents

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
    def now(self) -> int:
        return self.scene.now

    @property
    def zone(self) -> tzinfo:
        return self.scene.zone

    @property
    def packs(self) -> Packs:
        return self.scene.packs

    @property
    def prompt(self) -> str:
        """The prompt under the task's own settings."""
        return self.stage(self.shape.settings).prompt

    @property
    def people(self) -> People:
        """Everyone whom the agent can talk with."""
        return people_of(self.scene)

    def find(self, kind: type[T]) -> T | None:
        """Returns what the task says about a part, by the type of that."""
        return self.scene.find(kind)

    def stage(self, settings: Settings) -> Stage:
        return Stage(self.parts, self.scene, settings)

    def stage_with(self, settings: Mapping[str, Json]) -> Stage:
        """Returns the stage under the task's own settings, with the parts' options among these on top."""
        options = {name: value for name, value in settings.items() if name not in Settings.model_fields}
        known = options.keys() & type(self.shape.settings).model_fields
        return self.stage(updated(self.shape.settings, {name: options[name] for name in known}))

    def stage_of(self, episode: Episode) -> Stage:
        """Returns the stage that grading sees. It has only those settings that may bear on a verdict."""
        return self.stage(read_shape(type(self.shape.settings), episode.options, "options"))

    @property
    def criteria(self) -> list[tuple[str, str, Criterion]]:
        """The criteria of its rubric that apply to it, each after its dimension and its name."""
        traits = {"category": self.shape.category or ""} | self.shape.traits
        dimensions = self.rubric.dimensions if self.rubric else {}
        return [
            (title, name, criterion)
            for title, dimension in dimensions.items()
            for name, criterion in dimension.criteria.items()
            if criterion.is_for(traits)
        ]

    @property
    def setup(self) -> list[Resource]:
        return list(self.document.get("setup", []))

    @property
    def patients_named(self) -> set[str]:
        """Each `Patient/id` that its goal or its solution mentions, or that a part serves."""
        keys = ["goal", "solution", *(part.key for part in self.parts if part.names_the_patient)]
        return patients_named(dumps([self.document.get(key) for key in keys]).decode())

    @property
    def items(self) -> list[str]:
        """The names of its goal's items."""
        return list(self.shape.goal.items)

    def always_wants(self, wants: Callable[[Goal], object]) -> bool:
        """Whether every way to pass includes a goal of which `wants` is true."""
        return any(all(map(wants, alternatives)) for alternatives in by_item(self.goals).values())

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
    def solution_steps(self) -> list[Step]:
        """The solution's requests. It is empty if there is no solution."""
        return self.shape.solution.requests if self.shape.solution else []

    @property
    def steps(self) -> int | None:
        if self.shape.steps is not None or self.shape.solution is None:
            return self.shape.steps
        count = 0
        for step in self.shape.solution.requests:
            is_bundle = step.request.strip(" /") == "POST" and isinstance(step.body, dict)
            count += len(step.body.get("entry", ())) if is_bundle else 1
        return count

    def grown(self, default: int) -> int:
        """Returns what a default limit on the agent, such as its turns or its time, comes to in this task.

        A long task, or one with a level, gets the default once for every few requests. A bundle is one request.
        """
        requests = len(self.solution_steps) if self.shape.steps is None else self.shape.steps
        if requests < LONG_TASK_REQUESTS and "level" not in self.shape.traits:
            return default
        return default * max(1, ceil(requests / REQUESTS_PER_DEFAULT))

    def explain(self, error: TaskError) -> str:
        error = as_written(error, self.setup_origins)
        return explain(error, self.source, self.source_location) if self.source else f"{self.id}: {error}"


def explain(error: TaskError, source: Document, start: Location) -> str:
    """A line for each fault: file, line, key, cause and fix."""
    lines = [(source.place((*start, *at)), key_of(at), cause) for at, cause in error.faults]
    return "\n".join(": ".join(filter(None, line)) for line in lines)


def digest_of(document: Json) -> str:
    """The same for a task and for its exported file, which states the format."""
    if isinstance(document, dict) and document.get("format") == 1:
        document = {key: value for key, value in document.items() if key != "format"}
    return digest(document)


def family_of(id: str) -> str:
    return re.sub(r"/\d+$", "", id)


def read_task(
    written: Json,
    packs: Packs,
    source: Document | None = None,
    source_location: Location = (),
    folder: TaskFolder | None = None,
) -> Task:
    """`folder` has the files that the task may name. With none, it may name no file. Raises TaskError."""
    if not isinstance(written, dict):
        raise TaskError([((), f"a task is a mapping with id, instruction and goal, not {show(written)}")])
    if type(written.get("format")) is int and written["format"] > shape.FORMAT:
        raise TaskError([(("format",), f"this release reads up to format {shape.FORMAT}; upgrade fhir-sandbox")])
    document = loads(dumps(written))  # shares nothing with a YAML alias, and has a family's floats as decimals
    parts = find_parts(packs, document)
    # The shape holds the document's own resources and bodies, so it sees what is done to them below.
    read = read_shape(shape.task_type(parts), document)
    settings = document.get("settings") or {}
    if settings.get("like"):
        from fhir_sandbox.tasks.including.personality import standing_alone

        settings["like"] = standing_alone(settings["like"], packs, folder)
    if settings.get("smart_clients"):  # a run saves the document
        settings["smart_clients"] = without_secrets(settings["smart_clients"])
    for resource in document.get("setup", ()):
        if isinstance(resource, dict):
            keep_as_typed(resource, str(resource.get("resourceType")))
    _read_steps(document.get("solution") or {}, ("solution",))
    for position, wrong in enumerate(document.get("counterexamples", ())):
        _read_steps(wrong, ("counterexamples", position))
    for position, event in enumerate(document.get("events") or ()):
        _read_steps(event, ("events", position))
    if settings.get("like") or settings.get("smart_clients"):
        read = read_shape(shape.task_type(parts), document)
    with at("id"):
        if not read.id.isprintable():
            raise ValueError("must be one line of printable text")
    with at("instruction"):
        if not read.instruction.strip() or "\0" in read.instruction:
            raise ValueError("must be text for the agent to read")
    with at("timezone"):
        zone = read_zone(read.timezone)
    with at("settings", "timezone"):
        if "timezone" in read.settings.model_fields_set:
            raise ValueError("is for a sandbox with no task; write timezone at the top of the task, beside now")
    with at("now"):
        now = span(read.now or DEFAULT_NOW, zone)
        if now is None or not micros("1900") <= now.low < LATEST_TIME:
            raise ValueError(f'"{read.now}" is not a time such as {_TIMES}')
    _check_setup(document.get("setup", ()), zone, keeps_flaws=read.keep_flaws)
    origins: Sequence[Origin] = ()
    inline = {id(resource) for resource in read.setup}
    if not stands_alone(read):
        document, origins = assemble(document, read, folder, packs, now.low, zone)
    try:
        if origins:
            document["setup"] = [item if id(item) in inline else _own_copy(item) for item in document["setup"]]
            _check_setup(document["setup"], zone, validated=inline)
            read = read_shape(shape.task_type(parts), document)
        task = _read_whole(document, read, parts, packs, now.low, zone)
    except TaskError as error:
        raise as_written(error, origins) from None
    return replace(task, source=source, source_location=source_location, setup_origins=origins)


def _own_copy(resource: Resource) -> Resource:
    copy: Resource = loads(dumps(resource))
    keep_as_typed(copy, str(copy.get("resourceType")))
    return copy


def _read_whole(
    document: dict[str, Json], read: shape.Task, parts: PartTypes, packs: Packs, now: int, zone: tzinfo
) -> Task:
    """The task must stand alone, and its setup must be valid. Raises TaskError."""
    check_renderings(read, packs)
    with at("tools"):
        find_tools(packs, read.tools)
    with at("rubric"):
        rubric = find_rubric(packs, read.rubric) if read.rubric else None
    scene = Scene(packs, read.instruction, now - now % 1000, read.setup, read.tools, zone=zone)
    with at("until"):
        scene = replace(scene, until=_read_until(read.until, scene) if read.until else None)
    scene = replace(scene, specs=_read_specs(parts, read, document, scene))
    _check_people(read, scene)
    task = Task(document, read, read_goals(read.goal, scene), scene, rubric=rubric, parts=parts)
    _check_event_names(task)
    return task


def _check_event_names(task: Task) -> None:
    """Raises TaskError where the goal or a part waits for an event that no part has."""
    awaited = {name: location for goal in task.goals for name, location in goal.events.items()}
    if not (awaited or task.scene.specs):
        return
    stage = task.stage(task.shape.settings)
    for part in stage.parts:
        awaited.update(part.awaited_events)
    for name, location in awaited.items():
        if name not in stage.event_names:
            cause = f'no event is named "{name}", so what follows it can never happen'
            fix = suggest(name, stage.event_names)
            if location[-1] == "after" and _is_a_duration(name):
                fix = "; in a goal, `after` names an event, and `within` gives the time that is allowed"
            raise TaskError([(location, cause + fix)])


def _is_a_duration(text: str) -> bool:
    try:
        read_duration(text)
    except ValueError:
        return False
    return True


def _read_until(written: str, scene: Scene) -> int:
    """A date with no time means the end of that day. Raises ValueError."""
    time = span(written, scene.zone) if "-" in written else None
    if time:
        until = time.low if time.has_time else time.high
    else:
        try:
            until = scene.now + in_micros(read_duration(written))
        except ValueError as error:
            raise ValueError(f"{error}; or give a date and a time, such as {_TIMES}") from None
    if until < scene.now:
        raise ValueError(f"is before the task's start, {instant(scene.now, scene.zone)}")
    return min(until - until % 1000, LATEST_TIME)


def _read_specs(parts: PartTypes, read: shape.Task, document: dict[str, Json], scene: Scene) -> dict[str, object]:
    specs = {}
    for part in parts:
        if part.Spec is not None and document.get(part.key) is not None:
            with at(part.key), running(part, ValueError):
                specs[part.key] = part.read(getattr(read, part.key), document[part.key], scene)
                if specs[part.key] is None:  # the part would be absent, and its checks with it
                    raise TypeError("read must return the spec")
    return specs


def _check_people(read: shape.Task, scene: Scene) -> None:
    """Checks that each SAY of the solution is to someone who is there."""
    names = list(filter(None, people_of(scene)))
    if names and PersonPart.key in scene.specs:
        raise TaskError([(("person",), "cannot stand beside people; give this person a name under people")])
    for position, step in enumerate(read.solution.requests if read.solution and names else ()):
        to = step.body.get("to") if isinstance(step.body, dict) else None
        if step.request.startswith(SAY) and not step.status and to not in names and (to or len(names) > 1):
            cause = f"needs body: {{to: NAME}}, with one of these names: {', '.join(names)}"
            raise TaskError([(("solution", "requests", position), cause)])


def _read_steps(solution: dict[str, Json], location: Location) -> None:
    for position, step in enumerate(solution.get("requests", ())):
        method, _, rest = str(step["request"]).partition(" ")
        if not _REQUEST.fullmatch(str(step["request"])):
            example = f"{WAIT} 2 h" if method.upper() == WAIT else "POST Observation"
            raise TaskError([((*location, "requests", position, "request"), f'must look like "{example}"')])
        if method == WAIT and not span(rest.strip()) and not PLACEHOLDER.search(rest):
            with at(*location, "requests", position, "request"):
                read_duration(rest)
        if isinstance(step.get("body"), dict):
            keep_as_typed(step["body"], str(step["body"].get("resourceType")))


def _check_setup(
    setup: list[Resource | str], zone: tzinfo, validated: Collection[int] = (), keeps_flaws: bool = False
) -> None:
    """`validated` has the Python ids of the resources that are known to be valid."""
    faults: list[tuple[Location, str]] = []
    seen: dict[str, int] = {}
    for position, resource in enumerate(setup):
        if isinstance(resource, str):  # the loader checks a file
            continue
        if "file" in resource and "resourceType" not in resource:
            faults.append((("setup", position), 'to name a file, write its name alone, as in "setup: [chart.ndjson]"'))
            continue
        issues = []
        if id(resource) not in validated:
            findings = validate(resource, zone)
            issues = findings.faults if keeps_flaws else findings.issues_but_long_ids()
        faults += [(("setup", position, *location_of(issue.path)[1:]), issue.message) for issue in issues]
        if issues:
            continue
        if "id" not in resource:
            faults.append((("setup", position), f"the {resource['resourceType']} needs an id"))
            continue
        first = seen.setdefault(reference_to(resource), position)
        if first != position:
            faults.append((("setup", position, "id"), f"setup[{first}] is {reference_to(resource)} too; change one id"))
    if faults:
        raise TaskError(faults[:10])
