"""The ways in which a personality lets an agent find resources of a type, whichever resources those are."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from fhir_sandbox.fhir.personalities.personality import Personality
from fhir_sandbox.fhir.search.parameters import COMPARTMENTS, known_codes, parameters

OF_PATIENT = frozenset({"patient", "subject", "beneficiary"})
# Whoever knows a name can give it under any of these.
SYNONYMS = {
    "name": ("family", "given", "phonetic"),
    "family": ("name",),
    "given": ("name",),
    "phone": ("telecom",),
    "email": ("telecom",),
    "code": ("combo-code",),
    "combo-code": ("code",),
}


def can_be_tried_in_full(type_name: str, name: str) -> bool:
    """Whether an agent can search for each value of the parameter in turn, or for a range that holds them all."""
    parameter = parameters(type_name).get(name)
    if parameter is None or not parameter.paths:
        return False
    if parameter.kind == "date":
        return type_name != "Patient"  # to ask for everyone who was ever born is to search no panel
    is_closed = parameter.types == {"boolean"} or bool(known_codes(parameter))
    return parameter.kind == "token" and (is_closed or name in ("category", "clinical-status"))


@dataclass(frozen=True)
class Ways:
    personality: Personality

    def combinations(self, type_name: str) -> list[list[str]]:
        """Returns the least that each offered search must give. An empty one lists the whole type."""
        offer = self.personality.offer(type_name)
        if offer is None or not offer.has("search-type"):
            return []
        return offer.required or [[]]

    def searches(self, type_name: str, known: Collection[str]) -> bool:
        """Whether some searches, for which the agent knows these parameters, find all that those would."""
        return any(self._usable(type_name, known))

    def searches_chart(self, type_name: str, known: Collection[str] = ()) -> bool:
        """Whether the agent can ask for one patient's resources of the type, as a goal's `searched` wants."""
        personality = self.personality
        own = [name for name in OF_PATIENT if name in parameters(type_name)]
        is_named = any(personality.allows_parameter(type_name, name) for name in own)
        has_compartment = personality.allows_compartment("Patient") and type_name in COMPARTMENTS["Patient"]
        if (is_named or has_compartment) and self.searches(type_name, {*known, *own}):
            return True
        if type_name not in personality.visible_types:
            return False
        if personality.allows_operation("Patient", "everything"):
            return True
        if type_name == "DocumentReference" and personality.allows_operation(type_name, "docref"):
            return True
        is_included = any(personality.allows_include("Patient", f"{type_name}:{name}", reverse=True) for name in own)
        return is_included and bool(self.combinations("Patient"))

    def fetches(self, type_name: str) -> bool:
        """Whether a resource can be had by its id."""
        personality = self.personality
        if any(personality.allows(type_name, way) for way in ("read", "vread", "history-instance")):
            return True
        return self.searches(type_name, ["_id"])

    def exports(self, type_name: str) -> bool:
        """Whether one request gives every resource of the type."""
        personality = self.personality
        if type_name not in personality.visible_types:
            return False
        if personality.allows(type_name, "history-type") or personality.allows_operation(None, "export"):
            return True
        return type_name in COMPARTMENTS["Patient"] and personality.allows_operation("Patient", "export")

    def _usable(self, type_name: str, known: Collection[str]) -> Iterator[bool]:
        given = {*known, *(other for name in known for other in SYNONYMS.get(name, ()))}
        for combination in self.combinations(type_name):
            yield all(name in given or can_be_tried_in_full(type_name, name) for name in combination)
