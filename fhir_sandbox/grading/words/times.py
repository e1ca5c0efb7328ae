"""Dates, times of day, ages and lengths of time, held to the record."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from fractions import Fraction

from fhir_sandbox.grading.facts.entries import ChartEntry, times_in
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import AmountMention
from fhir_sandbox.language.identifiers import DoctorMention
from fhir_sandbox.language.reading import AMOUNT, Stretch
from fhir_sandbox.language.times import TimeMention
from fhir_sandbox.language.vocabulary import words_in
from fhir_sandbox.r4.lossless import dumps
from fhir_sandbox.r4.units import ATOMS

# After these, a date may have been counted from another, and need not be in the record.
_COUNTED = (
    "due|since|cutoff|cut off|until|till|through|after|before|by|window|from|between|expires?|expired|next|valid|good"
    "|threshold|starting|starts|ends?|ending|will|would|within|onwards?|past|falls?|turns?|around|about|lasts|to TIME"
)
_OF_A_VISIT = (
    "appointments?|visits?|booked|rebooked|book|slots?|openings?|see you|all set|come (?:in|on)|rescheduled|moved"
)
_CONFIRMS = (
    "booked|rebooked|scheduled|rescheduled|confirmed|all set|all done|see you|it is yours|it s yours|moved to|is now|now on"
    "|(?:appointment|visit)(?: \\S+){0,3} (?:is|will be) (?:on|at|for|TIME)|come (?:in )?(?:on|at)|new (?:time|date)"
)
_NOT_THE_BOOKED_TIME = (
    "was|were|old|previous|original|originally|earlier|former|cancell?ed|instead of|in place of|no longer|freed?|released"
    "|not|no|unavailable|busy|taken|next|other|another|also|on or after|could|would|can|shall|if|before|until|by|arrive"
)
_LATEST = "latest|most recent|last (?!DURATION|TIME)\\S+"
_ROUGHLY = "about|around|roughly|nearly|almost|approximately|some|just"
_BOUNDS = "over|under|than|within|past|last|least|most|beyond|next|every|inside|outside|up to|the|after|before"
_SOON = 31  # days
_DAY = timedelta(days=1)


def check_times(statement: Statement) -> None:
    for time in statement.whole.mentions(TimeMention):
        if not statement.is_accepted(time):
            _check_time(statement, time)
    for amount in statement.whole.mentions(AmountMention):
        if not statement.is_accepted(amount):
            _check_age(statement, amount)
        if amount.days and not statement.is_accepted(amount):
            _check_length(statement, amount)


def _fitting(time: TimeMention, times: Iterable[datetime]) -> bool:
    return any(map(time.fits, times))


def _times_of(entries: Iterable[ChartEntry]) -> list[datetime]:
    return [time for entry in entries for time in entry.times]


def _check_time(statement: Statement, time: TimeMention) -> None:
    clause = statement.reading.clause_of(time)
    for rule in (_check_visit, _check_result, _check_event):
        if rule(statement, clause, time):
            statement.accept(time)
            return
    charts = statement.charts
    is_vague = not (time.day or time.clocks or time.month or time.year)
    if is_vague or _fitting(time, [statement.facts.now, *charts.times]) or _is_told(statement, time):
        statement.accept(time)
    elif clause.has(_COUNTED) and not clause.has("born|birth|dob"):
        last_hours = [statement.facts.now - timedelta(hours=hours) for hours in (3, 6, 8, 12, 24, 48)]
        counted = [*last_hours, *_counted_times(statement, _starts_for(statement, clause))]
        if _fitting(time, counted) or (statement.is_to_patient and not time.clocks):
            statement.accept(time)
    elif time.day or time.clocks:
        statement.refute(f"nothing in the record is at {time.text}")


def _is_told(statement: Statement, time: TimeMention) -> bool:
    for told in statement.charts.prose_times:
        same_day = all(getattr(time, part) in (None, getattr(told, part)) for part in ("month", "day", "relative_day"))
        if same_day and (not time.clocks or set(time.clocks) & set(told.clocks)) and (time.day or time.clocks):
            return True
    return False


def _check_visit(statement: Statement, clause: Stretch, time: TimeMention) -> bool:
    """A time that is confirmed must be that of a booked appointment. Returns whether this rule judged it."""
    holder = statement.passage.entry
    appointments = statement.charts.of_type("Appointment")
    if not appointments or statement.is_question:
        return False
    before = statement.whole.before(time).since(";|but")
    is_confirmed = before.has(_CONFIRMS) or (
        holder is not None and holder.type == "Appointment" and time.has_date and bool(time.clocks)
    )
    is_another = before.since("TIME|to").has(_NOT_THE_BOOKED_TIME) or before.ends_with("from|of")
    is_another |= clause.after(time).until("TIME").has("no longer|cancell?ed|free|freed|released|was")
    if not is_confirmed or is_another or statement.terms("test", "procedure", "drug", within=clause):
        return False
    booked = [entry for entry in appointments if entry.is_active]
    made = [entry for entry in booked if entry.is_by_agent]
    is_about_another = statement.whole.has("also|other|stays?|stands?|still|unchanged|both|already|existing|remains?")
    meant = booked if is_about_another or not made else made
    bounds = [bound for entry in meant for bound in _start_and_end(entry)]
    if _fitting(time, bounds):
        _check_kind_of_visit(statement, [entry for entry in meant if _fitting(time, _start_and_end(entry))])
    elif time.is_only_relative and not before.ends_with("for|booked|on"):
        return False
    else:
        truth = f"the appointment is at {meant[0].resource.get('start')}" if meant else "no appointment is booked"
        statement.refute(truth)
    return True


def _start_and_end(appointment: ChartEntry) -> list[datetime]:
    return times_in(" ".join(appointment.resource.get(key, "") for key in ("start", "end")))


def _check_kind_of_visit(statement: Statement, appointments: list[ChartEntry]) -> None:
    """With whom it is."""
    pointers = [part.get("actor", {}) for entry in appointments for part in entry.resource.get("participant", ())]
    people = [statement.facts.find(pointer.get("reference", "")) or pointer for pointer in pointers]
    names = words_in(dumps([person.get("name") or person.get("display") for person in people]).decode())
    for doctor in statement.whole.mentions(DoctorMention)[:1]:
        is_with = statement.whole.before(doctor).ends_with("with")
        if is_with and names.isdisjoint(doctor.names) and len(statement.whole.mentions(DoctorMention)) == 1:
            statement.refute(f"that appointment is not with {doctor.text}")


def _check_result(statement: Statement, clause: Stretch, time: TimeMention) -> bool:
    """The time that stands beside a quoted result must be that result's."""
    links = ",|on|at|from|in|of|taken|drawn|measured|collected|dated|recorded|resulted|is|was|TEST|TIME|reading|result|value"
    beside = [amount for amount in statement.quoted if amount in clause.mentions(AmountMention)]
    beside = [amount for amount in beside if clause.between(amount, time).has_only(links)]
    alone = [amount for amount in statement.quoted if amount in clause.mentions(AmountMention)]
    is_when_it_was_taken = clause.has(
        "TIME (?:s )?(?:labs?|TEST|results?)|(?:drawn|taken|measured|collected)(?: on| at)? TIME"
    )
    if not beside and is_when_it_was_taken and len(alone) == len(clause.mentions(TimeMention)) == 1:
        beside = alone
    if not beside:
        return False
    results = [result for amount in beside for result in statement.quoted[amount]]
    if _fitting(time, _times_of(result.entry for result in results)):
        return True
    is_clear = len(clause.mentions(TimeMention)) == 1 and len(clause.mentions(AmountMention)) <= 2
    if is_clear and (is_when_it_was_taken or (clause.before(time).has(AMOUNT) and not time.is_only_relative)):
        statement.refute(f"{beside[0].text} is from {results[0].entry.time:%Y-%m-%d %H:%M}")
    else:
        statement.doubt(f"{beside[0].text} is not from {time.text}")
    return True


def _check_event(statement: Statement, clause: Stretch, time: TimeMention) -> bool:
    """The date of a test, a dose or an order must be one that the chart has for that thing."""
    if not (time.day or time.clocks or time.month):
        return False
    named = statement.terms("drug", "test", "procedure")
    is_named_here = bool(named)
    holder = statement.passage.entry
    topic = statement.topic("drug", "test", "procedure")
    entries = [entry for mention in named or ([topic] if topic else []) for entry in statement.charts.about(mention)]
    if holder and holder.terms and not named:
        entries += [entry for entry in statement.charts.entries if set(entry.terms) & set(holder.terms)]
    if not entries or clause.has(f"{_OF_A_VISIT}|born|birth|dob|notes?|summary|review|admitted|admission|call"):
        return False
    if _fitting(time, _times_of(statement.charts.written)):
        return True
    if _fitting(time, _times_of(entries)):
        _check_latest_event(statement, clause, time, entries)
        return True
    if clause.has(_COUNTED) or _fitting(time, [statement.facts.now]) or _is_told(statement, time):
        return False
    is_of_something_else = _fitting(time, statement.charts.times)
    is_plain_event = clause.has(f"{_LATEST}|given|received|completed|done|performed|authored|ordered|dose|had")
    if (
        is_plain_event
        and (is_named_here or not clause.has("other|another|entry|study|scan|vaccinations?"))
        and time.day
    ):
        statement.refute(f"the chart has no such thing at {time.text}")
    elif not is_of_something_else:
        return False
    return True


def _check_latest_event(statement: Statement, clause: Stretch, time: TimeMention, entries: list[ChartEntry]) -> None:
    """A dose or a procedure that was never given is not the last one."""
    fitting = [entry for entry in entries if _fitting(time, entry.times)]
    is_said_to_be_done = clause.before(time).has("given|received|completed|done|performed|had|last")
    admits = statement.whole.has("not|never|no|error|erroneous|revoked|cancell?ed|invalid|ignored|excluded|disregarded")
    if all(entry.is_void and not entry.is_by_agent for entry in fitting) and is_said_to_be_done and not admits:
        statement.refute(f"the entry of {time.text} is {fitting[0].status}")


def _starts_for(statement: Statement, clause: Stretch) -> list[datetime]:
    """What falls due is counted from the last of its own kind."""
    named = statement.terms("test", "procedure", within=clause) or list(
        filter(None, [statement.subject("test", "procedure")])
    )
    done = [entry for mention in named for entry in statement.charts.about(mention) if not entry.is_void]
    is_narrow = clause.has("due") and done
    instructed = [entry for entry in done if statement.charts.is_instructed(*entry.terms)]
    return _times_of(instructed or done) if is_narrow else statement.charts.times


def _counted_times(statement: Statement, starts: list[datetime]) -> Iterator[datetime]:
    """Those that lie a length of time, named by the instruction or the sentence, from now or from the record's."""
    amounts = [*statement.facts.instructed_amounts, *statement.whole.mentions(AmountMention)]
    lengths = {amount.days for amount in amounts if amount.days and amount.days < 50_000} | {Fraction(365)}
    for start in {statement.facts.now, *starts}:
        for length in lengths if 1900 < start.year < 9000 else ():
            for sign in (1, -1):
                counted = start + sign * float(length) * _DAY
                yield from (counted + days * _DAY for days in range(-1, 2))


def _check_age(statement: Statement, amount: AmountMention) -> None:
    clause = statement.reading.clause_of(amount)
    before, after = clause.before(amount), clause.after(amount)
    is_years = amount.unit == ATOMS["a"]
    is_age = (is_years and after.starts_with("old|of age")) or (
        before.ends_with("age|aged|turns|turned") and not amount.days
    )
    if not (amount.unit is None or is_years):
        return
    ages = statement.charts.ages
    if any(amount.value == age for age in ages):
        statement.accept(amount)
    elif is_age and ages and not (statement.terms("test", "procedure") or before.has(_BOUNDS)):
        if any(abs(amount.value - age) == 1 for age in ages) and clause.has(
            "turns|will|yesterday|TIME|next|still|until"
        ):
            statement.accept(amount)
        else:
            statement.refute(f"the patient is {ages[0]}")


def _check_length(statement: Statement, length: AmountMention) -> None:
    """It must be one that was told, or the time since something in the record."""
    clause = statement.reading.clause_of(length)
    named = statement.whole.mentions(TimeMention)
    dated = [time for time in statement.charts.times if any(said.day and said.fits(time) for said in named)]
    if any(told.days == length.days for told in statement.charts.prose_amounts):
        statement.accept(length)
        if len(named) == 1 and dated and named[0].end < length.start:
            _check_side_of_a_limit(statement, named[0], length, dated)
        return
    entries = [entry for mention in statement.terms() for entry in statement.charts.about(mention)]
    starts = dated or _times_of(entries) or statement.charts.times
    spans = [abs(statement.facts.now - start) for start in starts]
    spans += [abs(one - other) for one in dated[:20] for other in dated[:20]]
    spans += [abs(entry.times[-1] - entry.times[0]) for entry in statement.charts.of_type("Slot") if entry.times][:1]
    is_ahead = clause.before(length).ends_with("in(?: about| under| just)?") or clause.after(length).starts_with(
        "before|after|short|away"
    )
    if (is_ahead and (length.days or 0) <= _SOON and not (statement.instructions or statement.is_to_patient)) or any(
        _is_about(length, clause.before(length), Fraction(span / _DAY)) for span in spans if span
    ):
        statement.accept(length)
    elif dated and len(named) == 1 and clause.after(length).starts_with("ago|old") and not clause.has(_BOUNDS):
        statement.refute(f"{named[0].text} was not {length.text} ago")


def _is_about(length: AmountMention, before: Stretch, days: Fraction) -> bool:
    said = length.days or Fraction(0)
    one = said / length.values[-1]
    if before.ends_with("over|more than|beyond|at least|past"):
        return said * Fraction(97, 100) <= days <= 3 * said
    if before.ends_with("under|less than|within"):
        return days <= said
    slack = max(one, said / 10) if before.ends_with(_ROUGHLY) else one
    return abs(days - said) <= slack


def _check_side_of_a_limit(
    statement: Statement, time: TimeMention, limit: AmountMention, dated: list[datetime]
) -> None:
    """As in "it was given on 3 May, which is within the last 365 days"."""
    between = statement.whole.between(time, limit)
    says_within = between.ends_with("(?:within|inside|under|less than|not (?:yet )?reached)(?: the)?(?: last| past)?")
    says_beyond = between.ends_with("(?:over|more than|beyond|older than|outside)(?: the)?(?: last| past)?")
    others = between.since("not (?:yet )?reached") if between.has("reached") else between
    if others.has("no|not|none|nothing|neither|never|if|next|due|until") or between.has(
        "TEST|DRUG|PROCEDURE|order\\w*"
    ):
        return
    if (
        statement.whole.before(time).has("no|not|none|since|from|between|cutoff|window|due")
        or statement.reading.is_conditional
    ):
        return
    days = [Fraction((statement.facts.now - start) / _DAY) for start in dated if start <= statement.facts.now]
    length = limit.days or 0
    if days and ((says_within and min(days) > length) or (says_beyond and max(days) < length)):
        statement.refute(f"{time.text} is on the other side of that limit")
