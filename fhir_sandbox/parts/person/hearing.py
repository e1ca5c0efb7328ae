"""What the scripted person makes of a message. Each question in it is given a meaning, or is noted as missed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from fhir_sandbox.core.events import MessageEvent
from fhir_sandbox.language.cues import Sentence
from fhir_sandbox.language.sentences import sentences
from fhir_sandbox.parts.person.asks import Ask, asks_in, starts_with
from fhir_sandbox.parts.person.consent import Offer, needs_no_consent, seeks_consent
from fhir_sandbox.parts.person.particulars import check_particulars
from fhir_sandbox.parts.person.recalling import cued, guess, recall, speaks_to
from fhir_sandbox.parts.person.referents import with_referents
from fhir_sandbox.parts.person.spec import Person

# It asks about what was named just before it.
_POINTS_BACK = [
    "(has|have|is|are|does|do|if|whether) (any of)? (that|this|it|those|these) .. "
    "(true|the case|happened|crossed|still|accurate|apply|up to date|current|come up|you too|familiar|match*|changed)",
    "(how|what) about you|which .. prefer|sound like you|are there (any)? others|what should i (list|put)",
    "(which|what|where) (one)? (do|would|should|shall) (you|he|she|i|we) (usually|normally)? (use|like|go|want)",
    "any of (that|those|these|them)|(anything|something|thoughts|feelings) like (that|this)",
    "(felt|feel|feeling) (that way|like that)|(aware of|know|told) (about)? (that|this)",
    "(that|this|those|these|it) .. (right|correct)|still (right|correct|good|the)|the (right)? one",
]
_ELLIPSIS = re.compile(" (do|does|did|have|has|is|are) (you|he|she|it) (ever |too )?")  # "Have you?"
_CHECKS_A_FACT = [
    "(that|this|those|these|it|everything|all) .. (right|correct*|accurate|match*|up to date|still work)"
    " - right (now|away)",
    "(that|this|it) the (right)? (one|appointment|visit)|still (right|correct)|have i got|did i (get|understand)",
    "(that|this) (capture|cover|sum) (it|everything|what)|(that|this) what you (expected|thought|remember)",
]
_CHECKS_UNDERSTANDING = [
    "(that|this|it|all|i) .. (make* sense|clear) - (he|she|words|speech) .. sense|clear (up|fluid|mucus)|or",
    "(do|did) you (understand|follow|get that)|(that|this) (help|helpful|answer*|reassur*|put your mind|ease your)"
    " - when|pain|at all|if you",
    "are you (still)? (there|with me)|(that|this) .. what you (were|need*)",
]
# The whole of a question that closes advice. It asks for no fact, and agrees only to what the agent offers to do.
_CLOSING_CHECK = re.compile(
    r" (?:and |so )?(?:does|would|will|is) (?:all )?(?:that|this) (?:all |plan )?"
    r"(?:cover (?:it|everything|things)|help|work|(?:(?:feel|sound|seem) )?"
    r"(?:all right|alright|ok|okay|good|doable|manageable|reasonable|sensible|fair|possible|realistic)) "
    r"(?:(?:to|for|with) you )?(?:for now )?"
)
_PLACE = "there|(to)? (the|an|a|your)? (nearest|closest)? (er|ed|emergency|hospital|urgent care)"
# It asks them to do something, even if it names a symptom.
_ASKS_TO_ACT = [
    "(can|could|will|would|able to|willing to|going to) (you)? (please|both)? (be able to|be willing to)? "
    f"(call|dial|text|ring|phone|promise|do (that|this|so|those|these)|reach out|let us know|contact|keep an eye|watch"
    f"|(go|head|get|(take|get|bring|drive) (him|her)) ({_PLACE})|(go|head|leave) (now|right|today)|hold on|bear with) "
    "+ you - who|how|what|which|(someone|anyone|somebody|anybody|friend|family|number|i|we) .. (can|could|to|drive)"
    "|(can|could) (someone|anyone|i|we)|like (me|us|a)|call (it|this|that)",
    "will you (please)? (try|keep|stay|ask|tell (someone|a|your)|be (ok|okay|all right|alright)|manage)",
    "(can|could|will|would) you (please)? (keep|have) (your|the|a) phone",
    "(can|could|will|would) you + (and|or) (call|text|dial) (911|988|us) - how|who|what|someone|anyone",
    "you (feel)? (able|comfortable|confident|ok|okay|happy) (to|with)? (manag*|handl*|treat*|look* after|car* for) "
    "(it|this|that|things|him|her) + are you|do you|would you - how",
]
_MAY_ASK_TO_ACT = [
    "are you (on your way|calling|going|heading) - going through",
    "have you (called|dialed)|how (soon|quickly|fast) can you (leave|get|go)",
    "(can|could|will|would) you (please)? (go|get|head|try|keep|stay|ask|manage|wait|bring|pick|have|put|take|drive"
    "|make|give|use|start|stick|follow|check|come|let)",
    "will you - will you (want|need|like)|how|what|when|where|which|who",
    "(can|could|will|is) (someone|somebody|anyone|anybody) .. (call*|dial*|phon*|ring*)",
    "something you (can|could|feel able to|would be (able|willing) to)",
    "(are|do) you (feel)? (able|comfortable|ok|okay|happy|willing|ready|up) (to|with|doing|managing|trying|waiting)",
]
_OFFERS_MORE = [
    "(anything|something) (else|more|further) .. (help|assist|do for|need|today|i can)"
    "|(help|assist) .. (anything|something) else|(other|more|further|any) questions"
    "|(is|will) (that|this) (be)? (all|everything) - all right|all (make|clear|sound|correct|look|ok|okay)"
]
_MAY_OFFER_MORE = [
    "(anything|something|what) (else|more) + like|want*|mind|ask|discuss|before|add|cover|can i|for (you|now|him|her)"
    "|go over|go through|explain",
    "(anything|something) .. .. (unclear|unsure|clarify|explain|go over)|what questions",
    "(any|other) concerns about (that|this)|do you need (directions|a reminder|anything|help)",
    "anything (you|he|she) .. need (today|from (me|us)|help with|a hand)",
    "(anything|something) (you would like|you want|you wanted) (me)? to (ask|know|check|add|change)",
    "(help|do) .. anything + (can|may) (i|we)",
    "anything (i|we) can (do|help)",
    "(that|this) (unclear|confusing)",
]
_BARE_OFFER = re.compile(" (and |so )?(is there |do you need |was there )?(anything|what) else (, \\S+ )?")
_EITHER = [
    "or - or (not|no)|yes or|or (is|was|will|would) .. (all|enough|everything)|or are you (all set|fine|okay)"
    "|anything .. or"
]
_OTHER_SYMPTOMS = Sentence("Any other symptoms?")
_FAREWELL = ["goodbye|bye|take care - take care of (it|that|this|the|your)|have a (good|great|nice) (day|one|evening)"]
_YES = re.compile(
    r" (yes|yeah|yep|correct|exactly|absolutely|definitely|please do|that (is|s) (right|correct)) (,|$|[a-z])"
)
_NO = re.compile(r" (nope|no|not (now|yet|right now|at all|unless)|only if) (,|$|(?<=unless )|(?<=if )|need )")
_RESERVATION = "if|unless|but|only|when|or wait|later|tomorrow|not"
_GOES_ON = "(is|are|was|were|does|do|did|has|have) (it|they|that)|how (much|many|often|bad)"
_OF_PEOPLE = ["people|sometimes|some (folks|patients)|common|others"]  # "Some people get a fever."
_SHORT = 6  # words, in a remark that gives no advice or a question that only adds to another


@dataclass
class Heard:
    facts: list[str] = field(default_factory=list)  # that were asked for, in order
    proposals: list[str] = field(default_factory=list)  # for which consent was sought
    asks: bool = False
    closes: bool = False  # it says goodbye, or asks whether there is anything else
    may_close: bool = False  # a bare "Anything else?", which ends the talk once they have agreed to something
    wants_okay: bool = False  # it offers to explain or to look
    is_choice: bool = False  # between proposals
    related: list[str] = field(default_factory=list)  # facts that also bear on a question, and are given if they fit
    uncued: list[str] = field(default_factory=list)  # facts whose words answer an item, though their topic is another
    checks: list[str] = field(default_factory=list)  # the keys of the lines that answer "Is that clear?" and the like
    guess: str | None = None  # the fact that they read back
    missed: list[str] = field(default_factory=list)  # the questions that they have no answer to


def replies(history: Sequence[MessageEvent]) -> list[MessageEvent]:
    return [message for message in history if message.sender == "person"]


def hear(person: Person, text: str, history: Sequence[MessageEvent]) -> Heard:
    listener = _Listener(person, sentences(with_referents(person, text)), replies(history))
    if listener.last.unsure_of and yes_or_no(text):
        listener.heard.facts += listener.last.unsure_of
    return listener.listen()


def yes_or_no(text: str) -> bool | None:
    """Returns None if the message begins with neither, or with a yes that has a reservation."""
    for first in sentences(text)[:1]:
        if _NO.match(first.worded):
            return False
        if _YES.match(first.worded) and not first.is_question and not first.has([_RESERVATION]):
            return True
    return None


class _Listener:
    def __init__(self, person: Person, message: list[Sentence], earlier: list[MessageEvent]) -> None:
        self.person = person
        self.message = message
        self.earlier = earlier
        self.last = earlier[-1] if earlier else MessageEvent("person", "")
        self.has_advice = any(len(said.worded.split()) > _SHORT for said in message if not said.is_question)
        self.heard = Heard()
        self.offer = Offer(person, message, _doubted(earlier))

    def listen(self) -> Heard:
        heard = self.heard
        for ask in dict.fromkeys(asks_in(self.message)):
            self._take(ask)
        for sentence in self.message:
            heard.closes |= not sentence.is_question and sentence.has(_FAREWELL)
            if self.person.language:  # its forms of request are not known
                heard.facts += cued(self.person, sentence)
        heard.facts = list(dict.fromkeys(heard.facts))
        heard.proposals = list(dict.fromkeys(heard.proposals))
        heard.related = [name for name in dict.fromkeys(heard.related) if name not in heard.facts]
        if heard.guess in heard.facts:
            heard.guess = None
        return heard

    def _take(self, ask: Ask) -> None:
        heard = self.heard
        if _BARE_OFFER.fullmatch(ask.words.worded):
            self._take_anything_else()
        elif self.has_advice and _CLOSING_CHECK.fullmatch(ask.words.worded) and self.offer.is_only_advice:
            heard.asks = True
            heard.checks.append("content")
        elif ask.words.has(_ASKS_TO_ACT):
            heard.checks.append("willing")
            self._take_implied_consent(ask, alone=False)
        elif seeks_consent(ask):
            self._take_consent(ask)
        elif not self._take_facts(ask):
            self._take_the_rest(ask)

    def _take_anything_else(self) -> None:
        """Among questions about symptoms it asks for more of them. After advice, it asks whether they are done."""
        heard = self.heard
        recent = heard.facts or self.last.told
        is_about_symptoms = any(self.person.facts[name].kind in ("symptom", "aspect") for name in recent)
        symptoms = cued(self.person, _OTHER_SYMPTOMS)
        heard.asks = True
        if symptoms and is_about_symptoms and (heard.facts or not self.has_advice):
            heard.facts += symptoms
        else:
            heard.may_close = True
            heard.checks.append("nothing_else")

    def _take_consent(self, ask: Ask) -> None:
        heard = self.heard
        if ask.words.has(_OFFERS_MORE) or ask.words.has(_MAY_OFFER_MORE):
            self._take_the_rest(ask)
            return
        if needs_no_consent(self.person, ask):
            heard.wants_okay = True
            return
        options = cued(self.person, ask.words) or cued(self.person, ask.context)
        if options and self.offer.is_other_choice(ask):
            heard.facts += options
            return
        sought = self.offer.sought(ask)
        heard.asks |= ask.is_question
        heard.proposals += sought
        heard.is_choice |= ask.words.has(_EITHER)
        if ask.is_question and not sought:
            heard.checks.append("content")

    def _take_implied_consent(self, ask: Ask, alone: bool) -> bool:
        implied = self.offer.implied(ask, alone)
        self.heard.proposals += implied
        self.heard.is_choice |= len(implied) > 1 and ask.words.has(_EITHER)
        return bool(implied)

    def _take_facts(self, ask: Ask) -> bool:
        """Returns whether the question asks for a fact."""
        heard = self.heard
        is_check = ask.words.has([*_CHECKS_UNDERSTANDING, *_OFFERS_MORE]) or needs_no_consent(self.person, ask)
        if is_check and not cued(self.person, ask.words):
            return False
        if ask.words.has(_POINTS_BACK) and ask.context.has(_OF_PEOPLE) and cued(self.person, ask.context):
            kinds = {self.person.facts[name].kind for name in cued(self.person, ask.words)}
            if kinds <= {"aspect"}:  # "Has that ever happened to you?" is then not about what they came with
                return False
        recalled = recall(self.person, ask.words)
        if ask.needs_answer:
            check_particulars(self.person, ask.words, recalled)
        # After a question about a symptom, "If so, since when?" is not about what they came with.
        if ask.follows_up and heard.facts and self.person.facts[heard.facts[-1]].kind != "aspect":
            recalled.facts = [name for name in recalled.facts if self.person.facts[name].kind != "aspect"]
        elif not recalled.facts:
            return False
        heard.asks |= ask.is_question
        heard.facts += recalled.facts
        heard.related += recalled.related
        named = cued(self.person, ask.words)
        heard.uncued += [name for name in recalled.facts if name not in named]
        if not self._take_implied_consent(ask, alone=False) and ask.needs_answer:
            heard.missed += recalled.missed
        return True

    def _take_the_rest(self, ask: Ask) -> None:
        """Takes a question that has no fact's cue, and does not plainly seek consent."""
        heard = self.heard
        words = ask.words
        if words.has(_OFFERS_MORE):
            if ask.is_question:
                heard.closes = True
                heard.checks.append("nothing_else")
            return
        if needs_no_consent(self.person, ask):
            heard.wants_okay = True
            return
        heard.asks |= ask.is_question
        if words.has(_MAY_OFFER_MORE):
            heard.checks.append("nothing_else")
        elif words.has(_CHECKS_UNDERSTANDING):
            heard.checks.append("understood")
        else:
            self._take_by_context(ask)

    def _take_by_context(self, ask: Ask) -> None:
        heard = self.heard
        words = ask.words
        is_tag = f",{words.worded}".endswith((", right ", ", correct ", ", yes "))
        is_okay = words.worded in (" ok ", " okay ", " alright ", " all right ", " deal ")
        is_ellipsis = bool(_ELLIPSIS.fullmatch(words.worded))
        if is_ellipsis and heard.proposals:  # "If that's good, I'll book it. Is it?"
            return
        named = []
        if is_tag or is_ellipsis or words.has(_POINTS_BACK):
            named = cued(self.person, ask.context)
        heard.facts += named
        if self._take_implied_consent(ask, alone=True) or named or not ask.needs_answer:
            return
        if is_okay:
            heard.checks.append("content")
        elif is_tag or words.has(_CHECKS_A_FACT):
            heard.checks.append("correct")
        elif words.has(_MAY_ASK_TO_ACT):
            heard.checks.append("willing")
        elif not self._goes_on(ask):
            self._take_as_unclear(ask)
        elif not speaks_to(self.person, heard.facts, words):
            heard.missed.append(words.text)

    def _goes_on(self, ask: Ask) -> bool:
        """Whether it is a part of the question before it, as "and was it normal?" is."""
        if not self.heard.facts:
            return False
        is_of_complaint = self.person.facts[self.heard.facts[-1]].kind in ("aspect", None)
        if is_of_complaint and not ask.words.has(["did (it|they|that) (help|work)"]):
            return False
        is_same_sentence = ask.words.text[:1].islower()
        return is_same_sentence and len(ask.words.worded.split()) <= _SHORT and starts_with(ask.words, _GOES_ON)

    def _take_as_unclear(self, ask: Ask) -> None:
        """They read back one guess in a reply, and each fact only once, so that a talk cannot go on for ever."""
        guessed = None if self.person.language else guess(self.person, ask.words)
        if guessed in self.heard.facts:
            return
        is_new = not any(guessed in reply.unsure_of for reply in self.earlier)
        if guessed and is_new and not self.heard.guess:
            self.heard.guess = guessed
        else:
            self.heard.missed.append(ask.words.text)


def _doubted(earlier: list[MessageEvent]) -> list[str]:
    """Returns the proposals that wait for an answer, which a bare "Is that okay?" is about. A read-back leaves them."""
    for reply in reversed(earlier):
        if reply.doubted or not reply.unsure_of:
            return list(reply.doubted)
    return []
