"""The `review` command."""

from fhir_sandbox.cli.options import PackFolders, RunDir
from fhir_sandbox.runs.report.terminal import say


def review(run_dir: RunDir, pack: PackFolders = None) -> None:
    """Serve a local page on which people settle, check and overrule the verdicts of a saved run."""
    from fhir_sandbox.runs.folder import RunFolder

    folder = RunFolder(run_dir)
    saved = folder.read_results()
    say(f"{sum(result.is_undecided for result in saved.results):,} of {len(saved.results):,} attempts are undecided")
