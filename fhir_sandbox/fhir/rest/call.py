"""A request once it is routed, parsed and validated: all that can be done before touching the store."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from fhir_sandbox.core.events import Search
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.flaws import Flaw
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import Link
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.store.view import Version

if TYPE_CHECKING:
    from fhir_sandbox.fhir.personalities.searches import Ignored

# What the dispatcher makes of a request's body:
#   resource    a valid resource of the URL's type, in `call.content`
#   bundle      a batch or a transaction, in `call.entries`
#   patch       any JSON, which may be sent as a JSON Patch, in `call.content`
#   form        a search's form, added to `call.pairs`
#   parameters  a Parameters resource, added to `call.pairs`
#   meta        any JSON, in `call.content`; the reply to the write is the resource's meta
#   unchecked   any JSON, in `call.content`
Body = Literal["resource", "bundle", "patch", "form", "parameters", "meta", "unchecked"]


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
    """One way to call the server. It has `respond` if it only reads, or `plan` if it writes one resource."""

    interaction: str  # R4's name for it, or the operation's
    methods: tuple[str, ...]
    path: str  # from the base, with variable parts such as {type} and {id}
    respond: Callable[[Context, "Call"], Response] | None = None
    plan: Callable[[Context, "Call"], Write] | None = None
    body: Body | None = None
    definition: str | None = None  # the URL of an operation's OperationDefinition

    @property
    def is_operation(self) -> bool:
        return self.interaction.startswith("$")


@dataclass
class Call:
    """A request with its route, and with its URL and body read."""

    route: Route
    request: Request
    path: str
    names: dict[str, str]  # the variable parts of the route's path
    pairs: list[tuple[str, str]]  # the parameters, in the order sent
    format_given: bool = False  # whether it has `_format`
    content: Json = None  # the body
    links: list[Link] = field(default_factory=list)  # the places in the body that may point at other resources
    flaws: Sequence[Flaw] = ()  # how an update's body breaks R4, as only the version before it can excuse
    entries: list["Entry"] = field(default_factory=list)
    page: Json = None  # where a page link resumes
    ignored: "Sequence[Ignored]" = ()  # the parameters that a personality has taken out
    forgives_unknown: bool | None = None  # what a personality has decided in place of the Prefer header

    @property
    def type(self) -> str:
        return self.names["type"]

    @property
    def id(self) -> str | None:
        return self.names.get("id")

    @property
    def write_method(self) -> str:
        """An operation that writes is sent with POST, but it patches a resource and creates none."""
        return "PATCH" if self.route.plan and self.route.is_operation else self.request.method

    @property
    def lenient(self) -> bool:
        if self.forgives_unknown is not None:
            return self.forgives_unknown
        return self.request.preference("handling") == "lenient"

    @property
    def writes(self) -> bool:
        if self.route.plan:
            return True
        return any(isinstance(entry.call, Call) and entry.call.writes for entry in self.entries)


@dataclass
class Entry:
    """An entry of a batch or a transaction."""

    request: Request
    call: Call | FhirError
    full_url: str | None = None
