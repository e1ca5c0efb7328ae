import html
import json
import re
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from fhirclient.client import FHIRClient
from fhirclient.models.observation import Observation
from fhirclient.server import FHIRPermissionDeniedException

from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import refusal_text
from tests.support.judging import task_with
from tests.support.programs import cli, serving, stand_in
from tests.support.resources import observation, patient
from tests.support.smart import CALLBACK, authorize, challenge_for, holding, launched, redeem, sent_back, token
from tests.support.smart_clients import BACKEND, JWKS, KEYS, assertion


def guarded(server, **settings):
    setup = [observation("own"), observation("other", of="p2"), patient("p3", "name: [{family: '<script>x</script>'}]")]
    return server.open(task=task_with("answer: {equals: 1}", setup, smart=True, **settings))


def backend_token(box, algorithm="RS384", scope="system/*.read", form=None, **changed):
    return token(
        box, grant_type="client_credentials", scope=scope, **assertion(box, algorithm, **changed) | (form or {})
    )


def test_fhirclient_completes_a_launch(server):
    box = guarded(server)
    settings = {
        "app_id": "app",
        "api_base": box.fhir_url,
        "redirect_uri": CALLBACK,
        "scope": "patient/*.read offline_access",
    }
    smart = FHIRClient(settings)
    assert not smart.prepare()
    picker = server.http.get(smart.authorize_url)
    assert "<script>" not in picker.text
    chosen = html.unescape(re.search(r'href="([^"]*)">Okafor', picker.text)[1])
    smart.handle_callback(server.http.get(picker.url.join(chosen)).headers["Location"])
    assert smart.patient.name[0].family == "Okafor"
    assert smart.reauthorize()
    assert [each.id for each in Observation.where({}).perform_resources_iter(smart.server)] == ["own"]
    with pytest.raises(FHIRPermissionDeniedException):
        Observation.read("other", smart.server)


def test_discovery_needs_no_token_and_data_does(server):
    box = holding(guarded(server), None)
    found = server.http.get(f"{box.fhir_url}/.well-known/smart-configuration", headers={"Origin": "http://app.invalid"})
    assert (found.json()["token_endpoint"], found.headers["Access-Control-Allow-Origin"]) == (
        f"{box.sandbox_url}/auth/token",
        "*",
    )
    assert validate(box.ok("GET metadata")).issues == []
    for request in (
        "GET Patient",
        "GET Patient/none",
        "GET Banana",
        "DELETE Patient/p1",
        "GET $export",
        "GET $approval/1",
    ):
        assert "smart-configuration" in box.refusal(401, request)
    assert "--smart" in refusal_text(server.http.get(f"{server.url}/fhir/.well-known/smart-configuration"), 404)


@pytest.mark.parametrize(
    ("changed", "error"),
    [
        ({"code_challenge_method": "plain"}, "PKCE"),
        ({"aud": "http://elsewhere.invalid/fhir"}, "aud must be"),
        ({"code_challenge": "0f" * 32}, "base64url"),
        ({"response_type": "token"}, "must be code"),
        ({"patient": "nobody"}, "no Patient/nobody"),
        ({"launch": "x"}, "the launch was not issued"),
        ({"scope": "system/*.rs openid"}, "none of the scopes"),
    ],
)
def test_a_bad_launch_is_sent_back_with_the_cause(server, changed, error):
    told = sent_back(authorize(guarded(server), **{"scope": "patient/*.rs"} | changed))
    assert (error in told["error_description"], told["state"], "code" in told) == (True, "s&1", False)


def test_a_code_works_once_and_only_as_it_was_asked_for(server):
    box, other = guarded(server), guarded(server)
    code = sent_back(authorize(box, "patient/*.rs"))["code"]
    holding(box, code).refusal(401, "GET Patient")
    wrong = [
        redeem(box, code, **each) for each in ({"code_verifier": "w"}, {"redirect_uri": "http://x"}, {"client_id": "b"})
    ]
    assert {each.json()["error"] for each in [*wrong, redeem(other, code), redeem(box, "\u00e9")]} == {"invalid_grant"}
    granted = redeem(box, code)
    assert (granted.json()["patient"], granted.headers["Cache-Control"]) == ("p1", "no-store")
    app = holding(box, granted.json()["access_token"])
    app.ok("GET Patient")
    assert "used already" in redeem(box, code).text
    assert "revoked" in app.refusal(401, "GET Patient")


def test_the_sandbox_can_fix_the_patient_the_scopes_and_the_clients(server):
    clients = [{"client_id": "app", "redirect_uris": [CALLBACK], "scope": "patient/*.rs"}]
    box = guarded(server, smart_patient="Patient/p2", smart_scope="patient/Observation.cruds", smart_clients=clients)
    granted = redeem(box, sent_back(authorize(box, "patient/*.* user/*.* launch/patient"))["code"]).json()
    assert (granted["patient"], granted["scope"]) == ("p2", "patient/Observation.rs launch/patient")
    assert box.ids("Observation") == ["other"]
    for changed in (
        {"client_id": "stranger"},
        {"redirect_uri": "http://elsewhere.invalid/"},
        {"redirect_uri": "javascript:x"},
    ):
        assert authorize(box, "patient/*.rs", **changed).status_code == 400
    assert sent_back(authorize(guarded(server, smart_patient="p2"), "user/*.rs"))["error"] == "invalid_scope"


def test_settings_that_could_not_work_say_so(server):
    opening = {"settings": {"smart_patient": "nobody"}}
    assert "no Patient/nobody" in refusal_text(server.control("POST", body=opening), 400)
    assert "--smart-patient" in guarded(server, smart_scope="patient/*.rs").refusal(403, "GET Patient")


def test_a_refresh_may_narrow_the_scopes_for_one_token_and_never_widen_them(server):
    box = guarded(server)
    launch = "patient/Observation.r patient/Observation.s patient/Patient.rs offline_access"
    issued = redeem(box, sent_back(authorize(box, launch))["code"]).json()

    def refresh(scope):
        return token(box, grant_type="refresh_token", refresh_token=issued["refresh_token"], scope=scope)

    for wider in ("patient/*.rs", "patient/Patient.rus", "user/Patient.r", "patient/Patient.r openid", "online_access"):
        refused = refresh(wider)
        assert (refused.status_code, refused.json()["error"]) == (400, "invalid_scope")
    issued = refresh("patient/Observation.read").json()
    assert (issued["scope"], issued["patient"]) == ("patient/Observation.read", "p1")
    holding(box, issued["access_token"]).refusal(403, "GET Patient/p1")
    assert refresh("").json()["scope"] == launch


def test_an_audience_on_another_host_is_refused(server):
    box = guarded(server, smart_clients=[BACKEND, {"client_id": "app", "redirect_uris": [CALLBACK]}])
    for root in ("https://elsewhere.invalid", "http://127.0.0.1:1", f"{server.url}/other", ""):
        assert "aud must be" in backend_token(box, aud=f"{root}/s/{box.id}/auth/token").text
        told = sent_back(authorize(box, "patient/*.rs", aud=f"{root}/s/{box.id}/fhir"))
        assert "aud must be" in told["error_description"]


def test_a_clients_clock_may_run_a_little_ahead(server):
    box = guarded(server, smart_clients=[BACKEND])
    soon = int(time.time()) + 20
    assert backend_token(box, nbf=soon, iat=soon).status_code == 200
    assert "expired" in backend_token(box, exp=int(time.time()) - 2).text


@pytest.mark.parametrize("verifier", ["", "short", "v" * 129, "v " * 30])
def test_a_verifier_that_pkce_forbids_is_refused_although_it_matches(server, verifier):
    box = guarded(server)
    code = sent_back(authorize(box, "patient/*.rs", code_challenge=challenge_for(verifier)))["code"]
    assert "43 to 128" in redeem(box, code, code_verifier=verifier).text


def test_a_parameter_that_is_missing_or_repeated_is_a_bad_request(server):
    box = guarded(server)
    responses = [token(box), token(box, grant_type="refresh_token"), authorize(box, ["patient/*.rs", "user/*.rs"])]
    assert [response.json()["error"] for response in responses] == ["invalid_request"] * 3


def test_tokens_expire_by_the_real_clock(server, monkeypatch):
    box, now = guarded(server), time.time()
    with monkeypatch.context() as patch:
        patch.setattr(
            "fhir_sandbox.sandbox.guards.tokens.time", type("Earlier", (), {"time": lambda: now - 2 * 86_400})
        )
        old = holding(box, box.reset()["access_token"])
    assert "has expired" in old.refusal(401, "GET Patient")


def test_an_apps_token_outlasts_a_reset_but_not_other_terms(server):
    app = launched(guarded(server), "user/*.rs")
    app.reset()
    app.ok("GET Patient")
    app.reset(task=task_with("answer: {equals: 1}", smart_patient="p2"))
    app.refusal(401, "GET Patient")


@pytest.mark.parametrize("algorithm", KEYS)
def test_backend_services(server, algorithm):
    box = guarded(server, smart_clients=[BACKEND])
    granted = backend_token(box, algorithm, scope="system/*.* patient/*.*", jti="once").json()
    assert (granted["scope"], granted["expires_in"]) == ("system/*.rs", 300)
    service = holding(box, granted["access_token"])
    assert service.ids("Observation") == ["other", "own"]
    service.refusal(403, "DELETE Observation/own")
    assert "used already" in backend_token(box, algorithm, jti="once").text
    assert {(each["kind"], each.get("by")) for each in box.log()} == {
        ("token", "backend"),
        ("request", "backend"),
        ("token", None),
    }


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"key": rsa.generate_private_key(65537, 2048)}, "Signature"),
        ({"algorithm": "HS384", "key": "k" * 48}, "RS384 or ES384"),
        ({"algorithm": "none", "key": ""}, "RS384 or ES384"),
        ({"aud": "http://elsewhere.invalid/token"}, "aud must be"),
        ({"exp": 1}, "expired"),
        ({"exp": 2**33}, "five minutes"),
        ({"exp": 10**400}, "too large"),
        ({"iss": "\ud800"}, "no client"),
        ({"jti": None}, "jti"),
        ({"sub": "another"}, "subject"),
        ({"nbf": 2**33}, "not yet valid"),
        ({"iat": 2**33}, "not yet valid"),
        ({"exp": str(2**33)}, "a number"),
        ({"header": {}}, "0 keys of that kid"),
        ({"header": {"kid": "RS384", "jku": "http://127.0.0.1:1/keys"}}, "jku"),
        ({"form": {"client_id": "another"}}, "not the client_id"),
        ({"iss": "stranger"}, "no client"),
    ],
)
def test_a_bad_assertion_is_refused(server, changed, cause):
    refused = backend_token(guarded(server, smart_clients=[BACKEND]), **changed)
    assert (refused.status_code, refused.json()["error"], cause in refused.text) == (400, "invalid_client", True)


def test_clients_come_from_a_file_and_keys_from_their_url(tmp_path):
    with stand_in(lambda *_: (200, JWKS)) as url:
        (tmp_path / "clients.yaml").write_text(f"- client_id: backend\n  jwks_uri: {url}\n")
        with serving("--population", "none", "--smart-clients", tmp_path / "clients.yaml") as server:
            server.default.refusal(401, "GET Patient")
            holding(server.default, backend_token(server.default).json()["access_token"]).ok("GET Patient")
    (tmp_path / "bad.json").write_text(json.dumps([{"client_id": "a", "jwks": {"keys": [{"kty": "EC", "d": "x"}]}}]))
    assert (
        "bad.json: [0].jwks: has a private key" in cli("serve", "--smart-clients", tmp_path / "bad.json", code=2).stderr
    )
