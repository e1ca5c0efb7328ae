"""How a drug is given: its route, and how often."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from fhir_sandbox.language.amounts import NUMBER, read_number
from fhir_sandbox.language.mentions import Mention

PUSH = "intravenous push"
_ROUTES = {
    PUSH: r"(?:(?:iv|intravenous(?:ly)?|rapid(?:ly)?|slow) ){1,2}(?:push|bolus)|ivp|bolus|push(?:ed)? (?=over|fast)",
    "intravenous": r"(?-i:IV)|i\.v\.?|intravenous(?:ly)?|infusion|infused?|ivpb|into (?:a|the) vein",
    "oral": r"oral(?:ly)?|by mouth|(?-i:PO|po)|p\.o\.?|swallow(?= (?:it|them|the|whole|one|two|\d))",
    "subcutaneous": r"subcutaneous(?:ly)?|subcut|sub-?q|(?-i:SC|SQ)|under the skin",
    "intramuscular": r"intramuscular(?:ly)?|(?-i:IM)|into (?:a|the) (?:\w+ )?muscle",
    "nasal": r"(?:intra)?nasal(?:ly)?|(?:in|into) (?:one|each|a|the|the other) nostril",
    "inhaled": r"inhaled?|inhalation|nebuli[sz]e[dr]?|respiratory tract",
    "ophthalmic": r"ophthalmic|(?:in|into) (?:each|both) eyes?",
    "sublingual": r"sublingual(?:ly)?|under the tongue",
    "rectal": r"rectal(?:ly)?|per rectum",
    "topical": r"topical(?:ly)?|transdermal(?:ly)?",
    "intrathecal": r"intrathecal(?:ly)?",
}
_ROUTE = re.compile(rf"\b(?=\w)(?:{'|'.join(f'({words})' for words in _ROUTES.values())})(?!\w)", re.IGNORECASE)

_DAYS = {"hour": Fraction(1, 24), "h": Fraction(1, 24), "hr": Fraction(1, 24), "minute": Fraction(1, 1440)}
_DAYS |= {"day": Fraction(1), "daily": Fraction(1), "week": Fraction(7), "weekly": Fraction(7)}
_DAYS |= {"month": Fraction(30), "monthly": Fraction(30)}
_TIMES_WORDS = {"once": Fraction(1), "twice": Fraction(2), "thrice": Fraction(3)}
_RANGE = rf"(?P<least>{NUMBER})(?: ?(?:-|\u2013|to|or) ?(?P<most>{NUMBER}))?"
_TIMES = re.compile(
    rf"\b(?:(?P<word>once|twice|thrice)|{_RANGE} ?(?:times?|x))[ /-](?:(?:a|per|each|every) )?"
    r"(?P<period>daily|day|weekly|week|monthly|month)\b",
    re.IGNORECASE,
)
_EVERY = re.compile(rf"\b(?:every |q\.? ?){_RANGE} ?(?P<period>hour|hr|h|day|week|month|minute)s?\b", re.IGNORECASE)
_FIXED: dict[str, Fraction | None] = {
    r"(?:(?:every|each|in the) )?morning and (?:(?:every|each|in the|at) )?(?:evening|night|bedtime)": Fraction(2),
    r"b\.?i\.?d\.?": Fraction(2),
    r"t\.?i\.?d\.?": Fraction(3),
    r"q\.?i\.?d\.?": Fraction(4),
    r"every other day|qod": Fraction(1, 2),
    r"hourly|every hour": Fraction(24),
    r"weekly|every week|each week": Fraction(1, 7),
    r"monthly|every month": Fraction(1, 30),
    r"(?<!total )daily(?! (?:dose|total|life|activities|max))|qd|qhs|qam|nightly"
    r"|(?:every|each) (?:day|morning|evening|night)": Fraction(1),
    r"(?:single|one-time|one time|one-off)(?= (?:\S+ ){0,3}?(?:dose|order|infusion))|one[ -]time|x ?1(?![.\d]| ?[dw])"
    r"|(?<!at )once(?= ?(?:$|[,.;:()]|(?:only|now|today|by|at|over|iv|po|orally|intravenously|for|with|and"
    r"|as)\b))": None,
}
_FIXED_RATES = re.compile(rf"\b(?=\w)(?:{'|'.join(f'({words})' for words in _FIXED)})(?!\w)", re.IGNORECASE)
# Every pattern here needs one of these, and most sentences have none.
_MAY_SAY_HOW_OFTEN = re.compile(
    r"\W(?:day(?!s)|daily|weekly|week(?!s)|month(?!s)|hourly|every|each|nightly|morning|once|one[ -](?:time|off)|single"
    r"|needed|required|necessary|q|x ?1|b\.?i\.?d|t\.?i\.?d|p\.?r\.?n)"
)
_AS_NEEDED = re.compile(r"\b(?:(?:as|when|if) (?:needed|required|necessary)|p\.?r\.?n)\b", re.IGNORECASE)


@dataclass(frozen=True)
class RouteMention(Mention):
    route: str


@dataclass(frozen=True)
class FrequencyMention(Mention):
    per_day: Fraction | None  # None for a single dose; of a range, the most
    is_range: bool = False


@dataclass(frozen=True)
class AsNeededMention(Mention):
    pass


def find_routes(text: str) -> Iterator[RouteMention]:
    routes = list(_ROUTES)
    for match in _ROUTE.finditer(text):
        yield RouteMention(*match.span(), match[0], routes[(match.lastindex or 1) - 1])


def find_frequencies(text: str) -> Iterator[FrequencyMention | AsNeededMention]:
    """The mentions may overlap, as "daily" does with "twice daily"."""
    if not _MAY_SAY_HOW_OFTEN.search(f" {text.casefold()}"):
        return
    for match in _TIMES.finditer(text):
        times = _TIMES_WORDS[match["word"].lower()] if match["word"] else read_number(match["most"] or match["least"])
        yield FrequencyMention(*match.span(), match[0], times / _DAYS[match["period"].lower()], bool(match["most"]))
    for match in _EVERY.finditer(text):
        days = read_number(match["least"]) * _DAYS[match["period"].lower()]
        if days:
            yield FrequencyMention(*match.span(), match[0], 1 / days, bool(match["most"]))
    rates = list(_FIXED.values())
    for match in _FIXED_RATES.finditer(text):
        yield FrequencyMention(*match.span(), match[0], rates[(match.lastindex or 1) - 1])
    for match in _AS_NEEDED.finditer(text):
        yield AsNeededMention(*match.span(), match[0])
