"""What the owner can see of a sandbox's clock, and how it goes to the next notification."""

from datetime import datetime, timedelta

import pytest

from tests.support.shifts import night_shift

NEXT = {"until": "notification"}


@pytest.fixture
def server(start):
    return start()


def texts(reply):
    return [notification["text"] for notification in reply["notifications"]]


def test_the_owner_goes_from_one_notification_to_the_next_and_the_agent_gets_them_all(server):
    box = server.open(task=night_shift("Back."))
    assert box.control("POST", "clock", NEXT)["now"] == "2026-03-08T01:30:00-06:00"
    assert texts(box.control("POST", "clock", NEXT)) == ["Well?", "Back."]
    status = box.control("GET", "status")
    assert (status["now"], status["until"]) == ("2026-03-08T03:30:00-05:00", "2026-03-08T09:30:00-05:00")
    assert (status["timezone"], status["frozen"], texts(status)) == ("America/Chicago", True, ["Well?", "Back."])
    assert texts(box.wait("1 h")) == ["Well?", "Back."]
    assert box.control("POST", "clock", NEXT) == {"now": status["until"], "notifications": [], "ended": True}


def test_with_no_task_there_is_no_notification_to_go_to(server):
    box = server.empty()
    assert box.control("POST", "clock", NEXT)["ended"]
    status = box.control("GET", "status")
    assert (status["until"], status["timezone"], status["frozen"]) == (None, "UTC", False)


def test_the_diff_keeps_a_change_that_the_agent_wiped_out(server):
    box = server.open(task=night_shift())
    box.ok("PUT Patient/dana", box.ok("GET Patient/dana"))
    diff = box.control("GET", "diff")
    assert diff["changes"] == []
    assert [change["authors"] for change in diff["undone"]] == [["front desk", "agent"]]


def test_a_wait_on_a_running_clock_is_never_shorter_than_was_asked(server):
    box = server.open()
    for _ in range(200):
        box.wait("1 h")
    waits = [event for event in box.log() if event["kind"] == "wait"]
    lengths = [datetime.fromisoformat(wait["now"]) - datetime.fromisoformat(wait["since"]) for wait in waits]
    assert len(lengths) == 200
    assert min(lengths) >= timedelta(hours=1)
