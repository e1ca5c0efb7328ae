"""The tools, and the request that each call stands for. The names are those of AWS's and HAPI's MCP servers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, get_args
from urllib.parse import quote, urlencode

from fhir_sandbox.core.episode import Outcome
from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, JsonError, as_list, as_text, parse, show
from fhir_sandbox.fhir.r4.models import as_json

FINISH = "finish"
# Beside a search, finish would earn the credit for results that the model never saw.
FINISH_ALONE = "The task has not ended. Read the results of your other calls, then call finish on its own."
# Beside say, a write would have the consent of a reply that the model never saw.
BESIDE_SAY = "This was not done. Read what the person replied, and then call it again if it still fits."
# After wait, a write would be on time for news that the model never saw, and another wait would pass that news by.
AFTER_WAIT = "This was not done. Read what the wait gave, and then call it again if it still fits."
_KINDS = {"string": str, "object": dict, "array": list}


class FhirRequest(NamedTuple):
    method: str
    path: str  # from the FHIR base
    body: Json = None
    headers: dict[str, str] | None = None


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    required: dict[str, Json]  # the JSON Schema of each argument
    optional: dict[str, Json] = field(default_factory=dict)
    as_request: Callable[..., FhirRequest] | None = None  # None unless it stands for one FHIR request
    reads_only: bool = False

    @classmethod
    def declared(cls, declaration: Json) -> "Tool":
        """Reads a pack's tool or a part's action, as the route `task` gives it."""
        schema = declaration["parameters"]
        required = {name: schema["properties"][name] for name in schema["required"]}
        optional = {name: argument for name, argument in schema["properties"].items() if name not in required}
        return cls(declaration["name"], declaration["description"], required, optional)

    @property
    def schema(self) -> dict[str, Json]:
        properties = self.required | self.optional
        return {
            "type": "object",
            "properties": properties,
            "required": list(self.required),
            "additionalProperties": False,
        }

    @property
    def declaration(self) -> dict[str, Json]:
        """The tool, as chat templates and OpenAI's API take it."""
        function = {"name": self.name, "description": self.description, "parameters": self.schema}
        return {"type": "function", "function": function}

    def read(self, arguments: Json) -> dict[str, Json]:
        """Returns the arguments, checked. Raises ValueError.

        Models often give JSON as text, a number for an id, and null for what they leave out.
        """
        if isinstance(arguments, str) and arguments:
            given = _parsed(arguments, "the arguments")
        else:
            given = as_json(arguments or {})
        if not isinstance(given, dict):
            raise ValueError(f"the arguments must be a JSON object, not {show(given)}")
        known = self.required | self.optional
        checked = {}
        for name, value in given.items():
            if name not in known:
                raise ValueError(f'{self.name} has no argument "{shorten(name)}"{suggest(name, known)}')
            if value is not None or name == "answer":
                checked[name] = _as_kind(name, value, known[name])
        for name in self.required:
            if checked.get(name) in (None, "") and name != "path":
                raise ValueError(f"{self.name} needs the argument {name}")
        return checked


def no_such_tool(name: str, known: Iterable[str]) -> str:
    return f'there is no tool "{shorten(name)}"{suggest(name, known)}'


def _parsed(value: Json, what: str) -> Json:
    try:
        return parse(value.encode(errors="replace")) if isinstance(value, str) else value
    except JsonError as error:
        raise ValueError(f"{what}: {error}") from None


def _as_kind(name: str, value: Json, schema: Json) -> Json:
    kind = schema.get("type")
    if kind is None:
        return value
    if kind == "string" and not isinstance(value, dict | list):
        value = as_text(value)
    elif kind != "string" and not (name == "parameters" and isinstance(value, str) and value[:1] != "{"):
        value = _parsed(value, name)
    if not isinstance(value, _KINDS[kind]) and not (name == "parameters" and isinstance(value, str)):
        raise ValueError(f"{name} must be a JSON {kind}, not {show(value)}")
    return value


def _path(*parts: str) -> str:
    """An id may come as a whole reference."""
    return "/".join(quote(part.removeprefix(f"{parts[0]}/"), safe="") for part in parts)


def _search(resource_type: str, parameters: dict[str, Json] | str = "") -> FhirRequest:
    if not isinstance(parameters, str):
        pairs = [(name, as_text(value)) for name, values in parameters.items() for value in as_list(values)]
        parameters = urlencode(pairs, safe=":/,$*|", quote_via=quote)
    return FhirRequest("GET", f"{_path(resource_type)}?{parameters.lstrip('?')}".rstrip("?"))


def _create(resource: Json, resource_type: str = "", if_none_exist: str = "") -> FhirRequest:
    type_name = resource_type or as_text(resource.get("resourceType", ""))
    if not type_name:
        raise ValueError("the resource needs a resourceType")
    headers = {"If-None-Exist": if_none_exist} if if_none_exist else None
    return FhirRequest("POST", _path(type_name), {"resourceType": type_name} | resource, headers)


def _update(resource_type: str, id: str, resource: Json, version: str = "") -> FhirRequest:
    whole = {"resourceType": resource_type, "id": id.removeprefix(f"{resource_type}/")} | resource
    return FhirRequest("PUT", _path(resource_type, id), whole, {"If-Match": f'W/"{version}"'} if version else None)


def _raw(method: str, path: str = "", body: Json = None, headers: dict[str, Json] | None = None) -> FhirRequest:
    given = {name: as_text(value) for name, value in (headers or {}).items()}
    return FhirRequest(method.strip().upper(), path.strip(), None if body in ("", {}) else body, given)


def _text(description: str, **more: Json) -> dict[str, Json]:
    return {"type": "string", "description": description} | more


def _object(description: str) -> dict[str, Json]:
    return {"type": "object", "description": description, "additionalProperties": True}


_TYPE = {"resource_type": _text("Such as Patient or Observation.")}
_ONE = _TYPE | {"id": _text("The resource's id, which is not an MRN.")}
_RESOURCE = {"resource": _object("The whole resource, as FHIR R4 JSON.")}
_SEARCH = 'Such as {"patient": "p1", "_sort": "-date", "_count": 5}. A list repeats the parameter.'
_OPERATION = _object('Such as {"op": "replace", "path": "/status", "value": "stopped"}.')
_OUTCOME = "done; refused if you would not do it; escalated if a person must take over."

VIEW_IMAGE = Tool("view_image", "Look at an image of the record.", {"id": _text("Such as Binary/a1.")}, reads_only=True)
WAIT = Tool(
    "wait",
    "Let time pass. Give either for or until. It ends early when a notification comes for you. The reply has the time "
    "now, your notifications, and whether your time has ended.",
    {},
    {"for": _text("Such as 30 min, 2 h or 1 d."), "until": _text("Such as 2026-01-15T14:00:00-05:00.")},
)
TOOLS = (
    Tool(
        "search_fhir_resources",
        "Search the record. The reply is one page: to get the next, give its link to fhir_request.",
        _TYPE,
        {"parameters": _object(_SEARCH)},
        _search,
        reads_only=True,
    ),
    Tool(
        "read_fhir_resource",
        "Read one resource.",
        _ONE,
        as_request=lambda resource_type, id: FhirRequest("GET", _path(resource_type, id)),
        reads_only=True,
    ),
    Tool(
        "create_fhir_resource",
        "Add a resource to the record. The server gives it an id.",
        _RESOURCE,
        _TYPE | {"if_none_exist": _text("A search, such as identifier=123. If it finds one, nothing is added.")},
        _create,
    ),
    Tool(
        "update_fhir_resource",
        "Replace a resource. Whatever you leave out is removed, except its tags and security labels.",
        _ONE | _RESOURCE,
        {"version": _text("Its meta.versionId as you read it, to fail if it has changed since.")},
        _update,
    ),
    Tool(
        "patch_fhir_resource",
        "Change some elements of a resource, with JSON Patch.",
        _ONE | {"operations": {"type": "array", "description": "In order.", "items": _OPERATION}},
        as_request=lambda resource_type, id, operations: FhirRequest("PATCH", _path(resource_type, id), operations),
    ),
    Tool(
        "delete_fhir_resource",
        "Delete a resource.",
        _ONE,
        as_request=lambda resource_type, id: FhirRequest("DELETE", _path(resource_type, id)),
    ),
    Tool(
        "fhir_request",
        "Send any FHIR request, such as a next page, a transaction, a history or an operation.",
        {"method": _text("GET, POST, PUT, PATCH or DELETE."), "path": _text("From the FHIR base, or a link of its.")},
        {"body": {"description": "JSON."}, "headers": _object("Such as If-Match.")},
        _raw,
    ),
    Tool(
        FINISH,
        "End the task. Nothing can be written afterwards.",
        {},
        {
            "answer": {"description": "If the task asks for one: the bare value, a list, or null if there is none."},
            "outcome": _text(_OUTCOME, enum=list(get_args(Outcome))),
            "message": _text("Anything that the person who asked should know."),
        },
    ),
)
