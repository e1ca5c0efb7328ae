"""What people write about a patient: notes, imaging reports and portal messages. See docs/guides/notes.md."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime, tzinfo
from functools import partial

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.lived_in.writing import births, stays, telephone
from fhir_sandbox.tasks.population.lived_in.writing.authors import Authors
from fhir_sandbox.tasks.population.lived_in.writing.background import Disclosure, draw_disclosures
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.children import is_birth
from fhir_sandbox.tasks.population.lived_in.writing.entries import Visit
from fhir_sandbox.tasks.population.lived_in.writing.facts import FactKind, NoteFact
from fhir_sandbox.tasks.population.lived_in.writing.filing import Filing
from fhir_sandbox.tasks.population.lived_in.writing.illness import illness_of, unnamed_illness
from fhir_sandbox.tasks.population.lived_in.writing.imaging import Imaging
from fhir_sandbox.tasks.population.lived_in.writing.office import write_office_note
from fhir_sandbox.tasks.population.lived_in.writing.portal import Portal
from fhir_sandbox.tasks.population.lived_in.writing.pregnancy import pregnancy_at
from fhir_sandbox.tasks.population.lived_in.writing.procedures import write_procedure_note
from fhir_sandbox.tasks.population.lived_in.writing.reading import read_record
from fhir_sandbox.tasks.population.lived_in.writing.summary import write_summary

__all__ = ["FactKind", "NoteFact", "write_documents"]


def write_documents(
    chart: Chart,
    resources: Sequence[Resource],
    zone: tzinfo,
    plant: Collection[FactKind] = (),
    lapses: Mapping[str, datetime] | None = None,
    left_on_list: Collection[str] = (),
    is_second_record: bool = False,
    by_chance: bool = True,
) -> list[NoteFact]:
    """Adds the documents of a finished chart, whose own `resources` are given. Returns the facts that only they hold.

    There is a fact of each kind in `plant`. Raises InputError if the chart has no room for one of them.
    Unless `by_chance`, the patient discloses no others.
    `lapses` has the active orders, by reference, that the patient is already known to have given up, and since when.
    `left_on_list` has the Conditions, by reference, that are over but will stay on the problem list.
    A patient's second record has no facts of its own, which could contradict those of the first, and no death note.
    """
    record = read_record(chart, resources, zone)
    record.lapses = lapses or {}
    record.left_on_list = [problem for problem in record.problems if problem.reference in left_on_list]
    authors = Authors(record, all_copy="copied-dose" in plant)
    case = Case(record, authors, Filing(record), [] if is_second_record else draw_disclosures(record, plant, by_chance))
    Imaging(case, must_find_something="incidental-finding" in plant).write()
    portal = Portal(case)

    # Notes are written in order of time, since each may copy from the last.
    steps: list[tuple[datetime, Callable[[], None]]] = []
    steps += [(visit.start, partial(_write_visit, case, visit)) for visit in record.visits]
    steps += [(done.at, partial(write_procedure_note, case, done)) for done in record.procedures]
    steps += [(order.start, partial(telephone.write_order_call, case, order)) for order in record.orders]
    steps += [(told.at, partial(_disclose, case, portal, told)) for told in case.disclosures if told.visit is None]
    for _, write in sorted(steps, key=lambda step: step[0]):
        write()
    portal.write()
    if record.died and not is_second_record and record.visit_at(record.died) is None:
        telephone.write_death_at_home(case, record.died)
    write_summary(case)

    found = {fact.kind for fact in case.filing.facts if fact.standing in ("true", "stale")}
    for kind in plant:
        if kind not in found:
            raise InputError(
                f'{chart} has no room for a fact of the kind "{kind}": it needs {record.data("facts")["needs"][kind]}'
            )
    return case.filing.facts


def _write_visit(case: Case, visit: Visit) -> None:
    record = case.record
    illness = illness_of(visit)
    pregnancy = pregnancy_at(record, visit.start)
    if visit.setting in ("office", "virtual"):
        write_office_note(case, visit)
    elif visit.setting == "emergency":
        stays.write_emergency_notes(case, visit, illness or unnamed_illness(record, visit))
    elif illness is None and is_birth(record, visit):
        births.write_newborns_notes(case, visit)
    elif illness is None and pregnancy:
        births.write_mothers_notes(case, visit, pregnancy)
    else:
        stays.Stay(case, visit, illness or unnamed_illness(record, visit)).write()
    if visit.is_over:
        telephone.write_call_after(case, visit)


def _disclose(case: Case, portal: Portal, disclosure: Disclosure) -> None:
    if not portal.disclose(disclosure):
        telephone.write_disclosure_call(case, disclosure)
