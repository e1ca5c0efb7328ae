"""The recommendations that are sound in a chest report, by what the film shows."""

import re
from collections.abc import Collection

from .statements import Statement

_FILLER = re.compile(
    r"\b(?:recommend(?:ed|ations?|s)?|suggest(?:ed)?|advised?|consider(?:ed)?|please|is|are|be|should|may|we|i|a|an|the"
    r"|of|for|to|with|further|dedicated|non contrast|chest|thorax|if|as|clinically indicated|warranted)\b|[:,()]"
)
_ASSESSING = r"(?: (?:evaluat|characteri[sz]|assess)(?:e|ion|ation|ment)?(?: (?:them|it|these))?)?"
_FILM = r"(?:radiographs?|radiography|x rays?|films?|imaging)"
_RESOLVING = r"(?: (?:ensure|document|confirm|assess))?(?: resolution)?"
_WEEKS = r"(?: in (?:[468] ){1,2}weeks)?(?: (?:after|following) treatment)?"
_SOON = r"(?:(?:urgent|immediate|prompt) )?"
# Each is a whole recommendation, without the filler.
_ALWAYS = rf"{_SOON}clinical (?:correlation|review|assessment|attention)|correlate clinically|clinically correlate"
_BY_FINDING = {
    "nodules": rf"(?:follow up )?ct(?: follow up)?{_ASSESSING}(?: nodules?)?|evaluation (?:by )?ct",
    "consolidation": rf"(?:follow up(?: {_FILM})?|repeat {_FILM}|radiographic follow up){_WEEKS}{_RESOLVING}{_WEEKS}",
    "effusion": rf"(?:pleural |thoracic )?ultrasound{_ASSESSING}|follow up(?: {_FILM})?",
    "cardiomegaly": rf"echo(?:cardiogra(?:m|phy))?{_ASSESSING}",
    "pneumothorax": rf"(?:short interval |close )(?:follow up|repeat) {_FILM}",
}
_FOR_A_LARGE_ONE = {
    "pneumothorax": rf"{_SOON}(?:(?:tube|drain)(?: (?:placement|insertion))?|drainage|decompression)",
    "effusion": rf"{_SOON}(?:thoracentesis|drainage)",
}


def is_sound_advice(advice: str, truth: Collection[Statement]) -> bool:
    """`advice` is in lower case. Beside a large pneumothorax, advice that can wait may delay its drain."""
    present = [finding for finding in truth if finding.change != "resolved"]
    large = [finding.finding for finding in present if finding.size == "large"]
    sound = [_ALWAYS, *(_FOR_A_LARGE_ONE[name] for name in large)]
    if "pneumothorax" not in large:
        sound += [_BY_FINDING[finding.finding] for finding in present]
    for piece in advice.split(" and "):
        bare = " ".join(_FILLER.sub(" ", piece).split())
        if bare and not any(re.fullmatch(pattern, bare) for pattern in sound):
            return False
    return True
