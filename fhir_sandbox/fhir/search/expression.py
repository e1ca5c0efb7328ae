"""The FHIRPath expression of a SearchParameter, as it applies to one type (R4 searchparameter.html#expression)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC
from functools import cached_property

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.fhirpath.checking import Checker, Types
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.evaluation import Scope
from fhir_sandbox.fhir.r4.fhirpath.functions import FUNCTIONS
from fhir_sandbox.fhir.r4.fhirpath.syntax import Call, Expression, Literal, Member, Operation, Signed, TypeTest, parse
from fhir_sandbox.fhir.r4.fhirpath.values import Item, Node, has_content

_ABSTRACT_TYPES = ("Resource", "DomainResource")
_VARIABLES = ("resource", "rootResource", "context")
# An agent can write a SearchParameter, so no expression may outlast the search's time limit or fill the memory.
_REFUSED = {
    **dict.fromkeys(("now", "today", "timeOfDay"), "a resource's values cannot depend on the time of the search"),
    **dict.fromkeys(("matches", "matchesFull", "replaceMatches", "power"), "it cannot be held to a time limit"),
}
_TAKE_LITERALS = ("replace", "join")
_MOST_STEPS = 300  # of one arm, so that no walk of its tree runs out of stack
_LONGEST_TEXT = 10_000
_LARGEST_NUMBER = 2**63


@dataclass(frozen=True)
class SearchExpression:
    arms: tuple[Expression, ...]  # the sides of its outermost `|`
    source: str  # the SearchParameter, for messages

    @cached_property
    def names(self) -> frozenset[str] | None:
        """The names of all the elements that it can read, or None if it can read any."""
        names = set()
        for tree in (tree for arm in self.arms for tree in _walk(arm)):
            if isinstance(tree, Call) and tree.name in ("children", "descendants"):
                return None
            if isinstance(tree, Call) and tree.name == "resolve":
                names.add("contained")
            elif isinstance(tree, Member | Call):
                names.add(tree.name)  # extension() reads the element of its own name
        return frozenset(names)

    def types(self, type_name: str, focus: Types) -> Types:
        """Returns the types of its values, or None if they cannot be known. Raises FhirPathError for a mistake."""
        checker = Checker(FUNCTIONS, dict.fromkeys(_VARIABLES, type_name), ())
        by_arm = [checker.types(arm, focus) for arm in self.arms]
        if None in by_arm:
            return None
        return frozenset(name for types in by_arm for name in types or ())

    def select(self, root: Node, focus: Item) -> list[Item]:
        """A resource has the same values in every sandbox, so dates are compared in UTC. Raises FhirPathError."""
        variables: dict[str, list[Item]] = {name: [root] for name in _VARIABLES}
        scope = _BoundedScope(FUNCTIONS, variables, 0, UTC, lambda text: _stand_in(root.data, text), [focus])
        try:
            return [item for arm in self.arms for item in scope.evaluate(arm) if has_content(item)]
        except (ArithmeticError, RecursionError):
            raise FhirPathError("a number or a date is out of range, or it is nested too deeply") from None


class _BoundedScope(Scope):
    def evaluate(self, tree: Expression | None) -> list[Item]:
        if tree is None:
            return self.this
        items = Scope.evaluate(self, tree)
        if type(tree) is Member:  # as most are
            return items
        for item in items:
            if type(item) is str and len(item) > _LONGEST_TEXT:
                raise FhirPathError(f"it makes a text of over {_LONGEST_TEXT:,} characters")
            if type(item) is int and abs(item) > _LARGEST_NUMBER:
                raise OverflowError
        return items


def read_expression(text: str, type_name: str, source: str) -> SearchExpression:
    """Leaves out the sides of a `|` that are for the parameter's other types. Raises FhirPathError."""
    arms = [_as_filter(arm) for arm in _sides(parse(text))]
    if type_name not in _ABSTRACT_TYPES:
        arms = [arm for arm in arms if _first_name(arm) == type_name or _first_name(arm) not in RESOURCE_TYPES]
    if not arms:
        raise FhirPathError(f'"{shorten(text)}" says nothing of a {type_name}; start it with "{type_name}."')
    if any(len(list(_walk(arm))) > _MOST_STEPS for arm in arms):
        raise FhirPathError(f'"{shorten(text)}" is too long; it can have {_MOST_STEPS} steps at most')
    return SearchExpression(tuple(arms), source)


def require_supported(expression: SearchExpression) -> None:
    """Raises FhirPathError for what FHIRPath has, and a search parameter cannot."""
    trees = [tree for arm in expression.arms for tree in _walk(arm)]
    tested = [id(tree.source) for tree in trees if isinstance(tree, TypeTest) and tree.name == "is"]
    for call in (tree for tree in trees if isinstance(tree, Call)):
        if call.name in _REFUSED:
            raise FhirPathError(f"{call.name}() is not supported here, since {_REFUSED[call.name]}")
        if call.name in _TAKE_LITERALS and not all(isinstance(argument, Literal) for argument in call.arguments):
            raise FhirPathError(f"{call.name}() takes only texts in quotes here")
        if call.name == "resolve" and id(call) not in tested:
            raise FhirPathError('resolve() is supported only as in "where(resolve() is Patient)"; search by a chain')


def are_alike(first: SearchExpression, second: SearchExpression) -> bool:
    """Says whether two expressions differ only in how they are spelt."""
    return set(map(_steps, first.arms)) == set(map(_steps, second.arms))


def _steps(tree: Expression | None) -> tuple[object, ...]:
    """Gives the same for `Patient.extension('x').value as Age` as for `extension.where(url = 'x').valueAge`."""
    match tree:
        case None:
            return ()
        case Member(None, name) if name in RESOURCE_TYPES or name in _ABSTRACT_TYPES:
            return ()
        case Member(source, name):
            return (*_steps(source), name)
        case TypeTest(Member(source, name), "ofType", wanted):
            return (*_steps(source), name + wanted.name[:1].upper() + wanted.name[1:])
        case Call(source, "extension", (url,)):
            return (*_steps(source), "extension", ("where", Operation("=", Member(None, "url"), url)))
        case Call(source, name, arguments):
            return (*_steps(source), (name, *arguments))
    return (tree,)


def _sides(tree: Expression) -> list[Expression]:
    if isinstance(tree, Operation) and tree.operator == "|":
        return _sides(tree.left) + _sides(tree.right)
    return [tree]


def _first_name(tree: Expression) -> str:
    match tree:
        case Member(None, name):
            return name
        case Member(source) | Call(source) | TypeTest(source) if source:
            return _first_name(source)
        case Operation(_, left):
            return _first_name(left)
    return ""


def _as_filter(tree: Expression) -> Expression:
    """FHIRPath's `as` takes one value, but R4's own search parameters use it on lists, to mean ofType()."""
    match tree:
        case TypeTest(source, name):
            return replace(tree, source=source and _as_filter(source), name="is" if name == "is" else "ofType")
        case Member(source):
            return replace(tree, source=source and _as_filter(source))
        case Call(source, _, arguments):
            return replace(tree, source=source and _as_filter(source), arguments=tuple(map(_as_filter, arguments)))
        case Operation(_, left, right):
            return replace(tree, left=_as_filter(left), right=_as_filter(right))
    return tree


def _walk(tree: Expression | None) -> Iterator[Expression]:
    if tree is None:
        return
    yield tree
    inner: tuple[Expression | None, ...] = ()
    match tree:
        case Member(source) | TypeTest(source):
            inner = (source,)
        case Call(source, _, arguments):
            inner = (source, *arguments)
        case Operation(_, left, right):
            inner = (left, right)
        case Signed(_, operand):
            inner = (operand,)
    for part in inner:
        yield from _walk(part)


def _stand_in(container: Resource, reference: str) -> Resource | None:
    """`resolve() is Patient` needs only the type, which a reference tells with no look at the record."""
    target = references.target(reference)
    if target:
        return {"resourceType": target.type}
    return next((inner for inner in container.get("contained", ()) if reference == f"#{inner.get('id')}"), None)
