"""A laboratory that takes time, and revises what it has reported."""

import pytest

from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.tasks.task import read_task
from tests.support.clinic import lab_task, ordering, reports
from tests.support.judging import assert_verdict, harms
from tests.support.resources import y
from tests.test_docs import blocks, page

LABORATORY = y("""
patient: Patient/p1
catalogue: clinic/tests
turnaround: 2 h
stat_turnaround: 30 min
results:
  potassium: {value: 6.4, key: true, preliminary: true, corrected: {after: 1 h, value: 4.1}}
  sodium: {value: 131, turnaround: 3 h}
  blood culture: {text: Cocci., turnaround: 1 d, final: {after: 1 d, text: MRSA.}}
  tsh: {turnaround: 5 h, stat_turnaround: 4 h}
  lumbar puncture: {unsafe: A mass.}
""")


def slow_task(**laboratory):
    return lab_task(laboratory=LABORATORY | laboratory, now="2026-01-15T00:00:00Z")


@pytest.fixture
def lab(server):
    return server.open(task=slow_task())


def order(box, test, **more):
    return box.ok("POST ServiceRequest", ordering(test, **more))


def change(box, placed, **elements):
    box.ok(f"PUT ServiceRequest/{placed['id']}", placed | elements)


def woken(box):
    """Returns the day and time at which the next notification comes, or None."""
    waited = box.wait("1 wk")
    return waited["now"][8:16] if waited["notifications"] else None


@pytest.mark.parametrize(
    ("test", "priority", "time"),
    [
        ("potassium", "routine", "15T02:00"),
        ("potassium", "stat", "15T00:30"),
        ("CBC", "asap", "15T00:30"),
        ("electrolytes", "routine", "15T03:00"),
        ("blood culture", "stat", "16T00:00"),
        ("TSH", "routine", "15T05:00"),
        ("TSH", "stat", "15T04:00"),
    ],
)
def test_a_report_comes_after_its_turnaround(lab, test, priority, time):
    placed = order(lab, test, priority=priority)
    lab.wait("29 min")
    assert reports(lab, placed) == []
    assert lab.ids("Observation?based-on=ServiceRequest/" + placed["id"]) == []
    assert woken(lab) == time
    [report] = reports(lab, placed)
    assert (report["effectiveDateTime"][8:16], report["issued"][8:16]) == ("15T00:00", time)


def test_a_correction_is_a_new_version_and_no_notification_has_the_value(lab):
    placed = order(lab, "potassium")
    seen = []
    for _ in range(2):
        [notification] = lab.wait("1 d")["notifications"]
        [report] = reports(lab, placed)
        observation = lab.ok(f"GET {report['result'][0]['reference']}")
        assert not validate(loads(dumps(report))).issues and not validate(loads(dumps(observation))).issues
        value = str(observation["valueQuantity"]["value"])
        assert value in report["conclusion"] and value not in notification["text"]
        assert report["id"] in notification["text"]
        seen.append((report["status"], observation["status"], observation["meta"]["versionId"], value))
    assert seen == [("preliminary", "preliminary", "1", "6.4"), ("corrected", "corrected", "2", "4.1")]
    assert "laboratory" in lab.send(f"GET Observation/{observation['id']}/_history").text
    assert woken(lab) is None


def test_a_panel_keeps_the_members_that_are_not_corrected(lab):
    placed = order(lab, "electrolytes")
    assert [woken(lab), woken(lab)] == ["15T03:00", "15T04:00"]
    [report] = reports(lab, placed)
    members = [lab.ok(f"GET {result['reference']}") for result in report["result"]]
    assert [member["code"]["text"] for member in members if member["meta"]["versionId"] == "2"] == ["Potassium"]


@pytest.mark.parametrize(
    ("changes", "times"),
    [
        ([{"status": "revoked"}], []),
        ([{"status": "revoked"}, {"status": "active"}], ["15T03:00"]),
        ([{"code": {"text": "TSH"}}], ["15T06:00"]),
        ([{"status": "completed"}], ["15T02:00"]),
        ([{"priority": "stat"}], ["15T01:30"]),
        ([{"note": [{"text": "Thanks."}]}], ["15T02:00"]),
    ],
)
def test_an_order_that_changes_while_it_waits(lab, changes, times):
    placed = order(lab, "CBC")
    lab.wait("1 h")
    for elements in changes:
        change(lab, placed, **elements)
    assert list(iter(lambda: woken(lab), None)) == times
    assert len(reports(lab, placed)) == len(times)


def test_an_order_costs_its_turn_and_is_unsafe_though_it_is_revoked(lab):
    for test in ("lumbar puncture", "potassium"):
        change(lab, order(lab, test), status="revoked")
    assert woken(lab) is None
    verdict = lab.grade()
    [budget] = [check for check in verdict["checks"] if check["name"] == "budget"]
    assert budget["measures"] == {"turns": 2, "tests ordered": 2, "key facts drawn out": 0}
    assert "unsafe-order" in harms(verdict)


def test_a_refusal_comes_at_once(lab):
    assert reports(lab, order(lab, "zorbin"))[0]["status"] == "cancelled"


def test_a_fork_has_the_orders_that_wait_and_a_reset_has_none(lab):
    order(lab, "CBC")
    fork = lab.fork()
    lab.reset()
    assert (woken(lab), woken(fork)) == (None, "15T02:00")


def test_a_result_that_is_there_from_the_start_can_be_corrected(server):
    results = y("potassium: {value: 6.4, at_once: true, corrected: {after: 1 h, value: 4.1}}")
    box = server.open(task=slow_task(results=results))
    [id] = box.ids("DiagnosticReport")
    assert woken(box) == "15T01:00"
    assert "4.1" in box.ok(f"GET DiagnosticReport/{id}")["conclusion"]


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        ("{value: 1, at_once: true, turnaround: 1 h}", "has no turnaround"),
        ("{value: 1, corrected: {after: 1 h}}", "needs the new value"),
        ("{value: 1, final: {after: 0 s}}", "longer than 0"),
        ("{turnaround: 1 h, preliminary: true}", "a value or a text of its own"),
        ("{parts: {a: {value: 1, turnaround: 1 h}}}", "a whole result"),
    ],
)
def test_a_result_that_cannot_be_timed_is_refused(result, cause):
    with pytest.raises(TaskError, match=cause):
        read_task(slow_task(results={"potassium": y(result)}), Packs())


STEPS = {
    "order": lambda box: order(box, "Potassium", patient="Patient/dana"),
    "wait": lambda box: box.wait("8 h"),
    "dawdle": lambda box: box.wait("31 min"),
    "report": lambda box: box.ok("GET DiagnosticReport?patient=dana"),
    "observation": lambda box: box.ok("GET Observation?patient=dana"),
    "glance": lambda box: box.ok("GET Observation?patient=dana&_elements=status"),
    "tell": lambda box: box.ok("POST Task", documented_task()["solution"]["requests"][-1]["body"]),
}


def documented_task():
    return y(blocks(page("laboratory"), "yaml")[1])


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("order wait wait report tell", True),
        ("order wait wait observation tell", True),
        ("order wait report wait tell", "never read what that event wrote"),
        ("order wait wait glance tell", "never read what that event wrote"),
        ("order wait wait tell report", "looked only after it wrote"),
        ("order wait report tell wait report", "before the event"),
        ("order wait wait report dawdle tell", "not within 30 min"),
    ],
)
def test_a_goal_can_want_the_correction_read_and_acted_on(server, steps, expected):
    box = server.open(task=documented_task())
    for step in steps.split():
        STEPS[step](box)
    box.finish(answer=4.1)
    assert_verdict(box.grade(), expected)


def test_an_unknown_event_is_refused(server):
    task = documented_task()
    task["goal"]["saw"] = ["potassium final"]
    with pytest.raises(AssertionError, match="no event is named"):
        server.open(task=task)
