"""The rules on one value: fixed and pattern values, lengths and limits (R4 elementdefinition.html)."""

from collections.abc import Iterator

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.fhir.profiles.findings import Finding, fault, path_of, unchecked
from fhir_sandbox.fhir.profiles.rules import Limit, Rule
from fhir_sandbox.fhir.r4.definitions import DATE_TYPES, NUMBER_TYPES, QUANTITY_TYPES
from fhir_sandbox.fhir.r4.fhirpath import FhirPathError, Node, deadlines
from fhir_sandbox.fhir.r4.fhirpath.comparison import order
from fhir_sandbox.fhir.r4.fhirpath.values import value_of

_ORDERED_TYPES = DATE_TYPES | NUMBER_TYPES | QUANTITY_TYPES | {"time"}


def in_full(value: Json) -> str:
    """Returns JSON that an agent can copy."""
    return shorten(dumps(value).decode(), 400)


def has_pattern(value: Json, pattern: Json) -> bool:
    """The value may have more than the pattern, at any depth, and its lists may be in any order."""
    if isinstance(pattern, dict):
        return isinstance(value, dict) and all(has_pattern(value.get(key), part) for key, part in pattern.items())
    deadlines.check()
    if isinstance(pattern, list):
        return isinstance(value, list) and all(any(has_pattern(item, part) for item in value) for part in pattern)
    return is_same(value, pattern)


def is_same(value: Json, fixed: Json) -> bool:
    return bool(value == fixed) and isinstance(value, bool) == isinstance(fixed, bool)


def has_stated_value(node: Node, rule: Rule) -> bool:
    if rule.fixed is not None and not is_same(node.data, rule.fixed):
        return False
    return rule.pattern is None or has_pattern(node.data, rule.pattern)


def value_faults(node: Node, rule: Rule) -> Iterator[Finding]:
    if not has_stated_value(node, rule):
        sent = "has no value" if node.data is None else f"is {in_full(node.data)}"
        yield fault("value", node, f"{stated_value(rule)}, but {sent}")
    if node.data is None:
        return
    if rule.max_length is not None and node.is_primitive and len(str(node.data)) > rule.max_length:
        yield fault("too-long", node, f"can have {rule.max_length:,} characters at most")
    if rule.min_value:
        yield from _limit_faults(node, rule.min_value, -1)
    if rule.max_value:
        yield from _limit_faults(node, rule.max_value, 1)


def stated_value(rule: Rule) -> str:
    if isinstance(rule.fixed, dict):
        return f"must be exactly {in_full(rule.fixed)}"
    if rule.fixed is not None:
        return f"must be {in_full(rule.fixed)}"
    if isinstance(rule.pattern, dict):
        return f"must include {in_full(rule.pattern)}"
    return f"must be {in_full(rule.pattern)}"


def _limit_faults(node: Node, limit: Limit, wrong_side: int) -> Iterator[Finding]:
    if node.type not in _ORDERED_TYPES or (node.type in QUANTITY_TYPES and "value" not in node.data):
        return
    bound = f"{'at least' if wrong_side < 0 else 'at most'} {in_full(limit.value)}"
    try:
        sign = _compared(node, limit)
    except (FhirPathError, ArithmeticError):
        sign = None
    if sign is None:
        yield unchecked(path_of(node), f"the limit of {bound}", "the value cannot be compared with it")
    elif sign * wrong_side > 0:
        yield fault("value", node, f"must be {bound}, but is {in_full(node.data)}")


def _compared(node: Node, limit: Limit) -> int | None:
    if node.type in QUANTITY_TYPES and limit.type in QUANTITY_TYPES and "value" in limit.value:
        is_same_unit = all(node.data.get(key) == limit.value[key] for key in ("system", "code") if key in limit.value)
        if is_same_unit and ("code" in limit.value or node.data.get("unit") == limit.value.get("unit")):
            return order(node.data["value"], limit.value["value"])  # even in a unit that we do not know
    return order(value_of(node), value_of(Node(limit.value, limit.type, home=node.home)))
