"""The one client of every server: http.client, on a connection that is kept alive."""

import http.client
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeAlias

import msgspec

from benchmarks.errors import BenchmarkError

Json: TypeAlias = Any
HOST = "127.0.0.1"
_TIMEOUT_SECONDS = 600
_IDLE_SECONDS = 3  # the peers close a connection after five


@dataclass(frozen=True)
class Reply:
    request: str
    status: int
    body: bytes
    seconds: float  # from before the first byte is sent until the last is read

    def json(self, status: int = 200) -> Json:
        self.require(self.status == status, f"status {self.status}, not {status}")
        return msgspec.json.decode(self.body) if self.body else None

    def require(self, holds: object, fault: str) -> None:
        if not holds:
            raise BenchmarkError(f"{self.request} gave {fault}: {self.body[:400].decode(errors='replace')}")


class Client:
    def __init__(self, name: str, port: int, token: str | None = None) -> None:
        self.name, self.port, self.token = name, port, token
        self._connection = http.client.HTTPConnection(HOST, port, timeout=_TIMEOUT_SECONDS)
        self._used = 0.0

    def another(self) -> "Client":
        return Client(self.name, self.port, self.token)

    def close(self) -> None:
        self._connection.close()

    def send(self, method: str, path: str, body: Json = None) -> Reply:
        """Encoding, and any connecting, come before the clock starts."""
        data = body if body is None or isinstance(body, bytes) else msgspec.json.encode(body)
        request, headers = f"{self.name}: {method} {path}", self._headers(path, data is not None)
        try:
            if self._connection.sock is None or time.perf_counter() - self._used > _IDLE_SECONDS:
                self._connection.close()
                self._connection.connect()
            started = time.perf_counter()
            self._connection.request(method, path, data, headers)
            response = self._connection.getresponse()
            content = response.read()
            self._used = time.perf_counter()
        except (OSError, http.client.HTTPException) as error:
            self._connection.close()
            raise BenchmarkError(f"{request} had no answer: {error!r}") from None
        return Reply(request, response.status, content, self._used - started)

    def lines(self, path: str) -> Iterator[bytes]:
        """Of a reply too large to hold."""
        with closing(http.client.HTTPConnection(HOST, self.port, timeout=_TIMEOUT_SECONDS)) as connection:
            connection.request("GET", path, headers=self._headers(path, False))
            if (response := connection.getresponse()).status != 200:
                raise BenchmarkError(f"{self.name}: GET {path} gave status {response.status}, not 200")
            rest = b""
            while chunk := response.read(1 << 20):
                *whole, rest = (rest + chunk).split(b"\n")
                yield from whole
            if rest:
                yield rest

    def _headers(self, path: str, has_body: bool) -> dict[str, str]:
        if path.startswith("/control/"):
            return {"Authorization": f"Bearer {self.token}"}
        return {"Content-Type": "application/fhir+json"} if has_body else {}


@dataclass(frozen=True)
class Base:
    """A FHIR base: one of our sandboxes, or a peer."""

    client: Client
    path: str

    def send(self, method: str, url: str, body: Json = None) -> Reply:
        return self.client.send(method, self.path + (url if url[:1] in ("", "?") else f"/{url}"), body)
