"""From one `name=value` to a criterion: modifiers, chains and `_has` (R4 search.html#modifiers)."""

from collections.abc import Set
from dataclasses import dataclass, replace

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, no_such_type, value_set
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search import fulltext
from fhir_sandbox.fhir.search.coded_values import CODED_MODIFIERS, CODED_TYPES, read_coded
from fhir_sandbox.fhir.search.custom import UnusableParameter
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, COMPARTMENTS, UNSUPPORTED, Parameter, parameters, within
from fhir_sandbox.fhir.search.query import (
    AnyOf,
    Branch,
    Chain,
    Composite,
    Criterion,
    HasValue,
    Not,
    Pointer,
    Present,
    ReferredToBy,
    Text,
    Token,
    Value,
)
from fhir_sandbox.fhir.search.text import composed, fold
from fhir_sandbox.fhir.search.values import Setting, bad_value, read_pointer, read_token, read_value, split, unescape
from fhir_sandbox.fhir.terminology.terminology import UnknownCodes

MODIFIERS = {
    "string": ("missing", "exact", "contains"),
    "token": ("missing", "not", "text", "of-type", *CODED_MODIFIERS),
    "reference": ("missing", "identifier"),
    "uri": ("missing", "above", "below"),
    "date": ("missing",),
    "number": ("missing",),
    "quantity": ("missing",),
    "composite": (),
}
RESULT_PARAMETERS = ("_sort", "_count", "_total", "_summary", "_elements", "_include", "_revinclude")
MAX_LINKS = 8
MAX_COST = 10_000  # values and chained types in one search, which keeps a statement within the database's limits
_CHAINED_TYPE_COST = 25


class UnknownName(FhirError):
    """What `Prefer: handling=lenient` forgives."""

    def __init__(self, message: str) -> None:
        super().__init__(400, message, "not-supported")


def find_parameter(type_name: str, name: str, setting: Setting) -> Parameter:
    by_name = parameters(type_name)
    if name in by_name:
        return by_name[name]
    custom = setting.custom.find(type_name, name)
    if custom:
        return custom
    if name in UNSUPPORTED:
        raise UnknownName(f"{name}: {UNSUPPORTED[name]}")
    names = dict.fromkeys([*by_name, *setting.custom.names(type_name)])
    hint = suggest(name, [*names, *fulltext.FIELDS, *RESULT_PARAMETERS])
    if type_name == ANY_TYPE:
        raise UnknownName(f'"{shorten(name)}" is not a search parameter of every type; name types in _type{hint}')
    listed = ", ".join(known for known in names if known[0] != "_") or "only those of every type, such as _id"
    raise UnknownName(f'{type_name} has no search parameter "{shorten(name)}"{hint or "; it has " + listed}')


def find_reference(type_name: str, name: str, setting: Setting) -> Parameter:
    parameter = find_parameter(type_name, name, setting)
    if parameter.kind != "reference":
        raise FhirError(400, f"{name} of {type_name} is a {parameter.kind}, not a reference, so it cannot be followed")
    if "Resource" in parameter.types:
        raise FhirError(400, f"{name} of {type_name} lies inside the bundle, and cannot be followed", "not-supported")
    return parameter


def check_target(parameter: Parameter, type_name: str) -> str:
    if type_name not in RESOURCE_TYPES:
        raise UnknownName(f"{parameter.name}: {no_such_type(type_name)}")
    if type_name not in parameter.targets:
        raise FhirError(400, f"{parameter.name} refers to {' or '.join(sorted(parameter.targets))}, not {type_name}")
    return type_name


def in_compartment(type_name: str, owner_type: str, owner_id: str) -> Criterion:
    """Matches what is in the owner's compartment, the owner included (R4 compartmentdefinition.html)."""
    by_name = parameters(type_name)
    names = [name for name in COMPARTMENTS[owner_type].get(type_name, ()) if name in by_name]
    ways: list[Criterion] = [HasValue(by_name[name], (Pointer(owner_type, owner_id),)) for name in names]
    if type_name == owner_type:
        ways.append(HasValue(by_name["_id"], (Token(None, owner_id),)))
    if not ways:
        raise FhirError(400, f"{type_name} is not in the {owner_type} compartment; search {type_name} directly")
    return ways[0] if len(ways) == 1 else AnyOf(tuple(ways))


@dataclass
class CriteriaReader:
    """Reads the criteria of one search. Raises FhirError."""

    setting: Setting
    cost: int = 0

    def spend(self, cost: int) -> None:
        self.cost += cost
        if self.cost > MAX_COST:
            cause = f"the search has too many values or chained types (a cost over {MAX_COST:,})"
            raise FhirError(400, f"{cause}; split it, or name a type, as in subject:Patient.name", "too-costly")

    def read(self, type_name: str, key: str, text: str) -> Criterion:
        if key.count(".") + key.count("_has:") > MAX_LINKS:
            raise FhirError(400, f"{shorten(key)}: a chain can have {MAX_LINKS} links at most", "too-costly")
        if key.partition(":")[0] == "_has":
            return self.has(type_name, key, text)
        head, dot, rest = key.partition(".")
        name, colon, modifier = head.partition(":")
        if dot:
            return self.chain(find_reference(type_name, name, self.setting), modifier, rest, text)
        if name in fulltext.FIELDS:
            if colon:
                raise UnknownName(f"{name} takes no modifier")
            self.spend(fulltext.MAX_TERMS)
            return fulltext.read_fulltext(name, text)
        parameter = find_parameter(type_name, name, self.setting)
        typed_reference = parameter.kind == "reference" and modifier[:1].isupper()
        if colon and not typed_reference:
            known = _modifiers(parameter)
            if modifier not in known:
                hint = suggest(modifier, known)
                raise UnknownName(f'{name} does not support the modifier ":{shorten(modifier)}"{hint}')
        pieces = split(text, ",")
        self.spend(len(pieces) * (1 + 8 * len(parameter.components)) + 5)
        if not all(pieces):
            raise bad_value(parameter, text, "a list of values: it has an empty one")
        if parameter.kind == "composite":
            return Composite(parameter, tuple(self.parts(parameter, piece) for piece in pieces))
        if modifier == "missing":
            if text not in ("true", "false"):
                raise bad_value(parameter, text, "true or false, which :missing needs")
            return Not(Present(parameter)) if text == "true" else Present(parameter)
        values = tuple(value for piece in pieces for value in self.values(parameter, modifier, piece))
        criterion = HasValue(parameter, values, second=modifier in ("identifier", "of-type"))
        return Not(criterion) if modifier in ("not", "not-in") else criterion

    def values(self, parameter: Parameter, modifier: str, text: str) -> list[Value]:
        if parameter.kind == "token" and modifier in CODED_MODIFIERS:
            codes = read_coded(parameter, modifier, text, self.setting)
            if len(codes) > MAX_COST:
                cause = f"{parameter.name}:{modifier} stands for over {MAX_COST:,} values; search by a part of them"
                raise FhirError(400, cause, "too-costly")
            self.spend(len(codes))
            return codes
        plain = unescape(text)
        match modifier:
            case "" | "not":
                return [read_value(parameter, text, self.setting)]
            case "exact":
                return [Text("exact", composed(plain))]
            case "contains" | "text":
                if not fold(plain):
                    raise bad_value(parameter, text, "text to search for")
                return [Text("contains" if modifier == "contains" else "starts", plain)]
            case "identifier":
                return [read_token(parameter, text)]
            case "of-type":
                pieces = [unescape(piece) for piece in split(text, "|")]
                if len(pieces) != 3 or not all(pieces):
                    raise bad_value(parameter, text, "system|code|value, which :of-type needs")
                return [Token(f"{pieces[0]}|{pieces[1]}", pieces[2])]
            case "below":
                return [Token(None, plain), Text("starts", plain.rstrip("/") + "/")]
            case "above":
                self.spend(2 * plain.count("/"))
                ends = [at + step for at, character in enumerate(plain) if character == "/" for step in (0, 1)]
                return [Token(None, plain[:end]) for end in (*ends, len(plain)) if end]
        pointer = read_pointer(parameter, text, self.setting)
        if pointer.type not in (None, check_target(parameter, modifier)):
            raise bad_value(parameter, text, f"a {modifier}")
        return [pointer._replace(type=modifier)]

    def parts(self, parameter: Parameter, text: str) -> tuple[Value, ...]:
        components = parameter.components[0]
        pieces = split(text, "$")
        is_crossed = parameter.name == "relationship" and not parameter.expression
        if is_crossed and pieces[0] in value_set("document-relationship-type"):
            pieces.reverse()  # R4's definition crosses its two parts, so servers differ
        if len(pieces) != len(components) or not all(pieces):
            raise bad_value(parameter, text, "$".join(component.kind for component in components))
        pairs = zip(components, pieces, strict=True)
        return tuple(read_value(component, piece, self.setting) for component, piece in pairs)

    def chain(self, parameter: Parameter, target: str, rest: str, text: str) -> Chain:
        targets = [check_target(parameter, target)] if target else sorted(parameter.targets)
        branches = []
        faults: list[tuple[bool, bool, int, FhirError]] = []
        for type_name in targets:
            try:
                branches.append(Branch(type_name, (self.read(type_name, rest, text),)))
            except FhirError as fault:
                # With no :Type, the chain means those targets for which the rest makes sense.
                if fault.issues[0].code == "too-costly" or isinstance(fault, UnknownCodes | UnusableParameter):
                    raise
                faults.append((isinstance(fault, UnknownName), type_name != "Patient", len(faults), fault))
            self.spend(_CHAINED_TYPE_COST)
        if not branches:
            raise min(faults)[-1]
        inside = []
        for branch in branches:
            on_container = _on_container(parameter, branch.type, branch.criteria[0])
            if on_container:
                inside.append(Branch(branch.type, (on_container,)))
        return Chain(parameter, tuple(branches), tuple(inside))

    def has(self, type_name: str, key: str, text: str) -> ReferredToBy:
        pieces = key.split(":", 3)
        if len(pieces) != 4:
            raise FhirError(400, f'"{shorten(key)}" should look like _has:Observation:patient:code')
        _, source, name, rest = pieces
        if source not in RESOURCE_TYPES:
            raise UnknownName(f"_has: {no_such_type(source)}")
        parameter = find_reference(source, name, self.setting)
        if type_name != ANY_TYPE:
            check_target(parameter, type_name)
        self.spend(_CHAINED_TYPE_COST)
        return ReferredToBy(Branch(source, (self.read(source, rest, text),)), (parameter,))


def _on_container(outer: Parameter, type_name: str, criterion: Criterion) -> Criterion | None:
    """Moves the criterion to the rows that a container has for a contained resource. Returns None if it has none."""

    def moved(inner: Parameter) -> Parameter:
        paths = tuple(within(start, type_name, path) for start in outer.paths for path in inner.paths)
        return replace(inner, paths=paths, components=tuple(tuple(map(moved, group)) for group in inner.components))

    if isinstance(criterion, Not):
        negated = _on_container(outer, type_name, criterion.criterion)
        return negated and Not(negated)
    if isinstance(criterion, Chain):
        nested = [(branch.type, _on_container(outer, type_name, branch.criteria[0])) for branch in criterion.contained]
        contained = tuple(Branch(nested_type, (test,)) for nested_type, test in nested if test)
        return Chain(moved(criterion.parameter), criterion.branches, contained)
    if isinstance(criterion, HasValue | Present | Composite) and criterion.parameter.name != "_id":
        return replace(criterion, parameter=moved(criterion.parameter))
    return None


def _modifiers(parameter: Parameter) -> list[str]:
    """Returns the modifiers that can match something in this parameter."""
    if parameter.is_phonetic:
        return ["missing"]
    needs: dict[str, Set[str]] = {
        "of-type": {"Identifier"},
        "text": {"CodeableConcept", "Coding", "Identifier"},
        "identifier": {"Reference"},
    }
    if parameter.kind == "token":
        needs |= dict.fromkeys(CODED_MODIFIERS, CODED_TYPES)
    return [name for name in MODIFIERS[parameter.kind] if name not in needs or needs[name] & parameter.types]
