"""A patient's past, in the order that it happened: diagnoses, their drugs, and the visits that follow them up."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from functools import partial

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import pointer
from fhir_sandbox.tasks.population.illness import write_illness
from fhir_sandbox.tasks.population.levels import YEAR
from fhir_sandbox.tasks.population.notes import begin_note, order_line
from fhir_sandbox.tasks.population.samples import measure

# History stops this long before now, so that what a family adds after it is the latest.
QUIET = timedelta(days=14)
_VITALS = ("blood-pressure", "heart-rate", "weight")
_RENEWED_AFTER = timedelta(days=330)
_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)


class History:
    def __init__(self, chart: Chart, years: int, without: Collection[str]) -> None:
        self.chart, self.years, self.without = chart, years, frozenset(without)
        self.hospital, self.random = chart.hospital, chart.hospital.random
        self.end = self.hospital.now - QUIET - _DAY
        self.start = self.end - years * YEAR
        self.chronic: list[str] = []
        self.treats: dict[str, list[str]] = {}  # the conditions that each class of drug is taken for
        self.last_given: dict[str, datetime] = {}  # of each vaccine and screening test

    def write(self, required: Collection[str]) -> None:
        self.chronic = list(required)
        for name, facts in self.entries("conditions").items():
            excluded = any(name in self.facts(each).get("excludes", ()) for each in self.chronic)
            if name not in self.chronic and not excluded and self.draws(facts):
                self.chronic.append(name)
        for name, facts in self.entries("allergies").items():
            if self.draws(facts):
                self.chart.allergy(name, self.before_start(400, 3000))
        visits = self.plan_visits()
        bouts = self.plan_illnesses()
        visits = {at: due for at, due in visits.items() if not any(_near(at, *bout[1:]) for bout in bouts)}
        self.begin_conditions(required, visits)
        events: dict[datetime, Callable[[], None]] = {at: partial(self.visit, at, due) for at, due in visits.items()}
        for name, start, days in bouts:
            events[start] = partial(write_illness, self.chart, name, start, days, self.choose, self.without)
        for at in sorted(events):
            events[at]()

    def entries(self, file: str) -> dict[str, dict[str, Json]]:
        found = self.hospital.entries(file)
        if not self.without:
            return found
        return {name: each for name, each in found.items() if self.without.isdisjoint((file, name, each.get("class")))}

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
        """The conditions that each visit follows up. One quarter has the check-up, which follows up none."""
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

    def plan_illnesses(self) -> list[tuple[str, datetime, int]]:
        stays, bouts = self.hospital.stays, list[tuple[str, datetime, int]]()
        known = {name: facts for name, facts in self.entries("illnesses").items() if stays or not facts.get("admitted")}
        drawn = [name for name, facts in known.items() for _ in range(self.years) if self.draws(facts)]
        serious = [n for n, f in known.items() if f.get("admitted") and not f.get("once") and self.suits(f, self.start)]
        if stays and serious and self.years:
            drawn += self.random.choices(serious, [float(known[each]["share"]) for each in serious], k=stays.extra)
        for name in drawn:
            days = self.random.randint(*known[name]["days"])
            for _ in range(20):
                start = self.office_hours(
                    self.start + 3 * _DAY + (self.end - self.start - (days + 3) * _DAY) * self.random.random()
                )
                had = known[name].get("once") and any(bout[0] == name for bout in bouts)
                if not had and not any(_near(start, *bout[1:]) or _near(bout[1], start, days) for bout in bouts):
                    bouts.append((name, start, days))
                    break
        return bouts

    def begin_conditions(self, required: Collection[str], visits: dict[datetime, list[str]]) -> None:
        """Most began before the history does. One in four is found at a visit, unless another condition needs it."""
        needed = {facts.get("needs") for file in ("conditions", "illnesses") for facts in self.entries(file).values()}
        old = []
        for name in self.chronic:
            own = [at for at, due in visits.items() if name in due]
            if own and name not in (*required, *needed) and self.random.random() < 0.25:
                onset = self.random.choice(own)
                for at in own[: own.index(onset)]:
                    visits[at].remove(name)
                    if not visits[at]:
                        del visits[at]
            else:
                onset = self.before_start(*((900, 1100) if name in needed else (330, 890)))
                old.append((onset, name))
            self.chart.levels.begin(name, self.facts(name), onset)
        for onset, name in sorted(old):
            self.diagnose(name, onset, self.before_start(3, 300))

    def choose(self, drugs: list[str]) -> str | None:
        allowed = [
            each for each in drugs if each in self.entries("medications") and self.chart.can_take(each, self.chronic)
        ]
        return self.random.choice(allowed) if allowed else None

    def diagnose(self, name: str, at: datetime, prescribed: datetime) -> list[str]:
        chart, facts = self.chart, self.facts(name)
        condition = chart.diagnose(name, at)
        done = [f"New diagnosis: {facts['name']}"]
        for procedure in facts.get("procedures", ()):
            if procedure in self.entries("procedures"):
                done.append(f"{chart.perform(procedure, at + 10 * _MINUTE)['code']['text']} done")
        for drugs in facts.get("medications", ()):
            classes = [self.hospital.catalogue("medications", each)["class"] for each in drugs]
            if taken := [each for each in classes if each in self.treats]:
                self.treats[taken[0]].append(name)
            elif drug := self.choose(drugs):
                self.treats[classes[drugs.index(drug)]] = [name]
                done.append(f"Start {order_line(chart.prescribe(drug, prescribed, reason=condition))}")
        if any(name in each for each in self.treats.values()):
            chart.levels.treat(name, at)
        return done

    def visit(self, at: datetime, due: list[str]) -> None:
        chart = self.chart
        encounter = chart.visit(at, kind="follow-up" if due else "check-up")
        names = [*_VITALS, *(each for name in due for each in self.facts(name).get("levels", ()))]
        if not due:
            names += [name for name, facts in self.entries("panels").items() if facts.get("yearly")]
            names += [] if "height" in chart.results else ["height"]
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
        chart, done = self.chart, []
        for name, order in list(chart.orders.items()):
            facts = self.hospital.catalogue("medications", name)
            treated, stronger = self.treats[facts["class"]], facts.get("next")
            barred = stronger is None or not set(self.chronic).isdisjoint(
                self.hospital.catalogue("medications", stronger).get("avoid", ())
            )
            if (
                not barred
                and stronger in self.entries("medications")
                and set(treated) & set(due)
                and self.random.random() < 0.6
            ):
                chart.stop(name, at, "Dose raised")
                done.append(f"Raise to {order_line(self.follow(order, str(stronger), at))}")
                for condition in treated:
                    chart.levels.treat(condition, at)
            elif at - datetime.fromisoformat(order["authoredOn"]) > _RENEWED_AFTER:
                chart.stop(name, at)
                done.append(f"Renew {order_line(self.follow(order, name, at))}")
        return done

    def follow(self, earlier: Resource, drug: str, at: datetime) -> Resource:
        order = self.chart.prescribe(drug, at)
        order |= {"reasonReference": earlier["reasonReference"], "priorPrescription": pointer(earlier)}
        return order

    def prevent(self, at: datetime, is_check_up: bool) -> list[str]:
        """Seasonal vaccines at any visit in their months; the rest at a check-up."""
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


def _near(at: datetime, start: datetime, days: int) -> bool:
    return start - _DAY <= at <= start + (days + 7) * _DAY
