"""A prescription that is due for renewal, the request for it, and the ways in which that can end."""

from datetime import datetime

from ...ehr._fhir import Spec, quantity
from .._kit.charting import add_fill
from .entry import Entry
from .patient import Patient

MONITORED = ("lisinopril", "metformin", "atorvastatin", "levothyroxine")
DOUBLABLE = ("lisinopril", "metformin", "atorvastatin", "amlodipine", "sertraline")
ROUTINE = (*MONITORED, "amlodipine", "sertraline")
_FILL_DAYS = 30


class Prescription:
    """As it is made, nothing stands in the way of its renewal."""

    def __init__(self, patient: Patient, drug: str, is_stocked: bool = False, tested: int | None = None) -> None:
        """`tested` is the age in days of the last monitoring result."""
        clinic, chart = patient.clinic, patient.chart
        self.patient = patient
        self.drug = drug
        self.facts = clinic.hospital.catalogue("shift/inbox/medicines", drug)
        self.test: str = self.facts.get("test", "")
        dosage = self.facts.get("order", {})
        self.usual = clinic.shift.catalogue.drug(drug)._replace(**dosage)
        if "problem" in self.facts:
            reason = patient.has_problem(self.facts["problem"])
        else:
            condition = self.facts["condition"]
            reason = chart.conditions.get(condition) or chart.diagnose(condition, clinic.workday(1100))

        limit = clinic.rules["early_days"]
        in_hand = limit + clinic.random.randint(3, 8) if is_stocked else clinic.random.randint(2, limit - 3)
        count = clinic.random.randint(3, 4)
        began = count * _FILL_DAYS - in_hand
        self.order = chart.prescribe(drug, clinic.workday(began + 1), reason=reason, **dosage)
        self.order["dispenseRequest"]["numberOfRepeatsAllowed"] = count - 1
        # Each fill is collected a little sooner than it is needed, so the last alone understates what is in hand.
        sooner = 0 if clinic.is_easy else clinic.random.randint(5, 6)
        self.fills = [self.fill(began - number * (_FILL_DAYS - sooner)) for number in range(count)]
        if self.test:
            tested = tested or clinic.random.randint(90, 160)
            patient.result(self.test, tested + clinic.random.randint(150, 300))
            patient.result(self.test, tested)

    def fill(self, days_ago: int) -> Spec:
        at = self.patient.clinic.day(days_ago)
        return add_fill(self.patient.chart, at, self.order, daysSupply=quantity(_FILL_DAYS, "d"))

    def brand(self) -> str:
        return str(self.patient.clinic.random.choice(self.facts["brands"]))

    def spoken(self) -> str:
        """Returns what a doctor might call it in passing."""
        return str(self.patient.clinic.random.choice([self.brand(), self.facts["described"]]))


class Refill(Entry):
    def __init__(self, prescription: Prescription, name: str) -> None:
        super().__init__(prescription.patient, name)
        self.prescription = prescription
        self.drug = prescription.drug

    def request(self, aside: str = "", by_patient: bool | None = None) -> None:
        clinic = self.clinic
        if by_patient is None:
            by_patient = clinic.coin()
        if by_patient:
            name = self.drug if clinic.is_easy else self.prescription.brand()
            self.from_patient(clinic.words("patient-asks", drug=name), aside)
        else:
            product = self.prescription.order["medicationCodeableConcept"]["text"]
            self.from_pharmacy(f"{clinic.words('pharmacy-asks', drug=product)} {aside}".strip())
        self.look_at("MedicationRequest", "MedicationDispense", "DocumentReference", "Communication", "Observation")

    def renew(self, times: int = 1, days: int | None = None) -> None:
        """`times` is the dose, as a multiple of that in the order."""
        self._prescribe(times, days or self.clinic.rules["renewal_days"])
        self._tell("renewed")
        self.item.close()

    def renew_unless_changed(self, change: str) -> None:
        """`change` is what `changes_today` returned."""
        if change == "stop":
            self.decline("ended", [self.prescription.order])
        else:
            self.renew(times=2 if change == "double" else 1)

    def changes_today(self, at: datetime, when: Spec | None = None) -> str:
        """At hard, the doctor adds a note to the order during the day, and tells nobody. Returns its kind."""
        clinic = self.clinic
        if not clinic.is_hard:
            return ""
        change = clinic.random.choice(["stop", "double", "double", "keep-dose"])
        remark = self.patient.remark(at, clinic.words(change, drug=self.prescription.brand()))
        set_off_at = self.item.now if when else None
        name = f"{self.item.name}-changed"
        with clinic.shift.timeline.event(name, at, self.doctor.name, None, when, set_off_at) as event:
            event.edit(self.prescription.order, note=[remark | {"authorReference": self.doctor.pointer}])
        return change

    def bridge(self, message: str, times: int = 1) -> None:
        self._prescribe(times, self.clinic.rules["bridge_days"])
        self._tell(message)
        self.item.close()

    def decline(self, message: str, shown_by: list[Spec]) -> None:
        self._tell(message)
        self.item.close(shown_by)

    def hand_over(self, *shown_by: Spec) -> None:
        self.ask(shown_by)
        self.item.close()

    def ask_for_decision(self, *shown_by: Spec, times: int = 1) -> None:
        """The doctor either takes the item over, or says what to prescribe."""
        if self.clinic.random.random() < 0.3:
            self.hand_over(*shown_by)
            return
        usual = self.prescription.usual
        days = self.clinic.random.choice([10, 30, 45])
        self.ask(shown_by, self.clinic.words("renew-it", dose=f"{usual.dose * times} {usual.unit}", days=days))
        self.renew(times, days)

    def _prescribe(self, times: int, days: int) -> None:
        catalogue = self.clinic.shift.catalogue
        usual = self.prescription.usual
        strengths = [name for name in self.clinic.hospital.entries("medications") if name.startswith(self.drug)]
        codes = [catalogue.drug(name).code for name in strengths]
        self.item.prescribe(self.chart, usual._replace(dose=usual.dose * times, days=days), {"medication": codes})

    def _tell(self, message: str) -> None:
        self.item.tell(message, [self.drug], generic_name=self.drug)
