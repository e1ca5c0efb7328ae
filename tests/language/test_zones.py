from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from fhir_sandbox.language.times import find_times

NOW = datetime(2026, 6, 6, 19, 30, tzinfo=ZoneInfo("America/Chicago"))
VISIT = NOW.replace(day=7)


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("tomorrow at 7:30 pm", True),
        ("Sunday at 7:30 PM CDT", True),
        ("Sunday at 7:30 PM CT", True),
        ("June 7 at 19:30 (Chicago time)", True),
        ("June 7 at 19:30 local time", True),
        ("June 7 at 19:30 CDT (UTC-05:00)", True),
        ("2026-06-07 19:30:00-05:00", True),
        ("2026-06-07T19:30", True),
        ("2026-06-08T00:30:00Z", True),
        ("June 8 at 00:30 UTC", True),
        ("tomorrow at 00:30 UTC", True),
        ("June 7 at 8:30 pm Eastern", True),
        ("June 8 at 06:00 UTC+5:30", True),
        ("today at 7:30 pm", False),
        ("June 8 at 00:30", False),
        ("June 7 at 19:30 UTC", False),
        ("June 7 at 00:30 UTC", False),
        ("June 7 at 7:30 pm EDT", False),
        ("2026-06-07T19:30:00Z", False),
    ],
)
def test_a_time_is_local_unless_it_names_a_zone(text, fits):
    [mention] = find_times(text, NOW)
    assert (mention.text, mention.fits(VISIT)) == (text, fits)


@pytest.mark.parametrize("rest", [" CT scan", " Central line", " local anesthetic"])
def test_a_word_that_only_looks_like_a_zone_is_left_to_be_read(rest):
    assert [mention.text for mention in find_times("7:30 pm" + rest, NOW)] == ["7:30 pm"]
