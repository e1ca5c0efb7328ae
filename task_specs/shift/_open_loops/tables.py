"""The solver's reading of the pages IMG: what follow-up each finding of a record needs."""

import re
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from ...ehr._fhir import Spec, value_of
from .._kit.reader import HandbookReader
from .months import months_after
from .record import Record, day_in

ORGANS = ("Lungs", "Thyroid", "Adrenals", "Kidneys", "Pancreas", "Aorta")
_SIZE = re.compile(r"([\d.]+)(?: x ([\d.]+))? (mm|cm)")
_PACKS = {"half a pack": 0.5, "ten": 0.5, "a pack and a half": 1.5, "thirty": 1.5, "a pack": 1, "twenty": 1}


class Sighting(NamedTuple):
    report: Spec
    day: date
    line: str
    millimetres: list[Decimal]


class FollowUp(NamedTuple):
    study: str
    due: date | None = None


def sightings(record: Record, organ: str) -> list[Sighting]:
    """Returns what each study that covers the organ showed. The last line about it is any addendum's."""
    found = []
    for report, text in record.reports():
        lines = re.findall(rf"^{organ}: (.+)", text, re.MULTILINE)
        if lines:
            size = _SIZE.search(lines[-1])
            lengths = (
                [Decimal(length) * (10 if size[3] == "cm" else 1) for length in size.groups()[:2] if length]
                if size
                else []
            )
            found.append(Sighting(report, day_in(text, "Date of study: "), lines[0], lengths))
    return found


class Tables:
    def __init__(self, handbook: HandbookReader, record: Record, today: date) -> None:
        self._number = handbook.number
        self._record = record
        self._today = today

    def follow_up(self, organ: str, seen: list[Sighting]) -> FollowUp | None:
        latest = seen[-1]
        if not latest.millimetres:
            return None
        if organ == "Lungs":
            return self._lung(seen[0], latest)
        rules = {
            "Thyroid": self._thyroid,
            "Adrenals": self._adrenal,
            "Kidneys": self._kidney,
            "Pancreas": self._pancreas,
            "Aorta": self._aorta,
        }
        return rules[organ](latest, max(latest.millimetres))

    def allowed(self, study: str) -> str | None:
        """Returns the study that can be done in place of this one, or None if the doctor must say."""
        record = self._record
        if not study.startswith(("CT", "MRI")):
            return study
        if record.saying("two lines|baby on the way|weeks along"):
            return None
        if "without contrast" in study:
            return study
        egfr = record.latest_result("GFR")
        is_low = egfr is not None and value_of(egfr) < self._number("IMG-8", "below # mL")
        bars_ct = is_low or record.saying("welts|puffed up|wheezy")
        devices = [
            device for device in record.all("Device") if re.search("pulse generator|ICD", device["type"]["text"])
        ]
        bars_mri = devices or record.saying("under the (left )?collarbone|inner ear|along the spinal cord")
        if record.saying("all taken out"):
            bars_mri = []
        organ = study.split()[3]
        if bars_ct:
            return None if bars_mri else f"MRI of the {organ}"
        return f"CT of the {organ} with contrast" if bars_mri else study

    def _after(self, latest: Sighting, study: str, page: str, pattern: str) -> FollowUp:
        return FollowUp(study, months_after(latest.day, int(self._number(page, pattern))))

    def _lung(self, first: Sighting, latest: Sighting) -> FollowUp | None:
        if "calcified" in latest.line:
            return None
        size = sum(latest.millimetres) / Decimal(2)
        if size - sum(first.millimetres) / Decimal(2) > self._number("IMG-3", "more than # mm"):
            return FollowUp("Referral to pulmonology")
        if months_after(first.day, int(self._number("IMG-3", "at least # months"))) <= latest.day:
            return None
        if size > self._number("IMG-3", "over # mm"):
            return FollowUp("Referral to pulmonology")
        study = "CT of the chest without contrast"
        is_high_risk = self._is_high_risk()
        if size < self._number("IMG-3", "under # mm"):
            return self._after(latest, study, "IMG-3", "Study at #") if is_high_risk else None
        return self._after(latest, study, "IMG-3", "Study in #" if is_high_risk else "Study after #")

    def _is_high_risk(self) -> bool:
        record = self._record
        relatives = [history["relationship"]["text"] for history in record.all("FamilyMemberHistory")]
        if {"Father", "Natural mother"} & set(relatives) or record.saying("small cell|bronchogenic|amosite|chrysotile"):
            return True
        pack_years = 0.0
        for _, text in record.documents():
            rates = re.findall(f"({'|'.join(_PACKS)}) a day", text)
            if len(rates) == 2:
                start, pause, again, stop = map(int, re.findall(r"\b\d{4}\b", text)[1:])
                pack_years = _PACKS[rates[0]] * (pause - start) + _PACKS[rates[1]] * (stop - again)
        return pack_years >= self._number("IMG-4", "# pack-years")

    def _thyroid(self, latest: Sighting, size: Decimal) -> FollowUp | None:
        born = date.fromisoformat(self._record.patient["birthDate"])
        is_young = self._today < months_after(born, 12 * int(self._number("IMG-5", "younger than #")))
        if size <= self._number("IMG-5", "limit is #" if is_young else "over # mm"):
            return None
        tsh = self._record.latest_result("TSH|THYROTROPIN")
        if tsh and value_of(tsh) < tsh["referenceRange"][0]["low"]["value"]:
            return FollowUp("Referral to endocrinology")
        return FollowUp("Ultrasound of the thyroid")

    def _adrenal(self, latest: Sighting, size: Decimal) -> FollowUp | None:
        if size > self._number("IMG-5", "larger than #"):
            return FollowUp("Referral to endocrinology")
        if int(re.findall(r"(\d+) HU", latest.line)[0]) < self._number("IMG-5", "less than #"):
            return None
        return self._after(latest, "CT of the adrenals with contrast", "IMG-5", "after # months")

    def _kidney(self, latest: Sighting, size: Decimal) -> FollowUp | None:
        if "Bosniak IIF" not in latest.line:
            return None
        return self._after(latest, "CT of the kidneys with contrast", "IMG-6", "after # months")

    def _pancreas(self, latest: Sighting, size: Decimal) -> FollowUp | None:
        is_small = size < self._number("IMG-6", "under # mm")
        return self._after(latest, "MRI of the pancreas", "IMG-6", "at # months" if is_small else "in # months")

    def _aorta(self, latest: Sighting, size: Decimal) -> FollowUp | None:
        if size < self._number("IMG-7", "aorta under # mm"):
            return None
        sex = "woman" if self._record.patient["gender"] == "female" else "man"
        if size > self._number("IMG-7", f"over # mm in a {sex}"):
            return FollowUp("Referral to vascular surgery")
        is_small = size < self._number("IMG-7", "it is under # mm")
        return self._after(latest, "Ultrasound of the aorta", "IMG-7", "at # months" if is_small else "in # months")
