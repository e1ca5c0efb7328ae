"""Checking an expression against R4's types, so that a mistake is refused and does not silently find nothing."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.fhir.r4.definitions import (
    DATE_TYPES,
    QUANTITY_TYPES,
    TABLE,
    elements,
    lineage,
    named,
    no_such_element,
)
from fhir_sandbox.fhir.r4.fhirpath.arithmetic import require_calendar_length
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.evaluation import CONSTANTS, Function, constant
from fhir_sandbox.fhir.r4.fhirpath.functions.strings import compiled
from fhir_sandbox.fhir.r4.fhirpath.quantities import Quantity
from fhir_sandbox.fhir.r4.fhirpath.syntax import (
    TYPE_TESTS,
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
from fhir_sandbox.fhir.r4.fhirpath.values import SYSTEM_TYPES, TypeName, is_number
from fhir_sandbox.fhir.r4.primitives import PRIMITIVES

Types: TypeAlias = frozenset[str] | None  # None where they cannot be known

_NEED_ORDER = ("first", "last", "tail", "skip", "take")
_TAKE_A_PATTERN = ("matches", "matchesFull", "replaceMatches")
_HAVE_NO_ORDER = ("children", "descendants")
# FHIRPath and R4 define these, but they need profiles or a terminology server, or are still drafts.
_UNSUPPORTED = (
    *("conformsTo", "memberOf", "subsumes", "subsumedBy", "htmlChecks", "elementDefinition", "slice"),
    *("checkModifiers", "defineVariable", "duration", "difference"),
)


@dataclass(frozen=True)
class Checker:
    """Each method raises FhirPathError."""

    functions: Mapping[str, Function]
    variables: Mapping[str, str]  # the type of each
    only: Collection[str]  # the functions that are allowed, or empty for all

    def types(self, tree: Expression | None, this: Types) -> Types:
        """The types that the tree can give, where $this has those types."""
        match tree:
            case None | Variable("$this"):
                return this
            case Variable(name) if name.startswith("%"):
                return self._variable(name[1:])
            case Member(source, name):
                return _member(name, self.types(source, this))
            case Call():
                return self._call(tree, this)
            case TypeTest(source, name, wanted):
                self.types(source, this)
                cast = _type_named(wanted)
                return None if name == "is" else cast
            case Signed(_, operand):
                self.types(operand, this)
            case Operation():
                return self._operation(tree, this)
        return None

    def _variable(self, name: str) -> Types:
        if name in self.variables:
            return frozenset({self.variables[name]})
        if constant(name) is None:
            raise FhirPathError(f"there is no variable %{shorten(name)}{suggest(name, [*self.variables, *CONSTANTS])}")
        return None

    def _operation(self, tree: Operation, this: Types) -> Types:
        left = self.types(tree.left, this)
        right = self.types(tree.right, this)
        if tree.operator == "[]":
            return left
        if tree.operator == "|" and left is not None and right is not None:
            return left | right
        if tree.operator in ("+", "-") and _is_time(tree.left, left) and isinstance(tree.right, Literal):
            _check_length_of_time(tree.right)
        return None

    def _call(self, tree: Call, this: Types) -> Types:
        name = tree.name
        focus = self.types(tree.source, this)
        function = self._function(name)
        count = len(tree.arguments)
        if count not in function.arity:
            raise FhirPathError(f"{name}() cannot take {count} argument{'s' * (count != 1)}")
        if name in _NEED_ORDER and isinstance(tree.source, Call) and tree.source.name in _HAVE_NO_ORDER:
            raise FhirPathError(f"{name}() needs an order, and {tree.source.name}() has none")
        if function.needs_value and focus and focus.isdisjoint((*PRIMITIVES, *QUANTITY_TYPES)):
            raise FhirPathError(f"{name}() cannot take {' or '.join(sorted(focus))}; name one of its elements")
        if name in _TAKE_A_PATTERN:
            _check_pattern(tree.arguments[0])
        inner = focus if function.iterates else this
        if name == "repeat":  # its argument is applied to its own results too
            inner = None
        arguments = [self.types(argument, inner) for argument in tree.arguments]
        if name == "extension":
            return frozenset({"Extension"})
        if name == "select":
            return arguments[0]
        return focus if function.keeps_type else None

    def _function(self, name: str) -> Function:
        if name in _UNSUPPORTED and name not in self.functions:
            raise FhirPathError(f"{name}() is not supported")
        if name not in self.functions:
            hint = suggest(name, [*self.functions, *TYPE_TESTS])
            raise FhirPathError(f"there is no function {shorten(name)}(){hint}")
        if self.only and name not in self.only:
            raise FhirPathError(f"{name}() is not supported here; use {', '.join(self.only)}")
        return self.functions[name]


@cache
def _all_names() -> frozenset[str]:
    """What may follow a value whose type is not known, such as that of resolve()."""
    names = {"resourceType", *TypeName._fields, *TABLE["types"]}
    for type_name in TABLE["types"]:
        for element in elements(type_name).values():
            names.update((element.key, element.name))
    return frozenset(names)


def _member(name: str, focus: Types) -> Types:
    if focus is None or "Resource" in focus:
        if name not in _all_names():
            raise FhirPathError(f'R4 has no element "{shorten(name)}"{suggest(name, _all_names())}')
        return None
    if name in focus:
        return frozenset({name})
    owners = ["Element" if type_name in PRIMITIVES else type_name for type_name in sorted(focus)]
    if any(name in lineage(owner) for owner in owners):
        return focus
    found = frozenset(element.type for owner in owners for element in named(owner, name))
    if not found:
        raise FhirPathError(no_such_element(min(focus), name))
    return found


def _type_named(wanted: TypeName) -> Types:
    name = wanted.name
    if name in PRIMITIVES or (name in TABLE["types"] and name != "DomainResource"):
        return frozenset({name})
    if name not in (*SYSTEM_TYPES, "DomainResource"):
        raise FhirPathError(f'R4 has no type "{shorten(name)}"{suggest(name, [*TABLE["types"], *PRIMITIVES])}')
    return None


def _check_pattern(pattern: Expression) -> None:
    if isinstance(pattern, Literal) and isinstance(pattern.value, str):
        compiled(pattern.value)


def _is_time(tree: Expression, types: Types) -> bool:
    if isinstance(tree, Literal):
        return isinstance(tree.value, Moment)
    if isinstance(tree, Call) and tree.name in ("now", "today", "timeOfDay"):
        return True
    return types is not None and types <= DATE_TYPES


def _check_length_of_time(added: Literal) -> None:
    if is_number(added.value):
        raise FhirPathError(f"{added.value} needs a unit to be added to a date, as in {added.value} days")
    if isinstance(added.value, Quantity):
        require_calendar_length(added.value)
