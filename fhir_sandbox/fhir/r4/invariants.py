"""R4's error-level invariants, as Python: a FHIRPath engine would make a write fifty times slower."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple
from xml.parsers import expat

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.dates import span
from fhir_sandbox.fhir.r4.definitions import URI_TYPES, descendants, lineage
from fhir_sandbox.fhir.r4.outcome import Issue
from fhir_sandbox.fhir.r4.units import UCUM

Test = Callable[[Json], object]


class Invariant(NamedTuple):
    type: str
    key: str
    rule: str
    holds: Test


def _has(node: Json, name: str) -> bool:
    """`value[x]` names any type of a choice."""
    if name.endswith("[x]"):
        return any(key.removeprefix("_").startswith(name[:-3]) for key in node)
    return name in node or "_" + name in node


def _needs(type_name: str, key: str, name: str, needed: str) -> Invariant:
    return Invariant(type_name, key, f"{name} needs {needed}", lambda n: not _has(n, name) or _has(n, needed))


def _not_both(type_name: str, key: str, one: str, other: str) -> Invariant:
    rule = f"cannot have both {one} and {other}"
    return Invariant(type_name, key, rule, lambda n: not (_has(n, one) and _has(n, other)))


def _at_least_one(type_name: str, key: str, *names: str) -> Invariant:
    return Invariant(type_name, key, f"needs {' or '.join(names)}", lambda n: any(_has(n, name) for name in names))


def _exactly_one(type_name: str, key: str, one: str, other: str) -> Invariant:
    return Invariant(type_name, key, f"needs {one} or {other}, not both", lambda n: _has(n, one) != _has(n, other))


def _unique(type_name: str, key: str, name: str, by: str) -> Invariant:
    def holds(node: Json) -> bool:
        values = [item[by] for item in node.get(name, ()) if by in item]
        return len(set(values)) == len(values)

    return Invariant(type_name, key, f"two items of {name} have the same {by}", holds)


def _ordered(type_name: str, key: str, first: str, second: str) -> Invariant:
    def holds(node: Json) -> bool:
        start = span(node.get(first, ""))
        end = span(node.get(second, ""))
        if not (start and end):
            return True
        if start.has_time and end.has_time:
            return start.low <= end.low
        # A bare date has no zone, so it is compared with the other's date as written.
        length = min(len(node[first]), len(node[second]), 10)
        return bool(node[first][:length] <= node[second][:length])

    return Invariant(type_name, key, f"{first} cannot be after {second}", holds)


def _has_code(node: Json, name: str, *codes: str) -> bool:
    return any(coding.get("code") in codes for coding in node.get(name, {}).get("coding", ()))


def _in_ucum(node: Json) -> bool:
    return bool(("code" in node or "value" not in node) and node.get("system", UCUM) == UCUM)


def _range_ascends(node: Json) -> bool:
    low = node.get("low", {})
    high = node.get("high", {})
    same_unit = low.get("code", low.get("unit")) == high.get("code", high.get("unit"))
    return not ("value" in low and "value" in high and same_unit) or low["value"] <= high["value"]


def _repeats_own_code(node: Json) -> bool:
    codings = node.get("code", {}).get("coding", ())
    return any(coding in codings for part in node.get("component", ()) for coding in part["code"].get("coding", ()))


def _entries_have(name: str, *types: str) -> Test:
    return lambda n: all((name in entry) == (n.get("type") in types) for entry in n.get("entry", ()))


def _starts_with(bundle_type: str, first: str) -> Test:
    return lambda n: (
        n.get("type") != bundle_type or n.get("entry", [{}])[0].get("resource", {}).get("resourceType", first) == first
    )


def _distinct_entries(node: Json) -> bool:
    entries = [entry for entry in node.get("entry", ()) if "fullUrl" in entry]
    keys = {(entry["fullUrl"], entry.get("resource", {}).get("meta", {}).get("versionId")) for entry in entries}
    return node.get("type") == "history" or len(keys) == len(entries)


_ACTIVE_HTML = re.compile(r"(.*:)?(script|form|input|button|base|link|frame|iframe|object|embed|head|body|style)")


def _is_plain_xhtml(node: Json) -> bool:
    active = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if _ACTIVE_HTML.fullmatch(tag.lower()) or any(name.lower().startswith("on") for name in attributes):
            active.append(tag)

    div = node.get("div", "<div/>")
    if not div.lstrip().startswith("<div"):
        return True  # reported as a bad primitive
    parser = expat.ParserCreate()
    parser.UseForeignDTD(True)  # lets entities such as &nbsp; pass
    parser.StartElementHandler = start
    try:
        parser.Parse(div, True)
    except expat.ExpatError:
        return False
    return not active


_ALL = [
    # Data types.
    _exactly_one("Extension", "ext-1", "extension", "value[x]"),
    _needs("Quantity", "qty-3", "code", "system"),
    Invariant("SimpleQuantity", "sqty-1", "cannot have a comparator here", lambda n: "comparator" not in n),
    Invariant(
        "Age", "age-1", "needs a UCUM code and a positive value", lambda n: _in_ucum(n) and n.get("value", 1) > 0
    ),
    Invariant(
        "Count",
        "cnt-3",
        'needs the UCUM code "1" and a whole value',
        lambda n: _in_ucum(n) and n.get("code", "1") == "1" and type(n.get("value", 0)) is int,
    ),
    Invariant("Distance", "dis-1", "needs a UCUM code", _in_ucum),
    Invariant(
        "Duration",
        "drt-1",
        f"a code needs a value and the system {UCUM}",
        lambda n: "code" not in n or (n.get("system", UCUM) == UCUM and _has(n, "value")),
    ),
    _needs("Attachment", "att-1", "data", "contentType"),
    _needs("ContactPoint", "cpt-2", "value", "system"),
    _exactly_one("DataRequirement.codeFilter", "drq-1", "path", "searchParam"),
    _exactly_one("DataRequirement.dateFilter", "drq-2", "path", "searchParam"),
    Invariant(
        "ElementDefinition",
        "eld-2",
        "min cannot be above max",
        lambda n: not n.get("max", "*").isdecimal() or n.get("min", 0) <= int(n["max"][:18]),
    ),
    Invariant(
        "ElementDefinition",
        "eld-3",
        "max must be a number or *",
        lambda n: re.fullmatch(r"\*|[0-9]+", n.get("max", "*")),
    ),
    _not_both("ElementDefinition", "eld-5", "contentReference", "type"),
    _not_both("ElementDefinition", "eld-8", "fixed[x]", "pattern[x]"),
    _unique("ElementDefinition", "eld-13", "type", "code"),
    _unique("ElementDefinition", "eld-14", "constraint", "key"),
    _not_both("ElementDefinition", "eld-15", "defaultValue[x]", "meaningWhenMissing"),
    _needs("ElementDefinition", "eld-22", "sliceIsConstraining", "sliceName"),
    _at_least_one("ElementDefinition.slicing", "eld-1", "discriminator", "description"),
    _at_least_one("Expression", "exp-1", "expression", "reference"),
    Invariant("Narrative", "txt-1", "div must be well-formed XHTML with no scripts or forms", _is_plain_xhtml),
    # txt-2, against an empty narrative, is left out: HL7's own examples break it.
    _ordered("Period", "per-1", "start", "end"),
    Invariant("Range", "rng-2", "low cannot be above high", _range_ascends),
    Invariant(
        "Ratio",
        "rat-1",
        "needs both numerator and denominator",
        lambda n: ("numerator" in n) == ("denominator" in n) and ("numerator" in n or "extension" in n),
    ),
    _needs("Timing.repeat", "tim-1", "duration", "durationUnit"),
    _needs("Timing.repeat", "tim-2", "period", "periodUnit"),
    Invariant("Timing.repeat", "tim-4", "duration cannot be negative", lambda n: n.get("duration", 0) >= 0),
    Invariant("Timing.repeat", "tim-5", "period cannot be negative", lambda n: n.get("period", 0) >= 0),
    _needs("Timing.repeat", "tim-6", "periodMax", "period"),
    _needs("Timing.repeat", "tim-7", "durationMax", "duration"),
    _needs("Timing.repeat", "tim-8", "countMax", "count"),
    Invariant(
        "Timing.repeat",
        "tim-9",
        "offset needs a when other than C, CM, CD and CV",
        lambda n: "offset" not in n or ("when" in n and {"C", "CM", "CD", "CV"}.isdisjoint(n["when"])),
    ),
    _not_both("Timing.repeat", "tim-10", "timeOfDay", "when"),
    _not_both("TriggerDefinition", "trd-1", "data", "timing[x]"),
    _needs("TriggerDefinition", "trd-2", "condition", "data"),
    Invariant(
        "TriggerDefinition",
        "trd-3",
        "a named event needs name, a periodic one timing, and a data event data",
        lambda n: _has(n, {"name": "name", "peri": "timing[x]", "data": "data"}.get(n.get("type", "")[:4], "type")),
    ),
    # Resources.
    Invariant(
        "AllergyIntolerance",
        "ait-1",
        "needs clinicalStatus, unless it was entered in error",
        lambda n: "clinicalStatus" in n or _has_code(n, "verificationStatus", "entered-in-error"),
    ),
    *(
        Invariant(
            type_name,
            key,
            "cannot have clinicalStatus when it was entered in error",
            lambda n: not ("clinicalStatus" in n and _has_code(n, "verificationStatus", "entered-in-error")),
        )
        for type_name, key in (("AllergyIntolerance", "ait-2"), ("Condition", "con-5"))
    ),
    _at_least_one("Appointment.participant", "app-1", "type", "actor"),
    Invariant(
        "Appointment", "app-2", "needs both start and end, or neither", lambda n: _has(n, "start") == _has(n, "end")
    ),
    Invariant(
        "Appointment",
        "app-3",
        "needs start and end, unless it is proposed, cancelled or on a waitlist",
        lambda n: (_has(n, "start") and _has(n, "end")) or n.get("status") in ("proposed", "cancelled", "waitlist"),
    ),
    Invariant(
        "Appointment",
        "app-4",
        "cancelationReason needs the status cancelled or noshow",
        lambda n: "cancelationReason" not in n or n.get("status") in ("cancelled", "noshow"),
    ),
    _at_least_one("AppointmentResponse", "apr-1", "participantType", "actor"),
    _not_both("AuditEvent.entity", "sev-1", "name", "query"),
    Invariant(
        "Bundle",
        "bdl-1",
        "only a searchset or a history has a total",
        lambda n: "total" not in n or n.get("type") in ("searchset", "history"),
    ),
    Invariant(
        "Bundle",
        "bdl-2",
        "only a searchset's entries have search",
        lambda n: n.get("type") == "searchset" or not any("search" in entry for entry in n.get("entry", ())),
    ),
    Invariant(
        "Bundle",
        "bdl-3",
        "every entry of a batch, transaction or history has a request, and no other does",
        _entries_have("request", "batch", "transaction", "history"),
    ),
    Invariant(
        "Bundle",
        "bdl-4",
        "every entry of a response or history has a response, and no other does",
        _entries_have("response", "batch-response", "transaction-response", "history"),
    ),
    _at_least_one("Bundle.entry", "bdl-5", "resource", "request", "response"),
    Invariant("Bundle", "bdl-7", "two entries have the same fullUrl", _distinct_entries),
    Invariant(
        "Bundle.entry", "bdl-8", "fullUrl cannot name a version", lambda n: "/_history/" not in n.get("fullUrl", "")
    ),
    Invariant(
        "Bundle",
        "bdl-9",
        "a document needs an identifier with a system and a value",
        lambda n: n.get("type") != "document" or {"system", "value"} <= n.get("identifier", {}).keys(),
    ),
    Invariant(
        "Bundle", "bdl-10", "a document needs a timestamp", lambda n: n.get("type") != "document" or "timestamp" in n
    ),
    Invariant("Bundle", "bdl-11", "a document starts with a Composition", _starts_with("document", "Composition")),
    Invariant("Bundle", "bdl-12", "a message starts with a MessageHeader", _starts_with("message", "MessageHeader")),
    _not_both("CarePlan.activity", "cpl-3", "detail", "reference"),
    _at_least_one("Composition.section", "cmp-1", "text", "entry", "section"),
    _not_both("Composition.section", "cmp-2", "emptyReason", "entry"),
    _at_least_one("Condition.stage", "con-1", "summary", "assessment"),
    _at_least_one("Condition.evidence", "con-2", "code", "detail"),
    Invariant(
        "Condition",
        "con-4",
        "an abated condition needs the clinicalStatus inactive, remission or resolved",
        lambda n: not _has(n, "abatement[x]") or _has_code(n, "clinicalStatus", "inactive", "remission", "resolved"),
    ),
    _at_least_one("Consent", "ppc-1", "policy", "policyRule"),
    _exactly_one("CoverageEligibilityResponse.insurance.item", "ces-1", "category", "productOrService"),
    _not_both("FamilyMemberHistory", "fhs-1", "age[x]", "born[x]"),
    _needs("FamilyMemberHistory", "fhs-2", "estimatedAge", "age[x]"),
    _needs("Goal.target", "gol-1", "detail[x]", "measure"),
    Invariant(
        "Group", "grp-1", "only an actual group has members", lambda n: "member" not in n or n.get("actual", True)
    ),
    _at_least_one("Immunization.education", "imm-1", "documentType", "reference"),
    _at_least_one("ImmunizationRecommendation.recommendation", "imr-1", "vaccineCode", "targetDisease"),
    _at_least_one("InsurancePlan", "ipn-1", "identifier", "name"),
    Invariant("Linkage", "lnk-1", "needs two items or more", lambda n: len(n.get("item", ())) > 1),
    _not_both("List", "lst-1", "emptyReason", "entry"),
    Invariant(
        "List",
        "lst-2",
        "only a list of changes has deleted entries",
        lambda n: n.get("mode") == "changes" or not any("deleted" in entry for entry in n.get("entry", ())),
    ),
    Invariant(
        "List",
        "lst-3",
        "only a working list has dated entries",
        lambda n: n.get("mode") == "working" or not any("date" in entry for entry in n.get("entry", ())),
    ),
    _at_least_one("MedicationAdministration.dosage", "mad-1", "dose", "rate[x]"),
    _ordered("MedicationDispense", "mdd-1", "whenPrepared", "whenHandedOver"),
    _at_least_one("Observation.referenceRange", "obs-3", "low", "high", "text"),
    _not_both("Observation", "obs-6", "dataAbsentReason", "value[x]"),
    Invariant(
        "Observation",
        "obs-7",
        "cannot have a value when a component has the same code",
        lambda n: not ("component" in n and _has(n, "value[x]") and _repeats_own_code(n)),
    ),
    _at_least_one("Organization", "org-1", "identifier", "name"),
    Invariant(
        "Organization",
        "org-2",
        "cannot have a home address",
        lambda n: all(address.get("use") != "home" for address in n.get("address", ())),
    ),
    Invariant(
        "Organization",
        "org-3",
        "cannot have a home telecom",
        lambda n: all(telecom.get("use") != "home" for telecom in n.get("telecom", ())),
    ),
    Invariant(
        "Parameters.parameter",
        "inv-1",
        "needs exactly one of value[x], resource and part",
        lambda n: sum(_has(n, name) for name in ("value[x]", "resource", "part")) == 1,
    ),
    _at_least_one("Patient.contact", "pat-1", "name", "telecom", "address", "organization"),
    _not_both("QuestionnaireResponse.item", "qrs-1", "answer", "item"),
    _exactly_one("RequestGroup.action", "rqg-1", "resource", "action"),
    Invariant(
        "RiskAssessment.prediction",
        "ras-1",
        "probabilityRange must be in the UCUM unit %",
        lambda n: all(
            (bound.get("system"), bound.get("code")) == (UCUM, "%")
            for key, bound in n.get("probabilityRange", {}).items()
            if key in ("low", "high")
        ),
    ),
    Invariant(
        "RiskAssessment.prediction",
        "ras-2",
        "probability cannot be above 100",
        lambda n: n.get("probabilityDecimal", 0) <= 100,
    ),
    _needs("ServiceRequest", "prr-1", "orderDetail", "code"),
    _ordered("Task", "inv-1", "authoredOn", "lastModified"),
    _at_least_one("ValueSet.compose.include", "vsd-1", "valueSet", "system"),
    _needs("ValueSet.compose.include", "vsd-2", "concept", "system"),
    _not_both("ValueSet.compose.include", "vsd-3", "concept", "filter"),
]


@cache
def invariants(type_name: str) -> tuple[Invariant, ...]:
    return tuple(invariant for invariant in _ALL if invariant.type in lineage(type_name))


def contained_faults(resource: Resource, path: str) -> Iterator[Issue]:
    """The rules on contained resources (dom-2 to dom-5), for a resource that is otherwise valid."""

    def pointers(node: Resource) -> Iterator[str]:
        for _, element, value in descendants(node, node["resourceType"]):
            if element.primitive and (element.type in URI_TYPES or element.key == "reference"):
                yield value

    unreferenced = {f"#{inner.get('id')}" for inner in resource["contained"]}
    first: dict[str, int] = {}  # the position of each id
    for pointer in pointers(resource):
        unreferenced.discard(pointer)
        if not unreferenced:
            break
    for position, inner in enumerate(resource["contained"]):
        place = f"{path}.contained[{position}]"
        meta = inner.get("meta", {})
        if "id" in inner and first.setdefault(inner["id"], position) != position:
            yield Issue("invariant", "another contained resource has the same id", place)
        if "contained" in inner:
            yield Issue("invariant", "a contained resource cannot contain others (dom-2)", place)
        if f"#{inner.get('id')}" in unreferenced and "#" not in pointers(inner):
            yield Issue("invariant", 'nothing refers to it; give it an id and refer to it as "#id" (dom-3)', place)
        if "versionId" in meta or "lastUpdated" in meta:
            yield Issue("invariant", "a contained resource has no meta.versionId or meta.lastUpdated (dom-4)", place)
        if "security" in meta:
            yield Issue("invariant", "a contained resource has no meta.security (dom-5)", place)
