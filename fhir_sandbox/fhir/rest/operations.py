"""An operation's input and output, as Parameters (R4 operations.html)."""

from collections.abc import Iterable

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, as_text, dumps
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.store.view import Version


def pairs_of(content: Json) -> list[tuple[str, str]]:
    """A POSTed Parameters, as the query string that says the same. A resource is given as its JSON."""
    if not isinstance(content, dict) or content.get("resourceType") != "Parameters":
        raise FhirError(400, "the body of an operation must be a Parameters resource")
    require_valid(content)
    given = content.get("parameter", ())
    displays = [each["valueCoding"]["display"] for each in given if "display" in each.get("valueCoding", ())]
    return [(each.get("name", ""), _text(each)) for each in given] + [("display", each) for each in displays]


def _text(parameter: Json) -> str:
    key = next((key for key in parameter if key.startswith("value") or key == "resource"), "")
    value = parameter.get(key)
    if key in ("valueCoding", "valueCodeableConcept"):
        codings = value.get("coding", ()) if key == "valueCodeableConcept" else [value]
        return ",".join(f"{each.get('system', '')}|{each.get('code', '')}" for each in codings)
    if key == "valueReference" and "reference" in value:
        return str(value["reference"])
    if not key or (isinstance(value, dict) and key != "resource"):
        raise FhirError(
            400, f'the parameter "{shorten(parameter.get("name", ""))}" needs a simple value, such as valueString'
        )
    return as_text(value)


def meta_response(version: Version) -> Response:
    """What $meta, $meta-add and $meta-delete return."""
    return parameters_response([("return", "valueMeta", (version.resource or {})["meta"])])


def parameters_response(values: Iterable[tuple[str, str, Json]]) -> Response:
    """Each is a name, the key of its value, and the value, which is left out if it is None."""
    found = [{"name": name, key: value} for name, key, value in values if value is not None]
    return Response(200, dumps({"resourceType": "Parameters", "parameter": found}))
