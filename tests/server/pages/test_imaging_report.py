"""The report of a run with stages and pictures."""

import pytest
from playwright.sync_api import expect

from tests.support.programs import cli


@pytest.mark.whole
def test_it_has_the_stages_the_kind_of_error_and_the_overlays(page, tmp_path):
    cli("run", "imaging/detection/1", "--agent", "random", "--population", "none", "--out", tmp_path / "run")
    cli("report", tmp_path / "run")
    page.goto((tmp_path / "run" / "report.html").as_uri())
    expect(page.get_by_role("row", name="error of verification")).to_be_visible()
    page.locator("a.sign").first.click()
    for words in ("Plan", "13 of 13 studies were fetched", "Validate", "12 of 12 outputs", "Submit", "mAP"):
        expect(page.locator(".parts")).to_contain_text(words)
    expect(page.locator(".pictures")).to_contain_text("orange only in the output")
    assert page.locator(".pictures img").evaluate_all("all => all.map(each => each.naturalWidth)") == [256] * 3
    assert {each.partition(":")[0] for each in page.asked} <= {"file", "data"}
