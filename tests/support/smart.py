"""A standalone launch, by hand."""

from base64 import urlsafe_b64encode
from copy import copy
from hashlib import sha256
from urllib.parse import parse_qsl, urlsplit

VERIFIER, CALLBACK = "v" * 43, "http://app.invalid/back"


def challenge_for(verifier):
    return urlsafe_b64encode(sha256(verifier.encode()).digest()).decode().rstrip("=")


def authorize(box, scope, **changed):
    challenge = challenge_for(VERIFIER)
    form = {"response_type": "code", "client_id": "app", "redirect_uri": CALLBACK, "scope": scope, "state": "s&1"}
    form |= {"aud": box.fhir_url, "code_challenge": challenge, "code_challenge_method": "S256", "patient": "p1"}
    return box.server.http.get(f"{box.sandbox_url}/auth/authorize", params=form | changed)


def sent_back(response):
    assert response.status_code == 302, response.text
    return dict(parse_qsl(urlsplit(response.headers["Location"]).query))


def token(box, **form):
    return box.server.http.post(f"{box.sandbox_url}/auth/token", data=form)


def redeem(box, code, **changed):
    form = {"grant_type": "authorization_code", "code": code, "redirect_uri": CALLBACK, "code_verifier": VERIFIER}
    return token(box, **form | changed)


def holding(box, access_token):
    other = copy(box)
    other.access_token = access_token
    return other


def launched(box, scope, **changed):
    """The same sandbox, with this token."""
    return holding(box, redeem(box, sent_back(authorize(box, scope, **changed))["code"]).json()["access_token"])
