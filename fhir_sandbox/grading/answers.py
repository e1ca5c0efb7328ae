"""Whether an answer is the right value. A text must state that value, and no other."""

import re
from dataclasses import dataclass
from datetime import tzinfo
from decimal import Decimal

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.lossless_json import Json, as_number, as_text, parse_or_text, show
from fhir_sandbox.core.verdict import Check, check
from fhir_sandbox.fhir.matching.assignment import pair_off
from fhir_sandbox.fhir.matching.text import squeezed
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import moment, span
from fhir_sandbox.language.amounts import find_amounts
from fhir_sandbox.language.stated_values import stated_code, stated_number, without_markup
from fhir_sandbox.tasks.shape import Answer
from fhir_sandbox.tasks.task import Task

_SECONDS = re.compile(r"^(\d\d:\d\d):00$")


def check_answer(wanted: Answer, task: Task, episode: Episode) -> Check:
    right = show(wanted.equals) + (f" (within {wanted.tolerance})" if wanted.tolerance else "")
    if not episode.answered:
        return check("answer", False, f"there is no answer; it should be {right}")
    if _Comparison(wanted, task).is_right(episode.answer):
        return check("answer", True, f"the answer is {show(episode.answer)}")
    return check("answer", False, f"the answer is {show(episode.answer)}, not {right}")


@dataclass
class _Comparison:
    wanted: Answer
    task: Task

    def is_right(self, given: Json) -> bool:
        right = self.wanted.equals
        if self.same(given, right):
            return True
        if not isinstance(given, str):
            return False
        if self.same(without_markup(given).removesuffix("."), right):
            return True
        only_value = right[0] if isinstance(right, list) and len(right) == 1 else right
        return self.is_stated(given, only_value)

    def same(self, given: Json, right: Json) -> bool:
        if isinstance(given, str) and not (isinstance(right, str) and squeezed(given) == squeezed(right)):
            given = _unquoted(given)
        if isinstance(right, list) and isinstance(given, list) and len(given) == len(right):
            if self.wanted.ordered:
                return all(map(self.same, given, right))
            return pair_off(given, right, self.same)
        # A list of one is that one.
        if isinstance(given, list) and len(given) == 1:
            return self.same(given[0], right)
        if isinstance(right, list):
            return len(right) == 1 and self.same(given, right[0])
        if isinstance(right, dict):
            if not isinstance(given, dict) or given.keys() != right.keys():
                return False
            return all(self.same(given[key], right[key]) for key in right)
        if right is None or given is None or isinstance(given, list | dict):
            return given is right
        if _same_scalar(given, right, self.wanted.tolerance, self.task.zone):
            return True
        # An item of a list may have its unit, but no other words, which nothing would read.
        return isinstance(given, str) and _is_one_amount(given) and self.is_stated(given, right)

    def is_stated(self, text: str, right: Json) -> bool:
        """Whether the one value that the text states is the right one. The general rules read its other words."""
        instruction = self.task.shape.instruction
        if isinstance(right, bool) or not isinstance(right, int | Decimal | str) or _is_bare_number(text):
            return False
        stated: Json = None
        if not isinstance(right, str) or (self.wanted.tolerance and as_number(right) is not None):
            stated = stated_number(text, instruction, moment(self.task.now, self.task.zone))
        elif " " not in right:
            stated = stated_code(text, instruction, is_date="-" in right and span(right) is not None)
        return stated is not None and _same_scalar(stated, right, self.wanted.tolerance, self.task.zone)


def _is_one_amount(text: str) -> bool:
    text = without_markup(text)
    amount = next(find_amounts(text), None)
    return amount is not None and amount.text == text


def _is_bare_number(text: str) -> bool:
    """A number such as 007 has already been compared as it stands."""
    return text.strip().isdigit()


def _unquoted(text: str) -> Json:
    """Reads an answer that is JSON within a string, as tool calls often give."""
    if text.strip()[:1] not in ("[", "{", '"', "n"):
        return text
    return parse_or_text(text)


def _same_scalar(given: Json, right: Json, tolerance: Decimal, zone: tzinfo) -> bool:
    number = as_number(re.sub(r"^\s*(-?)\.", r"\g<1>0.", given) if isinstance(given, str) else given)
    # What a goal gives as a string is a code, in which 250.0 is not 250.00.
    wanted = as_number(right) if tolerance or not isinstance(right, str) else None
    if number is not None and wanted is not None:
        return number == wanted or (tolerance > 0 and abs(number - wanted) <= tolerance)
    text = as_text(given).strip()
    right_text = as_text(right).strip()
    time = span(text.upper(), zone)
    wanted_time = span(right_text, zone)
    if time and wanted_time and time.has_time and wanted_time.has_time:
        return time.low == wanted_time.low
    target = references.target(text)
    wanted_target = references.target(right_text)
    if target and wanted_target:
        return (target.type, target.id) == (wanted_target.type, wanted_target.id)
    if wanted_target and text == wanted_target.id:
        return True
    return squeezed(_SECONDS.sub(r"\1", text)) == squeezed(_SECONDS.sub(r"\1", right_text))
