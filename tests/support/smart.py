"""A launch, by hand."""

from base64 import urlsafe_b64encode
from copy import copy
from hashlib import sha256
from urllib.parse import parse_qsl, urlsplit

VERIFIER, CALLBACK = "v" * 43, "http://app.invalid/back"


def challenge_for(verifier):
    return urlsafe_b64encode(sha256(verifier.encode()).digest()).decode().rstrip("=")


def authorize(box, scope, method="GET", **changed):
    """A parameter that is None is left out."""
    challenge = challenge_for(VERIFIER)
    form = {"response_type": "code", "client_id": "app", "redirect_uri": CALLBACK, "scope": scope, "state": "s&1"}
    form |= {"aud": box.fhir_url, "code_challenge": challenge, "code_challenge_method": "S256", "patient": "p1"}
    sent = {"params" if method == "GET" else "data": _given(form | changed)}
    return box.server.http.request(method, f"{box.sandbox_url}/auth/authorize", **sent)


def _given(form):
    return {name: value for name, value in form.items() if value is not None}


def sent_back(response):
    assert response.status_code == 302, response.text
    return dict(parse_qsl(urlsplit(response.headers["Location"]).query))


def post(box, endpoint, auth=None, headers=None, **form):
    return box.server.http.post(f"{box.sandbox_url}/auth/{endpoint}", data=_given(form), auth=auth, headers=headers)


def token(box, **form):
    return post(box, "token", **form)


def redeem(box, code, **changed):
    form = {"grant_type": "authorization_code", "code": code, "redirect_uri": CALLBACK, "code_verifier": VERIFIER}
    return token(box, **form | changed)


def holding(box, access_token):
    other = copy(box)
    other.access_token = access_token
    return other


def issued(box, scope, **changed):
    """The token endpoint's reply."""
    response = redeem(box, sent_back(authorize(box, scope, **changed))["code"])
    assert response.status_code == 200, response.text
    return response.json()


def launched(box, scope, **changed):
    """The same sandbox, with this token."""
    return holding(box, issued(box, scope, **changed)["access_token"])


def refresh(box, reply, **changed):
    return token(box, grant_type="refresh_token", refresh_token=reply["refresh_token"], **changed)
