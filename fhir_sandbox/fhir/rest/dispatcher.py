"""The one way in: every FHIR request is prepared here, and then performed.

`prepare` needs no store, so that validation never holds up a writer.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, tzinfo
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlencode

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, no_such_type
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.r4.references import HELD_ID, not_an_id
from fhir_sandbox.fhir.r4.validation import refuse_new_flaws, require_readable
from fhir_sandbox.fhir.rest.batch import read_entries
from fhir_sandbox.fhir.rest.binary import read_binary
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH, read_json, require_json
from fhir_sandbox.fhir.rest.call import Call, Route
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.rest.operations import pairs_of
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.paging import load_page
from fhir_sandbox.fhir.rest.routes import ROUTES
from fhir_sandbox.fhir.search.parsing import GENERAL_PARAMETERS, read_pairs

if TYPE_CHECKING:
    from fhir_sandbox.fhir.personalities.searches import SearchRules

_FORM = "application/x-www-form-urlencoded"


def _path_pattern(path: str) -> re.Pattern[str]:
    """Compiles a route's path. Each variable part becomes a named group, and so does a resource type."""
    parts: list[str] = []
    for part in path.split("/"):
        if part in RESOURCE_TYPES:
            parts.append(f"(?P<type>{part})")
        elif part.startswith("{"):
            shape = "[A-Za-z]\\w*" if part in ("{type}", "{compartment}") else "[^/_$][^/]*"
            if not parts:
                shape = "(?!metadata$)" + shape
            parts.append(f"(?P<{part[1:-1]}>{shape})")
        else:
            parts.append(re.escape(part))
    return re.compile("/".join(parts))


_PATTERNS = [(_path_pattern(route.path), route) for route in ROUTES]


@dataclass(frozen=True)
class Dispatcher:
    limits: Limits
    localize: Callable[[str], str]
    repairs_shapes: Callable[[], bool] = lambda: False
    zone: Callable[[], tzinfo] = lambda: UTC

    def prepare(self, request: Request) -> Call:
        """Finds the request's route, and reads its parameters and its body. Raises FhirError."""
        url = self.localize(request.url) if request.in_bundle else request.url
        path, query = _split(url)
        route, names = _find_route(request.method, path)
        request.interaction = route.interaction
        if request.refusal:
            raise request.refusal
        pairs = read_pairs(query)
        if route.body == "form":
            pairs += _form_pairs(request)
        formats = [value for key, value in pairs if key == "_format"]
        if formats or names.get("type") != "Binary":
            require_json(request, formats)
        pairs = [(key, value) for key, value in pairs if key not in GENERAL_PARAMETERS]
        call = Call(route, request, path, names, pairs, format_given=bool(formats))
        self._read_body(call)
        if route.interaction == "search-system" and any(key == "_page" for key, _ in pairs):
            call.route = replace(route, respond=self._follow_page_link)
        return call

    def _read_body(self, call: Call) -> None:
        request = call.request
        has_body = request.body or request.content is not None
        match call.route.body:
            case "resource":
                self._read_resource(call)
            case "bundle":
                if request.in_bundle:
                    raise FhirError(400, "a bundle's entry cannot be another batch or transaction", "not-supported")
                options(call)
                call.content = read_json(request, self.limits)
                call.entries = read_entries(call.content, request, self.limits, self.prepare)
                request.interaction = call.content["type"]
            case "patch":
                call.content = read_json(request, self.limits, JSON_PATCH)
            case "parameters" if has_body:
                call.content = read_json(request, self.limits)
                call.pairs += pairs_of(call.content)
            case "meta" | "unchecked" if has_body:
                call.content = read_json(request, self.limits)

    def _read_resource(self, call: Call) -> None:
        request = call.request
        if call.type == "Binary":
            content = read_binary(request, call.id, self.limits)
        else:
            content = read_json(request, self.limits)
        if isinstance(content, dict):
            sent = content.get("resourceType")
            if isinstance(sent, str) and sent != call.type and sent in RESOURCE_TYPES:
                fix = "the base, for a transaction" if sent == "Bundle" else sent
                raise FhirError(400, [Issue("invalid", f"the URL is for a {call.type}; send it to {fix}", sent)])
            if request.method == "POST":
                content.pop("id", None)  # the server assigns it (R4 http.html#create)
        try:
            _validate(call, content, UTC)
        except FhirError:
            if isinstance(content, dict) and self.repairs_shapes():
                request.repaired = _repair(content)
            _validate(call, content, self.zone())
        call.content = content

    def _follow_page_link(self, context: Context, link: Call) -> Response:
        arguments = dict(link.pairs)
        page = load_page(context, arguments.pop("_page"))
        if "_count" in arguments:
            page.pairs = [pair for pair in page.pairs if pair[0] != "_count"] + [("_count", arguments.pop("_count"))]
        # Clients that keep their parameters on every request send the first page's again.
        added = [pair for pair in arguments.items() if pair not in page.pairs]
        call = self.prepare(Request("GET", f"{page.path}?{urlencode(page.pairs)}"))
        rules = context.search_rules
        if rules:
            from fhir_sandbox.fhir.rest.restriction import Restriction

            call.pairs += added
            Restriction(rules).apply(call)
            added = [pair for pair in call.pairs if pair not in page.pairs]
            call.pairs = list(dict.fromkeys(call.pairs))
            page.pairs = call.pairs
        if added:
            raise FhirError(400, f'a page link takes no "{shorten(added[0][0])}"; follow it as it is, or search again')
        call.page = page
        link.request.interaction = call.route.interaction
        assert call.route.respond
        return call.route.respond(context, call)


def restricted(call: Call | FhirError, request: Request, rules: "SearchRules") -> Call | FhirError:
    """Returns a prepared request as a personality takes it. What is not offered is refused before what is malformed."""
    from fhir_sandbox.fhir.rest.restriction import Restriction, require_route

    try:
        if isinstance(call, Call):
            Restriction(rules).apply(call)
        elif request.interaction:  # its route was found
            require_route(rules.personality, *_find_route(request.method, _split(request.url)[0]))
    except FhirError as error:
        return error
    return call


def _split(url: str) -> tuple[str, str]:
    """Returns the path, decoded, and the query."""
    path, _, query = url.partition("?")
    # Agents written for MedAgentBench append this even where there is no query.
    path = re.sub(r"(&_format=json)+$", "", path)
    return "/".join(unquote(part) for part in path.split("/") if part), query


def _validate(call: Call, content: Json, zone: tzinfo) -> None:
    """Raises FhirError. Whether an update may have flaws is known only once the version before it is found."""
    findings = require_readable(content, zone)
    if call.route.interaction == "update":
        call.flaws = findings.flaws
    elif findings.flaws:
        refuse_new_flaws(findings.flaws, None)
    call.links = findings.links


def _find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    """Returns the route, with the variable parts of its path. Raises FhirError."""
    allowed: list[str] = []
    for pattern, route in _PATTERNS:
        match = pattern.fullmatch(path)
        if match is None:
            continue
        names = match.groupdict()
        if "type" in names and names["type"] not in RESOURCE_TYPES:
            raise FhirError(404, no_such_type(names["type"]), "not-supported")
        if method not in route.methods:
            allowed += route.methods
            continue
        if "id" in names and not HELD_ID.fullmatch(names["id"]):
            raise FhirError(400, not_an_id(names["id"]), "value")
        return route, names
    if allowed:
        error = FhirError(405, f"{shorten(method)} is not allowed on /{shorten(path)}; use {', '.join(allowed)}")
        error.headers["Allow"] = ", ".join(allowed)
        raise error
    raise _no_such_path(path)


def _no_such_path(path: str) -> FhirError:
    name = path.rpartition("/")[2]
    if not name.startswith("$"):
        hint = "; the query string must start with ?" if "=" in path else "; see /metadata"
        return FhirError(404, f"/{shorten(path)} is not a FHIR path{hint}", "not-supported")
    operation_paths = [route.path for route in ROUTES if route.definition]
    with_that_name = dict.fromkeys(other for other in operation_paths if other.endswith(name))
    if with_that_name:
        hint = f"; use {' or '.join(with_that_name)}"
    else:
        hint = suggest(name, [other.rpartition("/")[2] for other in operation_paths])
    return FhirError(404, f"the operation {shorten(name)} is not supported here{hint}", "not-supported")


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


def _repair(resource: Json) -> list[str]:
    """For `repair_shapes`: makes R4 of two shapes that MedAgentBench's agents send, and says what it did."""
    done = []
    type_name = resource.get("resourceType")
    if type_name == "ServiceRequest" and isinstance(resource.get("note"), dict):
        resource["note"] = [resource["note"]]
        done.append("ServiceRequest.note was one object, and is now an array")
    if type_name == "MedicationRequest" and isinstance(resource.get("dosageInstruction"), list):
        for dosage in resource["dosageInstruction"]:
            if isinstance(dosage, dict) and isinstance(dosage.get("route"), str):
                dosage["route"] = {"text": dosage["route"]}
                done.append("MedicationRequest.dosageInstruction.route was a string, and is now route.text")
    return done
