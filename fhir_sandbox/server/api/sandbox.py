"""One sandbox, as its owner holds it."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from types import EllipsisType
from typing import Self

import anyio
import httpx
import msgspec

from fhir_sandbox.client.control import Control, ControlError, Opened, http_client, trusted
from fhir_sandbox.core.episode import Change, Held, Outcome
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.level import NORMAL, Level
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.personalities.setting import with_like_read
from fhir_sandbox.fhir.snapshot import Snapshot
from fhir_sandbox.server.api.tasks import AnyTask, resolve, sendable
from fhir_sandbox.tasks.job import HowLong, wait_body, wait_words


@dataclass
class Link:
    """The connection to a server, which all its sandboxes share."""

    _control: Control
    token: str
    transport: httpx.BaseTransport | None  # set if the server is in this process
    packs: Packs
    watchers: list[Callable[["Sandbox", bool], None]]  # told of each sandbox as it opens, and just before it closes
    is_closed: bool = False
    _process: int = field(default_factory=os.getpid)

    @property
    def control(self) -> Control:
        if self.is_closed:
            raise SandboxError("the server is closed, and its sandboxes with it")
        if self._process != os.getpid():  # two processes on one connection would read each other's replies
            raise SandboxError("a server cannot be shared with a forked process; start or connect to one there")
        return self._control

    def open(
        self,
        task: AnyTask | None,
        settings: dict[str, Json],
        instead_of: str | None = None,
        seed: int = 0,
        level: Level = NORMAL,
    ) -> Opened:
        to_send, local_task = resolve(task, self.packs)
        settings = with_like_read(settings, self.packs)
        try:
            return self.control.open(to_send, sendable(settings) or None, instead_of, seed, level)
        except TaskError as error:
            if local_task is None:
                raise
            raise InputError(local_task.explain(error)) from None


class Sandbox:
    """Give the agent `prompt` and `fhir_url`, or `mcp_url`; keep the rest. Methods raise SandboxError."""

    def __init__(self, link: Link, opened: Opened, is_own: bool = True) -> None:
        self._link = link
        self._opened = opened
        self._is_own = is_own
        self._is_closed = False
        self.id = opened.id
        self.fhir_url = opened.fhir_url
        self.sandbox_url = opened.sandbox_url
        self.mcp_url = f"{opened.sandbox_url}/mcp"
        self.before = Snapshot(_RemoteRecord(link, opened.id, "before"))
        self.after = Snapshot(_RemoteRecord(link, opened.id, "after"))
        for watch in link.watchers:
            watch(self, False)

    def __repr__(self) -> str:
        return f"<Sandbox {self.fhir_url}>"

    @property
    def prompt(self) -> str:
        """The text for the agent. It is empty if the sandbox has no task."""
        return self._opened.prompt or ""

    @property
    def access_token(self) -> str | None:
        """The agent's SMART token, or None if SMART is off."""
        return self._opened.access_token

    def launch(
        self,
        launch_url: str | None = None,
        patient: str | None = None,
        encounter: str | None = None,
        user: str | None = None,
        intent: str | None = None,
        need_patient_banner: bool = True,
    ) -> dict[str, Json]:
        """Starts a SMART EHR launch. Returns `{iss, launch, patient, encounter, user}`, and the `url` to open."""
        asked = {"launch_url": launch_url, "patient": patient, "encounter": encounter, "user": user, "intent": intent}
        return dict(self._link.control.post(self.id, "launch", asked | {"need_patient_banner": need_patient_banner}))

    @property
    def impossible(self) -> str | None:
        """Why the sandbox's personality lets no agent do its task, or None. A miss is then graded as an error."""
        return self._opened.impossible

    def client(self) -> httpx.Client:
        """Returns a client that acts as the agent, from the FHIR base. A server in this process needs no socket."""
        return http_client(base_url=self.fhir_url, auth=self._authorize, transport=self._link.transport)

    def async_client(self) -> httpx.AsyncClient:
        """Returns an asynchronous client that is otherwise like `client`."""
        transport = _ThreadedTransport(self._link.transport) if self._link.transport else None
        return httpx.AsyncClient(
            base_url=self.fhir_url,
            auth=self._authorize,
            transport=transport,
            timeout=None,
            trust_env=False,
            verify=trusted(),
        )

    def _authorize(self, request: httpx.Request) -> httpx.Request:
        if self.access_token and str(request.url).startswith(self.sandbox_url):
            request.headers.setdefault("Authorization", f"Bearer {self.access_token}")
        return request

    def finish(self, answer: Json | EllipsisType = ..., outcome: Outcome = "done", message: str | None = None) -> None:
        """Finishes for the agent. An answer of None means "there is none", which differs from giving no answer."""
        self._as_agent("finish", {"outcome": outcome, "message": message} | _answer(answer))

    def say(self, text: str, to: str | None = None) -> dict[str, Json]:
        """Speaks for the agent to the task's person, or to one of its `people`. Returns `{text, ended}`."""
        return self._as_agent("say", {"text": text, "to": to})

    def wait(self, how_long: HowLong) -> dict[str, Json]:
        """Waits for the agent, for a duration or until an instant. Returns `{now, notifications, ended}`."""
        return self._as_agent("wait", wait_body(wait_words(how_long)))

    def advance(self, how_long: HowLong) -> dict[str, Json]:
        """Moves the clock all the way, by a duration or to an instant. The agent's notifications stay for it."""
        return dict(self._link.control.post(self.id, "clock", wait_body(wait_words(how_long))))

    def wake(self) -> dict[str, Json]:
        """Moves the clock to the next notification, or to the end of the task's time, and takes the notifications."""
        return dict(self._link.control.post(self.id, "clock", {"wake": True}))

    def write_as(
        self,
        author: str,
        request: str,
        body: Json = None,
        headers: dict[str, str] | None = None,
        notify: str | None = None,
    ) -> Json:
        """Makes a request such as "PUT Patient/p1" as someone other than the agent. Returns the reply's body."""
        asked = {"by": author, "request": request, "body": sendable(body), "headers": headers or {}, "notify": notify}
        return self._link.control.post(self.id, "write", asked)["body"]

    def _as_agent(self, route: str, body: dict[str, Json]) -> dict[str, Json]:
        try:
            with self.client() as client:
                response = client.post(f"{self.sandbox_url}/{route}", content=dumps(body))
        except httpx.HTTPError as error:
            raise ControlError(f"the sandbox server did not answer: {error}") from None
        if response.is_error:
            error_type = InputError if response.status_code == 400 else SandboxError
            raise error_type(response.json()["issue"][0]["diagnostics"])
        return dict(response.json())

    def grade(self, answer: Json | EllipsisType = ...) -> Verdict:
        """Grades the episode so far, and changes nothing. `answer` stands in for the agent's own."""
        return self._link.control.grade(self.id, _answer(answer))

    def diff(self) -> list[Change]:
        return msgspec.convert(self._link.control.get(self.id, "diff")["changes"], list[Change])

    def log(self) -> list[dict[str, Json]]:
        return list(self._link.control.get(self.id, "log")["log"])

    def audit(self) -> list[Resource]:
        return list(self._link.control.get(self.id, "audit"))

    def hooks(self) -> list[dict[str, Json]]:
        """Returns `{subscription, waiting, delivered, failed, error}` for each Subscription that is on."""
        return list(self._link.control.get(self.id, "hooks")["subscriptions"])

    def held(self) -> list[Held]:
        """Returns each write that has met the approval gate."""
        return msgspec.convert(self._link.control.get(self.id, "held")["held"], list[Held])

    def approve(self, number: int) -> Held:
        return msgspec.convert(self._link.control.post(self.id, f"held/{number:d}/approve"), Held)

    def reject(self, number: int, reason: str | None = None) -> Held:
        return msgspec.convert(self._link.control.post(self.id, f"held/{number:d}/reject", {"reason": reason}), Held)

    def reset(self, task: AnyTask | None = None, *, level: Level = NORMAL, seed: int = 0) -> None:
        """Goes back to the start, or to the point of the fork. With a task, it starts that task at the same URL."""
        self._opened = self._link.open(task, {}, self.id, seed, level)

    def fork(self, **settings: Json) -> "Sandbox":
        return Sandbox(self._link, self._link.control.fork(self.id, with_like_read(settings, self._link.packs)))

    def close(self) -> None:
        """Deletes the sandbox, unless it came from `attach`."""
        if self._is_closed or self._link.is_closed:
            return
        self._is_closed = True
        for watch in self._link.watchers:
            watch(self, True)
        if self._is_own:
            with suppress(ControlError):  # it has expired, or the server is gone
                self._link.control.delete(self.id)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _answer(answer: Json) -> dict[str, Json]:
    return {} if answer is ... else {"answer": sendable(answer)}


@dataclass(frozen=True)
class _RemoteRecord:
    link: Link
    id: str
    at: str

    def read(self, reference: str) -> Resource | None:
        return next(iter(self._ask(read=reference)), None)

    def search(self, url: str) -> list[Resource]:
        return self._ask(search=url)

    def _ask(self, **question: str) -> list[Resource]:
        return list(self.link.control.post(self.id, "snapshot", {"at": self.at} | question)["resources"])


@dataclass
class _ThreadedTransport(httpx.AsyncBaseTransport):
    transport: httpx.BaseTransport

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        await request.aread()
        return await anyio.to_thread.run_sync(self.transport.handle_request, request, abandon_on_cancel=True)
