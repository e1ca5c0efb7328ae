"""Finding a stored definition, such as a ValueSet, by its canonical URL (R4 references.html#canonical)."""

import re

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.fhir.search.query import Branch, HasValue, Token
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version


def find_canonical(records: Records, type_name: str, canonical: str) -> Resource | None:
    """Takes `url`, `url|version` or Type/id. Of several with one URL, it returns the one with the highest `version`.

    The fragments of one code system add up.
    """
    target = references.local_target(canonical)
    if target and target.type == type_name:
        criterion = HasValue(parameters(type_name)["_id"], (Token(None, target.id),))
    else:
        criterion = HasValue(parameters(type_name)["url"], (Token(None, canonical),))
    versions = records.search([Branch(type_name, (criterion,))]).versions
    if not versions:
        return None
    resources = [version.resource or {} for version in sorted(versions, key=_precedence, reverse=True)]
    if resources[0].get("content") == "fragment":
        return _joined(resources)
    return resources[0]


def _precedence(stored: Version) -> tuple[object, ...]:
    """1.10 comes after 1.9, and 2.0 after 2.0-ballot. Among equals, the last that was written is first."""
    release, _, label = (stored.resource or {}).get("version", "").partition("-")
    if "." not in release:  # a date, such as 2024-03-01
        release = f"{release}-{label}"
        label = ""
    numbers = [digits.lstrip("0") for digits in re.findall(r"[0-9]+", release)]
    return [(len(digits), digits) for digits in numbers], not label, label, stored.updated


def _joined(code_systems: list[Resource]) -> Resource:
    meaning = code_systems[0].get("hierarchyMeaning", "is-a")
    alike = [part for part in code_systems if part.get("hierarchyMeaning", "is-a") == meaning]
    return code_systems[0] | {"concept": [concept for part in alike for concept in part.get("concept", ())]}
