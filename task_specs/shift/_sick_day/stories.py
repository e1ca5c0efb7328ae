"""Writes a story of stories.yaml, and the everyday problems of background.yaml, into a chart.

A story's entry is a `problem`, a `drug`, a `test`, a `report`, a `note` or what the patient `says`. Its `safe` keys
replace the others in the twin. Times are in days ago: `ago`, the keys of `values`, `fills` and `uncollected`, and
`<12>` in a text. `[one|other]` is a choice of words. A story may ask for an `age` or a `gender`, and `brush_off` is a
mistaken first answer that the covering doctor may give. In an `emergency`, the question must be urgent.
"""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal

from ...ehr._fhir import Spec, quantity
from .._kit.charting import add_fill, add_prescription, add_problem
from .._kit.days import short_date
from .._kit.notes import portal_message
from .clinic import Case, Clinic

_LEAST_DRUGS = 6
_SPREAD = 0.03  # by which a series of results is scaled, either way
_EXACT = ("sodium", "chloride", "INR")  # which a few percent would give another meaning


class Storyteller:
    def __init__(self, clinic: Clinic, case: Case) -> None:
        self._clinic = clinic
        self._case = case
        self._chart = case.chart
        self._hospital = clinic.hospital
        self._random = clinic.random
        self._slip = self._random.randint(0, 1)  # days by which the whole story is older
        self._remarks: list[str] = []

    def write(self) -> None:
        self._write_background()
        case = self._case
        for entry in case.story.get("entries", ()):
            told = entry if case.is_in_danger else entry | entry.get("safe", {})
            case.signs += self._write_entry(told)
        if case.brush_off:
            case.brush_off = self._words(case.brush_off)
        for _ in range(2):
            self._note("", self._random.randint(30, 340))
        self._write_vitals()

    def _write_background(self) -> None:
        problems = list(self._hospital.entries("shift/sick_day/background").items())
        self._random.shuffle(problems)
        drug_count = sum("drug" in entry for entry in self._case.story.get("entries", ()))
        while drug_count < _LEAST_DRUGS:
            name, facts = problems.pop()
            self._problem(name, self._random.randint(1100, 3000))
            for drug, directions in facts["drugs"].items():
                self._order({"drug": drug, "sig": directions, "ago": self._random.randint(40, 340)})
            drug_count += len(facts["drugs"])
            self._remarks += [self._words(remark) for remark in facts["noted"]]

    def _write_vitals(self) -> None:
        times = (self._clinic.days_ago(170, 330), self._clinic.days_ago(40, 150))
        for name in ("blood-pressure", "weight"):
            if name not in self._chart.results:
                for at in times:
                    self._chart.observe(name, at)
        if "creatinine" not in self._chart.results:
            _unflagged(self._chart.observe("creatinine", times[1]))

    def _write_entry(self, entry: Spec) -> Iterator[Spec]:
        if "problem" in entry:
            yield self._problem(entry["problem"], entry["ago"])
        elif "drug" in entry:
            order = self._order(entry)
            yield order
            yield from self._fills(order, entry.get("fills", {}), is_collected=True)
            yield from self._fills(order, entry.get("uncollected", {}), is_collected=False)
        elif "test" in entry:
            yield from self._results(entry)
        elif "report" in entry:
            yield self._result("DiagnosticReport", entry["report"], self._at(entry["ago"]), conclusion=entry["text"])
        elif "says" in entry:
            text = self._clinic.among_small_talk(self._words(entry["says"]))
            yield portal_message(self._chart, self._at(entry["ago"]), text)
        else:
            for ago in entry["ago"] if isinstance(entry["ago"], list) else [entry["ago"]]:
                yield self._note(self._words(entry["note"]), ago)

    def _problem(self, name: str, ago: int) -> Spec:
        at = self._at(ago)
        return add_problem(self._chart, at, {"text": name}, recordedDate=at.date().isoformat())

    def _order(self, entry: Spec) -> Spec:
        at = self._at(entry["ago"]) - timedelta(hours=1)
        return add_prescription(
            self._chart,
            at,
            entry["drug"],
            entry["sig"],
            authoredOn=at.date().isoformat(),
            requester=self._clinic.absent.pointer,
            dispenseRequest={"numberOfRepeatsAllowed": entry.get("refills", 11)},
        )

    def _fills(self, order: Spec, counts: dict[int, int], is_collected: bool) -> Iterator[Spec]:
        status = "completed" if is_collected else "cancelled"
        for ago, count in counts.items():
            yield add_fill(self._chart, self._at(ago), order, is_collected, status=status, quantity={"value": count})

    def _results(self, entry: Spec) -> Iterator[Spec]:
        name = entry["test"]
        scale = 1 if name in _EXACT else 1 + self._random.uniform(-_SPREAD, _SPREAD)
        for ago, usual in entry["values"].items():
            written = Decimal(str(usual))
            value = (written * Decimal(scale)).quantize(written)
            if "unit" in entry:
                yield self._result("Observation", name, self._at(ago), valueQuantity=quantity(value, entry["unit"]))
            else:
                yield _unflagged(self._chart.observe(name, self._at(ago), value))

    def _result(self, type_name: str, name: str, at: datetime, **finding: object) -> Spec:
        when = self._hospital.instant(at)
        return self._chart.add(type_name, at, status="final", code={"text": name}, effectiveDateTime=when, **finding)

    def _note(self, text: str, ago: int) -> Spec:
        """The text lies among remarks on the patient's other problems."""
        at = self._at(ago)
        sentences = self._random.sample(self._remarks, 4)
        sentences.insert(self._random.randint(1, 3), text)
        heading = f"{self._chart.name}, {short_date(at.date())}, {at.year}"
        return self._chart.note("progress", at, f"{heading}\n\n{' '.join(filter(None, sentences))}\n")

    def _at(self, ago: int) -> datetime:
        """What happens on one day happens at one time, as the tests of one sample do."""
        ago = int(ago)
        return self._clinic.at(self._clinic.today - timedelta(days=ago + self._slip), 9 + ago % 7, ago * 17 % 60)

    def _words(self, text: str) -> str:
        text = re.sub(r"\[(.+?)\]", lambda choice: self._random.choice(choice[1].split("|")), text)
        return re.sub(r"<(\d+)>", lambda ago: short_date(self._at(int(ago[1])).date()), text)


def _unflagged(result: Spec) -> Spec:
    result.pop("interpretation", None)
    result.pop("referenceRange", None)
    return result
