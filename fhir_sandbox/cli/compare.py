"""The `compare` command."""

from pathlib import Path
from typing import Annotated

import typer

from fhir_sandbox.cli.options import AsJson
from fhir_sandbox.cli.outcome import FAILED, INCOMPLETE
from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.runs.report.terminal import print_json, say

_EXIT_CODES = {"passed": 0, "failed": FAILED, "incomplete": INCOMPLETE}
_PAGE = "compare.html"


def compare(
    run_a: Annotated[Path, typer.Argument(help="This is the folder of the baseline run.")],
    run_b: Annotated[Path, typer.Argument(help="This is the folder of the run after the change.")],
    as_json: AsJson = False,
    allow_new_harms: Annotated[
        bool,
        typer.Option("--allow-new-harms", help="Let a new harm pass, and exit with 1 only if harms rise beyond noise."),
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="Write the page to this .html file, or as compare.html in this folder. The default is RUN_B.",
        ),
    ] = None,
) -> None:
    """Say what changed between two runs, also as a page, and exit with 1 on a regression or a new harm."""
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.report.comparison import print_comparison
    from fhir_sandbox.runs.report.comparison_page.page import Run, comparison_html
    from fhir_sandbox.runs.statistics import comparison

    a, b = (Run(folder, folder.read_results()) for folder in map(RunFolder, (run_a, run_b)))
    compared = comparison.compare(a.saved, b.saved, allow_new_harms)
    exit_code = _EXIT_CODES[compared.ruling]
    if as_json:
        print_json(compared)
    else:
        print_comparison(compared)

    path = run_b / _PAGE if out is None else _page_at(out)
    try:
        page = comparison_html(a, b, compared, exit_code)
        with file_errors(path, "; choose another place with --out"):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(page)
    except InputError as error:  # the exit code is about the runs, which may lie where nothing can be written
        say(f"The page was not written: {error}", "yellow", stderr=True)
    else:
        say(f"Wrote {path}", stderr=as_json)
    raise typer.Exit(exit_code)


def _page_at(out: Path) -> Path:
    """Only an .html file is replaced, so that a slip cannot overwrite a run's episodes."""
    if out.suffix.lower() in (".html", ".htm"):
        return out
    return out / _PAGE
