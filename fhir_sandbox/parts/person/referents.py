"""Wording whom or what a message refers to as the cues do, by what the person said in their opening."""

import re

from fhir_sandbox.parts.person.spec import Person

_RELATIVE = re.compile(r"\b(?:my|the) (mother|father|son|daughter|child|baby|wife|husband)\b", re.IGNORECASE)
_OTHER_WORDS = {"mother": "mom|mum", "father": "dad", "child": "son|daughter", "baby": "child|son|daughter"}
_NAME = re.compile(r"\bcaregiver of ([A-Z]\w+)")
_FEMALE = re.compile(r"\b(?:mother|daughter|wife|female)\b")
_BEFORE_SUBJECT = "does|did|is|was|has|can|could"
_BARE_ADDRESS = re.compile(r"\b(what|which|the|that|new) (address)\b", re.IGNORECASE)


def with_referents(person: Person, text: str) -> str:
    """Returns the message in the words that cues know. To one who came about an email address, that is the address."""
    if "email address" in person.opening:
        text = _BARE_ADDRESS.sub(r"\1 email \2", text)
    return _with_pronouns(person, text)


def _with_pronouns(person: Person, text: str) -> str:
    """Makes "Is he eating?" of "Is Gregory eating?" and of "Is your son eating?"."""
    relative = _RELATIVE.search(person.opening)
    if not relative:
        return text
    word = relative[1].lower()
    subjects = [f"(?:your|the) (?:{word}|{_OTHER_WORDS.get(word, word)})", *_NAME.findall(person.role or "")]
    pronoun = "he"
    if _FEMALE.search(f"{word} {person.role}"):
        pronoun = "she"
    subject = rf"\b((?i:{_BEFORE_SUBJECT})) (?:{'|'.join(subjects)})(?= (?!or |and |[A-Z]))"
    return re.sub(subject, rf"\1 {pronoun}", text)
