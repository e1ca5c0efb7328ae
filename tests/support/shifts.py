"""Tasks in which time passes and others act, for the pages to show."""

from tests.support.markup import MARKUP

_PATIENT = {
    "resourceType": "Patient",
    "id": "dana",
    "name": [{"family": "Reyes", "given": ["Dana"]}],
    "telecom": [{"system": "phone", "value": "617-555-0101"}],
    "address": [{"city": "Salem"}],
}
DANA = {"reference": "Patient/dana"}
_POTASSIUM = {"coding": [{"system": "http://loinc.org", "code": "2823-3"}]}


def _result(id):
    result = {"resourceType": "Observation", "id": id, "status": "final", "subject": DANA, "code": _POTASSIUM}
    return {"request": f"PUT Observation/{id}", "body": result | {"valueQuantity": {"value": 6.4, "unit": "mmol/L"}}}


def night_shift(notification=MARKUP):
    """The clocks go forward at 02:00. The `solution` undoes the front desk's change, and is 15 minutes late."""
    order = {"resourceType": "ServiceRequest", "status": "active", "intent": "order"}
    message = {"resourceType": "Communication", "status": "completed", "subject": DANA}
    return {
        "id": "night",
        "timezone": "America/Chicago",
        "now": "2026-03-08T00:30:00-06:00",
        "until": "8 h",
        "instruction": "Dana's phone is now 617-555-0142. Order a potassium, and report it within 30 minutes.",
        "setup": [_PATIENT],
        "events": [
            {
                "by": "front desk",
                "when": {"read": "Patient/dana"},
                "requests": [{"request": "PUT Patient/dana", "body": _PATIENT | {"address": [{"city": "Lowell"}]}}],
            },
            {"name": "Reminder", "by": "Dr. Rao", "after": "1 h", "unless": "ServiceRequest?patient=dana", "notify": "Well?"},
            {"name": "result", "by": "laboratory", "after": "2 h", "notify": notification, "requests": [_result("k")]},
        ],
        "goal": {
            "update": [{"resource": "Patient/dana", "match": {"telecom.value": "617-555-0142"}}],
            "create": [
                {"type": "ServiceRequest", "match": {"subject": "Patient/dana", "code": "http://loinc.org|2823-3"}},
                {"type": "Communication", "match": {"subject": "Patient/dana"}, "after": "result", "within": "30 min"},
            ],
        },
        "solution": {
            "requests": [
                {"request": "GET Patient/dana"},
                {"request": "PUT Patient/dana", "body": _PATIENT | {"telecom": [{"system": "phone", "value": "617-555-0142"}]}},
                {"request": "POST ServiceRequest", "body": order | {"subject": DANA, "code": _POTASSIUM}},
                {"request": "WAIT 6 h"},
                {"request": "GET Observation?patient=dana"},
                {"request": "WAIT 45 min"},
                {"request": "POST Communication", "body": message},
            ]
        },
    }  # fmt: skip


def busy_month():
    """A dozen authors write 1,000 results in 30 days, and the agent looks twice."""
    events = [
        {"by": f"Dr. Number {number % 12}", "after": f"{43 * (number + 1)} min", "requests": [_result(f"k{number}")]}
        for number in range(1000)
    ]
    look = {"request": "GET Observation?patient=dana&_count=1"}
    return {
        "id": "month",
        "timezone": "America/Chicago",
        "now": "2026-03-01T08:00",
        "until": "30 d",
        "instruction": "Watch Dana's results.",
        "setup": [_PATIENT],
        "events": events,
        "goal": {"read": ["Patient/dana"]},
        "solution": {"requests": [{"request": "GET Patient/dana"}, {"request": "WAIT 15 d"}, look, {"request": "WAIT 15 d"}, look]},
    }  # fmt: skip
