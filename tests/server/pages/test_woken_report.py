"""The report of a run with --wake."""

import pytest
from playwright.sync_api import expect

from tests.runs.test_waking import CALL_BACK
from tests.support.markup import MARKUP
from tests.support.programs import cli, python_agent


@pytest.mark.whole
def test_it_shows_the_output_of_every_turn(page, tmp_path):
    agent = python_agent(tmp_path, f"import os; print({MARKUP!r}); print('Printed in', os.environ['TASK_TURN'])")
    cli("run", CALL_BACK, "--wake", "--agent-cmd", agent, "--population", "none", "--out", "run", cwd=tmp_path)
    cli("report", tmp_path / "run")
    page.goto((tmp_path / "run" / "report.html").as_uri())
    page.locator("a.sign").first.click()
    for text in ("Printed in 1", "Turn 2", "Woken by: There is a new message.", "Printed in 2", MARKUP):
        expect(page.locator("main.episode")).to_contain_text(text)
    expect(page.locator(".timeline [role=listitem]")).to_contain_text(
        ["08:00End the turn", "The clock is moved on by 1 h", "09:00Front desk acts", "09:00The agent is woken"]
    )
