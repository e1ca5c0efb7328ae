"""The tools as a sandbox with a personality offers them, so that none advises what its server never does."""

from collections.abc import Collection
from dataclasses import replace

from fhir_sandbox.client.tools.definitions import TOOLS, Tool

_INTERACTIONS = {
    "search_fhir_resources": "search-type",
    "read_fhir_resource": "read",
    "create_fhir_resource": "create",
    "update_fhir_resource": "update",
    "patch_fhir_resource": "patch",
    "delete_fhir_resource": "delete",
}
_SEARCH = 'Such as {"patient": "p1"}. A list repeats the parameter. A refusal names those that this server needs.'
_ANY_REQUEST = "Send any FHIR request that this server offers, such as a next page, or a change with If-Match."


def tools_under(lacks: Collection[str]) -> list[Tool]:
    """`lacks` has the interactions that the server offers for no type."""
    return [_described(tool, lacks) for tool in TOOLS if _INTERACTIONS.get(tool.name) not in lacks]


def _described(tool: Tool, lacks: Collection[str]) -> Tool:
    if tool.name == "fhir_request":
        return replace(tool, description=_ANY_REQUEST)
    optional = dict(tool.optional)
    if "conditional-create" in lacks:
        optional.pop("if_none_exist", None)
    if "parameters" in optional:
        optional["parameters"] = optional["parameters"] | {"description": _SEARCH}
    return replace(tool, optional=optional)
