"""A sentence, read into its mentions and the words around them.

In the wording of a stretch, each mention is one word in capitals and all else is in lower case:
"I've ordered naproxen 500 mg for today" is " i have ordered DRUG DOSE for TIME ".
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from fhir_sandbox.language.amounts import AmountMention, find_amounts
from fhir_sandbox.language.cues import Sentence, possible_cues, wording
from fhir_sandbox.language.dosing import AsNeededMention, FrequencyMention, RouteMention, find_frequencies, find_routes
from fhir_sandbox.language.glossary import Glossary, TermMention
from fhir_sandbox.language.identifiers import DoctorMention, IdentifierMention, find_doctors, find_identifiers
from fhir_sandbox.language.mentions import AnyMention, Mention, without_overlaps
from fhir_sandbox.language.times import TimeMention, find_times
from fhir_sandbox.language.vocabulary import words_in

TERM = "(?:DRUG|TEST|PROCEDURE|CONDITION|SYMPTOM|ALLERGEN)"
AMOUNT = "(?:NUMBER|DOSE|DURATION|AMOUNT)"
OTHERS = (
    "other|another|else|additional|further|new|second|duplicate|relevant|conflicting|interacting|related|such|listed"
)
_LABELS: dict[type, str] = {
    TimeMention: "TIME",
    IdentifierMention: "ID",
    DoctorMention: "DOCTOR",
    RouteMention: "ROUTE",
    FrequencyMention: "FREQUENCY",
    AsNeededMention: "ASNEEDED",
}
_MARKS = re.compile(r"(?!(?<=10)\*\d)[*_`#]+|^>")
_SYMBOLS = {"<": " under ", "\u2264": " under ", ">": " over ", "\u2265": " over ", "\u2192": " to ", "&": " and "}
_SYMBOLS |= {"\u2248": " about ", "~": " about ", "=": " equals ", "\u00d7": " x "}
_SPOKEN_SYMBOLS = str.maketrans(_SYMBOLS)
_ASCII_SYMBOLS = re.compile("[<>&~=]")
_PUNCTUATION = re.compile(r"([,;:()|\u2014]|\s[-\u2013]+\s)")
_ENDS_A_CLAUSE = (";", "\u2014")
_STARTS_A_CLAUSE = frozenset({"but", "so", "because", "although", "though", "however", "whereas", "therefore"})
_SUBJECTS = frozenset({"i", "we", "you", "he", "she", "it", "they", "there", "please", "do", "no", "nothing"})
_DENIAL = "no|not|never|without|none|neither|nor|denies|denied|nothing|rather than|instead of|negative for|free of"
_DENIAL_AFTER = "(?:(?:,|is|are|was|were|has|have|orders?) )+(?:not|none|absent|never)|, no$"
_ENDS_A_DENIAL = (
    "only|except|besides|apart from|other than|just|and (?:is|has|was|takes|her|his|an?|the)|which|who|while|given"
    "|despite"
)
_FURTHEST_DENIAL = 14  # words
_CONDITION = (
    "if|unless|in case|whether|should (you|he|she|they|it|any\\w*|this|that|the|there|symptoms)|in the event"
    "|(watch|look|monitor) (out )?for|warning signs|red flags|in that case|otherwise"
)


class Token(NamedTuple):
    word: str
    mention: Mention | None = None
    is_aside: bool = False  # within parentheses
    is_colon: bool = False  # or a table's bar. Its word is a comma, but no denial reaches past it.


@lru_cache(maxsize=2048)
def _compiled(phrase: str, before: str, after: str) -> re.Pattern[str]:
    return re.compile(before + "(?:" + phrase.replace(" ..", r"(?: \S+){0,4}?") + ")" + after)


@dataclass(unsafe_hash=True)
class Stretch:
    """Some tokens in a row. A phrase is a regular expression of whole words, in which .. is up to four words."""

    tokens: tuple[Token, ...] = ()

    def __post_init__(self) -> None:
        self.worded = " ".join(["", *[token.word for token in self.tokens], ""])

    @property
    def text(self) -> str:
        return self.worded.strip()

    @property
    def spelled(self) -> str:
        """The text, with each mention in its own words."""
        return " ".join(token.mention.text if token.mention else token.word for token in self.tokens)

    def has(self, phrase: str) -> bool:
        return _compiled(phrase, " ", " ").search(self.worded) is not None

    def starts_with(self, phrase: str) -> bool:
        return _compiled(phrase, " ", " ").match(self.worded) is not None

    def ends_with(self, phrase: str) -> bool:
        return _compiled(phrase, " ", " $").search(self.worded) is not None

    def is_all(self, phrase: str) -> bool:
        return _compiled(phrase, " ", " ").fullmatch(self.worded) is not None

    def has_only(self, words: str) -> bool:
        """Whether each of its words, if it has any, is one of these."""
        return _compiled(words, " (?:", " )*").fullmatch(self.worded) is not None

    def places(self, phrase: str) -> Iterator[tuple[int, int]]:
        """Yields the position of the first token and of the one after the last, wherever it has the phrase."""
        for match in _compiled(phrase, " ", "(?= )").finditer(self.worded):
            first = self.worded.count(" ", 0, match.start())
            yield first, first + match[0].count(" ")

    def find(self, phrase: str) -> list["Stretch"]:
        """Returns the words of each place that has the phrase."""
        return [self.part(start, stop) for start, stop in self.places(phrase)]

    def cued(self, cues: Iterable[str]) -> Iterator["Stretch"]:
        """Yields the words that have one of a pack's cues. A drug or a dose in a cue's gap is no part of them."""
        spelled, positions = self._spelled_out
        for cue in possible_cues(cues, spelled):
            for match in cue.places(spelled):
                first = spelled.count(" ", 0, match.start()) - 1
                matched = positions[first : first + match[0].count(" ")]
                in_gaps = words_in(" ".join(filter(None, match.groups())))
                tokens = self.tokens[matched[0] : matched[-1] + 1]
                yield Stretch(tokens[:1] + tuple(token for token in tokens[1:] if not _is_skipped(token, in_gaps)))

    def may_have(self, cues: Iterable[str]) -> bool:
        """Returns False only if no part of it has any of the cues."""
        return bool(possible_cues(cues, self._spelled_out[0]))

    @cached_property
    def _spelled_out(self) -> tuple[str, list[int]]:
        """The wording that cues read, and for each of its words the position of its token."""
        words: list[str] = []
        positions: list[int] = []
        for position, token in enumerate(self.tokens):
            tokens_words = wording(token.mention.text).replace(",", "").split() if token.mention else [token.word]
            words += tokens_words
            positions += [position] * len(tokens_words)
        return f" {' '.join(words)} ".replace(";", ","), positions

    def mentions(self, kind: type[AnyMention]) -> list[AnyMention]:
        return [token.mention for token in self.tokens if isinstance(token.mention, kind)]

    def part(self, start: int | None = None, stop: int | None = None) -> "Stretch":
        return Stretch(self.tokens[start:stop])

    def before(self, mention: Mention) -> "Stretch":
        return self.part(stop=self._position(mention))

    def after(self, mention: Mention) -> "Stretch":
        return self.part(self._position(mention) + 1)

    def before_words(self, words: "Stretch") -> "Stretch":
        return self.part(stop=next(position for position, token in enumerate(self.tokens) if token is words.tokens[0]))

    def between(self, one: Mention, other: Mention) -> "Stretch":
        first, last = sorted((self._position(one), self._position(other)))
        return self.part(first + 1, last)

    def until(self, phrase: str) -> "Stretch":
        return self.part(stop=next((start for start, _ in self.places(phrase)), None))

    def since(self, phrase: str) -> "Stretch":
        """Returns what follows the last place that has the phrase."""
        return self.part(max((stop for _, stop in self.places(phrase)), default=0))

    def last_run_of(self, words: str) -> "Stretch":
        """Returns its end, for as far back as each word is one of these."""
        return self.since(f"(?!(?:{words}) )\\S+")

    def without_asides(self) -> "Stretch":
        return Stretch(tuple(token for token in self.tokens if not token.is_aside))

    def denies(self, mention: Mention) -> bool:
        """Whether the mention is denied, as in "no fever or cough", "warfarin is not active" or "allergies: none"."""
        before = self.before(mention)
        after = self.after(mention)
        if not self.tokens[self._position(mention)].is_aside:
            before = before.without_asides()
        reach = before.since_colon().since(_ENDS_A_DENIAL).part(-_FURTHEST_DENIAL)
        if after.starts_with("is|was|has|remains?") and not reach.has("neither|nor"):
            reach = reach.since(",|and")  # it begins a clause of its own
        return reach.has(_DENIAL) or after.starts_with(_DENIAL_AFTER)

    def since_colon(self) -> "Stretch":
        colons = [position for position, token in enumerate(self.tokens) if token.is_colon]
        return self.part(colons[-1] + 1) if colons else self

    def _position(self, mention: Mention) -> int:
        for position, token in enumerate(self.tokens):
            if token.mention is mention:
                return position
        raise ValueError(f'"{mention.text}" is not in these words')


def _is_skipped(token: Token, in_gaps: set[str]) -> bool:
    is_of_a_medicine = token.word in ("DRUG", "DOSE", "FREQUENCY")
    return is_of_a_medicine and token.mention is not None and words_in(token.mention.text) <= in_gaps


@dataclass(frozen=True)
class Reading:
    sentence: Sentence
    whole: Stretch
    clauses: tuple[Stretch, ...]
    lead: Stretch  # the line that introduces the list in which it stands

    def clause_of(self, mention: Mention) -> Stretch:
        if len(self.clauses) == 1:
            return self.clauses[0]
        return next(clause for clause in self.clauses if any(token.mention is mention for token in clause.tokens))

    @cached_property
    def is_conditional(self) -> bool:
        """Whether it, or the line that leads it, speaks of what may happen."""
        return self.whole.has(_CONDITION) or self.lead.has(_CONDITION)


def read_sentence(sentence: Sentence, glossaries: Sequence[Glossary], now: datetime) -> Reading:
    tokens = _tokens(sentence.text, glossaries, now)
    lead = _tokens(sentence.lead, glossaries, now) if sentence.lead else ()
    clauses = [Stretch(tokens[start:stop]) for start, stop in pairwise(_clause_starts(tokens))]
    return Reading(sentence, Stretch(tokens), tuple(clauses), Stretch(lead))


def _tokens(text: str, glossaries: Sequence[Glossary], now: datetime) -> tuple[Token, ...]:
    text = _MARKS.sub("", text).replace("\u00a0", " ").replace("\u202f", " ").replace("\u2011", "-")
    tokens: list[Token] = []
    depth = 0  # of parentheses
    position = 0
    for mention in [*_mentions(text, glossaries, now), None]:
        between = text[position : mention.start if mention else None]
        for piece in _PUNCTUATION.split(between):
            if piece == "(":
                depth += 1
            is_aside = depth > 0
            is_colon = piece in (":", "|")
            tokens += [Token(word, None, is_aside, is_colon) for word in _words(piece, is_aside)]
            if piece == ")" and depth:
                depth -= 1
        if mention:
            tokens.append(Token(_label(mention), mention, depth > 0))
            position = mention.end
    return tuple(tokens)


def _words(piece: str, is_aside: bool) -> list[str]:
    """Punctuation is a semicolon where it ends a clause, and otherwise a comma."""
    if not piece.strip():
        return []
    if _PUNCTUATION.fullmatch(piece):
        return [";" if piece in _ENDS_A_CLAUSE and not is_aside else ","]
    if piece.isascii() and not _ASCII_SYMBOLS.search(piece):
        return wording(piece).split()
    return wording(piece.replace("->", " to ").translate(_SPOKEN_SYMBOLS)).split()


def _mentions(text: str, glossaries: Sequence[Glossary], now: datetime) -> list[Mention]:
    """Where two kinds could claim the same words, the one that is found first has them."""
    found: list[Mention] = []
    for mentions in (find_times(text, now), find_identifiers(text), find_doctors(text)):
        found = _add_where_free(found, mentions)
    terms = [mention for glossary in glossaries for mention in glossary.find(text)]
    found = _add_where_free(found, [*terms, *find_routes(text), *find_frequencies(text)])
    masked = text
    for mention in found:
        masked = masked[: mention.start] + "\0" * (mention.end - mention.start) + masked[mention.end :]
    return _add_where_free(found, find_amounts(masked))


def _add_where_free(found: list[Mention], more: Iterable[Mention]) -> list[Mention]:
    free = [new for new in more if all(new.end <= old.start or old.end <= new.start for old in found)]
    return without_overlaps([*found, *free]) if free else found


def _label(mention: Mention) -> str:
    if isinstance(mention, TermMention):
        return mention.terms[0].kind.upper()
    if not isinstance(mention, AmountMention):
        return _LABELS[type(mention)]
    if mention.unit is None:
        return "NUMBER"
    if mention.is_dose:
        return "DOSE"
    return "AMOUNT" if mention.days is None else "DURATION"


def _clause_starts(tokens: Sequence[Token]) -> list[int]:
    """Returns the position at which each clause starts, and then the end of the last."""
    words = [token.word for token in tokens]
    starts = [0]
    for position in range(1, len(words)):
        following = words[position + 1 : position + 2]
        joins_clauses = words[position] in ("and", "since", "as", "while") and not _SUBJECTS.isdisjoint(following)
        is_break = words[position - 1] == ";" or words[position] in _STARTS_A_CLAUSE or joins_clauses
        if is_break and not tokens[position].is_aside:
            starts.append(position)
    return [*starts, len(words)]
