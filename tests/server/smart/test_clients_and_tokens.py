"""Confidential clients, introspection and revocation."""

import hashlib
import json
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote_plus

import pytest
from fhirclient.client import FHIRClient
from fhirclient.server import FHIRUnauthorizedException

from fhir_sandbox.cli.options import ServerOptions
from fhir_sandbox.core.errors import InputError
from tests.support.client import Box, refusal_text
from tests.support.programs import serving
from tests.support.smart import CALLBACK, authorize, holding, issued, post, redeem, refresh, sent_back
from tests.support.smart_clients import CLIENTS, SECRET, assertion, hospital, verified

SCOPE = "openid fhirUser offline_access patient/*.rs"
NO_PKCE = {"code_challenge": None, "code_challenge_method": None}


@pytest.fixture(scope="module")
def ehr(server):
    return hospital(server, smart_clients=CLIENTS)


def code_for(box, client, **changed):
    return sent_back(authorize(box, SCOPE, client_id=client, **changed))["code"]


def basic(text):
    return {"headers": {"Authorization": f"Basic {b64encode(text.encode()).decode()}"}}


def test_pythons_fhirclient_completes_a_confidential_launch(ehr):
    def launching(secret):
        started = ehr.control("POST", "launch", {"patient": "p1"})
        settings = {"app_id": "web", "app_secret": secret, "api_base": started["iss"], "redirect_uri": CALLBACK}
        smart = FHIRClient(settings | {"launch_token": started["launch"], "scope": SCOPE})
        smart.prepare()
        smart.handle_callback(ehr.server.http.get(smart.authorize_url).headers["Location"])
        return smart

    smart = launching(SECRET)
    assert (smart.patient.name[0].family, smart.launch_context["encounter"]) == ("Okafor", "last")
    assert verified(ehr, smart.launch_context["id_token"], "web")["fhirUser"] == "Practitioner/d1"
    assert smart.reauthorize()
    with pytest.raises(FHIRUnauthorizedException):
        launching("another")


RIGHT = {
    "basic": lambda box: ("web", basic(f"web:{SECRET}")),
    "basic, form-encoded": lambda box: ("web", basic(f"web:{quote_plus(SECRET)}")),
    "form": lambda box: ("web", {"client_id": "web", "client_secret": SECRET}),
    "assertion": lambda box: ("keyed", assertion(box, "ES384", client="keyed")),
}


@pytest.mark.parametrize("way", RIGHT)
def test_a_confidential_client_proves_itself_at_every_endpoint(ehr, way):
    def proof():
        return RIGHT[way](ehr)[1]

    client = RIGHT[way](ehr)[0]
    digest = "sha256:" + hashlib.sha256(SECRET.encode()).hexdigest()
    wrong = [{}, {"client_id": client}, basic(f"{client}:x"), basic(f"{client}:"), basic(f"{client}:{digest}")]
    wrong += [basic(f"app:{SECRET}"), {"client_id": client, "client_secret": "x"}, {"client_id": "app"}]
    wrong += [{"headers": {"Authorization": "Basic !"}}, assertion(ehr, client=client, aud="http://x.invalid")]
    code = code_for(ehr, client)
    assert not any(redeem(ehr, code, **sent).is_success for sent in wrong)
    reply = redeem(ehr, code, **proof()).json()
    for sent in wrong:
        assert not refresh(ehr, reply, **sent).is_success
        assert not post(ehr, "introspect", token=reply["access_token"], **sent).is_success
        assert not post(ehr, "revoke", token=reply["refresh_token"], **sent).is_success
    assert refresh(ehr, reply, **proof()).is_success
    assert post(ehr, "introspect", token=reply["access_token"], **proof()).json()["active"]
    assert post(ehr, "revoke", token=reply["refresh_token"], **proof()).is_success
    assert refresh(ehr, reply, **proof()).json()["error"] == "invalid_grant"


def test_a_wrong_secret_gets_a_challenge_and_two_proofs_are_one_too_many(ehr):
    refused = redeem(ehr, code_for(ehr, "web"), **basic("web:x"))
    assert (refused.status_code, refused.json()["error"]) == (401, "invalid_client")
    assert refused.headers["WWW-Authenticate"].startswith("Basic")
    twice = redeem(ehr, code_for(ehr, "web"), client_secret=SECRET, **basic(f"web:{SECRET}"))
    assert twice.json()["error"] == "invalid_request"


def test_only_a_confidential_client_may_go_without_pkce(ehr):
    assert "PKCE" in sent_back(authorize(ehr, SCOPE, **NO_PKCE))["error_description"]
    proof = basic(f"web:{SECRET}")
    assert "43 to 128" in redeem(ehr, code_for(ehr, "web"), code_verifier=None, **proof).text
    code = code_for(ehr, "web", **NO_PKCE)
    assert "no code_challenge" in redeem(ehr, code, **proof).text
    assert redeem(ehr, code, code_verifier=None, **proof).is_success


def test_with_no_list_any_secret_will_do(server):
    box = hospital(server)
    for sent in (basic("app:anything"), {"client_id": "app", "client_secret": "anything"}):
        reply = redeem(box, code_for(box, "app"), **sent).json()
        assert post(box, "introspect", token=reply["access_token"], **sent).json()["active"]


def test_a_secret_is_never_kept_or_quoted(server):
    secret = "THE-SECRET"
    client = {"client_id": "web", "client_secret": secret, "redirect_uris": [CALLBACK]}
    box = hospital(server, smart_clients=[client])
    attempts = [basic(f"{secret}:web"), {"client_id": secret, "client_secret": "web"}, basic(f"web:{secret}")]
    seen = [redeem(box, code_for(box, "web"), **sent).text for sent in attempts]
    assert "access_token" in seen[-1]
    seen += [server.control("GET", f"/{box.id}{part}").text for part in ("", "/log", "/audit")]
    box.send(f"GET Patient?_count=1&access_token={secret}")
    seen.append(json.dumps(box.log()))
    misshapen = (client, [[client]], {"web": client}, {"secret": secret}, [f"client_secret:{secret}"])
    for clients in (*misshapen, [client | {"client_secret": [secret]}], [client | {"scope": "x"}]):
        seen.append(refusal_text(server.control("POST", body={"settings": {"smart_clients": clients}}), 400))
    assert secret not in "".join(seen)


@pytest.mark.parametrize("typed", ["", "''", "!THE-SECRET", "*THE-SECRET", "&THE-SECRET", "[THE-SECRET]"])
def test_a_secret_that_yaml_misreads_is_refused_and_not_quoted(tmp_path, typed):
    (tmp_path / "c.yaml").write_text(f"- client_id: web\n  client_secret: {typed}\n")
    with pytest.raises(InputError, match=r"c\.yaml") as refused:
        ServerOptions(smart_clients=tmp_path / "c.yaml").config()
    assert "SECRET" not in str(refused.value).partition("c.yaml")[2]


def test_a_clients_scope_can_withhold_identity_and_refresh(server):
    box = hospital(server, smart_clients=[CLIENTS[0] | {"scope": "launch openid patient/*.rs"}])
    reply = issued(box, SCOPE)
    assert (reply["scope"], "refresh_token" in reply) == ("patient/*.rs openid", False)


def test_introspection_repeats_what_came_with_the_token(ehr):
    launch = ehr.control("POST", "launch", {"patient": "p1", "intent": "review", "need_patient_banner": False})
    reply = issued(ehr, f"launch {SCOPE}", launch=launch["launch"])
    claims = verified(ehr, reply["id_token"])
    as_agent = {"headers": {"Authorization": f"Bearer {ehr.access_token}"}}
    found = post(ehr, "introspect", token=reply["access_token"], **as_agent).json()
    context = ("scope", "token_type", "patient", "encounter", "intent", "need_patient_banner", "smart_style_url")
    expected = {name: reply[name] for name in context} | {name: claims[name] for name in ("iss", "sub", "fhirUser")}
    assert found == expected | {"active": True, "client_id": "app", "exp": pytest.approx(claims["exp"], abs=5)}
    assert (found["intent"], found["need_patient_banner"]) == ("review", False)
    assert post(ehr, "introspect", token=reply["refresh_token"], **as_agent).json()["active"]
    for other in ("nonsense", reply["id_token"], launch["launch"], code_for(ehr, "app"), ehr.fork().access_token):
        assert post(ehr, "introspect", token=other, **as_agent).json() == {"active": False}
    assert post(ehr, "introspect", token="x", headers={"Authorization": "Bearer x"}).status_code == 401


def test_revoking_ends_one_access_token_or_all_of_a_launch(ehr):
    def works(reply):
        return holding(ehr, reply["access_token"]).send("GET Patient/p1").is_success

    first, unrelated = issued(ehr, SCOPE), issued(ehr, SCOPE)
    second = refresh(ehr, first).json()
    assert post(ehr, "revoke", token=first["access_token"], client_id="app").status_code == 200
    assert (works(first), works(second), refresh(ehr, first).is_success) == (False, True, True)
    post(ehr, "revoke", token=second["refresh_token"], token_type_hint="access_token")
    assert (works(second), refresh(ehr, first).is_success, works(unrelated)) == (False, False, True)
    over_mcp = ehr.server.http.post(
        f"{ehr.sandbox_url}/mcp", headers={"Authorization": f"Bearer {second['access_token']}"}
    )
    assert over_mcp.status_code == 401
    assert [post(ehr, "revoke", token=gone).status_code for gone in ("nonsense", first["access_token"])] == [200, 200]


def test_online_access_ends_with_a_reset_and_offline_access_does_not(ehr):
    box = ehr.fork()
    online, offline = issued(box, "online_access patient/*.rs"), issued(box, SCOPE)
    online = refresh(box, online).json()
    box.reset()
    assert (refresh(box, online).is_success, refresh(box, offline).is_success) == (False, True)
    assert "refresh_token" not in issued(box, "patient/Observation.rs?code=offline_access")


@pytest.mark.whole
def test_the_key_is_made_when_it_is_first_needed(start):
    server = start()

    def has_key():
        with server.sandboxes.database.reading() as transaction:
            return transaction.fact("openid key") is not None

    box = hospital(server)
    issued(box, "patient/*.rs")
    assert not has_key()
    issued(box, "openid")
    assert has_key()


@pytest.mark.whole
def test_the_key_and_revocations_hold_across_workers_and_a_restart(db):
    options = ("--population", "none", "--db", db)
    with serving(*options, "--workers", "2") as server:
        box = hospital(server)

        def on_any_worker(url, **headers):
            with ThreadPoolExecutor(8) as pool:
                return list(pool.map(lambda _: server.http.get(url, headers={"Connection": "close"} | headers), range(16)))  # fmt: skip

        [keys] = {response.text for response in on_any_worker(f"{box.sandbox_url}/auth/jwks")}
        revoked, kept = issued(box, SCOPE), issued(box, SCOPE)
        post(box, "revoke", token=revoked["refresh_token"])
        refusals = on_any_worker(f"{box.fhir_url}/Patient", Authorization=f"Bearer {revoked['access_token']}")
        assert {response.status_code for response in refusals} == {401}
    with serving(*options) as server:
        box = Box(server, server.control("GET", f"/{box.id}").json())
        assert server.http.get(f"{box.sandbox_url}/auth/jwks").text == keys
        assert (refresh(box, revoked).is_success, refresh(box, kept).is_success) == (False, True)
    assert json.loads(keys)["keys"][0].keys() == {"kty", "n", "e", "use", "alg", "kid"}
