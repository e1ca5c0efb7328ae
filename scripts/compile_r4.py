"""Compile HL7's R4 definitions (CC0) into the table of facts in fhir_sandbox/fhir/r4/definitions.json.

npm pack hl7.fhir.r4.examples@4.0.1
python scripts/compile_r4.py hl7.fhir.r4.examples-4.0.1.tgz
"""

import json
import re
import sys
import tarfile
from collections import defaultdict
from pathlib import Path
from typing import Any

Json = Any
TABLE = Path(__file__).parents[1] / "fhir_sandbox/fhir/r4/definitions.json"
BUNDLES = ("types", "resources", "searchParams", "valueset-expansions")
COMPARTMENTS = ("device", "encounter", "patient", "practitioner", "relatedPerson")
# Grammars, of which the published expansions are only samples.
OPEN_VALUE_SETS = {"mimetypes", "ucum-units", "currencies"}


def read(archive: Path) -> dict[str, Json]:
    names = {f"Bundle-{name}" for name in BUNDLES} | {f"CompartmentDefinition-{name}" for name in COMPARTMENTS}
    files = {}
    with tarfile.open(archive) as tar:
        for member in tar:
            if (name := Path(member.name).stem) in names and (file := tar.extractfile(member)):
                files[name] = json.load(file)
    return files


def last(url: str) -> str:
    return url.partition("|")[0].rpartition("/")[2]


def type_name(declared: Json) -> str:
    if "fhirpath" in declared["code"]:
        return str(declared["extension"][0]["valueUrl"])
    return last(declared["profile"][0]) if "profile" in declared else str(declared["code"])


def element_facts(element: Json, value_sets: dict[str, Json]) -> Json:
    facts: dict[str, Json] = {}
    if "contentReference" in element:
        facts["types"] = [element["contentReference"].removeprefix("#")]
    elif element["type"][0]["code"] in ("BackboneElement", "Element"):
        facts["types"] = [element["path"]]
    else:
        facts["types"] = ["id"] if element["path"] == "Resource.id" else [type_name(each) for each in element["type"]]
    flags = {"required": element["min"] > 0, "many": element["max"] != "1", "summary": element.get("isSummary")}
    facts |= {name: 1 for name, value in flags.items() if value}
    targets = {last(url) for each in element.get("type", []) for url in each.get("targetProfile", [])}
    if targets and "Resource" not in targets:
        facts["targets"] = sorted(targets)
    binding = element.get("binding", {})
    if binding.get("strength") == "required" and last(binding.get("valueSet", "")) in value_sets:
        facts["binding"] = last(binding["valueSet"])
    return facts


def compile_types(structures: list[Json], value_sets: dict[str, Json]) -> dict[str, Json]:
    types: dict[str, Json] = {}
    for structure in structures:
        if structure["kind"] not in ("resource", "complex-type"):
            continue
        name = structure["id"]
        types[name] = {"base": last(structure.get("baseDefinition", "")), "elements": {}}
        for element in structure["snapshot"]["element"][1:]:
            if not element["base"]["path"].startswith(name + ".") or structure.get("derivation") == "constraint":
                continue
            owner, _, key = element["path"].rpartition(".")
            facts = types[owner]["elements"][key] = element_facts(element, value_sets)
            if facts["types"] == [element["path"]]:
                types[element["path"]] = {"base": element["type"][0]["code"], "elements": {}}
    return types


def compile_value_sets(expansions: list[Json]) -> dict[str, Json]:
    value_sets = {}
    for value_set in expansions:
        systems = defaultdict(list)
        for concept in value_set["expansion"].get("contains", []):
            systems[concept.get("system")].append(concept.get("code"))
        if systems and last(value_set["url"]) not in OPEN_VALUE_SETS:
            value_sets[last(value_set["url"])] = systems
    return value_sets


def compile_search(parameters: list[Json]) -> dict[str, Json]:
    kinds = {parameter["url"]: parameter["type"] for parameter in parameters}
    search: dict[str, Json] = defaultdict(dict)
    for parameter in parameters:
        if "expression" not in parameter:
            continue
        parts = [part.strip() for part in parameter["expression"].split("|")]
        for base in parameter["base"]:
            own = [part for part in parts if len(parameter["base"]) == 1 or re.match(rf"\(?{base}\b", part)]
            facts = {"id": last(parameter["url"]), "kind": parameter["type"], "expression": " | ".join(own)}
            if "component" in parameter:
                facts["components"] = [[kinds[c["definition"]], c["expression"]] for c in parameter["component"]]
            search[base][parameter["code"]] = facts
    # An erratum of 4.0.1: this composite pairs each definition with the other's expression.
    search["DocumentReference"]["relationship"]["components"] = [["reference", "target"], ["token", "code"]]
    return search


def compile_table(files: dict[str, Json]) -> dict[str, Json]:
    bundles = {name: [entry["resource"] for entry in files[f"Bundle-{name}"]["entry"]] for name in BUNDLES}
    structures = [r for r in bundles["types"] + bundles["resources"] if r["resourceType"] == "StructureDefinition"]
    value_sets = compile_value_sets(bundles["valueset-expansions"])
    types = compile_types(structures, value_sets)
    bound = {facts.get("binding") for each in types.values() for facts in each["elements"].values()}
    compartments = [files[f"CompartmentDefinition-{name}"] for name in COMPARTMENTS]
    return {
        "resources": {s["id"]: 1 for s in structures if s["kind"] == "resource" and not s["abstract"]},
        "types": types,
        "value_sets": {name: systems for name, systems in value_sets.items() if name in bound},
        "search": compile_search(bundles["searchParams"]),
        "compartments": {
            each["code"]: {member["code"]: member["param"] for member in each["resource"] if "param" in member}
            for each in compartments
        },
    }


def write(table: dict[str, Json]) -> None:
    """One line per type, so that a change shows in a diff."""
    sections = []
    for section, rows in table.items():
        lines = [f"{json.dumps(key)}:{json.dumps(row, separators=(',', ':'))}" for key, row in sorted(rows.items())]
        sections.append(f'"{section}":{{\n' + ",\n".join(lines) + "\n}")
    TABLE.write_text("{" + ",\n".join(sections) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    write(compile_table(read(Path(sys.argv[1]))))
