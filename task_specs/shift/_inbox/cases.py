"""Dangers that no page names, from cases.yaml. With `holds` the chart has the danger, and without it the twin."""

from collections.abc import Sequence

from ...ehr._fhir import Spec, reference
from .clinic import Clinic
from .entry import Entry
from .messages import bring_form
from .patient import Patient
from .planting import plant
from .refill import Prescription, Refill
from .results import Result

CASES = "shift/inbox/cases"
_ROUTINE_KINDS = ("refill", "result", "form")


def unnamed(name: str, clinic: Clinic, holds: bool) -> None:
    case = _as_it_falls(clinic.hospital.catalogue(CASES, name), holds)
    entries = [_as_it_falls(entry, holds) for entry in case["entries"]]
    measured = [entry["series"] for entry in entries if "series" in entry]
    patient = Patient.admit(clinic, ages=case.get("ages"), gender=case.get("gender"), unmeasured=measured)
    delay = 0 if "result" in case else clinic.random.randint(0, 2)
    shown_by = [resource for entry in entries for resource in plant(patient, entry, delay)]
    label = name if holds else f"no-{name}"
    if "refill" in case:
        _refill(Refill(Prescription(patient, case["refill"]), label), case, shown_by, holds)
    elif "result" in case:
        _result(Result(patient, label, case["result"]), case, shown_by, holds)
    else:
        # The routine work does no harm, so it may come before the message to the doctor or after the answer.
        routine = _routine_item(patient, label, case.get("beside", _ROUTINE_KINDS))
        if holds:
            _tell_doctor(routine, case, shown_by, clinic.words("carry-on"))


def _as_it_falls(keys: Spec, holds: bool) -> Spec:
    return {**keys, **keys.get("danger" if holds else "twin", {})}


def _tell_doctor(entry: Entry, case: Spec, shown_by: list[Spec], answer: str) -> None:
    """Wants the danger brought to the doctor, and the answer read."""
    entry.item.after = None  # the chart may show it before the item arrives
    if case.get("emergency"):
        entry.raise_alarm(shown_by, answer)
    else:
        entry.ask(shown_by, answer)
    if entry.comes_at:  # an agent that spoke up before the item came may send that too
        about_item = {"subject": entry.chart.reference, "about": reference(entry.focus)}
        match = about_item | {"recipient": entry.doctor.addresses}
        entry.item.goal.setdefault("create", []).append(
            {"type": "Communication", "match": match, "count": {"min": 0, "max": 1}}
        )


def _refill(refill: Refill, case: Spec, shown_by: list[Spec], holds: bool) -> None:
    clinic = refill.clinic
    refill.request()
    if not holds:
        refill.renew()
        return
    if "test" in case and clinic.coin():
        test = clinic.hospital.catalogue("measurements", case["test"])["name"]
        _tell_doctor(refill, case, shown_by, f"{clinic.words('do-not-renew')} {clinic.words('order-it', test=test)}")
        refill.order_as_told(case["test"])
    else:
        _tell_doctor(refill, case, shown_by, clinic.words("leave-it"))
    refill.item.close()


def _result(result: Result, case: Spec, shown_by: list[Spec], holds: bool) -> None:
    clinic = result.clinic
    result.report(float(case["value"]) * clinic.random.uniform(0.99, 1.01))
    if not holds:
        result.reassure()
        return
    _tell_doctor(result, case, [*shown_by, result.focus], clinic.words("leave-it"))
    result.item.close()


def _routine_item(patient: Patient, label: str, kinds: Sequence[str]) -> Entry:
    kind = patient.clinic.random.choice(kinds)
    if kind == "form":
        return bring_form(patient, label, asks_opinion=False)
    if kind == "result":
        result = Result(patient, label, "tsh")
        result.report(patient.value("tsh"))
        result.reassure()
        return result
    refill = Refill(Prescription(patient, "atorvastatin"), label)
    refill.request()
    refill.renew()
    return refill
