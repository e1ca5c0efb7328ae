"""SMART's tokens and codes. Each is signed and bound to one sandbox, so none is stored. They go by the real clock."""

import hashlib
import secrets
import time
from typing import Literal

from fhir_sandbox.core.lossless_json import Json, dumps_sorted
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.state import State

Use = Literal["access", "code", "refresh"]
DAY = 86_400


def most_scope(state: State) -> str:
    """Returns the widest scope that any token is granted."""
    usual = "patient/*.cruds" + ("" if state.settings.smart_patient else " user/*.cruds system/*.cruds")
    return state.settings.smart_scope or usual


def fixed_patient(state: State) -> str | None:
    return (state.settings.smart_patient or "").removeprefix("Patient/") or None


def sign(base: FhirBase, state: State, use: Use, access: Access, seconds: float, **more: Json) -> str:
    import jwt  # slow to import, and only for SMART

    claims = {"aud": _audience(base, state, use), "exp": int(time.time() + seconds), "jti": secrets.token_hex(8)}
    claims |= {"sub": access.client, "scope": access.scope, "patient": access.patient}
    return jwt.encode(claims | more, base.sandboxes.signing_key, "HS256")


def verify(base: FhirBase, state: State, use: Use, token: str) -> tuple[Access, dict[str, Json]]:
    """Raises ValueError with the rest of a sentence about the token."""
    import jwt

    try:
        claims = jwt.decode(token, base.sandboxes.signing_key, ["HS256"], audience=_audience(base, state, use))
    except jwt.ExpiredSignatureError:
        raise ValueError("has expired") from None
    except (jwt.PyJWTError, ValueError):
        raise ValueError("was not issued for this, by this sandbox, under its present settings") from None
    if claims.get("episode", state.top.layer) != state.top.layer:
        raise ValueError("is from before a reset")
    return Access(claims["sub"], claims["scope"], claims["patient"]), claims


def episode_token(base: FhirBase, state: State) -> str:
    """Returns the token that an agent is handed. It grants all that the sandbox allows, until that is reset."""
    access = Access("agent", most_scope(state), fixed_patient(state))
    return sign(base, state, "access", access, DAY, episode=state.top.layer)


def authenticate(base: FhirBase, state: State, header: str) -> Access:
    """Raises FhirError 401."""
    scheme, _, token = header.partition(" ")
    try:
        if scheme.lower() == "bearer":
            return verify(base, state, "access", token.strip())[0]
        cause = "this sandbox needs the header Authorization: Bearer TOKEN"
        challenge = "Bearer"
    except ValueError as fault:
        cause = f"the token {fault}"
        challenge = 'Bearer error="invalid_token"'
    error = FhirError(401, f"{cause}; see {base.url}/.well-known/smart-configuration")
    error.headers["WWW-Authenticate"] = challenge
    raise error


def _audience(base: FhirBase, state: State, use: Use) -> str:
    """A token outlasts a reset, but not a change in what may be granted."""
    terms = {name: value for name, value in state.settings.model_dump().items() if name.startswith("smart")}
    return hashlib.sha256(dumps_sorted([base.id, use, terms])).hexdigest()[:32]
