"""A sandbox's FHIR base URL, as one caller reached it. It joins the sandbox to the REST code, which knows of none."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import tzinfo

from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.dispatcher import Dispatcher
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.sandbox.content import NotRendered, made_whole
from fhir_sandbox.sandbox.lifecycle import DEFAULT, Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.state import State


@dataclass(frozen=True)
class _Pages:
    database: Database
    transaction: Transaction
    layer: int
    owner: str  # a link or an export holds a count, so it serves only the scopes that made it

    def save(self, token: str, state: bytes) -> None:
        self.transaction.traces.pages[self.layer, self.owner + token] = state

    def load(self, token: str) -> bytes | None:
        return self.database.page(self.transaction, self.layer, self.owner + token)


def _no_approvals(number: str) -> Response:
    raise FhirError(404, "no write is held here")


@dataclass(frozen=True)
class FhirBase:
    sandboxes: Sandboxes
    id: str
    url: str

    @property
    def auth_url(self) -> str:
        return re.sub(r"(/s/[^/]+)?/fhir$", "", self.url) + f"/s/{self.id}/auth"

    def is_own(self, url: str) -> bool:
        """Whether the URL is this sandbox's FHIR base, under the host name by which it was reached."""
        bases = [self.url]
        if self.id == DEFAULT:
            root = re.sub(r"(/s/default)?/fhir$", "", self.url)
            bases = [f"{root}/fhir", f"{root}/s/default/fhir"]
        return any(same_url(url.rstrip("/"), base) for base in bases)

    def localize(self, url: str) -> str:
        """Takes this base off a URL. The id cannot be guessed, so a URL that has it is ours under any host name."""
        if not url.startswith("http"):
            return url
        base = re.match(rf"https?://[^?#]*?/s/{re.escape(self.id)}/fhir(?:/|(?=\?)|$)", url)
        if base:
            return url[base.end() :]
        if self.id == DEFAULT:
            own = _loopback(re.sub(r"(/s/default)?/fhir$", "/fhir", self.url))
            plain = _loopback(url)
            if plain.startswith((own + "/", own + "?")):
                return plain[len(own) :].removeprefix("/")
        return url

    def state(self) -> State:
        with self.sandboxes.enter(self.id) as sandbox:
            return sandbox.state

    def parse(self, request: Request, state: State | None = None) -> Call:
        """Within a transaction, give the sandbox's state. Raises FhirError."""

        def repairs_shapes() -> bool:
            return (state or self.state()).settings.repair_shapes

        def zone() -> tzinfo:
            return (state or self.state()).zone

        return Dispatcher(self.sandboxes.limits, self.localize, repairs_shapes, zone).prepare(request)

    def fhir_context(
        self,
        sandbox: LoadedSandbox,
        access: Access | None,
        approval: Callable[[str], Response] = _no_approvals,
    ) -> Context:
        """Returns what the REST interactions need of the sandbox."""
        state = sandbox.state

        def admit_write() -> None:
            if state.progress.ending:
                raise FhirError(409, "the episode has finished, so the sandbox takes no more writes")

        def whole(binary: Version) -> bytes | None:
            try:
                return made_whole(sandbox.task, binary)
            except NotRendered as error:
                self.sandboxes.outages.note(self.id, FhirError(500, str(error)))
                raise FhirError(500, error.told) from None

        owner = hashlib.sha256(repr(access).encode()).hexdigest()[:32] if access else "anyone"
        return Context(
            records=sandbox.records().seen_with(access),
            base=self.url,
            localize=self.localize,
            clock=state.progress.clock,
            zone=sandbox.zone,
            ids=state.progress.ids,
            pages=_Pages(self.sandboxes.database, sandbox.transaction, state.top.layer, f"{owner}/"),
            limits=self.sandboxes.limits,
            packs=self.sandboxes.packs,
            check_references=state.settings.check_references,
            admit_write=admit_write,
            approval=approval,
            whole=whole,
            hook_urls=self.sandboxes.hook_service.urls,
            auth_url=self.auth_url if state.settings.smart else None,
            personality=state.settings.personality,
            faulty_parameters=self.sandboxes.database.faulty_parameters,
        )


def same_url(first: str, second: str) -> bool:
    """`localhost` and 127.0.0.1 count as one host."""
    return _loopback(first) == _loopback(second)


def _loopback(url: str) -> str:
    return url.replace("//localhost", "//127.0.0.1", 1)
