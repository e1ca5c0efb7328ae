"""The search parameters that a record's own SearchParameter resources define."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.search.custom_definition import BadDefinition, compile_definition, restates_built_in, types_under
from fhir_sandbox.fhir.search.parameters import Parameter, parameters


class UnusableParameter(FhirError):
    """A search names a SearchParameter that cannot take effect. Not even `Prefer: handling=lenient` forgives it."""


class FaultyParameter(NamedTuple):
    id: str
    version: str
    code: str
    bases: list[str]
    cause: str

    def __str__(self) -> str:
        return f"SearchParameter/{self.id} cannot take effect: {self.cause}"


class CustomParameters:
    """`find_stored` gives every SearchParameter. It is called at most once, and never for a name that is built in."""

    def __init__(self, find_stored: Callable[[], Sequence[Resource]] = tuple) -> None:
        self._find_stored = find_stored

    @cached_property
    def _stored(self) -> Sequence[Resource]:
        return self._find_stored()

    @cached_property
    def _by_name(self) -> dict[str, list[Resource]]:
        by_name: dict[str, list[Resource]] = {}
        for definition in self._stored:
            if definition.get("status") != "retired" and definition.get("code") and _bases(definition):
                by_name.setdefault(definition["code"], []).append(definition)
        return by_name

    def find(self, type_name: str, name: str) -> Parameter | None:
        """Returns None if nothing defines the name for the type. Raises UnusableParameter."""
        rivals = self._in_force(type_name, name)
        if not rivals:
            return None
        definition, base = rivals[0]
        try:
            return self._compile(definition, base, type_name)
        except BadDefinition as fault:
            cause = f"{name}: SearchParameter/{definition['id']} cannot take effect: {fault}"
            raise UnusableParameter(400, cause, "not-supported") from None

    def names(self, type_name: str) -> list[str]:
        return [name for name in self._by_name if self._in_force(type_name, name)]

    def with_built_in(self, type_name: str) -> dict[str, Parameter]:
        """Returns all of a type's parameters. One that cannot take effect has no paths, and a search by it says why."""
        by_name = dict(parameters(type_name))
        for name in self.names(type_name):
            try:
                custom = self.find(type_name, name)
            except UnusableParameter:
                custom = Parameter(name, "special")
            if custom:
                by_name.setdefault(name, custom)
        return by_name

    def usable(self) -> Iterator[tuple[str, Parameter]]:
        """Yields each parameter that takes effect, with a type that has it, in the order of their names."""
        for name, definitions in sorted(self._by_name.items()):
            bases = {base for definition in definitions for base in _bases(definition)}
            for type_name in sorted({type_name for base in bases for type_name in types_under(base)}):
                with suppress(UnusableParameter):
                    parameter = self.find(type_name, name)
                    if parameter:
                        yield type_name, parameter

    def faults(self, definition: Resource) -> list[Issue]:
        """Says why a SearchParameter cannot take effect beside the stored ones. It need not be stored itself."""
        if definition.get("status") == "retired":
            return []
        if not (definition.get("code") and _bases(definition)):
            return [Issue("required", "it needs a code and a base to take effect", "SearchParameter")]
        for base in _bases(definition):
            try:
                self._compile(definition, base, base)
            except BadDefinition as fault:
                return [Issue("not-supported", str(fault), f"SearchParameter.{fault.element}")]
        return []

    def faulty(self) -> list[FaultyParameter]:
        """Returns each stored SearchParameter that cannot take effect."""
        found = []
        for definition in self._stored:
            version = definition.get("meta", {}).get("versionId", "")
            for fault in self.faults(definition):
                code = definition.get("code", "")
                found.append(FaultyParameter(definition["id"], version, code, _bases(definition), fault.message))
        return found

    def _in_force(self, type_name: str, name: str) -> list[tuple[Resource, str]]:
        """Returns each definition of the name, with its base that covers the type. A draft gives way to any other."""
        found = []
        for definition in self._by_name.get(name, ()):
            bases = [base for base in _bases(definition) if type_name in types_under(base)]
            if bases:
                found.append((definition, bases[0]))
        return [pair for pair in found if not is_draft(pair[0])] or found

    def _compile(self, definition: Resource, base: str, covered: str) -> Parameter | None:
        """Returns None if it restates a built-in parameter. It must have no rival on any type under `covered`."""
        _require_values(definition)
        if restates_built_in(definition, base):
            return None
        parameter = compile_definition(definition, base, self._kind_of)
        for type_name in types_under(covered):
            for rival, _ in self._in_force(type_name, definition["code"]):
                is_same = rival["id"] == definition.get("id") or _meaning(rival) == _meaning(definition)
                if not is_same and is_draft(rival) <= is_draft(definition):
                    cause = f'SearchParameter/{rival["id"]} defines "{rival["code"]}" of {type_name} differently'
                    raise BadDefinition("code", f"{cause}; retire one of the two, or choose another code")
        return parameter

    def _kind_of(self, url: str) -> str | None:
        stored = (definition for definitions in self._by_name.values() for definition in definitions)
        return next((definition.get("type") for definition in stored if definition.get("url") == url), None)


def is_draft(definition: Resource) -> bool:
    return definition.get("status") == "draft"


def _meaning(definition: Resource) -> list[object]:
    return [definition.get(key) for key in ("type", "expression", "component", "target", "xpathUsage")]


def _bases(definition: Resource) -> list[str]:
    return [base for base in definition.get("base", ()) if base]


def _require_values(definition: Resource) -> None:
    """A loaded resource may lack a required element, and in any resource an extension may stand in for its value."""
    if "type" not in definition:
        raise BadDefinition("type", "it needs a type")
    if not all("definition" in part and "expression" in part for part in definition.get("component", ())):
        raise BadDefinition("component", "each component needs a definition and an expression")
