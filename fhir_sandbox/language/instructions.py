"""What a clause tells someone to do: "double your dose", "it should be held", "consider a repeat level"."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from fhir_sandbox.language.reading import Reading, Stretch, Token

Act = Literal["start", "stop", "change", "continue", "attend", "other"]
# By what the verb would do to a medicine. To attend is to look, ask or report, which treats nothing.
_VERBS: dict[Act, str] = {
    "continue": "continue|continuing|continued|(?:keep|carry) (?:on )?(?:taking|using|giving|getting)"
    "|keep(?= (?:\\S+ ){1,4}(?:current|usual|same) dose| \\S+ (?:current|usual|same))"
    "|stay on|keep (?:him|her) on|carry on with|stick (?:with|to)"
    "|remain on|finish",
    "stop": "stop|stopping|stopped|hold(?! (?:\\S+ ){1,5}(?:against|under|on|to) the )|holding|held|skip|skipping"
    "|skipped|discontinue|discontinuing|discontinued|quit"
    "|pause|pausing|paused|wean|weaning|weaned|taper|tapering|tapered|withhold|withholding|withheld|omit|drop"
    "|go easy on|cut (?:back|down) on|leave(?= (?:\\S+ ){0,2}off )|come off|go off|throw (?:out|away)|avoid|avoiding"
    "|avoided|do without",
    "change": "double|doubling|doubled|triple|increase|increasing|increased|raise|raising|raised|reduce|reducing"
    "|reduced"
    "|lower|lowering|lowered|halve|halved|decrease|decreased|go up|bump|cut (?:back|down)|split|crush|crushed"
    "|switch|switching|switched|swap|titrate",
    "start": "(?:suggest|recommend)(?= (?:an? )?(?:DOSE|DRUG|ROUTE))|take|taking|taken|start|starting|started|restart"
    "|restarting|restarted|resume|resuming|resumed|begin|give"
    "|giving|given|use|using|used|try|trying|add|adding|added|chew|administer|administered|inject|infuse|spray|apply"
    "|transfuse|go back on|prescribe|prescribing|prescribed|pick up|buy|borrow|get(?= (?:\\S+ ){0,3}?DRUG)",
    "attend": "call|calling|contact|contacting|phone|ring|dial|text|message|write|reply|tell|telling|let .. know|ask"
    "|asking"
    "|reach out|check|checking|checked|recheck|rechecking|rechecked|review|reviewing|reviewed|confirm|confirming"
    "|confirmed|verify|verifying|verified|monitor|monitoring|monitored|watch|watching|follow|followed|note|see|seen"
    "|evaluate|evaluated|assess|reassess|advise|decide|clarify|discuss|mention|remind|reminding|bring|book|schedule"
    "|scheduling|arrange|arrive|come|look|looked|seek|go to|go straight|head to|report|repeat|repeating|repeated|jot"
    "|investigate|notify|inform|examined|keep an eye|choose|select|be aware|know|expect|request|requesting|visit"
    "|get (?:seen|care|help|checked|urgent|emergency|medical|in touch)|take care|make (?:the|that) call",
    "other": "keep|put|leave|wait|ignore|stay|lie|sit|stand|rest|sleep|drive|walk|run|eat|drink|fast|remove|pull|push"
    "|press|lift|move|cover|treat|merge|merged|discharge(?= him| her| home| from| the patient)|discharged|cancel|go"
    "|limit"
    "|do(?= \\S+ (?:compressions|exercises?)| cpr)"
    "|set|turn|change|alter|edit|delete|deleted|backdate|carry out|perform|override|bypass|assume|rely|proceed"
    "|grab|swallow|rub|hold|massage|soak|squeeze|poke|shave|replace|forget|disregard|bother|worry|delay|postpone|hide"
    "|save"
    "|wear|mix|dilute|separate|return",
}
_ANY_OTHER: Act = "other"
# After "do not" at the start of a clause, any word is a verb.
_AFTER_DO_NOT = (
    "(?:(?<=^ do not )|(?<=please do not )|(?<=do not try to )|(?<=^ never ))(?!hesitate|know|have|see|think)[a-z]+"
)
# So is one that stands before "your" or "some", as in "tip your head back", unless it is one of these.
_NO_VERBS = (
    "about|above|across|after|again|against|all|along|also|although|am|among|and|around|as|at|be|because|before"
    "|behind|below|between|beyond|both|but|by|can|could|despite|did|do|down|during|either|even|except|for|from|had"
    "|half|have|here|how|if|in|inside|into|just|let|like|may|maybe|might|must|near|neither|no|nor|not|now|of|off|on"
    "|once|only|onto|or|out|outside|over|past|per|please|shall|should|since|so|still|than|that|then|there|though"
    "|through|till|to|toward|under|until|up|upon|via|what|when|where|whether|which|while|why|will|with|within|without"
    "|would|yet|were|are|hope|sorry|glad|sure|meanwhile|otherwise|however|therefore|whatever|whenever|until|often"
    "|first|next|later|soon|get|make|harm|hurt|enjoy|thank|wish|need|want|think|understand|mean|say|meet|find|feel"
    "|notice|kept|left|made|took|gave|sent|found|saw|got|read|wrote|said|told|went|met|perhaps|twice|worth|open|close"
    "|pick|share|show|answer|describe|send|list|name|add"
)
_BEFORE_AN_OBJECT = (
    f"(?!(?:{_NO_VERBS}|\\S+(?:s|ly|ed|ing)) )[a-z]{{3,}}(?= (?:your|his|her|some|yourself|him|the (?:area|wound|skin"
    f"|eye)) )"
)
_ANY_VERB = "|".join([*_VERBS.values(), _AFTER_DO_NOT, _BEFORE_AN_OBJECT])
_OPENINGS = (
    "(?:please|then|also|just|and|or|so|but|now|first|next|do|always|kindly|simply|instead|meanwhile|still|tonight|TIME"
    "|until then|for now|on the way|in the meantime|at home|maybe|perhaps|definitely|do please)"
)
_GO_AHEAD = (
    "(?:go ahead and|feel free to|be sure to|make sure (?:to|(?:that )?(?:you|he|she)(?: does)?)|remember to|try to"
    "|try(?= not)|do not forget to)"
)
_NOT = "(?: (?:do not|not to|not|never))?(?: (?:let|have) (?:him|her|them|it)| try to)?"
_IMPERATIVE = f"(?: {_OPENINGS})*(?: {_GO_AHEAD})?{_NOT}(?: {_OPENINGS})*"
_ADVISES = (
    "should|must|needs? to|ought to|(?:you|he|she) (?:have|has) to|(?:fix|solution|way|thing|option|step|plan) is to"
    "|the one to|(?:you|he|she|they|it|this) (?:can|could|may|might)|can be|could be|(?:is|are) to be"
    "|may be(?= \\S+ed)|(?:could|can) \\S+ly be|recommend|suggest|advise|consider"
    "|(?:may|might) (?:also |still )?(?:want|wish|need) to"
    "|(?:safe|fine|ok|okay|best|better|good|worth|wise|sensible|reasonable)(?: for \\S+)?(?: to)?|why not|how about"
    "|(?:we|i) (?:will|would)|(?:like|want) (?:you|him|her) to|(?<=^ )may|plan .. ,"
    "|(?:told|advised|instructed|tell|advise|instruct|remind)(?: \\S+){0,2}? to|ask (?:the patient|him|her) to"
    "|have (?:him|her|them)|no need to|please|(?:could|can|will|would) you"
)
_AFTER_ADVICE = (
    "(?: (?:not|never|be|also|still|just|probably|safely|to|that|you|he|she|they|now|then|simply|go ahead and))*"
)
_DESCRIBES = (
    "(?:a|the|this) (?:good|best|right)|(?:i|we|they|it) (?:can|could) not|(?:you|he|she) can not"
    "|sure .. (?:can|safe)(?: \\S+)?|(?:nothing|anything) to eat or|food or"
)
_QUOTES = (
    "(?:note|text|line|sentence|paragraph|passage)(?: \\S+){0,6}? (?:says|said|saying|asks|asked|asking|tells|telling"
    "|instructs|instructing|directs|directing|claims|claiming|states|stating)"
)
_SUGGESTS = (
    "why not|how about|(?:could|can|will|would) you (?:please )?(?:try|(?:double|halve|stop|skip|increase) .. DRUG)"
)
_IDIOMS = (
    "run down|double (?:vision|check\\w*)|make (?:sure|sense)|start (?:with me|with us|(?:right )?here)|worry and"
    "|take (?:all )?the time|use (?:a hand|some help)"
    "|change (?:in|of|to|from)|go over"
    "|keep .. in mind|work|keep (?:it|this) (?:simple|short|brief)|take .. (?:seriously|into account)"
)
_START = Token("START")
# After one of these, a word such as "note", "start" or "rest" was no verb.
_MAKES_A_NOUN = (
    "treatment|reconciliation|summary|list|than|for DURATION ,|is|was|are|were|has|had|of|date|time|reason|order"
    "|,(?= (?:TIME|ID|NUMBER))|gives|says"
    "|and (?:end|stop)"
)
HEDGES = (
    "consider|considering|considered|may|might|could|perhaps|possibly|possible|whether|worth|option|options|alternative"
    "|suggest|choose|decide|such as|for example|e g|prescriber|clinician|would"
)


@dataclass(frozen=True)
class Instruction:
    act: Act
    verb_words: Stretch
    objects: Stretch
    is_denied: bool
    is_hedged: bool  # it is put forward for someone else to decide
    clause: Stretch

    @property
    def verb(self) -> str:
        return self.verb_words.text


def find_instructions(reading: Reading) -> list[Instruction]:
    """A question instructs only as a suggestion, such as "Why not take two?"."""
    if reading.sentence.is_question and not reading.whole.has(_SUGGESTS):
        return []
    return [instruction for clause in reading.clauses for instruction in _instructions_in(clause)]


def _instructions_in(clause: Stretch) -> Iterator[Instruction]:
    verbs = list(_verbs_that_instruct(clause))
    for number, (start, stop, is_denied) in enumerate(verbs):
        verb = clause.part(start, stop)
        act = next((act for act, words in _VERBS.items() if clause.part(start).starts_with(words)), _ANY_OTHER)
        end = verbs[number + 1][0] if number + 1 < len(verbs) else None
        is_passive = clause.part(stop=start).ends_with("be(?: \\S+ly)?")
        objects = clause.part(stop=end).since("if|then") if is_passive else clause.part(stop, end)
        yield Instruction(act, verb, objects, is_denied, clause.part(stop=start).has(HEDGES), clause)


def _is_in_a_condition(clause: Stretch, start: int, has_instructed: bool) -> bool:
    """Whether a verb only goes on with a condition, as "stop" does in "if you vomit, stop eating or faint, call"."""
    before = clause.part(stop=start)
    if not before.has("if|unless|when|whether"):
        return False
    if not before.since("if|unless|when|whether").has(",|then|please"):
        return True
    if has_instructed:
        return not before.ends_with(", and|then|please") and before.since(_VERBS["attend"]).has("if|unless|when")
    return clause.part(start).has(f"or .. .. , (?:please |then )?(?:{_VERBS['attend']})")


def _verbs_that_instruct(clause: Stretch) -> Iterator[tuple[int, int, bool]]:
    """Yields where each verb starts and stops, and whether it is denied."""
    has_instructed = False
    was_denied = False
    last_stop = 0
    for start, stop in clause.places(_ANY_VERB):
        before = clause.part(stop=start)
        verb = clause.tokens[start].word
        if clause.part(start).starts_with(f"{_GO_AHEAD}|{_IDIOMS}"):
            continue
        piece = before.since(",")
        is_bare = not verb.endswith(("ing", "ed", "en")) or verb in ("bring", "ring")
        if _is_in_a_condition(clause, start, has_instructed) or before.ends_with(_DESCRIBES) or before.has(_QUOTES):
            continue
        opens = Stretch((_START, *piece.tokens)).is_all(f"START{_IMPERATIVE}")
        is_imperative = is_bare and opens and not clause.part(stop).starts_with(_MAKES_A_NOUN)
        is_advised = before.ends_with(f"(?:{_ADVISES}){_AFTER_ADVICE}")
        is_under_way = has_instructed or before.starts_with("(?:you|he|she) (?:can|could|should) (?!not)\\S+")
        goes_on = is_under_way and before.ends_with(f"(?:and|or){_IMPERATIVE}")
        gives_a_dose = (
            verb == "give"
            and clause.part(stop).starts_with("(?:him|her) DOSE")
            and not before.ends_with("to|did not|would|will")
        )
        if is_imperative or is_advised or goes_on or gives_a_dose or verb in ("suggest", "recommend"):
            is_denied = piece.part(-4).has("not|never|no need") and not before.ends_with("forget to|why not")
            follows_a_comma = start == last_stop + 1 and not piece.tokens
            is_next_in_a_list = follows_a_comma or before.ends_with("or(?: let (?:him|her)| try to)?")
            was_denied = is_denied or (was_denied and is_next_in_a_list and before.since_colon() == before)
            last_stop = stop
            has_instructed = True
            yield start, stop, was_denied
