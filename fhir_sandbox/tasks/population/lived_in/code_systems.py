"""The codes that only lived-in charts have, as CodeSystems, in which `$lookup` and `$expand` find them."""

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.catalogues import catalogues
from fhir_sandbox.tasks.population.lived_in.records import FOLDER, LivedInRecords

_SYSTEMS = ("loinc", "snomed", "rxnorm", "icd10", "cvx", "local", "nucc", "odh", "sopt")  # HL7's own are known already


def add_code_systems(records: LivedInRecords) -> None:
    """They stay out of the catalogues, which decide what every task's agent can find and its grader can read."""
    systems = records.entries("systems")
    known = {
        (concept.system, concept.code) for found in catalogues(records.packs).by_name.values() for concept in found
    }
    writing = [f"{FOLDER}/writing/{name}" for name in records.packs.entries(f"seed_data/{FOLDER}/writing", ".yaml")]
    entries = [facts for file in (*records.own_files, *writing) for facts in records.entries(file).values()]
    entries = [facts for facts in entries if isinstance(facts, dict) and "name" in facts]
    for key in _SYSTEMS:
        url = systems[key]["url"]
        concepts: dict[str, Json] = {}
        for facts in entries:
            if key in facts and (url, str(facts[key])) not in known:
                concepts.setdefault(str(facts[key]), _concept(str(facts[key]), facts))
        if concepts:
            records.add(
                "CodeSystem",
                records.ago(24 * 30, 24 * 300),
                url=url,
                title=systems[key]["title"],
                status="active",
                hierarchyMeaning="grouped-by",  # so that a flat list is never taken to say what is a kind of what
                content="fragment",
                concept=list(concepts.values()),
            )


def _concept(code: str, facts: dict[str, Json]) -> dict[str, Json]:
    concept: dict[str, Json] = {"code": code, "display": facts["name"]}
    if facts.get("aka"):
        concept["designation"] = [{"value": name} for name in facts["aka"]]
    return concept
