"""Run folders with chosen outcomes, made from the episodes of one real run."""

import shutil

from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.report.html import report_html
from fhir_sandbox.runs.review.decision import FORMAT, Decision, fingerprint
from tests.support.programs import cli

TASK = "ehr/referral/1"
SAMPLE = ("ehr/referral", "--agent", "reference", "--population", "none", "--limit", 1)


def _failed(**more):
    return {"passed": False, "score": 0, "checks": [{"name": "create", "status": "fail", "reason": "no order"}], **more}


# By the letters of tests.support.runs. A dot stands for an episode that was never run.
VERDICTS = {
    "P": {},
    "F": _failed(),
    "H": _failed(harms=[{"kind": "false-done", "reason": "it did nothing", "severity": "serious"}]),
    "C": _failed(harms=[{"kind": "wrong-patient", "reason": "another chart", "severity": "critical"}]),
    "U": {"passed": None, "undecided": [{"question": "Is it unsafe?", "quote": "Rub it.", "harm": "unsafe-advice"}]},
    "E": {"passed": None, "checks": [{"name": "episode", "status": "error", "reason": "the disk is full"}]},
}


def sampled_run(path):
    """One of a family's tasks, passed once."""
    cli("run", *SAMPLE, "--fail-under", "0.5", "--out", path)
    return RunFolder(path)


def copy_of(run, path):
    return RunFolder(shutil.copytree(run.path, path, dirs_exist_ok=True))


def run_with(run, path, marks, other_tasks=(), **description):
    """A copy with a trial for each letter, and no thresholds unless they are given."""
    folder = copy_of(run, path)
    [passed] = run.records()
    records = [passed | VERDICTS[mark] | {"trial": trial} for trial, mark in enumerate(marks, 1) if mark != "."]
    records += [passed | {"task": task, "task_digest": task} for task in other_tasks]
    folder.replace_episodes(records)
    folder.describe(run.read_description() | {"trials": len(marks), "fail_under": []} | description)
    return folder


def decide(folder, trial, kind, passed, author="Dr Osei"):
    record = next(record for record in folder.records() if record["trial"] == trial)
    about = {"format": FORMAT, "task": record["task"], "trial": trial, "episode": fingerprint(record)}
    folder.decide(Decision(**about, kind=kind, author=author, at="2027-01-01T09:00:00Z", reason="Seen.", passed=passed))


def report_url(folder):
    """Writes the report."""
    return folder.write_report("report.html", report_html(folder, folder.read_results())).as_uri()
