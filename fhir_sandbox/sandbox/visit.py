"""One visit to a sandbox: who comes, by which URL, and the context that its interactions get."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from fhir_sandbox.core.episode import Change
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.dispatcher import Dispatcher
from fhir_sandbox.fhir.rest.interaction import perform
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.grading.changes import changes_of
from fhir_sandbox.sandbox.content import NotRendered, made_whole
from fhir_sandbox.sandbox.lifecycle import DEFAULT, Sandboxes, load_state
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
class Visit:
    sandboxes: Sandboxes
    id: str
    base: str

    @property
    def auth_url(self) -> str:
        return re.sub(r"(/s/[^/]+)?/fhir$", "", self.base) + f"/s/{self.id}/auth"

    def is_base(self, url: str) -> bool:
        """Whether the URL is this sandbox's FHIR base, under the host name of this visit."""
        bases = [self.base]
        if self.id == DEFAULT:
            root = re.sub(r"(/s/default)?/fhir$", "", self.base)
            bases = [f"{root}/fhir", f"{root}/s/default/fhir"]
        return any(same_url(url.rstrip("/"), base) for base in bases)

    def localize(self, url: str) -> str:
        """The id cannot be guessed, so a URL that has it is ours under any host name."""
        if not url.startswith("http"):
            return url
        if found := re.match(rf"https?://[^?#]*?/s/{re.escape(self.id)}/fhir(?:/|(?=\?)|$)", url):
            return url[found.end() :]
        if self.id == DEFAULT:
            own = _loopback(re.sub(r"(/s/default)?/fhir$", "/fhir", self.base))
            if (plain := _loopback(url)).startswith((own + "/", own + "?")):
                return plain[len(own) :].removeprefix("/")
        return url

    def state(self) -> State:
        with self.sandboxes.database.reading() as transaction:
            return load_state(transaction, self.id)

    def prepare(self, request: Request, state: State | None = None) -> Call:
        """Within a transaction, give its state. Raises FhirError."""

        def repairs_shapes() -> bool:
            return bool((state or self.state()).settings["repair_shapes"])

        return Dispatcher(self.sandboxes.limits, self.localize, repairs_shapes).prepare(request)

    def context(
        self,
        transaction: Transaction,
        state: State,
        access: Access | None,
        approval: Callable[[str], Response] = _no_approvals,
    ) -> Context:
        def admit(call: Call) -> None:
            if call.route.plan and state.progress.ending:
                raise FhirError(409, "the episode has finished, so the sandbox takes no more writes")

        def whole(binary: Version) -> bytes | None:
            try:
                return made_whole(self.sandboxes.task_of(transaction, state), binary)
            except NotRendered as error:
                self.sandboxes.outages.note(self.id, FhirError(500, str(error)))
                raise FhirError(500, error.told) from None

        owner = hashlib.sha256(repr(access).encode()).hexdigest()[:32] if access else "anyone"
        return Context(
            records=transaction.records(state.view).seen_with(access),
            base=self.base,
            localize=self.localize,
            clock=state.progress.clock,
            ids=state.progress.ids,
            pages=_Pages(self.sandboxes.database, transaction, state.top.layer, f"{owner}/"),
            limits=self.sandboxes.limits,
            packs=self.sandboxes.packs,
            check_references=state.settings["check_references"],
            admit=admit,
            approval=approval,
            whole=whole,
            auth_url=self.auth_url if state.settings["smart"] else None,
        )


def same_url(first: str, second: str) -> bool:
    """`localhost` and 127.0.0.1 count as one host."""
    return _loopback(first) == _loopback(second)


def _loopback(url: str) -> str:
    return url.replace("//localhost", "//127.0.0.1", 1)


class Tried(NamedTuple):
    response: Response
    changes: list[Change]
    kept: bool
    issued: int  # the count of ids after it


class _Undone(Exception):
    pass


def try_write(context: Context, call: Call, keep: Callable[[Response, list[Change]], bool]) -> Tried:
    """Performs it, and takes it back unless `keep` says yes to what it changed. Raises FhirError."""
    records, before = context.records, context.records.view
    with suppress(_Undone), context.atomic():
        response = perform(context, call)
        changes, undone = changes_of(records.at(records.view[-1:]).versions(before[-1].head), records.at(before))
        changes += undone
        tried = Tried(response, changes, keep(response, changes), context.ids.issued)
        if not tried.kept:
            raise _Undone
    return tried
