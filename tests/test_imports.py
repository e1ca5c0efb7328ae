"""import-linter holds the order of the packages. This holds that within them no modules import each other either."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_even_for_types():
    graph = grimp.build_graph("fhir_sandbox", cache_dir=None)
    assert len(graph.modules) > 300
    TopologicalSorter({module: graph.find_modules_directly_imported_by(module) for module in graph.modules}).prepare()
