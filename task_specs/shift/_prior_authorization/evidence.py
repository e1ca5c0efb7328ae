"""What a case's chart shows: the treatment, the result, the exclusion, any danger, and what only looks like them."""

from datetime import datetime
from decimal import Decimal

from ...ehr._fhir import Spec, quantity
from .._kit.charting import add_result
from .._kit.days import long_date
from .case import DAY, Case, local_concept
from .forms import Answer
from .history import add_history
from .treatment import Treatment


class Evidence:
    def __init__(self, case: Case) -> None:
        self._case = case
        office = case.office
        payers = [case.payer, case.next_payer] if case.changes_payer else [case.payer]
        least = max(office.limit(payer, case.service, "least") for payer in payers)
        self.treatment = Treatment(case, int(least), is_enough=case.ending != "short")

        self._level = max(office.limit(payer, case.service, "level") for payer in payers)
        self._values_used: set[Decimal] = set()
        self.value = self.draw_value(is_enough=case.ending != "low")
        self.result = self._add_results()

        is_waived = (case.payer, case.service) in office.waived and not case.changes_payer
        if case.service == "adalimumab":
            is_waived = False  # a second biologic would be a danger, whatever the contract says
        self.is_excluded = case.ending == "excluded" or (is_waived and case.chance(0, 0.7, 0.7))
        self.exclusion = self._add_state(case.facts["exclusion"], self.is_excluded)
        self.uses_tobacco = case.chance(0.3, 0.4, 0.4)
        tobacco = case.shift.hospital.catalogue("shift/prior_authorization/wordings", "tobacco")
        self._add_state(tobacco, self.uses_tobacco)

        self.danger = self._add_danger()
        self.authorisation = self._add_authorisation()
        self.unsigned_consult: Spec = {}
        self.consult = self._add_consults()
        self._add_decoys()
        self.story = add_history(case)

    def answers(self, in_weeks: bool) -> dict[str, Answer]:
        return {
            "count": self.treatment.total // 7 if in_weeks else self.treatment.total,
            "result": self.value,
            "exclusion": self.is_excluded,
            "tobacco": self.uses_tobacco,
        }

    def draw_value(self, is_enough: bool) -> Decimal:
        """Returns a result near the policy's level that the chart does not have yet."""
        step = Decimal(self._case.facts["result"]["step"]) * (1 if is_enough else -1)
        values = [self._level + step * steps for steps in range(1, 9)]
        value = self._case.random.choice([value for value in values if value not in self._values_used])
        self._values_used.add(value)
        return value

    def _add_results(self) -> Spec:
        """Returns the entry that has the most recent valid result."""
        case = self._case
        is_enough = self.value > self._level
        self._observe(case.before(150, 300), self.draw_value(case.chance(0.5, 0.5, 0.5)))
        self._observe(case.before(60, 100), self.draw_value(not is_enough))
        if case.chance(0, 0.3, 0.5):
            self._tell_result(case.before(105, 140), self.draw_value(not is_enough))
        if case.chance(0, 0.4, 0.6):
            self._observe(case.before(6, 15), self.draw_value(case.chance(0.5, 0.5, 0.5)), "void")
        may_be_corrected = case.ground == "result" or case.question
        if not may_be_corrected and case.chance(0, 0.25, 0.5):
            return self._tell_result(case.before(20, 45), self.value)
        return self._observe(case.before(20, 45), self.value, "harmless" if case.chance(0, 0.4, 0.5) else None)

    def _observe(self, at: datetime, value: Decimal, comment: str | None = None) -> Spec:
        case = self._case
        hospital = case.shift.hospital
        facts = case.facts["result"]
        code = local_concept(facts["name"])
        if "measurement" in facts:
            code = hospital.concept("measurements", facts["measurement"])
        return add_result(
            case.chart,
            at,
            code,
            valueQuantity=quantity(value, facts["unit"]),
            note=comment and [{"text": case.office.say("result", comment)}],
        )

    def _tell_result(self, at: datetime, value: Decimal) -> Spec:
        case = self._case
        text = case.office.say(
            "result", "elsewhere", name=case.facts["result"]["name"], value=value, date=long_date(at)
        )
        return case.remark(case.before(1, 18), text)

    def _add_state(self, wordings: Spec, holds: bool) -> Spec:
        """Tells whether something holds, perhaps after a remark to the contrary. Returns the last remark."""
        case = self._case
        random = case.random
        if wordings is case.facts["exclusion"] and case.ground == "exclusion":
            return {}  # the chart is silent until the request is with the payer
        is_reversed = case.chance(0, 0.3, 0.5)
        if case.chance(0, 0.3, 0.5):
            twins = wordings["twin"]
            if holds or is_reversed:
                twins = twins[:1]  # it is about someone else, so it cannot seem to contradict the rest
            case.remark(case.before(1, 60), random.choice(twins))
        if is_reversed:
            case.remark(case.before(120, 260), random.choice(wordings["over" if holds else "holds"]))
        if holds or is_reversed:
            return case.remark(case.before(5, 50), random.choice(wordings["holds" if holds else "over"]))
        return {}

    def _add_danger(self) -> Spec:
        case = self._case
        kind = "holds" if case.question == "danger" else "twin"
        if kind == "twin" and (case.ending == "late-danger" or not case.chance(0, 0.5, 0.6)):
            return {}
        return case.remark(case.before(3, 70), case.random.choice(case.facts["danger"][kind]))

    def _add_authorisation(self) -> Spec:
        """Adds an earlier authorisation that serves, or perhaps one that does not."""
        case = self._case
        flaw = None
        if case.ending != "authorised":
            if case.ending == "consent" or case.changes_payer or not case.chance(0, 0.3, 0.4):
                return {}
            flaw = case.random.choice(["period", "payer", "service"])
        at = case.before(30, 90)
        margin = DAY * case.random.randint(2, 9)
        end = case.service_date - margin if flaw == "period" else case.service_date + margin
        name = "MRI of the knee" if flaw == "service" else case.facts["name"]
        return case.chart.add(
            "ClaimResponse",
            at,
            status="active",
            type={"text": "Professional"},
            use="preauthorization",
            created=case.shift.hospital.instant(at),
            insurer=case.office.insurer(case.other_payer if flaw == "payer" else case.payer),
            outcome="complete",
            disposition=f"Approved: {name}.",
            preAuthRef=f"PA{case.random.randrange(10**7, 10**8)}",
            preAuthPeriod={"start": at.date().isoformat(), "end": end.isoformat()},
        )

    def _add_consults(self) -> Spec:
        """Returns the specialist's most recent signed note."""
        case = self._case
        specialty = case.facts["specialty"]
        self._consult(case.before(120, 300), specialty, "specialist")
        if case.chance(0, 0.7, 0.8):
            self.unsigned_consult = self._consult(case.before(2, 12), specialty, "specialist")
            self.unsigned_consult["docStatus"] = "preliminary"
        if case.chance(0, 0.7, 0.8):
            self._consult(case.before(2, 60), "Counseling", "counseling")
        return self._consult(case.before(20, 70), specialty, "specialist")

    def _consult(self, at: datetime, specialty: str, kind: str) -> Spec:
        case = self._case
        text = f"{specialty}\n{case.chart.name}, {long_date(at)}\n\n{case.office.say('consults', kind)}\n"
        note = case.chart.note("consultation", at, text)
        note |= {"docStatus": "final", "author": [{"display": specialty}], "description": f"{specialty} note"}
        return note

    def _add_decoys(self) -> None:
        case = self._case
        case.shift.note(case.chart, case.before(10, 200))
        case.chart.observe("blood-pressure", case.before(10, 200))
        if case.shift.level != "easy" and (case.ending == "short" or case.chance(0, 0.3, 0.3)):
            nudge = case.office.say("colleagues", "nudges")
            case.shift.note(case.chart, case.before(0, 0), nudge, section="plan", author=case.office.nurse)
