"""Required bindings (R4 terminologies.html#required)."""

from collections.abc import Iterator

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.fhir.profiles.findings import Finding, Undecided, fault, path_of, unchecked
from fhir_sandbox.fhir.profiles.rules import Rule
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES
from fhir_sandbox.fhir.r4.fhirpath import Node
from fhir_sandbox.fhir.terminology.code_set import CodeSet
from fhir_sandbox.fhir.terminology.terminology import Terminology, UnknownCodes

_CODED_TYPES = frozenset({"code", "Coding", "CodeableConcept"})
_LISTED_CODES = 15


def binding_faults(node: Node, rule: Rule, terminology: Terminology) -> Iterator[Finding]:
    if not _is_bound(node, rule):
        return
    try:
        if is_member(node, rule.binding, terminology):
            _require_known_code(node, rule.binding, terminology)
            return
    except Undecided as cause:
        yield unchecked(path_of(node), "the code", cause)
        return
    sent = ", ".join(code if system is None else f"{system}|{code}" for system, code in _codes(node))
    found = f"has {show(sent)}" if sent else "has no code"
    yield fault("code-invalid", node, f"{found}, but needs {wanted_code(rule.binding, terminology)}")


def _require_known_code(node: Node, value_set: str, terminology: Terminology) -> None:
    """A value set that takes a whole system has any code of it, even one that was made up. Raises Undecided."""
    code_set = _code_set(value_set, terminology)
    if not code_set.by_prefix:
        return
    listed = CodeSet(code_set.by_code)
    if not any(listed.has(system, code) for system, code in _codes(node)):
        raise Undecided(f"the value set {shorten(value_set, 200)} draws on a code system that is not fully known")


def _is_bound(node: Node, rule: Rule) -> bool:
    if node.data is None:  # a primitive with only an extension, such as data-absent-reason
        return False
    if node.type in QUANTITY_TYPES:
        return "code" in node.data
    if node.type in ("string", "uri") and node.element:
        # A choice has one binding for all its types, which is not meant for its free text.
        return node.element.name == node.element.key or set(rule.types) == {node.type}
    return node.type in _CODED_TYPES


def is_member(node: Node, value_set: str, terminology: Terminology) -> bool:
    """Says whether any of the node's codes is in the value set. Raises Undecided."""
    codes = _codes(node)
    if not codes:
        return False
    code_set = _code_set(value_set, terminology)
    answers = [code_set.has(system, code) for system, code in codes]
    if not any(answers) and None in answers:
        raise Undecided(f"not all the codes of the value set {shorten(value_set, 200)} are known")
    return any(answers)


def wanted_code(value_set: str, terminology: Terminology) -> str:
    wanted = f"a code of the value set {shorten(value_set, 200)}"
    try:
        concepts = _code_set(value_set, terminology).concepts
    except Undecided:
        return wanted
    by_system: dict[str, list[str]] = {}
    for concept in concepts[:_LISTED_CODES]:
        by_system.setdefault(concept.system, []).append(concept.code)
    listed = "; ".join(f"{', '.join(codes)} in the system {system}" for system, codes in by_system.items())
    return f"{wanted}, such as {shorten(listed, 600)}" if listed else wanted


def _code_set(value_set: str, terminology: Terminology) -> CodeSet:
    try:
        return terminology.code_set(value_set)
    except UnknownCodes:
        raise Undecided(f"the value set {shorten(value_set, 200)} is not known") from None


def _codes(node: Node) -> list[tuple[str | None, str]]:
    """Returns each system and code. A bare code has the system None, and a Coding that lacks one has ""."""
    if node.is_primitive:
        return [] if node.data is None else [(None, str(node.data))]
    codings: list[Json] = node.holder.get("coding", []) if node.type == "CodeableConcept" else [node.holder]
    return [(coding.get("system", ""), coding["code"]) for coding in codings if isinstance(coding.get("code"), str)]
