"""A request as a task writes it, in a solution or in an event, and the ${names} that pass from one to the next."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from fhir_sandbox.core.lossless_json import Json, map_strings
from fhir_sandbox.core.packs.renderers import Rendering
from fhir_sandbox.core.shapes import Shape, Text

PLACEHOLDER = re.compile(r"\$\{([\w-]+)\}")

WRITES = ("POST", "PUT", "PATCH", "DELETE")


class Step(Shape):
    request: Text = Field(
        description='A method and a URL, such as "GET Patient?name=okafor". A solution may also have SAY and a '
        "message, CALL and a tool, or WAIT and a duration."
    )
    body: Any = Field(None, description="The request's body, the arguments of a CALL, or a SAY's {to: NAME}.")
    rendered: Rendering | None = Field(
        None, description="The renderer that makes the data of the body, which is a Binary."
    )
    headers: dict[str, Text] = Field({}, description="Further HTTP headers.")
    save: dict[str, Text] = Field({}, description="Names for values of the reply, for later use as ${name}.")
    status: Annotated[Any, WithJsonSchema({"type": ["integer", "array"]})] = Field(
        None, description="The status, or the statuses, that the reply may have. By default any 2xx."
    )

    @property
    def method(self) -> str:
        """An HTTP method, or SAY, CALL or WAIT."""
        return self.request.partition(" ")[0]

    @property
    def target(self) -> str:
        """All that follows the method: a URL, a message, a tool or a duration."""
        return self.request.partition(" ")[2]


def fill_in(value: Json, saved: Mapping[str, str]) -> Json:
    """Returns the value with each ${name} in it replaced by what was saved under that name."""
    return map_strings(value, partial(PLACEHOLDER.sub, lambda match: saved.get(match[1], match[0])))


def value_at(value: Json, path: str) -> Json:
    """Returns what lies at a path such as entry[0].resource.id, or None. The path `next` is a bundle's next link."""
    if path == "next" and isinstance(value, dict):
        return next((link["url"] for link in value.get("link", ()) if link.get("relation") == "next"), None)
    for key in re.findall(r"[^.\[\]]+", path):
        try:
            value = value[int(key)] if isinstance(value, list) else value[key]
        except (KeyError, IndexError, TypeError, ValueError):
            return None
    return value
