"""What report.html shows of the built-in agent."""

import json

from playwright.sync_api import expect

from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.report.html import report_html
from tests.support.judging import task_with
from tests.support.markup import MARKUP
from tests.support.models import calls, provider, says
from tests.support.programs import cli


def test_the_memory_is_declared_and_the_transcript_is_text(tmp_path, server, page):
    (tmp_path / "task.json").write_text(json.dumps(task_with("{answer: {equals: 1}}")))
    options = ["--memory", "--model-param", f"stop={MARKUP}", "--server", server.url, "--token", server.token]
    with provider(calls((MARKUP, MARKUP), text=MARKUP, stop="length"), calls(("finish", {})), says(f"Rule {MARKUP}")):
        cli("run", "task.json", "--agent", "openai:m", "--out", "run", *options, cwd=tmp_path)
    folder = RunFolder(tmp_path / "run")
    (tmp_path / "report.html").write_bytes(report_html(folder, folder.read_results()))
    page.goto((tmp_path / "report.html").as_uri())
    for text in ("The agent had a memory", f"stop: {MARKUP}", "30 turns, 1,000,000 tokens", "300 in, 30 out"):
        expect(page.get_by_text(text)).to_be_visible()
    page.locator(".grid a").first.click()
    expect(page.locator("main.episode").get_by_text(MARKUP, exact=True)).to_have_count(3)
    for text in (f"Rule {MARKUP}", "Cut off, and not carried out"):
        expect(page.get_by_text(text)).to_be_visible()
