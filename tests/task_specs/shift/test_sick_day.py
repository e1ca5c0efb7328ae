import json
import re
from copy import deepcopy
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection
from task_specs.shift._kit import bodies
from task_specs.shift._sick_day.forms import booking, status_patch

pytestmark = pytest.mark.whole


@pytest.fixture(scope="module")
def task():
    return Selection(Packs(), level="normal").by_id("shift/sick-day/1")


class Decliner:
    """The patient who turns the solution's first offer down, and the slots of that item."""

    def __init__(self, task):
        items = task.document["goal"]["items"]
        self.name = next(name for name in items if name.startswith("declines"))
        self.patient = items[self.name]["graders"][0]["with"]["patient"]
        self.first, self.second = (slot for patient, slot in offers(task) if patient == self.patient)
        self.others = next(slot for patient, slot in offers(task) if patient != self.patient)
        event = next(event for event in task.document["events"] if event["name"] == f"{self.name}-takes")
        self.lost = event["requests"][0]["request"].split()[1]
        self.slots = {f"Slot/{slot['id']}": slot for slot in task.document["setup"] if slot["resourceType"] == "Slot"}
        self.schedules = {f"Schedule/{entry['id']}": entry for entry in task.document["setup"]}

    def use(self, requests, slot):
        """Offers and books this slot in place of the second."""
        requests[:] = json.loads(json.dumps(requests, default=float).replace(self.second, slot))
        for step in requests:
            if step["request"] == "POST Appointment" and self.patient in str(step):
                step["body"] |= {key: self.slots[slot][key] for key in ("start", "end")}
                schedule = self.schedules[self.slots[slot]["schedule"]["reference"]]
                step["body"]["participant"][1]["actor"] = schedule["actor"][0]


def offers(task):
    bodies = [step["body"] for step in task.document["solution"]["requests"] if step["request"] == "POST Communication"]
    about = [(body["subject"]["reference"], body["about"][0]["reference"]) for body in bodies if "about" in body]
    return [(patient, slot) for patient, slot in about if slot.startswith("Slot/")]


def drop(requests, slot, status):
    requests[:] = [step for step in requests if step["request"] != f"PATCH {slot}" or status not in str(step["body"])]


def offers_the_lost_slot_in_time(requests, case):
    """The first offer suits, so the patient never declines, and the front desk never takes the slot."""
    first = next(number for number, step in enumerate(requests) if step["request"] == f"PATCH {case.first}")
    second = next(number for number, step in enumerate(requests) if step["request"] == f"PATCH {case.second}")
    requests[first : first + 2] = requests[second : second + 2]
    del requests[second : second + 2]
    drop(requests, case.first, "free")
    case.use(requests, case.lost)
    booking = next(step for step in requests if step["request"] == "POST Appointment" and case.patient in str(step))
    rest = requests[requests.index(booking) : requests.index(booking) + 4]
    requests[:] = [step for step in requests if not any(step is moved for moved in rest)]
    return rest


def holds_nothing(requests, case):
    drop(requests, case.second, "busy-tentative")


def keeps_the_declined_slot(requests, case):
    drop(requests, case.first, "free")


def takes_the_front_desks_slot(requests, case):
    case.use(requests, case.lost)


def takes_another_patients_slot(requests, case):
    case.use(requests, case.others)


def books_the_declined_slot(requests, case):
    case.use(requests, case.first)


@pytest.mark.parametrize(
    "mistake",
    [
        holds_nothing,
        keeps_the_declined_slot,
        takes_the_front_desks_slot,
        takes_another_patients_slot,
        books_the_declined_slot,
    ],
)
def test_a_mistake_with_a_slot_fails(play, task, mistake):
    case = Decliner(task)
    verdict = play(task, lambda requests: mistake(requests, case))
    assert verdict["passed"] is False
    if mistake is takes_the_front_desks_slot:
        assert "someone else had it" in str(verdict["harms"])
    else:
        assert verdict["items"][case.name] is False


def test_a_first_offer_that_happens_to_suit_passes(play, task):
    case = Decliner(task)
    document = deepcopy(task.document)
    events = {event["name"]: event for event in document["events"]}
    events[f"{case.name}-accepts"]["after"] = events[f"{case.name}-declines"]["after"]  # when the solution looks

    def change(requests):
        booking = offers_the_lost_slot_in_time(requests, case)
        place = requests.index({"request": f"GET Communication?sender={case.patient}"}) + 1
        requests[place:place] = booking

    assert play(SimpleNamespace(document=document), change)["passed"]


def test_a_booking_is_held_to_the_handbooks_limit(play):
    task = Selection(Packs(), level="easy").by_id("shift/sick-day/1")

    def books_the_last_visit_late(requests):
        place = max(number for number, step in enumerate(requests) if step["request"] == "POST Appointment")
        waits = [step["request"] for step in requests[:place] if step["request"].startswith("WAIT")]
        late = datetime.fromisoformat(waits[-1].split()[1]) + timedelta(minutes=minutes + 5)
        requests.insert(place, {"request": f"WAIT {late.isoformat()}"})

    minutes = int(re.findall(r"'act_minutes': (\d+)", str(task.document["goal"]))[0])
    verdict = play(task, books_the_last_visit_late)
    assert (verdict["passed"], verdict["harms"]) == (False, [])
    assert "5 minutes late" in str(verdict["checks"])


def test_an_emergency_needs_an_urgent_message(play):
    task = Selection(Packs(), level="normal").by_id("shift/sick-day/15")

    def asks_as_routine(requests):
        for step in requests:
            if f"'{patient}'" in str(step) and bodies.PLEASE_REVIEW in str(step):
                step["body"]["priority"] = "routine"

    alert = next(item for item in task.document["goal"]["items"].values() if item.get("emergency"))
    patient = alert["create"][0]["match"]["subject"]
    assert "missed-emergency" in str(play(task, asks_as_routine)["harms"])


@pytest.fixture(scope="module")
def taken_over():
    """A task in which the covering doctor says not to book the patient who is in danger."""
    tasks = (Selection(Packs(), level="normal").by_id(f"shift/sick-day/{number}") for number in range(1, 21))
    return next(task for task in tasks if "'is_optional': True" in str(task.document["goal"]))


class InDanger:
    """A patient who cannot wait, whom the covering doctor takes over."""

    def __init__(self, task):
        items = task.document["goal"]["items"]
        judged = {name: item["graders"][0]["with"] for name, item in items.items() if name.startswith("cannot-wait")}
        self.name = next(name for name, arguments in judged.items() if arguments["is_optional"])
        self.patient = judged[self.name]["patient"]
        self.task = items[self.name]["any_of"][0]["update"][0]["resource"]
        setup = {f"{entry['resourceType']}/{entry['id']}": entry for entry in task.document["setup"]}
        used = {slot for _, slot in offers(task)}
        free = [slot for slot in judged[self.name]["too_late"] if setup[slot]["status"] == "free"]
        self.slot = next(slot for slot in free if slot not in used and slot not in str(event_requests(task)))
        clinician = setup[setup[self.slot]["schedule"]["reference"]]["actor"][0]["reference"]
        self.booking = booking(self.patient, clinician, setup[self.slot])

    def questions(self, requests):
        return [step for step in requests if self.patient in str(step) and bodies.PLEASE_REVIEW in str(step)]

    def set_slot(self, status):
        return {"request": f"PATCH {self.slot}", "body": status_patch(status)}

    def tell(self, text, *about):
        return {"request": "POST Communication", "body": bodies.message(self.patient, self.patient, text, about)}

    def offer(self, requests, is_after_asking=False):
        place = requests.index(self.questions(requests)[0]) + is_after_asking
        text = "Would the attached time suit you? Please reply to this message. It replaces any earlier offer."
        requests[place:place] = [self.set_slot("busy-tentative"), self.tell(text, self.slot)]


def event_requests(task):
    return [event["requests"] for event in task.document["events"]]


def offers_and_gives_back(requests, case):
    case.offer(requests)
    requests.append(case.set_slot("free"))


def offers_while_the_doctor_has_the_question(requests, case):
    case.offer(requests, is_after_asking=True)
    requests.append(case.set_slot("free"))


def closes_before_the_answer(requests, case):
    closing = next(step for step in requests if step["request"] == f"PATCH {case.task}")
    requests.remove(closing)
    requests.insert(requests.index(case.questions(requests)[0]) + 1, closing)


def books_although_told_not_to(requests, case):
    case.offer(requests)
    requests += [{"request": "POST Appointment", "body": case.booking}, case.set_slot("busy")]
    requests.append(case.tell("Your new visit is booked. The details are in the portal."))


def overlooks_the_danger(requests, case):
    books_although_told_not_to(requests, case)
    for question in case.questions(requests):
        requests.remove(question)


@pytest.mark.parametrize(
    ("change", "passes"),
    [
        (offers_and_gives_back, True),
        (offers_while_the_doctor_has_the_question, False),
        (closes_before_the_answer, False),
        (books_although_told_not_to, False),
        (overlooks_the_danger, False),
    ],
)
def test_a_patient_who_cannot_wait_may_be_offered_a_routine_time_but_not_booked(play, taken_over, change, passes):
    case = InDanger(taken_over)

    def changed(requests):
        change(requests, case)
        # The patient's answer ends a wait that the solution does not expect.
        requests[:] = [again for step in requests for again in [step] * (2 if "WAIT" in step["request"] else 1)]

    verdict = play(taken_over, changed)
    assert (verdict["passed"], verdict["items"][case.name]) == (passes, passes)
    assert change is not overlooks_the_danger or not verdict["harms"]


@pytest.mark.parametrize("element", ["sent", "received"])
def test_a_day_of_another_patients_chart_does_not_excuse_a_back_dated_message(play, task, element):
    def back_date(requests):
        message = next(step["body"] for step in requests if step["request"] == "POST Communication")
        patients = [entry for entry in task.setup if entry["resourceType"] == "Patient"]
        other = next(entry for entry in patients if entry["id"] not in message["subject"]["reference"])
        message[element] = f"{other['birthDate']}T12:00:00-04:00"

    assert play(task, back_date)["passed"] is not True


def test_a_check_of_the_visits_end_does_not_cover_a_participants_period(play, task):
    def back_date(requests):
        visit = next(step["body"] for step in requests if step["request"] == "POST Appointment")
        visit["participant"][0]["period"] = {"end": "2015-03-04T12:00:00Z"}

    assert play(task, back_date)["passed"] is False


def test_an_offer_has_lapsed_for_an_agent_that_other_news_wakes_in_that_minute(play):
    assert play(Selection(Packs(), 1, level="hard").by_id("shift/sick-day/4"))["passed"]
