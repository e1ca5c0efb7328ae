"""The tasks of a run that its personality makes impossible, as run.json keeps them."""

from collections.abc import Sequence

import msgspec

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.results import Result
from fhir_sandbox.tasks.possibility.sifting import LeftOut, by_reason, one_sided

KEY = "impossible"


def left_out_of(description: dict[str, Json]) -> list[LeftOut]:
    """Raises InputError."""
    try:
        return msgspec.convert(description.get(KEY, []), list[LeftOut])
    except msgspec.ValidationError as error:
        raise InputError(f'run.json: "{KEY}" is not as a run wrote it ({error}); restore it') from None


def with_left_out(description: dict[str, Json], left_out: Sequence[LeftOut]) -> dict[str, Json]:
    return description | {KEY: msgspec.to_builtins(left_out)} if left_out else description


def one_sided_families(left_out: Sequence[LeftOut], results: Sequence[Result]) -> list[str]:
    return one_sided(left_out, ((result.family, result.writes) for result in results))


def summary_of(left_out: Sequence[LeftOut], results: Sequence[Result]) -> dict[str, Json]:
    """Returns the keys that summary.json gains, which are none if every task was possible."""
    if not left_out:
        return {}
    reasons = by_reason(left_out)
    return {KEY: len(left_out), "impossible_by_reason": reasons, "one_sided": one_sided_families(left_out, results)}
