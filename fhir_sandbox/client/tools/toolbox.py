"""Calling the tools. Each call is an HTTP request as the agent, so the log, the gate, faults and scopes hold."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args
from urllib.parse import quote, unquote

import httpx

from fhir_sandbox.client.tools.definitions import FINISH, TOOLS, VIEW_IMAGE, WAIT, FhirRequest, Tool, no_such_tool
from fhir_sandbox.client.tools.limited import tools_under
from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH
from fhir_sandbox.fhir.rest.messages import FHIR_JSON, RESULT_LIMIT
from fhir_sandbox.parts.laboratory.spec import ImageType
from fhir_sandbox.parts.registry import ROUTED_ACTIONS

MAX_RESULT_BYTES = 60_000
PASSED_ON = "text/plain"  # the media type in which a pack's tool passes on a refusal, which then has its status already
_BY_NAME = {tool.name: tool for tool in TOOLS}
_MOST_IMAGE_BYTES = 20_000_000
_ROUTES = {FINISH: FINISH} | {action.name: action.route for action in ROUTED_ACTIONS}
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
    retry_after: str | None = None
    omits_status: bool = False  # the text is the body of a plain success, with no status line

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
        """Calls a tool, or says what is wrong with the call. Raises Unreachable.

        `arguments` may be JSON text, which keeps a number's digits.
        """
        known = _BY_NAME if name in _BY_NAME else {tool.name: tool for tool in self.tools()}
        if name not in known:
            return ToolResult(no_such_tool(name, known))
        tool = known[name]
        try:
            arguments = tool.read(arguments)
            if tool.as_request:
                return self.request(tool.as_request(**arguments))
            if tool is VIEW_IMAGE:
                return self.view(arguments["id"])
            if tool is WAIT:  # a task with nothing to wait for may have a tool of its own by that name
                return self.wait({key: value for key, value in arguments.items() if value})
            return self._post(_ROUTES.get(name, f"tools/{name}"), arguments)
        except ValueError as error:
            return ToolResult(str(error))

    def tools(self) -> list[Tool]:
        """Returns the tools of every sandbox, and then those of this one. Raises Unreachable."""
        briefing = self.briefing()
        actions = [action for action in ROUTED_ACTIONS if briefing.get(action.feature) and "POST" in action.methods]
        usual = tools_under(briefing["like"]["lacks"]) if "like" in briefing else TOOLS
        tools = [*usual, *(Tool.declared(action.declaration_for(briefing)) for action in actions)]
        if briefing.get("images"):
            tools.append(VIEW_IMAGE)
        if briefing.get("wait"):
            tools.append(WAIT)
        return [*tools, *map(Tool.declared, briefing.get("tools", ()))]

    def view(self, id: str) -> ToolResult:
        """Returns the image of a Binary, or of the Media that has it. Raises ValueError, or Unreachable."""
        reference = id.strip() if "/" in id else f"Binary/{id.strip()}"
        result = replace(self, max_bytes=_MOST_IMAGE_BYTES).request(FhirRequest("GET", reference))
        if result.is_error:
            return result
        resource = loads(result.text)
        if resource["resourceType"] == "Media":
            url = resource.get("content", {}).get("url", "")
            if url.startswith("Binary/"):
                return self.view(url)
        media_type = resource.get("contentType")
        if media_type not in get_args(ImageType) or not resource.get("data"):
            raise ValueError(f"{shorten(reference)} is not an image; give the Binary/id of a PNG or a JPEG")
        return ToolResult(f"{reference}, {media_type}", result.status, image=(media_type, resource["data"]))

    def prompt(self) -> str | None:
        """Returns the task's prompt, if there is one. Raises Unreachable."""
        prompt: str | None = self.briefing()["prompt"]
        return prompt

    def briefing(self) -> Json:
        response = self._send("GET", f"{self.sandbox_url}/task", None, httpx.Headers())
        if not (response.is_success and b'"prompt"' in response.content):
            raise Unreachable(f"{self.sandbox_url} is no sandbox, or one that has ended (HTTP {response.status_code})")
        return response.json()

    def finish(self, ending: dict[str, Json]) -> ToolResult:
        return self._post(FINISH, ending)

    def wait(self, asked: dict[str, str]) -> ToolResult:
        return self._post(WAIT.name, asked)

    def _post(self, path: str, body: dict[str, Json]) -> ToolResult:
        headers = httpx.Headers({"Authorization": f"Bearer {self.access_token}"} if self.access_token else {})
        response = self._send("POST", f"{self.sandbox_url}/{path}", dumps(body), headers)
        is_passed_on = response.headers.get("content-type", "").startswith(PASSED_ON)
        text = response.text if is_passed_on else _text(response)
        has_finished = response.is_success and path == FINISH
        return ToolResult(text, response.status_code, has_finished, omits_status=_is_plain_success(response))

    def request(self, request: FhirRequest) -> ToolResult:
        """Raises ValueError, or Unreachable."""
        if request.method not in _METHODS:
            raise ValueError(f'"{shorten(request.method)}" is not a method; use one of {", ".join(_METHODS)}')
        content = None
        if isinstance(request.body, str):
            content = request.body.encode(errors="replace")
        elif request.body is not None:
            content = dumps(request.body)
        is_patch = request.method == "PATCH" and (content or b"").lstrip().startswith(b"[")
        headers = httpx.Headers({"Content-Type": JSON_PATCH if is_patch else FHIR_JSON, "Accept": FHIR_JSON})
        for name, value in (request.headers or {}).items():
            if name.lower() not in _OWN_HEADERS or not value.isprintable():
                raise ValueError(
                    f'the header "{shorten(name)}" cannot be sent; use one line of {", ".join(_OWN_HEADERS)}'
                )
            headers[name] = value.strip() if value.isascii() else quote(value.strip(), safe=_AS_IS)
        headers[RESULT_LIMIT] = str(self.max_bytes)
        if self.access_token:
            headers["Authorization"] = f"Bearer {self.access_token}"
        response = self._send(request.method, self._url(request.path), content, headers)
        return ToolResult(
            _text(response),
            response.status_code,
            warning=response.headers.get("Warning"),
            retry_after=response.headers.get("Retry-After"),
            omits_status=_is_plain_success(response),
        )

    def _url(self, path: str) -> str:
        """Returns a URL within this sandbox's FHIR base. A link may name the server by another host."""
        if re.match(r"https?://", path, re.IGNORECASE):
            id = self.sandbox_url.rpartition("/")[2]
            own = f"/s/{re.escape(id)}" + ("|" if id == "default" else "")
            link = re.fullmatch(rf"\w+://[^/?]+(?:/[^?]*?)??(?:{own})/fhir([/?].*)?", path, re.DOTALL)
            if link is None:
                raise ValueError(f"{shorten(path)} is not in this record; give a path such as Patient?name=okafor")
            path = link[1] or ""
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


def _is_plain_success(response: httpx.Response) -> bool:
    return response.status_code in (200, 201) and bool(response.content)


def _text(response: httpx.Response) -> str:
    """A plain success is its body alone, so that it can be parsed."""
    if _is_plain_success(response):
        return response.text
    headers = [f"{name}: {response.headers[name]}" for name in _SHOWN_HEADERS if name in response.headers]
    return "\n".join([f"HTTP {response.status_code}", *headers, response.text]).strip()
