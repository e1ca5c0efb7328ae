"""What people write about a patient: notes, imaging reports and portal messages."""

from collections.abc import Sequence
from datetime import tzinfo

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.lived_in.writing.facts import FactKind, NoteFact
from fhir_sandbox.tasks.population.lived_in.writing.filing import file_visit_notes

__all__ = ["FactKind", "NoteFact", "write_documents"]


def write_documents(chart: Chart, resources: Sequence[Resource], zone: tzinfo) -> list[NoteFact]:
    """Adds the documents of a finished chart. Returns the facts that only they hold."""
    file_visit_notes(chart, list(resources), zone)
    return []
