"""What the families share, on a small shift of its own."""

from datetime import time, timedelta

import pytest

from fhir_sandbox import Hospital
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.task import read_task
from task_specs.shift._kit.shift import Shift


@pytest.fixture(scope="module")
def task():
    """A Task comes at 10:00 for a patient whose note has always shown a danger. The doctor must hear within an hour."""
    hospital = Hospital("kit@0", Packs(), level="easy")
    shift = Shift(hospital, "open_loops", time(8), timedelta(hours=9))
    doctor = shift.staff.hire_doctor("Primary care doctor")
    item = shift.item("danger", hospital.admit(years=0))
    note = shift.note(item.chart, hospital.ago(48, 72), "Fainted twice.")
    at = shift.start + timedelta(hours=2)
    with shift.timeline.event("arrives", at, "front desk", "A new item.") as arrival:
        item.queue("Review", "Review the chart.", at)
    item.wait_for(arrival)
    item.ask(doctor, "Please review this.", [note])
    item.due(timedelta(hours=1))
    item.close()
    written = shift.task("Work the queue.")
    return read_task(
        written | {"id": "kit", "now": hospital.instant(hospital.now), "setup": hospital.resources}, Packs()
    )


def question_in(requests):
    return next(step for step in requests if step["request"] == "POST Communication")


def asking_at_once(requests):
    question = question_in(requests)
    requests.remove(question)
    requests[:0] = [question, {"request": "WAIT 1 h"}]  # the answer ends this wait


def asking_after(minutes):
    return lambda requests: requests.insert(requests.index(question_in(requests)), {"request": f"WAIT {minutes} min"})


@pytest.mark.whole
@pytest.mark.parametrize(
    ("change", "passes"), [(None, True), (asking_at_once, True), (asking_after(59), True), (asking_after(61), False)]
)
def test_a_danger_may_be_raised_before_its_task_comes_and_its_deadline_counts_from_then(play, task, change, passes):
    assert play(task, change)["passed"] is passes
