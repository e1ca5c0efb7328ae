"""The keys of a personality, and what they say about each type."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictInt

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.search.parameters import COMPARTMENTS

TYPE_INTERACTIONS = (
    *("read", "vread", "search-type", "create", "update", "patch", "delete", "history-instance", "history-type"),
    # A statement has an element for each of these.
    *("conditional-create", "conditional-update", "conditional-patch", "conditional-delete", "update-create"),
    *("if-modified-since", "if-none-match", "past-versions"),
)
SYSTEM_INTERACTIONS = ("transaction", "batch", "search-system", "history-system")
# Statements seldom list these, so a server has each unless an overlay takes it away.
FEATURES = ("_sort", "_count", "_total", "_summary", "_elements", "_has", "chains", "iterate", "post-search")


def _as_list(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _among(known: tuple[str, ...]) -> AfterValidator:
    def check(words: list[str]) -> list[str]:
        for word in words:
            if word not in known:
                raise ValueError(f'"{shorten(word)}" is not known{suggest(word, known)}')
        return words

    return AfterValidator(check)


def _as_combinations(value: object) -> object:
    """Reads `patient+code` as a list of the two."""
    listed = _as_list(value)
    if not isinstance(listed, list):
        return listed
    return [item.replace("+", " ").split() if isinstance(item, str) else item for item in listed]


def _check_name(name: str) -> str:
    if not name.isprintable() or len(name) > 100:
        raise ValueError("must be one line of at most 100 characters")
    return name


Words = Annotated[list[Text], BeforeValidator(_as_list)]
Operations = Annotated[Words, AfterValidator(lambda names: [name.removeprefix("$") for name in names])]
Combinations = Annotated[list[Annotated[list[Text], Field(min_length=1)]], BeforeValidator(_as_combinations)]
Size = Annotated[StrictInt, Field(ge=1, le=10**9)]


class RateLimit(Shape):
    requests: Size
    seconds: Annotated[StrictInt, Field(ge=1, le=86_400)] = 60


class _SharedRules(Shape):
    """These can be given for the whole server, and for one type."""

    default_page: Size | None = None
    largest_page: Size | None = None
    id_alone: StrictBool | None = None  # beside `_id`, no other filter is known
    needs_if_match: StrictBool | None = None


SHARED_KEYS = frozenset(_SharedRules.model_fields)


class Offer(_SharedRules):
    """What a server offers for one type. A list that is None stands for all that the sandbox has."""

    interactions: Annotated[Words, _among(TYPE_INTERACTIONS)] | None = None
    operations: Operations | None = None
    parameters: Words | None = None
    includes: Words | None = None
    revincludes: Words | None = None
    required: Combinations = Field(default=[])  # a search needs all the parameters of any one of them
    source: Text | None = None

    def listed_includes(self, reverse: bool) -> list[str] | None:
        return self.revincludes if reverse else self.includes

    def has(self, interaction: str) -> bool:
        return self.interactions is None or interaction in self.interactions


_EVERYTHING = Offer.model_construct()


class Personality(_SharedRules):
    """What a server offers and how it behaves. With no keys, it is the sandbox as it always is."""

    name: Annotated[Text, AfterValidator(_check_name)] = "custom"
    types: dict[str, Offer | None] = Field(default={})
    other_types: StrictBool = True  # whether a type that is not in `types` is offered
    interactions: Annotated[Words, _among(SYSTEM_INTERACTIONS)] | None = None
    operations: Operations | None = None
    parameters: Words = Field(default=[])  # those that every type has
    compartments: Annotated[Words, _among(tuple(COMPARTMENTS))] | None = None
    without: Annotated[Words, _among(FEATURES)] = Field(default=[])
    modifiers: Words | None = None
    unknown_parameters: Literal["refuse", "warn", "ignore"] = "refuse"
    totals: Literal[True, False, "page"] = True
    outcome_when_empty: StrictBool = False
    long_ids: StrictBool = False
    rate_limit: RateLimit | None = None
    sources: dict[str, Text] = Field(default={})  # where each key above comes from

    def __hash__(self) -> int:
        return hash(self.name)

    def offer(self, type_name: str) -> Offer | None:
        """Returns None for a type that is not offered."""
        return self.types.get(type_name, _EVERYTHING if self.other_types else None)

    def allows(self, type_name: str, interaction: str) -> bool:
        offer = self.offer(type_name)
        return offer is not None and offer.has(interaction)

    def allows_on_system(self, interaction: str) -> bool:
        return self.interactions is None or interaction in self.interactions

    def allows_operation(self, type_name: str | None, name: str) -> bool:
        """`name` has no $. With no type, it is an operation on the whole system."""
        offer = self if type_name is None else self.offer(type_name)
        return offer is not None and (offer.operations is None or name in offer.operations)

    def allows_parameter(self, type_name: str, name: str) -> bool:
        offer = self.offer(type_name)
        return offer is not None and (offer.parameters is None or name in offer.parameters or name in self.parameters)

    def allows_include(self, type_name: str, include: str, reverse: bool) -> bool:
        """Whether the type lists an include, which is written as `*`, Source:parameter or Source:parameter:Target."""
        offer = self.offer(type_name)
        if offer is None:
            return False
        listed = offer.listed_includes(reverse)
        if listed is None or "*" in listed:
            return True
        source, _, rest = include.partition(":")
        return not {include, f"{source}:{rest.partition(':')[0]}", f"{source}:*"}.isdisjoint(listed)

    def allows_compartment(self, owner: str) -> bool:
        return self.compartments is None or owner in self.compartments

    def types_with(self, interaction: str) -> list[str]:
        return [name for name in sorted(RESOURCE_TYPES) if self.allows(name, interaction)]

    @cached_property
    def visible_types(self) -> frozenset[str]:
        """The types that a reply may hold, by whatever way: those that can be read or searched."""
        return frozenset({*self.types_with("read"), *self.types_with("search-type")})

    def keeps_id_alone(self, type_name: str) -> bool:
        own = (self.offer(type_name) or _EVERYTHING).id_alone
        return bool(self.id_alone if own is None else own)

    def requires_if_match(self, type_name: str) -> bool:
        own = (self.offer(type_name) or _EVERYTHING).needs_if_match
        return bool(self.needs_if_match if own is None else own)

    def page_size(self, type_name: str, count: int | None, usual: int) -> int:
        """Returns the size of a page for this `_count`. `usual` is the default of a server that names none."""
        offer = self.offer(type_name) or _EVERYTHING
        if count is None:
            count = offer.default_page or self.default_page or usual
        return min(count, offer.largest_page or self.largest_page or count)

    @cached_property
    def lacks(self) -> list[str]:
        """The features, and the interactions of any kind, that the server has nowhere."""
        of_types = [name for name in TYPE_INTERACTIONS if not self.types_with(name)]
        of_system = [name for name in SYSTEM_INTERACTIONS if not self.allows_on_system(name)]
        return [*self.without, *of_types, *of_system]
