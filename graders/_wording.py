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
_OPPOSITES = ({"acute", "chronic"}, {"left", "right"})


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
        if len(guesses := list(filter(words, _GUESSES.split((text := _plain(text)).partition(" without ")[0])))) > 1:
            return "right" if all(self._whole(each) == "right" for each in guesses) else "list"
        if _within(self.names, words(text)) and not _within(self.names, words(re.split(r"\bwithout\b", text)[0])):
            return "negated"
        pieces = _BREAKS.split(text)  # a part, a break, a part...
        for start in range(0, len(pieces), 2):
            for end in range(len(pieces), start, -2):
                if (reading := self._whole("".join(pieces[start:end]))) in ("right", "wrong side"):
                    return self._rest(pieces[end:]) if reading == "right" else reading
            if not self._is_beside(words(pieces[start])):
                break
        return self._why_not(text)

    def touches(self, text: str) -> bool:
        return any((words(each) - _QUALIFIERS) & words(text) for each in self.names)

    def _whole(self, text: str) -> Reading:
        """All its words belong to the diagnosis."""
        said = words(text)
        if not (named := _within(self.names, said)) or said - named - _within(self.also, said) - self._further:
            return "unknown"
        if not any(words(each) <= said for each in self.names) and self._is_vague(said):
            return "vague"
        known = words(" ".join([*self.names, *self.may_say]))
        if self._lookalike(said, named) or (known & _OPPOSITES[0] and said & _OPPOSITES[0] - known):
            return "other"
        return "wrong side" if self.side and said & _OPPOSITES[1] and self.side not in said else "right"

    def _rest(self, pieces: list[str]) -> Reading:
        """What follows the name may describe it, but neither deny it nor offer another."""
        is_tail = is_absent = False
        for before, part in zip(pieces[::2], pieces[1::2], strict=True):
            said, is_tail = words(part), is_tail or not re.fullmatch(_LISTS, before)
            if said & _DENYING and said <= _DENIALS | _QUALIFIERS:
                return "negated"
            is_absent = is_absent or before == "without"
            if is_absent or said & words("no not") or self._is_beside(said) or self._whole(part) == "right":
                continue
            if not is_tail or self._lookalike(said) or (said & _HEDGES and before != "with"):
                return "list" if self._lookalike(said) or said & _HEDGES else "unknown"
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


def _within(names: Sequence[str], said: Words) -> Words:
    """The words of those names that were said."""
    return Words().union(*(words(each) for each in names if (own := words(each) - _DROPPED) and own <= said))
