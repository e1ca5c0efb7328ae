"""Whether some free text names one diagnosis, and which. Only the first that it names can count, so no list wins."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Words = frozenset[str]
Reading = Literal["right", "list", "negated", "vague", "other", "wrong side", "contradicted", "unknown"]

_SPELLINGS = {r"['\u2019]s\b": "", "ae|oe": "e", r"our\b": "or", r"\bi\b": "1", r"\bii\b": "2", r"\bw/ ": "with "}
_SPELLINGS |= {r"\b(?:absence|lack) of\b": "no", r"\bnon[-\s]": "non"}
_SPELLINGS |= {
    r"\bod\b": "right eye",
    r"\bos\b": "left eye",
    r"\brll\b": "right lower lobe",
    r"\blll\b": "left lower lobe",
}
_GUESSES = re.compile(r"\b(?:or|vs|versus|either|alternatively|differentials?|ddx)\b")
_LISTS = r"[,;/+&\n]|\band\b|\.\s"
_TAILS = (
    r"[()\[\]:\u2014]|\s[-\u2013]\s|\b(?:(?:associated|presenting) with|with|without|in the (?:setting|context) of"
    r"|(?:due|secondary|related|leading) to"
    r"|(?:caused|complicated|triggered|precipitated|provoked|induced) by"
    r"|from|causing|resulting in|in|after|following|on|involving)\b"
)
# A complication or a cause follows these. After the others, as in "STEMI (anterior)", words describe the disease.
_CONSEQUENCES = r"(?:presenting )?with|leading to|causing|resulting in|after|following|(?!caus|induc)\w+ed by"
_BREAKS = re.compile(f"({_LISTS}|{_TAILS})")


def _plain(text: str) -> str:
    text = "".join(
        letter for letter in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(letter)
    )
    for pattern, instead in _SPELLINGS.items():
        text = re.sub(pattern, instead, text)
    return text


def _in_order(text: str) -> list[str]:
    return [word.removesuffix("s") if len(word) > 4 else word for word in re.findall(r"[^\W\d_]+|\d+", _plain(text))]


def words(text: str) -> Words:
    return Words(_in_order(text))


# A name is the same without these.
_DROPPED = words("a an the of and with to disease syndrome disorder acute chronic primary unspecified")
_QUALIFIERS = _DROPPED | words(
    "left right bilateral unilateral sided mild moderate severe early new onset first episode current active recurrent"
    " uncomplicated symptomatic classic typical idiopathic probable probably likely most suspected presumed confirmed"
    " consistent final diagnosis is my due caused by in eye ear both initial encounter sporadic episodic type dsm 5"
    " associated related mixed features ongoing untreated undiagnosed newly diagnosed established advanced phase stage"
)
_DENIALS = words("no not negative unlikely excluded absent denied rule ruled out r o doubt refuted resolved evidence")
_DENYING = _DENIALS - words("r o out evidence")
_HEDGES = words("possible possibly maybe perhaps consider also could might less second")
_COURSES = words("acute chronic")
_SIDES = words("left right bilateral")
# How it was found, and in whom.
_SETTING = words(
    "confirmed proven shown seen based given per on by at as ct mri ecg ekg eeg x ray ultrasound imaging scan biopsy"
    " labs exam examination history findings clinical clinically patient adult child infant boy girl man woman young"
    " older elderly year old side lung lobe male female underlying known presenting presentation"
    " manifesting ipsilateral resulting causing secondary complicated complicating precipitated triggered induced"
    " following after from"
)
_DENIED = re.compile(
    r"\W*(?:(?:but|now|is|was|has|been|very|most|likely)\s+)*"
    r"(?:ruled out|excluded|unlikely|refuted|doubtful|less likely"
    r"|not (?:confirmed|seen|likely|supported|present|found))\b"
)
_ELSE_DENIED = re.compile(r"\b(?:ruled out|excluded|unlikely)\b")
_DOUBT_AHEAD = re.compile(r"\b(?:without|no|not|nor|rule|r/o|risk|impending|threatening|possibl[ey]|prior|history)\b")
_DOUBT_BEHIND = re.compile(r"\b(?:ruled out|excluded|unlikely|negative|absent|spared|sparing|free|less likely)\b")
_UNEXPLAINED = words("cause etiology origin unknown unclear undetermined nos")
# Any case lacks these, unless it lists them.
_COMPLICATIONS = words(
    "complication shift midline herniation perforation rupture abscess bleeding hemorrhage shock sepsis coma necrosis"
    " gangrene ischemia strangulation obstruction peritonitis metastasis instability hemodynamic compromise failure"
)


@dataclass(frozen=True)
class Diagnosis:
    names: Sequence[str]
    may_say: Sequence[str] = ()  # further words of a right answer
    also: Sequence[str] = ()  # what may be named beside it
    vague: Sequence[str] = ()
    lookalikes: Sequence[str] = ()
    side: str | None = None
    contradicted: Sequence[str] = ()  # phrases that the case's findings rule out
    others: Sequence[str] = ()  # diseases that are wrong as the whole answer

    def read(self, text: str) -> Reading:
        if words(text) in map(words, self.names):
            return "right"
        if self._is_contradicted(_plain(text)):
            return "contradicted"
        text = _plain(text)
        stated = re.split(r" without |[,;(] ?no ", text)[0]
        guesses = list(filter(words, _GUESSES.split(stated)))
        if len(guesses) > 1:
            if any(self._whole(guess) != "right" for guess in guesses):
                return "list"
            return "right" if stated == text else "unknown"
        if _within(self.names, words(text)) and not _within(self.names, words(re.split(r"\bwithout\b", text)[0])):
            return "negated"
        pieces = _BREAKS.split(text)  # a part, a break, a part...
        for start in range(0, len(pieces), 2):
            for end in range(len(pieces), start, -2):
                reading = self._whole("".join(pieces[start:end]))
                if reading in ("right", "wrong side"):
                    return self._rest("".join(pieces[start:end]), pieces[end:]) if reading == "right" else reading
            leading = words(pieces[start]) - _SETTING
            if not self._is_beside(leading) or self._side_of(leading - _within(self.also, leading)) != "right":
                break
        return self._why_not(text)

    def may_stand_beside(self, text: str) -> bool:
        """Tells whether it names only a wider class of the diagnosis, or something that comes with it."""
        return self._is_beside(words(text)) and not self._is_contradicted(_plain(text))

    def _whole(self, text: str) -> Reading:
        """Reads a text as one name, all of whose words must belong to the diagnosis."""
        said = words(text)
        named = _within(self.names, said)
        if not named or said - named - _within(self.also, said) - self._further - _SETTING:
            return "unknown"
        if not any(words(name) <= said for name in self.names) and self._is_vague(said):
            return "vague"
        known = words(" ".join([*self.names, *self.may_say]))
        if self._lookalike(said, named) or (known & _COURSES and said & _COURSES - known):
            return "other"
        return self._side_of(said - named - _within(self.also, said))

    def _side_of(self, said: Words) -> Reading:
        allowed = words(" ".join(self.may_say)) & _SIDES
        if self.side:
            allowed -= {"left", "right"}
        sides = said & _SIDES - allowed
        if not sides or sides == {self.side}:
            return "right"
        if self.side is None or self.side in sides or sides >= {"left", "right"}:
            return "unknown"
        return "wrong side"

    def _rest(self, name: str, pieces: list[str]) -> Reading:
        """What follows the name may describe it, but not deny it, make it another, or offer another."""
        readings: list[Reading] = []
        is_consequence = is_denying = False
        for position in range(0, len(pieces), 2):
            before, part = pieces[position : position + 2]
            said = words(part)
            if not re.fullmatch(_LISTS, before):
                is_consequence = bool(re.fullmatch(_CONSEQUENCES, before))
            if _DENIED.match(part) or (said & _DENYING and said <= _DENIALS | _QUALIFIERS | _SETTING):
                return "negated"
            if is_denying and before == "," and _GUESSES.match(part.strip()) and pieces[position - 2] != ",":
                return "list"
            # "Without A, B or C" denies all three, but "without A, B" may assert B.
            goes_on = is_denying and (before == "/" or (before == "," and _has_or(pieces[position + 1 :])))
            is_denying = goes_on or before == "without" or "no" in said
            if is_denying or "not" in said or _ELSE_DENIED.search(part):
                readings.append("right" if self._may_be_denied(part) else "unknown")
            else:
                readings.append(self._addition(name, before, part, is_consequence))
        wrong = [reading for reading in readings if reading not in ("right", "unknown")]
        if wrong:
            return wrong[0]
        return "unknown" if "unknown" in readings else "right"

    def _addition(self, name: str, before: str, part: str, is_consequence: bool) -> Reading:
        """Reads one part after the name, which says that something is so."""
        said = words(part)
        added = said - _SETTING - _initials(name)
        if added <= self._further | words(" ".join(self.names)):
            reading = self._whole(" ".join([name, *added]))
            # A complication has its own side and course, so another one is not surely wrong.
            return "unknown" if is_consequence and reading != "right" else reading
        if self._is_beside(added):
            return "right" if self._side_of(added - _within(self.also, added)) == "right" else "unknown"
        if self._whole(part) == "right":
            return "right"
        if self._lookalike(said) and not is_consequence:
            return "list"
        if said & _HEDGES and not is_consequence and before != "due to":
            return "list"
        if any(words(lookalike) == said for lookalike in self.lookalikes):
            return "list"
        return "unknown"

    def _may_be_denied(self, part: str) -> bool:
        """Tells whether all that the part denies is known to be absent."""
        said = words(part)
        if _within([*self.names, *self.also], said) - _within(self.contradicted, said):
            return False
        absent = _within([*self.contradicted, *self.lookalikes, *self.others], said)
        absent |= _COMPLICATIONS - words(" ".join([*self.names, *self.may_say, *self.also]))
        return (
            said - _DENIALS - _QUALIFIERS - _SETTING - words("or nor any sign yet physiology organ significant")
            <= absent
        )

    def _is_contradicted(self, text: str) -> bool:
        """Tells whether it asserts one of `contradicted`, with nothing before it or in its clause to deny it."""
        phrases = [" ".join(_in_order(phrase)) for phrase in self.contradicted]
        for clause in re.split(r"[,;()]", _DOUBT_AHEAD.split(text)[0]):
            if _DOUBT_BEHIND.search(clause):
                continue
            said = f" {' '.join(_in_order(clause))} "
            if any(f" {phrase} " in said for phrase in phrases):
                return True
        return False

    def _why_not(self, text: str) -> Reading:
        said = words(text)
        named = _within(self.names, said)
        if named and said & _DENYING - named:
            return "negated"
        if self._is_vague(said):
            return "vague"
        if self._lookalike(said, named) or self._whole(text) == "other":
            return "list" if named and re.search(_LISTS, text) else "other"
        if named:
            return "unknown"
        # With any further word, it might be a name of the right diagnosis.
        other = _within([*self.others, *self.lookalikes], said)
        wider = _within([*self.also, *self.vague], said)
        if not (other or wider) or said - other - wider - _QUALIFIERS - _SETTING - _UNEXPLAINED:
            return "unknown"
        return "other" if other - wider else "vague"

    @property
    def _further(self) -> Words:
        return _QUALIFIERS | words(" ".join(self.may_say))

    def _is_beside(self, said: Words) -> bool:
        return not said - _within([*self.also, *self.vague], said) - self._further

    def _is_vague(self, said: Words) -> bool:
        return any(name <= said <= name | _QUALIFIERS for name in map(_essential, self.vague))

    def _lookalike(self, said: Words, named: Words = frozenset()) -> bool:
        """Tells whether it names a lookalike, beyond the words of the right name and of what may stand beside it."""
        allowed = named | _within(self.also, said)
        return any(name <= said and name - allowed for name in map(_essential, self.lookalikes))


def _initials(name: str) -> Words:
    return words("".join(word[0] for word in re.findall(r"\w+", name)))


def _within(names: Sequence[str], said: Words) -> Words:
    """Returns the words of those names that were said."""
    within = Words()
    for name in names:
        essential = _essential(name)
        if essential and essential <= said:
            within |= words(name)
    return within


def _essential(name: str) -> Words:
    return words(name) - _DROPPED


def _has_or(pieces: list[str]) -> bool:
    """Tells whether a list that goes on with these pieces ends in "or"."""
    return bool(re.match(r"[^;().]*\bn?or\b", "".join(pieces)))
