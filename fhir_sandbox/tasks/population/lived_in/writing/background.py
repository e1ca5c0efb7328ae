"""Drawing the facts about a patient that no coded resource holds, and when each comes out."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import get_args

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.lived_in.writing.concepts import words_of
from fhir_sandbox.tasks.population.lived_in.writing.entries import Order, Visit
from fhir_sandbox.tasks.population.lived_in.writing.facts import Fact, FactKind, Standing
from fhir_sandbox.tasks.population.lived_in.writing.record import ADULT, DAY, Record

_FROM_OTHERS = ("incidental-finding", "copied-dose")  # imaging.py and problems.py make these
_DISTRACTORS: tuple[Standing, ...] = ("denied", "of-relative")
_DISTRACTOR_SHARE = 0.15
_ENDS = 0.35
_BY_MESSAGE = 0.2
_A_GENERATION = 20


@dataclass(frozen=True, eq=False)
class Disclosure:
    """A fact, and the first time that it is told: at a visit, or else by telephone or in a message."""

    fact: Fact
    section: str
    lines: str
    at: datetime
    visit: Visit | None
    slots: dict[str, str] = field(default_factory=dict)
    message: str | None = None  # how the patient would write it
    advice: str | None = None


def draw_disclosures(record: Record, plant: Collection[FactKind], by_chance: bool = True) -> list[Disclosure]:
    drawing = _Drawing(record)
    drawing.draw_lapses(tell_all="stopped-drug" in plant)
    for kind in get_args(FactKind):
        if kind in _FROM_OTHERS or not (by_chance or kind in plant):
            continue
        if kind in plant or record.chance(record.data("facts")[kind]["share"]):
            drawing.draw(kind)
        for standing in _DISTRACTORS:
            if standing in record.data("facts")[kind] and record.chance(_DISTRACTOR_SHARE):
                drawing.draw_distractor(kind, standing)
    return drawing.drawn


class _Drawing:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.random = record.random
        self.kinds = record.data("facts")
        self.drawn: list[Disclosure] = []
        self.visits = [visit for visit in record.visits if visit.setting == "office" and visit.is_over]

    def draw(self, kind: FactKind) -> None:
        if kind == "stopped-drug":
            self.draw_stopped_drug()
        elif kind == "failed-treatment":
            self.draw_failed_treatment()
        else:
            self.draw_option(kind)

    def occasion(self, kind: FactKind) -> tuple[datetime, Visit | None]:
        """Most facts come out early, so that later notes can repeat them or lose them."""
        visits = [visit for visit in self.visits if not any(reason.is_acute for reason in visit.reasons)] or self.visits
        if not visits:
            return self.record.working_hours(self.record.end - 12 * DAY), None
        visit = visits[min(self.random.randrange(len(visits)), self.random.randrange(len(visits)))]
        if "message" in self.kinds[kind] and self.record.chance(_BY_MESSAGE):
            at = self.record.working_hours(visit.end + DAY)
            if self.record.is_at_home(at):
                return at, None
        return visit.start, visit

    def is_new(self, key: str, unless: str | None = None) -> bool:
        """Tells whether neither the coded chart nor another fact names it."""
        coded = self.record.coded_words
        drawn = [disclosure.fact.key for disclosure in self.drawn]
        is_ruled_out = unless and re.search(unless, "\n".join([coded, *drawn]))
        return not (key.lower() in coded or key in drawn or is_ruled_out)

    def option(self, kind: FactKind, at: datetime) -> dict[str, Json] | None:
        chart = self.record.chart
        entry = self.kinds[kind]
        if kind == "family-history" and "familymemberhistory" in self.record.coded_words:
            return None
        if kind == "code-status" and self.record.died:
            return None
        if entry["section"] == "directives" and any(problem.key == "alzheimers" for problem in self.record.problems):
            return None
        suitable = []
        for option in entry["options"]:
            youngest, oldest = option.get("ages", (ADULT, 120))
            suits = youngest <= chart.age(at) <= oldest and option.get("sex", chart.gender) == chart.gender
            if suits and self.is_new(_key(option), option.get("unless", entry.get("unless"))):
                suitable.append(option)
        return self.random.choice(suitable) if suitable else None

    def draw_option(self, kind: FactKind) -> None:
        at, visit = self.occasion(kind)
        option = self.option(kind, at)
        if option is None or not self.record.is_at_home(at):
            return
        entry = self.kinds[kind]
        slots = {name: text for name, text in option.items() if isinstance(text, str) and name != "lines"}
        since = None
        if kind == "family-history":
            slots |= self.affected_relative(option, at)
        elif kind == "proxy":
            slots["value"] = self.proxy(option)
        elif kind == "outside-test":
            since = (at - self.random.randint(45, 300) * DAY).replace(day=1)
            slots |= {"month": f"{since:%B %Y}", "place": self.random.choice(entry["places"])}
        if entry["section"] == "directives":
            since = at
        fact = Fact(kind, _key(option), slots["value"], since)
        lines = option.get("lines") or entry["lines"]
        told = Disclosure(fact, entry["section"], lines, at, visit, slots, entry.get("message"), option.get("advice"))
        later = [visit for visit in self.visits if visit.start > at + 90 * DAY]
        if "ends" in entry and later and fact.value != entry["ends"]["value"] and self.record.chance(_ENDS):
            visit = self.random.choice(later)
            until = visit.start - 28 * DAY
            told = replace(told, fact=replace(fact, until=until))
            over = Fact(kind, fact.key, entry["ends"]["value"], until)
            self.drawn.append(Disclosure(over, "history", entry["ends"]["lines"], visit.start, visit, slots))
        self.drawn.append(told)

    def affected_relative(self, option: dict[str, Json], at: datetime) -> dict[str, str]:
        """The relative must have reached the age at which it began."""
        age = self.record.chart.age(at)
        earliest, latest = option["onset"]
        oldest = {
            relative: age if relative in ("brother", "sister") else age + _A_GENERATION
            for relative in option["relatives"]
        }
        possible = [relative for relative in oldest if oldest[relative] >= earliest]
        if not possible:
            grandparent = "grandfather" if "prostate" in option["key"] else "grandmother"
            return {"value": f"maternal {grandparent}", "age": str(earliest)}
        relative = self.random.choice(possible)
        return {"value": relative, "age": str(self.random.randint(earliest, min(latest, oldest[relative])))}

    def proxy(self, option: dict[str, Json]) -> str:
        """Returns a relation and a first name: those of a relative whom the chart lists, if there is one."""
        for person in self.record.relatives:
            relation = words_of(person.get("relationship", [{}])[0]).lower()
            given = person.get("name", [{}])[0].get("given")
            if given and relation in (*option["relatives"], "spouse", "wife", "husband"):
                return f"{relation} {given[0]}"
        relation = self.random.choice(option["relatives"])
        names = self.kinds["first-names"]["male" if relation in ("son", "brother") else "female"]
        return f"{relation} {self.random.choice(names)}"

    def draw_distractor(self, kind: FactKind, standing: Standing) -> None:
        check_ups = [visit for visit in self.visits if not visit.reasons]
        if not check_ups:
            return
        visit = self.random.choice(check_ups)
        option = self.option(kind, visit.start)
        if option and not (kind == "outside-test" and "sex" in option):  # few women have never had those
            entry = self.kinds[kind]
            slots: dict[str, str] = {name: option[name] for name in ("key", "value", "article") if name in option}
            value = {"drug-reaction": option.get("value"), "alcohol": "heavy drinking"}.get(kind)
            fact = Fact(kind, _key(option), value if value and standing == "of-relative" else "", standing=standing)
            self.drawn.append(Disclosure(fact, entry["section"], entry[standing], visit.start, visit, slots))

    def draw_failed_treatment(self) -> None:
        """Only a problem that is older than the chart can have been treated before it."""
        first = self.record.visits[0].start if self.record.visits else self.record.end
        trials = [
            (problem, drug, reason)
            for problem in self.record.problems_at(first - DAY)
            for drug, reason in problem.topic.get("failed", {}).items()
            if self.is_new(drug.split()[0]) and not self.record.is_child(first)
        ]
        if not trials:
            return
        problem, drug, reason = self.random.choice(trials)
        about_it = [visit for visit in self.visits if problem in visit.reasons]
        at, visit = (about_it[0].start, about_it[0]) if about_it else self.occasion("failed-treatment")
        slots = {"key": drug, "value": reason, "problem": problem.name}
        lines = self.kinds["failed-treatment"]["lines"]
        self.drawn.append(Disclosure(Fact("failed-treatment", drug, reason), "history", lines, at, visit, slots))

    def draw_stopped_drug(self) -> None:
        """It is stopped after the last sign that it was taken: an order, a fill, a list, a stay or a result."""
        record = self.record
        entry = self.kinds["stopped-drug"]
        possible = []
        for order in record.orders_at(record.end):
            signs = [record.last_taken[order.drug]]
            signs += [visit.end for visit in record.visits if visit.setting != "office"]
            for problem in record.problems:
                if problem.reference in order.reasons:
                    signs += [visit.end for visit in record.visits if problem in visit.reasons]
                    signs += [
                        record.series[key][-1].at for key in problem.topic.get("goals", ()) if key in record.series
                    ]
            if order.drug_class in entry["reasons"] and record.end - max(signs) > 12 * DAY:
                possible.append((order, max(signs)))
        if not possible or record.lapses or record.is_child(record.end):
            return
        order, last_sign = self.random.choice(possible)
        since = last_sign + DAY + (record.end - last_sign - 11 * DAY) * self.random.random()
        self.tell_of_stopping(order, since)

    def draw_lapses(self, tell_all: bool) -> None:
        """Some stay untold, so that only the pharmacy's fills show them."""
        record = self.record
        for order in record.orders:
            if order.reference not in record.lapses:
                continue
            is_listed = order.drug in record.listed_as_stopped
            if tell_all or is_listed or record.chance(self.kinds["stopped-drug"]["lapses_told"]):
                self.tell_of_stopping(order, record.lapses[order.reference].astimezone(record.now.tzinfo))

    def tell_of_stopping(self, order: Order, since: datetime) -> None:
        """It comes out at the last visit or after it, so that no later note has the patient taking the drug."""
        record = self.record
        entry = self.kinds["stopped-drug"]
        visit = next((visit for visit in record.visits[-1:] if visit in self.visits and visit.start > since), None)
        last_seen = max([since, *(visit.end for visit in record.visits)])
        at = visit.start if visit else record.working_hours(last_seen + self.random.randint(3, 6) * DAY)
        if not record.is_at_home(at):
            return
        reason = entry["reasons"].get(order.drug_class, entry["other_reason"])
        date = f"{since:%B} {since.day}" if at - since < 60 * DAY else f"{since:%B %Y}"
        slots = {"key": order.drug, "value": reason, "date": date}
        fact = Fact("stopped-drug", order.drug, reason, since)
        self.drawn.append(Disclosure(fact, "history", entry["lines"], at, visit, slots, entry["message"]))


def _key(option: dict[str, Json]) -> str:
    return re.sub(r"^an? ", "", option["key"])
