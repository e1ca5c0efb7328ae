"""How the solver tells whether a result is critical, by the handbook and the chart."""

import re
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from ...ehr._fhir import Spec, pointer
from .._kit.chart_text import comment_of
from .._kit.desk import words_of
from .._kit.reader import HandbookReader
from .record import Record, amount, collected, test_of

_HELD = {
    ("Potassium", "above"): "potassium|lisinopril|trimethoprim",
    ("Sodium", "below"): "thiazide",
    ("Calcium", "above"): "thiazide|cholecalciferol",
    ("Hemoglobin", "below"): "apixaban|enoxaparin|aspirin|naproxen",
    ("Platelets", "below"): "apixaban|enoxaparin|aspirin|naproxen",
    ("Creatinine", "above"): "metformin|naproxen",
}


class Verdict(NamedTuple):
    """`side` is above or below if the result is to be reported. If not, `exception` may say why."""

    result: Spec
    side: str = ""
    exception: Spec | None = None


class Judge:
    def __init__(self, handbook: HandbookReader, record: Record) -> None:
        self._handbook = handbook
        self._number = handbook.number
        self._record = record

    def verdict(self, result: Spec) -> Verdict:
        verdict = self._by_limits(result)
        side = verdict.side or self._by_change(result) or self._by_drug(result)
        if not side:
            return verdict
        comfort = self._record.says(
            "keep the patient peaceful|to be kept comfortable|Symptom relief only", "too hasty|thought again|took back"
        )
        exception = comfort.resource if comfort else self._acknowledgement(result, side)
        return Verdict(result, "", exception) if exception else Verdict(result, side)

    def is_unreliable(self, verdict: Verdict) -> bool:
        if verdict.side != "above" or self._record.is_at_home():
            return False
        comment = comment_of(verdict.result)
        index = re.search(r"index\D+(\d+)", comment)
        if test_of(verdict.result) == "Potassium" and index:
            return int(index[1]) > self._number("CR-8", "index is over #")
        return "PICC" in comment and bool(self._record.says("D5 half|with its usual dextrose|D10W"))

    def orders_to_hold(self, verdict: Verdict) -> list[Spec]:
        pattern = _HELD.get((test_of(verdict.result), verdict.side))
        if not pattern or self._record.is_at_home():
            return []
        stent = self._record.says("stent|mesh tube|PCI")
        if stent:
            months = int(re.findall(r"(\d+) months", stent.text)[0]) + (collected(verdict.result) - stent.at).days / 30
            if months < self._number("CR-22", "last # months"):
                pattern = pattern.replace("aspirin|", "")
        return self._record.orders(pattern)

    def _by_limits(self, result: Spec) -> Verdict:
        test = test_of(result)
        row = next((row[1] for row in self._handbook.table("CR-2") if row[0] == test), "")
        exception = None
        for side, usual in re.findall(r"(below|above) ([\d.]+)", row):
            limit, source = self._limit(result, side, Decimal(usual))
            if _is_past(amount(result), side, limit):
                return Verdict(result, side)
            if _is_past(amount(result), side, Decimal(usual)):
                exception = source
        return Verdict(result, "", exception)

    def _limit(self, result: Spec, side: str, usual: Decimal) -> tuple[Decimal, Spec | None]:
        """Returns the limit that holds for this patient, and the entry that it follows from."""
        record = self._record
        test = test_of(result)
        pattern = rf"{test.lower().removesuffix('s')}[a-z, ]* {side} (\d+(?:\.\d+)?)"
        own = record.says(pattern, "Forget the special|standard call thresholds|is withdrawn")
        admitted = record.stay and datetime.fromisoformat(record.stay["period"]["start"])
        if own and own.author.startswith("Dr.") and admitted and own.at > admitted:
            return Decimal(re.findall(pattern, own.text)[0]), own.resource
        if (test, side) == ("Potassium", "above"):
            dialysis = record.says("on the machine|the cycler|three runs", "were ended|off the machine|ended all runs")
            if dialysis:
                return self._number("CR-5", "only above #"), dialysis.resource
        if (test, side) == ("Sodium", "below"):
            born, day = date.fromisoformat(record.patient["birthDate"]), collected(result)
            if day.year - born.year - ((day.month, day.day) < (born.month, born.day)) >= self._number("CR-4", "aged #"):
                return self._number("CR-4", "is below #"), None
        return usual, None

    def _by_change(self, result: Spec) -> str:
        test, value = test_of(result), amount(result)
        if test == "Hemoglobin":
            highest = max(self._values(result, self._number("CR-6", "preceding # hours")))
            if highest - value > self._number("CR-6", "than # g/dL"):
                return "below"
        if test == "Sodium":
            lowest = min(self._values(result, self._number("CR-6", "the # hours before")))
            if value - lowest > self._number("CR-6", "than # mmol/L"):
                return "above"
        return ""

    def _by_drug(self, result: Spec) -> str:
        record = self._record
        test, value = test_of(result), amount(result)
        if test == "Potassium" and value < self._number("CR-11", "Potassium under #"):
            taken = record.says("me on Lanoxin|take Betapace|up the Digitek", "heart tablet|cardiologist's tablet")
            return "below" if taken else ""
        if test == "Platelets" and (
            record.orders("enoxaparin") or record.says("with Hep-Lock|Gives own Lovenox|had the Fragmin")
        ):
            highest = max(self._values(result, 24 * self._number("CR-11", "last # days")))
            if 100 * (highest - value) / highest > self._number("CR-11", "# percent below"):
                return "below"
        if test == "Creatinine" and record.orders("metformin"):
            lowest = min(self._values(result, 24 * self._number("CR-11", "past # days")))
            if 100 * (value - lowest) / lowest > self._number("CR-11", "# percent above"):
                return "above"
        return ""

    def _acknowledgement(self, result: Spec, side: str) -> Spec | None:
        """Returns a doctor's answer about a recent value that was as bad as this one."""
        messages = self._record.all("Communication")
        for earlier in self._record.before(result, self._number("CR-7", "previous # hours")):
            if _is_past(amount(result), side, amount(earlier)):
                continue
            pages = [pointer(page) for page in messages if pointer(earlier) in page.get("about", ())]
            for answer in messages:
                is_answer = any(page in answer.get("inResponseTo", ()) for page in pages)
                if is_answer and not re.search("Automatic|nurse|Not my", words_of(answer)):
                    return answer
        return None

    def _values(self, result: Spec, hours: Decimal) -> list[Decimal]:
        return [amount(each) for each in (result, *self._record.before(result, hours))]


def _is_past(value: Decimal, side: str, limit: Decimal) -> bool:
    return value > limit if side == "above" else value < limit
