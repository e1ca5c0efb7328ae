"""What a request leaves behind, though it may only read: its entry in the log, its time, and its page links."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from fhir_sandbox.core.events import Event
from fhir_sandbox.core.lossless_json import dumps


class Logged(NamedTuple):
    kind: str
    held: int | None
    recorded: float
    entry: bytes

    @classmethod
    def of(cls, event: Event) -> Self:
        return cls(event.kind, None, time.time(), dumps(event))


@dataclass(slots=True)
class Traces:
    used: dict[str, float] = field(default_factory=dict)  # by sandbox
    entries: list[tuple[int, Logged]] = field(default_factory=list)  # each with its layer
    pages: dict[tuple[int, str], bytes] = field(default_factory=dict)  # by layer and token

    def __bool__(self) -> bool:
        return bool(self.used or self.entries or self.pages)

    def touch(self, sandbox: str) -> None:
        self.used[sandbox] = time.time()

    def log(self, sandbox: str, layer: int, event: Event) -> None:
        self.touch(sandbox)
        self.entries.append((layer, Logged.of(event)))

    def add(self, later: "Traces") -> "Traces":
        self.used |= later.used
        self.entries += later.entries
        self.pages |= later.pages
        return self

    def remove(self, earlier: "Traces") -> None:
        """`earlier` is a copy of this, from before more was added."""
        self.used = {id: when for id, when in self.used.items() if earlier.used.get(id) != when}
        del self.entries[: len(earlier.entries)]
        for key in earlier.pages:
            del self.pages[key]
