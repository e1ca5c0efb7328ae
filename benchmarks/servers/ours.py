"""fhir-sandbox, started by its command line."""

import json
import secrets
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from benchmarks.census import Census
from benchmarks.client import HOST, Client
from benchmarks.options import Options
from benchmarks.servers.databases import Database, new_database
from benchmarks.servers.processes import Started, free_port, running

OURS = "fhir-sandbox"
COMMAND = (sys.executable, "-m", "fhir_sandbox")


@dataclass
class Ours:
    client: Client
    process: Started
    database: Database

    @cached_property
    def census(self) -> Census:
        return Census(self.client.lines("/control/population"))


@contextmanager
def serve_ours(
    options: Options, population: str, cache: Path | None, load: Path | None = None, program: Sequence[str] = COMMAND
) -> Iterator[Ours]:
    """With no `cache`, it has the user's."""
    with tempfile.TemporaryDirectory(prefix="benchmark-") as name:
        (temporary := Path(name, "tmp")).mkdir()
        if definition := options.definition(population):
            (file := Path(name, "population.yaml")).write_text(json.dumps(definition))
            population = str(file)
        port, token = free_port(), secrets.token_hex(16)
        command = [*program, "serve", "--host", HOST, "--port", str(port), "--token", token, "--population", population]
        command += ["--load", str(load)] if load else []
        command += ["--workers", str(options.workers)] if options.workers > 1 else []
        environment = {"TMPDIR": str(temporary)} | ({"FHIR_SANDBOX_CACHE": str(cache)} if cache else {})
        with (
            new_database(options.db, temporary) as database,
            running(OURS, command + database.arguments, port, environment=environment) as process,
            closing(Client(OURS, port, token)) as client,
        ):
            yield Ours(client, process, database)
