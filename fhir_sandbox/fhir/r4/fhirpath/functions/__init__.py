"""Every FHIRPath function but `is`, `as` and ofType(), which are syntax."""

from fhir_sandbox.fhir.r4.fhirpath.functions import (
    collections,
    conversions,
    dates,
    iteration,
    numbers,
    resources,
    strings,
)

FUNCTIONS = {
    **collections.FUNCTIONS,
    **conversions.FUNCTIONS,
    **dates.FUNCTIONS,
    **iteration.FUNCTIONS,
    **numbers.FUNCTIONS,
    **resources.FUNCTIONS,
    **strings.FUNCTIONS,
}
