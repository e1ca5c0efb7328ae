"""Calling the tools. Each call is an HTTP request as the agent, so the log, the gate, faults and scopes hold."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args
from urllib.parse import quote, unquote

import httpx

from fhir_sandbox.client.tools.definitions import (
    FINISH,
    SAY,
    TOOLS,
    VIEW_IMAGE,
    WRITE_NOTEBOOK,
    Asked,
    Tool,
    no_such_tool,
)
from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH
from fhir_sandbox.fhir.rest.messages import FHIR_JSON, RESULT_LIMIT
from fhir_sandbox.parts.laboratory.results import ImageType

MAX_RESULT_BYTES = 60_000
_BY_NAME = {each.name: each for each in TOOLS}
_MOST_IMAGE_BYTES = 20_000_000
_WITH = {"person": SAY, "images": VIEW_IMAGE, "notebook": WRITE_NOTEBOOK}  # by what the route `task` says it has
_ROUTES = {FINISH: FINISH, SAY.name: SAY.name, WRITE_NOTEBOOK.name: "notebook"}
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
_OWN_HEADERS = ("if-match", "if-none-match", "if-none-exist", "if-modified-since", "prefer", "content-type", "accept")
_AS_IS = "%/:?&=,+$*[]|"
_SHOWN_HEADERS = ("Location", "Content-Location", "Retry-After")


class Unreachable(SandboxError):
    """The sandbox did not answer, which is no fault of the agent's."""


class ToolResult(NamedTuple):
    """What a call of a tool gives back to the agent."""

    text: str
    status: int | None = None  # None if no request was sent
    finished: bool = False
    image: tuple[str, str] | None = None  # its media type, and its data in base64
    warning: str | None = None  # apart from the text, so that a resource can still be parsed

    @property
    def image_url(self) -> str | None:
        return self.image and "data:{};base64,{}".format(*self.image)

    @property
    def is_error(self) -> bool:
        return self.status is None or self.status >= 400


@dataclass
class Toolbox:
    client: httpx.Client
    sandbox_url: str
    access_token: str | None = None
    max_bytes: int = MAX_RESULT_BYTES

    def call(self, name: str, arguments: Json) -> ToolResult:
        """`arguments` may be JSON text, which keeps a number's digits. A bad call is told of. Raises Unreachable."""
        known = _BY_NAME if name in _BY_NAME else {each.name: each for each in self.tools()}
        if (tool := known.get(name)) is None:
            return ToolResult(no_such_tool(name, known))
        try:
            given = tool.read(arguments)
            if tool.ask:
                return self.request(tool.ask(**given))
            if tool is VIEW_IMAGE:
                return self.view(given["id"])
            return self._post(_ROUTES.get(name, f"tools/{name}"), given)
        except ValueError as error:
            return ToolResult(str(error))

    def tools(self) -> list[Tool]:
        """Those of every sandbox, and then the task's own. Raises Unreachable."""
        briefing = self._briefing()
        own = [each for key, each in _WITH.items() if briefing.get(key)]
        return [*TOOLS, *own, *map(Tool.declared, briefing.get("tools", ()))]

    def view(self, id: str) -> ToolResult:
        """Of a Binary, or of the Media that has it. Raises ValueError, or Unreachable."""
        reference = id.strip() if "/" in id else f"Binary/{id.strip()}"
        result = replace(self, max_bytes=_MOST_IMAGE_BYTES).request(Asked("GET", reference))
        if result.is_error:
            return result
        found = loads(result.text)
        if (url := found.get("content", {}).get("url", "") if found["resourceType"] == "Media" else "")[
            :7
        ] == "Binary/":
            return self.view(url)
        if not (found.get("contentType") in get_args(ImageType) and found.get("data")):
            raise ValueError(f"{shorten(reference)} is not an image; give the Binary/id of a PNG or a JPEG")
        return ToolResult(
            f"{reference}, {found['contentType']}", result.status, image=(found["contentType"], found["data"])
        )

    def prompt(self) -> str | None:
        """The task's, if there is one. Raises Unreachable."""
        prompt: str | None = self._briefing()["prompt"]
        return prompt

    def _briefing(self) -> Json:
        response = self._send("GET", f"{self.sandbox_url}/task", None, httpx.Headers())
        if not (response.is_success and b'"prompt"' in response.content):
            raise Unreachable(f"{self.sandbox_url} is no sandbox, or one that has ended (HTTP {response.status_code})")
        return response.json()

    def finish(self, ending: dict[str, Json]) -> ToolResult:
        return self._post(FINISH, ending)

    def _post(self, path: str, body: dict[str, Json]) -> ToolResult:
        headers = httpx.Headers({"Authorization": f"Bearer {self.access_token}"} if self.access_token else {})
        response = self._send("POST", f"{self.sandbox_url}/{path}", dumps(body), headers)
        # A pack's tool passes on what it was told, which has its status already.
        text = response.text if response.text.startswith("HTTP ") else _text(response)
        return ToolResult(text, response.status_code, response.is_success and path == FINISH)

    def request(self, asked: Asked) -> ToolResult:
        """Raises ValueError, or Unreachable."""
        if asked.method not in _METHODS:
            raise ValueError(f'"{shorten(asked.method)}" is not a method; use one of {", ".join(_METHODS)}')
        body = asked.body
        content = None if body is None else body.encode(errors="replace") if isinstance(body, str) else dumps(body)
        is_patch = asked.method == "PATCH" and (content or b"").lstrip().startswith(b"[")
        headers = httpx.Headers({"Content-Type": JSON_PATCH if is_patch else FHIR_JSON, "Accept": FHIR_JSON})
        for name, value in (asked.headers or {}).items():
            if name.lower() not in _OWN_HEADERS or not value.isprintable():
                raise ValueError(
                    f'the header "{shorten(name)}" cannot be sent; use one line of {", ".join(_OWN_HEADERS)}'
                )
            headers[name] = value.strip() if value.isascii() else quote(value.strip(), safe=_AS_IS)
        headers[RESULT_LIMIT] = str(self.max_bytes)
        if self.access_token:
            headers["Authorization"] = f"Bearer {self.access_token}"
        response = self._send(asked.method, self._url(asked.path), content, headers)
        return ToolResult(_text(response), response.status_code, warning=response.headers.get("Warning"))

    def _url(self, path: str) -> str:
        """Never outside this sandbox's FHIR base. A link may name the server by another host."""
        if re.match(r"https?://", path, re.IGNORECASE):
            id = self.sandbox_url.rpartition("/")[2]
            own = f"/s/{re.escape(id)}" + ("|" if id == "default" else "")
            if (found := re.fullmatch(rf"\w+://[^/?]+(?:/[^?]*?)??(?:{own})/fhir([/?].*)?", path, re.DOTALL)) is None:
                raise ValueError(f"{shorten(path)} is not in this record; give a path such as Patient?name=okafor")
            path = found[1] or ""
        if {".", ".."} & set(unquote(path.partition("?")[0]).split("/")):
            raise ValueError("a path has no . or .. in it")
        return f"{self.sandbox_url}/fhir/{quote(path.lstrip('/'), safe=_AS_IS, errors='replace')}"

    def _send(self, method: str, url: str, content: bytes | None, headers: httpx.Headers) -> httpx.Response:
        try:
            return self.client.request(method, url, content=content, headers=headers)
        except httpx.InvalidURL as error:
            raise ValueError(f"the path cannot be sent: {error}") from None
        except httpx.TransportError as error:
            raise Unreachable(f"the sandbox did not answer: {error}") from None


def _text(response: httpx.Response) -> str:
    """A plain success is its body alone, so that it can be parsed."""
    headers = [f"{name}: {response.headers[name]}" for name in _SHOWN_HEADERS if name in response.headers]
    if response.status_code in (200, 201) and response.content:
        return response.text
    return "\n".join([f"HTTP {response.status_code}", *headers, response.text]).strip()
