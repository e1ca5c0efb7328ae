"""Which client sent a request, and whether it has proved that (RFC 6749, section 2.3)."""

import secrets
from base64 import b64decode
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote_plus

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.sandbox.guards.oauth.assertions import asserted_client
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, Form, OAuthError
from fhir_sandbox.tasks.settings import Client, secret_digest

BASIC = 'Basic realm="fhir-sandbox"'
MAX_ID_LENGTH = 200


@dataclass(frozen=True, repr=False)
class ClientRequest:
    """A request to one of the endpoints that a client calls itself, and not through a browser's address bar."""

    endpoint: str  # token, introspect or revoke
    form: Form
    authorization: str  # the header

    def credential(self, scheme: str) -> str | None:
        given, _, value = self.authorization.partition(" ")
        return value.strip() if given.lower() == scheme else None


class _Password(NamedTuple):
    client_id: str
    secret: str


def find_client(authority: Authority, id: str) -> Client:
    """Any client may launch, until some are listed."""
    listed = authority.state.settings.smart_clients
    if not listed and 0 < len(id) <= MAX_ID_LENGTH:
        return Client.model_construct(client_id=id)
    for client in listed:
        if client.client_id == id:
            return client
    raise OAuthError("invalid_client", f"no client has the client_id '{shorten(id)}'; list it in --smart-clients")


def backend_client(authority: Authority, request: ClientRequest) -> Client:
    """Returns the client that signed the request's assertion. Raises OAuthError."""
    audiences = [f"{authority.issuer}/token"]
    if request.endpoint != "token":  # libraries differ in what they name here
        audiences += [f"{authority.issuer}/{request.endpoint}", authority.issuer]
    return asserted_client(authority, request.form, partial(find_client, authority), audiences)


def sender_of(authority: Authority, request: ClientRequest) -> Client | None:
    """Returns the client that the request names, if any. A confidential one must prove it, or OAuthError is raised."""
    form = request.form
    if not authority.state.settings.smart_clients:  # there is nothing to check a secret or an assertion against
        return find_client(authority, form["client_id"]) if "client_id" in form else None

    ways = [request.credential("basic"), form.get("client_secret"), form.get("client_assertion")]
    if len(list(filter(None, ways))) > 1:
        raise OAuthError("invalid_request", "send one of Basic authentication, client_secret and client_assertion")
    if "client_assertion" in form:
        return backend_client(authority, request)
    if any(ways):
        return _client_with_password(authority, _passwords(request), form.get("client_id"))
    if "client_id" not in form:
        return None
    client = find_client(authority, form["client_id"])
    if client.is_confidential:
        raise _proof_needed(client)
    return client


def require_owner(authority: Authority, sender: Client | None, owner_id: str, what: str) -> None:
    """Raises OAuthError unless the sender may be the client to which `what` was issued."""
    if sender is not None:
        if sender.client_id != owner_id:
            raise OAuthError("invalid_grant", f"the {what} is another client's")
        return
    for client in authority.state.settings.smart_clients:
        if client.client_id == owner_id and client.is_confidential:
            raise _proof_needed(client)


def _proof_needed(client: Client) -> OAuthError:
    if client.client_secret:
        cause = "this client is confidential; send its secret by Basic authentication, or as client_secret"
        return OAuthError("invalid_client", cause, BASIC)
    return OAuthError("invalid_client", "this client is confidential; a client_assertion is needed")


def _passwords(request: ClientRequest) -> list[_Password]:
    """Returns each reading of what was sent. RFC 6749 form-encodes Basic's two parts, and neither fhirclient does."""
    form = request.form
    if "client_secret" in form:
        return [_Password(form.get("client_id", ""), form["client_secret"])]
    try:
        sent = b64decode(request.credential("basic") or "", validate=True)
    except ValueError:
        return []
    readings = []
    for encoding in ("utf-8", "latin-1"):
        client_id, _, secret = sent.decode(encoding, errors="replace").partition(":")
        readings += [_Password(client_id, secret), _Password(unquote_plus(client_id), unquote_plus(secret))]
    return readings


def _client_with_password(authority: Authority, passwords: list[_Password], named: str | None) -> Client:
    """The refusal quotes neither part, since a client that is set up wrongly may send its secret as its id."""
    for client in authority.state.settings.smart_clients:
        for password in passwords:
            if password.client_id != client.client_id or named not in (None, client.client_id):
                continue
            if not client.is_confidential:  # it has no secret, so one that it sends proves nothing, and does no harm
                return client
            if secrets.compare_digest(secret_digest(password.secret), client.client_secret or ""):
                return client
    raise OAuthError("invalid_client", "no client in --smart-clients has this client_id and this secret", BASIC)
