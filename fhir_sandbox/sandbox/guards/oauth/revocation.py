"""Token revocation (RFC 7009)."""

from fhir_sandbox.sandbox.guards import tokens
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, required
from fhir_sandbox.sandbox.guards.oauth.clients import ClientRequest, require_owner, sender_of
from fhir_sandbox.sandbox.hooks.status import end_revoked


def revoke(authority: Authority, request: ClientRequest) -> tokens.Grant | None:
    """Returns what the token granted, or None if it was not in force, which is no error. Raises OAuthError."""
    sender = sender_of(authority, request)
    found = authority.find_token(required(request.form, "token"))
    if found is None:
        return None
    use, (grant, claims) = found
    require_owner(authority, sender, grant.client, "token")
    if use == "access":
        tokens.revoke(authority.base, claims["jti"])
    else:
        revoke_launch(authority, grant.id or claims["jti"])
    return grant


def revoke_launch(authority: Authority, grant_id: str) -> None:
    """Ends every token of a launch, and its Subscriptions, which would go on sending the chart to the app."""
    tokens.revoke(authority.base, grant_id)
    if authority.state.progress.hooks:
        with authority.base.sandboxes.enter(authority.base.id, writes=True) as sandbox:
            end_revoked(sandbox, sandbox.records(), grant_id)
            sandbox.save()
