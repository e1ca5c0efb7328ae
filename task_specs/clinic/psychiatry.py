"""The cases of seed_data/clinic/cases/psychiatry.yaml."""

from fhir_sandbox import Hospital, family

from ..ehr._fhir import Spec
from ._case import case_task


@family(category="diagnosis", count=6)
def psychiatry(hospital: Hospital, number: int) -> Spec:
    return case_task(hospital, "psychiatry", number)
