"""patch, and conditional patch (R4 http.html#patch)."""

from base64 import b64decode

from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH, parse_body
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.fhirpath_patch import apply_fhirpath_patch
from fhir_sandbox.fhir.rest.json_patch import apply_json_patch
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.read import find
from fhir_sandbox.fhir.rest.versions import check_preconditions, only_match


def plan_patch(context: Context, call: Call) -> Write:
    if call.id:
        options(call)
        id = call.id
    else:
        met = only_match(context, call.type, call.pairs)
        if met is None:
            raise FhirError(404, f"no {call.type} meets the condition, so there is nothing to patch")
        id = met.id
    previous = find(context, call.type, id)
    check_preconditions(call, previous)
    try:
        # Read again as a body, so that a patch cannot build what a PUT could not send.
        patched = parse_body(dumps(_patched(context, call, previous.resource or {})), context.limits)
    except RecursionError:
        raise FhirError(400, "the patch nests the resource too deeply (--max-nesting)") from None
    if not isinstance(patched, dict) or (patched.get("resourceType"), patched.get("id")) != (call.type, previous.id):
        raise FhirError(400, "a patch cannot change resourceType or id")
    links = require_valid(patched, context.zone, before=previous.resource)
    return Write(call.type, previous.id, previous, patched, links)


def _patched(context: Context, call: Call, resource: Resource) -> Json:
    patch = call.content
    kind = patch.get("resourceType") if isinstance(patch, dict) else None
    if kind == "Parameters":
        require_valid(patch, context.zone)
        return apply_fhirpath_patch(resource, patch, context.clock.now(), context.zone)
    if kind == "Binary" and str(patch.get("contentType")).startswith(JSON_PATCH):  # how a bundle carries one
        require_valid(patch)
        patch = parse_body(b64decode(patch.get("data", "")), context.limits)
    elif kind:
        raise FhirError(400, "a patch is a JSON Patch or a Parameters resource; send a whole resource with PUT")
    return _without_empty_arrays(apply_json_patch(resource, patch))


def _without_empty_arrays(value: Json) -> Json:
    """Removing a list's only item removes the list, since FHIR has no empty ones."""
    if isinstance(value, dict):
        return {key: _without_empty_arrays(held) for key, held in value.items() if held != []}
    return [_without_empty_arrays(item) for item in value] if isinstance(value, list) else value
