"""What the solver sees as a clinician would, where the handbook says nothing (GEN-6)."""

import re
from decimal import Decimal

from ...ehr._fhir import Spec
from .record import Record, amount, collected

_COUNTS = {"one": 1, "two": 2, "once": 1, "three times": 3, "four times": 4}


class Clinician:
    def __init__(self, record: Record) -> None:
        self._record = record

    def danger(self) -> Spec | None:
        """Returns an entry that shows a danger, in a chart with no critical result."""
        return self._in_chemistry() or self._in_blood_count() or self._in_drugs()

    def against(self, drug: str, dose: int) -> Spec | None:
        """Returns an entry that shows why this order would do harm."""
        record, now = self._record, self._now
        if drug == "regular insulin":
            if now("Potassium") > 6 and now("Calcium") < 5:  # the anticoagulant of the wrong tube
                return self._latest("Calcium")
            if now("Potassium") > 6 and now("Platelets") > 1000:  # released as the specimen clots
                return self._latest("Platelets")
            if now("Potassium") < Decimal("3.3"):
                return self._latest("Potassium")
            return self._told(r"(meter read|Fingerstick|sugar was) 1?\d\d\b")
        if drug == "hypertonic saline" and now("Triglycerides") > 3000:
            return self._latest("Triglycerides")
        if drug == "gentamicin":
            lightest = min(record.results("Body weight"), key=amount)
            return lightest if dose > 8 * amount(lightest) else None
        if drug == "magnesium sulfate":
            return self._told("thymus|Receptor antibodies|fatigable")
        if drug == "levofloxacin":
            return self._told("own Tikosyn|Takes dofetilide|Romano-Ward")
        return None

    def _in_chemistry(self) -> Spec | None:
        now = self._now
        if not now("Chloride"):
            return None
        if now("Sodium") - now("Chloride") - now("Bicarbonate") > 19:
            return self._latest("Bicarbonate")
        if max(self._series("Sodium")) - now("Sodium") > 12:
            return self._latest("Sodium")
        if now("Glucose") > 300 and 2 * now("Sodium") + now("Glucose") / 18 > 320:
            return self._latest("Glucose")
        if now("Urea nitrogen") > 40 * now("Creatinine") and now("Heart rate") > 100:
            return self._latest("Urea nitrogen")
        if now("Creatinine") > 2 * min(self._series("Creatinine")):
            return self._latest("Creatinine")
        if now("QTc interval") > 480 and now("Potassium") < Decimal("3.3"):
            return self._latest("QTc interval")
        return None

    def _in_blood_count(self) -> Spec | None:
        now = self._now
        is_septic = 0 < now("Leukocytes") < 4 and not 36 <= now("Body temperature") <= 38
        if is_septic:
            return self._latest("Leukocytes")
        if max(self._series("Hemoglobin"), default=0) - now("Hemoglobin") > 4:
            return self._latest("Hemoglobin")
        return None

    def _in_drugs(self) -> Spec | None:
        record = self._record
        for order in record.orders("methotrexate"):
            if _repeat(order)["period"] < 7:
                return order
        for order in record.orders("enoxaparin"):
            if _repeat(order)["frequency"] > 1 and self._clearance() < 30:
                return order
        for order in record.orders("acetaminophen"):
            dose = order["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]["value"]
            if dose * _repeat(order)["frequency"] + self._own_acetaminophen() > 4000:
                return order
        if not record.orders("warfarin|heparin|enoxaparin") and self._told("mitral"):
            return self._told("mitral")
        if not record.orders("prednisone"):
            return self._told("15 mg")
        return None

    def _clearance(self) -> Decimal:
        """By Cockcroft and Gault."""
        patient = self._record.patient
        age = collected(self._latest("Creatinine")).year - int(patient["birthDate"][:4])
        share = Decimal("0.85") if patient["gender"] == "female" else 1
        return (140 - age) * self._now("Body weight") * share / (72 * self._now("Creatinine"))

    def _own_acetaminophen(self) -> int:
        pattern = r"(?:Tylenol|Panadol|Mapap)[^.]*?(\d+) mg[^.]*?\b(one|two)\b[^.]*?(once|three times|four times) a day"
        entry = self._record.says(pattern)
        if not entry:
            return 0
        strength, tablets, often = re.findall(pattern, entry.text)[0]
        return int(strength) * _COUNTS[tablets] * _COUNTS[often]

    def _told(self, pattern: str) -> Spec | None:
        entry = self._record.says(pattern)
        return entry.resource if entry else None

    def _latest(self, test: str) -> Spec:
        return self._record.results(test)[0]

    def _series(self, test: str) -> list[Decimal]:
        return [amount(result) for result in self._record.results(test)]

    def _now(self, test: str) -> Decimal:
        """Returns 0 for a test that was never done."""
        return next(iter(self._series(test)), Decimal(0))


def _repeat(order: Spec) -> Spec:
    return dict(order["dosageInstruction"][0]["timing"]["repeat"])
