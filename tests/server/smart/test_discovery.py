"""Whatever discovery advertises is tried here. Something new that has no trial fails the test."""

import pytest

from tests.support.smart import authorize, holding, issued, launched, post, redeem, refresh, sent_back, token
from tests.support.smart_clients import BACKEND, CATEGORY, CLIENTS, SECRET, assertion, hospital, verified


def from_ehr(box, scope="launch openid"):
    return issued(box, scope, launch=box.control("POST", "launch", {"patient": "p1"})["launch"])


def redeems(box, client, method="GET", **proof):
    code = sent_back(authorize(box, "openid", method, client_id=client))["code"]
    return redeem(box, code, **proof).is_success


def refreshes(box, scope):
    return refresh(box, issued(box, f"openid {scope}")).is_success


def sees(box, scope):
    return launched(box, scope).ids("Observation")


def serves_backend(box):
    return token(box, grant_type="client_credentials", scope="system/*.rs", **assertion(box)).is_success


def honours(box, scope):
    if scope.startswith("system/"):
        form = assertion(box, client="keyed")
        return token(box, grant_type="client_credentials", scope=scope, **form).json()["scope"] == scope
    return scope in from_ehr(box, f"openid {scope}")["scope"].split()


TRIALS = {
    "capabilities": {
        "launch-ehr": lambda box: "launch" in from_ehr(box)["scope"],
        "launch-standalone": lambda box: redeems(box, "app"),
        "authorize-post": lambda box: redeems(box, "app", "POST"),
        "client-public": lambda box: redeems(box, "app"),
        "client-confidential-symmetric": lambda box: redeems(box, "web", auth=("web", SECRET)),
        "client-confidential-asymmetric": lambda box: post(box, "introspect", token="x", **assertion(box)).is_success,
        "sso-openid-connect": lambda box: verified(box, issued(box, "openid fhirUser")["id_token"])["fhirUser"],
        "context-banner": lambda box: from_ehr(box)["need_patient_banner"] is True,
        "context-style": lambda box: box.server.http.get(from_ehr(box)["smart_style_url"]).json()["color_text"],
        "context-ehr-patient": lambda box: from_ehr(box)["patient"] == "p1",
        "context-ehr-encounter": lambda box: from_ehr(box)["encounter"] == "last",
        "context-standalone-patient": lambda box: issued(box, "openid launch/patient")["patient"] == "p1",
        "context-standalone-encounter": lambda box: issued(box, "openid launch/encounter")["encounter"] == "last",
        "permission-offline": lambda box: refreshes(box, "offline_access"),
        "permission-online": lambda box: refreshes(box, "online_access"),
        "permission-patient": lambda box: sees(box, "patient/*.rs") == ["lab", "pulse"],
        "permission-user": lambda box: sees(box, "user/*.rs") == ["lab", "pulse", "their-lab"],
        "permission-v1": lambda box: sees(box, "patient/Observation.read") == ["lab", "pulse"],
        "permission-v2": lambda box: sees(box, f"patient/Observation.rs?category={CATEGORY}|laboratory") == ["lab"],
    },
    "grant_types_supported": {
        "authorization_code": lambda box: redeems(box, "app"),
        "refresh_token": lambda box: refreshes(box, "offline_access"),
        "client_credentials": serves_backend,
    },
    "token_endpoint_auth_methods_supported": {
        "none": lambda box: redeems(box, "app", client_id="app"),
        "client_secret_basic": lambda box: redeems(box, "web", auth=("web", SECRET)),
        "client_secret_post": lambda box: redeems(box, "web", client_id="web", client_secret=SECRET),
        "private_key_jwt": lambda box: redeems(box, "keyed", **assertion(box, client="keyed")),
    },
    "token_endpoint_auth_signing_alg_values_supported": {
        "RS384": lambda box: redeems(box, "keyed", **assertion(box, "RS384", client="keyed")),
        "ES384": lambda box: redeems(box, "keyed", **assertion(box, "ES384", client="keyed")),
    },
}


def discover(box):
    return box.server.http.get(f"{box.fhir_url}/.well-known/smart-configuration").json()


@pytest.mark.parametrize(
    ("settings", "left_out"),
    [
        ({}, set()),
        pytest.param({"smart_patient": "p1"}, {"permission-user", "client_credentials"}, marks=pytest.mark.whole),
        pytest.param(
            {"smart_scope": "openid patient/*.rs system/*.rs"},
            {"permission-user", "sso-openid-connect", "permission-offline", "permission-online", "refresh_token"},
            marks=pytest.mark.whole,
        ),
    ],
)
def test_all_that_is_advertised_works(server, settings, left_out):
    box = hospital(server, smart_clients=CLIENTS, **settings)
    advertised = discover(box)
    for key, trials in TRIALS.items():
        assert set(advertised[key]) == trials.keys() - left_out
        assert [name for name in advertised[key] if not trials[name](box)] == []
    assert [scope for scope in advertised["scopes_supported"] if not honours(box, scope)] == []
    assert ("issuer" in advertised) == ("sso-openid-connect" not in left_out)


def test_a_sandbox_for_backend_services_advertises_no_launch(server):
    box = hospital(server, smart_clients=[BACKEND])
    advertised = discover(box)
    assert advertised["capabilities"] == ["client-confidential-asymmetric", "permission-v1", "permission-v2"]
    assert (advertised["grant_types_supported"], serves_backend(box)) == (["client_credentials"], True)
    assert "launch" not in server.control("GET", f"/{box.id}").json()


def test_the_three_documents_name_the_same_endpoints_and_a_browser_may_call_each(server):
    box = holding(hospital(server), None)
    advertised = discover(box)
    of_openid = server.http.get(f"{advertised['issuer']}/.well-known/openid-configuration").json()
    assert all(of_openid[key] == advertised[key] for key in advertised.keys() - {"capabilities"})
    [uris] = box.ok("GET metadata?_summary=true")["rest"][0]["security"]["extension"]
    endpoints = {url for key, url in advertised.items() if key.endswith("_endpoint")}
    assert {uri["valueUri"] for uri in uris["extension"]} == endpoints
    asking = {"Origin": "http://app.invalid", "Access-Control-Request-Method": "POST"}
    for url in endpoints:
        preflight = server.http.options(url, headers=asking | {"Access-Control-Request-Headers": "authorization"})
        refused = server.http.post(url, headers={"Origin": "http://app.invalid"})
        assert (preflight.status_code, refused.status_code) == (200, 400)
        assert refused.headers["Access-Control-Allow-Origin"] == "*"
