"""The account of a load: what was loaded, and what was changed, kept with a flaw, left out or skipped, by cause."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

import msgspec

from fhir_sandbox.core.errors import shorten

Outcome = Literal["changed", "flawed", "left_out", "skipped"]
ACCOUNT = "account"  # its name among the facts of a population's database
_SHOWN_TYPES = 6
_SHOWN_LINES = 10
_EXAMPLE_WIDTH = 400


class Cause(msgspec.Struct):
    """One reason why resources were not simply loaded."""

    cause: str
    count: int  # of resources
    example: str  # the place of the first


class LoadAccount(msgspec.Struct):
    """What became of the files that a server loaded. `str` gives it as the command prints it."""

    files: int = 0
    loaded: dict[str, int] = {}  # the number of resources of each type
    changed: list[Cause] = []  # these are loaded
    flawed: list[Cause] = []  # and so are these, as they are, although they break R4
    left_out: list[Cause] = []  # what is no part of the record, or is in it already
    skipped: list[Cause] = []  # faults, with --skip-invalid
    faults: list[str] = []  # the place and the cause of everything that was skipped
    unread_files: list[str] = []
    dangling_references: int = 0
    foreign_references: int = 0  # to resources on other servers

    def __str__(self) -> str:
        return "\n".join([self.headline(), *self.remarks()])

    def headline(self) -> str:
        headline = f"Loaded {_counted(sum(self.loaded.values()), 'resource')} from {_counted(self.files, 'file')}"
        by_count = Counter(self.loaded).most_common()
        types = [f"{count:,} {name}" for name, count in by_count[:_SHOWN_TYPES]]
        others = sum(count for _, count in by_count[_SHOWN_TYPES:])
        if others:
            types.append(f"and {others:,} of other types")
        return f"{headline}: {', '.join(types)}" if types else headline

    def remarks(self) -> Iterator[str]:
        """Yields the lines that follow the headline. There are none if every resource was loaded as it was."""
        yield from section("Changed:", self.changed)
        yield from section("Loaded as they are, although they break R4:", self.flawed)
        yield from section("Left out:", self.left_out)
        for path in self.unread_files[:_SHOWN_LINES]:
            yield f"{path} was not loaded: only JSON is, also within .gz, .zip and .tar"
        if len(self.unread_files) > _SHOWN_LINES:
            yield f"Nor were {len(self.unread_files) - _SHOWN_LINES:,} more such files"
        yield from section(f"Skipped {_counted(len(self.faults), 'invalid resource')}:", self.skipped)
        examples = {cause.example for cause in self.skipped}
        yield from (f"{'':>10}also {fault}" for fault in self.faults[:_SHOWN_LINES] if fault not in examples)
        if self.dangling_references:
            yield f"References in the loaded files that lead to no resource: {self.dangling_references:,}"
        if self.foreign_references:
            yield f"References to other servers, which no search follows: {self.foreign_references:,}"


class Tally:
    """Counts resources by outcome and cause."""

    def __init__(self) -> None:
        self._causes: dict[tuple[Outcome, str], Cause] = {}

    def count(self, outcome: Outcome, cause: str, example: str) -> None:
        self._causes.setdefault((outcome, cause), Cause(cause, 0, example)).count += 1

    def causes(self, outcome: Outcome) -> list[Cause]:
        """Returns the commonest first."""
        causes = [cause for (own, _), cause in self._causes.items() if own == outcome]
        return sorted(causes, key=lambda cause: -cause.count)


def stored_account(facts: Mapping[str, str]) -> LoadAccount:
    """Returns the account that is among a database's facts, or an empty one."""
    return msgspec.json.decode(facts.get(ACCOUNT, "{}"), type=LoadAccount)


def section(heading: str, causes: list[Cause]) -> Iterator[str]:
    if causes:
        yield heading
    for cause in causes:
        yield f"{cause.count:>8,}  {cause.cause}; first at {shorten(cause.example, _EXAMPLE_WIDTH)}"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
