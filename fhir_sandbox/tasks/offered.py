"""Searching a server that has a personality, as a careful client does: by its /metadata, filtering for itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from itertools import product
from urllib.parse import parse_qsl, urlencode

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.personalities.statements import COMBINATION
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.search.criteria import RESULT_PARAMETERS
from fhir_sandbox.fhir.search.parameters import known_codes, parameters
from fhir_sandbox.tasks.own_filter import CannotSearch, matches, sort_by

Pair = tuple[str, str]
# A search by the first finds all that one by the second does.
_WIDER = {"name": ("family", "given"), "patient": ("subject",), "subject": ("patient",)}
# The categories of R4 and US Core.
_CATEGORIES = {
    "Observation": "laboratory vital-signs social-history survey imaging procedure exam therapy activity sdoh",
    "Condition": "problem-list-item encounter-diagnosis health-concern",
    "CarePlan": "assess-plan",
}


@dataclass
class Offered:
    """What a CapabilityStatement offers. `search` sends one search, and returns what all its pages hold."""

    statement: Resource
    search: Callable[[str], list[Resource]]
    zone: tzinfo

    def of(self, type_name: str) -> dict[str, Json]:
        resources = self.statement["rest"][0].get("resource", ())
        return next((resource for resource in resources if resource["type"] == type_name), {})

    def has(self, type_name: str | None, interaction: str) -> bool:
        """With no type, it is an interaction of the whole server."""
        owner = self.of(type_name) if type_name else self.statement["rest"][0]
        return any(listed["code"] == interaction for listed in owner.get("interaction", ()))

    def find(self, url: str) -> list[Resource]:
        """Returns all that the search would match on a server with no limits. Raises SandboxError."""
        type_name, _, query = url.partition("?")
        pairs = parse_qsl(query)
        filters = [pair for pair in pairs if pair[0].partition(":")[0] not in RESULT_PARAMETERS]
        found = self._find(type_name, filters)
        return sort_by(found, dict(pairs).get("_sort", ""), self.zone)

    def _find(self, type_name: str, filters: list[Pair]) -> list[Resource]:
        offer = self.of(type_name)
        listed = {parameter["name"] for parameter in offer.get("searchParam", ())}
        sent: list[Pair] = []
        left: list[Pair] = []
        for key, value in filters:
            if "." in key and key not in offer.get("documentation", ""):
                key, value = self._follow_chain(type_name, key, value)
                if not value:
                    return []
            name = key.partition(":")[0]
            wider = [other for other in _WIDER if name in _WIDER[other] and other in listed]
            if key in listed or "." in key:
                sent.append((key, value))
                continue
            left.append((key, value))
            if key in (name, f"{name}:exact") and (name in listed or wider):
                sent.append((name if name in listed else wider[0], value))
        if "_id" in dict(sent):  # some servers take no other filter beside it
            left += [pair for pair in sent if pair[0] != "_id"]
            sent = [pair for pair in sent if pair[0] == "_id"]

        found = {}
        for added in self._completions(type_name, [key for key, _ in sent]):
            for resource in self.search(f"{type_name}?{urlencode([*sent, *added], safe=':/,|')}"):
                found[resource["id"]] = resource
        return [resource for resource in found.values() if all(matches(resource, *pair, self.zone) for pair in left)]

    def _follow_chain(self, type_name: str, key: str, value: str) -> Pair:
        """Returns a filter by the resources that the chain leads to."""
        head, _, rest = key.partition(".")
        name, _, target = head.partition(":")
        following = rest.partition(".")[0].partition(":")[0]
        targets = [target] if target else sorted(parameters(type_name)[name].targets)
        meant = [other for other in targets if following in parameters(other)]
        linked = self._find("Patient" if "Patient" in meant else meant[0], [(rest, value)])
        return name, ",".join(map(reference_to, linked))

    def _completions(self, type_name: str, given: Sequence[str]) -> list[tuple[Pair, ...]]:
        """Returns what to add to each of the fewest searches that meet a required combination, and miss nothing."""
        combinations = [
            [part["valueString"] for part in extension["extension"]]
            for extension in self.of(type_name).get("extension", ())
            if extension["url"] == COMBINATION
        ]
        ways = []
        for names in combinations or [[]]:
            values = [[(name, value) for value in _every_value(type_name, name)] for name in names if name not in given]
            ways.append(list(product(*values)))
        if not any(ways):
            needed = "; or ".join(" and ".join(names) for names in combinations)
            raise CannotSearch(f"a search of {type_name} on this server needs {needed}")
        return min(filter(None, ways), key=len)


def _every_value(type_name: str, name: str) -> list[str]:
    """Returns the values with which searches together find everything, or none if they cannot be known."""
    parameter = parameters(type_name).get(name)
    if parameter is None or not parameter.paths:
        return []
    if parameter.kind == "date":
        return [] if type_name == "Patient" else ["ge1900-01-01"]
    if name == "category" and type_name in _CATEGORIES:
        return _CATEGORIES[type_name].split()
    if name == "clinical-status":
        return ["active,recurrence,relapse,inactive,remission,resolved"]
    if parameter.types == {"boolean"}:
        return ["true", "false"]
    codes = known_codes(parameter) if parameter.kind == "token" else {}
    return [",".join(codes)] if codes else []
