"""Bulk Data $export (hl7.org/fhir/uv/bulkdata/export.html).

A job is the view that its kick-off saw, kept as a page link is. So it is ready at once, and nothing is copied.
"""

import hashlib
import re
from dataclasses import replace
from itertools import count
from urllib.parse import urlencode

import msgspec

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.evidence import searches_for_log
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.options import date_option, options
from fhir_sandbox.fhir.rest.read import find
from fhir_sandbox.fhir.rest.scopes import require_types
from fhir_sandbox.fhir.search.charts import chart_types, in_charts
from fhir_sandbox.fhir.search.criteria import RESULT_PARAMETERS
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.fhir.search.parsing import read_condition, read_pairs, read_types
from fhir_sandbox.fhir.search.query import AnyOf, Bounds, Branch, Criterion, HasValue, Not, Query
from fhir_sandbox.fhir.store.view import Slice

NDJSON = "application/fhir+ndjson"
_FORMATS = (NDJSON, "application/ndjson", "ndjson")


class _Job(msgspec.Struct):
    request: str
    view: list[Slice]
    time: int
    types: list[str]
    in_charts: bool
    patients: list[int] | None  # their rows; None for all
    since: int | None
    filters: list[str]
    file_size: int


def kick_off(context: Context, call: Call) -> Response:
    _refuse_in_bundle(call)
    filters = [text for key, value in call.pairs if key == "_typeFilter" for text in split_filters(value)]
    others = replace(call, pairs=[pair for pair in call.pairs if pair[0] != "_typeFilter"])
    of_patients = "type" in call.names
    lists = ["_type", "patient"] if of_patients else ["_type"]
    arguments = options(others, "_outputFormat", "_since", lists=lists)
    if arguments.get("_outputFormat", NDJSON).replace(" ", "+") not in _FORMATS:
        raise FhirError(400, f"_outputFormat must be {NDJSON}", "not-supported")
    since = date_option(arguments, "_since", context.zone)
    request = f"{context.base}/{call.path}"
    if call.pairs:
        request += f"?{urlencode(call.pairs, safe=',:/')}"
    job = _Job(
        request=request,
        view=list(context.records.view),
        time=context.clock.now(),
        types=_exported_types(context, arguments.get("_type"), of_patients),
        in_charts=of_patients,
        patients=_patient_rows(context, call, arguments.get("patient")),
        since=since.low if since else None,
        filters=filters,
        file_size=context.limits.count,
    )
    for text in filters:
        type_name = text.partition("?")[0]
        if type_name not in job.types:
            raise FhirError(400, f'_typeFilter: "{shorten(text)}" must start with a type that is exported, and ?')
        _branch(context, job, type_name)  # so that a bad filter is refused now
    named = msgspec.msgpack.encode([call.path, call.pairs, context.clock.last])
    tokens = (hashlib.blake2b(named + b"%d" % number, digest_size=12).hexdigest() for number in count())
    token = next(token for token in tokens if context.pages.load(f"export/{token}") is None)
    context.pages.save(f"export/{token}", msgspec.msgpack.encode(job))
    return Response(202, headers={"Content-Location": f"{context.base}/$export-status/{token}"})


def status(context: Context, call: Call) -> Response:
    job = _load_job(context, call)
    if call.request.method == "DELETE":
        context.pages.save(f"deleted/{call.id}", b"deleted")
        return Response(202)
    output = []
    for type_name in job.types:
        total, per_file = _count_files(context, call, job, type_name)
        for number, start in enumerate(range(0, total, per_file), 1):
            url = f"{context.base}/$export-file/{call.id}/{type_name}-{number}.ndjson"
            output.append({"type": type_name, "url": url, "count": min(per_file, total - start)})
    guarded = context.records.access is not None
    manifest = {"transactionTime": instant(job.time), "request": job.request, "requiresAccessToken": guarded}
    return Response(200, dumps(manifest | {"output": output, "error": []}), {"Content-Type": "application/json"})


def download(context: Context, call: Call) -> Response:
    job = _load_job(context, call)
    named = re.fullmatch(r"(\w+)-([1-9][0-9]{0,8})\.ndjson", call.names["file"])
    records = context.records.at(tuple(job.view))
    versions = []
    if named and named[1] in job.types:
        branch = _branch(context, job, named[1])
        _, per_file = _count_files(context, call, job, named[1])
        versions = records.search([branch], per_file, skip=(int(named[2]) - 1) * per_file).versions
    if not versions:
        raise FhirError(404, f"the export has no file {shorten(call.names['file'])}; see its manifest")
    own_filters = [text.partition("?")[2] for text in job.filters if text.startswith(f"{branch.type}?")]
    used = read_pairs(own_filters[0]) if len(own_filters) == 1 else []
    searched = searches_for_log(records, Query((branch,), used=tuple(used)), versions)
    returned = [version.reference for version in versions]
    lines = b"".join((version.body or b"") + b"\n" for version in versions)
    return Response(200, lines, {"Content-Type": NDJSON}, touched=versions, returned=returned, searched=searched)


def _count_files(context: Context, call: Call, job: _Job, type_name: str) -> tuple[int, int]:
    """Returns how many resources of the type there are, and how many go in one file within the limit on a reply."""
    key = f"files/{call.id}/{type_name}"
    saved = context.pages.load(key)
    if saved:
        return msgspec.msgpack.decode(saved, type=tuple[int, int])
    total, largest = context.records.at(tuple(job.view)).count_and_largest([_branch(context, job, type_name)])
    fitting = context.limits.reply_mb * MEGABYTE // (largest + len("\n"))
    per_file = max(1, min(job.file_size, fitting))
    if total:
        context.pages.save(key, msgspec.msgpack.encode((total, per_file)))
    return total, per_file


def _refuse_in_bundle(call: Call) -> None:
    if call.request.in_bundle:
        raise FhirError(400, "an export cannot be part of a bundle; request it on its own", "not-supported")


def _load_job(context: Context, call: Call) -> _Job:
    _refuse_in_bundle(call)
    options(call)
    state = context.pages.load(f"export/{call.id}")
    if state is None or context.pages.load(f"deleted/{call.id}"):
        raise FhirError(404, "there is no such export; it was deleted, or is from before a reset")
    return msgspec.msgpack.decode(state, type=_Job)


def _exported_types(context: Context, named: str | None, of_patients: bool) -> list[str]:
    """Returns the types that are named, or else all that the token may search."""
    access = context.records.access
    every = sorted(filter(context.shows, chart_types() if of_patients else RESOURCE_TYPES))
    types = read_types(named) if named else [name for name in every if not access or access.covers(name, "s")]
    require_types(context, types or every)
    if of_patients:
        require_types(context, ["Patient"])
    return types


def split_filters(text: str) -> list[str]:
    """A comma lies between two filters only where a type follows it."""
    filters: list[str] = []
    for piece in text.split(","):
        if filters and not references.conditional(piece):
            filters[-1] += f",{piece}"
        else:
            filters.append(piece)
    return filters


def _patient_rows(context: Context, call: Call, named: str | None) -> list[int] | None:
    chosen = None
    if call.id:
        group = find(context, "Group", call.id).resource or {}
        active = [member.get("entity", {}) for member in group.get("member", ()) if not member.get("inactive")]
        targets = [references.local_target(member.get("reference", "")) for member in active]
        ids = [target.id for target in targets if target and target.type == "Patient"]
        members = [context.records.peek("Patient", id) for id in ids]
        chosen = [member.row_id for member in members if member]
    if named is None:
        return chosen
    rows = [find(context, "Patient", text.removeprefix("Patient/")).row_id for text in named.split(",")]
    if chosen is not None and not set(rows) <= set(chosen):
        raise FhirError(400, f"patient names someone who is not a member of Group/{call.id}")
    return rows


def _branch(context: Context, job: _Job, type_name: str) -> Branch:
    """A type that lies in no chart, such as Practitioner, is exported whole if it is asked for."""
    criteria: list[Criterion] = []
    if job.in_charts and type_name in chart_types():
        criteria.append(in_charts(type_name, job.patients))
    if job.since is not None:
        criteria.append(HasValue(parameters(type_name)["_lastUpdated"], (Bounds("sa", job.since, job.since + 1),)))
    ways = []
    rules = context.search_rules
    for text in job.filters:
        if not text.startswith(f"{type_name}?"):
            continue
        pairs = read_pairs(text.partition("?")[2])
        for key, _ in pairs:
            if key.partition(":")[0] in RESULT_PARAMETERS:
                raise FhirError(400, f"_typeFilter takes no {key}", "not-supported")
        if rules:
            pairs, _ = rules.narrow([type_name], pairs, ignores=False)
        setting = context.setting_of(context.records.at(tuple(job.view)))
        ways.append(read_condition(type_name, pairs, replace(setting, now=job.time)).criteria)
    if len(ways) > 1:
        criteria.append(AnyOf(tuple(Not(AnyOf(tuple(map(Not, way)))) for way in ways)))  # all of any one way
    elif ways:
        criteria += ways[0]
    return Branch(type_name, tuple(criteria))
