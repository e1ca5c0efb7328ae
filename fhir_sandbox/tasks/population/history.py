"""A patient's past, in the order that it happened: diagnoses, their drugs, and the visits that follow them up."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import pointer
from fhir_sandbox.tasks.population.illness import Stays, write_illness
from fhir_sandbox.tasks.population.levels import YEAR
from fhir_sandbox.tasks.population.notes import begin_note, order_line
from fhir_sandbox.tasks.population.samples import measure

# History stops this long before now, so that what a family adds after it is the latest.
QUIET = timedelta(days=14)
_VITALS = ("blood-pressure", "heart-rate", "weight")
_RENEWED_AFTER = timedelta(days=330)
_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)


class Bout(NamedTuple):
    """One spell of an acute illness."""

    illness: str
    start: datetime
    days: int

    def is_near(self, at: datetime) -> bool:
        return self.start - _DAY <= at <= self.start + (self.days + 7) * _DAY


class History:
    def __init__(self, chart: Chart, years: int, without: Collection[str], stays: Stays | None) -> None:
        """With no `stays`, the history has no illness that needs a stay in hospital."""
        self.chart = chart
        self.years = years
        self.without = frozenset(without)
        self.stays = stays
        self.hospital = chart.hospital
        self.random = chart.hospital.random
        self.end = self.hospital.now - QUIET - _DAY
        self.start = self.end - years * YEAR
        self.chronic: list[str] = []
        self.treats: dict[str, list[str]] = {}  # the conditions that each class of drug is taken for
        self.last_given: dict[str, datetime] = {}  # of each vaccine and screening test

    def write(self, required: Collection[str]) -> None:
        self.chronic = list(required)
        for name, facts in self.entries("conditions").items():
            excluded = any(name in self.facts(other).get("excludes", ()) for other in self.chronic)
            if name not in self.chronic and not excluded and self.draws(facts):
                self.chronic.append(name)
        for name, facts in self.entries("allergies").items():
            if self.draws(facts):
                self.chart.allergy(name, self.before_start(400, 3000))
        visits = self.plan_visits()
        bouts = self.plan_illnesses()
        visits = {at: due for at, due in visits.items() if not any(bout.is_near(at) for bout in bouts)}
        self.begin_conditions(required, visits)
        events: dict[datetime, Callable[[], None]] = {at: partial(self.visit, at, due) for at, due in visits.items()}
        for bout in bouts:
            events[bout.start] = partial(self.fall_ill, bout)
        self.play(events)

    def play(self, events: dict[datetime, Callable[[], None]]) -> None:
        for at in sorted(events):
            events[at]()

    def fall_ill(self, bout: Bout) -> None:
        write_illness(self.chart, *bout, self.choose_drug, self.without, self.stays or Stays())

    def entries(self, file: str) -> dict[str, dict[str, Json]]:
        """Returns the entries of a catalogue that `without` leaves."""
        entries = self.hospital.entries(file)
        if not self.without:
            return entries
        return {
            name: facts for name, facts in entries.items() if self.without.isdisjoint((file, name, facts.get("class")))
        }

    def facts(self, condition: str) -> dict[str, Json]:
        return self.hospital.catalogue("conditions", condition)

    def suits(self, facts: dict[str, Json], at: datetime) -> bool:
        return bool(
            facts.get("from_age", 0) <= self.chart.age(at) <= facts.get("to_age", 200)
            and facts.get("sex", self.chart.gender) == self.chart.gender
            and facts.get("needs") in (None, *self.chronic)
            and set(facts.get("excludes", ())).isdisjoint(self.chronic)
        )

    def draws(self, facts: dict[str, Json], at: datetime | None = None) -> bool:
        return self.random.random() < facts.get("share", 0) and self.suits(facts, at or self.start)

    def office_hours(self, day: datetime) -> datetime:
        weekday = day - _DAY * max(0, day.weekday() - 4)
        return weekday.replace(hour=self.random.randint(13, 20), minute=self.random.randrange(0, 60, 5), second=0)

    def before_start(self, least_days: int, most_days: int) -> datetime:
        return self.office_hours(self.start - _DAY * self.random.randint(least_days, most_days))

    def plan_visits(self) -> dict[datetime, list[str]]:
        """Returns the conditions that each visit follows up. One quarter has the check-up, which follows up none."""
        check_up = self.random.randrange(4)
        quarters: dict[int, list[str]] = {check_up: []}
        for name in self.chronic:
            for later in {0: (), 1: (2,), 2: (1, 3)}.get(self.facts(name).get("visits", 0), (1, 2, 3)):
                quarters.setdefault((check_up + later) % 4, []).append(name)
        return {
            self.office_hours(self.start + YEAR * (year + (quarter + self.random.uniform(0.2, 0.8)) / 4)): list(due)
            for year in range(self.years)
            for quarter, due in sorted(quarters.items())
        }

    def plan_illnesses(self) -> list[Bout]:
        illnesses = {
            name: facts for name, facts in self.entries("illnesses").items() if self.stays or not facts.get("admitted")
        }
        drawn = [name for name, facts in illnesses.items() for _ in range(self.years) if self.draws(facts)]
        serious = [
            name
            for name, facts in illnesses.items()
            if facts.get("admitted") and not facts.get("once") and self.suits(facts, self.start)
        ]
        if self.stays and serious and self.years:
            shares = [float(illnesses[name]["share"]) for name in serious]
            drawn += self.random.choices(serious, shares, k=self.stays.extra)

        bouts: list[Bout] = []
        for name in drawn:
            days = self.random.randint(*illnesses[name]["days"])
            room = self.end - self.start - (days + 3) * _DAY
            for _ in range(20):
                bout = Bout(name, self.office_hours(self.start + 3 * _DAY + room * self.random.random()), days)
                has_had_it = illnesses[name].get("once") and any(other.illness == name for other in bouts)
                overlaps = any(other.is_near(bout.start) or bout.is_near(other.start) for other in bouts)
                if not has_had_it and not overlaps:
                    bouts.append(bout)
                    break
        return bouts

    def begin_conditions(self, required: Collection[str], visits: dict[datetime, list[str]]) -> None:
        """Most began before the history does. One in four is found at a visit, unless another condition needs it."""
        needed = {facts.get("needs") for file in ("conditions", "illnesses") for facts in self.entries(file).values()}
        old = []
        for name in self.chronic:
            follow_ups = [at for at, due in visits.items() if name in due]
            if follow_ups and name not in (*required, *needed) and self.random.random() < 0.25:
                onset = self.random.choice(follow_ups)
                for at in follow_ups[: follow_ups.index(onset)]:
                    visits[at].remove(name)
                    if not visits[at]:
                        del visits[at]
            else:
                onset = self.before_start(*((900, 1100) if name in needed else (330, 890)))
                old.append((onset, name))
            self.chart.levels.begin(name, self.facts(name), onset)
        for onset, name in sorted(old):
            self.diagnose(name, onset, self.before_start(3, 300))

    def choose_drug(self, drugs: list[str]) -> str | None:
        """Returns one of the drugs that the patient can take, if there is one."""
        medications = self.entries("medications")
        allowed = [drug for drug in drugs if drug in medications and self.chart.can_take(drug, self.chronic)]
        return self.random.choice(allowed) if allowed else None

    def diagnose(self, name: str, at: datetime, prescribed: datetime) -> list[str]:
        """Adds a chronic condition and its treatment. Returns the lines for the note's plan."""
        chart = self.chart
        facts = self.facts(name)
        condition = chart.diagnose(name, at)
        done = [f"New diagnosis: {facts['name']}"]
        for procedure in facts.get("procedures", ()):
            if procedure in self.entries("procedures"):
                done.append(f"{chart.perform(procedure, at + 10 * _MINUTE)['code']['text']} done")
        for drugs in facts.get("medications", ()):
            classes = [self.hospital.catalogue("medications", drug)["class"] for drug in drugs]
            taken = [drug_class for drug_class in classes if drug_class in self.treats]
            if taken:
                self.treats[taken[0]].append(name)
                continue
            drug = self.choose_drug(drugs)
            if drug:
                self.treats[classes[drugs.index(drug)]] = [name]
                done.append(f"Start {order_line(chart.prescribe(drug, prescribed, reason=condition))}")
        if any(name in treated for treated in self.treats.values()):
            chart.levels.treat(name, at)
        return done

    def visit(self, at: datetime, due: list[str]) -> None:
        chart = self.chart
        encounter = chart.visit(at, kind="follow-up" if due else "check-up")
        names = [*_VITALS, *(test for name in due for test in self.facts(name).get("levels", ()))]
        if not due:
            names += [name for name, facts in self.entries("panels").items() if facts.get("yearly")]
            if "height" not in chart.results:
                names.append("height")
        results = measure(chart, names, at + 5 * _MINUTE, self.without)
        decided = at + 20 * _MINUTE
        done = self.review_orders(decided, due)
        done += [line for name in due if name not in chart.conditions for line in self.diagnose(name, at, decided)]
        done += self.prevent(decided, not due)
        opening = "is seen for a check-up"
        if due:
            encounter["reasonReference"] = [pointer(chart.conditions[name]) for name in due]
            opening = f"is seen for {' and '.join(self.facts(name)['name'] for name in due)}"
        begin_note(chart, "progress", at + 30 * _MINUTE, opening, results, done)

    def review_orders(self, at: datetime, due: list[str]) -> list[str]:
        """A dose is raised where a condition that is followed up is not yet at its best, and old orders are renewed."""
        chart = self.chart
        done = []
        for name, order in list(chart.orders.items()):
            facts = self.hospital.catalogue("medications", name)
            treated = self.treats[facts["class"]]
            stronger = facts.get("next")
            if stronger and self.can_raise_to(stronger) and set(treated) & set(due) and self.random.random() < 0.6:
                chart.stop(name, at, "Dose raised")
                done.append(f"Raise to {order_line(self.reorder(order, stronger, at))}")
                for condition in treated:
                    chart.levels.treat(condition, at)
            elif at - datetime.fromisoformat(order["authoredOn"]) > _RENEWED_AFTER:
                chart.stop(name, at)
                done.append(f"Renew {order_line(self.reorder(order, name, at))}")
        return done

    def can_raise_to(self, drug: str) -> bool:
        avoided_with = self.hospital.catalogue("medications", drug).get("avoid", ())
        return set(self.chronic).isdisjoint(avoided_with) and drug in self.entries("medications")

    def reorder(self, earlier: Resource, drug: str, at: datetime) -> Resource:
        order = self.chart.prescribe(drug, at)
        order |= {"reasonReference": earlier["reasonReference"], "priorPrescription": pointer(earlier)}
        return order

    def prevent(self, at: datetime, is_check_up: bool) -> list[str]:
        """Gives seasonal vaccines at any visit in their months, and other preventive care at a check-up."""
        done = []
        for file, give in (("vaccines", self.chart.immunize), ("procedures", self.chart.perform)):
            for name, facts in self.entries(file).items():
                last = self.last_given.get(name)
                is_due = last is None or ("years" in facts and at - last > facts["years"] * YEAR - 100 * _DAY)
                in_season = at.month in facts["months"] if "months" in facts else is_check_up
                if "share" in facts and is_due and in_season and self.draws(facts, at):
                    give(name, at)
                    self.last_given[name] = at
                    done.append(f"{facts['name']} {'given' if file == 'vaccines' else 'done'}")
        return done
