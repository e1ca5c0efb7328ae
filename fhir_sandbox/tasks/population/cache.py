"""Built populations, kept on disk. Each file is a database and then its checksum, so that damage is never served."""

import os
import shutil
import time
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from fhir_sandbox.core.limits import MEGABYTE

_CACHED = 6
_CHECKSUM_BYTES = 4


def fetch(key: str, path: Path) -> None:
    """Copies the cached population to `path`. Raises OSError if there is none that is whole."""
    cached = _file(key)
    shutil.copyfile(cached, path)
    with path.open("r+b") as file:
        size = file.seek(-_CHECKSUM_BYTES, os.SEEK_END)
        kept = file.read()
        file.truncate(size)
    if not size or kept != _checksum(path):
        raise OSError(f"{cached} is damaged")
    with suppress(OSError):
        cached.touch()


def keep(key: str, built: Path) -> None:
    """Caches a population, and drops those least recently used. Raises OSError."""
    cached = _file(key)
    cached.parent.mkdir(parents=True, exist_ok=True)
    partial = cached.with_suffix(f".{os.getpid()}-{time.monotonic_ns()}.partial")
    try:
        shutil.copyfile(built, partial)
        with partial.open("ab") as file:
            file.write(_checksum(built))
        partial.replace(cached)  # so that no one finds it half written
    finally:
        partial.unlink(missing_ok=True)
    ours = cached.parent.glob("[0-9a-f]" * len(key) + ".db")
    for old in sorted(ours, key=lambda path: -path.stat().st_mtime)[_CACHED:]:
        old.unlink()


def folder() -> Path:
    return Path(os.environ.get("FHIR_SANDBOX_CACHE") or user_cache_path("fhir-sandbox"))


def _file(key: str) -> Path:
    return folder() / f"{key}.db"


def _checksum(path: Path) -> bytes:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(MEGABYTE):
            checksum = zlib.crc32(chunk, checksum)
    return checksum.to_bytes(_CHECKSUM_BYTES)
