"""Writes a patient's record. Each event is noted from what was drawn, and never read back from a resource."""

from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from typing import Any

from fhir_sandbox import Hospital

Spec = dict[str, Any]

_ZONES = [timezone(timedelta(minutes=minutes)) for minutes in (0, -300, -240, -480, 330)]
_CONDITIONS = ("hypertension", "diabetes", "hyperlipidemia", "asthma", "gout", "reflux", "migraine", "hypothyroidism")
_DRUGS = ("lisinopril", "metformin", "atorvastatin", "omeprazole", "allopurinol", "levothyroxine", "cetirizine")
_RESULTS = ("heart-rate", "weight", "temperature", "sodium", "potassium", "glucose", "creatinine", "hba1c", "phq9")
_REMARKS = ("Hemolyzed, please repeat", 'Reported as "see note"', "Clotted; under 50 µL left", "4.1 (unverified)")
_ERROR = "entered-in-error"


class Record:
    def __init__(self, hospital: Hospital) -> None:
        self.hospital = hospital
        self.random = hospital.random
        self.chart = hospital.admit(years=0, without=["conditions", "allergies"])
        self.events: list[list[Any]] = []
        self._event(None, f"GENDER//{self.chart.gender}")
        self._event(self.chart.born, "MEDS_BIRTH")
        if self.random.random() < 0.4:
            other = {"system": "http://insurer.example.org/member", "value": str(self.random.randrange(10**8, 10**9))}
            self.chart.patient["identifier"].insert(0, other)
        for weeks in sorted(self.random.sample(range(8, 150), self.random.randint(3, 7)), reverse=True):
            self._visit(hospital.ago(weeks * 168, weeks * 168 + 100) + timedelta(seconds=self.random.randrange(60)))

    def die(self) -> None:
        at = self.hospital.ago(24 * 20, 24 * 40)
        self.chart.patient["deceasedDateTime"] = self._local(at)
        self._event(at, "MEDS_DEATH")

    def stay(self) -> None:
        at = self.hospital.ago(5, 70)
        self.chart.stay(at)["period"] = {"start": self._local(at)}
        self._event(at, "ENCOUNTER_START//IMP")
        self._observe("potassium", at + timedelta(hours=1))

    def _visit(self, at: datetime) -> None:
        chart = self.chart
        random = self.random
        end = at + timedelta(minutes=30)
        chart.visit(at)["period"] = {"start": self._local(at), "end": self._local(end)}
        self._event(at, "ENCOUNTER_START//AMB")
        self._event(end, "ENCOUNTER_END//AMB")
        measured = at + timedelta(minutes=5)
        decided = at + timedelta(minutes=20)
        self._take_pressure(measured)
        for name in random.choices(_RESULTS, k=6):
            self._observe(name, measured)
        untold = [name for name in _CONDITIONS if name not in chart.conditions and random.random() < 0.15]
        if untold:
            self._diagnose(untold[0], decided)
        for _ in range(random.randrange(3)):
            self._treat(decided)
        if random.random() < 0.2:
            chart.request("measurements", "tsh", decided)
        if not chart.allergies and random.random() < 0.1:
            chart.allergy("latex", decided)

    def _take_pressure(self, at: datetime) -> None:
        values = {name: self.chart.usual(name, at) for name in ("systolic", "diastolic")}
        self.chart.observe("blood-pressure", at, list(values.values()))["effectiveDateTime"] = self._local(at)
        for name, value in values.items():
            self._event(at, f"{self._code('measurements', name, 'loinc')}//mm[Hg]", value)

    def _observe(self, name: str, at: datetime) -> None:
        random = self.random
        facts = self.hospital.catalogue("measurements", name)
        status = random.choices(["final", "amended", "preliminary", "cancelled", _ERROR], [30, 2, 2, 1, 2])[0]
        unit = facts["other"] if "other" in facts and random.random() < 0.3 else facts
        number = round(Decimal(self.chart.usual(name, at)) / unit.get("times", 1), unit["digits"])
        result = self.chart.observe(name, at, number * unit.get("times", 1), status, other_unit=unit is not facts)
        result["effectiveDateTime"] = self._local(at)
        random.shuffle(result["code"]["coding"])
        code = self._code("measurements", name, "loinc")
        event: tuple[str, Decimal | None, str | None] = (f"{code}//{unit['unit']}", number, None)
        if "category" not in facts and random.random() < 0.12:
            for key in ("valueQuantity", "interpretation", "referenceRange"):
                del result[key]
            remark = random.choice([*_REMARKS, None, None])
            result |= {"valueString": remark} if remark else {"dataAbsentReason": {"text": "Sample lost"}}
            event = (code, None, remark)
        if status not in ("cancelled", _ERROR):
            self._event(at, *event)

    def _diagnose(self, name: str, at: datetime) -> None:
        condition = self.chart.diagnose(name, at)
        verified = self.random.choices(["confirmed", "provisional", "refuted", _ERROR], [12, 2, 2, 1])[0]
        condition["verificationStatus"]["coding"][0]["code"] = verified
        self.random.shuffle(condition["code"]["coding"])
        onset = at.date() - timedelta(days=self.random.randrange(200)) if self.random.random() < 0.7 else None
        del condition["onsetDateTime"]
        condition |= {"recordedDate": self._local(at)} | ({"onsetDateTime": onset.isoformat()} if onset else {})
        if verified in ("refuted", _ERROR):
            del condition["clinicalStatus"]
            condition["category"][0] = {"text": "Differential diagnosis"}
        else:
            self._event(onset or at, self._code("conditions", name, "snomed"))

    def _treat(self, at: datetime) -> None:
        chart = self.chart
        random = self.random
        status = random.choices(["completed", "not-done", _ERROR], [8, 1, 1])[0]
        kind = random.randrange(4)
        if kind == 0:
            name = random.choice(["ecg", "spirometry", "chest-radiograph"])
            chart.perform(name, at, status)["performedDateTime"] = self._local(at)
            code = self._code("procedures", name, "snomed")
        elif kind == 1:
            name = random.choice(["influenza", "covid", "tdap"])
            chart.immunize(name, at, status)["occurrenceDateTime"] = self._local(at)
            code = self._code("vaccines", name, "cvx")
        else:
            name = random.choice(_DRUGS)
            status = random.choices(["completed", "stopped", "cancelled", _ERROR], [6, 2, 1, 1])[0]
            chart.prescribe(name, at, status)["authoredOn"] = self._local(at)
            code = self._code("medications", name, "rxnorm")
        if status in ("completed", "stopped"):
            self._event(at, code)

    def _code(self, file: str, name: str, system: str) -> str:
        return f"{system.upper()}//{self.hospital.catalogue(file, name)[system]}"

    def _local(self, at: datetime) -> str:
        return self.hospital.instant(at.astimezone(self.random.choice(_ZONES)))

    def _event(self, at: date | None, code: str, number: Decimal | int | None = None, text: str | None = None) -> None:
        """`at` is in UTC, as the hospital's clock is."""
        self.events.append([int(self.chart.mrn), at and at.strftime("%Y-%m-%dT%H:%M:%S"), code, number, text])
