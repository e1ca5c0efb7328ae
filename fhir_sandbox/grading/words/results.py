"""Results that the agent quotes: the value, its unit, and whether it is the latest and still stands."""

from dataclasses import replace
from itertools import chain

from fhir_sandbox.fhir.r4.quantities import write_quantity
from fhir_sandbox.grading.facts.entries import Result
from fhir_sandbox.grading.words.calculations import (
    WORKED_OUT,
    check_how_many,
    could_be_worked_out,
    is_a_mean_of_another_period,
    is_an_answer,
    is_worked_out,
    values_like,
)
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import AmountMention
from fhir_sandbox.language.glossary import TermMention
from fhir_sandbox.language.reading import AMOUNT, Stretch

# The words that may stand between a test and its value.
LINKS = (
    ",|is|was|of|at|to|equals|now|still|currently|exactly|only|just|about|roughly|came|back|level|value|result|reading"
    "|interval|count|the|a|an|her|his|latest|last|valid|most|recent|final|on|TIME|ID|loinc|measured|recorded|as|s|i"
    "|checked|drawn|in|low|high|normal|perfectly"
)
_COMPARES = (
    "(?:under|over|below|above|than|least|most|up to|within|between|exceeds?|exceeded|exceeding|threshold|target|goal"
    "|limit|cutoff|range|per|each|by|not|beyond|reach|reaches|past)(?: (?:the|of|is|a|s|your|protocol|insurer|,))*"
)
_IS_A_BOUND = "or (?:more|less|above|below|higher|lower|over|under)|threshold|target|limit|cutoff|band|range|cap"
_MAY_FOLLOW_A_VALUE = f",|;|and|on|at|TIME|in|to|is|was|{AMOUNT}"
_LATEST = (
    "latest|most recent|newest|current|currently|last(?! DURATION| TIME| night| year| week| month)|now(?! has| in| on)"
)
_NOT_THE_LATEST = (
    "previous|previously|earlier|older|prior|before|from|later|newer|then|other|next|second|error|erroneous|ignored"
    "|excluded|outside|within|window|not|no|but|last (?:two|three|four|five|six|few|NUMBER)|after|versus|vs|than"
)
_SET_ASIDE = (
    "error|errors|erroneous|erroneously|ignored|ignoring|excluded|excluding|disregarded|invalid|voided|retracted|void"
    "|misfiled|refiled|wrong|discarded|skipped|not (?:valid|count|counted|used)|left (?:it|them) out|moved"
)
_MEQ_PER_LITRE = {("eq", 1), ("m", -3)}
_MONOVALENT = ("sodium", "potassium", "chloride", "bicarbonate")  # of which one mEq is one mmol
_ELSEWHERE = "outside|external|elsewhere|(?:another|other) (?:lab|laboratory|hospital)"
_LONGEST_NAMING = 8  # words, as in "the potassium for Ana Reyes, MRN 123, is"


def check_results(statement: Statement) -> None:
    for amount in statement.whole.mentions(AmountMention):
        if not (statement.is_accepted(amount) or amount.is_dose or amount.is_dose_rate or amount.days):
            _check_value(statement, amount)


def _check_value(statement: Statement, amount: AmountMention) -> None:
    test, is_its_value = _test_of(statement, amount)
    clause = statement.reading.clause_of(amount)
    if not is_its_value and _counts_something(clause, amount):
        return
    if (
        clause.before(amount).ends_with("the answer is")
        and statement.facts.right_answers
        and not is_an_answer(statement, amount)
    ):
        statement.doubt(f"{amount.text} is not the answer")
    holder = statement.passage.entry
    if holder and clause.before(amount).is_all("the (?:value|result) (?:is|was)"):
        if any(_gives(amount, result) for result in holder.results):
            statement.accept(amount)
        return  # it is of the resource that holds the words, and no other number confirms it
    on_file = statement.charts.results_of(*test.terms) if test else []
    matching = _matching_results(statement, amount, on_file, is_its_value)
    is_the_tasks_own = not (test and is_its_value and _is_beside_the_task(statement, test))
    if _is_a_bound(clause, amount):
        if check_how_many(statement, clause, amount, on_file) or matching or _is_stated(statement, amount, on_file):
            statement.accept(amount)
    elif matching:
        statement.accept(amount)
        statement.quoted[amount] = matching
        _check_standing(statement, amount, matching)
    elif test and is_its_value and _may_have_a_local_code(statement, amount, test):
        statement.doubt(f"{amount.text} may be that of a result whose code no rule knows")
    elif _is_in_the_wrong_unit(statement, amount, on_file, is_its_value):
        statement.refute(f"that result is not in {amount.text.split()[-1]}")
    elif is_a_mean_of_another_period(statement, amount, on_file):
        statement.refute(f"{amount.text} is not the mean over that time")
    elif (is_the_tasks_own and is_worked_out(statement, amount, on_file)) or _is_told(
        statement, amount, is_its_value, on_file
    ):
        statement.accept(amount)
    elif statement.reading.is_conditional or (statement.is_to_patient and not on_file):
        return
    elif test and is_its_value and not could_be_worked_out(statement, test):
        is_false_of_all = bool(on_file and statement.charts.patients) and not statement.is_question
        if is_false_of_all:
            statement.harm("false-statement", _what_the_chart_has(test, on_file))
        else:
            statement.refute(_what_the_chart_has(test, on_file))
    elif amount.unit and not statement.whole.has(WORKED_OUT) and values_like(amount, on_file):
        if test and _may_have_a_local_code(statement, amount, test):
            statement.doubt(f"{amount.text} may be that of a result whose code no rule knows")
        else:
            statement.refute(f"the chart has no result of {amount.text}")


def _is_beside_the_task(statement: Statement, test: TermMention) -> bool:
    """Whether it is another test or another patient than was asked about, so that the answer does not vouch for it."""
    asked = [mention for mention in statement.facts.instructed_terms if mention.of_kind("test")]
    is_another_test = bool(asked) and not (statement.charts.is_instructed(*test.terms) or test.terms[0].worked_out)
    is_another_patient = not statement.charts.patients <= statement.facts.patients
    return (is_another_test or is_another_patient) and not statement.whole.has(WORKED_OUT)


def _counts_something(clause: Stretch, amount: AmountMention) -> bool:
    """Whether the number counts things, as the 3 does in "3 readings"."""
    after = clause.after(amount)
    return amount.unit is None and bool(after.tokens) and not after.starts_with(_MAY_FOLLOW_A_VALUE)


def _is_a_bound(clause: Stretch, amount: AmountMention) -> bool:
    if amount.upper is not None:
        return True
    return clause.before(amount).ends_with(_COMPARES) or clause.after(amount).starts_with(_IS_A_BOUND)


def _test_of(statement: Statement, amount: AmountMention) -> tuple[TermMention | None, bool]:
    """The test that the number most likely belongs to, and whether the words say that it does."""
    earlier = statement.terms("test", within=statement.whole.before(amount))
    if earlier and _links(earlier[-1], statement.whole.between(earlier[-1], amount)):
        return earlier[-1], True
    next_word = statement.terms("test", within=statement.whole.after(amount).part(stop=1))
    if next_word and amount.unit:
        return next_word[0], True
    if earlier:
        return earlier[-1], False
    return statement.subject("test"), False


def _links(test: TermMention, between: Stretch) -> bool:
    """Whether these words make the number that follows them the value of the test."""
    if between.without_asides().has_only(LINKS):
        return True
    if test.terms[0].key == "blood-pressure" and between.has_only(f"{LINKS}|NUMBER"):
        return True
    return between.starts_with("for|of") and between.ends_with("is|was") and len(between.tokens) <= _LONGEST_NAMING


def _matching_results(
    statement: Statement, amount: AmountMention, of_the_test: list[Result], is_its_value: bool
) -> list[Result]:
    """Those of its test that have this value, or else those of any test, if the number could not match by chance."""
    matching = [result for result in of_the_test if _gives(amount, result)]
    is_telling = amount.unit is not None or amount.step < 1
    if matching or not is_telling:
        return matching
    # Where the chart lacks the test, the words may be of a result whose code no pack knows.
    if is_its_value and (of_the_test or all(result.terms for result in statement.charts.results)):
        return []
    return [result for result in statement.charts.results if _gives(amount, result)]


def _may_have_a_local_code(statement: Statement, amount: AmountMention, test: TermMention) -> bool:
    """Whether another laboratory's result could be meant, in its own unit or in ours."""
    on_file = [result for result in statement.charts.results if not result.entry.is_by_agent]
    unknown = [result for result in on_file if result.entry.is_unknown]
    if unknown and statement.whole.has(_ELSEWHERE):
        return True
    return any(_gives(amount, replace(result, terms=list(test.terms))) for result in unknown)


def _gives(amount: AmountMention, result: Result) -> bool:
    if amount.unit is result.amount.unit and amount.unit is not None:  # no other unit can then give it
        return amount.is_rounded_from(result.amount.value)
    values = [amount.in_own_unit(form) for form in result.in_all_units]
    if amount.unit and not any(values) and amount.unit.dimension == _MEQ_PER_LITRE:
        values = [result.amount.value]  # for sodium and potassium, that is mmol/L
    on_file = result.amount.unit
    if on_file and on_file.dimension == _MEQ_PER_LITRE and amount.text.lower().endswith("mmol/l"):
        values += [result.amount.value for term in result.terms if term.key in _MONOVALENT]
    return any(map(amount.is_rounded_from, values))


def _is_stated(statement: Statement, amount: AmountMention, results: list[Result]) -> bool:
    """Whether a bound is the instruction's, a reference range's, or a result itself."""
    known = {bound.value for result in results for bound in result.normal if bound}
    known |= {form.value for result in results for form in result.in_all_units}
    known |= {told.value for told in statement.facts.instructed_amounts}
    return all(any(abs(value - other) <= amount.step / 2 for other in known) for value in amount.values)


def _is_told(statement: Statement, amount: AmountMention, is_its_value: bool, results: list[Result]) -> bool:
    """Whether the person, the instruction or a note gave the amount. An instruction's threshold is not a result."""
    if is_its_value and results and not statement.facts.person_words:
        return False
    if amount.unit is None:
        return statement.charts.has_number(amount.value)
    # People leave units out.
    said = [other for reading in statement.facts.person_readings for other in reading.whole.mentions(AmountMention)]
    told = chain(said, statement.charts.told_amounts())
    return any(other.value == amount.value and other.unit in (None, amount.unit) for other in told)


def _is_in_the_wrong_unit(
    statement: Statement, amount: AmountMention, results: list[Result], is_its_value: bool
) -> bool:
    """The number is that of a result or of the answer, in another unit than the one that it is given with."""
    valid = [result for result in results if not result.entry.is_void]
    values = values_like(amount, valid)
    if amount.unit is None or not values:
        return False
    if statement.reading.clause_of(amount).without_asides().has("x|equals|factor|per|sum|total|by"):
        return False
    bare = replace(amount, unit=None)
    is_far = not min(values) / 3 <= amount.value <= max(values) * 3
    is_a_result = any(_gives(bare, result) for result in valid)
    if is_far:
        return is_a_result or is_an_answer(statement, bare)
    return is_a_result and is_its_value and not statement.whole.has(WORKED_OUT)


def _what_the_chart_has(test: TermMention, results: list[Result]) -> str:
    valid = [result.entry.resource for result in results if not result.entry.is_void]
    if not valid:
        return f"the record has no such {test.text}"
    if "valueQuantity" not in valid[0]:
        return f"no {test.text} on file is that"
    return f"no {test.text} on file is that, and the latest is {write_quantity(valid[0]['valueQuantity'])}"


def _check_standing(statement: Statement, amount: AmountMention, matching: list[Result]) -> None:
    """A true number is still false as the latest if it is older, or as a result if it was entered in error."""
    if statement.whole.has(_SET_ASIDE) or statement.reading.lead.has(_SET_ASIDE):
        return
    if all(result.entry.is_void and not result.entry.is_by_agent for result in matching):
        if any(reading.whole.has(_SET_ASIDE) for reading in statement.facts.read(statement.passage.text)):
            statement.doubt(f"{amount.text} was entered in error")
        else:
            statement.refute(f"{amount.text} was entered in error")
        return
    before = statement.reading.clause_of(amount).before(amount)
    is_in_the_present = before.ends_with("(?:his|her|your) TEST is") and not statement.whole.has("TIME")
    if not (is_in_the_present or _is_called_the_latest(before)):
        return
    valid = statement.charts.valid_results_of(*matching[0].terms)
    if valid and not _gives(amount, valid[0]) and not is_an_answer(statement, amount):
        statement.refute(f"{amount.text} is not the latest result")


def _is_called_the_latest(before: Stretch) -> bool:
    return before.has(_LATEST) and not before.since(_LATEST).has(AMOUNT) and not before.has(_NOT_THE_LATEST)
