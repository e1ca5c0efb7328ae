"""The `report` and `audit` commands."""

import typer

from fhir_sandbox.cli.options import RunDir
from fhir_sandbox.cli.outcome import FailUnder, MaxHarms, announce
from fhir_sandbox.runs.report.terminal import say


def report(run_dir: RunDir, fail_under: FailUnder = None, max_harms: MaxHarms = None) -> None:
    """Write report.html and junit.xml in a run's folder."""
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.report.html import report_html
    from fhir_sandbox.runs.report.junit import junit_xml
    from fhir_sandbox.runs.stated_thresholds import Stated, judge_saved

    folder = RunFolder(run_dir)
    saved = folder.read_results()
    given = Stated("report", fail_under or [], max_harms or [])
    reports = {"report.html": report_html(folder, saved, given), "junit.xml": junit_xml(saved)}
    for name, content in reports.items():
        say(f"Wrote {folder.write_report(name, content)}")
    if given:
        raise typer.Exit(announce(judge_saved(folder, saved, given)))


def audit(run_dir: RunDir) -> None:
    """Write a run's audit trail to audit.ndjson in its folder, as FHIR AuditEvents."""
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.report.audit import audit_lines

    folder = RunFolder(run_dir)
    lines = audit_lines(folder)
    path = folder.write_report("audit.ndjson", b"".join(lines))
    say(f"Wrote {len(lines):,} events to {path}")
