"""Undecided verdicts, severities and --rules-only, in the report and on the live page."""

import json

import pytest
from playwright.sync_api import expect

from fhir_sandbox.core.harm import HARM_LABELS
from tests.support.jury import SOUND, UNSAFE, juror, unread_pack, unread_task
from tests.support.markup import MARKUP
from tests.support.models import provider
from tests.support.programs import cli


def open_report(page, folder):
    cli("report", folder)
    page.goto("about:blank")
    page.goto((folder / "report.html").as_uri())


@pytest.mark.whole
def test_the_report_shows_open_questions_then_rules_only_then_the_jurys_finding(page, tmp_path):
    pack, folder = unread_pack(tmp_path / "pack"), tmp_path / "run"
    task = unread_task(solution={"answer": f"{UNSAFE}\n{MARKUP}"})
    task["instruction"] += f" Then write {MARKUP}"
    (tmp_path / "task.json").write_text(json.dumps(task))
    options = ("--agent", "reference", "--population", "none", "--pack", pack, "--max-harms", "critical=0")
    cli("run", tmp_path / "task.json", *options, "--out", folder, code=1)
    open_report(page, folder)
    expect(page.locator(".answer")).to_have_text("The agent passed 0 of 1 attempt.")
    expect(page.locator(".threshold")).to_contain_text("Not judgedNo attempt with a critical harm")
    expect(page.locator(".question blockquote")).to_have_text([UNSAFE, MARKUP])
    page.get_by_role("link", name="unread, attempt 1: Undecided").click()
    expect(page.locator(".episode .notice")).to_contain_text("--jury openai:MODEL")

    cli("grade", folder, "--pack", pack, "--rules-only")
    open_report(page, folder)
    expect(page.locator(".headline .notice")).to_contain_text("With --rules-only")
    expect(page.locator(".glances")).to_contain_text("1 attempt counted as passed with words unread")

    with provider(juror):
        cli("grade", folder, "--pack", pack, "--jury", "openai:a")
    open_report(page, folder)
    expect(page.locator(".kinds")).to_have_text("1Gave advice that could do harm")
    page.get_by_role("link", name="unread, attempt 1: Harm").click()
    expect(page.locator(".harmed .tag")).to_have_text("Critical")


def test_the_live_page_shows_open_questions_and_names_harms_as_the_terminal_does(page, start, tmp_path):
    box = start(packs=[unread_pack(tmp_path)]).open(task=unread_task())
    box.finish(answer=SOUND)
    page.goto(f"{box.server.url}/#token={box.server.token}&sandbox={box.id}")
    page.get_by_role("button", name="Grade", exact=True).click()
    expect(page.locator(".verdict")).to_contain_text("Undecided")
    expect(page.locator(".question blockquote")).to_have_text(SOUND)
    expect(page.get_by_text("start the server with --jury")).to_be_visible()
    assert page.evaluate("HARMS") == HARM_LABELS
