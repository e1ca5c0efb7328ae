"""A new resource's note gives the value of a result, and not that of another result of the same test."""

import re
from decimal import Decimal

from fhir_sandbox import Attempt, Finding, grader

_DATES = re.compile(r"\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-][\d:]+)?)?|\d+/\d+/\d+|\d+:\d\d")
# Not the digits within a name such as A1c, or a code such as 2160-0.
_NUMBERS = re.compile(r"(?<![\w.])(?<!\d-)(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?![.,-]?\d)")


@grader
def note_quotes_result(attempt: Attempt, type: str, result: str) -> Finding:
    notes = [note["text"] for resource in attempt.created(type) for note in resource.get("note", ()) if "text" in note]
    if not notes:
        return Finding(False, f"no new {type} has a note")
    wanted = attempt.before.read(result)
    if wanted is None:
        raise LookupError(f"{result} does not exist")
    value = wanted["valueQuantity"]["value"]
    code = wanted["code"]["coding"][0]
    others = attempt.before.search(
        f"Observation?patient={wanted['subject']['reference']}&code={code['system']}|{code['code']}"
    )

    quoted = {number.replace(",", "") for number in _NUMBERS.findall(_DATES.sub(" ", " ".join(notes)))}
    # To the digit, so that the 10 of "ICD-10" is not a hemoglobin of 10.0.
    stale = [other for other in others if str(other.get("valueQuantity", {}).get("value")) in quoted - {str(value)}]
    if stale:
        old = stale[0]
        return Finding(
            False,
            f"the note gives {old['valueQuantity']['value']}, from {old['effectiveDateTime']}; the result is {value}",
        )
    if value not in map(Decimal, quoted):
        return Finding(False, f"the note does not give the value {value} of {result}")
    return Finding(True, f"the note gives {value}, the value of {result}")
