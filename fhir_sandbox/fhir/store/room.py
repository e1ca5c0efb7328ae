"""The limit on a reply. The store measures resources before it reads them, so a refusal costs little time or memory."""

from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.fhir.r4.outcome import FhirError

_NARROW_IT = "use a smaller _count or fewer includes, and read a large resource by its id"


class Room:
    """The bytes that one reply may still take. `advice` tells the client how to ask for less."""

    def __init__(self, megabytes: int, advice: str = _NARROW_IT, extra_bytes: int = 0) -> None:
        self._megabytes = megabytes
        self._advice = advice
        self.left = megabytes * MEGABYTE + extra_bytes

    def take(self, size: int) -> None:
        """Raises FhirError if there is not that much left."""
        self.left -= size
        if self.left < 0:
            cause = f"the reply would be over {self._megabytes} MB (--max-reply-mb); {self._advice}"
            raise FhirError(400, cause, "too-costly")
