"""An event's requests and its `unless`: checking them as the task loads, and carrying them out."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from urllib.parse import quote

from fhir_sandbox.core.errors import SandboxError, shorten, suggest
from fhir_sandbox.core.limits import DEFAULT_LIMITS
from fhir_sandbox.core.lossless_json import Json, as_list, as_text, strings_in
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.renderers import find_renderer, render
from fhir_sandbox.core.steps import PLACEHOLDER, Step, fill_in, value_at
from fhir_sandbox.core.task_errors import TaskError, at, location_of
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.definitions import require_resource_type
from fhir_sandbox.fhir.r4.flaws import FlawKind
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import refuse_new_flaws
from fhir_sandbox.fhir.rest.dispatcher import Dispatcher
from fhir_sandbox.fhir.rest.evidence import query_text
from fhir_sandbox.fhir.rest.steps import INNER_BASE, inner_request, localize
from fhir_sandbox.fhir.search.criteria import RESULT_PARAMETERS
from fhir_sandbox.fhir.search.custom import CustomParameters
from fhir_sandbox.fhir.search.parsing import Pairs, read_pairs, read_query
from fhir_sandbox.fhir.search.values import Setting
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.terminology.terminology import UnknownCodes
from fhir_sandbox.parts.events.spec import TaskEvent
from fhir_sandbox.parts.part import ANY_ID, Scene
from fhir_sandbox.parts.world import Reply, World

Samples = Mapping[str, str | None]  # for each ${name}, a value like the one that it will have, if that is known


def check_requests(event: TaskEvent, inherited: Samples, location: Location, scene: Scene) -> Samples:
    """Returns the ${names} that the events which follow it may use. Raises TaskError."""
    samples = {**inherited, "now": instant(scene.now, scene.zone), "base": INNER_BASE}
    with at(*location, "unless"):
        values = _samples_for(event.unless, samples)
        if event.unless and values is not None:
            check_search(_url(event.unless, values), scene)
    for position, step in enumerate(event.requests):
        place = (*location, "requests", position)
        with at(*place):
            values = _samples_for([step.request, step.body, step.headers], samples)
            if step.rendered:
                if not (isinstance(step.body, dict) and step.body.get("resourceType") == "Binary"):
                    raise ValueError("rendered is the data of the body, which must be a Binary")
                find_renderer(scene.packs, step.rendered.name, step.rendered.arguments)
        with at(*place, "status"):
            if not all(type(status) is int for status in as_list(step.status)):
                raise ValueError("must be a status such as 412, or a list of them")
        _check_step(step, values, place, scene)
        samples.update(dict.fromkeys(step.save))
    with at(*location, "notify"):
        _samples_for(event.notify, samples)
    return samples


def _samples_for(written: Json, samples: Samples) -> dict[str, str] | None:
    """Returns a value for each ${name} in it, or None if one is known only as the event runs. Raises ValueError."""
    used = {name for text in strings_in(written) for name in PLACEHOLDER.findall(text)}
    unknown = used - samples.keys()
    if unknown:
        name = min(unknown)
        if name == "trigger":
            raise ValueError("has ${trigger}, but no resource sets this event off")
        raise ValueError(f"has ${{{name}}}, which no earlier request saves{suggest(name, samples)}")
    values = {name: samples[name] or "" for name in used}
    return values if all(values.values()) else None


def check_search(url: str, scene: Scene) -> None:
    try:
        type_name, filters = _read_search(url)
        defined = [resource for resource in scene.setup if resource["resourceType"] == "SearchParameter"]
        setting = Setting(scene.now, custom=CustomParameters(lambda: defined))
        read_query([require_resource_type(type_name)], filters, setting)
    except UnknownCodes:
        pass  # the value set may be in the record
    except (FhirError, ValueError) as error:
        raise ValueError(f"must be a search such as Communication?patient=p1, but {error}") from None


def _check_step(step: Step, values: dict[str, str] | None, place: Location, scene: Scene) -> None:
    try:
        line = _url(step.request, values or {})
        request = inner_request(line, fill_in(step.body, values or {}), fill_in(step.headers, values or {}))
        if values is not None and not step.status:
            call = Dispatcher(DEFAULT_LIMITS, localize, zone=lambda: scene.zone).prepare(request)
            refuse_new_flaws([flaw for flaw in call.flaws if flaw.kind is not FlawKind.LONG_ID], None)
    except FhirError as error:
        faults = []
        for issue in error.issues[:10]:
            within_body = ("body", *location_of(issue.path)[1:]) if issue.path else ()
            faults.append(((*place, *within_body), issue.message))
        raise TaskError(faults) from None


def resources_put(steps: Iterable[Step]) -> Iterator[str]:
    """Yields each Type/id that the requests write under an id of their own choosing, or Type/* for a saved id."""
    for step in steps:
        method, _, url = step.request.partition(" ")
        requests = [(method, url, step.body)]
        if value_at(step.body, "resourceType") == "Bundle":
            for entry in as_list(step.body.get("entry")):
                asked = value_at(entry, "request")
                requests.append((value_at(asked, "method"), value_at(asked, "url"), value_at(entry, "resource")))
        for method, url, body in requests:
            path = str(url).partition("?")[0].removeprefix("${base}").strip(" /")
            type_name, _, id = path.partition("/")
            id = id or str(value_at(body, "id") or "")  # a conditional update that creates a resource keeps its id
            if method == "PUT" and id:
                yield f"{type_name}/{ANY_ID if PLACEHOLDER.search(id) else id}"


def finds_anything(search: str, values: Mapping[str, str], world: World) -> bool:
    """Raises FhirError."""
    type_name, filters = _read_search(_url(search, _with_the_present(values, world)))
    return bool(world.record.search(f"{type_name}?{query_text([*filters, ('_count', '1')])}"))


def _read_search(url: str) -> tuple[str, Pairs]:
    """Returns the type and the filters. The parameters that only shape a reply do not bear on what is found."""
    type_name, _, query = url.strip().removeprefix("GET ").lstrip(" /").partition("?")
    return type_name, [pair for pair in read_pairs(query) if pair[0].partition(":")[0] not in RESULT_PARAMETERS]


def carry_out(event: TaskEvent, inherited: Mapping[str, str], world: World, packs: Packs) -> dict[str, str]:
    """Sends the event's requests and its notification, and returns the saved values. Raises SandboxError."""
    saved = dict(inherited)
    present = _with_the_present({}, world)
    for step in event.requests:
        values = present | saved
        body = fill_in(step.body, values)
        if step.rendered:
            body["data"] = b64encode(render(packs, step.rendered.name, step.rendered.arguments)).decode()
        reply = _send(step, _url(step.request, values), body, fill_in(step.headers, values), world)
        for name, path in step.save.items():
            value = value_at(reply.body, path)
            if value is None:
                raise SandboxError(f"{shorten(step.request)} has no {path} in its reply to save")
            saved[name] = as_text(value)
    if event.notify:
        world.notify(fill_in(event.notify, present | saved))
    return saved


def _send(step: Step, line: str, body: Json, headers: dict[str, str], world: World) -> Reply:
    cause = ""
    try:
        reply = world.send(line, body, headers)
    except Unavailable:
        raise
    except FhirError as error:
        reply = Reply(error.status, None)
        cause = f": {shorten(str(error), 300)}"
    is_expected = reply.status in as_list(step.status) if step.status else reply.status < 300
    if not is_expected:
        raise SandboxError(f"{shorten(line)} got {reply.status}{cause}")
    return reply


def _with_the_present(values: Mapping[str, str], world: World) -> dict[str, str]:
    return {"now": world.instant, "base": INNER_BASE, **values}


def _url(text: str, values: Mapping[str, str]) -> str:
    """Fills in a URL, in which the + of a time's offset would mean a space."""
    return str(fill_in(text, {name: quote(value, safe="%/:?&=,$*|") for name, value in values.items()}))
