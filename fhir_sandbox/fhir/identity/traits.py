"""What a Patient says about who someone is, in forms that can be compared."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.search.text import fold

_PHONE_DIGITS = 10  # those before are a country's code
_FEWEST_PHONE_DIGITS = 7
_GENERATIONS = {"jr": "junior", "junior": "junior", "sr": "senior", "senior": "senior"} | {
    numeral: numeral for numeral in ("ii", "iii", "iv")
}
_TITLES = ("mr", "mrs", "ms", "miss", "mx", "dr", "md", "phd", "rn", "dds", "esq")
# How a hospital names a newborn, as in "Baby Girl B". A twin has nearly the same name.
_NEWBORN_WORDS = ("baby", "boy", "girl", "babyboy", "babygirl", "infant", "newborn", "twin")
_PLACEHOLDER_NUMBERS = ("000000000", "999999999", "unknown")  # what a clerk enters for a number that is not known
_STREET_WORDS = {
    "street": "st",
    "avenue": "ave",
    "road": "rd",
    "drive": "dr",
    "lane": "ln",
    "boulevard": "blvd",
    "court": "ct",
    "place": "pl",
    "apartment": "apt",
    "suite": "ste",
    "north": "n",
    "south": "s",
    "east": "e",
    "west": "w",
}


@dataclass
class Traits:
    identifiers: set[tuple[str, str]] = field(default_factory=set)  # system, which may be empty, and value
    former_identifiers: set[tuple[str, str]] = field(default_factory=set)
    family_names: set[str] = field(default_factory=set)  # maiden names too; a space parts the words of one
    first_names: set[str] = field(default_factory=set)
    middle_names: set[str] = field(default_factory=set)
    generations: set[str] = field(default_factory=set)
    birth_date: str = ""
    birth_order: int | None = None
    gender: str = ""
    contacts: set[str] = field(default_factory=set)  # phone numbers and email addresses
    addresses: set[tuple[str, str, str]] = field(default_factory=set)  # street, city and postal code

    @property
    def can_be_looked_for(self) -> bool:
        numbers = self.identifiers or self.former_identifiers or self.contacts
        return bool(numbers or self.family_names or self.first_names or self.birth_date)


def traits_of(patient: Resource, merged: Sequence[Resource] = ()) -> Traits:
    """`merged` are the records that it has replaced. Their names, numbers and addresses are this person's too."""
    traits = Traits(birth_date=patient.get("birthDate", ""), birth_order=patient.get("multipleBirthInteger"))
    if patient.get("gender") != "unknown":
        traits.gender = patient.get("gender", "")
    for record in (patient, *merged):
        for identifier in record.get("identifier", ()):
            is_former = record is not patient or identifier.get("use") == "old"
            held = traits.former_identifiers if is_former else traits.identifiers
            value = re.sub(r"[\s-]", "", fold(identifier.get("value", "")))
            if value and value not in _PLACEHOLDER_NUMBERS:
                held.add((identifier.get("system", ""), value))
        for name in record.get("name", ()):
            _add_name(traits, name)
        traits.contacts.update(filter(None, map(contact_of, record.get("telecom", ()))))
        for address in record.get("address", ()):
            _add_address(traits, address)
    return traits


def contact_of(telecom: Json) -> str:
    """Returns an email address, or the digits of a phone number, or nothing."""
    value = telecom.get("value", "")
    if "@" in value:
        return fold(value)
    digits = re.sub(r"\D", "", re.split("(?i)x|ext", value)[0])
    if telecom.get("system") in ("url", "other") or len(digits) < _FEWEST_PHONE_DIGITS:
        return ""
    return digits[-_PHONE_DIGITS:]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,.\-\u2010-\u2013]+", re.sub("['\u2019`]", "", fold(text)))


def _add_name(traits: Traits, name: Json) -> None:
    if name.get("use") == "anonymous":  # many are John Doe
        return
    family = _words(name.get("family", ""))
    given = [word for text in name.get("given", ()) if text for word in _words(text.replace("-", ""))]
    suffixes = [word for text in name.get("suffix", ()) if text for word in _words(text)]
    if not (family or given):
        family, given, suffixes = _parts_of(name.get("text", ""))
    if len(family) > 1 and family[-1] in _GENERATIONS:
        suffixes.append(family.pop())
    if family:
        traits.family_names.add(" ".join(family))
    if given and given[0] in _NEWBORN_WORDS:
        traits.middle_names.update(word for word in given if word not in _NEWBORN_WORDS)
    else:
        traits.first_names.update(given[:1])
        traits.middle_names.update(given[1:])
    traits.generations.update(_GENERATIONS[word] for word in suffixes if word in _GENERATIONS)


def _parts_of(text: str) -> tuple[list[str], list[str], list[str]]:
    """Reads "Dr Ada M. Okafor Jr" or "Okafor, Ada M." as a family name, given names and suffixes."""
    suffixes = [word for word in _words(text) if word in _GENERATIONS]
    before, _, after = text.partition(",")
    not_names = (*_GENERATIONS, *_TITLES)
    first_part = [word for word in _words(before.replace("-", "")) if word not in not_names]
    second_part = [word for word in _words(after.replace("-", "")) if word not in not_names]
    if second_part:
        return first_part, second_part, suffixes
    return first_part[-1:], first_part[:-1], suffixes


def _add_address(traits: Traits, address: Json) -> None:
    words = _words(" ".join(filter(None, address.get("line", ()))))
    street = " ".join(_STREET_WORDS.get(word, word) for word in words)
    place = (street, fold(address.get("city", "")), fold(address.get("postalCode", ""))[:5])
    if any(place):
        traits.addresses.add(place)
