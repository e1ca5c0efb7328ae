"""Telling whether an item belongs to a slice (R4 profiling.html#discriminator)."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import as_list
from fhir_sandbox.fhir.profiles.bindings import is_member, wanted_code
from fhir_sandbox.fhir.profiles.findings import Undecided
from fhir_sandbox.fhir.profiles.invariants import Conforms
from fhir_sandbox.fhir.profiles.rules import BY_TYPE, Discriminator, Rule, TypeRule, type_code
from fhir_sandbox.fhir.profiles.surroundings import Resolver, Surroundings
from fhir_sandbox.fhir.profiles.values import has_stated_value, stated_value
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.fhirpath import FhirPathError, Node, syntax


class Step(NamedTuple):
    kind: Literal["child", "extension", "type", "resolve"]
    name: str = ""


class Test(NamedTuple):
    """What a slice asks at one discriminator."""

    wording: str
    passes: Callable[[Node], bool]  # takes the item, and may raise Undecided


def is_of_type(node: Node, code: str) -> bool:
    if node.type in RESOURCE_TYPES:
        return code in node.ancestry
    return code == type_code(node.type)


def any_of(tests: Iterable[Callable[[], bool]]) -> bool:
    """Raises Undecided only if no test is true."""
    doubt = None
    for test in tests:
        try:
            if test():
                return True
        except Undecided as cause:
            doubt = cause
    if doubt:
        raise doubt
    return False


def all_of(tests: Iterable[Callable[[], bool]]) -> bool:
    """Raises Undecided only if no test is false."""
    return not any_of(partial(_fails, test) for test in tests)


def _fails(test: Callable[[], bool]) -> bool:
    return not test()


class Discriminators:
    def __init__(self, surroundings: Surroundings, resolver: Resolver, conforms: Conforms) -> None:
        self._surroundings = surroundings
        self._resolver = resolver
        self._conforms = conforms

    def test(self, discriminator: Discriminator, slice_rule: Rule) -> Test | None:
        """Returns None if the slice says nothing at that path. Raises Undecided."""
        steps = _steps(discriminator.path)
        place = "it" if discriminator.path == "$this" else f"its {shorten(discriminator.path)}"
        options = []
        declared = [slice_rule.declared] if slice_rule.declared else []
        for rules in self._rules_at([*declared, slice_rule], steps):
            option = self._test(discriminator.type, rules, steps)
            if option is None:
                return None
            options.append(option)
        if not options:
            return None
        wording = f"{place} {' or '.join(option.wording for option in options)}"
        return Test(wording, lambda item: any_of(partial(option.passes, item) for option in options))

    def _test(self, kind: str, rules: list[Rule], steps: tuple[Step, ...]) -> Test | None:
        if any(rule.max == 0 for rule in rules) and steps:
            return Test("must be absent", lambda item: not self._nodes_at(item, steps))
        if kind == "exists" and any(rule.min for rule in rules):
            return Test("must be present", lambda item: bool(self._nodes_at(item, steps)))
        if kind in ("value", "pattern"):
            return self._value_test(rules, steps)
        types = next((rule.types for rule in reversed(rules) if rule.types), {})
        if kind == "type" and types:
            return self._type_test(types, steps)
        if kind == "profile" and types:
            return self._profile_test(types, steps)
        return None

    def _value_test(self, rules: list[Rule], steps: tuple[Step, ...]) -> Test | None:
        rules = rules + self._type_profile_rules(rules)
        stated = [rule for rule in rules if rule.fixed is not None or rule.pattern is not None]
        bindings = [rule.binding for rule in rules if rule.binding]
        terminology = self._surroundings.terminology

        def has_values(item: Node) -> bool:
            nodes = self._nodes_at(item, steps)
            return all(any(has_stated_value(node, rule) for node in nodes) for rule in stated)

        def has_code(item: Node) -> bool:
            return any_of(partial(is_member, node, bindings[0], terminology) for node in self._nodes_at(item, steps))

        if stated:
            return Test(" and ".join(dict.fromkeys(map(stated_value, stated))), has_values)
        if bindings:
            return Test(f"must have {wanted_code(bindings[0], terminology)}", has_code)
        return None

    def _type_test(self, types: dict[str, TypeRule], steps: tuple[Step, ...]) -> Test:
        codes: list[str] = []
        for code, details in types.items():
            if code in ("Resource", "DomainResource") and details.profiles:
                codes += map(self._type_of, details.profiles)
            else:
                codes.append(code)

        def passes(item: Node) -> bool:
            return any(is_of_type(node, code) for node in self._nodes_at(item, steps, only_type=True) for code in codes)

        return Test(f"must be of the type {' or '.join(codes)}", passes)

    def _profile_test(self, types: dict[str, TypeRule], steps: tuple[Step, ...]) -> Test:
        urls = [url for details in types.values() for url in details.profiles]
        if not urls:
            return self._type_test(types, steps)

        def passes(item: Node) -> bool:
            return any_of(partial(self._conforms, node, url) for node in self._nodes_at(item, steps) for url in urls)

        return Test(f"must meet the profile {shorten(' or '.join(urls), 400)}", passes)

    def _type_of(self, url: str) -> str:
        type_name = self._surroundings.library.type_of(url)
        if type_name is None:
            raise Undecided(f"the profile {shorten(url, 200)} is not known")
        return type_name

    def _nodes_at(self, item: Node, steps: tuple[Step, ...], only_type: bool = False) -> list[Node]:
        nodes = [item]
        for position, step in enumerate(steps):
            if step.kind == "child":
                nodes = [child for node in nodes for child in node.children(step.name)]
            elif step.kind == "extension":
                extensions = [child for node in nodes for child in node.children("extension")]
                nodes = [extension for extension in extensions if extension.holder.get("url") == step.name]
            elif step.kind == "type":
                nodes = [node for node in nodes if is_of_type(node, step.name)]
            else:
                is_last = position == len(steps) - 1
                nodes = [target for node in nodes for target in self._targets(node, only_type and is_last)]
        return nodes

    def _targets(self, reference: Node, only_type: bool) -> list[Node]:
        type_name = self._resolver.target_type(reference) if only_type else None
        if type_name:
            return [Node({}, type_name)]
        text = reference.holder.get("reference")
        return [self._resolver.target(text, reference)] if isinstance(text, str) else []

    def _rules_at(self, rules: list[Rule], steps: tuple[Step, ...]) -> Iterator[list[Rule]]:
        """Yields the rules that hold at the path. A reference with several targets gives one list for each."""
        if not steps:
            yield rules
            return
        step = steps[0]
        if step.kind == "resolve":
            for url in (url for rule in rules for details in rule.types.values() for url in details.targets):
                yield from self._rules_at([Rule(types={"Resource": TypeRule(profiles=(url,))})], steps[1:])
        elif step.kind == "type":
            yield from self._rules_at([part for rule in rules for part in _of_type(rule, step.name)], steps[1:])
        elif step == Step("child", "url") and _extension_url(rules):
            # An extension's url is that of its definition, so the definition need not be known.
            yield from self._rules_at([Rule(fixed=_extension_url(rules))], steps[1:])
        else:
            inner = _inner_rules(rules, step)
            if not any(rule.fixed is not None or rule.pattern is not None for rule in inner):
                inner = _inner_rules(self._type_profile_rules(rules), step) + inner
            yield from self._rules_at(inner, steps[1:])

    def _type_profile_rules(self, rules: list[Rule]) -> list[Rule]:
        """Returns the root of each profile that the rules leave no choice but to meet."""
        found = []
        for rule in rules:
            urls = [url for details in rule.types.values() for url in details.profiles]
            if len(urls) == len(rule.types) == 1:
                found.append(self._surroundings.rule_of(urls[0])[1])
        return found


def _inner_rules(rules: list[Rule], step: Step) -> list[Rule]:
    if step.kind == "child":
        return [child for rule in rules for child in _children(rule, step.name)]
    slices = [part for rule in rules for part in rule.children.get("extension", Rule()).slices.values()]
    return [part for part in slices if _extension_url([part]) == step.name]


def _children(rule: Rule, name: str) -> Iterator[Rule]:
    """Yields the child's rule, its slices that must be there, and its share of the parent's fixed or pattern value."""
    for child_name, child in rule.children.items():
        if name == child_name:
            yield child
            for part in child.slices.values():
                if part.min or (_is_choice(child) and len(child.slices) == 1 and part.max != 0):
                    yield part
        elif name.startswith(child_name) and name[len(child_name)].isupper():  # as in valueQuantity
            suffix = name.removeprefix(child_name)
            if suffix.lower() in map(str.lower, child.types):
                yield child
            if name in child.slices:
                yield child.slices[name]
    for whole in (rule.fixed, rule.pattern):
        if isinstance(whole, dict):
            yield from (Rule(min=1, pattern=part) for part in as_list(whole.get(name)))


def _is_choice(rule: Rule) -> bool:
    return rule.slicing is not None and rule.slicing.discriminators == BY_TYPE.discriminators


def _of_type(rule: Rule, code: str) -> list[Rule]:
    if rule.types and code not in rule.types and "Resource" not in rule.types:
        return []
    return [rule, *(part for part in rule.slices.values() if code in part.types)]


def _extension_url(rules: list[Rule]) -> str | None:
    for rule in rules:
        url = rule.children.get("url", Rule())
        if url.fixed or url.pattern:
            return str(url.fixed or url.pattern)
        profiles = rule.types.get("Extension", TypeRule()).profiles
        if len(profiles) == 1:
            return profiles[0].partition("|")[0]
    return None


@lru_cache(maxsize=256)
def _steps(path: str) -> tuple[Step, ...]:
    """Reads the part of FHIRPath that a discriminator may use (R4 fhirpath.html#simple). Raises Undecided."""
    try:
        return _steps_of(syntax.parse(path))
    except (FhirPathError, RecursionError):
        raise Undecided(f'the discriminator "{shorten(path)}" is not a simple path') from None


def _steps_of(tree: syntax.Expression | None) -> tuple[Step, ...]:
    match tree:
        case None | syntax.Variable("$this"):
            return ()
        case syntax.Member(source, name):
            return (*_steps_of(source), Step("child", name))
        case syntax.Call(source, "resolve", ()):
            return (*_steps_of(source), Step("resolve"))
        case syntax.Call(source, "extension", (syntax.Literal(str() as url),)):
            return (*_steps_of(source), Step("extension", url))
        case syntax.TypeTest(source, "ofType" | "as", wanted):
            return (*_steps_of(source), Step("type", wanted.name))
    raise FhirPathError("it is not a simple path")
