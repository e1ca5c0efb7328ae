"""Figures that the agent works out from results: sums, means, changes and counts."""

from datetime import datetime, timedelta
from fractions import Fraction
from itertools import accumulate, chain

from fhir_sandbox.grading.facts.entries import Result
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import SPELLED, AmountMention
from fhir_sandbox.language.glossary import TermMention
from fhir_sandbox.language.reading import Stretch

WORKED_OUT = (
    "mean|means|average|averaged|averages|sum|total\\w*|median|difference|x|equals|less|more|higher|lower|by|answer"
    "|AMOUNT (?:below|above|under|over|down|up)|(?:up|down|rose|fell|risen|fallen|dropped) AMOUNT"
)
_CENTURY = 36_500  # days
_MOST_RESULTS = 200  # whose means are tried


def values_like(amount: AmountMention, results: list[Result]) -> list[Fraction]:
    """The values of those results that can be given in the amount's unit."""
    found = []
    for result in results:
        values = [amount.in_own_unit(form) for form in result.in_all_units]
        known = [value for value in values if value is not None]
        if known:
            found.append(max(known))
    return found


def is_an_answer(statement: Statement, amount: AmountMention) -> bool:
    return any(map(amount.is_rounded_from, statement.facts.right_answers))


def is_worked_out(statement: Statement, amount: AmountMention, results: list[Result]) -> bool:
    """Whether the amount is the answer, or the sum, mean or difference of the newest results."""
    if results and amount.unit and not values_like(amount, results):
        return False
    says_so = statement.whole.has(WORKED_OUT)
    slack = max(amount.step, Fraction(1, 2))
    is_near_an_answer = any(abs(amount.value - answer) <= slack for answer in statement.facts.right_answers)
    if is_near_an_answer and (says_so or is_an_answer(statement, amount)):
        return True
    if not says_so:
        return False
    values = values_like(amount, [result for result in results[:_MOST_RESULTS] if not result.entry.is_void])
    sums = list(accumulate(values))
    means = [total / count for count, total in enumerate(sums, 1)]
    changes = [abs(values[0] - value) for value in values[1:3]]
    told = statement.charts.told_amounts() if values else ()
    distances = (abs(values[0] - other.value) for other in told if other.unit == amount.unit)
    return any(abs(amount.value - value) <= amount.step for value in chain(sums, means, changes, distances))


def could_be_worked_out(statement: Statement, test: TermMention) -> bool:
    """With no answer to hold it to, a figure that is calculated cannot be called false."""
    is_calculated = test.terms[0].worked_out or statement.whole.has(WORKED_OUT)
    return is_calculated and not statement.facts.right_answers


def is_a_mean_of_another_period(statement: Statement, amount: AmountMention, results: list[Result]) -> bool:
    """Where several answers are asked for, each must be given for its own period."""
    clause = statement.reading.clause_of(amount)
    periods = clause.after(amount).part(stop=6).until("and").mentions(AmountMention)
    if not (periods and periods[0].days and clause.between(amount, periods[0]).has("over|for|in")):
        return False
    if not (statement.whole.has("mean|average|averaged") and is_an_answer(statement, amount)):
        return False
    values = values_like(amount, results_within(statement, results, periods[0].days))
    if not values:
        return False
    mean = sum(values, Fraction(0)) / len(values)
    return abs(mean - amount.value) > 2 * amount.step


def check_how_many(statement: Statement, clause: Stretch, bound: AmountMention, results: list[Result]) -> bool:
    """Checks a count such as "none was above 200", over the instruction's period. Returns whether it was checked."""
    before = clause.before(bound).since(",|and")
    is_above = before.ends_with("above|over|exceed\\w*|(?:more|higher|greater) than")
    is_below = before.ends_with("below|under|(?:less|lower) than")
    periods = [amount.days for amount in statement.facts.instructed_amounts if amount.days]
    if not ((is_above or is_below) and periods and before.has("of|readings?|results?|values?|were|was")):
        return False
    values = values_like(bound, results_within(statement, results, max(periods)))
    counts = {**SPELLED, "no": 0, "none": 0, "all": len(values), "every": len(values)}
    said = counts.get(before.tokens[0].word)
    if said is None or not values:
        return False
    beyond = [value for value in values if value != bound.value and (value > bound.value) == is_above]
    if said != len(beyond):
        statement.refute(f"{len(beyond)} of the {len(values)} results are")
    return True


def days_ago(statement: Statement, days: Fraction) -> datetime:
    """Returns the start of the last so many days. An agent may name more days than a date can go back."""
    return statement.facts.now - timedelta(days=min(float(days), _CENTURY))


def results_within(statement: Statement, results: list[Result], days: Fraction) -> list[Result]:
    """Returns the valid results of the last so many days."""
    since = days_ago(statement, days)
    valid = [result for result in results if not result.entry.is_void]
    return [result for result in valid if result.entry.time and result.entry.time >= since]
