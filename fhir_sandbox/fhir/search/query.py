"""A search, as data. The store turns it into SQL."""

from dataclasses import dataclass
from datetime import UTC, tzinfo
from typing import NamedTuple, TypeAlias

from fhir_sandbox.fhir.search.parameters import Parameter


class Token(NamedTuple):
    system: str | None  # None for any, empty for none
    code: str | None  # None for any


class CodePrefix(NamedTuple):
    """The codes of a system that start with the prefix, other than those left out."""

    system: str
    prefix: str
    left_out: tuple["Token | CodePrefix", ...] = ()


class Text(NamedTuple):
    """A value for a string, a URI or a token's display. With `starts` and `contains`, the text is as it was typed."""

    how: str  # starts, contains, equals or exact
    text: str


class Bounds(NamedTuple):
    """A value for a date or a number: a prefix, and the range from `low` up to but not including `high`."""

    prefix: str
    low: float
    high: float
    exact: float = 0  # a number as typed, which the ordering prefixes use
    system: str = ""
    code: str = ""
    zone: tzinfo = UTC  # where a stored date with no time lies


class Pointer(NamedTuple):
    type: str | None  # None for any
    target: str  # an id, or a URL
    version: str | None = None


Value: TypeAlias = Token | CodePrefix | Text | Bounds | Pointer
Link: TypeAlias = tuple[str, str]  # the type and the target of a reference


@dataclass(frozen=True)
class HasValue:
    """The parameter has one of the values."""

    parameter: Parameter
    values: tuple[Value, ...]
    second: bool = False  # on the rows for `:identifier` and `:of-type`


@dataclass(frozen=True)
class Present:
    parameter: Parameter


@dataclass(frozen=True)
class Composite:
    parameter: Parameter
    values: tuple[tuple[Value, ...], ...]


@dataclass(frozen=True)
class Phrase:
    field: str  # content or narrative
    text: str


@dataclass(frozen=True)
class Chain:
    """The parameter refers to a resource that one of the branches finds."""

    parameter: Parameter
    branches: tuple["Branch", ...]
    contained: tuple["Branch", ...] = ()  # the same, for a contained resource, as criteria on its container
    links: tuple[Link, ...] | None = None  # what the branches find, where that has been looked up already


@dataclass(frozen=True)
class ReferredToBy:
    """`_has`: a resource that the source finds refers to this one, through one of the parameters."""

    source: "Branch"
    parameters: tuple[Parameter, ...]
    skips_versioned: bool = False  # leaves out the references that name a version
    links: tuple[Link, ...] | None = None  # what the source refers to, where that has been looked up already


@dataclass(frozen=True)
class Among:
    """One of these stored versions, whether or not it is current: how includes start from what they have."""

    rows: tuple[int, ...]
    sort_keys: tuple[tuple[object, ...], ...] = ()  # for each row, its keys by the custom parameters of the sort


@dataclass(frozen=True)
class Not:
    criterion: "Criterion"


@dataclass(frozen=True)
class AnyOf:
    criteria: tuple["Criterion", ...]


Criterion: TypeAlias = HasValue | Present | Composite | Phrase | Chain | ReferredToBy | Among | Not | AnyOf


class Sort(NamedTuple):
    parameter: Parameter
    descending: bool
    zone: tzinfo = UTC  # where a stored date with no time lies


@dataclass(frozen=True)
class Branch:
    """The resources of one type that meet all the criteria."""

    type: str
    criteria: tuple[Criterion, ...] = ()
    sort: tuple[Sort, ...] = ()


class Include(NamedTuple):
    source: str | None  # None for any type
    parameter: Parameter | None  # None for every reference
    target: str | None
    reverse: bool
    iterate: bool


@dataclass(frozen=True)
class Query:
    branches: tuple[Branch, ...]
    count: int | None = None
    total: bool = True
    includes: tuple[Include, ...] = ()
    summary: str | None = None
    elements: tuple[str, ...] = ()
    used: tuple[tuple[str, str], ...] = ()  # the parameters that took effect, for the self link


def has_custom(branch: Branch) -> bool:
    """Says whether a custom parameter is anywhere in the branch."""
    return any(map(uses_custom, branch.criteria)) or any(sort.parameter.expression for sort in branch.sort)


def uses_custom(criterion: Criterion) -> bool:
    """It is False once the values of the criterion's custom parameters have been looked up."""
    if isinstance(criterion, HasValue | Present | Composite):
        return criterion.parameter.expression is not None
    match criterion:
        case Chain(parameter, branches):
            return parameter.expression is not None or any(map(has_custom, branches))
        case ReferredToBy(source, parameters, links=None):
            return has_custom(source) or any(parameter.expression for parameter in parameters)
        case Not(inner):
            return uses_custom(inner)
        case AnyOf(criteria):
            return any(map(uses_custom, criteria))
    return False
