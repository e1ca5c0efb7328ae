"""What lies in a patient's chart: R4's Patient compartment, and the types that it leaves out, such as Task."""

from collections.abc import Sequence
from functools import cache

from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.search.parameters import COMPARTMENTS, Parameter, parameters
from fhir_sandbox.fhir.search.query import Among, AnyOf, Branch, Chain, Criterion, HasValue, Pointer, Present

# What charts refer to, and is about nobody. A type that is neither this nor in a chart could be about anyone.
SHARED = frozenset(
    {"Endpoint", "HealthcareService", "Location", "Organization", "Practitioner", "PractitionerRole"}
    | {"Medication", "MedicationKnowledge", "Substance", "Schedule", "Slot", "InsurancePlan"}
    | {"ActivityDefinition", "CodeSystem", "ConceptMap", "PlanDefinition", "Questionnaire", "ValueSet"}
)


@cache
def chart_types() -> dict[str, Parameter]:
    """Each type, with one parameter that has all its ways of referring to the patient."""
    found = {}
    for type_name in sorted(RESOURCE_TYPES):
        own = parameters(type_name)
        names = [name for name in (*COMPARTMENTS["Patient"].get(type_name, ()), "patient") if name in own]
        if names:
            found[type_name] = Parameter(
                "*", "reference", tuple(p for name in names for p in own[name].paths), "Patient"
            )
    return found


@cache
def whose_chart() -> dict[str, Parameter]:
    """The same, with only the ways that say whose chart it is: a subject does, and a performer does not."""
    return {
        type_name: parameters(type_name).get("patient") or parameters(type_name).get("subject") or anyhow
        for type_name, anyhow in chart_types().items()
        if type_name != "Patient"
    }


def in_charts(type_name: str, patients: Sequence[int] | None) -> Criterion:
    """Of the patients with these rows, or of any patient."""
    parameter = chart_types()[type_name]
    if patients is None:
        return Present(parameters(type_name)["_id"] if type_name == "Patient" else parameter)
    themselves = Among(tuple(patients))
    refers = Chain(parameter, (Branch("Patient", (themselves,)),))
    return AnyOf((themselves, refers)) if type_name == "Patient" else refers


def patients_required(criterion: Criterion) -> tuple[str, ...]:
    """The ids of the patients, if every match must refer to one of them."""
    if isinstance(criterion, AnyOf):
        each = [patients_required(inner) for inner in criterion.criteria]
        return tuple(patient for ids in each for patient in ids) if all(each) else ()
    if not isinstance(criterion, HasValue) or criterion.parameter.kind != "reference":
        return ()
    implied = "Patient" if criterion.parameter.targets == {"Patient"} else None
    ids = [
        each.target for each in criterion.values if isinstance(each, Pointer) and (each.type or implied) == "Patient"
    ]
    return tuple(ids) if len(ids) == len(criterion.values) <= 100 and not any(":" in each for each in ids) else ()
