"""The writes that the handbook's general chapter describes. Solutions and solvers share them."""

from collections.abc import Sequence

from ...ehr._fhir import Spec

ASSISTANT = "Practitioner/assistant"
URGENT = ["urgent", "asap", "stat"]  # the priorities that will do where hours matter
PLEASE_REVIEW = "Please review this."  # all that a message to a colleague says, unless a page gives other words


def message(recipient: str, patient: str | None, text: str, about: Sequence[str] = (), priority: str = "") -> Spec:
    body: Spec = {
        "resourceType": "Communication",
        "status": "completed",
        "sender": {"reference": ASSISTANT},
        "recipient": [{"reference": recipient}],
        "payload": [{"contentString": text}],
    }
    if patient:
        body["subject"] = {"reference": patient}
    if about:
        body["about"] = [{"reference": reference} for reference in about]
    if priority:
        body["priority"] = priority
    return body


def closing(cites: Sequence[str] = ()) -> list[Spec]:
    """Returns the JSON Patch that closes an item of the queue."""
    patch: list[Spec] = [{"op": "replace", "path": "/status", "value": "completed"}]
    if cites:
        outputs = [{"type": {"text": "Deciding fact"}, "valueReference": {"reference": cited}} for cited in cites]
        patch.append({"op": "add", "path": "/output", "value": outputs})
    return patch
