"""What the scripted person makes of a message, by its cues."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from fhir_sandbox.language.cues import POLITE, Sentence, read_cue
from fhir_sandbox.language.sentences import sentences
from fhir_sandbox.tasks.person import Person

_START = "(please|and|also|so|now|first|next|then|lastly|finally|just|okay|ok)?"
_INVERTED = (
    "(do|does|did|is|are|was|were|have|has|can|could|would|will|may|shall|should) (you|he|she|they|it|i|we|there)"
)
# A question without its mark, by the words that it starts with.
_OPENS_QUESTION = f"{_START} ({_INVERTED}|(how|what|when|where|which|who) .. {_INVERTED})"
_LATER = (
    "get*|develop*|start*|worse*|notice|change|changes|need*|continu*|persist*|return*|come* back|does not|do not"
    "|ever again"
)
_INDIRECT = [
    f"(tell|remind|give) (me|us)|walk me through|talk me through|fill me in - if .. .. ({_LATER})"
    "|a (moment|minute|second|call)",
    "let (me|us) know - let (me|us) know (right away|immediately|at once)? (if|how it goes|when it)|if .. .. .. let",
    f"let (me|us) know if (it ever|(your|his|her) .. (is|are|has|have)) - {_LATER}|still|not",
    "let (me|us) know if (you|he|she|they|there) (have|has|are|is|s) "
    f"(had|been|having|currently|noticed|ever|on|taking|a preference|anything you|another) - {_LATER}",
    "(i|we) (just|also|still|first|will|would|do)? (just|also|first)? (need|want|like|have) to "
    "(know|ask|understand|hear|confirm|verify|get a sense|check (whether|if you))",
    "(i|we) (just|also|still|first|will)? (just|also)? need (your|his|her|their|the|a) - moment|minute|second",
    "(i am|i was|just) (wondering|curious)|(help|helpful|useful) (me)? to know",
]
_TELLING = (
    "describe|rate|list|confirm|verify|provide|share|enter|type|state|spell|explain|indicate|report any|select"
    "|send (me|your)"
)
_COMMAND = f"{_START} (please)? (go ahead and)? ({_TELLING})"
# Consent that is sought with no question.
_INVITES = [
    "(reply|say|answer|type) (with)? (yes|confirm|ok)|say the word|give (me)? the (go ahead|ok|okay|green light|nod)",
    "let me know|confirm + if .. (works|suits|ok|okay|like me to|want me to|should)|if you would like",
    "(with|once i have|need|pending) your (ok|okay|permission|go ahead|consent|approval|say so|confirmation)",
    "if you (agree|approve|confirm|say yes|are (ok|okay|happy|good) with)",
    "if that (works|is (ok|okay|all right|alright))",
]
_SEEKS_CONSENT = [
    *_INVITES,
    "(shall|should) (i|we)|(like|want|for) (me|us) to|(want|like|ready|happy|wish) to (go ahead|proceed)"
    "|(ok|okay|alright|all right|fine|good) (if|for|to|with you|by you|with that|with me)|mind if",
    f"go ahead - go ahead and (tell|give|{_TELLING})",
    "(may|can) (i|we) - (may|can) (i|we) (please|just|also|first)? (have|ask|get|take|know|check|confirm|verify|help)",
    "(does|do|would|will|is) (that|this|either|any|one) .. (work|suit|ok|okay|alright|all right|fine|acceptable|good)"
    " - still|number|address|email|pharmacy",
    "sound* (good|ok|okay|alright|all right|right|like a plan)|how does that sound|how about (i|we)"
    "|permission|consent|approv* (it|this)",
    "(which|either|any) (of (these|those|the two)|one|slot|option)? .. (work*|suit*|prefer|like|want|best) "
    "+ which (of (these|those)|one|slot|option|would|do|works|suits)|either - in person or|or (by|a)? video"
    "|or (face to face|in person)|which of (our|the) (doctors|providers|physicians|pediatricians)",
]
_MAY_SEEK_CONSENT = [
    "(would|do) you (still|also)? (like|want|wish|agree|approve|authorize)|confirm*|correct|(that|this) right|proceed"
    "|are you sure|how about|ok|okay|alright|all right|(does|would|will) .. .. .. (work|suit)|interested|want it"
    "|yes or no"
]
# It asks about what the sentence before it named.
_POINTS_BACK = [
    "(has|have|is|are|does) (any of)? (that|this|it|those|these) .. "
    "(true|the case|happened|crossed|still|accurate|apply|up to date|current|come up|you too|familiar)",
    "(how|what) about you|which .. prefer|sound like you|are there (any)? others|what should i (list|put)",
]
_OPEN_QUESTION = "(what|when|where|which|why|who|how (long|often|much|many))"
_OFFERS_MORE = [
    "(anything|something) (else|more|further) .. (help|assist|do for|need|today|i can)"
    "|(help|assist) .. (anything|something) else|(other|more|further|any) questions"
    "|(is|will) (that|this) (be)? (all|everything) - all right"
]
# A yes to these is no consent to a write.
_NEEDS_NO_CONSENT = [
    "(me to|us to|(shall|should|can|may) (i|we)) (first|also|just)? (explain|describe|tell you|go over|review|summarize"
    "|repeat|read|walk you|talk you|list|show|check|look) - and|then|or|check with|list .. as",
    f"{POLITE}|(can|could|will) you (please)? do (that|this|so)|able to (call|go|get there|do that) - or",
]
_BARE_OFFER = re.compile(" (is there |do you need |was there )?anything else ")
_FAREWELL = ["goodbye|bye|take care - take care of (it|that|this|the|your)|have a (good|great|nice) (day|one|evening)"]


@dataclass
class Heard:
    facts: list[str] = field(default_factory=list)  # that were asked for, in order
    proposals: list[str] = field(default_factory=list)  # for which consent was sought
    asks: bool = False
    closes: bool = False  # it says goodbye, or asks whether there is anything else
    may_close: bool = False  # a bare "Anything else?", which may as well be about symptoms
    wants_okay: bool = False  # it offers to explain or to look, or asks them to do something
    is_choice: bool = False  # between proposals


def hear(person: Person, text: str, doubted: list[str]) -> Heard:
    """`doubted` has the proposals that wait for an answer, which a bare "Is that okay?" is about."""
    heard, whole = Heard(), sentences(text)
    named, leads = _proposals(person, whole), dict[str, tuple[bool, bool]]()
    for before, sentence in pairwise([Sentence(""), *whole]):
        is_consent = sentence.has(_SEEKS_CONSENT) and not _is_open(sentence)
        if sentence.lead not in leads:
            leads[sentence.lead] = _is_question(Sentence(sentence.lead)), _is_request(Sentence(sentence.lead))
        is_question, is_request = leads[sentence.lead]
        is_question |= _is_question(sentence)
        is_question |= bool(person.language and _facts(person, sentence))  # its forms of request are not known
        if not (is_question or is_request or _is_request(sentence) or sentence.has(_INVITES)):
            heard.closes |= sentence.has(_FAREWELL)
            continue
        facts = [] if is_consent else _facts(person, sentence)
        if not facts and sentence.has(_OFFERS_MORE):
            heard.closes |= is_question
            continue
        if not facts and sentence.has(_NEEDS_NO_CONSENT):
            heard.wants_okay = True
            continue
        heard.may_close |= bool(_BARE_OFFER.fullmatch(sentence.worded))
        points_back = not (facts or is_consent) and sentence.has(_POINTS_BACK)
        heard.facts += _facts(person, before) if points_back else facts
        heard.asks |= is_question
        own = _proposals(person, [sentence])
        heard.is_choice |= (is_consent or len(own) > 1) and sentence.has(["or - or (not|no)|yes or"])
        if is_consent:
            first = [name for name, each in person.proposals.items() if each.accepts][:1]
            heard.proposals += own or _accepted(person, named) or named or doubted or first
        elif _may_seek_consent(person, sentence):
            heard.proposals += own or ([] if facts else _accepted(person, named) or doubted)
    heard.facts, heard.proposals = list(dict.fromkeys(heard.facts)), list(dict.fromkeys(heard.proposals))
    return heard


def _starts(sentence: Sentence, cue: str) -> bool:
    """Or one of its clauses does."""
    return any(
        sentence.worded[: each.start()].strip()[-1:] in ("", ",") for each in read_cue(cue).places(sentence.worded)
    )


def _is_open(sentence: Sentence) -> bool:
    """Which pharmacy, or what day: a question for a fact, though it ends in "shall I use?"."""
    return _starts(sentence, _OPEN_QUESTION) and not sentence.has(_SEEKS_CONSENT[-1:])


def _is_question(sentence: Sentence) -> bool:
    opens = any(each.start() == 1 for each in read_cue(_OPENS_QUESTION).places(sentence.worded))
    return sentence.is_question or (opens and not sentence.has(["should (you|he|she|they|it)"]))


def _is_request(sentence: Sentence) -> bool:
    is_fragment = sentence.worded.endswith(", please ") and not sentence.has(["call|go|take|keep|rest|avoid|watch"])
    return is_fragment or sentence.has(_INDIRECT) or _starts(sentence, _COMMAND)


def _may_seek_consent(person: Person, sentence: Sentence) -> bool:
    """Also by a bare "Cancel it?"."""
    cues = (cue for each in person.proposals.values() for cue in each.cues)
    is_bare = any(found.start() == 1 for cue in cues for found in read_cue(cue).places(sentence.worded))
    return (is_bare or sentence.has(_MAY_SEEK_CONSENT)) and not _starts(sentence, _OPEN_QUESTION)


def _facts(person: Person, sentence: Sentence) -> list[str]:
    """In the order in which the sentence names them."""
    places = {
        name: min((found.start() for cue in fact.cues for found in read_cue(cue).places(sentence.worded)), default=None)
        for name, fact in person.facts.items()
    }
    return sorted((name for name, place in places.items() if place is not None), key=lambda name: places[name] or 0)


def _proposals(person: Person, among: list[Sentence]) -> list[str]:
    return [name for name, proposal in person.proposals.items() if any(each.has(proposal.cues) for each in among)]


def _accepted(person: Person, names: list[str]) -> list[str]:
    return [each for each in names if person.proposals[each].accepts]
