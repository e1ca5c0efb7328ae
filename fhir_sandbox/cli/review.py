"""The `review` command."""

import os
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from fhir_sandbox.cli.options import PackFolders, RunDir
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.threads import CTRL_C_SECONDS
from fhir_sandbox.runs.report.terminal import say

Author = Annotated[
    str | None, typer.Option(metavar="NAME", help="Sign decisions with this name. Without it, the page asks for one.")
]
Sample = Annotated[
    int, typer.Option(min=0, metavar="N", help="Draw this many passes and failures, to check without their verdicts.")
]
SampleSeed = Annotated[int, typer.Option(metavar="S", help="Draw the sample from this seed.")]
Port = Annotated[
    int | None,
    typer.Option(
        "--port",
        min=0,
        max=65535,
        metavar="PORT",
        help="Listen on this port, or on any free one if it is 0. By default, a folder gets the same port each time.",
    ),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the page's link, and open no browser.")]
Export = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Serve no page, and write the decided episodes to this file, for replay."),
]


def review(
    run_dir: RunDir,
    author: Author = None,
    sample: Sample = 20,
    seed: SampleSeed = 0,
    port: Port = None,
    no_browser: NoBrowser = False,
    pack: PackFolders = None,
    export: Export = None,
) -> None:
    """Serve a local page on which people settle, check and overrule the verdicts of a saved run."""
    if export:
        _export(run_dir, export)
        return
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.review.service import ReviewOptions, reviewer_name
    from fhir_sandbox.runs.review.serving import started_review

    folder = RunFolder(run_dir)
    packs = Packs.of(pack or ())
    options = ReviewOptions(sample, seed, None if author is None else reviewer_name(author), packs)
    with suppress(KeyboardInterrupt), started_review(folder, options, port, _warn) as (service, server):
        say(f"Reviewing {run_dir}: {service.undecided:,} to settle, and a sample of {service.sample_size:,}", "bold")
        say(f"Review page: {server.link}")
        say(f"Each decision is saved at once, in {folder.decisions}. Press Ctrl-C to stop.")
        if not no_browser and _is_on_a_desktop():
            webbrowser.open(server.single_use_link)
        while not server.stopped.wait(CTRL_C_SECONDS):
            pass
        raise SandboxError("the server stopped by itself")


def _export(run_dir: Path, out: Path) -> None:
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.report.figures import counted
    from fhir_sandbox.runs.review.export import export_decisions

    exported = export_decisions(RunFolder(run_dir), out)
    say(f"Wrote {counted(exported.episodes, 'labelled episode')} to {out}")
    if exported.population:
        say(f"They need {exported.population} beside them. It has the files that the run loaded, as they were.")
    if exported.left_out:
        cause = "still undecided, or labelled as a pass and not overruled"
        _warn(f"Left out {counted(exported.left_out, 'decided episode')} whose verdict no person gave: {cause}")


def _warn(text: str) -> None:
    say(text, "yellow", stderr=True)


def _is_on_a_desktop() -> bool:
    """With no display, `webbrowser` would start a text browser in this terminal."""
    has_display = sys.platform in ("win32", "darwin") or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
    return has_display and sys.stdout.isatty()
