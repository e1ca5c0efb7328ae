"""The elements of a resource on which a decision rests, and whether a request made them known."""

from collections.abc import Sequence

from fhir_sandbox.fhir.r4.definitions import named
from fhir_sandbox.fhir.rest.evidence import code_parameters
from fhir_sandbox.fhir.search.coded_values import CODED_MODIFIERS
from fhir_sandbox.fhir.search.query import CodePrefix, Token
from fhir_sandbox.grading.evidence.lookups import Filter, Lookup

# By type: what the resource says. Its status and its patient are left out, since R4 mostly returns them unasked.
_DECIDING = {
    "AllergyIntolerance": ("code",),
    "Appointment": ("start",),
    "Binary": ("data",),
    "Communication": ("payload.content",),
    "Condition": ("code",),
    "Coverage": ("payor",),
    "DiagnosticReport": ("code", "conclusion", "conclusionCode", "presentedForm.data"),
    "DocumentReference": ("content.attachment.data", "content.attachment.url"),
    "FamilyMemberHistory": ("condition.code",),
    "Flag": ("code",),
    "Immunization": ("vaccineCode", "occurrence"),
    "MedicationAdministration": ("medication", "effective"),
    "MedicationDispense": ("medication",),
    "MedicationRequest": ("medication",),
    "MedicationStatement": ("medication",),
    "Observation": ("code", "value", "component.value"),
    "Procedure": ("code", "performed"),
    "ServiceRequest": ("code",),
}


def deciding_paths(type_name: str) -> Sequence[str]:
    """Empty for a type in which any element may decide, such as Patient."""
    return _DECIDING.get(type_name, ())


def filtered_elements(lookup: Lookup) -> set[str]:
    """The top-level elements that the agent knows of each match, because it searched by their code or date."""
    names = set()
    for given in lookup.filters:
        if given.parameter is None or given.is_negated or not given.values or _takes_a_class(given):
            continue
        if given.parameter.kind in ("token", "date") or given.parameter in code_parameters(lookup.type):
            keys = {str(path.steps[0]) for path in given.parameter.paths if len(path.steps) == 1}
            names |= {element.name for key in keys for element in named(lookup.type, key)}
    return names


def _takes_a_class(given: Filter) -> bool:
    """A match of a value set, of a branch or of a whole system may have any of many codes."""
    for value in given.values:
        if isinstance(value, CodePrefix) or (isinstance(value, Token) and value.code is None):
            return True
    modifier = given.written.partition("=")[0].rpartition(":")[2]
    return modifier in CODED_MODIFIERS and len(given.values) > 1
