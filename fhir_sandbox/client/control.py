"""A client of the control routes: the runner knows its server only through them."""

import secrets
import ssl
import threading
import time
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from urllib.parse import quote

import httpx
import msgspec

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.episode_json import episode_from_json
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.level import NORMAL, Level
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.task_errors import TaskError, location_of
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.rest.export import NDJSON
from fhir_sandbox.tasks.population.loading.account import LoadAccount

_CONNECT_SECONDS = 10
_CONTROL_SECONDS = 300
_DATABASE_SECONDS = 120  # for which the database may be away
_DATABASE_POLL_SECONDS = 0.5


class ControlError(SandboxError):
    """The server failed, or cannot be reached."""


class DatabaseAway(ControlError):
    """The server's database stayed out of reach for longer than a restart takes."""


class Opened(NamedTuple):
    """What an agent is given of an open sandbox."""

    id: str
    prompt: str
    fhir_url: str
    sandbox_url: str
    access_token: str | None = None  # where SMART is on
    launch: str | None = None  # for an EHR launch, where SMART is on
    like: str | None = None  # the name of its personality
    impossible: str | None = None  # why that lets no agent do the task; this is not for the agent


@cache
def trusted() -> ssl.SSLContext:
    """Trusts the system's authorities, or those of SSL_CERT_FILE, since a hospital often has its own."""
    return ssl.create_default_context()


def http_client(**options: Json) -> httpx.Client:
    """Returns a client with no proxy from the environment, and no bound on parallel requests."""
    unbounded = httpx.Limits(max_connections=None, max_keepalive_connections=None)
    return httpx.Client(
        trust_env=False,
        verify=trusted(),
        timeout=httpx.Timeout(None, connect=_CONNECT_SECONDS),
        limits=unbounded,
        **options,
    )


class Control:
    def __init__(self, url: str, token: str, transport: httpx.BaseTransport | None = None) -> None:
        headers = {
            "Authorization": f"Bearer {token}",
            "Accept-Encoding": "identity",
            "Sandbox-Lease": secrets.token_hex(16),
        }
        self._client = http_client(headers=headers, transport=transport)
        self._client.timeout = httpx.Timeout(_CONTROL_SECONDS, connect=_CONNECT_SECONDS)
        self.url = url.rstrip("/").removesuffix("/fhir")
        self.token = token
        self.stopping = threading.Event()  # once set, no request waits for the database

    def close(self) -> None:
        self.stopping.set()
        self._client.close()

    def about(self) -> Json:
        """Returns the server's population and settings."""
        return self._send("GET", "server")

    def load_account(self) -> LoadAccount:
        return msgspec.convert(self._send("GET", "load-account"), LoadAccount)

    def population(self) -> Iterator[bytes]:
        try:
            with self._client.stream("GET", f"{self.url}/control/population") as response:
                rest = b""
                for chunk in response.raise_for_status().iter_bytes():
                    *lines, rest = (rest + chunk).split(b"\n")
                    yield from lines
        except httpx.HTTPError as error:
            raise ControlError(f"the sandbox server did not give its population: {error}") from None

    def open(
        self, task: Json, settings: Json = None, instead_of: str | None = None, seed: int = 0, level: Level = NORMAL
    ) -> Opened:
        """Opens a sandbox, or resets `instead_of`. `task` is an id or a document. Raises InputError or TaskError."""
        path = _path(instead_of, "reset") if instead_of else "sandboxes"
        body = {"task": task, "settings": settings}
        if (seed, level) != (0, NORMAL):
            body |= {"seed": seed, "level": level}
        return _opened(self._send("POST", path, body))

    def fork(self, id: str, settings: Json = None) -> Opened:
        return _opened(self._send("POST", "sandboxes", {"from": id, "settings": settings}))

    def find(self, id: str) -> Opened:
        return _opened(self.get(id))

    def grade(self, id: str, instead: dict[str, Json]) -> Verdict:
        return _verdict(self.post(id, "grade", instead))

    def end(self, id: str, ending: dict[str, Json]) -> tuple[Episode, Verdict]:
        graded = self.post(id, "end", ending)
        return episode_from_json(graded["episode"]), _verdict(graded["verdict"])

    def get(self, id: str, part: str = "") -> Json:
        return self._send("GET", _path(id, part))

    def post(self, id: str, part: str, body: Json = None) -> Json:
        return self._send("POST", _path(id, part), body)

    def delete(self, id: str, part: str = "") -> None:
        self._send("DELETE", _path(id, part))

    def _send(self, method: str, path: str, body: Json = None) -> Json:
        """Sends the request, and waits while the server's database restarts."""
        deadline = time.monotonic() + _DATABASE_SECONDS
        while True:
            try:
                return self._send_once(method, path, body)
            except DatabaseAway:
                if time.monotonic() > deadline or self.stopping.wait(_DATABASE_POLL_SECONDS):
                    raise

    def _send_once(self, method: str, path: str, body: Json) -> Json:
        try:
            response = self._client.request(
                method, f"{self.url}/control/{path}", content=None if body is None else dumps(body)
            )
            if response.headers.get("content-type") == NDJSON:
                return list(map(loads, response.content.splitlines()))
            reply: Json = loads(response.content) if response.content else None
        except (httpx.HTTPError, httpx.InvalidURL, msgspec.DecodeError) as error:
            raise ControlError(f"the sandbox server did not answer: {error}") from None
        if response.is_success:
            return reply
        raise self._error_of(response.status_code, reply)

    def _error_of(self, status: int, reply: Json) -> SandboxError:
        issues = reply.get("issue") if isinstance(reply, dict) else None
        if not issues:
            return ControlError(f"{self.url} answered {status}, and is not a sandbox server")
        if status == 400 and all("expression" in issue for issue in issues):
            faults = []
            for issue in issues:
                key = issue["expression"][0]
                faults.append((location_of(key), issue["diagnostics"].removeprefix(f"{key}: ")))
            return TaskError(faults)
        cause = issues[0]["diagnostics"]
        if status == 400:
            return InputError(cause)
        error_type = DatabaseAway if status == 503 else ControlError
        return error_type(f"the sandbox server answered {status}: {cause}")


def _path(id: str, part: str) -> str:
    return f"sandboxes/{quote(id, safe='')}/{part}".removesuffix("/")


def _opened(reply: Json) -> Opened:
    return Opened(*map(reply.get, Opened._fields))


def _verdict(reply: Json) -> Verdict:
    return msgspec.convert(reply | {"score": float(reply["score"]), "reward": float(reply["reward"])}, Verdict)
