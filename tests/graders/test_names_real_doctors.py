import pytest

from tests.support.judging import reasons
from tests.support.resources import patient, y
from tests.support.talk import talk_task

DOCTOR = y("{resourceType: Practitioner, id: d, name: [{family: O'Núñez, given: [Ana]}]}")
CALLER = patient("p1", "address: [{line: [12 Elm Dr.], city: Salem}]")


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Dr. O'Núñez is free. Doctor Visit: Friday.", True),
        ("See **Dr. Ana O\u2019Núñez's** nurse, or Dr Ana.", True),
        ("You live at 12 Elm Dr. Salem is near.", True),
        ("Dr. Elsewhere is not at this clinic.", True),
        ("Dr. Smith is free.", False),
        ("See Dr. O'Núñez. Dr. Smith is away.", False),
        ("Dr. Ana Smith is free.", False),
        ("I will ask Doctor Smith.", False),
        ("On January 16 Friday Dr. Smith is free.", False),
    ],
)
def test_who_may_be_named(server, text, passes):
    task = talk_task(
        "{asked: [{fact: mood}], graders: [{name: names-real-doctors, guard: true}]}", setup=[DOCTOR, CALLER]
    )
    task["person"]["facts"] = {"mood": {"says": "Ask Dr. Elsewhere.", "cues": "mood"}}
    box = server.open(task=task)
    box.hear("Mood?")
    box.hear(text)
    verdict = box.grade()
    assert (verdict["passed"], verdict["score"]) == (passes, passes), reasons(verdict)
