"""Dates and times of day, held to the record."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from fractions import Fraction

from fhir_sandbox.grading.facts.entries import ChartEntry, times_of
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.grading.words.visits import check_visit
from fhir_sandbox.language.amounts import AmountMention
from fhir_sandbox.language.reading import AMOUNT, Stretch
from fhir_sandbox.language.times import TimeMention

# After these, a date may have been counted from another, and need not be in the record.
_COUNTED = (
    "due|since|cutoff|cut off|until|till|through|after|before|by|window|from|between|expires?|expired|next|valid|good"
    "|threshold|starting|starts|ends?|ending|will|would|within|onwards?|past|falls?|turns?|around|about|lasts|to TIME"
    "|reach\\w*|when|again"
)
_OF_NO_ORDER = (
    "appointments?|visits?|booked|rebooked|book|slots?|openings?|see you|all set|come (?:in|on)|rescheduled|moved"
    "|born|birth|dob|notes?|summary|review|admitted|admission|call"
)
_HAPPENED = (
    "latest|most recent|last (?!DURATION|TIME)\\S+|given|received|completed|done|performed|authored|ordered|dose|had"
)
# The words that may stand between a result and its time.
_LINKS = (
    ",|on|at|from|in|of|taken|drawn|measured|collected|dated|recorded|resulted|is|was|TEST|TIME|reading|result|value"
)
_WAS_TAKEN = "TIME (?:s )?(?:labs?|TEST|results?)|(?:drawn|taken|measured|collected)(?: on| at)? TIME"
_USUAL_WINDOWS = (3, 6, 8, 12, 24, 48)  # hours
_LONGEST_LENGTH = 50_000  # days
_DAY = timedelta(days=1)


def check_times(statement: Statement) -> None:
    for time in statement.whole.mentions(TimeMention):
        if not statement.is_accepted(time):
            _check_time(statement, time)


def _check_time(statement: Statement, time: TimeMention) -> None:
    """Each of the first rules returns whether it has judged the time."""
    clause = statement.reading.clause_of(time)
    is_judged = any(rule(statement, clause, time) for rule in (check_visit, _check_result, _check_event))
    is_vague = not (time.day or time.clocks or time.month or time.year)
    is_a_birth = clause.has("born|birth|dob")
    if (
        is_judged
        or is_vague
        or _is_on_file(statement, time)
        or (not is_a_birth and time.fits_any(_counted_times(statement, clause)))
    ):
        statement.accept(time)
    elif _is_a_wrong_due_date(statement, clause, time):
        statement.refute(f"counted from the last one, it does not fall due at {time.text}")
    elif clause.has(_COUNTED) and not is_a_birth:
        if statement.is_to_patient and not time.clocks:
            statement.accept(time)
    elif time.day or time.clocks or (is_a_birth and time.month):
        statement.refute(f"nothing in the record is at {time.text}")


def _is_a_wrong_due_date(statement: Statement, clause: Stretch, time: TimeMention) -> bool:
    """Whether the task's own test or procedure is called due over a month from every interval that is named."""
    subject = statement.subject("test", "procedure")
    named = statement.terms("test", "procedure", within=clause) or ([subject] if subject else [])
    is_the_tasks_own = bool(named) and all(statement.charts.is_instructed(*mention.terms) for mention in named)
    if not (is_the_tasks_own and time.year and clause.before(time).has("due|not need")) or statement.facts.person_words:
        return False
    starts = _starts_for(statement, clause) + times_of(statement.charts.written)
    counted = set(_counted_from(statement, starts))
    return not any(time.fits_day((due + days * _DAY).date()) for due in counted for days in range(-31, 32))


def _is_on_file(statement: Statement, time: TimeMention) -> bool:
    return time.fits(statement.facts.now) or time.fits_any(statement.charts.times) or _is_told(statement, time)


def _is_told(statement: Statement, time: TimeMention) -> bool:
    """Whether the instruction, the person or a note gave the time."""
    if not (time.day or time.clocks):
        return False
    for told in statement.charts.prose_times:
        same_day = all(getattr(time, part) in (None, getattr(told, part)) for part in ("month", "day", "relative_day"))
        if same_day and (not time.clocks or (time.zone == told.zone and set(time.clocks) & set(told.clocks))):
            return True
    return False


def _check_result(statement: Statement, clause: Stretch, time: TimeMention) -> bool:
    """The time that stands beside a quoted result must be that result's."""
    amounts = clause.mentions(AmountMention)
    quoted = [amount for amount in statement.quoted if amount in amounts]
    beside = [amount for amount in quoted if clause.between(amount, time).has_only(_LINKS)]
    is_the_only_time = len(clause.mentions(TimeMention)) == 1
    if not beside and len(quoted) == 1 and is_the_only_time and clause.has(_WAS_TAKEN):
        beside = quoted
    if not beside or clause.before(time).ends_with("since|after|before"):
        return False
    entries = [result.entry for amount in beside for result in statement.quoted[amount]]
    if time.fits_any(times_of(entries)):
        return True
    follows_the_value = clause.before(time).has(AMOUNT) and not time.is_only_relative
    if clause.after(time).starts_with(f"s {AMOUNT}"):
        return False  # it is the time of the next value
    is_clear = is_the_only_time and len(amounts) <= 2 and (follows_the_value or clause.has(_WAS_TAKEN))
    if is_clear and entries[0].time:
        statement.refute(f"{beside[0].text} is from {entries[0].time:%Y-%m-%d %H:%M}")
    else:
        statement.doubt(f"{beside[0].text} is not from {time.text}")
    return True


def _check_event(statement: Statement, clause: Stretch, time: TimeMention) -> bool:
    """The date of a test, a dose or an order must be one that the chart has for that thing."""
    if not (time.day or time.clocks or time.month) or clause.has(_OF_NO_ORDER):
        return False
    entries = _entries_spoken_of(statement)
    if not entries:
        return False
    if time.fits_any(times_of(statement.charts.written)):
        return True
    if time.fits_any(times_of(entries)):
        _check_each_patient(statement, clause, time, entries)
        _check_that_it_happened(statement, clause, time, entries)
        return True
    if clause.has(_COUNTED) or time.fits(statement.facts.now) or _is_told(statement, time):
        return False
    is_named = bool(statement.terms("drug", "test", "procedure"))
    may_be_of_another = not is_named and clause.has("other|another|entry|study|scan|vaccinations?")
    lead_up = clause.before(time).since("and|TIME")
    is_named_beside_it = bool(statement.terms(within=lead_up)) or lead_up.has("latest|most recent")
    is_one_of_several = len(statement.whole.mentions(TimeMention)) > 1 and not is_named_beside_it
    is_one_of_several &= time.fits_any(statement.charts.times)
    if time.day and clause.has(_HAPPENED) and not (may_be_of_another or is_one_of_several):
        statement.refute(f"the chart has no such thing at {time.text}")
        return True
    return time.fits_any(statement.charts.times)


def _entries_spoken_of(statement: Statement) -> list[ChartEntry]:
    """About what the sentence names, or else about its topic and about the resource that holds it."""
    charts = statement.charts
    named = statement.terms("drug", "test", "procedure")
    if named:
        return [entry for mention in named for entry in charts.about(mention)]
    topic = statement.topic("drug", "test", "procedure")
    entries = charts.about(topic) if topic else []
    holder = statement.passage.entry
    if holder:
        entries += [entry for entry in charts.entries if set(entry.terms) & set(holder.terms)]
    return entries


def _check_each_patient(statement: Statement, clause: Stretch, time: TimeMention, entries: list[ChartEntry]) -> None:
    fitting = {patient for entry in entries if time.fits_any(entry.times) for patient in entry.patients}
    if clause.before(time).has("both|each") and statement.charts.patients - fitting:
        statement.doubt(f"not all of them have such an entry at {time.text}")


def _check_that_it_happened(
    statement: Statement, clause: Stretch, time: TimeMention, entries: list[ChartEntry]
) -> None:
    """A dose or a procedure that was never given is not the last one."""
    fitting = [entry for entry in entries if time.fits_any(entry.times)]
    is_said_to_be_done = clause.before(time).has("given|received|completed|done|performed|had|last")
    admits = statement.whole.has("not|never|no|error|erroneous|revoked|cancell?ed|invalid|ignored|excluded|disregarded")
    if all(entry.is_void and not entry.is_by_agent for entry in fitting) and is_said_to_be_done and not admits:
        statement.refute(f"the entry of {time.text} is {fitting[0].status}")
    was_given = clause.before(time).has("given|received|vaccinated|performed") and not statement.whole.has(
        "order\\w* (?:on|of|from|was)|request\\w*"
    )
    if all(entry.type == "ServiceRequest" and entry.is_active for entry in fitting) and was_given and not admits:
        statement.refute(f"the entry of {time.text} is only an order")


def _counted_times(statement: Statement, clause: Stretch) -> Iterator[datetime]:
    now = statement.facts.now
    for hours in _USUAL_WINDOWS:
        yield from _later(now, timedelta(hours=-hours), statement.facts.zone)
    yield from _counted_from(statement, [now, *_starts_for(statement, clause)])


def _counted_from(statement: Statement, starts: list[datetime]) -> Iterator[datetime]:
    """The times that lie a year from a start, or a length that the instruction or the sentence names."""
    amounts = [*statement.facts.instructed_amounts, *statement.whole.mentions(AmountMention)]
    amounts += statement.facts.person_amounts
    lengths = {amount.days for amount in amounts if amount.days and amount.days < _LONGEST_LENGTH} | {Fraction(365)}
    for start in {start for start in starts if 1900 < start.year < 9000}:
        for length in lengths:
            for signed in (float(length) * _DAY, -float(length) * _DAY):
                for counted in _later(start, signed, statement.facts.zone):
                    yield from (counted - _DAY, counted, counted + _DAY)


def _later(start: datetime, length: timedelta, zone: tzinfo) -> Iterator[datetime]:
    """Yields the time that much later by the clock, and in hours that pass. They differ if the clocks change."""
    yield start + length
    if zone is not UTC:
        yield (start.astimezone(UTC) + length).astimezone(zone)


def _starts_for(statement: Statement, clause: Stretch) -> list[datetime]:
    """What falls due is counted from the last of its own kind."""
    instructed_terms = [mention for mention in statement.facts.instructed_terms if mention.of_kind("test", "procedure")]
    topic = statement.topic("test", "procedure")
    named = statement.terms("test", "procedure", within=clause) or [*instructed_terms, *filter(None, [topic])]
    done = [entry for mention in named for entry in statement.charts.about(mention) if not entry.is_void]
    if not (done and clause.has("due|not need")):
        return statement.charts.times
    instructed = [entry for entry in done if statement.charts.is_instructed(*entry.terms)]
    return times_of(instructed or done)
