"""Which verdicts each reviewer has been shown. Their label on such an episode would not be blind."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from fhir_sandbox.core.errors import file_errors


class _Sighting(msgspec.Struct):
    author: str
    episodes: list[str]  # their fingerprints


class SeenVerdicts:
    """They are kept in the run's folder, so that they hold after a restart, and on every server of that folder."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def by_author(self) -> dict[str, set[str]]:
        """Raises InputError."""
        seen: dict[str, set[str]] = {}
        with file_errors(self._path):
            lines = self._path.read_bytes().splitlines() if self._path.exists() else []
        for line in lines:
            with suppress(msgspec.DecodeError):  # a kill cut it short, and so its verdict was never sent
                sighting = msgspec.json.decode(line, type=_Sighting)
                seen.setdefault(sighting.author, set()).update(sighting.episodes)
        return seen

    def add(self, author: str, episodes: Iterable[str]) -> None:
        """Returns once it is on the disk. Raises InputError."""
        unseen = set(episodes) - self.by_author().get(author, set())
        if not unseen:
            return
        # One appending write needs no lock, and its first newline ends any line that was cut short.
        line = b"\n" + msgspec.json.encode(_Sighting(author, sorted(unseen)))
        with file_errors(self._path, "; review a copy of the run that you can write to"), self._path.open("ab") as file:
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
