"""A stranger's web page reaches no data, and everyone else still does."""

import re

import httpx
import pytest

import fhir_sandbox
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.population.recipe import Recipe
from tests.support.client import Server, refusal_text
from tests.support.programs import serving

STRANGER = "https://stranger.example"
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


def status(server, headers, path="/fhir/Patient?_count=0"):
    return server.http.get(server.url + path, headers=headers).status_code


def test_every_route_with_data_refuses_a_stranger_and_logs_nothing():
    strangers = [{"Origin": STRANGER}, {"Origin": "null"}, {"Host": "stranger.example:8080"}]
    with host(Recipe("none"), Address(), token="secret") as hosted:
        server = Server(hosted.url, hosted.token)
        routes = {route.path for route in hosted.app.routes if ".well-known" not in route.path} - {"/", "/health"}
        for route in {*routes, "/e/1/s/default/fhir/Patient", "/e/1/s/default/mcp"}:
            url = server.url + re.sub(r"\{.*?\}", "Patient", route.replace("{id}", "default"))
            for stranger in strangers:
                headers = stranger | {"Authorization": "Bearer secret", "Access-Control-Request-Method": "PUT"}
                for method in ("GET", "POST", "OPTIONS"):
                    response = server.http.request(method, url, headers=headers)
                    assert response.status_code == 403, (method, route, stranger)
                    assert "access-control-allow-origin" not in response.headers
        assert server.default.log() == []
        assert status(server, strangers[2], "/health") == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://localhost.stranger.example"},
        {"Origin": "http://127.0.0.1.stranger.example"},
        {"Origin": "http://localhost@stranger.example"},
        {"Origin": "http://203.0.113.7:8080"},
        {"Origin": "http://printer.local"},
        {"Origin": ""},
        {"Host": "127.0.0.1.stranger.example"},
        {"Host": "stranger.example."},
        {"Host": "stranger.example", "X-Forwarded-Host": "localhost"},
        {"Host": "stranger.example", "Origin": "http://stranger.example", "Sec-Fetch-Site": "same-origin"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe", "Referer": f"{STRANGER}/localhost"},
    ],
)
def test_a_stranger_cannot_pass_for_this_machine(server, headers):
    assert status(server, headers) == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://localhost:3000"},
        {"Origin": "https://app.localhost"},
        {"Origin": "http://127.0.0.2:5173"},
        {"Origin": "http://[::1]:5173"},
        {"Host": "LOCALHOST:9"},
        {"Host": "ehr:8080"},
        {"Host": "my_ehr-1"},
        {"Host": "host.docker.internal:8080"},
        {"Host": "ehr.tests.svc.cluster.local"},
        {"Host": "[2001:db8::1]:8080"},
        {"Host": "192.0.2.4:8080", "Origin": "http://192.0.2.4:8080"},
        {"Origin": "https://proxy.example", "Sec-Fetch-Site": "same-origin"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image", "Referer": "http://localhost:3000/"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_this_machine_and_its_containers_are_served(server, headers):
    assert status(server, headers) == 200


def test_a_refusal_names_the_option(server):
    assert f"--allow-origin {STRANGER}" in server.default.refusal(403, "GET Patient", headers={"Origin": STRANGER})
    assert "--public-url" in server.default.refusal(403, "GET Patient", headers={"Host": "ehr.example.org"})


def test_a_generated_secret_is_served_under_any_name(server, box):
    named = {"Host": "ehr.example.org"}
    box.ok("GET Patient", headers=named | {"Origin": STRANGER})
    control = named | {"Authorization": f"Bearer {server.token}"}
    assert status(server, control, "/control/server") == 200
    assert status(server, control | {"Origin": STRANGER}, "/control/server") == 403


def test_a_sandbox_with_a_chosen_name_is_guarded(start):
    server = start()
    server.http.post(
        f"{server.url}/control/sandboxes/ward/lease",
        headers={"Authorization": f"Bearer {server.token}", "Sandbox-Lease": "mine"},
    ).raise_for_status()
    assert status(server, {}, "/s/ward/fhir/Patient") == 200
    refusal_text(server.http.get(f"{server.url}/s/ward/fhir/Patient", headers={"Origin": STRANGER}), 403)


def test_mcp_checks_the_origin_in_every_sandbox(server, box):
    def ping(origin):
        headers = {"Origin": origin, "Accept": "application/json, text/event-stream"}
        return server.http.post(f"{box.sandbox_url}/mcp", json=PING, headers=headers)

    refused = ping(STRANGER)
    assert refused.status_code == 403
    assert "--allow-origin" in refused.json()["error"]["message"]
    assert ping("http://localhost:6274").status_code == 200


def test_what_the_owner_names_is_allowed_and_no_more():
    client = {"client_id": "app", "redirect_uris": ["https://smart.example/back"]}
    address = Address(public_url="https://ehr.example.org/ehr", allow_origins=("HTTPS://App.Example:443/",))
    with host(Recipe("none"), address, settings={"smart_clients": [client]}) as hosted:
        server = Server(hosted.url, hosted.token)
        for origin in ("https://app.example", "https://ehr.example.org", "https://smart.example"):
            assert status(server, {"Origin": origin, "Host": "ehr.example.org"}, "/fhir/metadata?_summary=true") == 200
        for origin in ("http://app.example", "https://app.example:8443", "https://sub.app.example"):
            assert status(server, {"Origin": origin}, "/fhir/metadata") == 403


def test_a_star_allows_everyone():
    with fhir_sandbox.Server("none", allow_origins=["*"]) as server:
        headers = {"Origin": STRANGER, "Host": "stranger.example"}
        assert httpx.get(f"{server.url}/fhir/Patient", headers=headers, trust_env=False).status_code == 200


@pytest.mark.parametrize("origin", ["app.example", "https://app.example/app", "https://*.example", "null", ""])
def test_an_origin_that_no_browser_would_send_is_refused(origin):
    with pytest.raises(fhir_sandbox.InputError, match="--allow-origin"):
        fhir_sandbox.Server("none", allow_origins=[origin]).start()


@pytest.mark.whole
def test_every_worker_has_the_allowed_origins():
    allowed = ["--allow-origin", "https://a.example", "--allow-origin", "https://b.example"]
    with serving("--population", "none", "--workers", 2, *allowed) as server:
        for origin, expected in [("https://a.example", 200), ("https://b.example", 200), (STRANGER, 403)] * 10:
            assert status(server, {"Origin": origin, "Connection": "close"}) == expected
