"""Finding through the index the records that are worth comparing, with merged ones taken as one person."""

from collections.abc import Sequence
from typing import NamedTuple

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.identity.traits import Traits, traits_of
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.fhir.search.query import Branch, HasValue, Text, Token, Value
from fhir_sandbox.fhir.search.text import caseless, soundex
from fhir_sandbox.fhir.search.values import Setting, read_value
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version

# The index has a number as it was written, so each usual way of writing it is looked for.
_PHONE_FORMS = ("{}{}{}", "{}-{}-{}", "({}) {}-{}", "({}){}-{}", "{}.{}.{}", "{} {} {}")
_COUNTRY_CODES = ("", "+1", "+1 ", "+1-", "1-")
_MOST_MERGES = 20


class Person(NamedTuple):
    version: Version
    traits: Traits
    is_in_use: bool


def find_people(records: Records, patient: Resource, asked: Traits) -> dict[str, Person]:
    """Returns them by id. A record that was replaced counts towards the one that replaced it."""
    event_loop.may_be_slow()
    versions = {version.id: version for version in records.scan(_branches(patient, asked))}
    resources = {id: version.resource or {} for id, version in versions.items()}
    replacers = {old: id for id, resource in sorted(resources.items()) for old in _linked(resource, "replaces")}
    survivors: dict[str, Version] = {}
    merged: dict[str, list[Resource]] = {}
    for id, version in versions.items():
        survivor = _survivor(records, version, replacers)
        survivors[survivor.id] = survivor
        if survivor.id != id:
            merged.setdefault(survivor.id, []).append(resources[id])
    people = {}
    for id, version in survivors.items():
        resource = resources.get(id) or version.resource or {}
        is_replaced = id in replacers or any(link.get("type") == "replaced-by" for link in resource.get("link", ()))
        is_in_use = resource.get("active", True) and not is_replaced
        people[id] = Person(version, traits_of(resource, merged.get(id, ())), is_in_use)
    return people


def _branches(patient: Resource, asked: Traits) -> list[Branch]:
    """A record is a candidate if it agrees in any one of these, so a slip in the others does not hide it."""
    names = {word for name in asked.family_names for word in (name, *name.split())}
    if not (names and asked.birth_date):
        names |= asked.first_names
    by_name = parameters("Patient")
    values: dict[str, Sequence[Value]] = {
        "identifier": [Token(None, value) for value in sorted(_identifier_forms(patient, asked))],
        "phonetic": [Text("equals", code) for code in sorted(set(map(soundex, names)))],
        "telecom": [Token(None, value) for value in sorted(_contact_forms(patient, asked))],
    }
    if asked.birth_date:
        values["birthdate"] = [read_value(by_name["birthdate"], asked.birth_date, Setting())]
    return [Branch("Patient", (HasValue(by_name[name], tuple(any_of)),)) for name, any_of in values.items() if any_of]


def _identifier_forms(patient: Resource, asked: Traits) -> set[str]:
    forms = {identifier["value"] for identifier in patient.get("identifier", ()) if "value" in identifier}
    for _, bare in asked.identifiers | asked.former_identifiers:
        forms |= {bare, bare.upper()}
        if len(bare) == 9 and bare.isdecimal():  # a social security number
            forms.add(f"{bare[:3]}-{bare[3:5]}-{bare[5:]}")
    return forms


def _contact_forms(patient: Resource, asked: Traits) -> set[str]:
    forms = {caseless(telecom["value"]) for telecom in patient.get("telecom", ()) if "value" in telecom}
    for digits in asked.contacts:
        if len(digits) == 10 and digits.isdecimal():
            groups = (digits[:3], digits[3:6], digits[6:])
            forms |= {code + form.format(*groups) for code in _COUNTRY_CODES for form in _PHONE_FORMS}
    return forms


def _survivor(records: Records, version: Version, replacers: dict[str, str]) -> Version:
    """Follows merges as far as the token reaches. Links that go round in a circle lead nowhere."""
    start = version
    for _ in range(_MOST_MERGES):
        onward = _linked(version.resource or {}, "replaced-by") or [replacers.get(version.id, "")]
        successor = records.peek("Patient", onward[0]) if onward[0] else None
        if successor is None or successor.body is None or not records.permits(successor, "s"):
            return version
        version = successor
    return start


def _linked(patient: Resource, kind: str) -> list[str]:
    links = [link for link in patient.get("link", ()) if link.get("type") == kind]
    targets = [references.local_target(link.get("other", {}).get("reference", "")) for link in links]
    return [target.id for target in targets if target and target.type == "Patient"]
