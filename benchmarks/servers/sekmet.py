"""sekmet-fhir, a FastAPI and SQLite server, in the settings that suit it best."""

import json
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.client import HOST, Base, Client
from benchmarks.servers.installing import PEERS, install
from benchmarks.servers.peer import Peer
from benchmarks.servers.processes import free_port, running

SEKMET = "sekmet-fhir"
_VERSION = "0.1.1"


@contextmanager
def serve_sekmet() -> Iterator[Peer]:
    home = PEERS / f"{SEKMET}-{_VERSION}"
    install(
        home,
        [sys.executable, "-m", "venv", home],
        [home / "bin" / "python", "-m", "pip", "install", "--quiet", f"{SEKMET}=={_VERSION}"],
    )
    with tempfile.TemporaryDirectory(prefix="benchmark-") as name:
        folder, port = Path(name), free_port()
        settings = {
            "host": HOST,  # or it listens on every interface
            "port": port,
            "base_url": f"http://{HOST}:{port}/fhir",
            "db_path": str(folder / "sekmet.db"),
            "simulator": {"enabled": False},  # or it answers orders by itself
            "validation": {"inbound": "off"},
            "log_inbound": False,
        }
        (folder / "settings.yaml").write_text(json.dumps(settings))
        command: list[str | Path] = [home / "bin" / "sekmet", "serve", "--config", "settings.yaml"]
        with running(SEKMET, command, port, "/fhir/metadata", folder=folder), closing(Client(SEKMET, port)) as client:
            description = f"{SEKMET} {_VERSION} has validation and its traffic log off, and ANALYZE after loading."
            yield Peer(Base(client, "/fhir"), description, lambda: _analyze(folder / "sekmet.db"))


def _analyze(path: Path) -> None:
    """Without statistics SQLite picks bad plans for its searches. The new table makes its connection read them."""
    with closing(sqlite3.connect(path, timeout=60)) as connection:
        connection.executescript("ANALYZE")
