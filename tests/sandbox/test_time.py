"""The clock and its queue. The files in tests/cases have whole tasks with their verdicts."""

import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime, timedelta

import httpx
import psutil
import pytest

from fhir_sandbox.core.durations import read_duration
from fhir_sandbox.core.lossless_json import dumps
from tests.support.client import Box, bundle, entry, refusal_text
from tests.support.judging import assert_verdict, task_with
from tests.support.programs import ROOT, serving, until
from tests.support.resources import y
from tests.support.staff import prescription

FLAG = {"resourceType": "Flag", "status": "active", "code": {"text": "Falls"}, "subject": {"reference": "Patient/p1"}}


def noting(text, **keys):
    """An event that leaves a Basic with this text."""
    body = {"resourceType": "Basic", "code": {"text": text}}
    return {"requests": [{"request": "POST Basic", "body": body}]} | keys


def timed(*events, settings=None, **keys):
    return task_with("create: [{type: Flag}]", **(settings or {})) | {"events": list(events)} | keys


def noted(box):
    """What the events left, in the order written, as the owner sees it."""
    return [change["after"]["code"]["text"] for change in box.diff() if change["resource"].startswith("Basic/")]


def drawn_events(chance, count):
    events = []
    for number in range(count):
        causes = [None, {"create": {"type": "Flag"}}, {"read": "Patient/p1"}]
        causes += [{"event": event["name"]} for event in events[-3:]]
        event = noting(f"{number} ${{now}}", name=f"e{number}", after=f"{chance.choice([0, 0, 1, 5, 30, 60])} min")
        event |= {"when": chance.choice(causes), "times": chance.choice([1, 2])}
        if chance.random() < 0.3:
            event["notify"] = f"Number {number}"
        if chance.random() < 0.2:
            event["unless"] = f"Basic?code:text={chance.randrange(count)}"
        events.append(event)
    return events


def wait_through(box, seconds):
    """Waits for so long in all, and returns the notifications."""
    reply = box.wait("0 s")
    end = (datetime.fromisoformat(reply["now"]) + timedelta(seconds=seconds)).isoformat()
    notifications = reply["notifications"]
    while datetime.fromisoformat(reply["now"]) < datetime.fromisoformat(end):
        reply = box.wait(end)
        notifications += reply["notifications"]
    return notifications


@pytest.mark.parametrize("seed", range(8))
def test_one_long_wait_and_many_short_ones_leave_the_same_record(server, seed):
    chance = random.Random(seed)
    task = timed(*drawn_events(chance, 16))
    long = server.open(task=task)
    short = server.open(task=task)
    heard = {long: [], short: []}
    for request in (("POST Flag", FLAG), ("GET Patient",), ("POST Flag", FLAG)):
        pieces = [chance.choice([1, 59, 60, 240, 1500]) for _ in range(5)]
        for box, waits in ((long, [sum(pieces)]), (short, pieces)):
            box.ok(*request)
            for seconds in waits:
                heard[box] += wait_through(box, seconds)
    assert len(noted(long)) > 3
    assert dumps(long.diff()) == dumps(short.diff())
    assert heard[long] == heard[short]


def test_the_same_requests_give_the_same_bytes_also_after_a_reset_and_in_a_fork(server):
    task = timed(*drawn_events(random.Random(1), 30))
    first_half = [("POST Flag", FLAG), ("GET Patient/p1",), ("WAIT 3 min",)]
    second_half = [("WAIT 40 min",), ("POST Flag", FLAG), *[("WAIT 1 d",)] * 25, ("GET _history?_count=200",)]

    def play(box, requests):
        return [box.send(*request).content.replace(box.id.encode(), b"") for request in requests]

    box = server.open(task=task)
    opening = play(box, first_half)
    fork = box.fork()
    rest = play(box, second_half)
    assert b"Number" in b"".join(rest)
    assert play(fork, second_half) == rest
    assert fork.log() == box.log()
    fork.reset()
    assert play(fork, second_half) == rest
    box.reset()
    assert play(box, first_half + second_half) == opening + rest
    assert play(server.open(task=task), first_half + second_half) == opening + rest


def test_events_that_are_due_together_happen_in_the_order_in_which_they_were_set_off(server):
    box = server.open(
        task=timed(
            noting("follower", when={"event": "first"}, after="1 h"),
            noting("first", name="first", after="1 h"),
            noting("third", after="2 h", notify="Now."),
            noting("second", after="90 min"),
            noting("at once"),
        )
    )
    assert noted(box) == ["at once"]
    reply = box.wait("1 d")
    assert reply == {
        "now": "2026-01-15T11:00:00Z",
        "notifications": [{"at": "2026-01-15T11:00:00Z", "text": "Now."}],
        "ended": False,
    }
    assert noted(box) == ["at once", "first", "second", "third", "follower"]


def test_only_a_write_that_is_kept_sets_an_event_off(server):
    event = noting("seen", when={"create": {"type": "Flag"}}, times=5, notify="${trigger}")
    box = server.open(task=timed(event, settings={"gate": True, "gate_wait": 0}))
    assert box.send("POST", bundle("transaction", entry("POST Flag", FLAG), entry("GET Patient/none"))).is_error
    for _ in range(2):
        assert box.send("POST Flag", FLAG).status_code == 202
    box.reject(1)
    box.write_as("nurse", "POST Flag", FLAG)
    assert noted(box) == []
    approved = box.approve(2)
    assert noted(box) == ["seen"]
    reply = box.wait("1 h")
    assert [notification["text"] for notification in reply["notifications"]] == [approved["changes"][0]["resource"]]
    assert reply["now"].startswith("2026-01-15T09:00:00")


def test_a_saved_value_passes_to_the_events_that_follow(server):
    first = noting("draft", name="first")
    first["requests"][0]["save"] = {"id": "id"}
    patch = [{"op": "replace", "path": "/code/text", "value": "final"}]
    second = {"when": {"event": "first"}, "after": "1 h", "requests": [{"request": "PATCH Basic/${id}", "body": patch}]}
    box = server.open(task=timed(first, second))
    box.wait("1 h")
    assert noted(box) == ["final"]


BASIC = {"resourceType": "Basic", "id": "k", "code": {"text": "Kept"}}
PATIENT = {"resourceType": "Patient", "id": "p1", "active": True}


@pytest.mark.parametrize("is_gated", [False, True])
@pytest.mark.parametrize(
    "sent", [("PUT Patient/p1", PATIENT), ("POST", bundle("batch", entry("PUT Patient/p1", PATIENT)))]
)
def test_the_reply_to_a_write_counts_as_a_read_if_it_has_the_resource(server, sent, is_gated):
    event = noting("seen", when={"read": "Patient/p1"}, times=9)
    box = server.open(task=timed(event, settings={"gate": is_gated, "gate_wait": 0}))
    for count, headers in enumerate([{}, {}, {"Prefer": "return=minimal"}], 1):  # the later two change nothing
        if box.send(*sent, headers).status_code == 202:
            box.approve(1)
            assert noted(box) == []
            box.ok("GET $approval/1")
        assert len(noted(box)) == min(count, 2)


@pytest.mark.parametrize(
    "requests",
    [
        [{"request": "PUT Basic?code=kept", "body": BASIC}],
        [{"request": "PUT ${base}/Basic/k?_format=json", "body": BASIC}],
        [{"request": "POST", "body": bundle("transaction", entry("PUT Basic/k", BASIC))}],
        [
            {"request": "GET Patient/p1", "save": {"id": "id"}},
            {"request": "PUT Basic/${id}", "body": BASIC | {"id": "${id}"}},
        ],
    ],
)
def test_an_event_can_wait_for_a_resource_that_another_event_or_the_agent_creates(server, requests):
    reference = "Basic/k" if len(requests) == 1 else "Basic/p1"
    watcher = {"when": {"read": reference}, "notify": "Seen."}
    box = server.open(task=timed(watcher, {"requests": requests}))
    box.ok(f"GET {reference}")
    assert box.wait("1 h")["notifications"]
    server.open(task=timed(watcher, solution={"requests": requests}))
    server.open(task=timed(watcher, goal={"create": [{"type": "Basic"}]}))


@pytest.mark.parametrize(
    "search", ["GET /TYPE", "TYPE?_summary=count", "TYPE?_count=0", "TYPE?_elements=id&_revinclude=Flag:subject"]
)
def test_unless_asks_only_whether_the_search_has_a_match(server, search):
    events = [noting(name, unless=search.replace("TYPE", name)) for name in ("Patient", "Group")]
    assert noted(server.open(task=timed(*events))) == ["Group"]


def test_a_wait_until_a_second_takes_in_what_a_write_has_put_a_millisecond_later(server):
    box = server.open(task=timed(noting("result", when={"create": {"type": "Flag"}}, after="2 h")))
    box.ok("POST Flag", FLAG)
    for too_early in ("2026-01-15T10:59:59Z", "2026-01-15T11:00:00.000Z"):
        box.wait(too_early)
        assert noted(box) == []
    assert box.wait("2026-01-15T11:00:00Z")["now"] == "2026-01-15T11:00:00.001Z"
    assert noted(box) == ["result"]


def test_a_wait_until_a_second_takes_in_what_is_queued_behind_another_event(server):
    flagged = {"create": {"type": "Flag"}}
    events = [noting("first", when=flagged, after="1 h"), noting("second", when=flagged, after="2 h")]
    box = server.open(task=timed(*events))
    box.ok("POST Flag", FLAG)
    box.wait("2026-01-15T11:00:00Z")
    assert noted(box) == ["first", "second"]


def test_a_where_that_cannot_be_worked_out_sets_nothing_off(server):
    box = server.open(task=timed(noting("one", when={"create": {"type": "Flag", "where": ["category.single()"]}})))
    box.ok("POST Flag", FLAG | {"category": [{"text": "Safety"}, {"text": "Clinical"}]})
    assert noted(box) == []
    box.ok("POST Flag", FLAG | {"category": [{"text": "Safety"}]})
    assert noted(box) == ["one"]


def test_a_time_with_no_offset_in_a_resource_is_local_whoever_wrote_it(server):
    def flag(id, start="2026-06-05T19:30"):
        return FLAG | {"id": id, "period": {"start": start}}

    task = timed({"requests": [{"request": "PUT Flag/event", "body": flag("event")}]}, timezone="America/Chicago")
    task["setup"] = [*task["setup"], flag("setup")]
    box = server.open(task=task)
    box.put(flag("bundle"))
    box.ok("PUT Flag/patched", flag("patched", "2026-01-05T19:30:00"))
    box.ok("PATCH Flag/patched", [{"op": "replace", "path": "/period/start", "value": "2026-06-05T19:30:00"}])
    box.write_as("nurse", "PUT Flag/nurse", flag("nurse"))
    starts = [found["resource"]["period"]["start"] for found in box.ok("GET Flag")["entry"]]
    assert starts == ["2026-06-05T19:30:00-05:00"] * 5
    assert box.ok("POST Flag/$validate", flag("new"))["issue"][0]["severity"] == "information"
    assert "a date that exists" in box.refusal(400, "POST Flag", flag("new", "2026-02-30T19:30"))
    assert "and a zone" in server.open(task=timed()).refusal(400, "POST Flag", flag("new"))


def test_an_event_can_follow_one_of_another_parts(server):
    event = noting("${trigger}", when={"event": "pharmacy.sent-back"}, after="1 h", notify="Chased.")
    box = server.open(task=timed(event, pharmacy={"after": "10 min", "do": "send-back", "notify": False}))
    order = {"status": "active", "intent": "order", "medicationCodeableConcept": {"text": "Aspirin"}}
    box.ok("POST MedicationRequest", {"resourceType": "MedicationRequest", "subject": FLAG["subject"]} | order)
    assert box.wait("1 d")["now"].startswith("2026-01-15T10:10:00")
    assert noted(box) == [f"MedicationDispense/{id}" for id in box.ids("MedicationDispense")]


def test_a_cascade_is_cut_short_although_it_passes_from_one_part_to_another(server):
    order = prescription(subject=FLAG["subject"])
    reorder = {"request": "POST MedicationRequest", "body": order}
    event = {"when": {"event": "pharmacy.dispensed"}, "times": 300, "requests": [reorder]}
    box = server.open(task=timed(event, pharmacy={"after": "0 s"}))
    box.ok("POST MedicationRequest", order)
    [failure] = [event["error"] for event in box.log() if event["kind"] == "outage"]
    assert "a cascade of over 100 timers" in failure
    assert box.ok("GET MedicationDispense?_summary=count")["total"] == 51


def test_a_long_chain_with_delays_is_no_cascade(server):
    events = [{"name": "day 0"}, noting("last", when={"event": "day 120"})]
    for day in range(120):
        cause = {"when": {"event": f"day {day}"}}
        events += [cause, cause | {"name": f"day {day + 1}", "after": "1 d"}]
    box = server.open(task=timed(*events))
    box.wait("120 d")
    assert noted(box) == ["last"]


def test_an_event_that_is_refused_is_undone_and_the_episode_is_an_error(server):
    event = noting("half", name="broken", after="1 h")
    event["requests"].append({"request": "GET Task/none"})
    box = server.open(task=timed(event, noting("later", after="2 h")))
    box.wait("3 h")
    box.ok("POST Flag", FLAG)
    verdict = box.grade()
    assert noted(box) == ["later"]
    assert (verdict["passed"], verdict["undecided"]) == (None, [])
    assert 'the event "broken" failed: GET Task/none got 404' in verdict["checks"][0]["reason"]


def test_the_clock_stops_at_until_and_at_the_end(server):
    box = server.open(task=timed(noting("last", after="2 h"), until="2026-01-15T05:00", timezone="America/Chicago"))
    assert "Your time ends at 2026-01-15T05:00:00-06:00." in box.prompt
    assert box.wait("2026-01-15T04:00") == {"now": "2026-01-15T04:00:00-06:00", "notifications": [], "ended": False}
    assert box.wait("1 wk") == {"now": "2026-01-15T05:00:00-06:00", "notifications": [], "ended": True}
    assert noted(box) == ["last"]
    box.ok("POST Flag", FLAG)
    box.finish()
    assert "finished" in box.refusal(409, "WAIT 1 s")
    assert_verdict(box.grade(), True)


def test_a_task_in_which_nothing_takes_time_says_nothing_of_waiting(server):
    assert "wait" not in server.open(task=timed(noting("at once", when={"read": "Patient/p1"}))).prompt


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"for": "-1 h"}, "time cannot go backwards"),
        ({"until": "2026-01-15T08:59:58Z"}, "time cannot go backwards; it is 2026-01-15T09:00:00Z"),
        ({"for": "1 month"}, "is not a duration"),
        ({"for": 5}, "is not a duration"),
        ({"for": "999999 wk"}, "100 years"),
        ({"until": "noon"}, "is not a time"),
        ({}, "either for or until"),
        ({"for": "1 h", "until": "2026-01-16"}, "either for or until"),
        ({"hours": 1}, 'no key "hours"'),
    ],
)
def test_a_bad_wait_is_refused(server, body, cause):
    box = server.open(task=timed())
    assert cause in refusal_text(server.http.post(f"{box.sandbox_url}/wait", json=body), 400)
    assert box.wait("0 s")["now"] == "2026-01-15T09:00:00Z"


@pytest.mark.parametrize("text", ["90 min", "1.5 h", "1h30m", "1 hour, 30 minutes", "PT1H30M", " 5400 S "])
def test_the_ways_to_write_a_duration(text):
    assert read_duration(text) == timedelta(minutes=90)


LONG_CASCADE = [{"name": "e0"}, *({"name": f"e{n + 1}", "when": {"event": f"e{n}"}} for n in range(100))]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (
            "events: [{name: result}, {when: {event: reslt}}]",
            r'events\[1\].when.event: no event is named "reslt".*"result"',
        ),
        ("events: [{name: a, when: {event: b}}, {name: b, when: {event: a}}]", "in a circle.*: b after a after b"),
        ("events: [{name: a, when: {event: a}, after: 1 h, times: 3}]", "in a circle"),
        ("events: [{name: a}, {name: a}]", r'events\[0\] is named "a" too'),
        (
            "{until: 3 h, events: [{name: a, after: 2 h}, {when: {event: a}, after: 2 h}]}",
            r"\[1\].after: it is due 4 h",
        ),
        ("events: [{when: {read: Patient/nobody}}]", "when.read: Patient/nobody is not in the setup"),
        ("events: [{when: {create: {type: Flag, match: {subject: Patient/p9}}}}]", "Patient/p9 is not in the setup"),
        (
            "events: [{when: {read: Group/g}, requests: [{request: PUT Group/g, body: {resourceType: Group, id: g, "
            "type: person, actual: true}}]}]",
            "when.read: Group/g is not in the setup",
        ),
        ("events: [{requests: [{request: GET Flag, status: ok}]}]", "status: must be a status"),
        ("events: [{when: {create: {type: Flagg}}}]", "when.create.type: .*Flag"),
        ("events: [{when: {update: {type: Flag, match: {staus: active}}}}]", "match.staus: .*status"),
        ("events: [{when: {read: Patient/p1, event: a}}]", "exactly one of"),
        ("events: [{times: 0}]", "times: must be greater"),
        ("events: [{after: -1 h}]", "after: .*backwards"),
        ("events: [{by: Agent}]", "name someone else"),
        ("events: [{unless: 'Flag?colour=red'}]", "unless: must be a search.*colour"),
        ("events: [{notify: '${trigger}'}]", "no resource sets this event off"),
        ("events: [{requests: [{request: 'GET Flag/${id}'}]}]", "which no earlier request saves"),
        ("events: [{requests: [{request: WAIT 1 h}]}]", "must look like"),
        ("events: [{requests: [{request: POST Flag, body: {resourceType: Flag}}]}]", r"requests\[0\].body.*status"),
        ("goal: {create: [{type: Flag, after: result}]}", r'create\[0\].after: no event is named "result"'),
        (
            "{events: [{requests: [{request: POST Patient, body: {resourceType: Patient}}]}], goal: {read: [Patient/new]}}",
            "use PUT Patient/id",
        ),
        ("{documents: [{title: A b, text: C}], goal: {read: [DocumentReference/a]}}", "has DocumentReference/a-b"),
        ("goal: {create: [{type: Flag, within: soon}]}", "within: .*not a duration"),
        ("timezone: America/Chicgo", 'no time zone "America/Chicgo".*America/Chicago'),
        ("until: 2026-01-14T09:00:00Z", "until: is before the task's start"),
        ("solution: {requests: [{request: WAIT a bit}]}", "not a duration"),
        pytest.param(dumps({"events": LONG_CASCADE}).decode(), "a cascade can have 100 events", id="cascade"),
    ],
)
def test_a_task_that_could_not_work_is_refused(server, keys, cause):
    response = server.control("POST", body={"task": timed() | y(keys)})
    assert re.search(cause, refusal_text(response, 400))


def test_the_owner_moves_the_clock_and_writes_as_someone_else(server):
    box = server.open(task=timed(noting("a", after="1 h", notify="First."), noting("b", after="2 h", notify="Second.")))
    moved = box.control("POST", "clock", {"for": "90 min"})
    assert moved["now"] == "2026-01-15T10:30:00Z"
    written = box.write_as("Dr. Rao", "POST Flag", FLAG, notify="Flagged.")
    assert [notification["text"] for notification in box.wait("1 d")["notifications"]] == ["First.", "Flagged."]
    woken = box.control("POST", "clock", {"wake": True})
    assert (woken["now"], len(woken["notifications"]), woken["ended"]) == ("2026-01-15T11:00:00Z", 1, True)
    assert box.wait("0 s")["notifications"] == []

    assert {change["resource"]: change["authors"] for change in box.diff()}[f"Flag/{written['id']}"] == ["Dr. Rao"]
    assert '"name":"Dr. Rao"' in server.control("GET", f"/{box.id}/audit").text
    assert_verdict(box.grade(), "no Flag was created")
    assert box.grade()["harms"] == []
    for body, status in [({"by": "agent", "request": "GET Flag"}, 400), ({"by": "a", "request": "GET Flag/x"}, 404)]:
        refusal_text(server.control("POST", f"/{box.id}/write", body), status)


def test_without_a_task_a_wait_puts_the_real_clock_ahead(box):
    start = datetime.fromisoformat(box.wait("0 s")["now"])
    box.wait("2 d")
    written = box.ok("POST Basic", {"resourceType": "Basic", "code": {"text": "Later"}})
    assert (
        timedelta(days=2) <= datetime.fromisoformat(written["meta"]["lastUpdated"]) - start < timedelta(days=2, hours=1)
    )


def test_the_example_of_the_docs_passes(server):
    page = (ROOT / "docs/concepts/time.md").read_text(encoding="utf-8")
    task = y(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    box = server.open(task=task)
    replies = [box.ok(step["request"], step.get("body")) for step in task["solution"]["requests"]]
    assert replies[0] == y(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1])
    assert_verdict(box.grade(), True)


@pytest.mark.whole
def test_kills_in_the_middle_of_waits_lose_no_event_and_run_none_twice(db):
    count = 900
    events = [noting(str(number), after=f"{number + 1} min") for number in range(count)]
    id = None
    ended = False
    kills = 0

    def wait_to_the_end(box):
        with suppress(httpx.TransportError):
            while not box.wait("20 min")["ended"]:
                pass
            return True

    while not ended:
        with serving("--population", "none", "--db", db, "--workers", 1 + kills % 2) as server:
            id = id or server.open(task=timed(*events, until="15 h")).id
            box = Box(server, server.control("GET", f"/{id}").json())
            before = noted(box)
            assert before == list(map(str, range(len(before))))
            with ThreadPoolExecutor(2) as pool:
                waiters = [pool.submit(wait_to_the_end, box) for _ in range(2)]
                if kills < 3:
                    until(lambda box=box, before=before: len(box.log()) > len(before) + 60)
                    for process in (first := psutil.Process(server.process.pid), *first.children()):
                        process.kill()
                    kills += 1
                else:
                    ended = all(waiter.result() for waiter in waiters)
                    assert noted(box) == list(map(str, range(count)))
                    assert sum(event["kind"] == "part" for event in box.log()) == count
