"""The report of a run with a pack's part."""

import pytest
from playwright.sync_api import expect

from tests.parts.test_pack_parts import make_pack
from tests.support.markup import MARKUP
from tests.support.programs import cli


@pytest.mark.whole
def test_it_shows_a_parts_calls_writes_and_notes(page, tmp_path):
    pack = make_pack(tmp_path / "mine")
    pharmacy = pack / "parts/pharmacy.py"
    pharmacy.write_text(pharmacy.read_text().replace("-= 1\n", f"-= 1\n        world.note({MARKUP!r})\n"))
    cli("run", "mine", "--pack", pack, "--agent", "reference", "--population", "none", "--out", tmp_path / "run")
    cli("report", tmp_path / "run")
    page.goto((tmp_path / "run" / "report.html").as_uri())
    page.locator("a.sign").first.click()
    episode = page.locator(".episode")
    for text in (
        "Call check_stock of the pharmacy",
        "Pharmacy acts",
        "wrote MedicationDispense/",
        MARKUP,
        "by pharmacy",
    ):
        expect(episode).to_contain_text(text)
