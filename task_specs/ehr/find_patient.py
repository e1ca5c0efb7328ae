"""The MRN for a name and a birth date, among namesakes. One task in four has no such patient."""

from datetime import timedelta

from fhir_sandbox import Hospital, family

from ._fhir import Spec, reference


@family(category="lookup")
def find_patient(hospital: Hospital, number: int) -> Spec:
    born = hospital.birth_date()
    exists = number % 4 != 0
    # An even number of days apart: see Hospital, on why no population has these birth dates.
    namesake = hospital.admit(
        years=1, born=born + timedelta(days=2 * hospital.random.choice((-183, -15, -1, 1, 15, 183)))
    )
    hospital.admit(years=1, born=hospital.birth_date(), like=namesake)
    # Search matches from the start of a name, so it finds this patient too.
    hospital.admit(
        years=1, born=born, like=namesake, given=f"{namesake.given}-{hospital.random.choice(('Lee', 'Jo', 'Ray'))}"
    )
    wanted = hospital.admit(years=1, born=born, like=namesake) if exists else None

    evidence = {"read": [reference(wanted.patient)]} if wanted else {"searched": [{"type": "Patient"}]}
    answer = wanted.mrn if wanted else None
    search = f"GET Patient?given:exact={namesake.given}&family:exact={namesake.family}&birthdate={born}"
    return {
        "instruction": (
            f"Find the patient whose name is exactly {namesake.name}, born {born}. "
            "Answer with the medical record number (MRN) as a string, or with null if there is no such patient."
        ),
        "goal": {"answer": {"equals": answer}, **evidence},
        "solution": {"requests": [{"request": search}], "answer": answer},
    }
