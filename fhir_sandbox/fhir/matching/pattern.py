"""A `match` and its `where`, for one resource type."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.matching.clauses import Clause
from fhir_sandbox.fhir.matching.recall import recall
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4 import fhirpath
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES, Element
from fhir_sandbox.fhir.r4.references import reference_to

# Strings are matched only to be left as they are.
_VARIABLE = re.compile(r"'(?:\\.|[^'\\])*'|\$(?!this\b|index\b|total\b)([A-Za-z_][\w-]*)(\.?)")


class Where:
    """A FHIRPath test, in which `$order` is a reference and `$order.path` a value."""

    def __init__(self, type_name: str, text: str, variables: Mapping[str, str]) -> None:
        """Raises ValueError."""
        self.text = text
        self.uses = {match[1] for match in _VARIABLE.finditer(text) if match[1]}
        unknown = self.uses - variables.keys()
        if unknown:
            raise ValueError(f"no entry is named ${min(unknown)}; name one with `as`")

        def engine_name(match: re.Match[str]) -> str:
            name, dot = match.groups()
            if not name:  # a string
                return match[0]
            return f"%`{name}`." if dot else f"%`{name}/reference`"

        self.expression = _VARIABLE.sub(engine_name, text)
        known = {name: variables[name] for name in self.uses} | {f"{name}/reference": "string" for name in self.uses}
        try:
            fhirpath.check(self.expression, type_name, known)
        except fhirpath.FhirPathError as error:
            raise ValueError(str(error)) from None

    def holds(self, resource: Resource, scope: Scope) -> bool:
        """Raises FhirPathError."""
        if not self.uses <= scope.bound.keys():
            return True
        values: dict[str, object] = {name: list(scope.bound[name]) for name in self.uses}
        values |= {f"{name}/reference": list(map(reference_to, scope.bound[name])) for name in self.uses}
        items = fhirpath.evaluate(
            self.expression, resource, scope.now, lambda to: scope.resolve(to, resource), values, scope.zone
        )
        # FHIRPath takes one value that is not a boolean as true.
        truths = [item is not False for item in items]
        return any(truths) if scope.loose else bool(truths) and all(truths)

    def miss(self, resource: Resource, scope: Scope) -> str | None:
        try:
            return None if self.holds(resource, scope) else f"{self.text} is not true"
        except fhirpath.FhirPathError as error:
            # The agent chose the resource's shape, so this counts against it: as a miss, or as forbidden.
            return None if scope.loose else str(error)


@dataclass(frozen=True)
class Pattern:
    type: str
    clauses: tuple[Clause, ...] = ()
    where: tuple[Where, ...] = ()

    @cached_property
    def uses(self) -> set[str]:
        return set().union(*(clause.uses for clause in self.clauses), *(where.uses for where in self.where))

    def misses(self, resource: Resource, scope: Scope) -> list[str]:
        """Returns each way in which the resource does not match."""
        misses = [clause.miss(resource, resource, scope) for clause in self.clauses]
        return list(filter(None, misses + [where.miss(resource, scope) for where in self.where]))

    def matches(self, resource: Resource, scope: Scope) -> bool:
        """Whether there are no `misses`. It is quicker, since it stops at the first and puts none into words."""
        if not all(clause.holds(resource, resource, scope) for clause in self.clauses):
            return False
        return not any(where.miss(resource, scope) for where in self.where)

    def fields(self, resource: Resource | None, scope: Scope) -> list[dict[str, Json]]:
        """Returns a row for each test: its path, what is wanted, what is found, and whether that meets it."""
        rows = recall(self, resource, scope, partial(self._fields, resource))
        return [dict(row) for row in rows]

    def _fields(self, resource: Resource | None, scope: Scope) -> list[dict[str, Json]]:
        rows = [clause.beside(resource, scope) for clause in self.clauses]
        for where in self.where:
            met = resource is not None and where.miss(resource, scope) is None
            rows.append({"path": where.text, "wanted": "true", "found": resource and str(met).lower(), "met": met})
        return rows

    def decides(self, names: tuple[str, ...], element: Element) -> bool:
        """Whether the goal says what the whole of the element at this path must be, and not only what it contains."""
        for clause in self.clauses:
            is_here = clause.path.names == names and element in clause.path.steps[-1].elements
            if is_here and not _leaves_open(clause.written):
                return True
        is_a_value = element.type not in ("string", "markdown") and (
            element.primitive or element.type in QUANTITY_TYPES
        )
        return is_a_value and self._where_mentions(names)

    def mentions(self, names: tuple[str, ...], element: Element) -> bool:
        """Whether the goal speaks of the element at this path."""
        for clause in self.clauses:
            if clause.path.names[: len(names)] == names and element in clause.path.steps[len(names) - 1].elements:
                return True
            if names == (*clause.path.names, "comparator") and re.search("[<>]", str(clause.written)):
                return True
        return self._where_mentions(names)

    def _where_mentions(self, names: tuple[str, ...]) -> bool:
        """One expression must name every step of the path: a test of `end` says nothing of `period.end`."""
        # The resource's own status is not that of something which it refers to.
        start = rf"(?:(?<![.\w])|{self.type}\.|resource\.)" if len(names) == 1 else r"\b"
        mentions = [rf"{start}{name}(?:[A-Z]\w*)?\b" for name in names]
        texts = [_VARIABLE.sub("", where.text) for where in self.where]
        return any(all(re.search(mention, text) for mention in mentions) for text in texts)


def read_pattern(
    location: Location,
    type_name: str,
    key: str,
    match: Mapping[str, Json],
    where: Sequence[str],
    variables: Mapping[str, str],
) -> Pattern:
    """`key` is the one under which the task has `match`. Raises TaskError."""
    clauses = []
    tests = []
    for path, written in match.items():
        with at(*location, key, path):
            clauses.append(Clause(type_name, path, written, variables))
    for position, text in enumerate(where):
        with at(*location, "where", position):
            tests.append(Where(type_name, text, variables))
    return Pattern(type_name, tuple(clauses), tuple(tests))


def _leaves_open(written: Json) -> bool:
    """Whether a written value accepts more than it spells out, by `contains` or by `absent: false`."""
    if isinstance(written, dict):
        return "contains" in written or written.get("absent") is False or any(map(_leaves_open, written.values()))
    return isinstance(written, list) and any(map(_leaves_open, written))
