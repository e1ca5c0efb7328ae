"""Every FHIR route. The CapabilityStatement is generated from this table."""

from fhir_sandbox.rest.batch import batch
from fhir_sandbox.rest.call import Call, Route
from fhir_sandbox.rest.capabilities import capabilities
from fhir_sandbox.rest.context import Context
from fhir_sandbox.rest.create import plan_create
from fhir_sandbox.rest.delete import plan_delete
from fhir_sandbox.rest.history import history
from fhir_sandbox.rest.messages import Response
from fhir_sandbox.rest.read import read
from fhir_sandbox.rest.search import search
from fhir_sandbox.rest.transaction import transaction
from fhir_sandbox.rest.update import plan_update

GET, POST = ("GET", "HEAD"), ("POST",)


def _bundle(context: Context, call: Call) -> Response:
    return (transaction if call.content["type"] == "transaction" else batch)(context, call)


ROUTES: tuple[Route, ...] = (
    Route("read", GET, "{type}/{id}", read),
    Route("vread", GET, "{type}/{id}/_history/{version}", read),
    Route("search-type", GET, "{type}", search),
    Route("search-type", POST, "{type}/_search", search, body="form"),
    Route("create", POST, "{type}", plan=plan_create, body="resource"),
    Route("update", ("PUT",), "{type}/{id}", plan=plan_update, body="resource"),
    Route("update", ("PUT",), "{type}", plan=plan_update, body="resource"),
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
)
