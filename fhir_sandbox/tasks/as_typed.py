"""Resources that were written in YAML, with their values as they were typed."""

from decimal import Decimal

from fhir_sandbox.core.lossless_json import Json, as_text
from fhir_sandbox.fhir.r4.definitions import NUMBER_TYPES, Element, elements, type_of


def keep_as_typed(node: dict[str, Json], type_name: str) -> None:
    """In YAML, `code: 8591` is a number. Where R4 wants text, it means the text that was typed."""
    known = elements(type_name)
    for key, value in node.items():
        if type(value) is str or key not in known:
            continue
        if isinstance(value, list):
            node[key] = [_as_typed(item, known[key]) for item in value]
        else:
            node[key] = _as_typed(value, known[key])


def _as_typed(value: Json, element: Element) -> Json:
    if isinstance(value, dict):
        keep_as_typed(value, type_of(element, value))
    is_text = element.primitive and element.type not in (*NUMBER_TYPES, "boolean")
    return as_text(value) if is_text and isinstance(value, int | Decimal) else value
