"""Enough of a person's resource to call them by name."""

import re
from collections.abc import Mapping

from fhir_sandbox.core.lossless_json import Resource

PERSON_TYPES = ("Patient", "Practitioner", "PractitionerRole", "RelatedPerson", "Person")
_MENTION = re.compile(rf"\b(?:{'|'.join(PERSON_TYPES)})/[\w-]+(?:\.[\w-]+)*")


def people_in(text: str) -> list[str]:
    """Returns the Type/id of each person that the text refers to, once."""
    return list(dict.fromkeys(_MENTION.findall(text)))


def with_names(text: str, people: Mapping[str, Resource]) -> str:
    """Puts a name before each reference to one of the people."""

    def named(mention: re.Match[str]) -> str:
        person = people.get(mention[0], {})
        practitioner = people.get(person.get("practitioner", {}).get("reference"), {})
        name = name_of(person) or name_of(practitioner)
        return f"{name} ({mention[0]})" if name else mention[0]

    return _MENTION.sub(named, text)


def name_of(person: Resource) -> str | None:
    names: list[Resource] = person.get("name", [])
    official = [name for name in names if name.get("use") == "official"]
    name = next(iter(official + names), {})
    parts = [*name.get("given", ()), name.get("family")]
    return " ".join(filter(None, parts)) or name.get("text")


def name_card(person: Resource) -> Resource:
    """A patient's MRN tells them from a namesake, and a role has the name of its practitioner."""
    card: Resource = {key: person[key] for key in ("name", "practitioner") if key in person}
    numbers = [identifier for identifier in person.get("identifier", ()) if _is_mrn(identifier)]
    return card | {"identifier": numbers} if numbers else card


def _is_mrn(identifier: Resource) -> bool:
    return any(coding.get("code") == "MR" for coding in identifier.get("type", {}).get("coding", ()))
