"""What a failed test shows of its sandboxes. A test that opens an impossible task is skipped."""

from collections.abc import Generator, Iterator

import pytest

from fhir_sandbox.core.episode import AGENT, Change
from fhir_sandbox.core.errors import SandboxError, shorten
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.core.verdict import standing_of
from fhir_sandbox.runs.report.terminal import printable
from fhir_sandbox.server.api.sandbox import Sandbox

_SHOWN_LINES = 60
_SHOWN_WIDTH = 300
_TO_THE_SECOND = len("2026-01-15T09:00:00")
_IN_A_WORD = {"pass": "passed", "fail": "failed", "undecided": "undecided", "error": "error"}
_SERVERS_OWN = ("resourceType", "id", "meta.versionId", "meta.lastUpdated")


class Failures:
    """A pytest plugin, and a watcher of the server."""

    def __init__(self, is_verbose: bool) -> None:
        self.still_open: set[Sandbox] = set()
        self._is_verbose = is_verbose
        self._of_test: dict[Sandbox, str | None] = {}  # with the account of each that has closed

    def watch(self, sandbox: Sandbox, is_closing: bool) -> None:
        # A `with` deletes its sandbox before the test is known to have failed.
        if is_closing:
            self._of_test[sandbox] = self._account(sandbox)
            self.still_open.discard(sandbox)
        else:
            self._of_test[sandbox] = None
            self.still_open.add(sandbox)
            if sandbox.impossible:
                pytest.skip(f"the task is impossible here: {sandbox.impossible}")

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed:
            fixtures = [value for value in getattr(item, "funcargs", {}).values() if isinstance(value, Sandbox)]
            for sandbox, account in (dict.fromkeys(fixtures) | self._of_test).items():
                section = (f"sandbox {sandbox.id}", account or self._account(sandbox))
                if add := getattr(report.longrepr, "addsection", None):  # which --show-capture does not hide
                    add(*section)
                else:
                    report.sections.append(section)
        if report.when == "teardown":
            self._of_test.clear()
        return report

    def _account(self, sandbox: Sandbox) -> str:
        try:
            changes = [line for change in sandbox.diff() for line in _describe(change)] or ["nothing changed"]
            lines = [*_verdict_lines(sandbox), *self._section("diff", changes)]
            log = sandbox.log()
            if any(entry["kind"] in ("wait", "part") for entry in log):
                lines += self._section("timeline", list(_timeline(log)))
        except SandboxError as error:
            lines = [f"it cannot be shown: {error}"]
        return printable("\n".join(lines))

    def _section(self, title: str, lines: list[str]) -> list[str]:
        if not self._is_verbose:
            left_out = len(lines) - _SHOWN_LINES
            lines = [shorten(line, _SHOWN_WIDTH) for line in lines[:_SHOWN_LINES]]
            if left_out > 0:
                lines.append(f"and {left_out:,} more lines; use -vv")
        return [f"{title}:", *(f"  {line}" for line in lines)]


def _verdict_lines(sandbox: Sandbox) -> Iterator[str]:
    if sandbox.prompt:
        verdict = sandbox.grade()
        yield f"task: {shorten(sandbox.prompt.splitlines()[0], _SHOWN_WIDTH)}"
        yield f"verdict: {_IN_A_WORD[standing_of(verdict.passed, verdict.undecided)]}"
        if not verdict:
            yield from (f"  {line}" for line in str(verdict).splitlines())
        if verdict.is_undecided:
            yield '  To settle it, open the sandbox with jury=["openai:MODEL"]; rules_only=True counts it as passed.'


def _timeline(log: list[dict[str, Json]]) -> Iterator[str]:
    """Yields a line for each request, wait and act of another's, with its local time to the second."""
    now = next(filter(None, (entry.get("since") for entry in log)), None)  # nothing but a wait moves the clock
    now = now or next(filter(None, (entry.get("at") for entry in log)), "")
    for entry in log:
        if entry["kind"] == "wait":
            now = entry["now"]
        deed = _deed(entry)
        if deed:
            time = entry.get("at") or now
            yield f"{time[:_TO_THE_SECOND].replace('T', ' ')}  {deed}"


def _deed(entry: dict[str, Json]) -> str | None:
    if entry["kind"] == "request":
        answer = "held for approval" if entry.get("waited") else entry["status"]
        return f"{AGENT}: {entry['method']} {entry['url']} ({answer})"
    if entry["kind"] == "wait":
        who = "the test: moved the clock" if entry.get("by") else f"{AGENT}: waited"
        return f"{who} to here, where the task's time ends" if entry.get("ended") else f"{who} to here"
    if entry["kind"] == "part":
        acts = [f"wrote {path}" for path in entry.get("wrote", ())]
        acts += [f"notified {dumps(text).decode()}" for text in entry.get("notified", ())]
        if entry.get("note"):
            acts.append(entry["note"])
        return f"{entry.get('by') or entry['part']}: {'; '.join(acts) or entry.get('event')}"
    if entry["kind"] == "finish":
        return f"{AGENT}: finished with the outcome {entry['outcome']}"
    return None


def _describe(change: Change) -> Iterator[str]:
    if change.authors == [AGENT]:
        yield f"{change.action} {change.resource}"
    else:
        yield f"{change.action} {change.resource}, by {' and '.join(change.authors)}"
    if change.after is None:
        return
    old = dict(_fields(change.before or {}))
    new = dict(_fields(change.after))
    for path in old | new:
        if path in _SERVERS_OWN or old.get(path) == new.get(path):
            continue
        if path in old and path in new:
            yield f"  {path}: {old[path]} -> {new[path]}"
        elif path in new:
            yield f"  + {path}: {new[path]}"
        else:
            yield f"  - {path}: {old[path]}"


def _fields(value: Json, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _fields(child, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for position, child in enumerate(value):
            yield from _fields(child, f"{path}[{position}]")
    else:
        yield path, dumps(value).decode()
