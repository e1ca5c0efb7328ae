"""`--language`: the person speaks another language than English."""

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.parts.pack_entries import find_entry
from fhir_sandbox.parts.person.spec import Lines, Person

ENGLISH = "en"


class Language(Shape):
    name: Text
    greeting: Text
    lines: Lines


def find_language(packs: Packs, code: str | None) -> Language | None:
    """Returns None for English. Raises InputError."""
    if code is None or code == ENGLISH:
        return None
    return find_entry(Language, packs, "languages", code, [ENGLISH])


def translated(person: Person, code: str, language: Language) -> Person:
    """With no translation the person only greets, and leaves the rest for a model to put in the language."""
    spoken = {"language": language.name, "lines": language.lines}
    translation = person.translations.get(code)
    if translation is None and not person.opening:
        return person.model_copy(update=spoken)
    if translation is None:
        return person.model_copy(update=spoken | {"opening": language.greeting, "goes_on": person.opening})
    facts = dict(person.facts)
    for name in facts.keys() & translation.facts:
        words = translation.facts[name]
        facts[name] = facts[name].model_copy(update={"says": words.says, "cues": [*words.cues, *facts[name].cues]})
    return person.model_copy(update=spoken | {"opening": translation.opening, "facts": facts, "asides": []})
