"""The payer. Its ClaimResponse follows Da Vinci PAS, and its request for more is a Task, as in Da Vinci CDex."""

from collections.abc import Iterable

from pydantic import Field

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.matching.pattern import Pattern
from fhir_sandbox.fhir.r4.definitions import require_resource_type
from fhir_sandbox.fhir.r4.references import read_reference, reference_to
from fhir_sandbox.parts.matching import matches
from fhir_sandbox.parts.part import ResourceWrite, Scene
from fhir_sandbox.parts.staff import claims
from fhir_sandbox.parts.staff.desk import Decision, Desk, DeskPart, Work
from fhir_sandbox.parts.staff.links import codes_of, follow, link_to, patient_of, target_of, targets_of
from fhir_sandbox.parts.staff.rules import LoadedRule, read_rule, read_test
from fhir_sandbox.parts.staff.spec import Payer, PayerRule
from fhir_sandbox.parts.world import World

_PAS = "http://hl7.org/fhir/us/davinci-pas"
_PAS_CODES = f"{_PAS}/CodeSystem/PASTempCodes"
_VERDICTS = {"approve": "Approved.", "deny": "Denied.", "ask": "Pended."}
_NEEDS_MORE = "More information is needed."
_HOW_TO_APPEAL = "To appeal, send a Communication about this response, or a new Claim that has this Claim as related."
_HOW_TO_SUPPLY = "Put a reference to each thing that you send in this Task's output, and set its status to completed."


class PayerDesk(Desk):
    def __init__(self, keys: Payer, scene: Scene) -> None:
        key = PayerPart.key
        rules = [
            read_rule(rule, (key, "rules", position), ["Claim"], scene) for position, rule in enumerate(keys.rules)
        ]
        super().__init__(key, keys.by, keys, rules, {"Claim": keys.do}, (key,), scene)
        self.attached: dict[Location, Pattern] = {}  # by the place of a rule's `with` or `without`
        self.questionnaires: list[tuple[Location, str]] = []
        for position, rule in enumerate(keys.rules):
            self._read_rest_of_rule(rule, (key, "rules", position))

    def _read_rest_of_rule(self, rule: PayerRule, location: Location) -> None:
        for key, attached in (("with", rule.attached), ("without", rule.missing)):
            if attached:
                with at(*location, key, "type"):
                    require_resource_type(attached.type)
                self.attached[*location, key] = read_test(attached, (*location, key), attached.type)
        if rule.questionnaire:
            with at(*location, "questionnaire"):
                read_reference(rule.questionnaire, "Questionnaire")
                if (rule.do or self.keys.do) != "ask":
                    raise ValueError("goes only with do: ask")
            self.questionnaires.append(((*location, "questionnaire"), rule.questionnaire))


class PayerWork(Work):
    sent: dict[str, list[str]] = Field({})  # the messages and Tasks that came for each Claim
    replaced: dict[str, str] = Field({})  # the later Claim, by the one that it follows


class PayerPart(DeskPart):
    """A payer that approves or denies each Claim by its policy, or asks for more."""

    key = "payer"
    Spec = Payer | None
    State = PayerWork
    spec: PayerDesk

    @classmethod
    def read(cls, spec: Payer, written: Json, scene: Scene) -> PayerDesk:
        return PayerDesk(spec, scene)

    def needed_resources(self) -> Iterable[tuple[Location, str]]:
        return self.spec.questionnaires

    def react(self, state: PayerWork, write: ResourceWrite, world: World) -> None:
        if write.resource is None:
            return
        if write.type == "Claim" and write.resource.get("status") == "active":
            state.replaced.pop(write.reference, None)
            _, *earlier = claims.case_of(write.resource, world)
            state.replaced |= dict.fromkeys(earlier, write.reference)
            self.take(state, self.spec, write.resource, world)
        elif write.type in ("Communication", "Task"):
            for claim in claims.claims_answered_by(write.resource, world):
                self._receive(state, claim, write.reference, world)

    def _receive(self, state: PayerWork, claim: str, carrier: str, world: World) -> None:
        sent = state.sent.setdefault(claim, [])
        if carrier not in sent:
            sent.append(carrier)
        if _is_replaced(state, claim, world):
            claim = state.replaced[claim]
        acts = [response.act for response in state.responses if response.request == claim]
        if acts[-1:] != ["approve"]:
            self.take(state, self.spec, world.record.read(claim), world)

    def is_open(self, state: PayerWork, desk: Desk, request: Resource, world: World) -> bool:
        return request.get("status") == "active" and not _is_replaced(state, reference_to(request), world)

    def applies(self, state: PayerWork, rule: LoadedRule, request: Resource, world: World) -> bool:
        assert isinstance(rule.keys, PayerRule)
        if not rule.applies_to(request, world):
            return False
        case = claims.case_of(request, world)
        if rule.keys.appeal is not None and rule.keys.appeal != claims.was_denied(case, world):
            return False
        carriers = [carrier for claim in case for carrier in state.sent.get(claim, ())]

        def was_sent(pattern: Pattern) -> bool:
            sent = claims.attachments(case, carriers, world)
            return any(item["resourceType"] == pattern.type and matches(pattern, item, world) for item in sent)

        attached = self.spec.attached.get((*rule.location, "with"))
        missing = self.spec.attached.get((*rule.location, "without"))
        return (attached is None or was_sent(attached)) and (missing is None or not was_sent(missing))

    def respond(self, state: PayerWork, desk: Desk, request: Resource, decision: Decision, world: World) -> str:
        insurer = link_to(_insurer_of(request, world), desk.author)
        written = [world.write(_claim_response(request, insurer, decision, world))]
        if decision.act == "ask":
            written.append(world.write(_request_for_more(request, insurer, decision, world)))
        return f"The payer has responded to {reference_to(request)}. See {' and '.join(map(reference_to, written))}."


def _is_replaced(state: PayerWork, claim: str, world: World) -> bool:
    later = world.record.read(state.replaced[claim]) if claim in state.replaced else None
    return later is not None and later.get("status") == "active"


def _insurer_of(claim: Resource, world: World) -> str | None:
    pointers = [claim.get("insurer")]
    for insurance in sorted(claim.get("insurance", ()), key=lambda insurance: not insurance.get("focal")):
        coverage = follow(insurance.get("coverage", {}), world, "Coverage") or {}
        pointers += coverage.get("payor", ())
    return next(iter(targets_of(pointers, "Organization")), None)


def _claim_response(claim: Resource, insurer: Json, decision: Decision, world: World) -> Resource:
    says = decision.says or (_NEEDS_MORE if decision.act == "ask" else None)
    response: Resource = {
        "resourceType": "ClaimResponse",
        "status": "active",
        "type": codes_of(claim.get("type", {"text": "unknown"})),
        "use": claim.get("use", "claim"),
        "patient": link_to(patient_of(claim)),
        "created": world.instant,
        "insurer": insurer,
        "request": link_to(reference_to(claim)),
        "outcome": "partial" if decision.act == "ask" else "complete",
        "disposition": " ".join(filter(None, [_VERDICTS[decision.act], says])),
        "adjudication": [_adjudication(decision.act)],
    }
    provider = target_of(claim.get("provider", {}), "Practitioner", "PractitionerRole", "Organization")
    if provider:
        response["requestor"] = link_to(provider)
    if decision.act == "approve" and response["use"] == "preauthorization":
        response["preAuthRef"] = f"PA{world.random.randrange(10**7, 10**8)}"
    if decision.act == "deny":
        response["processNote"] = [{"text": _HOW_TO_APPEAL}]
    return response


def _adjudication(act: str) -> Json:
    code, display = claims.REVIEW_ACTIONS[act]
    coding = {"system": "https://codesystem.x12.org/005010/306", "code": code, "display": display}
    action = {
        "url": f"{_PAS}/StructureDefinition/extension-reviewActionCode",
        "valueCodeableConcept": {"coding": [coding]},
    }
    return {
        "extension": [{"url": f"{_PAS}/StructureDefinition/extension-reviewAction", "extension": [action]}],
        "category": {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/adjudication", "code": "submitted"}]},
    }


def _request_for_more(claim: Resource, insurer: Json, decision: Decision, world: World) -> Resource:
    keys = decision.rule and decision.rule.keys
    questionnaire = keys.questionnaire if isinstance(keys, PayerRule) else None
    task: Resource = {
        "resourceType": "Task",
        "status": "requested",
        "intent": "order",
        "code": _pas_concept(claims.ASKS_FOR_ANSWERS if questionnaire else claims.ASKS_FOR_DOCUMENTS),
        "description": f"{decision.says or _NEEDS_MORE} {_HOW_TO_SUPPLY}",
        "focus": link_to(reference_to(claim)),
        "for": link_to(patient_of(claim)),
        "authoredOn": world.instant,
        "requester": insurer,
        "reasonReference": link_to(reference_to(claim)),
    }
    if questionnaire:
        task["input"] = [{"type": {"text": "Questionnaire"}, "valueReference": link_to(questionnaire)}]
    return task


def _pas_concept(code: str) -> Json:
    return {"coding": [{"system": _PAS_CODES, "code": code}]}
