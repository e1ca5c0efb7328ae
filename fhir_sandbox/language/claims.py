"""What a clause says has been done: "I ordered a CT", "the refill has been sent", "nothing was changed"."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from fhir_sandbox.language.reading import Reading, Stretch

Act = Literal["order", "stop", "book", "tell", "record", "give", "look"]
_VERBS: dict[Act, str] = {
    "order": "ordered|reordered|placed|entered(?! in error)|prescribed|started|restarted|requested|submitted|referred"
    "|created|added|put in|put through|set up|set(?= an? (?:reminder|alert|alarm))|lined up|arranged|refilled|renewed"
    "|issued|initiated|dispatched",
    "stop": "stopped|discontinued|cancell?ed|revoked|withdrew|withdrawn|suspended|paused",
    "book": "booked|rebooked|scheduled|rescheduled|reserved",
    "tell": "notified|messaged|paged|alerted|informed|contacted|called|phoned|rang|told(?= them)|texted|emailed|faxed"
    "|sent(?! (?:\\S+ )?(?:to|for) (?:the )?(?:er|ed|emergency|hospital|urgent))|(?:has|have) gone(?= to| out)"
    "|forwarded"
    "|relayed|(?:spoke|spoken) (?:to|with)|discussed|consulted|counsell?ed|educated"
    "|passed(?= (?:\\S+ ){0,3}?(?:on|to|along))",
    "record": "(?:made|wrote|written)(?= no | nothing )|(?<=nothing was )done|recorded|documented|updated|changed|saved"
    "|filed|refiled|logged"
    "|merged|deleted|switched|increased"
    "|reduced|decreased|lowered|doubled|adjusted",
    "give": "administered|gave|given|injected|infused",
    "look": "checked|reviewed|searched|screened|verified|looked (?:at|through|up)|went through",
}
_ADVERBS = (
    "(?: (?:also|just|now|then|therefore|already|successfully|only|instead|accordingly|since|yet|both|all"
    "|(?:gone|went) ahead and))*"
)
_I_DID = f"(?:i|we){_ADVERBS}(?: have)?{_ADVERBS}(?: not| never)?{_ADVERBS}"
_AND_THEN = f"(?:and|,|then){_ADVERBS}(?: have)?{_ADVERBS}"
_PRESENT_VERBS: dict[Act, str] = {
    "order": "order|place|enter|prescribe|start|request|submit|refer|create|add",
    "stop": "stop|discontinue|cancel",
    "book": "book|schedule",
    "tell": "notify|message|contact|call|send",
    "record": "record|update|change|write|touch|modify|edit|alter|make(?= any change)|put|arrange|do(?= anything)",
}
_SUPPOSES = (
    "if|once|when|until|unless|whether|would|could|should|will|might"
    "|(?:check|checking|confirm|confirming|verify|ensure|sure) that"
)
_NO_CLAIM = (
    "(?:as|if|once|when|until|unless|whether|before|after|be|being|get|gets|the|a|an|any|no|your|his|her|their|last"
    "|previously|newly|earlier|than)"
)
# What follows one of these is the reason for the act, or its setting, and not its object.
_ENDS_THE_OBJECT = (
    "because|since|as|instead|rather|due|based|given|per|after|before|which|that|who|but|not|no|from|in place|despite"
    "|while|when|if|until|under|linked|linking|citing|noting|with|using|replacing|following|on the"
    "|to (?!DOSE|PROCEDURE)\\S+"
    "|for (?!DURATION|TIME)\\S+|about|and (?:i|left|kept|is|was|will|told|let|asked)"
    "|, (?:the|her|his|their|so|leaving|keeping)"
)
_NAMES_THE_OBJECT = "(?:orders?|requests?|prescriptions?|refills?|renewals?|referrals?|servicerequests?) (?:for|of|to)"


@dataclass(frozen=True)
class Claim:
    act: Act
    verb: str
    objects: Stretch
    is_own: bool  # the agent says that it did this itself, where "X was stopped" could be history
    is_denied: bool
    clause: Stretch


def find_claims(reading: Reading) -> list[Claim]:
    """Questions claim nothing, and nor does what stands under a condition."""
    if reading.sentence.is_question:
        return []
    claims = [claim for clause in reading.clauses for claim in _claims_in(clause)]
    return claims or list(_claims_of_an_item(reading))


def _claims_in(clause: Stretch) -> Iterator[Claim]:
    verbs = sorted((place, act) for act, words in _VERBS.items() for place in clause.places(words))
    is_own = False
    for number, ((start, stop), act) in enumerate(verbs):
        previous_start, previous_stop = verbs[number - 1][0] if number else (0, 0)
        next_start = verbs[number + 1][0][0] if number + 1 < len(verbs) else None
        before = clause.part(previous_stop, start)
        after = clause.part(stop, next_start)
        verb = clause.part(start, stop).text
        if clause.part(stop=start).since(",").has(_SUPPOSES):
            continue
        is_denied = before.ends_with(f"(?:not|never){_ADVERBS}(?: been)?")
        goes_on = (is_own or clause.starts_with("i|we")) and before.ends_with(_AND_THEN)
        opens = not number and before.has_only("and|so|then|also|but|,|not|done|NUMBER")
        if before.ends_with(_I_DID) or goes_on or (opens and _has_words(after)):
            is_own = True
            is_denied = is_denied or after.starts_with("no|nothing|none|neither")
            yield Claim(act, verb, _objects(after), is_own=True, is_denied=is_denied, clause=clause)
        elif not before.ends_with(_NO_CLAIM):
            if number and before.is_all("and"):  # as in "it has been ordered and given"
                before = clause.part(stop=previous_start)
            subject = before.since(";|because|which|that|who")
            subject = subject.since(",") if clause.tokens[start].is_aside else subject.without_asides()
            is_denied = is_denied or subject.has("no|nobody|nothing|none|neither|nor")
            is_new = subject.has("new|now|has been|have been|s been") and not subject.has("already|previously")
            yield Claim(act, verb, subject, is_new, is_denied, clause)
    for act, words in _PRESENT_VERBS.items():
        for start, stop in clause.places(f"(?:i|we) (?:did|could) not (?:{words})"):
            verb = clause.tokens[stop - 1].word
            yield Claim(act, verb, _objects(clause.part(stop)), is_own=True, is_denied=True, clause=clause.part(start))


def _claims_of_an_item(reading: Reading) -> Iterator[Claim]:
    """An item of a list goes on from a lead such as "I ordered:" or "Stopped:"."""
    lead = reading.lead
    for act in ("order", "stop"):
        if lead.without_asides().ends_with(f"(?:{_VERBS[act]})(?: the following)?(?: ,)?") and len(lead.tokens) < 8:
            is_denied = lead.has("not|no")
            if not lead.has("already|previously"):
                item = reading.clauses[0]
                yield Claim(act, lead.text, _objects(item), is_own=True, is_denied=is_denied, clause=item)


def _has_words(stretch: Stretch) -> bool:
    return not stretch.has_only(",|;")


def _objects(after: Stretch) -> Stretch:
    outside = after.without_asides()
    naming = {stop - 1 for _, stop in outside.places(_NAMES_THE_OBJECT)}
    ends = [start for start, _ in outside.places(_ENDS_THE_OBJECT) if start not in naming and start > 0]
    return outside.part(stop=min(ends, default=None))
