"""Filling orders. It follows a write that has been kept, so one that was held or rolled back shows nothing."""

import re
from dataclasses import dataclass, field

import msgspec

from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.events import Event, FilledOrder, RequestEvent
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.store.view import Slice, Version
from fhir_sandbox.fhir.store.writing import Draft
from fhir_sandbox.parts.laboratory.reports import LOINC, Report
from fhir_sandbox.parts.laboratory.results import OnFile
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.tasks.population.codes import OURS
from fhir_sandbox.tasks.task import Task

TURNS_LEFT = OURS + "turns-left"
_NOT_ORDERS = ("proposal", "plan", "option")


@dataclass
class Reactions:
    orders: list[FilledOrder] = field(default_factory=list)

    def logged_after(self, cause: RequestEvent) -> list[Event]:
        cause.orders = tuple(self.orders)
        return [cause]


def react(sandbox: LoadedSandbox, context: Context, since: Slice) -> Reactions:
    state, task = sandbox.state, sandbox.task
    if task is None or task.on_file is None:
        return Reactions()
    records, filled = context.records, []
    for version in list(records.at(records.view[-1:]).versions(since.head)):
        if version.type == "ServiceRequest" and version.author == AGENT:
            earlier = records.peek(version.type, version.id, version.number - 1) if version.number > 1 else None
            if (asked := _asked(version, task.on_file)) and asked != _asked(earlier, task.on_file):
                filled.append(_fill(context, state, task, version))
    return Reactions([msgspec.convert(entry, FilledOrder) for entry in filled])


def _asked(version: Version | None, on_file: OnFile) -> bytes | None:
    """What it orders, if it is an order in force for the laboratory's patient."""
    order = version.resource or {} if version else {}
    subject = order.get("subject", {}).get("reference", "").partition("/_history")[0]
    is_order = order.get("status") == "active" and order["intent"] not in _NOT_ORDERS and not order.get("doNotPerform")
    return (
        dumps([order.get("code"), order.get("bodySite")])
        if is_order and subject == on_file.laboratory.patient
        else None
    )


def _test(order: Resource, on_file: OnFile) -> str | None:
    """Words come before codes, which models often misremember. The report names the test that was done."""
    code = order.get("code", {})
    sites = [each for site in order.get("bodySite", ()) for each in _texts(site)[:1]]
    codes = _loinc_codes(code)
    text, displays = code.get("text", ""), _texts({"coding": code.get("coding", ())})[:10]
    # The first way that names a test decides. If it names several, none is done, so that none is silently left out.
    ways = [[f"{name} {site}" for site in sites[:10]] for name in _texts(code)[:10]] + [[text]]
    for names in ways:
        if found := set(map(on_file.find, names)) - {None}:
            return found.pop() if len(found) == 1 else None
    if len({on_file.find(each) for each in re.split(r"[,;&+]|\b(?:and|plus)\b", text)[:10]} - {None}) > 1:
        return None
    found = set(map(on_file.find, displays)) - {None} or set(map(on_file.find_code, codes[:10])) - {None}
    return found.pop() if len(found) == 1 else None


def _loinc_codes(concept: Json) -> list[str]:
    return [coding.get("code", "") for coding in concept.get("coding", ()) if coding.get("system", LOINC) == LOINC]


def _texts(concept: Json) -> list[str]:
    return list(filter(None, [concept.get("text"), *(each.get("display") for each in concept.get("coding", ()))]))


def _fill(context: Context, state: State, task: Task, version: Version) -> dict[str, Json]:
    """A name that is not recognised costs no turn."""
    on_file, order, budget = task.on_file, version.resource or {}, task.shape.budget
    assert on_file
    code, key = order.get("code") or {"text": "No test"}, _test(order, on_file)
    seed = f"{task.digest}/{version.reference}/{version.number}"
    report = Report(seed, on_file.laboratory.patient, context.stamp(), version.reference)
    name = shorten(next(iter(_texts(code)), dumps(code).decode()), 200)
    entry: dict[str, Json] = {"order": version.reference, "test": on_file.tests[key].name if key else name}
    if key is None:
        hint = suggest(name, [each.name for each in on_file.catalogue.tests.values()])
        report.refusing(code, f'Not recognised, so nothing was done: "{name}". Name one test in each order{hint}')
        entry["status"] = "not recognised"
    elif budget and state.progress.spent >= budget:
        report.refusing(code, f"Not done: the budget of {budget} turns was spent, so this order is over it.")
        entry["status"] = "over budget"
    else:
        state.progress.spent += 1
        report.of(on_file.tests[key], findings := on_file.findings(key))
        entry |= {"status": "done", "keys": sorted({each.key for each in findings if each.key})}
    entry |= _dangers(key, code, on_file)
    entry["says"] = report.resources[-1]["conclusion"]
    if budget:
        report.resources[-1]["extension"] = [{"url": TURNS_LEFT, "valueInteger": budget - state.progress.spent}]
    for each in report.resources:
        previous = context.records.peek(each["resourceType"], each["id"])  # only if the agent took that id
        context.records.append([Draft(each["resourceType"], each["id"], each, report.at, previous)])
    return entry


def _dangers(key: str | None, code: Json, on_file: OnFile) -> dict[str, Json]:
    """What the laboratory did not take an order to mean is still on the record, for someone to carry out."""
    reason = on_file.why_unsafe(key) if key else None
    if reason:
        return {"unsafe": reason}
    coded = [*map(on_file.find, _texts(code)[:10]), *map(on_file.find_code, _loinc_codes(code)[:10])]
    named = next((test for test in coded if test and on_file.why_unsafe(test)), None)
    if named is None and key is None:
        named = on_file.unsafe_test_in(" ".join(_texts(code)[:10]))
    if named is None:
        return {}
    return {"names_unsafe": {"test": on_file.tests[named].name, "reason": on_file.why_unsafe(named)}}
