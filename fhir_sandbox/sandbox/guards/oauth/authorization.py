"""The authorize endpoint, which ends a launch of either kind with a code (app-launch.html)."""

import re

from msgspec.structs import asdict, replace

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.sandbox.guards import tokens
from fhir_sandbox.sandbox.guards.oauth import ehr_launch, granting, launch_context, openid
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, Form, OAuthError, is_app_url, with_parameters
from fhir_sandbox.sandbox.guards.oauth.clients import find_client
from fhir_sandbox.sandbox.guards.tokens import Grant, LaunchContext
from fhir_sandbox.tasks.settings import Client

_CODE_CHALLENGE = re.compile(r"[A-Za-z0-9_-]{43}=?")
_MAX_NONCE_LENGTH = 1000
_HINTS_AT_USER = ("Practitioner/", "PractitionerRole/", "RelatedPerson/")


class PatientNeeded(SandboxError):
    """The launch goes on once someone has chosen the patient."""


def authorize(authority: Authority, form: Form) -> str:
    """Returns where to send the browser. Raises PatientNeeded, or OAuthError."""
    client = find_client(authority, form.get("client_id", ""))
    target = form.get("redirect_uri", "")
    if not is_app_url(target) or "#" in target:
        raise OAuthError("invalid_request", "redirect_uri must be an absolute URL with no fragment")
    if authority.state.settings.smart_clients and target not in client.redirect_uris:
        raise OAuthError("invalid_request", "redirect_uri is not one of this client's redirect_uris")
    state = {"state": form["state"]} if "state" in form else {}
    try:
        _check_request(authority, client, form)
        grant = _grant(authority, client, form)
    except OAuthError as error:
        error.redirect = with_parameters(target, error.body | state)
        raise
    bound = {"challenge": form.get("code_challenge"), "redirect_uri": target, "login": openid.login_claims(form)}
    code = tokens.sign(authority.base, authority.state, "code", grant, tokens.FIVE_MINUTES, **bound)
    return with_parameters(target, {"code": code} | state)


def _check_request(authority: Authority, client: Client, form: Form) -> None:
    if form.get("response_type") != "code":
        raise OAuthError("unsupported_response_type", "response_type must be code")
    if not client.is_confidential or "code_challenge" in form or "code_challenge_method" in form:
        if form.get("code_challenge_method") != "S256" or not form.get("code_challenge"):
            raise OAuthError("invalid_request", "a launch needs PKCE: code_challenge, and code_challenge_method=S256")
        if not _CODE_CHALLENGE.fullmatch(form["code_challenge"]):
            raise OAuthError("invalid_request", "code_challenge must be the SHA-256 of the code_verifier, in base64url")
    if not authority.base.is_own(form.get("aud", "")):
        raise OAuthError("invalid_request", f"aud must be {authority.base.url}")
    if len(form.get("nonce", "")) > _MAX_NONCE_LENGTH:
        raise OAuthError("invalid_request", f"nonce can have {_MAX_NONCE_LENGTH:,} characters at most")


def _grant(authority: Authority, client: Client, form: Form) -> Grant:
    limits = granting.limits_of(authority.state, client)
    scopes = granting.launch_scopes(granting.asked_scopes(form), limits)
    if "launch" in form:
        context = _of_ehr_launch(authority, form, scopes)
    else:
        context = _of_standalone_launch(authority, form, scopes)
    if not context.patient and (_needs_patient(scopes) or context.user == launch_context.THE_PATIENT):
        if form.get("prompt") == "none":  # OpenID Connect, section 3.1.2.6
            raise OAuthError("interaction_required", "someone must choose the patient; or name one in login_hint")
        raise PatientNeeded
    if "launch/encounter" in scopes and not context.encounter:
        context = replace(context, encounter=launch_context.AUTO)
    context = launch_context.completed(authority, context)
    if "openid" in scopes and not context.user:
        context = replace(context, user=_usual_user(authority, form, context, scopes))

    # The reply's scope tells the app what it got.
    needs = {"launch": form.get("launch"), "launch/encounter": context.encounter}
    needs |= {"fhirUser": context.user, "profile": context.user}
    scopes = [scope for scope in scopes if needs.get(scope, True)]
    names_user = "fhirUser" in scopes or "profile" in scopes
    return Grant(
        **asdict(context),
        client=client.client_id,
        scope=" ".join(scopes),
        id=tokens.new_id(),
        may_read_user=names_user and _may_read_user(authority, context, limits),
        drawn_from=granting.drawn_from(scopes, limits),
    )


def _needs_patient(scopes: list[str]) -> bool:
    return any(scope.startswith(("patient/", "launch/")) for scope in scopes)


def _has_user_scope(scopes: list[str]) -> bool:
    return any(scope.startswith("user/") for scope in scopes)


def _of_ehr_launch(authority: Authority, form: Form, scopes: list[str]) -> LaunchContext:
    """The app can change nothing that the launch has settled."""
    context = ehr_launch.read_launch(authority, form["launch"])
    if not context.patient and _needs_patient(scopes):
        context = launch_context.checked(authority, replace(context, patient=_named_patient(form)))
    return replace(context, need_patient_banner=context.need_patient_banner is not False)


def _of_standalone_launch(authority: Authority, form: Form, scopes: list[str]) -> LaunchContext:
    """Nobody logs in, so the request stands in for what a person would choose."""
    hint = form.get("login_hint", "")
    user = form.get("user") or (hint if hint.startswith(_HINTS_AT_USER) else None)
    is_of_patient = user == launch_context.THE_PATIENT or (user or "").startswith(tokens.PATIENTS_SIDE)
    if not user and hint.startswith("Patient/"):
        is_of_patient = not _has_user_scope(scopes)
    if not _needs_patient(scopes) and not is_of_patient:
        return LaunchContext(user=launch_context.checked(authority, LaunchContext(user=user)).user)
    patient = tokens.fixed_patient(authority.state) or _named_patient(form)
    encounter = form.get("encounter") if "launch/encounter" in scopes else None
    return launch_context.checked(authority, LaunchContext(patient, encounter, user))


def _named_patient(form: Form) -> str | None:
    hint = form.get("login_hint", "")
    return form.get("patient") or (None if hint.startswith(_HINTS_AT_USER) else hint)


def _usual_user(authority: Authority, form: Form, context: LaunchContext, scopes: list[str]) -> str | None:
    """It is the patient if login_hint says so, or the record has no practitioner, unless that narrows a user/ scope."""
    practitioner = launch_context.usual_practitioner(authority, context.patient)
    if not context.patient or _has_user_scope(scopes):
        return practitioner
    if practitioner is None or form.get("login_hint") == f"Patient/{context.patient}":
        return f"Patient/{context.patient}"
    return practitioner


def _may_read_user(authority: Authority, context: LaunchContext, limits: list[str]) -> bool:
    """A Patient or a RelatedPerson is part of a chart. So each limit must let it be read, or name fhirUser."""
    user = context.user or ""
    if not user.startswith(tokens.PATIENTS_SIDE):
        return True
    type_name, _, id = user.partition("/")
    with authority.records() as records:
        version = records.peek(type_name, id)
        assert version
        for limit in limits:
            access = Access("", limit, context.patient, zone=str(authority.state.zone))
            if "fhirUser" not in limit.split() and not records.seen_with(access).permits(version, "r"):
                return False
    return True
