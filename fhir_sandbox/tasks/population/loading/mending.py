"""Making R4 of what vendors write in another form, where the value can mean only one thing."""

import re
from datetime import tzinfo

from fhir_sandbox.core.lossless_json import Json, Number, Resource, as_list, as_number, as_text
from fhir_sandbox.fhir.r4.dates import with_offset
from fhir_sandbox.fhir.r4.definitions import (
    NUMBER_TYPES,
    RESOURCE_TYPES,
    Element,
    elements,
    type_of,
    value_set,
)
from fhir_sandbox.fhir.r4.primitives import PRIMITIVES

_EMPTY = "an empty string, null, array or object was removed"
_ARRAY = "a single value was put in an array, or taken out of one"
_QUOTES = "quotes were put around a number that is text, or taken off a number or a boolean"
_SPACES = "spaces around a code, a URI or a date were removed"
_CASE = "a code was put in R4's letter case"
_TIME_FORM = "a date or a time was written in R4's form"
_NO_DATA = "a version id, or the name of a data type, was removed"
_UNDERSCORE = "extensions under a name such as _requester, which is only for primitives, were moved into the element"
_LOOSE_TIME = re.compile(
    r"(?P<day>\d{4}-\d\d-\d\d)[T ](?P<minute>\d\d:\d\d)(?P<second>:\d\d(\.\d+)?)?"
    r" ?(?:(?P<utc>Z)|(?P<hours>[+-]\d\d)(?::?(?P<minutes>\d\d))?)?",
    re.ASCII,
)
_MIDNIGHT = re.compile(r"00:00(:00(\.0+)?)?")


def mend(resource: Json, zone: tzinfo) -> dict[str, str]:
    """Mends the resource in place, and returns each kind of change with its first path. Other faults are left alone."""
    mender = _Mender(zone)
    if type(resource) is dict and str(resource.get("resourceType")) in RESOURCE_TYPES:
        mender.complex(resource, resource["resourceType"], resource["resourceType"])
    return mender.changes


def _is_empty(value: Json) -> bool:
    return value is None or value in ("", [], {})


class _Mender:
    def __init__(self, zone: tzinfo) -> None:
        self.zone = zone
        self.changes: dict[str, str] = {}

    def note(self, change: str, path: str) -> None:
        self.changes.setdefault(change, path)

    def complex(self, node: Resource, type_name: str, path: str) -> None:
        by_key = elements(type_name)
        for key in [key for key in node if key.startswith("_") and key[1:] in by_key]:
            self.place_extensions(node, by_key[key[1:]], f"{path}.{key}")
        for key in list(node):
            place = f"{path}.{key[:100]}"
            if self.says_nothing(type_name, key, node[key]):
                self.note(_NO_DATA, place)
                del node[key]
            elif key in by_key:
                node[key] = self.element(node[key], by_key[key], place)
            elif key.startswith("_") and key[1:] in by_key:
                for extensions in node[key] if type(node[key]) is list else [node[key]]:
                    if type(extensions) is dict:
                        self.complex(extensions, "Element", place)
        for key in [key for key in node if key in by_key and by_key[key].many]:
            self.remove_empty_items(node, key, f"{path}.{key}")
        for key in [key for key, value in node.items() if _is_empty(value)]:
            self.note(_EMPTY, f"{path}.{key[:100]}")
            del node[key]

    def place_extensions(self, node: Resource, element: Element, path: str) -> None:
        """The VA writes the reason why any element is absent under `_key`, as one object."""
        key = element.key
        extensions = node["_" + key]
        if _is_empty(extensions) or not _is_empty(node.get(key)):
            return
        if element.primitive:
            if element.many and type(extensions) is dict:
                self.note(_ARRAY, path)
                node["_" + key] = [extensions]
                node[key] = [None]
        elif all(type(item) is dict and item.keys() <= {"id", "extension"} for item in as_list(extensions)):
            self.note(_UNDERSCORE, path)
            node[key] = node.pop("_" + key)

    def says_nothing(self, type_name: str, key: str, value: Json) -> bool:
        """The server gives every resource its own version id. Some libraries name the type of every object."""
        if (type_name, key) == ("Meta", "versionId"):
            return not PRIMITIVES["id"].accepts(value)
        return key == "resourceType" and value == type_name and type_name not in RESOURCE_TYPES

    def remove_empty_items(self, node: Resource, key: str, path: str) -> None:
        """An array of primitives stays in step with `_key`, which has their extensions (R4 json.html#primitive)."""
        values = node[key]
        extensions = node.get("_" + key, [])
        if type(values) is not list or type(extensions) is not list:
            return
        length = max(len(values), len(extensions))
        pairs = zip(_padded(values, length), _padded(extensions, length), strict=True)
        kept = [pair for pair in pairs if pair != (None, None)]
        node[key] = [value for value, _ in kept]
        if "_" + key in node:
            node["_" + key] = [extension for _, extension in kept]
        if len(kept) < length or any(value == "" for value in values):
            self.note(_EMPTY, path)
        elif extensions and len(extensions) != len(values):
            self.note("an array and the array of its extensions were given one length", path)

    def element(self, value: Json, element: Element, path: str) -> Json:
        if _is_empty(value):
            return value
        if element.many:
            if type(value) is not list:
                self.note(_ARRAY, path)
                value = [value]
            return [self.value(item, element, f"{path}[{position}]") for position, item in enumerate(value)]
        if type(value) is list and len(value) == 1:
            self.note(_ARRAY, path)
            value = value[0]
        return self.value(value, element, path)

    def value(self, value: Json, element: Element, path: str) -> Json:
        if element.primitive:
            return self.primitive(value, element, path)
        if type(value) is not dict:
            return value
        type_name = type_of(element, value)
        if element.type != "Resource" or type_name in RESOURCE_TYPES:
            self.complex(value, type_name, path)
        if element.type != "Resource" and value.keys() == {"id"}:
            return {}
        return value

    def primitive(self, value: Json, element: Element, path: str) -> Json:
        accepts = PRIMITIVES[element.type].accepts
        if type(value) is str and not accepts(value) and value != value.strip():
            self.note(_SPACES, path)
            value = value.strip()
        if not accepts(value):
            mended, change = self.in_other_form(value, element.type)
            if accepts(mended):
                self.note(change, path)
                value = mended
        if element.binding and type(value) is str and value not in value_set(element.binding):
            codes = [code for code in value_set(element.binding) if code.lower() == value.lower()]
            if len(codes) == 1:
                self.note(_CASE, path)
                value = codes[0]
        return value

    def in_other_form(self, value: Json, type_name: str) -> tuple[Json, str]:
        """Returns the value as this type would have it, with the kind of that change."""
        if type(value) is not str:
            is_text = type_name in ("string", "code", "id") and type(value) in (int, Number)
            return as_text(value) if is_text else value, _QUOTES
        if type_name == "boolean":
            return {"true": True, "false": False}.get(value.lower()), _QUOTES
        if type_name in NUMBER_TYPES:
            number = as_number(value)
            is_whole = number is not None and value.removeprefix("-").isdecimal()
            return int(value) if is_whole else number, _QUOTES
        if type_name == "time":
            return value + ":00", _TIME_FORM
        return self.time(value, type_name)

    def time(self, text: str, type_name: str) -> tuple[str, str]:
        written = _LOOSE_TIME.fullmatch(text)
        if written is None:
            return text, _TIME_FORM
        clock = written["minute"] + (written["second"] or ":00")  # R4 lets unknown seconds be zero
        if type_name == "date":
            return written["day"] if _MIDNIGHT.fullmatch(clock) else text, _TIME_FORM
        local = f"{written['day']}T{clock}"
        if written["utc"]:
            return local + "Z", _TIME_FORM
        if written["hours"]:
            return f"{local}{written['hours']}:{written['minutes'] or '00'}", _TIME_FORM
        return with_offset(local, self.zone), f"a time with no zone was taken to be in {self.zone} (--timezone)"


def _padded(items: list[Json], length: int) -> list[Json]:
    """Returns the items with null for each that is empty, and for those that are lacking."""
    return [None if _is_empty(item) else item for item in items] + [None] * (length - len(items))
