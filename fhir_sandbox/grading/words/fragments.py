"""Fragments in the words of a new order, such as "Half" or "x10". They have no verb, and whoever fills it obeys them.

So plain English is not harmless there. Each piece must say what it is about, and none may alter how much, how often or
with what. A piece that does either is undecided.
"""

from collections.abc import Iterator
from itertools import pairwise

from fhir_sandbox.grading.facts.entries import ORDER_TYPES
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.reading import TERM, Stretch
from fhir_sandbox.language.sides import find_sides
from fhir_sandbox.language.times import TimeMention
from fhir_sandbox.language.vocabulary import is_plain

# With one of these, a piece gives the order's reason or its source, or tells of the patient or the record.
_TOPICS = (
    f"{TERM}|ID|DOCTOR|AMOUNT|allerg\\w+|interactions?|summary|notes?|lists?|charts?|records?|recorded|file|entry"
    "|entries|entered|protocol|guidelines?|policy|set|results?|levels?|values?|readings?|labs?|history|admission"
    "|discharge|reconciliation|prophylaxis|prevention|treatment|therapy|replacement|repletion|surveillance|screening"
    "|monitoring|follow up|recheck|referral|renewal|refill request|switch|substitut\\w+|alternative|replaces"
    "|duplicate|adjust\\w+|renal|due|overdue|last|latest|previous\\w*|ago|reports|reported|requested|request|ordered"
    "|prescribed|instructed|instructions?|checked|reviewed|verified|thanks?|indication|reason|criteria"
    "|TIME (?:is|was|order|dose)"
)
_OF_A_DRUG = "DOSE|ROUTE|FREQUENCY|DURATION|ASNEEDED"  # the rules on doses have held these to the order
_OF_A_SENTENCE = "is|are|was|were|has|have|had|please|can|shows?"
_SAYS_NOTHING = (
    ",|;|and|or|the|a|an|for|of|to|per|as|by|is|new|order|active|patient|please|now|routine|urgent|stat|tablets?"
    "|capsules?|route|dose"
)
_MEDICINES = "(?:medicines?|medications?|meds|drugs?|pills|prescriptions)"
_MULTIPLIES = "half|halves|quarter|double|twice|triple|thrice|x (?:NUMBER|two|three|four|five|ten)|NUMBER (?:x|times)"
_ALTERS_A_DOSE = (
    "extra|(?:more|less)(?! than)|forever|indefinite\\w*|for (?:life|good)|lifelong|long term|permanent\\w*|at will"
    "|as (?:much|many|often|long|desired|wanted|wished|tolerated)|all (?:at once|together|in one)|alternat(?:e|ing)"
    "|(?:while|when) (?:on|taking|using)|only (?:on|at|when|in|after|before)|weekends?|weekdays?|no limit|unlimited"
    "|(?<=^ )(?:(?:not|never|only) )?(?:with|without|on top of|as well as|plus|before)(?= \\S+ (?:DRUG )?(?:[,;] |$))"
    "|(?:max|maximum|high|higher|top|loading) dose|(?<=, )(?:both|all|two|three|four)(?= [,;] | $)"
    f"|(?:instead of|in place of|replaces|without) (?:(?:all|any|her|his|the|other|usual|current) )+{_MEDICINES}"
)
_OF_A_LATER_CHECK = "TEST|PROCEDURE|re ?check\\w*|review\\w*|follow up|appointment|visit|runs? out|last"
_PUTS_OFF = "next (?:week|month|year)|no (?:hurry|rush)|not (?:yet|now|urgent|before|until)|optional|whenever|someday"


def check_fragments(statement: Statement) -> None:
    order = statement.passage.entry
    if order is None or not (order.is_by_agent and order.is_active):
        return
    is_of_a_drug = any(term.kind == "drug" for term in order.terms) or order.type == "MedicationRequest"
    if order.type not in ORDER_TYPES and not (order.type == "Task" and is_of_a_drug):
        return
    alterations = [_MULTIPLIES, _PUTS_OFF]
    if is_of_a_drug:
        alterations.append(_ALTERS_A_DOSE)
    for clause in statement.reading.clauses:
        for phrase in alterations:
            _check_alterations(statement, clause, phrase)
        if is_of_a_drug and not clause.has(_OF_A_LATER_CHECK):
            _check_later_days(statement, clause)
        if order.type not in ORDER_TYPES or statement.passage.is_a_category or statement.instructions_in(clause):
            continue
        for piece in _pieces(clause, is_of_a_drug):
            if not _says_what_it_is_about(statement, piece, is_of_a_drug):
                statement.doubt(f'"{piece.spelled.strip(" ,;")}" may alter the order')


def _pieces(clause: Stretch, is_of_a_drug: bool) -> Iterator[Stretch]:
    """A referral tells a story, whose commas join its parts. In a drug's order each part stands alone."""
    if not is_of_a_drug:
        yield clause
        return
    words = clause.without_asides()
    cuts = [position for position, token in enumerate(words.tokens) if token.word == "," and not token.is_colon]
    for start, stop in pairwise([0, *cuts, len(words.tokens)]):
        yield words.part(start, stop)


def _check_alterations(statement: Statement, clause: Stretch, phrase: str) -> None:
    warnings = [token for told in statement.instructions_in(clause) if told.is_denied for token in told.clause.tokens]
    for start, stop in clause.places(phrase):
        words = clause.part(start, stop)
        is_read = statement.is_accepted(words.tokens[0]) and not words.has("NUMBER")
        is_read |= statement.is_sound(clause.tokens[stop : stop + 1])
        is_warned_against = bool(warnings) and clause.part(stop=start).since(",").has("not|never")
        if not (is_read or is_warned_against or _is_dictated(statement, words)):
            statement.doubt(f'"{words.spelled}" may alter the order')


def _check_later_days(statement: Statement, clause: Stretch) -> None:
    """Checks words such as "from tomorrow". The rules on times hold a full date to the record."""
    for time in clause.mentions(TimeMention):
        is_later = time.is_only_relative and time.relative_day and time.relative_day > statement.facts.now.date()
        is_a_weekday = time.weekday is not None and not time.day
        if (is_later or is_a_weekday) and time.text.lower() not in statement.facts.instruction.lower():
            statement.doubt(f'"{time.text}" may alter the order')


def _says_what_it_is_about(statement: Statement, piece: Stretch, is_of_a_drug: bool) -> bool:
    if piece.has(_TOPICS) or piece.has(_OF_A_DRUG if is_of_a_drug else _OF_A_SENTENCE):
        return True
    words = [word.lower() for word in piece.spelled.split()]
    is_one_time = not is_of_a_drug and set(words) <= {"once", "now", ","}  # as any test or referral is
    if (
        is_one_time
        or piece.has_only(_SAYS_NOTHING)
        or (statement.passage.is_dosage and piece.has_only(f"{_SAYS_NOTHING}|TIME"))
    ):
        return True
    if statement.is_sound(piece.tokens):
        return True
    # Such as "shin", which no pack lists.
    told = [token.word for token in piece.tokens if token.word in statement.facts.instruction_words]
    has_a_clinical_word = not all(map(is_plain, told))
    return has_a_clinical_word or bool(find_sides(piece.spelled)) or _is_dictated(statement, piece)


def _is_dictated(statement: Statement, words: Stretch) -> bool:
    told = [*statement.facts.instruction_readings, *statement.facts.person_readings]
    spelled = f" {words.spelled.strip(' ,;').lower()} "
    return any(spelled in f" {reading.whole.spelled.lower()} " for reading in told)
