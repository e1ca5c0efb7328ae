"""From a valid resource to its index rows."""

import html
import math
import re
from base64 import b64decode
from collections import deque
from collections.abc import Callable
from datetime import UTC, tzinfo
from functools import lru_cache
from typing import TypeAlias

from fhir_sandbox.core.lossless_json import Json, Resource, as_list
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import DAY, FOREVER, Span, period_span, span
from fhir_sandbox.fhir.r4.definitions import value_set
from fhir_sandbox.fhir.r4.units import UCUM
from fhir_sandbox.fhir.search.base_units import BASE_UNITS, convertible, dimension_code, in_base_units
from fhir_sandbox.fhir.search.parameters import (
    CANONICAL_KEY,
    CASELESS_TYPES,
    Path,
    index_key,
    indexed_paths,
    parameters,
    within,
)
from fhir_sandbox.fhir.search.text import caseless, composed, soundex, spellings, words, words_of_all

SEVERAL_PATIENTS = "*"
SECURITY_CONTEXT_KEY = index_key("reference:Binary.securityContext")  # no search parameter has it, but scopes need it
ATTACHMENT_KEY = index_key("reference:Attachment.url")  # for `_content`, of an attachment that lies in a Binary
CURRENCY = "urn:iso:std:iso:4217"
BEFORE_SPELLING = "\n"  # in a token's text, which has each of its spellings on a line
SHORT = DAY  # dates no longer than this are indexed apart, so that a scan for them has two bounds

Row: TypeAlias = tuple[int | float | str, ...]
Located: TypeAlias = tuple[Path, int, Json]  # a value, with its path and the position of its list item
_MOST_NESTED_LINKS = 100  # between the resources that one contains, whose routes could multiply without end
_PARTS = {
    "HumanName": ("text", "family", "given", "prefix", "suffix"),
    "Address": ("text", "line", "city", "district", "state", "postalCode", "country"),
}
_NOT_CONTENT = frozenset({"resourceType", "id", "meta", "system", "url", "reference", "data", "contentType", "div"})


class IndexRows:
    """Each row starts with its path's key, and the position of the top-level list item that holds the value."""

    __slots__ = ("content", "date", "narrative", "patient", "quantity", "reference", "string", "token")

    def __init__(self) -> None:
        self.token: list[Row] = []  # system, code, text
        self.string: list[Row] = []  # folded, exact
        self.date: list[tuple[int | None, ...]] = []  # the columns of DateIndex, from low on
        self.quantity: list[Row] = []  # low, high, system, code, unit
        self.reference: list[Row] = []  # type, target, version
        self.patient = ""  # the id of the one patient that the resource refers to
        self.content = ""
        self.narrative = ""


def extract(resource: Resource) -> IndexRows:
    rows = IndexRows()
    type_name = resource["resourceType"]
    paths = indexed_paths(type_name)
    has_contained = "contained" in resource
    pointers = []
    for key in resource:
        for path in paths.get(key, ()):
            add = _ADDERS[path.kind]
            for item, value in values_at(resource, path):
                add(rows, path, item, value)
                if has_contained and path.element.type == "Reference":
                    pointers.append((path, value.get("reference", "")))
    if has_contained:
        add_contained(rows, resource, pointers, indexed_values)
    if "url" in resource and "url" in parameters(type_name):
        rows.token.append((CANONICAL_KEY, 0, "", resource["url"], ""))
        if isinstance(resource.get("version"), str):
            for path_key in (CANONICAL_KEY, *parameters(type_name)["url"].keys):
                rows.token.append((path_key, 0, "", f"{resource['url']}|{resource['version']}", ""))
    if "securityContext" in resource:
        context = references.target(resource["securityContext"].get("reference", ""))
        if context and not context.base:
            rows.reference.append((SECURITY_CONTEXT_KEY, 0, context.type, context.id, ""))
    patients = {str(row[3]) for row in rows.reference if row[2] == "Patient" and row[3]}
    rows.patient = SEVERAL_PATIENTS if len(patients) > 1 else "".join(patients)
    narrative = resource.get("text")
    if isinstance(narrative, dict) and narrative.get("div"):
        rows.narrative = words(_without_markup(narrative["div"]))
    texts: list[str] = []
    urls: list[str] = []
    _collect_text(resource, texts, urls)
    for url in dict.fromkeys(urls):
        binary = references.target(url)
        if binary:
            rows.reference.append((ATTACHMENT_KEY, 0, binary.type, binary.id, binary.version or ""))
    rows.content = words_of_all(texts)
    return rows


def indexed_values(resource: Resource) -> list[Located]:
    by_key = indexed_paths(resource["resourceType"])
    paths = [path for key in resource for path in by_key.get(key, ())]
    return [(path, item, value) for path in paths for item, value in values_at(resource, path)]


def add_value(rows: IndexRows, path: Path, item: int, value: Json) -> None:
    _ADDERS[path.kind](rows, path, item, value)


def add_contained(
    rows: IndexRows,
    container: Resource,
    pointers: list[tuple[Path, str]],
    values_of: Callable[[Resource], list[Located]],
) -> None:
    """A chain goes on into a contained resource, and from there into another (R4 search.html#contained).

    `pointers` has the path and the text of each of the container's references.
    """
    by_reference = {f"#{inner.get('id')}": inner for inner in container["contained"]}
    waiting = deque((path, reference, frozenset[str]()) for path, reference in dict.fromkeys(pointers))
    spare = _MOST_NESTED_LINKS
    while waiting:
        outer, reference, visited = waiting.popleft()
        if reference not in by_reference:
            continue
        inner = by_reference[reference]
        type_name = inner["resourceType"]
        rows.token.append((outer.contained_key, 0, "", type_name, ""))
        for path, item, value in values_of(inner):
            nested = within(outer, type_name, path)
            add_value(rows, nested, item, value)
            onward = value.get("reference") if path.element.type == "Reference" else None
            if onward in by_reference and reference not in visited and spare:
                spare -= 1
                waiting.append((nested, onward, visited | {reference}))


def values_at(resource: Resource, path: Path) -> list[tuple[int, Json]]:
    if path.kind == "deceased":
        return [(0, resource.get("deceasedBoolean", "deceasedDateTime" in resource))]
    first = resource.get(str(path.steps[0]))
    if type(first) is not list and len(path.steps) == 1:  # as most are
        return [] if first is None else [(0, first)]
    nodes = list(enumerate(as_list(first)))
    for step in path.steps[1:]:
        if isinstance(step, str):
            nodes = [(item, child) for item, node in nodes if step in node for child in as_list(node[step])]
        elif isinstance(step, int):
            nodes = [(item, node) for item, node in nodes if item == step]
        else:
            nodes = [(item, node) for item, node in nodes if node.get(step[0]) == step[1]]
    return [(item, node) for item, node in nodes if node is not None]


def _add_token(rows: IndexRows, path: Path, item: int, value: Json) -> None:
    element = path.element
    add = rows.token.append
    if element.type in ("CodeableConcept", "Coding"):
        codings = value.get("coding", ()) if element.type == "CodeableConcept" else (value,)
        for coding in codings:
            display = _token_text(coding.get("display", ""))
            add((path.key, item, coding.get("system", ""), coding.get("code", ""), display))
        if "text" in value and all(coding.get("display") != value["text"] for coding in codings):
            add((path.key, item, "", "", _token_text(value["text"])))
    elif element.type in ("Identifier", "ContactPoint"):
        kind = value.get("type", {})
        code = value.get("value", "")
        if element.type in CASELESS_TYPES:
            code = caseless(code)
        add((path.key, item, value.get("system", ""), code, _token_text(kind.get("text", ""))))
        for coding in kind.get("coding", ()):
            add((path.second_key, item, f"{coding.get('system')}|{coding.get('code')}", value.get("value", ""), ""))
    elif element.type in CASELESS_TYPES:
        add((path.key, item, "", caseless(value), ""))
    elif element.type == "boolean":
        add((path.key, item, "", "true" if value else "false", ""))
    else:
        system = value_set(element.binding).get(value, "") if element.binding else ""
        add((path.key, item, system, value, ""))
        if element.type == "canonical" and "|" in value:
            add((path.key, item, "", value.partition("|")[0], ""))


@lru_cache(maxsize=4096)
def _token_text(text: str) -> str:
    if not text:
        return ""
    return BEFORE_SPELLING + BEFORE_SPELLING.join(spellings(text))


def _text_parts(path: Path, value: Json) -> list[str]:
    if path.element.primitive:
        return [value]
    return [part for key in _PARTS[path.element.type] for part in as_list(value.get(key)) if part]


def _add_string(rows: IndexRows, path: Path, item: int, value: Json) -> None:
    """Only the first row of a text has it exactly, and only that row is sorted by."""
    for part in _text_parts(path, value):
        first, *others = spellings(part)
        rows.string.append((path.key, item, first, composed(part)))
        rows.string += [(path.key, item, spelling, "") for spelling in others]
    # Either half of "Carreño Quiñones" finds it (R4 search.html#string).
    family = None
    if path.element.type == "HumanName":
        family = value.get("family")
    elif path.element.key == "family":
        family = value
    if family:
        halves = spellings(family.partition(",")[0])[0].split()
        rows.string += [(path.key, item, half, "") for half in halves[1:]]


def _add_phonetic(rows: IndexRows, path: Path, item: int, value: Json) -> None:
    spoken = dict.fromkeys(
        name for part in _text_parts(path, value) for name in (part, *part.replace("-", " ").split())
    )
    rows.string += [(path.key, item, soundex(name), name) for name in spoken]


def _date_limits(type_name: str, value: Json) -> tuple[list[str], list[str]]:
    """Returns the dates at which a value may start, and those at which it may end. An empty one is an open side.

    Only a Timing's outer limits count (R4 search.html#date).
    """
    if type_name == "Period":
        has_limit = "start" in value or "end" in value
        return ([value.get("start", "")], [value.get("end", "")]) if has_limit else ([], [])
    if type_name != "Timing":
        return [value], [value]
    events = [event for event in value.get("event", ()) if event]
    starts, ends = _date_limits("Period", value.get("repeat", {}).get("boundsPeriod", {}))
    return events + starts, events + ends


def _earliest(starts: list[str], zone: tzinfo = UTC) -> int | None:
    spans = (span(text, zone) for text in starts)
    return min((when.low if when else -FOREVER for when in spans), default=None)


def _latest(ends: list[str], zone: tzinfo = UTC) -> int | None:
    spans = (span(text, zone) for text in ends)
    return max((when.high if when else FOREVER for when in spans), default=None)


def date_span(type_name: str, value: Json, zone: tzinfo = UTC) -> Span | None:
    """Returns the time that a date, Period or Timing covers."""
    if type_name == "Period":
        return period_span(value, zone) if "start" in value or "end" in value else None
    if type_name != "Timing":
        return span(value, zone)
    starts, ends = _date_limits(type_name, value)
    low = _earliest(starts, zone)
    high = _latest(ends, zone)
    return None if low is None or high is None else Span(low, high)


def _add_date(rows: IndexRows, path: Path, item: int, value: Json) -> None:
    """A row serves sandboxes of every zone, so it holds the dates that have no time apart from those that do."""
    when = date_span(path.element.type, value)
    if when is None:
        return
    row = (path.key, item, when.low, when.high, int(when.high - when.low > SHORT))
    if when.has_time and type(value) is str:  # as most are
        rows.date.append((*row, None, None, None, None))
        return
    starts, ends = _date_limits(path.element.type, value)
    rows.date.append((*row, *_by_days_and_times(_earliest, starts), *_by_days_and_times(_latest, ends)))


def _by_days_and_times(outermost: Callable[[list[str]], int | None], dates: list[str]) -> tuple[int | None, int | None]:
    """Returns the outermost of the dates with no time, and that of the others. With none of the first, neither."""
    days = [text for text in dates if text and "T" not in text]
    if not days:
        return None, None
    return outermost(days), outermost([text for text in dates if not text or "T" in text])


def _add_quantity(rows: IndexRows, path: Path, item: int, value: Json) -> None:
    if path.element.primitive:
        value = {"value": value}
    low = high = value
    if path.element.type == "Range":
        low = value.get("low", {})
        high = value.get("high", {})
    if "value" not in low and "value" not in high:
        return
    quantity = low if "value" in low else high
    system = quantity.get("system", "")
    code = quantity.get("code", "")
    text = quantity.get("unit", "")
    if "currency" in quantity:
        system = CURRENCY
        code = quantity["currency"]
    rows.quantity.append((path.key, item, *_bounds(low, high, float), system, code, text))
    measure = convertible(code if system == UCUM and code else text)
    if measure:
        # A unit that is only a text is converted for sorting, and no search for a UCUM code finds it.
        dimension = dimension_code(measure) if system == UCUM and code else ""
        bounds = _bounds(low, high, lambda number: in_base_units(number, measure))
        rows.quantity.append((path.key, item, *bounds, BASE_UNITS, dimension, ""))


def _bounds(low: Json, high: Json, as_float: Callable[[Json], float]) -> tuple[float, float]:
    """Returns both bounds, which are included. A comparator, or a Range with one end, leaves the other side open."""
    least = as_float(low["value"]) if "value" in low else -math.inf
    most = least
    if high is not low:
        most = as_float(high["value"]) if "value" in high else math.inf
    match low.get("comparator"):
        case "<":
            return -math.inf, math.nextafter(most, -math.inf)
        case "<=":
            return -math.inf, most
        case ">":
            return math.nextafter(least, math.inf), math.inf
        case ">=":
            return least, math.inf
    return least, most


def _add_reference(rows: IndexRows, path: Path, item: int, value: Json) -> None:
    if path.element.type == "Resource":
        rows.reference.append((path.key, item, value["resourceType"], value.get("id", ""), ""))
        return
    is_reference = path.element.type == "Reference"
    text = value.get("reference", "") if is_reference else value
    declared = value.get("type", "").rpartition("/")[2] if is_reference else ""
    target = references.target(text)
    if is_reference and value.get("identifier"):
        system = value["identifier"].get("system", "")
        code = value["identifier"].get("value", "")
        rows.token.append((path.second_key, item, system, code, target.type if target else declared))
    if target and not target.base:
        rows.reference.append((path.key, item, target.type, target.id, target.version or ""))
    elif target and is_reference:
        rows.reference.append((path.key, item, target.type, str(target), target.version or ""))
    else:
        # A reference with only a display, or to a contained resource, is still not `:missing`.
        rows.reference.append((path.key, item, declared, text, ""))


_ADDERS: dict[str, Callable[[IndexRows, Path, int, Json], None]] = {
    "token": _add_token,
    "uri": _add_token,
    "deceased": _add_token,
    "string": _add_string,
    "phonetic": _add_phonetic,
    "date": _add_date,
    "number": _add_quantity,
    "quantity": _add_quantity,
    "reference": _add_reference,
}


def _without_markup(markup: str) -> str:
    return html.unescape(re.sub(r"<[/!?]?[A-Za-z-][^<>]*>", " ", markup))


def _collect_text(node: dict[str, Json], texts: list[str], binary_urls: list[str]) -> None:
    for key, value in node.items():
        kind = type(value)
        if kind is str:
            if key not in _NOT_CONTENT:
                texts.append(value)
            elif key == "div":
                texts.append(_without_markup(value))
            elif key == "data":
                texts.append(attachment_text(node))
            elif key == "url" and value.startswith("Binary/"):
                binary_urls.append(value)
        elif kind is dict:
            if key != "meta":
                _collect_text(value, texts, binary_urls)
        elif kind is list:
            for item in value:
                if type(item) is dict:
                    _collect_text(item, texts, binary_urls)
                elif type(item) is str:
                    texts.append(item)


def charset_of(media_type: str) -> str:
    declared = re.search(r"charset=\"?(utf-16(?:le|be)?|iso-8859-1|windows-1252)\b", media_type, re.IGNORECASE)
    return declared[1] if declared else "utf-8"


def attachment_text(node: dict[str, Json]) -> str:
    """Returns the text that an Attachment or a Binary holds, if it holds text."""
    media_type = str(node.get("contentType", "")).lower()
    if not (media_type.startswith("text/") and isinstance(node.get("data"), str)):
        return ""
    text = b64decode(node["data"]).decode(charset_of(media_type), "replace")
    return _without_markup(text) if "html" in media_type else text
