"""A client that proves who it is with a signed JWT (client-confidential-asymmetric.html)."""

import time
from collections.abc import Callable, Sequence

import httpx

from fhir_sandbox.core.lossless_json import Json, as_list
from fhir_sandbox.sandbox.fhir_base import same_url
from fhir_sandbox.sandbox.guards.oauth.authority import CLOCK_SKEW, Authority, Form, OAuthError
from fhir_sandbox.sandbox.guards.tokens import FIVE_MINUTES
from fhir_sandbox.tasks.settings import Client

ALGORITHMS = ["RS384", "ES384"]
_ASSERTION = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"


def asserted_client(
    authority: Authority, form: Form, find_client: Callable[[str], Client], audiences: Sequence[str]
) -> Client:
    """Returns the client that signed the form's JWT for one of the audiences. Raises OAuthError."""
    import jwt

    if form.get("client_assertion_type") != _ASSERTION:
        raise OAuthError("invalid_client", f"a client_assertion is needed, with client_assertion_type={_ASSERTION}")
    assertion = form.get("client_assertion", "")
    try:
        header = jwt.get_unverified_header(assertion)
        id = str(jwt.decode(assertion, options={"verify_signature": False}).get("iss"))
        client = find_client(id)
        if form.get("client_id", id) != id:
            raise ValueError("its iss is not the client_id")
        key = jwt.PyJWK(_key_for(client, header), header["alg"]).key
        options: Json = {"require": ["exp", "jti", "sub", "aud"], "verify_aud": False}
        # The leeway is for a client whose clock runs ahead, in nbf and iat (RFC 7523, section 3).
        claims = jwt.decode(assertion, key, [header["alg"]], options, subject=id, leeway=CLOCK_SKEW)
        if not any(same_url(str(named), own) for named in as_list(claims["aud"]) for own in audiences):
            raise ValueError(f"aud must be {audiences[0]}")
        _check_expiry(claims["exp"])
    except (jwt.PyJWTError, ValueError, TypeError, OverflowError) as fault:
        raise OAuthError("invalid_client", f"the client_assertion is refused: {fault}") from None
    if not authority.is_first_use(f"jti/{authority.base.id}/{id}/{claims['jti']}"):
        raise OAuthError("invalid_client", "the client_assertion's jti has been used already")
    return client


def _check_expiry(expiry: Json) -> None:
    """Raises ValueError."""
    if not isinstance(expiry, int | float):
        raise ValueError("exp must be a number of seconds")
    seconds_left = expiry - time.time()
    if seconds_left <= 0:
        raise ValueError("it has expired")
    if seconds_left > FIVE_MINUTES + CLOCK_SKEW:
        raise ValueError("exp must be within five minutes")


def _key_for(client: Client, header: Json) -> Json:
    """Returns the one registered key that an assertion's header names. Raises ValueError."""
    if header.get("alg") not in ALGORITHMS:
        raise ValueError(f"it must be signed with {' or '.join(ALGORITHMS)}")
    if "jku" in header and header["jku"] != client.jwks_uri:
        raise ValueError("its jku is not the client's jwks_uri")
    key_type = {"RS384": "RSA", "ES384": "EC"}[header["alg"]]
    keys = [key for key in _keys_of(client) if key.get("kid") == header.get("kid") and key.get("kty") == key_type]
    if len(keys) != 1:
        raise ValueError(f"the client has {len(keys)} keys of that kid and kind, not one; see --smart-clients")
    return keys[0]


def _keys_of(client: Client) -> list[Json]:
    """Keys come only from where the server's owner registered them, never from the assertion's own jku."""
    if not client.jwks_uri:
        return list((client.jwks or {}).get("keys", ()))
    try:
        response = httpx.get(client.jwks_uri, headers={"Accept": "application/json"}, timeout=5)
        return [dict(key) for key in response.raise_for_status().json()["keys"]]
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError, TypeError) as error:
        raise ValueError(f"no keys could be read from the client's jwks_uri ({type(error).__name__})") from None
