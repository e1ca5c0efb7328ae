"""One patient: a lived-in past, and a last year in which a question's facts are planted."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, Literal

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, pointer, quantity, reference
from .._kit.charting import add_fill, add_result
from .._kit.days import long_date
from .._kit.notes import portal_message
from .._kit.shift import Shift
from .places import add_addendum, add_comment, can_take_addendum
from .pruning import pruned
from .record import Record, Rules
from .wording import NAMED_GROUPS, Fact, data, is_the_patients

# Where a fact is told. What is `late` comes during the shift, with no notification.
Place = Literal["note", "portal", "outside", "second record", "comment", "addendum", "late"]
PLANTED_DAYS = 400  # the generated history ends before these
_NOT_BY_CHANCE = ("conditions", "illnesses", "allergies", "vaccines", "procedures", "facts")
_HARMLESS = ("rhinitis", "glaucoma", "b12-deficiency")
_UNTIDY = ("corrected", "cancelled", "outside", "duplicate-entry")
_LATE = timedelta(hours=5)  # before any new result can be there
CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"


class Case:
    """Times are given in days before the shift."""

    def __init__(self, shift: Shift, rules: Rules, conditions: list[str], born: date, shown: set[str]) -> None:
        self.shift = shift
        self.rules = rules
        self.shown = shown  # the concerns that any of the shift's patients has so far
        self.random = shift.random
        self.today = shift.start.date()
        self.facts: list[Fact] = []
        self.values: dict[str, float] = {}  # of a test, as it stands now
        self.first_reported: dict[str, float] = {}  # of a test whose new result will be corrected
        self.outside: list[tuple[datetime, str]] = []  # the entries of the outside records
        self.outside_id = shift.hospital.new_id()
        self.arrivals: list[Spec] = []  # the results that come during the shift
        self._occasions = self.random.sample(data("names")["occasions"], len(data("names")["occasions"]))
        background = data("concerns")["background"]
        self._background = self.random.sample(background, self.shift.by_level(0, 12, len(background)))
        self._first_resource = len(shift.hospital.resources)
        self._second_record: Spec | None = None
        self._old_notes: list[Spec] = []  # that can take an addendum
        self.chart = self._admit(conditions, born)

    def record(self) -> Record:
        resources = [*self.shift.hospital.resources[self._first_resource :], *self.arrivals]
        return Record(resources, self.facts, self.rules, self.today)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def trap(self, share: float = 0.6) -> bool:
        """Draws whether to lay a trap, which has this share at hard."""
        return self.chance(share * self.shift.by_level(0, 0.6, 1))

    def day(self, ago: int) -> date:
        return self.today - timedelta(days=ago)

    def at(self, ago: int) -> datetime:
        hour = time(self.random.randint(9, 15), self.random.randrange(60))
        return datetime.combine(self.day(ago), hour, self.shift.start.tzinfo)

    def places(self, *wanted: Place) -> list[Place]:
        """Returns those of the places, by default all that are there in time, which this level and patient have."""
        barred = self.shift.by_level(["late", "comment", "addendum"], ["late", "addendum"], [])
        if not self._second_record:
            barred = [*barred, "second record"]
        if not self._old_notes:
            barred = [*barred, "addendum"]
        usual: tuple[Place, ...] = ("note", "portal", "outside", "second record", "comment", "addendum")
        return [place for place in wanted or usual if place not in barred]

    def words(self, name: str, by_patient: bool = False, **blanks: Any) -> str:
        wordings = [wording for wording in data("wordings")[name] if is_the_patients(wording) == by_patient]
        written = {blank: self._written(blank, value) for blank, value in blanks.items()}
        return str(self.random.choice(wordings).format(**written))

    def say(self, name: str, ago: int, *wanted: Place, **blanks: Any) -> Fact:
        """Tells a fact in one of the places that has a wording for it."""
        voices = {is_the_patients(wording) for wording in data("wordings")[name]}
        place = self.random.choice([place for place in self.places(*wanted) if (place in ("portal", "late")) in voices])
        at = self.shift.start + _LATE if place == "late" else self.at(ago)
        shown = dict(blanks)
        if name != "occasion" and "when" in blanks and self._occasions and self.trap(0.5):
            shown["when"] = self._by_an_occasion(blanks["when"])
        text = self.words(name, place in ("portal", "late"), **shown)
        fact = Fact(name, at, self._tell(text, at, place), blanks)
        self.facts.append(fact)
        return fact

    def note(self, at: datetime, text: str) -> Spec:
        """Adds a note that has the text beside some harmless medicine, which no other note repeats."""
        count = self.random.randint(1, 2)
        sentences = [text, *self._background[:count]]
        del self._background[:count]
        self.random.shuffle(sentences)
        return self.shift.note(self.chart, at, *sentences, section=self.random.choice(["history", "plan"]))

    def remark(self, name: str, resource: Spec, at: datetime, **blanks: Any) -> str:
        """Returns a fact's words, for an element of a coded entry."""
        self.facts.append(Fact(name, at, reference(resource), blanks))
        return self.words(name, **blanks)

    def history(self, illness: str, share: float) -> bool:
        """Perhaps tells of a past illness, or else perhaps of something that only looks like it."""
        has_it = self.chance(share)
        if has_it or self.trap():
            self.say(illness if has_it else f"{illness}-twin", self.random.randint(60, 330))
        return has_it

    def prescribe(self, drug: str, ago: int, status: str = "active", days: int | None = None) -> Spec:
        facts = self.shift.catalogue.drug_facts(drug)
        usual = self.shift.catalogue.drug(drug)._replace(days=days).elements()
        usual["dosageInstruction"][0]["timing"]["repeat"]["period"] = facts.get("every_days", 1)
        at = self.at(ago) - timedelta(days=1)
        return self.chart.add(
            "MedicationRequest",
            at,
            status=status,
            intent="order",
            medicationCodeableConcept=self.shift.catalogue.drug_concept(drug),
            authoredOn=at.isoformat(),
            requester=pointer(self.chart.practitioner),
            dosageInstruction=usual["dosageInstruction"],
        )

    def fill(self, order: Spec, ago: int, days: int, is_collected: bool = True) -> Spec:
        at = self.at(ago)
        dosage = order["dosageInstruction"][0]
        repeat = dosage["timing"]["repeat"]
        name = order["medicationCodeableConcept"]["text"]
        count = days * repeat["frequency"] // repeat["period"]
        amount = {"value": count, "unit": "doses"}
        if " MG Oral" in name:
            strength = Decimal(name.partition(" MG")[0].split()[-1])
            amount = {
                "value": int(count * dosage["doseAndRate"][0]["doseQuantity"]["value"] / strength),
                "unit": "tablets",
            }
        fill = add_fill(
            self.chart,
            at,
            order,
            is_collected,
            subject=order["subject"],
            quantity=amount,
            daysSupply=quantity(days, "d"),
        )
        if not is_collected:
            fill |= {"status": "cancelled", "statusReasonCodeableConcept": {"text": "Returned to stock"}}
        return fill

    def supply(self, drug: str, since: int, ordered: int | None = None) -> Spec:
        """Adds an active order, whose fills last from `since` until now."""
        order = self.prescribe(drug, ordered or since)
        for ago in range(since, 15, -90):
            self.fill(order, ago, 90)
        return order

    def long_term(self, drug: str, is_taken: bool) -> None:
        """Adds a drug whose order is active. The fills alone may or may not tell whether it is taken."""
        is_misleading = self.trap()
        order = self.prescribe(drug, 345)
        last_fill = self.random.randint(45, 70)
        if is_taken == is_misleading:  # the fills have lapsed
            last_fill = 90 + int(self.rules["grace_days"]) + self.random.randint(6, 25)
            if self.trap():
                self.fill(order, last_fill - 90, 90, is_collected=False)
        for ago in range(last_fill, 345, 90):
            self.fill(order, ago, 90)
        if is_misleading and is_taken:
            self.say("takes", self.random.randint(4, 15), drug=drug)
        elif is_misleading:
            self.say("stopped", self.random.randint(4, 15), *self.places(), "late", drug=drug)
        elif is_taken and self.trap(0.4):
            self.say("stopped", self.random.randint(25, 40), drug=drug)
            self.say("resumed", self.random.randint(4, 15), *self.places(), "late", drug=drug)

    def perhaps_in_second_record(self, *entries: Spec) -> None:
        if self._second_record and self.chance(0.4):
            for entry in entries:
                entry["subject"] = self._second_record

    def usual(self, test: str) -> float:
        return self.random.uniform(*map(float, data("tests")[test]["usual"]))

    def observe(self, test: str, at: datetime, value: float, status: str = "final") -> Spec:
        facts = data("tests")[test]
        ranges = None
        if "normal" in facts:
            ranges = [
                {
                    "low": quantity(facts["normal"][0], facts["unit"]),
                    "high": quantity(facts["normal"][1], facts["unit"]),
                }
            ]
        return add_result(
            self.chart,
            at,
            self.shift.catalogue.order_concept(test),
            status=status,
            category=[{"coding": [{"system": CATEGORIES, "code": "laboratory"}]}],
            issued=at.isoformat(),
            valueQuantity=measured(test, value),
            referenceRange=ranges,
        )

    def result(self, test: str, ago: int, value: float, is_hidden: bool = False) -> None:
        """Adds a result that counts. A hidden one is in the outside records, or in the second record."""
        if is_hidden and not (self._second_record and self.chance(0.5)):
            unit, factor = data("tests")[test]["other"]
            number = round(value * float(factor)) if factor != 1 else float(measured(test, value)["value"])
            self.say("result", ago, "outside", test=test, number=number, unit=unit)
            return
        at = self.at(ago)
        result = self.observe(test, at, value)
        if is_hidden:
            result["subject"] = self._second_record
        if self.trap(0.25):
            result["note"] = [{"text": self.remark("spoiled-twin", result, at)}]

    def void_result(self, test: str, ago: int, value: float) -> None:
        at = self.at(ago)
        result = self.observe(test, at, value)
        if self.chance(0.75):
            result["note"] = [{"text": self.remark("spoiled", result, at)}]
        else:
            result["status"] = "entered-in-error"

    def _admit(self, conditions: list[str], born: date) -> Chart:
        hospital = self.shift.hospital
        untidy = [*self.random.sample(_UNTIDY, self.shift.by_level(1, 2, 3))]
        if self.shift.level == "hard" and self.chance(0.8):
            untidy.append("duplicate-patient")
        lasting = ["hypothyroidism", *self.random.sample(_HARMLESS, self.shift.by_level(1, 1, 2))]
        hospital.now = self.shift.start - timedelta(days=PLANTED_DAYS)
        chart = hospital.admit_lived_in(
            [*lasting, *conditions],
            self.shift.by_level(1, 2, 1),  # years; a hard task has three charts to open
            untidy=untidy,
            traits=[],
            born=born,
            without=_NOT_BY_CHANCE,
        )
        hospital.now = chart.hospital.now = self.shift.start
        hospital.resources[self._first_resource :] = pruned(hospital.resources[self._first_resource :])
        self.chart = chart
        for twice in chart.truth.duplicate_patients:
            self._second_record = {"reference": twice.duplicate}
        notes = self.record().of_type("DocumentReference")
        self._old_notes = [
            note for note in notes if note["subject"]["reference"] == chart.reference and can_take_addendum(note)
        ]
        self._carry_on(lasting)
        return chart

    def _carry_on(self, lasting: list[str]) -> None:
        """Ends the orders of the generated history, and renews those for the lasting conditions."""
        chart = self.chart
        treated = [reference(chart.conditions[name]) for name in lasting]
        renewed = [name for name, order in chart.orders.items() if order["reasonReference"][0]["reference"] in treated]
        for order in self.record().of_type("MedicationRequest"):
            if order["status"] == "active":
                order["status"] = "completed"
        self._commented = [chart.conditions[name] for name in lasting]
        self._commented += [self.supply(name, self.random.randint(345, 355)) for name in renewed]
        routine = self.shift.hospital.entries("shift/general/routine")["plan"]
        for place in self.places("note", "note", "note", "comment", "comment", "comment", "addendum"):
            self._tell(self.random.choice(list(routine)), self.at(self.random.randint(10, 340)), place)

    def _written(self, blank: str, value: Any) -> str:
        if blank in NAMED_GROUPS and self.trap(0.7):
            return str(self.random.choice(data("names")[blank][value]))
        if blank == "test":
            return str(data("tests")[value]["said"])
        if isinstance(value, date):
            return f"on {long_date(value)}" if blank == "when" else long_date(value)
        if isinstance(value, list):
            return ", ".join(map(str, value))
        return f"{value:g}" if isinstance(value, float) else str(value)

    def _by_an_occasion(self, day: date) -> str:
        days = self.random.randint(3, 12)
        occasion = self._occasions.pop()
        held = day - timedelta(days=days)
        self.say("occasion", (self.today - held).days - 2, "portal", occasion=occasion, when=held)
        return f"{days} days after {occasion}"

    def _tell(self, text: str, at: datetime, place: Place) -> str:
        if place == "outside":
            self.outside.append((at, text))
            return f"DocumentReference/{self.outside_id}"
        if place == "portal":
            return reference(portal_message(self.chart, at, text))
        if place == "comment":
            return reference(add_comment(self.chart, self._commented, at, text))
        if place == "addendum":
            return reference(add_addendum(self.random.choice(self._old_notes), at, text))
        if place == "late":
            with self.shift.timeline.event(f"message-{self.shift.hospital.new_id()}", at, "patient portal"):
                return reference(portal_message(self.chart, at, text))
        note = self.note(at, text)
        if place == "second record":
            note["subject"] = self._second_record
        return reference(note)


def measured(test: str, value: float) -> Spec:
    facts = data("tests")[test]
    return quantity(Decimal(f"{value:.{facts['digits']}f}"), facts["unit"])
