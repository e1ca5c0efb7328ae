"""Starting one of this package's modules as a small process of its own."""

import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]
_MAIN = "import sys; sys.path.append({root!r}); from {module} import main; main(*sys.argv[1:])"


def python_command(module: str, *arguments: str | Path) -> list[str]:
    """The command that calls the module's `main`. It starts quickly, since it sees only the standard library and us."""
    source = _MAIN.format(root=str(PACKAGE.parent), module=module)
    return [sys.executable, "-I", "-S", "-c", source, *map(str, arguments)]
