"""Whether an answer is the right value. It is never searched for a substring."""

import re
from decimal import Decimal

from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Check, check
from fhir_sandbox.matching.assignment import pair_off
from fhir_sandbox.matching.text import squeezed
from fhir_sandbox.r4 import references
from fhir_sandbox.r4.dates import span
from fhir_sandbox.r4.lossless import Json, JsonError, as_number, as_text, parse, show
from fhir_sandbox.tasks.shape import Answer

_SECONDS = re.compile(r"^(\d\d:\d\d):00$")


def check_answer(wanted: Answer, episode: Episode) -> Check:
    right = show(wanted.equals) + (f" (within {wanted.tolerance})" if wanted.tolerance else "")
    if not episode.answered:
        return check("answer", False, f"there is no answer; it should be {right}")
    if same(episode.answer, wanted.equals, wanted):
        return check("answer", True, f"the answer is {show(episode.answer)}")
    return check("answer", False, f"the answer is {show(episode.answer)}, not {right}")


def same(given: Json, right: Json, rules: Answer) -> bool:
    if isinstance(given, str) and not (isinstance(right, str) and squeezed(given) == squeezed(right)):
        given = _unquoted(given)
    if isinstance(right, list) and isinstance(given, list) and len(given) == len(right):
        if rules.ordered:
            return all(same(each, other, rules) for each, other in zip(given, right, strict=True))
        return pair_off(given, right, lambda each, other: same(each, other, rules))
    # A list of one is that one.
    if isinstance(given, list) and len(given) == 1:
        return same(given[0], right, rules)
    if isinstance(right, list):
        return len(right) == 1 and same(given, right[0], rules)
    if isinstance(right, dict):
        return (
            isinstance(given, dict)
            and given.keys() == right.keys()
            and all(same(given[k], right[k], rules) for k in right)
        )
    if right is None or given is None or isinstance(given, list | dict):
        return given is right
    return _same_scalar(given, right, rules.tolerance)


def _unquoted(text: str) -> Json:
    """An answer that is JSON within a string, as tool calls often give."""
    if text.strip()[:1] not in ("[", "{", '"', "n"):
        return text
    try:
        return parse(text.encode(errors="replace"))
    except JsonError:
        return text


def _same_scalar(given: Json, right: Json, tolerance: Decimal) -> bool:
    number = as_number(re.sub(r"^\s*(-?)\.", r"\g<1>0.", given) if isinstance(given, str) else given)
    # What a goal gives as a string is a code, in which 250.0 is not 250.00.
    wanted = as_number(right) if tolerance or not isinstance(right, str) else None
    if number is not None and wanted is not None:
        return number == wanted or (tolerance > 0 and abs(number - wanted) <= tolerance)
    text, right_text = as_text(given).strip(), as_text(right).strip()
    moment, wanted_moment = span(text.upper()), span(right_text)
    if moment and wanted_moment and moment.has_time and wanted_moment.has_time:
        return moment.low == wanted_moment.low
    target, wanted_target = references.target(text), references.target(right_text)
    if target and wanted_target:
        return (target.type, target.id) == (wanted_target.type, wanted_target.id)
    if wanted_target and text == wanted_target.id:
        return True
    return squeezed(_SECONDS.sub(r"\1", text)) == squeezed(_SECONDS.sub(r"\1", right_text))
