"""capabilities, generated from the routes and the search tables (R4 http.html#capabilities)."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import version
from typing import TYPE_CHECKING

from fhir_sandbox.core.lossless_json import Json, Raw, dumps
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH
from fhir_sandbox.fhir.rest.call import Call, Route
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.includes import followed_parameters
from fhir_sandbox.fhir.rest.messages import FHIR_JSON, Response
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.subsets import SUBSETTED
from fhir_sandbox.fhir.search.fulltext import FIELDS
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, COMPARTMENTS, Parameter, parameters

if TYPE_CHECKING:
    from fhir_sandbox.fhir.personalities.personality import Personality

_OAUTH_URIS = "http://fhir-registry.smarthealthit.org/StructureDefinition/oauth-uris"

Custom = tuple[tuple[str, Parameter], ...]  # the sandbox's own search parameters, each with a type that has it


def capabilities(context: Context, call: Call, routes: tuple[Route, ...]) -> Response:
    arguments = options(call, "mode", "_summary", lists=["_elements"])
    if arguments.get("mode", "full") not in ("full", "normative"):
        raise FhirError(400, "mode can be full or normative", "not-supported")
    statement: dict[str, Json] = {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": DEFAULT_NOW,
        "kind": "instance",
        "software": {"name": "fhir-sandbox", "version": version("fhir-sandbox")},
        "implementation": {"description": "A sandbox of synthetic patients", "url": context.base},
        "fhirVersion": "4.0.1",
        "format": [FHIR_JSON, "json"],
        "patchFormat": [JSON_PATCH, FHIR_JSON],
    }
    personality = context.personality
    if personality and "patch" in personality.lacks:
        del statement["patchFormat"]
    custom = tuple(context.setting.custom.usable())
    rest: dict[str, Json] = {"mode": "server", "security": _security(context.auth_url)}
    rest |= _rest(routes, context.check_references, context.hook_urls.takes_subscriptions, personality, custom)
    if arguments.get("_summary", "false") != "false" or "rest" not in arguments.get("_elements", "rest").split(","):
        types = [name for name in sorted(RESOURCE_TYPES) if personality is None or personality.offer(name)]
        rest["resource"] = [{"type": name} for name in types]  # the whole is too long for a model
        statement["meta"] = {"tag": [SUBSETTED]}
    return Response(200, dumps(statement | {"rest": [rest]}))


def _security(auth_url: str | None) -> dict[str, Json]:
    """Python's fhirclient finds SMART's endpoints here, and nowhere else."""
    if auth_url is None:
        return {"cors": True}
    endpoints = [
        {"url": name, "valueUri": f"{auth_url}/{name}"} for name in ("authorize", "token", "introspect", "revoke")
    ]
    service = {"system": "http://terminology.hl7.org/CodeSystem/restful-security-service", "code": "SMART-on-FHIR"}
    return {
        "extension": [{"url": _OAUTH_URIS, "extension": endpoints}],
        "cors": True,
        "service": [{"coding": [service]}],
    }


def _interactions(routes: Sequence[Route]) -> list[Json]:
    names = [name for route in routes if not route.is_operation for name in route.interaction.split(" or ")]
    return [{"code": name} for name in dict.fromkeys(names) if name != "capabilities"]


def _operations(routes: Sequence[Route]) -> dict[str, Json]:
    names = {route.definition: route.interaction.removeprefix("$") for route in routes if route.definition}
    if not names:
        return {}
    return {"operation": [{"name": name, "definition": url} for url, name in names.items()]}


def _search_parameters(type_name: str, custom: Custom) -> list[Json]:
    listed = [
        {"name": parameter.name, "definition": parameter.definition, "type": parameter.kind}
        for parameter in (*parameters(type_name).values(), *_of_type(type_name, custom))
    ]
    return listed + [{"name": name, "type": "string"} for name in FIELDS]


def _of_type(type_name: str, custom: Custom) -> list[Parameter]:
    return [parameter for owner, parameter in custom if owner == type_name]


@lru_cache(16)
def _rest(
    routes: tuple[Route, ...],
    enforced: bool,
    takes_subscriptions: bool,
    personality: "Personality | None",
    custom: Custom,
) -> dict[str, Json]:
    """Returns the parts of `rest` that are the same for every sandbox with these settings, already encoded."""
    from fhir_sandbox.fhir.profiles.library import published_by_type  # a start does not need the profiles

    profiles = published_by_type()
    followed = {type_name: followed_parameters(type_name) for type_name in sorted(RESOURCE_TYPES)}
    for type_name, through in followed.items():
        through += [parameter for parameter in _of_type(type_name, custom) if parameter.kind == "reference"]
    resources = []
    for type_name in followed:
        type_routes = [route for route in routes if route.path.split("/")[0] in ("{type}", type_name)]
        if type_name == "Subscription" and not takes_subscriptions:
            type_routes = [route for route in type_routes if route.plan is None or route.interaction == "delete"]
        conditional = {route.interaction for route in type_routes if route.path == "{type}"}
        includes = [f"{type_name}:{parameter.name}" for parameter in followed[type_name]]
        reverse = [
            f"{source}:{parameter.name}"
            for source in followed
            for parameter in followed[source]
            if type_name in parameter.targets
        ]
        resources.append(
            {
                "type": type_name,
                "profile": f"http://hl7.org/fhir/StructureDefinition/{type_name}",
                "interaction": _interactions(type_routes),
                "versioning": "versioned-update",
                "readHistory": True,
                "updateCreate": "update" in conditional,
                "conditionalCreate": "create" in conditional,
                "conditionalRead": "full-support",
                "conditionalUpdate": "update" in conditional,
                "conditionalDelete": "single" if "delete" in conditional else "not-supported",
                "referencePolicy": ["literal", "logical", *(["enforced"] if enforced else [])],
                "searchInclude": ["*", *includes],
                "searchRevInclude": ["*", *reverse],
                "searchParam": _search_parameters(type_name, custom),
            }
            | _operations(type_routes)
            | ({"supportedProfile": profiles[type_name]} if type_name in profiles else {})
        )
    system = [route for route in routes if not route.path[:1].isupper() and not route.path.startswith("{")]
    rest = {
        "resource": resources,
        "interaction": _interactions(system),
        "searchParam": _search_parameters(ANY_TYPE, custom),
        "compartment": [
            f"http://hl7.org/fhir/CompartmentDefinition/{name[0].lower()}{name[1:]}" for name in COMPARTMENTS
        ],
    }
    whole = rest | _operations(system)
    if personality:
        from fhir_sandbox.fhir.personalities.narrowing import narrowed

        whole = narrowed(whole, personality)
    return {key: Raw(dumps(value)) for key, value in whole.items()}
