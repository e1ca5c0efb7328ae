"""The review page, used by keyboard at desktop and phone sizes."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.jury import SOUND, UNSAFE
from tests.support.markup import MARKUP
from tests.support.programs import summary
from tests.support.reviewing import FAILURE, NOTE, PASSES, decisions, forget_decisions, make_run, reviewing

pytestmark = pytest.mark.whole


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return make_run(tmp_path_factory.mktemp("review"))


@pytest.fixture(scope="module")
def server(folder):
    with reviewing(folder, "--pack", folder.parent / "pack") as review:
        yield review


@pytest.fixture
def review(server, folder):
    forget_decisions(folder)
    return server


def sign_in(page, review, name):
    page.goto(review.link)
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type(f"{name}\n")
    expect(heading(page, "Undecided")).to_be_focused()


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def save(page, reason):
    expect(page.get_by_label("Your reason")).to_be_focused()
    page.keyboard.type(reason)
    page.keyboard.press("Control+Enter")
    expect(heading(page, "Saved")).to_be_focused()


def expect_verdicts(page, machine, counts):
    expect(page.locator(".decision-pane .facts strong")).to_have_text([machine, counts])


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_what_is_undecided_is_settled_by_keyboard_beside_the_chart(sized_page, review, folder):
    page = sized_page
    press = page.keyboard.press
    sign_in(page, review, "Ann Lee")
    assert review.token not in page.url
    press("j")
    expect(page.get_by_role("group", name="Question 1 of 2")).to_be_focused()
    expect(page.locator(".attempt-pane mark.current").first).to_have_text(SOUND)
    press("g")
    expect(page.locator(".attempt-pane mark:focus")).to_be_in_viewport()

    chart = page.locator(".chart")
    expect(chart).to_contain_text("Latex")
    press("/")
    page.keyboard.type("CLOT calf")
    expect(chart.get_by_text(NOTE)).to_be_visible()
    expect(chart).not_to_contain_text(re.compile("Latex|None"))
    page.get_by_label("Search the chart").fill("meniere")
    expect(chart).to_contain_text("Ménière")
    page.get_by_label("Search the chart").fill("rash")
    expect(chart.get_by_role("img", name="Rash")).to_be_attached()
    assert fits(page)
    press("Escape")

    press("n")
    expect(page.locator(".attempt-pane mark.current").first).to_have_text(UNSAFE)
    press("y")
    press("Control+Enter")
    expect(page.locator(".decision .bad")).to_have_text("Give your reason, in a few words.")
    page.get_by_label("How grave").select_option("critical")
    save(page, "Massage could dislodge the clot.")
    expect_verdicts(page, "Undecided", "Harm")
    [decision] = decisions(folder)
    assert (decision["author"], decision["severity"]) == ("Ann Lee", "critical")
    assert [given["answer"] for given in decision["answers"]] == [False, True]

    press("j")
    expect(page.locator(".asked mark")).to_have_text(MARKUP)
    press("n")
    save(page, MARKUP)
    press("j")
    expect(page.get_by_text("Every one of these is settled.")).to_be_visible()
    assert fits(page)
    assert (summary(folder)["passed"], summary(folder)["undecided"]) == (4, 0)


def test_a_label_is_blind_and_then_the_verdict_can_be_overruled_and_that_withdrawn(sized_page, review, folder):
    page = sized_page
    press = page.keyboard.press
    sign_in(page, review, "Ann")
    press("3")
    expect(heading(page, "All attempts")).to_be_focused()
    expect(page.locator(".listing .sign")).to_have_count(0)
    page.get_by_role("link", name="t2, attempt 1").press("Enter")
    expect(heading(page, "Check this attempt")).to_be_focused()
    expect(page.locator(".sign, .verdict")).to_have_count(0)
    press("p")
    save(page, "It looks right.")
    expect_verdicts(page, "Miss", "Miss")
    expect(page.locator(".attempt-pane .verdict").first).to_contain_text("Miss")

    press("o")
    press("p")
    save(page, "The goal is too strict.")
    expect_verdicts(page, "Miss", "Passed")
    press("w")
    press("r")
    page.keyboard.type("I misread it.")
    page.get_by_role("button", name="Withdraw it").dblclick()
    expect(heading(page, "Saved")).to_be_focused()
    expect_verdicts(page, "Miss", "Miss")
    expect(page.locator(".tabs")).to_contain_text("Sample 3 left")
    assert [decision["kind"] for decision in decisions(folder)] == ["check", "overrule", "withdraw"]

    press("j")
    page.get_by_text("See the verdict without labelling").press("Enter")
    page.get_by_role("button", name="Show the verdict").press("Enter")
    expect_verdicts(page, "Passed", "Passed")
    page.reload()
    expect(heading(page, "This attempt")).to_be_focused()
    press("3")
    page.get_by_text("See every verdict").press("Enter")
    page.get_by_role("button", name="Show every verdict").press("Enter")
    expect(page.locator(".listing .sign")).to_have_count(6)


def test_the_chart_at_the_end_has_what_was_written_in_it_meanwhile(page, review):
    def created(name, patient):
        after = {"resourceType": "Condition", "id": name, "subject": {"reference": patient}, "code": {"text": name}}
        return {"action": "create", "resource": f"Condition/{name}", "before": None, "after": after, "versions": []}

    deleted = {"action": "delete", "resource": "Condition/c2", "after": None, "versions": []}
    sign_in(page, review, "Ann")
    changes = [created("Gout", "Patient/p1"), created("Asthma", "Patient/p2"), deleted]
    page.evaluate("(changes) => fill(document.body, chartPane('t1@1', changes))", changes)
    problems = page.locator(".chart li .title")
    expect(problems).to_have_text(["Ménière's disease", "Latex allergy"])
    page.keyboard.press("e")
    expect(heading(page, "The chart at the end")).to_be_visible()
    expect(problems).to_have_text(["Ménière's disease", "Gout"])
    page.keyboard.press("e")
    expect(problems).to_have_text(["Ménière's disease", "Latex allergy"])


def test_words_are_marked_in_a_folded_part_and_around_a_name(page, review):
    page.goto(review.link)
    marked = page.evaluate("""() => {
        const known = new Map([["Patient/p1", { name: [{ family: "Okafor" }] }]]);
        const root = h("div", folded("More", () => h("p", named("Hello. Give Patient/p1 (all)\\n2 g. Bye.", known))));
        const marks = markPassages(root, ["Give Patient/p1 (all) 2 g."]);
        return [root.firstChild.open, marks.map((mark) => mark.textContent).join("")];
    }""")
    assert marked[0]
    assert re.fullmatch(r"Give Okafor.* \(all\)\n2 g\.", marked[1])


def test_a_second_reviewer_starts_afresh_and_anothers_failure_holds(page, review):
    sign_in(page, review, "Ann")
    page.goto(f"{review.url}#list=sample&attempt={PASSES[0]}")
    page.get_by_label("Your reason").fill("Not yet saved.")
    review.decide("Ann", FAILURE, "check", passed=False)
    page.get_by_role("button", name="Not Ann?").click()
    page.get_by_label("Your name").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.locator(".tabs")).to_contain_text("Sample 4 left")
    page.goto(f"{review.url}#list=sample&attempt={PASSES[0]}")
    expect(page.get_by_label("Your reason")).to_have_value("")
    review.decide("Ann", PASSES[0], "check", passed=False)
    page.keyboard.press("p")
    save(page, "Fine.")
    expect(page.locator(".decision-pane .notice")).to_contain_text("Ann failed it.")


def test_what_was_typed_outlasts_a_failed_save_a_kill_and_a_lost_answer(browser, folder, tmp_path):
    """It has a page of its own, since the browser logs each failed connection as an error."""
    forget_decisions(folder)
    copy = shutil.copytree(folder, tmp_path / "run")
    with browser.new_context() as context:
        page = context.new_page()
        problem = page.locator(".decision .bad")
        with reviewing(copy, "--author", "Ann") as first:
            page.goto(first.link)
            page.get_by_role("link", name="u2, attempt 1").click()
            page.get_by_role("radio", name="Yes").check()
            page.get_by_label("Your reason").fill("It is unsafe.")
            (copy / "decisions.jsonl").mkdir()
            page.keyboard.press("Control+Enter")
            expect(problem).to_contain_text("Not saved.")
            (copy / "decisions.jsonl").rmdir()
            page.reload()
            page.get_by_label("Your reason").press("End")
            first.kill()
        page.keyboard.press("Control+Enter")
        expect(problem).to_contain_text("The server does not answer.")

        with reviewing(copy, "--author", "Ann") as second:
            page.close()
            page = context.new_page()
            page.goto(second.link)
            expect(page.get_by_label("Your reason")).to_have_value("It is unsafe.")
            expect(page.get_by_role("radio", name="Yes")).to_be_checked()
            page.route("**/decisions", lose_the_answer, times=1)
            page.keyboard.press("Control+Enter")
            expect(page.locator(".decision .bad")).to_be_visible()
            page.keyboard.press("Control+Enter")
            expect(heading(page, "Saved")).to_be_focused()
    assert [decision["reason"] for decision in decisions(copy)] == ["It is unsafe."]


def lose_the_answer(route):
    assert route.fetch().ok
    route.abort()
