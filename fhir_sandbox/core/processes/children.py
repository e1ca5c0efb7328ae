"""Starting one of this package's modules as a small process of its own."""

import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]
_MAIN = "import sys; sys.path += {folders!r}; from {module} import main; main(*sys.argv[1:])"


def python_command(module: str, *arguments: str | Path, with_libraries: bool = False) -> list[str]:
    """The command that calls the module's `main`. It starts quickly, since it sees only the standard library and us.

    `with_libraries` lets it import whatever this process can.
    """
    folders = [str(PACKAGE.parent), *(map(str, sys.path) if with_libraries else ())]
    source = _MAIN.format(folders=folders, module=module)
    return [sys.executable, "-I", "-S", "-c", source, *map(str, arguments)]
