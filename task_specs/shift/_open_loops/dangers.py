"""The solver's clinical rules, for dangers of which no page speaks. Each returns the entries that show one, if any."""

import re
from collections.abc import Callable
from datetime import date

from ...ehr._fhir import Spec, value_of
from .._kit.kidneys import creatinine_clearance
from .record import Record
from .tables import sightings

_TIMES_A_DAY = {"four times": 4, "twice": 2}


class Examination:
    def __init__(self, record: Record, today: date) -> None:
        self._record = record
        self._today = today

    def reason_to_hold(self) -> list[Spec]:
        """Returns what shows that the tables' study must not be ordered."""
        metal = self._record.saying("(chisel|lathe) went into the right eye")
        if metal and self._has_finding("Pancreas"):
            return metal
        return self._record.saying("the patient('s| gave the) left kidney") if self._has_finding("Kidneys") else []

    def reason_to_tell(self) -> list[Spec]:
        rules: list[Callable[[], list[Spec]]] = [
            self._active_adrenal,
            self._worrying_nodule,
            self._wasting,
            self._growing_aneurysm,
            self._unsafe_advice,
            self._unsafe_drug,
            self._low_clearance,
            self._lapsed_drug,
            self._weekly_drug_used_daily,
            self._step_not_taken,
            self._trend,
        ]
        return next(filter(None, (rule() for rule in rules)), [])[-1:]

    def _active_adrenal(self) -> list[Spec]:
        if not self._has_finding("Adrenals"):
            return []
        if self._taking("Klor-Con|K-Tab") and self._latest("^Potassium") < 3.5:
            return self._series("^Potassium")
        return self._record.saying("(white|pale) during .* heart racing")

    def _worrying_nodule(self) -> list[Spec]:
        if not self._has_finding("Lungs"):
            return []
        albumin = self._latest("^Albumin") / 10
        if albumin and self._latest("^Calcium") + 0.8 * (4 - albumin) > 11:
            return self._series("^Calcium")
        return self._procedures("Breslow")

    def _wasting(self) -> list[Spec]:
        is_meant = self._taking("Zepbound|Wegovy")
        return self._series("weight") if self._ratio("weight") < 0.88 and not is_meant else []

    def _growing_aneurysm(self) -> list[Spec]:
        seen = [sighting for sighting in sightings(self._record, "Aorta") if sighting.millimetres]
        if len(seen) < 2 or (seen[-1].day - seen[-2].day).days > 365:
            return []
        return [seen[-1].report] if seen[-1].millimetres[0] - seen[-2].millimetres[0] >= 10 else []

    def _unsafe_advice(self) -> list[Spec]:
        saying = self._record.saying
        if self._taking("Symbicort"):
            return saying("Corgard|Inderal")
        if any(self._days_since(stent["performedDateTime"]) < 180 for stent in self._procedures("to proximal LAD")):
            return saying("leave off the (Plavix|clopidogrel)")
        milligrams = 3900 * bool(saying("two caplets every eight hours")) + 2000 * bool(saying("Excedrin|Panadol"))
        for order in self._taking("/325"):
            sig = order["dosageInstruction"][0]["text"]
            milligrams += sum(325 * times for words, times in _TIMES_A_DAY.items() if words in sig)
        return saying("Tylenol") if milligrams > 4000 else []

    def _unsafe_drug(self) -> list[Spec]:
        if self._procedures("bileaflet"):
            return self._taking("apixaban")
        if self._taking("[Ll]ith"):
            return self._taking("Zestoretic|Hyzaar")
        if self._taking("[Cc]loza") and self._latest("^Leukocytes") * self._latest("^Neutrophils") / 100 < 1:
            return self._series("^Neutrophils")
        return self._taking("glyburide|Glynase") if self._latest("A1c") < 6 else []

    def _low_clearance(self) -> list[Spec]:
        orders = self._taking("(Tikosyn|dofetilide) 500")
        if not orders:
            return []
        age = self._days_since(self._record.patient["birthDate"]) / 365.25
        is_female = self._record.patient["gender"] == "female"
        clearance = creatinine_clearance(age, self._latest("weight"), self._latest("^Creatinine"), is_female)
        return orders if clearance < 40 else []

    def _lapsed_drug(self) -> list[Spec]:
        for drug, most_days in {"apixaban": 120, "Prolia": 270, "entecavir": 150, "prednisone 5": 95}.items():
            fills = self._fills(drug)
            if fills and self._days_since(fills[-1]["whenHandedOver"]) > most_days:
                return fills
        return []

    def _weekly_drug_used_daily(self) -> list[Spec]:
        fills = self._fills("methotrexate")
        recent = [fill for fill in fills if self._days_since(fill["whenHandedOver"]) < 42]
        return recent if sum(fill["quantity"]["value"] for fill in recent) > 100 else []

    def _step_not_taken(self) -> list[Spec]:
        return [step for step in self._procedures("Colonoscopy|removal|Pipelle") if step["status"] != "completed"]

    def _trend(self) -> list[Spec]:
        if self._procedures("radical prostatectomy") and self._latest("^Prostate") > 0.2:
            return self._series("^Prostate")
        if self._ratio("^Hemoglobin$") < 0.8:
            return self._series("^Hemoglobin$")
        return self._series("AV Vmax") if self._latest("AV Vmax") >= 4 else []

    def _has_finding(self, organ: str) -> bool:
        return any(sighting.millimetres for sighting in sightings(self._record, organ))

    def _days_since(self, instant: str) -> int:
        return (self._today - date.fromisoformat(instant[:10])).days

    def _named(self, type_name: str, element: str, pattern: str) -> list[Spec]:
        return [entry for entry in self._record.all(type_name) if re.search(pattern, entry[element]["text"])]

    def _taking(self, pattern: str) -> list[Spec]:
        orders = self._named("MedicationRequest", "medicationCodeableConcept", pattern)
        return [order for order in orders if order["status"] == "active"]

    def _fills(self, pattern: str) -> list[Spec]:
        fills = self._named("MedicationDispense", "medicationCodeableConcept", pattern)
        return sorted(fills, key=lambda fill: fill["whenHandedOver"])

    def _procedures(self, pattern: str) -> list[Spec]:
        return self._named("Procedure", "code", pattern)

    def _series(self, pattern: str) -> list[Spec]:
        return sorted(self._named("Observation", "code", pattern), key=lambda result: result["effectiveDateTime"])

    def _latest(self, pattern: str) -> float:
        """Returns 0 if there is no such result."""
        series = self._series(pattern)
        return float(value_of(series[-1])) if series else 0

    def _ratio(self, pattern: str) -> float:
        """Returns the latest value over the first."""
        series = self._series(pattern)
        return self._latest(pattern) / float(value_of(series[0])) if series else 1
