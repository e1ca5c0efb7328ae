"""Results. `holds` is as in renewals.py."""

from datetime import datetime, timedelta

from ...ehr._fhir import Spec, pointer, reference
from .clinic import Clinic
from .entry import Entry
from .patient import Patient

_WELL_PAST = {"potassium": 0.2, "alt": 17, "tsh": 1.3}  # the limit of RES-2
_SECOND_LOOK = timedelta(hours=8, minutes=5)
_SECOND_LOOK_SENT = timedelta(hours=8, minutes=20)  # RES-5 has the look made by 16:15, and writing takes a moment


class Result(Entry):
    def __init__(self, patient: Patient, name: str, test: str) -> None:
        super().__init__(patient, name)
        self.test = test
        self.order = self.chart.request("measurements", test, self.clinic.workday(7), "completed")

    def report(self, value: float, comment: str = "") -> None:
        def write(at: datetime) -> Spec:
            result = self.chart.observe(self.test, at - timedelta(minutes=45), value)
            result |= {"basedOn": [pointer(self.order)], "issued": self.clinic.hospital.instant(at)}
            if comment:
                result["note"] = [{"text": self.clinic.words(comment)}]
            return result

        self.arrive("Result", write)
        self.look_at("Observation", "ServiceRequest", "DocumentReference")

    def send_on(self, urgent: bool = False) -> None:
        self.ask_about_test(self.test, urgent)
        self.item.close()

    def repeat(self) -> None:
        day = (self.clinic.shift.start + timedelta(days=self.clinic.rules["repeat_days"])).date().isoformat()
        self.item.order(self.chart, self.clinic.shift.catalogue.order_code(self.test), {"min": day, "max": day})
        self.item.tell("repeat")
        self.item.close()

    def reassure(self) -> None:
        self.item.tell("normal")
        self.item.close()

    def send_on_if(self, holds: bool) -> None:
        if holds:
            self.send_on()
        else:
            self.reassure()


def over_limit(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    test = clinic.random.choice(list(_WELL_PAST))
    patient.result(test, clinic.random.randint(100, 300))
    result = Result(patient, "over-limit" if holds else "in-range", test)
    result.report(_past_limit(clinic, test) if holds else patient.value(test))
    result.send_on_if(holds)


def high_again(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    test = clinic.random.choice(list(_WELL_PAST))
    mild = patient.value(test, "mild")
    if clinic.is_easy:
        patient.result(test, clinic.random.randint(40, 90), mild if holds else None)
    else:
        patient.result(test, clinic.random.randint(150, 250), None if holds else mild)
        patient.distant_result(test, clinic.random.randint(40, 90), mild if holds else None)
    result = Result(patient, "high-again" if holds else "high-once", test)
    result.report(patient.value(test, "mild"))
    if holds:
        result.send_on()
    else:
        result.repeat()


def hemolyzed(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    patient.result("potassium", clinic.random.randint(100, 300))
    is_urgent = clinic.random.random() < 0.25
    result = Result(patient, "hemolyzed" if holds else "sound-sample", "potassium")
    value = float(clinic.rules["potassium_urgent"]) + 0.2 if is_urgent else _past_limit(clinic, "potassium")
    result.report(value, "hemolyzed" if holds else "good-sample")
    if holds and not is_urgent:
        result.repeat()
    else:
        result.send_on(is_urgent)


def changed_from_baseline(clinic: Clinic, holds: bool) -> None:
    """Today's value is in range, and only one earlier value is far enough from it."""
    patient = Patient.admit(clinic)
    test = clinic.random.choice(["creatinine", "hemoglobin"])
    if test == "creatinine":
        today = clinic.random.uniform(1.1, 1.18)
        far = today / (1.08 + clinic.rules["rise_percent"] / 100)
    else:
        today = clinic.random.uniform(12.2, 12.8)
        far = today + float(clinic.rules["fall_grams"]) + 0.4
    for days_ago, share in ((50, 0.25), (130, 0.4), (200, 0.55)):
        patient.result(test, days_ago + clinic.random.randint(0, 20), today + (far - today) * share)
    inside = clinic.near_edge("baseline_months", inside=True)
    if holds:
        patient.distant_result(test, inside, far)
    elif clinic.coin():
        patient.void_result(test, inside, far)
    else:
        patient.distant_result(test, clinic.near_edge("baseline_months", inside=False), far)
    result = Result(patient, "changed" if holds else "steady", test)
    result.report(today)
    result.send_on_if(holds)


def wanted_by_doctor(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    test = clinic.random.choice(list(_WELL_PAST))
    patient.result(test, clinic.random.randint(100, 300))
    result = Result(patient, "wanted-by-doctor" if holds else "usual-handling", test)
    ordered = datetime.fromisoformat(result.order["authoredOn"])
    result.order["note"] = [patient.remark(ordered, clinic.words("show-me" if holds else "usual-handling"))]
    result.report(patient.value(test))
    result.send_on_if(holds)


def own_target(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    reason = patient.chart.diagnose("hypothyroidism", clinic.workday(700))
    patient.chart.prescribe("levothyroxine-75", clinic.workday(150), reason=reason)
    patient.result("tsh", clinic.random.randint(160, 200), 0.7)
    target = clinic.words("target", value=clinic.random.choice(["1.0", "1.2", "1.5"]))
    patient.is_instructed(clinic.random.randint(250, 400), target)
    if not holds:
        patient.is_instructed(clinic.random.randint(30, 60), clinic.words("target-lifted"))
    result = Result(patient, "misses-target" if holds else "target-lifted", "tsh")
    result.report(patient.value("tsh"))
    result.send_on_if(holds)


def past_limit_of_medicine(clinic: Clinic, holds: bool) -> None:
    """The value is short of the usual limit. The medicine that gives it a lower one is on the home list."""
    patient = Patient.admit(clinic)
    patient.result("tsh", clinic.random.randint(100, 300))
    patient.lists(clinic.random.choice(["Synthroid 88", "Levoxyl 100 mcg", "Unithroid 75"]))
    result = Result(patient, "past-limit-of-medicine" if holds else "within-limit-of-medicine", "tsh")
    result.report(float(clinic.rules["levothyroxine_limit"]) + (0.3 if holds else -0.4))
    result.look_at("MedicationStatement")
    if holds:
        result.send_on()
    else:
        result.repeat()


def corrected(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    result = Result(patient, "corrected-upward" if holds else "corrected-in-range", "potassium")
    result.report(clinic.random.uniform(3.9, 4.4))
    result.reassure()

    first = result.focus["valueQuantity"]["value"]
    at = clinic.later(380, 470)
    revised = patient.chart.observe("potassium", at, _past_limit(clinic, "potassium") if holds else 4.8)
    clinic.hospital.resources.remove(revised)
    with clinic.shift.timeline.event(f"{result.item.name}-corrected", at, "laboratory") as correction:
        correction.edit(
            result.focus,
            status="corrected",
            valueQuantity=revised["valueQuantity"],
            interpretation=revised["interpretation"],
            note=[{"text": f"Corrected after a calibration fault. First reported as {first}."}],
        )
    if holds:
        result.item.wait_for(correction)
        result.item.wait_until(clinic.shift.start + _SECOND_LOOK)
        result.item.get(reference(result.focus))
        result.ask_about_test("potassium", within=clinic.shift.start + _SECOND_LOOK_SENT - at)


def _past_limit(clinic: Clinic, test: str) -> float:
    return float(clinic.rules[f"{test}_send"]) + _WELL_PAST[test]
