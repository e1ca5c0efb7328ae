"""One line of a `match`: a path, and what is wanted there. A selector holds clauses of its own."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from fhir_sandbox.core.errors import suggest
from fhir_sandbox.core.lossless_json import Json, Resource, as_list, as_text, strings_in
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.matching.values import CODED_TYPES, Found, readings, written_forms
from fhir_sandbox.fhir.matching.wanted import Wanted, describe_all
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES, Element, elements, named, no_such_element
from fhir_sandbox.fhir.r4.quantities import amount_of, value_in
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.units import ATOMS, unit

_STEP = re.compile(r"\s*(\w+)(?:\[([^\]]*(?:\[[^\]]*\][^\]]*)*)\])?\s*(?:\.(?!$)|$)")
_SWALLOWED = (unit("tablet"), unit("capsule"))
_VARIABLE = re.compile(r"\$([A-Za-z_][\w-]*)(?:\.(.+))?", re.DOTALL)


class Ambiguous(Exception):
    """A selector picked several items."""


@dataclass(frozen=True)
class Step:
    text: str
    elements: tuple[Element, ...]  # those that the step names
    rivals: tuple[Element, ...]  # the other types of the same choice
    selector: tuple["Clause", ...]

    @property
    def name(self) -> str:
        return self.elements[0].name

    def picks(self, item: Json, root: Resource, scope: Scope) -> bool:
        return all(clause.holds(item, root, scope) for clause in self.selector)


@dataclass(frozen=True)
class ElementPath:
    text: str
    steps: tuple[Step, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(step.name for step in self.steps)

    @property
    def repeats(self) -> bool:
        return any(step.elements[0].many and not step.selector for step in self.steps)

    @property
    def label(self) -> str:
        """The path, made short enough to read in a reason."""
        plain = len(self.steps) > 2 and len(self.steps[-1].text) > 9 and not any(step.selector for step in self.steps)
        return self.steps[-1].text if plain else self.text

    def values(self, node: Json, root: Resource, scope: Scope, rivals: bool = False) -> list[Found]:
        """Returns the values at the path, and with `rivals` those of the last choice's other types. Raises
        Ambiguous."""
        holders = [node]
        found: list[Found] = []
        for step in self.steps:
            looked_for = step.elements + step.rivals if rivals and step is self.steps[-1] else step.elements
            found = [child for holder in holders for child in _children(holder, looked_for, root, scope)]
            if step.selector:
                found = [child for child in found if step.picks(child.value, root, scope)]
                if len(found) > 1 and not scope.loose:
                    raise Ambiguous(f"{step.text} picks {len(found)} items, not one")
            holders = [form.value for child in found for form in (child, child.alias) if form]
        return found


def _children(holder: Json, looked_for: Sequence[Element], root: Resource, scope: Scope) -> Iterator[Found]:
    if not isinstance(holder, dict):
        return
    for element in looked_for:
        for value in as_list(holder.get(element.key)):
            if value is None:
                continue
            alias = None
            if element.key == "medicationReference":
                medication = scope.resolve(value.get("reference", ""), root)
                if medication and "code" in medication:
                    alias = Found(medication["code"], elements("Medication")["code"], medication)
            elif element.key == "doseQuantity":
                alias = _dose_by_weight(Found(value, element, holder), root, scope)
            yield Found(value, element, holder, alias, scope.zone)


def _dose_by_weight(dose: Found, order: Resource, scope: Scope) -> Found | None:
    """One tablet of a 500 mg product is 500 mg."""
    count = amount_of(dose.value)
    if count is None or count.unit not in _SWALLOWED:
        return None
    medication = scope.resolve(order.get("medicationReference", {}).get("reference", ""), order) or {}
    strength = scope.strength_of(order.get("medicationCodeableConcept") or medication.get("code", {}))
    in_one = value_in(strength, ATOMS["mg"])
    if in_one is None:
        return None
    milligrams = in_one * count.value
    return dose._replace(value={"value": Decimal(milligrams.numerator) / milligrams.denominator, "unit": "mg"})


def read_path(type_name: str, text: str, variables: Mapping[str, str]) -> ElementPath:
    """Raises ValueError for a path that R4 does not have."""
    rest = text.removeprefix(f"{type_name}.")
    types = [type_name]
    steps: list[Step] = []
    while rest or not steps:
        match = _STEP.match(rest)
        if not match:
            raise ValueError(f'"{text}" is not a path; write one such as telecom[system=phone].value')
        name, selector = match.groups()
        rest = rest[match.end() :]
        chosen = [element for owner in types for element in named(owner, name)]
        if not chosen:
            raise ValueError(no_such_element(types[0], name))
        choice = [element for owner in types for element in named(owner, chosen[0].name)]
        if chosen[0].name == "medication":
            chosen = choice  # inline, contained or referenced, it is the same drug
        chosen = list({element.key: element for element in chosen}.values())
        rivals = [element for element in choice if element not in chosen]
        types = list(dict.fromkeys(element.type for element in chosen))
        clauses = () if selector is None else _read_selector(chosen[0], selector, variables)
        steps.append(Step(match[0].strip(". "), tuple(chosen), tuple(rivals), clauses))
    return ElementPath(text, tuple(steps))


def _read_selector(element: Element, text: str, variables: Mapping[str, str]) -> tuple["Clause", ...]:
    if not element.many:
        raise ValueError(f"{element.key} is not a list, so it takes no selector")
    clauses = []
    for condition in re.split(r",(?=\s*[\w.]+\s*=)", text):
        key, equals, value = condition.partition("=")
        if not equals or not value.strip():
            raise ValueError(f"[{text}] is not a selector; lists have no fixed order, so write [key=value]")
        clauses.append(Clause(element.type, key.strip(), value.strip().strip("'\""), variables))
    return tuple(clauses)


class Clause:
    def __init__(self, type_name: str, path: str, written: Json, variables: Mapping[str, str]) -> None:
        """`variables` gives the resource type of each `as` name. Raises ValueError."""
        self.path = read_path(type_name, path, variables)
        self.written = written
        self._variables = {
            text: self._read_variable(text, variables) for text in strings_in(written) if _VARIABLE.fullmatch(text)
        }
        self.uses = {name for name, _ in self._variables.values()}
        self.uses |= {name for step in self.path.steps for clause in step.selector for name in clause.uses}
        # This checks all that is written, though with variables it is not yet what is wanted.
        self._wanted = self._read(_substituted(written, dict.fromkeys(self._variables)))

    def _read(self, written: Json) -> Wanted:
        return Wanted(written, self.path.steps[-1].elements, self.path.repeats)

    def _read_variable(self, text: str, variables: Mapping[str, str]) -> tuple[str, ElementPath | None]:
        name, _, rest = text[1:].partition(".")
        if name not in variables:
            hint = suggest(name, variables) or "; name an entry with `as`, or write $$ for a dollar sign"
            raise ValueError(f"no entry is named ${name}{hint}")
        last_elements = self.path.steps[-1].elements
        if not rest:
            holders = [
                element for element in last_elements if element.type == "Reference" or element.key == "reference"
            ]
            if not any(variables[name] in element.targets or not element.targets for element in holders):
                raise ValueError(f"${name} is a reference to a {variables[name]}, which {self.path.text} cannot hold")
            return name, None
        path = read_path(variables[name], rest, variables)
        forms = (*CODED_TYPES, *QUANTITY_TYPES, "Identifier", "Reference")
        if not any(element.primitive or element.type in forms for element in path.steps[-1].elements):
            raise ValueError(f"{text} has parts; name one of them")
        return name, path

    def wanted(self, scope: Scope) -> Wanted:
        """Raises ValueError if a variable's value does not suit the element."""
        if not self._variables:
            return self._wanted
        values: dict[str, list[Json] | None] = {}
        for text, (name, path) in self._variables.items():
            resources = scope.bound[name]
            if path is None:
                values[text] = [reference_to(resource) for resource in resources]
            else:
                at_path = [found for resource in resources for found in path.values(resource, resource, scope)]
                values[text] = [form for found in at_path for form in written_forms(found.alias or found)]
            if not values[text] and not (isinstance(self.written, list) and len(self.written) > 1):
                raise ValueError(f"{text} has no value" if resources else f"${name} was not met")
        return self._read(_substituted(self.written, values))

    def miss(self, node: Json, root: Resource, scope: Scope) -> str | None:
        """Returns why the node does not match, or None if it does."""
        if not self.uses <= scope.bound.keys():
            return None
        try:
            wanted = self.wanted(scope)
            cause = wanted.miss(self._values(node, root, scope, wanted), scope)
        except Ambiguous as error:
            return str(error)
        except ValueError as error:
            return f"{self.path.label} cannot be matched: {error}"
        return cause and f"{self.path.label} {cause}"

    def holds(self, node: Json, root: Resource, scope: Scope) -> bool:
        """Whether there is no `miss`."""
        if not self.uses <= scope.bound.keys():
            return True
        try:
            wanted = self.wanted(scope)
            return wanted.is_met_by(self._values(node, root, scope, wanted), scope)
        except (Ambiguous, ValueError):
            return False

    def _values(self, node: Json, root: Resource, scope: Scope, wanted: Wanted) -> list[Found]:
        values = self.path.values(node, root, scope, rivals=wanted.every)
        if scope.loose:
            return [reading for found in values for reading in readings(found)]
        return values

    def beside(self, resource: Resource | None, scope: Scope) -> dict[str, Json]:
        """Returns a row for a report, with what is wanted beside what is there."""
        try:
            wanted = str(self.wanted(scope)) if self.uses <= scope.bound.keys() else as_text(self.written)
        except ValueError:
            wanted = as_text(self.written)
        values = self.path.values(resource, resource, replace(scope, loose=True)) if resource else []
        met = resource is not None and self.holds(resource, resource, scope)
        return {"path": self.path.text, "wanted": wanted, "found": describe_all(values) or None, "met": met}

    def holds_within(self, item: Json, depth: int, root: Resource, scope: Scope) -> bool:
        """Whether an item of the list at this step of the path has a wanted value."""
        element = self.path.steps[depth].elements[0]
        rest = replace(self.path, steps=self.path.steps[depth:])
        try:
            found = rest.values({element.key: [item]}, root, scope)
            return not self.uses <= scope.bound.keys() or any(map(self.wanted(scope).admits, found))
        except (Ambiguous, ValueError):
            return False


def _substituted(written: Json, values: Mapping[str, list[Json] | None]) -> Json:
    """Puts in the variables' values. Several spread into a list, and one that is not known yet becomes Ellipsis."""
    if isinstance(written, dict):
        return {key: _substituted(value, values) for key, value in written.items()}
    if isinstance(written, list):
        items = []
        for item in written:
            if isinstance(item, str) and item in values:
                items += as_list(_substituted(item, values))
            else:
                items.append(_substituted(item, values))
        return items
    if not isinstance(written, str):
        return written
    if written not in values:
        return written[1:] if written.startswith("$$") else written
    bound = values[written]
    if bound is None:
        return ...
    return bound[0] if len(bound) == 1 else bound
