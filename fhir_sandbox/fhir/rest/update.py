"""update, and conditional update (R4 http.html#update)."""

from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.meta import keep_labels
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.versions import check_preconditions, only_match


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
    if id and sent_id != id and (sent_id or call.id):
        cause = f'is "{sent_id}"' if sent_id else "is missing"
        raise FhirError(400, [Issue("invalid", f'{cause}, but must be "{id}", as the URL has it', f"{call.type}.id")])
    check_preconditions(call, previous)
    if previous and previous.body is not None:
        keep_labels(call.content, loads(previous.body))
    return Write(call.type, id or sent_id or context.new_id(call.type), previous, call.content, call.links)
