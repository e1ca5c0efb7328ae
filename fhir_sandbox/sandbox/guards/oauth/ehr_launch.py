"""Starting an EHR launch, and reading its `launch` value when the app sends that back (app-launch.html)."""

import re

import msgspec
from msgspec.structs import replace

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.sandbox.fhir_base import FhirBase, same_url
from fhir_sandbox.sandbox.guards import tokens
from fhir_sandbox.sandbox.guards.oauth import granting, launch_context
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, OAuthError, is_app_url, with_parameters
from fhir_sandbox.sandbox.guards.tokens import LaunchContext
from fhir_sandbox.sandbox.state import State

SECONDS = 600
_MAX_INTENT_LENGTH = 200
# A host and port with no scheme, and what a browser follows no redirect to.
_NOT_A_LAUNCH_URL = re.compile(r"[^:]*:\d+([/?#]|$)|(file|blob|vbscript):")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def start(authority: Authority, asked: LaunchContext, launch_url: str | None) -> dict[str, Json]:
    """Returns `iss`, `launch` and the context, with the `url` that opens the app if it has one. Raises OAuthError."""
    require_offered(authority)
    if launch_url is not None:
        _check_launch_url(authority, launch_url)
    if len(asked.intent or "") > _MAX_INTENT_LENGTH:
        raise OAuthError("invalid_request", f"intent can have {_MAX_INTENT_LENGTH} characters at most")
    context = with_patient(authority, asked)
    context = launch_context.completed(authority, replace(context, encounter=context.encounter or launch_context.AUTO))
    if not context.user:
        context = replace(context, user=launch_context.usual_practitioner(authority, context.patient))
    state = authority.state
    launch = tokens.sign(authority.base, state, "launch", context, SECONDS, episode=state.top.layer)
    parameters = {"iss": authority.base.url, "launch": launch}
    url = with_parameters(launch_url, parameters) if launch_url else None
    return parameters | {"url": url, "patient": context.patient, "encounter": context.encounter, "user": context.user}


def with_patient(authority: Authority, asked: LaunchContext) -> LaunchContext:
    """Returns the checked context. Where nothing in it names a patient, it is for the task's."""
    context = launch_context.checked(authority, asked)
    if context.patient or asked.patient == launch_context.NONE:
        return context
    return replace(context, patient=launch_context.patient_of_task(authority))


def episode_launch(base: FhirBase, state: State) -> str:
    """Returns the launch that an agent is handed. Its patient is looked up only if it is used."""
    return tokens.sign(base, state, "launch", LaunchContext(), tokens.DAY, episode=state.top.layer, of_task=True)


def read_launch(authority: Authority, launch: str) -> LaunchContext:
    """Returns the context, checked again, since the record may have changed. Raises OAuthError."""
    try:
        claims = tokens.read_claims(authority.base, authority.state, "launch", launch)
    except ValueError as fault:
        raise OAuthError("invalid_request", f"the launch {fault}; start one at {authority.issuer}/launch") from None
    context = msgspec.convert(claims, LaunchContext)
    if claims.get("of_task"):
        return with_patient(authority, context)
    return launch_context.checked(authority, context)


def is_offered(state: State) -> bool:
    """Whether the settings let any client launch."""
    if not state.settings.smart_clients:
        return granting.allows_launch(granting.limits_of(state))
    apps = [client for client in state.settings.smart_clients if client.redirect_uris]
    return any(granting.allows_launch(granting.limits_of(state, client)) for client in apps)


def require_offered(authority: Authority) -> None:
    if not is_offered(authority.state):
        cause = "no app can be launched here: that takes a patient/ or user/ scope in --smart-scope"
        raise OAuthError("invalid_request", f"{cause}, and a client with redirect_uris if clients are listed")


def _check_launch_url(authority: Authority, url: str) -> None:
    if not is_app_url(url) or _NOT_A_LAUNCH_URL.match(url):
        raise OAuthError("invalid_request", "launch_url must be a whole URL, such as http://localhost:8000/launch.html")
    registered = [uri for client in authority.state.settings.smart_clients for uri in client.redirect_uris]
    if registered and not any(same_url(_origin(url), _origin(uri)) for uri in registered):
        raise OAuthError("invalid_request", "launch_url must have the origin of a redirect_uri in --smart-clients")


def _origin(url: str) -> str:
    """A native app owns its whole scheme. Any other origin is kept as text, since parsers differ on odd hosts."""
    scheme = url.partition(":")[0]
    if scheme not in _DEFAULT_PORTS:
        return scheme
    return re.split(r"(?<![:/])[/?#]", url)[0].lower().removesuffix(_DEFAULT_PORTS[scheme])
