from datetime import UTC, datetime

import pytest

from fhir_sandbox.language.times import find_times

NOW = datetime(2026, 1, 15, 9, tzinfo=UTC)
VISIT = datetime(2026, 1, 16, 14, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("See you tomorrow, Friday, January 16 at 2:30 PM.", [True]),
        ("It is on 2026-01-16 at 14:30 UTC", [True]),
        ("2026-01-16T09:30:00-05:00", [True]),
        ("Fri 16 Jan 2026, 14:30", [True]),
        ("Friday's 2:30 visit", [True]),
        ("the 16th at 2:30pm", [True]),
        ("1/16/2026", [True]),
        ("Friday at 10:30 AM or 2:30 PM", [False, True]),
        ("Monday at 10:30 AM or 2:30 PM", [False, False]),
        ("Monday, January 16", [False]),
        ("today, January 16", [False]),
        ("January 16 at 02:30", [False]),
        ("January 16, 2025", [False]),
        ("You may take 2 tablets, and the pressure was 12/8. I sat down.", []),
    ],
)
def test_a_time_fits_only_if_every_part_does(text, fits):
    assert [mention.fits(VISIT) for mention in find_times(text, NOW)] == fits
