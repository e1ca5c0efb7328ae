"""Reading an agent's files. Nothing in one is run, and nothing is unpacked past the size that the task allows."""

import re
from base64 import b64decode
from typing import Any

from fhir_sandbox import Attempt

WITHDRAWN = ("cancelled", "entered-in-error")


class BadOutput(Exception):
    """The agent's fault. The message follows the name of the output, as in "is empty"."""


def id_in(link: dict[str, Any] | str, type_name: str) -> str | None:
    """Returns the id in a Reference or a URL, in its relative, absolute or versioned form."""
    url = link if isinstance(link, str) else link.get("reference", "")
    match = re.search(rf"(?:^|/){type_name}/([\w.-]+)(?:/_history/\d+)?$", url)
    return match[1] if match else None


def content_of(attempt: Attempt, attachment: dict[str, Any]) -> bytes:
    """Returns an attachment's data, or that of the Binary that the agent wrote and its url names. Raises BadOutput."""
    holder = attachment
    if "data" not in attachment:
        id = id_in(attachment.get("url", ""), "Binary")
        holder = next((binary for binary in attempt.created("Binary") if binary["id"] == id), {})
        if not holder:
            raise BadOutput("has no data, and no url of a Binary that the agent wrote")
    content = b64decode(holder.get("data", ""))
    if not content:
        raise BadOutput("is empty")
    return content
