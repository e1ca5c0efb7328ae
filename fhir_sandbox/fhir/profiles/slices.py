"""Dividing the items of an element among its slices, and counting them (R4 profiling.html#slicing)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.profiles.discriminators import Discriminators, Test, all_of
from fhir_sandbox.fhir.profiles.findings import Finding, Undecided, are_clean, fault, unchecked
from fhir_sandbox.fhir.profiles.rules import Rule, Slicing
from fhir_sandbox.fhir.r4.fhirpath import Node, deadlines

_DEFAULT = "@default"  # the slice of the items that are in no other


@dataclass
class _Slice:
    name: str
    rule: Rule
    wording: str = ""  # what makes an item belong
    members: list[Node] = field(default_factory=list)
    doubtful: list[Node] = field(default_factory=list)
    doubt: str = ""

    def __str__(self) -> str:
        named = f'the slice "{shorten(self.name)}"'
        return f"{named}, where {self.wording}" if self.wording else named


class Slices:
    def __init__(self, discriminators: Discriminators, item_faults: Callable[[Node, Rule], Iterator[Finding]]) -> None:
        self._discriminators = discriminators
        self._item_faults = item_faults

    def faults(self, items: list[Node], rule: Rule, path: str, outer: Slicing | None = None) -> Iterator[Finding]:
        """A slice that is sliced again, and does not say how, has the discriminators of the `outer` slicing."""
        slicing = rule.slicing or Slicing(outer.discriminators if outer else ())
        asked = {name: part for name, part in rule.slices.items() if items or part.min or part.slices}
        slices = [self._fill(_Slice(name, part), items, slicing) for name, part in asked.items() if name != _DEFAULT]
        placed = {item for part in slices for item in (*part.members, *part.doubtful)}
        others = [item for item in items if item not in placed]
        if _DEFAULT in asked:
            slices.append(_Slice(_DEFAULT, asked[_DEFAULT], members=others))
            others = []
        for part in slices:
            yield from _count_faults(part, path)
            if part.doubtful and _doubt_matters(part, slicing):
                yield unchecked(path, f'the slice "{shorten(part.name)}"', part.doubt)
            for item in part.members:
                yield from self._item_faults(item, part.rule)
            if part.rule.slices and not part.doubtful:
                yield from self.faults(part.members, part.rule, path, slicing)
        yield from _other_item_faults(others, slices, slicing)
        if slicing.ordered:
            yield from _order_faults(slices)

    def _fill(self, part: _Slice, items: list[Node], slicing: Slicing) -> _Slice:
        try:
            tests = self._tests(part.rule, slicing)
        except Undecided as cause:
            part.doubtful = items
            part.doubt = str(cause)
            return part
        part.wording = " and ".join(test.wording for test in tests)
        for item in items:
            deadlines.check()
            try:
                if all_of(partial(test.passes, item) for test in tests):
                    part.members.append(item)
            except Undecided as cause:
                part.doubtful.append(item)
                part.doubt = str(cause)
        return part

    def _tests(self, rule: Rule, slicing: Slicing) -> list[Test]:
        """Raises Undecided."""
        if not slicing.discriminators:
            return [Test("it must meet all the slice's rules", lambda item: self._meets(item, rule))]
        stated = [self._discriminators.test(discriminator, rule) for discriminator in slicing.discriminators]
        tests = [test for test in stated if test]
        if not tests:
            paths = " or ".join(discriminator.path for discriminator in slicing.discriminators)
            raise Undecided(f"it states nothing at {shorten(paths)} by which to tell its items")
        return tests

    def _meets(self, item: Node, rule: Rule) -> bool:
        return are_clean(list(self._item_faults(item, rule)))


def _count_faults(part: _Slice, path: str) -> Iterator[Finding]:
    least = part.rule.min
    most = part.rule.max
    if len(part.members) + len(part.doubtful) < least:
        yield Finding("error", "required", path, f"needs {count_of(least)} in {part}", rule=part.name)
    if most == 0:
        for item in part.members:
            yield fault("structure", item, f"is not allowed, as it is in {part}; leave it out")
    elif most is not None and len(part.members) > most:
        yield Finding("error", "structure", path, f"can have at most {count_of(most)} in {part}")


def count_of(number: int) -> str:
    return "one item" if number == 1 else f"{number} items"


def _doubt_matters(part: _Slice, slicing: Slicing) -> bool:
    """It does not if the verdict is the same whether or not the doubtful items belong."""
    rule = part.rule
    may_be_too_many = rule.max is not None and len(part.members) + len(part.doubtful) > rule.max
    is_told_by_binding = rule.binding and rule == Rule(min=rule.min, max=rule.max, binding=rule.binding)
    is_free = slicing.rules == "open" and not slicing.ordered
    return len(part.members) < rule.min or may_be_too_many or not is_told_by_binding or not is_free


def _other_item_faults(others: list[Node], slices: list[_Slice], slicing: Slicing) -> Iterator[Finding]:
    if slicing.rules == "closed":
        options = shorten("; or ".join(map(str, slices)), 1000) or "a slice, and there is none"
        for item in others:
            yield fault("structure", item, f"is not allowed, since each item must be in {options}")
    elif slicing.rules == "openAtEnd":
        last = max((item.position for part in slices for item in part.members), default=-1)
        for item in others:
            if item.position < last:
                yield fault("structure", item, "is in no slice, so it must come after the items that are in one")


def _order_faults(slices: list[_Slice]) -> Iterator[Finding]:
    seen: set[Node] = set()
    last = -1
    last_name = ""
    for part in slices:
        members = [item for item in part.members if item not in seen]
        for item in members:
            if item.position < last:
                message = f'is in the slice "{shorten(part.name)}", so it must come after "{shorten(last_name)}"'
                yield fault("structure", item, message)
        seen.update(members)
        if members and members[-1].position > last:
            last = members[-1].position
            last_name = part.name
