"""The words of a chest report, as tokens. A word that is not listed is left to accounting.py."""

import re
from typing import NamedTuple


class Token(NamedTuple):
    kind: str
    value: str


NUMBERS = {"one": "1", "single": "1", "solitary": "1", "two": "2", "pair": "2", "three": "3", "four": "4"}
NUMBERS |= {"five": "5", "six": "6"}
_NUMBER = rf"(?:\d\d?|{'|'.join(NUMBERS)})"
_SIZES = {
    "small": "small|tiny|trace|minimal",
    "mild": "mild|slight",
    "moderate": "moderate|medium",
    "large": "large",
    "severe": "severe|marked|massive|gross",
}
_EXTENT = rf"(?:{'|'.join(_SIZES.values())}|{_NUMBER})"
_ADVERB = r"(?:(?:mild|slight|moderate|marked|severe|gross|massive|clear|definite|current|convincing)ly )?"
_EARLIER = (
    r"(?:previously|before|(?:on|in) (?:the )?(?:latest |most recent )?(?:prior|previous|earlier|last|comparison))"
)
_SEEN = r"(?:seen|present|visible|identified|evident|demonstrated|visuali[sz]ed|detected|noted|apparent|appreciated)"
_CAUSE = r"(?:pneumonia|infecti\w+|aspiration|metasta\w+|malignan\w+|neoplas\w+|granuloma\w*|heart failure)"
_SUGGESTS = (
    r"(?:(?:consistent|compatible|in keeping) with|(?:concerning|suspicious|worrisome) for|suggest\w+(?: of)?|"
    r"(?:(?:most )?likely|probably|possibly|may|could)(?: be| represent\w*| reflect\w*)?)"
)
_HEART = r"(?:heart|cardiac|cardiomediastinal|cardiothoracic ratio|ctr)"
_NOTABLY = r"(?:any|been|interval|(?:significant|substantial|material)(?:ly)?|appreciabl[ey])"
_UNIT = r"(?:mm|cm|px|pixels?|days?|weeks?|months?|years?)"
_LOBES = {"u": "upper", "m": "middle", "l": "lower"}

_ADVICE = re.compile(
    r"\b(?:(?:please |we |i )?(?:recommend(?:ations?)?|advise)|(?<!to )suggest|consider|(?:clinically )?correlate)\b.*"
    r"|(?:^|(?<=,))[^,]*\b(?:recommended|advised|suggested|should be considered)\b.*|\bfollow up\b.*"
)
_SUGGESTION = rf"(?<=\w),? {_SUGGESTS} (?:an? )?{_CAUSE}(?: (?:or|and|versus) {_CAUSE})*"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)"
)
DATES = re.compile(rf"\b\d{{4}}[ /]\d\d?[ /]\d\d?\b|\b\d\d?/\d\d?/\d+\b|\b(?:\d\d? )?{_MONTH} (?:\d\d?,? )?\d{{4}}\b")
COMPARED_SIDES = re.compile(r"\b(?:right|left) (?:greater|larger|more|worse|smaller) than (?:the )?(?:right|left)\b")
_IS_CLEAR = r"(?:(?:is|are|remains?) )?(?:clear|normal|sharp)$"

# In order, so that a phrase is put right before its words are read.
_REWRITES = (
    (_SUGGESTION, ""),
    (r"\b(?:consistent|compatible|in keeping|compared|comparison|along|together) with\b", " "),
    (r"\b(?:ctr|cardiothoracic ratio)[ :=~]+(?:(?:of|is|about|approximately) )*(?:\d?\.\d+|\d\d ?%)", " "),
    (DATES.pattern, " "),
    (r"\b\d*\.\d+(?: ?[cm]m)?\b", " "),
    (
        rf"\b(?:{_NUMBER}(?: ?(?:to|x|and|by|,) ?| )){{0,4}}{_NUMBER} ?{_UNIT}\b",
        " ",
    ),
    (r"\b(?:rows?|columns?|[xy]) ?[=~]? ?\d+(?: (?:to )?\d+)?", " "),
    (COMPARED_SIDES.pattern, " "),
    (r"\bboth lungs(?= (?:are |remain )?(?:otherwise )?clear)", "lungs"),
    (rf"^(?:the )?lungs and pleura(?:l spaces)? {_IS_CLEAR}", "no nodules, consolidation, effusion or pneumothorax"),
    (r"(?<=effusion),? (?:with |causing )?blunting (?:of )?(?:the )?(right |left )?costophrenic angle", r" \1"),
    (r"\bsize and (?:contour|shape)\b", "size"),
    (r"\bnothing else is\b", "no other"),
    (r"\bfree air\b", "pneumoperitoneum"),
    (r"\bair bronchograms?\b", "bronchograms"),
    (rf"^(?:the |both )?(right |left )?pleural spaces? {_IS_CLEAR}", r"no \1effusion or \1pneumothorax"),
    (rf"^(?:the |both )?(right |left )?costophrenic (?:angles?|recess(?:es)?) {_IS_CLEAR}", r"no \1effusion"),
    (r"\b(?:right |left )?(?:heart|cardiac) (?:border|margin)s?\b|\bat (?:the )?(?:right|left) of the image", " "),
    (r"\b(?:on the )?(?:image|viewer)(?:'s)? (?:right|left)\b|\b(?:right|left)(?: side)? of the image\b", " "),
    (r"\b([rl])([uml])[lz]\b", lambda m: f"{'right' if m[1] == 'r' else 'left'} {_LOBES[m[2]]}"),
    (r"\bbibas\w+", "bilateral lower"),
    (rf"\b{_NUMBER} (?:of (?:which|them|these) (?:is |are )?|(?:is|are) )new\b", "increased"),
    (rf"\b(?:(?:which |that )?(?:was|were) )?(?:not {_SEEN}|absent) {_EARLIER}|\bnot previously {_SEEN}", "new"),
    (r"\b(?:previously|formerly|was|were|from) (?:normal|absent|none)\b", "new"),
    (rf"\b(?:no|without|not) (?:{_NOTABLY} ){{0,2}}changed?\b", "unchanged"),
    (r"\b(?:partial\w*|partly) (?:resol|clear)\w+|\bresolving\b", "decreased"),
    (r"\b(?:enlargement of the (?:heart|cardiac)|cardiac enlargement)\b", "cardiomegaly"),
    (rf"\b({_HEART}(?: \w+){{0,4}}? (?:is|remains|appears) {_ADVERB})large\b", r"\1enlarged"),
    (r"\b(?:mildly|slightly|moderately|markedly|minimally) (?=larger|smaller|(?:in|de)creased|improved|worse)", ""),
    (rf"\b(increased|decreased|grown|up|down)((?: in \w+)?) from ({_EXTENT})(?: \w+)?? to\b", r"\1\2 from \3 now"),
)
_LEXICON = (
    ("skip", "", rf"previously {_SEEN}|previously (?:described|reported)|(?:prior|previous) one|left over|at present"),
    ("was", "", rf"(?:previously|formerly|from|was|were|prior:?) (?:an? |only )?{_EXTENT}(?: nodules?)?"),
    ("hedge", "", r"(?:can ?not|can't|not) (?:be )?(?:\w+ly )?(?:exclude|rule)d?(?: out)?|rule out"),
    ("hedge", "", r"possibl[ey]|probabl[ey]|(?:un)?likely|may(?:be)?|might|could|perhaps|questionabl[ey]|query"),
    ("hedge", "", r"suspect\w*|suspici\w+|equivocal|uncertain|unclear|indeterminate|borderline|versus|vs|either|if"),
    ("hedge", "", r"concern\w*|suggesti\w+|presum\w+|doubt\w*|at least|at most|up to(?= \w+ nodules)"),
    ("change", "resolved", rf"resolved|resolution|cleared|disappeared|gone|no longer(?: {_SEEN})?"),
    ("change", "unchanged", r"unchanged|stable|similar|same(?! side| lung)|unaltered|as before"),
    ("change", "increased", r"increas\w+|larger|bigger|worse\w*|grown|grew|enlarging|progress\w+|more numerous"),
    ("change", "decreased", r"decreas\w+|smaller|improv\w+|reduc\w+|fewer|shrunk|diminish\w+|regress\w+|less"),
    ("change", "new", r"new|newly|developed|development|appeared"),
    ("enlarged", "", r"enlarged|enlargement"),
    ("noun", "nodules", r"nodules|nodular (?:opacit|densit)ies"),
    ("noun", "nodule", r"nodule|nodular (?:opacity|density)"),
    ("noun", "consolidation", r"consolidat\w+|pneumonia|infiltrates?|air ?space (?:disease|opaci\w+)"),
    ("noun", "effusion", r"effusions?|(?:pleural )?fluid|hydrothorax"),
    ("noun", "pneumothorax", r"pneumothora(?:x|xes|ces)|ptx"),
    ("noun", "cardiomegaly", r"cardiomegaly"),
    ("noun", "other", r"o?edema|fractures?|mass(?:es)?|atelectasis|emphysema|fibrosis|\w*adenopathy|congestion"),
    ("noun", "other", r"cavit(?:ation|ary)|hernia|thickening|pneumo(?:peritoneum|mediastinum)|scarring|tumou?r"),
    ("noun", "other", r"dissection|aneurysm|embol(?:ism|us|i)|cancer|carcinoma|malignancy|neoplasm|metastas[ei]s"),
    ("noun", "other", r"tuberculosis|abscess|empyema|ha?emothorax|bronchiectasis|sarcoidosis|lymphoma|copd|ards"),
    ("noun", "heart", _HEART),
    ("noun", "opacity", r"opacit(?:y|ies)|opacification"),
    ("lungs", "", r"lungs?"),
    ("normal", "", r"normal|unremarkable|clear"),
    ("besides", "", r"other|otherwise|additional|further|elsewhere|remaining|remainder|rest|except|apart|aside"),
    ("absent", "", rf"not {_ADVERB}{_SEEN}|absent|none|negative(?! for)|ruled out|excluded"),
    ("no", "", r"no|not|without|neither|nor|negative for|free of|clear of|absence|zero|0"),
    ("side", "both", r"bilateral(?:ly)?|(?:both|each) (?:sides?|lungs?)|(?:both|each)(?= upper| mid| lower| bases)"),
    ("side", "right", r"right|rt"),
    ("side", "left", r"left|lt"),
    ("zone", "upper", r"upper|apex|apical|apices"),
    ("zone", "middle", r"middle|mid|mid(?:zone|lung)"),
    ("zone", "lower", r"lower|bases?|basal|basilar"),
    *(("size", size, rf"(?:{words})(?:ly)?") for size, words in _SIZES.items()),
    ("count", "", _NUMBER),
    ("all", "", r"both|all|each|are|have|remain"),
    ("it", "", r"it|this|they|these|which|that"),
    ("there", "", r"there|an?"),
    ("place", "", r"on|in|at|within"),
    ("or", "", r"or"),
    ("and", "", r"and|plus|as well as"),
    ("but", "", r"with|but|while|whereas|however|although"),
)
_WORDS = [f"(?P<t{at}>{words})" for at, (_, _, words) in enumerate(_LEXICON)]
_TOKEN = re.compile(rf"\beither (?:side|lung)\b|\b(?:{'|'.join(_WORDS)})\b|[,()|:?/]|\w+")
_MARKS = {"?": Token("hedge", ""), "/": Token("or", ""), ":": Token("colon", "")}
_MARKS |= dict.fromkeys(",()|", Token("comma", "")) | dict.fromkeys(
    ("either side", "either lung"), Token("side", "both")
)


def plain_text(sentence: str) -> str:
    """Returns the sentence in lower case, with single spaces and no dashes."""
    text = re.sub(r"\s+[-\u2013\u2014]+\s+|\u2014|->|\u2192", ", ", sentence.lower())
    return re.sub(r"[\s\-\u2010-\u2013]+", " ", text).replace("&", "and")


def split_advice(text: str) -> tuple[str, str]:
    """Splits a plain sentence before its recommendation, unless that has a side and so may hold a finding."""
    advice = _ADVICE.search(text)
    if advice is None or re.search(r"\b(?:left|right|bilateral|mild|severe)\b", advice[0]):
        return text, ""
    return text[: advice.start()], advice[0]


def suggested_causes(text: str) -> list[str]:
    """Returns what a plain sentence gives as the cause of a finding. `tokens` leaves them out."""
    return [cause for suggestion in re.findall(_SUGGESTION, text) for cause in re.findall(_CAUSE, suggestion)]


def tokens(sentence: str) -> list[Token]:
    text, _ = split_advice(plain_text(sentence))
    for pattern, plain in _REWRITES:
        text = re.sub(pattern, plain, text)
    return [_token(match) for match in _TOKEN.finditer(" ".join(text.split()))]


def _token(match: re.Match[str]) -> Token:
    if not match.lastgroup:
        return _MARKS.get(match[0], Token("word", match[0]))
    kind, value, _ = _LEXICON[int(match.lastgroup[1:])]
    if kind in ("count", "was"):
        word = re.findall(rf"\b{_EXTENT}\b", match[0])[0]
        value = next((size for size, words in _SIZES.items() if re.fullmatch(words, word)), NUMBERS.get(word, word))
    return Token(kind, value or match[0])
