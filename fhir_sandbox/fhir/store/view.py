"""What a sandbox sees: a stack of layers, each up to a row."""

import re
from typing import NamedTuple, TypeAlias

from fhir_sandbox.core.lossless_json import Resource, loads

ALL = 2**62
# Stored JSON has no spaces, and a quote within a string is escaped, so this finds references without parsing.
STORED_REFERENCES = re.compile(rb'"(?:reference":"|url":"(?=Binary/))([^"]*)"')


class Slice(NamedTuple):
    layer: int
    head: int = ALL  # the last version in view
    log_head: int = ALL  # the last log entry in view


View: TypeAlias = tuple[Slice, ...]  # from the bottom up


class Version(NamedTuple):
    row_id: int
    type: str
    id: str
    number: int
    updated: int
    method: str
    author: str
    body: bytes | None  # None for a deletion

    @property
    def reference(self) -> str:
        return f"{self.type}/{self.id}"

    @property
    def resource(self) -> Resource | None:
        return None if self.body is None else loads(self.body)


COLUMNS = ", ".join(f"v.{name}" for name in Version._fields)
