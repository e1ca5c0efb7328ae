"""The limit that a tool sets on the size of its result."""

import re
from dataclasses import replace

from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.messages import RESULT_LIMIT, Request, Response


def within_result_limit(request: Request, response: Response, has_written: bool) -> Response:
    """Refuses a reply that is too long. If it were cut, the model would miss what it is credited with having read."""
    limit = request.headers.get(RESULT_LIMIT, "")
    if not re.fullmatch(r"[0-9]{1,12}", limit) or len(response.body) <= int(limit):
        return response
    cause = f"the reply has {len(response.body):,} bytes, and a tool gives {int(limit):,} at most"
    if not has_written:
        raise FhirError(400, f"{cause}; narrow the search, or use _count, _elements or _summary", "too-costly")
    notice = Response.noting(response.status, f"it was carried out, but {cause}; search to see what was written")
    entries = response.entries and [entry.unseen() for entry in response.entries]
    return replace(response, body=notice.body, is_outcome=True, echoed=(), returned=(), searched=(), entries=entries)
