"""The `fhir-sandbox` command."""

import gc
import io
import os
import signal
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from fhir_sandbox.cli import authoring, compare, grade, mcp, populate, replay, report, review, run, serve, tasks
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.runs.report.terminal import say

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(run.run)
app.command()(mcp.mcp)
app.command()(grade.grade)
app.command()(report.report)
app.command()(compare.compare)
app.command()(review.review)
app.command()(replay.replay)
app.command()(report.audit)
app.command()(populate.populate)
app.command("import")(authoring.import_tasks)
for _command in (authoring.check, authoring.new, authoring.draft, authoring.export):
    tasks.app.command()(_command)
app.add_typer(tasks.app, name="tasks")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        say(f"fhir-sandbox {version('fhir-sandbox')}")
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A FHIR R4 server of synthetic patients that grades what an AI agent does to the record."""


def _set_up_output() -> None:
    """A pipe or a file gets UTF-8, which is not the default on Windows. What a terminal cannot show is escaped."""
    for stream in (sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if not stream.isatty() and not os.environ.get("PYTHONIOENCODING"):
            stream.reconfigure(encoding="utf-8")
        stream.reconfigure(errors="backslashreplace")


def main() -> None:
    gc.set_threshold(100_000)  # resources are many small objects with no cycles, which collection would only walk
    _set_up_output()
    # Being told to end is like Ctrl-C: agents are ended, and temporary files removed.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    try:
        app(prog_name="fhir-sandbox")
    except SandboxError as error:
        say(str(error), "red", stderr=True)
        sys.exit(2 if isinstance(error, InputError) else 3)
