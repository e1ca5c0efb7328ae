"""The one value that a text gives in answer to an instruction, as "The patient is **80** years old." gives 80."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from decimal import Decimal

from fhir_sandbox.fhir.r4.dates import span
from fhir_sandbox.fhir.r4.units import Unit
from fhir_sandbox.language.amounts import AmountMention, find_amounts
from fhir_sandbox.language.mentions import Mention
from fhir_sandbox.language.sentences import sentences
from fhir_sandbox.language.times import find_times

_LONGEST = 2000  # characters; a longer text is no answer of one value
_MARKUP = re.compile(r"\*{2,}|__|`|(?<!\w)[*_]|[*_](?!\w)")
_CODE = re.compile(r"\w(?:[\w./:+-]*\w)?")
_NAMES_A_UNIT = re.compile(r"\b(?:in|number of|how many)\b", re.IGNORECASE)
_COUNTS_SOMETHING = re.compile(r" (?:[a-z]+ )?(?!was\b|has\b|this\b|means\b)[a-z]{2,}s\b")  # as in "6 valid readings"
_IS_NO_VALUE = re.compile(r"\b(?:range|loinc|snomed(?: ct)?|rxnorm)(?: is| of| code)?:? ?$", re.IGNORECASE)
_EARLIER = "previous(?:ly)?|prior|earlier|earliest|oldest|first|baseline"
_LEADS_TO_AN_EARLIER_VALUE = re.compile(
    rf"\b(?:from|(?:{_EARLIER})(?: (?:one|value|result|level|reading))?(?: was| of|:)?|versus|vs\.?"
    r"|compared (?:with|to))(?: (?:an?|the))? $",
    re.IGNORECASE,
)
_FOLLOWS_AN_EARLIER_VALUE = re.compile(r" (?:before(?! \w)|previously|earlier|was entered in error)", re.IGNORECASE)
_VALUE = "thevalue"  # stands for the value in the cues below
_HEDGES = (
    "or|either|maybe|perhaps|possibl*|probabl*|likely|might|may be|could|guess*|think|believe|assum*|unsure|uncertain",
    "not (sure|certain)|unclear|unknown|unverified|unconfirmed|wrong|incorrect|null",
    f"(over|under|above|below|than|least|most|up to|between|except|minus|negative) {_VALUE}",
    f"{_VALUE} (is|was) (not|never)",
)


def without_markup(text: str) -> str:
    return _MARKUP.sub("", text).strip()


def stated_number(text: str, instruction: str, now: datetime) -> Decimal | None:
    """Returns the one number that could be the answer, if the text states it outright and in no other unit."""
    if len(text) > _LONGEST:
        return None
    text = without_markup(text)
    times = find_times(text, now)
    asked_units = _units_asked_for(instruction)
    candidates = []
    for amount in find_amounts(text):
        is_in_a_time = any(time.start < amount.end and amount.start < time.end for time in times)
        if not is_in_a_time and _could_answer(amount, text, asked_units, instruction):
            candidates.append(_with_sign(amount, text))
    if len({value for amount in candidates for value in amount.values}) > 1:
        candidates = [amount for amount in candidates if not _is_quoted(amount, instruction)]
        if not re.search(rf"\b(?:{_EARLIER})\b", instruction, re.IGNORECASE):
            candidates = [amount for amount in candidates if not _is_for_comparison(amount, text)]
    values = {value for amount in candidates for value in amount.values}
    if len(values) != 1 or not all(_is_outright(amount, text) for amount in candidates):
        return None
    value = values.pop()
    return Decimal(value.numerator) / value.denominator


def stated_code(text: str, instruction: str, is_date: bool) -> str | None:
    """Returns the one code that the text states outright: a word such as an MRN, a reference or a date."""
    if len(text) > _LONGEST:
        return None
    text = without_markup(text)
    candidates = []
    for word in _CODE.finditer(text):
        is_code = any(character.isdigit() for character in word[0]) or "/" in word[0]
        is_a_date = "-" in word[0] and span(word[0]) is not None
        if is_code and is_a_date == is_date:
            candidates.append(Mention(*word.span(), word[0]))
    if len({code.text for code in candidates}) > 1:
        candidates = [code for code in candidates if not _is_quoted(code, instruction)]
    if len({code.text for code in candidates}) != 1 or not all(_is_outright(code, text) for code in candidates):
        return None
    return candidates[0].text


def _units_asked_for(instruction: str) -> list[Unit]:
    """Reads units such as that of "Answer in mg/dL". One named after the word "answer" wins over the others."""
    request = instruction[max(0, instruction.lower().rfind("answer")) :]
    return list(_units_named(request)) or list(_units_named(instruction))


def _units_named(text: str) -> Iterator[Unit]:
    for words in _NAMES_A_UNIT.finditer(text):
        amount = next(find_amounts("1" + text[words.end() : words.end() + 50]), None)
        if amount and amount.start == 0 and amount.unit:
            yield amount.unit


def _could_answer(amount: AmountMention, text: str, asked_units: list[Unit], instruction: str) -> bool:
    if text.startswith(" ago", amount.end) or _IS_NO_VALUE.search(text, 0, amount.start):
        return False
    if amount.unit is None:
        return not (asked_units and _COUNTS_SOMETHING.match(text, amount.end))
    if not asked_units and _is_concentration(amount.unit):  # a threshold in the instruction tells the unit
        named = [threshold.unit for threshold in find_amounts(instruction) if threshold.unit]
        asked_units = list(filter(_is_concentration, named))
    return not asked_units or any(_is_same_unit(amount.unit, asked) for asked in asked_units)


def _is_for_comparison(amount: AmountMention, text: str) -> bool:
    """Whether it is an earlier value, as in "1.1, down from 3.4", or the size of a change, as in "down by 2.3"."""
    before = text[: amount.start]
    if _LEADS_TO_AN_EARLIER_VALUE.search(before) or _FOLLOWS_AN_EARLIER_VALUE.match(text, amount.end):
        return amount.upper is None  # "from 3.4 to 1.1" may be a range
    return re.search(r"\b(?:up|down|rose|fell|risen|fallen) by $", before, re.IGNORECASE) is not None


def _is_concentration(unit: Unit) -> bool:
    return ("m", -3) in unit.dimension


def _is_same_unit(one: Unit, other: Unit) -> bool:
    """Results in mEq/L and mmol/L are written interchangeably."""
    dimensions = [{("mol" if base == "eq" else base, power) for base, power in unit.dimension} for unit in (one, other)]
    return dimensions[0] == dimensions[1] and (one.factor, one.offset) == (other.factor, other.offset)


def _with_sign(amount: AmountMention, text: str) -> AmountMention:
    before = text[max(0, amount.start - 2) : amount.start]
    if re.fullmatch(r"\W?[-\u2212]", before):
        return replace(amount, value=-amount.value)
    return amount


def _is_quoted(mention: Mention, instruction: str) -> bool:
    """Whether the instruction has the same words, as it has a patient's MRN, a code or a threshold."""
    return bool(re.search(rf"(?<![\w.]){re.escape(mention.text)}(?!\w|\.\d)", instruction))


def _is_outright(mention: Mention, text: str) -> bool:
    before = text[: mention.start]
    after = text[mention.end :]
    if before.rstrip(" =").endswith(("<", ">", "\u2264", "\u2265", "\u2260", "!")) or after.startswith("+"):
        return False
    for sentence in sentences(f"{before} {_VALUE} {after}"):
        if sentence.has([_VALUE]):
            return sentence.states([_VALUE]) and not sentence.has(_HEDGES)
    return False
