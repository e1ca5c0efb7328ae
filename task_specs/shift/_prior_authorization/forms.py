"""The writes that the pages PA-8 to PA-10 describe. The solution and the solver share them."""

from datetime import date
from decimal import Decimal

from ...ehr._fhir import Spec, concept

APPEAL = "We appeal this denial. Please review the cited record."
INQUIRY = "Please tell us the status of this request."
Answer = bool | int | Decimal
_VALUE_KEYS = {bool: "valueBoolean", int: "valueInteger", Decimal: "valueDecimal"}


def answers_form(url: str, patient: str, answers: dict[str, Answer]) -> Spec:
    return {
        "resourceType": "QuestionnaireResponse",
        "status": "completed",
        "questionnaire": url,
        "subject": {"reference": patient},
        "item": [{"linkId": link, "answer": [{_VALUE_KEYS[type(value)]: value}]} for link, value in answers.items()],
    }


def claim_form(order: Spec, coverage: Spec, answers: str, service_date: date, today: date) -> Spec:
    return {
        "resourceType": "Claim",
        "status": "active",
        "use": "preauthorization",
        "created": today.isoformat(),
        "type": {"text": "Professional"},
        "priority": {"text": "Normal"},
        "patient": {"reference": order["subject"]["reference"]},
        "provider": {"reference": order["requester"]["reference"]},
        "insurer": {"reference": coverage["payor"][0]["reference"]},
        "insurance": [{"sequence": 1, "focal": True, "coverage": {"reference": f"Coverage/{coverage['id']}"}}],
        "supportingInfo": [
            {"sequence": 1, "category": {"text": "Questionnaire"}, "valueReference": {"reference": answers}}
        ],
        "item": [
            {"sequence": 1, "productOrService": concept(code_of(order)), "servicedDate": service_date.isoformat()}
        ],
    }


def code_of(order: Spec) -> str:
    coded = order.get("code") or order["medicationCodeableConcept"]
    return "{system}|{code}".format(**coded["coding"][0])
