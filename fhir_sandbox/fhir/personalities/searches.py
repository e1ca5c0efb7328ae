"""Which parameters of a search a personality takes, and which it must have."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.personalities.personality import FEATURES, Personality
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.criteria import MAX_LINKS, RESULT_PARAMETERS
from fhir_sandbox.fhir.search.fulltext import FIELDS
from fhir_sandbox.fhir.search.parameters import Parameter, parameters
from fhir_sandbox.fhir.search.parsing import Pairs

ParametersOf = Callable[[str], Mapping[str, Parameter]]  # those that the sandbox itself has for a type
_EXCLUDING = ("missing", "not", "not-in")  # with these a parameter narrows too little to count as given


class Ignored(NamedTuple):
    key: str
    value: str
    cause: str


class NotOffered(Exception):
    """The server does not know a parameter, and may refuse it or ignore it."""


def in_words(names: Sequence[str] | None) -> str:
    return shorten(", ".join(names or ()), 1000) or "none"


@dataclass
class SearchRules:
    """Holds searches to a personality. Its methods raise FhirError."""

    personality: Personality
    parameters_of: ParametersOf = parameters
    _chains: dict[tuple[str, str], str | NotOffered] = field(default_factory=dict)

    def narrow(self, types: Sequence[str], pairs: Pairs, ignores: bool) -> tuple[list[tuple[str, str]], list[Ignored]]:
        """Returns the parameters that take effect, and those that are ignored."""
        has_id = any(key == "_id" and value for key, value in pairs)
        kept = []
        ignored = []
        for key, whole in pairs:
            is_list = key.partition(":")[0] in ("_include", "_revinclude", "_sort")
            values = []
            effective = key
            for value in whole.split(",") if is_list else [whole]:
                try:
                    effective = self._offered(types, key, value.strip(), has_id)
                    values.append(value)
                except NotOffered as cause:
                    if not ignores:
                        raise FhirError(400, str(cause), "not-supported") from None
                    ignored.append(Ignored(key, value, str(cause)))
            if values:
                kept.append((effective, ",".join(values)))
        return kept, ignored

    def require(self, type_name: str, pairs: Pairs, implied: Sequence[str] = ()) -> None:
        """Checks that the search has a required combination. `implied` are the parameters that its path stands for."""
        offer = self.personality.offer(type_name)
        if offer is None or not offer.required:
            return
        given = {*implied, *_names_given(pairs)}
        if not any(given.issuperset(combination) for combination in offer.required):
            ways = "; or ".join(" and ".join(combination) for combination in offer.required)
            raise FhirError(400, f"a search of {type_name} on this server needs {ways}", "required")

    def require_searched(self, types: Sequence[str]) -> None:
        for type_name in types:
            if not self.personality.allows(type_name, "search-type"):
                cause = f"this server does not search {shorten(type_name)}; see /metadata"
                raise FhirError(400, cause, "not-supported")

    def condition(self, type_name: str, pairs: Pairs) -> list[tuple[str, str]]:
        """Returns the search of a conditional write, a reference or an export. Nothing in it is ever ignored."""
        kept, _ = self.narrow([type_name], pairs, ignores=False)
        self.require(type_name, kept)
        return kept

    def _offered(self, types: Sequence[str], key: str, value: str, has_id: bool) -> str:
        """Returns the key as it takes effect. Raises NotOffered."""
        name = key.partition(":")[0]
        if name in (*RESULT_PARAMETERS, "_totalMethod"):
            self._check_result_parameter(types, key, value)
            return key
        keys = {self._filter(type_name, key) for type_name in types}
        if has_id and key != "_id" and any(map(self.personality.keeps_id_alone, types)):
            raise NotOffered(f'beside _id, this server takes no other filter, such as "{shorten(key)}"')
        if len(keys) > 1:
            raise NotOffered(f'"{shorten(key)}" leads to other types from each of these; search one type at a time')
        return keys.pop() if keys else key

    def _check_result_parameter(self, types: Sequence[str], key: str, value: str) -> None:
        personality = self.personality
        name, _, modifier = key.partition(":")
        if name == "_totalMethod":
            name = "_total"
        if name in personality.without:
            left = [other for other in FEATURES if other in RESULT_PARAMETERS and other not in personality.without]
            raise NotOffered(f"this server does not support {name}; of that kind it supports {in_words(left)}")
        asks_for_total = (
            (name == "_total" and value != "none")
            or (name == "_summary" and value == "count")
            or (name == "_count" and set(value) == {"0"})
        )
        if asks_for_total and personality.totals is not True:
            raise NotOffered(f"this server does not count matches, as {key}={shorten(value)} asks; read the pages")
        if name == "_sort" and value:
            for type_name in types:
                self._require_name(type_name, value.removeprefix("-"))
        elif name in ("_include", "_revinclude") and value:
            self._check_include(types, name, value, iterates=bool(modifier))

    def _check_include(self, types: Sequence[str], name: str, include: str, iterates: bool) -> None:
        personality = self.personality
        reverse = name == "_revinclude"
        if iterates and "iterate" in personality.without:
            raise NotOffered(f"this server does not support {name}:iterate; search again from what it includes")
        source, _, rest = include.partition(":")
        link, _, target = rest.partition(":")
        for type_name in filter(None, (source if reverse and rest else "", target)):
            if type_name not in personality.visible_types:
                raise NotOffered(f"{name}={shorten(include)}: this server does not offer {shorten(type_name)}")

        # It must be listed by each type that it can start from.
        parameter = self.parameters_of(source).get(link) if source in personality.visible_types else None
        starts = set(personality.visible_types) if iterates else set(types)
        if rest and not reverse:
            starts &= {source}
        elif target:
            starts &= {target}
        elif parameter:
            starts &= parameter.targets
        is_listed = [personality.allows_include(start, include, reverse) for start in starts or types]
        is_named_here = include != "*" and any(self._lists(type_name, include, reverse) for type_name in types)
        if not (all(is_listed) or is_named_here):
            offer = personality.offer(types[0])
            listed = offer.listed_includes(reverse) if offer else None
            cause = f"this server does not support {name}={shorten(include)}"
            raise NotOffered(f"{cause}; for {types[0]} it supports {in_words(listed)}")

    def _lists(self, type_name: str, include: str, reverse: bool) -> bool:
        """A type may list an include that goes on from another, as Oracle Health's Slot has Schedule:actor."""
        offer = self.personality.offer(type_name)
        return offer is not None and include in (offer.listed_includes(reverse) or ())

    def _filter(self, type_name: str, key: str) -> str:
        """Returns the key, with a chain's type named if only one of its types is offered. Raises NotOffered."""
        if key.count(".") + key.count("_has:") > MAX_LINKS:
            return key  # the search itself refuses it
        offer = self.personality.offer(type_name)
        if offer and key in (offer.parameters or ()):
            return key
        if key.partition(":")[0] == "_has":
            return self._has(key)
        head, dot, rest = key.partition(".")
        name, _, modifier = head.partition(":")
        if dot and offer and f"{name}.{rest}" in (offer.parameters or ()):
            return key
        self._require_name(type_name, name)
        if dot:
            return self._chain(type_name, name, modifier, rest)
        allowed = self.personality.modifiers
        if modifier[:1].islower() and allowed is not None and modifier not in allowed:
            cause = f'this server does not support the modifier ":{shorten(modifier)}"'
            raise NotOffered(f"{cause}; it supports {in_words(allowed)}")
        return key

    def _require_name(self, type_name: str, name: str) -> None:
        """A name that the server has and the sandbox lacks passes, so the search refuses it and never ignores it."""
        offer = self.personality.offer(type_name)
        if offer is None:
            raise NotOffered(f"this server does not offer {shorten(type_name)}")
        if name in (offer.parameters or ()) or name in self.personality.parameters:
            return
        own = [*self.parameters_of(type_name), *FIELDS]
        if offer.parameters is not None or name not in own:
            offered = [known for known in own if self.personality.allows_parameter(type_name, known)]
            cause = f'this server has no search parameter "{shorten(name)}" for {type_name}'
            raise NotOffered(f"{cause}; it has {in_words(sorted(offered))}")

    def _has(self, key: str) -> str:
        if "_has" in self.personality.without:
            raise NotOffered("this server does not support _has; search the other type, and follow its references")
        pieces = key.split(":", 3)
        if len(pieces) != 4:
            return key  # the search itself refuses it
        _, source, name, rest = pieces
        self._require_name(source, name)
        return f"_has:{source}:{name}:{self._followed(source, rest)}"

    def _chain(self, type_name: str, name: str, target: str, rest: str) -> str:
        if "chains" in self.personality.without:
            raise NotOffered(f"this server does not support chains; find the id first, and give it as {name}")
        if target:
            return f"{name}:{target}.{self._followed(target, rest)}"
        parameter = self.parameters_of(type_name).get(name)
        if parameter is None or parameter.kind != "reference":
            return f"{name}.{rest}"  # the search itself refuses it

        # With no :Type, a chain means every type that has the next parameter, and the server may offer only some.
        following = rest.partition(".")[0].partition(":")[0]
        is_common = following in ("_has", *FIELDS)
        meant = [other for other in sorted(parameter.targets) if is_common or following in self.parameters_of(other)]
        offered = {}
        causes = []
        for other in sorted(meant or parameter.targets, key=lambda other: other != "Patient"):
            try:
                offered[other] = self._followed(other, rest)
            except NotOffered as cause:
                causes.append(cause)
        if not offered:
            raise causes[0]
        if not causes and len(set(offered.values())) == 1:
            return f"{name}.{offered.popitem()[1]}"
        if len(offered) > 1:
            raise FhirError(400, f"name the type of this chain, as in {name}:{next(iter(offered))}.{shorten(rest)}")
        [(only, key)] = offered.items()
        return f"{name}:{only}.{key}"

    def _followed(self, type_name: str, key: str) -> str:
        """Each step is worked out once, since a reference to any type would multiply them."""
        if (type_name, key) not in self._chains:
            try:
                if not self.personality.allows(type_name, "search-type"):
                    raise NotOffered(f"this server does not search {shorten(type_name)}")
                self._chains[type_name, key] = self._filter(type_name, key)
            except NotOffered as cause:
                self._chains[type_name, key] = cause
        result = self._chains[type_name, key]
        if isinstance(result, NotOffered):
            raise result
        return result


def _names_given(pairs: Pairs) -> Iterator[str]:
    """Yields each filter's name without its modifiers. A chain counts only under its whole name."""
    for key, value in pairs:
        if value.strip() and key.rpartition(":")[2] not in _EXCLUDING:
            yield ".".join(link.partition(":")[0] for link in key.split("."))
