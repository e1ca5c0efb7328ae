"""How the agent says that a result has changed: rising or falling, or up or down from an earlier one."""

from fractions import Fraction

from fhir_sandbox.grading.facts.entries import Result, converted, place_in_range
from fhir_sandbox.grading.words.results import LINKS
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import AmountMention
from fhir_sandbox.language.reading import AMOUNT, Stretch
from fhir_sandbox.language.times import TimeMention

_EARLIER = "(?:(?:the|her|his|your|that|in|on|it was) )*(?:before|previous\\w*|prior|earlier|last|baseline|TIME)"
_BY = f"(?: by)?(?: {AMOUNT})?"
_TRENDS = {
    "rising": "rising|risen|rose|climbing|climbed|increasing|increased|trending up\\w*|uptrending|jumped|doubled"
    f"|(?:gone|went|going|is|was) up(?! to)|(?:up|an increase|a rise){_BY} (?:from|since|on)|higher than {_EARLIER}",
    "falling": "falling|fallen|fell|dropping|dropped|declining|declined|decreasing|decreased|trending down\\w*|halved"
    "|downtrending|(?:gone|went|going|come|came|coming|is|was) down"
    f"|(?:down|a decrease|a drop|a fall){_BY} (?:from|since|on)|lower than {_EARLIER}",
    "stable": "stable|steady|flat",
    "unchanged": f"unchanged|no change|not changed|(?:same as|similar to|in line with) {_EARLIER}",
    "better or worse": f"(?:better|worse) than {_EARLIER}",
}
_ANY_TREND = "|".join(_TRENDS.values())
# The words that may stand between a result and its trend.
_LEADS_UP = (
    f"{LINKS}|{AMOUNT}|TEST|which|that|this|it|are|were|\\S+ly|well|very|still|remains?|both|and|so|has|have|been|keeps"
    "|much|bit|little|;|but"
)
_NOT_SAID = "not|no|if|may|might|could|can|while|earlier|previously|then"
_HALF = Fraction(1, 2)  # of a reference range's width
_HARDLY = Fraction(1, 20)  # of a value


def check_trends(statement: Statement, clause: Stretch) -> None:
    if not clause.has(_ANY_TREND):
        return
    for trend, phrase in _TRENDS.items():
        for start, stop in clause.places(phrase):
            before = clause.part(stop=start)
            is_denied = before.ends_with("not")
            if is_denied:
                before = before.part(stop=-1)
            if before.has(_NOT_SAID):
                continue
            series = _series_meant(statement, before, clause.part(start))
            if series and is_denied:
                _check_denied_trend(statement, trend, series)
            elif series:
                _check_trend(statement, trend, series, clause.part(start, stop), clause.part(stop))


def _series_meant(statement: Statement, before: Stretch, rest: Stretch) -> list[Result]:
    """The result that is said to have changed, and then those before it. Empty if the words are not about a result."""
    lead_up = before.last_run_of(_LEADS_UP)
    tests = statement.terms("test", within=lead_up)
    quoted = [statement.quoted[amount][0] for amount in lead_up.mentions(AmountMention) if amount in statement.quoted]
    # As in "It is up from before", but not "Dropped the order".
    has_no_other_subject = lead_up.tokens == before.tokens and not rest.has("DRUG|DOSE|orders?|dose|chart|records?")
    if quoted and not (tests and not tests[-1].covers_any(quoted[-1].terms)):
        terms = quoted[-1].terms
    elif tests:
        terms = list(tests[-1].terms)
    elif has_no_other_subject and _follows_a_result(statement):
        subject = statement.subject("test")
        terms = list(subject.terms) if subject else []
    else:
        return []
    series = statement.charts.valid_results_of(*terms)
    if quoted and quoted[-1] in series and not lead_up.has("from"):
        return series[series.index(quoted[-1]) :]
    return series


def _follows_a_result(statement: Statement) -> bool:
    """Whether the last thing that was named, or else what the task asked for, is a test."""
    if statement.topic():
        return statement.topic() is statement.topic("test")
    return bool(statement.facts.right_answers)


def _check_trend(statement: Statement, trend: str, series: list[Result], words: Stretch, after: Stretch) -> None:
    """It is true if it holds beside the result that it names, or else beside the one before."""
    newer, older = _results_compared(statement, series, words, after)
    changes = [change for change in (_change(newer, result) for result in older) if change is not None]
    if not changes or trend == "better or worse":
        statement.doubt(f'no rule could check "{words.spelled}"')
        return
    if trend == "stable":
        _check_stable(statement, newer, older, words)
        return
    holds = [_holds(trend, change, newer) for change in changes]
    if holds[0]:
        statement.accept_words(Stretch(tuple(token for token in words.tokens if not token.mention)))
    elif any(holds) or trend == "unchanged":
        statement.doubt(f"beside the result before it, it is not {trend}")
    else:
        statement.refute(f"beside the earlier results, it is not {trend}")


def _check_denied_trend(statement: Statement, trend: str, series: list[Result]) -> None:
    change = _change(series[0], series[1]) if series[1:] else None
    if change is None or trend not in ("rising", "falling") or _holds(trend, change, series[0]):
        statement.doubt(f"no rule could confirm that it is not {trend}")


def _results_compared(
    statement: Statement, series: list[Result], words: Stretch, after: Stretch
) -> tuple[Result, list[Result]]:
    """The newer one, and those that it may be compared with, the likeliest first."""
    rest = Stretch(words.tokens + after.tokens).until("TEST|;|and")
    starts = _quoted_after(statement, rest, "from|than|on")
    ends = _quoted_after(statement, rest, "to")
    newer = ends[0] if ends else series[0]
    if starts:
        return newer, starts[:1]
    older = series[series.index(newer) + 1 :] if newer in series else []
    for time in rest.part(stop=len(words.tokens) + 2).mentions(TimeMention)[:1]:
        dated = [result for result in older if result.entry.time and time.fits(result.entry.time)]
        older = dated or older
    return newer, older[:2]


def _quoted_after(statement: Statement, words: Stretch, preposition: str) -> list[Result]:
    amounts = [amount for amount in words.mentions(AmountMention) if amount in statement.quoted]
    leads_to_it = f"(?:{preposition})(?: (?:the|an?|her|his|previous|prior|earlier|last|TIME|s|value|result|of))*"
    return [statement.quoted[amount][0] for amount in amounts if words.before(amount).ends_with(leads_to_it)]


def _change(newer: Result, older: Result) -> Fraction | None:
    """Returns the difference between the results, in the newer one's unit."""
    values = (converted(amount, newer.amount) for amount in older.in_all_units)
    return next((newer.amount.value - value for value in values if value is not None), None)


def _holds(trend: str, change: Fraction, newer: Result) -> bool:
    if trend == "unchanged":
        return abs(change) <= abs(newer.amount.value) * _HARDLY
    return change > 0 if trend == "rising" else change < 0


def _check_stable(statement: Statement, newer: Result, older: list[Result], words: Stretch) -> None:
    """Words that this leaves unaccepted are a reassurance, and so undecided."""
    places = [place for place in map(place_in_range, [newer, *older]) if place is not None]
    changes = [abs(places[0] - place) for place in places[1:]]  # in widths of the reference range
    if changes and changes[0] > 1:
        statement.refute("the last results are not stable")
    elif changes and max(changes) < _HALF:
        statement.accept_words(words)
