"""`tasks new`: a pack to start from."""

import re
from pathlib import Path

from fhir_sandbox.core.packs import pack
from fhir_sandbox.tasks.exporting import write_new_files

_SCAFFOLD = Path(pack.__file__).with_name("scaffold")


def start_pack(folder: Path) -> tuple[str, list[Path]]:
    """Writes the pack, and returns the name of its suite and its files. Raises InputError."""
    suite = re.sub(r"[^a-z0-9]+", "-", folder.resolve().name.lower()).strip("-") or "mine"
    if suite in pack.Packs().entries("task_specs"):
        suite += "-own"
    files = {}
    for template in sorted(_SCAFFOLD.rglob("*")):
        if template.suffix in (".py", ".yaml"):
            name = template.relative_to(_SCAFFOLD).as_posix().replace("/suite/", f"/{suite}/")
            files[folder / name] = template.read_text(encoding="utf-8").replace("id: suite/", f"id: {suite}/")
    write_new_files(files)
    return suite, list(files)
