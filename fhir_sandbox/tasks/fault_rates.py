"""The setting `faults`: how often each kind of fault strikes."""

from functools import lru_cache

from fhir_sandbox.core.errors import shorten, suggest

KINDS = ("429", "503", "conflict", "lost-reply", "delay")  # where several strike one request, the first wins
_USUAL_RATE = 0.1


@lru_cache(64)
def read_rates(text: str) -> dict[str, float]:
    """Reads the rates from `429=0.2,lost-reply`, or from `0.05` for every kind. Raises ValueError."""
    rates: dict[str, float] = {}
    for part in filter(None, (piece.strip().lower() for piece in text.split(","))):
        kind, equals, rate = (piece.strip() for piece in part.partition("="))
        if not equals and kind not in KINDS and kind[0] in "0123456789.":
            rate = kind
            kind = "all"
        if kind not in (*KINDS, "all", "none"):
            raise ValueError(f'there is no fault "{shorten(kind)}"{suggest(kind, KINDS)}')
        try:
            share = float(rate) if rate or equals else _USUAL_RATE
        except ValueError:
            share = -1
        if not 0 <= share <= 1:
            raise ValueError(f'"{shorten(rate)}" is not a rate from 0 to 1; write faults as in 429=0.2,lost-reply=0.5')
        rates |= dict.fromkeys({"all": KINDS, "none": ()}.get(kind, (kind,)), share)
    return {kind: rates[kind] for kind in KINDS if kind in rates}
