"""A rule: the requests that it applies to, its delay, and what is done."""

from collections.abc import Sequence
from dataclasses import dataclass

from fhir_sandbox.core.errors import suggest
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.steps import PLACEHOLDER, fill_in
from fhir_sandbox.core.task_errors import TaskError, at
from fhir_sandbox.fhir.matching.pattern import Pattern, read_pattern
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.parts.events.requests import check_search, finds_anything
from fhir_sandbox.parts.matching import matches
from fhir_sandbox.parts.part import Scene
from fhir_sandbox.parts.staff.links import patient_of
from fhir_sandbox.parts.staff.spec import Rule, Test
from fhir_sandbox.parts.world import World

_NOBODY = "Patient/-"  # for ${patient}, where a request is about no patient


@dataclass(frozen=True)
class LoadedRule:
    keys: Rule
    location: Location
    patterns: dict[str, Pattern]  # by the types that it applies to

    def applies_to(self, request: Resource, world: World) -> bool:
        pattern = self.patterns.get(request["resourceType"])
        if pattern is None or not matches(pattern, request, world):
            return False
        values = {"trigger": reference_to(request), "patient": patient_of(request) or _NOBODY}
        if any(finds_anything(search, values, world) for search in self.keys.unless):
            return False
        return all(finds_anything(search, values, world) for search in self.keys.if_found)


def read_rule(keys: Rule, location: Location, types: Sequence[str], scene: Scene) -> LoadedRule:
    """The rule is for each of the types that has the elements which it names. Raises TaskError."""
    patterns = {}
    errors = []
    for type_name in types:
        try:
            patterns[type_name] = read_test(keys, location, type_name)
        except TaskError as error:
            errors.append(error)
    if not patterns:
        raise errors[0]
    for type_name in patterns:
        samples = {"trigger": f"{type_name}/any", "patient": _NOBODY, "now": instant(scene.now)}
        for key, searches in (("if", keys.if_found), ("unless", keys.unless)):
            with at(*location, key):
                for search in searches:
                    _check_search(search, samples, scene)
    return LoadedRule(keys, location, patterns)


def _check_search(search: str, samples: dict[str, str], scene: Scene) -> None:
    for name in PLACEHOLDER.findall(search):
        if name not in samples:
            hint = suggest(name, samples) or "; use ${patient}, ${trigger} or ${now}"
            raise ValueError(f"has ${{{name}}}, which has no value here{hint}")
    check_search(fill_in(search, samples), scene)


def read_test(keys: Test, location: Location, type_name: str) -> Pattern:
    """Raises TaskError."""
    return read_pattern(location, type_name, "match", keys.match, keys.where, {})
