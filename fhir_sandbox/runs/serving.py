"""Starting a server, and reporting what became of the files that it was to load."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.runs.reporter import Reporter
from fhir_sandbox.server.config import ServerConfig
from fhir_sandbox.server.hosting import Address, Hosted, host
from fhir_sandbox.tasks.population.loading.files import unread_files

_SHOWN_SKIPS = 10


@contextmanager
def started_server(
    config: ServerConfig, reporter: Reporter, default_port: int = 0, serves_default: bool = True
) -> Iterator[Hosted]:
    """Raises InputError."""
    port = default_port if config.port is None else config.port
    address = Address(config.host, port, config.public_url, config.allow_origins, serves_default, config.hook_urls)
    with ExitStack() as stack:
        with reporter.progress() as progress:
            hosting = host(config.recipe, address, config.token, config.db, progress, config.settings, config.workers)
            server = stack.enter_context(hosting)
        if config.recipe.load:
            for path in unread_files(config.recipe.load)[:_SHOWN_SKIPS]:
                reporter.warn(f"{path} was not loaded: only JSON is, also within .gz, .zip and .tar")
            _report_loading(server.sandboxes.database.facts, reporter)
        yield server


def _report_loading(facts: dict[str, str], reporter: Reporter) -> None:
    skipped = loads(facts["skipped"])
    if skipped:
        for line in skipped[:_SHOWN_SKIPS]:
            reporter.warn(line)
        noun = "resource" if len(skipped) == 1 else "resources"
        reporter.warn(f"Skipped {len(skipped):,} invalid {noun}, counting any that would have pointed at another's")
    dangling = int(facts["dangling"])
    if dangling:
        reporter.warn(f"References in the loaded files that lead to no resource: {dangling:,}")
