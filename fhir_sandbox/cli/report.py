"""`report`."""

from pathlib import Path
from typing import Annotated

import typer

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.runs.report.terminal import say


def report(run_dir: Annotated[Path, typer.Argument(help="The folder that run saved.")]) -> None:
    """Write report.html and junit.xml in a run's folder."""
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.report.html import report_html
    from fhir_sandbox.runs.report.junit import junit_xml

    folder = RunFolder(run_dir)
    saved = folder.read_results()
    for name, content in {"report.html": report_html(folder, saved), "junit.xml": junit_xml(saved)}.items():
        try:
            (run_dir / name).write_bytes(content)
        except OSError as error:
            raise InputError(f"{run_dir / name}: {error.strerror}; copy the run to a folder you can write to") from None
        say(f"Wrote {run_dir / name}")
