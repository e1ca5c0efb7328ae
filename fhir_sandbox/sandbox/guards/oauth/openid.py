"""OpenID Connect's id_token, and the key that signs it (openid.net/specs/openid-connect-core-1_0.html)."""

import hashlib
import time
from functools import lru_cache
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, loads
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, Form
from fhir_sandbox.sandbox.guards.oauth.launch_context import display_name
from fhir_sandbox.sandbox.guards.tokens import HOUR, Grant
from fhir_sandbox.sandbox.lifecycle import DEFAULT

ALGORITHM = "RS256"
_OF_USER = ["fhirUser", "profile", "name", "given_name", "family_name"]
CLAIMS = ["iss", "sub", "aud", "iat", "exp", "nonce", "auth_time", *_OF_USER]
_KEY_FACT = "openid key"


class _Key(NamedTuple):
    private: Json
    public: dict[str, str]  # as a JSON Web Key


def login_claims(form: Form) -> dict[str, Json]:
    """Returns the claims that answer a request to the authorize endpoint. A refreshed id_token has none of them."""
    claims: dict[str, Json] = {}
    if "nonce" in form:
        claims["nonce"] = form["nonce"]
    if "max_age" in form:  # section 3.1.2.1
        claims["auth_time"] = int(time.time())
    return claims


def id_token(authority: Authority, grant: Grant, login: dict[str, Json]) -> str:
    import jwt

    now = int(time.time())
    claims = identity(authority, grant) | {"aud": grant.client, "iat": now, "exp": now + HOUR} | login
    if grant.user and "profile" in grant.scope.split():
        claims["profile"] = grant.user  # where SMART 1 had it
        claims |= _names(authority, grant.user) if grant.may_read_user else {}
    key = _key(authority)
    return jwt.encode(claims, key.private, ALGORITHM, {"kid": key.public["kid"]})


def identity(authority: Authority, grant: Grant) -> dict[str, Json]:
    """Returns the claims that say who the user is. A `sub` must be short, and a loaded id need not be."""
    claims = {"iss": authority.issuer, "sub": hashlib.sha256((grant.user or "").encode()).hexdigest()}
    if grant.user and not {"fhirUser", "profile"}.isdisjoint(grant.scope.split()):
        claims["fhirUser"] = grant.user
    return claims


def key_set(authority: Authority) -> dict[str, Json]:
    return {"keys": [_key(authority).public]}


def _names(authority: Authority, user: str) -> dict[str, Json]:
    type_name, _, id = user.partition("/")
    with authority.records() as records:
        version = records.peek(type_name, id)
    person = version.resource if version else None
    if not person or not person.get("name"):
        return {}
    name = person["name"][0]
    given = " ".join(filter(None, name.get("given", ())))
    names = {"name": display_name(person), "given_name": given, "family_name": name.get("family")}
    return {claim: text for claim, text in names.items() if text}


def _key(authority: Authority) -> _Key:
    """It is made when it is first needed, and kept in the database, so that every worker and every restart has it."""
    database = authority.base.sandboxes.database
    with database.reading() as transaction:
        saved = transaction.fact(_KEY_FACT)
    if saved is None:
        made = _new_key()  # before the transaction, since it is slow
        with database.writing(DEFAULT) as transaction:
            saved = transaction.fact(_KEY_FACT) or made
            transaction.set_fact(_KEY_FACT, saved)
    return _read_key(saved)


def _new_key() -> str:
    from cryptography.hazmat.primitives.asymmetric import rsa
    from jwt.algorithms import RSAAlgorithm

    return RSAAlgorithm.to_jwk(rsa.generate_private_key(public_exponent=65537, key_size=2048))


@lru_cache(16)
def _read_key(saved: str) -> _Key:
    from jwt.algorithms import RSAAlgorithm

    numbers = loads(saved.encode())
    public = {name: numbers[name] for name in ("kty", "n", "e")}
    public |= {"use": "sig", "alg": ALGORITHM, "kid": hashlib.sha256(numbers["n"].encode()).hexdigest()[:16]}
    return _Key(RSAAlgorithm.from_jwk(saved), public)
