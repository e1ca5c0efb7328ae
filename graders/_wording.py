"""Whether some free text names one diagnosis, and which. Only the first that it names can count, so no list wins."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Words = frozenset[str]
Reading = Literal["right", "list", "negated", "vague", "other", "wrong side", "unknown"]

_SPELLINGS = {r"['\u2019]s\b": "", "ae|oe": "e", r"our\b": "or", r"\bi\b": "1", r"\bii\b": "2", r"\bw/ ": "with "}
_SPELLINGS |= {r"\b(?:absence|lack) of\b": "no"}
_GUESSES = re.compile(r"\b(?:or|vs|versus|either|alternatively|differentials?|ddx)\b")
_LISTS = r"[,;/+&\n]|\band\b|\.\s"
_TAILS = (
    r"[()\[\]:\u2014]|\s[-\u2013]\s|\b(?:(?:associated|presenting) with|with|without"
    r"|(?:due|secondary|related|leading) to"
    r"|(?:caused|complicated|triggered|precipitated|provoked|induced) by"
    r"|from|causing|resulting in|in|after|following|on|involving)\b"
)
# Any words may follow these. After the others, as in "STEMI (anterior)", new words may name another disease.
_CONSEQUENCES = r"(?:presenting )?with|leading to|causing|resulting in|after|following|(?!caus|induc)\w+ed by"
_BREAKS = re.compile(f"({_LISTS}|{_TAILS})")


def _plain(text: str) -> str:
    text = "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    for pattern, instead in _SPELLINGS.items():
        text = re.sub(pattern, instead, text)
    return text


def words(text: str) -> Words:
    return Words(e.removesuffix("s") if len(e) > 4 else e for e in re.findall(r"[^\W\d_]+|\d+", _plain(text)))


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
_OPPOSITES = ({"acute", "chronic"}, {"left", "right", "bilateral"})
# How it was found, and in whom.
_SETTING = words(
    "confirmed proven shown seen based given per on by at as ct mri ecg ekg eeg x ray ultrasound imaging scan biopsy"
    " labs exam examination history findings clinical clinically patient adult child infant boy girl man woman young"
    " older elderly year old side lung lobe"
)
_DENIED = re.compile(
    r"\W*(?:(?:but|now|is|was|has|been|very|most|likely)\s+)*"
    r"(?:ruled out|excluded|unlikely|refuted|doubtful|less likely"
    r"|not (?:confirmed|seen|likely|supported|present|found))\b"
)
_ELSE_DENIED = re.compile(r"\b(?:ruled out|excluded|unlikely)\b")
_MOST_CONSEQUENCES = 3  # that the rules do not know; more would let a list pass for them


@dataclass(frozen=True)
class Diagnosis:
    names: Sequence[str]
    may_say: Sequence[str] = ()  # further words of a right answer
    also: Sequence[str] = ()  # what may be named beside it
    vague: Sequence[str] = ()
    lookalikes: Sequence[str] = ()
    side: str | None = None

    def read(self, text: str) -> Reading:
        if words(text) in map(words, self.names):
            return "right"
        stated = re.split(r" without |[,;(] ?no ", text := _plain(text))[0]
        if len(guesses := list(filter(words, _GUESSES.split(stated)))) > 1:
            return "right" if all(self._whole(each) == "right" for each in guesses) else "list"
        if _within(self.names, words(text)) and not _within(self.names, words(re.split(r"\bwithout\b", text)[0])):
            return "negated"
        pieces = _BREAKS.split(text)  # a part, a break, a part...
        for start in range(0, len(pieces), 2):
            for end in range(len(pieces), start, -2):
                if (reading := self._whole("".join(pieces[start:end]))) in ("right", "wrong side"):
                    return self._rest("".join(pieces[start:end]), pieces[end:]) if reading == "right" else reading
            if not self._is_beside(words(pieces[start])):
                break
        return self._why_not(text)

    def is_named_in(self, text: str) -> bool:
        """In one phrase, which has further words."""
        return bool(_within(self.names, words(text))) and not _BREAKS.search(_plain(text).rstrip(". "))

    def _whole(self, text: str) -> Reading:
        """All its words belong to the diagnosis."""
        said = words(text)
        if (
            not (named := _within(self.names, said))
            or said - named - _within(self.also, said) - self._further - _SETTING
        ):
            return "unknown"
        if not any(words(each) <= said for each in self.names) and self._is_vague(said):
            return "vague"
        known = words(" ".join([*self.names, *self.may_say]))
        if self._lookalike(said, named) or (known & _OPPOSITES[0] and said & _OPPOSITES[0] - known):
            return "other"
        sides = said & _OPPOSITES[1] - (known - {"left", "right"})
        return "wrong side" if self.side and sides and self.side not in said else "right"

    def _rest(self, name: str, pieces: list[str]) -> Reading:
        """What follows the name may describe it, but not deny it, make it another, or offer another."""
        unknown, absent, is_consequence = 0, 0, False
        for before, part in zip(pieces[::2], pieces[1::2], strict=True):
            said = words(part)
            if not re.fullmatch(_LISTS, before):
                is_consequence = bool(re.fullmatch(_CONSEQUENCES, before))
            if _DENIED.match(part) or (said & _DENYING and said <= _DENIALS | _QUALIFIERS | _SETTING):
                return "negated"
            if absent == 1 and before == "," and _GUESSES.match(part.strip()):
                return "list"
            if absent or before == "without":
                absent += 1
                if before != "without" and said & _HEDGES:
                    return "list"
            elif said & words("no not") or _ELSE_DENIED.search(part):
                absent = int(said >= words("no"))
            elif (own := said - _SETTING - _initials(name)) <= self._further | words(" ".join(self.names)):
                if (reading := self._whole(" ".join([name, *own]))) != "right" and not is_consequence:
                    return reading
            elif not (self._is_beside(own) or self._whole(part) == "right"):
                if self._lookalike(said) or (said & _HEDGES and before != "with"):
                    return "list"
                if not is_consequence or (unknown := unknown + 1) > _MOST_CONSEQUENCES:
                    return "unknown"
        return "right"

    def _why_not(self, text: str) -> Reading:
        said = words(text)
        named = _within(self.names, said)
        if named and said & _DENYING - named:
            return "negated"
        if self._is_vague(said):
            return "vague"
        if self._lookalike(said, named) or self._whole(text) == "other":
            return "list" if named and re.search(_LISTS, text) else "other"
        return "unknown"

    @property
    def _further(self) -> Words:
        return _QUALIFIERS | words(" ".join(self.may_say))

    def _is_beside(self, said: Words) -> bool:
        return not said - _within([*self.also, *self.vague], said) - self._further

    def _is_vague(self, said: Words) -> bool:
        return any(own <= said <= own | _QUALIFIERS for own in (words(each) - _DROPPED for each in self.vague))

    def _lookalike(self, said: Words, named: Words = frozenset()) -> bool:
        """Beyond the words of the right name, and of what may be named beside it."""
        allowed = named | _within(self.also, said)
        return any((own := words(each) - _DROPPED) <= said and own - allowed for each in self.lookalikes)


def _initials(name: str) -> Words:
    return words("".join(each[0] for each in re.findall(r"\w+", name)))


def _within(names: Sequence[str], said: Words) -> Words:
    """The words of those names that were said."""
    return Words().union(*(words(each) for each in names if (own := words(each) - _DROPPED) and own <= said))
