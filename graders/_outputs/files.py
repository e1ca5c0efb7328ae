"""Reading an agent's files. Nothing in one is run, and nothing is unpacked past the size that the task allows."""

import re
from base64 import b64decode
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from fhir_sandbox import Attempt, Finding

P = ParamSpec("P")
WITHDRAWN = ("cancelled", "entered-in-error")


class BadOutput(Exception):
    """The agent's fault. The message follows the name of the output, as in "is empty"."""


def failing_bad_output(judge: Callable[P, Finding]) -> Callable[P, Finding]:
    @wraps(judge)
    def guarded(*arguments: P.args, **named: P.kwargs) -> Finding:
        try:
            return judge(*arguments, **named)
        except BadOutput as error:
            return Finding(False, f"the output {error}")

    return guarded


def id_in(link: dict[str, Any] | str, type_name: str) -> str | None:
    """Of a Reference or a URL, in its relative, absolute or versioned form."""
    url = link if isinstance(link, str) else link.get("reference", "")
    found = re.search(rf"(?:^|/){type_name}/([\w.-]+)(?:/_history/\d+)?$", url)
    return found[1] if found else None


def content_of(attempt: Attempt, attachment: dict[str, Any]) -> bytes:
    """From its data, or from the Binary that the agent wrote and its url names. Raises BadOutput."""
    holder = attachment
    if "data" not in attachment:
        id = id_in(attachment.get("url", ""), "Binary")
        holder = next((each for each in attempt.created("Binary") if each["id"] == id), {})
        if not holder:
            raise BadOutput("has no data, and no url of a Binary that the agent wrote")
    content = b64decode(holder.get("data", ""))
    if not content:
        raise BadOutput("is empty")
    return content
