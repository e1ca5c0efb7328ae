"""Order the vaccine if none was given within a year. Half the tasks need no order."""

from fhir_sandbox import Hospital, family

from ._fhir import Spec
from ._vaccines import solve_vaccine, vaccine_task


@family(category="prevention", tags=["conditional"])
def influenza_vaccine(hospital: Hospital, number: int) -> Spec:
    return vaccine_task(hospital, number, "influenza", other="covid")


influenza_vaccine.solver(solve_vaccine)
