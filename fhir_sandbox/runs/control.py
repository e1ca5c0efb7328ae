"""A client of the control routes: the runner knows its server only through them."""

from typing import NamedTuple
from urllib.parse import quote

import httpx
import msgspec

from fhir_sandbox.errors import SandboxError
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Verdict
from fhir_sandbox.r4.lossless import Json, dumps, loads
from fhir_sandbox.tasks.faults import TaskError, location_of
from fhir_sandbox.tasks.task import Task


class ControlError(SandboxError):
    """The server failed, or cannot be reached."""


class Opened(NamedTuple):
    id: str
    prompt: str
    fhir_url: str
    sandbox_url: str


def http_client(**options: Json) -> httpx.Client:
    """With no proxy from the environment, and no bound on parallel requests."""
    unbounded = httpx.Limits(max_connections=None, max_keepalive_connections=None)
    return httpx.Client(trust_env=False, timeout=None, limits=unbounded, **options)


class Control:
    def __init__(self, url: str, token: str) -> None:
        headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"}
        self._client, self._url = http_client(headers=headers), f"{url}/control/sandboxes"

    def close(self) -> None:
        self._client.close()

    def open(self, task: Task) -> Opened:
        """Raises TaskError if the task does not fit the server's population."""
        opened = self._send("POST", "", {"task": task.document})
        return Opened(*(opened[key] for key in Opened._fields))

    def end(self, id: str, ending: dict[str, Json]) -> tuple[Episode, Verdict]:
        graded = self._send("POST", f"/{id}/end", ending)
        verdict = graded["verdict"] | {"score": float(graded["verdict"]["score"])}
        return msgspec.convert(graded["episode"], Episode), msgspec.convert(verdict, Verdict)

    def get(self, id: str, part: str = "") -> Json:
        return self._send("GET", f"/{quote(id, safe='')}/{part}".removesuffix("/"))

    def delete(self, id: str) -> None:
        self._send("DELETE", f"/{id}")

    def _send(self, method: str, path: str, body: Json = None) -> Json:
        try:
            response = self._client.request(method, self._url + path, content=None if body is None else dumps(body))
            reply: Json = loads(response.content) if response.content else None
        except (httpx.HTTPError, httpx.InvalidURL, msgspec.DecodeError) as error:
            raise ControlError(f"the sandbox server did not answer: {error}") from None
        if response.is_success:
            return reply
        if not (issues := isinstance(reply, dict) and reply.get("issue")):
            raise ControlError(f"{self._url} answered {response.status_code}, and is not a sandbox server")
        if response.status_code == 400 and all("expression" in issue for issue in issues):
            keys = [issue["expression"][0] for issue in issues]
            causes = [issue["diagnostics"].removeprefix(f"{key}: ") for issue, key in zip(issues, keys, strict=True)]
            raise TaskError(list(zip(map(location_of, keys), causes, strict=True)))
        raise ControlError(f"the sandbox server answered {response.status_code}: {issues[0]['diagnostics']}")
