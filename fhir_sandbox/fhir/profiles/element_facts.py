"""Reading what one ElementDefinition asks (R4 elementdefinition.html). What R4 itself asks is left out."""

import sys
from collections.abc import Iterator, Sequence

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.profiles.errata import mended
from fhir_sandbox.fhir.profiles.rules import R4, Discriminator, Invariant, Limit, Rule, Slicing, TypeRule, type_code
from fhir_sandbox.fhir.profiles.values import has_pattern
from fhir_sandbox.fhir.r4.definitions import Element, named

_R4_VALUE_SETS = "http://hl7.org/fhir/ValueSet/"
# R4 binds these itself, and they are grammars whose codes nobody can list.
_GRAMMARS = ("mimetypes", "currencies")


def read_counts(rule: Rule, written: Json, in_r4: Sequence[Element], is_slice: bool) -> None:
    """A profile cannot loosen its base, so the stricter count stands."""
    r4_min = 0
    r4_max = None
    if in_r4 and not is_slice:
        r4_min = int(all(element.required for element in in_r4))
        r4_max = None if any(element.many for element in in_r4) else 1
    if written.get("min", 0) > max(r4_min, rule.min):
        rule.min = written["min"]
    if written.get("max", "*").isdecimal():
        most = int(written["max"][:18])
        if all(limit is None or most < limit for limit in (r4_max, rule.max)):
            rule.max = most


def read_values(rule: Rule, written: Json) -> None:
    for key, value in written.items():
        if key.startswith("fixed"):
            rule.fixed = value
        elif key.startswith("pattern"):
            rule.pattern = _both_patterns(rule.pattern, value)
        elif key.startswith("minValue"):
            rule.min_value = Limit(_type_of_key(key), value)
        elif key.startswith("maxValue"):
            rule.max_value = Limit(_type_of_key(key), value)
    rule.max_length = written.get("maxLength", rule.max_length)


def _both_patterns(inherited: Json, own: Json) -> Json:
    """A profile cannot loosen its base, so a value must include the base's pattern too."""
    if isinstance(inherited, dict) and isinstance(own, dict):
        return inherited | {key: _both_patterns(inherited.get(key), part) for key, part in own.items()}
    if isinstance(inherited, list) and isinstance(own, list):
        return [part for part in inherited if not has_pattern(own, [part])] + own
    return own


def _type_of_key(key: str) -> str:
    return named("ElementDefinition", key)[0].type


def read_binding(rule: Rule, written: Json, in_r4: Sequence[Element], is_snapshot: bool) -> None:
    binding = written.get("binding", {})
    if binding.get("strength", "required") != "required":
        rule.binding = ""  # US Core loosens a binding of R4's vital signs, and HL7's tools let it
    elif "strength" in binding and "valueSet" in binding:
        name = binding["valueSet"].partition("|")[0].removeprefix(_R4_VALUE_SETS)
        is_r4s = any(element.binding == name for element in in_r4) or (is_snapshot and name in _GRAMMARS)
        if not is_r4s:
            rule.binding = binding["valueSet"]


def lacks_value_set(rule: Rule, written: Json, in_r4: Sequence[Element]) -> bool:
    """A differential may state only the new strength. We keep no value set of a binding that was not required."""
    binding = written.get("binding", {})
    is_bound = rule.binding or any(element.binding for element in in_r4)
    return binding.get("strength") == "required" and "valueSet" not in binding and not is_bound


def read_slicing(rule: Rule, written: Json) -> None:
    if "slicing" not in written:
        return
    slicing = written["slicing"]
    inherited = rule.slicing or Slicing()
    stated = [Discriminator(part.get("type", ""), part.get("path", "")) for part in slicing.get("discriminator", ())]
    rule.slicing = Slicing(
        tuple(stated) or inherited.discriminators,
        sys.intern(slicing.get("rules", inherited.rules)),  # so that the default is left out of the table
        slicing.get("ordered", inherited.ordered),
    )


def read_types(rule: Rule, written: Json, in_r4: Sequence[Element], is_slice: bool) -> None:
    stated: dict[str, TypeRule] = {}
    for declared in written.get("type", ()):
        if "code" in declared:
            both = stated.setdefault(declared["code"], TypeRule())
            both.profiles += tuple(_profiles_of(declared))
            both.targets += tuple(filter(None, declared.get("targetProfile", ())))
    if not stated or not in_r4:
        return
    for code, own in stated.items():
        inherited = rule.types.get(code, TypeRule())
        if not is_slice:
            _drop_what_r4_asks(own, [element for element in in_r4 if type_code(element.type) == code])
        own.profiles = own.profiles or inherited.profiles
        own.targets = own.targets or inherited.targets
    is_choice = any(element.name != element.key or element.type == "Resource" for element in in_r4)
    narrows = is_choice and any(type_code(element.type) not in stated for element in in_r4)
    if narrows or any(own.profiles or own.targets for own in stated.values()):
        rule.types = stated


def _profiles_of(declared: Json) -> Iterator[str]:
    """An extension can name one element of the profile, in place of its root."""
    extras = declared.get("_profile", ())
    for position, url in enumerate(declared.get("profile", ())):
        extra = extras[position] if position < len(extras) else None
        element_id = _extension_value(extra or {}, "elementdefinition-profile-element", "valueString")
        if url:
            yield f"{url}#{element_id}" if element_id else url


def _drop_what_r4_asks(own: TypeRule, in_r4: Sequence[Element]) -> None:
    if not in_r4:
        return
    if all(R4 + element.type in map(_unversioned, own.profiles) for element in in_r4):
        own.profiles = ()
    targets = set(map(_unversioned, own.targets))
    allowed_by_r4 = {R4 + name for element in in_r4 for name in element.targets or ["Resource"]}
    if allowed_by_r4 <= targets or in_r4[0].type != "Reference":
        own.targets = ()


def _unversioned(canonical: str) -> str:
    return canonical.partition("|")[0]


def invariants_of(written: Json) -> Iterator[tuple[Invariant, str]]:
    """Yields each invariant with its source. An extension that limits a text's form becomes an invariant too."""
    for constraint in written.get("constraint", ()):
        invariant = Invariant(
            key=constraint.get("key", ""),
            expression=constraint.get("expression", ""),
            wording=constraint.get("human", ""),
            is_warning=constraint.get("severity") == "warning",
        )
        yield mended(invariant, written["path"]), constraint.get("source", "")
    form = _extension_value(written, "regex", "valueString")
    if form:
        literal = form.replace("\\", "\\\\").replace("'", "\\'")
        yield Invariant("regex", f"hasValue() implies toString().matchesFull('{literal}')", f"must match {form}"), ""
    least = _extension_value(written, "minLength", "valueInteger")
    if least:
        wording = f"needs {least} characters or more"
        yield Invariant("minLength", f"hasValue() implies toString().length() >= {least}", wording), ""


def _extension_value(holder: Json, name: str, key: str) -> Json:
    for extension in holder.get("extension", ()):
        if extension.get("url") == R4 + name:
            return extension.get(key)
    return None
