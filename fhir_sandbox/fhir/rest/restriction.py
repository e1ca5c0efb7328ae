"""Holding a prepared call to a personality. It needs no store, so it can also be asked with no server."""

from collections.abc import Sequence
from dataclasses import dataclass

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.personalities.personality import Personality
from fhir_sandbox.fhir.personalities.searches import SearchRules, in_words
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.batch import require_all_prepared
from fhir_sandbox.fhir.rest.call import Call, Route
from fhir_sandbox.fhir.rest.create import condition_of
from fhir_sandbox.fhir.rest.export import split_filters
from fhir_sandbox.fhir.rest.routes import ROUTES
from fhir_sandbox.fhir.rest.search import searched_types
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, COMPARTMENTS
from fhir_sandbox.fhir.search.parsing import Pairs, read_pairs, read_types

_SEARCHES = ("search-type", "search-system", "search-compartment")
_CHANGES = ("update", "patch", "delete")


def require_route(personality: Personality, route: Route, names: dict[str, str]) -> None:
    """Raises FhirError: 404 for a type or an operation that is not offered, and 405 for an interaction."""
    type_name = names.get("type")
    offer = personality.offer(type_name) if type_name else None
    if type_name and offer is None:
        offered = [name for name in personality.types if personality.offer(name)]
        hint = "see /metadata" if personality.other_types else f"it offers {in_words(offered)}"
        raise FhirError(404, f"this server does not offer {type_name}; {hint}", "not-supported")
    if _is_offered(personality, route, names):
        return
    on_what = f" on {type_name}" if type_name else ""
    if route.is_operation:
        operations = [f"${name}" for name in (offer or personality).operations or ()]
        cause = f"this server does not support {route.interaction}{on_what}"
        raise FhirError(404, f"{cause}; its operations{on_what} are: {in_words(operations)}", "not-supported")
    if route.body == "form" and "post-search" in personality.without:
        error = FhirError(405, "this server does not support POST to _search; search with GET")
    elif "compartment" in names and not personality.allows_compartment(names["compartment"]):
        cause = f"this server does not search the {shorten(names['compartment'])} compartment"
        raise FhirError(404, f"{cause}; search a type, with a parameter such as patient", "not-supported")
    else:
        supported = in_words((offer or personality).interactions)
        error = FhirError(405, f"this server does not support {route.interaction}{on_what}; it supports {supported}")
    others = [other for other in ROUTES if other.path == route.path and _is_offered(personality, other, names)]
    error.headers["Allow"] = ", ".join(method for other in others for method in other.methods)
    raise error


def _is_offered(personality: Personality, route: Route, names: dict[str, str]) -> bool:
    type_name = names.get("type")
    if route.is_operation:
        is_handed_out = route.definition is None  # its URL comes only from a reply
        return is_handed_out or personality.allows_operation(type_name, route.interaction.removeprefix("$"))
    if route.body == "form" and "post-search" in personality.without:
        return False
    if "compartment" in names:
        is_searched = not type_name or personality.allows(type_name, "search-type")
        return is_searched and personality.allows_compartment(names["compartment"])
    if type_name:
        return personality.allows(type_name, route.interaction)
    return route.interaction == "capabilities" or any(
        map(personality.allows_on_system, route.interaction.split(" or "))
    )


@dataclass(frozen=True)
class Restriction:
    rules: SearchRules

    @property
    def personality(self) -> Personality:
        return self.rules.personality

    def apply(self, call: Call) -> None:
        """Takes out of the call whatever the server would ignore. Raises FhirError if it would refuse the call."""
        interaction = call.route.interaction
        if interaction == "search-system" and any(key == "_page" for key, _ in call.pairs):
            return  # the search that a page link stands for is held to the personality when the link is followed
        require_route(self.personality, call.route, call.names)
        if call.route.body == "bundle":
            self._bundle(call)
        elif call.route.plan:
            self._write(call)
        elif interaction in _SEARCHES:
            self._search(call)
        elif interaction == "$lastn":
            self._narrow(call, ["Observation"], own=["max"])
            self.rules.require("Observation", call.pairs)
        elif interaction in ("read", "vread"):
            self._read(call)
        elif interaction in ("$everything", "$export"):
            self._whole_record(call)

    def _bundle(self, call: Call) -> None:
        kind = call.content["type"]
        if not self.personality.allows_on_system(kind):
            raise FhirError(
                400,
                f"this server does not support {kind}; it supports {in_words(self.personality.interactions)}",
                "not-supported",
            )
        for entry in call.entries:
            try:
                if isinstance(entry.call, Call):
                    self.apply(entry.call)
            except FhirError as error:
                entry.call = error
        if kind == "transaction":
            require_all_prepared(call.entries)

    def _write(self, call: Call) -> None:
        interaction = call.route.interaction
        condition: Pairs | None = None
        if interaction == "create":
            condition = condition_of(call)
        elif interaction in _CHANGES and call.id is None:
            condition = call.pairs
        if condition is not None:
            if not self.personality.allows(call.type, f"conditional-{interaction}"):
                cause = f"this server does not support a conditional {interaction} of {call.type}"
                raise FhirError(400, f"{cause}; search first, and then write with no condition", "not-supported")
            self.rules.condition(call.type, condition)
        lacks_version = interaction in _CHANGES and "if-match" not in call.request.headers
        if lacks_version and self.personality.requires_if_match(call.type):
            cause = f"this server needs the header If-Match to {interaction} a {call.type}"
            raise FhirError(400, f'{cause}; send the version that you read, as in W/"1"', "required")
        for link in call.links if call.request.in_bundle else ():
            reference = references.conditional(link.text) if link.is_reference else None
            if reference:
                self.rules.require_searched([reference[0]])
                self.rules.condition(reference[0], read_pairs(reference[1]))

    def _search(self, call: Call) -> None:
        types = searched_types(call, self.personality)
        if not types:
            raise FhirError(400, "this server searches none of these types; see /metadata", "not-supported")
        if types == [ANY_TYPE]:
            types = self.personality.types_with("search-type")
        self.rules.require_searched(types)
        self._narrow(call, types, own=[] if "type" in call.names else ["_type"])
        owner = call.names.get("compartment", "")
        for type_name in types:
            implied = list(COMPARTMENTS.get(owner, {}).get(type_name, ()))
            if owner:
                implied += [owner.lower(), "_id"] if owner == type_name else [owner.lower()]
            self.rules.require(type_name, call.pairs, implied)

    def _read(self, call: Call) -> None:
        for header in ("if-modified-since", "if-none-match"):
            if not self.personality.allows(call.type, header):
                call.request.headers = {name: text for name, text in call.request.headers.items() if name != header}
        self._narrow(call, [call.type], own=[key for key, _ in call.pairs if key not in ("_summary", "_elements")])
        call.forgives_unknown = self._ignores(call)

    def _whole_record(self, call: Call) -> None:
        for key, value in call.pairs:
            if key == "_type" and value:
                for type_name in read_types(value):
                    if type_name not in self.personality.visible_types:
                        raise FhirError(400, f"_type: this server does not offer {type_name}", "not-supported")
            elif key == "_typeFilter":
                for type_name, query in filter(None, map(references.conditional, split_filters(value))):
                    self.rules.narrow([type_name], read_pairs(query), ignores=False)
        self._narrow(call, [ANY_TYPE], own=[key for key, _ in call.pairs if key != "_count"])
        call.forgives_unknown = None

    def _narrow(self, call: Call, types: Sequence[str], own: Sequence[str]) -> None:
        """`own` are the keys that belong to the interaction, and not to a search."""
        others = [pair for pair in call.pairs if pair[0] not in own]
        kept, ignored = self.rules.narrow(types, others, self._ignores(call))
        call.pairs = [pair for pair in call.pairs if pair[0] in own] + kept
        call.ignored = ignored
        call.request.ignored = [f"{item.key}={item.value}" for item in ignored]
        call.forgives_unknown = False  # or a parameter that is required could still be dropped

    def _ignores(self, call: Call) -> bool:
        """R4 lets the client ask for either (R4 search.html#errors)."""
        asked = call.request.preference("handling")
        if asked in ("strict", "lenient"):
            return asked == "lenient"
        return self.personality.unknown_parameters != "refuse"
