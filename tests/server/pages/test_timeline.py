"""Episodes in which time passes and others act, in the report and on the live page."""

import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.judging import task_with
from tests.support.live_page import ORDER, button, press, watch
from tests.support.markup import MARKUP
from tests.support.programs import cli
from tests.support.resources import order
from tests.support.shifts import DANA, busy_month, night_shift

pytestmark = pytest.mark.whole


def two_items():
    flag = {"resourceType": "Flag", "status": "active", "code": {"text": "Falls"}, "subject": DANA}
    items = {"flag": {"create": [{"type": "Flag", "match": {"subject": "Patient/dana"}}]}, "look": {"read": ["Patient/dana"]}}  # fmt: skip
    return {
        "id": "items",
        "instruction": "Read Dana's record, and flag it.",
        "setup": night_shift()["setup"],
        "goal": {"items": items},
        "solution": {"requests": [{"request": "POST Flag", "body": flag}]},
    }


def two_calls():
    asking = [{"request": "SAY Shall I have a nurse call?", "body": {"to": name}} for name in ("dana", "lee")]
    person = {"staff": True, "proposals": {"call": {"cues": ["nurse"]}}}
    return {
        "id": "calls",
        "instruction": "Ask Dana and Lee whether they want a call.",
        "people": {"dana": person | {"delay": "20 min"}, "lee": person},
        "goal": {"said": [{"person": "lee", "name": "the offer", "cues": ["nurse"]}]},
        "solution": {"requests": [*asking, {"request": "WAIT 1 h"}]},
    }


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("timeline")
    for task in (night_shift(), busy_month(), two_items(), two_calls()):
        (folder / f"{task['id']}.json").write_text(json.dumps(task))
    cli("run", *folder.glob("*.json"), "--agent", "reference", "--population", "none", "--out", folder / "run")
    cli("report", folder / "run")
    return (folder / "run" / "report.html").as_uri()


@pytest.fixture
def server(start):
    return start()


@pytest.fixture(autouse=True)
def _in_tokyo(page):
    """No simulated time may be shown in the browser's zone."""
    page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"})


def card(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title))


def steps(page):
    return page.get_by_role("group", name="The steps").get_by_role("listitem")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_night_is_told_in_order_in_its_own_zone(page, report):
    page.goto(f"{report}#night@1")
    expect(page.locator(".lane button")).to_have_text(["The agent 7", "Front desk 1", "Dr. Rao 1", "Laboratory 1"])
    story = [
        "Sun 8 Mar 2026 · CST",
        "00:30Read patient",
        "00:30Front desk acts",
        "00:30Update patient",
        "00:30Create service request",
        "The agent waits 2 h, to 03:30 CDT",
        "01:30Dr. Rao does not act Dropped",
        "Sun 8 Mar 2026 · CDT",
        "03:30Laboratory acts Event: result",
        f"03:30The agent is notified{MARKUP}",
        "03:30Search observation",
        "The agent waits 45 min, to 04:15",
        "04:00Deadline MissedCreate Communication",
        "04:15Create communication",
        "04:15Finish",
    ]
    expect(steps(page)).to_have_count(len(story))
    expect(steps(page)).to_contain_text(story)
    expect(page.locator(".findings button")).to_contain_text(
        [
            "Lost update The agent undid the change by front desk to Patient/dana: Address \u203a City",
            "Late Create Communication came 15 min after its deadline",
        ]
    )
    page.locator(".findings button").first.press("Enter")
    expect(steps(page).filter(has_text="Update patient")).to_be_focused()


def test_the_diff_says_whose_each_write_is(page, report):
    page.goto(f"{report}#night@1")
    shared = card(page, "What the agent changed").locator(".change").first
    expect(shared.locator("h3")).to_contain_text("by front desk by the agent Lost update")
    expect(shared.locator(".turn")).to_contain_text(
        [re.compile("by front desk.*00:30 CST.*SalemLowell"), re.compile("by the agent.*0101617-555-0142")]
    )
    expect(shared.locator(".undoing")).to_have_text(["Salem"])
    expect(card(page, "What the agent changed").locator(".change")).to_have_count(3)
    expect(card(page, "What others changed")).to_contain_text(re.compile("1 change, none.*Observation/k by laboratory"))


def test_a_month_is_paged_filtered_and_reached_by_keyboard_on_a_phone(page, report):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{report}#month@1")
    expect(page.locator(".lane button")).to_have_count(13)
    expect(page.locator(".entry")).to_have_count(99)  # and a gap
    assert fits(page)
    page.get_by_label("Go to").select_option(label="Mon 30 Mar 2026")
    expect(page.locator(".sought")).to_be_in_viewport()
    expect(page.locator(".day")).to_contain_text(["Sun 29 Mar", "Mon 30 Mar", "Tue 31 Mar"])
    shown = page.locator(".entry").count()
    page.get_by_role("button", name="Show earlier").press("Enter")
    expect(page.locator(".entry")).to_have_count(shown + 100)
    agent = button(page, "The agent: 4 steps")
    agent.press("Enter")
    expect(agent).to_have_attribute("aria-pressed", "true")
    expect(agent).to_be_focused()
    expect(page.locator(".entry time")).to_have_text(["08:00", "09:00", "09:00", "09:00"])
    page.locator(".lane.other .track").first.click()
    expect(page.locator(".sought")).to_contain_text("Dr. Number 0 acts")
    page.emulate_media(media="print")
    assert page.locator(".timeline").evaluate("(list) => list.scrollHeight <= list.clientHeight")


def test_items_have_their_own_checks_and_a_still_episode_has_no_lanes(page, report):
    page.goto(f"{report}#items@1")
    expect(card(page, "The verdict")).to_contain_text("1 of 2 items passed.")
    expect(page.locator(".item h3")).to_have_text(["✕ look Failed", "✓ flag Passed"])
    expect(page.locator(".item .check")).to_have_text([re.compile("Patient/dana")])
    page.locator(".item summary").last.click()
    expect(page.locator(".item").last.locator(".check")).to_contain_text(["Create Flag"])
    expect(page.locator(".entry time").first).to_have_text("+0.00 s")
    expect(page.locator(".lane button, .day, .by-agent")).to_have_count(0)


def test_a_reply_that_comes_later_is_one_step_in_its_senders_lane(page, report):
    page.goto(f"{report}#calls@1")
    expect(page.locator(".lane button")).to_have_text(["The agent 4", "Lee 1", "Dana 1"])
    expect(steps(page)).to_contain_text(
        ["09:00The agent says to dana", "09:00Lee says", "The agent waits 20 min", "09:20Dana says", "is notified"]
    )


def test_dark_mode_is_for_the_screen_alone(page, report):
    page.goto(f"{report}#night@1")
    page.emulate_media(color_scheme="dark")
    expect(page.locator(".card").last).to_have_css("background-color", "rgb(27, 33, 42)")
    page.emulate_media(media="print")
    expect(page.locator(".card").last).to_have_css("background-color", "rgb(255, 255, 255)")


def test_the_owner_moves_the_clock_and_the_agent_keeps_its_notifications(page, server):
    box = server.open(task=night_shift())
    watch(page, box)
    clock = page.locator(".clock")
    expect(clock.locator("dd")).to_contain_text(["Sun 8 Mar 2026, 00:30 CST", "09:30 CDT (8 h left)"])
    page.get_by_text("Move the clock").click()
    page.get_by_label("By a duration").fill("a while")
    press(page, "Move by")
    expect(clock.get_by_role("alert")).to_contain_text("is not a duration")
    page.get_by_label("By a duration").fill("10 min")
    button(page, "Move by").dblclick()
    expect(clock.locator("dd").first).to_contain_text("00:40 CST")
    for time in ("01:30 CST", "03:30 CDT"):
        press(page, "Move to the next notification")
        expect(clock.locator("dd").first).to_contain_text(time)
    expect(clock.locator(".said")).to_contain_text(["Well?", MARKUP])
    page.get_by_label("To a time in America/Chicago").fill("2026-03-08T05:00")
    press(page, "Move to")
    expect(page.locator(".gap")).to_contain_text(["moved on by 10 min", "50 min", "1 h", "1 h 30 min, to 05:00"])
    assert len(box.wait("1 h")["notifications"]) == 2
    expect(clock.locator(".said")).to_have_count(0)
    expect(steps(page).last).to_contain_text("05:00The agent is notified")
    box.finish()
    expect(button(page, "Move by")).to_be_disabled()


def test_the_owner_writes_as_someone_else_and_loses_nothing_typed(page, server):
    box = server.open(task=task_with(ORDER))
    written = box.ok("POST MedicationRequest", order(more="dispenseRequest: {quantity: {value: 1.50}}"))
    reference = f"MedicationRequest/{written['id']}"
    watch(page, box)
    form = page.locator(".stand-in")
    body = form.get_by_label("Body")
    press(page.locator(".change"), f"Edit as someone else: {reference}")
    expect(form.get_by_label("Request")).to_have_value(f"PUT {reference}")
    typed = body.input_value().replace('"active"', '"banana"')
    body.fill(typed)
    form.get_by_label("Who writes").fill(MARKUP[:40])
    form.get_by_label("Notification").fill(MARKUP)
    press(form, "Write")
    expect(form.get_by_role("alert")).to_contain_text("banana")

    page.reload()
    expect(body).to_have_value(typed)
    page.once("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog"):
        press(form, "Load that resource")
    expect(body).to_have_value(typed)
    body.fill("{")
    press(form, "Write")
    expect(form.get_by_role("alert")).to_contain_text("The body is not JSON")

    body.fill(typed.replace("banana", "on-hold"))
    box.ok(f"PATCH {reference}", [{"op": "add", "path": "/priority", "value": "stat"}], {"Content-Type": "application/json-patch+json"})  # fmt: skip
    expect(page.locator(".change")).to_contain_text("stat")
    expect(body).to_be_focused()
    press(form, "Write")
    expect(form.get_by_role("alert")).to_contain_text("read it again")
    page.once("dialog", lambda dialog: dialog.accept())
    press(form, "Load that resource")
    expect(body).to_have_value(re.compile('"stat"'))
    body.fill(body.input_value().replace('"active"', '"on-hold"'))
    press(form, "Write")
    expect(page.locator(".turn.other")).to_contain_text(re.compile(f"by {re.escape(MARKUP[:40])}.*activeon-hold"))
    expect(page.locator(".entry.other")).to_contain_text("played by hand, or by a test")
    expect(page.locator(".chart li", has_text="on-hold")).to_contain_text(f"by {MARKUP[:40]}")
    assert '"value":1.50' in box.send(f"GET {reference}").text
    assert [notification["text"] for notification in box.wait("1 h")["notifications"]] == [MARKUP]

    kept = body.input_value()
    box.reset()
    expect(page.locator(".entry")).to_have_count(0)
    expect(body).to_have_value(kept)


def test_a_change_that_is_wiped_out_is_seen_before_any_verdict(page, server):
    box = server.open(task=night_shift())
    page.set_viewport_size({"width": 390, "height": 800})
    watch(page, box)
    box.ok("PUT Patient/dana", box.ok("GET Patient/dana"))
    expect(page.locator(".findings")).to_contain_text("Undoes a change The agent undid the change by front desk")
    expect(page.locator(".undoing")).to_have_text(["Salem"])
    assert fits(page)
    press(page, "Grade")
    expect(page.locator(".findings")).to_contain_text("Lost update")
    expect(page.locator(".change h3")).to_contain_text("Lost update")


def test_the_live_list_follows_a_month_to_its_end(page, server):
    box = server.open(task=busy_month())
    watch(page, box)
    box.wait("30 d")
    box.ok("GET Patient/dana")
    expect(steps(page).last).to_contain_text("09:00Read patient")
    expect(page.locator(".entry")).to_have_count(200)
    expect(card(page, "What others changed")).to_contain_text("1,000 changes")
    expect(card(page, "What the agent changed")).to_contain_text("The agent has left no change")


def test_with_no_task_the_clock_runs_on_from_where_it_was_moved(page, server):
    box = server.empty()
    watch(page, box)
    moved_to = datetime.fromisoformat(box.control("POST", "clock", {"for": "3 d"})["now"])
    box.ok("GET Patient")
    expect(steps(page).last).to_contain_text("Search patient")
    days = [f"{time:%a} {time.day} {time:%b %Y} · UTC" for time in (moved_to, moved_to + timedelta(minutes=1))]
    assert page.locator(".day").last.inner_text() in days
