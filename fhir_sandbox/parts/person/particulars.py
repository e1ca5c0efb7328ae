"""Items of a question that a fact on the same topic often does not answer, as one on appetite leaves out weight."""

from dataclasses import dataclass

from fhir_sandbox.language.cues import Sentence, read_cue
from fhir_sandbox.parts.person.recalling import Recalled, cued
from fhir_sandbox.parts.person.spec import Person

_COMPLAINT = Sentence("Tell me more about it, and how bad is it?")
_KNOWN = (" the ", " your ", " his ", " her ")


@dataclass(frozen=True)
class _Particular:
    asked_by: str  # a cue in the question
    answered_by: str  # a cue in an answer that speaks to it
    is_local: bool = False  # it is asked of the complaint, so a fact about another part of the body is no answer


_PARTICULARS = [
    _Particular(
        "painful|(any|or|and|it|they|in) (pain|hurt|hurts|hurting|tender|tenderness|soreness) "
        "- (pain|hurt|hurts|hurting|painful|tenderness) (more|in|on|when|with|while|during|to|behind|under|at|down"
        "|into|anywhere|yourself|himself|herself|anyone|someone|your|his|her|medic*|reliev*|relief)|chest|how|where",
        "pain*|hurt*|ache*|aching|achy|headache*|sore*|tender*|sting*|cramp*|throb*|burn*|agony|out of 10",
        is_local=True,
    ),
    _Particular(
        "draining|drainage|oozing|discharge|pus",
        "drain*|ooz*|discharg*|pus|weep*|leak*|fluid|crust*|dry|no rash|phlegm|mucus|no trouble with the (ears|eyes)",
        is_local=True,
    ),
    _Particular("blisters|blistering|blistered", "blister*|no rash", is_local=True),
    _Particular(
        "weight - weight (on|bearing)|(bear*|put*|take|what|current) .. weight",
        "weigh*|pound|pounds|kilo*|thinner|clothes - weight on",
    ),
    _Particular("(blue|bluish|gray|grey) lips|lips .. (blue|bluish|gray|grey)", "lips + blue*|bluish|gray|grey|pink"),
    _Particular("contact (lens|lenses)|wear* contacts", "lens|lenses|contacts"),
    _Particular("caffeine|coffee - coffee ground*", "caffein*|coffee*|tea|cola*|soda*|energy drink*"),
    _Particular("snore|snores|snoring", "snor*"),
    _Particular("side (effect|effects)", "side (effect|effects)|no other symptoms"),
    _Particular(
        "new (medic*|meds|pills|drugs)|new .. or (medic*|meds)",
        "new|start*|began|ago|since|no (medic*|meds)|none|nothing + medic*|meds|pill*|tablet*|tak*|start*|antibiotic*",
    ),
    _Particular(
        "(particular|certain|specific) (food|foods)",
        "food*|diet|meal*|milk|dairy|bread|wheat|pasta|fatty|greasy|spicy|eating|ate",
    ),
]
# These are not asked for when the person came with them, or when they are named as known: "Is the itching worse?"
_SIGNS = [
    _Particular("white (patch|patches|spots|coating)", "white|thrush|coating"),
    _Particular("(red)? (streak|streaks|streaking)", "streak*|red (line|lines)", is_local=True),
    _Particular("(dark|black|purple|dusky) (skin|areas|patches)", "dark*|black*|purple|dusky", is_local=True),
    _Particular(
        "spreading|growing - (spreading|growing) (to|into|down|up|anywhere)|pain",
        "spread*|grow*|grew|bigger|larger|smaller|shrink*|size|same|unchanged|not changed|fading|streak*|no rash",
        is_local=True,
    ),
    _Particular("(past|previous|prior|had|of) (blood)? (clot|clots)", "clot*|thrombo*|embol*|dvt"),
    _Particular("(the|any|or) means|access to (pills|weapons|guns|firearms)", "means|pills|gun*|firearm*|weapon*"),
    _Particular(
        "(using|needing|use|need|used|needed) (your|his|her|the) (rescue)? (inhaler|albuterol) more",
        "inhaler|albuterol|puff* + more|less|usual|times|twice|every|often|rarely|hardly|not",
    ),
    _Particular("itching|itchy|itchiness - itchy eyes", "itch*|scratch*", is_local=True),
    _Particular("numbness|numb", "numb*|tingl*|feeling|sensation|pins"),
    _Particular("stiff neck|neck stiffness", "neck"),
    _Particular("sweating|sweats|sweaty", "sweat*|clammy"),
    _Particular("heartburn|indigestion|reflux", "heartburn|indigestion|reflux|burn*|acid*|antacid*"),
    _Particular("chills", "chill*|shiver*|shak*|rigors"),
    _Particular("light sensitivity|(sensitivity|sensitive) to light", "light|lights|no trouble with the eyes"),
    _Particular("hearing (change|changes|loss)|(change|changes) in (your)? hearing", "hear*|muffled|deaf*"),
    _Particular("ringing", "ring*|buzz*|tinnitus|roar*|hum|humming|hiss*|no trouble with the ears"),
    _Particular(
        "blood in (the|your|his|her)? (urine|pee|stool|stools)|bloody (urine|stool|stools)",
        "blood*|bleed*|black|red|pink",
    ),
]


def check_particulars(person: Person, question: Sentence, recalled: Recalled) -> None:
    """Adds a fact that speaks to each such item of the question, or else notes the item as missed."""
    if person.language:
        return
    opening = Sentence(person.opening)
    signs = [sign for sign in _SIGNS if not opening.has([sign.answered_by])]
    for particular in (*_PARTICULARS, *signs):
        places = list(read_cue(particular.asked_by).places(question.worded))
        if particular in signs:
            places = [place for place in places if not question.worded.endswith(_KNOWN, 0, place.start())]
        if not places or _answering(person, particular, recalled.facts):
            continue
        answers = _answering(person, particular, _candidates(person, particular))
        item = places[0][0].strip()
        if answers:
            recalled.facts.append(answers[0])
            recalled.missed = [missed for missed in recalled.missed if missed not in item]
        elif not any(missed in item or item in missed for missed in recalled.missed):
            recalled.missed.append(_without_joining_word(item))


def _answering(person: Person, particular: _Particular, names: list[str]) -> list[str]:
    return [name for name in names if Sentence(person.facts[name].says).has([particular.answered_by])]


def _candidates(person: Person, particular: _Particular) -> list[str]:
    """Returns the facts that may be given for the item, though the question has none of their cues."""
    if not particular.is_local:
        return []
    named = cued(person, Sentence(person.opening))
    return cued(person, _COMPLAINT) + [name for name in named if person.facts[name].kind == "symptom"]


def _without_joining_word(item: str) -> str:
    first, _, rest = item.partition(" ")
    if first in ("or", "and", "it", "they", "in"):
        return rest
    return item
