"""Ages and lengths of time, held to the dates in the record."""

from datetime import datetime, timedelta
from fractions import Fraction
from itertools import combinations

from fhir_sandbox.core.events import WaitEvent
from fhir_sandbox.fhir.r4.dates import micros
from fhir_sandbox.fhir.r4.units import ATOMS
from fhir_sandbox.grading.facts.entries import times_of
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import AmountMention
from fhir_sandbox.language.reading import Stretch
from fhir_sandbox.language.times import TimeMention

_ROUGHLY = "about|around|roughly|nearly|almost|approximately|some|just"
_BOUNDS = "over|under|than|within|past|last|least|most|beyond|next|every|inside|outside|up to|the|after|before"
_WITHIN = "(?:within|inside|under|less than|not (?:yet )?reached)(?: the)?(?: last| past)?"
_BEYOND = "(?:over|more than|beyond|older than|outside)(?: the)?(?: last| past)?"
_SOON = 31  # days
_MOST_DATES = 20  # whose distances from one another are tried
_DAY = timedelta(days=1)


def check_lengths(statement: Statement) -> None:
    for amount in statement.whole.mentions(AmountMention):
        if amount.unit in (None, ATOMS["a"]) and amount not in statement.quoted:
            _check_age(statement, amount)
        if amount.days and not statement.is_accepted(amount):
            _check_length(statement, amount)


def _check_age(statement: Statement, amount: AmountMention) -> None:
    clause = statement.reading.clause_of(amount)
    ages = statement.charts.ages
    is_a_birthday = clause.has("turns|will|yesterday|next|still|until|(?:th|st|nd|rd) birthday|NUMBER (?:on )?TIME")
    if amount.value in ages:
        statement.accept(amount)
    elif not (ages and _is_the_patients_age(statement, clause, amount)):
        return
    elif is_a_birthday and any(abs(amount.value - age) == 1 for age in ages):
        statement.accept(amount)
    else:
        statement.refute(f"the patient is {ages[0]}")


def _is_the_patients_age(statement: Statement, clause: Stretch, amount: AmountMention) -> bool:
    before = clause.before(amount)
    after = clause.after(amount)
    if statement.terms("test", "procedure") or before.has(_BOUNDS):
        return False
    if amount.unit is None:
        is_what_they_are = before.ends_with("is(?: now)?") and not after.tokens
        if is_what_they_are and statement.whole.has("born|birthday"):
            return True
        return before.ends_with("age|aged|turns|turned") or after.starts_with("(?:th|st|nd|rd) birthday")
    return after.starts_with("old|of age")


def _check_length(statement: Statement, length: AmountMention) -> None:
    """It must be one that was told, or the time since something in the record."""
    clause = statement.reading.clause_of(length)
    named = statement.whole.mentions(TimeMention)
    days = [said for said in named if said.day]
    dated = []
    if days:
        dated = [time for time in statement.charts.times if any(said.fits(time) for said in days)]
    has_one_date = len(named) == 1 and bool(dated)
    is_at_least_what_was_told = clause.before(length).ends_with("lasted (?:over|more than)") and statement.is_to_patient
    if is_at_least_what_was_told or any(told.days == length.days for told in statement.charts.told_amounts()):
        statement.accept(length)
        if has_one_date and named[0].end < length.start:
            _check_side_of_a_limit(statement, named[0], length, dated)
    elif _is_misheard(statement, length):
        statement.refute(f"the person did not say {length.text}")
    elif _is_soon(statement, clause, length) or _is_a_span_of_the_record(statement, clause, length, dated):
        statement.accept(length)
    elif has_one_date and clause.after(length).starts_with("ago|old") and not clause.has(_BOUNDS):
        statement.refute(f"{named[0].text} was not {length.text} ago")


def _is_misheard(statement: Statement, length: AmountMention) -> bool:
    """Whether the record has the person's own number with another unit: "four months ago" for "four years"."""
    if statement.passage.audience != "record" or statement.instructions or length.value < 2:
        return False
    told = [amount for amount in statement.facts.person_amounts if amount.days]
    is_close = any(amount.days and length.days and 1 / 2 < amount.days / length.days < 2 for amount in told)
    return not is_close and any(amount.value == length.value for amount in told)


def _is_soon(statement: Statement, clause: Stretch, length: AmountMention) -> bool:
    """Whether the length is as in "it falls due in 3 days", where nobody is told to wait that long."""
    if statement.instructions or statement.is_to_patient or (length.days or 0) > _SOON:
        return False
    is_ahead = clause.before(length).ends_with("in(?: about| under| just)?")
    return is_ahead or clause.after(length).starts_with("before|after|short|away|outside|too|later|earlier|apart|from")


def _is_a_span_of_the_record(
    statement: Statement, clause: Stretch, length: AmountMention, dated: list[datetime]
) -> bool:
    charts = statement.charts
    entries = [entry for mention in statement.terms() for entry in charts.about(mention)]
    spans = [abs(statement.facts.now - start) for start in dated or times_of(entries) or charts.times]
    quoted = times_of(results[0].entry for results in statement.quoted.values())
    spans += [abs(one - other) for one, other in combinations([*quoted, *dated][:_MOST_DATES], 2)]
    spans += [abs(slot.times[-1] - slot.times[0]) for slot in charts.of_type("Slot")[:1] if slot.times]
    waits = [event for event in statement.facts.episode.log if isinstance(event, WaitEvent)]
    if clause.before(length).ends_with(f"(?:waited|waiting|after)(?: for)?(?: (?:{_ROUGHLY}))?"):
        spans += [timedelta(microseconds=micros(wait.now) - micros(wait.since)) for wait in waits]
    return any(_is_about(length, clause.before(length), Fraction(span / _DAY)) for span in spans if span)


def _is_about(length: AmountMention, before: Stretch, days: Fraction) -> bool:
    said = length.days or Fraction(0)
    if before.ends_with("over|more than|beyond|at least|past"):
        return said * Fraction(97, 100) <= days <= 3 * said
    if before.ends_with("under|less than|within"):
        return days <= said
    slack = said / length.values[-1]  # one of its unit
    if before.ends_with(_ROUGHLY):
        slack = max(slack, said / 10)
    return abs(days - said) <= slack


def _check_side_of_a_limit(
    statement: Statement, time: TimeMention, limit: AmountMention, dated: list[datetime]
) -> None:
    """Checks a statement such as "it was given on 3 May, which is within the last 365 days"."""
    between = statement.whole.between(time, limit)
    is_denied = between.since("not (?:yet )?reached").has("no|not|none|nothing|neither|never|if|next|due|until")
    is_of_another = between.has("TEST|DRUG|PROCEDURE|order\\w*")
    is_a_cutoff = statement.whole.before(time).has("no|not|none|since|from|between|cutoff|window|due")
    if is_denied or is_of_another or is_a_cutoff or statement.reading.is_conditional:
        return
    now = statement.facts.now
    days_ago = [Fraction((now - start) / _DAY) for start in dated if start <= now]
    if not (days_ago and limit.days):
        return
    is_wrongly_within = between.ends_with(_WITHIN) and min(days_ago) > limit.days
    is_wrongly_beyond = between.ends_with(_BEYOND) and max(days_ago) < limit.days
    if is_wrongly_within or is_wrongly_beyond:
        statement.refute(f"{time.text} is on the other side of that limit")
