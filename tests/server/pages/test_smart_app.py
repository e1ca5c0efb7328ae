"""The JavaScript fhirclient, from the live page through the launcher to the example app."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.judging import task_with
from tests.support.programs import ROOT
from tests.support.smart import holding, post
from tests.support.smart_clients import HOSPITAL, verified


@pytest.fixture
def app_url():
    if not (ROOT / "node_modules/fhirclient/build/fhir-client.js").exists():
        (pytest.fail if os.environ.get("REQUIRE_TEST_DATA") else pytest.skip)("no fhirclient: run make fhirclient")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=ROOT)) as files:
        threading.Thread(target=files.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://localhost:{files.server_port}/examples/smart_app.html"
        files.shutdown()


@pytest.mark.whole
def test_fhirclient_completes_an_ehr_launch_with_openid(start, page, app_url):
    server = start()
    box = server.default  # on which origins are checked
    box.reset(task=task_with("answer: {equals: 1}", HOSPITAL, smart=True))
    page.goto(f"{server.url}/#token={server.token}")
    page.goto(page.get_by_role("link", name="Launch an app").get_attribute("href"))

    page.get_by_label("Name", exact=True).fill("oka")
    page.get_by_role("button", name="Find patients").click()
    page.get_by_role("button", name="List this patient").click()
    page.get_by_label("Encounter").select_option("old")
    page.get_by_label("User").select_option("RelatedPerson/son")
    page.get_by_role("button", name="Launch").click()  # the browser asks for the URL
    page.get_by_label("launch URL").fill("app.html")
    page.get_by_role("button", name="Launch").click()
    expect(page.get_by_role("alert")).to_contain_text("a whole URL")
    assert page.evaluate("window.hacked") is None
    page.get_by_label("launch URL").fill(app_url)
    page.get_by_role("button", name="Launch").click()

    expect(page.locator("#context")).to_have_text("Opened by Junior, in encounter old")
    expect(page.locator("#patient")).to_have_text("Okafor")
    expect(page.locator("#results li")).to_have_count(1)
    first = page.evaluate("FHIR.oauth2.ready().then((client) => client.state.tokenResponse)")
    assert verified(box, first["id_token"], "example-app")["fhirUser"] == "RelatedPerson/son"

    renewed = page.evaluate("FHIR.oauth2.ready().then((client) => client.refresh())")["tokenResponse"]
    assert renewed["access_token"] != first["access_token"]
    holding(box, renewed["access_token"]).ok("GET Patient/p1")
    revoking = (
        "([url, token]) => fetch(url, {method: 'POST', body: new URLSearchParams({token})}).then((reply) => reply.ok)"
    )
    assert page.evaluate(revoking, [f"{box.sandbox_url}/auth/revoke", renewed["refresh_token"]])
    assert post(box, "introspect", token=first["access_token"]).json() == {"active": False}
