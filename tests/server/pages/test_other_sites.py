"""Pages of other sites, in a real browser. Every name here leads to this machine."""

from contextlib import contextmanager

import pytest

from fhir_sandbox import Server
from tests.support.programs import stand_in

pytestmark = pytest.mark.whole

READ = "url => fetch(url).then(reply => reply.text(), () => 'blocked')"
WRITE = """url => fetch(url, {
    method: 'PUT', headers: {'Content-Type': 'application/fhir+json'}, body: '{"resourceType":"Patient","id":"p"}'
}).then(reply => reply.status, () => 'blocked')"""
# None of these needs the server's leave to be sent.
SEND_BLINDLY = """async root => {
    const loaded = element => new Promise(done => {
        element.onload = element.onerror = done;
        document.body.append(element);
    });
    const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
    await fetch(`${root}/fhir/Patient`, {method: 'POST', mode: 'no-cors', body: new Blob(['{"resourceType":"Patient"}'])});
    await fetch(`${root}/s/default/finish`, {method: 'POST', mode: 'no-cors', referrerPolicy: 'no-referrer'});
    await loaded(create('img', {src: `${root}/fhir/Patient/p`}));
    await loaded(create('iframe', {src: `${root}/fhir/Patient/p`}));
    const frame = create('iframe', {name: 'reply'});
    await loaded(frame);
    const form = create('form', {action: `${root}/fhir/Binary`, method: 'POST', enctype: 'text/plain', target: 'reply'});
    document.body.append(form);
    await new Promise(done => { frame.onload = done; form.submit(); });
}"""


@pytest.fixture(scope="module")
def sandbox_server():
    with Server("none") as server:
        yield server


@contextmanager
def visiting(browser, name, headers=None):
    headers = {"Content-Type": "text/html"} | (headers or {})
    with stand_in(lambda *_: (200, b"<body>", headers)) as url, browser.new_context() as context:
        page = context.new_page()
        page.goto(url.replace("127.0.0.1", name))
        yield page


@pytest.mark.parametrize(
    ("name", "headers"),
    [("stranger.example", None), ("localhost", {"Content-Security-Policy": "sandbox allow-scripts"})],
)
def test_another_site_and_a_page_with_no_origin_neither_read_nor_write(browser, sandbox_server, name, headers):
    box = sandbox_server.attach()
    box.reset()
    with visiting(browser, name, headers) as page:
        assert page.evaluate(READ, f"{box.fhir_url}/Patient") == "blocked"
        assert page.evaluate(WRITE, f"{box.fhir_url}/Patient/p") == "blocked"
        if headers is None:
            page.evaluate(SEND_BLINDLY, sandbox_server.url)
    assert box.log() == []


def test_a_name_that_was_rebound_to_this_machine_reads_nothing(browser, sandbox_server):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(sandbox_server.url.replace("127.0.0.1", "stranger.example") + "/health")
        assert "does not answer to the Host" in page.evaluate(READ, "/fhir/Patient")


def test_an_app_on_this_machine_reads_and_writes(browser, sandbox_server):
    box = sandbox_server.attach()
    box.reset()
    with visiting(browser, "localhost") as page:
        assert page.evaluate(WRITE, f"{box.fhir_url}/Patient/p") == 201
        assert "searchset" in page.evaluate(READ, f"{box.fhir_url}/Patient")


def test_an_allowed_site_reads_and_writes(browser):
    with visiting(browser, "app.example") as page, Server("none", allow_origins=[page.url]) as server:
        assert page.evaluate(WRITE, f"{server.url}/fhir/Patient/p") == 201
        assert "searchset" in page.evaluate(READ, f"{server.url}/fhir/Patient")
