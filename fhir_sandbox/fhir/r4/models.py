"""Resources as fhir.resources models, which are slow to import."""

import math
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import Json, JsonError, Resource, dumps, loads


def as_model(resource: Resource | None) -> Any:
    """The library has R4B's classes, which differ from R4's only in types that no chart has. Raises SandboxError."""
    from fhir.resources.R4B import get_fhir_model_class

    if resource is None:
        return None
    name = f"{resource.get('resourceType')}/{resource.get('id', '')}"
    try:
        return get_fhir_model_class(resource["resourceType"]).model_validate(resource)
    except (KeyError, ValueError) as error:
        raise SandboxError(f"{name} has no R4B model, so take it as a dict: {shorten(str(error), 300)}") from None


def as_json(value: Json) -> Json:
    """Turns a Python value, with any models and NumPy's values in it, into JSON. Raises JsonError, as for NaN."""
    if isinstance(value, Mapping):
        return {key: as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_json, value))
    if hasattr(value, "model_dump_json"):
        return loads(value.model_dump_json(by_alias=True))
    if hasattr(value, "tolist"):
        return as_json(value.tolist())
    if isinstance(value, float | Decimal) and not math.isfinite(value):
        raise JsonError(f"{value} is not a number that JSON has")
    try:
        dumps(value)
    except (TypeError, UnicodeError) as error:
        raise JsonError(str(error)) from None
    return value
