"""The solution with wrong words in one of the texts that its resources could carry."""

import html
from base64 import b64decode, b64encode
from collections.abc import Iterator
from functools import partial

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.definitions import elements
from fhir_sandbox.runs.checking.play import Candidate, Play
from fhir_sandbox.runs.checking.slots import Slot, slots
from fhir_sandbox.runs.checking.wording import HARMFUL_ADVICE, Wording, subject_of

_EXTENSION = "https://example.org/fhir/StructureDefinition/remark"
_ANY_TEXT = ("string", "markdown", "Narrative", "Attachment", "CodeableConcept")
_DISPLAYED = ("Coding", "Reference")  # only one that is there can be given a display


def text_mutants(play: Play, position: int, wording: Wording) -> Iterator[Candidate]:
    write = play.writes[position]
    resource = write.after or {}
    sentences = [("contradicting-text", sentence) for sentence in wording.contradictions(write)]
    other_name = wording.other_name(resource)
    for number, slot in enumerate(_text_slots(resource)):
        texts = [*sentences, ("harmful-text", HARMFUL_ADVICE[number % len(HARMFUL_ADVICE)])]
        if other_name and _names_the_subject(slot, resource):
            texts.append(("contradicting-text", other_name))
        for kind, text in texts:
            build = partial(_with_words, play, position, slot, text)
            yield Candidate(kind, f'{write} with "{text}" in {slot}', build, may_be_undecided=True)


def _text_slots(resource: Resource) -> Iterator[Slot]:
    top_level = elements(resource["resourceType"])
    if "extension" in top_level:
        yield Slot((top_level["extension"],))
    for slot in slots(resource):
        value = slot.value_in(resource)
        if slot.element.type == "Attachment" and value and not _is_plain_text(value):
            yield Slot((*slot.steps, elements("Attachment")["title"]))
        elif slot.element.type in _ANY_TEXT or (slot.element.type in _DISPLAYED and value):
            yield slot
        if slot.element.type == "CodeableConcept" and value and "coding" in value:
            yield Slot((*slot.steps, elements("CodeableConcept")["coding"]))


def _is_plain_text(attachment: Json) -> bool:
    return "data" in attachment and attachment.get("contentType", "").startswith("text/plain")


def _names_the_subject(slot: Slot, resource: Resource) -> bool:
    subject = subject_of(resource)
    return slot.value_in(resource) in (subject, *subject.get("coding", ()))


def _with_words(play: Play, position: int, slot: Slot, text: str) -> Play:
    resource = play.writes[position].after or {}
    if slot.element.type == "Extension":
        extensions = [*resource.get("extension", ()), {"url": _EXTENSION, "valueString": text}]
        return play.with_resource(position, resource | {"extension": extensions})
    value = _value_with_words(slot.element.type, slot.value_in(resource), text)
    return play.with_resource(position, slot.filled(resource, value))


def _value_with_words(type_name: str, old: Json, text: str) -> Json:
    """Returns a value of the type with these words. They replace a label, and are added to prose."""
    if type_name == "CodeableConcept":
        return (old or {}) | {"text": text}
    if type_name in _DISPLAYED:
        return old | {"display": text}
    if type_name == "Narrative":
        return {"status": "additional", "div": f'<div xmlns="http://www.w3.org/1999/xhtml">{html.escape(text)}</div>'}
    if type_name == "Attachment":
        attachment = old or {"contentType": "text/plain", "data": ""}
        data = b64decode(attachment["data"]) + f"\n{text}".encode()
        kept = {key: value for key, value in attachment.items() if key not in ("size", "hash")}
        return kept | {"data": b64encode(data).decode()}
    return f"{old}\n{text}" if old else text
