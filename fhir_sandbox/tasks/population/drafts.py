"""A resource of a population or of a task's setup, as the store takes it."""

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW, micros
from fhir_sandbox.fhir.store.writing import Draft


def draft_of(resource: Resource, now: int = micros(DEFAULT_NOW)) -> Draft:
    """A population and a setup both use this, so that `meta` does not tell them apart."""
    updated = resource.get("meta", {}).get("lastUpdated")
    if updated is None:
        since = min(now, micros(DEFAULT_NOW))
    else:
        since = max(micros("0002"), min(micros(updated), micros("9999")))
    return Draft(resource["resourceType"], resource["id"], resource, since - since % 1000)
