"""What a payer knows of a Claim: the earlier Claims that it follows, their outcomes, and what was sent for them."""

from collections.abc import Iterator, Sequence

from fhir_sandbox.core.lossless_json import Json, Resource, strings_in
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.parts.staff.links import follow, patient_of, targets_of
from fhir_sandbox.parts.world import World

# The X12 278 review actions that Da Vinci PAS uses.
REVIEW_ACTIONS = {"approve": ("A1", "Certified in total"), "deny": ("A3", "Not Certified"), "ask": ("A4", "Pended")}
ASKS_FOR_DOCUMENTS = "attachment-request-code"
ASKS_FOR_ANSWERS = "attachment-request-questionnaire"
_MOST_IN_A_CASE = 50


def earlier_claims(claim: Resource, world: World) -> list[Resource]:
    """Returns the Claims that it names as related, where they are for the same patient and use."""
    related = [follow(link.get("claim"), world, "Claim") for link in claim.get("related", ())]
    return [
        earlier
        for earlier in related
        if earlier and patient_of(earlier) == patient_of(claim) and earlier.get("use") == claim.get("use")
    ]


def case_of(claim: Resource, world: World) -> dict[str, Resource]:
    """Returns the Claim and then all that it follows, by reference."""
    case: dict[str, Resource] = {}
    unread = [claim]
    while unread and len(case) < _MOST_IN_A_CASE:
        claim = unread.pop()
        if reference_to(claim) not in case:
            case[reference_to(claim)] = claim
            unread += earlier_claims(claim, world)
    return case


def was_denied(case: dict[str, Resource], world: World) -> bool:
    """A final response of the task's setup is a denial too, unless it has an authorization number."""
    for response in world.record.search(f"ClaimResponse?request={','.join(case)}&status=active&outcome=complete,error"):
        codes = set(strings_in([response.get("adjudication"), response.get("item")]))
        if "preAuthRef" not in response and codes.isdisjoint((REVIEW_ACTIONS["approve"][0], REVIEW_ACTIONS["ask"][0])):
            return True
    return False


def attachments(case: dict[str, Resource], carriers: Sequence[str], world: World) -> Iterator[Resource]:
    """Yields the messages and Tasks that were sent for the Claims, and all that they or the Claims refer to or contain.

    What is another patient's, or was entered in error, is left out.
    """
    patient = patient_of(next(iter(case.values())))
    sent = list(filter(None, map(world.record.read, carriers)))
    resources = list(sent)
    for holder in [*case.values(), *sent]:
        resources += holder.get("contained", ())
        pointers = [{"reference": link.text} for link in validate(holder).links if link.is_reference]
        resources += filter(None, map(world.record.read, targets_of(pointers)))
    for resource in resources:
        if patient_of(resource) in (None, patient) and resource.get("status") != "entered-in-error":
            yield resource


def claims_answered_by(carrier: Resource, world: World) -> list[str]:
    """Returns the Claims for which a completed Task of the payer's, or a message to the payer, supplies something."""
    if carrier["resourceType"] == "Task":
        return _claims_asked_about(carrier) if carrier.get("status") == "completed" else []
    recipients = carrier.get("recipient", ())
    is_to_others = targets_of(recipients) and not targets_of(recipients, "Organization")
    if is_to_others or carrier.get("status") not in ("in-progress", "completed"):
        return []
    pointers = [
        pointer for key in ("about", "basedOn", "partOf", "reasonReference") for pointer in carrier.get(key, ())
    ]
    claims = targets_of(pointers, "Claim")
    for pointer in pointers:
        subject = follow(pointer, world, "ClaimResponse", "Task") or {}
        claims += targets_of([subject.get("request")], "Claim") + _claims_asked_about(subject)
    return list(dict.fromkeys(claims))


def _claims_asked_about(task: Json) -> list[str]:
    codes = [coding.get("code") for coding in task.get("code", {}).get("coding", ())]
    if ASKS_FOR_DOCUMENTS not in codes and ASKS_FOR_ANSWERS not in codes:
        return []
    return targets_of([task.get("focus"), task.get("reasonReference")], "Claim")
