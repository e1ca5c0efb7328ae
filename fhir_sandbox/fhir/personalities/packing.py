"""The form in which settings hold a personality: its name, and the rest compressed.

A sandbox's settings are saved with each write and read for each request, and a statement can have 10,000 words.
"""

import zlib
from base64 import b64decode, b64encode
from functools import lru_cache

from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.lossless_json import Json, dumps_sorted, parse
from fhir_sandbox.fhir.personalities.personality import Personality

PACKED = "packed"
_MOST_BYTES = 20 * MEGABYTE


def is_packed(like: Json) -> bool:
    return (
        isinstance(like, dict) and like.keys() == {"name", PACKED} and all(type(text) is str for text in like.values())
    )


def plain(personality: Personality) -> dict[str, Json]:
    """Returns an overlay that names nothing else. The sources are left out, since they change no reply."""
    return personality.model_dump(exclude_defaults=True, exclude={"sources": True, "types": {"__all__": {"source"}}})


def pack(personality: Personality) -> dict[str, Json]:
    rules = {key: value for key, value in plain(personality).items() if key != "name"}
    return {"name": personality.name, PACKED: b64encode(zlib.compress(dumps_sorted(rules))).decode()}


@lru_cache(64)
def unpack(name: str, packed: str) -> Personality:
    """Raises ValueError."""
    try:
        rules = parse(zlib.decompressobj().decompress(b64decode(packed), _MOST_BYTES))
        return Personality.model_validate({**rules, "name": name})
    except (ValueError, TypeError, zlib.error):
        raise ValueError(f"{PACKED} is not as a sandbox gave it; give the statement or the overlay instead") from None
