"""FHIRPath (hl7.org/fhirpath), on values that know their R4 types."""

from collections.abc import Callable, Collection, Mapping
from datetime import UTC, tzinfo

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, Resource, as_list
from fhir_sandbox.fhir.r4.fhirpath import deadlines
from fhir_sandbox.fhir.r4.fhirpath.checking import Checker
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.evaluation import Scope
from fhir_sandbox.fhir.r4.fhirpath.functions import FUNCTIONS
from fhir_sandbox.fhir.r4.fhirpath.syntax import parse
from fhir_sandbox.fhir.r4.fhirpath.values import Item, Node, as_json, has_content

__all__ = ["FhirPathError", "Node", "check", "evaluate", "select"]

_SELF = ("resource", "rootResource", "context")


def check(
    expression: str, type_name: str, variables: Mapping[str, str] | None = None, only: Collection[str] = ()
) -> None:
    """Raises FhirPathError for bad syntax, a name that does not exist, or a function that `only` leaves out.

    `variables` has the type of each variable.
    """
    declared = dict.fromkeys(_SELF, type_name) | dict(variables or {})
    try:
        Checker(FUNCTIONS, declared, only).types(parse(expression), frozenset({type_name}))
    except RecursionError:
        raise FhirPathError(f'"{shorten(expression)}" is nested too deeply') from None


def evaluate(
    expression: str,
    resource: Resource,
    now: int = 0,
    resolve: Callable[[str], Resource | None] = lambda reference: None,
    variables: Mapping[str, Json] | None = None,
    zone: tzinfo = UTC,
) -> list[Json]:
    """The values of an expression that `check` accepts. Raises FhirPathError.

    `now()` is never the real time. A variable holds resources or strings. A date or a time without an
    offset is in `zone`.
    """
    items = _run(expression, resource, now, zone, resolve, variables or {})
    return [as_json(item) for item in items if has_content(item)]


def select(expression: str, resource: Resource, now: int, zone: tzinfo, deadline: float) -> list[Item]:
    """The items of an expression, among which a Node knows where it lies in the resource. Raises FhirPathError."""
    with deadlines.until(deadline):
        return _run(expression, resource, now, zone, lambda reference: None, {})


def _run(
    expression: str,
    resource: Resource,
    now: int,
    zone: tzinfo,
    resolve: Callable[[str], Resource | None],
    variables: Mapping[str, Json],
) -> list[Item]:
    root: list[Item] = [Node.of_resource(resource, zone)]
    bound = dict.fromkeys(_SELF, root)
    for name, values in variables.items():
        bound[name] = [_as_item(value, zone) for value in as_list(values)]
    try:
        return Scope(FUNCTIONS, bound, now, zone, resolve, root).evaluate(parse(expression))
    except FhirPathError as error:
        cause = str(error)
    except ArithmeticError:
        cause = "a number or a date is out of range"
    except RecursionError:
        cause = "it is nested too deeply"
    raise FhirPathError(f'"{shorten(expression)}" cannot be evaluated: {shorten(cause)}')


def _as_item(value: Resource | str, zone: tzinfo) -> Item:
    if isinstance(value, str):
        return value
    return Node.of_resource(value, zone)
