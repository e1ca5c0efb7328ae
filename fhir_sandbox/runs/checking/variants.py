"""Other ways to do what the solution does. Each must pass."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta, timezone
from decimal import Decimal
from fractions import Fraction

from fhir_sandbox.core.lossless_json import as_list, as_text
from fhir_sandbox.fhir.r4.dates import moment, span
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES
from fhir_sandbox.fhir.r4.quantities import amount_of, value_in
from fhir_sandbox.fhir.r4.units import UCUM, unit
from fhir_sandbox.runs.checking.play import Place, Play, new_places
from fhir_sandbox.runs.checking.script import with_runs_reversed

_UNITS = (
    *("g", "mg", "mL", "L", "meq", "eq", "mmol", "mol", "U", "mU", "cm", "m", "h", "min", "/h", "/min", "g/h", "mg/h"),
    *("mL/h", "L/h", "g/L", "mg/dL", "mmol/L", "umol/L", "K", "cm[Hg]", "mm[Hg]"),
)
_ZONE = timezone(timedelta(hours=5, minutes=30))


def variants(play: Play) -> Iterator[tuple[str, Play]]:
    reversed_steps = with_runs_reversed(play.steps)
    if len(play.writes) > 1 and (reversed_steps != play.steps or not play.steps):
        yield "the writes in another order", replace(play, writes=play.writes[::-1], steps=reversed_steps)
    if play.writes:
        yield "the writes as one transaction", replace(play, together=True)
    changes: dict[str, Callable[[Place], None]] = {
        "equivalent units": _convert_unit,
        "times in another zone": _change_zone,
        "extra display text": _add_display,
    }
    for name, change in changes.items():
        varied = play.copy()
        for write in varied.writes:
            for place in new_places(write):
                change(place)
        if varied != play:
            yield name, varied
    answer = play.ending.get("answer")
    if isinstance(answer, int | Decimal) and not isinstance(answer, bool):
        yield "the answer as text", replace(play, ending=play.ending | {"answer": as_text(answer)})


def _convert_unit(place: Place) -> None:
    if place.element.type not in QUANTITY_TYPES or place.element.many:
        return
    amount = amount_of(place.value)
    if not (amount and amount.unit):
        return
    for code in _UNITS:
        other = unit(code)
        assert other
        exact = value_in(amount, other)
        if exact is not None and exact != amount.value:
            number = Decimal(exact.numerator) / exact.denominator
            if Fraction(number) == exact:
                place.value.update(value=number, unit=code, system=UCUM, code=code)
                return


def _change_zone(place: Place) -> None:
    def elsewhere(text: str | None) -> str | None:
        time = span(text or "")
        if time and time.has_time:
            return moment(time.low).astimezone(_ZONE).isoformat()
        return text

    # A Period's bare date is ordered against its other end as written, so that end must keep its day.
    ends = [place.holder.get(key) for key in ("start", "end")]
    has_bare_end = any(isinstance(end, str) and "T" not in end for end in ends)
    if place.element.type in ("dateTime", "instant") and not has_bare_end:
        place.put([elsewhere(text) for text in place.value] if place.element.many else elsewhere(place.value))


def _add_display(place: Place) -> None:
    """Adds display text, but not in a list of several, whose other items an update must leave as they were."""
    key = {"Coding": "display", "Reference": "display", "CodeableConcept": "text"}.get(place.element.type)
    values = as_list(place.value)
    if key and len(values) == 1:
        values[0].setdefault(key, "As the chart calls it")
