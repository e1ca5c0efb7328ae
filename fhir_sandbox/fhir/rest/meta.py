"""Tags and security labels: what an update keeps, and $meta, $meta-add and $meta-delete (R4 resource.html#tags)."""

from fhir_sandbox.core.lossless_json import Json, Resource, dumps_sorted
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.operations import meta_response
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.read import find
from fhir_sandbox.fhir.rest.subsets import SUBSETTED
from fhir_sandbox.fhir.rest.versions import check_preconditions

_LABELS = ("profile", "security", "tag")


def keep_labels(resource: Resource, before: Resource) -> None:
    """Gives an updated resource the tags and security labels that it had. It has only the profiles that it states."""
    for key in ("security", "tag"):
        # SUBSETTED describes the content that is being replaced.
        old = [label for label in before["meta"].get(key, ()) if _identity(label) != _identity(SUBSETTED)]
        if old:
            meta = resource.setdefault("meta", {})
            meta[key] = _union(old, meta.get(key, []))


def read_meta(context: Context, call: Call) -> Response:
    options(call)
    version = find(context, call.type, call.names["id"], call.names.get("version"))
    response = meta_response(version)
    response.touched = [version]
    return response


def plan_meta_change(context: Context, call: Call) -> Write:
    """Unlike in R4, the change makes a version, so that the history, the gate and the verdict all see it."""
    options(call)
    sent = _sent_meta(call)
    previous = find(context, call.type, call.names["id"])
    check_preconditions(call, previous)
    resource = previous.resource or {}
    meta = resource["meta"]
    for key in _LABELS:
        if key not in sent:
            continue
        old = meta.get(key, [])
        if call.route.interaction == "$meta-add":
            labels = _union(old, sent[key])
        else:
            unwanted = {_identity(label) for label in sent[key]}
            labels = [label for label in old if _identity(label) not in unwanted]
        if labels == old:
            continue
        meta[key] = labels
        _realign_extensions(meta, key, old)
        if not labels:
            del meta[key]
    return Write(call.type, previous.id, previous, resource, require_valid(resource, before=previous.resource))


def _sent_meta(call: Call) -> Json:
    content = call.content
    if isinstance(content, dict) and content.get("resourceType") == "Parameters":
        require_valid(content)
        parameters = content.get("parameter", [])
        if len(parameters) == 1 and parameters[0].get("name") == "meta" and "valueMeta" in parameters[0]:
            return parameters[0]["valueMeta"]
    wanted = 'a Parameters resource with one parameter, named "meta", that has a valueMeta'
    raise FhirError(400, f"{call.route.interaction} takes {wanted}", "required")


def _identity(label: Json) -> Json:
    """A profile is its URL. Two codings are the same label if their system and code are."""
    if not isinstance(label, dict):
        return label
    if "code" not in label:
        return dumps_sorted(label)
    return (label.get("system"), label["code"])


def _union(old: list[Json], new: list[Json]) -> list[Json]:
    """The old labels keep their places, so that sending fewer of them changes nothing."""
    return list({_identity(label): label for label in (*old, *new)}.values())


def _realign_extensions(meta: Json, key: str, old: list[Json]) -> None:
    """JSON keeps the extensions of a list of URLs in a second list, which must stay in step with it."""
    extensions = dict(zip(map(_identity, old), meta.pop(f"_{key}", ()), strict=False))
    aligned = [extensions.get(_identity(label)) for label in meta[key]]
    if any(aligned):
        meta[f"_{key}"] = aligned
