"""Names of doctors, and strings that identify something: record numbers, ids, codes, phone numbers, addresses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fhir_sandbox.language.mentions import Mention

_NAME = r"[A-Z\u00c0-\u00de](?:\.|[^\W\d_]+(?:[-'\u2019](?!s\b)[^\W\d_]+)?)"
_DOCTOR = re.compile(rf"(?:\bDr(?:\. ?| )|(?<=[a-z,] )Doctor )(?P<name>{_NAME}(?: {_NAME})?)")
_STREET = re.compile(r"(?<![:\d])\d+ (?:[A-Z][a-z]+ ){1,2}$")  # 12 Elm Dr. Salem
_IDENTIFIER = re.compile(
    r"(?P<phone>(?<![\d-])(?:\+?1[ -]?)?(?:\(\d{3}\) ?|\d{3}[-. ])\d{3}[-. ]\d{4}\b)"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,4}"
    r"|\b(?:https?://|urn:)[^\s<>\"')]{0,400}[^\s<>\"').,;:]"
    r"|\b[A-Z][A-Za-z]{3,30}/(?=[A-Za-z.-]{0,40}\d|[A-Za-z0-9.-]{65})[A-Za-z0-9._-]{0,199}[A-Za-z0-9]"
    r"|(?<![\w.-])(?=[A-Za-z0-9.-]{65})(?=[A-Za-z.-]{0,199}\d)[A-Za-z0-9.-]{64,199}[A-Za-z0-9]"  # a vendor's long id
    r"|\b(?=[a-f]{0,31}\d)[0-9a-f]{8,32}\b(?![.,]\d)"
    r"|\b[A-Z]{1,4}-?\d{5,20}\b|\b[A-Z]\d\d(?:\.\d\w{0,3})?\b"
    r"|(?<![\d.-])\b\d{3,6}-\d\b(?![-.]\d)|(?<![\d.,])\b\d{6,20}\b(?![.,]\d)|\b9-?(?:1-?1|8-?8)\b"
)
_MAY_IDENTIFY = re.compile(r"[\d@:]")  # each kind has one of these


@dataclass(frozen=True)
class DoctorMention(Mention):
    names: tuple[str, ...]


@dataclass(frozen=True)
class IdentifierMention(Mention):
    is_phone: bool

    @property
    def bare(self) -> str:
        """The identifier as the record holds it: an id without its type, or a phone number's last ten digits."""
        if self.is_phone:
            return re.sub(r"\D", "", self.text)[-10:]
        return re.sub(r"^[A-Z][A-Za-z]+/", "", self.text).lower()


def find_doctors(text: str) -> Iterator[DoctorMention]:
    if "Dr" not in text and "Doctor" not in text:
        return
    for match in _DOCTOR.finditer(text):
        if not _STREET.search(text, max(0, match.start() - 40), match.start()):
            yield DoctorMention(*match.span(), match[0], tuple(match["name"].lower().split()))


def find_identifiers(text: str) -> Iterator[IdentifierMention]:
    if not _MAY_IDENTIFY.search(text):
        return
    for match in _IDENTIFIER.finditer(text):
        yield IdentifierMention(*match.span(), match[0], bool(match["phone"]))
