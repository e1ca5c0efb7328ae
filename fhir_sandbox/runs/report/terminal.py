"""Tables and progress, in a terminal."""

import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence, Sized
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

import msgspec
from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.runs.reporter import Reporter

_SILENCE = 10  # seconds
T = TypeVar("T")
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Returns the text with escapes for the characters that would steer a terminal, or that XML forbids."""
    return _CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def plain(text: str, style: str = "") -> Text:
    """Wraps text from a user or an agent, so that it is never taken for markup or an escape sequence."""
    return Text(printable(text), style)


def say(text: str, style: str = "", stderr: bool = False) -> None:
    Console(stderr=stderr).print(plain(text, style), soft_wrap=True)


def print_json(value: Json) -> None:
    sys.stdout.buffer.write(msgspec.json.format(dumps(value)) + b"\n")


def print_table(headers: Sequence[str], rows: Sequence[Sequence[str]], left: int = 1, total: bool = False) -> None:
    """The first `left` columns are text, and the others numbers."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for position, header in enumerate(headers):
        table.add_column(header, justify="left" if position < left else "right", overflow="fold")
    for position, row in enumerate(rows, 1):
        table.add_row(*map(plain, row), style="bold" if total and position == len(rows) else None)
    console = Console()
    if not console.is_terminal:
        console = Console(width=400)
    console.print(table)


class Meter:
    """A progress bar on standard error. Where that is no terminal, it prints a line for each stage.

    A long stage with a total then also gets a line now and again, ten at most.
    """

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._stage = ""
        self._bar: TaskID | None = None
        self._said_at = 0.0
        self._said_done = 0

    def __call__(self, stage: str, done: int, total: int | None, note: str = "") -> None:
        if stage != self._stage or self._bar is None:
            self.clear()
            self._stage = stage
            self._bar = self._progress.add_task(stage, total=total, note="")
            if self._progress.console.is_terminal:
                self._progress.start()
            else:
                say(f"{stage}...", stderr=True)
                self._said_at, self._said_done = time.monotonic(), done
        count = f"{done:,}" + (f"/{total:,}" if total else "")
        is_further = total and done - self._said_done >= total / 10
        if is_further and not self._progress.console.is_terminal and time.monotonic() - self._said_at > _SILENCE:
            say(f"{stage}: {count}", stderr=True)
            self._said_at, self._said_done = time.monotonic(), done
        self._progress.update(self._bar, completed=done, note=f"{count} {note}")

    def over(self, stage: str, items: Iterable[T]) -> Iterator[T]:
        total = len(items) if isinstance(items, Sized) else None
        for done, item in enumerate(items):
            if done < 1000 or done % 500 == 0:
                self(stage, done, total)
            yield item

    def clear(self) -> None:
        if self._progress.live.is_started:
            self._progress.stop()
        if self._bar is not None:
            self._progress.remove_task(self._bar)
            self._bar = None


@contextmanager
def meter() -> Iterator[Meter]:
    columns = (TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[note]}"), TimeElapsedColumn())
    shown = Meter(Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False))
    try:
        yield shown
    finally:
        shown.clear()


class TerminalReporter(Reporter):
    """Prints on standard error, which leaves standard output for the results."""

    def note(self, text: str) -> None:
        say(text, stderr=True)

    def warn(self, text: str) -> None:
        say(text, "yellow", stderr=True)

    def alarm(self, text: str) -> None:
        say(text, "red", stderr=True)

    def progress(self) -> AbstractContextManager[Meter]:
        return meter()


TERMINAL = TerminalReporter()
