"""The token endpoint, which gives tokens for a code, a refresh token or a backend service's assertion."""

import hashlib
import re
from base64 import urlsafe_b64encode

from msgspec.structs import replace

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.sandbox.guards import tokens
from fhir_sandbox.sandbox.guards.oauth import granting, openid
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, Form, OAuthError, required
from fhir_sandbox.sandbox.guards.oauth.clients import ClientRequest, backend_client, require_owner, sender_of
from fhir_sandbox.sandbox.guards.oauth.revocation import revoke_launch
from fhir_sandbox.sandbox.guards.tokens import Grant, Token

_CODE_VERIFIER = re.compile(r"[A-Za-z0-9._~-]{43,128}")  # RFC 7636, section 4.1


def exchange(authority: Authority, request: ClientRequest) -> tuple[Grant, dict[str, Json]]:
    """Returns what the access token grants, and the reply. Raises OAuthError."""
    grant_type = required(request.form, "grant_type")
    if grant_type == "authorization_code":
        return _for_code(authority, request)
    if grant_type == "refresh_token":
        return _for_refresh_token(authority, request)
    if grant_type == "client_credentials":
        return _for_backend_service(authority, request)
    raise OAuthError(
        "unsupported_grant_type", "grant_type must be authorization_code, client_credentials or refresh_token"
    )


def context_parameters(authority: Authority, grant: Grant) -> dict[str, Json]:
    """Returns the launch's context, as it comes beside a token and in its introspection."""
    parameters: dict[str, Json] = {"patient": grant.patient, "encounter": grant.encounter, "intent": grant.intent}
    if grant.need_patient_banner is not None:  # it is an EHR launch
        parameters["need_patient_banner"] = grant.need_patient_banner
        parameters["smart_style_url"] = f"{authority.issuer}/style"
    return {name: value for name, value in parameters.items() if value is not None}


def _for_code(authority: Authority, request: ClientRequest) -> tuple[Grant, dict[str, Json]]:
    grant, claims = _redeem(authority, request, "code", "code")
    _check_verifier(request.form, claims["challenge"])
    if request.form.get("redirect_uri") != claims["redirect_uri"]:
        raise OAuthError("invalid_grant", "redirect_uri is not the one that the launch gave")
    if not authority.is_first_use(f"code/{claims['jti']}"):
        revoke_launch(authority, grant.id or claims["jti"])  # RFC 6749, section 4.1.2
        raise OAuthError("invalid_grant", "the code has been used already, so the tokens that it gave are revoked")
    return grant, _reply(authority, grant, tokens.HOUR, claims.get("login")) | _refresh_token(authority, grant)


def _for_refresh_token(authority: Authority, request: ClientRequest) -> tuple[Grant, dict[str, Json]]:
    of_launch, claims = _redeem(authority, request, "refresh_token", "refresh")
    of_launch = replace(of_launch, id=of_launch.id or claims["jti"])
    scope = granting.refreshed_scope(granting.asked_scopes(request.form), of_launch.scope)
    grant = of_launch
    if scope != of_launch.scope:
        scopes = scope.split()
        grant = replace(
            of_launch,
            scope=scope,
            may_read_user=of_launch.may_read_user and ("fhirUser" in scopes or "profile" in scopes),
            drawn_from=granting.drawn_from(scopes, [*of_launch.drawn_from, of_launch.scope]),
        )
    # The refresh token keeps the launch's scopes, however few this access token has (RFC 6749, section 6).
    return grant, _reply(authority, grant, tokens.HOUR) | _refresh_token(authority, of_launch)


def _for_backend_service(authority: Authority, request: ClientRequest) -> tuple[Grant, dict[str, Json]]:
    client = backend_client(authority, request)
    limits = granting.limits_of(authority.state, client)
    scopes = granting.backend_scopes(granting.asked_scopes(request.form), limits)
    grant = Grant(client=client.client_id, scope=" ".join(scopes), drawn_from=granting.drawn_from(scopes, limits))
    return grant, _reply(authority, grant, tokens.FIVE_MINUTES)


def _redeem(authority: Authority, request: ClientRequest, name: str, use: tokens.Use) -> Token:
    signed = required(request.form, name)
    sender = sender_of(authority, request)
    try:
        token = authority.verify(use, signed)
    except ValueError as fault:
        raise OAuthError("invalid_grant", f"the {name} {fault}") from None
    require_owner(authority, sender, token.grant.client, name)
    return token


def _check_verifier(form: Form, challenge: str | None) -> None:
    if challenge is None:
        if "code_verifier" in form:  # someone has taken the challenge out of the launch (RFC 9700, section 4.8)
            raise OAuthError("invalid_grant", "there is a code_verifier, but the launch had no code_challenge")
        return
    verifier = form.get("code_verifier", "")
    if not _CODE_VERIFIER.fullmatch(verifier):
        raise OAuthError("invalid_grant", "code_verifier must be 43 to 128 letters, digits, -, ., _ and ~")
    digest = urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest())
    if digest.decode().rstrip("=") != challenge.rstrip("="):
        raise OAuthError("invalid_grant", "code_verifier does not match the code_challenge")


def _reply(authority: Authority, grant: Grant, seconds: int, login: dict[str, Json] | None = None) -> dict[str, Json]:
    reply: dict[str, Json] = {
        "access_token": tokens.sign(authority.base, authority.state, "access", grant, seconds),
        "token_type": "Bearer",
        "expires_in": seconds,
        "scope": grant.scope,
    }
    if "openid" in grant.scope.split():
        reply["id_token"] = openid.id_token(authority, grant, login or {})
    return reply | context_parameters(authority, grant)


def _refresh_token(authority: Authority, grant: Grant) -> dict[str, Json]:
    """The user of `online_access` counts as online until the sandbox is reset."""
    scopes = grant.scope.split()
    if "offline_access" in scopes:
        session = {}
    elif "online_access" in scopes:
        session = {"episode": authority.state.top.layer}
    else:
        return {}
    return {"refresh_token": tokens.sign(authority.base, authority.state, "refresh", grant, tokens.DAY, **session)}
