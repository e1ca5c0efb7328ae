"""The `serve` command."""

from contextlib import suppress

from fhir_sandbox.cli.options import ServerOptions, with_option_groups
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.threads import CTRL_C_SECONDS
from fhir_sandbox.runs.report.terminal import TERMINAL, say


@with_option_groups
def serve(options: ServerOptions) -> None:
    """Start a FHIR server, and serve sandboxes until it is stopped."""
    from fhir_sandbox.runs.serving import started_server
    from fhir_sandbox.server.config import DEFAULT_PORT

    config = options.config()
    with suppress(KeyboardInterrupt), started_server(config, TERMINAL, DEFAULT_PORT) as server:
        url = (config.public_url or server.url).rstrip("/")
        say(f"Serving {int(server.sandboxes.database.facts['resources']):,} resources", "bold")
        say(f"FHIR base:     {url}/fhir")
        say(f"Control:       {url}/control/sandboxes")
        if config.token is None:
            say(f"Control token: {server.token}")
        say(f"Live page:     {config.live_page(server.url, server.token)}")
        if config.settings.get("smart"):
            say(f"Launch an app: {url}/s/default/auth/launch")
        while not server.stopped.wait(CTRL_C_SECONDS):
            pass
        raise SandboxError("the server stopped by itself")
