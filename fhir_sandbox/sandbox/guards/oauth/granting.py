"""Which of the scopes that a client asks for it is granted (scopes-and-launch-context.html)."""

from collections.abc import Sequence

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.search.scopes import data_scopes, is_within, narrowed, parse_scope
from fhir_sandbox.sandbox.guards.oauth.authority import Form, OAuthError
from fhir_sandbox.sandbox.guards.tokens import most_scope
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.tasks.settings import LAUNCH_SCOPES, SESSION_SCOPES, Client

LAUNCH_LEVELS = ("patient/", "user/")
BACKEND_LEVELS = ("system/",)
MAX_SCOPE_LENGTH = 16_000  # a token holds its scopes, and must fit in a header
MAX_QUERIES = 200  # each adds to every statement that the token causes


def asked_scopes(form: Form) -> list[str]:
    return _within_limit(list(dict.fromkeys(form.get("scope", "").split())))


def limits_of(state: State, client: Client | None = None) -> list[str]:
    """Returns the sandbox's widest scope, and the client's. A grant lies within both."""
    return [most_scope(state), *([client.scope] if client and client.scope else [])]


def drawn_from(granted: Sequence[str], limits: Sequence[str]) -> tuple[str, ...]:
    """Returns the limits that a token must carry along. Their queries also guard the Binaries that it may reach."""
    if not any("Binary" in scope.types for scope in data_scopes(" ".join(granted))):
        return ()
    return tuple(limit for limit in dict.fromkeys(limits) if "?" in limit)


def widest(limits: Sequence[str], levels: tuple[str, ...]) -> list[str]:
    """Returns all the scopes about data that can be granted at these levels."""
    return _within_all([f"{level}*.cruds" for level in levels], limits)


def session_scopes(limits: Sequence[str]) -> list[str]:
    """Returns those that can be granted. A limit that names only scopes about data leaves all of them open."""
    allowed = list(SESSION_SCOPES)
    for limit in limits:
        named = set(limit.split())
        if not named.isdisjoint((*LAUNCH_SCOPES, *SESSION_SCOPES)):
            allowed = [scope for scope in allowed if scope in named]
    return _with_identity_only_by_openid(allowed)


def _with_identity_only_by_openid(scopes: list[str]) -> list[str]:
    """fhirUser and profile are claims of the id_token, so they mean nothing without openid."""
    if "openid" in scopes:
        return scopes
    return [scope for scope in scopes if scope not in ("fhirUser", "profile")]


def allows_launch(limits: Sequence[str]) -> bool:
    """A launch shows the patients' names, so limits that are meant for backend services alone allow none."""
    return all(widest([limit], LAUNCH_LEVELS) or "openid" in limit.split() for limit in limits)


def backend_scopes(asked: Sequence[str], limits: Sequence[str]) -> list[str]:
    granted = _about_data(asked, limits, BACKEND_LEVELS)
    if not granted:
        raise _none_granted(asked, limits, BACKEND_LEVELS)
    return granted


def launch_scopes(asked: Sequence[str], limits: Sequence[str]) -> list[str]:
    """An app may ask only who the user is. But one that asks for data and can have none is refused."""
    granted = _about_data(asked, limits, LAUNCH_LEVELS)
    session = _with_identity_only_by_openid([scope for scope in session_scopes(limits) if scope in asked])
    asks_for_data = any(scope.startswith((*LAUNCH_LEVELS, *BACKEND_LEVELS)) for scope in asked)
    if not allows_launch(limits) or not (granted or ("openid" in session and not asks_for_data)):
        raise _none_granted(asked, limits, LAUNCH_LEVELS)
    return [*granted, *(scope for scope in LAUNCH_SCOPES if scope in asked), *session]


def refreshed_scope(asked: Sequence[str], granted: str) -> str:
    """A refresh may ask for fewer scopes than the launch was granted, and for no other (RFC 6749, section 6)."""
    for scope in asked:
        if scope not in granted.split() and not is_within(scope, granted):
            raise OAuthError("invalid_scope", f"{shorten(scope)} was not granted; the launch has {granted}")
    return " ".join(asked) or granted


def _about_data(asked: Sequence[str], limits: Sequence[str], levels: tuple[str, ...]) -> list[str]:
    return _within_limit(_within_all([scope for scope in asked if scope.startswith(levels)], limits))


def _within_all(scopes: list[str], limits: Sequence[str]) -> list[str]:
    for limit in limits:
        scopes = narrowed(scopes, limit)
    return scopes


def _within_limit(scopes: list[str]) -> list[str]:
    if len(" ".join(scopes)) > MAX_SCOPE_LENGTH:
        raise OAuthError("invalid_scope", f"the scopes come to over {MAX_SCOPE_LENGTH:,} characters; ask for fewer")
    if sum("?" in scope for scope in scopes) > MAX_QUERIES:
        raise OAuthError("invalid_scope", f"over {MAX_QUERIES} scopes have a query; join their codes with commas")
    return scopes


def _none_granted(asked: Sequence[str], limits: Sequence[str], levels: tuple[str, ...]) -> OAuthError:
    allowed = " ".join(widest(limits, levels)) or "none"
    cause = f"none of the scopes can be granted this way; those that can are: {allowed}"
    try:
        for scope in asked:
            if scope.startswith(levels):
                parse_scope(scope)
    except ValueError as fault:
        cause += f"; {fault}"
    return OAuthError("invalid_scope", cause)
