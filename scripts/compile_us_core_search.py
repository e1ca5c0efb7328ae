"""Compile the search parameters that US Core 6.1 adds to R4's into fhir_sandbox/fhir/search/us_core.json.

python -m scripts.compile_us_core_search ../shared/data/us-core/resources
"""

import json
import re
import sys
from pathlib import Path

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.definitions import TABLE

FACTS = Path(__file__).parents[1] / "fhir_sandbox/fhir/search/us_core.json"
# These endings reach a bare code, so `system|code`, which US Core's own examples of searches use, could find nothing.
ERRATA = {".value.code": ".value.as(Coding)", ".value.coding.code": ".value.as(CodeableConcept)"}


def spelt_as_r4(expression: str) -> str:
    parts = [re.sub(r"\s*=\s*", "=", part.strip()) for part in expression.split("|")]
    return " | ".join(parts)


def corrected(expression: str) -> str:
    for ending, right in ERRATA.items():
        if expression.endswith(ending):
            return expression.removesuffix(ending) + right
    return expression


def compile_facts(folder: Path) -> list[Json]:
    """Raises ValueError for a parameter that would change one of R4's."""
    added = []
    for path in sorted(folder.glob("searchparameter-*.json")):
        published = json.loads(path.read_bytes())
        [type_name] = published["base"]
        name = published["code"]
        expression = spelt_as_r4(published["expression"])
        in_r4 = TABLE["search"][type_name].get(name)
        if name == "_id":
            continue
        if in_r4 is None:
            facts = {"type": type_name, "name": name, "kind": published["type"], "url": published["url"]}
            facts["expression"] = corrected(expression)
            if facts["expression"] != expression:
                facts["published"] = expression
            added.append(facts)
        elif (in_r4["kind"], in_r4["expression"]) != (published["type"], expression):
            raise ValueError(f"{path}: {name} differs from R4's, which is {in_r4['expression']}")
    return added


def as_text(added: list[Json]) -> str:
    return "[\n" + ",\n".join(json.dumps(facts, separators=(",", ":")) for facts in added) + "\n]\n"


if __name__ == "__main__":
    FACTS.write_text(as_text(compile_facts(Path(sys.argv[1]))), encoding="utf-8")
