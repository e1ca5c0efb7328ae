"""Writes the entries of stories.yaml and background.yaml to a chart. `days` count back from the order.

note        its wordings, in which {date} is the day `dated`, or so many days `after_service`
test        a key of measurements.yaml, or a name with a `unit`. It has `values`, and may have been `corrected`.
drug        a prescription with its `sig`, and perhaps a `status`, and `fills` of `supply` days each
problem, procedure
"""

from datetime import datetime
from decimal import Decimal

from ...ehr._fhir import Spec, quantity
from .._kit.charting import add_fill, add_prescription, add_problem, add_result
from .._kit.days import long_date
from .case import DAY, Case, local_concept


class EntryWriter:
    def __init__(self, case: Case, remarks: list[str]) -> None:
        """`remarks` are on the patient's ordinary problems. Each note has a few, for as long as they last."""
        self._case = case
        self._chart = case.chart
        self._hospital = case.shift.hospital
        self._remarks = remarks
        self._days_earlier = case.random.randint(0, 1)

    def write(self, entries: list[Spec]) -> list[Spec]:
        written = []
        for entry in entries:
            if "test" in entry:
                written += self._add_series(entry)
            elif "drug" in entry:
                written += self._add_drug(entry)
            elif "note" in entry:
                written.append(self._add_note(entry))
            else:
                written.append(self._add_history(entry))
        return written

    def _day(self, days: int) -> datetime:
        return self._case.before(days + self._days_earlier, days + self._days_earlier)

    def _add_note(self, entry: Spec) -> Spec:
        random = self._case.random
        at = self._day(entry["days"])
        day = self._day(entry.get("dated", 0)).date()
        if "after_service" in entry:
            day = self._case.service_date + DAY * entry["after_service"]
        told = random.choice(entry["note"]).format(date=long_date(day))
        paragraphs = [told, *self._remarks[:3]]
        del self._remarks[:3]
        random.shuffle(paragraphs)
        return self._chart.note("progress", at, f"{self._chart.name}, {long_date(at)}\n\n{' '.join(paragraphs)}\n")

    def _add_series(self, entry: Spec) -> list[Spec]:
        hospital = self._hospital
        name = entry["test"]
        results = []
        for value, days in zip(entry["values"], entry["days"], strict=True):
            if "unit" in entry:
                code, unit = local_concept(name), entry["unit"]
            else:
                code, unit = hospital.concept("measurements", name), hospital.catalogue("measurements", name)["unit"]
            at = self._day(days).replace(hour=9, minute=30)  # so that the tests of one day are of one sample
            elements = {"effectiveDateTime": hospital.instant(at)}
            if "corrected" in entry:
                at = self._day(entry["corrected"])
                elements |= {"status": "corrected", "issued": hospital.instant(at)}
            results.append(
                add_result(self._chart, at, code, valueQuantity=quantity(self._near(value), unit), **elements)
            )
        return results

    def _near(self, value: object) -> Decimal:
        """Varies the last digit."""
        number = Decimal(str(value))
        return number + Decimal(self._case.random.randint(-1, 1)).scaleb(int(number.as_tuple().exponent))

    def _add_drug(self, entry: Spec) -> list[Spec]:
        at = self._day(entry["days"])
        order = add_prescription(
            self._chart,
            at,
            entry["drug"],
            entry["sig"],
            status=entry.get("status", "active"),
            requester=self._case.office.doctor.pointer,
        )
        return [order, *(self._add_fill(order, self._day(days), entry["supply"]) for days in entry.get("fills", ()))]

    def _add_fill(self, order: Spec, at: datetime, supply: int) -> Spec:
        return add_fill(self._chart, at, order, daysSupply=quantity(supply, "d"), whenHandedOver=None)

    def _add_history(self, entry: Spec) -> Spec:
        at = self._day(entry["days"])
        when = self._hospital.instant(at)
        if "problem" in entry:
            return add_problem(self._chart, at, {"text": entry["problem"]}, onsetDateTime=when)
        return self._chart.add(
            "Procedure", at, status="completed", code={"text": entry["procedure"]}, performedDateTime=when
        )
