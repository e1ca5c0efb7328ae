"""A request once it is routed, parsed and validated: all that can be done before touching the store."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from fhir_sandbox.core.events import Search
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import Link
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.store.view import Version

Body = Literal["resource", "bundle", "patch", "meta", "form", "parameters", "unchecked"]


@dataclass
class Write:
    """What a create, update, patch or delete is about to do."""

    type: str
    id: str
    previous: Version | None
    resource: Resource | None = None  # None for a deletion
    links: list[Link] = field(default_factory=list)
    exists_already: bool = False  # a conditional create found its resource
    searched: list[Search] = field(default_factory=list)  # what its condition asked, for the log

    @property
    def reference(self) -> str:
        return f"{self.type}/{self.id}"


@dataclass(frozen=True)
class Route:
    """It has either `respond`, or `plan` if it writes one resource."""

    interaction: str  # R4's name for it, or the operation's
    methods: tuple[str, ...]
    path: str
    respond: Callable[[Context, "Call"], Response] | None = None
    plan: Callable[[Context, "Call"], Write] | None = None
    body: Body | None = None
    definition: str | None = None  # of an operation


@dataclass
class Call:
    route: Route
    request: Request
    path: str
    names: dict[str, str]  # the variable parts of the route's path
    pairs: list[tuple[str, str]]
    format_given: bool = False
    content: Json = None
    links: list[Link] = field(default_factory=list)
    entries: list["Entry"] = field(default_factory=list)
    page: Json = None  # where a page link resumes

    @property
    def type(self) -> str:
        return self.names["type"]

    @property
    def id(self) -> str | None:
        return self.names.get("id")

    @property
    def write_method(self) -> str:
        """$meta-add and $meta-delete are sent with POST, but they patch a resource and create none."""
        return "PATCH" if self.route.body == "meta" else self.request.method

    @property
    def lenient(self) -> bool:
        return self.request.preference("handling") == "lenient"

    @property
    def writes(self) -> bool:
        return self.route.plan is not None or any(isinstance(e.call, Call) and e.call.writes for e in self.entries)


@dataclass
class Entry:
    """Of a batch or a transaction."""

    request: Request
    call: Call | FhirError
    full_url: str | None = None
