"""A report of 5,000 episodes: writing it, and using it in a real browser."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.bench import Bench, say
from benchmarks.errors import BenchmarkError, Unavailable
from benchmarks.judging import Comparison
from benchmarks.options import ROOT, Sizes
from benchmarks.servers.ours import COMMAND
from benchmarks.tables import Table
from benchmarks.timing import Samples
from fhir_sandbox.runs.folder import RunFolder

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_TRIALS = 8
_TARGET_SECONDS = 3
_NEXT_PAINT = "() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"


def measure(bench: Bench) -> Table:
    episodes = bench.sizes.report_tasks * _TRIALS
    table = Table(f"A report of {episodes:,} episodes")
    opening = Samples()
    filtering = Samples()
    showing = Samples()
    with _chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        folder = _make_run(Path(scratch, "run"), bench.sizes)
        with _timed(Samples()) as writing:
            _command("report", str(folder.path))
        report = folder.path / "report.html"
        for _ in range(bench.sizes.report_loads):
            with browser.new_context() as context:
                page = context.new_page()
                with _timed(opening):
                    _open(page, report, episodes)
                with _timed(filtering):
                    page.select_option("[name=outcome]", "pass")  # a quick run has no failures
                    page.evaluate(_NEXT_PAINT)
                with _timed(showing):
                    page.locator(".grid a").first.click()
                    page.locator(".episode .verdict").first.wait_for()
        table.figure("`episodes.jsonl`", folder.episodes.stat().st_size / 1e6, "MB")
        table.figure("`report.html`", report.stat().st_size / 1e6, "MB")
        table.notes.append(f"In headless Chromium {browser.version}. The times include those of driving it.")
    table.figure("`fhir-sandbox report`", writing.median, "s")
    table.timed("Open the report", opening, Comparison(opening.median, "s", "under", _TARGET_SECONDS))
    table.timed("Filter the grid", filtering)
    table.timed("Open an attempt", showing)
    return table


@contextmanager
def _chromium() -> Iterator["Browser"]:
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise Unavailable("it needs Playwright; run make install-dev") from None
    path = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if path is None:
        raise Unavailable("it needs Chromium; install it, or set CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def _make_run(path: Path, sizes: Sizes) -> RunFolder:
    """The agent does the same in every trial, so one trial is played and the others are its copies."""
    say(f"playing {sizes.report_tasks:,} tasks")
    options = ["--agent", "always-act", "--population", "none", "--limit", str(sizes.report_tasks)]
    _command("run", "ehr", *options, "--out", str(path))
    folder = RunFolder(path)
    played = list(folder.records())
    folder.replace_episodes(record | {"trial": trial} for trial in range(1, _TRIALS + 1) for record in played)
    folder.describe(folder.read_description() | {"trials": _TRIALS, "fail_under": [f"pass^{_TRIALS}=0.9"]})
    return folder


def _command(*arguments: str) -> None:
    done = subprocess.run([*COMMAND, *arguments], cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        raise BenchmarkError(f"{arguments[0]} failed: {done.stderr.strip()}")


def _open(page: "Page", report: Path, episodes: int) -> None:
    """Returns once the whole file is read, and the page is painted."""
    page.goto(report.as_uri())
    page.evaluate(_NEXT_PAINT)
    status = page.locator("[role=status]").inner_text()
    if f"Matching: {episodes:,} attempts" not in status:
        raise BenchmarkError(f"the report of {episodes:,} episodes says: {status}")


@contextmanager
def _timed(samples: Samples) -> Iterator[Samples]:
    started = time.perf_counter()
    yield samples
    samples.seconds.append(time.perf_counter() - started)
