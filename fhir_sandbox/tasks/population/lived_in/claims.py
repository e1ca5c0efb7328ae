"""Which profile of US Core 6.1 a generated resource claims."""

from fhir_sandbox.core.lossless_json import Json, Resource

US_CORE = "http://hl7.org/fhir/us/core/StructureDefinition/"
_WITH_ONE_PROFILE = (
    *("AllergyIntolerance", "CarePlan", "CareTeam", "Coverage", "DocumentReference", "Encounter", "Goal"),
    *("Immunization", "Location", "Medication", "MedicationDispense", "MedicationRequest", "Organization", "Patient"),
    *("Practitioner", "PractitionerRole", "Procedure", "Provenance", "QuestionnaireResponse", "RelatedPerson"),
    *("ServiceRequest", "Specimen"),
)
_BY_TYPE = {name: f"us-core-{name.lower()}" for name in _WITH_ONE_PROFILE} | {"Device": "us-core-implantable-device"}
_BY_LOINC = {
    "85354-9": "us-core-blood-pressure",
    "39156-5": "us-core-bmi",
    "8302-2": "us-core-body-height",
    "8310-5": "us-core-body-temperature",
    "29463-7": "us-core-body-weight",
    "9843-4": "us-core-head-circumference",
    "8867-4": "us-core-heart-rate",
    "2708-6": "us-core-pulse-oximetry",
    "9279-1": "us-core-respiratory-rate",
    "59576-9": "pediatric-bmi-for-age",
    "77606-2": "pediatric-weight-for-height",
    "8289-1": "head-occipital-frontal-circumference-percentile",
    "72166-2": "us-core-smokingstatus",
    "11341-5": "us-core-observation-occupation",
    "76690-7": "us-core-observation-sexual-orientation",
    "82810-3": "us-core-observation-pregnancystatus",
    "86645-9": "us-core-observation-pregnancyintent",
}
_BY_CATEGORY = {
    ("Observation", "vital-signs"): "us-core-vital-signs",
    ("Observation", "laboratory"): "us-core-observation-lab",
    ("Observation", "exam"): "us-core-observation-clinical-result",
    ("Observation", "imaging"): "us-core-observation-clinical-result",
    ("Observation", "procedure"): "us-core-observation-clinical-result",
    ("Observation", "survey"): "us-core-observation-screening-assessment",
    ("Condition", "encounter-diagnosis"): "us-core-condition-encounter-diagnosis",
    ("DiagnosticReport", "LAB"): "us-core-diagnosticreport-lab",
}
_OF_OTHER_CATEGORIES = {
    "Observation": "us-core-simple-observation",
    "Condition": "us-core-condition-problems-health-concerns",
    "DiagnosticReport": "us-core-diagnosticreport-note",
}


def claim_profile(resource: Resource) -> None:
    """Puts the profile in `meta`, if US Core has one for such a resource."""
    name = _profile_name(resource)
    if name:
        resource["meta"]["profile"] = [US_CORE + name]


def first_code(concept: Json) -> str:
    codings = concept.get("coding")
    return str(codings[0].get("code", "")) if codings else ""


def _profile_name(resource: Resource) -> str | None:
    type_name = resource["resourceType"]
    if type_name not in _OF_OTHER_CATEGORIES or not resource.get("category"):
        return _BY_TYPE.get(type_name)
    code = first_code(resource.get("code", {}))
    if type_name == "Observation" and code in _BY_LOINC:
        return _BY_LOINC[code]
    return _BY_CATEGORY.get((type_name, first_code(resource["category"][0])), _OF_OTHER_CATEGORIES[type_name])
