"""Starting a server, and reporting what became of the files that it was to load."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from fhir_sandbox.fhir.search.custom import FaultyParameter
from fhir_sandbox.runs.reporter import Reporter
from fhir_sandbox.server.config import ServerConfig
from fhir_sandbox.server.hosting import Address, Hosted, host
from fhir_sandbox.tasks.population.loading.account import LoadAccount, stored_account

_SHOWN_FAULTS = 10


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
            report_loading(stored_account(server.sandboxes.database.facts), reporter)
            _report_search_parameters(server.sandboxes.database.faulty_parameters, reporter)
        yield server


def _report_search_parameters(faults: list[FaultyParameter], reporter: Reporter) -> None:
    for fault in faults[:_SHOWN_FAULTS]:
        reporter.warn(str(fault))
    if len(faults) > _SHOWN_FAULTS:
        reporter.warn(f"SearchParameters that cannot take effect, in all: {len(faults):,}")


def report_loading(account: LoadAccount, reporter: Reporter) -> None:
    if account.files:  # a database from an earlier release has no account
        reporter.note(account.headline())
    for line in account.remarks():
        reporter.warn(line)
