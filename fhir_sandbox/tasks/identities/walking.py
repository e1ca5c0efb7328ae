"""Going through every value of a task, each with its kind and its place."""

import re
from collections.abc import Callable
from functools import partial
from urllib.parse import quote, unquote_plus

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.matching.values import CODED_TYPES
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES, RESOURCE_TYPES, URI_TYPES, Element, elements
from fhir_sandbox.fhir.r4.references import local_target
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, Parameter, parameters
from fhir_sandbox.tasks.identities.kinds import Kind, Spot, element_at, kind_of

Visit = Callable[[str, Spot], str]

_KEPT_AT_TOP = ("id", "timezone", "family", "category", "tags", "tools", "rubric", "solver", "unchecked", "severity")
_KEPT_ANYWHERE = ("type", "code", "status", "outcome", "fails", "story", "as", "may_change", "save", "op", "like")
_HTTP_REQUEST = re.compile(r"(GET|HEAD|POST|PUT|PATCH|DELETE) +(.*)", re.DOTALL)
_SELECTOR = re.compile(r"\[([^\]]*)\]")
_UNESCAPED_COMMA = re.compile(r"(?<!\\),")
_YEAR_OR_MONTH = re.compile(r"(eq)?\d{4}(-\d\d)?")
_SEARCHED_KINDS = {
    "HumanName": Kind.FAMILY_NAME,
    "Address": Kind.STREET,
    "ContactPoint": Kind.CONTACT,
    "Identifier": Kind.IDENTIFIER,
    "Reference": Kind.REFERENCE,
}
_GEOLOCATION = "http://hl7.org/fhir/StructureDefinition/geolocation"


class Walker:
    """Copies a task, with what `visit` returns for each string. With `drops`, values of the kind DROPPED go."""

    def __init__(self, visit: Visit, drops: bool = True) -> None:
        self._visit = visit
        self._drops = drops
        self._gender = ""

    def task(self, document: dict[str, Json]) -> dict[str, Json]:
        walked = dict(document)
        for key in sorted(document, key=lambda key: key != "setup"):  # the setup says most exactly what a value is
            if key not in _KEPT_AT_TOP:
                walked[key] = self._untyped(document[key], key)
        return walked

    def _untyped(self, value: Json, place: str) -> Json:
        """Walks a value outside any resource."""
        if isinstance(value, str):
            is_a_time = place == "now" or place.endswith((".since", ".until"))
            return self._visit(value, Spot(Kind.DATE if is_a_time else Kind.TASK_TEXT, place))
        if isinstance(value, list):
            return [self._untyped(item, f"{place}[{position}]") for position, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        if str(value.get("resourceType")) in RESOURCE_TYPES:
            return self._resource(value, place)
        walked = {}
        for key, item in value.items():
            new_key = self._untyped(key, place) if "/" in key or place == "people" else key
            walked[new_key] = self._task_key(value, key, f"{place}.{key}") if key not in _KEPT_ANYWHERE else item
        return walked

    def _task_key(self, holder: dict[str, Json], key: str, place: str) -> Json:
        value = holder[key]
        request = _HTTP_REQUEST.fullmatch(str(holder.get("request")))
        if request and key == "request":
            return f"{request[1]} {self._reference(request[2], place)}"
        if request and key == "body" and isinstance(value, list):
            return self._json_patch(value, _first_type(request[2]), place)
        if key in ("match", "was") and isinstance(value, dict):
            return self._match(value, _first_type(str(holder.get("type") or holder.get("resource"))), place)
        if key == "unless" and isinstance(value, str):
            return self._reference(value, place)
        return self._untyped(value, place)

    def _resource(self, resource: dict[str, Json], place: str) -> dict[str, Json]:
        self._gender = str(resource.get("gender"))
        if place.startswith("setup[") and "." not in place:
            place += f" {resource['resourceType']}"
        return self._complex(resource, resource["resourceType"], place)

    def _complex(self, node: Resource, type_name: str, place: str, targets: tuple[str, ...] = ()) -> Resource:
        by_key = elements(type_name)
        walked = {}
        for key in sorted(node, key=lambda key: key == "contained"):  # which have genders of their own
            element = by_key.get(key)
            if key == "resourceType":
                walked[key] = node[key]
            elif element:
                kind = kind_of(type_name, element, node, targets)
                walked[key] = self._element(node[key], element, kind, f"{place}.{key}")
            elif key.startswith("_"):
                walked[key] = self._extensions_of_primitive(node[key], f"{place}.{key}")
            else:
                walked[key] = self._untyped(node[key], f"{place}.{key}")
        return {key: walked[key] for key in node if walked[key] not in (None, [], {})}

    def _extensions_of_primitive(self, value: Json, place: str) -> Json:
        if isinstance(value, list):
            return [self._extensions_of_primitive(item, place) for item in value]
        return self._complex(value, "Element", place) if isinstance(value, dict) else value

    def _element(self, value: Json, element: Element, kind: Kind, place: str) -> Json:
        """Returns None for a value that is dropped."""
        is_position = isinstance(value, dict) and value.get("url") == _GEOLOCATION
        if self._drops and (kind is Kind.DROPPED or is_position):
            return None
        if isinstance(value, list):
            items = [self._element(item, element, kind, f"{place}[{number}]") for number, item in enumerate(value)]
            return items if element.primitive else list(filter(None, items))
        if isinstance(value, str):
            is_local_link = element.type in URI_TYPES and (value.startswith("#") or local_target(value))
            if kind is Kind.REFERENCE or is_local_link:
                return self._reference(value, place)
            return self._visit(value, Spot(kind, place, element.key, self._gender))
        if not isinstance(value, dict):
            return value
        if element.type == "Resource":
            return self._untyped(value, place)
        return self._complex(value, element.type, place, element.targets)

    def _json_patch(self, operations: list[Json], type_name: str, place: str) -> list[Json]:
        walked = []
        for operation in operations:
            if not isinstance(operation, dict) or "value" not in operation:
                walked.append(operation)
                continue
            names = [name for name in str(operation.get("path")).split("/") if name.isidentifier()]
            found = element_at(type_name, names)
            if found:
                value = self._element(operation["value"], found[1], kind_of(*found, {}), place)
            else:
                value = self._untyped(operation["value"], place)
            if value is not None:
                walked.append(operation | {"value": value})
        return walked

    def _match(self, match: dict[str, Json], type_name: str, place: str) -> dict[str, Json]:
        """Walks the paths and the wanted values of a goal's entry."""
        walked = {}
        for path, wanted in match.items():
            found = element_at(type_name, _SELECTOR.sub("", path).split("."))
            if found and self._drops and kind_of(*found, {}) is Kind.DROPPED:
                continue
            new_path = _SELECTOR.sub(partial(self._selector, type_name, place), path)
            walked[new_path] = self._wanted(wanted, found, f"{place}.{path}")
        return walked

    def _selector(self, type_name: str, place: str, selector: re.Match[str]) -> str:
        names = _SELECTOR.sub("", selector.string[: selector.start()]).split(".")
        tests = []
        for test in selector[1].split(","):
            key, equals, wanted = test.partition("=")
            tests.append(key + equals + self._wanted(wanted, element_at(type_name, [*names, *key.split(".")]), place))
        return f"[{','.join(tests)}]"

    def _wanted(self, wanted: Json, found: tuple[str, Element] | None, place: str) -> Json:
        if found is None:
            return self._untyped(wanted, place)
        element = found[1]
        if isinstance(wanted, list):
            return [self._wanted(item, found, place) for item in wanted]
        if isinstance(wanted, dict):
            inner = {key: element_at(element.type, key.split(".")) or found for key in wanted}
            return {key: self._wanted(item, inner[key], place) for key, item in wanted.items()}
        is_variable = isinstance(wanted, str) and re.match(r"\$\w", wanted)
        if not isinstance(wanted, str) or is_variable or element.type in (*CODED_TYPES, *QUANTITY_TYPES, "Timing"):
            return wanted
        if element.type == "Reference":
            return self._reference(wanted, place)
        if element.type == "Identifier":
            return self._token(wanted, Spot(Kind.IDENTIFIER, place))
        kind = kind_of(*found, {}) if element.primitive else Kind.TASK_TEXT
        return self._element(wanted, element, kind, place)

    def _token(self, token: str, spot: Spot) -> str:
        """Walks the value of a `system|value`."""
        system, bar, value = token.rpartition("|")
        return system + bar + (value and self._visit(value, spot))

    def _reference(self, text: str, place: str) -> str:
        """Walks a reference, or a URL from the FHIR base with its search."""
        if text.startswith("#"):
            return "#" + self._id(text[1:], place)
        if text.startswith("urn:"):
            return self._visit(text, Spot(Kind.IDENTIFIER, place))
        if "://" in text.partition("?")[0]:
            return self._visit(text, Spot(Kind.URL, place))
        path, mark, query = text.partition("?")
        segments = path.split("/")
        for position in range(1, len(segments)):
            if segments[position - 1] in RESOURCE_TYPES:
                segments[position] = self._id(segments[position], place)
        types = [segment for segment in segments if segment in RESOURCE_TYPES] or [ANY_TYPE]
        pairs = [self._search_pair(pair, types[-1], place) for pair in query.split("&") if pair]
        return "/".join(segments) + mark + "&".join(pairs)

    def _id(self, id: str, place: str) -> str:
        is_an_id = id and not id.startswith(("$", "_", "*"))
        return self._visit(id, Spot(Kind.ID, place)) if is_an_id else id

    def _search_pair(self, pair: str, type_name: str, place: str) -> str:
        name, equals, written = pair.partition("=")
        kind = _searched_kind(type_name, unquote_plus(name))
        if kind is Kind.KEPT or "${" in written:
            return pair
        if kind is Kind.DATE and _YEAR_OR_MONTH.fullmatch(written):  # once moved, it is no whole year or month
            bounds = [f"{name}={prefix}{written.removeprefix('eq')}" for prefix in ("ge", "le")]
            return "&".join(self._search_pair(bound, type_name, place) for bound in bounds)
        spot = Spot(kind, place, is_search=True)
        values = []
        for value in filter(None, _UNESCAPED_COMMA.split(unquote_plus(written))):
            if kind is Kind.REFERENCE:
                values.append(self._reference(value, place) if "/" in value else self._id(value, place))
            elif kind in (Kind.IDENTIFIER, Kind.CONTACT):
                values.append(self._token(value, spot))
            else:
                values.append(self._visit(value, spot))
        return name + equals + quote(",".join(values), safe=",|:/@$")


def _first_type(url: str) -> str:
    return re.split(r"[/?]", url.lstrip("/"))[0]


def _searched_kind(type_name: str, name: str) -> Kind:
    """Returns the kind of the values of a search parameter, which may be chained or have a modifier."""
    if name.endswith(":missing") or name in ("_count", "_sort", "_elements", "_summary", "_total", "_type", "_format"):
        return Kind.KEPT
    if name.startswith(("_include", "_revinclude")):
        return Kind.KEPT
    if name.endswith(":identifier"):
        return Kind.IDENTIFIER
    parameter = _last_parameter([type_name], name)
    if parameter is None or not parameter.paths or name.endswith(":text"):
        return Kind.TEXT
    if parameter.kind == "date":
        return Kind.DATE
    if parameter.kind == "reference":
        return Kind.URL if parameter.canonical else Kind.REFERENCE
    path = parameter.paths[0]
    if path.element.type in _SEARCHED_KINDS:
        return _SEARCHED_KINDS[path.element.type]
    keys = [step for step in path.steps if isinstance(step, str)]
    found = element_at(path.name.partition(".")[0], keys)
    return kind_of(*found, {}) if found else Kind.TEXT


def _last_parameter(types: list[str], name: str) -> Parameter | None:
    """Returns the parameter at the end of a chain or a `_has` (R4 search.html#chaining)."""
    if name.startswith("_has:") and name.count(":") >= 3:
        _, other_type, _, rest = name.split(":", 3)
        return _last_parameter([other_type], rest)
    first, dot, rest = name.partition(".")
    key, _, modifier = first.partition(":")
    for type_name in types:
        parameter = parameters(type_name).get(key)
        if parameter and not dot:
            return parameter
        if parameter:
            targets = sorted(parameter.targets, key=lambda other: (other not in ("Patient", "Practitioner"), other))
            return _last_parameter([modifier] if modifier else targets, rest)
    return None
