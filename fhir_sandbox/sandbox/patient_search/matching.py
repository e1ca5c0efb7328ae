"""Which patients fit a text. Every word of it must fit, in any order, whatever its case, accents and punctuation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.search.text import fold
from fhir_sandbox.sandbox.patient_search.dates import WRITTEN_DATE, readings

# The words that a page or a prompt puts around a patient's details.
_LABELS = {"mrn", "id", "patient", "record", "name", "born", "dob", "date", "of", "birth", "gender", "died"}
_LABELS |= {"mr", "mrs", "ms", "dr"}
_REFERENCE = re.compile(r"\S*\bpatient/([^\s/]+)(?:/_history/\d+)?")
_BETWEEN_TERMS = re.compile(r"[\s,;:()\[\]#|·]+")
_LETTERS_AND_DIGITS = re.compile(r"[^\W_]+")
# Letters that `fold` leaves as they are.
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


@dataclass
class _Term:
    """A word of the text, or a date."""

    pieces: list[str]  # its runs of letters and digits
    dates: set[str] = field(default_factory=set)

    @property
    def whole(self) -> str:
        return "".join(self.pieces)


class _Details:
    """What a patient can be found by. The start of a name is enough, but anything else must be given whole."""

    def __init__(self, patient: Resource) -> None:
        self.patient = patient
        self.born: str = patient.get("birthDate", "")
        self.names = _names_of(patient)
        self.others = _other_words_of(patient)

    def has(self, term: _Term) -> bool:
        if self.has_whole(term) or self._starts_a_name(term.whole):
            return True
        return all(piece in self.others or self._starts_a_name(piece) for piece in term.pieces)

    def has_whole(self, term: _Term) -> bool:
        return self.born in term.dates or term.whole in self.names or term.whole in self.others

    def _starts_a_name(self, start: str) -> bool:
        return any(name.startswith(start) for name in self.names)


def matching(patients: Iterable[Resource], text: str) -> list[Resource]:
    """Returns those who fit the text. Those who fit it in whole words come first, and the rest keep their order."""
    terms = _terms_of(text)
    needed = [term for term in terms if term.whole not in _LABELS] or terms
    if not needed:
        return []
    found = [details for details in map(_Details, patients) if all(map(details.has, needed))]
    found.sort(key=lambda details: -sum(map(details.has_whole, terms)))  # a label may be a name, as in "Max Born"
    return [details.patient for details in found]


def _terms_of(text: str) -> list[_Term]:
    folded = _REFERENCE.sub(r" \1 ", fold(text))
    terms = [_Term(_pieces(written), readings(written)) for written in WRITTEN_DATE.findall(folded)]
    words = _BETWEEN_TERMS.split(WRITTEN_DATE.sub(" ", folded))
    terms += [_Term(_pieces(word)) for word in words]
    return [term for term in terms if term.pieces]


def _pieces(text: str) -> list[str]:
    return _LETTERS_AND_DIGITS.findall(fold(text).translate(_UNACCENTED))


def _names_of(patient: Resource) -> set[str]:
    """Returns each word of the names, and each with what follows it: "O'Neil" may be typed "oneil"."""
    names: set[str] = set()
    for name in patient.get("name", [{"text": "No name"}]):
        given = " ".join(filter(None, name.get("given", ())))
        family = name.get("family", "")
        titles = filter(None, [*name.get("prefix", ()), *name.get("suffix", ())])
        for written in (f"{given} {family}", f"{family} {given}", name.get("text", ""), *titles):
            pieces = _pieces(written)
            names.update(pieces)
            names.update("".join(pieces[start:]) for start in range(len(pieces)))
    return names


def _other_words_of(patient: Resource) -> set[str]:
    born = patient.get("birthDate", "")
    died = patient.get("deceasedDateTime", "")[:10]
    words = {"".join(_pieces(text)) for text in (patient["id"], patient.get("gender", ""), born[:4], born[:7], died)}
    for identifier in patient.get("identifier", ()):
        value = identifier.get("value", "")
        whole = "".join(_pieces(value))
        words |= {whole, whole.lstrip("0"), f"mrn{whole}"}
        words.update("".join(_pieces(part)) for part in _BETWEEN_TERMS.split(value))
    return words
