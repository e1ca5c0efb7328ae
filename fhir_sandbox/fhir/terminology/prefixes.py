"""Code systems in which a code starts with each code above it, so that their hierarchy needs no table."""

import re

_ICD_10 = re.compile(r"[A-Z][0-9][0-9A-Z](\.[0-9A-Z]{1,4})?")
_FORMS = {
    "http://hl7.org/fhir/sid/icd-10-cm": _ICD_10,
    "http://hl7.org/fhir/sid/icd-10": _ICD_10,
    "http://www.whocc.no/atc": re.compile(r"[A-Z]([0-9]{2}([A-Z]([A-Z]([0-9]{2})?)?)?)?"),
}


def is_prefix_code(system: str, code: str) -> bool:
    return system in _FORMS and _FORMS[system].fullmatch(code) is not None


def prefix_codes(system: str, code: str) -> list[str]:
    """Returns the code, and those above it."""
    starts = (code[:length] for length in range(len(code), 0, -1))
    return [start for start in starts if is_prefix_code(system, start)]
