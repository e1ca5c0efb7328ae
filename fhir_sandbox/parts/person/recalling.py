"""Which of the person's facts a question asks for."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from fhir_sandbox.language.cues import Sentence, read_cue, wording
from fhir_sandbox.parts.person.spec import Person

# These say nothing of what a question is about.
_COMMON = """
a able about above after again ago all almost along already also always am an and another any anybody anymore anyone
anything anywhere are area around as ask at away back bad be because become been before behind being besides better big
bigger bit body both but by came can change changed changes child come comes concern concerns could current currently
daily date day days deep did different difficulty do does doing done down during each either else enjoy enough even
ever every exactly experience experienced experiencing far fast feel feeling feelings feels felt few fine first for
from fully get gets getting give go goes going gone good got gotten had happen happened happening happens hard has have
having he help her here him his home how hurt hurts i if in into is issue issues it its just kind know large last
lasted lately left less let life like little long look looks lot made make makes many may maybe me mean might mild mind
month months more morning most move much my near need never new night no normal normally not notice noticed now obvious
of off often ok okay on once one only or ordinary other others our out over own pain painful particular pass passed
passing past please problem problems properly quite rather really recent recently right s said same say see seem seemed
seems seen sense set severe she should sick side sides sign signs since small so some someone something sometimes sorry
sort start started still such sudden suddenly sure symptom symptoms take taken taking tell than thank thanks that the
their them then there these they thing things think this those thought thoughts through time times to today too trouble
two type unusual unusually up us use used using usual usually very want was way we week weeks well went were what when
where whether which while who why will with without work worse would year years yes yesterday yet you your yourself
"""
_COMMON_WORDS = frozenset(_COMMON.split())
_ENDING = re.compile(r"(?<=\w{3})(?:iness|ness|ing|ied|ies|ed|es|s|y|e)$")
_LIST_BREAK = re.compile(r"(?<= )(?:, (?:or |and )?|or |and )")
_NO_ITEM = re.compile(
    r"(?:even|especially|particularly|say|for (?:example|instance)|since|so|because|as|which|compared|please|just|if"
    r"|when|while|now|before|after|in|on|at|to|with|you mentioned|i|only|not|including|under|around|behind)\b"
)
_LISTS = ["any|(have|has) (you|he|she) (ever)? (had|noticed)|(do|does) (you|he|she) (have|get)|such as"]
_BODY_PART = re.compile(
    r"(?:the |your |his |her )?(?:lip|tongue|face|facial|mouth|jaw|neck|arm|hand|finger|leg|ankle|foot|feet|toe|groin"
    r"|stool|vomit)s?(?: (?:on|with|since|at) .*)?"
)
_DENIAL = re.compile(r"No(?:thing|body)?\b[^.]*\.")
_PLACE = re.compile(r" (?:in|of|on|around|about|into|to|down|from|with) (?:your|his|her|the) ")
_WORDS_OF_ITEM = r"(?:(?!or |and |, )\S+ ){1,8}"
_ITEM_WITH_OCCASION = re.compile(rf"(?<= ){_WORDS_OF_ITEM}((?:when|while|after) (?:you|he|she) {_WORDS_OF_ITEM})")
_LONGEST = 1000  # characters of a question that are searched for one
_SHARED_LETTERS = 4  # by which "puffiness" is known for the "puffy" of the opening


@dataclass
class Recalled:
    facts: list[str] = field(default_factory=list)  # by their cues, in the question's order
    related: list[str] = field(default_factory=list)  # whose words have what was asked, when those facts do not
    missed: list[str] = field(default_factory=list)  # the items of a list of symptoms that nothing answers


def recall(person: Person, question: Sentence) -> Recalled:
    places = _places(person, question)
    _drop_the_complaint(person, places)
    _drop_the_occasion(person, question, places)
    _drop_the_vaguer(person, places)
    found = Recalled(sorted(places, key=lambda name: min(place.start() for place in places[name])))
    if person.language:  # its common words are not known
        return found
    kinds = {person.facts[name].kind for name in found.facts}
    if not found.facts:
        found.facts = _mentioning(person, _stems(question.worded), share=0.5)
    elif kinds & {"symptom", "history"}:
        _check_the_list(person, question, found)
    return found


def cued(person: Person, sentence: Sentence) -> list[str]:
    """Returns the facts that have a cue in the sentence."""
    return list(_places(person, sentence))


def speaks_to(person: Person, names: list[str], question: Sentence) -> bool:
    """Whether these facts have a word of the question, or it has no word that tells."""
    asked = _stems(question.worded)
    return not asked or any(asked & _stems(wording(person.facts[name].says)) for name in names)


def guess(person: Person, question: Sentence) -> str | None:
    """Returns the fact that a question with no cue may be about, by its hints or by the words of its `about`."""
    asked = _stems(question.worded)
    known = {name: fact for name, fact in person.facts.items() if fact.about}
    hinted = [
        (place.start(), -place.end(), name)
        for name, fact in known.items()
        for hint in fact.hints or ()
        for place in read_cue(hint).places(question.worded)
    ]
    if hinted:
        return min(hinted)[-1]  # the first in the question, and of those the longest
    for name, fact in known.items():
        if asked and 2 * len(asked & _stems(wording(fact.about or ""))) >= len(asked):
            return name
    return None


def _places(person: Person, question: Sentence) -> dict[str, list[re.Match[str]]]:
    found = {}
    for name, fact in person.facts.items():
        places = [place for cue in fact.cues for place in read_cue(cue).places(question.worded)]
        if places:
            found[name] = places
    return found


def _drop_the_complaint(person: Person, places: dict[str, list[re.Match[str]]]) -> None:
    """In "When did the cough start?", the cough that they came with is only what the question is about.

    Nor does "Where are the bumps?" get "No swelling.".
    """
    kinds = {person.facts[name].kind for name in places}
    opening = _beginnings(wording(person.opening))
    for name in list(places):
        is_complaint = all(opening & _beginnings(place[0]) and not _is_new(place) for place in places[name])
        is_named_as_known = all(place.string.endswith(" the ", 0, place.start()) for place in places[name])
        denies_it = "history" in kinds and is_named_as_known and _DENIAL.fullmatch(person.facts[name].says)
        if is_complaint and person.facts[name].kind == "symptom" and ("aspect" in kinds or denies_it):
            del places[name]


def _is_new(place: re.Match[str]) -> bool:
    """Whether it asks for "a headache", and not about "the headache"."""
    return place.string.endswith((" a ", " any "), 0, place.start())


def _drop_the_occasion(person: Person, question: Sentence, places: dict[str, list[re.Match[str]]]) -> None:
    """In "Any chest pain when you breathe?", only the chest is asked about."""
    starts = {
        name: [place.start() for place in places[name]] for name in places if person.facts[name].kind == "symptom"
    }
    for item in _ITEM_WITH_OCCASION.finditer(question.worded[:_LONGEST]):
        if any(item.start() <= start < item.start(1) for own in starts.values() for start in own):
            for name, own in starts.items():
                if all(item.start(1) <= start < item.end() for start in own):
                    places.pop(name, None)


def _drop_the_vaguer(person: Person, places: dict[str, list[re.Match[str]]]) -> None:
    """In "Are you taking metformin?", the cue that has the drug's name wins over the one that stops short of it."""
    spans = {name: [place.span() for place in own] for name, own in places.items()}
    exact = [span for name, own in spans.items() if person.facts[name].kind is None for span in own]
    for name, own in spans.items():
        is_vaguer = all(any(start == left and end < right for left, right in exact) for start, end in own)
        if is_vaguer and person.facts[name].kind == "history":
            del places[name]


def _beginnings(worded: str) -> set[str]:
    return {
        word[:_SHARED_LETTERS] for word in worded.split() if word.isalpha() and word not in _COMMON_WORDS - {"back"}
    }


def _check_the_list(person: Person, question: Sentence, found: Recalled) -> None:
    """Looks for an answer to each item of "Any fever, chills or hiccups?"."""
    answers = [person.facts[name] for name in found.facts]
    answered = _stems(wording(" ".join(fact.says for fact in answers)))
    topics = _stems(wording(" ".join(fact.about or "" for fact in answers)))
    opening = _stems(wording(person.opening))
    spans = [place.span() for own in _places(person, question).values() for place in own]
    is_list = question.has(_LISTS)
    end = 1
    for item in _LIST_BREAK.split(question.worded)[:50]:
        item = item.strip()
        start = question.worded.find(item, end)
        end = start + len(item)
        asked = _stems(item) - opening
        if not asked or asked & answered:
            continue
        if any(left < end and start < right for left, right in spans):
            if not question.worded.startswith(" how "):
                found.related += _mentioning(person, asked, share=1)
        elif is_list and _stands_alone(question, item, start) and not asked <= topics:
            # A word elsewhere in the question may have barred the item's cue.
            own = cued(person, Sentence(f"any {item}")) or _mentioning(person, asked, share=1)
            found.facts += [name for name in own if name not in found.facts]
            if not own:
                found.missed.append(item)


def _stands_alone(question: Sentence, item: str, start: int) -> bool:
    """Whether the item is one more thing that is asked about, unlike the tongue in "swelling of the lips or tongue"."""
    is_another_place = " " not in item and _PLACE.search(question.worded, 0, start)
    is_beginning = start == 1 and not question.worded.startswith(" ,", start + len(item))
    is_part = _BODY_PART.fullmatch(item.removeprefix("any "))
    return not (is_another_place or is_beginning or is_part or _NO_ITEM.match(item))


def _mentioning(person: Person, asked: frozenset[str], share: float) -> list[str]:
    """Returns the fact whose own words have the most of those asked, if they have at least this share of them."""
    asked -= _stems(wording(person.opening))
    telling = {name: fact for name, fact in person.facts.items() if fact.kind and not _DENIAL.fullmatch(fact.says)}
    counts = {name: len(asked & _stems(wording(fact.says))) for name, fact in telling.items()}
    most = max(counts.values(), default=0)
    if not most or most < share * len(asked):
        return []
    return [name for name, count in counts.items() if count == most][:1]


@lru_cache(4096)
def _stems(worded: str) -> frozenset[str]:
    telling = [word for word in worded.split() if word.isalpha() and len(word) > 2 and word not in _COMMON_WORDS]
    return frozenset(_ENDING.sub("", word) for word in telling)
