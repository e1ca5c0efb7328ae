"""Compile the codes of R4's and US Core's code systems and value sets (CC0) into fhir_sandbox/fhir/terminology/.

npm pack hl7.fhir.r4.examples@4.0.1
python -m scripts.compile_terminology hl7.fhir.r4.examples-4.0.1.tgz US_CORE_RESOURCES_FOLDER
"""

import json
import sys
import tarfile
from pathlib import Path
from typing import Any

Json = Any
FOLDER = Path(__file__).parents[1] / "fhir_sandbox/fhir/terminology"
BUNDLES = ("valuesets", "v3-valuesets", "v2-valuesets")
US_CORE_VERSION = "6.1.0"
HL7 = "http://terminology.hl7.org/CodeSystem/"
OWN_SYSTEMS = ("http://hl7.org/fhir/", HL7)
MOST_FOREIGN_CODES = 100  # a longer list is an extract of a licensed system, such as SNOMED CT
KEPT_PROPERTIES = ("child", "parent", "subsumedBy")

CDC = "urn:oid:2.16.840.1.113883.6.238"  # the CDC's codes for race and ethnicity, which v3 repeats
RACE = "1000-9"
ETHNICITY = "2133-7"
VSAC = "http://cts.nlm.nih.gov/fhir/ValueSet/2.16.840.1."
OMB_RACES = ["1002-5", "2028-9", "2054-5", "2076-8", "2106-3"]
DECLINED = {HL7 + "data-absent-reason": ["asked-declined"]}
# US Core imports these from the National Library of Medicine, and does not list their codes.
VSAC_LISTS = {
    "113762.1.4.1": {HL7 + "v3-AdministrativeGender": ["F", "M"]},
    "113762.1.4.1021.102": {HL7 + "v3-NullFlavor": ["ASKU", "UNK"]} | DECLINED,
    "113762.1.4.1021.103": {HL7 + "v3-NullFlavor": ["ASKU", "OTH", "UNK"]} | DECLINED,
    "113883.3.2074.1.1.3": {CDC: OMB_RACES},
    "114222.4.11.836": {CDC: [*OMB_RACES, "2131-1"]},
    "114222.4.11.837": {CDC: ["2135-2", "2186-5"]},
}
VSAC_BRANCHES = {"113883.1.11.14914": RACE, "114222.4.11.877": ETHNICITY}


def read_r4(archive: Path) -> list[Json]:
    resources = []
    with tarfile.open(archive) as tar:
        for name in BUNDLES:
            file = tar.extractfile(f"package/Bundle-{name}.json")
            assert file
            resources += [entry["resource"] for entry in json.load(file)["entry"]]
    return resources


def read_us_core(folder: Path) -> list[Json]:
    return [json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))]


def concept_facts(concept: Json) -> Json:
    facts = {"code": concept["code"]}
    links = [given for given in concept.get("property", ()) if given["code"] in KEPT_PROPERTIES]
    if links:
        facts["property"] = links
    if "concept" in concept:
        facts["concept"] = [concept_facts(child) for child in concept["concept"]]
    return facts


def compile_code_systems(resources: list[Json]) -> dict[str, Json]:
    table = {}
    for resource in resources:
        is_whole = resource["resourceType"] == "CodeSystem" and resource["content"] == "complete"
        if is_whole and resource["url"].startswith(OWN_SYSTEMS) and "concept" in resource:
            table[resource["url"]] = {"concept": [concept_facts(concept) for concept in resource["concept"]]}
    races = {"code": RACE} | table[HL7 + "v3-Race"]
    ethnicities = {"code": ETHNICITY} | table[HL7 + "v3-Ethnicity"]
    table[CDC] = {"concept": [races, ethnicities]}
    return table


def rule_facts(rule: Json) -> Json:
    facts = {key: rule[key] for key in ("system", "filter", "valueSet") if key in rule}
    if "concept" in rule:
        facts["concept"] = [{"code": concept["code"]} for concept in rule["concept"]]
    return facts


def foreign_codes(compose: Json) -> int:
    rules = [rule for rule in compose["include"] if not rule.get("system", "").startswith(OWN_SYSTEMS)]
    return sum(len(rule.get("concept", ())) for rule in rules)


def compile_value_sets(resources: list[Json], more: dict[str, str]) -> dict[str, Json]:
    table = {}
    for resource in resources:
        compose = resource.get("compose")
        if resource["resourceType"] == "ValueSet" and compose and foreign_codes(compose) <= MOST_FOREIGN_CODES:
            rules = {key: list(map(rule_facts, compose[key])) for key in ("include", "exclude") if key in compose}
            table[resource["url"]] = {"compose": rules} | more
    return table


def imported_value_sets() -> dict[str, Json]:
    rules = {}
    for oid, by_system in VSAC_LISTS.items():
        rules[oid] = [
            {"system": system, "concept": [{"code": code} for code in codes]} for system, codes in by_system.items()
        ]
    for oid, top in VSAC_BRANCHES.items():
        rules[oid] = [{"system": CDC, "filter": [{"property": "concept", "op": "descendent-of", "value": top}]}]
    return {VSAC + oid: {"compose": {"include": include}} for oid, include in rules.items()}


def write(file_name: str, table: dict[str, Json]) -> None:
    """One line for each URL, so that a change shows in a diff."""
    lines = [f"{json.dumps(url)}:{json.dumps(row, separators=(',', ':'))}" for url, row in sorted(table.items())]
    (FOLDER / file_name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main(archive: Path, us_core_folder: Path) -> None:
    r4 = read_r4(archive)
    us_core = read_us_core(us_core_folder)
    write("code_systems.json", compile_code_systems(r4 + us_core))
    value_sets = compile_value_sets(r4, {}) | compile_value_sets(us_core, {"version": US_CORE_VERSION})
    write("value_sets.json", value_sets | imported_value_sets())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
