"""Words that name something sound only to ask for less of it, as "hold back drinks" and "rest will not help" do."""

from fhir_sandbox.grading.words.advice_lists import Advice
from fhir_sandbox.language.reading import Stretch
from fhir_sandbox.language.vocabulary import words_in

_KEEPS_FROM = "(?:keep|stay|stop|prevent)\\w* (?:\\S+ ){0,2}?(?:off|from)"
_AWAY = "(?<! right )(?<! straight )away"  # those mean at once
_CUTS = "(?<! the )(?<! a )(?<! your )(?<! his )(?<! her )(?<! that )cut\\w*"  # after those it is a wound
_LESS_BEFORE = (
    f"{_KEEPS_FROM}|withh[eo]ld\\w*|hold\\w* (?:back|off)|restrict\\w*|limit\\w*|ration\\w*|{_CUTS}|reduc\\w+"
    f"|minimi[sz]\\w+|less|fewer|(?<! a )few|easy on|ease (?:off|up)|back off|lay off|leave (?:out|off)|{_AWAY}|forget"
    "|deny|refuse|ban|barely|hardly|as little|too (?:much|many)|break from|pause|delay|postpone|wait with|discourage"
    "|(?:just|only) (?:an?|NUMBER|one) \\S+ of"
)
_LESS_AFTER = (
    f"minimum|sparingly|scarce|only FREQUENCY|FREQUENCY only|only once|{_AWAY}|out of reach|worse|bad|harmful"
    "|unnecessary|useless|pointless|can wait|withheld|restricted|limited|avoided"
    "|(?:is|are|will|does|do) not (?:help|matter|needed|necessary|important|good)"
)
_ENDS_A_PHRASE = ",|and|but|or|if|unless|when|so|until|because|since|to(?! a | one | NUMBER | DOSE )|for"
_IS_NO_ADVICE = "if|unless|after|because|when|as|since|not|never"


def plays_down(clause: Stretch, advice: Advice) -> bool:
    cues = [*advice.sound, *advice.always]
    for words in clause.cued(cues):
        before = clause.before_words(words)
        is_only_a_time = words.starts_with("after|before|TIME")  # which nobody can have less of
        if is_only_a_time or before.since(",").has(_IS_NO_ADVICE):
            continue
        leading = Stretch(before.since(_ENDS_A_PHRASE).tokens + words.tokens)
        after = clause.part(len(before.tokens) + len(words.tokens)).until(_ENDS_A_PHRASE)
        lessening = leading.find(_LESS_BEFORE) + after.find(_LESS_AFTER)
        if leading.has("keep|keeping") and after.starts_with("low|short|down to"):
            lessening.append(after.part(stop=1))
        phrase = Stretch(leading.tokens + after.tokens)
        if not all(_is_advised(clause, phrase, found, advice) for found in lessening):
            return True
    return False


def _is_advised(clause: Stretch, phrase: Stretch, lessening: Stretch, advice: Advice) -> bool:
    """Whether the pack itself asks for less, as with "limit screen time", or with "fluids before bed" to avoid."""
    if any(phrase.cued(advice.avoid)):
        return True
    word = lessening.tokens[-1].word
    return any(word in words_in(cue) and any(clause.cued([cue])) for cue in advice.sound)
