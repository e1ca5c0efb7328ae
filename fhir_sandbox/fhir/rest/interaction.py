"""Performing one call, alone or as an entry of a bundle."""

from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.conformance import Conformance, is_held_to_profiles
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.writes import check_write, commit


def perform(context: Context, call: Call) -> Response:
    """Raises FhirError, and then nothing has changed."""
    if call.route.plan:
        context.admit_write()
        with context.atomic():
            write = call.route.plan(context, call)
            response = commit(context, call, write)
            check_write(context, call, write, set())
            if is_held_to_profiles(context, write):
                response.warn(Conformance(context).check_write(call, write))
        return response
    assert call.route.respond
    response = call.route.respond(context, call)
    if call.request.method == "HEAD":  # headers are no evidence of reading
        response.returned = response.searched = response.patients = ()
    return response
