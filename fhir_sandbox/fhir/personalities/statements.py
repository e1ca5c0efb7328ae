"""From a CapabilityStatement to the keys of a personality (R4 capabilitystatement.html).

Servers' statements are often not valid R4, so whatever has an unexpected shape is passed over.
"""

import re
from dataclasses import dataclass

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, as_list, as_text, show
from fhir_sandbox.fhir.personalities.personality import SYSTEM_INTERACTIONS, TYPE_INTERACTIONS
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.search.parameters import COMPARTMENTS, parameters

EXPECTATION = "http://hl7.org/fhir/StructureDefinition/capabilitystatement-expectation"
COMBINATION = "http://hl7.org/fhir/StructureDefinition/capabilitystatement-search-parameter-combination"
_RELEASES = {"0": "DSTU1", "1": "DSTU2", "3": "STU3", "5": "R5", "6": "R6"}
_USE_R4 = "fetch /metadata from the server's R4 endpoint"
_CONDITIONAL_READS = {
    "modified-since": ["if-modified-since"],
    "not-match": ["if-none-match"],
    "full-support": ["if-modified-since", "if-none-match"],
}
_EXPORTS = {"patient-export": "Patient", "group-export": "Group"}


def read_statement(statement: dict[str, Json]) -> dict[str, Json]:
    """Raises ValueError unless it is an R4 statement of a server that offers something."""
    _require_r4(statement)
    rests = [rest for rest in _objects(statement, "rest") if rest.get("mode", "server") == "server"]
    reader = _Reader(is_requirements=statement.get("kind") == "requirements")
    keys = reader.server({key: _joined(rests, key) for key in {key for rest in rests for key in rest}})
    if not keys["types"]:
        cause = "the statement gives no R4 type an interaction, under a rest with the mode server"
        raise ValueError(f"{cause}; fetch the whole of /metadata, with no _summary")
    return {"name": _name(statement)} | keys


def _require_r4(statement: dict[str, Json]) -> None:
    kind = statement.get("resourceType")
    if kind == "Conformance":
        raise ValueError(f"this is a DSTU2 Conformance, and not an R4 CapabilityStatement; {_USE_R4}")
    if kind != "CapabilityStatement":
        raise ValueError(f"its resourceType is {show(kind)}; give the CapabilityStatement that /metadata serves")
    version = as_text(statement.get("fhirVersion") or "")
    if version[:1] in _RELEASES:
        raise ValueError(f"the statement is for FHIR {shorten(version, 20)} ({_RELEASES[version[0]]}); {_USE_R4}")


def _name(statement: dict[str, Json]) -> str:
    names = [software.get("name") for software in _objects(statement, "software")]
    names += [statement.get("title"), statement.get("name")]
    plain = [" ".join(name.split()) for name in names if isinstance(name, str)]
    return next((shorten(name, 100) for name in plain if name and name.isprintable()), "custom")


def _objects(node: dict[str, Json], key: str) -> list[dict[str, Json]]:
    return [item for item in as_list(node.get(key)) if isinstance(item, dict)]


def _joined(nodes: list[dict[str, Json]], key: str) -> list[Json]:
    return [item for node in nodes for item in as_list(node.get(key))]


def _extensions(node: Json, url: str) -> list[dict[str, Json]]:
    listed = _objects(node, "extension") if isinstance(node, dict) else []
    return [extension for extension in listed if extension.get("url") == url]


def _expectation(node: Json) -> Json:
    return next((extension.get("valueCode") for extension in _extensions(node, EXPECTATION)), None)


@dataclass(frozen=True)
class _Reader:
    """Of requirements, as an implementation guide publishes them, only what every conforming server has is kept.

    A real server may copy a guide's SHOULD and MAY onto things that it has, so its statement keeps those.
    """

    is_requirements: bool

    def keeps(self, node: Json) -> bool:
        if self.is_requirements:
            return _expectation(node) in (None, "SHALL")
        return _expectation(node) not in ("SHOULD-NOT", "SHALL-NOT")

    def kept(self, node: dict[str, Json], key: str) -> list[dict[str, Json]]:
        return [item for item in _objects(node, key) if self.keeps(item)]

    def texts(self, node: dict[str, Json], key: str) -> list[str]:
        """Returns the texts of an element, whose expectations lie in `_key` (R4 json.html#primitive)."""
        marks = dict(enumerate(as_list(node.get(f"_{key}"))))
        values = [value for at, value in enumerate(as_list(node.get(key))) if self.keeps(marks.get(at))]
        return [as_text(value).strip() for value in values if isinstance(value, str | bool)]

    def named(self, node: dict[str, Json], key: str, inner: str) -> list[str]:
        """Returns such things as the code of each interaction, which some servers write as bare text."""
        names = [
            item.get(inner) if isinstance(item, dict) else item for item in as_list(node.get(key)) if self.keeps(item)
        ]
        return [name.strip() for name in names if isinstance(name, str) and name.strip()]

    def server(self, rest: dict[str, Json]) -> dict[str, Json]:
        types: dict[str, dict[str, list[Json]]] = {}
        for resource in self.kept(rest, "resource"):
            type_name = as_text(resource.get("type", "")).strip()
            if type_name in RESOURCE_TYPES:
                offer = types.setdefault(type_name, {})  # a type may be listed once for each profile
                for key, items in self.offer(type_name, resource).items():
                    offer[key] = offer.get(key, []) + items

        # Many servers list the operations of their types here, and the definition then tells the type.
        system_operations = []
        for owner, name in map(_operation, self.kept(rest, "operation")):
            if owner is None:
                system_operations.append(name)
            for type_name, offer in types.items():
                if type_name == owner or (owner is None and name != "export" and offer["interactions"]):
                    offer["operations"].append(name)

        compartments = " ".join(self.texts(rest, "compartment")).lower()
        interactions = self.named(rest, "interaction", "code")
        return {
            "other_types": False,
            "interactions": [name for name in SYSTEM_INTERACTIONS if name in interactions],
            "operations": sorted(set(filter(None, system_operations))),
            "parameters": sorted(set(self.parameters("Resource", rest))),
            "compartments": [name for name in COMPARTMENTS if re.search(rf"\b{name.lower()}\b", compartments)],
            "types": {
                name: _tidied(offer)
                for name, offer in sorted(types.items())
                if offer["interactions"] or offer["operations"]
            },
        }

    def offer(self, type_name: str, resource: dict[str, Json]) -> dict[str, list[Json]]:
        interactions = self.interactions(resource)
        names = self.parameters(type_name, resource)
        required = []
        if self.is_requirements:
            combinations = [_required_in(item) for item in _extensions(resource, COMBINATION) if self.keeps(item)]
            marked = [item for item in _objects(resource, "searchParam") if _expectation(item) == "SHALL"]
            required = [[name] for name in self.parameters(type_name, {"searchParam": marked})]
            required += filter(None, combinations)
            names += [name for combination in required for name in combination]
            if required:  # US Core demands searches of ServiceRequest, and marks its search-type as a MAY
                interactions.append("search-type")
        return {
            "interactions": interactions,
            "operations": [_operation(item)[1] for item in self.kept(resource, "operation")],
            "parameters": names,
            "includes": _includes(type_name, self.texts(resource, "searchInclude")),
            "revincludes": _includes(type_name, self.texts(resource, "searchRevInclude")),
            "required": required,
        }

    def interactions(self, resource: dict[str, Json]) -> list[str]:
        codes = [code.lower() for code in self.named(resource, "interaction", "code")]
        names = [code for code in codes if code in TYPE_INTERACTIONS]

        def says(key: str) -> str:
            return "".join(self.texts(resource, key)[:1])

        implied = {
            "conditional-create": "create" in names and says("conditionalCreate") == "true",
            "conditional-update": "update" in names and says("conditionalUpdate") == "true",
            # R4 has no element for it.
            "conditional-patch": "patch" in names and says("conditionalUpdate") == "true",
            "conditional-delete": "delete" in names and says("conditionalDelete") in ("single", "multiple", "true"),
            "update-create": "update" in names and says("updateCreate") == "true",
            "past-versions": "vread" in names and says("readHistory") != "false",
        }
        names += [name for name, is_offered in implied.items() if is_offered]
        return names + _CONDITIONAL_READS.get(says("conditionalRead"), [])

    def parameters(self, type_name: str, node: dict[str, Json]) -> list[str]:
        """Epic's statement has `_lastupdated`, so a name is spelt as R4 spells it."""
        spellings = {name.lower(): name for name in parameters(type_name)}
        return [spellings.get(name.lower(), name) for name in self.named(node, "searchParam", "name")]


def _required_in(combination: dict[str, Json]) -> list[str]:
    return sorted(
        as_text(part["valueString"]) for part in _extensions(combination, "required") if "valueString" in part
    )


def _operation(listed: dict[str, Json]) -> tuple[str | None, str]:
    """Returns the type that the operation's definition names, if any, and the name by which it is called.

    That is the name in HL7's definition where it has one, since Oracle Health lists $docref under another.
    """
    definition = listed.get("definition")
    url = as_text(definition.get("reference", "") if isinstance(definition, dict) else definition or "")
    defined = url.partition("|")[0].rpartition("/")[2]
    if defined in _EXPORTS:
        return _EXPORTS[defined], "export"
    prefix, _, rest = defined.partition("-")
    owner = prefix if prefix in RESOURCE_TYPES else None
    if url.startswith("http://hl7.org/fhir/") and "/OperationDefinition/" in url:
        return owner, rest if owner or prefix == "Resource" else defined
    name = as_text(listed.get("name") or "").strip().removeprefix("$")
    if name in _EXPORTS:
        return _EXPORTS[name], "export"
    return owner, name


def _includes(type_name: str, listed: list[str]) -> list[str]:
    """Servers write Patient:organization, Patient.organization, or the parameter alone."""
    includes = [text.replace(".", ":") for item in listed for text in item.replace(",", " ").split()]
    return [text if text == "*" or ":" in text else f"{type_name}:{text}" for text in includes]


def _tidied(offer: dict[str, list[Json]]) -> dict[str, Json]:
    """Sorts each list and drops its repeats, and leaves out what another item covers."""
    tidied: dict[str, Json] = {key: sorted(set(filter(None, offer[key]))) for key in offer if key != "required"}
    for key in ("includes", "revincludes"):
        if "*" in tidied[key]:
            tidied[key] = ["*"]
    combinations = {frozenset(names) for names in offer["required"]}
    least = [sorted(names) for names in combinations if not any(other < names for other in combinations)]
    if least:
        tidied["required"] = sorted(least)
    return tidied
