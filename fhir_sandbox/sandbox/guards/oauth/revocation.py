"""Token revocation (RFC 7009)."""

from fhir_sandbox.sandbox.guards import tokens
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, required
from fhir_sandbox.sandbox.guards.oauth.clients import ClientRequest, require_owner, sender_of


def revoke(authority: Authority, request: ClientRequest) -> tokens.Grant | None:
    """Returns what the token granted, or None if it was not in force, which is no error. Raises OAuthError."""
    sender = sender_of(authority, request)
    found = authority.find_token(required(request.form, "token"))
    if found is None:
        return None
    use, (grant, claims) = found
    require_owner(authority, sender, grant.client, "token")
    whole_grant = grant.id if use == "refresh" else None
    tokens.revoke(authority.base, whole_grant or claims["jti"])
    return grant
