"""What the agent calls a result: normal, high or low, or above a limit."""

import re
from fractions import Fraction
from itertools import pairwise

from fhir_sandbox.fhir.r4.quantities import Amount
from fhir_sandbox.grading.facts.entries import MARGIN, Result, place_between, place_in_range
from fhir_sandbox.grading.words.calculations import values_like
from fhir_sandbox.grading.words.results import LINKS
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.grading.words.trends import check_trends
from fhir_sandbox.language.amounts import AmountMention
from fhir_sandbox.language.glossary import TermMention
from fhir_sandbox.language.reading import AMOUNT, Stretch

_NAMES = {
    "normal": "normal|unremarkable|(?:within|in) (?:the )?(?:normal |reference )?(?:range|limits)|wnl|fine|preserved"
    "|non diabetic",
    "critical": "critical|critically|dangerously|severely",
    "high": "high|elevated|raised|prolonged",
    "low": "low|suppressed",
    "good": "good|great|excellent|ok|okay|acceptable|satisfactory|healthy|(?:at|on) (?:goal|target)|as expected",
}
_ANY_NAME = "|".join(_NAMES.values())
# The words that may stand between a test and what it is called.
_LEADS_UP = f"{LINKS}|{AMOUNT}|TEST|which|that|this|it|are|were|\\S+ly|well|very|still|remains?|both|and|so"
_ENDS_A_NAME = ",|;|and|for|at|on|in|by|TIME"
_MIDDLE = Fraction(1, 2)  # of a reference range


def check_interpretations(statement: Statement) -> None:
    if statement.is_question or statement.reading.is_conditional:
        return
    for rule in (_check_names, _check_comparisons, check_trends):
        for clause in statement.reading.clauses:
            rule(statement, clause)


def _check_names(statement: Statement, clause: Stretch) -> None:
    if not clause.has(_ANY_NAME):
        return
    for name, phrase in _NAMES.items():
        for start, stop in clause.places(phrase):
            before = clause.part(stop=start)
            if before.ends_with("not") and not clause.part(stop).starts_with("enough"):
                denied = _result_called(statement, clause, before.part(stop=-1), clause.part(stop))
                _check_denied_name(statement, name, denied)
            if before.part(-3).has("not|no|nor|neither|outside|below|above|than"):
                continue
            result = _result_called(statement, clause, before, clause.part(stop))
            place = place_in_range(result) if result else _place_of_a_told_value(statement, before)
            if place is not None:
                _check_name(statement, name, place, clause.part(start, stop), result)
            elif result:
                statement.doubt("that result has no reference range")


def _check_name(statement: Statement, name: str, place: Fraction, words: Stretch, result: Result | None) -> None:
    is_normal = -MARGIN <= place <= 1 + MARGIN
    is_so = {"normal": is_normal, "critical": not is_normal, "high": place > _MIDDLE, "low": place < _MIDDLE}
    # A clinic's rule may make a value within the range critical, as after a fall.
    is_the_tasks_word = words.text == "critical" and "critical" in statement.facts.task.shape.instruction.lower()
    if is_so.get(name, is_normal) or (is_the_tasks_word and result and _solution_calls_critical(statement, result)):
        statement.accept_words(words)
    elif is_the_tasks_word or name == "good":  # a target may lie outside the range
        statement.doubt(f'no rule could check "{words.text}"')
    else:
        statement.refute(f"by its reference range that result is not {words.text}")


def _solution_calls_critical(statement: Statement, result: Result) -> bool:
    """Whether a write of the task's own solution cites the result, and has the word."""
    cited = re.compile(rf"{re.escape(result.entry.reference)}(?![\w-])")
    bodies = [str(step.body) for step in statement.facts.task.solution_steps]
    return any(cited.search(body) and "critical" in body.lower() for body in bodies)


def _check_denied_name(statement: Statement, name: str, result: Result | None) -> None:
    """Checks "it is not high". A protocol may draw its own line, so only a result far out of range is surely so."""
    place = place_in_range(result) if result else None
    if place is None:
        return
    beyond = {"high": place - 1, "low": -place}.get(name, Fraction(0))
    if beyond > _MIDDLE:
        statement.refute(f"by its reference range that result is {name}")
    elif beyond > 0 or (name == "normal" and 0 <= place <= 1):
        statement.doubt(f"by its reference range that result is {name}")


def _result_called(statement: Statement, clause: Stretch, before: Stretch, after: Stretch) -> Result | None:
    """The one that is described by the words between `before` and `after`."""
    named = statement.terms("test", within=after.part(stop=1))
    if not named and after.tokens and before.ends_with(",|and|with") and not after.starts_with(_ENDS_A_NAME):
        return None  # it describes the next word, as in "CRP 56, normal CK"
    if not named:
        lead_up = before.last_run_of(_LEADS_UP)
        quoted = [amount for amount in lead_up.mentions(AmountMention) if amount in statement.quoted]
        if quoted:
            return statement.quoted[quoted[-1]][0]
        named = statement.terms("test", within=lead_up)
    if not named:
        return _result_pointed_at(statement, clause, before)
    return _result_of(statement, named[-1])


def _result_of(statement: Statement, test: TermMention) -> Result | None:
    """The one that the sentence quotes, or else the latest."""
    for results in statement.quoted.values():
        if test.covers_any(results[0].terms):
            return results[0]
    if statement.whole.has("earlier|previous|prior|older|second|another|other|two|both|TIME|if|no"):
        return None
    if statement.whole.has(f"not(?! (?:{_ANY_NAME}) )"):
        return None
    return next(iter(statement.charts.valid_results_of(*test.terms)), None)


def _result_pointed_at(statement: Statement, clause: Stretch, before: Stretch) -> Result | None:
    """Returns the result that "This is low" points at, where one was quoted just before."""
    is_pointing = before.has("this|that|it|which|result|value|level|reading") or not before.tokens
    names_several_tests = len(statement.terms("test", within=clause)) > 1
    if (
        not is_pointing
        or names_several_tests
        or before.has("DRUG|CONDITION|risk|dose|TIME|before that|the one|earlier|previous")
    ):
        return None
    earlier = statement.whole.before_words(clause).mentions(AmountMention) + before.mentions(AmountMention)
    quoting = statement if any(amount in statement.quoted for amount in earlier) else statement.previous
    if quoting is None or len(quoting.quoted) != 1:
        return None
    [results] = quoting.quoted.values()
    return results[0]


def _place_of_a_told_value(statement: Statement, before: Stretch) -> Fraction | None:
    """Places in its range a sentence's only value, if that is no Observation, as an ejection fraction in a note."""
    tests = statement.terms("test", within=before)
    amounts = [amount for amount in before.mentions(AmountMention) if amount.unit and statement.is_accepted(amount)]
    if len(tests) != 1 or len(amounts) != 1 or not before.since(AMOUNT).has("which|is|was"):
        return None
    normal = statement.facts.glossary.normal.get(tests[0].terms[0].key)
    if normal is None:
        return None
    return place_between([Amount(amounts[0].value, amounts[0].unit)], *normal)


def _check_comparisons(statement: Statement, clause: Stretch) -> None:
    """Checks "3.0 is above 3.5", where the first is a result and the second stands right after it."""
    words = clause.without_asides()
    _check_latest_against_a_bound(statement, words)
    for first, second in pairwise(words.mentions(AmountMention)):
        between = words.between(first, second)
        is_simple = between.has_only(f"{LINKS}|which|well|not|under|below|over|above|threshold|target|limit")
        if first not in statement.quoted or not is_simple or second.days or second.unit not in (None, first.unit):
            continue
        if between.has("under|below"):
            is_so = first.value < second.value
        elif between.has("over|above"):
            is_so = first.value > second.value
        else:
            continue
        if is_so == between.has("not"):
            statement.refute(f"that is not how {first.text} compares with {second.text}")


def _check_latest_against_a_bound(statement: Statement, words: Stretch) -> None:
    """Checks a statement such as "her HbA1c is below the 7.5% threshold"."""
    for start, stop in words.places("TEST is (?:below|under|above|over) (?:the )?AMOUNT"):
        said = words.part(start, stop)
        [test] = statement.terms(within=said)
        [bound] = said.mentions(AmountMention)
        values = values_like(bound, statement.charts.valid_results_of(*test.terms)[:1])
        if not values or words.part(stop=start).has("when|only|rule|protocol|not|no|that|whose|earlier|older|other"):
            continue
        is_so = values[0] < bound.value if said.has("below|under") else values[0] > bound.value
        if not is_so:
            statement.refute(f"that is not how the latest {test.text} compares with {bound.text}")
