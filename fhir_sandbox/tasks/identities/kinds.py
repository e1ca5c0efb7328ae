"""What each value of a resource says about who is who. Its FHIR type tells, wherever it stands."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.definitions import DATE_TYPES, Element, named
from fhir_sandbox.fhir.r4.references import target


class Kind(Enum):
    KEPT = auto()  # a code, a unit, the URL of a code system
    LABEL = auto()  # the display of a code from a public system
    DROPPED = auto()  # a photo, a map position, or the size or hash of a file that may change
    ID = auto()
    REFERENCE = auto()
    GIVEN_NAME = auto()
    FAMILY_NAME = auto()
    WHOLE_NAME = auto()  # as someone typed it, perhaps with a title
    ORGANIZATION = auto()
    IDENTIFIER = auto()
    CONTACT = auto()
    STREET = auto()
    TOWN = auto()
    DATE = auto()
    BIRTH_DATE = auto()
    URL = auto()
    TEXT = auto()
    MARKUP = auto()
    FILE = auto()
    TASK_TEXT = auto()  # outside any resource, such as the instruction


class Spot(NamedTuple):
    """Where a value stands."""

    kind: Kind
    place: str
    key: str = ""
    gender: str = ""  # of the person whom its resource is about
    is_search: bool = False  # the value is searched for, and so may be only the start of one


_PEOPLE = frozenset({"Patient", "Practitioner", "PractitionerRole", "RelatedPerson", "Person"})
_PUBLIC_HOST = re.compile(
    r"([\w-]+\.)*(hl7\.org|fhir\.org|loinc\.org|snomed\.info|nih\.gov|cdc\.gov|cms\.gov|unitsofmeasure\.org"
    r"|ama-assn\.org|nema\.org|nucc\.org|w3\.org|whocc\.no|who\.int|ihe\.net)"
)
_CDC_RACES = "urn:oid:2.16.840.1.113883.6.238"
_NAME_EXTENSION = re.compile(r"(?i)(maiden-?name|humanname-\w+-(name|family))$")
_BY_ELEMENT = {
    "HumanName.given": Kind.GIVEN_NAME,
    "HumanName.family": Kind.FAMILY_NAME,
    "HumanName.text": Kind.WHOLE_NAME,
    "HumanName.prefix": Kind.KEPT,
    "HumanName.suffix": Kind.KEPT,
    "Annotation.authorString": Kind.WHOLE_NAME,
    "AuditEvent.agent.name": Kind.WHOLE_NAME,
    "ContactDetail.name": Kind.WHOLE_NAME,
    "Contributor.name": Kind.WHOLE_NAME,
    "FamilyMemberHistory.name": Kind.WHOLE_NAME,
    "Organization.name": Kind.ORGANIZATION,
    "Organization.alias": Kind.ORGANIZATION,
    "Identifier.value": Kind.IDENTIFIER,
    "ContactPoint.value": Kind.CONTACT,
    "Address.text": Kind.STREET,
    "Address.line": Kind.STREET,
    "Address.city": Kind.TOWN,
    "Address.district": Kind.TOWN,
    "Address.postalCode": Kind.IDENTIFIER,
    "Address.state": Kind.KEPT,
    "Address.country": Kind.KEPT,
    "Reference.reference": Kind.REFERENCE,
    "Reference.type": Kind.KEPT,
    "Attachment.size": Kind.DROPPED,
    "Attachment.hash": Kind.DROPPED,
    "Signature.data": Kind.DROPPED,
    "Location.position": Kind.DROPPED,
    "Device.udiCarrier.carrierAIDC": Kind.DROPPED,
    "Coverage.class.value": Kind.IDENTIFIER,
    "AuditEvent.agent.network.address": Kind.IDENTIFIER,
    "Bundle.entry.request.url": Kind.REFERENCE,
    "Bundle.entry.fullUrl": Kind.REFERENCE,
    "Subscription.criteria": Kind.REFERENCE,
    "Extension.url": Kind.KEPT,
    "Coding.version": Kind.KEPT,
    "SampledData.data": Kind.KEPT,
    "Parameters.parameter.name": Kind.KEPT,
}
# These are identifiers in whichever type has them, though R4 makes them plain strings.
_IDENTIFIER_KEYS = ("subscriberId", "serialNumber", "distinctIdentifier", "carrierHRF", "preAuthRef", "altId", "uid")
_BY_TYPE = {
    "string": Kind.TEXT,
    "markdown": Kind.TEXT,
    "xhtml": Kind.MARKUP,
    "base64Binary": Kind.FILE,
    "uri": Kind.URL,
    "url": Kind.URL,
    "uuid": Kind.IDENTIFIER,
    "oid": Kind.IDENTIFIER,
}


def is_public_host(host: str) -> bool:
    """Whether the host publishes standards, and so says nothing of any hospital."""
    return _PUBLIC_HOST.fullmatch(host) is not None


def is_public_url(url: str) -> bool:
    host = url.partition("://")[2].partition("/")[0]
    return url == _CDC_RACES or is_public_host(host)


def is_own_system(value: str, kind: Kind) -> bool:
    """Whether it is the URL of a code system, an extension or a profile that is no public standard's."""
    return kind is Kind.KEPT and value.startswith(("http://", "https://")) and not is_public_url(value)


def kind_of(owner: str, element: Element, siblings: dict[str, Json], targets: Iterable[str] = ()) -> Kind:
    """`owner` is the type that has the element. `targets` are the types that a Reference may point at there."""
    name = f"{owner}.{element.key}"
    if name in _BY_ELEMENT:
        return _BY_ELEMENT[name]
    if element.key == "photo":
        return Kind.DROPPED
    if element.key in _IDENTIFIER_KEYS:
        return Kind.IDENTIFIER
    if element.type in DATE_TYPES:
        return Kind.BIRTH_DATE if element.key == "birthDate" else Kind.DATE
    if element.key == "id":
        return Kind.ID if element.type == "id" else Kind.TASK_TEXT
    if element.key in ("system", "unit", "linkId"):
        return Kind.KEPT
    if name == "Coding.display" and is_public_url(str(siblings.get("system"))):
        return Kind.LABEL
    if name == "Reference.display":
        return _kind_of_display(siblings, set(targets))
    if name == "Extension.valueString" and _NAME_EXTENSION.search(str(siblings.get("url"))):
        return Kind.WHOLE_NAME
    return _BY_TYPE.get(element.type, Kind.KEPT)


def _kind_of_display(reference: dict[str, Json], targets: set[str]) -> Kind:
    literal = target(str(reference.get("reference")))
    if literal:
        targets = {literal.type}
    elif "type" in reference:
        targets = {str(reference["type"])}
    if targets & _PEOPLE:
        return Kind.WHOLE_NAME
    return Kind.ORGANIZATION if targets == {"Organization"} else Kind.TEXT


def element_at(type_name: str, names: Iterable[str]) -> tuple[str, Element] | None:
    """Returns the element at a path, after the type that has it. It stops early at one that is dropped whole."""
    found = None
    for name in names:
        candidates = named(type_name, name)
        if not candidates:
            return None
        found = (type_name, candidates[0])
        if kind_of(*found, {}) is Kind.DROPPED:
            break
        type_name = candidates[0].type
    return found
