"""Finding a stored definition, such as a ValueSet, by its canonical URL (R4 references.html#canonical)."""

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.fhir.search.query import Branch, HasValue, Token
from fhir_sandbox.fhir.store.records import Records


def find_canonical(records: Records, type_name: str, canonical: str) -> Resource | None:
    """Takes `url`, `url|version` or Type/id. Of several with one URL, it returns the last that was written."""
    target = references.local_target(canonical)
    if target and target.type == type_name:
        criterion = HasValue(parameters(type_name)["_id"], (Token(None, target.id),))
    else:
        criterion = HasValue(parameters(type_name)["url"], (Token(None, canonical),))
    versions = records.search([Branch(type_name, (criterion,))]).versions
    if not versions:
        return None
    return max(versions, key=lambda version: version.updated).resource
