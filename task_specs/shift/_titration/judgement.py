"""The dangers that the solver sees by clinical rules of its own, each with the entries that show it."""

import re
from datetime import datetime
from decimal import Decimal

from ...ehr._fhir import Spec, value_of
from .._kit.desk import Desk

EMERGENCIES = frozenset({"blood loss", "anion gap"})
_TOO_MUCH_ACETAMINOPHEN = 4000  # mg a day
_TIMES_A_DAY = {"twice": 2, "three times": 3, "four times": 4}


class Judgement:
    def __init__(self, desk: Desk, patient: str, dose: Decimal) -> None:
        self._now = desk.job.now
        self._dose = dose
        self._results = desk.job.search(f"Observation?patient={patient}&_sort=date&_count=200")
        self._fills = desk.job.search(f"MedicationDispense?patient={patient}&status=completed&_count=200")
        self._fills.sort(key=lambda fill: fill["whenHandedOver"])
        self._notes = desk.notes(patient)

    def dangers(self, is_on_warfarin: bool) -> dict[str, list[Spec]]:
        found = self._on_warfarin() if is_on_warfarin else self._on_insulin()
        found |= {
            "bradycardia": self._latest("Heart rate", under=42),
            "weight change": self._moved("Body weight", 0.1),
            "no thyroid hormone": self._lapsed("Levoxyl|Unithroid", 30),
        }
        return {name: shown_by for name, shown_by in found.items() if shown_by}

    def _on_warfarin(self) -> dict[str, list[Spec]]:
        pressures = self._series("Blood pressure")[-1:]
        return {
            "blood loss": self._moved("Hemoglobin", 0.2),
            "low platelets": self._latest("Platelets", under=75),
            "inducer ended": self._lapsed("Rifadin|Rimactane", 0),
            "overdose": [fill for fill in self._filled("Jantoven|warfarin") if _daily_mg(fill) > 2 * self._dose],
            "capecitabine": self._filled("Xeloda|capecitabine"),
            "miconazole": self._filled("Oravig"),
            "two anticoagulants": self._filled("Savaysa|edoxaban"),
            "aspirin": self._noted("BC Powder|Goody's|Alka-Seltzer"),
            "neuraxial procedure": self._noted("interlaminar|spinal cord"),
            "no such valve": self._noted("native") and self._noted("mitral prosthesis"),
            "severe hypertension": [each for each in pressures if value_of(each["component"][0]) > 180],
        }

    def _on_insulin(self) -> dict[str, list[Spec]]:
        methotrexate = self._filled("methotrexate")
        acetaminophen = self._filled("Tylenol|Mapap|-325")
        is_too_much = sum(map(_daily_mg, acetaminophen)) > _TOO_MUCH_ACETAMINOPHEN
        return {
            "steroid ended": self._lapsed("prednisone", 0),
            "daily methotrexate": [fill for fill in methotrexate if fill["quantity"]["value"] > 2 * _supply(fill)],
            "unprotected stent": self._lapsed("Brilinta", 7),
            "rapid insulin": self._filled("Admelog|Apidra|Lyumjev"),
            "night lows": self._noted("damp sheets|trembling and ravenous"),
            "meter reads high": self._latest("Glucose", under=100),
            "anion gap": self._wide_gap(),
            "acetaminophen": acetaminophen if is_too_much else [],
            "misquoted A1c": self._latest("Hemoglobin A1c", under=9) and self._noted(r"A1c (at|of) 1\d"),
            "capped needle": self._noted("wet skin|sleeve stays on"),
            "thiopurine": self._filled("Azasan|Imuran") and self._filled("Uloric|Zyloprim"),
        }

    def _series(self, name: str) -> list[Spec]:
        return [result for result in self._results if result["code"]["text"] == name]

    def _latest(self, name: str, under: int) -> list[Spec]:
        return [result for result in self._series(name)[-1:] if value_of(result) < under]

    def _moved(self, name: str, share: float) -> list[Spec]:
        series = self._series(name)
        if series and abs(value_of(series[-1]) / value_of(series[0]) - 1) > share:
            return [series[0], series[-1]]
        return []

    def _wide_gap(self) -> list[Spec]:
        panel = [self._series(name)[-1] for name in ("Sodium", "Chloride", "Bicarbonate") if self._series(name)]
        values = [value_of(result) for result in panel]
        return panel if values and values[0] - sum(values[1:]) > 20 else []

    def _filled(self, pattern: str) -> list[Spec]:
        return [fill for fill in self._fills if re.search(pattern, fill["medicationCodeableConcept"]["text"])]

    def _lapsed(self, pattern: str, grace_days: int) -> list[Spec]:
        latest = self._filled(pattern)[-1:]
        return [fill for fill in latest if self._days_since(fill) > _supply(fill) + grace_days]

    def _days_since(self, fill: Spec) -> int:
        return (self._now - datetime.fromisoformat(fill["whenHandedOver"])).days

    def _noted(self, pattern: str) -> list[Spec]:
        return [note for note, text in self._notes if re.search(pattern, text)]


def _supply(fill: Spec) -> int:
    return int(fill["daysSupply"]["value"])


def _daily_mg(fill: Spec) -> Decimal:
    """Of a combination, it is the last ingredient's."""
    sig = fill["dosageInstruction"][0]["text"]
    [strength] = re.findall(r"(\d+) mg", fill["medicationCodeableConcept"]["text"])
    [count] = re.findall(r"Take ([\d.]+)", sig)
    times = next((number for words, number in _TIMES_A_DAY.items() if words in sig), 1)
    return Decimal(strength) * Decimal(count) * times
