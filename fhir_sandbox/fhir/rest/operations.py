"""An operation's input and output, as Parameters (R4 operations.html)."""

from collections.abc import Iterable

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, as_text, dumps
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.store.view import Version


def pairs_of(content: Json) -> list[tuple[str, str]]:
    """Reads a POSTed Parameters as the query string that says the same. A resource is given as its JSON."""
    if not isinstance(content, dict) or content.get("resourceType") != "Parameters":
        raise FhirError(400, "the body of an operation must be a Parameters resource")
    require_valid(content)
    parameters = content.get("parameter", ())
    pairs = [(parameter.get("name", ""), _as_query_value(parameter)) for parameter in parameters]
    for parameter in parameters:
        if "display" in parameter.get("valueCoding", ()):
            pairs.append(("display", parameter["valueCoding"]["display"]))
    return pairs


def _as_query_value(parameter: Json) -> str:
    key = next((key for key in parameter if key.startswith("value") or key == "resource"), "")
    value = parameter.get(key)
    if key in ("valueCoding", "valueCodeableConcept"):
        codings = value.get("coding", ()) if key == "valueCodeableConcept" else [value]
        return ",".join(f"{coding.get('system', '')}|{coding.get('code', '')}" for coding in codings)
    if key == "valueReference" and "reference" in value:
        return str(value["reference"])
    if not key or (isinstance(value, dict) and key != "resource"):
        name = shorten(parameter.get("name", ""))
        raise FhirError(400, f'the parameter "{name}" needs a simple value, such as valueString')
    return as_text(value)


def meta_response(version: Version) -> Response:
    """Returns the reply to $meta, $meta-add and $meta-delete."""
    return parameters_response([("return", "valueMeta", (version.resource or {})["meta"])])


def parameters_response(values: Iterable[tuple[str, str, Json]]) -> Response:
    """Returns a Parameters, from triples such as ("result", "valueBoolean", True). A value of None is left out."""
    parameters = [{"name": name, key: value} for name, key, value in values if value is not None]
    return Response(200, dumps({"resourceType": "Parameters", "parameter": parameters}))
