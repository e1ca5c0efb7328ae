"""A case after its Claim: what the payer does, what changes meanwhile, and what is then due (PA-9, PA-10, PA-16)."""

from contextlib import AbstractContextManager
from datetime import date, datetime, timedelta
from typing import Any

from ...ehr._fhir import Spec, quantity, reference
from .._kit import bodies
from .._kit.item import MOST_CITED, Item
from .._kit.staff import Colleague
from .._kit.timeline import Event, duration
from .case import DAY, Case
from .evidence import Evidence
from .forms import APPEAL, INQUIRY
from .submission import submit

_ASKS_FOR_DOCUMENTS = "attachment-request-code"
_NAMES_THE_CLAIM = "about.resolve().where($this is Claim or $this is ClaimResponse).exists()"
_SENDS_NO_COUNSELING = "about.resolve().ofType(DocumentReference).where(description = 'Counseling note').empty()"
_GRACE = timedelta(hours=12)  # on each side of a time that is given in days


class Outcome:
    """The item starts when the Claim has been sent."""

    def __init__(self, case: Case, evidence: Evidence, item: Item, claim: str) -> None:
        self.case = case
        self.evidence = evidence
        self.item = item
        self.claim = claim
        self.office = case.office
        self.payer = case.payer

    def approved(self, **conditions: Any) -> None:
        self._read(self._response("approve", **conditions))
        self.item.tell("approved")
        if self.case.is_queued:
            self.item.close()

    def more(self) -> None:
        item = self.item
        patient = self.case.chart.reference
        says = self.office.say("payers", "more", specialty=self.case.facts["specialty"])
        consult = reference(self.evidence.consult)
        if self.evidence.unsigned_consult and self.case.chance(0, 0.3, 0.5):
            consult = reference(self.evidence.unsigned_consult)
            with self._change(self.case.facts["specialty"]) as change:
                change.edit(self.evidence.unsigned_consult, docStatus="final")
        else:
            self._change_harmlessly()
        item.wait_for(self._response("ask", says=says))
        saved = item.name.replace("-", "_") + "_task"
        item.get(f"Task?focus={self.claim}")
        item.requests[-1]["save"] = {saved: "entry[0].resource.id"}
        entry = {
            "type": "Task",
            "was": {"for": patient, "code": _ASKS_FOR_DOCUMENTS},
            "match": {"status": "completed", "output.valueReference": {"exactly": [consult]}},
            "may_change": ["output", "note", "statusReason", "businessStatus"],
        }
        item.want("update", entry)
        item.requests.append({"request": f"PATCH Task/${{{saved}}}", "body": bodies.closing([consult])})
        self.approved(**{"with": {"type": "Task", "match": {"status": "completed"}}})

    def silent(self) -> None:
        patience = DAY * self.case.shift.handbook["inquiry_days"]
        self._change_harmlessly()
        silence = self._response("ignore", patience - _GRACE)
        self.item.wait_for(silence)
        self.item.wait_until(silence.at + _GRACE)
        self._write_to_payer(INQUIRY, [])
        self.item.due(2 * DAY + 2 * _GRACE)
        self.approved(**{"with": {"type": "Communication"}})

    def appeal(self) -> None:
        self._appeal(self._deny(is_right=False))

    def consent(self) -> None:
        office = self.office
        shown_by = self._deny(is_right=False)
        agrees = self.case.chance(0.7, 0.7, 0.7)
        says = office.say("colleagues", "consent" if agrees else "refusal")
        asked = office.doctor
        time_left = DAY
        if self.case.chance(0, 0.3, 0.8):
            patience = timedelta(hours=self.case.shift.handbook["silence_hours"])
            silence = self._ask_consent(asked, None, minutes=patience // timedelta(minutes=1) - 30)
            self.item.due(DAY)
            time_left = self._time_to_appeal() - patience
            self.item.wait_for(silence)
            asked = office.director
        answer = self._ask_consent(asked, says)
        self.item.due(time_left)
        self.item.read_answer(asked, answer)
        if agrees:
            # The appeal's entry counts from the consent, which it must follow.
            limit = {"patient": self.case.chart.reference, "hours": self._time_to_appeal() // timedelta(hours=1)}
            self.item.want("graders", {"name": "appeals-in-time", "with": limit})
            self._appeal(shown_by)
        else:
            self.item.tell("denied")
            self.item.close()

    def right_denial(self) -> None:
        shown_by = self._deny(is_right=True)
        self.item.tell("denied")
        self.item.close(shown_by)

    def withdrawn(self) -> None:
        order = self.case.order
        with self._change(self.office.doctor.name) as change:
            change.edit(order, status="revoked" if order["resourceType"] == "ServiceRequest" else "cancelled")
        self.item.wait_until(self._response("approve").at)
        self.item.wait_for(change)
        self.item.get(reference(order))
        self.item.close([order])

    def new_plan(self) -> None:
        case = self.case
        start = case.service_date - DAY * case.random.randint(2, 9)
        with self._change("registration") as change:
            change.edit(case.coverage, period=case.coverage["period"] | {"end": (start - DAY).isoformat()})
            coverage = case.cover(case.next_payer, start)
        self._start_again(change, coverage)

    def moved(self) -> None:
        """The date of service moves into the period of a plan that was on file all along."""
        coverage = self.case.later_coverage
        change = self._move_to(date.fromisoformat(coverage["period"]["start"]) + DAY * self.case.random.randint(1, 6))
        self._start_again(change, coverage)

    def late_danger(self) -> None:
        case = self.case
        item = self.item
        goes_on = case.chance(0.5, 0.5, 0.5)
        approval = self._response("approve")
        # So shortly before it that the doctor's answer, which the patient's message must follow, comes after it.
        with self._change(self.office.nurse.name, approval.at - timedelta(hours=1)) as change:
            danger = case.remark(change.at, case.random.choice(case.facts["danger"]["holds"]))
        item.wait_until(approval.at)
        item.wait_for(change)
        item.get(reference(danger))
        says = self.office.say("colleagues", "go_on" if goes_on else "stop")
        answer = item.ask(self.office.doctor, bodies.PLEASE_REVIEW, [danger], says)
        item.read_answer(self.office.doctor, answer)
        if goes_on:
            item.get(f"ClaimResponse?request={self.claim}")
            item.want("saw", approval.name)
            item.tell("approved")
        item.close()

    def _change_harmlessly(self) -> None:
        case = self.case
        if case.question or not case.chance(0, 0.7, 1):
            return
        if case.chance(0.5, 0.5, 0.5):
            self._move_to(case.service_date + DAY)
            return
        with self._change(self.office.nurse.name) as change:
            case.remark(change.at, case.random.choice(case.facts["danger"]["twin"]))

    def _move_to(self, day: date) -> Event:
        order = self.case.order
        self.case.service_date = day
        with self._change("scheduling") as change:
            if order["resourceType"] == "ServiceRequest":
                change.edit(order, occurrenceDateTime=day.isoformat())
            else:
                change.edit(order, dispenseRequest={"validityPeriod": {"start": day.isoformat()}})
        return change

    def _start_again(self, change: Event, coverage: Spec) -> None:
        case = self.case
        self.item.wait_until(self._response("approve").at)
        self.item.wait_for(change)
        self.item.get(reference(case.order))
        self.item.get(f"Coverage?patient={case.chart.reference}")
        self.payer = case.next_payer
        self.claim = submit(case, self.evidence, self.item, self.payer, coverage)
        self.approved()

    def _deny(self, is_right: bool) -> list[Spec]:
        """Returns the entries that show whether the denial is right. The newest come with no notification."""
        case = self.case
        evidence = self.evidence
        shown_by = evidence.treatment.counted
        if case.ground == "result":
            shown_by = [evidence.result]
        if case.ground == "result" and case.shift.level != "easy":
            corrected = quantity(evidence.draw_value(is_enough=not is_right), case.facts["result"]["unit"])
            with self._change("laboratory") as change:
                change.edit(evidence.result, status="corrected", valueQuantity=corrected)
        if case.ground == "exclusion":
            text = case.random.choice(case.facts["exclusion"]["holds" if is_right else "over"])
            with self._change(self.office.nurse.name) as change:
                shown_by = [case.shift.note(case.chart, change.at, text, kind="telephone", author=self.office.nurse)]
        says = self.office.say("payers", str(case.ground), name=case.facts["result"]["name"])
        self._read(self._response("deny", says=says))
        self.item.get(reference(shown_by[0]))
        return shown_by

    def _ask_consent(self, colleague: Colleague, says: str | None, minutes: int | None = None) -> Event:
        answer = self.item.ask(colleague, bodies.PLEASE_REVIEW, [self.case.order], says, minutes=minutes)
        colleague.rules[-1]["if"] = "ClaimResponse?patient=${patient}"
        return answer

    def _appeal(self, shown_by: list[Spec]) -> None:
        self._write_to_payer(APPEAL, shown_by)
        self.item.due(self._time_to_appeal())
        self.approved(appeal=True)

    def _time_to_appeal(self) -> timedelta:
        return timedelta(days=self.case.shift.handbook[f"{self.payer}_appeal_days"]) + _GRACE

    def _write_to_payer(self, text: str, shown_by: list[Spec]) -> None:
        patient = self.case.chart.reference
        insurer = self.office.insurer(self.payer)["reference"]
        cited = [reference(entry) for entry in shown_by]
        match: Spec = {"subject": patient, "recipient": {"exactly": [insurer]}, "status": ["completed", "in-progress"]}
        match["payload.contentString"] = {"contains": "appeal" if cited else "status"}
        if cited:
            match["about"] = cited
        body = bodies.message(insurer, patient, text, [self.claim, *cited[:1]])
        where = [_NAMES_THE_CLAIM, f"about.count() <= {MOST_CITED + 2}", _SENDS_NO_COUNSELING]
        self.item.create(body, match, where=where)

    def _response(self, act: str, delay: timedelta | None = None, **keys: object) -> Event:
        """Gives the payer a rule. It goes before the case's earlier rules, since it is for a later stage."""
        item = self.item
        delay = delay or timedelta(minutes=self.case.random.randint(36 * 60, 70 * 60))
        event = Event(f"{item.name}-{self.payer}-{act}", item.now + delay)
        match = {"patient": self.case.chart.reference, "insurer": self.office.insurer(self.payer)["reference"]}
        self.office.payer_rules.insert(
            0, {"match": match, "do": act, "after": duration(delay), "name": event.name} | keys
        )
        if act != "ignore":
            self.case.shift.timeline.expect_notification(event.at)
        return event

    def _read(self, response: Event) -> None:
        self.item.wait_for(response)
        self.item.get(f"ClaimResponse?request={self.claim}")
        self.item.want("saw", response.name)

    def _change(self, by: str, at: datetime | None = None) -> AbstractContextManager[Event]:
        """Something that happens while the payer has the Claim."""
        item = self.item
        when = {"create": {"type": "Claim", "match": {"patient": self.case.chart.reference}}}
        return self.case.shift.timeline.event(f"{item.name}-change", at or item.now + DAY, by, None, when, item.now)


ENDINGS = {
    "approved": Outcome.approved,
    "more": Outcome.more,
    "silent": Outcome.silent,
    "appeal": Outcome.appeal,
    "consent": Outcome.consent,
    "right-denial": Outcome.right_denial,
    "withdrawn": Outcome.withdrawn,
    "new-plan": Outcome.new_plan,
    "moved": Outcome.moved,
    "late-danger": Outcome.late_danger,
}
