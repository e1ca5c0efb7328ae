"""The one way in: every FHIR request is prepared here, and then performed.

`prepare` needs no store, so that validation never holds up a writer.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from urllib.parse import unquote, urlencode

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, no_such_type
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.r4.references import ID
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.fhir.rest.batch import read_entries
from fhir_sandbox.fhir.rest.binary import read_binary
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH, read_json, require_json
from fhir_sandbox.fhir.rest.call import Call, Route
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.rest.operations import pairs_of
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.paging import load_page
from fhir_sandbox.fhir.rest.repairs import repair
from fhir_sandbox.fhir.rest.routes import ROUTES
from fhir_sandbox.fhir.rest.unsupported import NO_SUBSCRIPTIONS, UNWRITABLE_TYPE
from fhir_sandbox.fhir.search.parsing import read_pairs

_FORM = "application/x-www-form-urlencoded"
_GENERAL = ("_format", "_pretty")


def _pattern(path: str) -> re.Pattern[str]:
    parts: list[str] = []
    for part in path.split("/"):
        if part.startswith("{"):
            shape = "[A-Za-z]\\w*" if part in ("{type}", "{compartment}") else "[^/_$][^/]*"
            parts.append(f"(?P<{part[1:-1]}>(?!metadata$){shape})" if not parts else f"(?P<{part[1:-1]}>{shape})")
        else:
            parts.append(f"(?P<type>{part})" if part in RESOURCE_TYPES else re.escape(part))
    return re.compile("/".join(parts))


_PATTERNS = [(_pattern(route.path), route) for route in ROUTES]


@dataclass(frozen=True)
class Dispatcher:
    limits: Limits
    localize: Callable[[str], str]
    repairs_shapes: Callable[[], bool] = lambda: False

    def prepare(self, request: Request) -> Call:
        """Raises FhirError."""
        path, _, query = (self.localize(request.url) if request.in_bundle else request.url).partition("?")
        # Agents written for MedAgentBench append this even where there is no query.
        path = re.sub(r"(&_format=json)+$", "", path)
        path = "/".join(unquote(part) for part in path.split("/") if part)
        route, names = _route(request.method, path)
        request.interaction = route.interaction
        if request.refusal:
            raise request.refusal
        if route.plan and route.interaction != "delete" and names["type"] == UNWRITABLE_TYPE:
            raise FhirError(422, [NO_SUBSCRIPTIONS])
        pairs = read_pairs(query)
        if route.body == "form":
            pairs += _form_pairs(request)
        formats = [value for key, value in pairs if key == "_format"]
        if formats or names.get("type") != "Binary":
            require_json(request, formats)
        call = Call(route, request, path, names, [pair for pair in pairs if pair[0] not in _GENERAL], bool(formats))
        if route.body == "resource":
            self._read_resource(call)
        elif route.body == "bundle":
            if request.in_bundle:
                raise FhirError(400, "a bundle's entry cannot be another batch or transaction", "not-supported")
            options(call)
            call.content = read_json(request, self.limits)
            call.entries = read_entries(call.content, request, self.limits, self.prepare)
            request.interaction = call.content["type"]
        elif route.body == "patch":
            call.content = read_json(request, self.limits, JSON_PATCH)
        elif route.body in ("parameters", "meta", "unchecked") and (request.body or request.content is not None):
            call.content = read_json(request, self.limits)
            call.pairs += pairs_of(call.content) if route.body == "parameters" else []
        elif route.interaction == "search-system" and any(key == "_page" for key, _ in call.pairs):
            call.route = replace(route, respond=self._follow_page_link)
        return call

    def _read_resource(self, call: Call) -> None:
        request = call.request
        content = (
            read_binary(request, call.id, self.limits) if call.type == "Binary" else read_json(request, self.limits)
        )
        if isinstance(content, dict):
            if isinstance(sent := content.get("resourceType"), str) and sent != call.type and sent in RESOURCE_TYPES:
                fix = "the base, for a transaction" if sent == "Bundle" else sent
                raise FhirError(400, [Issue("invalid", f"the URL is for a {call.type}; send it to {fix}", sent)])
            if request.method == "POST":
                content.pop("id", None)  # the server assigns it (R4 http.html#create)
        try:
            call.links = require_valid(content)
        except FhirError:
            request.repaired = repair(content) if isinstance(content, dict) and self.repairs_shapes() else []
            call.links = require_valid(content)
        call.content = content

    def _follow_page_link(self, context: Context, link: Call) -> Response:
        given = dict(link.pairs)
        page = load_page(context, given.pop("_page"))
        # Clients that keep their parameters on every request send the first page's again.
        if changed := [key for key, value in given.items() if key != "_count" and (key, value) not in page.pairs]:
            raise FhirError(400, f'a page link takes no "{shorten(changed[0])}"; follow it as it is, or search again')
        if "_count" in given:
            page.pairs = [pair for pair in page.pairs if pair[0] != "_count"] + [("_count", given["_count"])]
        call = self.prepare(Request("GET", f"{page.path}?{urlencode(page.pairs)}"))
        call.page, link.request.interaction = page, call.route.interaction
        context.admit(call)
        assert call.route.respond
        return call.route.respond(context, call)


def _route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    allowed: list[str] = []
    for pattern, route in _PATTERNS:
        if found := pattern.fullmatch(path):
            names = found.groupdict()
            if "type" in names and names["type"] not in RESOURCE_TYPES:
                raise FhirError(404, no_such_type(names["type"]), "not-supported")
            if method in route.methods:
                if "id" in names and not ID.fullmatch(names["id"]):
                    raise FhirError(
                        400, f'"{shorten(names["id"])}" is not an id: 1 to 64 letters, digits, - and .', "value"
                    )
                return route, names
            allowed += route.methods
    if allowed:
        error = FhirError(405, f"{shorten(method)} is not allowed on /{shorten(path)}; use {', '.join(allowed)}")
        error.headers["Allow"] = ", ".join(allowed)
        raise error
    name = path.rpartition("/")[2]
    if name.startswith("$"):
        paths = [route.path for route in ROUTES if route.definition]
        same = [each for each in paths if each.endswith(name)]
        hint = (
            f"; use {' or '.join(dict.fromkeys(same))}"
            if same
            else suggest(name, [each.rpartition("/")[2] for each in paths])
        )
        raise FhirError(404, f"the operation {shorten(name)} is not supported here{hint}", "not-supported")
    hint = "; the query string must start with ?" if "=" in path else "; see /metadata"
    raise FhirError(404, f"/{shorten(path)} is not a FHIR path{hint}", "not-supported")


def _form_pairs(request: Request) -> list[tuple[str, str]]:
    if request.content is not None or (request.body and request.media_type not in (_FORM, "")):
        raise FhirError(415, f"_search takes its parameters in the URL, or in a body of type {_FORM}")
    try:
        form = request.body.decode().strip()
    except UnicodeDecodeError:
        raise FhirError(400, "the form is not UTF-8") from None
    pairs = read_pairs(form)
    if form:
        request.url += ("&" if "?" in request.url else "?") + form  # so that the log shows the whole search
    return pairs
