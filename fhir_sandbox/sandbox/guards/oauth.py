"""SMART's authorization server: standalone launch and backend services (hl7.org/fhir/smart-app-launch)."""

import hashlib
import re
import secrets
import time
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

import httpx

from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import Json, as_list
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.scopes import Access, is_within, narrowed
from fhir_sandbox.sandbox.fhir_base import FhirBase, same_url
from fhir_sandbox.sandbox.guards import tokens
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.tasks.settings import Client

Form = Mapping[str, str]
ALGORITHMS = ["RS384", "ES384"]
_ASSERTION = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
_CONTEXT_SCOPES = ("launch/patient", "offline_access", "online_access")
_FIVE_MINUTES = 300
_HOUR = 3600
_SKEW = 30  # seconds by which a client's clock may run ahead
_CODE_VERIFIER = re.compile(r"[A-Za-z0-9._~-]{43,128}")  # RFC 7636, section 4.1
_CODE_CHALLENGE = re.compile(r"[A-Za-z0-9_-]{43}=?")


class OAuthError(SandboxError):
    """A refusal, with its code from RFC 6749."""

    def __init__(self, code: str, cause: str) -> None:
        super().__init__(re.sub(r"[^ !#-\[\]-~]", "'", cause))
        self.body = {"error": code, "error_description": str(self)}
        self.redirect: str | None = None  # where it is safe to send the browser with it


class PatientNeeded(SandboxError):
    """The launch goes on once someone has chosen the patient."""


def read_form(sent: bytes) -> Form:
    """Raises OAuthError if a parameter repeats, since either value could be meant (RFC 6749, section 3.1)."""
    form: dict[str, str] = {}
    for name, value in parse_qsl(sent.decode(errors="replace")):
        if name in form:
            raise OAuthError("invalid_request", f"{shorten(name)} is given twice")
        form[name] = value
    return form


@dataclass(frozen=True)
class Authority:
    base: FhirBase
    state: State

    @classmethod
    def of(cls, base: FhirBase) -> "Authority":
        state = base.state()
        if not state.settings.smart:
            raise FhirError(404, "SMART is off in this sandbox, which needs no token; switch it on with --smart")
        return cls(base, state)

    def configuration(self) -> dict[str, Json]:
        capabilities = "launch-standalone client-public client-confidential-asymmetric context-standalone-patient"
        capabilities += (
            " authorize-post permission-offline permission-patient permission-user permission-v1 permission-v2"
        )
        return {
            "authorization_endpoint": f"{self.base.auth_url}/authorize",
            "token_endpoint": f"{self.base.auth_url}/token",
            "grant_types_supported": ["authorization_code", "client_credentials", "refresh_token"],
            "token_endpoint_auth_methods_supported": ["private_key_jwt", "none"],
            "token_endpoint_auth_signing_alg_values_supported": ALGORITHMS,
            "scopes_supported": [*_CONTEXT_SCOPES, *tokens.most_scope(self.state).split()],
            "response_types_supported": ["code"],
            "code_challenge_methods_supported": ["S256"],
            "capabilities": capabilities.split(),
        }

    def authorize(self, form: Form) -> str:
        """Returns where to send the browser. Raises PatientNeeded, or OAuthError."""
        client = self._client(form.get("client_id", ""))
        target = form.get("redirect_uri", "")
        if not re.fullmatch(r"(?!javascript:|data:)[a-z][a-z0-9+.-]*:[!-\"$-~]+", target):
            raise OAuthError("invalid_request", "redirect_uri must be an absolute URL with no fragment")
        if self.state.settings.smart_clients and target not in client.redirect_uris:
            raise OAuthError("invalid_request", "redirect_uri is not one of this client's redirect_uris")
        start = target + ("&" if "?" in target else "?")
        state = {"state": form["state"]} if "state" in form else {}
        try:
            return start + urlencode({"code": self._issue_code(client, form)} | state)
        except OAuthError as error:
            error.redirect = start + urlencode(error.body | state)
            raise

    def _issue_code(self, client: Client, form: Form) -> str:
        if form.get("response_type") != "code":
            raise OAuthError("unsupported_response_type", "response_type must be code")
        if form.get("code_challenge_method") != "S256" or not form.get("code_challenge"):
            raise OAuthError("invalid_request", "a launch needs PKCE: code_challenge, and code_challenge_method=S256")
        if not _CODE_CHALLENGE.fullmatch(form["code_challenge"]):
            raise OAuthError("invalid_request", "code_challenge must be the SHA-256 of the code_verifier, in base64url")
        if not self.base.is_own(form.get("aud", "")):
            raise OAuthError("invalid_request", f"aud must be {self.base.url}")
        if "launch" in form:
            raise OAuthError(
                "invalid_request", "there is no EHR launch here; leave out launch, and ask for launch/patient"
            )
        asked = form.get("scope", "").split()
        granted = self._grant(client, asked, ("patient/", "user/"))
        granted += [scope for scope in _CONTEXT_SCOPES if scope in asked]
        patient = None
        if any(scope.startswith(("patient/", "launch/")) for scope in granted):
            patient = self._chosen_patient(
                tokens.fixed_patient(self.state) or form.get("patient") or form.get("login_hint")
            )
        access = Access(client.client_id, " ".join(granted), patient)
        bound = {"challenge": form["code_challenge"], "redirect_uri": form["redirect_uri"]}
        return tokens.sign(self.base, self.state, "code", access, _FIVE_MINUTES, **bound)

    def _chosen_patient(self, named: str | None) -> str:
        if not named:
            raise PatientNeeded
        id = named.removeprefix("Patient/")
        with self.base.sandboxes.database.reading() as transaction:
            if not transaction.records(self.state.view).exists("Patient", id):
                raise OAuthError("invalid_request", f"there is no Patient/{shorten(id)}")
        return id

    def token(self, form: Form) -> tuple[Access, dict[str, Json]]:
        """Raises OAuthError."""
        grant_type = _required(form, "grant_type")
        seconds = _HOUR
        if grant_type == "client_credentials":
            client = self._authenticate_client(form)
            scopes = self._grant(client, form.get("scope", "").split(), ("system/",))
            granted = access = Access(client.client_id, " ".join(scopes))
            seconds = _FIVE_MINUTES
        elif grant_type == "authorization_code":
            granted = access = self._exchange_code(form)
        elif grant_type == "refresh_token":
            granted, _ = self._redeem(form, "refresh_token", "refresh")
            access = _refreshed(granted, form.get("scope", "").split())
        else:
            raise OAuthError(
                "unsupported_grant_type", "grant_type must be authorization_code, client_credentials or refresh_token"
            )
        issued: dict[str, Json] = {"access_token": tokens.sign(self.base, self.state, "access", access, seconds)}
        issued |= {"token_type": "Bearer", "expires_in": seconds, "scope": access.scope}
        if access.patient:
            issued["patient"] = access.patient
        if "line_access" in granted.scope:  # offline_access or online_access
            # It keeps the launch's scopes, however few this access token has (RFC 6749, section 6).
            issued["refresh_token"] = tokens.sign(self.base, self.state, "refresh", granted, tokens.DAY)
        return access, issued

    def _exchange_code(self, form: Form) -> Access:
        access, claims = self._redeem(form, "code", "code")
        verifier = form.get("code_verifier", "")
        if not _CODE_VERIFIER.fullmatch(verifier):
            raise OAuthError("invalid_grant", "code_verifier must be 43 to 128 letters, digits, -, ., _ and ~")
        digest = urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest())
        if digest.decode().rstrip("=") != claims["challenge"].rstrip("="):
            raise OAuthError("invalid_grant", "code_verifier does not match the code_challenge")
        if form.get("redirect_uri") != claims["redirect_uri"]:
            raise OAuthError("invalid_grant", "redirect_uri is not the one that the launch gave")
        self._use_once(f"code/{claims['jti']}", "invalid_grant", "the code")
        return access

    def _redeem(self, form: Form, name: str, use: tokens.Use) -> tuple[Access, dict[str, Json]]:
        try:
            access, claims = tokens.verify(self.base, self.state, use, _required(form, name))
        except ValueError as fault:
            raise OAuthError("invalid_grant", f"the {name} {fault}") from None
        client = self._client(access.client)
        if client.jwks or client.jwks_uri:  # it is a confidential client
            sender = self._authenticate_client(form).client_id
        else:
            sender = form.get("client_id", access.client)
        if sender != access.client:
            raise OAuthError("invalid_grant", f"the {name} is another client's")
        return access, claims

    def _grant(self, client: Client, asked: list[str], levels: tuple[str, ...]) -> list[str]:
        most = tokens.most_scope(self.state)
        within_sandbox = narrowed((scope for scope in asked if scope.startswith(levels)), most)
        granted = narrowed(within_sandbox, client.scope or most)
        if not granted:
            allowed = " ".join(narrowed((f"{level}*.cruds" for level in levels), client.scope or most)) or "none"
            raise OAuthError(
                "invalid_scope", f"none of the scopes can be granted this way; those that can are: {allowed}"
            )
        return granted

    def _client(self, id: str) -> Client:
        """Any client may launch, until some are listed."""
        listed = self.state.settings.smart_clients
        if not listed and 0 < len(id) <= 200:
            return Client.model_construct(client_id=id)
        for client in listed:
            if client.client_id == id:
                return client
        raise OAuthError("invalid_client", f"no client has the client_id '{shorten(id)}'; list it in --smart-clients")

    def _authenticate_client(self, form: Form) -> Client:
        """Returns the client that signed the form's JWT (client-confidential-asymmetric.html)."""
        import jwt

        if form.get("client_assertion_type") != _ASSERTION:
            raise OAuthError("invalid_client", f"a client_assertion is needed, with client_assertion_type={_ASSERTION}")
        assertion = form.get("client_assertion", "")
        try:
            header = jwt.get_unverified_header(assertion)
            id = str(jwt.decode(assertion, options={"verify_signature": False}).get("iss"))
            client = self._client(id)
            if form.get("client_id", id) != id:
                raise ValueError("its iss is not the client_id")
            key = jwt.PyJWK(_key_for(client, header), header["alg"]).key
            options: Json = {"require": ["exp", "jti", "sub", "aud"], "verify_aud": False}
            # The leeway is for a client whose clock runs ahead, in nbf and iat (RFC 7523, section 3).
            claims = jwt.decode(assertion, key, [header["alg"]], options, subject=id, leeway=_SKEW)
            token_url = f"{self.base.auth_url}/token"
            if not any(same_url(str(audience), token_url) for audience in as_list(claims["aud"])):
                raise ValueError(f"aud must be {token_url}")
            _check_expiry(claims["exp"])
        except (jwt.PyJWTError, ValueError, TypeError, OverflowError) as fault:
            raise OAuthError("invalid_client", f"the client_assertion is refused: {fault}") from None
        self._use_once(f"jti/{self.base.id}/{id}/{claims['jti']}", "invalid_client", "the client_assertion's jti")
        return client

    def _use_once(self, key: str, code: str, what: str) -> None:
        with self.base.sandboxes.database.writing() as transaction:
            digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()
            if not transaction.claim(digest, secrets.token_hex(8), _FIVE_MINUTES + _SKEW):
                raise OAuthError(code, f"{what} has been used already")


def _required(form: Form, name: str) -> str:
    if name not in form:
        raise OAuthError("invalid_request", f"{name} is missing; send it in an application/x-www-form-urlencoded body")
    return form[name]


def _refreshed(granted: Access, asked: list[str]) -> Access:
    """A refresh may ask for fewer scopes than the launch was granted, and for no other (RFC 6749, section 6)."""
    for scope in asked:
        if scope not in granted.scope.split() and not is_within(scope, granted.scope):
            raise OAuthError("invalid_scope", f"{shorten(scope)} was not granted; the launch has {granted.scope}")
    return Access(granted.client, " ".join(asked) or granted.scope, granted.patient)


def _check_expiry(expiry: Json) -> None:
    """Raises ValueError."""
    if not isinstance(expiry, int | float):
        raise ValueError("exp must be a number of seconds")
    seconds_left = expiry - time.time()
    if seconds_left <= 0:
        raise ValueError("it has expired")
    if seconds_left > _FIVE_MINUTES + _SKEW:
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
