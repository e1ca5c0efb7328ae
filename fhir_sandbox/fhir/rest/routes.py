"""Every FHIR route. The CapabilityStatement is generated from this table. See docs/guides/operations.md."""

from collections.abc import Callable

from fhir_sandbox.fhir.rest import export
from fhir_sandbox.fhir.rest.batch import batch
from fhir_sandbox.fhir.rest.call import Body, Call, Route, Write
from fhir_sandbox.fhir.rest.capabilities import capabilities
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.create import plan_create
from fhir_sandbox.fhir.rest.delete import plan_delete
from fhir_sandbox.fhir.rest.docref import docref
from fhir_sandbox.fhir.rest.everything import everything
from fhir_sandbox.fhir.rest.history import history
from fhir_sandbox.fhir.rest.lastn import lastn
from fhir_sandbox.fhir.rest.match import match
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.meta import plan_meta_change, read_meta
from fhir_sandbox.fhir.rest.patch import plan_patch
from fhir_sandbox.fhir.rest.read import read
from fhir_sandbox.fhir.rest.search import search
from fhir_sandbox.fhir.rest.terminology import expand, lookup, validate_code
from fhir_sandbox.fhir.rest.transaction import transaction
from fhir_sandbox.fhir.rest.update import plan_update
from fhir_sandbox.fhir.rest.validate import validate

GET = ("GET", "HEAD")
POST = ("POST",)
R4 = "http://hl7.org/fhir/OperationDefinition/"
US_CORE = "http://hl7.org/fhir/us/core/OperationDefinition/"
BULK = "http://hl7.org/fhir/uv/bulkdata/OperationDefinition/"


def _bundle(context: Context, call: Call) -> Response:
    if call.content["type"] == "transaction":
        return transaction(context, call)
    return batch(context, call)


def _operation(
    definition: str, respond: Callable[[Context, Call], Response], *paths: str, body: Body = "parameters"
) -> list[Route]:
    """Returns the routes of an operation that changes no resource, and so takes GET as well as POST."""
    return [Route(_name(path), GET + POST, path, respond, body=body, definition=definition) for path in paths]


def _write_operation(
    definition: str, plan: Callable[[Context, Call], Write], *paths: str, body: Body = "parameters"
) -> list[Route]:
    """Returns the routes of an operation that changes one resource, as a patch does."""
    return [Route(_name(path), POST, path, plan=plan, body=body, definition=definition) for path in paths]


def _name(path: str) -> str:
    return path.rpartition("/")[2]


ROUTES: tuple[Route, ...] = (
    # Interactions (R4 http.html).
    Route("read", GET, "{type}/{id}", read),
    Route("vread", GET, "{type}/{id}/_history/{version}", read),
    Route("search-type", GET, "{type}", search),
    Route("search-type", POST, "{type}/_search", search, body="form"),
    Route("create", POST, "{type}", plan=plan_create, body="resource"),
    Route("update", ("PUT",), "{type}/{id}", plan=plan_update, body="resource"),
    Route("update", ("PUT",), "{type}", plan=plan_update, body="resource"),
    Route("patch", ("PATCH",), "{type}/{id}", plan=plan_patch, body="patch"),
    Route("patch", ("PATCH",), "{type}", plan=plan_patch, body="patch"),
    Route("delete", ("DELETE",), "{type}/{id}", plan=plan_delete),
    Route("delete", ("DELETE",), "{type}", plan=plan_delete),
    Route("history-instance", GET, "{type}/{id}/_history", history),
    Route("history-type", GET, "{type}/_history", history),
    Route("history-system", GET, "_history", history),
    Route("search-system", GET, "", search),
    Route("search-system", POST, "_search", search, body="form"),
    Route("search-compartment", GET, "{compartment}/{id}/{type}", search),
    Route("search-compartment", GET, "{compartment}/{id}/*", search),
    Route("search-compartment", POST, "{compartment}/{id}/{type}/_search", search, body="form"),
    Route("search-compartment", POST, "{compartment}/{id}/_search", search, body="form"),
    Route("transaction or batch", POST, "", _bundle, body="bundle"),
    Route("capabilities", GET, "metadata", lambda context, call: capabilities(context, call, ROUTES)),
    # Operations (R4 operations.html).
    *_operation(R4 + "Resource-validate", validate, "{type}/$validate", "{type}/{id}/$validate", body="unchecked"),
    *_operation(R4 + "Resource-meta", read_meta, "{type}/{id}/$meta", "{type}/{id}/_history/{version}/$meta"),
    *_write_operation(R4 + "Resource-meta-add", plan_meta_change, "{type}/{id}/$meta-add", body="meta"),
    *_write_operation(R4 + "Resource-meta-delete", plan_meta_change, "{type}/{id}/$meta-delete", body="meta"),
    *_operation(R4 + "Patient-everything", everything, "Patient/{id}/$everything", "Patient/$everything"),
    *_operation(R4 + "Observation-lastn", lastn, "Observation/$lastn"),
    Route("$match", POST, "Patient/$match", match, body="unchecked", definition=R4 + "Patient-match"),
    *_operation(US_CORE + "docref", docref, "DocumentReference/$docref"),
    *_operation(R4 + "CodeSystem-lookup", lookup, "CodeSystem/$lookup"),
    *_operation(R4 + "ValueSet-expand", expand, "ValueSet/$expand", "ValueSet/{id}/$expand"),
    *_operation(
        R4 + "ValueSet-validate-code", validate_code, "ValueSet/$validate-code", "ValueSet/{id}/$validate-code"
    ),
    *_operation(
        R4 + "CodeSystem-validate-code", validate_code, "CodeSystem/$validate-code", "CodeSystem/{id}/$validate-code"
    ),
    *_operation(BULK + "export", export.kick_off, "$export"),
    *_operation(BULK + "patient-export", export.kick_off, "Patient/$export"),
    *_operation(BULK + "group-export", export.kick_off, "Group/{id}/$export"),
    # The URLs that replies hand out. They have no definition, so the CapabilityStatement leaves them out.
    Route("$export", (*GET, "DELETE"), "$export-status/{id}", export.status),
    Route("$export", GET, "$export-file/{id}/{file}", export.download),
    Route("$approval", GET, "$approval/{id}", lambda context, call: context.approval(call.names["id"])),
)
