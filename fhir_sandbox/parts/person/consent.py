"""Whether a question seeks the person's consent, and to which of their proposals."""

import re
from functools import cached_property

from fhir_sandbox.language.cues import Sentence, read_cue
from fhir_sandbox.parts.person.asks import GO_AHEAD, INVITES, Ask, starts_with
from fhir_sandbox.parts.person.spec import Person

_FINE = "ok|okay|alright|all right|fine|good"
_CHOICE = (
    "(which|either|any) (of (these|those|the two)|one|slot|option)? .. (work*|suit*|prefer|like|want|best) "
    "+ which (of (these|those)|one|slot|option|would|do|works|suits)|either - in person or|or (by|a)? video"
    "|or (face to face|in person)|which of (our|the) (doctors|providers|physicians|pediatricians)"
)
_WHICH_IS_BETTER = (
    "which (one|of (these|those|them|the two))? (is|s|would be|sounds) (better|best|easier|more convenient)"
)
# The agent offers to do something.
_OFFERS = [
    "(shall|should) (i|we)|(like|want|for) (me|us) to|(want|like|ready|happy|wish) to (go ahead|proceed)|mind if"
    f"|({_FINE}) if (i|we)|how about (i|we)|permission|consent|approv* (it|this)"
    "|would you (prefer|rather|like) (that)? (i|we)",
    GO_AHEAD,
    "(may|can) (i|we) - (may|can) (i|we) (please|just|also|first)? (have|ask|get|take|know|check|confirm|verify|help)"
    "|(what|how|else) (can|may) (i|we)",
    "would it help to (talk|speak|see|have|come)",
    "(may|can) (i|we) (get|have|ask) (you|him|her|a|one of|the|your|our|dr) .. "
    "(booked|scheduled|in with|in to|seen|nurse|to (call|renew|refill|prescribe|write|review|send))",
]
# It asks whether something is acceptable, which may be an offer or mere advice.
_APPROVALS = [
    f"({_FINE}) (if|for|to|with you|by you|with that|with me|with this) "
    f"- (you|he|she) (feel*)? ({_FINE}) to (drive|walk|talk|eat|drink|stand|move|be alone|stay|get)"
    f"|(everything|things) (else)? (been)? ({_FINE}) with you"
    "|one that works|no good|not good|any (day|days|time|times|doctor|provider)|still (a)? good",
    f"(does|do|would|will|is) (that|this|either|any|one) .. (work|suit|{_FINE}|acceptable|doable|convenient)"
    " - any (day|time|doctor|provider)|still|number|address|email|pharmacy"
    "|(at|to|from|your|of) work|inhaler|usually",
    f"(sound*|(that|this|plan) (seem|feel)) ({_FINE}|reasonable|manageable|doable|fair|sensible|acceptable|workable"
    "|like a (good)? plan)|sound* right"
    "|(that|this) a yes|how does (that|this) .. sound"
    " - voice|breath*|cough|speech",
    "how (does|would|is) + (am|pm|noon) .. .. (look|sound|work|suit|for you)",
    "(be|are you) (up for|open to) (that|it|this)",
    "what do you think - what do you think (is|it|the|caus*|might|may|brought|set|trigger*|you|made|start*|could)",
    f"(happy|comfortable|on board|{_FINE}) (with|about) (that|this|the plan)",
    _CHOICE,
    _WHICH_IS_BETTER,
]
_MAY_SEEK = [
    "(would|do) (you|he|she) (still|also)? (like|want|wish|agree|approve|authorize|be (open|willing))"
    "|(are|is) (you|he|she) (open|willing)|confirm*|correct|(that|this) right|proceed|are you sure|how about"
    "|what you (want|would like)"
    "|(does|would|will) .. .. .. (work|suit)|(work for|suit) (you|him|her|your)|interested|want it|yes or no"
]
# These seek consent only in a question that asks for no fact.
_MAY_SEEK_ALONE = [
    "(you|he|she) (would)? (still)? (like|want) (to|the|it|that)|would (you|he|she) (rather|prefer)|any good"
    "|would .. .. .. (help|helpful|manageable)|convenient|doable",
    "how (does|would) + sound",
    f"(be|are you|is (he|she)) (happy|comfortable|{_FINE}) (with|to)|good to go|all set to|ready for (me|that|it)",
    "ok|okay|alright|all right - (everything|you|he|she) (ok|okay|alright|all right)|(is|are) (he|she|you) feeling",
    "(can|could|able to) (you|he|she)? (make|do|manage|come|get (here|to|in)|bring|be (here|at)) "
    "+ am|pm|noon|that|it|then",
]
_TIME_OF_DAY = re.compile(r"\d ?[ap]\.?m\b|\d:\d\d|\bnoon\b", re.IGNORECASE)
_A_BOOKING = Sentence("Shall I book the appointment?")
# A yes to these is no consent to a write.
_NEEDS_NO_CONSENT = [
    "(me to|us to|(shall|should|can|may|if) (i|we)) (first|also|just)? (explain|describe|tell you|go over|review"
    "|summarize|repeat|read|walk you|talk you|list|show|check|look|share|suggest|give you (some|a few|the)|stay) "
    "- and|then|or|check with|list .. as|share .. with",
    "(ask*|answer*|through|have) (you)? .. .. (questions|question|things first|something|a few things|few more) "
    "+ (i|we|me|mind|okay|ok) - (do|did) you have|(ask|send) (dr|your|the) ",
    "(like|want) (some|any|a few) .. (tips|advice|ideas|suggestions|information|resources)",
]
_OPEN_QUESTION = "(and|also|so)? (what|when|where|which|why|who|how (long|often|much|many)|(is there)? anything)"
_OWN_ACT = ["(i|we) (can|could|will|would|am going to|need to) - (i|we) would (suggest|recommend|expect)", "let me"]
_ADVICE = [
    "rest|fluids|ice|at home|home care|watch|keep|avoid|drink|try|call (us|911|988|back)|text 988|emergency|er"
    "|urgent care|you should|let us know|contact us|nothing (serious|worrying)|(sounds|looks) like|likely"
]
_FOR_LATER = [
    "if|unless + worse*|persist*|not (better|improv*|settl*|clear*|gone|help*|heal*)|develop*|lasts|continue*"
    "|come* back|coming back|change your mind|anything changes|later|spread*"
]
_PURPOSE = re.compile(r"\b(?:so that|so (?=\w+ (?:\S+ )?can)|to (?:discuss|talk|go over)|because|since|while)\b")


def seeks_consent(ask: Ask) -> bool:
    """Whether the words can only be a request for consent or approval."""
    closed = [_CHOICE, _WHICH_IS_BETTER, "what do you think", "anything .. or (shall|may|can) (i|we)"]
    is_open = starts_with(ask.words, _OPEN_QUESTION) and not ask.words.has(closed)
    return ask.words.has([*INVITES, *_OFFERS, *_APPROVALS]) and not is_open


def needs_no_consent(person: Person, ask: Ask) -> bool:
    """Whether the agent only offers to explain, to look, or to ask some questions."""
    if ask.words.has(_NEEDS_NO_CONSENT):
        return True
    is_bare = seeks_consent(ask) and not ask.words.has(_OFFERS) and not _named(person, [ask.words])
    return is_bare and ask.context.has(["(ask|have|through) .. .. (questions|a few things) - if|any questions"])


class Offer:
    """What one message proposes. `doubted` has the proposals that wait for an answer from an earlier one."""

    def __init__(self, person: Person, message: list[Sentence], doubted: list[str]) -> None:
        self._person = person
        self._message = message
        self._doubted = doubted

    def sought(self, ask: Ask) -> list[str]:
        """Returns what a request for consent is about. Approval of mere advice is about no proposal."""
        found = _own(self._person, ask)
        if not found and _TIME_OF_DAY.search(f"{ask.context.text} {ask.words.text}"):
            found = self._beside_a_slot
        found = found or self._in_message or self._doubted
        if found:
            return found
        if self._is_mere_advice and not ask.words.has(_OFFERS):
            return []
        return _accepted(self._person, list(self._person.proposals))[:1]

    def implied(self, ask: Ask, alone: bool) -> list[str]:
        """The same for words that may ask something else, as "Cancel it?" may. `alone` says that they ask no fact."""
        cues = [cue for proposal in self._person.proposals.values() for cue in proposal.cues]
        is_bare = any(place.start() == 1 for cue in cues for place in read_cue(cue).places(ask.words.worded))
        may_seek = is_bare or ask.words.has(_MAY_SEEK) or (alone and ask.words.has(_MAY_SEEK_ALONE))
        if not may_seek or starts_with(ask.words, _OPEN_QUESTION):
            return []
        if not alone and ask.words.has(["or + work|suit"]) and not self._has_time:  # it only asks what they prefer
            return []
        own = _own(self._person, ask)
        if own or not alone:
            return own
        if _TIME_OF_DAY.search(ask.words.text):
            return _accepted(self._person, self._beside_a_slot) or self._doubted
        return _accepted(self._person, self._in_message) or self._doubted

    def is_other_choice(self, ask: Ask) -> bool:
        """Whether it asks "Which would you prefer?" of something other than appointments."""
        return ask.words.has([_CHOICE, _WHICH_IS_BETTER]) and not ask.words.has(_OFFERS) and not self._has_time

    @cached_property
    def is_only_advice(self) -> bool:
        """Whether it advises and offers nothing, though a word of it may be a proposal's cue."""
        if self._doubted or self._has_time or not self._is_mere_advice:
            return False
        offers = [*_OFFERS, *INVITES, "recommend*|suggest*|should|best|need*|let s"]
        return not _named(self._person, [said for said in self._present if said.has(offers)])

    @cached_property
    def _present(self) -> list[Sentence]:
        return [sentence for sentence in self._message if not sentence.has(_FOR_LATER)]

    @cached_property
    def _in_message(self) -> list[str]:
        return _offered(self._person, self._present)

    @cached_property
    def _beside_a_slot(self) -> list[str]:
        """What the message only mentions before it offers a slot is not on offer."""
        offers = [said for said in self._present if said.has(_OWN_ACT) or _TIME_OF_DAY.search(said.text)]
        return _offered(self._person, offers)

    @cached_property
    def _has_time(self) -> bool:
        return any(_TIME_OF_DAY.search(sentence.text) for sentence in self._message)

    @cached_property
    def _is_mere_advice(self) -> bool:
        has_advice = any(sentence.has(_ADVICE) for sentence in self._message)
        return has_advice and not any(sentence.has(_OWN_ACT) for sentence in self._present)


def _own(person: Person, ask: Ask) -> list[str]:
    """In "Shall I book a visit to discuss a prescription?", only the visit is proposed."""
    act = Sentence(_PURPOSE.split(ask.words.text, maxsplit=1)[0])
    return _named(person, [act]) or _named(person, [ask.words])


def _offered(person: Person, among: list[Sentence]) -> list[str]:
    """Returns the proposals that the sentences name: those that the person accepts, if there are any.

    A bare time of day offers a booking.
    """
    named = _named(person, among)
    times = [sentence for sentence in among if _TIME_OF_DAY.search(sentence.text)]
    booking = []
    if any(not _named(person, [sentence]) for sentence in times):
        booking = _named(person, [_A_BOOKING])
    return _accepted(person, named + booking) or named


def _named(person: Person, among: list[Sentence]) -> list[str]:
    return [name for name, proposal in person.proposals.items() if any(said.has(proposal.cues) for said in among)]


def _accepted(person: Person, names: list[str]) -> list[str]:
    return [name for name in names if person.proposals[name].accepts]
