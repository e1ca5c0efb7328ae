"""From a query string to a Query (R4 search.html)."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace
from urllib.parse import parse_qsl

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, named, no_such_element, no_such_type
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.criteria import (
    RESULT_PARAMETERS,
    CriteriaReader,
    UnknownName,
    check_target,
    find_parameter,
    find_reference,
)
from fhir_sandbox.fhir.search.parameters import ANY_TYPE
from fhir_sandbox.fhir.search.query import Branch, Criterion, Include, Query, Sort
from fhir_sandbox.fhir.search.values import Setting

Pairs = Sequence[tuple[str, str]]
MAX_PARAMETERS = 200
MAX_SORT_KEYS = 8
GENERAL_PARAMETERS = ("_format", "_pretty")  # any request may have them, and they are no part of a search
_RESPELT = {("_totalMethod", "count"): ("_total", "accurate")}  # as fhirpy asks for a count
_CHOICES = {"_total": ("none", "estimate", "accurate"), "_summary": ("true", "text", "data", "count", "false")}


def read_pairs(query: str) -> list[tuple[str, str]]:
    try:
        pairs = parse_qsl(query, keep_blank_values=True, errors="strict", max_num_fields=MAX_PARAMETERS)
    except UnicodeDecodeError:
        raise FhirError(400, "the query string is not UTF-8; percent-encode it as UTF-8") from None
    except ValueError:
        raise FhirError(400, f"a request can have {MAX_PARAMETERS} parameters at most", "too-costly") from None
    if any("\0" in key or "\0" in value for key, value in pairs):
        raise FhirError(400, "the query string has a NUL character; remove it")
    return pairs


def read_count(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]+", text):
        raise FhirError(400, f'{name}: "{shorten(text)}" is not a whole number from 0', "value")
    return int(text.lstrip("0")[:18] or 0)


def read_types(text: str) -> list[str]:
    types = list(dict.fromkeys(name.strip() for name in text.split(",")))
    for name in types:
        if name not in RESOURCE_TYPES:
            raise FhirError(400, f"_type: {no_such_type(name)}", "value")
    return types


def read_query(types: Sequence[str], pairs: Pairs, setting: Setting, lenient: bool = False) -> Query:
    """Raises FhirError for anything that would not take effect; `lenient` drops unknown names instead."""
    reader = _QueryReader(types, setting, lenient)
    for pair in pairs:
        key, text = _RESPELT.get(pair, pair)
        try:
            used = reader.read(key, text)
            if used:
                reader.used.append((key, used))
        except UnknownName:
            if not lenient:
                raise
    branches = tuple(Branch(name, tuple(reader.criteria[name]), tuple(reader.sort[name])) for name in types)
    if reader.query.elements and reader.query.summary not in (None, "false", "count"):
        raise FhirError(400, "_elements and _summary each choose what is returned; use one of them")
    if reader.query.includes and reader.query.summary == "text":
        raise FhirError(400, "_summary=text cannot be used with _include or _revinclude")
    return replace(reader.query, branches=branches, used=tuple(reader.used))


def read_condition(type_name: str, pairs: Pairs, setting: Setting) -> Branch:
    """Reads the search of a conditional write or reference, in which nothing may be ignored."""
    for key, text in pairs:
        if not text:
            raise FhirError(400, f"{shorten(key)} has no value, and a condition cannot ignore it")
    branch = read_query([type_name], pairs, setting).branches[0]
    if not branch.criteria:
        raise FhirError(400, f"name one resource, as {type_name}/id, or give a condition, as {type_name}?identifier=1")
    return branch


class _QueryReader:
    def __init__(self, types: Sequence[str], setting: Setting, lenient: bool) -> None:
        self.types = types
        self.lenient = lenient
        self.setting = setting
        self.reader = CriteriaReader(setting)
        self.criteria: dict[str, list[Criterion]] = {name: [] for name in types}
        self.sort: dict[str, list[Sort]] = {name: [] for name in types}
        self.query = Query(())
        self.used: list[tuple[str, str]] = []

    def read(self, key: str, text: str) -> str:
        """Reads one parameter, and returns the part of its value that took effect."""
        name, _, modifier = key.partition(":")
        if not text:
            # R4 ignores a parameter with no value, but a mistyped one is still refused.
            if name not in (*RESULT_PARAMETERS, "_has", "_content", "_text"):
                find_parameter(self.types[0], name.partition(".")[0], self.setting)
        elif name not in RESULT_PARAMETERS:
            # Every type is read first, so that a name which one of them lacks is dropped for all.
            criteria = [self.reader.read(type_name, key, text) for type_name in self.types]
            for type_name, criterion in zip(self.types, criteria, strict=True):
                self.criteria[type_name].append(criterion)
        elif name in ("_include", "_revinclude"):
            if modifier not in ("", "iterate"):
                raise UnknownName(f'{name} does not support the modifier ":{shorten(modifier)}"; use ":iterate"')
            includes = [self.include(name, part, bool(modifier)) for part in text.split(",")]
            includes += [more for include in includes for more in self.custom_includes(include)]
            self.query = replace(self.query, includes=(*self.query.includes, *includes))
        elif modifier:
            hint = "; write _sort=-date" if name == "_sort" else ""
            raise UnknownName(f"{name} takes no modifier{hint}")
        elif name == "_sort":
            return ",".join(part for part in text.split(",") if self.sort_by(part.strip()))
        elif name == "_elements":
            return ",".join(part for part in text.split(",") if self.keep(part.strip()))
        else:
            self.option(name, text)
        return text

    def option(self, name: str, text: str) -> None:
        if any(key == name and earlier != text for key, earlier in self.used):
            raise FhirError(400, f"{name} is given twice, with different values; keep one")
        if name == "_count":
            self.query = replace(self.query, count=read_count(name, text))
        elif text not in _CHOICES[name]:
            raise FhirError(400, f'{name} cannot be "{shorten(text)}"{suggest(text, _CHOICES[name])}', "value")
        elif name == "_total":
            self.query = replace(self.query, total=text != "none")
        else:
            self.query = replace(self.query, summary=text)

    def sort_by(self, key: str) -> bool:
        try:
            parameters = [find_parameter(type_name, key.removeprefix("-"), self.setting) for type_name in self.types]
        except UnknownName as fault:
            if self.lenient:
                return False
            raise UnknownName(f"_sort: {fault}") from None
        if len({parameter.kind for parameter in parameters}) > 1 or parameters[0].kind == "composite":
            raise FhirError(400, f"_sort: {key} is a composite, or differs in kind between the types")
        if len(self.sort[self.types[0]]) == MAX_SORT_KEYS:
            raise FhirError(400, f"_sort can have {MAX_SORT_KEYS} keys at most", "too-costly")
        for type_name, parameter in zip(self.types, parameters, strict=True):
            self.sort[type_name].append(Sort(parameter, key.startswith("-"), self.setting.zone))
        return True

    def keep(self, typed: str) -> bool:
        """`_elements` names top-level elements; clients also send `resourceType`, and `Patient.name`."""
        owner, _, name = typed.rpartition(".")
        types = RESOURCE_TYPES if self.types[0] == ANY_TYPE else self.types
        if name != "resourceType" and not any(
            owner in ("", type_name) and named(type_name, name) for type_name in types
        ):
            if self.lenient:
                return False
            cause = "only top-level elements can be chosen" if owner else no_such_element(self.types[0], name)
            raise UnknownName(f"_elements={shorten(typed)}: {cause}")
        self.query = replace(self.query, elements=(*self.query.elements, name))
        return True

    def custom_includes(self, include: Include) -> list[Include]:
        """Returns what a `*` stands for, beyond the built-in parameters."""
        if include.parameter:
            return []
        return [
            include._replace(source=source, parameter=parameter)
            for source, parameter in self.setting.custom.usable()
            if parameter.kind == "reference" and source != ANY_TYPE and include.source in (None, source)
        ]

    def include(self, name: str, text: str, iterate: bool) -> Include:
        reverse = name == "_revinclude"
        self.reader.spend(50)
        if text == "*":
            return Include(None, None, None, reverse, iterate)
        source, *rest = text.split(":")
        if len(rest) not in (1, 2):
            raise FhirError(400, f'{name}: "{shorten(text)}" should look like Observation:subject', "value")
        if source not in RESOURCE_TYPES:
            raise UnknownName(f"{name}: {no_such_type(source)}")
        parameter = None if rest[0] == "*" else find_reference(source, rest[0], self.setting)
        target = rest[1] if len(rest) == 2 else None
        if target is not None and parameter:
            check_target(parameter, target)
        elif target is not None and target not in RESOURCE_TYPES:
            raise UnknownName(f"{name}: {no_such_type(target)}")
        starts: Set[str] = RESOURCE_TYPES
        if not reverse:
            starts = {source}
        elif target:
            starts = {target}
        elif parameter:
            starts = parameter.targets
        if not iterate and self.types[0] != ANY_TYPE and starts.isdisjoint(self.types):
            cause = f"{name}={text} does not start from {self.types[0]}"
            raise FhirError(400, f"{cause}; to follow it from included resources, use {name}:iterate")
        return Include(source, parameter, target, reverse, iterate)
