"""The live page's controls, at the sizes of a desktop and of a phone, on a server that was started with --gate."""

import json
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from tests.support.judging import task_with
from tests.support.live_page import ORDER, button, dose, press, read_through, watch
from tests.support.programs import serving
from tests.support.resources import order, patient

pytestmark = pytest.mark.whole

MR = "{coding: [{system: 'http://terminology.hl7.org/CodeSystem/v2-0203', code: MR}]}"
ZOE = patient(
    "z9",
    f"name: [{{family: Zúñiga, given: [Zoë]}}], birthDate: '1960-04-18', identifier: [{{type: {MR}, value: '97024945'}}]",
)


@pytest.fixture(scope="module")
def server():
    with serving("--population", "none", "--gate") as running:
        yield running


def sandbox_count(server):
    return server.control("GET").json()["total"]


def test_a_task_s_patient_is_shown_and_is_found_by_what_is_printed(sized_page, server):
    page = sized_page
    watch(page, server.open(task=task_with("read: [Patient/z9]", [ZOE])))
    people = page.locator(".people button")
    expect(page.locator(".chart h3")).to_have_text("Zoë Zúñiga")
    printed = people.first.inner_text()
    assert printed == "Zoë Zúñiga, MRN 97024945 born 1960-04-18"
    field = page.get_by_label("Find a patient")
    for text in (printed, "MRN 97024945", "zuniga, zoe 1960-04-18", "04/18/1960", "z9", "Patient/z9"):
        field.fill("")
        expect(people).to_have_count(3)
        field.fill(text)
        field.press("Enter")
        expect(people).to_have_text([printed])
    field.fill("Okafor 97024945")
    field.press("Enter")
    expect(page.get_by_text("No patient matches.")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_double_click_opens_one_sandbox_with_the_gate_and_the_level_asked_for(sized_page, server):
    page = sized_page
    watch(page, server.default)
    before = sandbox_count(server)
    page.get_by_label("Hold writes for approval").uncheck()
    button(page, "Open a sandbox").dblclick(delay=100)
    expect(page.get_by_text("Go straight to the record")).to_be_visible()
    ungated = page.url.partition("sandbox=")[2]
    assert server.http.post(f"{server.url}/s/{ungated}/fhir/Patient", json=patient()).status_code == 201

    task = page.get_by_label("Task")
    task.fill("ehr")
    press(page, "Open a sandbox")
    suggested = re.search(r"such as (\S+)", page.locator("aside").get_by_role("alert").inner_text())[1]
    for id in (suggested, task.get_attribute("placeholder")):
        expect(page.locator(f"datalist option[value='{id}']")).to_have_count(1)
    task.fill(suggested)
    expect(page.get_by_label("Level").locator("option:enabled")).to_have_text(["normal"])
    task.fill("shift/inbox/1")
    page.get_by_label("Level").select_option("easy")
    page.get_by_label("Hold writes for approval").check()
    task.press("Enter")
    task.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("shift/inbox/1")
    expect(page.locator("main .facts").first).to_contain_text("LeveleasyWritesHeld for approval")
    assert sandbox_count(server) == before + 2


def test_deciding_by_keyboard_keeps_the_focus_and_the_agent_s_statuses_are_recorded(sized_page, server):
    page = sized_page
    box = server.open(task=task_with(ORDER), settings={"gate_wait": 60})
    watch(page, box)
    waiting = page.locator(".urgent .held")
    focused = page.locator(":focus")
    with ThreadPoolExecutor() as agent:
        first = agent.submit(box.send, "POST MedicationRequest", dose("40"))
        expect(waiting).to_have_count(1)
        second = agent.submit(box.send, "POST MedicationRequest", dose("80"))
        expect(waiting).to_have_count(2)
        read_through(waiting.first)
        button(waiting.first, "Approve").press("Enter")
        expect(focused).to_have_text(re.compile("^Approved"))
        page.keyboard.press("Enter")
        page.keyboard.press("Tab")
        expect(waiting.get_by_label("Reason")).to_be_focused()
        page.keyboard.press("Tab")
        page.keyboard.press("Tab")
        expect(button(waiting, "Reject")).to_be_enabled()
        page.keyboard.press("Space")
        expect(focused).to_have_text(re.compile("^Rejected"))
        assert [first.result().status_code, second.result().status_code] == [201, 403]
    button(page, "Clear decided").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_be_focused()

    expect(page.locator(".timeline .status")).to_have_text(["→ kept waiting", "→ kept waiting", "→ 201", "→ 403"])
    with page.expect_download() as download:
        press(page, "Download the audit trail")
    events = map(json.loads, download.value.path().read_text().splitlines())
    assert [event["outcomeDesc"][:8] for event in events] == ["HTTP 201", "HTTP 403"] * 2

    box.reset(task=task_with(ORDER), settings={"gate_wait": 0.01})
    assert box.send("POST MedicationRequest", order()).status_code == 202
    expect(page.locator(".timeline .status")).to_have_text(["→ kept waiting", "→ 202"])

    box.reset(task=task_with(ORDER), settings={"gate_wait": 60})
    connection = HTTPConnection(server.url.removeprefix("http://"))
    connection.request("DELETE", f"/s/{box.id}/fhir/Patient/p2")
    expect(page.locator(".timeline .status")).to_have_text(["→ kept waiting"])
    connection.close()
    expect(page.locator(".timeline .status")).to_have_text(["→ kept waiting", "→ no reply"])
    box.delete()


def test_a_hung_server_is_shown_as_hung_and_signing_out_forgets_everything(sized_page, server):
    page = sized_page
    watch(page, server.open(task=task_with(ORDER)))
    page.get_by_label("Your name").fill("Dr. Ito")
    page.get_by_text("Write as someone else").click()
    page.get_by_label("Who writes").fill("Dr. Rao")
    alert = page.locator(".alert")
    server.process.send_signal(signal.SIGSTOP)
    try:
        expect(alert).to_contain_text("not answering")
        expect(alert).to_be_in_viewport()
        expect(page).to_have_title("(out of date) fhir-sandbox")
        server.process.send_signal(signal.SIGCONT)
        expect(alert).to_be_hidden()
        server.process.send_signal(signal.SIGSTOP)
        press(page, "Sign out")  # it needs no server
        expect(page.get_by_label("Control token")).to_be_visible()
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert (page.evaluate("sessionStorage.length"), page.url) == (0, f"{server.url}/")
    page.get_by_label("Control token").fill(server.token)
    press(page, "Sign in")
    expect(page.get_by_label("Your name")).to_have_value("")
