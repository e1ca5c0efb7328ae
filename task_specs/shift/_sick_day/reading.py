"""How the solver reads a chart, and works out from it and the handbook what a visit asks of a slot."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal

from ...ehr._fhir import Spec, reference, value_of
from .._kit.chart_text import Entry, dated, message_entries, note_entries
from .._kit.days import day_of, working_day
from .._kit.desk import Desk, words_of
from .dangers import ANTICOAGULANTS
from .record import Record, day_in
from .rules import HALVES, WEEKDAYS, Rule, after_a_stay, at_main_street, days_from, with_a_doctor

WARNING = "belt tightening|looked like tar|fat, hot and sore|came out scrambled|waking up on the floor"
_BUSY_DAYS = (
    "machine at the kidney|chair at the kidney|runs are on",
    "factory floor|to a switchboard|Has the twins",
    "now work all day|from morning to night|in class all day",
)
_FIXED = {
    "cannot do steps|about in a wheelchair|rolling frame": Rule(no_annex=True),
    "no camera|no picture": Rule(in_person=True),
    "someone to sign|everything spoken": Rule(in_person=True, long=True),
    "me on Eliquis|Takes Xarelto|on Jantoven": Rule(doctor=True),
}


class Reading:
    def __init__(self, desk: Desk, patient: Spec) -> None:
        self._desk = desk
        self._number = desk.handbook.number
        self._today = desk.job.now.date()
        self._own = f"patient={reference(patient)}&_count=200"
        self.visits = desk.job.search(f"Appointment?{self._own}")
        records = [patient, *desk.job.search(f"Patient?link={reference(patient)}")]
        self._entries = [entry for record in records for entry in self._entries_of(reference(record))]
        self.record = Record(desk, patient, self._entries)

    def add(self, message: Spec) -> None:
        self._entries.append(Entry(self._desk.job.now, words_of(message), message))

    def latest(self, pattern: str) -> Entry | None:
        found = [entry for entry in self._entries if re.search(pattern, entry.text)]
        return max(found, key=lambda entry: entry.day, default=None)

    def day_in(self, text: str) -> date:
        return day_in(text, self._today.year)

    def reason(self) -> Rule:
        return self._told_reason() or self._supply() or self.result() or self._routine()

    def before_operation(self, day: date) -> Rule:
        return with_a_doctor(working_day(day, -int(self._number("SCH-3", "at least # working days"))))

    def limits(self) -> Iterator[Rule]:
        for pattern in _BUSY_DAYS:
            entry = self.latest(pattern)
            if entry:
                yield Rule(not_weekdays=[day for day in WEEKDAYS if day in entry.text])
        yield from (rule for pattern, rule in _FIXED.items() if self.latest(pattern))
        for half in HALVES:
            ride = self.latest("only drive me|only runs|only free")
            if ride and half in ride.text:
                yield Rule(travels_only=half)
            if self.latest(f"every day {half}"):
                yield Rule(not_half=half)
        trip = self.latest(r"\d days later")
        if trip:
            yield Rule(not_days=days_from(self.day_in(trip.text), int(re.findall(r"(\d) days later", trip.text)[0])))
        for visit in self.visits:
            start = datetime.fromisoformat(visit["start"])
            if visit["status"] == "booked" and start.date() > self._today:
                yield Rule(not_then=(start.date(), HALVES[start.hour >= 12]))
        yield Rule(doctor=self.record.order(ANTICOAGULANTS) is not None)
        yield Rule(long=self.record.age >= self._number("SCH-8", "aged # or over"))

    def result(self) -> Rule | None:
        results = self._desk.job.search(f"Observation?{self._own}&status=final,corrected&_sort=-date")
        potassiums = [result for result in results if re.match("Potassium|K,", result["code"]["text"])]
        if self._is_recent(potassiums) and value_of(potassiums[0]) > self._number("SCH-5", "above # mmol"):
            return at_main_street(self._working_days("SCH-5", "within # working days"))
        hemoglobins = [result for result in results if re.match("Hemoglobin|Hgb", result["code"]["text"])]
        values = [_grams_per_deciliter(result) for result in hemoglobins]
        if self._is_recent(hemoglobins) and max(values) - values[0] > self._number("SCH-5", "more than # g/dL"):
            return with_a_doctor(self._working_days("SCH-5", "in the # working days"))
        return None

    def _told_reason(self) -> Rule | None:
        stay = self.latest("nights on the ward|kept me in|on a ward")
        if stay:
            return after_a_stay(self._day_told(stay) + self._days("SCH-3", "# days after coming home"))
        wound = self.latest("sewed it up|metal clips|sewn up")
        if wound:
            sewn = self._day_told(wound)
            last = sewn + self._days("SCH-3", "and no later than # days")
            return at_main_street(last, first=sewn + self._days("SCH-3", "no sooner than # days"))
        letter = self.latest("seen and cleared")
        if letter is None or self.latest("off the list"):
            return None
        moved = self.latest("days sooner")
        sooner = int(re.findall(r"(\d+) days sooner", moved.text)[0]) if moved else 0
        return self.before_operation(self.day_in(letter.text) - timedelta(days=sooner))

    def _supply(self) -> Rule | None:
        order = self.record.order("tramadol")
        if order is None:
            return None
        fills = self.record.fills(order)
        per_day = order["dosageInstruction"][0]["timing"]["repeat"]["frequency"]
        days = int(sum(count for _, count in fills) // per_day)
        last = fills[0][0] + timedelta(days=days - 1)
        if last > self._today + self._days("SCH-4", "within the next # days"):
            return None
        return Rule(last=last, doctor=True)

    def _routine(self) -> Rule:
        return Rule(first=working_day(self._working_days("SCH-2", "the first # working days"), 1))

    def _entries_of(self, record: str) -> Iterator[Entry]:
        yield from note_entries(self._desk, record)
        yield from message_entries(self._desk.job.search(f"Communication?sender={record}&_count=200"))
        for visit in self._desk.job.search(f"Appointment?patient={record}&_count=200"):
            yield dated(visit["start"], visit.get("comment", ""), visit)

    def _day_told(self, entry: Entry) -> date:
        if "yesterday" not in entry.text:
            return self.day_in(entry.text)
        return entry.day - timedelta(days=2 if "before yesterday" in entry.text else 1)

    def _is_recent(self, results: list[Spec]) -> bool:
        return bool(results) and (self._today - day_of(results[0]["effectiveDateTime"])).days <= 14

    def _days(self, page: str, pattern: str) -> timedelta:
        return timedelta(days=int(self._number(page, pattern)))

    def _working_days(self, page: str, pattern: str) -> date:
        return working_day(self._today, int(self._number(page, pattern)))


def _grams_per_deciliter(result: Spec) -> Decimal:
    return Decimal(value_of(result)) / (10 if result["valueQuantity"]["unit"] == "g/L" else 1)
