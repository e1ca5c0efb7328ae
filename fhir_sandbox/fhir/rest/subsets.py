"""`_summary` and `_elements` (R4 search.html#summary)."""

from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.fhir.r4.definitions import Element, elements
from fhir_sandbox.fhir.search.query import Query

SUBSETTED = {"system": "http://terminology.hl7.org/CodeSystem/v3-ObservationValue", "code": "SUBSETTED"}
_ALWAYS = ("resourceType", "id", "meta")


def subset(body: bytes, query: Query) -> bytes:
    if query.summary in (None, "false") and not query.elements:
        return body
    resource = loads(body)
    if query.summary == "true":
        kept = _summary(resource, resource["resourceType"])
    else:
        by_key = elements(resource["resourceType"])
        kept = {
            key: value
            for key, value in resource.items()
            if key in _ALWAYS or returns_element(query, by_key[key.removeprefix("_")])
        }
    tags = kept["meta"].setdefault("tag", [])
    if SUBSETTED not in tags:
        tags.append(SUBSETTED)
    return dumps(kept)


def returns_element(query: Query, element: Element) -> bool:
    """Whether a top-level element comes back, whole or in part."""
    if element.required:
        return True
    if query.elements:
        return element.key in query.elements or element.name in query.elements
    if query.summary == "true":
        return element.summary
    if query.summary in ("text", "data"):
        return (element.key == "text") == (query.summary == "text")
    return True


def shows_content(query: Query) -> bool:
    """Returns False where no more was asked for than that the resource exists."""
    return not query.elements or any(name not in _ALWAYS for name in query.elements)


def _summary(node: dict[str, Json], type_name: str) -> dict[str, Json]:
    kept = {}
    for key, value in node.items():
        element = elements(type_name).get(key.removeprefix("_"))
        if element and not (element.summary or element.required):
            continue
        if element and ("." in element.type or element.type == "Attachment") and not element.type.startswith("Timing"):
            parts = [_summary(item, element.type) for item in (value if element.many else [value])]
            value = [part for part in parts if part] if element.many else parts[0]
            if not value:
                continue
        kept[key] = value
    return kept
