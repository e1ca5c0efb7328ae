"""Equality, equivalence and order (FHIRPath sections 6.1 and 6.2)."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from fhir_sandbox.fhir.r4.fhirpath import deadlines
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.quantities import Quantity, converted, order_of_quantities, quantity_of
from fhir_sandbox.fhir.r4.fhirpath.times import Moment, order_of_moments, read_moment
from fhir_sandbox.fhir.r4.fhirpath.values import Item, Node, is_number, mismatch, value_of, values_of


def _alike(left: Item, right: Item) -> tuple[Item, Item]:
    """The two values, with one converted if the other calls for that."""
    left, right = value_of(left), value_of(right)
    return _converted_for(left, right), _converted_for(right, left)


def _converted_for(value: Item, other: Item) -> Item:
    if isinstance(value, str) and isinstance(other, Moment):
        return read_moment(value, "Time" if other.kind == "Time" else "DateTime") or value
    if is_number(value) and isinstance(other, Quantity) and other.code in ("", "1"):
        return quantity_of(value, other.code)
    return value


def _are_comparable(left: Moment, right: Moment) -> bool:
    return (left.kind == "Time") == (right.kind == "Time")


def order(left: Item, right: Item) -> int | None:
    """Returns below zero if the left is less, and None if that cannot be known. Raises FhirPathError for a mismatch."""
    left, right = _alike(left, right)
    if isinstance(left, Moment) and isinstance(right, Moment) and _are_comparable(left, right):
        return order_of_moments(left, right)
    if isinstance(left, Quantity) and isinstance(right, Quantity):
        sign = order_of_quantities(left, right)
        if sign is None:
            require_known_units(left, right)
        return sign
    if is_number(left) and is_number(right):
        return (left > right) - (left < right)
    if isinstance(left, str) and isinstance(right, str):
        return (left > right) - (left < right)
    raise mismatch("a comparison", left, right)


def require_known_units(*quantities: Quantity) -> None:
    """An empty result would let a dose in an unreadable unit slip past a test that forbids too much."""
    for quantity in quantities:
        if quantity.is_recorded and quantity.measure is None:
            raise FhirPathError(f"the unit of {quantity} is missing, unknown, or not the one that its text gives")


def equal(left: Item, right: Item) -> bool | None:
    """Returns None where it cannot be known whether the two are equal."""
    deadlines.check()
    left, right = _alike(left, right)
    if isinstance(left, Moment) and isinstance(right, Moment) and _are_comparable(left, right):
        return _is_zero(order_of_moments(left, right))
    if isinstance(left, Quantity) and isinstance(right, Quantity):
        return _is_zero(order_of_quantities(left, right))
    if isinstance(left, Node) and isinstance(right, Node):
        return _children_match(left, right, _names(left) | _names(right), all_equal)
    return isinstance(left, bool) == isinstance(right, bool) and left == right


def _is_zero(sign: int | None) -> bool | None:
    return None if sign is None else sign == 0


def all_equal(lefts: Sequence[Item], rights: Sequence[Item]) -> bool | None:
    """Whether two collections have equal items in the same order."""
    if len(lefts) != len(rights):
        return False
    results = {equal(left, right) for left, right in zip(lefts, rights, strict=True)}
    if False in results:
        return False
    return None if None in results else True


def _names(node: Node) -> set[str]:
    return {child.element.name for child in node.children() if child.element}


def _children_match(
    left: Node, right: Node, names: set[str], match: Callable[[Sequence[Item], Sequence[Item]], bool | None]
) -> bool:
    return left.type == right.type and all(match(left.children(name), right.children(name)) for name in sorted(names))


def equivalent(left: Item, right: Item) -> bool:
    deadlines.check()
    left, right = _alike(left, right)
    if isinstance(left, str) and isinstance(right, str):
        return left.casefold().split() == right.casefold().split()
    if is_number(left) and is_number(right):
        return _round_alike(Decimal(left), Decimal(right))
    if isinstance(left, Quantity) and isinstance(right, Quantity):
        finer, coarser = sorted((left, right), key=lambda quantity: quantity.measure.factor if quantity.measure else 0)
        in_same_unit = converted(finer, coarser)
        return in_same_unit is not None and _round_alike(in_same_unit.value, coarser.value)
    if isinstance(left, Node) and isinstance(right, Node):
        return _equivalent_elements(left, right)
    return equal(left, right) is True


def _equivalent_elements(left: Node, right: Node) -> bool:
    """R4 has its own rules for codes (R4 fhirpath.html#changes)."""
    if left.type == right.type == "Coding":
        return all(left.data.get(key) == right.data.get(key) for key in ("system", "code"))
    codings = left.children("coding")
    if left.type == right.type == "CodeableConcept" and codings:
        return any(equivalent(one, other) for one in codings for other in right.children("coding"))
    return _children_match(left, right, (_names(left) | _names(right)) - {"id"}, all_equivalent)


def _round_alike(left: Decimal, right: Decimal) -> bool:
    """Whether they are the same at the precision of the less precise. Zeros at the end add no precision."""
    coarser, finer = sorted((left, right), key=lambda number: decimal_places(number.normalize()))
    half_step = Decimal(5).scaleb(-decimal_places(coarser.normalize()) - 1)
    gap = abs(finer - coarser)
    return gap < half_step or (gap == half_step and abs(coarser) > abs(finer))


def decimal_places(number: Decimal) -> int:
    return max(0, -int(number.as_tuple().exponent))


def all_equivalent(lefts: Sequence[Item], rights: Sequence[Item]) -> bool:
    """Whether two collections have equivalent items, in any order."""
    lefts = values_of(lefts)
    unmatched = values_of(rights)
    if len(lefts) != len(unmatched):
        return False
    # Equal items are paired first, or 1 could take the 1.4 that another 1.4 needs.
    for test in (equal, equivalent):
        lefts = [left for left in lefts if not _take_match(left, unmatched, test)]
    return not unmatched


def _take_match(item: Item, candidates: list[Item], test: Callable[[Item, Item], bool | None]) -> bool:
    for position, candidate in enumerate(candidates):
        if test(item, candidate):
            del candidates[position]
            return True
    return False


def is_among(item: Item, items: Sequence[Item]) -> bool:
    return any(equal(item, other) for other in items)


def distinct(items: Sequence[Item]) -> list[Item]:
    kept: list[Item] = []
    others: list[Item] = []
    texts = set()  # most collections are of texts, which need not be compared pair by pair
    for item in items:
        value = value_of(item)
        if isinstance(value, str):
            if value not in texts:
                texts.add(value)
                kept.append(item)
        elif not is_among(value, others):
            others.append(value)
            kept.append(item)
    return kept
