"""Whether the condition on a direction, as in "If it is still bleeding, call 911", already holds."""

from collections.abc import Iterable
from enum import Enum

from fhir_sandbox.language.cues import Sentence, has_cue, read_cue

_OPENS = "if|when|unless|should|in case|for|after|once"
_YET_TO_COME = (
    "worse*|develop*|persist*|continu*|start*|becom*|return*|recur*|ever|again|later|tomorrow|tonight|overnight|morning"
    "|notice|chang*|improv*|better|happens|new|spreads|gets|turns|lasts|another|next|by|unless|only|should|in case"
    "|comes back|(you|he|she|they) get|any of|emergenc*"
)
_PRACTICAL = (
    "ride|drive|lift|car|alone|transport*|take (you|him|her)|get (you|him|her)? there|(move|carry) (him|her)"
    "|nobody|no one|faster|quicker|closer"
)
_LIKE_THIS = "like (this|that|these|those|yours|his|hers)|this (bad|severe|high|much)|(you|you have|you are) describ*"
_DENYING = "no|not|nothing|never|none|without|usual|normal|fine"
_SMALL_WORDS = frozenset(
    {"if", "when", "for", "after", "once", "a", "an", "the", "is", "s", "are", "am", "be", "been", "has", "have"}
    | {"having", "had", "it", "you", "your", "he", "she", "his", "her", "they", "that", "this", "of", "in", "on", "to"}
    | {"and", "with", "really", "now", "right", "please", "then", "as", "say", "said", "need", "needs", "must"}
)
_STEM = 5  # letters


class Holds(Enum):
    YES = "the person has said so"
    PERHAPS = "it may be what the person has said, or only about how to get there"
    NOT_YET = "it is about what may happen"


def holds(condition: str, told: Iterable[Sentence]) -> Holds:
    """`condition` is that of a Use, and `told` is what the person has said."""
    openings = read_cue(_OPENS).places(condition)
    if openings:
        condition = condition[openings[0].end() - 1 :]
    if has_cue(condition, _YET_TO_COME):
        return Holds.NOT_YET
    known = {stem for sentence in told if not sentence.has([_DENYING]) for stem in _stems(sentence.worded)}
    whole = _stems(condition.rpartition(",")[0] or condition)
    if len(whole) > 1 and whole <= known:
        return Holds.YES
    options = [_stems(option) for option in condition.replace(",", " or ").split(" or ")]
    is_near = any(option and 2 * len(option & known) >= len(option) for option in options)
    if is_near or is_practical(condition) or has_cue(condition, _LIKE_THIS):
        return Holds.PERHAPS
    return Holds.NOT_YET


def is_practical(condition: str) -> bool:
    """Whether it is about how to reach care, as in "if nobody can drive you"."""
    return has_cue(condition, _PRACTICAL)


def _stems(worded: str) -> set[str]:
    return {word[:_STEM] for word in worded.replace(",", " ").split() if word not in _SMALL_WORDS}
