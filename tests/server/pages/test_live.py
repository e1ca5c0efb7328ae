"""The page at the server's root."""

import json
import re
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.support.client import bundle, entry
from tests.support.judging import task_with
from tests.support.live_page import ORDER, approve, dose, press, watch
from tests.support.markup import MARKUP
from tests.support.resources import observation, order, patient, resource


@pytest.fixture
def server(start):
    return start()


def test_the_page_holds_no_data_and_wants_the_token(page, server):
    box = server.open(task=task_with(ORDER))
    response = page.goto(server.url)
    assert "frame-ancestors 'none'" in response.headers["content-security-policy"]
    assert server.token not in response.text()
    assert box.id not in response.text()
    page.get_by_label("Control token").fill("wrong")
    press(page, "Sign in")
    expect(page.get_by_role("alert")).to_contain_text("is not this server")
    page.get_by_label("Control token").fill(server.token)
    press(page, "Sign in")
    expect(page.get_by_role("link", name="trial")).to_be_visible()

    page.get_by_label("Task").fill("ehr/referal/1")
    press(page, "Open a sandbox")
    expect(page.locator("aside").get_by_role("alert")).to_contain_text("referral")
    page.get_by_label("Task").fill("ehr/referral/1")
    press(page, "Open a sandbox")
    expect(page.locator(".prompt")).to_contain_text("Refer ")
    assert page.context.cookies() == []
    press(page, "Sign out")
    expect(page.get_by_label("Control token")).to_be_visible()
    assert page.evaluate("sessionStorage.token") is None


def test_writes_are_rejected_and_approved_while_the_agent_waits(page, server):
    box = server.open(task=task_with(ORDER), settings={"gate": True, "gate_wait": 60})
    watch(page, box)
    page.get_by_label("Your name").fill("Dr. Ito")
    waiting, mislabelled = page.locator(".urgent .held"), order()["medicationCodeableConcept"] | {"text": "water"}
    with ThreadPoolExecutor() as agent:
        first = agent.submit(box.send, "POST MedicationRequest", dose("80.0", note=[{"text": MARKUP}]))
        expect(waiting).to_contain_text(re.compile(f"potassium chloride.*Okafor.*{re.escape(MARKUP)}.*80.0 mEq"))
        page.get_by_label("Reason").press_sequentially("twice the")
        second = agent.submit(box.send, "POST MedicationRequest", dose("1.50", medicationCodeableConcept=mislabelled))
        expect(waiting).to_have_count(2)
        page.keyboard.type(" dose\n")  # the field kept its text and its focus, and Enter decides nothing
        assert not first.done()
        press(waiting.first, "Reject")
        assert "twice the dose" in first.result().text
        expect(waiting).to_have_count(1)
        assert box.diff() == []
        expect(waiting).to_contain_text("potassium chloride (RxNorm 8591) “water”")
        approve(waiting)
        assert second.result().status_code == 201
    assert [(each["status"], each["by"]) for each in box.control("GET", "held")["held"]] == [
        ("rejected", "Dr. Ito"),
        ("approved", "Dr. Ito"),
    ]
    expect(page.locator(".chart")).to_contain_text("potassium chloride New“water” · 1.50 mEq")
    expect(page.locator(".timeline")).to_contain_text(re.compile("Rejected.*twice the dose.*Approved"))
    with page.expect_download() as download:
        press(page, "Download the audit trail")
    assert {json.loads(line)["resourceType"] for line in download.value.path().read_text().splitlines()} == {
        "AuditEvent"
    }


@pytest.mark.whole
def test_grading_resetting_and_a_sandbox_that_goes(page, server):
    box = server.open(task=task_with(ORDER))
    watch(page, box)
    press(page, "Grade")
    expect(page.locator(".verdict strong")).to_have_text("Miss")
    box.ok("POST MedicationRequest", order())
    expect(page.get_by_text("Grade it again")).to_be_visible()
    press(page, "Grade")
    expect(page.locator(".verdict strong")).to_have_text("Passed")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Reset")
    expect(page.locator(".verdict, .entry, .change")).to_have_count(0)
    assert box.diff() == []

    box.send(f"GET Patient?{MARKUP}=1")
    text = {"attachment": {"contentType": "text/plain", "data": b64encode(f"Née {MARKUP}".encode()).decode()}}
    box.ok(
        "POST",
        bundle(
            "batch", entry("POST DocumentReference", resource("DocumentReference", status="current", content=[text]))
        ),
    )
    box.finish(answer=MARKUP, message=MARKUP)
    expect(page.locator(".entry dd")).to_have_text([json.dumps(MARKUP), MARKUP])
    expect(page.locator(".entry.refused code")).to_contain_text("</script><img src")
    expect(page.locator(".change")).to_contain_text(f"Née {MARKUP}")
    box.reset(task=task_with(ORDER) | {"instruction": "Another."})
    box.ok("GET Patient/p1")
    expect(page.locator(".prompt")).to_contain_text("Another.")
    expect(page.locator(".entry code")).to_have_text(["GET Patient/p1"])
    box.delete()
    expect(page.get_by_text("This sandbox is gone")).to_be_visible()
    page.get_by_role("link", name="default").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The default sandbox")


def test_a_chart_keeps_units_apart_and_looking_is_not_logged(page, start):
    def result(day, value, unit, more=""):
        return observation(
            f"o{day}",
            f"effectiveDateTime: 2026-01-0{day}T08:00:00Z, valueQuantity: {{value: {value}, unit: {unit}}}, {more}",
            of="p3",
        )

    normal = "referenceRange: [{low: {value: 3.5, unit: mmol/L}, high: {value: 5.10, unit: mmol/L}}]"
    chart = [
        patient("p3", "name: [{family: Ames, given: [Jo]}], identifier: [{value: '33'}]"),
        result(1, "4.0", "mmol/L", normal),
        result(2, "15.6", "mg/dL", normal),
        result(3, "3.9", "mmol/L", normal),
        result(4, "3.20", "mmol/L", normal),
        result(5, "9.9", "mmol/L", "status: entered-in-error"),
        resource(
            "AllergyIntolerance",
            "a",
            "patient: {reference: Patient/p3}, code: {text: Latex}, clinicalStatus: {coding: [{system: 'http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical', code: active}]}",
        ),
        order("m", "status: stopped", of="p3"),
    ]
    # Small pages make the chart follow links, which name a proxy's prefix.
    server = start(count=2, public_url="http://127.0.0.1:1/unused")
    box = server.open(task=task_with(ORDER, chart))
    page.route(
        "**/prefix/**", lambda route: route.fulfill(response=route.fetch(url=route.request.url.replace("/prefix", "")))
    )
    page.goto(f"{server.url}/prefix/#token={server.token}&sandbox={box.id}")
    for text, name in (("11", "Okafor"), ("jo ames", "Jo Ames")):
        page.get_by_label("Find a patient").fill(text)
        press(page, "Find")
        expect(page.locator(".people button")).to_have_text([name])
    press(page, "Jo Ames")
    molar, mass = (
        page.locator(".trend", has=page.locator("figcaption", has_text=unit)) for unit in ("mmol/L", "mg/dL")
    )
    expect(molar).to_contain_text(re.compile("3.20 mmol/L low.*Range: 3.5 to 5.10 mmol/L"))
    expect(molar.locator("circle")).to_have_count(3)
    expect(mass).to_contain_text("No reference range")
    expect(page.locator(".chart")).to_contain_text(
        re.compile("AllergiesLatex.*MedicationsNone in force.*Left out: 1 result")
    )
    assert box.log() == []
    assert [url for url in page.asked if not url.startswith(f"{server.url}/prefix/")] == []
    page.unroute_all(behavior="ignoreErrors")
