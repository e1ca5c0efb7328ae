"""`serve`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from fhir_sandbox.cli.options import ServerOptions, with_option_groups
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.core.threads import CTRL_C_SECONDS
from fhir_sandbox.runs.report.terminal import meter, say

if TYPE_CHECKING:
    from fhir_sandbox.server.hosting import Hosted

DEFAULT_PORT = 8080
_SHOWN_SKIPS = 10


@with_option_groups
def serve(server: ServerOptions) -> None:
    """Serve sandboxes until stopped."""
    with suppress(KeyboardInterrupt), hosted(server, DEFAULT_PORT) as running:
        url = (server.public_url or running.url).rstrip("/")
        say(f"Serving {int(running.sandboxes.database.facts['resources']):,} resources", "bold")
        say(f"FHIR base:     {url}/fhir")
        say(f"Control:       {url}/control/sandboxes")
        if server.token is None:
            say(f"Control token: {running.token}")
        say(f"Live page:     {live_page(url, server, running.token)}")
        while not running.stopped.wait(CTRL_C_SECONDS):
            pass
        raise SandboxError("the server stopped by itself")


def live_page(url: str, server: ServerOptions, token: str) -> str:
    """A token that the user chose is theirs to keep out of logs."""
    return f"{url}/" if server.token else f"{url}/#token={token}"


@contextmanager
def hosted(server: ServerOptions, default_port: int, serves_default: bool = True) -> Iterator["Hosted"]:
    # Imported here, so that --help does not wait for the web framework.
    from fhir_sandbox.server.hosting import Address, host
    from fhir_sandbox.tasks.population.files import unread_files
    from fhir_sandbox.tasks.population.recipe import Recipe

    recipe = Recipe(server.population, tuple(server.load or ()), server.skip_invalid, server.packs, server.limits)
    port = default_port if server.port is None else server.port
    address = Address(server.host, port, server.public_url, tuple(server.allow_origin or ()), serves_default)
    with (
        meter() as progress,
        host(recipe, address, server.token, server.db, progress, server.settings, server.workers) as running,
    ):
        progress.clear()
        if server.load:
            for path in unread_files(server.load)[:_SHOWN_SKIPS]:
                say(f"{path} was not loaded: only JSON is, also within .gz, .zip and .tar", "yellow", stderr=True)
            _report_loading(running.sandboxes.database.facts)
        yield running


def _report_loading(facts: dict[str, str]) -> None:
    if skipped := loads(facts["skipped"]):
        for line in skipped[:_SHOWN_SKIPS]:
            say(line, "yellow", stderr=True)
        count = f"{len(skipped):,} invalid resource{'s' * (len(skipped) > 1)}"
        say(f"Skipped {count}, counting any that would have pointed at another's", "yellow", stderr=True)
    subscriptions = int(facts.get("subscriptions", 0))
    if subscriptions:
        say(
            f"Subscriptions that were loaded as plain data, and notify no one: {subscriptions:,}", "yellow", stderr=True
        )
    if dangling := int(facts["dangling"]):
        say(f"References in the loaded files that lead to no resource: {dangling:,}", "yellow", stderr=True)
