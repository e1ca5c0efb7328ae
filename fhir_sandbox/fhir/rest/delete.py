"""delete, and conditional delete of one resource (R4 http.html#delete)."""

from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.versions import check_preconditions, only_match


def plan_delete(context: Context, call: Call) -> Write:
    if call.id:
        options(call)
        previous = context.records.read(call.type, call.id, need="d")
    else:
        previous = only_match(context, call.type, call.pairs)
    check_preconditions(call, previous)
    id = previous.id if previous else call.id
    return Write(call.type, id or "", previous)
