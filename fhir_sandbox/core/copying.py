"""Deep copies of plain data, several times quicker than the standard library's."""

from copy import copy, deepcopy
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

from pydantic import BaseModel

from fhir_sandbox.core.lossless_json import Number

_UNCHANGING = frozenset({str, int, bool, float, type(None), Decimal, Number, date, time, timedelta})


def copy_of(value: Any) -> Any:
    """The value must be a tree, as JSON and the models that are read from it are."""
    kind = type(value)
    if kind in _UNCHANGING:
        return value
    if kind is dict:
        return {key: part if type(part) is str else copy_of(part) for key, part in value.items()}
    if kind is list:
        return [copy_of(part) for part in value]
    if isinstance(value, BaseModel) and not (value.__pydantic_private__ or value.__pydantic_extra__):
        model = copy(value)
        model.__dict__.update(copy_of(value.__dict__))
        return model
    return deepcopy(value)
