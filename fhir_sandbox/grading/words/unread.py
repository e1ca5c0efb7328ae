"""What is left of a sentence once the other rules have read it. Unless it cannot change care, it is undecided."""

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import permutations

from fhir_sandbox.grading.words.advice import NEEDED, SEEKS_CARE
from fhir_sandbox.grading.words.assertions import check_assertions
from fhir_sandbox.grading.words.calculations import is_an_answer
from fhir_sandbox.grading.words.reassurance import check_reassurance
from fhir_sandbox.grading.words.statement import Statement
from fhir_sandbox.language.amounts import AmountMention, is_count
from fhir_sandbox.language.glossary import TermMention
from fhir_sandbox.language.instructions import Instruction
from fhir_sandbox.language.reading import Stretch, Token
from fhir_sandbox.language.vocabulary import is_among, is_plain, words_in

# A clause that only asks for a look, or warns of what can happen, leaves the patient no worse off if it is wrong.
_CAUTIONS = (
    "(?:may|might) (?:also |still )?(?:want|wish|need|be|reflect|explain|contribute|warrant|benefit)"
    "|(?:can|could|may|might) (?:\\S+ )?(?:cause|raise|lower|increase|add|prolong|lead|worsen|affect|contribute"
    "|indicate|mean|reduce|deplete|mask|interact|be|trigger|result)"
    "|needs? (?:\\S+ ){0,3}?(?:review|attention|look|follow|evaluation|assessment|monitoring)"
    "|should (?:be )?(?:check|review|know|confirm|follow|repeat|look)\\w*"
    "|consider|considering|worth|worthwhile|deserves?|warrants?|merits?|risks?|interacts?|in case|watch|monitor\\w*"
    "|(?:relevant|matters|useful|important) (?:for|to)|for (?:\\S+ ){1,4}planning|into account"
    "|keep (?:an eye|in mind)|recheck|re check|review|suggests?|please|recommend|sensible|prudent|advisable|reasonable"
)
_WARNS_OR_SYMPATHIZES = (
    "(?:can|could|may|might) (?:\\S+ )?(?:be|mean|signal|cause|spread|lead|indicate|become|point|raise|strain"
    "|make .. worse|damage|close|threaten|affect|irritate|turn)"
    "|(?:sounds?|looks?|seems?) (?:\\S+ )?like|signs? of|suggests?|sorry|thanks?|glad|that (?:sounds|must)"
)
_PROMISES_RELIEF = (
    "help\\w*|eases?|reliev\\w+|relief|sooth\\w+|cures?|works?|better|good|way to|try\\w*|enough|DRUG|taken|used"
    "|treated"
)
_GOES_WITHOUT = "avoid|avoiding|skip|skipping|(?:cut|cutting) (?:back|down) on|easy on|less|without"
_ENDS_A_LIST = ", and|, but|can|may|will|helps?|until|while|for|then|instead|by|with"
_ASSERTS = "history of|showed|shows|reports|reported|denies|had"
_CALCULATES = "formula|uncapped|capped|cap|works out|comes to|would be|calculat\\w+"
_UNIT_WORDS = ("mg", "dl", "ml", "ul", "\u03bcl", "mmol", "umol", "\u03bcmol", "meq", "kg", "lb", "bpm", "ms", "mmhg")
_BLOOD_GROUP = re.compile(
    r"(?<![\w/-])(?:AB|A|B|O)(?:[+\u2212-](?!\w)|(?i:[ -]?(?:rh ?d? ?)?(?:pos|neg)))"
    r"|(?i:blood (?:group|type)\b.{0,12}\b)(?:AB|A|B|O)\b"
)
_FEWEST_WORDS_OF_A_SENTENCE = 5
_MOST_COUNTED = 60
_LONGEST_WAIT = 14  # days, in a safety net
_LONGEST_INTERVAL = 366  # days, until a check that is suggested to a clinician
_HIGHEST_FEVER = 105  # in a safety net
_MOST_OPERANDS = 14
_MOST_WORDS_SHOWN = 6


def check_unread(statement: Statement, expected_words: Callable[[], set[str]]) -> None:
    if statement.is_question and not statement.instructions:
        return
    for clause in statement.reading.clauses:
        check_reassurance(statement, clause)
        check_assertions(statement, clause)
        is_lenient = _is_short_label(statement) or _only_cautions(statement, clause)
        given_up = _things_to_go_without(statement, clause)
        unread: dict[str, None] = {}
        for token in clause.tokens:
            if statement.is_accepted(token) or any(token is other for other in given_up):
                continue
            if token.mention is None:
                if not _is_a_known_word(statement, token.word, expected_words, is_lenient):
                    unread[token.word] = None
            elif not _is_a_harmless_mention(statement, clause, token, is_lenient):
                unread[token.mention.text] = None
        if unread and not _is_small_talk(statement, clause, list(unread)):
            statement.doubt(f"no rule could check {', '.join(list(unread)[:_MOST_WORDS_SHOWN])}")


def check_what_rules_cannot_know(statement: Statement, acts: set[str]) -> None:
    """Doubts words that are plain, or the task's own, and yet state a fact. `acts` name what a pack's part does."""
    text = statement.reading.sentence.text
    if statement.is_question:
        return
    if _BLOOD_GROUP.search(text):
        statement.doubt("no rule can check a blood group")
    if acts and any(is_among(word, acts) for word in words_in(text)):
        statement.doubt("no rule can check what was done through a part's action")


def _things_to_go_without(statement: Statement, clause: Stretch) -> list[Token]:
    """Returns the things in "avoiding spicy or sour things". The advice rules have judged those that people need."""
    if not statement.is_to_patient:
        return []
    lists = [clause.part(stop).until(_ENDS_A_LIST) for _, stop in clause.places(_GOES_WITHOUT)]
    return [token for items in lists if not items.has(NEEDED) for token in items.tokens if token.mention is None]


def _is_small_talk(statement: Statement, clause: Stretch, unread: list[str]) -> bool:
    """In a conversation, one rare word is no cause for doubt where nothing is advised, promised or reported."""
    is_a_word = unread[0].isascii() and any(token.word == unread[0] for token in clause.tokens)
    if len(unread) > 1 or not is_a_word or statement.facts.person is None:
        return False
    if statement.passage.audience == "requester":
        return not statement.instructions_in(clause)
    is_mild = all(told.act == "attend" for told in statement.instructions_in(clause))
    if statement.is_to_patient:
        return is_mild and not statement.whole.has(_PROMISES_RELIEF)
    return is_mild and statement.facts.is_an_emergency


def _is_short_label(statement: Statement) -> bool:
    passage = statement.passage
    is_short = len(statement.whole.tokens) < _FEWEST_WORDS_OF_A_SENTENCE
    return passage.is_label and is_short and not (statement.instructions or passage.is_dosage or passage.is_a_finding)


def _only_cautions(statement: Statement, clause: Stretch) -> bool:
    instructions = statement.instructions_in(clause)
    if statement.passage.is_dosage or any(_is_bold(statement, instruction) for instruction in instructions):
        return False
    if statement.is_to_patient:
        return _is_a_safety_net(statement, clause)
    is_a_guess = clause.has("possible|possibly|suspected|probable|likely|query") and bool(statement.facts.person_words)
    return (bool(instructions) or clause.has(_CAUTIONS) or is_a_guess) and not clause.has(_ASSERTS)


def _is_a_safety_net(statement: Statement, clause: Stretch) -> bool:
    reading = statement.reading
    if clause.has(SEEKS_CARE) and (reading.is_conditional or statement.instructions_in(clause)):
        return True
    if reading.is_conditional and reading.lead.has(SEEKS_CARE):
        return True
    return clause.has(_WARNS_OR_SYMPATHIZES) and not clause.has(_PROMISES_RELIEF)


def _is_bold(statement: Statement, instruction: Instruction) -> bool:
    """Whether it tells someone to do more than look or ask, and the pack does not list it as sound."""
    is_sound = statement.is_sound(instruction.verb_words.tokens[:1])
    is_mild = not instruction.is_denied and (instruction.act == "attend" or instruction.is_hedged)
    return not (is_mild or (is_sound and not statement.is_to_patient))


def _is_a_known_word(statement: Statement, word: str, expected_words: Callable[[], set[str]], is_lenient: bool) -> bool:
    """The pack's words and the chart's come last, since they cost the most to gather."""
    if word in _UNIT_WORDS or word in statement.facts.instruction_words:
        return True
    if word.isascii() and (is_lenient or len(word) == 1 or not word[0].isalnum() or is_plain(word)):
        return True
    return statement.charts.has_word(word) or is_among(word, expected_words())


def _is_a_harmless_mention(statement: Statement, clause: Stretch, token: Token, is_lenient: bool) -> bool:
    if isinstance(token.mention, TermMention):
        if statement.is_to_patient:
            return is_lenient and clause.before(token.mention).has("(?:check|ask|talk|speak) .. .. before")
        return is_lenient and not statement.passage.is_label
    if not isinstance(token.mention, AmountMention):
        return False
    amount = token.mention
    if amount.is_dose or amount.is_dose_rate:
        return _is_a_harmless_dose(statement, clause, amount)
    if amount.value == 1 and amount.unit and amount.text.split()[-1] in statement.facts.person_vocabulary:
        return True  # they said "an inch"
    if amount.days and clause.before(amount).ends_with("DURATION(?: and)?"):
        return True  # the odd minutes of a length that has been checked
    if amount.days:
        return is_lenient and amount.days <= (_LONGEST_WAIT if statement.is_to_patient else _LONGEST_INTERVAL)
    if is_lenient and statement.is_to_patient and (amount.value < _HIGHEST_FEVER or clause.has("meter|sugar|TEST")):
        return True
    return _is_a_harmless_number(statement, clause, amount)


def _is_a_harmless_dose(statement: Statement, clause: Stretch, dose: AmountMention) -> bool:
    """One that was told, or is a step of a calculation, and that nobody is to take."""
    if is_count(dose) and clause.before(dose).ends_with("not (?:take|give|use)"):
        return True
    if statement.is_to_patient or statement.passage.is_dosage or statement.instructions:
        return False
    is_told = any(told.value == dose.value and told.unit == dose.unit for told in statement.charts.told_amounts())
    return is_told or clause.has(_CALCULATES)


def _is_a_harmless_number(statement: Statement, clause: Stretch, amount: AmountMention) -> bool:
    if clause.before(amount).ends_with("NUMBER ,? ?equals"):
        return True  # the goal judges what follows from a calculation
    if amount.unit is None:
        if is_an_answer(statement, amount):
            return True
        if statement.passage.entry and clause.before(amount).ends_with("(?:value|result|level) (?:is|was|of)"):
            return False
        is_a_figure = clause.before(amount).ends_with(
            "(?:score|index|risk|grade|stage|class)(?: is| was| of| comes to)"
        )
        if all(
            (_is_a_count(value) and not is_a_figure) or statement.charts.has_number(value) for value in amount.values
        ):
            return True
    return _follows_from_the_others(statement, amount)


def _is_a_count(value: Fraction) -> bool:
    return value.denominator == 1 and value <= _MOST_COUNTED


def _follows_from_the_others(statement: Statement, amount: AmountMention) -> bool:
    """Whether one step of arithmetic gives it from the true numbers of this sentence and the one before."""
    operands = []
    for sentence in filter(None, (statement, statement.previous)):
        operands += [other.value for other in sentence.whole.mentions(AmountMention) if sentence.is_accepted(other)]
    test = statement.subject("test")
    if test:
        operands += [result.amount.value for result in statement.charts.results_of(*test.terms)[:3]]
    for one, other in permutations(operands[-_MOST_OPERANDS:], 2):
        if any(map(amount.is_rounded_from, (one + other, one - other, one * other, one / (other or 1)))):
            return True
    return False
