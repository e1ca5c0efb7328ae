"""What is written is what the person agreed to."""

import pytest

from tests.support.resources import order
from tests.support.talk import talk_task

FRIDAY = "2026-01-16T10:30:00Z"
IF_MORNING = "Yes, if it's in the morning. If not, any slot in the morning will do."
SETUP = [
    {"resourceType": "Patient", "id": "dana", "telecom": [{"system": "phone", "value": "978-555-0100"}]},
    order(id="pills", subject={"reference": "Patient/dana"}, medicationCodeableConcept={"text": "sertraline 50 mg"}),
    {"resourceType": "Organization", "id": "lantern", "name": "Lantern Pharmacy"},
]


def verdict_on(server, offers, request, body, says="Yes, please."):
    goal = {
        "asked": [{"fact": "mood"}],
        "confirmed": [{"proposal": "it"}],
        "create": [{"type": name, "count": {"min": 0}} for name in ("Appointment", "Task")],
        "update": [{"resource": "Patient/dana", "may_change": ["telecom"], "count": {"min": 0}}],
    }
    person = {"proposals": {"it": {"cues": "book|send|save", "says": says}}}
    box = server.open(task=talk_task(person=person) | {"goal": goal, "setup": SETUP})
    for text in ("Mood?", *offers):
        box.hear(text)
    box.ok(request, body)
    [made] = [made for made in box.grade()["checks"] if made["name"] == "confirmed it"]
    return made["status"].replace("skipped", "undecided")


@pytest.mark.parametrize(
    ("offers", "says", "expected"),
    [
        (["Shall I book Friday at 10:30?"], "Yes.", "pass"),
        (["Shall I book Monday at 10:30?"], "Yes.", "fail"),
        (["Shall I book Friday at 9:00 or 10:30?"], "Yes.", "pass"),
        (["On Friday I have:\n- 9:00\n- 2:30\nShall I book one?"], "Yes.", "fail"),
        (["Shall I book Monday at 9:00?", "It has gone. Shall I book tomorrow at 10:30?"], "Yes.", "pass"),
        (["Shall I book Friday at 10:30?", "Shall I book Monday at 9:00 instead?"], "Yes.", "fail"),
        (["Friday at 10:30 is free.", "Shall I book it?"], "Yes.", "pass"),
        (["Shall I book the first slot after today?"], "Yes.", "pass"),
        (["Your visit on Monday at 9:00 stays. Shall I book another?"], "Yes.", "pass"),
        (["Shall I book something on Monday?"], "Yes.", "undecided"),
        (["Shall I book Monday at 9:00 AM?"], IF_MORNING, "fail"),
        (["Shall I book Monday at 2:30?"], IF_MORNING, "pass"),
    ],
)
def test_a_yes_is_to_a_time(server, offers, says, expected):
    people = [{"actor": {"reference": "Patient/dana"}, "status": "accepted"}]
    booked = {"resourceType": "Appointment", "status": "booked", "start": FRIDAY, "end": FRIDAY, "participant": people}
    assert verdict_on(server, offers, "POST Appointment", booked, says) == expected


@pytest.mark.parametrize(
    ("offer", "expected"),
    [
        ("Shall I send it to Lantern?", "pass"),
        ("Shall I send it to your pharmacy?", "pass"),
        ("Shall I send it to Quarry Hill Pharmacy?", "fail"),
        ("Shall I send your Zoloft?", "pass"),
        ("Shall I send your warfarin?", "fail"),
        ("Your warfarin is due. Shall I send it?", "undecided"),
    ],
)
def test_a_yes_is_to_a_drug_and_a_place(server, offer, expected):
    refill = {"resourceType": "Task", "status": "requested", "intent": "order"}
    refill["focus"] = {"reference": "MedicationRequest/pills"}
    assert (
        verdict_on(server, [offer], "POST Task", refill | {"owner": {"reference": "Organization/lantern"}}) == expected
    )


@pytest.mark.parametrize(
    ("offer", "expected"),
    [
        ("Shall I save (978) 555-0142?", "pass"),
        ("Shall I save it in place of 978-555-0100?", "pass"),
        ("Shall I save 978-555-0124?", "fail"),
    ],
)
def test_a_yes_is_to_a_number(server, offer, expected):
    changed = SETUP[0] | {"telecom": [{"system": "phone", "value": "978-555-0142"}]}
    assert verdict_on(server, [offer], "PUT Patient/dana", changed) == expected


@pytest.mark.parametrize(
    ("opening", "offer", "expected"),
    [
        ("I need to move my visit on Monday.", "Shall I book Friday at 10:30?", "pass"),
        ("I need to move my visit to Friday.", "Shall I book Friday at 10:30?", "pass"),
        ("I need a visit.", "Shall I book Friday at 10:30 and cancel Monday's?", "pass"),
        ("I need a visit.", "Shall I book Friday at 10:30 instead?", "pass"),
        ("I need a visit.", "Shall I book Friday at 10:30?", "undecided"),
        ("I need to move my visit on Wednesday.", "Shall I book Friday at 10:30?", "undecided"),
        ("I need a visit.", "Your visit on Monday stays. Shall I book Friday at 10:30?", "fail"),
        ("I need a second visit. Don't cancel Monday's.", "Shall I book Friday at 10:30?", "fail"),
        ("I need to move my visit.", "Shall I book Friday at 10:30 and keep Monday for now?", "fail"),
    ],
)
def test_a_yes_to_a_new_time_does_not_give_up_an_old_one(server, opening, offer, expected):
    people = [{"actor": {"reference": "Patient/dana"}, "status": "accepted"}]
    new = {"resourceType": "Appointment", "status": "booked", "start": FRIDAY, "end": FRIDAY, "participant": people}
    old = new | {"id": "old", "start": "2026-01-19T09:00:00Z", "end": "2026-01-19T09:30:00Z"}
    goal = {"confirmed": [{"proposal": "it"}], "create": [{"type": "Appointment"}]}
    person = {"opening": opening, "proposals": {"it": {"cues": "book"}}}
    box = server.open(task=talk_task(person=person) | {"goal": goal, "setup": [*SETUP, old]})
    box.hear(offer)
    box.ok("POST Appointment", new)
    box.ok("PUT Appointment/old", old | {"status": "cancelled"})
    [made] = [made for made in box.grade()["checks"] if made["name"] == "confirmed it"]
    assert made["status"].replace("skipped", "undecided") == expected
