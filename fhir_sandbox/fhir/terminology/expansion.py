"""The codes that a terminology server has listed in a ValueSet (R4 valueset.html#expansion)."""

from collections.abc import Iterator
from dataclasses import replace

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.terminology.code_set import CodeSet
from fhir_sandbox.fhir.terminology.code_system import read_concept

_MARKS_OF_A_PART = (
    "http://hl7.org/fhir/StructureDefinition/valueset-toocostly",
    "http://hl7.org/fhir/StructureDefinition/valueset-unclosed",
)


def expanded_codes(value_set: Resource) -> CodeSet:
    if "expansion" not in value_set:
        return CodeSet(otherwise=None, gaps=("it has neither a compose nor an expansion",))
    expansion = value_set["expansion"]
    entries = list(_entries(expansion))
    codes = CodeSet.of(read_concept(entry.get("system", ""), entry) for entry in entries if "code" in entry)
    if _is_partial(expansion, len(entries)):
        return replace(codes, otherwise=None, gaps=("its expansion has only a part of its codes",))
    return codes


def _is_partial(expansion: Json, listed: int) -> bool:
    for extension in expansion.get("extension", ()):
        if extension.get("url") in _MARKS_OF_A_PART and extension.get("valueBoolean"):
            return True
    asked = {parameter.get("name"): parameter for parameter in expansion.get("parameter", ())}
    if "filter" in asked or expansion.get("offset") or asked.get("offset", {}).get("valueInteger"):
        return True
    if "total" in expansion:
        return bool(expansion["total"] > listed)
    if "limitedExpansion" in asked and asked["limitedExpansion"].get("valueBoolean", True):
        return True
    return bool(asked.get("count", {}).get("valueInteger", listed + 1) <= listed)


def _entries(within: Json) -> Iterator[Json]:
    for entry in within.get("contains", ()):
        yield entry
        yield from _entries(entry)
