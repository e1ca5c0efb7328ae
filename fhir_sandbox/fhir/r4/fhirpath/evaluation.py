"""Evaluating the tree of an expression."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import tzinfo
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.fhirpath import deadlines
from fhir_sandbox.fhir.r4.fhirpath.arithmetic import ARITHMETIC, negate
from fhir_sandbox.fhir.r4.fhirpath.comparison import all_equal, all_equivalent, distinct, is_among, order
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.quantities import Quantity
from fhir_sandbox.fhir.r4.fhirpath.syntax import (
    Call,
    Expression,
    Literal,
    Member,
    Operation,
    Signed,
    TypeTest,
    Variable,
)
from fhir_sandbox.fhir.r4.fhirpath.times import Moment
from fhir_sandbox.fhir.r4.fhirpath.values import (
    Item,
    Node,
    TypeName,
    as_items,
    can_be_cast,
    is_of_type,
    mismatch,
    single,
    single_value,
    truth_of,
    values_of,
)
from fhir_sandbox.fhir.r4.units import UCUM

CONSTANTS = {"ucum": UCUM, "sct": "http://snomed.info/sct", "loinc": "http://loinc.org"}
_PREFIXES = {"vs": "http://hl7.org/fhir/ValueSet/", "ext": "http://hl7.org/fhir/StructureDefinition/"}
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Function(NamedTuple):
    """`apply` takes the scope, the input, and then the arguments as trees."""

    apply: Callable[..., list[Item]]
    arity: range
    iterates: bool = False  # within its arguments, $this is an item of its input
    keeps_type: bool = False  # it gives items of its input
    needs_value: bool = False  # its input must be a primitive or a quantity


def constant(name: str) -> str | None:
    """A variable that R4 gives every expression (R4 fhirpath.html#variables)."""
    prefix, _, rest = name.partition("-")
    if rest and prefix in _PREFIXES:
        return _PREFIXES[prefix] + rest
    return CONSTANTS.get(name)


@dataclass(frozen=True)
class Scope:
    functions: Mapping[str, Function]
    variables: Mapping[str, list[Item]]
    now: int
    zone: tzinfo
    resolve: Callable[[str], Resource | None]
    this: list[Item]
    index: int | None = None
    total: list[Item] | None = None

    def at(self, item: Item, index: int) -> "Scope":
        """The scope of a function's argument, for one item of its input."""
        return replace(self, this=[item], index=index)

    def evaluate(self, tree: Expression | None) -> list[Item]:
        """The start of a path, which has no tree, is $this."""
        deadlines.check()
        match tree:
            case None:
                return self.this
            case Literal(Moment() as moment):
                return [replace(moment, home=self.zone)]
            case Literal(value):
                return as_items(value)
            case Variable(name):
                return self._variable(name)
            case Member(source, name):
                return [child for item in self.evaluate(source) for child in _member(item, name)]
            case Call(source, name, arguments):
                return self.functions[name].apply(self, self.evaluate(source), *arguments)
            case TypeTest(source, name, wanted):
                return _test_type(name, self.evaluate(source), wanted)
            case Signed(sign, operand):
                value = single_value(self.evaluate(operand))
                if value is None:
                    return []
                negated = negate(value)
                return [negated if sign == "-" else value]
            case Operation("and" | "or" | "xor" | "implies"):
                return as_items(self._logic(tree))
        return _operate(tree.operator, self.evaluate(tree.left), self.evaluate(tree.right))

    def _variable(self, name: str) -> list[Item]:
        if name == "$this":
            return self.this
        if name == "$index":
            return as_items(self.index)
        if name == "$total":
            return self.total or []
        return self.variables.get(name[1:], as_items(constant(name[1:])))

    def _logic(self, tree: Operation) -> bool | None:
        """Returns None for unknown. The right side is left alone if the left settles it, so the left can guard it."""
        left = truth_of(self.evaluate(tree.left))
        if tree.operator == "implies" and left is not None:
            left = not left
        deciding = tree.operator != "and"  # the value of either side that settles it
        if tree.operator != "xor" and left is deciding:
            return deciding
        right = truth_of(self.evaluate(tree.right))
        if tree.operator != "xor" and right is deciding:
            return deciding
        if left is None or right is None:
            return None
        return left != right if tree.operator == "xor" else not deciding


def _member(item: Item, name: str) -> list[Item]:
    if isinstance(item, TypeName):
        return as_items(item._asdict().get(name))
    if isinstance(item, Quantity):  # one that was converted or computed
        parts: dict[str, Item] = {"value": item.value, "unit": item.code, "code": item.code}
        return as_items(parts.get(name))
    if not isinstance(item, Node):
        return []
    if name == "resourceType":  # it is no element, but JSON has it
        return as_items(item.holder.get(name))
    if name[:1].isupper() and name in item.ancestry:  # as in Patient.name
        return [item]
    return list(item.children(name))


def _test_type(name: str, items: list[Item], wanted: TypeName) -> list[Item]:
    if name != "ofType" and len(items) > 1:
        raise FhirPathError(f"it has {len(items)} values where {name} needs one; use ofType()")
    if name == "is":
        return [is_of_type(item, wanted) for item in items]
    return [item for item in items if can_be_cast(item, wanted)]


def _operate(symbol: str, lefts: list[Item], rights: list[Item]) -> list[Item]:
    match symbol:
        case "|":
            return distinct(lefts + rights)
        case "=" | "!=":
            lefts, rights = values_of(lefts), values_of(rights)
            are_equal = all_equal(lefts, rights) if lefts and rights else None
            return [] if are_equal is None else [are_equal == (symbol == "=")]
        case "~" | "!~":
            return [all_equivalent(lefts, rights) == (symbol == "~")]
        case "in":
            return [is_among(item, rights) for item in as_items(single(lefts))]
        case "contains":
            return _operate("in", rights, lefts)
        case "&":
            return [_text_or_nothing(lefts) + _text_or_nothing(rights)]
        case "[]":
            return _at_index(lefts, single_value(rights))
    left = single_value(lefts)
    right = single_value(rights)
    if left is None or right is None:
        return []
    if symbol in ARITHMETIC:
        return as_items(ARITHMETIC[symbol](left, right))
    sign = order(left, right)
    return [] if sign is None else [_ORDERINGS[symbol](sign, 0)]


def _text_or_nothing(items: list[Item]) -> str:
    item = single(items)
    if item is None:
        return ""
    text = item.data if isinstance(item, Node) else item
    if not isinstance(text, str):
        raise mismatch("&", item)
    return text


def _at_index(items: list[Item], index: Item | None) -> list[Item]:
    if index is None:
        return []
    if type(index) is not int:
        raise mismatch("an index", index)
    return items[index : index + 1] if index >= 0 else []
