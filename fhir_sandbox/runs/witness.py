"""The runner's own copy of what it saves, for an agent that nothing keeps out of the run's folder."""

import os
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO

from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.processes.janitor import remove_folder


class Witness:
    """The copies have no names, so no agent comes upon them. A file that is absent at first must stay absent."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._copies: dict[Path, IO[bytes]] = {}
        self._absent: list[Path] = []
        for path in paths:
            if not path.exists():
                self._absent.append(path)
                continue
            self._copies[path] = tempfile.TemporaryFile()  # noqa: SIM115  # until close()
            with path.open("rb") as file:
                shutil.copyfileobj(file, self._copies[path])

    def append(self, path: Path, content: bytes) -> None:
        if path in self._copies:
            self._copies[path].write(content)

    def restore(self) -> list[Path]:
        """Puts back each file that is not as the runner wrote it, and returns their paths."""
        altered = [path for path, copy in self._copies.items() if not _has_content(path, copy)]
        for path in altered:
            _remove(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._copies[path].seek(0)
            with path.open("xb") as file:
                shutil.copyfileobj(self._copies[path], file)
        planted = [path for path in self._absent if os.path.lexists(path)]
        for path in planted:
            _remove(path)
        return altered + planted

    def close(self) -> None:
        for copy in self._copies.values():
            copy.close()


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        remove_folder(path)
    path.unlink(missing_ok=True)


def _has_content(path: Path, copy: IO[bytes]) -> bool:
    copy.seek(0)
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                while chunk := copy.read(MEGABYTE):
                    if file.read(len(chunk)) != chunk:
                        return False
                return not file.read(1)
    return False
