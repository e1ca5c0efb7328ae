"""SMART's tokens, codes and launches. They go by the real clock.

Each is signed and bound to one sandbox, so none is stored. Only a revocation is, until the token would have expired.
"""

import hashlib
import re
import secrets
import time
from typing import Literal, NamedTuple

import msgspec

from fhir_sandbox.core.lossless_json import Json, dumps_sorted
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.state import State

Use = Literal["access", "code", "refresh", "launch"]
FIVE_MINUTES = 300
HOUR = 3600
DAY = 86_400
PATIENTS_SIDE = ("Patient/", "RelatedPerson/")  # the users who may see one chart alone
# The audience is a digest of these, and any client can read it. So it must say nothing of a secret.
_TERMS: Json = {"smart", "smart_scope", "smart_patient", "smart_clients"}
_SECRETS: Json = {"smart_clients": {"__all__": {"client_secret"}}}


class LaunchContext(msgspec.Struct, frozen=True, omit_defaults=True):
    patient: str | None = None  # an id
    encounter: str | None = None  # an id
    user: str | None = None  # a Type/id
    intent: str | None = None
    need_patient_banner: bool | None = None


class Grant(LaunchContext, frozen=True, omit_defaults=True, kw_only=True):
    """What a code or a token stands for."""

    client: str = msgspec.field(name="sub")
    scope: str
    id: str | None = None  # shared by a code and all the tokens that come of it, so that they are revoked together
    may_read_user: bool = False
    drawn_from: tuple[str, ...] = ()  # as in Access


class Token(NamedTuple):
    grant: Grant
    claims: dict[str, Json]


def most_scope(state: State) -> str:
    """Returns the widest scope that any token is granted."""
    usual = "patient/*.cruds" + ("" if state.settings.smart_patient else " user/*.cruds system/*.cruds")
    return state.settings.smart_scope or usual


def fixed_patient(state: State) -> str | None:
    return (state.settings.smart_patient or "").removeprefix("Patient/") or None


def new_id() -> str:
    return secrets.token_hex(8)


def sign(base: FhirBase, state: State, use: Use, content: LaunchContext, seconds: float, **more: Json) -> str:
    """With `episode`, the number of the state's top layer, it ends at the next reset."""
    import jwt  # slow to import, and only for SMART

    claims = {"aud": _audience(base, state, use), "exp": int(time.time() + seconds), "jti": new_id()}
    return jwt.encode(claims | msgspec.to_builtins(content) | more, base.sandboxes.signing_key, "HS256")


def read_claims(base: FhirBase, state: State, use: Use, signed: str) -> dict[str, Json]:
    """Raises ValueError with the rest of a sentence about what was signed."""
    import jwt

    try:
        claims = jwt.decode(signed, base.sandboxes.signing_key, ["HS256"], audience=_audience(base, state, use))
    except jwt.ExpiredSignatureError:
        raise ValueError("has expired") from None
    except (jwt.PyJWTError, ValueError):
        raise ValueError("was not issued for this, by this sandbox, under its present settings") from None
    if claims.get("episode", state.top.layer) != state.top.layer:
        raise ValueError("is from before a reset")
    return claims


def verify(base: FhirBase, sandbox: LoadedSandbox, use: Use, signed: str) -> Token:
    """Raises ValueError with the rest of a sentence about the token."""
    claims = read_claims(base, sandbox.state, use, signed)
    grant = msgspec.convert(claims, Grant)
    for id in (claims["jti"], grant.id):
        if id and sandbox.transaction.holder(f"revoked/{id}"):
            raise ValueError("has been revoked")
    return Token(grant, claims)


def revoke(base: FhirBase, id: str) -> None:
    """Ends the token with this `jti`, or every token of the grant with this id."""
    with base.sandboxes.database.writing() as transaction:
        transaction.claim(f"revoked/{id}", "revoked", DAY + HOUR)  # past a token that is being issued right now


def episode_token(base: FhirBase, state: State) -> str:
    """Returns the token that an agent is handed. It grants all that the sandbox allows, until that is reset."""
    grant = Grant(client="agent", scope=most_scope(state), patient=fixed_patient(state))
    return sign(base, state, "access", grant, DAY, episode=state.top.layer)


def access_of(grant: Grant, state: State) -> Access:
    scopes = (grant.scope, *grant.drawn_from)
    if grant.user and grant.user.startswith(PATIENTS_SIDE):  # a user/ scope gives no more than the user may see
        scopes = tuple(map(_at_patient_level, scopes))
    user = grant.user if grant.may_read_user else None
    return Access(grant.client, scopes[0], grant.patient, user, str(state.zone), scopes[1:], grant.id)


def authenticate(base: FhirBase, sandbox: LoadedSandbox, header: str) -> Access:
    """Raises FhirError 401."""
    scheme, _, token = header.partition(" ")
    try:
        if scheme.lower() == "bearer":
            return access_of(verify(base, sandbox, "access", token.strip()).grant, sandbox.state)
        cause = "this sandbox needs the header Authorization: Bearer TOKEN"
        challenge = "Bearer"
    except ValueError as fault:
        cause = f"the token {fault}"
        challenge = 'Bearer error="invalid_token"'
    error = FhirError(401, f"{cause}; see {base.url}/.well-known/smart-configuration")
    error.headers["WWW-Authenticate"] = challenge
    raise error


def _at_patient_level(scope: str) -> str:
    return re.sub(r"(?<!\S)user/", "patient/", scope)


def _audience(base: FhirBase, state: State, use: Use) -> str:
    """A token outlasts a reset, but not a change in what may be granted."""
    terms = state.settings.model_dump(include=_TERMS, exclude=_SECRETS)
    return hashlib.sha256(dumps_sorted([base.id, use, terms])).hexdigest()[:32]
