"""What a profile asks beyond R4, as plain facts (R4 profiling.html)."""

from msgspec import Struct, field

from fhir_sandbox.core.lossless_json import Json

R4 = "http://hl7.org/fhir/StructureDefinition/"


class TypeRule(Struct, omit_defaults=True):
    profiles: tuple[str, ...] = ()  # the value must meet one of these
    targets: tuple[str, ...] = ()  # a reference must lead to one of these


class Invariant(Struct, omit_defaults=True):
    key: str
    expression: str
    wording: str = ""
    is_warning: bool = False


class Limit(Struct):
    type: str
    value: Json


class Discriminator(Struct, frozen=True):
    type: str
    path: str


class Slicing(Struct, frozen=True, omit_defaults=True):
    discriminators: tuple[Discriminator, ...] = ()
    rules: str = "open"
    ordered: bool = False


# How a choice and a list of extensions are sliced, where the profile does not say.
BY_TYPE = Slicing((Discriminator("type", "$this"),))
BY_URL = Slicing((Discriminator("value", "url"),))


class Rule(Struct, omit_defaults=True):
    """What is asked of an element, or of a slice of it. An item of a slice must meet the element's rule too."""

    min: int = 0
    max: int | None = None
    types: dict[str, TypeRule] = field(default_factory=dict)  # empty where R4's stand
    fixed: Json = None
    pattern: Json = None
    min_value: Limit | None = None
    max_value: Limit | None = None
    max_length: int | None = None
    binding: str = ""  # the value set, where the binding is required
    invariants: list[Invariant] = field(default_factory=list)
    same_as: str = ""  # `url#id` of an element whose rule holds here too
    slicing: Slicing | None = None
    slices: dict[str, "Rule"] = field(default_factory=dict)
    children: dict[str, "Rule"] = field(default_factory=dict)  # by name, without [x]
    declared: "Rule | None" = None  # for a slice, the one of its name in the profile of a type around it


class Profile(Struct, omit_defaults=True, eq=False):
    """A StructureDefinition, together with all that its bases ask."""

    url: str
    type: str
    root: Rule
    version: str = ""
    gaps: tuple[str, ...] = ()  # why some of its rules are missing here

    def rule_at(self, element_id: str) -> Rule | None:
        """Takes an id such as `Composition.section:results.entry`."""
        rule = self.root
        try:
            for part in element_id.split(".")[1:]:
                name, _, slice_path = part.partition(":")
                rule = rule.children[name.removesuffix("[x]")]
                for slice_name in filter(None, slice_path.split("/")):
                    rule = rule.slices[slice_name]
        except KeyError:
            return None
        return rule


def type_code(type_name: str) -> str:
    """Returns what an ElementDefinition calls one of our types. SimpleQuantity is only a profile of Quantity."""
    return "Quantity" if type_name.endswith("Quantity") else type_name
