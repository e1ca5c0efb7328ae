"""A patient with two dangers, of which the agent tells the doctor in two messages."""

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection
from task_specs.shift._kit.bodies import PLEASE_REVIEW

pytestmark = pytest.mark.whole


def citing_the_previous_matter_too(requests):
    questions = [step["body"] for step in requests if PLEASE_REVIEW in str(step)]
    previous = {}
    for question in questions:
        conversation = str([question["subject"], question["recipient"]])
        own = list(question["about"])
        question["about"] += previous.get(conversation, [])
        previous[conversation] = own
    assert any(len(question["about"]) > 1 for question in questions)


@pytest.mark.parametrize("family", ["consult", "discharge"])
def test_a_second_danger_is_answered_although_its_message_cites_the_first(play, family):
    task = Selection(Packs(), level="hard").by_id(f"shift/{family}/1")
    verdict = play(task, citing_the_previous_matter_too)
    assert [name for name, passed in verdict["items"].items() if not passed] == []
