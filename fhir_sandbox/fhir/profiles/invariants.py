"""A profile's invariants, by FHIRPath (R4 conformance-rules.html#constraints)."""

import time
from collections.abc import Callable, Iterator

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.profiles import bounded
from fhir_sandbox.fhir.profiles.bindings import is_member
from fhir_sandbox.fhir.profiles.findings import Finding, Undecided, path_of, unchecked
from fhir_sandbox.fhir.profiles.rules import Invariant
from fhir_sandbox.fhir.profiles.surroundings import Resolver, Surroundings, root_resource
from fhir_sandbox.fhir.r4.fhirpath import FhirPathError, Node, deadlines
from fhir_sandbox.fhir.r4.fhirpath.checking import Checker
from fhir_sandbox.fhir.r4.fhirpath.evaluation import Function, Scope
from fhir_sandbox.fhir.r4.fhirpath.syntax import Expression, parse
from fhir_sandbox.fhir.r4.fhirpath.values import Item, single, single_value, truth_of

# Says whether a node meets the profile with this URL. Raises Undecided.
Conforms = Callable[[Node, str], bool]
_SECONDS = 2.0  # for one evaluation
_SLOW = 0.02  # an evaluation that takes longer counts against the request's time
_VARIABLES = dict.fromkeys(("context", "resource", "rootResource"), "Resource")  # of any type


class Invariants:
    def __init__(self, surroundings: Surroundings, resolver: Resolver, conforms: Conforms) -> None:
        self._surroundings = surroundings
        self._resolver = resolver
        self._conforms = conforms
        self._functions = bounded.FUNCTIONS | {
            "resolve": Function(self._resolve, range(1)),
            "memberOf": Function(self._member_of, range(1, 2)),
            "conformsTo": Function(self._conforms_to, range(1, 2)),
        }
        self._trees: dict[str, Expression] = {}

    def faults(self, node: Node, invariant: Invariant, resource: Node) -> Iterator[Finding]:
        key = shorten(invariant.key)
        try:
            if self._holds(node, invariant.expression, resource):
                return
        except Undecided as cause:
            yield unchecked(path_of(node), f"the invariant {key}", cause)
            return
        message = f"breaks {key}: {shorten(invariant.wording or invariant.expression, 400)}"
        broken = Finding("error", "invariant", path_of(node), message, rule=invariant.key)
        yield broken._replace(kind="warning") if invariant.is_warning else broken

    def _holds(self, node: Node, expression: str, resource: Node) -> bool:
        """As in HL7's validator, an expression that gives nothing does not hold. Raises Undecided."""
        surroundings = self._surroundings
        if surroundings.budget.slow_invariant_seconds <= 0:
            raise Undecided("the request's invariants took too long")
        variables: dict[str, list[Item]] = {
            "context": [node],
            "resource": [resource],
            "rootResource": [root_resource(resource)],
        }
        scope = bounded.BoundedScope(
            self._functions, variables, surroundings.now, surroundings.zone, surroundings.read, [node]
        )
        started = time.thread_time()
        try:
            tree = self._checked(expression)
            with deadlines.until(time.monotonic() + min(_SECONDS, deadlines.seconds_left())):
                return truth_of(scope.evaluate(tree)) is True
        except FhirPathError as error:
            raise Undecided(shorten(str(error), 200)) from None
        except TimeoutError:
            raise Undecided("it takes too long") from None
        except (ArithmeticError, RecursionError):
            raise Undecided("it is out of range, or nested too deeply") from None
        finally:
            seconds = time.thread_time() - started
            if seconds > _SLOW:
                surroundings.budget.slow_invariant_seconds -= seconds

    def _checked(self, expression: str) -> Expression:
        """A name that R4 has nowhere is a mistake, which must not refuse a write. Raises FhirPathError."""
        if not expression:
            raise FhirPathError("it has no FHIRPath expression")
        if expression not in self._trees:
            tree = parse(expression)
            Checker(self._functions, _VARIABLES, ()).types(tree, None)
            self._trees[expression] = tree
        return self._trees[expression]

    def _resolve(self, scope: Scope, items: list[Item]) -> list[Item]:
        """A reference that cannot be followed leaves the invariant undecided, where FHIRPath would drop it."""
        [context] = scope.variables["context"]
        assert isinstance(context, Node)
        targets: list[Item] = []
        for item in items:
            source = context
            text: object = item
            if isinstance(item, Node):
                source = item
                text = item.data if item.is_primitive else item.holder.get("reference")
            if isinstance(text, str):
                targets.append(self._resolver.target(text, source))
        return targets

    def _member_of(self, scope: Scope, items: list[Item], value_set: Expression) -> list[Item]:
        item = single(items)
        if item is None:
            return []
        node = item if isinstance(item, Node) else Node(str(item), "code")
        return [is_member(node, _url(scope, value_set), self._surroundings.terminology)]

    def _conforms_to(self, scope: Scope, items: list[Item], profile: Expression) -> list[Item]:
        item = single(items)
        if not isinstance(item, Node):
            return []
        return [self._conforms(item, _url(scope, profile))]


def _url(scope: Scope, argument: Expression) -> str:
    url = single_value(scope.evaluate(argument))
    if not isinstance(url, str):
        raise FhirPathError("memberOf() and conformsTo() need a URL")
    return url
