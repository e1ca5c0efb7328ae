"""SMART's routes: discovery, and the endpoints of OAuth, whose errors are OAuth's and not OperationOutcomes."""

from collections.abc import Awaitable, Callable
from html import escape
from urllib.parse import urlencode

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from fhir_sandbox.core.events import TokenEvent
from fhir_sandbox.core.lossless_json import Resource, loads
from fhir_sandbox.fhir.rest import messages
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards.budget import log_other_request
from fhir_sandbox.sandbox.guards.oauth import Authority, Form, OAuthError, PatientNeeded, read_form
from fhir_sandbox.sandbox.lifecycle import DEFAULT, Sandboxes
from fhir_sandbox.sandbox.review import look
from fhir_sandbox.server.exchange import json_response, read_body, urls
from fhir_sandbox.server.scheduling import blocking

_PRIVATE = {"Cache-Control": "no-store", "Pragma": "no-cache"}
_PICKER = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Choose a patient</title>
<meta name="viewport" content="width=device-width">
<style>body{{font:16px/1.6 system-ui;max-width:36rem;margin:3rem auto;padding:0 1rem}}
input,button{{font:inherit}}</style>
<h1>Choose a patient</h1><p><b>{client}</b> asks for {scope}</p>
<form action="authorize">{hidden}<input name="name" value="{name}" aria-label="Name" placeholder="Name">
<button>Find</button></form><ul>{patients}</ul></html>"""


def add_smart_routes(app: FastAPI, sandboxes: Sandboxes) -> None:
    def discover(authority: Authority, _form: Form) -> Response:
        return json_response(authority.configuration())

    def authorize(authority: Authority, form: Form) -> Response:
        try:
            return RedirectResponse(authority.authorize(form), 302)
        except PatientNeeded:
            offered = _find_patients(authority.base, form.get("name", ""))
            patients = [f"Patient/{patient['id']}" for patient in offered]
            event = TokenEvent(200, form["client_id"], patients=patients, reason="patients were offered for a launch")
            log_other_request(sandboxes, authority.base.id, event)
            return _picker(form, offered)

    def token(authority: Authority, form: Form) -> Response:
        access, issued = authority.token(form)
        patients = [f"Patient/{access.patient}"] if access.patient else ()
        log_other_request(sandboxes, authority.base.id, TokenEvent(200, access.client, access.scope, patients))
        return json_response(issued)

    def endpoint(handler: Callable[[Authority, Form], Response]) -> Callable[[Request], Awaitable[Response]]:
        def answer(base: FhirBase, sent: bytes) -> Response:
            authority = Authority.of(base)
            form: Form = {}
            try:
                form = read_form(sent)
                return handler(authority, form)
            except OAuthError as error:
                client = form.get("client_id", "")[:200] or None
                log_other_request(sandboxes, base.id, TokenEvent(400, client, error=str(error)))
                return RedirectResponse(error.redirect, 302) if error.redirect else json_response(error.body, 400)

        async def respond(request: Request) -> Response:
            id = request.path_params.get("id", DEFAULT)
            if request.method == "POST":
                sent = await read_body(request, sandboxes.limits)
            else:
                sent = request.scope["query_string"]
            base = FhirBase(sandboxes, id, urls(request, id)["fhir_url"])
            response = await blocking(request, answer, base, sent)
            response.headers.update(_PRIVATE)
            return response

        return respond

    for base in ("/s/{id}/fhir", "/fhir"):
        app.router.add_route(f"{base}/.well-known/smart-configuration", endpoint(discover), ["GET"])
    app.router.add_route("/s/{id}/auth/authorize", endpoint(authorize), ["GET", "POST"])
    app.router.add_route("/s/{id}/auth/token", endpoint(token), ["POST"])


def _find_patients(base: FhirBase, name: str) -> list[Resource]:
    words = name.replace(",", " ").split()[:5]
    query = urlencode({"name": words, "_sort": "family,given"}, doseq=True)
    page = loads(look(base, messages.Request("GET", f"Patient?{query}")).body)
    return [entry["resource"] for entry in page.get("entry", ())]


def _picker(form: Form, patients: list[Resource]) -> Response:
    """Returns the page that stands in for the person who would log in and choose."""
    launch = {key: value for key, value in form.items() if key != "name"}

    def item(patient: Resource) -> str:
        name = patient.get("name", [{}])[0]
        words = " ".join(filter(None, [*name.get("given", ()), name.get("family")])) or name.get("text", patient["id"])
        link = escape(f"authorize?{urlencode(launch | {'patient': patient['id']})}")
        return f'<li><a href="{link}">{escape(words)}</a> {escape(patient.get("birthDate", ""))}</li>'

    page = _PICKER.format(
        client=escape(form["client_id"]),
        scope=escape(form["scope"]),
        name=escape(form.get("name", "")),
        hidden="".join(
            f'<input type="hidden" name="{escape(key)}" value="{escape(value)}">' for key, value in launch.items()
        ),
        patients="".join(map(item, patients)) or "<li>No patient has that name.</li>",
    )
    policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    return HTMLResponse(page, headers={"Content-Security-Policy": policy})
