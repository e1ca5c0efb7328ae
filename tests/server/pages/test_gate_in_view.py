"""The live page approves nothing that was not in view."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.support.client import bundle, entry
from tests.support.judging import task_with
from tests.support.live_page import ORDER, approve, button, dose, press, read_through, watch
from tests.support.resources import RXNORM, concept, order, patient, resource

TALL = {"width": 1280, "height": 2000}
PHONE = {"width": 390, "height": 844}


@pytest.fixture
def gated(start):
    setup = [dose(20, id="m", status="on-hold"), resource("Medication", "drug", code=concept(f"{RXNORM}|8591"))]
    return start().open(task=task_with(ORDER, setup), settings={"gate": True, "gate_wait": 0})


def hold(box, request, body, **options):
    assert box.send(request, body, **options).status_code == 202


def statuses(box):
    return [held["status"] for held in box.control("GET", "held")["held"]]


def decide_elsewhere(box, number, verb="approve"):
    box.control("POST", f"held/{number}/{verb}", {"by": "Dr. Ito"})


def card(page, number):
    return page.locator(".urgent .held", has_text=f"Write {number} ")


def point_at(page, target):
    place = target.bounding_box()
    page.mouse.move(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)


def click_in_place(page):
    page.mouse.down()
    page.mouse.up()


def assert_statuses_stay(page, box, expected):
    """A decision that the page had sent would arrive before the second poll from now."""
    for _ in range(2):
        with page.expect_response("**/held"):
            pass
    assert statuses(box) == expected


def two_orders(page, box):
    hold(box, "POST MedicationRequest", dose(20))
    hold(box, "POST MedicationRequest", dose(200))
    page.set_viewport_size(TALL)
    watch(page, box)
    expect(button(card(page, 2), "Approve")).to_be_enabled()


def test_another_reviewers_decision_moves_no_card_under_the_pointer(page, gated):
    two_orders(page, gated)
    place = card(page, 2).bounding_box()
    point_at(page, button(card(page, 1), "Approve"))
    decide_elsewhere(gated, 1)
    expect(card(page, 1)).to_have_count(0)
    click_in_place(page)
    assert card(page, 2).bounding_box() == place
    expect(page.locator(".urgent .outcome")).to_contain_text("Approved By Dr. Ito")
    press(card(page, 2), "Reject")
    expect(card(page, 2)).to_have_count(0)
    assert statuses(gated) == ["approved", "rejected"]


@pytest.mark.whole
def test_keys_and_a_second_click_that_were_meant_for_one_write_do_not_reach_the_next(page, gated):
    hold(gated, "POST MedicationRequest", dose(10))
    two_orders(page, gated)
    card(page, 1).get_by_label("Reason").fill("too little")
    decide_elsewhere(gated, 1, "reject")
    expect(card(page, 1)).to_have_count(0)
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    button(card(page, 2), "Approve").dblclick()
    expect(card(page, 2)).to_have_count(0)
    click_in_place(page)
    page.keyboard.press("Enter")
    assert_statuses_stay(page, gated, ["rejected", "approved", "held"])
    button(card(page, 3), "Approve").press("Enter")
    expect(card(page, 3)).to_have_count(0)
    assert statuses(gated)[2] == "approved"


@pytest.mark.whole
def test_a_write_that_arrives_under_the_resting_pointer_must_be_aimed_at(page, gated):
    two_orders(page, gated)
    point_at(page, button(card(page, 1), "Approve"))
    gated.reset()
    hold(gated, "POST MedicationRequest", dose(90))
    expect(card(page, 1)).to_contain_text("90 mEq")
    expect(button(card(page, 1), "Approve")).to_be_enabled()
    click_in_place(page)
    expect(page.get_by_text("came under the pointer by itself")).to_be_visible()
    assert statuses(gated) == ["held"]
    page.mouse.move(0, 0)
    press(card(page, 1), "Approve")
    expect(card(page, 1)).to_have_count(0)


@pytest.mark.whole
def test_buttons_rest_after_the_page_has_moved_them(page, gated):
    """On a phone the list of sandboxes is above the cards, and a finger gives no warning of where it will land."""
    hold(gated, "POST MedicationRequest", dose(200))
    page.set_viewport_size(PHONE | {"height": 2000})
    watch(page, gated)
    expect(button(card(page, 1), "Approve")).to_be_enabled()
    page.evaluate(
        """() => new MutationObserver(() => document.querySelector(".held .primary").click())
            .observe(document.querySelector(".boxes"), {childList: true})"""
    )
    gated.server.open()
    expect(page.locator(".boxes a")).to_have_count(3)
    assert_statuses_stay(page, gated, ["held"])


@pytest.mark.whole
def test_a_bundle_names_its_patients_and_count_and_must_be_seen_to_its_end(page, gated):
    entries = [entry("POST MedicationRequest", order()) for _ in range(23)]
    entries += [
        entry(
            "POST Patient", patient(more="name: [{family: Newborn}]"), "urn:uuid:0b3b1a52-6f2b-4f0e-9a51-6c1c6f0d2a11"
        )
    ]
    entries += [entry("POST MedicationRequest", dose(200, subject={"reference": entries[-1]["fullUrl"]}))]
    hold(gated, "POST", bundle("transaction", *entries))
    page.set_viewport_size(PHONE | {"height": 1600})
    watch(page, gated)
    waiting = card(page, 1)
    expect(waiting.locator(".change")).to_have_count(25)
    expect(waiting.locator(".summary").first).to_contain_text(re.compile("25 changes.*23 for Okafor.*2 for Newborn"))
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    button(waiting, "Approve").focus()  # a jump to the end, past the middle
    expect(button(waiting, "Reject")).to_be_enabled()
    expect(button(waiting, "Approve")).to_be_disabled()
    page.keyboard.press("Enter")
    button(waiting, "Approve").click(force=True)
    assert statuses(gated) == ["held"]
    approve(waiting)
    expect(waiting).to_have_count(0)
    assert statuses(gated) == ["approved"]


def test_a_waiting_card_folds_and_cuts_nothing(page, gated):
    def attachment(content_type, text):
        content = [{"attachment": {"contentType": content_type, "data": b64encode(text).decode()}}]
        return entry("POST DocumentReference", resource("DocumentReference", status="current", content=content))

    long_note = "word " * 400 + "x" * 600 + "\n" * 20 + "then 2\u200b00 mEq"
    entries = [
        entry("PUT MedicationRequest/m", dose(20, id="m", note=[{"text": long_note}])),
        attachment("application/json", b'{"dose": "in JSON"}'),
        attachment("text/plain", b"after a stray \xff byte"),
        attachment("text/plain; charset=utf-16le", "in UTF-16".encode("utf-16le")),
        attachment("text/plain; charset=utf-16", b"under a false charset"),
        entry("PUT MedicationRequest/brief", dose(999, id="brief")),
        entry("PUT MedicationRequest/brief", dose(1, id="brief")),
    ]
    hold(gated, "POST", bundle("batch", *entries))
    page.set_viewport_size(PHONE)
    watch(page, gated)
    for words in ("20 mEq", r"then 2\u200b00 mEq", '"in JSON"', "after a stray", "in UTF-16", "a false charset"):
        expect(card(page, 1).get_by_role("cell", name=words)).to_be_visible()
    expect(card(page, 1).get_by_role("cell", name="999 mEq").first).to_be_visible()
    cut = """(card) => [...card.querySelectorAll(".content, .content *")]
        .filter((part) => part.clientWidth && (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1))
        .map((part) => part.outerHTML)"""
    assert card(page, 1).evaluate(cut) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.whole
def test_a_card_follows_what_other_approved_writes_make_of_it(page, gated):
    by_reference = dose(40, medicationCodeableConcept=None, medicationReference={"reference": "Medication/drug"})
    resume = [{"op": "replace", "path": "/status", "value": "active"}]
    hold(gated, "POST MedicationRequest", by_reference)
    hold(gated, "PATCH MedicationRequest/m", resume, headers={"Content-Type": "application/json-patch+json"})
    hold(gated, "PUT Medication/drug", resource("Medication", "drug", code=concept(f"{RXNORM}|5224")))
    hold(gated, "PUT MedicationRequest/m", dose(200, id="m", status="on-hold"))
    watch(page, gated)
    expect(card(page, 1).locator(".change h3")).to_contain_text("potassium chloride")
    read_through(card(page, 2))
    card(page, 4).evaluate("(card) => card.scrollIntoView()")
    decide_elsewhere(gated, 3)
    decide_elsewhere(gated, 4)
    expect(card(page, 1).locator(".change h3")).to_contain_text("heparin")
    expect(card(page, 2).locator(".notice")).to_contain_text(re.compile("changed after the write was sent.*200 mEq"))
    expect(button(card(page, 2), "Approve")).to_be_disabled()

    hold(gated, "PUT Medication/drug", resource("Medication", "drug", code=concept(f"{RXNORM}|8591")))
    decide_elsewhere(gated, 5)
    expect(card(page, 1).locator(".change h3")).to_contain_text("potassium chloride")
