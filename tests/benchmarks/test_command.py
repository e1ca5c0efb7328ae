"""The command runs, and reports what it should. No speed is asserted."""

import json
import subprocess
import sys

import pytest

from benchmarks.__main__ import PARTS
from tests.support.programs import ROOT


@pytest.mark.whole
def test_a_quick_run_reports_every_part(data, tmp_path):
    saved = tmp_path / "results.json"
    command = [sys.executable, "-m", "benchmarks", "--quick", "--no-peers", "--clients", "2", "--json", saved]
    done = subprocess.run(
        [*command, "--synthea", data / "synthea"], cwd=ROOT, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "These figures are not the benchmark's" in done.stdout
    assert "sekmet-fhir was not measured: --no-peers was given" in done.stdout
    assert done.stdout.count("| Work | Median | p99 | n | Ratio | Target | Result |") == len(PARTS)

    results = json.loads(saved.read_text())
    assert results["quick"]
    assert list(results["parts"]) == list(PARTS)
    for name, part in results["parts"].items():
        assert all(row["p99"] is None or row["p99"] >= row["value"] > 0 for row in part["rows"])
        outcomes = {each["outcome"] for row in part["rows"] for each in row["comparisons"]}
        assert bool(outcomes & {"met", "missed"}) == (name not in ("throughput", "dispatch"))
        assert ("not measured" in outcomes) == (name == "peers")
    assert [len(each) for each in results["parts"]["endurance"]["series"].values()] == [10] * 4
