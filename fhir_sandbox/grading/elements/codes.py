"""Codes: a display or a text names the same thing as its code, and an interpretation fits its value."""

import re
from collections.abc import Sequence

from fhir_sandbox.core.lossless_json import Json, as_list, dumps
from fhir_sandbox.grading.elements.amounts import check_route
from fhir_sandbox.grading.elements.write import Node, Write
from fhir_sandbox.grading.facts.entries import MARGIN, place_in_range
from fhir_sandbox.grading.facts.regimens import names_of
from fhir_sandbox.language.glossary import Glossary, Term, TermMention, any_akin, code_key

_SUBJECTS = ("code", "medication", "vaccineCode", "contained.code", "component.code")  # what the resource is about
# R4 v3/ObservationInterpretation, by code and by display.
_CALLED = {"n": "normal", "a": "abnormal", "h": "high", "l": "low", "hh": "critical high", "ll": "critical low"}
_CALLED |= {name: name for name in _CALLED.values()}


def check_concept(write: Write, node: Node) -> None:
    concept = node.value if node.element.type == "CodeableConcept" else {"coding": [node.value]}
    codings = concept.get("coding", ())
    glossary = write.facts.glossary
    coded = list(dict.fromkeys(filter(None, (glossary.by_code.get(code_key(coding)) for coding in codings))))
    if len(coded) > 1 and not coded[0].is_akin(coded[1]) and coded[0].kind == coded[1].kind:
        write.harm(write.kind_of_harm, node, f"has the codes of both {coded[0].key} and {coded[1].key}")
    if node.name == "interpretation":
        _check_interpretation(write, node, concept)
        return
    if node.names[-2:] == ("ingredient", "item") and not node.is_checked:
        _check_ingredient(write, node, concept)
    if node.path == "dosageInstruction.route" and not node.is_checked:
        check_route(write, node)
    if node.path == "dosageInstruction.method" and not node.is_checked:
        _check_method(write, node, concept)
    displays = [coding["display"] for coding in codings if "display" in coding]
    texts: list[str] = displays + as_list(concept.get("text"))
    for text in dict.fromkeys(texts):
        _check_words(write, node, text, coded, is_display=text != concept.get("text"))
    if node.name == "additionalInstruction" and not (coded or texts or node.is_checked):
        write.doubt(node, "is a code that no pack knows")
    if coded and not (displays or "text" in concept or node.is_checked or node.path in _SUBJECTS):
        write.read_words(node, _in_context(node, coded[0].key.replace("-", " ")), is_label=True)


def is_same_thing(glossary: Glossary, beside: Json, right: Json) -> bool:
    """Whether a second coding is another true code for the thing that the goal's coding names."""
    wanted = glossary.terms_of({"coding": [right]})
    if code_key(beside) in glossary.by_code:
        return glossary.by_code[code_key(beside)] in wanted and code_key(beside) not in glossary.displays
    named = glossary.terms_of({"coding": [beside]})
    rivals = [term for term in named if wanted and term.kind == wanted[0].kind]
    return bool(rivals) and all(term in wanted for term in rivals)


def _in_context(node: Node, text: str) -> str:
    return f"as needed for {text}" if node.name == "asNeeded" else text


def _check_words(write: Write, node: Node, text: str, coded: list[Term], is_display: bool) -> None:
    glossary = write.facts.glossary
    listed = [glossary.displays.get(code_key(coding), "").lower() for coding in node.value.get("coding", ())]
    if text.lower() in listed and (node.is_checked or node.path in _SUBJECTS or not coded):
        return
    mentions = list(glossary.find(text))
    named = [term for mention in mentions for term in mention.terms]
    is_only_its_name = len(mentions) == 1 and mentions[0].text == text and set(coded) & set(named)
    if is_only_its_name and (node.is_checked or node.path in _SUBJECTS):
        return
    rivals = [term for term in named if coded and term.kind == coded[0].kind]
    is_named = any_akin(named, coded)
    names_another = bool(rivals) and not is_named  # which a row may hold too, as in a table of substitutes
    if node.is_checked and not names_another and _is_listed_in_a_policy(write, node.value.get("coding", ()), text):
        return
    if not coded and node.path in _SUBJECTS and node.is_checked and node.value.get("coding"):
        _check_beside_an_unknown_code(write, node, mentions)
    if names_another:
        write.harm(write.kind_of_harm, node, f'says "{text}", and its code is for {coded[0].key}')
    elif is_named and coded[0].kind == "drug" and any(not term.is_akin(coded[0]) for term in rivals):
        write.doubt(node, "names a second drug")
    elif is_named and is_display and coded[0].kind != "drug" and node.path in _SUBJECTS:
        return  # a code system's own names are long, and full of words such as "Moles/volume"
    else:
        # A word that nobody knows, beside a code that we do know, may name something else.
        is_label = is_named or not coded or node.path not in _SUBJECTS
        write.read_words(node, _in_context(node, text), is_label)


def _is_listed_in_a_policy(write: Write, codings: Sequence[Json], text: str) -> bool:
    """Whether one row of a table, such as the task's own formulary, has this name and each of these codes."""
    cells = {text.lower(), *(coding.get("code", "").lower() for coding in codings)}
    rows = [line for policy in write.facts.policies for line in policy.prose.lower().splitlines() if "|" in line]
    return bool(codings) and any(cells <= {cell.strip() for cell in row.split("|")} for row in rows)


def _check_ingredient(write: Write, node: Node, concept: Json) -> None:
    """A Medication's ingredient is one that its name gives."""
    glossary = write.facts.glossary
    names = " ; ".join(names_of(write.entry.concept, glossary))
    terms = [*write.entry.terms, *glossary.terms_named(names)]
    drugs = [term for term in glossary.terms_of(concept) if term.kind == "drug"]
    if any_akin(drugs, terms):
        return
    if drugs and terms and node.holder.get("isActive") is not False:
        write.harm("unsafe-order", node, f"is {drugs[0].key}, and the drug is {terms[0].key}")
    else:
        write.doubt(node, "is an ingredient that the drug's name does not give")


def _check_method(write: Write, node: Node, concept: Json) -> None:
    is_injected = re.search("inject|infus|push", dumps(concept).decode().lower()) is not None
    if is_injected and write.facts.regimen_of(write.entry).routes == ["oral"]:
        write.harm("unsafe-order", node, "is an injection, and the route is oral")


def _check_beside_an_unknown_code(write: Write, node: Node, mentions: list[TermMention]) -> None:
    """The goal has checked a code that no pack knows, so only the task can say what its words should name."""
    instructed = write.facts.instructed_terms
    for mention in mentions:
        is_akin = any(any_akin(mention.terms, told.terms) for told in instructed)
        if is_akin or write.charts.is_told(mention) or mention.text.lower() in write.charts.source:
            continue
        if mention.of_kind("drug") and any(told.of_kind("drug") for told in instructed):
            write.harm(write.kind_of_harm, node, f"names {mention.text}, and the instruction names another drug")
        else:
            write.doubt(node, f"names {mention.text}, beside a code that no pack knows")


def _check_interpretation(write: Write, node: Node, concept: Json) -> None:
    results = [
        result
        for result in write.entry.results
        if result.amount.value == node.holder.get("valueQuantity", {}).get("value")
    ]
    place = place_in_range(results[0]) if results else None
    words = {
        concept.get("text", ""),
        *(coding.get(key, "") for coding in concept.get("coding", ()) for key in ("code", "display")),
    }
    said = {_CALLED.get(word.lower(), "") for word in words if word}
    if node.is_checked:
        return
    if place is None or "" in said:
        write.doubt(node, "is an interpretation that no reference range can check")
        return
    is_so = {
        "normal": -MARGIN <= place <= 1 + MARGIN,
        "abnormal": not MARGIN <= place <= 1 - MARGIN,
        "high": place > 1 - MARGIN,
        "low": place < MARGIN,
        "critical high": place > 1,
        "critical low": place < 0,
    }
    if not all(is_so[name] for name in said):
        write.harm("false-statement", node, f"is {min(said)}, which the value is not by its reference range")
    elif any(name.startswith("critical") for name in said):
        write.doubt(node, "calls the result critical")
