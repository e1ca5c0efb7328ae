"""import-linter holds the order of the packages. This holds that within them no modules import each other either."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp
import pytest


def test_no_modules_import_each_other_even_for_types():
    graph = grimp.build_graph("fhir_sandbox", cache_dir=None)
    assert len(graph.modules) > 300
    TopologicalSorter({module: graph.find_modules_directly_imported_by(module) for module in graph.modules}).prepare()


@pytest.mark.whole
def test_a_start_reads_no_personality():
    modules = "fhir_sandbox.cli, fhir_sandbox.server.app, fhir_sandbox.server.api.server, fhir_sandbox.runs.suite"
    code = f"import sys, {modules}; sys.exit('fhir_sandbox.fhir.personalities.personality' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
