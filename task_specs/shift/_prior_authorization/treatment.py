"""The earlier treatment that a policy counts (PA-5), among entries that do not count."""

from datetime import datetime

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, quantity
from .._kit.days import long_date
from .case import DAY, Case, local_concept

_NEWEST_DAYS = 21
_NOT_DONE = {"Procedure": "not-done", "MedicationDispense": "cancelled", "Observation": "entered-in-error"}


class Treatment:
    """`total` is the true count. `counted` shows it, and `related` is all that bears on it in the patient's record."""

    def __init__(self, case: Case, least: int, is_enough: bool) -> None:
        self._case = case
        self._facts = case.facts["count"]
        self.counted: list[Spec] = []
        self.related: list[Spec] = []
        random = case.random
        window = case.shift.handbook[f"{case.service}_window"]
        days = list(range(_NEWEST_DAYS, window - 3, self._facts["step"]))
        random.shuffle(days)
        amounts = self._draw_amounts(least, is_enough)
        self.total = sum(amounts)

        disguises = ["harmless", "partial", "restored", "elsewhere", "second-record"]
        if case.shift.level != "hard":
            disguises = ["harmless", "partial", "elsewhere"]
        ways = ["plain", *random.sample(disguises, case.shift.by_level(0, 1, 3)), *["plain"] * len(amounts)]
        for amount, way in zip(amounts, ways, strict=False):
            self._add_counted(self._day(days.pop()), amount, way)

        decoys = random.sample(["commented", "taken-back", "not-elsewhere", "other"], case.shift.by_level(0, 1, 3))
        for way in ["not-done", *decoys]:
            self._add_uncounted(self._day(days.pop()), way)
        too_old = window + case.shift.by_level(60, 15, 4) + random.randrange(9)
        self._post(self._day(too_old), self._any_amount())

    def _draw_amounts(self, least: int, is_enough: bool) -> list[int]:
        """Their sum is near the limit, and never on it."""
        amounts: list[int] = []
        while sum(amounts) <= least:
            amounts.append(self._any_amount())
        while not is_enough and sum(amounts) >= least:
            amounts.pop()
        return amounts

    def _add_counted(self, at: datetime, amount: int, way: str) -> None:
        case = self._case
        if way == "second-record":
            self._post(at, amount, case.admit(case.chart.born, like=case.chart))
            return
        if way == "elsewhere":
            shown = [self._remark_after(at, self._say("elsewhere", at, amount))]
        elif way == "partial" and amount < self._facts["full"]:
            entry = self._post(at, self._facts["full"])
            shown = [entry, self._remark_on(at, self._say("partial", at, amount))]
        elif way == "restored":
            entry = self._post(at, amount, comment="void")
            shown = [entry, self._remark_on(at, self._say("restored", at, amount))]
        else:
            shown = [self._post(at, amount, comment=None if way == "plain" else "harmless")]
        self.counted += shown

    def _add_uncounted(self, at: datetime, way: str) -> None:
        case = self._case
        amount = self._any_amount()
        if way == "not-done":
            self._post(at, amount)["status"] = _NOT_DONE[self._facts["type"]]
        elif way == "commented":
            self._post(at, amount, comment="void")
        elif way == "taken-back":
            self._post(at, amount)
            self._remark_on(at, self._say("void", at, amount))
        elif way == "not-elsewhere":
            self._remark_after(at, self._say("not_elsewhere", at, amount))
        elif "other" in self._facts:
            self._post(at, amount)["code"] = local_concept(self._facts["other"])
        elif case.shift.level == "hard":
            born = case.chart.born + DAY * 2 * case.random.randint(200, 900)
            self._post(at, amount, case.admit(born, like=case.chart))

    def _post(self, at: datetime, amount: int, chart: Chart | None = None, comment: str | None = None) -> Spec:
        case = self._case
        instant = case.shift.hospital.instant(at)
        type_name = self._facts["type"]
        elements: Spec = {"status": "completed"}
        if type_name == "MedicationDispense":
            elements["medicationCodeableConcept"] = case.shift.catalogue.drug_concept(self._facts["drug"])
            elements |= {"whenPrepared": instant, "daysSupply": quantity(amount, "d")}
        elif type_name == "Procedure":
            elements |= {"code": local_concept(self._facts["name"]), "performedDateTime": instant}
        else:
            elements |= {"status": "final", "code": local_concept(self._facts["name"]), "effectiveDateTime": instant}
            elements["valueQuantity"] = quantity(amount, "{nights}")
        if comment:
            elements["note"] = [{"text": self._say(comment, at, amount)}]
        entry = (chart or case.chart).add(type_name, at, **elements)
        if chart is None:
            self.related.append(entry)
        return entry

    def _remark_on(self, at: datetime, text: str) -> Spec:
        framed = self._case.office.say("entry", "about", noun=self._facts["noun"], date=long_date(at), text=text)
        return self._remark_after(at, framed)

    def _remark_after(self, at: datetime, text: str) -> Spec:
        """The remark is written once a fill could have lain two weeks in the bin."""
        case = self._case
        days_ago = (case.ordered.date() - at.date()).days
        remark = case.remark(case.before(1, max(1, days_ago - 20)), text)
        self.related.append(remark)
        return remark

    def _say(self, kind: str, at: datetime, amount: int) -> str:
        blanks = {"date": long_date(at), "amount": amount, "brand": self._facts.get("brand")}
        return self._case.office.say(self._facts["kind"], kind, **blanks)

    def _any_amount(self) -> int:
        return int(self._case.random.choice(self._facts["amounts"]))

    def _day(self, days_ago: int) -> datetime:
        return self._case.before(days_ago, days_ago)
