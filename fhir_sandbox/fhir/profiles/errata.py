"""Published invariants whose expressions do not say what they are meant to.

They are found by their text, so that they are also mended in the snapshot of a profile that inherits them.
"""

from msgspec.structs import replace

from fhir_sandbox.fhir.profiles.rules import Invariant

_UCUM_ON_THE_VALUE = (
    "value.ofType(Quantity).system.empty() or value.ofType(Quantity).system = 'http://unitsofmeasure.org'"
)
_MENDED = {
    # vs-1 gives no result for a Period, and us-core-1 names FHIRPath's type in place of FHIR's.
    "($this as dateTime).toString().length() >= 8": (
        "$this is dateTime and hasValue() implies toString().length() >= 8"
    ),
    "$this is DateTime implies $this.toString().length() >= 10": (
        "$this is dateTime and hasValue() implies toString().length() >= 10"
    ),
    # pd-1 and us-core-13 cannot be evaluated where an element repeats.
    "telecom or endpoint": "telecom.exists() or endpoint.exists()",
    "practitioner or organization or healthcareService or location": (
        "practitioner.exists() or organization.exists() or healthcareService.exists() or location.exists()"
    ),
    # sdcqr-2 is right, but its unions compare every item with every other.
    "(QuestionnaireResponse|repeat(answer|item)).select(item.where(answer.value.exists()).linkId.isDistinct())"
    ".allTrue()": "combine(repeat(answer.combine(item))).all(item.where(answer.value.exists()).linkId.isDistinct())",
    # us-core-5 recommends an NDC code, but warns when there is one.
    "vaccineCode.coding.where(system='http://hl7.org/fhir/sid/ndc').empty()": "true",
}


def mended(invariant: Invariant, path: str) -> Invariant:
    if invariant.expression == _UCUM_ON_THE_VALUE and path.endswith(".value[x]"):
        # us-core-3 looks for a value within the value, and so can never fail.
        expression = "ofType(Quantity).system.all($this = 'http://unitsofmeasure.org')"
        return replace(invariant, expression=expression)
    return replace(invariant, expression=_MENDED.get(invariant.expression, invariant.expression))
