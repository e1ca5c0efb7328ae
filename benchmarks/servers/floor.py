"""The floor: the least that a request to any FastAPI server costs."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from benchmarks.client import Client
from benchmarks.servers.processes import Started, free_port, running

FLOOR = "the floor"


@dataclass(frozen=True)
class Floor:
    client: Client
    process: Started

    def __call__(self) -> float:
        reply = self.client.send("GET", "/health")
        reply.json()
        return reply.seconds


@contextmanager
def serve_floor() -> Iterator[Floor]:
    port = free_port()
    command = [sys.executable, "-m", "benchmarks.servers.empty_app", str(port)]
    with running(FLOOR, command, port) as process, closing(Client(FLOOR, port)) as client:
        yield Floor(client, process)
