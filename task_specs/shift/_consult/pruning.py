"""Takes out of a generated history what no reader of a consult needs, so that a task opens quickly."""

from ...ehr._fhir import Spec, reference

_NEEDLESS_TYPES = ("Provenance", "Specimen", "DiagnosticReport", "ServiceRequest", "QuestionnaireResponse")
_NEEDLESS_CATEGORIES = {"survey", "sdoh", "social-history"}
_NEEDLESS_VITALS = ("Body temperature", "Respiratory rate", "Oxygen saturation", "Body mass index")


def pruned(resources: list[Spec]) -> list[Spec]:
    """Returns the rest, without the elements that refer to what is gone."""
    gone = {reference(resource) for resource in resources if _is_needless(resource)}
    kept = [resource for resource in resources if reference(resource) not in gone]
    for resource in kept:
        for key in [key for key, value in resource.items() if _refers(value, gone)]:
            del resource[key]
    return kept


def _is_needless(resource: Spec) -> bool:
    if resource["resourceType"] != "Observation":
        return resource["resourceType"] in _NEEDLESS_TYPES
    categories = {coding["code"] for category in resource.get("category", ()) for coding in category["coding"]}
    return bool(categories & _NEEDLESS_CATEGORIES) or resource["code"].get("text") in _NEEDLESS_VITALS


def _refers(value: object, gone: set[str]) -> bool:
    if isinstance(value, list):
        return any(_refers(inner, gone) for inner in value)
    if isinstance(value, dict):
        return value.get("reference") in gone or _refers(list(value.values()), gone)
    return False
