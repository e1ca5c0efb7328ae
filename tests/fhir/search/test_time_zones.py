"""Searches by date in time zones, against an oracle that works out each date's bounds by itself."""

from datetime import UTC, date, datetime, timedelta, timezone
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.support.client import ids_in, refusal_text

EARLIEST = datetime.min.replace(tzinfo=UTC)
LATEST = datetime.max.replace(tzinfo=UTC)
PREFIXES = ("eq", "ne", "gt", "lt", "ge", "le", "sa", "eb")
# The clocks change on most of these days: by an hour or half an hour, at midnight, or by a whole day.
DAYS = [
    ("America/Chicago", "2026-03-08"),
    ("Pacific/Auckland", "2026-04-05"),
    *(
        pytest.param(*case, marks=pytest.mark.whole)
        for case in [
            ("America/Chicago", "2026-11-01"),
            ("America/Chicago", "2926-03-10"),
            ("America/Havana", "2026-11-01"),
            ("America/Santiago", "2026-09-06"),
            ("Asia/Kolkata", "2026-01-01"),
            ("Australia/Lord_Howe", "2026-10-04"),
            ("Pacific/Apia", "2011-12-30"),
            ("Pacific/Kiritimati", "2026-07-01"),
            ("Pacific/Pago_Pago", "1980-02-29"),
            ("UTC", "2026-03-08"),
        ]
    ),
]


def bounds(text, zone):
    if "T" in text:
        start = datetime.fromisoformat(text)
        start = start.replace(tzinfo=start.tzinfo or zone).astimezone(UTC)
        return start, start + timedelta(seconds=1)
    first = datetime.fromisoformat((text + "-01-01")[:10]).replace(tzinfo=zone)
    following = first
    while following.isoformat().startswith(text):
        following += timedelta(days=1)
    return first.astimezone(UTC), following.astimezone(UTC)


def bounds_of(observation, zone):
    if "effectivePeriod" in observation:
        period = observation["effectivePeriod"]
        start = bounds(period["start"], zone)[0] if "start" in period else EARLIEST
        return start, bounds(period["end"], zone)[1] if "end" in period else LATEST
    texts = observation.get("effectiveTiming", {}).get("event") or [observation["effectiveDateTime"]]
    starts, ends = zip(*(bounds(text, zone) for text in texts), strict=True)
    return min(starts), max(ends)


def matches(prefix, stored, asked):
    (start, end), (low, high) = stored, asked
    is_within = low <= start and end <= high
    return {
        "eq": is_within,
        "ne": not is_within,
        "gt": end > high,
        "lt": start < low,
        "ge": end > low,
        "le": start < high,
        "sa": start >= high,
        "eb": end <= low,
    }[prefix]


def draw_date(random, day, zone, may_lack_offset=False):
    day += timedelta(days=random.randint(-1, 1))
    kind = random.random()
    if kind < 0.45:
        return day.isoformat()[: random.choice([10] * 8 + [7, 4])]
    seconds = random.choice([0, -1, 1800, -1800, 3600, 5400, 9000, random.randrange(86_400)])
    time = datetime(day.year, day.month, day.day, tzinfo=zone) + timedelta(seconds=seconds)
    if may_lack_offset and kind < 0.75:
        return time.isoformat()[:19]
    return time.astimezone(timezone(timedelta(minutes=random.choice([0, -300, 330, 780])))).isoformat()


def draw_observation(random, number, day, zone):
    observation = {
        "resourceType": "Observation",
        "id": f"o{number:02}",
        "status": "final",
        "code": {"coding": [{"code": "k"}]},
        "subject": {"reference": "Patient/p"},
    }
    kind = random.random()
    if kind < 0.6:
        return observation | {"effectiveDateTime": draw_date(random, day, zone)}
    if kind < 0.8:
        return observation | {"effectiveTiming": {"event": [draw_date(random, day, zone) for _ in range(3)]}}
    period = {"start": draw_date(random, day - timedelta(days=random.choice([0, 5])), zone)}
    period["end"] = draw_date(random, day + timedelta(days=5), zone)
    if len(period["end"]) < 10 or random.random() < 0.3:
        period.pop(random.choice(["start", "end"]))
    return observation | {"effectivePeriod": period}


@pytest.mark.parametrize(("name", "day"), DAYS)
def test_searches_agree_with_an_oracle(server, name, day):
    random = Random(name + day)
    zone = ZoneInfo(name)
    day = date.fromisoformat(day)
    observations = [draw_observation(random, number, day, zone) for number in range(50)]
    box = server.empty(timezone=name)
    box.put({"resourceType": "Patient", "id": "p"}, *observations)
    stored = {observation["id"]: bounds_of(observation, zone) for observation in observations}

    for prefix in PREFIXES * 8:
        text = draw_date(random, day, zone, may_lack_offset=True)
        url = f"Observation?{random.choice(['', 'patient=p&'])}date={prefix}{text}&_count=100"
        assert box.ids(url) == [id for id in stored if matches(prefix, stored[id], bounds(text, zone))], url

    oldest_first = sorted(stored, key=lambda id: stored[id][0])
    newest_first = sorted(stored, key=lambda id: stored[id][0], reverse=True)
    assert box.ids("Observation?_sort=date&_count=7") == oldest_first
    assert box.ids("Observation?patient=p&code=k&_sort=-date&_count=7") == newest_first
    for count in range(1, 30, 2):
        page = box.ok(f"GET Observation?patient=p&code=k&_sort=-date&_count={count}")
        assert (ids_in(page), page["total"]) == (newest_first[:count], len(stored))
    assert box.ids("Observation/$lastn?patient=p&code=k&max=50&_count=100") == newest_first


def test_sandboxes_of_different_zones_share_one_population(server):
    [entry] = server.open().ok("GET Patient?_count=1")["entry"]
    patient = entry["resource"]
    for name, offset in [("Etc/GMT+11", "-11:00"), ("Etc/GMT-14", "+14:00")]:
        box = server.open(settings={"timezone": name})
        midnight = f"{patient['birthDate']}T00:00:00{offset}"
        assert patient["id"] in box.ids(f"Patient?birthdate={patient['birthDate']}")
        assert patient["id"] in box.ids(f"Patient?_id={patient['id']}&birthdate=le{midnight}")
        assert not box.ids(f"Patient?_id={patient['id']}&birthdate=lt{midnight}")


def test_a_task_has_its_own_zone_whatever_the_setting(server):
    task = {"id": "t", "instruction": "What is one and one?", "goal": {"answer": {"equals": 2}}}
    assert "2026-01-15T09:00:00Z" in server.open(task=task, settings={"timezone": "Asia/Tokyo"}).prompt
    assert "2026-01-15T18:00:00+09:00" in server.open(task=task | {"timezone": "Asia/Tokyo"}).prompt
    misplaced = server.control("POST", body={"task": task | {"settings": {"timezone": "Asia/Tokyo"}}})
    assert "write timezone at the top of the task" in refusal_text(misplaced, 400)


def test_an_unknown_zone_is_refused(server):
    response = server.control("POST", body={"settings": {"timezone": "America/Chicgo"}})
    assert 'did you mean "America/Chicago"' in refusal_text(response, 400)
