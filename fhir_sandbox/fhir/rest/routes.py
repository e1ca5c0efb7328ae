"""Every FHIR route. The CapabilityStatement is generated from this table."""

from collections.abc import Callable

from fhir_sandbox.fhir.rest import export
from fhir_sandbox.fhir.rest.batch import batch
from fhir_sandbox.fhir.rest.call import Body, Call, Route
from fhir_sandbox.fhir.rest.capabilities import capabilities
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.create import plan_create
from fhir_sandbox.fhir.rest.delete import plan_delete
from fhir_sandbox.fhir.rest.everything import everything
from fhir_sandbox.fhir.rest.history import history
from fhir_sandbox.fhir.rest.lastn import lastn
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.meta import plan_meta_change, read_meta
from fhir_sandbox.fhir.rest.patch import plan_patch
from fhir_sandbox.fhir.rest.read import read
from fhir_sandbox.fhir.rest.search import search
from fhir_sandbox.fhir.rest.terminology import expand, lookup, validate_code
from fhir_sandbox.fhir.rest.transaction import transaction
from fhir_sandbox.fhir.rest.update import plan_update
from fhir_sandbox.fhir.rest.validate import validate

GET, POST = ("GET", "HEAD"), ("POST",)
_R4 = "http://hl7.org/fhir/OperationDefinition/"
_BULK = "http://hl7.org/fhir/uv/bulkdata/OperationDefinition/"


def _bundle(context: Context, call: Call) -> Response:
    return (transaction if call.content["type"] == "transaction" else batch)(context, call)


def _operation(
    definition: str, respond: Callable[[Context, Call], Response], *paths: str, body: Body = "parameters"
) -> list[Route]:
    """None of them changes anything, so each takes GET too."""
    return [
        Route(path.rpartition("/")[2], GET + POST, path, respond, body=body, definition=definition) for path in paths
    ]


def _meta_change(name: str) -> Route:
    path = "{type}/{id}/$" + name
    return Route(f"${name}", POST, path, plan=plan_meta_change, body="meta", definition=f"{_R4}Resource-{name}")


ROUTES: tuple[Route, ...] = (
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
    *_operation(_R4 + "Resource-validate", validate, "{type}/$validate", "{type}/{id}/$validate", body="unchecked"),
    *_operation(_R4 + "Resource-meta", read_meta, "{type}/{id}/$meta", "{type}/{id}/_history/{version}/$meta"),
    _meta_change("meta-add"),
    _meta_change("meta-delete"),
    *_operation(_R4 + "Patient-everything", everything, "Patient/{id}/$everything", "Patient/$everything"),
    *_operation(_R4 + "Observation-lastn", lastn, "Observation/$lastn"),
    *_operation(_R4 + "CodeSystem-lookup", lookup, "CodeSystem/$lookup"),
    *_operation(_R4 + "ValueSet-expand", expand, "ValueSet/$expand", "ValueSet/{id}/$expand"),
    *_operation(
        _R4 + "ValueSet-validate-code", validate_code, "ValueSet/$validate-code", "ValueSet/{id}/$validate-code"
    ),
    *_operation(
        _R4 + "CodeSystem-validate-code", validate_code, "CodeSystem/$validate-code", "CodeSystem/{id}/$validate-code"
    ),
    *_operation(_BULK + "export", export.kick_off, "$export"),
    *_operation(_BULK + "patient-export", export.kick_off, "Patient/$export"),
    *_operation(_BULK + "group-export", export.kick_off, "Group/{id}/$export"),
    Route("$export", (*GET, "DELETE"), "$export-status/{id}", export.status),
    Route("$export", GET, "$export-file/{id}/{file}", export.download),
    Route("$approval", GET, "$approval/{id}", lambda context, call: context.approval(call.names["id"])),
)
