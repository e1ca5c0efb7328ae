"""update, and conditional update (R4 http.html#update)."""

from fhir_sandbox.core.lossless_json import Resource, loads
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.r4.references import ID, not_an_id
from fhir_sandbox.fhir.r4.validation import refuse_new_flaws
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.meta import keep_labels
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.versions import check_preconditions, only_match
from fhir_sandbox.fhir.store.view import Version


def plan_update(context: Context, call: Call) -> Write:
    sent_id = call.content.get("id")
    id = call.id
    if id:
        options(call)
        previous = context.records.read(call.type, id, need="u")
    else:
        previous = only_match(context, call.type, call.pairs)
        if previous:
            id = previous.id
        elif sent_id:
            previous = context.records.read(call.type, sent_id, need="u")
            if previous and previous.body is not None:
                raise FhirError(409, f"{call.type}/{sent_id} exists, but does not meet the condition; leave the id out")
    if call.id and previous is None and not ID.fullmatch(call.id):
        raise FhirError(400, not_an_id(call.id), "value")
    if call.flaws:
        refuse_new_flaws(call.flaws, previous and _last_content(context, previous))
    if id and sent_id != id and (sent_id or call.id):
        cause = f'is "{sent_id}"' if sent_id else "is missing"
        raise FhirError(400, [Issue("invalid", f'{cause}, but must be "{id}", as the URL has it', f"{call.type}.id")])
    if previous is None or previous.body is None:
        _require_creating_offered(context, call.type, is_named=bool(id or sent_id))
    check_preconditions(call, previous)
    if previous and previous.body is not None:
        keep_labels(call.content, loads(previous.body))
    return Write(call.type, id or sent_id or context.new_id(call.type), previous, call.content, call.links)


def _require_creating_offered(context: Context, type_name: str, is_named: bool) -> None:
    """R4 gives a 405 where the resource is new, and the server takes no id from a client (http.html#update)."""
    if not context.offers(type_name, "update-create" if is_named else "create"):
        fix = "; create it with POST" if context.offers(type_name, "create") else ""
        raise FhirError(405, f"there is no such {type_name}, and this server makes none by an update{fix}")


def _last_content(context: Context, version: Version) -> Resource | None:
    """An update may undo a deletion, and is then compared with what was deleted."""
    if version.body is not None:
        return version.resource
    deleted = context.records.read(version.type, version.id, version.number - 1, need="u")
    return deleted.resource if deleted else None
