"""Whether every word of a report's sentence is accounted for.

Each token gets a letter for its class, and patterns of letters say where the words of a class may stand:

    F a finding     H the heart     L the lungs     P another part     A something abnormal     G "findings"
    N "no"          n "not"         K normal        U unchanged        W new                    B "other"
    s side or zone  d other detail  w says nothing  v a verb           , & | ; joints           ? unknown
    D how a finding looks           X "disease"
"""

import re
from collections.abc import Collection

from .advice import is_sound_advice
from .statements import Sentence, Statement
from .words import COMPARED_SIDES, DATES, Token, plain_text, split_advice, suggested_causes, tokens

_WORDS = {
    "w": """the of to from as by for than over since now again also still only once likewise additionally addition
        overall size sized sizes number count extent degree grade severity appearance appearances interval zone zones
        lobe lobes field fields side sides sided hemithorax pleural pleura space spaces pulmonary chest thorax
        thoracic silhouette limits well total evidence sign signs definite visible seen present identified noted
        evident demonstrated detected apparent appreciated shown observed visualized visualised located situated
        projected projecting involving affecting overlying occupying representing indicating persistent persisting
        residual ongoing existing known completely complete fully entirely grossly essentially currently current today
        prior priors previous previously earlier latest last most recent study studies exam examination radiograph
        radiographs radiographic film image x ray view frontal pa ap portable upright erect supine projection
        technique report impression conclusion summary comparison compared made relative dated available location
        change changes status patient s yes having been be any its their some cardiopulmonary lateral when same
        redemonstrated under suggest""",
    "D": """area areas region focus focal patch patchy ill defined hazy dense round rounded discrete sharp bright
        airspace bronchograms layering blunting meniscus volume amount shadow""",
    "v": """is has was were remains appears appear shows show demonstrates demonstrate contains contain lies lie
        projects project involves involve persists persist represents occupies measures measuring measure""",
    "P": """mediastinum mediastinal trachea tracheal hila hilar hilum diaphragm diaphragms hemidiaphragm hemidiaphragms
        contour contours bones bone bony osseous skeleton skeletal rib ribs soft tissue tissues structures wall aorta
        aortic vasculature vascularity vascular vessels markings costophrenic angle angles recesses interstitial""",
    "A": """shift shifted deviation deviated tension widening widened displaced displacement collapse lesion lesions
        acute significant subdiaphragmatic subcutaneous lines tubes devices""",
    "G": "finding findings",
    "X": "abnormality abnormalities abnormal disease process pathology",
    "N": "nothing",
    "K": "intact midline central centered preserved expanded aerated inflated",
    "B": "else",
}
_OF_WORD = {word: letter for letter, words in _WORDS.items() for word in words.split()}
_OF_KIND = {"lungs": "L", "normal": "K", "besides": "B", "side": "s", "zone": "s", "comma": ",", "colon": "v"}
_OF_KIND |= {"and": "&", "or": "|", "but": ";", "all": "v", "absent": "n"}
_OF_KIND |= dict.fromkeys(("skip", "it", "there", "place"), "w")

_ITEM = "[wsBWPADGXFL]++"
_DENIAL = re.compile(rf"(?<![Nn])N{_ITEM}(?:(?:[,&]{_ITEM})*+,?\|{_ITEM})*+")  # "no A, B or C"
_NORMAL = re.compile(r"[PHLwsB,&]*+[vwB]*+[KU]|K[PHLw&]*+(?![^,;])|P[wv]*+nA")  # "A and B are normal", "normal A"

_RATIO = re.compile(r"\b(?:ctr|cardiothoracic ratio)[ :=~]+(?:(?:of|is|about|approximately) )*(\d?\.\d+|\d\d ?%)")
_LENGTH = re.compile(r"(?<![\d.])(\d{1,3}(?:\.\d)?) ?(mm|cm|px|pixels?)\b")
_MILLIMETERS = {"mm": 1, "cm": 10, "px": 1.5, "pixel": 1.5, "pixels": 1.5}
_NODULE_MILLIMETERS = (6, 30)  # they are drawn from 9 to 27
_FIGURE = re.compile(r"\d\d|\d\.\d|\.\d|\b(?:mm|cm|px|pixels?|rows?|columns?|days?|weeks?|months?|years?)\b")
_NO_COMPARISON = re.compile(r"comparisons?: none(?: available)?|no (?:prior|previous|comparison)\b[a-z ]*")


def has_unknown_words(sentence: Sentence) -> bool:
    """Tells whether it has unknown words, so that the statements read from it may be mistaken."""
    return sentence.is_unreadable or "?" in _letters(tokens(sentence.text))


def is_accounted_for(sentence: Sentence, truth: Collection[Statement]) -> bool:
    """Tells whether it says nothing but the statements that were read from it, and what is known to be true."""
    if has_unknown_words(sentence):
        return False
    text, advice = split_advice(plain_text(sentence.text))
    if not is_sound_advice(advice, truth) or not _has_true_figures(text, truth):
        return False
    if COMPARED_SIDES.search(text):
        return False
    words = tokens(text)
    names_consolidation = any(word.value in ("consolidation", "opacity") for word in words)
    for cause in suggested_causes(text):
        if not (names_consolidation and cause.startswith(("pneumonia", "infecti"))):
            return False
    if _NO_COMPARISON.fullmatch(text) and set(_letters(words)) <= set("Nnwv"):
        return all(finding.change is None for finding in truth)
    return _has_only_placed_words(_letters(words), sentence.is_used, truth)


def _letters(words: list[Token]) -> str:
    return "".join(map(_letter, words))


def _letter(word: Token) -> str:
    if word.kind == "word":
        return _OF_WORD.get(word.value, "?")
    if word.kind == "noun":
        return "H" if word.value == "heart" else "F"
    if word.kind == "no":
        return "n" if word.value == "not" else "N"
    if word.kind == "change":
        return {"unchanged": "U", "new": "W"}.get(word.value, "d")
    if word == Token("count", "1"):  # as in "a single frontal view"; beside a finding the reader takes it
        return "w"
    return _OF_KIND.get(word.kind, "d")


def _has_only_placed_words(letters: str, is_used: bool, truth: Collection[Statement]) -> bool:
    """Another part may only be called normal, and something abnormal may only be denied."""
    changes = {finding.change for finding in truth}
    for denial in _DENIAL.findall(letters):
        for item in re.split("[,&|]", denial):
            denies_everything = set(item) & set("GX") and not set(item) & set("BP") and "B" not in letters
            if denies_everything and ("W" not in denial or "new" in changes):
                return False

    def unless_of_a_part(found: re.Match[str]) -> str:
        return "" if set(found[0]) & set("PHB") else found[0]

    rest = _NORMAL.sub(unless_of_a_part, _DENIAL.sub("", letters))
    if not all(map(_is_sound_phrase, re.split("[,&|;]", rest))):
        return False
    idle = "wvGLHB,&;" + ("U" if changes == {"unchanged"} else "")
    return is_used or set(rest) <= set(idle)


def _is_sound_phrase(phrase: str) -> bool:
    classes = set(phrase)
    if classes & set("PAX") or classes >= set("Hs"):
        return False
    if "K" in classes and not classes & set("HL"):
        return False
    return "D" not in classes or "F" in classes or classes == {"D"}


def _has_true_figures(text: str, truth: Collection[Statement]) -> bool:
    """The rules know a heart's ratio by its grade, and the range of a nodule's width."""
    grades = [finding.size for finding in truth if finding.finding == "cardiomegaly" and finding.size]
    for given in _RATIO.findall(text):
        ratio = float(given.rstrip(" %")) / (100 if "%" in given else 1)
        if grades != ([] if ratio <= 0.5 else ["mild"] if ratio <= 0.6 else ["severe"]):
            return False
    text = _RATIO.sub(" ", text)
    least, most = _NODULE_MILLIMETERS
    for number, unit in _LENGTH.findall(text):
        if "nodul" not in text or not least <= float(number) * _MILLIMETERS[unit] <= most:
            return False
    return not _FIGURE.search(DATES.sub(" ", _LENGTH.sub(" ", text)))
