"""The past of a woman who is pregnant, or has given birth. Her lasting drugs may all be taken in pregnancy."""

from collections.abc import Collection
from datetime import datetime
from functools import partial

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer
from fhir_sandbox.tasks.population.history import Bout
from fhir_sandbox.tasks.population.illness import Stays
from fhir_sandbox.tasks.population.lived_in.care import add_care_plan
from fhir_sandbox.tasks.population.lived_in.chart import WEEK, Span
from fhir_sandbox.tasks.population.lived_in.history import Events, LivedInHistory
from fhir_sandbox.tasks.population.lived_in.labs import Laboratory
from fhir_sandbox.tasks.population.lived_in.records import DAY, HOUR, MINUTE
from fhir_sandbox.tasks.population.lived_in.social import record_answer
from fhir_sandbox.tasks.population.lived_in.stays import Stay
from fhir_sandbox.tasks.population.lived_in.vitals import take_vitals

_PRENATAL_WEEKS = (8, 12, 16, 20, 24, 28, 30, 32, 34, 36, 37, 38, 39)
_TESTS = {8: ["blood-count"], 24: ["glucose-challenge"], 28: ["blood-count"]}
_RISKS = ("hypertension", "epilepsy")
_TERM = 40 * WEEK


class Motherhood(LivedInHistory):
    def __init__(self, laboratory: Laboratory, stays: Stays, end: datetime) -> None:
        super().__init__(laboratory, stays, end)
        if self.chart.outline.kind == "pregnant":
            last_period = self.end - self.random.randint(10 * 7, 37 * 7) * DAY
        else:
            latest = 50 * 7
            last_period = self.end - self.random.randint(latest, max(latest, min(self.years, 3) * 365 - 60)) * DAY
        days = self.random.randint(39 * 7, 40 * 7 + 5)
        birth = self.hospital.on_the_day(
            last_period + days * DAY, self.random.randint(6, 22), self.random.randrange(60)
        )
        self.pregnancy = self.chart.pregnancy = Span(last_period, birth)
        self.in_obstetric_care = Span(last_period, birth + 8 * WEEK)
        self.condition: Resource = {}
        self.plan_and_goal: tuple[Resource, ...] = ()

    def facts(self, condition: str) -> dict[str, Json]:
        facts = super().facts(condition)
        return facts | {"medications": facts["in_pregnancy"]}

    def plan_visits(self) -> dict[datetime, list[str]]:
        return {at: due for at, due in super().plan_visits().items() if not self.in_obstetric_care.holds(at)}

    def plan_illnesses(self) -> list[Bout]:
        return [bout for bout in super().plan_illnesses() if not self.in_obstetric_care.holds(bout.start, 3 * WEEK)]

    def begin_conditions(self, required: Collection[str], visits: dict[datetime, list[str]]) -> None:
        super().begin_conditions(self.chronic, visits)

    def play(self, events: Events) -> None:
        last_period, birth = self.pregnancy
        for week in _PRENATAL_WEEKS:
            at = self.office_hours(last_period + week * WEEK + 3 * DAY)
            if at < min(self.end, birth - 2 * DAY):
                events[at] = partial(self.prenatal_visit, at, week)
        if birth < self.end:
            events[birth] = self.give_birth
            at = self.office_hours(birth + 6 * WEEK)
            events[at] = partial(self.postnatal_visit, at)
        super().play(events)

    def prenatal_visit(self, at: datetime, week: int) -> None:
        chart = self.chart
        is_first = week == _PRENATAL_WEEKS[0]
        chart.clinician = chart.team["obstetrics"] = chart.directory.specialist("obstetrics", chart.born)
        encounter = chart.visit(at, kind="first-prenatal" if is_first else "prenatal")
        decided = at + 20 * MINUTE
        if is_first:
            self.confirm(at, decided)
        encounter["reasonReference"] = [pointer(self.condition)]
        names = ["blood-pressure", "heart-rate", "weight", *_TESTS.get(week, ())]
        if week >= 12:
            names.append("fetal-heart-rate")
        if week % 12 == 8:  # once in each trimester
            names += [test for name in chart.conditions for test in self.facts(name).get("levels", ())]
        self.measure(names, at + 5 * MINUTE)
        if week >= 20:
            chart.observe("fundal-height", at + 10 * MINUTE, week + self.random.randint(-1, 1))
        if week == 20:
            chart.perform("fetal-anatomy-scan", at + 10 * MINUTE)
        if week == 28 and not chart.has("refuses-vaccine"):
            chart.immunize("tdap", decided)
            self.last_given["tdap"] = decided
        self.review_orders(decided, [])
        self.prevent(decided, False)

    def confirm(self, at: datetime, decided: datetime) -> None:
        chart = self.chart
        records = self.hospital
        last_period = self.pregnancy.start
        due = last_period + _TERM
        chart.is_expecting = True
        is_high_risk = any(name in chart.conditions for name in _RISKS)
        self.condition = chart.add(
            "Condition",
            at,
            clinicalStatus=hl7_concept("condition-clinical", "active"),
            verificationStatus=hl7_concept("condition-ver-status", "confirmed"),
            category=[hl7_concept("condition-category", "problem-list-item", "Problem List Item")],
            code=records.concept("social", "high-risk-pregnancy" if is_high_risk else "pregnancy"),
            onsetDateTime=last_period.date().isoformat(),
            recordedDate=records.instant(at),
            note=[{"text": f"Last menstrual period {last_period:%m/%d/%Y}. Due {due:%m/%d/%Y}."}],
        )
        record_answer(chart, "pregnancy-status", "pregnant", at + 8 * MINUTE)
        self.laboratory.find("blood-group", self.random.choice(("group-a", "group-o")), at + 15 * MINUTE)
        self.laboratory.find("urine-culture", "no-growth", at + 15 * MINUTE)
        chart.prescribe("folic-acid", decided, reason=self.condition)
        self.treats["folate"] = []
        self.plan_and_goal = add_care_plan(chart, "pregnancy", [self.condition], at, decided, due)

    def give_birth(self) -> None:
        chart = self.chart
        records = self.hospital
        birth = self.pregnancy.end
        is_cesarean = chart.has("cesarean")
        end = records.on_the_day(birth + (3 if is_cesarean else 2) * DAY, 11, 30)
        stay = Stay(self.laboratory, birth - self.random.randint(4, 12) * HOUR, end, "obstetrics")
        stay.encounter["reasonReference"] = [pointer(self.condition)]
        stay.encounter["location"] = [{"location": chart.directory.place("birth-center")}]
        stay.watch(self.stays.vitals_minutes)
        self.laboratory.take(["blood-count"], stay.start + 15 * MINUTE)
        chart.perform("cesarean" if is_cesarean else "vaginal-delivery", birth)["reasonReference"] = [
            pointer(self.condition)
        ]
        chart.stop("folic-acid", stay.start)
        stay.continue_own_drugs()
        if self.choose_drug(["acetaminophen"]):
            stay.give("acetaminophen", "Pain")
        resolved = hl7_concept("condition-clinical", "resolved")
        records.update(self.condition, end, clinicalStatus=resolved, abatementDateTime=birth.date().isoformat())
        self.over.append((self.condition, birth))
        plan, goal = self.plan_and_goal
        records.update(plan, end, status="completed", period=plan["period"] | {"end": birth.date().isoformat()})
        for activity in plan["activity"]:
            activity["detail"]["status"] = "completed"
        records.update(
            goal, end, lifecycleStatus="completed", achievementStatus=hl7_concept("goal-achievement", "achieved")
        )

    def postnatal_visit(self, at: datetime) -> None:
        chart = self.chart
        chart.clinician = chart.team.pop("obstetrics")
        chart.is_expecting = False
        chart.visit(at, kind="postnatal")
        take_vitals(chart, ("blood-pressure", "heart-rate", "weight"), at + 5 * MINUTE)
        record_answer(chart, "pregnancy-status", "not-pregnant", at + 8 * MINUTE)
        record_answer(chart, "pregnancy-intent", "wants-no-pregnancy", at + 8 * MINUTE)
        if "depression" not in self.chronic:
            self.social.screen_for_depression(at + 8 * MINUTE)
