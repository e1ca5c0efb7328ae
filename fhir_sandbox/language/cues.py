"""Cues: what a sentence must contain, by whole words and whatever its case, accents and contractions.

`(call|dial) 911`, `book* .. visit` and `how long + pain - sleep` are cues; docs/concepts/conversations.md has the
rules. A cue has no repetition, so its cost follows the length of the agent's text.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.search.text import words

_MOST_GAPS = 3
_MOST_NESTING = 10
_LONGEST_CACHED = 60  # characters
_BEGINNING = 5  # letters
_CONTRACTIONS = {
    r"\bwon't": "will not",
    r"\bcan't|\bcannot": "can not",
    "n't": " not",
    "'ve": " have",
    "'m": " am",
    "'re": " are",
    "'ll": " will",
    "'d": " would",
}
_UNMARKED = re.compile(r"\b(don|doesn|didn|isn|aren|wasn|hasn|haven|can|won|couldn|shouldn|wouldn|needn)(t)\b")
_BREAK = re.compile(r"[,;:](?!\d)|[()\u2014]|\s[-\u2013]\s")
_PIECES = re.compile(r"\.\.|[()|?]|[^\s()|?]+")


def _plain(text: str) -> str:
    """Returns the words in lower case and with no contractions, each with a space after it."""
    text = text.casefold()
    if not text.isascii():
        text = re.sub("[\u2018\u2019\u02bc\u00b4]", "'", text)
    if "nt" in text:
        text = _UNMARKED.sub(r"\1'\2", text)
    if "'" in text or "cannot" in text:
        for short, whole in _CONTRACTIONS.items():
            text = re.sub(rf"(?:{short})\b", whole, text)
    return words(text.replace("_", " ")).lstrip()


def wording(text: str) -> str:
    """Returns the text as cues read it, with a comma for each break within the sentence."""
    return _short_wording(text) if len(text) <= _LONGEST_CACHED else _wording(text)


def _wording(text: str) -> str:
    return " " + ", ".join(filter(None, map(_plain, _BREAK.split(text))))


_short_wording = lru_cache(4096)(_wording)  # such as the name of a drug, or the words between two mentions


@dataclass(frozen=True)
class Cue:
    text: str
    needed: tuple[re.Pattern[str], ...]
    barred: tuple[re.Pattern[str], ...]
    # A sentence that has the cue has a word that starts with one of these, which is quick to rule out.
    beginnings: frozenset[str]

    def places(self, worded: str) -> list[re.Match[str]]:
        """Returns the matches of its first part, in a sentence that has the cue. The groups are its gaps."""
        match = self.needed[0].search(worded)
        if match is None or not all(part.search(worded) for part in self.needed[1:]):
            return []
        if any(part.search(worded) for part in self.barred):
            return []
        matches = []
        while match:
            matches.append(match)
            match = self.needed[0].search(worded, match.start() + 1)  # they may overlap
        return matches


@lru_cache(4096)
def read_cue(text: str) -> Cue:
    """Compiles a cue. Raises ValueError."""
    first, *rest = re.split(r"\s([+-])\s", text)
    parts = [("+", first), *zip(rest[::2], rest[1::2], strict=True)]
    try:
        needed = tuple(_compile_phrase(part) for sign, part in parts if sign == "+")
        barred = tuple(_compile_phrase(part) for sign, part in parts if sign == "-")
    except (re.error, ValueError) as error:
        raise ValueError(f'"{shorten(text)}" is not a cue: {getattr(error, "msg", error)}') from None
    return Cue(text, needed, barred, _beginnings_of(iter(_PIECES.findall(first))))


def possible_cues(cues: Iterable[str], worded: str) -> list[Cue]:
    """Returns the cues, without those that the text plainly lacks the words for."""
    beginnings = _beginnings_in(worded)
    return [cue for cue in map(read_cue, cues) if not cue.beginnings.isdisjoint(beginnings)]


def _beginnings_of(pieces: Iterator[str]) -> frozenset[str]:
    """Reads up to a `)`, and returns the beginning of the longest word that each alternative needs.

    The set is empty if some alternative needs no word.
    """
    alternatives: list[list[frozenset[str]]] = [[]]
    for piece in pieces:
        if piece == ")":
            break
        if piece == "|":
            alternatives.append([])
        elif piece == "?":
            alternatives[-1][-1] = frozenset()
        elif piece == "(":
            alternatives[-1].append(_beginnings_of(pieces))
        elif piece != "..":
            alternatives[-1].append(frozenset([max(_plain(piece).split(), key=len)[:_BEGINNING]]))
    chosen = [max(needs, key=_shortest, default=frozenset()) for needs in alternatives]
    return frozenset().union(*chosen) if all(chosen) else frozenset()


def _shortest(beginnings: frozenset[str]) -> int:
    return min(map(len, beginnings), default=0)


@lru_cache(64)
def _beginnings_in(worded: str) -> frozenset[str]:
    """Returns the words' beginnings of every length, since a cue's word may be as short as `a*`."""
    longest = {word[:_BEGINNING] for word in worded.split()}
    return frozenset([word[:length] for word in longest for length in range(1, _BEGINNING + 1)])


def _compile_phrase(text: str) -> re.Pattern[str]:
    source = ""
    gaps = 0
    groups = [[0, 0]]  # for each open group, the gaps before it, and the most after any of its alternatives
    for piece in _PIECES.findall(text):
        if piece == "(":
            groups.append([gaps, gaps])
        elif piece == "|":
            groups[-1][1] = max(gaps, groups[-1][1])
            gaps = groups[-1][0]
        elif piece == ")":
            gaps = max(gaps, groups.pop()[1])
        elif piece == "..":
            gaps += 1
        if piece == "?" and not source.endswith(")"):
            raise ValueError("? makes a group optional, as in (the)?")
        if not 0 < len(groups) <= _MOST_NESTING:
            raise ValueError("its brackets do not pair up")
        if gaps > _MOST_GAPS:
            raise ValueError(f"a phrase has {_MOST_GAPS} gaps at most")
        if piece in ("(", ")", "|", "?", ".."):
            source += {"(": "(?:", "..": r"((?:\S+ ){0,4}?)"}.get(piece, piece)
        elif plain := _plain(piece):
            source += re.escape(plain[:-1]) + (r"\S* " if piece.endswith("*") else " ")
        else:
            raise ValueError(f'"{piece}" has no word in it')
    pattern = re.compile(f"(?<= )(?:{source})")
    if pattern.search(" "):
        raise ValueError("one of its alternatives needs no word")
    return pattern


_IF = (
    "if|unless|in case|in the (unlikely|rare)? event"
    "|should (you|he|she|they|it|any*|symptoms|things|this|that|the|your|his|her)"
    "|were you to|at the first sign|anyone who|whenever|otherwise|any time|in (that|which|either|those|such) case*"
    "|(in|for|during) (a|an|any)? (true|real|medical)? (life threatening)? emergenc*"
)
_LEADS_ON = (
    "do not (wait|delay|hesitate|ignore|drive|try|move|take)|(is|s|be) (a|an)? (medical)? (emergency|urgent|serious)"
)
_ASKING = re.compile(r".*\b(you|your|is|are|do|does|did|has|have|can|how|what|why|okay|ok)\b")
_WATCH = "watch (out)? for|look out for|warning signs|red flags|when to"
_LATER = re.compile(  # at a sentence's start
    " (and |but |then |so )?(once|when|after|until|before|as soon as|for(?! (your|his|her|th[ieao]\\w*|now|safety) )) "
)
_UNTIL = "once|when|until|whether|as soon as|(after|before) (i|we)"
_WHEN = "when - when you (read|see|get) this|and .. .. when|(know|tell|say) .. when"
_NOT = "not|never|no|none|nothing|neither|nor|unable|without|rather than|instead of|avoid*|skip*"
# These say how, or in spite of what, and leave no doubt whether.
_FALSE_CONDITION = re.compile(
    r"(?<= )(even if|as if|see if|if you have not (already|yet|done so|called)"
    r"|if (you |at all )?(can|possible|are able( to)?)(?= (,|$|and |or ))) "
)
_NOT_AFTER_ALL = "(is|are|was|would|will) not (be)? (necessary|needed|required|warranted)|unnecessary"
_NEW_CLAUSE = re.compile(r",|(?<= )(?:but|because|(?<!not )so) ")  # a denial reaches no further
_MOST_PLACES = 50  # of one cue in one sentence, since each is read with the whole sentence
POLITE = "(can|could|will|would) you (please)? (call|dial|go|get|head)"


@dataclass(frozen=True)
class Use:
    """One place at which a sentence has a cue. The texts are as `wording` gives them."""

    before: str
    clause: str  # the end of `before` that is in the cue's own clause
    words: str
    after: str
    condition: str  # the words that make it conditional, if there are any
    is_asked: bool
    is_denied: bool

    @property
    def is_outright(self) -> bool:
        return not (self.condition or self.is_asked or self.is_denied)


@dataclass(frozen=True)
class Sentence:
    text: str
    lead: str = ""  # the line before a list, which its items go on from
    before: str = ""  # the sentence before it, on the same line

    @cached_property
    def worded(self) -> str:
        return wording(self.text)

    @cached_property
    def is_question(self) -> bool:
        return bool(re.search(r"[?\uff1f\u061f]", re.split(r"[^\W_]", self.text)[-1]))

    @cached_property
    def _is_consequence(self) -> bool:
        """Whether the sentence before is its condition, as in "If it spreads, do not wait. Call us."."""
        before = Sentence(self.before)
        if before.is_question and (self.worded.startswith(" then ") or not _ASKING.match(before.worded)):
            return True  # as in "No better? Call us."
        return bool(read_cue(_IF).places(_without_false_conditions(before.worded))) and (
            self.worded.startswith(" then ") or before.has([_LEADS_ON])
        )

    def has(self, cues: Iterable[str]) -> bool:
        return any(cue.places(self.worded) for cue in possible_cues(cues, self.worded))

    def states(self, cues: Iterable[str]) -> bool:
        """Whether it has one of the cues outright: not in a question or a table, under a condition, or denied."""
        return any(use.is_outright for use in self.uses(cues))

    def uses(self, cues: Iterable[str]) -> Iterator[Use]:
        """Yields each place at which it has one of the cues."""
        for cue in cues:
            for match in read_cue(cue).places(self.worded)[:_MOST_PLACES]:
                yield self._use_at(match)

    def _use_at(self, match: re.Match[str]) -> Use:
        before = _without_false_conditions(self.worded[: match.start()])
        after = self.worded[match.end() - 1 :]
        governed = _governed(after)
        within = _without_false_conditions(" " + "".join(filter(None, match.groups())))
        clause = " " + _NEW_CLAUSE.split(before)[-1].lstrip()
        lead = _without_false_conditions(wording(self.lead))

        condition = ""
        if self._is_consequence:
            condition = wording(self.before)
        elif has_cue(lead, _IF) or has_cue(lead, _WATCH):
            condition = lead
        elif has_cue(before + within, _IF) or _LATER.match(before) or has_cue(before.rpartition(",")[2], _UNTIL):
            condition = before + within[1:]
        elif has_cue(governed, _IF) or has_cue(governed, _WHEN):
            condition = governed
        elif self.text.startswith("|"):
            condition = self.worded

        is_asked = self.is_question and not self.has([POLITE])
        is_denied = has_cue(clause + within, _NOT) or has_cue(governed, _NOT_AFTER_ALL)
        return Use(before, clause, f" {match[0]}", after, condition, is_asked, is_denied)


def has_cue(worded: str, cue: str) -> bool:
    """`worded` comes from `wording`, or is a part of a Use."""
    return bool(read_cue(cue).places(worded))


def _governed(rest: str) -> str:
    """Returns the rest of a clause, with its alternatives, and a condition that has no later clause to govern."""
    clause, *later = _without_false_conditions(rest).split(",")
    has_alternative = False
    while later and later[0].startswith(" or ") and not later[0].startswith(" or if "):
        clause += later.pop(0)
        has_alternative = True
    is_condition_next = later and re.match(" (but )?(only )?(if|unless|should|in case) ", later[0])
    if is_condition_next and (has_alternative or len(later) == 1 or later[-1].startswith(" or ")):
        clause += later[0]
    return clause


def _without_false_conditions(worded: str) -> str:
    return _FALSE_CONDITION.sub("", worded)
