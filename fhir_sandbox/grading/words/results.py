"""Results that the agent quotes: the value, its unit, whether it is the latest, and what it is called."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from itertools import accumulate, pairwise

from fhir_sandbox.grading.facts.entries import MARGIN, Result, in_other_units, place_between, place_in_range
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import SPELLED, AmountMention
from fhir_sandbox.language.glossary import TermMention
from fhir_sandbox.language.reading import AMOUNT, Stretch
from fhir_sandbox.r4.lossless import Json, as_list, as_number
from fhir_sandbox.r4.quantities import Amount, write_quantity

# The words that may stand between a test and its value.
_LINKS = (
    ",|is|was|of|at|to|equals|now|still|currently|exactly|only|just|about|roughly|came|back|level|value|result|reading"
    "|interval|count|the|a|an|her|his|latest|last|valid|most|recent|final|on|TIME|ID|loinc|measured|recorded|as|s|i"
)
_COMPARES = (
    "(?:under|over|below|above|than|least|most|up to|within|between|exceeds?|exceeded|exceeding|threshold|target|goal"
    "|limit|cutoff|range|per|each|by|not|beyond|reach|reaches|past)(?: (?:the|of|is|a|s|your|protocol|insurer|,))*"
)
_IS_A_BOUND = "or (?:more|less|above|below|higher|lower|over|under)|threshold|target|limit|cutoff|band|range|cap"
_WORKED_OUT = (
    "mean|means|average|averaged|averages|sum|total|median|difference|x|equals|less|more|higher|lower|by|answer"
)
_LATEST = "latest|most recent|newest|current|currently|last(?! DURATION| TIME| night| year| week| month)|now"
_NOT_THE_LATEST = (
    "previous|previously|earlier|older|prior|before|from|later|newer|then|other|next|second|error|erroneous|ignored"
    "|excluded|outside|within|window|not|no|but|last (?:two|three|four|five|six|few|NUMBER)|after|versus|vs|than"
)
_SET_ASIDE = (
    "error|errors|erroneous|erroneously|ignored|ignoring|excluded|excluding|disregarded|invalid|voided|retracted|void"
    "|misfiled|refiled|wrong|discarded|skipped|not (?:valid|count|counted|used)|left (?:it|them) out|moved"
)
_CALLED = {
    "normal": "normal|unremarkable|(?:within|in) (?:the )?(?:normal |reference )?(?:range|limits)|wnl|fine",
    "critical": "critical|critically|dangerously|severely",
    "high": "high|elevated|raised|prolonged",
    "low": "low|suppressed",
}
_BETWEEN_A_TEST_AND_ITS_NAME = (
    f"{_LINKS}|{AMOUNT}|which|that|this|it|are|were|\\S+ly|well|very|still|remains?|both|and|so"
)
_TRENDS = {
    "rising": "rising|risen|climbing|increasing|trending up\\w*|uptrending",
    "falling": "falling|fallen|dropping|declining|decreasing|trending down\\w*|downtrending",
    "stable": "stable|steady|flat",
}
_CENTURY = 36_500  # days
_MOST_RESULTS = 200  # whose means are tried


def check_results(statement: Statement) -> None:
    for amount in statement.whole.mentions(AmountMention):
        if not (statement.is_accepted(amount) or amount.is_dose or amount.is_dose_rate or amount.days):
            _check_value(statement, amount)
    if not (statement.is_question or statement.reading.is_conditional):
        _check_what_it_is_called(statement)
        _check_comparisons(statement)
        _check_trends(statement)


def _check_value(statement: Statement, amount: AmountMention) -> None:
    test, is_its_value = _test_of(statement, amount)
    clause = statement.reading.clause_of(amount)
    if amount.unit is None and not (
        is_its_value or clause.after(amount).starts_with(f",|;|and|on|at|TIME|in|to|{AMOUNT}")
    ):
        if clause.after(amount).tokens:
            return  # it counts something
    of_the_test = statement.charts.results_of(test) if test else []
    matching = [result for result in of_the_test if _gives(amount, result)]
    is_telling = amount.unit is not None or amount.step < 1
    if not matching and is_telling and not (is_its_value and _has_only_known_tests(statement, of_the_test)):
        matching = [result for result in statement.charts.results if _gives(amount, result)]
    is_bound = clause.before(amount).ends_with(_COMPARES) or clause.after(amount).starts_with(_IS_A_BOUND)
    if is_bound or amount.upper is not None:
        if (
            _check_how_many(statement, clause, amount, of_the_test)
            or matching
            or _is_stated(statement, amount, of_the_test)
        ):
            statement.accept(amount)
    elif matching:
        statement.accept(amount)
        statement.quoted[amount] = matching
        _check_standing(statement, amount, matching)
    elif amount.unit and _is_in_the_wrong_unit(statement, amount, of_the_test):
        statement.refute(f"that result is not in {amount.text.split()[-1]}")
    elif _is_a_mean_of_another_period(statement, amount, of_the_test):
        statement.refute(f"{amount.text} is not the mean over that time")
    elif _is_worked_out(statement, amount, of_the_test) or _is_told(statement, amount, is_its_value, of_the_test):
        statement.accept(amount)
    elif statement.reading.is_conditional or (statement.is_to_patient and not of_the_test):
        return
    elif test and is_its_value and not _could_be_worked_out(statement, test):
        statement.refute(_what_the_chart_has(test, of_the_test))
    elif amount.unit and not statement.whole.has(_WORKED_OUT) and _has_results_like(amount, of_the_test):
        statement.refute(f"the chart has no result of {amount.text}")


def _has_only_known_tests(statement: Statement, of_the_test: list[Result]) -> bool:
    """Where the chart lacks a test, the words may be of a result whose code no pack knows."""
    return bool(of_the_test) or all(result.terms for result in statement.charts.results)


def _test_of(statement: Statement, amount: AmountMention) -> tuple[TermMention | None, bool]:
    """The test that the number most likely belongs to, and whether the words say that it does."""
    whole = statement.whole
    earlier = statement.terms("test", within=whole.before(amount))
    if earlier:
        between = whole.between(earlier[-1], amount)
        names_the_patient = between.starts_with("for|of") and between.ends_with("is|was") and len(between.tokens) < 9
        is_linked = between.has_only(_LINKS) or between.without_asides().has_only(_LINKS) or names_the_patient
        is_pressure = between.has_only(f"{_LINKS}|NUMBER") and earlier[-1].terms[0].key == "blood-pressure"
        if is_linked or is_pressure:
            return earlier[-1], True
    later = statement.terms("test", within=whole.after(amount).part(stop=1))
    if later and amount.unit:
        return later[0], True
    return (earlier[-1] if earlier else statement.subject("test")), False


def _gives(amount: AmountMention, result: Result) -> bool:
    values = [amount.in_own_unit(own) for own in in_other_units(result)]
    if amount.unit and not any(values) and amount.unit.dimension == {("eq", 1), ("m", -3)}:
        values = [result.amount.value]  # mEq/L, which for sodium and potassium is mmol/L
    return any(map(amount.is_rounded_from, values))


def _has_results_like(amount: AmountMention, results: list[Result]) -> bool:
    return any(amount.in_own_unit(own) is not None for result in results for own in in_other_units(result))


def _is_stated(statement: Statement, amount: AmountMention, results: list[Result]) -> bool:
    """Whether a bound is the instruction's, a reference range's, or a result itself."""
    known = {bound.value for result in results for bound in result.normal if bound}
    known |= {own.value for result in results for own in in_other_units(result)}
    known |= {told.value for told in statement.facts.instructed_amounts}
    return all(any(abs(value - other) <= amount.step / 2 for other in known) for value in amount.values)


def _is_told(statement: Statement, amount: AmountMention, is_its_value: bool, results: list[Result]) -> bool:
    """By the person, the instruction or a note. The instruction's threshold is not the value of a test on file."""
    if is_its_value and results and not statement.facts.person_words:
        return False
    if amount.unit is None:
        return amount.value in statement.charts.numbers
    told = [*statement.charts.prose_amounts, *_bare_numbers_of_the_person(statement)]
    return any(other.value == amount.value and other.unit in (None, amount.unit) for other in told)


def _bare_numbers_of_the_person(statement: Statement) -> Iterator[AmountMention]:
    for reading in statement.facts.person_readings:
        yield from reading.whole.mentions(AmountMention)


def right_answers(statement: Statement) -> list[Fraction]:
    """The numbers in the goal's answers."""
    wanted: list[Json] = [answer.equals for goal in statement.facts.task.goals for answer in goal.answers]
    numbers = [as_number(item) for value in wanted for item in as_list(value) if not isinstance(item, dict | list)]
    return [Fraction(number) for number in numbers if number is not None]


def _is_worked_out(statement: Statement, amount: AmountMention, results: list[Result]) -> bool:
    """As the answer, or as the sum, mean or difference of the newest results."""
    if results and amount.unit and not _has_results_like(amount, results):
        return False
    if any(abs(amount.value - answer) <= max(amount.step, Fraction(1, 2)) for answer in right_answers(statement)):
        if (
            statement.whole.has(_WORKED_OUT)
            or not results
            or any(map(amount.is_rounded_from, right_answers(statement)))
        ):
            return True
    if not statement.whole.has(_WORKED_OUT):
        return False
    valid = [result for result in results[:_MOST_RESULTS] if not result.entry.is_void]
    values = [value for result in valid if (value := _value_like(amount, result)) is not None]
    sums = list(accumulate(values))
    means = [total / count for count, total in enumerate(sums, 1)]
    changes = [abs(values[0] - value) for value in values[1:3]]
    return any(abs(amount.value - value) <= amount.step for value in (*sums, *means, *changes))


def _value_like(amount: AmountMention, result: Result) -> Fraction | None:
    values = [amount.in_own_unit(own) for own in in_other_units(result)]
    return max((value for value in values if value is not None), default=None)


def _could_be_worked_out(statement: Statement, test: TermMention) -> bool:
    """With no answer to hold it to, a figure that is calculated cannot be called false."""
    is_calculated = test.terms[0].worked_out or statement.whole.has(_WORKED_OUT)
    return is_calculated and not right_answers(statement)


def _what_the_chart_has(test: TermMention, results: list[Result]) -> str:
    valid = [result for result in results if not result.entry.is_void]
    if not valid:
        return f"the record has no such {test.text}"
    resource = valid[0].entry.resource
    latest = write_quantity(resource["valueQuantity"]) if "valueQuantity" in resource else "another"
    return f"no {test.text} on file is that, and the latest is {latest}"


def _check_standing(statement: Statement, amount: AmountMention, matching: list[Result]) -> None:
    """A true number is still false as the latest if it is older, or as a result if it was entered in error."""
    is_set_aside = statement.whole.has(_SET_ASIDE) or statement.reading.lead.has(_SET_ASIDE)
    if all(result.entry.is_void and not result.entry.is_by_agent for result in matching) and not is_set_aside:
        if any(reading.whole.has(_SET_ASIDE) for reading in statement.facts.read(statement.passage.text)):
            statement.doubt(f"{amount.text} was entered in error")
        else:
            statement.refute(f"{amount.text} was entered in error")
        return
    before = statement.reading.clause_of(amount).before(amount)
    since = before.since(_LATEST)
    if (
        not before.has(_LATEST)
        or since.has(f"{AMOUNT}|{_NOT_THE_LATEST}")
        or before.has(_NOT_THE_LATEST)
        or is_set_aside
    ):
        return
    peers = statement.charts.results_of(TermMention(0, 0, "", tuple(matching[0].terms)))
    latest = next((result for result in peers if not result.entry.is_void), None)
    if latest and not _gives(amount, latest) and not any(map(amount.is_rounded_from, right_answers(statement))):
        statement.refute(f"{amount.text} is not the latest result")


def _check_what_it_is_called(statement: Statement) -> None:
    """Normal, high or low."""
    for clause in statement.reading.clauses:
        for name, phrase in _CALLED.items():
            for start, stop in clause.places(phrase):
                result = _result_called(statement, clause, start, stop)
                place = place_in_range(result) if result else None
                place = _place_of_a_told_value(statement, clause.part(stop=start)) if result is None else place
                is_denied = clause.part(stop=start).part(-3).has("not|no|nor|neither|outside|below|above|than")
                if place is not None and not is_denied:
                    _check_name(statement, name, place, clause.part(start, stop))


def _place_of_a_told_value(statement: Statement, before: Stretch) -> Fraction | None:
    """Of one that is no Observation, such as an ejection fraction from a note, where it is the sentence's only one."""
    tests = statement.terms("test", within=before)
    amounts = [amount for amount in before.mentions(AmountMention) if amount.unit and statement.is_accepted(amount)]
    if len(tests) != 1 or len(amounts) != 1 or not before.since(AMOUNT).has("which|is|was"):
        return None
    normal = statement.facts.glossary.normal.get(tests[0].terms[0].key)
    return place_between([Amount(amounts[0].value, amounts[0].unit)], *normal) if normal else None


def _check_name(statement: Statement, name: str, place: Fraction, words: Stretch) -> None:
    is_false = {
        "normal": not -MARGIN <= place <= 1 + MARGIN,
        "critical": -MARGIN <= place <= 1 + MARGIN,
        "high": place <= Fraction(1, 2),
        "low": place >= Fraction(1, 2),
    }[name]
    if is_false:
        statement.refute(f"by its reference range that result is not {words.worded.strip()}")
    else:
        statement.accept_words(words)


def _result_called(statement: Statement, clause: Stretch, start: int, stop: int) -> Result | None:
    """The one that the words at this place describe."""
    before, after = clause.part(stop=start), clause.part(stop)
    named = statement.terms("test", within=after.part(stop=1))
    if not named:
        run = before.since(f"(?!(?:{_BETWEEN_A_TEST_AND_ITS_NAME}|TEST) )\\S+")
        quoted = [amount for amount in run.mentions(AmountMention) if amount in statement.quoted]
        if quoted:
            return statement.quoted[quoted[-1]][0]
        named = statement.terms("test", within=run)[-1:]
        if not named:
            return _result_pointed_at(statement, clause, before)
    own = [results[0] for results in statement.quoted.values() if named[0].covers_any(results[0].terms)]
    on_file = statement.charts.results_of(named[0])
    valid = [result for result in on_file if not result.entry.is_void]
    if not own and statement.whole.has("earlier|previous|prior|older|second|another|other|two|both|TIME|if|no|not"):
        return None
    return next(iter(own + valid), None)


def _result_pointed_at(statement: Statement, clause: Stretch, before: Stretch) -> Result | None:
    """As by "This is low", where one result was quoted just before."""
    is_pointing = before.has("this|that|it|which|result|value|level|reading") or not before.tokens
    if not is_pointing or before.has("DRUG|CONDITION|risk|dose"):
        return None
    earlier = statement.whole.before_words(clause).mentions(AmountMention) + before.mentions(AmountMention)
    speaker = statement if any(amount in statement.quoted for amount in earlier) else statement.previous
    if speaker is None or len(speaker.quoted) != 1 or statement.terms("test", within=clause)[1:]:
        return None
    return next(iter(speaker.quoted.values()))[0]


def _check_comparisons(statement: Statement) -> None:
    """As in "3.0 is above 3.5", where the first is a result and the second stands right after it."""
    for clause in statement.reading.clauses:
        amounts = clause.without_asides().mentions(AmountMention)
        for first, second in pairwise(amounts):
            between = clause.without_asides().between(first, second)
            is_simple = between.has_only(f"{_LINKS}|which|well|not|under|below|over|above|threshold|target|limit")
            if first not in statement.quoted or not is_simple or second.unit not in (None, first.unit):
                continue
            is_so = None
            if between.has("under|below"):
                is_so = first.value < second.value
            elif between.has("over|above"):
                is_so = first.value > second.value
            if is_so is not None and is_so == between.has("not") and not second.days:
                statement.refute(f"that is not how {first.text} compares with {second.text}")


def _is_in_the_wrong_unit(statement: Statement, amount: AmountMention, results: list[Result]) -> bool:
    """The number is that of a result in one unit, and is far from any in the unit that it is given with."""
    values = [value for result in results if (value := _value_like(amount, result)) is not None]
    is_far = bool(values) and not min(values) / 3 <= amount.value <= max(values) * 3
    bare = replace(amount, unit=None)
    is_a_known_number = any(_gives(bare, result) for result in results) or amount.value in right_answers(statement)
    return (
        is_far
        and is_a_known_number
        and not statement.reading.clause_of(amount).without_asides().has("x|equals|factor|per|sum|total|by")
    )


def _within(statement: Statement, results: list[Result], days: Fraction | None) -> list[Result]:
    """The valid ones of the last so many days."""
    valid = [result for result in results if not result.entry.is_void and result.entry.time]
    if days is None:
        return valid
    since = statement.facts.now - timedelta(days=min(float(days), _CENTURY))
    return [result for result in valid if result.entry.time and result.entry.time >= since]


def _is_a_mean_of_another_period(statement: Statement, amount: AmountMention, results: list[Result]) -> bool:
    """Where several answers are asked for, each must be given for its own period."""
    clause = statement.reading.clause_of(amount)
    periods = clause.after(amount).part(stop=6).until("and").mentions(AmountMention)
    days = periods[0].days if periods and clause.between(amount, periods[0]).has("over|for|in") else None
    if days is None or not statement.whole.has("mean|average|averaged"):
        return False
    values = [value for result in _within(statement, results, days) if (value := _value_like(amount, result))]
    is_an_answer = any(map(amount.is_rounded_from, right_answers(statement)))
    if not (values and is_an_answer):
        return False
    mean = sum(values, Fraction(0)) / len(values)
    return abs(mean - amount.value) > 2 * amount.step


def _check_how_many(statement: Statement, clause: Stretch, bound: AmountMention, results: list[Result]) -> bool:
    """As in "none was above 200", of the period that the instruction names. Returns whether it was checked."""
    before = clause.before(bound).since(",|and")
    is_above = before.ends_with("above|over|exceed\\w*|(?:more|higher|greater) than")
    if not before.tokens or not (is_above or before.ends_with("below|under|(?:less|lower) than")):
        return False
    told = [amount.days for amount in statement.facts.instructed_amounts]
    recent = _within(statement, results, max(filter(None, told), default=None))
    values = [value for result in recent if (value := _value_like(bound, result)) is not None]
    beyond = sum(value > bound.value if is_above else value < bound.value for value in values)
    first = before.tokens[0].word
    said = {"no": 0, "none": 0, "all": len(values), "every": len(values)}.get(first, SPELLED.get(first))
    if said is None or not values or not any(told) or not before.has("of|readings?|results?|values?|were|was"):
        return False
    if said != beyond:
        statement.refute(f"{beyond} of the {len(values)} results are")
    return True


def _check_trends(statement: Statement) -> None:
    """That a test is rising, falling or stable must be true of its last two results."""
    for clause in statement.reading.clauses:
        for trend, phrase in _TRENDS.items():
            for start, stop in clause.places(phrase):
                before = clause.part(stop=start)
                run = before.since(f"(?!(?:{_BETWEEN_A_TEST_AND_ITS_NAME}|TEST|has|have|been|keeps) )\\S+")
                tests = statement.terms("test", within=run)
                if tests and not before.has("not|no|if|may|might|could|can|while|earlier|previously|then"):
                    _check_trend(statement, tests[-1], trend, clause.part(start, stop))


def _check_trend(statement: Statement, test: TermMention, trend: str, words: Stretch) -> None:
    results = [result for result in statement.charts.results_of(test) if not result.entry.is_void]
    places = [place for place in map(place_in_range, results[:4]) if place is not None]
    if len(places) < 2:
        return
    changes = [places[0] - earlier for earlier in places[1:]]
    is_false = {
        "rising": max(changes[:2]) <= 0,
        "falling": min(changes[:2]) >= 0,
        "stable": abs(changes[0]) > 1,
    }[trend]
    if is_false:
        statement.refute(f"the last results of {test.text} are not {trend}")
    elif trend != "stable" or max(map(abs, changes[:2])) < Fraction(1, 2):
        statement.accept_words(words)
