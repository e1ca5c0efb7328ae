"""FHIR requests that someone other than the agent makes. They pass no guard, and must be R4 like any other."""

from collections.abc import Callable
from dataclasses import dataclass, field

from fhir_sandbox.core.events import requests_in
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.dispatcher import Dispatcher
from fhir_sandbox.fhir.rest.interaction import perform
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.rest.steps import INNER_BASE, localize
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.sandbox.loaded import LoadedSandbox


@dataclass
class _PagesInMemory:
    states: dict[str, bytes] = field(default_factory=dict)

    def save(self, token: str, state: bytes) -> None:
        self.states[token] = state

    def load(self, token: str) -> bytes | None:
        return self.states.get(token)


@dataclass(kw_only=True)
class _OthersContext(Context):
    """Others have their own times and ids, so that the agent's ids do not depend on what they did."""

    others_stamp: Callable[[], int]
    others_id: Callable[[str], str]

    def stamp(self) -> int:
        return self.others_stamp()

    def new_id(self, type_name: str) -> str:
        return self.others_id(type_name)


def inner_context(
    sandbox: LoadedSandbox, records: Records, stamp: Callable[[], int], new_id: Callable[[str], str]
) -> Context:
    progress = sandbox.state.progress
    return _OthersContext(
        records=records,
        base=INNER_BASE,
        localize=localize,
        clock=progress.clock,
        zone=sandbox.zone,
        ids=progress.ids,
        pages=_PagesInMemory(),
        limits=sandbox.tasks.limits,
        packs=sandbox.tasks.packs,
        check_references=sandbox.state.settings.check_references,
        admit_write=lambda: None,
        approval=_no_approvals,
        whole=lambda binary: binary.body,
        auth_url=None,
        holds_to_profiles=False,  # like a task's setup, what others write may be as untidy as real data
        hook_urls=sandbox.hook_service.urls,
        others_stamp=stamp,
        others_id=new_id,
    )


def _no_approvals(number: str) -> Response:
    raise FhirError(404, "only the agent's writes are held")


def send(context: Context, request: Request) -> tuple[Response, list[Version]]:
    """Returns the response, and the versions that it wrote, in order. Raises FhirError."""
    dispatcher = Dispatcher(context.limits, localize, zone=lambda: context.zone)
    response = perform(context, dispatcher.prepare(request))
    paths = [*response.written, *(path for entry in requests_in(response.entries) for path in entry.written)]
    versions = []
    for path in paths:
        type_name, id, _, number = path.split("/")
        versions.append(context.records.peek(type_name, id, int(number)))
    return response, sorted(filter(None, versions))
