"""What must be the same on every node, for the verdicts to be. The driver asks this of any other release too."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from fhir_sandbox.core.packs.pack import BUNDLED, FOLDERS

_PACKAGE = Path(__file__).parents[2]


def release() -> str:
    """Returns the version with a digest of the code and the bundled pack, since clones of one version may differ."""
    code = [path for path in _PACKAGE.rglob("*") if _PACKAGE / "bundled" not in path.parents]
    pack = [path for name in FOLDERS for path in (BUNDLED / name).rglob("*")]
    files = [path for path in code + pack if path.suffix in (".py", ".json", ".yaml") and path.is_file()]
    digest = hashlib.sha256(b"".join(sorted(hashlib.sha256(path.read_bytes()).digest() for path in files)))
    return f"fhir-sandbox {version('fhir-sandbox')} ({digest.hexdigest()[:8]})"
