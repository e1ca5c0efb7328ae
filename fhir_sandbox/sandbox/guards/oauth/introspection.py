"""Token introspection (RFC 7662, and SMART's token-introspection.html)."""

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.sandbox.guards.oauth import openid
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, OAuthError, required
from fhir_sandbox.sandbox.guards.oauth.clients import BASIC, ClientRequest, sender_of
from fhir_sandbox.sandbox.guards.oauth.exchange import context_parameters


def introspect(authority: Authority, request: ClientRequest) -> tuple[str | None, dict[str, Json]]:
    """Returns who asked, and the reply. Raises OAuthError."""
    caller = _admit(authority, request)
    found = authority.find_token(required(request.form, "token"))
    if found is None:
        return caller, {"active": False}
    use, (grant, claims) = found
    reply = {"active": True, "scope": grant.scope, "client_id": grant.client, "exp": claims["exp"]}
    if use == "access":
        reply["token_type"] = "Bearer"
    if "openid" in grant.scope.split() and grant.id:  # the token that is handed over came with no id_token
        reply |= openid.identity(authority, grant)
    return caller, reply | context_parameters(authority, grant)


def _admit(authority: Authority, request: ClientRequest) -> str | None:
    """With no list of clients, anyone could get a token, and so anyone may ask."""
    bearer = request.credential("bearer")
    if bearer is not None:
        try:
            return authority.verify("access", bearer).grant.client
        except ValueError as fault:
            challenge = 'Bearer error="invalid_token"'
            raise OAuthError("invalid_token", f"the token in Authorization {fault}", challenge) from None
    sender = sender_of(authority, request)
    if authority.state.settings.smart_clients and not (sender and sender.is_confidential):
        cause = "introspection needs a confidential client's secret or assertion, or Authorization: Bearer TOKEN"
        raise OAuthError("invalid_client", cause, BASIC)
    return sender.client_id if sender else None
