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
    """Returns each type in a chart, with one parameter that has all its ways of referring to the patient."""
    by_type = {}
    for type_name in sorted(RESOURCE_TYPES):
        by_name = parameters(type_name)
        names = [name for name in (*COMPARTMENTS["Patient"].get(type_name, ()), "patient") if name in by_name]
        if names:
            paths = tuple(path for name in names for path in by_name[name].paths)
            by_type[type_name] = Parameter("*", "reference", paths, "Patient")
    return by_type


@cache
def whose_chart() -> dict[str, Parameter]:
    """Is like `chart_types`, with only the ways that say whose chart it is: a subject does, and a performer not."""
    return {
        type_name: parameters(type_name).get("patient") or parameters(type_name).get("subject") or every_way
        for type_name, every_way in chart_types().items()
        if type_name != "Patient"
    }


def in_charts(type_name: str, patients: Sequence[int] | None) -> Criterion:
    """Matches what is in the charts of the patients with these rows, or with None, in any patient's."""
    parameter = chart_types()[type_name]
    if patients is None:
        return Present(parameters(type_name)["_id"] if type_name == "Patient" else parameter)
    themselves = Among(tuple(patients))
    refers = Chain(parameter, (Branch("Patient", (themselves,)),))
    return AnyOf((themselves, refers)) if type_name == "Patient" else refers


def patients_required(criterion: Criterion) -> tuple[str, ...]:
    """Returns the ids of the patients, if every match must refer to one of them."""
    if isinstance(criterion, AnyOf):
        alternatives = [patients_required(inner) for inner in criterion.criteria]
        if not all(alternatives):
            return ()
        return tuple(patient for ids in alternatives for patient in ids)
    if not isinstance(criterion, HasValue) or criterion.parameter.kind != "reference" or len(criterion.values) > 100:
        return ()
    implied = "Patient" if criterion.parameter.targets == {"Patient"} else None
    ids = []
    for value in criterion.values:
        if not isinstance(value, Pointer) or (value.type or implied) != "Patient" or ":" in value.target:
            return ()
        ids.append(value.target)
    return tuple(ids)
