from copy import deepcopy

import pytest

from fhir_sandbox.client.control import Opened
from fhir_sandbox.runs.agents.reference import Reference
from fhir_sandbox.tasks.shape import Solution


@pytest.fixture
def play(server):
    """Plays a task's solution, and returns the verdict. `change` alters the list of its requests in place.

    Draw the task with `Selection(Packs(), level="hard").by_id(...)`.
    """
    agent = Reference()

    def played(task, change=None, outcome="done"):
        requests = deepcopy(task.document["solution"]["requests"])
        if change:
            change(requests)
        box = server.open(task=task.document)
        opened = Opened(box.id, box.prompt, box.fhir_url, box.sandbox_url)
        result = agent.follow(Solution(requests=requests, outcome=outcome), opened, others_may_write=True)
        assert "failure" not in result.ending, result.ending
        return box.grade()

    yield played
    agent.stop()
