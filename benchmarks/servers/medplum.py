"""Medplum's in-memory store, which is its test double and not its server."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.client import Base, Client
from benchmarks.errors import Unavailable
from benchmarks.servers.installing import PEERS, install
from benchmarks.servers.peer import Peer
from benchmarks.servers.processes import free_port, running

MEDPLUM = "Medplum in memory"
_VERSION = "5.2.13"
_NODE = "22.23.3"  # from npm, since the machine's own may be older than Medplum allows


@contextmanager
def serve_medplum() -> Iterator[Peer]:
    home = PEERS / f"medplum-{_VERSION}-node-{_NODE}"
    packages = [f"@medplum/{name}@{_VERSION}" for name in ("fhir-router", "core", "definitions")] + [f"node@{_NODE}"]
    install(home, ["npm", "install", "--prefix", home, "--no-package-lock", "--no-audit", "--no-fund", *packages])
    if not (node := home / "node_modules" / "node" / "bin" / "node").exists():
        raise Unavailable(f"npm did not run the install script of the package node; allow it, and delete {home}")
    script = shutil.copy(Path(__file__).with_suffix(".mjs"), home)  # Node looks for packages beside the script
    port = free_port()
    command: list[str | Path] = [node, "--max-old-space-size=4096", script, str(port)]
    with running(MEDPLUM, command, port), closing(Client(MEDPLUM, port)) as client:
        description = (
            f"{MEDPLUM} is @medplum/fhir-router {_VERSION} on Node {_NODE}: no validation, index, log or disk."
        )
        yield Peer(Base(client, "/fhir"), description)
