"""A task in which a result comes back two hours after the order, across a change of the clocks."""

from tests.support.resources import patient, resource

OF_P1 = {"reference": "Patient/p1"}
POTASSIUM = {"coding": [{"system": "http://loinc.org", "code": "2823-3"}]}
ORDER = resource("ServiceRequest", status="active", intent="order", subject=OF_P1, code=POTASSIUM)
MESSAGE = resource("Communication", status="completed", subject=OF_P1)
RESULT = resource("Observation", id="k", status="final", subject=OF_P1, code=POTASSIUM, effectiveDateTime="${now}")
NEWS = "A result is back."
RESULT_TIME = "2026-03-08T03:30:00"

# As calls of tools.
PLACE_ORDER = ("create_fhir_resource", {"resource": ORDER})
WAIT = ("wait", {"for": "6 h"})
READ_RESULT = ("read_fhir_resource", {"resource_type": "Observation", "id": "k"})
TELL = ("create_fhir_resource", {"resource": MESSAGE})
FINISH = ("finish", {})
CALLS = (PLACE_ORDER, WAIT, READ_RESULT, TELL, FINISH)


def recheck_task(**more):
    result_event = {
        "name": "result",
        "when": {"create": {"type": "ServiceRequest"}},
        "after": "2 h",
        "by": "laboratory",
        "notify": NEWS,
        "requests": [{"request": "PUT Observation/k", "body": RESULT}],
    }
    steps = [
        {"request": "POST ServiceRequest", "body": ORDER},
        {"request": "WAIT 2026-03-08T01:00:00-06:00"},
        {"request": "WAIT 6 h"},
        {"request": "GET Observation/k"},
        {"request": "POST Communication", "body": MESSAGE},
    ]
    task = {
        "id": "recheck",
        "timezone": "America/Chicago",
        "now": "2026-03-08T00:30:00-06:00",
        "until": "8 h",
        "instruction": "Order a potassium for Patient/p1, and send a message when the result is back.",
        "settings": {"background": False},
        "setup": [patient("p1")],
        "events": [result_event],
        "goal": {
            "read": ["Observation/k"],
            "create": [
                {"type": "ServiceRequest", "match": {"subject": "Patient/p1", "code": "http://loinc.org|2823-3"}},
                {"type": "Communication", "match": {"subject": "Patient/p1"}, "after": "result", "within": "30 min"},
            ],
        },
        "solution": {"requests": steps},
    }
    return task | more


def answered_task(**settings):
    """Others answer each of the solution's writes at once, with a write to the same resource."""
    inactive = patient("p1") | {"active": False}

    def patch(path, value):
        return [{"request": "PATCH ${trigger}", "body": [{"op": "add", "path": path, "value": value}]}]

    events = [
        {"when": {"create": {"type": "ServiceRequest"}}, "times": 9, "requests": patch("/status", "completed")},
        {"when": {"update": {"type": "Patient"}}, "requests": patch("/gender", "other")},
    ]
    goal = {
        "create": [{"type": "ServiceRequest", "match": {"subject": "Patient/p1", "code": "http://loinc.org|2823-3"}}],
        "update": [{"resource": "Patient/p1", "match": {"active": False}}],
    }
    steps = [{"request": "POST ServiceRequest", "body": ORDER}, {"request": "PUT Patient/p1", "body": inactive}]
    settings = {"background": False} | settings
    return recheck_task(events=events, goal=goal, solution={"requests": steps}, settings=settings)
