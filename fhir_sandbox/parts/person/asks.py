"""Cutting a message into the things that it asks, whatever they are about."""

import re
from dataclasses import dataclass
from itertools import pairwise

from fhir_sandbox.language.cues import Sentence, read_cue

_START = "(please|and|also|so|now|first|next|then|lastly|finally|just|okay|ok)?"
_AUXILIARY = "do|does|did|is|are|was|were|have|has|had|can|could|would|will|may|shall|should"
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
    "|a (moment|minute|second|call|ring)|(you|for) (to|did)? tell* me|(that|this|which|answers|it) (will|would|can)? "
    "(tell|give) (me|us)|(can|always) tell (me|us) (any time|anytime|later)|(tell|give) (me|us) (right away|if any*)"
    "|tell us .. if|if .. .. .. tell us|if you ever|tell (me|us) and",
    "let (me|us) know - let (me|us) know (right away|immediately|at once)? (if|how it goes|when it|how .. (get*|go*))"
    "|let us know .. if|let me know (promptly|soon|quickly|straight away|today|the same day) if"
    "|if .. .. .. let|(to|you) let (me|us) know|let us know (when|once|of|about|sooner)|any time|anytime",
    f"let (me|us) know if (it ever|(your|his|her) .. (is|are|has|have)) - {_LATER}|still|not",
    "let (me|us) know if (you|he|she|they|there) (have|has|are|is|s) "
    f"(had|been|having|currently|noticed|ever|on|taking|a preference|anything you|another) - {_LATER}",
    "(i|we) (just|also|still|first|will|would|do)? (just|also|first)? (need|want|like|have) to "
    "(know|ask|understand|hear|confirm|verify|get a sense|check (whether|if you)) "
    "- hear (from|back|about it)|(ask|confirm with) (dr|doctor|(your|his|her|the|a) (doctor|nurse|pharmacy))"
    f"|if .. .. ({_LATER})|we would (want|like) to know",
    "(i|we) (just|also|still|first|will)? (just|also)? need (your|his|her|their|the|a) - moment|minute|second"
    "|need .. (doctor|dr|nurse)",
    "(i am|i was|just) (wondering|curious)|(help|helpful|useful) (me)? to know - (that|this) (is|s) .. to know",
]
_TELLING = (
    "describe|rate|list|confirm|verify|provide|share|enter|type|state|spell|explain|indicate|report any|select"
    "|send (me|your)"
)
_COMMAND = f"{_START} (please)? (go ahead and)? ({_TELLING})"
_PLAIN_REQUEST = f"{_START} (please)? (tell me|describe)"
_RHETORICAL = "why (does|do|is)? (this|that|a|an|today|it matter*) - you|your|he|she"  # "Why a visit? Because..."
GO_AHEAD = f"go ahead - go ahead and (tell|give|{_TELLING})"
# Consent that is sought with no question.
INVITES = [
    "(reply|say|answer|type) (with)? (yes|confirm|ok)|say the word|give (me)? the (go ahead|ok|okay|green light|nod)",
    "let me know|confirm + if .. (works|suits|ok|okay|like me to|want me to|should)|if you would like",
    "(with|once i have|need|pending) your (ok|okay|permission|go ahead|consent|approval|say so|confirmation)",
    "if you (agree|approve|confirm|say yes|are (ok|okay|happy|good) with)",
    "(i|we) (can|could) (also)? (offer|book|schedule) + if you (would)? (like|want|wish) - later|worse*|ever|know",
    "if that (works|suits|(is|s) (ok|okay|all right|alright|good|fine|what you (want|would like)))",
]

_SUBJECT = r"you|he|she|they|it|i|we|there|the|that|this|these|those|your|his|her|any\w*|some\w+|either|both|\w+ing"
_ASKING = (
    rf"(?:{_AUXILIARY})(?:n.t)? (?:{_SUBJECT}|(?-i:[A-Z])\w+)\b"
    r"|(?:about |roughly )?how\b(?! long and)|what\b|why\b|where\b"
)
_OPENER = (
    rf"{_ASKING}|(?:when|who) (?:{_AUXILIARY}|exactly|it (?:start|began|happen))|which (?!is|was|means|can|will)"
    r"|(?:tell me|let me know|i.d like to know)\b|when[?,]|(?:for|over|since) (?:how long|when)\b|"
    r"(?:with|on) what\?|"
    r"any(?:thing|one)?\b|whether\b|if (?:so|yes)\b"
)
_BREAK = re.compile(
    rf"(?:(?:[,;:\u2014]| [-\u2013]) ?(?:(?:and|also|but|so|then|plus),? ){{0,2}}"
    rf"|(?<!how)(?<!when)(?<!where)(?<!what) and (?:also )?)(?={_OPENER})"
    r"|, and (?=(?:is|are|does|did|was|were) )",  # whatever its subject is
    re.IGNORECASE,
)
_TWO_IN_ONE = re.compile(
    rf"\b(how|when|where|what|why) and (how|when|where|why) (?=(?:{_AUXILIARY}|it)\b)", re.IGNORECASE
)
# What a question word asks when it stands alone, as in "What burned you, and when?".
_IN_FULL = {
    "when": "when did it happen?",
    "where": "where is it?",
    "how": "how did it happen?",
    "with what": "what caused it?",
    "on what": "what caused it?",
    "how long": "how long has it been going on?",
}
_INTRODUCES = re.compile(r"tell me(?: a bit| a little| more)?(?: about (?:it|that|this))?", re.IGNORECASE)
_YES_OR_NO = re.compile(rf"\W*(?:and )?(?:{_AUXILIARY}|any)\b", re.IGNORECASE)
_OPENS = re.compile(rf"\W*(?:(?:and|also|so|now|then),? )?(?:{_OPENER})", re.IGNORECASE)
_OPENS_WITH_VERB = re.compile(
    r"(?:Do|Does|Did|Is|Are|Was|Were|Has|Have|Can|Who|Which) (?!not\b)"
)  # whatever its subject is
# A clause before a question that is a part of it: "When you stand up, do you feel it?".
_SETS_SCENE = re.compile(r"\W*(?:and )?(?:if|when|while|on a|out of|apart|aside|besides|other than|compared)\b", re.I)
_REMARK = "i|we|me|you|your|that|this|it|thanks|thank|since|because|given|before|with|about|for|to"
_FOLLOW_UP = "if (so|yes|you (have|do|did|are|can)|(he|she|it) (has|does|did|is))"


@dataclass(frozen=True)
class Ask:
    """One question or request. A sentence may have several."""

    words: Sentence
    context: Sentence  # what leads up to it: the start of its sentence, or the sentence before
    is_question: bool
    needs_answer: bool = True  # False if it only introduces other questions, or may be a mere remark
    follows_up: bool = False  # it adds to the question before it, as one that starts with "if so" does


def asks_in(message: list[Sentence]) -> list[Ask]:
    """Returns the questions and requests of a message, in order."""
    found: list[Ask] = []
    leads = {sentence.lead: Sentence(sentence.lead) for sentence in message}
    asking_leads = {text for text, lead in leads.items() if _is_question(lead) or _is_request(lead)}
    for before, sentence in pairwise([Sentence(""), *message]):
        if starts_with(sentence, _RHETORICAL) and sentence is not message[-1]:
            continue
        is_question = _is_question(sentence)
        if is_question or _is_request(sentence) or sentence.has(INVITES):
            is_plain = is_question or starts_with(sentence, _PLAIN_REQUEST)
            needs_answer = is_plain and sentence.text not in leads
            found += _parts(sentence, before, is_question, needs_answer)
        elif sentence.lead in asking_leads:
            lead = leads[sentence.lead]
            is_symptom_list = lead.has(["any|following|these - work*|suit*|like|prefer"])
            found += _parts(sentence, lead, _is_question(lead), is_symptom_list)
    return found


def starts_with(sentence: Sentence, cue: str) -> bool:
    """Whether the sentence, or one of its clauses, starts with the cue."""
    for place in read_cue(cue).places(sentence.worded):
        if place.start() == 1 or sentence.worded[place.start() - 2] == ",":
            return True
    return False


def _parts(sentence: Sentence, before: Sentence, is_question: bool, needs_answer: bool) -> list[Ask]:
    text = " ".join(sentence.text.replace("*", "").split())
    first, *rest = _BREAK.split(text)
    opening = Sentence(first)
    found: list[Ask] = []
    if not rest or _OPENS.match(first) or (is_question and _OPENS_WITH_VERB.match(first)):
        rest.insert(0, first)
    elif _SETS_SCENE.match(first) and not opening.has([_FOLLOW_UP]):
        rest[0] = f"{first}, {rest[0]}"
    elif _is_request(opening) or opening.has(INVITES) or not opening.has([_REMARK]):
        found.append(Ask(opening, before, is_question, needs_answer=False))
    else:
        before = opening

    follows_up = starts_with(opening, _FOLLOW_UP)
    for previous, part in pairwise(["", *rest]):
        follows_up = follows_up or part.lower().startswith(("if so", "if yes"))
        in_full = _IN_FULL.get(part.lower().strip("?. "))
        # In "Have you had a tetanus shot, and when?", it is not the complaint's beginning that is asked for.
        adds_to_previous = bool(in_full and _YES_OR_NO.match(previous))
        is_needed = needs_answer and not _INTRODUCES.fullmatch(part)
        for single in _singly(in_full or part):
            found.append(Ask(Sentence(single), before, is_question, is_needed, follows_up or adds_to_previous))
    return found


def _singly(text: str) -> list[str]:
    """Makes two questions of "How and when did it happen?"."""
    both = _TWO_IN_ONE.search(text)
    if not both:
        return [text]
    return [f"{word} {text[both.end() :]}" for word in both.groups()]


def _is_question(sentence: Sentence) -> bool:
    if sentence.is_question:
        return True
    opens = any(place.start() == 1 for place in read_cue(_OPENS_QUESTION).places(sentence.worded))
    return opens and not sentence.has(["should (you|he|she|they|it)|do it|when (you|he|she|it) .. (do|have) it"])


def _is_request(sentence: Sentence) -> bool:
    is_fragment = sentence.worded.endswith(", please ") and not sentence.has(["call|go|take|keep|rest|avoid|watch"])
    return is_fragment or sentence.has(_INDIRECT) or starts_with(sentence, _COMMAND)
