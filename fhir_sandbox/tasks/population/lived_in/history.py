"""An adult's past in a lived-in hospital. It follows the plain history's course, and writes more of what happened."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from functools import partial

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer
from fhir_sandbox.tasks.population.history import Bout, History
from fhir_sandbox.tasks.population.illness import Stays
from fhir_sandbox.tasks.population.levels import YEAR
from fhir_sandbox.tasks.population.lived_in.care import implant
from fhir_sandbox.tasks.population.lived_in.chart import Habit, LivedInChart, put_on_problem_list
from fhir_sandbox.tasks.population.lived_in.growth import ADULT
from fhir_sandbox.tasks.population.lived_in.labs import Laboratory
from fhir_sandbox.tasks.population.lived_in.outline import CHILDREN, suits_kind
from fhir_sandbox.tasks.population.lived_in.records import DAY, HOUR, MINUTE, LivedInRecords
from fhir_sandbox.tasks.population.lived_in.social import SocialHistory
from fhir_sandbox.tasks.population.lived_in.stays import Stay
from fhir_sandbox.tasks.population.lived_in.vitals import ALL_VITALS, decline_measuring, take_size, take_vitals

Events = dict[datetime, Callable[[], None]]
_OLD_ILLNESSES = ("pneumonia", "cellulitis", "ankle-sprain")
_MOST_CONDITIONS = 4  # beyond which none comes by chance
_MOST_STAYS = 1  # that come by chance
_REFILLS_LAST = 358 * DAY


def exists_at(facts: dict[str, Json], at: datetime) -> bool:
    """Tells whether an entry of a catalogue, such as a vaccine, was in use by then."""
    return bool(at.year >= facts.get("from_year", 0))


class LivedInHistory(History):
    chart: LivedInChart
    hospital: LivedInRecords
    stays: Stays

    def __init__(self, laboratory: Laboratory, stays: Stays, end: datetime) -> None:
        """Visits and illnesses are planned up to `end`."""
        chart = laboratory.chart
        years = chart.outline.years
        if chart.outline.kind not in CHILDREN:
            years = max(1, min(years, chart.age(end) - ADULT))
        super().__init__(chart, years, chart.outline.without, stays)
        self.laboratory = laboratory
        self.social = SocialHistory(chart)
        self.end = self.hospital.local(end)
        self.start = self.end - years * YEAR
        conditions = list(self.hospital.entries("conditions").items())
        self.random.shuffle(conditions)  # so that the limit on their number favours none
        conditions.sort(key=lambda entry: "needs" in entry[1])
        self.conditions = {name: facts for name, facts in conditions if suits_kind(chart.outline.kind, facts)}
        self.has_declined = False
        self.over: list[tuple[Resource, datetime]] = []  # each illness that is over, and when it ended

    def entries(self, file: str) -> dict[str, dict[str, Json]]:
        entries = super().entries(file)
        kind = self.chart.outline.kind
        if file == "conditions":
            return {name: facts for name, facts in self.conditions.items() if name in entries}
        if file == "illnesses":
            return {
                name: facts for name, facts in entries.items() if bool(facts.get("pediatric")) == (kind in CHILDREN)
            }
        return entries

    def office_hours(self, day: datetime) -> datetime:
        return self.hospital.office_hours(day)

    def draws(self, facts: dict[str, Json], at: datetime | None = None) -> bool:
        is_one_too_many = "visits" in facts and len(self.chronic) >= _MOST_CONDITIONS
        return super().draws(facts, at) and not is_one_too_many

    def suits(self, facts: dict[str, Json], at: datetime) -> bool:
        return super().suits(facts, at) and exists_at(facts, at)

    def plan_illnesses(self) -> list[Bout]:
        bouts = super().plan_illnesses()
        stays = [bout for bout in bouts if self.hospital.catalogue("illnesses", bout.illness).get("admitted")]
        self.random.shuffle(stays)
        return [bout for bout in bouts if bout not in stays[_MOST_STAYS + self.stays.extra :]]

    def begin_conditions(self, required: Collection[str], visits: dict[datetime, list[str]]) -> None:
        if not self.chart.allergies:
            self.note_no_allergy(self.before_start(3, 300))
        if self.chart.has("old-illness"):
            began = self.before_start(1200, 2000)
            illness = self.chart.diagnose(self.random.choice(_OLD_ILLNESSES), began, began + 12 * DAY)
            put_on_problem_list(illness)
        with_implants = [name for name in self.chronic if self.facts(name).get("implant", {}).get("share") == 1]
        super().begin_conditions([*required, *with_implants], visits)

    def note_no_allergy(self, at: datetime) -> None:
        self.chart.add(
            "AllergyIntolerance",
            at,
            clinicalStatus=hl7_concept("allergyintolerance-clinical", "active"),
            verificationStatus=hl7_concept("allergyintolerance-verification", "confirmed"),
            code=self.hospital.concept("qualifiers", "no-known-allergy"),
            recordedDate=self.hospital.instant(at),
        )

    def play(self, events: Events) -> None:
        chart = self.chart
        may_depart = "medications" in chart.outline.untidy and self.hospital.chance(0.6)
        if chart.died is None and (may_depart or "stopped-drug" in chart.outline.facts):
            at = self.end - self.random.randint(150, 300) * DAY + timedelta(seconds=7)  # no visit has that time
            events[at] = partial(self.depart_from_orders, at)
        for at in sorted(events):
            self.renew_orders(at)
            events[at]()
            chart.clinician = chart.primary

    def renew_orders(self, before: datetime) -> None:
        """An order whose refills run out between visits is renewed at the pharmacy's request."""
        chart = self.chart
        for name in list(chart.orders):
            while True:
                order = chart.orders[name]
                runs_out = datetime.fromisoformat(order["authoredOn"]) + _REFILLS_LAST
                if runs_out + DAY >= before:
                    break
                at = self.office_hours(runs_out)
                at = next((span.end + MINUTE for span, _ in chart.encounters if span.holds(at)), at)
                chart.stop(name, at)
                self.reorder(order, name, at)

    def depart_from_orders(self, at: datetime) -> None:
        """The patient stops a drug, or takes half of it. Once it is stopped, its conditions go untreated."""
        chart = self.chart
        drugs = [self.hospital.catalogue("medications", name) for name in chart.orders]
        daily = [drug for drug in drugs if "as_needed" not in drug and "every_days" not in drug]
        if not daily:
            return
        drug_class = self.random.choice(daily)["class"]
        stops = self.hospital.chance(0.6) or "stopped-drug" in chart.outline.facts
        chart.habits[drug_class] = Habit("not-taking" if stops else "other-dose", at)
        if chart.habits[drug_class].kind == "other-dose":
            return
        for condition in self.treats[drug_class]:
            has_another_drug = sum(condition in treated for treated in self.treats.values()) > 1
            if not has_another_drug:
                chart.levels.begin(f"untreated {condition}", self.facts(condition), at)

    def diagnose(self, name: str, at: datetime, prescribed: datetime) -> list[str]:
        chart = self.chart
        facts = self.facts(name)
        done = super().diagnose(name, at, prescribed)
        specialty = facts.get("specialty")
        if specialty and specialty not in chart.team:
            chart.team[specialty] = chart.directory.specialist(specialty, chart.born)
            referral = chart.request("services", specialty, at + 20 * MINUTE, "completed")
            referral["reasonReference"] = [pointer(chart.conditions[name])]
            referral["performer"] = [dict(chart.team[specialty].person)]
        device = facts.get("implant")
        if device and at < self.start and self.hospital.chance(device["share"]):
            operated = max(self.office_hours(at + device["after_days"] * DAY), at + 2 * HOUR)
            implant(chart, device, chart.conditions[name], at + 20 * MINUTE, operated)
        return done

    def visit(self, at: datetime, due: list[str]) -> None:
        chart = self.chart
        specialties = [self.facts(name).get("specialty") for name in due if name in chart.conditions]
        if len(specialties) == len(due) == 1 and specialties[0]:
            chart.clinician = chart.team[specialties[0]]
        encounter = chart.visit(at, kind="follow-up" if due else "check-up")
        names = [*ALL_VITALS, *(test for name in due for test in self.facts(name).get("levels", ()))]
        if due and chart.has("declines") and not self.has_declined:
            self.has_declined = True
            names = [name for name in names if self.hospital.wholes.get(name, name) not in ("blood-pressure", "weight")]
            decline_measuring(chart, at + 5 * MINUTE)
        elif due:
            names.append("weight")
        else:
            names += [name for name, facts in self.entries("panels").items() if facts.get("yearly")]
            take_size(chart, at + 5 * MINUTE)
            self.social.ask_adult(at + 8 * MINUTE, self.chronic)
        self.measure(names, at + 5 * MINUTE)
        decided = at + 20 * MINUTE
        self.review_orders(decided, due)
        for name in due:
            if name not in chart.conditions:
                self.diagnose(name, at, decided)
        self.prevent(decided, not due)
        if due:
            encounter["reasonReference"] = [pointer(chart.conditions[name]) for name in due]

    def measure(self, names: list[str], at: datetime) -> None:
        """Adds what is measured in the room, and sends the rest to the laboratory."""
        measurements = self.hospital.entries("measurements")
        in_the_room = [name for name in names if "category" in measurements.get(name, {})]
        take_vitals(self.chart, in_the_room, at)
        self.laboratory.take([name for name in names if name not in in_the_room], at + 10 * MINUTE)

    def prevent(self, at: datetime, is_check_up: bool) -> list[str]:
        chart = self.chart
        if chart.has("refuses-vaccine"):
            if is_check_up:
                refusal = chart.immunize("tdap", at, "not-done")
                refusal["statusReason"] = hl7_concept("v3-ActReason", "PATOBJ", "patient objection")
            self.last_given |= dict.fromkeys(self.entries("vaccines"), at)
        return super().prevent(at, is_check_up)

    def fall_ill(self, bout: Bout) -> None:
        facts = self.hospital.catalogue("illnesses", bout.illness)
        if facts.get("admitted"):
            start = bout.start + self.random.randint(0, 9 * 60) * MINUTE
            end = self.hospital.on_the_day(start + bout.days * DAY, self.random.randint(11, 15), bout.start.minute)
            self.over.append((self.admit(bout.illness, start, end), end))
        else:
            end = bout.start + bout.days * DAY
            self.over.append((self.see_for(bout.illness, bout.start, end), end))

    def admit(self, illness: str, start: datetime, end: datetime | None) -> Resource:
        specialty = "pediatrics" if self.chart.age(start) < ADULT else "hospitalist"
        condition = Stay(self.laboratory, start, end, specialty).treat(
            illness, self.choose_drug, self.stays.vitals_minutes
        )
        self.chart.clinician = self.chart.primary
        return condition

    def see_for(self, illness: str, start: datetime, end: datetime) -> Resource:
        """Writes a visit for an illness that is treated at home, and returns its Condition."""
        chart = self.chart
        facts = self.hospital.catalogue("illnesses", illness)
        if facts.get("emergency"):
            chart.clinician = chart.directory.specialist("emergency", start.date())
            encounter = chart.emergency_visit(start, start + self.random.randint(90, 240) * MINUTE)
        else:
            encounter = chart.visit(start, kind="problem")
        condition = chart.diagnose(illness, start, end)
        encounter["reasonReference"] = [pointer(condition)]
        encounter["reasonCode"] = [self.hospital.concept("illnesses", illness)]
        take_vitals(chart, [*ALL_VITALS, "weight"], start + 5 * MINUTE)
        for test, found in facts.get("cultures", {}).items():
            self.laboratory.find(test, found, start + 15 * MINUTE)
        days = (end - start).days
        for drug in filter(None, map(self.choose_drug, facts.get("medications", ()))):
            length = min(days, self.hospital.catalogue("medications", drug).get("days", days))
            order = chart.prescribe(drug, start + 20 * MINUTE, "completed", condition, days=length)
            self.hospital.update(order, start + length * DAY)
        return condition
