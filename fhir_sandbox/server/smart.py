"""SMART's routes: discovery, and the endpoints of OAuth, whose errors are OAuth's and not OperationOutcomes."""

from collections.abc import Awaitable, Callable

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from fhir_sandbox.core.events import TokenEvent
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards.budget import log_other_request
from fhir_sandbox.sandbox.guards.oauth import discovery, ehr_launch, openid
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, Form, OAuthError, read_form
from fhir_sandbox.sandbox.guards.oauth.authorization import PatientNeeded, authorize
from fhir_sandbox.sandbox.guards.oauth.clients import MAX_ID_LENGTH, ClientRequest
from fhir_sandbox.sandbox.guards.oauth.exchange import exchange
from fhir_sandbox.sandbox.guards.oauth.introspection import introspect
from fhir_sandbox.sandbox.guards.oauth.launch_context import NONE
from fhir_sandbox.sandbox.guards.oauth.revocation import revoke
from fhir_sandbox.sandbox.guards.tokens import LaunchContext
from fhir_sandbox.sandbox.lifecycle import DEFAULT, Sandboxes
from fhir_sandbox.server.exchange import json_response, read_body, urls
from fhir_sandbox.server.launch_pages import LaunchPage, launcher_page, picker_page
from fhir_sandbox.server.scheduling import blocking

Handler = Callable[[Authority, Form, Request], Response]
_PRIVATE = {"Cache-Control": "no-store", "Pragma": "no-cache"}


def add_smart_discovery(app: FastAPI, sandboxes: Sandboxes) -> None:
    """These lie within a FHIR base, so they must be added before its routes."""
    discover = _endpoint(sandboxes, _document(discovery.smart_configuration))
    for base in ("/s/{id}/fhir", "/fhir"):
        app.router.add_route(f"{base}/.well-known/smart-configuration", discover, ["GET"])


def add_smart_routes(app: FastAPI, sandboxes: Sandboxes) -> None:
    auth = "/s/{id}/auth"
    routes: list[tuple[str, Handler, list[str]]] = [
        (f"{auth}/.well-known/openid-configuration", _document(discovery.openid_configuration), ["GET"]),
        (f"{auth}/jwks", _document(openid.key_set), ["GET"]),
        (f"{auth}/style", _document(lambda _: discovery.STYLE), ["GET"]),
        (f"{auth}/launch", _launch, ["GET"]),
        (f"{auth}/authorize", _authorize, ["GET", "POST"]),
        (f"{auth}/token", _token, ["POST"]),
        (f"{auth}/introspect", _introspect, ["POST"]),
        (f"{auth}/revoke", _revoke, ["POST"]),
    ]
    for path, handler, methods in routes:
        app.router.add_route(path, _endpoint(sandboxes, handler), methods)


def _endpoint(sandboxes: Sandboxes, handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    def answer(base: FhirBase, sent: bytes, request: Request) -> Response:
        authority = Authority.of(base)
        form: Form = {}
        try:
            form = read_form(sent)
            return handler(authority, form, request)
        except OAuthError as error:
            _log(authority, TokenEvent(error.status, _named_client(authority, form), error=str(error)))
            if error.redirect:
                return RedirectResponse(error.redirect, 302)
            response = json_response(error.body, error.status)
            response.headers.update(error.headers)
            return response

    async def respond(request: Request) -> Response:
        id = request.path_params.get("id", DEFAULT)
        if request.method == "POST":
            sent = await read_body(request, sandboxes.limits)
        else:
            sent = request.scope["query_string"]
        base = FhirBase(sandboxes, id, urls(request, id)["fhir_url"])
        response = await blocking(request, answer, base, sent, request)
        response.headers.update(_PRIVATE)
        return response

    return respond


def _document(make: Callable[[Authority], Json]) -> Handler:
    return lambda authority, _form, _request: json_response(make(authority))


def _launch(authority: Authority, form: Form, request: Request) -> Response:
    """Opens the app, or shows the launcher while something is still to be chosen."""
    ehr_launch.require_offered(authority)
    # SMART Health IT's launcher has the other names.
    launch_url = form.get("launch_url") or form.get("launch_uri")
    user = form.get("user") or form.get("provider")
    needs_banner = form.get("need_patient_banner") != "false"
    asked = LaunchContext(form.get("patient"), form.get("encounter"), user, form.get("intent"), needs_banner)
    problem = None
    try:
        is_ready = launch_url and "choose" not in form
        if is_ready and (asked.patient == NONE or ehr_launch.with_patient(authority, asked).patient):
            started = ehr_launch.start(authority, asked, launch_url)
            patients = _patients(started["patient"])
            _log(authority, TokenEvent(200, patients=patients, reason="an EHR launch was started"))
            return RedirectResponse(started["url"], 302)
    except OAuthError as error:
        if "text/html" not in request.headers.get("accept", ""):
            raise
        problem = str(error)
    return _shown(authority, launcher_page(authority, asked, launch_url, form.get("name", ""), problem))


def _authorize(authority: Authority, form: Form, _request: Request) -> Response:
    try:
        return RedirectResponse(authorize(authority, form), 302)
    except PatientNeeded:
        return _shown(authority, picker_page(authority, form), form["client_id"])


def _token(authority: Authority, form: Form, request: Request) -> Response:
    grant, reply = exchange(authority, _from_client("token", form, request))
    _log(authority, TokenEvent(200, grant.client, grant.scope, _patients(grant.patient)))
    return json_response(reply)


def _introspect(authority: Authority, form: Form, request: Request) -> Response:
    caller, reply = introspect(authority, _from_client("introspect", form, request))
    patients = _patients(reply.get("patient"))
    _log(authority, TokenEvent(200, caller, patients=patients, reason="a token was introspected"))
    return json_response(reply)


def _revoke(authority: Authority, form: Form, request: Request) -> Response:
    grant = revoke(authority, _from_client("revoke", form, request))
    if grant:
        _log(authority, TokenEvent(200, grant.client, patients=_patients(grant.patient), reason="a token was revoked"))
    return json_response({})


def _from_client(endpoint: str, form: Form, request: Request) -> ClientRequest:
    return ClientRequest(endpoint, form, request.headers.get("authorization", ""))


def _named_client(authority: Authority, form: Form) -> str | None:
    """An unknown id that comes with a secret is not logged, since the two may have been swapped."""
    named = form.get("client_id", "")
    listed = [client.client_id for client in authority.state.settings.smart_clients]
    if "client_secret" in form and named not in listed:
        return None
    return named[:MAX_ID_LENGTH] or None


def _shown(authority: Authority, page: LaunchPage, client: str | None = None) -> Response:
    status = page.response.status_code
    _log(authority, TokenEvent(status, client, patients=page.patients, reason="patients were offered for a launch"))
    return page.response


def _patients(id: str | None) -> tuple[str, ...]:
    return (f"Patient/{id}",) if id else ()


def _log(authority: Authority, event: TokenEvent) -> None:
    log_other_request(authority.base.sandboxes, authority.base.id, event)
