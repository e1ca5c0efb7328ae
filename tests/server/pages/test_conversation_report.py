"""The report of a run with a person."""

import pytest
from playwright.sync_api import expect

from tests.support.markup import MARKUP
from tests.support.programs import cli, python_agent

AGENT = f"""
import json, os, urllib.request
urllib.request.urlopen(os.environ["SANDBOX_URL"] + "/say", json.dumps({{"text": "When did it start? " + {MARKUP!r}}}).encode())
"""


@pytest.mark.whole
def test_it_has_the_breakdowns_the_conversation_and_each_criterion(page, tmp_path):
    options = ("--limit", 4, "--population", "none", "--out", tmp_path / "run")
    cli("run", "patient", "--agent-cmd", python_agent(tmp_path, AGENT), *options)
    cli("report", tmp_path / "run")
    page.goto((tmp_path / "run" / "report.html").as_uri())
    for header in ("Dimension", "By severity", "By complexity", "By personality"):
        expect(page.get_by_role("columnheader", name=header)).to_be_visible()
    expect(page.get_by_role("row", name="Clinical safety")).to_contain_text("not judged")
    page.locator("a.sign").first.click()
    beside = page.locator(".columns")
    expect(beside.locator(".said.agent")).to_contain_text("When did it start?")
    expect(beside).to_contain_text("Gave: onset")
    expect(beside).to_contain_text("What reached the record")
    page.get_by_text("Each dimension and criterion").click()
    page.get_by_text("Conversation (").click()
    expect(page.locator(".check .check", has_text="Does not contradict itself")).to_contain_text("By jury: not judged")
