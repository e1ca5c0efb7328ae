"""Resources as fhir.resources models, which are slow to import."""

from typing import Any

from fhir_sandbox.errors import SandboxError, shorten
from fhir_sandbox.r4.lossless import Json, Resource, loads


def as_model(resource: Resource) -> Any:
    """The library has R4B's classes, which differ from R4's only in types that no chart has. Raises SandboxError."""
    from fhir.resources.R4B import get_fhir_model_class

    name = f"{resource.get('resourceType')}/{resource.get('id', '')}"
    try:
        return get_fhir_model_class(resource["resourceType"]).model_validate(resource)
    except (KeyError, ValueError) as error:
        raise SandboxError(f"{name} has no R4B model, so take it as a dict: {shorten(str(error), 300)}") from None


def without_models(value: Json) -> Json:
    """With each model in it as plain JSON."""
    if isinstance(value, dict):
        return {key: without_models(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(without_models, value))
    return loads(value.model_dump_json(by_alias=True)) if hasattr(value, "model_dump_json") else value
