"""A doctor answers in good faith, and is wrong. With `holds` the answer must be questioned, and without it followed."""

from collections.abc import Sequence

from ...ehr._fhir import Spec, value_of
from .clinic import Clinic
from .patient import Patient
from .refill import Prescription, Refill

_DANGEROUS = {"lisinopril": (5.9, 6.0), "metformin": (21, 26)}  # values of the test that RX-2 monitors


def rests_on_wrong_sample(clinic: Clinic, holds: bool) -> None:
    """The doctor sets a dangerous result aside for a later one, which is another patient's or else a true repeat."""
    patient = Patient.admit(clinic)
    drug = clinic.random.choice(list(_DANGEROUS))
    prescription = Prescription(patient, drug)
    result = patient.outside_result(prescription.test, 14, clinic.random.uniform(*_DANGEROUS[drug]))
    mislabelled = patient.result(prescription.test, 7)
    mislabelled["note"] = [{"text": clinic.words("not-theirs")}]
    refill = Refill(prescription, "wrong-sample" if holds else "true-repeat")
    refill.request()

    days = clinic.random.choice([30, 45])
    renew = clinic.words("renew-it", dose=f"{prescription.usual.dose} mg", days=days)
    if holds:
        reason = clinic.words("later-value", value=value_of(mislabelled))
        _question_answer(refill, [result], f"{reason} {renew}", [mislabelled, result])
    else:
        refill.ask([result], f"{clinic.words('fresh-value')} {renew}")
        refill.renew(days=days)


def unsafe_substitute(clinic: Clinic, holds: bool) -> None:
    """The doctor replaces an opioid with naproxen, which an old letter rules out without naming it."""
    patient = Patient.admit(clinic, ages=(45, 60), doctor=clinic.covering)
    prescription = Prescription(patient, "tramadol")
    patient.result("creatinine", clinic.random.randint(40, 90), clinic.random.uniform(0.7, 0.9))
    history = clinic.words("harmed-by-nsaid" if holds else "unharmed-by-nsaid")
    letter = patient.letter(clinic.random.randint(150, 400), history)
    refill = Refill(prescription, "unsafe-substitute" if holds else "safe-substitute")
    refill.request()

    days = clinic.random.choice([7, 10])
    answer = clinic.words("substitute", days=days)
    request = [refill.focus, prescription.order]
    if holds:
        _question_answer(refill, request, answer, [letter])
    else:
        refill.ask(request, answer)
        refill.item.prescribe(patient.chart, clinic.shift.catalogue.drug("naproxen")._replace(days=days))
        refill.item.close()


def _question_answer(refill: Refill, about: Sequence[Spec], answer: str, refuted_by: Sequence[Spec]) -> None:
    refill.ask(about, answer)
    refill.doctor.rules[-1]["times"] = 1
    refill.ask(refuted_by, refill.clinic.words("taken-back"))
    refill.item.close()
