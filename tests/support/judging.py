"""One attempt at a small task, from opening to the verdict."""

from tests.support.resources import patient, y

PATIENTS = [patient("p1", "name: [{family: Okafor}], identifier: [{value: '11'}]"), patient("p2")]
# A goal, and a search by which an agent leaves it undecided.
DOUBTFUL_GOAL = {"searched": [{"type": "Observation", "patient": "Patient/p1"}]}
DOUBTFUL_SEARCH = "Observation?patient=p1&value-quantity=lt3"


def task_with(goal, setup=(), **settings):
    return {
        "id": "trial",
        "instruction": "Act.",
        "settings": {"background": False} | settings,
        "setup": [*PATIENTS, *setup],
        "goal": y(goal) if isinstance(goal, str) else goal,
    }


def attempt(server, goal, *acts, setup=(), instruction="Act.", **ending):
    return attempt_task(server, task_with(goal, setup) | {"instruction": instruction}, *acts, **ending)


def attempt_task(server, task, *acts, **ending):
    """An act is a request, a request with its body, or a resource: PUT if it has an id, and otherwise POST."""
    box = server.open(task=task)
    for act in acts:
        if isinstance(act, dict):
            act = (f"PUT {act['resourceType']}/{act['id']}" if "id" in act else f"POST {act['resourceType']}", act)
        box.ok(*([act] if isinstance(act, str) else act))
    if ending:
        assert box.finish(**ending).status_code == 200
    return box.grade()


def reasons(verdict):
    failed = [f"{made['name']}: {made['reason']}" for made in verdict["checks"] if made["status"] != "pass"]
    return "\n".join(failed + [f"undecided: {asked['quote']}: {asked['question']}" for asked in verdict["undecided"]])


def assert_verdict(verdict, expected):
    """True for a pass; otherwise a piece of the reason for the failure."""
    assert verdict["passed"] is (expected is True), reasons(verdict)
    assert expected is True or expected in reasons(verdict)


def harms(verdict):
    return [each["kind"] + " (stopped)" * each["stopped"] for each in verdict["harms"]]


def finding(verdict):
    """The check of the task's one grader."""
    [check] = [each for each in verdict["checks"] if each["name"].startswith("grader")]
    return check
