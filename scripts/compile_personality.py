"""Compiles what a CapabilityStatement offers to an overlay, with one line for each type.

python -m scripts.compile_personality STATEMENT seed_data/personalities/_NAME.yaml
"""

import json
import sys
from pathlib import Path

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.personalities.packing import plain
from fhir_sandbox.fhir.personalities.reading import read_personality


def compiled(statement: Path) -> str:
    keys = plain(read_personality(statement))
    types = keys.pop("types")
    lines = ["# Made by scripts/compile_personality.py."]
    lines += [f"{key}: {_written(value)}" for key, value in keys.items()]
    lines.append("types:")
    for type_name, offer in types.items():
        lines.append(f"  {type_name}: {{{', '.join(f'{key}: {_written(value)}' for key, value in offer.items())}}}")
    return "\n".join(lines) + "\n"


def _written(value: Json) -> str:
    if isinstance(value, list):
        value = " ".join("+".join(item) if isinstance(item, list) else item for item in value)
    return json.dumps(value)


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(compiled(Path(sys.argv[1])), encoding="utf-8")
