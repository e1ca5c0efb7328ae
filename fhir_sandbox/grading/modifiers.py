"""Elements that turn a resource's meaning around (R4 conformance-rules.html#isModifier)."""

from collections.abc import Iterator, Sequence

from fhir_sandbox.core.lossless_json import Json, Resource, show
from fhir_sandbox.fhir.matching.clauses import ElementPath
from fhir_sandbox.fhir.matching.pattern import Pattern
from fhir_sandbox.fhir.r4.definitions import descendants

NOT_IN_FORCE = ("draft", "on-hold", "cancelled", "revoked", "stopped", "not-done", "entered-in-error")
NOT_ORDERED = ("proposal", "plan", "option")


def unasked_modifiers(resource: Resource, pattern: Pattern, may_change: Sequence[ElementPath] = ()) -> Iterator[str]:
    for names, element, value in descendants(resource, resource["resourceType"]):
        cause = _modifies(names, value)
        if not cause:
            continue
        is_free = any(names[: len(path.names)] == path.names for path in may_change)
        if not is_free and not pattern.mentions(names, element):
            yield f"{cause}, which the goal does not ask for"


def _modifies(names: tuple[str, ...], value: Json) -> str | None:
    name = names[-1]
    if name in ("doNotPerform", "asNeeded") and value is not False:
        return f"{name} is {show(value)}"
    if name == "modifierExtension":
        return f"it has the modifierExtension {show(value.get('url'))}"
    if name == "comparator" and value in ("<", "<=", ">=", ">"):
        return f"{names[-2]} has the comparator {value}"
    if names == ("intent",) and value in NOT_ORDERED:
        return f"{name} is {value}"
    if names in (("status",), ("lifecycleStatus",)) and value in NOT_IN_FORCE:
        return f"{name} is {value}"
    if names == ("verificationStatus",):
        for coding in value.get("coding", ()):
            if coding.get("code") in ("entered-in-error", "refuted"):
                return f"verificationStatus is {coding['code']}"
    return None
